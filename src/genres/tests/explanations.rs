//! Short paths, replayed by a reader who knows only the printed rules and the steps so far.

use std::collections::BTreeSet;

use super::*;
use crate::engine::*;
use crate::text::Explainer;

/// Each with what it adds.
type Ways = Vec<(Partial, i128)>;

struct Reader<'p> {
    puzzle: &'p Puzzle,
    marks: Candidates,
}

impl Reader<'_> {
    fn cells(&self, houses: &[House]) -> Vec<Cell> {
        let all = self.puzzle.houses().geometry.iter();
        all.filter(|(house, _)| houses.contains(house)).flat_map(|(_, cells)| cells).collect()
    }

    fn sees(&self, a: Cell, b: Cell) -> bool {
        let size = self.puzzle.size();
        self.puzzle.houses().geometry.are_peers(a.index(size), b.index(size))
    }

    fn places(&self, houses: &[House], digit: Digit) -> Vec<Cell> {
        self.cells(houses).into_iter().filter(|&cell| self.marks[cell].contains(digit)).collect()
    }

    /// Every way to fill these cells from the marks that breaks no rule among themselves.
    fn ways(&self, cells: &[Cell]) -> Vec<Partial> {
        let mut ways = vec![Partial::filled(self.puzzle.size(), None)];
        for &cell in cells {
            let with = |way: &Partial, digit| {
                Partial::from_fn(way.size(), |it| if it == cell { Some(digit) } else { way[it] })
            };
            let longer = ways
                .iter()
                .flat_map(|way| self.marks[cell].into_iter().map(move |digit| with(way, digit)));
            ways = longer.filter(|way| self.puzzle.houses().repeats(way).is_empty()).collect();
        }
        ways.retain(|way| self.puzzle.violated_clues(way).is_empty());
        ways
    }

    /// What each cage can add to the houses.
    fn shares(&self, houses: &[House], measure: Measure) -> Vec<(Vec<Cell>, Ways)> {
        let (band, alphabet) = (self.cells(houses), &self.puzzle.houses().alphabet);
        let share = |way: Partial| {
            let inside =
                band.iter().filter_map(|&cell| way[cell]).map(|it| i128::from(alphabet.value(it)));
            let total = if measure == Measure::Sum { inside.sum() } else { inside.product() };
            (way, total)
        };
        let cages = self
            .puzzle
            .pattern()
            .into_iter()
            .filter(|cage| cage.iter().any(|it| band.contains(it)));
        cages
            .map(|cage| (cage.clone(), self.ways(&cage).into_iter().map(share).collect()))
            .collect()
    }

    /// Checks what the reason states, and gives a test of what follows from it.
    fn rules_out(
        &self,
        step: &Step,
        stalls: &[Candidates],
    ) -> Box<dyn Fn(Cell, Digit) -> bool + '_> {
        let in_none = |ways: Vec<Partial>| -> Box<dyn Fn(Cell, Digit) -> bool + '_> {
            let bars = move |way: &Partial, cell: Cell, digit: Digit| match way[cell] {
                Some(held) => held != digit,
                None => {
                    digit != BLOCK && way.known().any(|it| it.1 == digit && self.sees(it.0, cell))
                }
            };
            Box::new(move |cell, digit| ways.iter().all(|way| bars(way, cell, digit)))
        };
        let beside = |digit: Digit, cells: Vec<Cell>| -> Box<dyn Fn(Cell, Digit) -> bool + '_> {
            Box::new(move |cell, other| {
                other == digit && cells.iter().all(|&it| self.sees(it, cell))
            })
        };
        match step.reason.clone() {
            Reason::Givens | Reason::Further(_) => in_none(self.ways(&step.evidence)),
            Reason::Settled(cell, _) | Reason::LastDigit(cell) | Reason::LastCandidate(cell) => {
                in_none(self.ways(&[cell]))
            }
            Reason::OnlyPlace(house, digit)
            | Reason::BlockedBy(_, house, digit)
            | Reason::LastCell(house, digit) => {
                let places = self.places(&[house], digit);
                assert_eq!(places.len(), self.puzzle.houses().alphabet.quota(digit));
                Box::new(move |cell, other| other != digit && places.contains(&cell))
            }
            Reason::NakedSubset { cells, blocks: 0, .. } if self.puzzle.kind != DOPPELBLOCK => {
                in_none(self.ways(&cells))
            }
            Reason::HiddenSubset { house, cells, digits, .. } => {
                assert!(
                    digits
                        .into_iter()
                        .flat_map(|it| self.places(&[house], it))
                        .all(|it| cells.contains(&it) || !self.marks[it].is_open())
                );
                Box::new(move |cell, digit| cells.contains(&cell) && !digits.contains(digit))
            }
            Reason::Confined { digit, house, .. } => beside(digit, self.places(&[house], digit)),
            Reason::Fish { digit, base, cover } => {
                let (places, cover) = (self.places(&base, digit), self.cells(&cover));
                assert!(places.iter().all(|it| cover.contains(it)));
                Box::new(move |cell, other| {
                    other == digit && cover.contains(&cell) && !places.contains(&cell)
                })
            }
            Reason::Kite { digit, houses, cells } => {
                assert!(self.places(&houses, digit).iter().all(|it| cells.contains(it)));
                beside(digit, vec![cells[0], cells[3]])
            }
            Reason::Wing { cells, .. } => in_none(self.ways(&cells)),
            Reason::CageSets(told)
            | Reason::CageFillings(told)
            | Reason::CageMust { fillings: told, .. } => {
                let ways = self.ways(&told.cage.cells);
                let found = CageFillings::new(
                    told.cage.clone(),
                    ways.iter().map(|way| way.known().map(|it| it.1).collect()).collect(),
                );
                assert_eq!(found.sets, told.sets);
                assert!(matches!(step.reason, Reason::CageSets(_)) || found.listed == told.listed);
                in_none(ways)
            }
            Reason::Total { houses, measure, left, shares, .. } => {
                let is_part = |cage: &[Cell]| shares.parts.iter().any(|it| it.0.cells == cage);
                let (parts, fixed): (Vec<_>, Vec<_>) =
                    self.shares(&houses, measure).into_iter().partition(|it| is_part(&it.0));
                let totals =
                    |ways: &[(Partial, i128)]| BTreeSet::from_iter(ways.iter().map(|it| it.1));
                assert!(fixed.iter().flat_map(|it| totals(&it.1)).eq(shares.fixed));
                let tests = Vec::from_iter((0..parts.len()).map(|part| {
                    let others = parts
                        .get(1 - part)
                        .map_or([i128::from(measure == Measure::Product)].into(), |it| {
                            totals(&it.1)
                        });
                    let fits = |it: &&(Partial, i128)| {
                        others.iter().any(|&other| measure.join(it.1, other) == left)
                    };
                    in_none(parts[part].1.iter().filter(fits).map(|it| it.0.clone()).collect())
                }));
                Box::new(move |cell, digit| tests.iter().any(|test| test(cell, digit)))
            }
            Reason::Parity { houses, whole, odd, cells } => {
                let (open, known): (Vec<_>, Vec<_>) = self
                    .shares(&houses, Measure::Sum)
                    .into_iter()
                    .partition(|it| it.0.contains(&cells[0]));
                for (cage, ways) in known {
                    assert!(
                        ways.iter()
                            .all(|it| (it.1 % 2 != 0) == odd.iter().any(|it| it.cells == cage))
                    );
                }
                let fits =
                    open[0].1.iter().filter(|it| (whole - it.1 - odd.len() as i128) % 2 == 0);
                in_none(fits.map(|it| it.0.clone()).collect())
            }
            Reason::TwoCages { cages: [first, second], .. } => {
                let (ones, others) = (self.ways(&first.cells), self.ways(&second.cells));
                let both = ones.iter().flat_map(|a| {
                    others.iter().map(move |b| Partial::from_fn(a.size(), |it| a[it].or(b[it])))
                });
                in_none(both.filter(|way| self.puzzle.houses().repeats(way).is_empty()).collect())
            }
            Reason::UsedUp(house, _)
            | Reason::NakedSubset { house, .. }
            | Reason::WindowLengths { house, .. }
            | Reason::WindowBounds { house, .. }
            | Reason::LineFillings { house, .. } => in_none(self.ways(&self.cells(&[house]))),
            // A trial's chain was drawn from all the marks of the full path, so the reader needs those.
            Reason::Probe { cell, digit, .. } => {
                assert!(stalls.contains(&self.marks));
                Box::new(move |other, held| (other, held) == (cell, digit))
            }
            Reason::Singles | Reason::CageBounds(_) => Box::new(|_, _| false),
        }
    }

    /// Whether the digit is all that the cell's houses and its cage leave for it, or has no other place.
    fn is_single(&self, cell: Cell, digit: Digit) -> bool {
        let Houses { geometry, alphabet } = self.puzzle.houses();
        let mut houses =
            geometry.houses_of(cell.index(self.puzzle.size())).map(|it| geometry.houses()[it]);
        let cage = self.puzzle.pattern().into_iter().find(|cage| cage.contains(&cell));
        self.marks[cell].single() == Some(digit)
            || houses.any(|house| self.places(&[house], digit).len() == alphabet.quota(digit))
            || cage.is_some_and(|cage| self.ways(&cage).iter().all(|way| way[cell] == Some(digit)))
    }

    /// Strikes each digit from the houses that have all that they need of it.
    fn strike(&mut self, written: &Partial) {
        for (_, cells) in self.puzzle.houses().geometry.iter() {
            for digit in cells.iter().filter_map(|&cell| written[cell]) {
                let held = cells.iter().filter(|&&cell| written[cell] == Some(digit)).count();
                for &other in cells.iter().filter(|&&it| written[it] != Some(digit)) {
                    if held == self.puzzle.houses().alphabet.quota(digit) {
                        self.marks[other] -= Digits::only(digit);
                    }
                }
            }
        }
    }
}

