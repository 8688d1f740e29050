//! Whole boards made to order.

use super::{Commission, Tuning, mixed};
use crate::engine::{
    Board, Budget, Cell, CluePosition, Error, ErrorKind, Event, Grade, Options, Rng, Stop,
    Symmetry, Work, ladder,
};

impl Board {
    /// A board that meets the options, with the locks of this one. If they name further clues, those are
    /// placed afresh, and the answer cannot be kept.
    pub fn generate(
        &self,
        options: &Options,
        keeps_answer: bool,
        work: &mut Work,
    ) -> Result<(Self, Grade), Error> {
        let (mixture, mut bare) = (options.mixture(), self.kept_clues_alone());
        let method = if mixture.is_empty() { self.method() } else { &mixed::METHOD };
        if mixture.is_empty() {
            self.check_enough_givens(options.max_givens)?;
        } else {
            bare = bare.cleared_for(&mixture)?;
        }
        let Tuning { tries, work_limit, .. } = (method.tuning)(self.size());
        let mut commission = Commission { options, keeps_answer, fewest: None, needless: None };
        let enough = work.budget.left().saturating_sub(work_limit);
        for tried in 0..tries {
            if !keeps_answer {
                bare = bare.with_random_answer(work)?;
            }
            // Only the try that succeeds is played again for the recorder.
            let mut replay = work.rng.clone();
            let one_try = |work: &mut Work| (method.try_generate)(bare.clone(), options, work);
            let made = work.attempt(u64::MAX, one_try)?;
            // Where short trials are too rare, the later tries take any.
            let is_late = 2 * tried >= tries || work.budget.left() < enough + work_limit / 2;
            let takes_any = is_late || options.hardest() == Grade::Guess;
            if let Some(mut made) = made.flatten()
                && made.add_givens(options, work)?
                && let Some(grade) = commission.accept(&made, work.budget)?
                && (grade != Grade::Expert || takes_any || made.needs_few_trials(work.budget)?)
            {
                if work.recorder.is_some() {
                    std::mem::swap(work.rng, &mut replay);
                    (method.try_generate)(bare, options, work)?;
                }
                return Ok((made, grade));
            }
            if work.budget.left() < enough {
                break;
            }
        }
        let search = |work: &mut Work| (method.local_search)(bare, &mut commission, work);
        if let Some(mut found) = work.attempt(work_limit, search)?
            && found.add_givens(options, work)?
        {
            work.record(|| (found.clone().into(), Event::Found));
            let grade = found.grade(work.budget)?;
            return Ok((found, grade));
        }
        Err(commission.failure(self))
    }

    pub fn needs_few_trials(&self, budget: &mut Budget) -> Result<bool, Stop> {
        ladder::needs_few_trials(&mut *self.ladder(budget)?, budget)
    }

    /// Prints cells up to the fewest that the options ask for, but none that would make the board
    /// too easy or too full. Says whether that came about.
    fn add_givens(&mut self, options: &Options, work: &mut Work) -> Result<bool, Stop> {
        let Some(least) = options.min_givens else { return Ok(true) };
        let mut empty = self.cell_positions();
        empty.retain(|&position| self.value_at(position).is_none());
        work.rng.shuffle(&mut empty);
        while self.given_count() < least
            && let Some(position) = empty.pop()
        {
            let mut fuller = self.clone();
            fuller.reveal_free(&self.orbit(position, options.symmetry), options.symmetry);
            let is_too_easy = match options.difficulty.and_then(Grade::easier) {
                Some(easier) => fuller.where_stalled(easier, work.budget)?.is_none(),
                None => false,
            };
            if !is_too_easy && options.max_givens.is_none_or(|most| fuller.given_count() <= most) {
                *self = fuller;
            }
        }
        Ok(self.given_count() >= least)
    }

    pub(super) fn check_enough_givens(&self, most: Option<usize>) -> Result<(), Error> {
        let (size, fewest) = (self.size(), (self.method().fewest_givens)(self.houses()));
        match most {
            Some(most) if most < fewest && self.clues.further.is_empty() => {
                Err(ErrorKind::TooFewGivens { size, most, fewest }.into())
            }
            _ => Ok(()),
        }
    }

    /// The grade of a unique board, if it is one that the options allow.
    pub(super) fn wanted_grade(
        &self,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Option<Grade>, Stop> {
        let hardest = options.hardest();
        let grade =
            ladder::lowest_grade(&mut *self.ladder(budget)?, Grade::Easy..=hardest, budget)?;
        let grade = grade.unwrap_or(Grade::Guess);
        Ok(options.difficulty.map_or(grade <= hardest, |wanted| grade == wanted).then_some(grade))
    }

    /// Prints a cell at random, with its images. It may be one that is printed already.
    pub(super) fn reveal_any(&mut self, symmetry: Symmetry, rng: &mut Rng) {
        let cell = Cell::at(rng.below(self.size().pow(2)), self.size());
        self.reveal_free(&self.orbit(CluePosition::Cell(cell), symmetry), symmetry);
    }
}

impl Commission<'_> {
    /// Why no board was found from this start.
    fn failure(self, start: &Board) -> Error {
        let Self { options, keeps_answer, fewest, needless } = self;
        if let Some(ingredient) = needless {
            return ErrorKind::NotNeeded(ingredient).into();
        }
        let has_locks = !start.clues.locked.is_empty() || !start.draft.locked.is_empty();
        let options = Options { size: start.size(), ..options.clone() };
        ErrorKind::NotFound { kind: start.kind, options, keeps_answer, has_locks, fewest }.into()
    }

    /// The grade of a unique board, if the board is what the options ask for.
    pub(super) fn accept(
        &mut self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Grade>, Stop> {
        let count = board.given_count();
        self.fewest = Some(self.fewest.map_or(count, |fewest| fewest.min(count)));
        if self.options.max_givens.is_some_and(|most| count > most) {
            return Ok(None);
        }
        let Some(grade) = board.wanted_grade(self.options, budget)? else { return Ok(None) };
        self.needless = board.needless_in(&self.options.mixture(), budget)?;
        Ok(self.needless.is_none().then_some(grade))
    }
}

pub fn check_settings(options: &Options) -> Result<(), Error> {
    let most = options.max_givens.unwrap_or(usize::MAX).min(options.size.pow(2) - 1);
    if options.min_givens > Some(most) {
        Err(ErrorKind::FewestAboveMost(most).into())
    } else {
        Ok(())
    }
}
