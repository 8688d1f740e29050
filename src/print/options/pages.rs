//! The options of any document, and those of pictures, newspapers and classes.

use super::row::{USUAL, among, keyed, optional, parsed, plain, prose, up_to};
use super::{Forms, PageOption, UsedIn, Values};
use crate::engine::{Notation, Op};
use crate::print::attachment::MOST_TEXT_BYTES;
use crate::print::{PrintedRules, Style, Theme};
use crate::text::words::capitalised;
use crate::text::{Language, Translation};

pub const PAPER: PageOption = PageOption {
    label: "Paper",
    help: "a4, a5, letter, 6x9, 8x10, or any trim: 5.5x8.5 (inches), 170x240mm",
    default: "a4",
    values: Values::Text("PAPER"),
    forms: Forms::WithPages,
    ..plain!(paper)
};

pub const PER_PAGE: PageOption = PageOption {
    flag: "per-page",
    label: "To a page",
    help: "1, 2, 4, 6 or 9",
    default: "as many as leave room to write",
    values: Values::Text("N"),
    forms: Forms::WithPages,
    used_in: UsedIn::Dealing,
    ..optional!(per_page)
};

pub const ANSWERS: PageOption = PageOption {
    label: "Answers",
    help: "Whether the answers are given",
    default: "back, or none with --picture",
    values: Values::Either { off: "none", on: "back" },
    used_in: UsedIn::Answers,
    ..plain!(answers)
};

pub const RULES: PageOption = PageOption {
    label: "Rules",
    help: "Which rules to print; unusual ones are those that a solver would not assume",
    default: "unusual, or all with --book and --class-set",
    ..keyed!(rules, PrintedRules::ALL, name_of_rules)
};

pub const THEME: PageOption = PageOption {
    label: "Theme",
    help: "The typeface and ornaments",
    default: "classic in a book, else modern",
    ..keyed!(theme, Theme::ALL, |theme: Theme| capitalised(theme.key()))
};

pub const LANGUAGE: PageOption = PageOption {
    key: "language",
    flag: "language",
    label: "Language",
    help: "The language of all that is printed",
    default: "en",
    values: Values::Choice(|| Translation::ALL.map(|base| (base.key, base.name.into())).into()),
    forms: Forms::All,
    used_in: UsedIn::Words,
    get: |style| style.language.base().key.into(),
    set: |style, text| {
        let base = among(Translation::ALL, |base| base.key, text)?;
        let language = Language::new(base, style.language.own())?;
        style.change_with_signs(|style| style.language = language);
        Ok(())
    },
};

pub const LARGE_PRINT: PageOption = PageOption {
    flag: "large-print",
    label: "Large print",
    help: "No type under 16 pt",
    values: Values::Switch { is_usually_on: false, off_flag: Some("no-large-print") },
    ..plain!(large_print)
};

pub const TITLE: PageOption = PageOption {
    label: "Title",
    help: "The title of the bank and its pages",
    default: "the genre's name",
    used_in: UsedIn::Title,
    ..plain!(title)
};

pub const SUBTITLE: PageOption = PageOption {
    label: "Subtitle",
    help: "Under a book's title",
    default: "what the book holds",
    forms: Forms::Book,
    ..plain!(subtitle)
};

pub const AUTHOR: PageOption = PageOption {
    label: "Author",
    help: "On a book's title page, and in a PDF's properties",
    values: Values::Text("NAME"),
    used_in: UsedIn::Credits,
    ..plain!(author)
};

pub const FIRST_NUMBER: PageOption = PageOption {
    flag: "first-number",
    label: "First number",
    help: "The number of the first puzzle or sheet",
    default: "1",
    values: Values::Number { name: "N", most: Style::LAST_FIRST_NUMBER, implied: None },
    used_in: UsedIn::Numbering,
    set: |style, text| {
        up_to(Style::LAST_FIRST_NUMBER, text).map(|number| style.first_number = number)
    },
    ..plain!(first_number)
};

pub const GRADES: PageOption = PageOption {
    label: "Grades",
    help: "Print the grades",
    values: Values::Switch { is_usually_on: true, off_flag: Some("no-grades") },
    used_in: UsedIn::Words,
    ..plain!(grades)
};

