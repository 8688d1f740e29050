//! How a person would solve a puzzle, step by step.

use std::collections::BTreeSet;

use super::{Claim, Grade, Reason, Technique};
use crate::engine::grid::{Candidates, Cell, Digit, Digits, Partial};

/// Candidates that go, by cell.
pub type Removals = Vec<(Cell, Digits)>;

/// All the digits that a list of removals takes from one cell.
pub(super) fn digits_at<C: PartialEq>(removed: &[(C, Digits)], cell: C) -> Digits {
    Digits::union(removed.iter().filter(|(at, _)| *at == cell).map(|&(_, digits)| digits))
}

/// How hard one step is. Sorts by rising difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    pub grade: Grade,
    /// How many possibilities a person weighs at once to see the step.
    pub effort: u32,
    pub technique: Technique,
}

impl Difficulty {
    pub fn new(technique: Technique, grade: Grade, effort: usize) -> Self {
        Self { grade, effort: u32::try_from(effort).unwrap_or(u32::MAX), technique }
    }

    pub fn of_probe(effort: usize) -> Self {
        Self::new(Technique::Probe, Grade::Expert, effort)
    }
}

/// A grade, and what lies behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// `Grade::Guess` when the steps do not finish the board.
    pub grade: Grade,
    /// That of the hardest step taken, if any was.
    pub hardest: Option<Technique>,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub difficulty: Difficulty,
    pub reason: Reason,
    /// The cells that the reason is about.
    pub evidence: Vec<Cell>,
    pub removed: Removals,
    /// The digits that a solver writes in.
    pub placed: Vec<(Cell, Digit)>,
    /// So many of the last of those follow only once the others are struck from their houses.
    pub by_elimination: usize,
    /// What else is worth telling of `removed`.
    pub narrowed: Vec<(Cell, Claim)>,
}

impl Step {
    /// A step that tells all it removes from `before`, the candidates in reading order.
    pub fn new(
        difficulty: Difficulty,
        (reason, evidence): (Reason, Vec<Cell>),
        removed: Removals,
        before: &[Digits],
    ) -> Self {
        let (size, mut placed, mut narrowed) = (before.len().isqrt(), Vec::new(), Vec::new());
        // Two houses that share a cell may both remove a digit from it.
        let told = removed
            .iter()
            .enumerate()
            .filter(|(index, removal)| !removed[..*index].contains(removal));
        for (_, &(cell, gone)) in told {
            let left = before[cell.index(size)] - gone;
            match left.single() {
                Some(digit) => placed.push((cell, digit)),
                None => narrowed.push((cell, Claim::shortest(left, gone))),
            }
        }
        Self { difficulty, reason, evidence, removed, placed, by_elimination: 0, narrowed }
    }

    /// A step that removes nothing.
    pub fn statement(difficulty: Difficulty, evidence: Vec<Cell>, reason: Reason) -> Self {
        Self::new(difficulty, (reason, evidence), Vec::new(), &[])
    }

    /// A step that writes these digits, and has removed nothing yet.
    pub fn writing(
        difficulty: Difficulty,
        (reason, evidence): (Reason, Vec<Cell>),
        placed: Vec<(Cell, Digit)>,
    ) -> Self {
        Self { placed, ..Self::statement(difficulty, evidence, reason) }
    }

    /// Moves the placements from this one on, which follow by elimination, to a step of their own.
    pub fn split_off_placements(&mut self, first: usize) -> Self {
        let difficulty = Difficulty::new(Technique::NakedSingle, Grade::Easy, 1);
        let mut rest = Self::statement(difficulty, Vec::new(), Reason::Continued);
        rest.placed = self.placed.split_off(first);
        rest.by_elimination = rest.placed.len();
        self.by_elimination -= rest.by_elimination;
        self.share_removals(&mut rest);
        rest
    }

    /// Moves the conclusions from this one on to a step of their own. Those on cells that stay open
    /// are counted after the digits. None of the digits follows by elimination.
    pub fn split_off_conclusions(&mut self, first: usize) -> Self {
        let mut rest = Self::statement(self.difficulty, self.evidence.clone(), Reason::Continued);
        rest.narrowed = self.narrowed.split_off(first.saturating_sub(self.placed.len()));
        rest.placed = self.placed.split_off(first.min(self.placed.len()));
        self.share_removals(&mut rest);
        rest
    }

    /// Moves the links of a trial from this one on to a step of their own, with its conclusion.
    pub fn split_off_links(&mut self, first: usize) -> Self {
        let start = Self::statement(self.difficulty, self.evidence.clone(), self.reason.clone());
        let mut rest = std::mem::replace(self, start);
        if let (Reason::Probe { chain, goes_on, .. }, Reason::Probe { told, .. }) =
            (&mut self.reason, &mut rest.reason)
        {
            chain.truncate(first);
            (*goes_on, *told) = (true, first);
        }
        rest
    }

