//! How long a person needs, as a weighted sum of measures of the solve. The `scores` benchmark fits
//! the weights, and `docs/grades.md` lists them.

use super::{Difficulty, Grade, Technique};

/// Nobody goes through more options of one cage than this.
const MOST_WEIGHED: u32 = 30;

/// A scan of a whole Sudoku that writes in every single of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Boxes,
    Lines,
    LastDigits,
}

/// It rises with the time that a person needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub u32);

/// What a board's cages ask of a solver before any step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arithmetic {
    /// Over the cages, the base-2 logarithm of the number of ways to fill each.
    pub load: f64,
    /// The cells less the cages.
    pub joined_cells: usize,
}

/// What the score is made of. A count of steps stands as its square root, since each is found more
/// readily than the one before.
#[derive(Clone, Copy, Debug)]
pub struct Measures {
    /// In the order of `NAMES`.
    pub values: [f64; Self::NAMES.len()],
    pub(super) expert_steps: usize,
    has_cages: bool,
    open_cells: usize,
}

impl Measures {
    pub const NAMES: [&str; 7] = [
        "search",
        "options weighed",
        "load",
        "joined cells",
        "line sums",
        "medium patterns",
        "hard steps",
    ];
    const WITH_CAGES: [f64; Self::NAMES.len()] = [0.0, 2.7, 43.0, 21.0, 276.0, 68.0, 300.0];
    const WITHOUT_CAGES: [f64; Self::NAMES.len()] = [1.0, 0.0, 0.0, 0.0, 0.0, 100.0, 300.0];
    /// For each cell that the steps leave open. Too few rated puzzles have any for it to be fitted.
    const OPEN_CELL: f64 = 30.0;

    /// Only exactly rounded operations are used, so every machine gets one result.
    pub fn score(&self) -> Score {
        let weights = if self.has_cages { Self::WITH_CAGES } else { Self::WITHOUT_CAGES };
        let weighted = self.values.iter().zip(weights).map(|(value, weight)| value * weight);
        Score((weighted.sum::<f64>() + Self::OPEN_CELL * self.open_cells as f64).round() as u32)
    }
}

/// Counts the steps of a solve.
#[derive(Default)]
pub struct Tally {
    /// The search for each routine move, which is shorter the more moves are open.
    search: f64,
    /// How readily one of the moves that are open now is found.
    ease: f64,
    options_weighed: u32,
    line_sums: u32,
    /// The other steps that are no routine, by grade.
    patterns: [u32; 4],
}

impl Tally {
    /// Notes moves that are open before the next step, that step among them, each of this effort.
    pub fn open(&mut self, effort: u32, times: usize) {
        self.ease += times as f64 * (1.0 / f64::from(effort.max(1)));
    }

    pub fn take(&mut self, Difficulty { grade, effort, technique }: Difficulty) {
        use Technique::*;
        let ease = std::mem::take(&mut self.ease);
        match technique {
            Elimination => self.search += 1.0,
            Cage | Clue | HiddenSingle | Line | Scope | Bounds | Gac if grade < Grade::Hard => {
                self.options_weighed +=
                    if technique == HiddenSingle { 0 } else { effort.min(MOST_WEIGHED) };
                self.search += 1.0 + 2.0 * f64::from(effort) / (ease + 0.3);
            }
            Totals | Innies if grade < Grade::Hard => self.line_sums += 1,
            _ => self.patterns[grade as usize] += 1,
        }
    }

    /// A cell's last digit takes pencil marks, as a medium pattern does.
    pub fn round(&mut self, round: Round) {
        self.search += if round == Round::Boxes { 15.0 } else { 85.0 };
        self.patterns[Grade::Medium as usize] += u32::from(round == Round::LastDigits);
    }

    pub(super) fn measures(&self, arithmetic: Option<Arithmetic>, open_cells: usize) -> Measures {
        let root = |count: u32| f64::from(count).sqrt();
        let [_, medium, hard, expert] = self.patterns.map(root);
        let Arithmetic { load, joined_cells } = arithmetic.unwrap_or_default();
        let (weighed, joined) = (f64::from(self.options_weighed), joined_cells as f64);
        let values =
            [self.search, weighed, load, joined, root(self.line_sums), medium, hard + expert];
        let expert_steps = self.patterns[Grade::Expert as usize] as usize;
        Measures { values, expert_steps, has_cages: arithmetic.is_some(), open_cells }
    }
}