fn replay(puzzle: &Puzzle) -> Path {
    let budget = &mut Budget::thorough();
    let (full, short) =
        (puzzle.path(None, budget).unwrap(), puzzle.short_path(None, budget).unwrap());
    let stalls = Vec::from_iter((0..full.steps.len()).map(|step| full.after(step)));
    let mut written = puzzle.clues.givens.clone();
    let marks = written.map(|given| given.map_or(puzzle.houses().alphabet.digits(), Digits::only));
    let mut reader = Reader { puzzle, marks };
    reader.strike(&written);
    for step in &short.steps {
        let said = Explainer::new(puzzle).step(step).to_string();
        let direct = if step.reason == Reason::Singles {
            0
        } else {
            step.placed.len() - step.by_elimination
        };
        let placed = step.placed[..direct]
            .iter()
            .map(|&(cell, digit)| (cell, Claim::OneOf(Digits::only(digit))));
        let (mut after, rules_out) = (reader.marks.clone(), reader.rules_out(step, &stalls));
        for (cell, claim) in placed.chain(step.narrowed.iter().copied()) {
            let gone = match claim {
                Claim::OneOf(left) => after[cell] - left,
                Claim::NoneOf(gone) => after[cell] & gone,
            };
            let is_struck = |digit| {
                step.placed[..direct]
                    .iter()
                    .any(|it| it.1 == digit && digit != BLOCK && reader.sees(it.0, cell))
            };
            assert!(
                gone.into_iter().all(|digit| rules_out(cell, digit) || is_struck(digit)),
                "{cell}: {said}"
            );
            after[cell] -= gone;
        }
        drop(rules_out);
        reader.marks = after;
        for (index, &(cell, digit)) in step.placed.iter().enumerate() {
            assert!(written[cell].is_none(), "{cell} is written twice: {said}");
            let is_last = reader.marks[cell].single() == Some(digit);
            assert!(
                is_last
                    || index >= direct
                        && step.reason == Reason::Singles
                        && reader.is_single(cell, digit),
                "{cell}: {said}"
            );
            (reader.marks[cell], written[cell]) = (Digits::only(digit), Some(digit));
            reader.strike(&written);
        }
    }
    assert_eq!(written.complete(), puzzle.solution());
    short
}

