//! The one place where commands change the document and the view.

use std::sync::Arc;

use egui::Context;

use super::Studio;
use crate::engine::{Cell, Edit};
use crate::genres::SUDOKU;
use crate::studio::dialogs::help::starter;
use crate::studio::files::Request;
use crate::studio::model::{
    Action, Command, Move, Notice, Queue, Screen, Selection, Tab, Tone, undo_label,
};

impl Studio {
    pub(super) fn dispatch_all(&mut self, ctx: &Context, queue: &mut Queue) {
        // An edit is of the board that the panels saw, so it goes before whatever opens another.
        queue.sort_by_key(|command| !command.edits_the_board());
        for command in queue.drain(..) {
            let (place, puzzle) = (self.place(), self.document.puzzle().cloned());
            let replaces_the_puzzle = matches!(
                command,
                Command::Replace { .. } | Command::Reorder { .. } | Command::KeepPublished(_)
            );
            self.dispatch(ctx, command);
            if (replaces_the_puzzle || place != self.place())
                && puzzle.as_ref() != self.document.puzzle()
            {
                self.adopt_limits();
            }
            self.playback.take_if(|playback| !playback.is_about(&self.document));
            ctx.request_repaint();
        }
    }

    /// The open entry's row, and the length of the bank.
    fn place(&self) -> (usize, usize) {
        (self.document.selection().current, self.document.len())
    }

    /// A symmetry belongs to one puzzle, so each that is opened brings its own. A theme ends with
    /// the first puzzle that is not seen to follow it, such as an empty board.
    pub(super) fn adopt_limits(&mut self) {
        self.view.options.symmetry =
            self.document.puzzle().map(|it| it.symmetry()).unwrap_or_default();
        let theme = &mut self.view.options.targets;
        let targets = self.document.puzzle().map(|it| it.targets()).unwrap_or_default();
        if targets.is_empty() || targets.iter().any(|target| !theme.contains(target)) {
            theme.clear();
        }
        // "No givens" is a limit for cages. A board that has only givens can never meet it.
        if self.document.puzzle().is_some_and(|it| it.kind == SUDOKU && it.clues.further.is_empty())
        {
            self.view.options.max_givens.take_if(|most| *most == 0);
        }
    }

    pub(super) fn set_motion(&mut self, ctx: &Context, has_motion: bool) {
        self.view.has_motion = has_motion;
        let time = if has_motion { egui::Style::default().animation_time } else { 0.0 };
        ctx.all_styles_mut(|style| style.animation_time = time);
    }

    fn dispatch(&mut self, ctx: &Context, command: Command) {
        if !matches!(
            command,
            Command::ClosePlayback
                | Command::SetOptions(_)
                | Command::SetSpeed(_)
                | Command::SelectSite(_)
        ) {
            self.status.clear_notice();
        }
        match command {
            Command::Do(action) => self.act(ctx, action),
            Command::Edit(edit) => self.edit(ctx, &edit),
            Command::SetPuzzle { label, puzzle, group } => {
                self.document.set_puzzle(&label, puzzle, group)
            }
            Command::Amend { old, new, group } => {
                if let Some(label) = self.document.undo_label().map(String::from)
                    && self.document.puzzle() == Some(&old)
                {
                    self.document.set_puzzle(&label, new, Some(group));
                }
            }
            Command::ExtendRegion(cells) => self.extend_region(ctx, &cells),
            Command::RandomRegions => self.random_regions(ctx),
            Command::SetLayout(puzzle, layout) => self.set_layout(ctx, &puzzle, layout),
            Command::SetNotes(notes, group) => self.document.set_notes(*notes, group),
            Command::AddTags(tags) => self.document.add_tags(&tags),
            Command::AddRough(puzzle) => self.add_rough(puzzle),
            Command::SetTitle(title, group) => self.document.set_title(title, group),
            Command::SetOptions(options) => self.view.options = options,
            Command::SetSpeed(speed) => self.view.speed = speed,
            Command::Select(selection) => self.select(selection),
            Command::MoveBefore(row) => self.document.move_before(row),
            Command::NewBoard(order) => self.new_board(ctx, order),
            Command::Append { label, entries, recipe } => {
                let stays_in_table = self.view.screen == Screen::Table && entries.len() > 1;
                self.append(&label, entries, &recipe);
                if !stays_in_table {
                    self.come_to_the_board();
                }
            }
            Command::SetPublication(new, group) => self.document.set_publication(new, group),
            Command::KeepPublished(bank) => {
                if starter::is_spare(self.document.bank()) {
                    self.document.start_over("Generate", *bank);
                } else {
                    self.append("Generate", bank.entries, &bank.recipe);
                }
                self.come_to_the_board();
            }
            Command::Replace { old, new } => self.put_replacement(ctx, &old, new),
            Command::Reorder { of, entries }
                if of.as_ptr() == Arc::as_ptr(self.document.bank()) =>
            {
                self.document.reorder(Action::OrderByDifficulty.name(), entries);
            }
            Command::Reorder { .. } => {
                self.tell(ctx, Tone::Warning, "The bank changed meanwhile, so it was not ordered.")
            }
            Command::OpenRecent(path) => self.files.request(Request::OpenPath(path)),
            Command::Solve(cells, made) => self.play(cells, made),
            Command::SetPen(pen) => self.view.pen = pen,
            Command::SelectSite(site) => self.view.site = site,
            Command::Copy(text) => self.copy_text(ctx, text),
            Command::ClosePlayback => self.playback = None,
            Command::Tell(notice) => self.status.tell(ctx, notice),
        }
    }

    pub(super) fn tell(&mut self, ctx: &Context, tone: Tone, text: impl ToString) {
        self.status.tell(ctx, Notice::new(tone, text));
    }

    pub(super) fn edit(&mut self, ctx: &Context, edit: &Edit) {
        let Some(puzzle) = self.document.puzzle() else { return };
        match puzzle.apply(edit, (&self.view.options).into()) {
            Ok(edited) => self.document.set_puzzle(&undo_label(edit), edited, None),
            Err(refusal) => self.status.tell(ctx, refusal.into()),
        }
    }

    pub(super) fn select(&mut self, selection: Selection) {
        if selection.current != self.document.selection().current {
            self.view.site = None;
            self.panels.board.reset_input();
        }
        self.document.select(selection);
    }

    pub(super) fn come_to_the_board(&mut self) {
        self.view.screen = Screen::Board;
        if self.view.tab != Tab::Build {
            self.view.tab = Tab::Why;
        }
        self.panels.board.reset_input();
    }

    pub(super) fn play(&mut self, cells: Option<Vec<Cell>>, made: Move) {
        if let Some(puzzle) = self.document.puzzle() {
            let cells = cells.unwrap_or_else(|| self.panels.board.selected(puzzle));
            self.panels.inspector.solve.play(puzzle, &cells, made);
        }
    }
}
