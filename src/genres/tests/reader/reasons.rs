//! What the reader concludes from each sort of reason.

use std::collections::BTreeSet;

use super::{Reader, Test};
use crate::engine::*;
use crate::genres::DOPPELBLOCK;

impl Reader<'_> {
    /// Checks what the reason states, and gives a test of what follows from it.
    pub(super) fn rules_out(&self, step: &Step) -> Test<'_> {
        match step.reason.clone() {
            Reason::Givens => self.in_none(self.ways(&step.evidence)),
            Reason::Further(phrase) => {
                let own = &phrase.clue().unwrap().cells;
                self.in_none(self.ways(if own.is_empty() { &step.evidence } else { own }))
            }
            Reason::Settled(cell, _) | Reason::LastDigit(cell) | Reason::LastCandidate(cell) => {
                self.in_none(self.ways(&[cell]))
            }
            Reason::OnlyPlace(house, digit)
            | Reason::BlockedBy(_, house, digit)
            | Reason::LastCell(house, digit) => {
                let places = self.places(&[house], digit);
                assert_eq!(places.len(), self.puzzle.houses().alphabet.quota(digit));
                Box::new(move |cell, other| other != digit && places.contains(&cell))
            }
            Reason::NakedSubset { cells, blocks: 0, .. } if self.puzzle.kind != DOPPELBLOCK => {
                self.in_none(self.ways(&cells))
            }
            Reason::HiddenSubset { house, cells, digits, .. } => {
                let mut places = digits.into_iter().flat_map(|it| self.places(&[house], it));
                assert!(places.all(|it| cells.contains(&it) || !self.marks[it].is_open()));
                Box::new(move |cell, digit| cells.contains(&cell) && !digits.contains(digit))
            }
            Reason::Confined { digit, house, .. } => {
                self.beside(digit, self.places(&[house], digit))
            }
            Reason::Needs { holder, digit, cells } => self.by_need(holder, digit, cells),
            Reason::Leftovers { lines, regions, sides } => {
                self.by_leftovers(&lines, &regions, sides)
            }
            Reason::Fish { digit, base, cover } => {
                let (places, cover) = (self.places(&base, digit), self.cells(&cover));
                assert!(places.iter().all(|it| cover.contains(it)));
                Box::new(move |cell, other| {
                    other == digit && cover.contains(&cell) && !places.contains(&cell)
                })
            }
            Reason::Kite { digit, houses, cells } => {
                assert!(self.places(&houses, digit).iter().all(|it| cells.contains(it)));
                assert!(self.sees(cells[1], cells[2]));
                self.beside(digit, vec![cells[0], cells[3]])
            }
            Reason::Wing { cells, .. } => self.in_none(self.ways(&cells)),
            Reason::CageSets(told)
            | Reason::CageFillings(told)
            | Reason::CageMust { fillings: told, .. } => {
                self.in_none(self.as_told(self.ways(&told.cage.cells), &told))
            }
            Reason::CageHolds { house, digits, fillings } => {
                let (mut ways, cage) = (self.ways(&fillings.cage.cells), &fillings.cage.cells);
                for digit in digits {
                    let places = self.places(&[house], digit);
                    assert!(places.iter().all(|it| cage.contains(it)));
                    ways.retain(|way| places.iter().any(|&it| way[it] == Some(digit)));
                }
                self.in_none(self.as_told(ways, &fillings))
            }
            Reason::KnownSum(used) => self.in_none(self.ways_of_sum(&used)),
            Reason::Split(split) => {
                self.check_sum(&split.piece);
                let ClueKind::Cage { target, .. } = split.cage.kind else { panic!("{split:?}") };
                assert_eq!(Some(split.piece.total + split.rest.1), target);
                let pieces = BTreeSet::from_iter(split.piece.cells.iter().chain(&split.rest.0));
                assert!(pieces.into_iter().eq(&split.cage.cells));
                Box::new(|_, _| false)
            }
            Reason::Extremes { house, whole, bound, others, part } => {
                self.by_extremes(house, whole, bound, &others, &part.0)
            }
            Reason::Total { houses, measure, left, shares, .. } => {
                self.by_total(&houses, measure, left, shares)
            }
            Reason::Parity { houses, whole, odd, cells } => {
                self.by_parity(&houses, whole, &odd, cells[0])
            }
            Reason::TwoCages { cages: [first, second], .. } => {
                let (ones, others) = (self.ways(&first.cells), self.ways(&second.cells));
                let both = ones.iter().flat_map(|a| {
                    others.iter().map(move |b| Partial::from_fn(a.size(), |it| a[it].or(b[it])))
                });
                self.in_none(
                    both.filter(|way| self.puzzle.houses().repeats(way).is_empty()).collect(),
                )
            }
            Reason::UsedUp(house, _)
            | Reason::NakedSubset { house, .. }
            | Reason::WindowLengths { house, .. }
            | Reason::WindowBounds { house, .. }
            | Reason::LineFillings { house, .. } => self.in_none(self.ways(&self.cells(&[house]))),
            Reason::Probe { cell, digit, chain, ending, .. } => {
                assert!(self.clone().refutes(cell, digit, &chain, &ending.unwrap()), "{step:?}");
                Box::new(move |other, held| (other, held) == (cell, digit))
            }
            Reason::Singles | Reason::Continued | Reason::Likewise(_) | Reason::CageBounds(_) => {
                Box::new(|_, _| false)
            }
        }
    }

    /// A further clue inside the cage may leave the reader fewer ways than the step lists.
    fn as_told(&self, ways: Vec<Partial>, told: &CageFillings) -> Vec<Partial> {
        let fillings = ways.iter().map(|way| way.known().map(|it| it.1).collect()).collect();
        let found = CageFillings::new(told.cage.clone(), fillings);
        assert!(found.sets.iter().all(|set| told.sets.contains(set)));
        assert!(
            !self.puzzle.clues.further.is_empty()
                || (&found.sets, found.count) == (&told.sets, told.count)
        );
        ways
    }

    fn by_need(&self, holder: Holder, digit: Digit, cells: Vec<Cell>) -> Test<'_> {
        let ways = match holder {
            Holder::House(house) => return self.beside(digit, self.places(&[house], digit)),
            Holder::Clue(clue) => self.ways(&clue.cells),
            Holder::Cage(told) => self.as_told(self.ways(&told.cage.cells), &told),
            Holder::Sum(used) => self.ways_of_sum(&used),
        };
        assert!(ways.iter().all(|way| cells.iter().any(|&cell| way[cell] == Some(digit))));
        self.beside(digit, cells)
    }

    fn by_leftovers(&self, lines: &[House], regions: &[House], sides: [Vec<Cell>; 2]) -> Test<'_> {
        let [in_lines, in_regions] = [lines, regions].map(|it| BTreeSet::from_iter(self.cells(it)));
        assert_eq!(lines.len(), regions.len());
        assert!(
            in_lines.difference(&in_regions).eq(&sides[0])
                && in_regions.difference(&in_lines).eq(&sides[1])
        );
        let digits = |way: &Partial| {
            let mut digits = Vec::from_iter(way.known().map(|it| it.1));
            digits.sort_unstable();
            digits
        };
        let ways = sides.map(|side| self.ways(&side));
        let held = ways.each_ref().map(|ways| BTreeSet::from_iter(ways.iter().map(digits)));
        let is_matched = |way: &Partial| held.iter().all(|side| side.contains(&digits(way)));
        let tests = ways.map(|ways| self.in_none(ways.into_iter().filter(is_matched).collect()));
        Box::new(move |cell, digit| tests.iter().any(|test| test(cell, digit)))
    }

    fn beside(&self, digit: Digit, cells: Vec<Cell>) -> Test<'_> {
        Box::new(move |cell, other| other == digit && cells.iter().all(|&it| self.sees(it, cell)))
    }
}
