//! Making a board unique, whatever is wrong with it.

use super::answer::{complete, keeps_locks, locks_clash};
use super::setter::answer_of;
use super::{Finding, Givens, Setter, cells_of};
use crate::engine::genre::advice::conflict;
use crate::engine::genre::{Action, Frame, Refusal, Spot};
use crate::engine::grid::{Cell, Grid};
use crate::engine::solve::{Budget, Grade};
use crate::text::words;

impl<G: Givens> Setter<'_, '_, G> {
    /// The board over an answer: the draft if that obeys the houses, or else one that the clues
    /// allow, once those that contradict each other are gone.
    pub(super) fn answered(&mut self, board: &G) -> Result<G, Refusal> {
        let draft = board.draft();
        if let Some(answer) = draft
            .digits
            .complete()
            .filter(|grid| board.houses().admit(grid) && keeps_locks(board, grid))
        {
            let wrong: Vec<Spot> =
                board.broken(&draft.digits).iter().map(|clue| clue.spot).collect();
            let mended = board.following(&answer);
            if !wrong.is_empty() {
                let reason = format!(
                    "The answer breaks {}, so the clues follow the answer.",
                    board.name_clues(&wrong)
                );
                self.note(&mended, Action::Start, reason, &wrong, Vec::new());
            }
            return Ok(mended);
        }
        let mut looser = board.clone();
        loop {
            for fixed in [&draft.digits, &draft.pinned()] {
                if let Some(answer) = complete(&looser, fixed, self.rng, self.budget)? {
                    return Ok(self.restore(board, &looser, &answer));
                }
            }
            self.drop_conflict(&mut looser)?;
        }
    }

    /// Takes away one unlocked clue of a set that has no answer with the locked digits.
    fn drop_conflict(&mut self, board: &mut G) -> Result<(), Refusal> {
        let (mut pinned, locked) = (board.clone(), board.draft().pinned());
        pinned.reveal(&board.draft().locked.iter().copied().map(Spot::Cell).collect::<Vec<_>>());
        let mut suspects: Vec<Spot> = board.broken(&locked).iter().map(|clue| clue.spot).collect();
        if suspects.is_empty() {
            suspects.extend(conflict(&pinned, self.budget).clues.iter().map(|clue| clue.spot));
        }
        let evidence = cells_of(&suspects, board.size());
        let is_pinned = |spot| G::read(&locked, spot) == board.clue(spot);
        suspects.retain(|&spot| {
            board.clue(spot).is_some() && !board.is_locked(spot) && !is_pinned(spot)
        });
        let mends = |spot: &&Spot| {
            let looser = pinned.without(&[**spot]);
            !self.budget.capped(Budget::GLANCE, |budget| looser.answers(1, budget)).found.is_empty()
        };
        let spot = suspects.iter().find(mends).or(suspects.first());
        let &spot = spot.ok_or_else(|| locks_clash(board))?;
        let reason = format!(
            "These clues have no answer together, so take away {}.",
            board.name_clues(&[spot])
        );
        board.conceal(&[spot]);
        self.note(board, Action::Remove, reason, &[spot], evidence);
        Ok(())
    }

    /// The pattern of `board` again, over an answer of what was left of it.
    fn restore(&mut self, board: &G, looser: &G, answer: &Grid) -> G {
        let whole = board.following(answer);
        let mut taken = board.printed();
        taken.retain(|&spot| looser.clue(spot).is_none());
        if !taken.is_empty() {
            let reason = format!("The other clues allow {}.", whole.name_clues(&taken));
            self.note(&whole, Action::Add, reason, &taken, Vec::new());
        }
        whole
    }

    fn note(
        &mut self,
        board: &G,
        action: Action,
        reason: String,
        spots: &[Spot],
        evidence: Vec<Cell>,
    ) {
        let changed = cells_of(spots, board.size());
        self.tape.record(|| Frame { board: board.clone(), action, reason, changed, evidence });
    }

    pub(super) fn repair(&mut self, board: &G) -> Result<G, Refusal> {
        let mut start = self.answered(board)?;
        if matches!(self.examine(&start, &answer_of(&start), &[], Grade::Guess)?, Finding::Nothing)
        {
            return Ok(start);
        }
        let summed = self.with_line_clues(start.clone());
        if summed != start {
            self.show(&summed, Action::Add, "Print the sum of every row and column.");
            start = summed;
        }
        let ceiling = self.options.hardest();
        let pinned = self.pin_down(start.clone(), ceiling)??;
        let mut added = pinned.printed();
        added.retain(|&spot| start.clue(spot).is_none());
        let repaired = self.thin(pinned, &added, ceiling)?.board;
        let count = repaired.sheet().count();
        match self.options.max_givens.filter(|&most| count > most.max(start.sheet().count())) {
            Some(most) => Err(Refusal::new(format!(
                "This answer took {} to pin, and at most {most} are allowed. Allow more, or keep \
                 the pattern and find another answer.",
                words::count(count, "printed cell")
            ))),
            None => Ok(repaired),
        }
    }
}
