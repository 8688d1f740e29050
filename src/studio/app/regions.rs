//! Carries out what the pen for regions asks for.

use egui::Context;

use super::{Studio, app_state};
use crate::engine::{Budget, Cell, Edit, EditOptions, Jigsaw, Layout, Options, Puzzle, Rng, Work};
use crate::setter::layouts;
use crate::studio::model::{Command, RegionDraft, UndoGroup, undo_label};

impl Studio {
    /// The board takes the regions as soon as they are all of the right size.
    pub(super) fn extend_region(&mut self, ctx: &Context, cells: &[Cell]) {
        let now = app_state(&self.document, &self.view, &self.panels, None);
        let Some((puzzle, before)) = now.editable().cloned().zip(now.regions()) else { return };
        let after = before.extended(cells);
        if after == before || !Jigsaw::SIZES.contains(&puzzle.size()) {
            return;
        }
        let Ok(regions) = after.regions() else {
            let mut strokes = now.region_draft().map(|it| it.strokes.clone()).unwrap_or_default();
            strokes.push(after);
            let row = self.document.selection().current;
            self.view.region_draft = Some(RegionDraft::new(row, &puzzle, strokes));
            return;
        };
        let draft = self.view.region_draft.take();
        self.set_layout(ctx, &puzzle, Layout { regions, ..*puzzle.houses().geometry.layout() });
        // Undoing this stroke brings back the board on which the earlier ones show again.
        self.view.region_draft = draft.filter(|_| self.document.puzzle() != Some(&puzzle));
    }

    pub(super) fn random_regions(&mut self, ctx: &Context) {
        let Some(puzzle) = self.document.puzzle().cloned() else { return };
        let mut rng = Rng::new(self.seeds.bits());
        self.status.send(ctx, "Looking for regions…", move |worker| {
            let layout = puzzle.houses().geometry.layout();
            let options =
                Options { jigsaw: true, ..Options::new(puzzle.size()).with_layout(layout) };
            let budget = &mut worker.budget(Budget::THOROUGH);
            match layouts::houses(puzzle.kind, &options, &mut Work::new(&mut rng, budget)) {
                Ok(houses) => Command::SetLayout(puzzle, houses.geometry.layout().clone()),
                Err(why) => why.into(),
            }
        });
    }

    /// A board that has only its random answer so far gets a new one.
    pub(super) fn set_layout(&mut self, ctx: &Context, puzzle: &Puzzle, layout: Layout) {
        if self.document.puzzle() != Some(puzzle) {
            return;
        }
        // Switching the diagonals alone leaves the strokes as they are.
        if layout.has_diagonals == puzzle.houses().geometry.layout().has_diagonals {
            self.view.region_draft = None;
        }
        let (edit, group) = (Edit::Layout(layout), UndoGroup::fresh());
        let Ok(old) = puzzle.apply(&edit, EditOptions::default()) else { return };
        self.document.set_puzzle(&undo_label(&edit), old.clone(), Some(group));
        let is_fresh = old.clues.is_empty()
            && old.draft.locked.is_empty()
            && old.draft.digits.complete().is_some();
        if is_fresh && old.solution().is_none() {
            let mut rng = Rng::new(self.seeds.bits());
            self.status.send(ctx, "Looking for an answer…", move |worker| {
                let budget = &mut worker.budget(Budget::THOROUGH);
                match layouts::random_grid(old.kind, old.houses(), &mut Work::new(&mut rng, budget))
                {
                    Ok(answer) => Command::Amend { new: old.with_answer(&answer), old, group },
                    Err(why) => why.into(),
                }
            });
        }
    }
}
