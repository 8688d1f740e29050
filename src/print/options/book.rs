//! The options of a book and its cover.

use super::row::{USUAL, among, keyed, optional, parsed, plain, prose, up_to};
use super::{Forms, PageOption, UsedIn, Values};
use crate::print::attachment::MOST_TEXT_BYTES;
use crate::print::{Chapters, CoverArt, Printer, Stock, Style};
use crate::text::words::capitalised;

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

fn name_of_chapters(chapters: Chapters) -> String {
    ["By genre, size and grade", "As the bank runs"][chapters as usize].into()
}

fn name_of_art(art: CoverArt) -> String {
    ["What suits its shape", "A band", "The whole front", "All, with no title"][art as usize].into()
}
