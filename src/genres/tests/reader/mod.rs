//! A reader of explanations, who knows only the printed rules and the steps so far. It tries every way
//! to fill the cells that a step is about, and shares no code with the ladder.

mod reasons;
mod sums;
mod trials;

use crate::engine::*;
use crate::text::Explainer;

/// Whether a digit is ruled out of a cell.
type Test<'r> = Box<dyn Fn(Cell, Digit) -> bool + 'r>;

#[derive(Clone)]
pub struct Reader<'p> {
    puzzle: &'p Puzzle,
    marks: Candidates,
    pub written: Partial,
    /// The sets of cells, beyond the houses, in which no digit repeats.
    distinct: Vec<Vec<Cell>>,
    /// The innies and outies that steps have worked out.
    sums: Vec<KnownSum>,
    splits: Vec<Split>,
}

impl<'p> Reader<'p> {
    pub fn new(puzzle: &'p Puzzle, written: &Partial) -> Self {
        let cages = puzzle.cages().iter().filter(|_| puzzle.rules.forbids_repeats());
        let mut distinct = Vec::from_iter(cages.map(|cage| cage.cells.to_vec()));
        for clue in &puzzle.clues.further {
            match clue.clue_type.key {
                "distinct" | "renban" => distinct.push(clue.cells.clone()),
                "anti_knight" | "anti_king" => distinct
                    .extend(puzzle.around().of(clue).groups().into_iter().map(|it| it.to_vec())),
                _ => {}
            }
        }
        let marks =
            written.map(|given| given.map_or(puzzle.houses().alphabet.digits(), Digits::only));
        let mut reader = Self {
            puzzle,
            marks,
            written: written.clone(),
            distinct,
            sums: Vec::new(),
            splits: Vec::new(),
        };
        reader.strike(written);
        reader
    }

    /// Panics unless all that the step says follows.
    pub fn follow(&mut self, step: &Step) {
        let said = Explainer::new(self.puzzle).step(step).to_string();
        let direct = if step.reason == Reason::Singles {
            0
        } else {
            step.placed.len() - step.by_elimination
        };
        let placed = step.placed[..direct]
            .iter()
            .map(|&(cell, digit)| (cell, Claim::OneOf(Digits::only(digit))));
        let (mut after, rules_out) = (self.marks.clone(), self.rules_out(step));
        for (cell, claim) in placed.chain(step.narrowed.iter().copied()) {
            let gone = after[cell] & claim.ruled_out();
            assert!(gone.into_iter().all(|digit| rules_out(cell, digit)), "{cell}: {said}");
            after[cell] -= gone;
        }
        drop(rules_out);
        self.marks = after;
        for (index, &(cell, digit)) in step.placed.iter().enumerate() {
            assert!(self.written[cell].is_none(), "{cell} is written twice: {said}");
            let is_last = self.marks[cell].single() == Some(digit);
            let may_be_any_single = index >= direct && step.reason == Reason::Singles;
            assert!(is_last || may_be_any_single && self.is_single(cell, digit), "{cell}: {said}");
            (self.marks[cell], self.written[cell]) = (Digits::only(digit), Some(digit));
            self.strike(&self.written.clone());
        }
        match &step.reason {
            Reason::KnownSum(used) | Reason::Needs { holder: Holder::Sum(used), .. } => {
                self.sums.push(used.sum.clone())
            }
            Reason::Split(split) => {
                self.sums.push(split.piece.clone());
                self.splits.push((**split).clone());
            }
            _ => {}
        }
    }

    fn cells(&self, houses: &[House]) -> Vec<Cell> {
        let all = self.puzzle.houses().geometry.iter();
        all.filter(|(house, _)| houses.contains(house)).flat_map(|(_, cells)| cells).collect()
    }

    fn sees(&self, a: Cell, b: Cell) -> bool {
        let size = self.puzzle.size();
        self.puzzle.houses().geometry.are_peers(a.index(size), b.index(size))
            || a != b && self.distinct.iter().any(|cells| cells.contains(&a) && cells.contains(&b))
    }

    fn places(&self, houses: &[House], digit: Digit) -> Vec<Cell> {
        self.cells(houses).into_iter().filter(|&cell| self.marks[cell].contains(digit)).collect()
    }

    /// Every way to fill these cells from the marks that breaks no rule among themselves.
    fn ways(&self, cells: &[Cell]) -> Vec<Partial> {
        let mut ways = vec![Partial::filled(self.puzzle.size(), None)];
        for (place, &cell) in cells.iter().enumerate() {
            let seen =
                Vec::from_iter(cells[..place].iter().filter(|&&other| self.sees(cell, other)));
            let mut longer = Vec::new();
            for way in &ways {
                for digit in self.marks[cell] {
                    let times = seen.iter().filter(|&&&other| way[other] == Some(digit)).count();
                    if times < self.puzzle.houses().alphabet.quota(digit) {
                        longer.push(way.clone());
                        longer.last_mut().unwrap()[cell] = Some(digit);
                    }
                }
            }
            ways = longer;
        }
        let mut clues = self.puzzle.clues();
        clues
            .retain(|clue| clue.cells.is_empty() || clue.cells.iter().any(|it| cells.contains(it)));
        let is_broken = |clue: &Clue, way: &Partial| {
            clue.kind.clue_type().is_broken(clue, way, self.puzzle.around())
        };
        ways.retain(|way| !clues.iter().any(|clue| is_broken(clue, way)));
        ways
    }

    fn in_none(&self, ways: Vec<Partial>) -> Test<'_> {
        let bars = move |way: &Partial, cell: Cell, digit: Digit| match way[cell] {
            Some(held) => held != digit,
            None => digit != BLOCK && way.known().any(|it| it.1 == digit && self.sees(it.0, cell)),
        };
        Box::new(move |cell, digit| ways.iter().all(|way| bars(way, cell, digit)))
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
        let houses = self.puzzle.houses().geometry.iter().map(|(_, cells)| cells);
        for cells in houses.chain(self.distinct.clone()) {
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
