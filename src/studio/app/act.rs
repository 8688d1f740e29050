//! Carries out the commands that have a name.

use std::sync::Arc;

use egui::{Context, ThemePreference, ViewportCommand};

use super::{IS_DARK, MOTION, Studio, app_state};
use crate::engine::{Edit, Task};
use crate::files::Version;
use crate::genres::CALCUDOKU;
use crate::recipe;
use crate::studio::actions::Palette;
use crate::studio::dialogs::{Comparison, KeepNumbers, Modal};
use crate::studio::files::Request;
use crate::studio::model::{
    Action, Command, Move, NewBoard, Pen, Purpose, Screen, Selection, Side, Tab, Tone, UndoGroup,
};

impl Studio {
    pub(super) fn act(&mut self, ctx: &Context, action: Action) {
        // Earlier commands of this frame may have changed what can be done.
        let frame = self.frame();
        let now = app_state(&self.document, &self.view, &self.panels, frame.as_ref());
        if !action.status(ctx, &now).is_some_and(|status| status.is_enabled) {
            return;
        }
        let (is_solving, edit, puzzle) =
            (now.is_solving(), action.edit(&now), now.shown().cloned());
        let has_strokes = now.region_draft().is_some();
        let kind = puzzle.as_ref().map_or(CALCUDOKU, |puzzle| puzzle.kind);
        let rows = Arc::clone(&self.document.selection().rows);
        match action {
            Action::NewBank => self.files.request(Request::New(Arc::default())),
            Action::Open => self.files.request(Request::Open),
            Action::AddFromFile => self.files.request(Request::Add),
            Action::Save => self.files.request(Request::Save),
            Action::SaveAs => self.files.request(Request::SaveAs),
            Action::Quit => self.files.request(Request::Quit),
            Action::Publish(purpose) => self.publish(purpose),
            Action::Undo if is_solving => self.play(None, Move::Undo),
            Action::Undo => self.undo(has_strokes),
            Action::Redo => self.document.redo(),
            Action::Copy(form) if form.is_link() => self.copy_link(ctx, form),
            Action::Copy(form) => self.copy(ctx, form),
            Action::CopyPicture => {
                if let Some(puzzle) = &puzzle {
                    self.dialogs.publisher.copy_picture(ctx, puzzle);
                }
            }
            Action::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Pen(pen) => self.take_up(pen),
            Action::Clue(clue_type) if edit.is_none() => {
                self.view.pen = Pen::Further(clue_type);
                self.panels.board.drop_trail();
            }
            Action::AllowCages => {
                self.view.pen = Pen::Clues;
                self.edit(ctx, &Edit::AllowCages);
            }
            Action::Hide
            | Action::Lock(_)
            | Action::Clue(_)
            | Action::ClearDigits
            | Action::HideSigns => {
                if let Some(edit) = &edit {
                    self.edit(ctx, edit);
                }
            }
            Action::NewBoard => {
                self.dialogs.modal =
                    Some(Modal::NewBoard(NewBoard::like(puzzle.as_ref(), self.view.start)))
            }
            Action::Run(Task::Theme) => {
                if let Some(puzzle) = puzzle {
                    let dialog = KeepNumbers::new(puzzle, &self.view.options, self.seeds.bits());
                    self.dialogs.modal = Some(Modal::KeepNumbers(Box::new(dialog)));
                }
            }
            Action::Run(task) => self.run(ctx, task),
            Action::Randomise => self.randomise(ctx),
            Action::SeeWhy => {
                self.open_tab(Tab::Why, is_solving);
                self.panels.inspector.wants_why = true;
            }
            Action::Symmetry(symmetry) => self.view.options.symmetry = symmetry,
            Action::Turn(transform) => {
                if let Some(puzzle) = &puzzle {
                    self.document.set_puzzle(action.name(), puzzle.transformed(transform), None);
                }
            }
            Action::Generate => {
                let size = puzzle.map_or(kind.usual_size, |puzzle| puzzle.size());
                self.dialogs.generator.open(self.document.bank(), kind, size);
            }
            Action::Previous | Action::Next | Action::SelectNext | Action::SelectAll => {
                if let Some(selection) = self.panels.bank_list.select(action, &self.document) {
                    self.select(selection);
                }
            }
            Action::SelectDuplicates => {
                match self.panels.bank_list.select(action, &self.document) {
                    Some(selection) => self.select(selection),
                    None => self.tell(ctx, Tone::Plain, "No duplicate has been found."),
                }
            }
            Action::Compare => {
                let comparison = Comparison::of(&self.document.bank().entries, [rows[0], rows[1]]);
                self.dialogs.modal = comparison.map(|it| Modal::Compare(Box::new(it)));
            }
            Action::Duplicate => self.document.duplicate(),
            Action::Replace => self.replace(ctx),
            Action::MoveUp => self.document.move_before(rows[0].saturating_sub(1)),
            Action::MoveDown => self.document.move_before(rows[rows.len() - 1] + 2),
            Action::Delete => self.document.delete(),
            Action::OrderByDifficulty => self.order_by_difficulty(ctx),
            Action::Tab(tab) => self.open_tab(tab, is_solving),
            Action::Show(side) if self.view.shows(side) => self.view.hidden.push(side),
            Action::Show(side) => self.view.reveal(side),
            Action::Zoom(step) => {
                if let Some(puzzle) = &puzzle {
                    self.panels.board.zoom(puzzle).step(step);
                }
            }
            Action::Candidates => self.view.shows_candidates ^= true,
            Action::Counts => {
                self.view.shows_counts = !(self.view.shows_counts && self.view.shows_candidates);
                self.view.shows_candidates |= self.view.shows_counts;
            }
            Action::Logic(grade) => self.view.logic = grade,
            Action::KeepVersion => self.keep_version(ctx),
            Action::Motion => {
                self.set_motion(ctx, !self.view.has_motion);
                self.files.set_setting(MOTION, &self.view.has_motion);
            }
            Action::ShowDigits => self.view.shows_digits ^= true,
            Action::Theme(theme) => {
                ctx.set_theme(theme);
                let is_dark =
                    (theme != ThemePreference::System).then_some(theme == ThemePreference::Dark);
                self.files.set_setting(IS_DARK, &is_dark);
            }
            Action::Screen(screen) => self.view.screen = screen,
            Action::Palette => self.dialogs.modal = Some(Modal::Palette(Palette::default())),
            Action::FindPuzzle => {
                self.view.reveal(Side::Bank);
                self.panels.bank_list.start_search(ctx);
            }
            Action::Limits => self.dialogs.modal = Some(Modal::Limits),
            Action::Shortcuts => self.dialogs.modal = Some(Modal::Shortcuts),
            Action::Rules => self.dialogs.modal = Some(Modal::Rules(kind)),
            Action::Welcome => self.dialogs.modal = Some(Modal::Welcome),
            Action::Sample => self.open_sample(),
        }
    }

