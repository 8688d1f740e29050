//! A verdict on one puzzle, as JSON and in words.

use serde_json::{Value, json};

use crate::engine::{
    AnswerCount, Budget, Digit, Error, ErrorKind, Grade, Grid, Puzzle, Score, Swap, Symbol, Verdict,
};
use crate::files::Notes;
use crate::solver::Judgement;
use crate::text::{cell_list, labels, placed_clues, words};

pub struct Report<'a> {
    puzzle: &'a Puzzle,
    pub verdict: Verdict,
    pub grade: Option<Grade>,
    score: Option<Score>,
    /// The answers that were counted, and the most that were asked for.
    count: Option<(AnswerCount, usize)>,
}

impl<'a> Report<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        let Judgement { verdict, grade } = puzzle.judge(&Budget::thorough());
        Self { puzzle, verdict, grade, score: None, count: None }
    }

    pub fn with_score(puzzle: &'a Puzzle) -> Self {
        let verdict = puzzle.verdict(&mut Budget::thorough());
        let rated =
            verdict.is_unique().then(|| puzzle.grade_and_score(&mut Budget::thorough()).ok());
        let (grade, score) = rated.flatten().unzip();
        Self { puzzle, verdict, grade, score, count: None }
    }

    pub fn count_answers(&mut self, most: usize) {
        let count = match &self.verdict {
            Verdict::None => AnswerCount::Exactly(0),
            Verdict::Unique(_) => AnswerCount::Exactly(1),
            // Asking for one more tells "exactly so many" from "more than that".
            _ => AnswerCount::of(&self.puzzle.answers(most + 1, &mut Budget::thorough())),
        };
        self.count = Some((count, most));
    }

    fn flips(&self) -> Vec<Swap> {
        match &self.verdict {
            Verdict::Several(first, _) => self.puzzle.flips(first),
            _ => Vec::new(),
        }
    }

    /// Whether the file stores a complete solution that is no answer.
    fn has_wrong_solution(&self) -> bool {
        self.puzzle.draft.digits.complete().is_some_and(|stored| !self.puzzle.is_solution(&stored))
    }

    pub fn json(&self) -> Value {
        let answers = Vec::from_iter(
            self.verdict.answers().into_iter().map(|grid| self.puzzle.houses().alphabet.rows(grid)),
        );
        let mut line = json!({ "verdict": self.verdict.outcome().key(), "answers": answers });
        if let Some((grade, score)) = self.grade.zip(self.score) {
            (line["grade"], line["score"]) = (grade.key().into(), score.0.into());
        }
        match self.count {
            Some((count, most)) if count.found() > most => {
                (line["count"], line["more"]) = (most.into(), true.into());
            }
            Some((AnswerCount::Exactly(count), _)) => line["count"] = count.into(),
            Some((AnswerCount::AtLeast(found), _)) => {
                (line["count"], line["at_least"]) = (Value::Null, found.into());
            }
            None => {}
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
            (Verdict::Undecided, _) => format!("undecided: {}", labels::why_undecided(self.puzzle)),
            (verdict, _) => labels::outcome(verdict.outcome()).into(),
        }
    }

    /// The headline, and under it the reasons.
    pub fn in_words(&self) -> String {
        let mut reasons = match &self.verdict {
            Verdict::Several(first, second) => self.why_several(first, second),
            Verdict::None => self.why_none(),
            Verdict::Unique(_) | Verdict::Undecided => Vec::new(),
        };
        let count = self.count.map(|count| match count {
            (count, most) if count.found() > most => {
                format!("more than {}", words::count(most, "answer"))
            }
            (AnswerCount::Exactly(count), _) => words::count(count, "answer"),
            (AnswerCount::AtLeast(found), _) => {
                format!("{} before the work budget ran out", words::count(found, "answer"))
            }
        });
        reasons.splice(..0, count.map(|count| format!("Counted {count}.")));
        if self.has_wrong_solution() {
            reasons.push("The solution stored in the file is not an answer.".into());
        }
        if matches!(&self.verdict, Verdict::Unique(answer) if self.puzzle.has_false_hidden_sign(answer))
        {
            reasons.push("A hidden sign stored in the file does not fit the answer.".into());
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
            let held = |grid: &Grid| {
                Vec::from_iter(cells.iter().map(|&cell| symbol(self.puzzle, grid[cell])))
            };
            let (was, is) = (held(first).join(" "), held(&swap.other).join(" "));
            if cells.len() > 8 {
                lines.push(format!("Two answers differ in {}.", cell_list(&cells)));
                continue;
            }
            lines.push(format!("{} can hold {was} or {is}:", cell_list(&cells)));
            lines.extend(swap.reasons.iter().map(|reason| format!("  {reason}")));
        }
        if swaps.len() > SHOWN {
            lines.push(format!("And {}.", words::count(swaps.len() - SHOWN, "more such swap")));
        }
        lines
    }

    fn why_none(&self) -> Vec<String> {
        let faults = self.puzzle.impossible_clues();
        if !faults.is_empty() {
            return faults.into_iter().map(|fault| fault.to_string()).collect();
        }
        let conflict = self.puzzle.conflict(&mut Budget::new(Budget::BRIEF));
        let clues = placed_clues(&conflict.clues);
        vec![match conflict.clues.len() {
            0 => Error::from(ErrorKind::LayoutHasNoAnswer).to_string(),
            1 => format!("This clue cannot be met: {clues}."),
            _ => format!("These clues cannot all be met: {clues}."),
        }]
    }
}

/// `Puzzle 3, "Spiral" (Calcudoku 6x6)`.
pub fn name(number: usize, puzzle: &Puzzle, notes: &Notes) -> String {
    let title = notes.title.as_ref().or(notes.id.as_ref());
    let title =
        title.map(|title| format!(", \"{}\"", title.replace('\n', " "))).unwrap_or_default();
    format!("Puzzle {number}{title} ({} {1}x{1})", puzzle.genre().name, puzzle.size())
}

/// A block is `#`, which every terminal can show.
pub fn symbol(puzzle: &Puzzle, digit: Digit) -> String {
    match puzzle.houses().alphabet.symbol(digit) {
        Symbol::Block => "#".into(),
        number => number.to_string(),
    }
}
