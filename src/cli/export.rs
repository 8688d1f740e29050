//! `cagewright export`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::destination::{self, Destination};
use super::input::Input;
use super::options::keyed;
use super::pages::{Output, Pages};
use super::{Ending, Failure, tell};
use crate::engine::{Cancel, in_order};
use crate::files::formats::{self, TextFormat};
use crate::files::{Bank, Numbers, Publication, disk};
use crate::print::{Chapters, DocumentKind, Proof, Style};
use crate::recipe;

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    input: Input,
    /// The ending picks the form: .pdf, .png, .svg, .html, .csv, .ron or .json
    #[arg(short, long, value_name = "OUT", required_unless_present = "to")]
    output: Option<PathBuf>,
    /// Write Keen IDs, readable text, play links or f-puzzles links instead, to standard output unless -o is given
    #[arg(long, value_name = "FORM", ignore_case = true, value_parser = keyed(TextFormat::ALL, TextFormat::key))]
    to: Option<TextFormat>,
    /// Only these puzzles, counted from 1: 7, or 1-20,25
    #[arg(long, value_name = "K", value_delimiter = ',', value_parser = Numbers::span)]
    puzzle: Vec<RangeInclusive<usize>>,
    /// Order the puzzles by rising difficulty; in a book, within each section
    #[arg(long)]
    sort: bool,
    /// Print or link puzzles even if they are not unique, or are half-drawn
    #[arg(long)]
    allow_not_unique: bool,
    /// Replace a .ron or .json that exists, or the input
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    pages: Pages,
}

impl Export {
    pub fn run(self) -> Result<Ending, Failure> {
        let for_file = self.output.as_deref().filter(|_| self.to.is_none());
        self.pages.check_cover(for_file)?;
        if let Some(cover) = self.pages.cover() {
            self.input.protect(cover, self.force)?;
        }
        if let Some(output) = &self.output {
            self.input.protect(output, self.force)?;
            if self.to.is_some() && Destination::is_named_by(output) {
                let name = output.display();
                return Err(format!("--to writes plain text, which {name} would not suggest; drop --to, or end it in .txt").into());
            }
        }
        let destination =
            for_file.map(|path| Destination::new(path, &self.pages, self.force)).transpose()?;
        let form = self.to.unwrap_or(TextFormat::Text);
        let output = destination.as_ref().map_or(Output::Text(form), Destination::output);
        let mut bank = self.input.read()?;
        if let Some(title) = self.pages.title() {
            title.clone_into(&mut bank.title);
        }
        let chosen = self.chosen(&bank)?;
        let saved = if output == Output::Bank && !bank.is_whole(&chosen) {
            // The saved design, with its author and its ISBN, goes only with the whole bank.
            self.pages.saved_style(&bank.part(&chosen))?
        } else {
            self.pages.saved_style(&bank)?
        };
        let mut style = self.pages.restyled(saved)?;
        if !self.pages.names_pupils() && !bank.is_whole(&chosen) {
            // A part of the bank would deal its puzzles to other pupils than had them before.
            style.pupils.clear();
        }
        self.pages.refuse_idle_flags(&style, &[output], false)?;
        let chosen = if self.sort { sorted(&bank, chosen, &style) } else { chosen };
        match destination {
            Some(mut destination) => {
                destination.style = style;
                self.write(destination, &bank, &chosen)
            }
            None if form.is_link() => self.write_links(form, &bank, &chosen),
            None => self.write_lines(form, &bank, &chosen),
        }
    }

    /// Indices into the bank.
    fn chosen(&self, bank: &Bank) -> Result<Vec<usize>, Failure> {
        let count = bank.entries.len();
        self.puzzle.iter().try_for_each(|span| self.input.check_number(bank, *span.end()))?;
        let spans = if self.puzzle.is_empty() { &[1..=count] } else { self.puzzle.as_slice() };
        Ok(spans.iter().cloned().flatten().map(|number| number - 1).collect())
    }

    fn write(&self, mut to: Destination, bank: &Bank, chosen: &[usize]) -> Result<Ending, Failure> {
        let picked: HashSet<_> =
            chosen.iter().map(|&index| Arc::as_ptr(&bank.entries[index])).collect();
        let unfinished = self.input.validate(bank, |entry| {
            picked.contains(&std::ptr::from_ref(entry)).then(|| entry.finished().err()).flatten()
        });
        match unfinished {
            // A conversion loses nothing, so it only warns.
            Err(faults) if !to.is_for_print() => tell(faults),
            Err(faults) if !self.allow_not_unique => return Err(faults),
            _ => {}
        }
        (to.allows_not_unique, to.holds_new_work) = (self.allow_not_unique, false);
        to.bank_path = self.input.path().map(PathBuf::from);
        to.write_some(bank, chosen)
    }

    fn write_lines(
        &self,
        form: TextFormat,
        bank: &Bank,
        chosen: &[usize],
    ) -> Result<Ending, Failure> {
        let text = formats::render(&bank.part(chosen), form).map_err(|mut unwritable| {
            unwritable.number = chosen[unwritable.number - 1] + 1;
            self.input.named(unwritable)
        })?;
        self.write_text(&text)
    }

    /// A link publishes its puzzle, so it is checked as a page is.
    fn write_links(
        &self,
        form: TextFormat,
        bank: &Bank,
        chosen: &[usize],
    ) -> Result<Ending, Failure> {
        for &index in chosen {
            bank.entries[index].finished().map_err(|why| self.input.at_puzzle(index + 1, why))?;
        }
        let proofs = destination::prove(bank, chosen, &Cancel::default())?;
        let mut text = String::new();
        let link = |proof: &Proof| {
            proof
                .link(self.pages.wants_answers(), form)
                .map_err(|why| self.input.at_puzzle(proof.place, why))
        };
        in_order(proofs.puzzles.iter(), link, |link| link.map(|link| text += &(link + "\n")))?;
        if proofs.blocks() && !self.allow_not_unique {
            return Ok(destination::refuse(&proofs));
        }
        self.write_text(&text)
    }

    fn write_text(&self, text: &str) -> Result<Ending, Failure> {
        match &self.output {
            Some(path) => disk::replace(path, |out| out.write_all(text.as_bytes()))?,
            None => io::stdout().write_all(text.as_bytes())?,
        }
        Ok(Ending::AllWell)
    }
}

/// The same indices by rising difficulty: in a book that has sections, within each.
fn sorted(bank: &Bank, chosen: Vec<usize>, style: &Style) -> Vec<usize> {
    let (entries, cancel) = (&bank.part(&chosen).entries, &Cancel::default());
    let order = if style.kind == DocumentKind::Book
        && (style.chapters == Chapters::Topics || !style.sections.is_empty())
    {
        let whole = Publication { sections: style.sections.clone(), ..Publication::default() };
        recipe::rising_in_sections(
            entries,
            &whole.following(&bank.entries, entries).sections,
            cancel,
        )
    } else {
        recipe::rising_order(entries, cancel)
    };
    order.map(|order| order.into_iter().map(|index| chosen[index]).collect()).unwrap_or(chosen)
}
