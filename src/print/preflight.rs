//! The check before export.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::fonts::Fonts;
use super::{Document, DocumentKind, Error, Font, Issue, Progress, Severity};
use crate::engine::{Item, Scene};
use crate::text::words::{excerpt, some_of};

/// What the check needs to know of the text on one page.
struct PageText {
    smallest: f32,
    lacking: BTreeSet<char>,
}

impl Document {
    /// All that is wrong, the gravest first. Ticks once for each page.
    pub fn preflight(&self, progress: Progress) -> Result<Vec<Issue>, Error> {
        let fonts = Fonts::new(self.style());
        let read = |page| progress.step().map(|()| text_on(&self.page(page), &fonts));
        let pages: Vec<PageText> =
            (0..self.pages()).into_par_iter().map(read).collect::<Result<_, _>>()?;
        let mut issues = self.issues();
        issues.extend(self.small_type(&pages));
        let faults =
            self.style().language.faults().into_iter().map(|it| format!("In the wording, {it}."));
        issues.extend(Severity::Spoils.each(faults, "faults in the wording"));
        let cover = self.cover().map(|cover| text_on(&cover.scene, &fonts));
        let lacking: BTreeSet<char> =
            pages.iter().chain(&cover).flat_map(|p| &p.lacking).copied().collect();
        if !lacking.is_empty() {
            let named = lacking.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
            issues.push(Severity::Spoils.issue(format!(
                "No font has {}. Empty boxes print in their place until you install or supply one that does.",
                some_of(named)
            )));
        }

        let cuts = self.cuts().into_iter().map(|words| {
            format!("There is no room for the whole of {}. Shorter words or larger paper would mend it.", excerpt(&words))
        });
        issues.extend(Severity::Spoils.each(cuts, "texts that are cut short"));
        for what in self.style().unread_files() {
            let name = self.style().book_files[&what].name();
            issues
                .push(Severity::Spoils.issue(format!("The book's file {name} has not been read.")));
        }
        issues.extend(self.restricted_fonts());
        if let Some(lesson) = self.lesson() {
            let mut own = lesson.preflight(Progress::silent(progress.cancel))?;
            own.retain(|issue| issues.iter().all(|known| known.text != issue.text));
            issues.extend(
                own.iter().map(|it| it.severity.issue(format!("In the lesson: {}", it.text))),
            );
        }
        issues.sort_by_key(|issue| issue.severity);
        Ok(issues)
    }

    fn restricted_fonts(&self) -> Vec<Issue> {
        let style = self.style();
        let fonts = [
            (&style.typeface, "typeface"),
            (&style.bold_typeface, "bold typeface"),
            (&style.font, "spare font"),
        ];
        let restricted = fonts
            .into_iter()
            .filter(|(font, _)| font.as_ref().is_some_and(Font::forbids_embedding));
        let warning = |(_, name)| {
            Severity::Warns.issue(format!(
                "The {name} is marked as not to be embedded. Ask its maker before you publish these pages."
            ))
        };
        restricted.map(warning).collect()
    }

    fn small_type(&self, pages: &[PageText]) -> Option<Issue> {
        const ROUNDING: f32 = 0.005;
        let least = self.style().min_text();
        let small = pages.iter().zip(1..).filter(|(page, _)| page.smallest < least - ROUNDING);
        let smallest = small.clone().map(|(page, _)| page.smallest).reduce(f32::min)?;
        let numbers: Vec<String> =
            small.map(|(_, number): (_, usize)| number.to_string()).collect();
        let remedy = match self.style().kind {
            DocumentKind::Pictures | DocumentKind::Lesson => "Shorter clues would mend it.",
            DocumentKind::Newspaper => "A larger block, or shorter rules, would mend it.",
            _ => "Fewer puzzles to a page, larger paper or smaller cages would mend it.",
        };
        Some(Severity::Spoils.issue(format!(
            "Text is under {least} pt, down to {:.1} pt, on page{} {}. {remedy}",
            (smallest * 10.0).floor() / 10.0,
            if numbers.len() == 1 { "" } else { "s" },
            some_of(numbers),
        )))
    }
}

fn text_on(page: &Scene, fonts: &Fonts) -> PageText {
    let mut found = PageText { smallest: f32::MAX, lacking: BTreeSet::new() };
    for item in &page.items {
        let Item::Text(text) = item else { continue };
        found.smallest = found.smallest.min(text.size);
        found.lacking.extend(
            text.text
                .chars()
                .filter(|&c| !c.is_ascii() && fonts.find(c, text.face, text.weight).is_none()),
        );
    }
    found
}
