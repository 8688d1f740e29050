//! Random answers that keep what the setter has typed or locked.

use super::GivensPuzzle;
use crate::engine::{
    Board, Budget, Change, CluePosition, Digit, Error, Event, Grid, Partial, Puzzle, Solve, Stop,
    Work, cells_of,
};

impl GivensPuzzle {
    /// A random answer that also has the `fixed` digits; `None` when it is proved that there is none.
    pub(super) fn random_completion(
        &self,
        fixed: &Partial,
        work: &mut Work,
    ) -> Result<Option<Grid>, Stop> {
        let digits = self.houses.alphabet.digits();
        // Among irregular houses a few starts are very slow, so a search soon starts again elsewhere.
        let mut most = if self.houses.geometry.layout().is_variant() {
            Budget::GLANCE / 100
        } else {
            u64::MAX
        };
        loop {
            let prefer = Grid::from_fn(self.size(), |_| {
                digits.lowest() + work.rng.below(digits.len()) as Digit
            });
            match work.budget.capped(most, |budget| self.completion(fixed, &prefer, budget)) {
                Err(_) if most < u64::MAX => work.budget.check()?,
                settled => return settled,
            }
            most = most.saturating_add(most / 8);
        }
    }

    /// A random answer that keeps the locks, whatever the other clues say.
    pub(super) fn random_answer(&self, work: &mut Work) -> Result<Grid, Error> {
        if self.draft.locked.is_empty() && self.locked.iter().all(|&it| self.clue(it).is_none()) {
            return self.variant.random_answer(&self.houses, work);
        }
        let answer = self.locks_alone().random_completion(&self.draft.locked_digits(), work)?;
        answer.ok_or_else(|| self.locks_clash())
    }

    /// Whether the answer keeps the board's locked digits and locked clues.
    pub(super) fn keeps_locks(&self, answer: &Grid) -> bool {
        let keeps = |&it: &CluePosition| {
            self.clue(it).is_none_or(|clue| self.read(&answer.to_partial(), it) == Some(clue))
        };
        self.draft.locked.iter().all(|&cell| self.draft.digits[cell] == Some(answer[cell]))
            && self.locked.iter().all(keeps)
    }

    /// The board with only its locked clues.
    pub(super) fn locks_alone(&self) -> Self {
        self.concealed(&Vec::from_iter(
            self.printed().into_iter().filter(|&it| !self.is_locked(it)),
        ))
    }

    pub(super) fn locks_clash(&self) -> Error {
        Error::no_answer_with(&self.draft.locked_digits(), self.locks_alone().clues())
    }

    /// The board over an answer: the draft if that obeys the houses, or else one that the clues
    /// allow, once those that contradict each other have been changed.
    pub(super) fn with_any_answer(&self, work: &mut Work) -> Result<Self, Error> {
        let (typed, locked) = (&self.draft.digits, &self.draft.locked_digits());
        let mut answer =
            typed.complete().filter(|grid| self.houses.admit(grid) && self.keeps_locks(grid));
        let mut looser = self.clone();
        let answer = loop {
            for fixed in [typed, locked] {
                if answer.is_none() {
                    answer = looser.random_completion(fixed, work)?;
                }
            }
            match answer {
                Some(answer) => break answer,
                None => looser.drop_conflict(work)?,
            }
        };
        let (whole, wrong) = (self.following(&answer), self.violated_clues(&answer.to_partial()));
        if whole.printed() != looser.printed() || !wrong.is_empty() {
            work.record(|| {
                (whole.clone().into(), Event::Corrected(Change::FollowAnswer(wrong), Vec::new()))
            });
        }
        Ok(whole)
    }

    /// Takes away one unlocked clue of a set that has no answer with the locked digits.
    fn drop_conflict(&mut self, work: &mut Work) -> Result<(), Error> {
        let (mut pinned, locked) = (self.clone(), self.draft.locked_digits());
        pinned.reveal(&Vec::from_iter(self.draft.locked.iter().copied().map(CluePosition::Cell)));
        let (pinned, mut clues) = (Puzzle::from(pinned), self.violated_clues(&locked));
        if clues.is_empty() {
            clues = pinned.conflict(work.budget).clues;
        }
        let mut suspects = Vec::from_iter(clues.iter().map(|clue| clue.position));
        suspects.retain(|&it| {
            self.clue(it).is_some()
                && !self.is_locked(it)
                && self.read(&locked, it) != self.clue(it)
        });
        let culprit = [pinned.culprit(&suspects, work.budget).ok_or_else(|| self.locks_clash())?];
        let change = Change::Remove(self.clues_at(&culprit));
        self.conceal(&culprit);
        work.record(|| (self.clone().into(), Event::Corrected(change, cells_of(&clues))));
        Ok(())
    }
}
