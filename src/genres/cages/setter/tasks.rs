//! The tasks that a setter can give the machine on a board of their own.

use super::Bench;
use super::cut::{cut, cut_afresh};
use super::design::Design;
use super::steer::Aim;
use crate::engine::genre::advice::conflict;
use crate::engine::genre::{Action, Frame, Genre, Options, Refusal, Signs, Tape, Task};
use crate::engine::grid::{Cell, Grid, Houses, Partial, name_cells};
use crate::engine::latin;
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade, Verdict};
use crate::genres::cages::board::Calcudoku;
use crate::genres::cages::cage::Cage;
use crate::genres::cages::edit::refusal;
use crate::genres::cages::solver::Solver;
use crate::text::words;

pub fn run(
    board: &Calcudoku,
    task: Task,
    options: &Options,
    rng: &mut Rng,
    budget: &mut Budget,
    tape: &mut Tape<Calcudoku>,
) -> Result<Calcudoku, Refusal> {
    let signs = if board.hides_all_signs() {
        Signs::Hidden
    } else if task == Task::Fill {
        options.signs
    } else {
        Signs::Shown
    };
    let starts_afresh = matches!(task, Task::RandomiseClues | Task::RandomiseBoth);
    let ops = if starts_afresh { options.ops } else { board.ops_within(options.ops) };
    let options =
        Options { signs, ops, long_minus_divide: board.long_minus_divide, ..options.clone() };
    let pinned = board.draft.pinned();
    let square = match task {
        Task::RandomiseAnswer => {
            return Ok(reclued(board, &random_square(board, &pinned, rng, budget)?));
        }
        Task::CompleteAnswer => return Ok(reclued(board, &completed_draft(board, rng, budget)?)),
        Task::RandomiseClues => random_square(board, &board.draft.digits, rng, budget)?,
        Task::RandomiseBoth | Task::Fill => random_square(board, &pinned, rng, budget)?,
        Task::Repair => square_to_repair(board, rng, budget)?,
        Task::Tighten | Task::FewestSigns => only_answer(board, budget)?,
    };
    // Frames keep the locks on digits, which a design does not know of.
    let is_watched = tape.is_on();
    let mut relay = |frame: Frame<Calcudoku>| {
        let locked = board.draft.locked.clone();
        tape.record(|| {
            frame.map(|shown| {
                shown.with_draft(crate::engine::genre::Draft { locked, ..shown.draft.clone() })
            })
        });
    };
    let mut relayed = if is_watched { Tape::to(&mut relay) } else { Tape::off() };
    let design = adopted(board, square, options, rng);
    let mut bench = Bench::new(design, rng, budget, &mut relayed);
    bench.carry_out(task, board, &pinned)?;
    Ok(bench.design.board(Some(&board.draft)))
}

impl Bench<'_, '_> {
    fn carry_out(
        &mut self,
        task: Task,
        board: &Calcudoku,
        pinned: &Partial,
    ) -> Result<(), Refusal> {
        let start = |bench: &mut Self, reason: &str| {
            bench.tape.record(|| bench.design.frame(Action::Start, reason.into(), &[], &[]))
        };
        let ceiling = self.design.options.hardest();
        match task {
            Task::Repair => {
                start(self, "Looking for a second answer.");
                self.judge.patience = Budget::BRIEF * 4;
                self.repair(Grade::Guess)
            }
            Task::Tighten => {
                let grade = self.judge.grade(&self.design, self.budget)?;
                if grade > ceiling {
                    return Err(Refusal::new(format!(
                        "The board's grade, {grade}, is already above the ceiling, {ceiling}."
                    )));
                }
                start(self, "Trying to merge each pair of neighbouring cages.");
                self.judge.patience *= 4;
                self.tighten(ceiling)
            }
            Task::FewestSigns => {
                start(self, "Trying to hide each sign.");
                self.judge.patience = Budget::BRIEF;
                self.hide_spare_signs().map(drop)
            }
            Task::Fill => {
                let uncaged = board.uncaged();
                if !uncaged.is_empty() {
                    return Err(Refusal::at(
                        format!(
                            "No cage holds {}. Finish the pattern first.",
                            name_cells(&uncaged)
                        ),
                        uncaged,
                    ));
                }
                start(self, "Looking for a square and clues.");
                let aim = Aim::of(&self.design.options);
                self.with_signs(aim, |bench| {
                    let search = |bench: &mut Bench| {
                        bench.fill(aim, pinned, |rng, budget| {
                            random_square(board, pinned, rng, budget)
                        })
                    };
                    bench.capped(Budget::BRIEF * 3, search)
                })?;
                self.tape.record(|| {
                    self.design.frame(
                        Action::Add,
                        "These numbers and clues give one answer.".into(),
                        &[],
                        &[],
                    )
                });
                Ok(())
            }
            _ if cut_afresh(&mut self.design, self.rng) => Ok(()),
            _ => Err(Refusal::new("No cut was found with so few one-cell cages.")),
        }
    }
}

/// The board over another square, with every clue that is not locked following it.
fn reclued(board: &Calcudoku, square: &Grid) -> Calcudoku {
    let mut board = board.with_draft(board.draft.with_answer(square));
    board.cages = board
        .cages
        .iter()
        .map(|cage| if cage.clue_locked { cage.clone() } else { board.following(cage.clone()) })
        .collect();
    board
}

