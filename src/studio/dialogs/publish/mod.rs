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

    /// "The next" is a book, a daily or a class set, as the bank is.
    fn for_bank(self, bank: &Bank) -> Self {
        match (self, bank.publication.form()) {
            (Self::NextWeek, _) | (Self::Next, Some(DocumentKind::ClassSet)) => Self::ClassSet,
            (Self::Next, Some(DocumentKind::Newspaper)) => Self::Daily,
            (Self::Next, _) => Self::Book,
            _ => self,
        }
    }

    /// Whether it starts from the bank's puzzles, and not from a recipe.
    fn takes_the_bank(self) -> bool {
        matches!(self, Self::Export | Self::Print | Self::Picture)
    }

    /// Whether the bank is already what this would make.
    fn reprints(self, bank: &Bank) -> bool {
        bank.publication.design(self.form()).is_some()
            || (self == Self::Daily && recipe::day_after(bank).is_some())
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
        if let Some(latest) = self.class_to_follow(purpose, bank, bank_path) {
            self.wanted_class = Some(WantedClass::After(latest));
            return;
        }
        let is_next = matches!(purpose, Purpose::Next | Purpose::NextWeek);
        let purpose = purpose.for_bank(bank);
        let design = self.design_for(purpose, bank);
        let mut choices = choices(bank.entries.len(), selected, current);
        let source =
            if is_next { None } else { self.first_source(purpose, bank, selected, &mut choices) };
        let editor = self.editors.remove(&purpose).unwrap_or_else(|| {
            let mut editor = Editor::new(purpose.recipe());
            editor.is_sorted = purpose == Purpose::Book;
            editor
        });
        self.news = None;
        self.session =
            Some(Session::new(purpose, design, editor, bank, (choices, source), bank_path));
    }

    /// The bank of the class that last had sheets, if that is meant and is not the open one.
    fn class_to_follow(
        &self,
        purpose: Purpose,
        bank: &Bank,
        bank_path: Option<&Path>,
    ) -> Option<PathBuf> {
        let latest = &self.classes.0.first()?.bank;
        let is_class = bank.publication.design(DocumentKind::ClassSet).is_some();
        let is_meant = purpose == Purpose::NextWeek || (purpose == Purpose::ClassSet && !is_class);
        let is_open = is_class && bank_path == Some(latest);
        (is_meant && !is_open).then(|| latest.clone())
    }

    /// The design as it was left, brought up to date with the bank.
    fn design_for(&mut self, purpose: Purpose, bank: &Bank) -> Design {
        let mut design =
            self.designs.remove(&purpose).unwrap_or_else(|| Design::new(purpose.form()));
        if purpose.takes_the_bank() {
            let earlier_title = self.bank_titles.insert(purpose, bank.title.clone());
            if earlier_title.as_ref() != Some(&bank.title) {
                design.style.title.clone_from(&bank.title);
            }
        }
        // A bank that is a publication is offered for export as that, once.
        let bank_form = bank.publication.form();
        if purpose == Purpose::Export && self.bank_form != bank_form {
            self.bank_form = bank_form;
            design.style.kind = bank_form.unwrap_or(design.style.kind);
        }
        if purpose.reprints(bank) {
            design.style.kind = purpose.form();
        }
        design
    }

    /// The place among `choices` on which the dialog opens, or none for new puzzles. The puzzles of
    /// the last export are added as a choice where they are the one.
    fn first_source(
        &self,
        purpose: Purpose,
        bank: &Bank,
        selected: &[usize],
        choices: &mut Vec<Choice>,
    ) -> Option<usize> {
        const WHOLE_BANK: usize = 0;
        const SELECTION: usize = 1;
        let exported = self.exported.get(&purpose).filter(|_| !purpose.takes_the_bank());
        let is_part_selected = (2..bank.entries.len()).contains(&selected.len());
        match (purpose, exported.and_then(|exported| exported.rows_in(bank))) {
            (Purpose::Export | Purpose::Print, _) if is_part_selected => Some(SELECTION),
            (Purpose::Print, _) if selected.len() > 1 => Some(WHOLE_BANK),
            _ if purpose.reprints(bank) && !choices.is_empty() => Some(WHOLE_BANK),
            (_, Some(rows)) => {
                choices.push(choice("Those of the last export", rows));
                Some(choices.len() - 1)
            }
            (Purpose::Export, None) => (!choices.is_empty()).then_some(WHOLE_BANK),
            (Purpose::Print | Purpose::Picture, None) => choices.len().checked_sub(1),
            (_, None) => None,
        }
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
        if let Some((_, is_bank_open)) = &mut self.news {
            *is_bank_open = true;
        }
        self.exported.clear();
        for editor in self.editors.values_mut() {
            editor.reseed();
        }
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
    let mut choices = Vec::new();
    if count > 0 {
        choices.push(choice("The whole bank", (0..count).collect()));
    }
    if selected.len() > 1 {
        choices.push(choice("The selection", selected));
    }
    if let Some(row) = current.filter(|&row| row < count) {
        choices.push((Same(Arc::new(vec![row])), format!("Puzzle {} alone", row + 1)));
    }
    choices
}

/// The rows, called "The selection (2 puzzles)".
fn choice(what: &str, rows: Vec<usize>) -> Choice {
    let name = format!("{what} ({})", words::count(rows.len(), "puzzle"));
    (Same(Arc::new(rows)), name)
}
