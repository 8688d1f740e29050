//! What a reader is taught about a genre: its rules, and a worked example.

use std::collections::{BTreeSet, HashSet};

use crate::engine::{Budget, Grade, Kind, Options, Partial, Path, Puzzle, Reason, Rule, Step};
use crate::print::proof::Proof;
use crate::print::{PrintedRules, Style};
use crate::text;

#[derive(Debug)]
pub struct Lesson {
    pub kind: Kind,
    /// For all the switches that the document's puzzles use.
    pub rules: Vec<String>,
    /// Some of `rules`.
    pub unusual: Vec<String>,
    /// Whether each puzzle lacks one of the unusual rules, which may then be at odds.
    pub is_mixed: bool,
    pub example: Option<Example>,
}

#[derive(Debug)]
pub struct Example {
    pub puzzle: Puzzle,
    pub steps: Vec<String>,
    /// What the steps have settled.
    pub begun: Partial,
    pub answer: Partial,
}

impl Lesson {
    pub fn new(kind: Kind, proofs: &[Proof], style: &Style) -> Self {
        let puzzles = proofs.iter().map(|proof| &proof.puzzle).filter(|it| it.kind() == kind);
        let all: BTreeSet<Rule> = puzzles.clone().flat_map(|puzzle| puzzle.rules()).collect();
        let unusual = all.iter().filter(|rule| rule.is_unusual());
        let is_mixed = puzzles
            .clone()
            .map(|it| it.rules())
            .all(|own| unusual.clone().any(|rule| !own.contains(rule)));
        let worded = |&rule: &Rule| {
            let held = puzzles.clone().filter(|it| it.rules().contains(&rule));
            let ends = held.clone().min_by_key(|it| it.size()).zip(held.max_by_key(|it| it.size()));
            let (smallest, largest) = ends.expect("some puzzle has the rule");
            text::rule(rule, [smallest, largest], &style.language, style.notation)
        };
        Self {
            kind,
            rules: all.iter().map(worded).collect(),
            unusual: unusual.map(worded).collect(),
            is_mixed,
            example: None,
        }
    }

    pub fn sentences(&self, which: PrintedRules) -> &[String] {
        match which {
            PrintedRules::None => &[],
            PrintedRules::Unusual => &self.unusual,
            PrintedRules::All => &self.rules,
        }
    }

    /// With the clearest of some small boards that are like the first of the book's own.
    pub fn with_example(self, proofs: &[Proof], style: &Style) -> Self {
        const CANDIDATES: u64 = 40;
        let kind = self.kind;
        let Some(first) = proofs.iter().find(|proof| proof.puzzle.kind() == kind) else {
            return self;
        };
        let in_book: HashSet<u64> = proofs.iter().map(|proof| proof.fingerprint).collect();
        // The smallest board with at least three digits.
        let is_telling =
            |&size: &usize| size >= 4 && kind.blank(size).houses().alphabet.highest_digit() >= 3;
        let size = kind.sizes.iter().copied().find(is_telling).unwrap_or(first.puzzle.size());
        let alike = first.puzzle.options_like();
        let small = |options: Options| Options {
            size,
            difficulty: Some(Grade::Easy),
            max_cage: options.max_cage.min(3),
            digits: options.digits.iter().copied().take(size).collect(),
            ..options
        };
        let example = [alike, Options::new(size)].map(small).into_iter().find_map(|options| {
            let budget = &mut Budget::new(Budget::BRIEF / 4);
            let candidates = (0..CANDIDATES).filter_map(|seed| {
                let (puzzle, _) = kind.generate(&options, seed, budget).ok()?;
                let path = puzzle.short_path(None, budget).ok()?;
                (!in_book.contains(&puzzle.fingerprint())).then_some((puzzle, path))
            });
            let (puzzle, path) = candidates.max_by_key(|(_, path)| clarity(opening(path)))?;
            Example::new(puzzle, &path, style)
        });
        Self { example, ..self }
    }
}

/// The first steps.
fn opening(path: &Path) -> &[Step] {
    const STEPS: usize = 5;
    &path.steps[..STEPS.min(path.steps.iter().filter(|it| it.reason != Reason::Singles).count())]
}

/// High when the steps start with a given and are of several sorts, each writes something in, and
/// there is little to weigh.
fn clarity(steps: &[Step]) -> isize {
    let sorts: HashSet<_> = steps.iter().map(|step| std::mem::discriminant(&step.reason)).collect();
    let writing = steps.iter().filter(|step| !step.placed.is_empty()).count();
    let to_read = |step: &Step| {
        step.difficulty.effort as usize
            + step.narrowed.len()
            + step.placed.len()
            + 2 * step.by_elimination
    };
    let has_given = steps.first().is_some_and(Step::is_given);
    (usize::from(has_given) * 100 + writing * 12 + sorts.len() * 10) as isize
        - steps.iter().map(to_read).sum::<usize>() as isize
}

impl Example {
    fn new(puzzle: Puzzle, path: &Path, style: &Style) -> Option<Self> {
        let mut begun = Partial::filled(puzzle.size(), None);
        for &(cell, digit) in opening(path).iter().flat_map(|step| &step.placed) {
            begun[cell] = Some(digit);
        }
        let explainer = style.explainer(&puzzle);
        let steps = opening(path).iter().map(|step| explainer.step(step)).collect();
        Some(Self { answer: puzzle.solution()?.to_partial(), puzzle, steps, begun })
    }
}