    /// Takes back a task that is under way, or else a stroke of the regions, or else an edit.
    fn undo(&mut self, has_strokes: bool) {
        if self.playback.as_ref().is_some_and(|playback| !playback.is_delivered()) {
            self.playback = None;
        } else if has_strokes && let Some(draft) = &mut self.view.region_draft {
            draft.strokes.pop();
        } else {
            self.document.undo();
        }
    }

    fn take_up(&mut self, pen: Pen) {
        self.view.pen = pen;
        self.view.shows_digits |= pen == Pen::Digits;
        if pen == Pen::Regions {
            self.panels.board.drop_trail();
            self.playback = None;
            self.view.reveal(Side::Foot);
        }
    }

    fn open_tab(&mut self, tab: Tab, was_solving: bool) {
        if was_solving != (tab == Tab::Solve) {
            self.panels.board.drop_trail();
        }
        // The Build page is of little use without candidates on the board.
        self.view.shows_candidates |=
            tab == Tab::Build && self.view.tab != tab && self.view.logic.is_none();
        (self.view.tab, self.view.screen) = (tab, Screen::Board);
        self.view.reveal(Side::Inspector);
        if let Some(playback) = &mut self.playback {
            playback.put_away();
        }
    }

    fn publish(&mut self, purpose: Purpose) {
        let Selection { current, rows } = self.document.selection();
        let current = self.document.puzzle().map(|_| *current);
        self.dialogs.publisher.open(
            purpose,
            self.document.bank(),
            rows,
            current,
            self.files.path(),
        );
    }

    fn keep_version(&mut self, ctx: &Context) {
        let Some((puzzle, notes)) = self.document.puzzle().zip(self.document.notes()) else {
            return;
        };
        let is_free = |name: &String| notes.versions.iter().all(|version| version.name != *name);
        let mut names = (notes.versions.len() + 1..).map(|number| format!("Version {number}"));
        let (name, mut notes) = (names.find(is_free).unwrap_or_default(), notes.clone());
        let news = format!("Kept as {name}, on the Notes page.");
        notes.versions.push(Version { name, puzzle: puzzle.clone() });
        self.document.set_notes(notes, UndoGroup::fresh());
        self.tell(ctx, Tone::Good, news);
    }

    fn order_by_difficulty(&mut self, ctx: &Context) {
        let bank = Arc::clone(self.document.bank());
        self.status.send(ctx, "Rating every puzzle…", move |worker| {
            let Some(order) = recipe::rising_order(&bank.entries, worker.cancel()) else {
                return Command::tell(Tone::Plain, "Cancelled.");
            };
            let entries = order.into_iter().map(|row| Arc::clone(&bank.entries[row])).collect();
            Command::Reorder { of: Arc::downgrade(&bank), entries }
        });
    }
}
