//! Carries out the commands that add a board to the bank, or make one in another's place.

use std::sync::Arc;

use egui::Context;

use super::{START, Studio};
use crate::engine::{Budget, Options, Puzzle, Rng, Task, Work};
use crate::files::Entry;
use crate::recipe;
use crate::studio::dialogs::help::starter;
use crate::studio::model::{Action, Command, NewBoard, Pen, Selection, Tab, Tone, blank_like};
use crate::studio::panels::playback::Playback;

impl Studio {
    /// Ends the search, which would keep the new entries out of the list.
    pub(super) fn append(&mut self, label: &str, entries: Vec<Arc<Entry>>, recipe: &[String]) {
        self.panels.bank_list.arrangement.search.clear();
        self.document.append(label, entries, recipe);
    }

    pub(super) fn open_sample(&mut self) {
        let sample = starter::sample();
        match self.document.bank().entries.iter().position(|entry| Arc::ptr_eq(entry, &sample)) {
            Some(row) => self.select(Selection::only(row)),
            None => self.append("Add the sample", vec![sample], &[]),
        }
        self.come_to_the_board();
    }

    pub(super) fn new_board(&mut self, ctx: &Context, order: NewBoard) {
        self.view.start = order.start;
        self.files.set_setting(START, &order.start);
        if let Some(clue_type) = order.type_to_draw() {
            self.view.pen = Pen::Further(clue_type);
        }
        let (options, seed) = (self.view.options.clone(), self.seeds.bits());
        self.status.send(ctx, "Making the board…", move |worker| {
            let made = order.make(&options, seed, &mut worker.budget(Budget::THOROUGH));
            made.map_or_else(Command::from, |entry: Entry| Command::append("New board", [entry]))
        });
    }

    pub(super) fn replace(&mut self, ctx: &Context) {
        let (bank, row) = (Arc::clone(self.document.bank()), self.document.selection().current);
        let seed = self.seeds.bits();
        self.status.send(ctx, "Making a replacement…", move |worker| {
            match recipe::replacement(&bank, row, seed, worker.cancel()) {
                Ok(new) => Command::Replace { old: Arc::clone(&bank.entries[row]), new },
                Err(why) => Command::tell(Tone::Warning, why),
            }
        });
    }

    /// The old entry may have moved, or gone, while the new one was being made.
    pub(super) fn put_replacement(&mut self, ctx: &Context, old: &Arc<Entry>, new: Arc<Entry>) {
        let entries = &self.document.bank().entries;
        let holds_old =
            |&row: &usize| entries.get(row).is_some_and(|entry| Arc::ptr_eq(entry, old));
        let mut rows = [self.document.selection().current].into_iter().chain(0..entries.len());
        let Some(row) = rows.find(holds_old) else {
            let news = "The puzzle changed meanwhile, so it was not replaced.";
            return self.tell(ctx, Tone::Warning, news);
        };
        self.document.set_entry("Replace", row, new, None);
        let news =
            "Replaced. The title, the author, the tags and the notes went with the old board.";
        self.tell(ctx, Tone::Plain, news);
    }

    pub(super) fn randomise(&mut self, ctx: &Context) {
        let (blank, options) = blank_like(self.document.puzzle(), &self.view.options);
        // A board on a theme comes out unique, which would leave nothing to see.
        let options = Options { targets: Vec::new(), difficulty: None, ..options };
        let mut rng = Rng::new(self.seeds.bits());
        self.status.send(ctx, "Making the board…", move |worker| {
            let budget = &mut worker.budget(Budget::THOROUGH);
            blank
                .rough(&options, &mut Work::new(&mut rng, budget))
                .map_or_else(Command::from, Command::AddRough)
        });
    }

    pub(super) fn add_rough(&mut self, puzzle: Puzzle) {
        let (entry, label) = (Arc::new(Entry::new(puzzle)), Action::Randomise.name());
        let last = std::mem::replace(&mut self.rough, Arc::downgrade(&entry));
        if self.document.entry().is_some_and(|open| Arc::as_ptr(open) == last.as_ptr()) {
            self.document.set_entry(label, self.document.selection().current, entry, None);
        } else {
            self.append(label, vec![entry], &[]);
        }
        self.view.tab = Tab::Why;
        self.come_to_the_board();
    }

    /// A whole board is made on a new one, unless the open one has nothing of the setter's.
    pub(super) fn run(&mut self, ctx: &Context, task: Task) {
        let mut options = self.view.options.clone();
        let has_work =
            |it: &&Puzzle| !it.clues.is_empty() || it.draft.digits.known().next().is_some();
        if let Some(open) = self.document.puzzle().filter(|it| task == Task::Make && has_work(it)) {
            let blank;
            (blank, options) = blank_like(Some(open), &options);
            self.append("New board", vec![Arc::new(Entry::new(blank))], &[]);
        }
        self.panels.board.reset_input();
        self.playback = Playback::start(ctx, &self.document, task, &options, self.seeds.bits());
    }
}
