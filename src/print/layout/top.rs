//! What stands above the puzzles on each page: lines for a pupil's name, and rules.

use super::Typesetter;
use super::flow::{space, stack};
use super::frame::rule;
use super::lesson::Lesson;
use super::text::clean;
use crate::engine::{Align, Area, Scene, point};
use crate::print::{DocumentKind, Issue, PrintedRules, Severity};
use crate::text::say;

/// The most of a page that rules may take.
const RULES_SHARE: f32 = 1.0 / 3.0;

impl Typesetter<'_> {
    pub(super) fn top(&self, body: Area, pupil: &str) -> Scene {
        let blanks =
            (self.style.kind == DocumentKind::ClassSet).then(|| self.blanks(body.width(), pupil));
        stack(blanks.into_iter().chain([self.rules(self.rules_that_fit(body), body.width())]))
    }

    /// Rules that are left out for want of room, or that may not all hold for one puzzle.
    pub(super) fn rule_findings(&self, body: Area) -> Vec<Issue> {
        let printed = self.rules_that_fit(body);
        let lacks = |which: PrintedRules| {
            (printed < which && which <= self.rules_wanted())
                && self.lessons.iter().any(|lesson| !lesson.sentences(which).is_empty())
        };
        let no_room = if lacks(PrintedRules::Unusual) {
            Some(Severity::Spoils.issue(
                "There is no room for the rules, and these puzzles have some that a solver would \
                 not assume. Larger paper, or a book, would mend it.",
            ))
        } else {
            lacks(PrintedRules::All)
                .then(|| Severity::Warns.issue("There is no room for all the rules."))
        };
        let mixed = self.lessons.iter().filter(|lesson| lesson.is_mixed).map(|lesson| {
            Severity::Warns.issue(format!(
                "The {} puzzles do not all follow the same rules, and the pages do not say which \
                 rule is for which. Printing them apart would mend it.",
                self.style.name(lesson.kind)
            ))
        });
        no_room.into_iter().chain(mixed).collect()
    }

    fn rules_wanted(&self) -> PrintedRules {
        if self.style.has_rules_pages() { PrintedRules::None } else { self.style.rules }
    }

    fn rules_that_fit(&self, body: Area) -> PrintedRules {
        let fits = |&which: &PrintedRules| {
            which <= self.rules_wanted()
                && self.rules(which, body.width()).bounds.height() <= body.height() * RULES_SHARE
        };
        [PrintedRules::All, PrintedRules::Unusual]
            .into_iter()
            .find(fits)
            .unwrap_or(PrintedRules::None)
    }

    fn rules(&self, which: PrintedRules, width: f32) -> Scene {
        let body = self.styles.body;
        let font = body.sized(self.styles.small.size.max(body.size * 0.9));
        let paragraph = |lesson: &Lesson| {
            let name = format!("{}: ", self.style.name(lesson.kind));
            let lead = if self.lessons.len() > 1 { name.as_str() } else { "" };
            let text = format!("{lead}{}", self.style.language.sentences(lesson.sentences(which)));
            stack(font.paragraph(&text, width).into_iter().chain([space(body.size * 0.8)]))
        };
        stack(self.lessons.iter().filter(|it| !it.sentences(which).is_empty()).map(paragraph))
    }

    fn blanks(&self, width: f32, pupil: &str) -> Scene {
        let font = self.styles.body;
        let mut blanks = Scene::new(Area::new(0.0, 0.0, width, font.size * 3.0));
        let baseline = font.size * 1.6;
        for (id, written, from, to) in [("pupil", pupil, 0.0, 0.62), ("date", "", 0.66, 1.0)] {
            let word = &font.shortened(&say!(self.style.language, id), width * (to - from) * 0.7);
            font.write(&mut blanks, word, point(width * from, baseline), Align::Left);
            let start = width * from + font.width(word) + font.size / 2.0;
            let written = font.bold().shortened(&clean(written), width * to - start);
            font.bold().write(&mut blanks, &written, point(start, baseline), Align::Left);
            rule(&mut blanks, start, width * to, baseline + font.size * 0.3);
        }
        blanks
    }
}
