//! The export dialog, from a bank or a recipe to pages, and pictures for the clipboard.

mod calendar;
mod class;
mod classes;
mod design;
mod files;
mod outline;
mod pipeline;
mod preview;
mod save_flow;
mod session;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use classes::{Classes, WantedClass};
use design::Design;
use egui::{ColorImage, Context};
use pipeline::Same;
use session::{Choice, Exported, Session};

use super::generator::Editor;
use crate::engine::{Cancel, Puzzle};
use crate::files::{Bank, open as open_bank};
use crate::print::{self, Bitmap, DocumentKind};
use crate::recipe::{self, PRESETS};
use crate::studio::job::{Job, take_finished};
use crate::studio::model::{Command, Purpose, Queue, Tone};
use crate::text::words;

impl Purpose {
    fn title(self) -> &'static str {
        match self {
            Self::Export => "Export",
            Self::Print => "Print",
            Self::Book => "Make a book",
            Self::Daily => "Make a daily",
            Self::Next => "Make the next",
            Self::ClassSet | Self::NextWeek => "Make a class set",
            Self::Picture => "Save as a picture",
        }
    }

    fn form(self) -> DocumentKind {
        match self {
            Self::Export | Self::Print => DocumentKind::Sheets,
            Self::Book | Self::Next => DocumentKind::Book,
            Self::Daily => DocumentKind::Newspaper,
            Self::ClassSet | Self::NextWeek => DocumentKind::ClassSet,
            Self::Picture => DocumentKind::Pictures,
        }
    }

    fn recipe(self) -> &'static str {
        let suits = PRESETS.iter().find(|preset| preset.for_class == (self != Self::Book));
        suits.map_or("", |preset| preset.recipe)
    }
}

#[derive(Default)]
pub struct Publisher {
    session: Option<Session>,
    /// Each as it was left, with the title that the bank had then.
    designs: HashMap<Purpose, Design>,
    bank_titles: HashMap<Purpose, String>,
    /// What the bank had been made as when Export was last opened.
    bank_form: Option<DocumentKind>,
    /// The recipe and its seed, so that the same puzzles come again.
    editors: HashMap<Purpose, Editor>,
    exported: HashMap<Purpose, Exported>,
    pub classes: Classes,
    /// The class that is about to be opened, and the reading of its bank.
    wanted_class: Option<WantedClass>,
    reading_class: Option<Job<Result<(Bank, PathBuf), String>>>,
    copying: Option<Job<Bitmap>>,
    /// Of an export whose bank is about to be opened, and whether it has been.
    news: Option<(String, bool)>,
}

impl Publisher {
    pub fn open(
        &mut self,
        purpose: Purpose,
        bank: &Arc<Bank>,
        selected: &[usize],
        current: Option<usize>,
        bank_path: Option<&Path>,
    ) {
        let (is_class, latest) =
            (bank.publication.design(DocumentKind::ClassSet).is_some(), self.classes.0.first());
        let follows_latest =
            purpose == Purpose::NextWeek || (purpose == Purpose::ClassSet && !is_class);
        if let Some(latest) =
            latest.filter(|it| follows_latest && !(is_class && Some(&*it.bank) == bank_path))
        {
            self.wanted_class = Some(WantedClass::After(latest.bank.clone()));
            return;
        }
        let (is_next, bank_form) =
            (matches!(purpose, Purpose::Next | Purpose::NextWeek), bank.publication.form());
        let purpose = match (purpose, bank_form) {
            (Purpose::NextWeek, _) | (Purpose::Next, Some(DocumentKind::ClassSet)) => {
                Purpose::ClassSet
            }
            (Purpose::Next, Some(DocumentKind::Newspaper)) => Purpose::Daily,
            (Purpose::Next, _) => Purpose::Book,
            _ => purpose,
        };
        let mut design =
            self.designs.remove(&purpose).unwrap_or_else(|| Design::new(purpose.form()));
        let is_of_bank = matches!(purpose, Purpose::Export | Purpose::Print | Purpose::Picture);
        if is_of_bank
            && self.bank_titles.insert(purpose, bank.title.clone()).as_ref() != Some(&bank.title)
        {
            design.style.title.clone_from(&bank.title);
        }
        // A bank that is a publication is offered for export as that, once.
        if purpose == Purpose::Export
            && std::mem::replace(&mut self.bank_form, bank_form) != bank_form
        {
            design.style.kind = bank_form.unwrap_or(design.style.kind);
        }
        let is_reprint = bank.publication.design(purpose.form()).is_some()
            || (purpose == Purpose::Daily && recipe::day_after(bank).is_some());
        if is_reprint {
            design.style.kind = purpose.form();
        }
        let mut choices = choices(bank.entries.len(), selected, current);
        let exported =
            self.exported.get(&purpose).and_then(|it| it.rows_in(bank)).filter(|_| !is_of_bank);
        let source = match (purpose, exported) {
            _ if is_next => None,
            // The selection comes after the whole bank.
            (Purpose::Export | Purpose::Print, _)
                if (2..bank.entries.len()).contains(&selected.len()) =>
            {
                Some(1)
            }
            (Purpose::Print, _) if selected.len() > 1 => Some(0),
            _ if is_reprint && !choices.is_empty() => Some(0),
            (_, Some(rows)) => {
                let name =
                    format!("Those of the last export ({})", words::count(rows.len(), "puzzle"));
                choices.push((Same(Arc::new(rows)), name));
                Some(choices.len() - 1)
            }
            (Purpose::Export, None) => (!choices.is_empty()).then_some(0),
            (Purpose::Print | Purpose::Picture, None) => choices.len().checked_sub(1),
            (_, None) => None,
        };
        let editor = self.editors.remove(&purpose).unwrap_or_else(|| {
            let mut editor = Editor::new(purpose.recipe());
            editor.is_sorted = purpose == Purpose::Book;
            editor
        });
        self.news = None;
        self.session =
            Some(Session::new(purpose, design, editor, bank, (choices, source), bank_path));
    }

