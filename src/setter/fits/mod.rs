//! The clues that could stand at one place, and what each would do.

mod cages;

use crate::engine::{
    Board, Budget, Candidates, Cell, Clue, CluePosition, Edit, EditOptions, Error, FURTHER_TYPES,
    Further, Grade, Options, Outcome, Puzzle, Site, Symmetry, TrueCandidates, Values,
};

/// A clue that is not proved to leave no answer.
#[derive(Clone, Debug)]
pub struct Fit {
    /// As it would be printed.
    pub clue: Clue,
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

/// Where clues are tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// That of a cage, a given or a sum.
    Position(CluePosition),
    /// Cells that fit the site. Every type that sits there is tried.
    Site(Site, Vec<Cell>),
}

impl Puzzle {
    /// No more clues than this are tried at one place.
    const MOST_FITS: usize = 400;

    /// Tries each clue in place of those that are there. `tried` is told how many have been,
    /// of how many, and is handed those that fit.
    pub fn fits(
        &self,
        place: &Place,
        options: &Options,
        budget: &mut Budget,
        tried: &mut dyn FnMut(usize, usize, Option<Fit>),
    ) -> Result<(), Error> {
        let editing = EditOptions { symmetry: Symmetry::None, ..options.into() };
        let bare = self.without(&match place {
            Place::Position(position) => Vec::from_iter(self.clue_at(*position)),
            Place::Site(site, cells) => self.further_at(*site, cells).map(Further::clue).collect(),
        });
        let before =
            budget.capped(Budget::BRIEF, |budget| bare.true_candidates(budget, &mut |_| {}))?;
        let within = Candidates::from_fn(self.size(), |cell| before.allowed(cell));
        let clues = match place {
            Place::Position(position) => self.possible_clues(*position, &within, options),
            Place::Site(site, cells) => self.possible_further(*site, cells),
        };
        let mut seen = Vec::new();
        for (index, clue) in clues.iter().enumerate().take(Self::MOST_FITS) {
            budget.check()?;
            let (printed, board) = self.with_instead(clue, editing)?;
            // With signs hidden, several clues print alike.
            let is_new = !seen.contains(&printed);
            seen.push(printed.clone());
            let fit = is_new.then(|| board.fit(printed, &before, &within, budget)).flatten();
            tried(index + 1, clues.len(), fit);
        }
        Ok(())
    }

    /// The clue as it is printed, and the board with it in place of what stood there.
    fn with_instead(&self, clue: &Clue, editing: EditOptions) -> Result<(Clue, Self), Error> {
        let Some(further) = Further::of(clue) else {
            let board = self.apply(&Edit::Clue(clue.position, clue.kind.to_string()), editing)?;
            return Ok((board.clue_at(clue.position).unwrap_or_else(|| clue.clone()), board));
        };
        let cleared =
            self.apply(&Edit::Clear(further.clue_type.site, clue.cells.clone()), editing)?;
        let mut board = Board::clone(&cleared);
        board.add_further(further)?;
        Ok((clue.clone(), board.into()))
    }

    /// Those of every type that sits on the site, but for any that cannot be met even alone.
    fn possible_further(&self, site: Site, cells: &[Cell]) -> Vec<Clue> {
        let mut clues = Vec::new();
        for &clue_type in FURTHER_TYPES {
            if clue_type.site == site && self.check_type(clue_type).is_ok() {
                let blank = Further::new(clue_type, cells.into(), Values::NONE);
                clues.extend(self.around().of(&blank).alternatives());
            }
        }
        clues.retain(|clue| self.around().of(clue).why_unmeetable().is_none());
        clues.iter().map(Further::clue).collect()
    }

    /// The clues to try at a position whose cells hold no digits but those `within`.
    fn possible_clues(
        &self,
        position: CluePosition,
        within: &Candidates,
        options: &Options,
    ) -> Vec<Clue> {
        match position {
            CluePosition::Cell(cell) if self.kind.has_cages() => {
                let kinds = cages::clues(self, cell, within, &options.fitted_to(&self.rules));
                kinds.into_iter().map(|kind| Clue { position, kind, cells: vec![cell] }).collect()
            }
            _ => {
                let values = self.possible_values(position, within).into_iter();
                values.map(|value| self.describe(position, value)).collect()
            }
        }
    }

    fn fit(
        self,
        clue: Clue,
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
