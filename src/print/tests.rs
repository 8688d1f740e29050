//! What must hold for every genre, size and layout, read from the display lists.

use std::sync::Arc;

use super::*;
use crate::engine::{Area, Ink, Item, Notation, point};
use crate::files::Bank;
use crate::genres;
use crate::recipe::{self, Defaults};

fn proofs(recipe: &str) -> Arc<Proofs> {
    let (lines, cancel) = (recipe::parse(recipe, &Defaults::default()).unwrap(), Cancel::default());
    let entries = recipe::make(&lines, 1, &Default::default(), &cancel, &|_| {}).made;
    let all = Vec::from_iter(0..entries.len());
    Arc::new(prove(&Bank { entries, ..Bank::default() }, &all, Progress::silent(&cancel)).unwrap())
}

fn document(proofs: &Arc<Proofs>, style: &Style) -> Document {
    Document::lay_out(proofs.clone(), style, Progress::silent(&Cancel::default())).unwrap()
}

/// Around the ink of an item; for text, from the baseline to the height of a capital.
fn extent(item: &Item, fonts: &fonts::Fonts) -> Area {
    match *item {
        Item::Fill { area, .. } | Item::Picture { area, .. } => area,
        Item::Line { from, to, width, .. } => Area {
            min: point(from.x.min(to.x) - width / 2.0, from.y.min(to.y) - width / 2.0),
            max: point(from.x.max(to.x) + width / 2.0, from.y.max(to.y) + width / 2.0),
        },
        Item::Path { ref points, width, .. } => {
            points.iter().map(|&it| Area::around(it, width, width)).reduce(Area::with).unwrap()
        }
        Item::Circle { centre, radius, .. } => Area::around(centre, 2.0 * radius, 2.0 * radius),
        Item::Text(ref text) => {
            let ((glyphs, before), height) = (fonts.place(text), text.size * 0.7);
            Area::new(
                text.at.x - before,
                text.at.y - height,
                fonts::ems(&glyphs) * text.size,
                height,
            )
        }
    }
}

fn overlap(a: Area, b: Area) -> bool {
    a.max.x.min(b.max.x) - a.min.x.max(b.min.x) > 0.3
        && a.max.y.min(b.max.y) - a.min.y.max(b.min.y) > 0.3
}

#[track_caller]
fn assert_tidy(document: &Document) {
    let (Paper { width, height }, fonts) =
        (document.style().paper, fonts::Fonts::new(document.style()));
    let safe = Area::new(0.4 * INCH, 0.4 * INCH, width - 0.8 * INCH, height - 0.8 * INCH);
    for page in 0..document.pages() {
        let (mut texts, style) = (Vec::new(), document.style());
        for item in &document.page(page).items {
            let area @ Area { min, max } = extent(item, &fonts);
            let is_inside = min.x >= safe.min.x
                && min.y >= safe.min.y
                && max.x <= safe.max.x
                && max.y <= safe.max.y;
            assert!(is_inside, "page {page}: {item:?} is in the margin of {style:?}");
            match item {
                Item::Line { width, .. } => {
                    assert!(*width >= MIN_LINE - 0.001, "{item:?} {style:?}")
                }
                Item::Text(text) if text.ink != Ink::Answer => {
                    let is_clear = texts.iter().all(|&other| !overlap(area, other));
                    assert!(is_clear, "page {page}: {item:?} is on other text in {style:?}");
                    texts.push(area);
                }
                _ => {}
            }
        }
    }
}

#[test]
fn every_layout_keeps_inside_its_margins_and_no_words_collide() {
    let lines = genres::ALL.iter().map(|kind| format!("3 {}", kind.key));
    let proofs = proofs(&format!("3 3x3, 1 9x9, {}", lines.collect::<Vec<_>>().join(",")));
    let long = "A title that goes on and on, far longer than any page is wide, and then on again";
    for paper in ["a4", "6x9", "4x6", "11x8.5"] {
        for kind in [DocumentKind::Sheets, DocumentKind::Book, DocumentKind::ClassSet] {
            for (index, per_page) in PerPage::ALL.map(Some).into_iter().chain([None]).enumerate() {
                let style = Style {
                    paper: paper.parse().unwrap(),
                    per_page,
                    large_print: per_page.is_none() || per_page == Some(PerPage::Two),
                    qr_codes: index % 2 == 0,
                    hints: index % 2,
                    title: long.into(),
                    author: long.into(),
                    first_number: 995,
                    ..Style::new(kind)
                };
                assert_tidy(&document(&proofs, &style));
            }
        }
    }
}

#[test]
fn the_defaults_pass_the_check_at_every_size() {
    for kind in genres::ALL {
        for size in kind.sizes {
            let proofs = proofs(&format!("{size}x{size} {} up to medium", kind.key));
            let document = document(&proofs, &Style::new(DocumentKind::Sheets));
            assert_eq!(issues(&document), [], "{kind:?} {size}");
            assert_tidy(&document);
        }
    }
}

#[test]
fn a_large_print_book_has_no_type_under_16_pt_and_can_print_slashes() {
    let style = Style {
        large_print: true,
        notation: Notation::Slash,
        hints: 3,
        ..Style::new(DocumentKind::Book)
    };
    let book = document(&proofs("6 4x4 division and addition, 2 7x7"), &style);
    let items = (0..book.pages()).flat_map(|page| book.page(page).items);
    let texts: Vec<_> = items
        .filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None })
        .collect();
    assert!(texts.iter().all(|text| text.size > LARGE_TEXT - 0.01 && !text.text.contains('÷')));
    assert!(texts.iter().any(|text| text.text == "2/"));
}

fn words_on(document: &Document, page: usize) -> String {
    let items = document.page(page).items.into_iter();
    let texts =
        items.filter_map(|it| if let Item::Text(text) = it { Some(text.text) } else { None });
    Vec::from_iter(texts).join(" ")
}

fn issues(document: &Document) -> Vec<Issue> {
    document.preflight(Progress::silent(&Cancel::default())).unwrap()
}

#[test]
fn sheets_print_the_rules_that_a_solver_would_not_assume() {
    let (plain, hidden) = (proofs("2 4x4"), proofs("8 4x4 hidden signs"));
    let said = |proofs, rules: Option<PrintedRules>, page| {
        let usual = Style::new(DocumentKind::Sheets);
        let sheets = document(proofs, &Style { rules: rules.unwrap_or(usual.rules), ..usual });
        assert_tidy(&sheets);
        ["Fill the grid", "shows no sign"].map(|rule| words_on(&sheets, page).contains(rule))
    };
    assert_eq!(said(&plain, None, 0), [false, false]);
    assert_eq!(said(&plain, Some(PrintedRules::All), 0), [true, false]);
    assert_eq!([0, 1].map(|page| said(&hidden, None, page)), [[false, true]; 2]);
    assert_eq!(said(&hidden, Some(PrintedRules::None), 0), [false, false]);
}

#[test]
fn where_all_the_rules_do_not_fit_the_unusual_ones_are_printed_and_the_pages_are_spoilt() {
    let hidden = proofs("2 4x4 hidden signs");
    let small = Style { paper: "4x4.5".parse().unwrap(), ..Style::new(DocumentKind::ClassSet) };
    let sheets = document(&hidden, &small);
    assert!(
        words_on(&sheets, 0).contains("shows no sign") && !words_on(&sheets, 0).contains("Fill")
    );
    let is_reported =
        |issue: &Issue| issue.severity == Severity::Spoils && issue.text.contains("all the rules");
    assert!(issues(&sheets).iter().any(is_reported));
}