fn bank(kind: Kind, size: usize, grade: Grade, count: u64) -> impl Iterator<Item = Puzzle> {
    let options = Options { difficulty: Some(grade), ..Options::new(size) };
    (0..count).filter_map(move |seed| {
        Some(kind.generate(&options, seed, &mut Budget::thorough()).ok()?.0)
    })
}

#[test]
fn every_step_of_a_short_path_follows_from_those_before_it() {
    let mut used = BTreeSet::new();
    for (kind, size, count) in
        [(CALCUDOKU, 6, 12), (KILLER, 6, 3), (SUDOKU, 9, 8), (DOPPELBLOCK, 6, 3)]
    {
        for puzzle in Grade::FAIR.into_iter().flat_map(|grade| bank(kind, size, grade, count)) {
            used.extend(replay(&puzzle).steps.iter().map(|step| step.difficulty.technique));
        }
    }
    use Technique::*;
    assert!(
        [Subset, Must, Totals, Parity, TwoCages, Gac, Probe].iter().all(|it| used.contains(it)),
        "{used:?}"
    );
}

/// A settled cell often leaves one digit in each of two cells that see each other.
#[test]
fn digits_that_are_placed_together_are_not_each_others_grounds() {
    let options = Options { jigsaw: true, difficulty: Some(Grade::Hard), ..Options::new(7) };
    for seed in 0..20 {
        if let Ok((puzzle, _)) = KILLER.generate(&options, seed, &mut Budget::thorough()) {
            assert!(!replay(&puzzle).steps.is_empty());
        }
    }
}

