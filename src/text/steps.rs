//! The steps of a solving path.

use super::arithmetic::{prime_factors, set, terms, working};
use super::language::tell;
use super::words::joined;
use super::{Language, Sentence, Worded, names, sentence};
use crate::engine::{
    Alphabet, BLOCK, CageFillings, Cell, Claim, Clue, ClueKind, Contradiction, Digit, Digits,
    House, Link, Measure, Notation, Number, Op, Puzzle, Reason, Shares, Step, Via, Window,
};

/// Longer lists of sets or shares are counted instead.
const MOST_LISTED: usize = CageFillings::MOST_LISTED;

/// Words the steps of one board.
#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    alphabet: &'a Alphabet,
    language: &'a Language,
    notation: Notation,
}

impl<'a> Explainer<'a> {
    /// In English.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::speaking(puzzle, Language::english(), Notation::Usual)
    }

    pub fn speaking(puzzle: &'a Puzzle, language: &'a Language, notation: Notation) -> Self {
        Self { alphabet: &puzzle.houses().alphabet, language, notation }
    }

    /// The reason and what follows; and in a second sentence, what elimination then leaves.
    pub fn step(self, step: &Step) -> Sentence {
        let language = self.language;
        let (placed, later) = step.placed.split_at(step.placed.len() - step.by_elimination);
        let first = match step.reason {
            Reason::Givens => tell!(language, "step-givens", placed = self.placements(placed)),
            Reason::Singles => tell!(language, "step-singles", placed = self.placements(placed)),
            _ => tell!(
                language,
                "step",
                reason = self.reason(step),
                conclusion = self.conclusion(placed, step)
            ),
        };
        let second = (!later.is_empty())
            .then(|| tell!(language, "step-then", placed = self.placements(later)));
        language.sentences([first.capitalised()].into_iter().chain(second))
    }

    fn symbol(self, digit: Digit) -> Sentence {
        if digit == BLOCK {
            tell!(self.language, "block")
        } else {
            self.alphabet.value(digit).worded()
        }
    }

    /// "1, 2 or a block".
    fn any_of(self, digits: Digits) -> Sentence {
        self.language.or(digits.into_iter().map(|digit| self.symbol(digit)))
    }

    /// "1, 2 and both blocks", with `blocks` as the message for those.
    fn all_of(self, digits: Digits, blocks: &str) -> Sentence {
        let numbers = (digits - Digits::only(BLOCK)).into_iter().map(|digit| self.symbol(digit));
        self.language
            .and(numbers.chain(digits.contains(BLOCK).then(|| tell!(self.language, blocks))))
    }

    fn values(self, digits: impl IntoIterator<Item = Digit>) -> Vec<Number> {
        digits.into_iter().map(|digit| self.alphabet.value(digit)).collect()
    }

    fn cell(self, cell: Cell) -> Sentence {
        names::cell(cell, self.language)
    }

    fn cells(self, cells: &[Cell]) -> Vec<Sentence> {
        cells.iter().map(|&cell| self.cell(cell)).collect()
    }

    fn each_cell(self, cells: &[Cell]) -> Sentence {
        names::cells(cells, 16, self.language)
    }

    fn any_cell(self, cells: &[Cell]) -> Sentence {
        self.language.or(self.cells(cells))
    }

    fn house(self, house: House) -> Sentence {
        self.houses(&[house])
    }

    fn houses(self, houses: &[House]) -> Sentence {
        names::houses(houses, self.language)
    }

    pub fn clue(self, clue: &Clue) -> Sentence {
        names::clue(clue, self.language, self.notation)
    }

    fn placements(self, placed: &[(Cell, Digit)]) -> Sentence {
        let is = |&(cell, digit): &(Cell, Digit)| {
            tell!(self.language, "is", cell = self.cell(cell), digit = self.symbol(digit))
        };
        self.language.and(placed.iter().map(is))
    }

    /// "r1c1 is 3; r1c2 and r1c3 cannot be 2 or 5".
    fn conclusion(self, placed: &[(Cell, Digit)], step: &Step) -> Sentence {
        let claims = grouped(step.narrowed.iter().map(|&(cell, claim)| (claim, cell))).into_iter();
        let claims = claims.map(|(claim, cells)| {
            let (id, digits) = match claim {
                Claim::OneOf(left) => ("must-be", left),
                Claim::NoneOf(gone) => ("cannot-be", gone),
            };
            tell!(
                self.language,
                id,
                count = cells.len(),
                cells = names::cells(&cells, usize::MAX, self.language),
                digits = self.any_of(digits)
            )
        });
        let placed = (!placed.is_empty()).then(|| self.placements(placed));
        self.language.joined(placed.into_iter().chain(claims), "semicolon")
    }

    fn reason(self, step: &Step) -> Sentence {
        let language = self.language;
        let in_house = |id: &str, house: &House, digit: &Digit| {
            tell!(language, id, house = self.house(*house), digit = self.symbol(*digit))
        };
        let subset = |id: &str, house: &House, cells: &[Cell], digits: &Digits, blocks: &usize| {
            let digits =
                self.all_of(*digits, if *blocks == 2 { "both-blocks" } else { "second-block" });
            tell!(
                language,
                id,
                house = self.house(*house),
                cells = self.each_cell(cells),
                digits = digits
            )
        };
        match &step.reason {
            Reason::Givens | Reason::Singles => Sentence::default(),
            Reason::Settled(cell, digit) => tell!(
                language,
                "reason-settled",
                cell = self.cell(*cell),
                digit = self.symbol(*digit)
            ),
            Reason::UsedUp(house, digits) => tell!(
                language,
                "reason-used-up",
                house = self.house(*house),
                digits = self.all_of(*digits, "both-blocks")
            ),
            Reason::OnlyPlace(house, BLOCK) => in_house("reason-block-places", house, &BLOCK),
            Reason::OnlyPlace(house, digit) => in_house("reason-only-place", house, digit),
            Reason::LastCell(house, digit) => in_house("reason-last-cell", house, digit),
            Reason::BlockedBy(cells, house, digit) => {
                let (count, cells, digit) =
                    (cells.len(), self.each_cell(cells), self.symbol(*digit));
                tell!(
                    language,
                    "reason-blocked",
                    count = count,
                    cells = cells,
                    digit = digit,
                    house = self.house(*house)
                )
            }
            Reason::LastDigit(cell) => {
                tell!(language, "reason-last-digit", cell = self.cell(*cell))
            }
            Reason::LastCandidate(cell) => {
                tell!(language, "reason-last-candidate", cell = self.cell(*cell))
            }
            Reason::NakedSubset { house, cells, digits, blocks } => {
                subset("reason-naked", house, cells, digits, blocks)
            }
            Reason::HiddenSubset { house, cells, digits, blocks } => {
                subset("reason-hidden", house, cells, digits, blocks)
            }
            Reason::Confined { digit, house, cells, other } => {
                let ([house, other], digit) =
                    ([*house, *other].map(|house| self.house(house)), self.symbol(*digit));
                tell!(
                    language,
                    "reason-confined",
                    digit = digit,
                    house = house,
                    other = other,
                    cells = self.any_cell(cells)
                )
            }
            Reason::Fish { digit, base, cover } => {
                tell!(
                    language,
                    "reason-fish",
                    digit = self.symbol(*digit),
                    base = self.houses(base),
                    cover = self.houses(cover)
                )
            }
            Reason::Kite { digit, houses, cells } => {
                let ([first, second], [a, b, c, d]) =
                    (houses.map(|named| self.house(named)), cells.map(|named| self.cell(named)));
                tell!(
                    language,
                    "reason-kite",
                    digit = self.symbol(*digit),
                    first = first,
                    second = second,
                    a = a,
                    b = b,
                    c = c,
                    d = d
                )
            }
            Reason::Wing { cells, digits } => {
                let ([pivot, left, right], [x, y, z]) =
                    (cells.map(|named| self.cell(named)), digits.map(|named| self.symbol(named)));
                tell!(
                    language,
                    "reason-wing",
                    pivot = pivot,
                    left = left,
                    right = right,
                    x = x,
                    y = y,
                    z = z
                )
            }
            Reason::Further(phrase) => names::phrase(phrase, language),
            Reason::CageSets(fillings) if fillings.sets.len() > MOST_LISTED => {
                let used = Digits::from_iter(fillings.sets.iter().flatten().copied());
                let (count, digits) =
                    (fillings.sets.len(), self.any_of(self.alphabet.digits() - used));
                tell!(
                    language,
                    "reason-many-sets",
                    count = count,
                    cage = self.clue(&fillings.cage),
                    digits = digits
                )
            }
            Reason::CageSets(fillings) => self.fillings("reason-sets", fillings),
            Reason::CageFillings(fillings) if fillings.listed.is_empty() => {
                let is_told = |cell: Cell| {
                    step.narrowed.iter().any(|narrowed| narrowed.0 == cell)
                        || step.placed[..step.placed.len() - step.by_elimination]
                            .iter()
                            .any(|placed| placed.0 == cell)
                };
                let mut told = step.removed.clone();
                told.retain(|removal| is_told(removal.0));
                tell!(
                    language,
                    "reason-none-has",
                    fillings = self.ways(fillings),
                    placings = self.placings(&told)
                )
            }
            Reason::CageFillings(fillings) => self.ways(fillings),
            Reason::CageBounds(cage) => tell!(language, "reason-bounds", cage = self.clue(cage)),
            Reason::CageMust { fillings, house, digits, cells } => {
                let (fillings, digits) = (self.ways(fillings), self.all_of(*digits, "block"));
                tell!(
                    language,
                    "reason-must",
                    fillings = fillings,
                    house = self.house(*house),
                    digits = digits,
                    cells = self.any_cell(cells)
                )
            }
            Reason::Total { houses, measure, whole, left, shares } => {
                self.total(houses, *measure, [*whole, *left], shares)
            }
            Reason::Parity { houses, whole, odd, cells } => {
                let parity = if (whole % 2 != 0) ^ (odd.len() % 2 == 1) { "odd" } else { "even" };
                let (count, odd) =
                    (odd.len(), language.and(odd.iter().map(|cage| self.clue(cage))));
                let (houses, cells) =
                    (self.houses(houses), Sentence::joined(self.cells(cells), "+"));
                tell!(
                    language,
                    "reason-parity",
                    houses = houses,
                    whole = whole.to_string(),
                    count = count,
                    odd = odd,
                    cells = cells,
                    parity = parity
                )
            }
            Reason::TwoCages { house, cages: [first, second], ways } => {
                let way = |way: &[Digits; 2]| {
                    let [first, second] = way.map(|digits| set(&self.values(digits)));
                    tell!(language, "set-with-set", first = first, second = second)
                };
                let (house, ways) = (self.house(*house), language.or(ways.iter().map(way)));
                tell!(
                    language,
                    "reason-two-cages",
                    first = self.clue(first),
                    second = self.clue(second),
                    house = house,
                    ways = ways
                )
            }
            Reason::WindowLengths { house, sum, lengths, windows } => {
                let count = lengths
                    .iter()
                    .copied()
                    .max()
                    .unwrap_or_default()
                    .max(2 * usize::from(lengths.len() > 1));
                let spacing = tell!(
                    language,
                    "reason-window-lengths",
                    sum = sum.to_string(),
                    house = self.house(*house),
                    count = count,
                    lengths = language.or(lengths)
                );
                match windows.len() {
                    ..=3 => tell!(
                        language,
                        "reason-block-ends",
                        spacing = spacing,
                        ends = self.ends(windows)
                    ),
                    _ => spacing,
                }
            }
            Reason::WindowBounds { house, sum, windows, open } => {
                let id = if *open == 1 { "reason-one-window" } else { "reason-window-bounds" };
                tell!(
                    language,
                    id,
                    sum = sum.to_string(),
                    house = self.house(*house),
                    cells = self.insides(windows)
                )
            }
            Reason::LineFillings { house, sum, ways, misfits } => {
                let line = tell!(
                    language,
                    "reason-line",
                    sum = sum.to_string(),
                    house = self.house(*house),
                    ways = self.line_ways(*sum, ways)
                );
                match misfits.is_empty() {
                    true => line,
                    false => tell!(
                        language,
                        "reason-misfits",
                        line = line,
                        placings = self.placings(misfits)
                    ),
                }
            }
            Reason::Probe { cell, digit, chain, ending } => {
                let clauses = chain
                    .iter()
                    .map(|link| self.link(link))
                    .chain([self.contradiction(ending.as_ref())]);
                tell!(
                    language,
                    "reason-trial",
                    cell = self.cell(*cell),
                    digit = self.symbol(*digit),
                    chain = language.and(clauses)
                )
            }
        }
    }

    /// "3 or 4 in r1c1, or 2 in r1c2".
    fn placings(self, digits: &[(Cell, Digits)]) -> Sentence {
        let placing = |&(cell, digits): &(Cell, Digits)| {
            tell!(
                self.language,
                "digits-in-cell",
                digits = self.any_of(digits),
                cell = self.cell(cell)
            )
        };
        self.language.or(digits.iter().map(placing))
    }

    /// As much of a cage's fillings as can be listed.
    fn ways(self, fillings: &CageFillings) -> Sentence {
        let id = match fillings {
            CageFillings { cage, .. } if cage.cells.len() == 1 => "reason-single-cell",
            CageFillings { listed, .. } if !listed.is_empty() => "reason-fillings",
            CageFillings { sets, .. } if sets.len() <= MOST_LISTED => "reason-sets",
            _ => "reason-many-fillings",
        };
        self.fillings(id, fillings)
    }

    fn fillings(
        self,
        id: &str,
        CageFillings { cage, is_narrowed, count, listed, sets }: &CageFillings,
    ) -> Sentence {
        let language = self.language;
        let (mut sums, mut are_all_worked) = (Vec::new(), true);
        for digits in sets.iter().take(MOST_LISTED) {
            let numbers = self.values(digits.clone());
            let worked = working(&numbers, cage.kind, self.notation);
            are_all_worked &= worked.is_some();
            sums.push(worked.unwrap_or_else(|| set(&numbers)));
        }
        let sums = match cage.kind {
            ClueKind::Cage { target: Some(target), .. } if are_all_worked => {
                sentence!("{} = {}", target, language.or(sums))
            }
            _ => language.or(sums),
        };
        let ways = language
            .or(listed.iter().map(|way| format!("({})", joined(self.values(way.clone()), ", "))));
        let (when, cells) =
            (if *is_narrowed { "now" } else { "always" }, self.each_cell(&cage.cells));
        tell!(
            language,
            id,
            cage = self.clue(cage),
            when = when,
            sums = sums,
            ways = ways,
            cells = cells,
            count = *count
        )
    }

    fn total(
        self,
        houses: &[House],
        measure: Measure,
        [whole, left]: [i128; 2],
        Shares { fixed, parts, splits }: &Shares,
    ) -> Sentence {
        let (language, is_sum) = (self.language, measure == Measure::Sum);
        let sign = self.notation.sign(if is_sum { Op::Add } else { Op::Multiply });
        let part = |(cage, cells): &(Clue, Vec<Cell>)| {
            tell!(
                language,
                "part-of-cage",
                cells = Sentence::joined(self.cells(cells), sign),
                cage = self.clue(cage)
            )
        };
        let fixed = Vec::from_iter(fixed.iter().copied().filter(|&share| is_sum || share != 1));
        let (id, whole, taken) = match (is_sum, terms(fixed.iter().copied(), sign)) {
            (_, none) if fixed.is_empty() => ("reason-total-alone", String::new(), none),
            (true, one) if fixed.len() == 1 => ("reason-sum", whole.to_string(), one),
            (true, sum) => ("reason-sum", whole.to_string(), format!("{sum} = {}", whole - left)),
            (false, product) => {
                let [whole, taken] =
                    [whole, whole / left].map(|product| prime_factors(product, self.notation));
                (
                    "reason-product",
                    whole,
                    if taken == product { taken } else { format!("{product} = {taken}") },
                )
            }
        };
        let (houses, named) = (self.houses(houses), language.and(parts.iter().map(part)));
        let total = tell!(
            language,
            id,
            houses = houses,
            whole = whole,
            fixed = taken,
            left = left.to_string(),
            parts = named
        );
        match (parts.len(), splits.len()) {
            (1, _) => total,
            (_, 1..=MOST_LISTED) => {
                tell!(
                    language,
                    "reason-splits",
                    total = total,
                    splits = language.or(splits.iter().map(|&split| terms(split, sign)))
                )
            }
            (_, count) => tell!(language, "reason-many-splits", total = total, count = count),
        }
    }

    fn line_ways(self, sum: u32, ways: &[(Window, Vec<Digits>)]) -> Sentence {
        let language = self.language;
        let alike = grouped(ways.iter().map(|(window, sets)| (sets, window.clone()))).into_iter();
        let way = |(sets, windows): (&Vec<Digits>, Vec<Window>)| match sum {
            0 => tell!(language, "way-blocks", ends = self.ends(&windows)),
            _ => {
                let sums = language.or(sets.iter().map(|&set| terms(self.values(set), "+")));
                tell!(language, "way-sums", sums = sums, cells = self.insides(&windows))
            }
        };
        language.or(alike.map(way))
    }

    /// "r1c2 or r1c2–r1c4".
    fn insides(self, windows: &[Window]) -> Sentence {
        let inside = |window: &Window| {
            let (first, last) = (*window.start(), *window.end());
            let across = (first.col() + 1..last.col()).map(|col| Cell::new(first.row(), col));
            let down = (first.row() + 1..last.row()).map(|row| Cell::new(row, first.col()));
            match &self.cells(&Vec::from_iter(across.chain(down)))[..] {
                [] => tell!(
                    self.language,
                    "empty-window",
                    first = self.cell(first),
                    last = self.cell(last)
                ),
                [only] => only.clone(),
                [first, .., last] => sentence!("{}–{}", first, last),
            }
        };
        self.language.or(windows.iter().map(inside))
    }

    /// "(r1c1, r1c3) or (r1c2, r1c4)".
    fn ends(self, windows: &[Window]) -> Sentence {
        self.language.or(windows.iter().map(|window| {
            sentence!("({}, {})", self.cell(*window.start()), self.cell(*window.end()))
        }))
    }

    fn link(self, &Link { cell, claim, via }: &Link) -> Sentence {
        let (id, house) = match (via, claim) {
            (Via::OnlyPlace(house), Claim::OneOf(_)) => ("would-go", self.house(house)),
            (Via::Line(house), Claim::OneOf(_)) => ("line-would-make", self.house(house)),
            (Via::Line(house), Claim::NoneOf(_)) => ("line-would-bar", self.house(house)),
            (_, Claim::OneOf(_)) => ("would-be", Sentence::default()),
            (_, Claim::NoneOf(_)) => ("could-not-be", Sentence::default()),
        };
        let (Claim::OneOf(digits) | Claim::NoneOf(digits)) = claim;
        tell!(
            self.language,
            id,
            house = house,
            cell = self.cell(cell),
            digits = self.any_of(digits)
        )
    }

    fn contradiction(self, contradiction: Option<&Contradiction>) -> Sentence {
        let language = self.language;
        let in_house = |id: &str, house, digit| {
            tell!(language, id, house = self.house(house), digit = self.symbol(digit))
        };
        match contradiction {
            None => tell!(language, "clash"),
            Some(&Contradiction::EmptyCell(cell)) => {
                tell!(language, "clash-empty", cell = self.cell(cell))
            }
            Some(&Contradiction::Repeated(house, digit)) => {
                in_house("clash-repeated", house, digit)
            }
            Some(&Contradiction::NoPlace(house, digit)) => in_house("clash-no-place", house, digit),
            Some(Contradiction::NoFilling(cage)) => {
                tell!(language, "clash-cage", cage = self.clue(cage))
            }
            Some(Contradiction::Broken(clue)) => {
                tell!(language, "clash-clue", clue = self.clue(clue))
            }
            Some(&Contradiction::SumMissed(house, sum)) => {
                tell!(language, "clash-sum", house = self.house(house), sum = sum.to_string())
            }
            Some(&Contradiction::LineUnfillable(house)) => {
                tell!(language, "clash-line", house = self.house(house))
            }
        }
    }
}

/// The values of each key, with the keys in the order of their first use.
fn grouped<K: PartialEq, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}
