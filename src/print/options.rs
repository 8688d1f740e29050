//! The options of a document, each declared once. Its flag, its place in a saved book and its
//! control in the window all follow from its row.

use std::str::FromStr;

use super::attachment::MOST_TEXT_BYTES;
use super::{Chapters, CoverArt, DocumentKind, PrintedRules, Printer, Stock, Style, Theme};
use crate::engine::{Notation, Op};
use crate::text::words::capitalised;
use crate::text::{Language, Translation};

pub struct PageOption {
    /// As a saved book names it.
    pub key: &'static str,
    pub flag: &'static str,
    /// As the window names it.
    pub label: &'static str,
    pub help: &'static str,
    /// What holds when it is not given, in words, where that is worth telling.
    pub default: &'static str,
    pub values: Values,
    pub forms: Forms,
    pub used_in: UsedIn,
    /// Every value passes as text: that of a flag, a saved book or a control.
    pub get: fn(&Style) -> String,
    pub set: fn(&mut Style, &str) -> Result<(), String>,
}

#[derive(Clone, Copy)]
pub enum Values {
    /// `true`, which the flag stands for, or `false`. One that a book saves has a flag for that too.
    Switch { is_usually_on: bool, off_flag: Option<&'static str> },
    /// The same, but the flag takes one of two words.
    Either { off: &'static str, on: &'static str },
    /// With what the flag alone stands for, if it may stand alone.
    Number { name: &'static str, most: usize, implied: Option<&'static str> },
    /// Each value's key, and what the window calls it.
    Choice(fn() -> Vec<(&'static str, String)>),
    /// With what the help calls it.
    Text(&'static str),
    /// Sentences, on any number of lines.
    Prose,
}

/// The forms of document that have an option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Forms {
    All,
    WithPages,
    Book,
    /// Pictures and newspaper blocks.
    WithoutPages,
    Newspaper,
    ClassSet,
}

/// What an output must have for an option to make a difference to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UsedIn {
    /// Pages or pictures, printed now or saved as a book.
    Print,
    /// Those, or a page to play.
    Words,
    /// Those, or a link.
    Answers,
    /// A heading, or a bank.
    Title,
    /// A book's title page, or the properties of a PDF.
    Credits,
    /// The numbers of puzzles, on the page or in the names of files.
    Numbering,
    /// Pages, or the sheets of a class in a page to play.
    Dealing,
    Cover,
    /// Pages or pictures that are printed now.
    Files,
}

/// What most rows have in common. Each replaces the rest.
const USUAL: PageOption = PageOption {
    key: "",
    flag: "",
    label: "",
    help: "",
    default: "",
    values: Values::Text("TEXT"),
    forms: Forms::All,
    used_in: UsedIn::Print,
    get: |_| String::new(),
    set: |_, _| Ok(()),
};

/// The row of a field of `Style` that prints and parses as itself.
macro_rules! plain {
    ($field:ident) => {
        PageOption {
            key: stringify!($field),
            flag: stringify!($field),
            get: |style| style.$field.to_string(),
            set: |style, text| parsed(text).map(|value| style.$field = value),
            ..USUAL
        }
    };
}

/// The row of an optional field, for which an empty text stands for none.
macro_rules! optional {
    ($field:ident) => {
        PageOption {
            key: stringify!($field),
            flag: stringify!($field),
            get: |style| style.$field.as_ref().map(ToString::to_string).unwrap_or_default(),
            set: |style, text| {
                let value = (!text.trim().is_empty()).then(|| parsed(text)).transpose();
                value.map(|value| style.$field = value)
            },
            ..USUAL
        }
    };
}

/// The row of a field of prose.
macro_rules! prose {
    ($field:ident) => {
        PageOption {
            values: Values::Prose,
            set: |style, text| match text.len() {
                ..=MOST_TEXT_BYTES => parsed(text).map(|value| style.$field = value),
                _ => Err(format!("a text may have {} kB", MOST_TEXT_BYTES / 1000)),
            },
            ..plain!($field)
        }
    };
}

/// The row of a field that is one of some values, each with a key.
macro_rules! keyed {
    ($field:ident, $all:expr, $name:expr) => {
        PageOption {
            key: stringify!($field),
            flag: stringify!($field),
            values: Values::Choice(|| $all.map(|value| (value.key(), $name(value))).into()),
            get: |style| style.$field.key().into(),
            set: |style, text| {
                among($all, |value| value.key(), text).map(|value| style.$field = value)
            },
            ..USUAL
        }
    };
}

/// In the order of the help.
pub const ALL: &[PageOption] = &[
    PAPER,
    PER_PAGE,
    ANSWERS,
    RULES,
    THEME,
    LANGUAGE,
    LARGE_PRINT,
    TITLE,
    SUBTITLE,
    AUTHOR,
    FIRST_NUMBER,
    GRADES,
    PAGE_NUMBERS,
    HINTS,
    QR_CODES,
    NOTATION,
    TRANSPARENT,
    NAMES_BY_PUZZLE,
    CAPTION,
    SHORT_RULES,
    WITH_LESSON,
    WITH_PLAY_PAGE,
    CHAPTERS,
    TECHNIQUES,
    VOLUME,
    YEAR,
    PUBLISHER,
    ISBN,
    COPYRIGHT,
    PRINTER,
    STOCK,
    SPINE,
    COVER_COLOUR,
    COVER_ART,
    BLURB,
    BARCODE,
];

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
    help: "A newspaper's own words for the usual rules; {n} stands for the largest number",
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

pub const CHAPTERS: PageOption = PageOption {
    label: "Sections",
    help: "Where a book has no sections of its own: one for each genre, size and grade, or the runs of the bank's order",
    default: "topics",
    forms: Forms::Book,
    ..keyed!(chapters, Chapters::ALL, name_of_chapters)
};

pub const TECHNIQUES: PageOption = PageOption {
    label: "Teach the techniques",
    help: "Add pages that teach the techniques which the puzzles need",
    values: Values::Switch { is_usually_on: false, off_flag: Some("no-techniques") },
    forms: Forms::Book,
    ..plain!(techniques)
};

pub const VOLUME: PageOption = PageOption {
    label: "Volume",
    help: "Its number in a series, for the title page, the cover and the spine; 0 for none",
    values: Values::Number { name: "N", most: Style::LAST_VOLUME, implied: None },
    forms: Forms::Book,
    set: |style, text| up_to(Style::LAST_VOLUME, text).map(|number| style.volume = number),
    ..plain!(volume)
};

pub const YEAR: PageOption = PageOption {
    label: "Year",
    help: "For the imprint",
    values: Values::Text("YEAR"),
    forms: Forms::Book,
    ..plain!(year)
};

pub const PUBLISHER: PageOption = PageOption {
    label: "Publisher",
    help: "For the title page, the imprint and the cover",
    values: Values::Text("NAME"),
    forms: Forms::Book,
    ..plain!(publisher)
};

pub const ISBN: PageOption = PageOption {
    label: "ISBN",
    help: "For the imprint",
    values: Values::Text("ISBN"),
    forms: Forms::Book,
    ..optional!(isbn)
};

pub const COPYRIGHT: PageOption = PageOption {
    label: "Copyright notice",
    help: "Markdown for the imprint, in place of the usual notice",
    default: "the year, the author and all rights reserved",
    forms: Forms::Book,
    ..prose!(copyright)
};

pub const PRINTER: PageOption = PageOption {
    label: "Printer",
    help: "Whose limits and spine to follow",
    default: "kdp, or other with --spine",
    forms: Forms::Book,
    ..keyed!(printer, Printer::ALL, |printer: Printer| printer.name().to_owned())
};

pub const STOCK: PageOption = PageOption {
    label: "Paper stock",
    help: "The paper inside, which sets the spine's width",
    default: "white",
    forms: Forms::Book,
    ..keyed!(stock, Stock::ALL, |stock: Stock| capitalised(stock.key()))
};

pub const SPINE: PageOption = PageOption {
    label: "Spine",
    help: "The spine's width outright, such as 0.51in or 13mm",
    default: "by the printer's formula",
    values: Values::Text("WIDTH"),
    forms: Forms::Book,
    used_in: UsedIn::Cover,
    ..optional!(spine)
};

pub const COVER_COLOUR: PageOption = PageOption {
    flag: "cover-colour",
    label: "Colour",
    help: "The ground of the cover, such as '#1f5c3a'",
    default: "the theme's",
    values: Values::Text("HEX"),
    forms: Forms::Book,
    used_in: UsedIn::Cover,
    ..optional!(cover_colour)
};

pub const COVER_ART: PageOption = PageOption {
    flag: "cover-art",
    label: "The picture takes",
    help: "The cover's picture takes a band, the whole front under the title, or the front alone",
    default: "auto: whole if it is higher than wide, else band",
    forms: Forms::Book,
    used_in: UsedIn::Cover,
    ..keyed!(cover_art, CoverArt::ALL, name_of_art)
};

pub const BLURB: PageOption = PageOption {
    label: "Blurb",
    help: "Markdown for the back of the cover; its lines are kept",
    default: "what the book holds",
    forms: Forms::Book,
    used_in: UsedIn::Cover,
    ..prose!(blurb)
};

pub const BARCODE: PageOption = PageOption {
    label: "The ISBN's barcode",
    help: "Draw the ISBN's barcode, where the printer would put its own",
    values: Values::Switch { is_usually_on: false, off_flag: Some("no-barcode") },
    forms: Forms::Book,
    used_in: UsedIn::Cover,
    ..plain!(barcode)
};

// These are saved as the others are, but their flags name files or forms.

pub const FRONT_MATTER: PageOption = PageOption {
    label: "Introduction",
    default: "# Welcome",
    forms: Forms::Book,
    ..prose!(front_matter)
};

pub const BACK_MATTER: PageOption = PageOption {
    label: "Closing words",
    default: "# About the author",
    forms: Forms::Book,
    ..prose!(back_matter)
};

pub const COVER: PageOption = PageOption {
    key: "cover",
    label: "A cover",
    help: "Back, spine and front, written beside the book as NAME-cover.pdf",
    values: Values::Switch { is_usually_on: false, off_flag: None },
    forms: Forms::Book,
    ..plain!(has_cover)
};

pub const COLUMN: PageOption = PageOption {
    key: "block",
    label: "Width x depth",
    default: "85x130mm, or a width alone",
    forms: Forms::Newspaper,
    ..plain!(column)
};

const WORDING: PageOption = PageOption {
    key: "wording",
    get: |style| style.language.own().into(),
    set: |style, text| Language::new(style.language.base(), text).map(|own| style.language = own),
    ..USUAL
};

/// Those that a book, a class or a column keeps: all that its pages have, and none of the files' own.
pub fn saved(kind: DocumentKind) -> impl Iterator<Item = &'static PageOption> {
    let forms = match kind {
        DocumentKind::Book => [Forms::All, Forms::WithPages, Forms::Book],
        DocumentKind::ClassSet => [Forms::All, Forms::WithPages, Forms::ClassSet],
        _ => [Forms::All, Forms::WithoutPages, Forms::Newspaper],
    };
    let all = ALL.iter().chain(&[WORDING, FRONT_MATTER, BACK_MATTER, COVER, COLUMN]);
    all.filter(move |option| forms.contains(&option.forms) && option.used_in != UsedIn::Files)
}

impl PageOption {
    /// The help for a flag, which tells the default too.
    pub fn full_help(&self) -> String {
        match self.default {
            "" => self.help.into(),
            default => format!("{} [default: {default}]", self.help),
        }
    }
}

fn name_of_chapters(chapters: Chapters) -> String {
    ["By genre, size and grade", "As the bank runs"][chapters as usize].into()
}

fn name_of_art(art: CoverArt) -> String {
    ["What suits its shape", "A band", "The whole front", "All, with no title"][art as usize].into()
}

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

fn parsed<T: FromStr<Err: ToString>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

fn up_to(most: usize, text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|&number| number <= most).ok_or(format!("give a number up to {most}"))
}

fn among<T: Copy, const N: usize>(
    all: [T; N],
    key: fn(T) -> &'static str,
    text: &str,
) -> Result<T, String> {
    let found = all.into_iter().find(|&value| key(value).eq_ignore_ascii_case(text));
    found.ok_or_else(|| format!("give one of {}", all.map(key).join(", ")))
}
