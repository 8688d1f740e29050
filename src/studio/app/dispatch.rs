//! The one place where commands change the document and the view.

use std::sync::Arc;

use egui::{Context, ThemePreference, ViewportCommand};

use super::{IS_DARK, MOTION, Studio, app_state};
use crate::engine::{Budget, Cell, Edit, Outcome, Task, Verdict};
use crate::files::Version;
use crate::files::formats::{self, TextFormat};
use crate::genres::{CALCUDOKU, SUDOKU};
use crate::recipe;
use crate::studio::actions::Palette;
use crate::studio::dialogs::help::starter;
use crate::studio::dialogs::{Comparison, KeepNumbers, Modal};
use crate::studio::files::Request;
use crate::studio::model::{
    Action, Command, Move, NewBoard, Pen, Purpose, Queue, Screen, Selection, Side, Tab, Tone,
    UndoGroup, undo_label,
};
use crate::studio::panels::playback::Playback;
use crate::text::{labels, words};

impl Studio {
    pub(super) fn dispatch_all(&mut self, ctx: &Context, queue: &mut Queue) {
        // An edit is of the board that the panels saw, so it goes before whatever opens another.
        queue.sort_by_key(|command| !command.edits_the_board());
        for command in queue.drain(..) {
            let (place, puzzle) = (self.place(), self.document.puzzle().cloned());
            let swaps_it = matches!(
                command,
                Command::Replace { .. } | Command::Reorder { .. } | Command::KeepPublished(_)
            );
            self.dispatch(ctx, command);
            if (swaps_it || place != self.place()) && puzzle.as_ref() != self.document.puzzle() {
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
                match *self.document.bank() == starter::bank() || self.document.len() == 0 {
                    true => self.document.start_over("Generate", *bank),
                    false => self.append("Generate", bank.entries, &bank.recipe),
                }
                self.come_to_the_board();
            }
            Command::Replace { old, new } => {
                let entries = &self.document.bank().entries;
                let current = self.document.selection().current;
                let mut rows = [current].into_iter().chain(0..entries.len());
                match rows
                    .find(|&row| entries.get(row).is_some_and(|entry| Arc::ptr_eq(entry, &old)))
                {
                    Some(row) => {
                        self.document.set_entry("Replace", row, new, None);
                        let news = "Replaced. The title, the author, the tags and the notes went with the old board.";
                        self.dispatch(ctx, Command::tell(Tone::Plain, news));
                    }
                    None => self.warn(ctx, "The puzzle changed meanwhile, so it was not replaced."),
                }
            }
            Command::Reorder { of, entries }
                if of.as_ptr() == Arc::as_ptr(self.document.bank()) =>
            {
                self.document.reorder(Action::OrderByDifficulty.name(), entries);
            }
            Command::Reorder { .. } => {
                self.warn(ctx, "The bank changed meanwhile, so it was not ordered.")
            }
            Command::OpenRecent(path) => self.files.request(Request::OpenPath(path)),
            Command::Solve(cells, made) => self.play(cells, made),
            Command::SetPen(pen) => self.view.pen = pen,
            Command::SelectSite(site) => self.view.site = site,
            Command::Copy(text) => {
                ctx.copy_text(text);
                self.dispatch(ctx, Command::tell(Tone::Good, "Copied to the clipboard."));
            }
            Command::ClosePlayback => self.playback = None,
            Command::Tell(notice) => self.status.tell(ctx, notice),
        }
    }

