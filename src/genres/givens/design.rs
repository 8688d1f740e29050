//! Whole boards made to order.

use super::answer::{bare, locks_clash};
use super::{Givens, Setter};
use crate::engine::genre::{Action, Options, Refusal, Tape};
use crate::engine::grid::Symmetry;
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade};
use crate::text::words;

pub fn generate<G: Givens>(
    options: &Options,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(G, Grade), Refusal> {
    Setter::new(options, rng, budget, &mut Tape::off()).design(&G::blank(options.size))
}

impl<G: Givens> Setter<'_, '_, G> {
    /// A board that meets the options, with the locks of `board`.
    pub(super) fn design(&mut self, board: &G) -> Result<(G, Grade), Refusal> {
        if let Some(refusal) = board.hopeless(self.options) {
            return Err(refusal);
        }
        let mut bare = bare(board);
        let enough = self.budget.left().saturating_sub(board.patience());
        for _ in 0..board.tries() {
            if !self.keeps_answer {
                let answer = self.draw_answer(&bare)?.ok_or_else(|| locks_clash(board))?;
                bare.sheet_mut().draft.digits = answer.to_partial();
            }
            // Only the try that succeeds is played to the watcher.
            let mut replay = self.rng.clone();
            let laid = self.unwatched(u64::MAX, |setter| bare.clone().lay_clues(setter))?;
            if let Some(laid) = laid.flatten()
                && let Some(grade) = self.accept(&laid)?
            {
                if self.tape.is_on() {
                    bare.lay_clues(&mut Setter::new(
                        self.options,
                        &mut replay,
                        self.budget,
                        self.tape,
                    ))?;
                }
                return Ok((laid, grade));
            }
            if self.budget.left() < enough {
                break;
            }
        }
        match self.unwatched(board.patience(), |setter| bare.persist(setter))? {
            Some(found) => {
                self.show(
                    &found,
                    Action::Start,
                    "Fresh tries missed the request; a longer search found this board.",
                );
                let grade = found.grade(self.budget)?;
                Ok((found, grade))
            }
            None => Err(self.shortfall(board)),
        }
    }

    fn shortfall(&self, board: &G) -> Refusal {
        let Options { difficulty, symmetry, max_givens, ceiling, .. } = *self.options;
        let grade = difficulty.map_or(String::new(), |grade| format!("{grade} "));
        let mut limits = Vec::new();
        limits.extend(
            max_givens.map(|most| format!("at most {}", words::count(most, "printed cell"))),
        );
        limits.extend((symmetry != Symmetry::None).then(|| format!("{} symmetry", symmetry.key())));
        limits.extend(
            (difficulty.is_none() && ceiling < Grade::Expert)
                .then(|| format!("no step beyond {ceiling}")),
        );
        limits.extend(self.keeps_answer.then(|| "this answer".to_owned()));
        limits.extend(
            (!board.locks().is_empty() || !board.draft().locked.is_empty())
                .then(|| "these locks".to_owned()),
        );
        let with =
            if limits.is_empty() { String::new() } else { format!(" with {}", words::and(limits)) };
        let cause = match (self.fewest, max_givens) {
            (Some(fewest), Some(most)) if fewest > most => {
                format!("the fewest printed cells reached were {fewest}")
            }
            (Some(_), _) => "the unique boards met were all of other grades".to_owned(),
            (None, _) => "no try gave a unique board of that kind".to_owned(),
        };
        let (size, name) = (board.size(), G::ABOUT.name);
        Refusal::new(format!("No {grade}{size}x{size} {name}{with} was found: {cause}."))
    }
}
