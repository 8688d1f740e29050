//! What is wrong with a plan of pages, before any is drawn.

use super::Typesetter;
use super::deal::Deal;
use super::plan::Page;
use super::slots::Slot;
use crate::print::{DocumentKind, Issue, Severity};
use crate::text::words::{excerpt, some_of};

impl Typesetter<'_> {
    fn issues_of_book(&self, count: usize) -> Vec<Issue> {
        let (style, printer) = (self.style, self.style.printer.name());
        let unbindable = match style.printer.pages(style.paper, style.stock) {
            Ok(bound) if bound.contains(&count) => None,
            Ok(bound) => Some(format!(
                "The book has {count} pages; at this trim, {printer} can bind {} to {}.",
                bound.start(),
                bound.end()
            )),
            Err(trims) => Some(format!("{printer} binds {trims}.")),
        };
        let missing =
            style.picture_addresses().into_iter().filter(|it| !style.pictures.contains_key(it));
        let missing = missing.map(|address| {
            format!(
                "The picture {} is missing, so its description is printed. Add it in the studio, \
                 or keep it in the folder of the Markdown file.",
                excerpt(&address)
            )
        });
        let empty =
            self.chapters.iter().filter(|it| it.placed.is_empty() && it.section.has_own_words());
        let empty = empty.map(|it| {
            format!("The section {} has no puzzles, and is left out.", excerpt(&it.name))
        });
        [
            Severity::Spoils.each(unbindable, "limits"),
            Severity::Spoils.each(missing, "missing pictures"),
            Severity::Warns.each(empty, "empty sections"),
        ]
        .concat()
    }

    fn issues_of_class(&self) -> Vec<Issue> {
        let left_out = Deal::of(self.proofs, self.style).left_out;
        if left_out.is_empty() {
            return Vec::new();
        }
        let cause = if self.placed.iter().any(|item| item.pupil.is_none()) {
            "The puzzles that are left are for other groups"
        } else {
            "There are too few puzzles"
        };
        let names = some_of(left_out.into_iter().map(|pupil| pupil.name.clone()));
        vec![Severity::Spoils.issue(format!("{cause}: no sheet is left for {names}."))]
    }

    fn issues_of_column(&self) -> Vec<Issue> {
        let (items, mut issues) = (0..self.placed.len(), Vec::new());
        if let Some(labels) = self.labels(items.clone().filter(|&item| self.lacks_depth(item))) {
            issues.push(Severity::Spoils.issue(format!(
                "The block is not deep enough for all that goes under {labels}. More depth, \
                 or short rules of your own, would mend it."
            )));
        }
        if self.proofs.iter().any(|proof| proof.notes.date.is_some())
            && let Some(labels) =
                self.labels(items.filter(|&item| self.proof(item).notes.date.is_none()))
        {
            issues.push(Severity::Warns.issue(format!("There is no date for {labels}.")));
        }
        issues
    }

    /// "puzzles 3, 5 and 8", or `None` for no puzzles.
    fn labels(&self, items: impl Iterator<Item = usize>) -> Option<String> {
        let labels = Vec::from_iter(items.map(|item| self.placed[item].label.clone()));
        let noun = match labels.len() {
            0 => return None,
            1 => "puzzle",
            _ => "puzzles",
        };
        Some(format!("{noun} {}", some_of(labels)))
    }

    fn issues_of_form(&self, pages: usize) -> Vec<Issue> {
        match self.style.kind {
            DocumentKind::Book => self.issues_of_book(pages),
            DocumentKind::Newspaper => self.issues_of_column(),
            kind if kind.is_for_class() => self.issues_of_class(),
            _ => Vec::new(),
        }
    }

    /// What is wrong with the plan itself.
    pub(super) fn issues(&self, pages: &[Page]) -> Vec<Issue> {
        let mut issues =
            [self.extras.issues(self.placed), self.issues_of_form(pages.len())].concat();
        let lacks_rules = |page: &Page| matches!(page, Page::Puzzles(_, top, _) if top.lacks_rules);
        if pages.iter().any(lacks_rules) {
            issues.push(Severity::Spoils.issue(
                "There is no room for all the rules. Larger paper, fewer puzzles to a page, or \
                 only the unusual rules would mend it.",
            ));
        }
        let slots = pages.iter().flat_map(|page| match page {
            Page::Puzzles(_, _, slots) => slots.as_slice(),
            _ => &[],
        });
        let is_cramped = |&&(item, slot): &&Slot| {
            self.extras.modules(item).is_some_and(|modules| self.fit(item, slot).cramps(modules))
        };
        if let Some(labels) = self.labels(slots.filter(is_cramped).map(|&(item, _)| item)) {
            issues.push(Severity::Spoils.issue(format!(
                "There is no room for a QR code that phones can read beside {labels}. \
                 Fewer puzzles to a page, or larger paper, would mend it."
            )));
        }
        issues
    }
}
