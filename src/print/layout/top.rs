//! What stands above the puzzles on each page: lines for a pupil's name, and their own rules.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::Typesetter;
use super::flow::{space, stack};
use super::frame::rule;
use super::text::clean;
use crate::engine::{Align, Area, Scene, point};
use crate::print::rules::{PrintedRule, Sample, Voice};
use crate::print::{DocumentKind, PrintedRules};
use crate::text::say;

/// The most of a page that rules may take.
const RULES_SHARE: f32 = 0.45;

#[derive(Debug)]
pub struct Top {
    pub scene: Scene,
    /// Some of the rules had no room.
    pub lacks_rules: bool,
}

/// Rules that hold for the same puzzles of a page.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Paragraph {
    /// Names those puzzles. Empty on a page whose puzzles all have the same rules.
    lead: String,
    text: String,
    /// What is drawn beside it.
    pictured: Option<Sample>,
}

/// The tops made so far, by their pupil and their rules, simple and usual. Most pages share one.
pub type Tops = HashMap<(String, Vec<Paragraph>, Vec<Paragraph>), Arc<Top>>;

impl Typesetter<'_> {
    /// The top of the page with these puzzles. Where rules have no room, shorter ones take their place.
    pub(super) fn top(&self, items: &[usize], body: Area, made: &mut Tops) -> Arc<Top> {
        let pupil = self.placed[items[0]].pupil.clone().unwrap_or_default();
        let [simple, usual] = [Voice::Simple, Voice::Usual]
            .map(|voice| self.paragraphs(items, PrintedRules::All, voice));
        let top =
            made.entry((pupil, simple, usual)).or_insert_with_key(|(pupil, simple, usual)| {
                Arc::new(self.new_top(items, pupil, simple, usual, body))
            });
        top.clone()
    }

    fn new_top(
        &self,
        items: &[usize],
        pupil: &str,
        simple: &[Paragraph],
        usual: &[Paragraph],
        body: Area,
    ) -> Top {
        let if_fitting = |paragraphs: &[Paragraph], voice| {
            let rules = self.rules(paragraphs, voice, body.width());
            (rules.bounds.height() <= body.height() * RULES_SHARE).then_some(rules)
        };
        let mut rules = if simple.is_empty() { None } else { if_fitting(simple, Voice::Simple) };
        if rules.is_none() {
            rules = if_fitting(usual, Voice::Usual);
        }
        let lacks_rules = rules.is_none();
        if lacks_rules {
            let unusual = self.paragraphs(items, PrintedRules::Unusual, Voice::Usual);
            rules = if_fitting(&unusual, Voice::Usual);
        }
        let has_blanks = self.style.kind == DocumentKind::ClassSet;
        let blanks = has_blanks.then(|| self.blanks(body.width(), pupil));
        Top { scene: stack(blanks.into_iter().chain(rules)), lacks_rules }
    }

    fn paragraphs(&self, items: &[usize], which: PrintedRules, voice: Voice) -> Vec<Paragraph> {
        let rules =
            if voice == Voice::Simple { &self.extras.simple_rules } else { &self.extras.rules };
        let mut users: BTreeMap<&PrintedRule, Vec<usize>> = BTreeMap::new();
        for &item in items {
            for rule in rules.get(item).into_iter().flatten().filter(|it| which.includes(it.rule)) {
                users.entry(rule).or_default().push(item);
            }
        }
        let mut groups: Vec<(Vec<usize>, Option<Sample>, Vec<&str>)> = Vec::new();
        for (PrintedRule { sample, text, .. }, users) in users {
            // A child gets each rule on a line of its own.
            let runs_on = sample.is_some() || voice == Voice::Usual;
            match groups.iter_mut().find(|it| runs_on && it.0 == users && it.1 == *sample) {
                Some((.., sentences)) => sentences.push(text),
                None => groups.push((users, *sample, vec![text])),
            }
        }
        groups.sort_by_key(|(users, pictured, _)| (users[0], Reverse(users.len()), *pictured));
        let is_uniform = groups.iter().all(|(users, ..)| users == items);
        let paragraph = |(users, pictured, sentences): (Vec<usize>, _, Vec<&str>)| Paragraph {
            lead: if is_uniform { String::new() } else { self.lead(&users) },
            text: self.style.language.sentences(sentences).to_string(),
            pictured,
        };
        groups.into_iter().map(paragraph).collect()
    }

    /// "Puzzles 1 and 3: ".
    fn lead(&self, items: &[usize]) -> String {
        let language = &self.style.language;
        let numbers = language.and(items.iter().map(|&item| &self.placed[item].label)).to_string();
        let puzzles = match items {
            [_] => say!(language, "puzzle-number", number = numbers),
            _ => say!(language, "puzzle-list", numbers = numbers),
        };
        say!(language, "rules-of", puzzles = puzzles) + &say!(language, "between-sentences")
    }

    fn rules(&self, paragraphs: &[Paragraph], voice: Voice, width: f32) -> Scene {
        let body = self.styles.body;
        let scale = if voice == Voice::Simple && !self.style.large_print { 1.1 } else { 0.9 };
        let font = body.sized(self.styles.small.size.max(body.size * scale));
        let mut lines = Vec::new();
        for Paragraph { lead, text, pictured } in paragraphs {
            let spans = [(font.bold(), lead.clone()), (font, text.clone())];
            lines.extend(self.keyed(*pictured, &spans, font.size, width));
            lines.push(space(body.size * 0.3));
        }
        if !paragraphs.is_empty() {
            lines.push(space(body.size * 0.5));
        }
        stack(lines)
    }

    /// The lines for a name and a date.
    fn blanks(&self, width: f32, pupil: &str) -> Scene {
        let font = self.styles.body;
        let mut blanks = Scene::new(Area::new(0.0, 0.0, width, font.size * 3.0));
        let baseline = font.size * 1.6;
        for (id, written, from, to) in [("pupil", pupil, 0.0, 0.62), ("date", "", 0.66, 1.0)] {
            let (word, left, right) = (say!(self.style.language, id), width * from, width * to);
            let taken = font.write_within(
                &mut blanks,
                &word,
                point(left, baseline),
                Align::Left,
                (right - left) * 0.7,
            );
            let start = left + taken + font.size / 2.0;
            font.bold().write_within(
                &mut blanks,
                &clean(written),
                point(start, baseline),
                Align::Left,
                right - start,
            );
            rule(&mut blanks, start, right, baseline + font.size * 0.3);
        }
        blanks
    }
}
