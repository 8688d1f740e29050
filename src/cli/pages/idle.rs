//! Refuses a flag for pages that none of the outputs can use, so that none is dropped in silence.

use super::Pages;
use super::flags::Given;
use crate::files::formats::TextFormat;
use crate::print::options::{self, UsedIn};
use crate::print::{DocumentKind, Format, Style};

/// One thing that a command writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Bank,
    Csv,
    Text(TextFormat),
    Pages(Format),
}

impl Pages {
    /// `generates` says that the puzzles are yet to be made, which a class set has a say in.
    pub fn refuse_idle_flags(
        &self,
        style: &Style,
        outputs: &[Output],
        generates: bool,
    ) -> Result<(), String> {
        let is_book = style.kind == DocumentKind::Book;
        let has = |output| outputs.contains(&output);
        let is_printed =
            outputs.iter().any(|it| matches!(it, Output::Pages(format) if *format != Format::Html));
        let is_played = has(Output::Pages(Format::Html));
        let is_saved = style.kind.is_publication() && has(Output::Bank);
        let is_pdf = has(Output::Pages(Format::Pdf));
        let is_typeset = is_printed || is_saved;
        let has_words = is_typeset || is_played;
        let has_heading = has_words && (!self.picture || is_pdf);
        let has_cover = (style.has_cover && is_printed) || is_saved;
        let names_by_puzzle = self.options.value(&options::NAMES_BY_PUZZLE).is_some();
        let is_used = |used_in| match used_in {
            UsedIn::Print => is_typeset,
            UsedIn::Words => has_words,
            UsedIn::Answers => {
                has_words || matches!(outputs, [Output::Text(form)] if form.is_link())
            }
            UsedIn::Title => has_heading || has(Output::Bank),
            UsedIn::Credits => (is_book && is_typeset) || is_pdf || is_saved,
            UsedIn::Numbering => has_words && (!self.picture || names_by_puzzle),
            UsedIn::Dealing => is_typeset || (style.kind.is_for_class() && is_played),
            UsedIn::Cover => has_cover,
            // Vectors are sharp at any resolution, and a PDF never has a ground.
            UsedIn::Files => is_printed,
        };
        let book = &self.publisher;
        // Each flag that is no option, whether it was given, and whether anything uses it.
        let others = [
            ("book", self.book, has_words),
            ("class-set", self.class_set, has_words || generates),
            ("lesson", self.lesson, is_printed),
            ("picture", self.picture, is_printed),
            ("newspaper", self.newspaper.is_some(), is_typeset),
            ("genre-name", !self.genre_name.is_empty(), has_heading),
            ("dpi", self.dpi.is_some(), is_used(UsedIn::Files)),
            ("wording", self.wording.is_some(), has_words),
            ("typeface", self.typeface.is_some(), is_typeset),
            ("bold-typeface", self.bold_typeface.is_some(), is_typeset),
            ("font", self.font.is_some(), is_typeset),
            ("pupils", self.pupils.is_some(), has_words),
            ("front-matter", book.front_matter.is_some(), is_typeset),
            ("back-matter", book.back_matter.is_some(), is_typeset),
            ("cover-picture", book.cover_picture.is_some(), has_cover),
        ];
        // A lesson is its steps alone.
        let not_in_lesson = [options::ANSWERS.key, options::GRADES.key, options::PAGE_NUMBERS.key];
        let options = self.options.0.iter().map(|Given { option, flag, .. }| {
            let is_idle = self.lesson && not_in_lesson.contains(&option.key);
            (&**flag, true, is_used(option.used_in) && !is_idle)
        });
        let mut flags = others.into_iter().chain(options);
        let Some((flag, ..)) = flags.find(|&(_, is_given, is_used)| is_given && !is_used) else {
            return Ok(());
        };
        Err(match outputs {
            [Output::Text(_)] => format!("--{flag} has no effect with --to"),
            [Output::Csv] => format!("--{flag} has no effect on a CSV file"),
            [Output::Bank, ..] if !has_words => {
                format!(
                    "--{flag} has no effect on a bank, which keeps only the settings of a --book, a --class-set or a --newspaper"
                )
            }
            _ if is_played => format!("--{flag} has no effect on a page to play"),
            _ if is_book => format!("--{flag} has no effect without --cover"),
            _ => format!("--{flag} has no effect on these pages"),
        })
    }
}