#[test]
fn a_hard_6x6_is_told_in_25_steps_and_breaks_in_with_a_thought() {
    let mut lengths = Vec::new();
    for puzzle in bank(CALCUDOKU, 6, Grade::Hard, 41) {
        let path = puzzle.short_path(None, &mut Budget::thorough()).unwrap();
        assert!(!path.steps[path.break_in().unwrap()].is_single());
        assert_eq!(path.steps[path.bottleneck().unwrap()].difficulty.grade, Grade::Hard);
        assert_eq!(path.steps[0].reason == Reason::Givens, puzzle.given_count() > 0);
        lengths.push(path.steps.len());
    }
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] <= 25, "{lengths:?}");
}

#[test]
fn an_expert_board_needs_only_a_few_short_trials() {
    for (kind, size) in [(CALCUDOKU, 7), (KILLER, 9), (SUDOKU, 9), (DOPPELBLOCK, 6)] {
        for puzzle in bank(kind, size, Grade::Expert, 15) {
            let mut steps = puzzle.path(None, &mut Budget::thorough()).unwrap().steps;
            steps.retain(|step| step.difficulty.grade == Grade::Expert);
            assert!((1..=3).contains(&steps.len()), "{kind:?}");
            assert!(
                steps.iter().all(|it| Explainer::new(&puzzle)
                    .step(it)
                    .to_string()
                    .split(' ')
                    .count()
                    < 150)
            );
        }
    }
}

#[test]
fn the_median_score_rises_with_the_grade() {
    for (kind, size) in [(CALCUDOKU, 6), (SUDOKU, 9), (DOPPELBLOCK, 6)] {
        let median = |grade| {
            let mut scores = Vec::from_iter(
                bank(kind, size, grade, 21).map(|it| it.score(&mut Budget::thorough()).unwrap()),
            );
            scores.sort_unstable();
            scores[scores.len() / 2]
        };
        assert!(Grade::FAIR.map(median).is_sorted_by(|a, b| a < b), "{kind:?}");
    }
}
