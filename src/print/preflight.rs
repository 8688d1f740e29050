//! The check before export.

use std::collections::BTreeSet;

use super::fonts::Fonts;
use super::{Attachment, Document, DocumentKind, Error, Font, Issue, Progress, Severity};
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
        let pages =
            progress.map_in_parallel(0..self.pages(), |page| text_on(&self.page(page), &fonts))?;
        let cover = self.cover().map(|cover| text_on(&cover.scene, &fonts));
        let mut issues = self.issues();
        issues.extend(self.small_type(&pages));
        issues.extend(self.faults_of_wording());
        issues.extend(missing_characters(pages.iter().chain(&cover)));
        issues.extend(self.cut_texts());
        issues.extend(self.unread_files());
        issues.extend(self.restricted_fonts());
        if let Some(lesson) = self.lesson() {
            let mut own = lesson.preflight(Progress::silent(progress.cancel))?;
            own.retain(|issue| issues.iter().all(|known| known.text != issue.text));
            for Issue { severity, text } in own {
                issues.push(severity.issue(format!("In the lesson: {text}")));
            }
        }
        issues.sort_by_key(|issue| issue.severity);
        Ok(issues)
    }

    fn faults_of_wording(&self) -> Vec<Issue> {
        let faults = self.style().language.faults();
        let sentences = faults.into_iter().map(|fault| format!("In the wording, {fault}."));
        Severity::Spoils.each(sentences, "faults in the wording")
    }

    /// A cut is known only once its page has been drawn.
    fn cut_texts(&self) -> Vec<Issue> {
        let sentence = |words: String| {
            format!(
                "There is no room for the whole of {}. Shorter words or larger paper would mend it.",
                excerpt(&words)
            )
        };
        Severity::Spoils.each(self.cuts().into_iter().map(sentence), "texts that are cut short")
    }

    fn unread_files(&self) -> Vec<Issue> {
        let issue = |what: &Attachment| {
            let name = self.style().book_files[what].name();
            Severity::Spoils.issue(format!("The book's file {name} has not been read."))
        };
        self.style().unread_files().iter().map(issue).collect()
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

fn missing_characters<'a>(pages: impl Iterator<Item = &'a PageText>) -> Option<Issue> {
    let lacking: BTreeSet<char> = pages.flat_map(|page| &page.lacking).copied().collect();
    if lacking.is_empty() {
        return None;
    }
    let named = some_of(lacking.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c))));
    Some(Severity::Spoils.issue(format!(
        "No font has {named}. Empty boxes print in their place until you install or supply one \
         that does."
    )))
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
