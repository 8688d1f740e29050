//! What is wrong with a plan of pages, before any is drawn.

use super::Typesetter;
use super::matter::has_picture;
use super::plan::{Page, THINNEST_BOOK};
use super::slots::Slot;
use crate::print::{DocumentKind, Issue, PerPage, Severity};
use crate::text::words::some_of;

impl Typesetter<'_> {
    fn issues_of_form(&self, count: usize) -> Vec<Issue> {
        let (style, mut issues) = (self.style, Vec::new());
        if style.kind == DocumentKind::Book {
            let unbindable = match style.paper.most_pages(style.stock) {
                None => Some("Print-on-demand services bind no trim above 8.5x11.69 inches, or under 6 inches high.".into()),
                Some(most) => (!(THINNEST_BOOK..=most).contains(&count)).then(|| {
                    format!("The book has {count} pages; at this trim, print-on-demand services bind {THINNEST_BOOK} to {most}.")
                }),
            };
            issues.extend(unbindable.map(|text| Severity::Spoils.issue(text)));
            let has_picture = has_picture(&style.front_matter) || has_picture(&style.back_matter);
            issues.extend(has_picture.then(|| {
                Severity::Spoils
                    .issue("Pictures in Markdown are not printed; only their descriptions are.")
            }));
        } else if style.kind.is_for_class() {
            let sheets = self.placed.len().div_ceil(style.per_page.map_or(1, PerPage::count));
            let without = some_of(style.pupil_names().into_iter().skip(sheets));
            issues.extend((!without.is_empty()).then(|| {
                Severity::Spoils
                    .issue(format!("There are too few puzzles: no sheet is left for {without}."))
            }));
        }
        issues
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
        let cramped: Vec<String> =
            slots.filter(is_cramped).map(|&(item, _)| self.placed[item].label.clone()).collect();
        if !cramped.is_empty() {
            issues.push(Severity::Spoils.issue(format!(
                "There is no room for a QR code that phones can read beside puzzle {}. Fewer \
                 puzzles to a page, or larger paper, would mend it.",
                some_of(cramped)
            )));
        }
        issues
    }
}
