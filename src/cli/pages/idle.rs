//! Refuses a flag for pages that none of the outputs can use, so that none is dropped in silence.

use super::Pages;
use crate::files::formats::TextFormat;
use crate::print::Format;

/// One thing that a command writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Bank,
    Text(TextFormat),
    Pages(Format),
}

impl Pages {
    /// `generates` says that the puzzles are yet to be made, which a class set has a say in.
    pub fn refuse_idle_flags(&self, outputs: &[Output], generates: bool) -> Result<(), String> {
        let has = |output| outputs.contains(&output);
        let is_printed =
            outputs.iter().any(|it| matches!(it, Output::Pages(format) if *format != Format::Html));
        let is_played = has(Output::Pages(Format::Html));
        let is_saved = self.book && has(Output::Bank);
        let is_typeset = is_printed || is_saved;
        let has_words = is_typeset || is_played;
        let is_pdf = has(Output::Pages(Format::Pdf));
        let has_heading = has_words && (!self.picture || is_pdf);
        let book = &self.publisher;
        let has_cover = book.cover.is_some() || is_saved;
        // Each flag, whether it was given, and whether anything uses it.
        let flags = [
            ("book", self.book, has_words),
            ("class-set", self.class_set, has_words || generates),
            ("picture", self.picture, is_printed),
            ("newspaper", self.newspaper.is_some(), is_printed),
            ("paper", self.paper.is_some(), is_typeset),
            ("per-page", self.per_page.is_some(), is_typeset || (self.class_set && is_played)),
            ("answers", self.answers.is_some(), has_words || has(Output::Text(TextFormat::Link))),
            ("rules", self.rules.is_some(), is_typeset),
            ("theme", self.theme.is_some(), is_typeset),
            ("language", self.language.is_some(), has_words),
            ("wording", self.wording.is_some(), has_words),
            ("large-print", self.large_print, is_typeset),
            ("title", self.title.is_some(), has_heading || has(Output::Bank)),
            ("subtitle", self.subtitle.is_some(), is_typeset),
            ("author", self.author.is_some(), (self.book && is_typeset) || is_pdf),
            ("genre-name", !self.genre_name.is_empty(), has_heading),
            (
                "first-number",
                self.first_number.is_some(),
                has_words && (!self.picture || self.name_by_puzzle),
            ),
            ("no-grades", self.no_grades, has_words),
            ("no-page-numbers", self.no_page_numbers, is_typeset),
            ("hints", self.hints.is_some(), has_words),
            ("qr", self.qr, is_typeset),
            ("slash", self.slash, has_words),
            ("notation", self.notation.is_some(), has_words),
            ("typeface", self.typeface.is_some(), is_typeset),
            ("bold-typeface", self.bold_typeface.is_some(), is_typeset),
            ("font", self.font.is_some(), is_typeset),
            // Vectors are sharp at any resolution, and a PDF never has a ground.
            ("dpi", self.dpi.is_some(), is_printed),
            ("transparent", self.transparent, is_printed),
            ("pupils", self.pupils.is_some(), has_words),
            ("year", book.year.is_some(), is_typeset),
            ("publisher", book.publisher.is_some(), is_typeset),
            ("isbn", book.isbn.is_some(), is_typeset),
            ("front-matter", book.front_matter.is_some(), is_typeset),
            ("back-matter", book.back_matter.is_some(), is_typeset),
            ("stock", book.stock.is_some(), is_typeset),
            ("blurb", book.blurb.is_some(), has_cover),
            ("cover-picture", book.cover_picture.is_some(), has_cover),
            ("page-numbers", book.page_numbers, is_typeset),
        ];
        let Some((flag, ..)) =
            flags.into_iter().find(|&(_, is_given, is_used)| is_given && !is_used)
        else {
            return Ok(());
        };
        Err(match outputs {
            [Output::Text(_)] => format!("--{flag} has no effect with --to"),
            [Output::Bank, ..] if !has_words => {
                format!(
                    "--{flag} has no effect on a bank, which keeps only the settings of a --book"
                )
            }
            _ if is_played => format!("--{flag} has no effect on a page to play"),
            _ if self.book => format!("--{flag} has no effect without --cover"),
            _ => format!("--{flag} has no effect on these pages"),
        })
    }
}