pub const PAGE_NUMBERS: PageOption = PageOption {
    flag: "page-numbers",
    label: "Page numbers",
    help: "Print the page numbers",
    values: Values::Switch { is_usually_on: true, off_flag: Some("no-page-numbers") },
    ..plain!(page_numbers)
};

pub const HINTS: PageOption = PageOption {
    label: "Hints for each puzzle",
    help: "Print so many hints for each puzzle before the answers: the next digits from its hardest point",
    values: Values::Number { name: "COUNT", most: Style::MOST_HINTS, implied: Some("1") },
    forms: Forms::WithPages,
    used_in: UsedIn::Words,
    set: |style, text| up_to(Style::MOST_HINTS, text).map(|count| style.hints = count),
    ..plain!(hints)
};

pub const QR_CODES: PageOption = PageOption {
    flag: "qr",
    label: "QR codes of play links",
    help: "Print a QR code of the play link beside each puzzle",
    values: Values::Switch { is_usually_on: false, off_flag: Some("no-qr") },
    forms: Forms::WithPages,
    ..plain!(qr_codes)
};

pub const NOTATION: PageOption = PageOption {
    label: "Printed signs",
    help: "The signs for times and divide: × ÷, × / or · :",
    default: "usual, or dots for a class or a lesson in German",
    used_in: UsedIn::Words,
    ..keyed!(notation, Notation::ALL, name_of_notation)
};

pub const TRANSPARENT: PageOption = PageOption {
    label: "Transparent ground",
    help: "PNG and SVG with no white ground",
    values: Values::Switch { is_usually_on: false, off_flag: None },
    used_in: UsedIn::Files,
    ..plain!(transparent)
};

pub const NAMES_BY_PUZZLE: PageOption = PageOption {
    flag: "name-by-puzzle",
    label: "A file for each, named by its puzzle",
    help: "NAME-007.png and NAME-007-answer.png for the bank's seventh picture or block; NAME-2027-03-01.pdf for a dated block",
    values: Values::Switch { is_usually_on: false, off_flag: None },
    forms: Forms::WithoutPages,
    ..plain!(names_by_puzzle)
};

pub const CAPTION: PageOption = PageOption {
    label: "Caption",
    help: "Under a newspaper's grid",
    forms: Forms::Newspaper,
    ..plain!(caption)
};

pub const SHORT_RULES: PageOption = PageOption {
    flag: "short-rules",
    label: "Your own rules",
    help: "A newspaper's own words for the usual rules; an n in curly brackets stands for the largest number",
    forms: Forms::Newspaper,
    ..prose!(short_rules)
};

pub const WITH_LESSON: PageOption = PageOption {
    flag: "with-lesson",
    label: "A lesson to project",
    help: "Also write NAME-lesson.pdf, which solves a puzzle of each level that is on no sheet",
    values: Values::Switch { is_usually_on: false, off_flag: Some("no-lesson") },
    forms: Forms::ClassSet,
    ..plain!(with_lesson)
};

pub const WITH_PLAY_PAGE: PageOption = PageOption {
    flag: "with-play-page",
    label: "A page for tablets",
    help: "Also write NAME-play.html, in which each pupil finds their name and their own puzzles",
    values: Values::Switch { is_usually_on: false, off_flag: Some("no-play-page") },
    forms: Forms::ClassSet,
    ..plain!(with_play_page)
};

// These are saved as the others are, but their flags name files or forms.

pub const COLUMN: PageOption = PageOption {
    key: "block",
    label: "Width x depth",
    default: "85x130mm, or a width alone",
    forms: Forms::Newspaper,
    ..plain!(column)
};

pub(super) const WORDING: PageOption = PageOption {
    key: "wording",
    get: |style| style.language.own().into(),
    set: |style, text| Language::new(style.language.base(), text).map(|own| style.language = own),
    ..USUAL
};

pub fn name_of_rules(rules: PrintedRules) -> String {
    let name = match rules {
        PrintedRules::None => "No rules",
        PrintedRules::Unusual => "Only unusual ones",
        PrintedRules::All => "All the rules",
    };
    name.into()
}

fn name_of_notation(notation: Notation) -> String {
    format!("{} and {}", notation.sign(Op::Multiply), notation.sign(Op::Divide))
}
