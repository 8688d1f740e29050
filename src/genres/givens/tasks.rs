//! The tasks that the machine carries out on a setter's board.

use super::answer::{complete, keeps_locks, locks_clash};
use super::setter::orbit;
use super::{Givens, Setter};
use crate::engine::genre::{Action, Options, Refusal, Spot, Tape, Task};
use crate::engine::grid::{Cell, name_cells};
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade, Stop, Verdict};

pub fn run<G: Givens>(
    board: &G,
    task: Task,
    options: &Options,
    rng: &mut Rng,
    budget: &mut Budget,
    tape: &mut Tape<G>,
) -> Result<G, Refusal> {
    let name = G::ABOUT.name;
    if board.size() > G::LARGEST_SOLVED {
        return Err(Refusal::new(format!(
            "A {name} larger than {0}x{0} cannot be worked on.",
            G::LARGEST_SOLVED
        )));
    }
    let mut setter = Setter::new(options, rng, budget, tape);
    setter.show(board, Action::Start, "The board as it was.");
    match task {
        Task::RandomiseAnswer => setter.randomise_answer(board),
        Task::RandomiseClues => {
            setter.keeps_answer = true;
            let answered = setter.answered(board)?;
            Ok(setter.design(&answered)?.0)
        }
        Task::RandomiseBoth => Ok(setter.design(board)?.0),
        Task::CompleteAnswer => setter.complete_answer(board),
        Task::Repair => setter.repair(board),
        Task::Tighten => setter.tighten(board),
        Task::Fill => setter.fill(board),
        Task::FewestSigns => Err(Refusal::new(format!("A {name} has no signs to hide."))),
    }
}

impl<G: Givens> Setter<'_, '_, G> {
    fn randomise_answer(&mut self, board: &G) -> Result<G, Refusal> {
        let answer = self.draw_answer(board)?.ok_or_else(|| locks_clash(board))?;
        let board = self.with_line_clues(board.following(&answer));
        self.show(&board, Action::Start, "A new answer, under the same pattern of clues.");
        Ok(board)
    }

    /// A board with no line clue at all is a fresh one, and gets them all.
    pub(super) fn with_line_clues(&self, mut board: G) -> G {
        let lines = board.line_spots();
        if lines.iter().all(|&line| board.clue(line).is_none()) {
            self.reveal_free(&mut board, &lines);
        }
        board
    }

    fn complete_answer(&mut self, board: &G) -> Result<G, Refusal> {
        let typed = &board.draft().digits;
        let Some(answer) = complete(board, typed, self.rng, self.budget)? else {
            let clashes = board.houses().clashes(typed);
            return Err(match clashes.is_empty() {
                true => Refusal::new("No answer has both these digits and these clues."),
                false => {
                    Refusal::at(format!("The digits in {} clash.", name_cells(&clashes)), clashes)
                }
            });
        };
        let mut whole = board.with_draft(board.draft().with_answer(&answer));
        let mut newly_known = board.line_spots();
        newly_known.retain(|&line| G::read(typed, line).is_none() && !board.is_locked(line));
        // Line clues that were typed ahead of the digits are the setter's pattern.
        if newly_known.iter().all(|&line| board.clue(line).is_none()) {
            whole.reveal(&newly_known);
        }
        self.show(&whole, Action::Start, "The rest of the answer, drawn at random.");
        Ok(whole)
    }

    fn tighten(&mut self, board: &G) -> Result<G, Refusal> {
        let answer = match board.verdict(self.budget) {
            Verdict::Unique(answer) => answer,
            Verdict::Undecided => {
                return Err(self.budget.check().err().unwrap_or(Stop::Exhausted).into());
            }
            other => {
                return Err(Refusal::new(format!(
                    "This board has {}. Repair it first.",
                    other.outcome().phrase()
                )));
            }
        };
        if !keeps_locks(board, &answer) {
            return Err(locks_clash(board));
        }
        let solved = board.with_draft(board.draft().with_answer(&answer));
        self.take_spare(solved, self.options.hardest()).map_err(Refusal::from)
    }

    /// Takes away cells and then, if the options say so, line clues.
    pub fn take_spare(&mut self, mut board: G, ceiling: Grade) -> Result<G, Stop> {
        let (cells, lines) = (board.cell_spots(), board.line_spots());
        board = self.thin(board, &cells, ceiling)?.board;
        if self.options.drop_sums {
            board = self.thin(board, &lines, ceiling)?.board;
        }
        Ok(board)
    }

    fn fill(&mut self, board: &G) -> Result<G, Refusal> {
        let answer = self.draw_answer(board)?.ok_or_else(|| locks_clash(board))?;
        let mut nearest = self.with_line_clues(board.following(&answer));
        let pattern = Options { max_givens: Some(nearest.sheet().count()), ..self.options.clone() };
        if let Some(refusal) = board.hopeless(&pattern) {
            return Err(refusal);
        }
        let (options, rng, tape) = (self.options, &mut *self.rng, &mut *self.tape);
        let climbed = self.budget.capped(2 * board.patience(), |budget| {
            Setter::new(options, rng, budget, tape).climb(&mut nearest)
        });
        if let Ok(filled) = climbed {
            self.show(&filled, Action::Start, "This answer is the only one that its clues allow.");
            return Ok(filled);
        }
        let left = nearest.stall(Grade::Hard, self.budget)?;
        let loose: Vec<Cell> =
            left.iter().filter(|(_, digits)| digits.is_open()).map(|(cell, _)| cell).collect();
        let grade = options.difficulty.map_or(String::new(), |grade| format!(" and {grade}"));
        let hint = if loose.is_empty() {
            String::new()
        } else {
            format!(" The nearest left {} open.", name_cells(&loose))
        };
        Err(Refusal::at(
            format!("No answer was found that makes this pattern unique{grade}.{hint}"),
            loose,
        ))
    }

    /// Prints a cell at random, with its images. It may be one that is printed already.
    pub fn print_any(&mut self, board: &mut G) {
        let size = board.size();
        let spots = orbit(
            Spot::Cell(Cell::at(self.rng.below(size * size), size)),
            self.options.symmetry,
            size,
        );
        self.reveal_free(board, &spots);
    }
}
