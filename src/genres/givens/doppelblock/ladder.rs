//! The rungs in the order that a person tries them, and the grades that follow.

use super::board::Doppelblock;
use super::line::{Line, Narrowed, Rung, each};
use super::solver::{Layout, Lines, Solver, State, is_solved, start};
use super::{probe, reasons};
use crate::engine::grid::{Candidates, Digits, Partial};
use crate::engine::solve::{Budget, Grade, Halt, Path, Rating, Stop};
use crate::genres::givens::{Log, Weighed};

/// The most places for the blocks that an easy step weighs by their bounds.
const EASY_WINDOWS: u32 = 2;
/// The most sets of digits that a medium step weighs.
const MEDIUM_WAYS: u32 = 2;

/// A rung, or the part of one that takes little effort. What applies to a line still does when
/// more candidates have gone, so the order of the steps does not change the grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    UsedUp,
    OnlyPlace,
    Scope,
    FewWindows,
    Bounds,
    FewWays,
    Subset,
    Ways,
}

impl Technique {
    const ALL: [Self; 8] = [
        Self::UsedUp,
        Self::OnlyPlace,
        Self::Scope,
        Self::FewWindows,
        Self::Bounds,
        Self::FewWays,
        Self::Subset,
        Self::Ways,
    ];

    const fn level(self) -> (Rung, Grade) {
        match self {
            Self::UsedUp | Self::OnlyPlace => (Rung::Line, Grade::Easy),
            Self::Scope => (Rung::Scope, Grade::Easy),
            Self::FewWindows => (Rung::Bounds, Grade::Easy),
            Self::Bounds => (Rung::Bounds, Grade::Medium),
            Self::FewWays | Self::Subset => (Rung::Gac, Grade::Medium),
            Self::Ways => (Rung::Gac, Grade::Hard),
        }
    }

    fn apply(self, line: &Line) -> Option<Narrowed> {
        let idle = Narrowed { line: *line, ways: 0 };
        let up_to =
            |most| move |narrowed: Narrowed| if narrowed.ways <= most { narrowed } else { idle };
        match self {
            Self::UsedUp => line.without_used(),
            Self::OnlyPlace => line.with_only_place(),
            Self::Subset => line.without_subset(),
            _ if line.sum.is_none() => Some(idle),
            Self::Scope => line.scope(),
            Self::FewWindows => line.bounds().map(up_to(EASY_WINDOWS)),
            Self::Bounds => line.bounds(),
            Self::FewWays => line.weighed_gac().map(up_to(MEDIUM_WAYS)),
            Self::Ways => line.weighed_gac(),
        }
    }

    const fn work(self, size: usize) -> usize {
        match self {
            Self::UsedUp | Self::OnlyPlace => size,
            Self::Scope | Self::FewWindows | Self::Bounds => 2 * size,
            Self::FewWays | Self::Subset | Self::Ways => size * size,
        }
    }
}

struct Ladder<'b> {
    layout: Layout<'b>,
    state: State,
    /// For each technique, the lines on which it may yet find something.
    pending: [Lines; Technique::ALL.len()],
}

/// A technique, the number of a line, and what it leaves of the line.
type Found = (Technique, usize, Narrowed);

/// Which step to take when a technique has several.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    First,
    Easiest,
}

impl<'b> Ladder<'b> {
    fn new(board: &'b Doppelblock, written: Option<&Partial>) -> Self {
        let layout = Layout::of(board);
        Self { layout, state: start(board, written), pending: [layout.all(); Technique::ALL.len()] }
    }

    fn find(
        &mut self,
        ceiling: Grade,
        choice: Choice,
        budget: &mut Budget,
    ) -> Result<Option<Found>, Halt> {
        for technique in
            Technique::ALL.into_iter().take_while(|technique| technique.level().1 <= ceiling)
        {
            let mut best: Option<Found> = None;
            for number in each(self.pending[technique as usize]) {
                budget.spend(technique.work(self.layout.size))?;
                let line = self.layout.read(&self.state, number);
                let narrowed = technique.apply(&line).ok_or(Halt::Contradiction)?;
                if narrowed.line == line {
                    self.pending[technique as usize] &= !(1 << number);
                } else if choice == Choice::First || technique.level().0 == Rung::Line {
                    return Ok(Some((technique, number, narrowed)));
                } else if best.is_none_or(|(.., best)| narrowed.ways < best.ways) {
                    best = Some((technique, number, narrowed));
                }
            }
            if best.is_some() {
                return Ok(best);
            }
        }
        Ok(None)
    }

