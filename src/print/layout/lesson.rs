//! What a reader is taught about a variant: its rules, and a worked example.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use crate::engine::{
    Budget, FurtherType, GIVEN, Grade, Options, Path, Puzzle, Reason, Rule, Site, Step,
};
use crate::genres::Variant;
use crate::print::illustration::Illustration;
use crate::print::proof::Proof;
use crate::print::{PrintedRules, Style};
use crate::text::{self, say};

#[derive(Debug)]
pub struct Lesson {
    pub variant: Variant,
    /// The rules that hold for every puzzle of the variant. Any other stands above its own puzzle.
    pub taught: BTreeSet<Rule>,
    /// The taught rules in words.
    pub rules: Vec<String>,
    pub example: Option<Example>,
}

#[derive(Debug)]
pub struct Example {
    pub puzzle: Puzzle,
    /// Where it differs from what is taught, in sentences.
    pub rules: Vec<String>,
    /// The first steps of its path.
    pub steps: Vec<Illustration>,
}

impl Lesson {
    /// At least one of the proofs must be of this variant.
    pub fn new(variant: &Variant, proofs: &[Proof], style: &Style) -> Self {
        let of_variant = proofs.iter().filter(|proof| proof.variant == *variant);
        let puzzles = Vec::from_iter(of_variant.map(|proof| &proof.puzzle));
        let mut users: BTreeMap<Rule, usize> = BTreeMap::new();
        for rule in puzzles.iter().flat_map(|puzzle| puzzle.rules()) {
            *users.entry(rule).or_default() += 1;
        }
        // A usual rule, such as that for one-cell cages, is true of a puzzle that has no use for it.
        let holds_for_all = |rule: &Rule| {
            users[rule] == puzzles.len()
                || !(rule.is_unusual() || users.keys().any(|&other| other.contradicts(*rule)))
        };
        let taught = BTreeSet::from_iter(users.keys().copied().filter(holds_for_all));
        let by_size = puzzles.iter().copied();
        let ends = [by_size.clone().min_by_key(|it| it.size()), by_size.max_by_key(|it| it.size())]
            .map(|end| end.expect("some puzzle is of the variant"));
        let example = small_puzzle(puzzles[0], &taught, proofs).map(|(puzzle, path)| Example {
            rules: differences(&puzzle, &taught, ends, style),
            steps: opening(&puzzle, &path)
                .map(|step| Illustration::of(&puzzle, &path, step))
                .collect(),
            puzzle,
        });
        let rules = taught.iter().map(|&rule| style.rule(rule, ends)).collect();
        Self { variant: variant.clone(), taught, rules, example }
    }
}

/// The clearest of some small boards that are like `first`, follow the rules that are taught, and
/// are not in the book.
fn small_puzzle(first: &Puzzle, taught: &BTreeSet<Rule>, book: &[Proof]) -> Option<(Puzzle, Path)> {
    const CANDIDATES: u64 = 40;
    let in_book: HashSet<u64> = book.iter().map(|proof| proof.fingerprint).collect();
    let suits = |puzzle: &Puzzle| {
        !in_book.contains(&puzzle.fingerprint())
            && puzzle.variant().is_jigsaw == first.variant().is_jigsaw
            && follows(puzzle, taught)
    };
    for options in options_to_try(first, taught) {
        let (budget, mut candidates) = (&mut Budget::new(Budget::BRIEF / 4), Vec::new());
        for seed in 0..CANDIDATES {
            let Ok((puzzle, _)) = first.kind.generate(&options, seed, budget) else { continue };
            let Ok(mut path) = puzzle.short_path(None, budget) else { continue };
            if suits(&puzzle) {
                path.steps = text::paced(&puzzle, path.steps);
                candidates.push((puzzle, path));
            }
        }
        if !candidates.is_empty() {
            let candidates = candidates.into_iter();
            return candidates
                .max_by_key(|(puzzle, path)| clarity(&path.steps[opening(puzzle, path)]));
        }
    }
    None
}

/// Whether the puzzle has every taught rule of the whole board, and none that would surprise a
/// reader who knows only what is taught.
fn follows(puzzle: &Puzzle, taught: &BTreeSet<Rule>) -> bool {
    let is_whole = |rule: &&Rule| matches!(rule, Rule::OfClue(it, _) if it.site == Site::Whole);
    let surprises = |own: &Rule| {
        (own.is_unusual() && !taught.contains(own))
            || taught.iter().any(|&rule| own.contradicts(rule))
    };
    let own = puzzle.rules();
    !own.iter().any(surprises) && taught.iter().filter(is_whole).all(|rule| own.contains(rule))
}

/// Options for a small easy board, from the most like `first` to the plainest.
fn options_to_try(first: &Puzzle, taught: &BTreeSet<Rule>) -> Vec<Options> {
    let is_taught = |clue_type: &FurtherType| {
        taught.iter().any(|rule| matches!(rule, Rule::OfClue(it, _) if *it == clue_type))
    };
    let alike = Options { clues: first.mixture().keeping(is_taught), ..first.options_like() };
    let smallest = smallest_telling_size(first);
    let mut all = vec![easy(&alike, smallest)];
    // A mixture may need more room than the smallest board has.
    if !alike.clues.is_empty() {
        all.extend([easy(&alike, 6), easy(&alike, first.size())]);
    }
    all.push(easy(&Options::new(smallest), smallest));
    all
}

/// The smallest board with at least three digits. The regions of a 4x4 may all be plain boxes.
fn smallest_telling_size(first: &Puzzle) -> usize {
    let (kind, least) = (first.kind, if first.variant().is_jigsaw { 5 } else { 4 });
    let is_telling =
        |&size: &usize| size >= least && kind.blank(size).houses().alphabet.highest_digit() >= 3;
    let sizes = kind.sizes_for(&first.options_like());
    sizes.iter().copied().find(is_telling).unwrap_or(first.size())
}

fn easy(options: &Options, size: usize) -> Options {
    Options {
        size,
        difficulty: Some(Grade::Easy),
        max_cage: options.max_cage.min(3),
        digits: options.digits.iter().copied().take(size).collect(),
        ..options.clone()
    }
}

/// What must be said of an example, beside the rules that are taught for boards from one of the
/// `ends` to the other.
fn differences(
    example: &Puzzle,
    taught: &BTreeSet<Rule>,
    ends: [&Puzzle; 2],
    style: &Style,
) -> Vec<String> {
    let mut sentences = Vec::new();
    let range = text::range([example; 2], &style.language);
    let is_counting = example.houses().alphabet.is_counting();
    if is_counting && range != text::range(ends, &style.language) {
        sentences.push(say!(style.language, "example-range", range = range));
    }
    let untaught = style
        .rules_of(example, PrintedRules::All)
        .into_iter()
        .filter(|printed| !taught.contains(&printed.rule));
    sentences.extend(untaught.map(|printed| printed.text));
    sentences
}

/// The first steps, without one that would only copy what is printed.
fn opening(puzzle: &Puzzle, path: &Path) -> Range<usize> {
    const STEPS: usize = 6;
    let is_copy = |step: &Step| step.reason == Reason::Givens && puzzle.kind.holds(GIVEN);
    let start = usize::from(path.steps.first().is_some_and(is_copy));
    start..(start + STEPS).min(path.steps.iter().filter(|it| it.reason != Reason::Singles).count())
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
