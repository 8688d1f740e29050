//! Finding an answer that keeps what the setter has typed or locked.

use crate::engine::{
    Board, Budget, Cell, Change, Clue, ClueKind, CluePosition, Digit, Error, Event, Grid, Partial,
    Puzzle, Stop, Work, cells_of,
};

impl Board {
    /// A random answer that also has the `fixed` digits; `None` when it is proved that there is none.
    pub(super) fn random_completion(
        &self,
        fixed: &Partial,
        work: &mut Work,
    ) -> Result<Option<Grid>, Stop> {
        let digits = self.houses().alphabet.digits();
        // Among irregular houses a few starts are very slow, so a search soon starts again elsewhere.
        let mut most = if self.houses().geometry.layout().is_variant() {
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

    /// Whether the answer keeps the locked digits, the locked clues that are no cages, and the
    /// further clues that could not follow it.
    pub(super) fn keeps_locks(&self, answer: &Grid) -> bool {
        let keeps_digit = |&cell: &Cell| self.draft.digits[cell] == Some(answer[cell]);
        let keeps_value = |&position: &CluePosition| {
            let value = self.value_at(position);
            value.is_none() || self.read(&answer.to_partial(), position) == value
        };
        self.draft.locked.iter().all(keeps_digit)
            && self.clues.locked.iter().all(keeps_value)
            && (self.clues.further.is_empty() || self.further_can_follow(&answer.to_partial()))
    }

    /// The board without those of its givens, sums and further clues that are not locked.
    pub(super) fn without_unlocked_clues(&self) -> Self {
        let mut board = self.clone();
        for clue in self.clues() {
            if !clue.kind.is_cage() && !self.has_lock_on(&clue) {
                board.set_aside(&clue);
            }
        }
        board
    }

    /// An answer that keeps the locks, after as few clues as need be have been set aside. It keeps
    /// the typed digits too, if it can. `complete` finds an answer with some digits. `None` means
    /// that no clue is left that could go.
    pub(super) fn answer_after_setting_aside(
        &self,
        work: &mut Work,
        complete: impl Fn(&Self, &Partial, &mut Work) -> Result<Option<Grid>, Error>,
    ) -> Result<Option<Grid>, Error> {
        let (typed, locked) = (&self.draft.digits, &self.draft.locked_digits());
        let mut looser = self.clone();
        loop {
            for digits in [typed, locked] {
                if let Some(answer) = complete(&looser, digits, work)? {
                    return Ok(Some(answer));
                }
            }
            if !looser.drop_conflict(work) {
                return Ok(None);
            }
        }
    }

    /// Takes away one unlocked clue of a set that has no answer with the locked digits. Says
    /// whether there was one.
    fn drop_conflict(&mut self, work: &mut Work) -> bool {
        let locked = self.draft.locked_digits();
        let mut pinned = self.clone();
        for (cell, digit) in locked.known() {
            pinned.clues.givens[cell] = Some(digit);
        }
        let pinned = Puzzle::from(pinned);
        let mut conflict = self.violated_clues(&locked);
        if conflict.is_empty() {
            conflict = pinned.conflict(work.budget).clues;
        }
        let own = self.clues();
        let follows_from_locks = |clue: &Clue| {
            matches!(clue.kind, ClueKind::Given(_) | ClueKind::Sum(_))
                && self.read(&locked, clue.position) == self.value_at(clue.position)
        };
        let mut suspects = conflict.clone();
        suspects.retain(|clue| {
            own.contains(clue) && !self.has_lock_on(clue) && !follows_from_locks(clue)
        });
        // Further clues are kept in the order of their placing, and the latest is the likeliest slip.
        let placed_at = |clue: &Clue| self.clues.further.iter().position(|other| other.is(clue));
        suspects.sort_by_key(|clue| std::cmp::Reverse(placed_at(clue)));
        let Some(culprit) = pinned.culprit(&suspects, work.budget) else { return false };
        self.set_aside(&culprit);
        let event = Event::Corrected(Change::Remove(vec![culprit]), cells_of(&conflict));
        work.record(|| {
            let mut shown = self.clone();
            shown.clues.excused.clear();
            (shown.into(), event)
        });
        true
    }
}
