//! A reader of explanations, who knows only the printed rules and the steps so far. It tries every way
//! to fill the cells that a step is about, and shares no code with the ladder.

use std::collections::BTreeSet;

use crate::engine::*;
use crate::genres::DOPPELBLOCK;
use crate::text::Explainer;

/// Each with what it adds.
type Ways = Vec<(Partial, i128)>;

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

    fn total(&self, way: &Partial, cells: &[Cell]) -> i128 {
        let digits = cells.iter().filter_map(|&cell| way[cell]);
        digits.map(|digit| i128::from(self.puzzle.houses().alphabet.value(digit))).sum()
    }

    fn whole(&self, houses: &[House]) -> i128 {
        let numbers = self.puzzle.houses().alphabet.numbers().iter();
        numbers.map(|&number| i128::from(number)).sum::<i128>() * houses.len() as i128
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

    /// What each cage can add to the houses.
    fn shares(&self, houses: &[House], measure: Measure) -> Vec<(Vec<Cell>, Ways)> {
        let (band, alphabet) = (self.cells(houses), &self.puzzle.houses().alphabet);
        let share = |way: Partial| {
            let inside =
                band.iter().filter_map(|&cell| way[cell]).map(|it| i128::from(alphabet.value(it)));
            let total = if measure == Measure::Sum { inside.sum() } else { inside.product() };
            (way, total)
        };
        let uncaged =
            band.iter().filter(|&&it| self.puzzle.cage_at(it).is_none()).map(|&it| vec![it]);
        let cages = self.puzzle.pattern().into_iter().chain(uncaged);
        let cages = cages.filter(|cage| cage.iter().any(|it| band.contains(it)));
        cages
            .map(|cage| (cage.clone(), self.ways(&cage).into_iter().map(share).collect()))
            .collect()
    }

    fn in_none(&self, ways: Vec<Partial>) -> Test<'_> {
        let bars = move |way: &Partial, cell: Cell, digit: Digit| match way[cell] {
            Some(held) => held != digit,
            None => digit != BLOCK && way.known().any(|it| it.1 == digit && self.sees(it.0, cell)),
        };
        Box::new(move |cell, digit| ways.iter().all(|way| bars(way, cell, digit)))
    }

    fn beside(&self, digit: Digit, cells: Vec<Cell>) -> Test<'_> {
        Box::new(move |cell, other| other == digit && cells.iter().all(|&it| self.sees(it, cell)))
    }

    /// Checks what the reason states, and gives a test of what follows from it.
    fn rules_out(&self, step: &Step) -> Test<'_> {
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

    /// Works the sum out again from the printed clues, and from a split that has been told.
    fn check_sum(&self, sum: &KnownSum) {
        let is_a_sum = |cage: &&Cage| {
            cage.cells.len() == 1
                || matches!(cage.printed_op(), Some(Op::Add))
                || self
                    .puzzle
                    .rules
                    .ops_for(cage.cells.len())
                    .iter()
                    .all(|op| matches!(op, Op::Add | Op::DistinctSum))
        };
        let cages = self.puzzle.cages().iter().filter(is_a_sum);
        let mut units =
            Vec::from_iter(cages.filter_map(|cage| Some((cage.cells.to_vec(), cage.target?))));
        if let Some(split) = &sum.split {
            assert!(self.splits.contains(split));
            units.retain(|unit| unit.0 != split.cage.cells);
            units.extend([(split.piece.cells.clone(), split.piece.total), split.rest.clone()]);
        }
        let band = BTreeSet::from_iter(self.cells(&sum.houses));
        let mut taken = band.clone();
        for &cell in &sum.cells {
            assert!(if sum.are_outies { taken.insert(cell) } else { taken.remove(&cell) });
        }
        units.retain(|unit| unit.0.iter().all(|cell| taken.contains(cell)));
        assert_eq!(units.iter().map(|unit| unit.0.len()).sum::<usize>(), taken.len());
        let printed: i128 = units.iter().map(|unit| unit.1).sum();
        assert_eq!((sum.whole, sum.sums.iter().sum()), (self.whole(&sum.houses), printed));
        assert_eq!(
            sum.total,
            if sum.are_outies { printed - sum.whole } else { sum.whole - printed }
        );
    }

    fn ways_of_sum(&self, SumAsCage { sum, is_recalled, open, sets }: &SumAsCage) -> Vec<Partial> {
        assert!(!is_recalled || self.sums.contains(sum));
        self.check_sum(sum);
        let mut ways = self.ways(&sum.cells);
        ways.retain(|way| self.total(way, &sum.cells) == sum.total);
        for way in &ways {
            let mut set = Filling::from_iter(open.0.iter().filter_map(|&cell| way[cell]));
            set.sort_unstable();
            assert!(sets.contains(&set) && self.total(way, &open.0) == open.1);
        }
        ways
    }

    fn by_extremes(
        &self,
        house: House,
        whole: i128,
        bound: Bound,
        others: &[i128],
        cage: &Clue,
    ) -> Test<'_> {
        let (own, rest): (Vec<_>, Vec<_>) =
            self.shares(&[house], Measure::Sum).into_iter().partition(|it| it.0 == cage.cells);
        let sign = if bound == Bound::Least { 1 } else { -1 };
        let extremes =
            rest.iter().map(|(_, ways)| ways.iter().map(|way| sign * way.1).min().unwrap());
        let stated: i128 = others.iter().sum();
        assert!(whole == self.whole(&[house]) && extremes.sum::<i128>() >= sign * stated);
        let fits = own[0].1.iter().filter(|way| sign * way.1 <= sign * (whole - stated));
        self.in_none(fits.map(|way| way.0.clone()).collect())
    }

    fn by_total(
        &self,
        houses: &[House],
        measure: Measure,
        left: i128,
        mut shares: Shares,
    ) -> Test<'_> {
        let is_part = |cage: &[Cell]| shares.parts.iter().any(|it| it.0.cells == cage);
        let (parts, fixed): (Vec<_>, Vec<_>) =
            self.shares(houses, measure).into_iter().partition(|it| is_part(&it.0));
        let totals = |ways: &[(Partial, i128)]| BTreeSet::from_iter(ways.iter().map(|it| it.1));
        let mut fixed = Vec::from_iter(fixed.iter().flat_map(|it| totals(&it.1)));
        fixed.sort_unstable();
        shares.fixed.sort_unstable();
        assert_eq!(fixed, shares.fixed);
        let tests = Vec::from_iter((0..parts.len()).map(|part| {
            let nothing = [i128::from(measure == Measure::Product)].into();
            let others = parts.get(1 - part).map_or(nothing, |it| totals(&it.1));
            let fits = |it: &&(Partial, i128)| {
                others.iter().any(|&other| measure.join(it.1, other) == left)
            };
            self.in_none(parts[part].1.iter().filter(fits).map(|it| it.0.clone()).collect())
        }));
        Box::new(move |cell, digit| tests.iter().any(|test| test(cell, digit)))
    }

    fn by_parity(&self, houses: &[House], whole: i128, odd: &[Clue], cell: Cell) -> Test<'_> {
        let (open, known): (Vec<_>, Vec<_>) =
            self.shares(houses, Measure::Sum).into_iter().partition(|it| it.0.contains(&cell));
        for (cage, ways) in known {
            assert!(ways.iter().all(|it| (it.1 % 2 != 0) == odd.iter().any(|it| it.cells == cage)));
        }
        let fits = open[0].1.iter().filter(|it| (whole - it.1 - odd.len() as i128) % 2 == 0);
        self.in_none(fits.map(|it| it.0.clone()).collect())
    }

    /// Follows a trial link by link. The reader may meet a contradiction before its end.
    fn refutes(mut self, cell: Cell, digit: Digit, chain: &[Link], ending: &Contradiction) -> bool {
        self.marks[cell] = Digits::only(digit);
        for &Link { cell, claim, via } in chain {
            if !self.settles() {
                return true;
            }
            let mut gone = self.marks[cell] & claim.ruled_out();
            let scopes = match via {
                Via::Peer => Vec::new(),
                Via::OnlyPlace(house) => {
                    let places = self.places(&[house], (Digits::ANY - claim.ruled_out()).lowest());
                    gone = if places.iter().all(|&it| it == cell) { Digits::NONE } else { gone };
                    Vec::new()
                }
                Via::Line(house) => vec![self.cells(&[house])],
                Via::Clue => self.scopes_near(cell),
            };
            for scope in scopes {
                let rules_out =
                    self.in_none(if gone.is_empty() { Vec::new() } else { self.ways(&scope) });
                gone = gone.into_iter().filter(|&digit| !rules_out(cell, digit)).collect();
            }
            if !gone.is_empty() {
                return false;
            }
            self.marks[cell] -= claim.ruled_out();
        }
        !self.settles()
            || match ending {
                Contradiction::EmptyCell(_) | Contradiction::Repeated(..) => false,
                Contradiction::NoPlace(house, digit) => self.places(&[*house], *digit).is_empty(),
                Contradiction::Broken(clue) if clue.cells.is_empty() => {
                    Cell::all(self.marks.size())
                        .flat_map(|it| self.scopes_near(it))
                        .any(|it| it.len() == 2 && self.ways(&it).is_empty())
                }
                Contradiction::NoFilling(clue) | Contradiction::Broken(clue) => {
                    self.ways(&clue.cells).is_empty()
                }
                Contradiction::SumMissed(house, _) | Contradiction::LineUnfillable(house) => {
                    self.ways(&self.cells(&[*house])).is_empty()
                }
            }
    }

    /// The cells of each clue that may bear on the cell, those that have it first.
    fn scopes_near(&self, cell: Cell) -> Vec<Vec<Cell>> {
        let mut scopes = Vec::new();
        for clue in &self.puzzle.clues.further {
            let pairs = self.puzzle.around().of(clue).groups().into_iter().map(|it| it.to_vec());
            scopes.extend(if clue.cells.is_empty() {
                pairs.collect()
            } else {
                vec![clue.cells.clone()]
            });
        }
        scopes.retain(|scope| scope.contains(&cell));
        scopes.extend(
            self.puzzle
                .pattern()
                .into_iter()
                .filter(|cage| cage.iter().any(|&it| it == cell || self.sees(it, cell))),
        );
        scopes.sort_by_key(|scope| !scope.contains(&cell));
        scopes
    }

    /// Strikes out by every settled cell. Says whether all is still well.
    fn settles(&mut self) -> bool {
        let settled = self.marks.map(|digits| digits.single());
        self.strike(&settled);
        let clashes = |(a, digit): (Cell, Digit)| {
            digit != BLOCK && settled.known().any(|it| it.1 == digit && self.sees(a, it.0))
        };
        !self.marks.values().contains(&Digits::NONE)
            && !settled.known().any(clashes)
            && self.puzzle.houses().repeats(&settled).is_empty()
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