    fn touch(&mut self, lines: Lines) {
        self.pending.iter_mut().for_each(|pending| *pending |= lines);
    }

    fn take(&mut self, number: usize, line: &Line) {
        let crossing = self.layout.write(&mut self.state, number, line);
        self.touch(crossing | 1 << number);
    }

    /// Takes every step up to the ceiling, in any order.
    fn rush(
        &mut self,
        solver: &mut Solver,
        ceiling: Grade,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        if ceiling < Grade::Hard {
            while let Some((_, number, narrowed)) = self.find(ceiling, Choice::First, budget)? {
                self.take(number, &narrowed.line);
            }
            return Ok(());
        }
        solver.settle(&mut self.state, self.layout.all(), budget)?;
        if ceiling > Grade::Hard {
            probe::exhaust(solver, &mut self.state, budget)?;
        }
        Ok(())
    }

    /// Takes the easiest step each time, until there is none.
    fn walk(
        &mut self,
        solver: &mut Solver,
        log: &mut Log,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        loop {
            if let Some((technique, number, narrowed)) =
                self.find(Grade::Hard, Choice::Easiest, budget)?
            {
                let (rung, grade) = technique.level();
                // Each rung asks one thing more of every possibility than the rung below.
                let weighed =
                    Weighed { grade, effort: narrowed.ways + rung as u32, rung: rung.key() };
                log.note(weighed, || {
                    reasons::line_step(
                        self.layout,
                        &self.state,
                        weighed,
                        technique,
                        number,
                        &narrowed.line,
                    )
                });
                self.take(number, &narrowed.line);
            } else if let Some(refuted) = probe::easiest(solver, &self.state, budget)? {
                let weighed = Weighed {
                    grade: Grade::Expert,
                    effort: 10 + refuted.length,
                    rung: Rung::Probe.key(),
                };
                log.note(weighed, || reasons::probe_step(solver, &self.state, weighed, refuted));
                self.state[refuted.cell] -= Digits::only(refuted.symbol);
                self.touch(self.layout.through(refuted.cell));
            } else {
                return Ok(());
            }
        }
    }

    /// Whether a run that ended so has solved the board.
    fn finishes(&self, ending: Result<(), Halt>) -> Result<bool, Stop> {
        match ending {
            Ok(()) => Ok(is_solved(&self.state)),
            Err(Halt::Contradiction) => Ok(false),
            Err(Halt::Stopped(stop)) => Err(stop),
        }
    }
}

pub fn stall(board: &Doppelblock, ceiling: Grade, budget: &mut Budget) -> Result<Candidates, Stop> {
    let mut ladder = Ladder::new(board, None);
    let ending = ladder.rush(&mut Solver::new(board), ceiling, budget);
    ladder.finishes(ending)?;
    Ok(Candidates::from_values(ladder.layout.size, ladder.state))
}

pub fn grade(board: &Doppelblock, budget: &mut Budget) -> Result<Grade, Stop> {
    let (mut ladder, mut solver) = (Ladder::new(board, None), Solver::new(board));
    for grade in Grade::FAIR {
        let ending = ladder.rush(&mut solver, grade, budget);
        if ladder.finishes(ending)? {
            return Ok(grade);
        } else if ending.is_err() {
            break;
        }
    }
    Ok(Grade::Guess)
}

pub fn rate(board: &Doppelblock, budget: &mut Budget) -> Result<Rating, Stop> {
    Ok(follow(board, None, Log::silent(Rung::Line.key()), budget)?.rating)
}

pub fn path(
    board: &Doppelblock,
    written: Option<&Partial>,
    budget: &mut Budget,
) -> Result<Path, Stop> {
    follow(board, written, Log::worded(Rung::Line.key()), budget)
}

fn follow(
    board: &Doppelblock,
    written: Option<&Partial>,
    mut log: Log,
    budget: &mut Budget,
) -> Result<Path, Stop> {
    let mut ladder = Ladder::new(board, written);
    let start = Candidates::from_values(ladder.layout.size, ladder.state.clone());
    let ending = ladder.walk(&mut Solver::new(board), &mut log, budget);
    Ok(log.into_path(start, ladder.finishes(ending)?))
}