    /// Opens the class that is wanted, once its bank has been read. The open bank has no part in it.
    fn turn_to_class(&mut self, ctx: &Context) {
        let read = match self.wanted_class.take() {
            Some(WantedClass::After(path)) => {
                let read =
                    move |_: &_| Ok((open_bank(&path).map_err(|why| why.to_string())?.bank, path));
                self.reading_class = Some(Job::spawn(ctx, read));
                return;
            }
            Some(WantedClass::New) => None,
            None if let Some(ended) = take_finished(&mut self.reading_class) => {
                Some(ended.unwrap_or_else(|crash| Err(crash.to_string())))
            }
            None => return,
        };
        let (bank, path, fault) = match read {
            Some(Ok((bank, path))) => (bank, Some(path), None),
            Some(Err(why)) => {
                (Bank::default(), None, Some(format!("The class could not be opened: {why}.")))
            }
            None => (Bank::default(), None, None),
        };
        let (purpose, no_choices) = (Purpose::ClassSet, (Vec::new(), None));
        let (design, editor) = (Design::new(purpose.form()), Editor::new(purpose.recipe()));
        let mut session =
            Session::new(purpose, design, editor, &Arc::new(bank), no_choices, path.as_deref());
        session.fault = fault;
        (self.session, self.news) = (Some(session), None);
    }

    /// What stops the export that is being written, if one is.
    pub fn writing(&self) -> Option<Cancel> {
        self.session.as_ref()?.writing()
    }

    /// For when another bank is opened, which must not get this one's title or ISBN.
    pub fn forget_bank(&mut self) {
        self.designs
            .retain(|_, design| !design.is_of_a_bank && !design.style.kind.is_publication());
        self.bank_titles.clear();
        self.bank_form = None;
        self.news.iter_mut().for_each(|(_, is_open)| *is_open = true);
        self.exported.clear();
        self.editors.values_mut().for_each(Editor::reseed);
    }

    /// Puts the board on the clipboard, as it prints.
    pub fn copy_picture(&mut self, ctx: &Context, puzzle: &Puzzle) {
        let puzzle = puzzle.clone();
        self.copying = Some(Job::spawn(ctx, move |_| print::snapshot(&puzzle)));
    }

    pub fn show(&mut self, ctx: &Context) -> Queue {
        self.turn_to_class(ctx);
        let mut commands = Queue::new();
        if let Some(session) = &mut self.session {
            commands = session.show(ctx, &mut self.classes);
            self.wanted_class = session.wanted_class.take();
        }
        if let Some(over) = self.session.take_if(|session| session.is_over) {
            // What was set for the next volume must not pass for this bank's own.
            if !over.saved.is_some_and(|saved| saved.is_next) {
                self.designs.insert(over.purpose, over.design);
                self.editors.insert(over.purpose, over.editor);
            }
            self.exported.extend(over.exported.map(|it| (over.purpose, it)));
            self.news = over.news.map(|news| (news, false));
        }
        let news = self.news.take_if(|(_, is_open)| *is_open).map(|(news, _)| news);
        commands.extend(
            news.or_else(|| self.finish_copying(ctx)).map(|it| Command::tell(Tone::Plain, it)),
        );
        commands
    }

    fn finish_copying(&mut self, ctx: &Context) -> Option<String> {
        Some(match take_finished(&mut self.copying)? {
            Ok(Bitmap { width, height, greys }) => {
                ctx.copy_image(ColorImage::from_gray([width, height], &greys));
                "Copied the board as a picture.".into()
            }
            Err(crash) => crash.to_string(),
        })
    }
}

/// From the widest to the narrowest.
fn choices(count: usize, selected: &[usize], current: Option<usize>) -> Vec<Choice> {
    let mut selected: Vec<usize> =
        selected.iter().copied().filter(|&index| index < count).collect();
    selected.sort_unstable();
    let name = |what: &str, count| format!("{what} ({})", words::count(count, "puzzle"));
    let whole = (count > 0).then(|| ((0..count).collect(), name("The whole bank", count)));
    let some =
        (selected.len() > 1).then(|| (selected.clone(), name("The selection", selected.len())));
    let one = current
        .filter(|&index| index < count)
        .map(|i| (vec![i], format!("Puzzle {} alone", i + 1)));
    let all = [whole, some, one].into_iter().flatten();
    all.map(|(indices, name)| (Same(Arc::new(indices)), name)).collect()
}