    /// Leaves to the rest the removals that only it accounts for.
    fn share_removals(&mut self, rest: &mut Self) {
        let ruled_out = |step: &Self, cell: Cell| {
            let by_digits = step
                .placed
                .iter()
                .map(|&(at, digit)| if at == cell { Digits::ANY } else { Digits::only(digit) });
            let by_claims =
                step.narrowed.iter().filter(|it| it.0 == cell).map(|(_, claim)| claim.ruled_out());
            Digits::union(by_digits.chain(by_claims))
        };
        for (cell, gone) in std::mem::take(&mut self.removed) {
            let later = gone & (ruled_out(rest, cell) - ruled_out(self, cell));
            rest.removed.extend((!later.is_empty()).then_some((cell, later)));
            self.removed.extend((later != gone).then_some((cell, gone - later)));
        }
    }

    /// It only strikes what is settled from a house.
    pub fn is_elimination(&self) -> bool {
        matches!(self.reason, Reason::Settled(..) | Reason::UsedUp(..))
    }

    /// It copies what is printed.
    pub fn is_given(&self) -> bool {
        match &self.reason {
            Reason::CageFillings(fillings) => {
                fillings.cage.cells.len() == 1 && self.placed.len() == 1
            }
            reason => *reason == Reason::Givens,
        }
    }

    /// It writes in what has just one place or one way left.
    pub fn is_single(&self) -> bool {
        use Reason::*;
        match &self.reason {
            CageFillings(fillings) => fillings.count == 1,
            OnlyPlace(..) | BlockedBy(..) | LastCell(..) | LastDigit(_) | LastCandidate(_) => true,
            Continued => self.by_elimination > 0,
            reason => matches!(reason, Givens | Singles) || self.is_elimination(),
        }
    }
}

/// The step by which a setter means a puzzle to be broken into. Any step that is about the same cells,
/// and removes one of the same candidates, counts as that step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BreakIn {
    /// In reading order.
    pub cells: Vec<Cell>,
    pub removed: Removals,
}

impl BreakIn {
    /// `None` for a step that only writes in what is plain, or only states something.
    pub fn of(step: &Step) -> Option<Self> {
        let direct = &step.placed[..step.placed.len() - step.by_elimination];
        let placed = direct.iter().map(|&(cell, digit)| (cell, Digits::ANY - Digits::only(digit)));
        let mut removed = Removals::new();
        for (cell, ruled_out) in
            placed.chain(step.narrowed.iter().map(|&(cell, it)| (cell, it.ruled_out())))
        {
            removed.push((cell, digits_at(&step.removed, cell) & ruled_out));
        }
        (!step.is_single() && !removed.is_empty())
            .then(|| Self { cells: in_order(&step.evidence), removed })
    }

    pub fn is(&self, step: &Step) -> bool {
        self.is_about(&step.evidence)
            && Self::of(step).is_some_and(|it| self.shares_a_removal(&it.removed))
    }

    pub fn is_about(&self, cells: &[Cell]) -> bool {
        self.cells == in_order(cells)
    }

    pub fn shares_a_removal(&self, removed: &Removals) -> bool {
        removed.iter().any(|&(cell, gone)| digits_at(&self.removed, cell).meets(gone))
    }
}

fn in_order(cells: &[Cell]) -> Vec<Cell> {
    BTreeSet::from_iter(cells.iter().copied()).into_iter().collect()
}

/// A way through a puzzle: the ladder's, always by the easiest step, or a `Route`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: Candidates,
    pub steps: Vec<Step>,
    pub rating: Rating,
}

impl Path {
    /// The candidates once the first `steps` steps are taken.
    pub fn after(&self, steps: usize) -> Candidates {
        let mut candidates = self.start.clone();
        for &(cell, gone) in self.steps.iter().take(steps).flat_map(|step| &step.removed) {
            candidates[cell] -= gone;
        }
        candidates
    }

    /// The index of the first step that takes thought: one above easy or, where there is none, the
    /// first that is no mere copying or striking out.
    pub fn break_in(&self) -> Option<usize> {
        let above_easy = self.steps.iter().position(|step| step.difficulty.grade > Grade::Easy);
        above_easy.or_else(|| {
            self.steps.iter().position(|step| !step.is_given() && !step.is_elimination())
        })
    }

    /// What a solver has written once the first `steps` steps are taken.
    pub fn written_after(&self, steps: usize) -> Partial {
        let mut digits = self.start.map(|digits| digits.single());
        // A cell that a step writes in stays in pencil until then, even with one candidate left.
        for (index, step) in self.steps.iter().enumerate() {
            for &(cell, digit) in &step.placed {
                digits[cell] = (index < steps).then_some(digit);
            }
        }
        digits
    }

    /// The index of the first of the hardest steps.
    pub fn bottleneck(&self) -> Option<usize> {
        let weight = |step: &Step| (step.difficulty.grade, step.difficulty.effort);
        (0..self.steps.len())
            .rev()
            .filter(|&index| {
                !matches!(self.steps[index].reason, Reason::Singles | Reason::Continued)
            })
            .max_by_key(|&index| weight(&self.steps[index]))
    }
}