/// The board as a design over a square that meets its locked clues. Clues that the square
/// breaks follow it, and cells in no cage are cut.
fn adopted(board: &Calcudoku, square: Grid, options: Options, rng: &mut Rng) -> Design {
    let over_square = board.with_draft(board.draft.with_answer(&square));
    let mut design = Design::new(square, options);
    for cage in &board.cages {
        let holds = cage.target.is_some()
            && cage.accepts(&cage.numbers_in(design.square()), board.long_minus_divide);
        design.put([if holds { cage.clone() } else { over_square.following(cage.clone()) }]);
    }
    design.put(cut(&design, &board.uncaged(), rng));
    design
}

/// A random answer to these clues that keeps these digits, if there is one.
fn random_answer(
    clues: &Calcudoku,
    digits: &Partial,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grid>, Refusal> {
    let drawn = latin::sample(clues.size, rng);
    if digits.known().next().is_none() && clues.clues().is_empty() {
        return Ok(Some(drawn));
    }
    let mut solver = Solver::of(clues, budget)?;
    let mut answers = solver.answer_given(digits, &drawn, budget);
    if answers.found.is_empty() && !answers.exhaustive {
        return Err(budget.check().err().unwrap_or(crate::engine::solve::Stop::Exhausted).into());
    }
    Ok(answers.found.pop())
}

/// A random square with these digits that meets the locked clues.
fn random_square(
    board: &Calcudoku,
    digits: &Partial,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Grid, Refusal> {
    let clashes = Houses::latin(board.size).clashes(digits);
    if !clashes.is_empty() {
        return Err(Refusal::at(
            format!("The digits in {} repeat in a line.", name_cells(&clashes)),
            clashes,
        ));
    }
    let locked: Vec<Cage> = board.cages.iter().filter(|cage| cage.clue_locked).cloned().collect();
    let clues = Calcudoku { cages: locked, draft: board.draft.clone(), ..*board };
    random_answer(&clues, digits, rng, budget)?.ok_or_else(|| {
        let known: Vec<Cell> = digits.known().map(|(cell, _)| cell).collect();
        let kept = (!known.is_empty()).then(|| format!("the digits in {}", name_cells(&known)));
        let wants = kept
            .into_iter()
            .chain(clues.cages.iter().map(|cage| format!("the locked clue of {cage}")));
        let cells = known
            .iter()
            .copied()
            .chain(clues.cages.iter().flat_map(|cage| cage.cells.clone()))
            .collect();
        Refusal::at(format!("No Latin square has {}.", words::and(wants)), cells)
    })
}

/// The draft completed so as to meet all the clues, or else at least the locked ones.
fn completed_draft(board: &Calcudoku, rng: &mut Rng, budget: &mut Budget) -> Result<Grid, Refusal> {
    match random_answer(board, &board.draft.digits, rng, budget)? {
        Some(answer) => Ok(answer),
        None => random_square(board, &board.draft.digits, rng, budget),
    }
}

/// The stored square if it is Latin; else an answer, after as few clues as need be are set aside.
fn square_to_repair(
    board: &Calcudoku,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Grid, Refusal> {
    if board.draft.digits.complete().is_some_and(|stored| board.houses().admit(&stored)) {
        return random_square(board, &board.draft.digits, rng, budget);
    }
    let pinned = board.draft.pinned();
    let locks_alone = random_square(board, &pinned, rng, budget)?;
    let mut rest = board.clone();
    loop {
        for digits in [&board.draft.digits, &pinned] {
            if let Some(answer) = random_answer(&rest, digits, rng, budget)? {
                return Ok(answer);
            }
        }
        let is_free = |cell: Cell| board.cage_at(cell).is_some_and(|cage| !cage.clue_locked);
        let suspects: Vec<_> = conflict(&rest, budget)
            .clues
            .into_iter()
            .filter(|clue| is_free(clue.cells[0]))
            .map(|clue| clue.spot)
            .collect();
        // One mistyped clue is the usual cause, and then setting that one aside is enough.
        let mut mends = |spot: &&_| {
            budget.capped(Budget::GLANCE, |budget| {
                !rest.without(&[**spot]).answers(1, budget).found.is_empty()
            })
        };
        match suspects.iter().find(|spot| mends(spot)).or(suspects.first()) {
            Some(&spot) => rest = rest.without(&[spot]),
            None => return Ok(locks_alone),
        }
    }
}

fn only_answer(board: &Calcudoku, budget: &mut Budget) -> Result<Grid, Refusal> {
    if let Some(gap) = board.unfinished().pop() {
        return Err(gap);
    }
    let answer = match board.verdict(budget) {
        Verdict::Unique(answer) => answer,
        other => {
            budget.check()?;
            return Err(Refusal::new(format!(
                "The board has {}. Repair it first.",
                other.outcome().phrase()
            )));
        }
    };
    match board.draft.pinned().known().find(|&(cell, digit)| answer[cell] != digit) {
        Some((cell, _)) => Err(board.cage_at(cell).map_or_else(
            || Refusal::new("A locked digit is not the answer's."),
            |cage| {
                refusal(cage, &format!("has the locked digit in {cell}, which is not the answer's"))
            },
        )),
        None => Ok(answer),
    }
}