    fn act(&mut self, ctx: &Context, action: Action) {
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
            Action::Undo
                if self.playback.as_ref().is_some_and(|playback| !playback.is_delivered()) =>
            {
                self.playback = None
            }
            Action::Undo if has_strokes => {
                self.view.region_draft.iter_mut().for_each(|draft| _ = draft.strokes.pop())
            }
            Action::Undo => self.document.undo(),
            Action::Redo => self.document.redo(),
            Action::Copy(form) if form.is_link() => self.copy_link(ctx, form),
            Action::Copy(form) => self.copy(ctx, form),
            Action::CopyPicture => {
                puzzle.iter().for_each(|it| self.dialogs.publisher.copy_picture(ctx, it))
            }
            Action::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Pen(pen) => {
                self.view.pen = pen;
                self.view.shows_digits |= pen == Pen::Digits;
                if pen == Pen::Regions {
                    self.panels.board.drop_trail();
                    self.playback = None;
                    self.view.hidden.retain(|&side| side != Side::Foot);
                }
            }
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
                edit.iter().for_each(|edit| self.edit(ctx, edit));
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
                self.act(ctx, Action::Tab(Tab::Why));
                self.panels.inspector.wants_why = true;
            }
            Action::Symmetry(symmetry) => self.view.options.symmetry = symmetry,
            Action::Turn(transform) => {
                let turned = puzzle.map(|puzzle| puzzle.transformed(transform));
                turned
                    .into_iter()
                    .for_each(|turned| self.document.set_puzzle(action.name(), turned, None));
            }
            Action::Generate => {
                let size = puzzle.map_or(kind.usual_size, |puzzle| puzzle.size());
                self.dialogs.generator.open(self.document.bank(), kind, size);
            }
            Action::Previous | Action::Next | Action::SelectNext | Action::SelectAll => {
                let selection = self.panels.bank_list.select(action, &self.document);
                selection.into_iter().for_each(|selection| self.select(selection));
            }
            Action::SelectDuplicates => {
                match self.panels.bank_list.select(action, &self.document) {
                    Some(selection) => self.select(selection),
                    None => self
                        .dispatch(ctx, Command::tell(Tone::Plain, "No duplicate has been found.")),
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
            Action::Tab(tab) => {
                if is_solving != (tab == Tab::Solve) {
                    self.panels.board.drop_trail();
                }
                // The page would be of little use without them.
                self.view.shows_candidates |=
                    tab == Tab::Build && self.view.tab != tab && self.view.logic.is_none();
                (self.view.tab, self.view.screen) = (tab, Screen::Board);
                self.view.hidden.retain(|&side| side != Side::Inspector);
                self.playback.iter_mut().for_each(Playback::put_away);
            }
            Action::Show(side) if self.view.shows(side) => self.view.hidden.push(side),
            Action::Show(side) => self.view.hidden.retain(|&hidden| hidden != side),
            Action::Zoom(step) => {
                puzzle.iter().for_each(|it| self.panels.board.zoom(it).step(step))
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
                self.view.hidden.retain(|&side| side != Side::Bank);
                self.panels.bank_list.start_search(ctx);
            }
            Action::Limits => self.dialogs.modal = Some(Modal::Limits),
            Action::Shortcuts => self.dialogs.modal = Some(Modal::Shortcuts),
            Action::Rules => self.dialogs.modal = Some(Modal::Rules(kind)),
            Action::Welcome => self.dialogs.modal = Some(Modal::Welcome),
            Action::Sample => self.open_sample(),
        }
    }

    fn warn(&mut self, ctx: &Context, text: &str) {
        self.dispatch(ctx, Command::tell(Tone::Warning, text));
    }

    fn edit(&mut self, ctx: &Context, edit: &Edit) {
        let Some(puzzle) = self.document.puzzle() else { return };
        let result = puzzle.apply(edit, (&self.view.options).into());
        self.dispatch(
            ctx,
            result.map_or_else(Command::from, |it| Command::set_puzzle(undo_label(edit), it)),
        );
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

    fn play(&mut self, cells: Option<Vec<Cell>>, made: Move) {
        if let Some(puzzle) = self.document.puzzle() {
            let cells = cells.unwrap_or_else(|| self.panels.board.selected(puzzle));
            self.panels.inspector.solve.play(puzzle, &cells, made);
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

    fn copy(&mut self, ctx: &Context, format: TextFormat) {
        let Some((puzzle, notes)) = self.document.puzzle().zip(self.document.notes()) else {
            return;
        };
        match formats::write(puzzle, notes, format) {
            Ok(text) => {
                let outcome = self.panels.inspector.outcome(puzzle);
                self.dispatch(ctx, Command::Copy(text));
                if let Some(outcome) = outcome.filter(|&outcome| outcome != Outcome::Unique) {
                    self.warn(
                        ctx,
                        &format!("Copied, but this puzzle has {}.", labels::outcome(outcome)),
                    );
                }
            }
            Err(why) => self.warn(ctx, &words::capitalised(&why)),
        }
    }

    /// A link publishes its puzzle, so it is made only for one that is proved unique.
    fn copy_link(&mut self, ctx: &Context, form: TextFormat) {
        let Some(entry) = self.document.entry().cloned() else { return };
        self.status.send(ctx, "Proving the puzzle for its link…", move |worker| {
            let link = entry.finished().and_then(|(puzzle, notes)| {
                match puzzle.verdict(&mut worker.budget(Budget::THOROUGH)) {
                    Verdict::Unique(answer) => formats::link(puzzle, notes, Some(&answer), form),
                    other => Err(format!(
                        "No link was copied: this puzzle has {}.",
                        labels::outcome(other.outcome())
                    )),
                }
            });
            link.map_or_else(|why| Command::tell(Tone::Warning, why), Command::Copy)
        });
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
        self.dispatch(ctx, Command::tell(Tone::Good, news));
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
