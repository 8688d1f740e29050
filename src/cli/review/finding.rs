//! A verdict on one puzzle, as JSON and in words.

use serde_json::{Value, json};

use crate::engine::genre::Swap;
use crate::engine::grid::{BLOCK, Grid, name_cells};
use crate::engine::solve::{Budget, Grade, Verdict};
use crate::files::bank::Notes;
use crate::genres::puzzle::Puzzle;
use crate::text::words;

pub struct Finding<'a> {
    puzzle: &'a Puzzle,
    pub verdict: Verdict,
    pub grade: Option<Grade>,
}

impl<'a> Finding<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let verdict = puzzle.verdict(&mut Budget::thorough());
        let grade = verdict.is_unique().then(|| puzzle.grade(&mut Budget::thorough()).ok());
        Self { puzzle, verdict, grade: grade.flatten() }
    }

    fn flips(&self) -> Vec<Swap> {
        match &self.verdict {
            Verdict::Several(first, _) => self.puzzle.flips(first),
            _ => Vec::new(),
        }
    }

    /// Whether the file stores a complete solution that is no answer.
    fn has_wrong_solution(&self) -> bool {
        self.puzzle.draft().digits.complete().is_some_and(|stored| !self.puzzle.holds(&stored))
    }

    pub fn json(&self) -> Value {
        let answers = Vec::from_iter(self.verdict.answers().into_iter().map(Grid::to_rows));
        let mut line = json!({ "verdict": self.verdict.outcome().key(), "answers": answers });
        if let Some(grade) = self.grade {
            line["grade"] = grade.key().into();
        }
        line["flips"] = json!(Vec::from_iter(self.flips().into_iter().map(|flip| flip.cells)));
        if self.has_wrong_solution() {
            line["wrong_solution"] = true.into();
        }
        line
    }

    /// "unique, hard".
    pub fn headline(&self) -> String {
        match (&self.verdict, self.grade) {
            (Verdict::Unique(_), Some(Grade::Guess)) => "unique, but it takes a guess".into(),
            (Verdict::Unique(_), Some(grade)) => format!("unique, {grade}"),
            (Verdict::Unique(_), None) => "unique; the work budget ran out before a grade".into(),
            (Verdict::Undecided, _) => "undecided: the work budget ran out".into(),
            (verdict, _) => verdict.outcome().phrase().into(),
        }
    }

    /// The headline, and under it the reasons.
    pub fn in_words(&self) -> String {
        let mut reasons = match &self.verdict {
            Verdict::Several(first, second) => self.why_several(first, second),
            Verdict::None => self.why_none(),
            Verdict::Unique(_) | Verdict::Undecided => Vec::new(),
        };
        if self.has_wrong_solution() {
            reasons.push("The solution stored in the file is not an answer.".into());
        }
        reasons.iter().fold(self.headline(), |text, reason| text + "\n  " + reason)
    }

    fn why_several(&self, first: &Grid, second: &Grid) -> Vec<String> {
        const SHOWN: usize = 3;
        let mut swaps = self.flips();
        if swaps.is_empty() {
            swaps = self.puzzle.swaps_between(first, second);
        }
        let mut lines = Vec::new();
        for swap in swaps.iter().take(SHOWN) {
            let mut cells = swap.cells.clone();
            cells.sort_unstable();
            let held = |grid: &Grid| Vec::from_iter(cells.iter().map(|&cell| symbol(grid[cell])));
            let (was, is) = (held(first).join(" "), held(&swap.other).join(" "));
            if cells.len() > 8 {
                lines.push(format!("Two answers differ in {}.", name_cells(&cells)));
                continue;
            }
            lines.push(format!("{} can hold {was} or {is}:", name_cells(&cells)));
            lines.extend(swap.reasons.iter().map(|reason| format!("  {reason}")));
        }
        if swaps.len() > SHOWN {
            lines.push(format!("And {}.", words::count(swaps.len() - SHOWN, "more such swap")));
        }
        lines
    }

    fn why_none(&self) -> Vec<String> {
        let faults = self.puzzle.faults();
        if !faults.is_empty() {
            return faults.into_iter().map(|fault| fault.text).collect();
        }
        let conflict = self.puzzle.conflict(&mut Budget::new(Budget::BRIEF));
        let clues = conflict.clues.iter().map(|clue| format!("{} at {}", clue.text, clue.spot));
        vec![match conflict.clues.len() {
            1 => format!("This clue cannot be met: {}.", words::and(clues)),
            _ => format!("These clues cannot all be met: {}.", words::and(clues)),
        }]
    }
}

/// `Puzzle 3, "Spiral" (Calcudoku 6x6)`.
pub fn name(number: usize, puzzle: &Puzzle, notes: &Notes) -> String {
    let title = notes.title.as_ref().or(notes.id.as_ref());
    let title =
        title.map(|title| format!(", \"{}\"", title.replace('\n', " "))).unwrap_or_default();
    format!("Puzzle {number}{title} ({} {1}x{1})", puzzle.about().name, puzzle.size())
}

pub fn symbol(digit: u8) -> String {
    if digit == BLOCK { "#".into() } else { digit.to_string() }
}
