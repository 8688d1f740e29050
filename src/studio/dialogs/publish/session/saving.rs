//! What the export dialog writes, where, and what follows once it is written.

use std::path::{Path, PathBuf};

use egui::Context;

use super::{Exported, Session, Stages};
use crate::files::Bank;
use crate::print::Style;
use crate::studio::dialogs::publish::classes::{Classes, next_in_series};
use crate::studio::dialogs::publish::pipeline::{ProvedPuzzles, Same};
use crate::studio::dialogs::publish::save_flow::{Ending, Output, SaveFlow, Written};
use crate::studio::model::{Command, Queue, Tone};
use crate::text::words;

impl Session {
    /// The puzzles with their title and, if they are a publication, its design.
    pub(super) fn as_bank(&self, proved: &ProvedPuzzles) -> Bank {
        let style = &self.design.style;
        let mut bank = match self.source {
            Some(index) => self.bank.part(&self.choices[index].0),
            None => proved.bank.clone(),
        };
        if !style.title.is_empty() {
            bank.title.clone_from(&style.title);
        }
        if self.source.is_none() {
            bank.publication = if style.kind.is_publication() {
                style.saved_in(&bank)
            } else {
                Default::default()
            };
        } else {
            // A copy of the bank's own puzzles is made to be handed on.
            bank.publication.pupils.clear();
        }
        bank
    }

    /// A publication is a whole bank, so new puzzles neither join one nor make one of other puzzles.
    /// A class is remembered by its file, so it always gets one.
    pub(super) fn needs_own_bank(&self) -> bool {
        let is_publication =
            self.design.style.kind.is_publication() || self.bank.publication.form().is_some();
        self.source.is_none() && (self.is_class() || (!self.is_bank_spare && is_publication))
    }

    pub(super) fn output(&self, stages: &Stages) -> Option<Output> {
        let proved = stages.proved.as_ref()?;
        let bank = Box::new(self.as_bank(proved));
        Some(match self.file_type.syntax() {
            Some(syntax) => Output::Bank(bank, syntax),
            None if !self.file_type.has_pages() => {
                let (bank, chosen) = self.as_data(proved);
                Output::Csv(Box::new(bank), chosen)
            }
            None => Output::Pages {
                document: stages.document.clone()?,
                format: self.format(),
                own_bank: (self.needs_own_bank() && self.keeps_new_puzzles).then_some(bank),
            },
        })
    }

    /// Beside the bank. A reprint and a class's next week are named after that, and all else after its
    /// title, as far as a file can be.
    fn stem(&self) -> PathBuf {
        let Style { title, volume, .. } = &self.design.style;
        let is_next = self.saved.is_some_and(|saved| saved.is_next);
        let is_reprint = self.saved.is_some() && !is_next && self.is_printed();
        if let Some(path) = self.bank_path.as_ref().filter(|_| is_reprint) {
            return path.with_extension("");
        } else if let Some(path) = self.bank_path.as_ref().filter(|_| self.is_class() && is_next) {
            return next_in_series(path);
        }
        let words = title.split(|c: char| !c.is_alphanumeric());
        let name = words.filter(|word| !word.is_empty()).take(8).collect::<Vec<_>>().join("-");
        let mut name: String =
            if name.is_empty() { "puzzles".into() } else { name.chars().take(60).collect() };
        if *volume > 0 && self.is_book() {
            name += &format!("-{volume}");
        } else if self.is_class() {
            name += "-1";
        }
        self.bank_path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).join(name)
    }

    pub(super) fn start_saving(&mut self, output: Output, proved: &Same<ProvedPuzzles>) {
        self.fault = None;
        let flow = SaveFlow::new(output, self.stem(), self.bank_path.clone());
        self.save_flow = Some((flow, proved.clone()));
    }

    /// Carries the save on, and gives what follows from it once it has ended.
    pub(super) fn finish_saving(&mut self, ctx: &Context, classes: &mut Classes) -> Option<Queue> {
        let ending = self.save_flow.as_mut()?.0.show(ctx)?;
        let (_, proved) = self.save_flow.take()?;
        match ending {
            Ending::Written(written) => {
                self.is_over = true;
                if let Some(bank) =
                    written.bank.clone().filter(|_| self.is_class() && self.source.is_none())
                {
                    let before = self.bank_path.as_deref().filter(|_| self.saved.is_some());
                    classes.note(&self.design.style.title, bank, before);
                }
                return Some(self.deliver(written, &proved));
            }
            Ending::Failed(fault) => self.fault = Some(fault),
            Ending::Cancelled => {}
        }
        None
    }

    fn deliver(&mut self, Written { news, bank: file }: Written, proved: &ProvedPuzzles) -> Queue {
        let Some(index) = self.source else { return self.deliver_new(news, file, proved) };
        let rows = &self.choices[index].0;
        self.exported = Some(Exported {
            is_block: rows.windows(2).all(|pair| pair[0] + 1 == pair[1]),
            is_whole: rows.len() == self.bank.entries.len(),
            entries: proved.bank.entries.clone(),
        });
        let mut commands = Queue::new();
        let is_first_printing = self.is_printed() && self.saved.is_none();
        if is_first_printing && self.design.style.kind.is_publication() {
            commands.push(self.keep_design());
        }
        commands.push(Command::tell(Tone::Plain, news));
        commands
    }

    /// For puzzles that a recipe has made. `file` is the bank that was written of them, if any.
    fn deliver_new(
        &mut self,
        news: String,
        file: Option<PathBuf>,
        proved: &ProvedPuzzles,
    ) -> Queue {
        let tell = |news: &str| Command::tell(Tone::Plain, news);
        let is_publication = self.design.style.kind.is_publication();
        self.design.is_of_a_bank |= is_publication;
        if self.keeps_new_puzzles || file.is_some() {
            self.editor.reseed();
        }
        if let Some(file) = file.filter(|_| is_publication) {
            // The next volume must follow this one, so this one is opened.
            self.news = Some(news.clone());
            return vec![tell(&news), Command::OpenRecent(file)];
        }
        if self.needs_own_bank() || !self.keeps_new_puzzles {
            return vec![tell(&news)];
        }
        let bank = self.as_bank(proved);
        self.exported =
            Some(Exported { is_block: true, is_whole: true, entries: bank.entries.clone() });
        let news = format!(
            "{news} The bank now holds the {}.",
            words::count(bank.entries.len(), "puzzle")
        );
        vec![Command::KeepPublished(Box::new(bank)), tell(&news)]
    }
}
