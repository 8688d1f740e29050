//! The clues that could stand at one place, and what each would do.

mod cages;

use crate::engine::{
    Budget, Candidates, Cell, ClueKind, CluePosition, Edit, EditOptions, Error, Grade, Options,
    Outcome, Puzzle, Symmetry, TrueCandidates,
};

/// A clue that is not proved to leave no answer.
#[derive(Clone, Debug)]
pub struct Fit {
    /// As it would be printed.
    pub clue: ClueKind,
    pub board: Puzzle,
    pub outcome: Outcome,
    pub candidates: TrueCandidates,
    /// The cells that are proved to be forced with the clue, and to be open without it.
    pub forces: Vec<Cell>,
    /// How many true candidates it is proved to take away.
    pub removes: usize,
    /// Of a unique board.
    pub grade: Option<Grade>,
}

impl Puzzle {
    /// No more clues than this are tried at one place.
    pub const MOST_FITS: usize = 400;

    /// Tries each clue in place of the one at the position. `tried` is told how many have been,
    /// of how many, and is handed those that fit.
    pub fn fits(
        &self,
        position: CluePosition,
        options: &Options,
        budget: &mut Budget,
        tried: &mut dyn FnMut(usize, usize, Option<Fit>),
    ) -> Result<(), Error> {
        let editing = EditOptions { symmetry: Symmetry::None, ..options.into() };
        let bare = self.without(self.clue_at(position).as_slice());
        let before =
            budget.capped(Budget::BRIEF, |budget| bare.true_candidates(budget, &mut |_| {}))?;
        let within = Candidates::from_fn(self.size(), |cell| before.allowed(cell));
        let clues = self.possible_clues(position, &within, options);
        let mut seen = Vec::new();
        for (index, typed) in clues.iter().enumerate().take(Self::MOST_FITS) {
            budget.check()?;
            let board = self.apply(&Edit::Clue(position, typed.to_string()), editing)?;
            // With signs hidden, several clues print alike.
            let printed = board.clue_at(position).map_or(*typed, |clue| clue.kind);
            let is_new = !seen.contains(&printed);
            seen.push(printed);
            let fit = is_new.then(|| board.fit(printed, &before, &within, budget)).flatten();
            tried(index + 1, clues.len(), fit);
        }
        Ok(())
    }

    /// The clues to try at a position whose cells hold no digits but those `within`.
    fn possible_clues(
        &self,
        position: CluePosition,
        within: &Candidates,
        options: &Options,
    ) -> Vec<ClueKind> {
        match position {
            CluePosition::Cell(cell) if self.kind.has_cages() => {
                cages::clues(self, cell, within, &options.fitted_to(&self.rules))
            }
            _ => {
                let values = self.possible_values(position, within).into_iter();
                values.map(|value| self.describe(position, value).kind).collect()
            }
        }
    }

    fn fit(
        self,
        clue: ClueKind,
        before: &TrueCandidates,
        within: &Candidates,
        budget: &mut Budget,
    ) -> Option<Fit> {
        let verdict = budget.capped(Budget::GLANCE, |budget| self.verdict(budget));
        let outcome = Some(verdict.outcome()).filter(|&outcome| outcome != Outcome::None)?;
        let searcher = self.searcher(budget).ok()?;
        let find =
            |budget: &mut _| TrueCandidates::find(within.clone(), searcher, budget, &mut |_| {});
        let candidates = budget.capped(2 * Budget::GLANCE, find);
        let forced = candidates.forced();
        let forces =
            forced.known().map(|(cell, _)| cell).filter(|&cell| before.possible[cell].is_open());
        let lost = before.possible.iter().map(|(cell, had)| (had - candidates.allowed(cell)).len());
        let grade = |budget: &mut _| self.grade(budget).ok();
        let grade = verdict.is_unique().then(|| budget.capped(Budget::BRIEF, grade)).flatten();
        // A whole draft that the clue breaks gives way to an answer, or Repair would undo the clue.
        let locked = self.draft.locked_digits();
        let answer = verdict
            .answers()
            .into_iter()
            .find(|answer| self.draft.digits.complete().is_some() && locked.agrees_with(answer));
        let board = answer.map_or_else(|| self.clone(), |answer| self.with_answer(answer));
        Some(Fit {
            clue,
            board,
            outcome,
            forces: forces.collect(),
            removes: lost.sum(),
            candidates,
            grade,
        })
    }
}
