//! The check before export.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use rayon::prelude::*;

use super::fonts::Fonts;
use super::proof::Proof;
use super::{Document, Form, Watch};
use crate::engine::genre::Refusal;
use crate::engine::scene::Item;
use crate::engine::solve::Outcome;
use crate::files::bank::Entry;
use crate::text::words;

/// How many of one sort of fault are named. The rest are counted.
const NAMED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gravity {
    /// Nothing is published without an explicit override.
    Blocks,
    /// The pages lack something that was asked for.
    Spoils,
    Warns,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub gravity: Gravity,
    pub text: String,
}

impl Gravity {
    pub(super) fn finding(self, text: impl Into<String>) -> Finding {
        Finding { gravity: self, text: text.into() }
    }

    /// A finding for each of the first few sentences, and one for how many more there are.
    pub(super) fn each(self, texts: impl IntoIterator<Item = String>, rest: &str) -> Vec<Finding> {
        let mut texts = texts.into_iter();
        let mut named: Vec<String> = texts.by_ref().take(NAMED).collect();
        match texts.count() {
            0 => {}
            more => named.push(format!("And {more} more: {rest}.")),
        }
        named.into_iter().map(|text| self.finding(text)).collect()
    }
}

pub(super) fn of_puzzles(entries: &[Arc<Entry>], chosen: &[usize], all: &[Proof]) -> Vec<Finding> {
    let unread = chosen.iter().filter_map(|&index| match entries.get(index)?.as_ref() {
        Entry::Kept(kept) => {
            Some(format!("Entry {} cannot be printed: {}", index + 1, kept.reason))
        }
        Entry::Puzzle(..) => None,
    });
    let mut first_seen = HashMap::new();
    let duplicates = all.iter().filter_map(|Proof { place, fingerprint, .. }| {
        let first = *first_seen.entry(fingerprint).or_insert(place);
        (first != place).then(|| {
            format!(
                "Puzzle {place} is a duplicate of puzzle {first}, up to rotation and reflection."
            )
        })
    });
    [
        Gravity::Blocks.each(unread, "entries that are not understood"),
        Gravity::Blocks.each(all.iter().filter_map(unfit), "puzzles that are not unique"),
        Gravity::Warns.each(duplicates, "duplicates"),
    ]
    .concat()
}

pub(super) fn unfit(Proof { place, puzzle, outcome, .. }: &Proof) -> Option<String> {
    let gaps: Vec<String> = puzzle.gaps().into_iter().map(|gap| gap.text).collect();
    match outcome {
        _ if !gaps.is_empty() => Some(format!("Puzzle {place} is half-drawn. {}", gaps.join(" "))),
        Outcome::Unique => None,
        Outcome::Undecided => {
            Some(format!("Puzzle {place} is not proved unique: the search ran out of budget."))
        }
        _ => Some(format!("Puzzle {place} is not unique: it has {}.", outcome.phrase())),
    }
}

/// What the type on one page comes to.
struct Type {
    smallest: f32,
    lacking: BTreeSet<char>,
    has_joined_script: bool,
}

impl Document {
    /// All that is wrong, the gravest first. Ticks once for each page.
    pub fn preflight(&self, watch: Watch) -> Result<Vec<Finding>, Refusal> {
        let fonts = self.fonts();
        let read = |page| watch.step().map(|()| self.type_on(page, &fonts));
        let pages: Vec<Type> =
            (0..self.pages()).into_par_iter().map(read).collect::<Result<_, _>>()?;
        let mut findings = self.findings();
        findings.extend(self.small_type(&pages));
        let lacking: BTreeSet<char> = pages.iter().flat_map(|p| &p.lacking).copied().collect();
        if !lacking.is_empty() {
            let named = lacking.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
            findings.push(Gravity::Spoils.finding(format!(
                "The font lacks {}. Empty boxes print in their place until you supply a font that \
                 has them.",
                some_of(named.collect())
            )));
        }
        if pages.iter().any(|page| page.has_joined_script) {
            let text = "Some text is in a script that runs from right to left or joins its \
                        letters. It is set from left to right, letter by letter.";
            findings.push(Gravity::Spoils.finding(text));
        }
        findings.sort_by_key(|finding| finding.gravity);
        Ok(findings)
    }

    fn type_on(&self, page: usize, fonts: &Fonts) -> Type {
        let mut found =
            Type { smallest: f32::MAX, lacking: BTreeSet::new(), has_joined_script: false };
        for item in self.page(page).items {
            let Item::Text(text) = item else { continue };
            found.smallest = found.smallest.min(text.size);
            for c in text.text.chars().filter(|c| !c.is_ascii()) {
                // Hebrew, Arabic and the scripts of India lie together.
                found.has_joined_script |= ('\u{0590}'..='\u{0dff}').contains(&c);
                found.lacking.extend(fonts.lacks(c, text.weight).then_some(c));
            }
        }
        found
    }

    fn small_type(&self, pages: &[Type]) -> Option<Finding> {
        const ROUNDING: f32 = 0.005;
        let least = self.style().min_text();
        let small = pages.iter().zip(1..).filter(|(page, _)| page.smallest < least - ROUNDING);
        let smallest = small.clone().map(|(page, _)| page.smallest).reduce(f32::min)?;
        let numbers: Vec<String> =
            small.map(|(_, number): (_, usize)| number.to_string()).collect();
        let remedy = match self.style().form {
            Form::Pictures => "Shorter clues would mend it.",
            _ => "Fewer puzzles to a page, larger paper or smaller cages would mend it.",
        };
        Some(Gravity::Warns.finding(format!(
            "Text is under {least} pt, down to {:.1} pt, on page{} {}. {remedy}",
            (smallest * 10.0).floor() / 10.0,
            if numbers.len() == 1 { "" } else { "s" },
            some_of(numbers),
        )))
    }
}

/// "1, 2, 3 and 40 more".
pub(super) fn some_of(mut items: Vec<String>) -> String {
    if let more @ 1.. = items.len().saturating_sub(NAMED) {
        items.truncate(NAMED);
        items.push(format!("{more} more"));
    }
    words::and(items)
}
