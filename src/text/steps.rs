//! The steps of a solving path.

use super::names::{self, cell_list, house_list, number_sets};
use super::words::{and, capitalised, joined, or};
use crate::engine::{
    Alphabet, BLOCK, CageFillings, Cell, Claim, Clue, Contradiction, Digit, Digits, House, Houses,
    Layout, Link, Measure, Number, Puzzle, Reason, Regions, Shares, Step, Via, Window,
};

/// Longer lists of sets or shares are counted instead.
const MOST_LISTED: usize = CageFillings::MOST_LISTED;

/// Words the steps of one board.
#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    alphabet: &'a Alphabet,
    /// The houses of a cell, in words.
    houses: &'static str,
    slash: bool,
}

impl<'a> Explainer<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let Houses { geometry, alphabet } = puzzle.houses();
        let houses = match *geometry.layout() {
            Layout { regions: Regions::None, .. } => "row and column",
            Layout { has_diagonals: true, .. } => {
                "row, its column, its outlined area and any diagonal"
            }
            Layout { regions: Regions::Boxes(_), .. } => "row, column and box",
            Layout { regions: Regions::Jigsaw(_), .. } => "row, column and region",
        };
        Self { alphabet, houses, slash: false }
    }

    /// Whether ÷ is printed as /.
    pub fn with_slash(self, slash: bool) -> Self {
        Self { slash, ..self }
    }

    /// One sentence: the reason, then what follows.
    pub fn step(self, step: &Step) -> String {
        let sentence = format!("{}, so {}.", self.reason(step), self.conclusion(step));
        // A cell's name keeps its small r at the start of a sentence.
        if matches!(step.reason, Reason::Settled(..)) { sentence } else { capitalised(&sentence) }
    }

    fn symbol(self, digit: Digit) -> String {
        names::symbol(self.alphabet.symbol(digit))
    }

    /// "1, 2 or a block".
    fn any_of(self, digits: Digits) -> String {
        or(digits.into_iter().map(|digit| self.symbol(digit)))
    }

    /// "1, 2 and both blocks".
    fn all_of(self, digits: Digits, blocks: &str) -> String {
        let numbers = (digits - Digits::only(BLOCK)).into_iter().map(|digit| self.symbol(digit));
        and(numbers.chain(digits.contains(BLOCK).then(|| blocks.into())))
    }

    fn values(self, digits: impl IntoIterator<Item = Digit>) -> Vec<Number> {
        digits.into_iter().map(|digit| self.alphabet.value(digit)).collect()
    }

    fn cage(self, cage: &Clue) -> String {
        names::clue(cage, self.slash)
    }

    /// "r1c1 is 3; r1c2 and r1c3 cannot be 2 or 5".
    fn conclusion(self, Step { placed, narrowed, .. }: &Step) -> String {
        let placed =
            and(placed.iter().map(|&(cell, digit)| format!("{cell} is {}", self.symbol(digit))));
        let claims = grouped(narrowed.iter().map(|&(cell, claim)| (claim, cell))).into_iter();
        let claims = claims.map(|(claim, cells)| match claim {
            Claim::OneOf(left) => format!("{} must be {}", and(cells), self.any_of(left)),
            Claim::NoneOf(gone) => format!("{} cannot be {}", and(cells), self.any_of(gone)),
        });
        joined(Some(placed).filter(|it| !it.is_empty()).into_iter().chain(claims), "; ")
    }

    fn reason(self, Step { reason, removed, .. }: &Step) -> String {
        let name = |&digit: &Digit| self.symbol(digit);
        let blocks_left =
            |&blocks: &usize| if blocks == 2 { "both blocks" } else { "the second block" };
        match reason {
            Reason::Settled(cell, digit) => {
                format!("{cell} holds the {} of its {}", name(digit), self.houses)
            }
            Reason::UsedUp(house, digits) => {
                format!("{house} already has {}", self.all_of(*digits, "both its blocks"))
            }
            Reason::OnlyPlace(house, BLOCK) => {
                format!("{house} has only two places for its blocks")
            }
            Reason::OnlyPlace(house, digit) => {
                format!("{house} has only one place for its {}", name(digit))
            }
            Reason::BlockedBy(cells, house, digit) => match (name(digit), cell_list(cells)) {
                (digit, one) if cells.len() == 1 => {
                    format!("the {digit} at {one} leaves {house} one place for its {digit}")
                }
                (digit, many) => {
                    format!("the {digit}s at {many} leave {house} one place for its {digit}")
                }
            },
            Reason::LastCell(house, digit) => format!("{house} lacks only its {}", name(digit)),
            Reason::LastDigit(cell) => {
                format!("the row, column and box of {cell} hold every digit but one")
            }
            Reason::LastCandidate(cell) => format!("one pencil mark is left in {cell}"),
            Reason::NakedSubset { house, cells, digits, blocks } => {
                let (cells, digits) = (cell_list(cells), self.all_of(*digits, blocks_left(blocks)));
                format!("in {house}, {cells} can hold only {digits} between them")
            }
            Reason::HiddenSubset { house, cells, digits, blocks } => {
                let (cells, digits) = (cell_list(cells), self.all_of(*digits, blocks_left(blocks)));
                format!("in {house}, {digits} fit only in {cells}")
            }
            Reason::Confined { digit, house, cells, other } => {
                let (digit, cells) = (name(digit), or(cells));
                format!(
                    "the {digit} of {house} must be in {cells}, which makes it the {digit} of {other} too"
                )
            }
            Reason::Fish { digit, base, cover } => {
                let (digit, base, cover) = (name(digit), house_list(base), house_list(cover));
                format!(
                    "in {base}, {digit} fits only in {cover}, which uses up the {digit}s of those lines"
                )
            }
            Reason::Kite { digit, houses: [first, second], cells: [a, b, c, d] } => format!(
                "the {0} of {first} is in {a} or {b} and the {0} of {second} is in {c} or {d}, but \
                 {b} and {c} cannot both hold it, which leaves it in {a} or {d}",
                name(digit)
            ),
            Reason::Wing { cells: [pivot, left, right], digits } => {
                let [x, y, z] = digits.each_ref().map(name);
                format!(
                    "either {pivot} is {x} and {left} is {z}, or {pivot} is {y} and {right} is {z}, \
                     which leaves no {z} for a cell that sees both {left} and {right}"
                )
            }
            Reason::CageSets(fillings) => match (self.can(fillings), self.sets(fillings)) {
                (can, sets) if fillings.sets.len() <= MOST_LISTED => {
                    format!("{can} hold only {sets}")
                }
                (can, sets) => {
                    let unused = removed.iter().fold(Digits::NONE, |all, &(_, gone)| all | gone);
                    format!("{can} hold {sets}, and none of them has {}", self.any_of(unused))
                }
            },
            Reason::CageFillings(fillings) if fillings.listed.is_empty() => {
                format!(
                    "{}, and none of them has {}",
                    self.fillings(fillings),
                    or(self.placings(removed))
                )
            }
            Reason::CageFillings(fillings) => self.fillings(fillings),
            Reason::CageBounds(cage) => format!(
                "any other digit would put the target of {} out of reach of its other cells",
                self.cage(cage)
            ),
            Reason::CageMust { fillings, house, digits, cells } => {
                let (fillings, digits) = (self.fillings(fillings), self.all_of(*digits, ""));
                format!("{fillings}, and each way puts {house}'s {digits} in {}", or(cells))
            }
            Reason::Total { houses, measure, whole, left, shares } => {
                self.total(houses, *measure, [*whole, *left], shares)
            }
            Reason::WindowLengths { house, sum, lengths, windows } => {
                let apart = match lengths[..] {
                    [0] => "its blocks side by side",
                    [1] => "1 cell between its blocks",
                    _ => &format!("{} cells between its blocks", or(lengths)),
                };
                match windows.len() {
                    ..=3 => format!(
                        "the sum {sum} of {house} needs {apart}, which can stand only at {}",
                        ends(windows)
                    ),
                    _ => format!("the sum {sum} of {house} needs {apart}"),
                }
            }
            Reason::WindowBounds { house, sum, windows, open } => {
                match (open, or(windows.iter().map(inside))) {
                    (1, one) if between(&windows[0]).len() == 1 => format!(
                        "only {one} stands between the blocks of {house}, whose sum is {sum}"
                    ),
                    (1, cells) => {
                        format!("between the blocks of {house}, {cells} must add up to {sum}")
                    }
                    (_, cells) => format!(
                        "going by the least and the most that each cell can hold, the sum {sum} of \
                     {house} can be made only in {cells}, with a block on either side"
                    ),
                }
            }
            Reason::LineFillings { house, sum, ways, misfits } => {
                let ways = self.line_ways(*sum, ways);
                let made = format!(
                    "with the candidates that are left, the sum {sum} of {house} can be made only {ways}"
                );
                match joined(self.placings(misfits), " or with ") {
                    none if none.is_empty() => made,
                    some => format!("{made}, and the other digits would not all fit with {some}"),
                }
            }
            Reason::Probe { cell, digit, chain, ending } => {
                let ending = ending
                    .as_ref()
                    .map_or("a rule would break".into(), |it| self.contradiction(it));
                let clauses = chain.iter().map(|link| self.link(link)).chain([ending]);
                format!("if {cell} were {}, {}", name(digit), and(clauses))
            }
        }
    }

    /// "3 or 4 in r1c1", for each cell.
    fn placings(self, digits: &[(Cell, Digits)]) -> Vec<String> {
        digits.iter().map(|&(cell, digits)| format!("{} in {cell}", self.any_of(digits))).collect()
    }

    /// "the 12× cage at r1c1 can now".
    fn can(self, fillings: &CageFillings) -> String {
        format!(
            "{} can{}",
            self.cage(&fillings.cage),
            if fillings.is_narrowed { " now" } else { "" }
        )
    }

    fn sets(self, fillings: &CageFillings) -> String {
        number_sets(
            &Vec::from_iter(fillings.sets.iter().map(|set| self.values(set.clone()))),
            MOST_LISTED,
        )
    }

    fn fillings(
        self,
        fillings @ CageFillings { cage, count, listed, .. }: &CageFillings,
    ) -> String {
        let ways =
            or(listed.iter().map(|way| format!("({})", joined(self.values(way.clone()), ", "))));
        match (cage.cells.len(), self.can(fillings)) {
            (1, _) => format!("{} is a single cell", self.cage(cage)),
            (_, can) if listed.is_empty() => {
                format!("{can} be filled in {count} ways, from {}", self.sets(fillings))
            }
            (_, can) => format!("{can} fill {} only as {ways}", cell_list(&cage.cells)),
        }
    }

    fn total(
        self,
        houses: &[House],
        measure: Measure,
        [whole, left]: [i128; 2],
        Shares { fixed, parts, splits }: &Shares,
    ) -> String {
        let (noun, sign) = if measure == Measure::Sum { ("sum", "+") } else { ("product", "×") };
        let named = and(parts
            .iter()
            .map(|(cage, cells)| format!("{} (in {})", joined(cells, sign), self.cage(cage))));
        let possible = match (parts.len(), splits.len()) {
            (1, _) => String::new(),
            (_, 0) => ", which they cannot make".into(),
            (_, ..=MOST_LISTED) => format!(
                ", possible only as {}",
                or(splits.iter().map(|[a, b]| format!("{a} {sign} {b}")))
            ),
            (_, many) => format!(", possible in {many} ways"),
        };
        format!(
            "the {noun} of {} is {whole} and that of the other cells there is fixed at {fixed}, \
             which leaves {left} for {named}{possible}",
            house_list(houses)
        )
    }

    fn line_ways(self, sum: u32, ways: &[(Window, Vec<Digits>)]) -> String {
        let alike = grouped(ways.iter().map(|(window, sets)| (sets, window.clone()))).into_iter();
        let way = |(sets, windows): (&Vec<Digits>, Vec<Window>)| match sum {
            0 => format!("with blocks at {}", ends(&windows)),
            _ => {
                let sums = or(sets.iter().map(|&set| joined(self.values(set), "+")));
                format!("as {sums} in {}", or(windows.iter().map(inside)))
            }
        };
        joined(alike.map(way), ", or ")
    }

    fn link(self, &Link { cell, claim, via }: &Link) -> String {
        match (via, claim) {
            (Via::OnlyPlace(house), Claim::OneOf(digit)) => {
                format!("the {} of {house} would go in {cell}", self.any_of(digit))
            }
            (Via::Line(house), Claim::OneOf(left)) => {
                format!("{house} would make {cell} {}", self.any_of(left))
            }
            (Via::Line(house), Claim::NoneOf(gone)) => {
                format!("{house} would keep {} out of {cell}", self.all_of(gone, "a block"))
            }
            (_, Claim::OneOf(left)) => format!("{cell} would be {}", self.any_of(left)),
            (_, Claim::NoneOf(gone)) => format!("{cell} could not be {}", self.any_of(gone)),
        }
    }

    fn contradiction(self, contradiction: &Contradiction) -> String {
        match *contradiction {
            Contradiction::EmptyCell(cell) => format!("{cell} would have no digit left"),
            Contradiction::Repeated(house, digit) => {
                format!("{house} would have two {}s", self.symbol(digit))
            }
            Contradiction::NoPlace(house, digit) => {
                format!("{house} would have no place for its {}", self.symbol(digit))
            }
            Contradiction::NoFilling(ref cage) => {
                format!("{} could not be filled", self.cage(cage))
            }
            Contradiction::SumMissed(house, sum) => format!("{house} could not make its sum {sum}"),
            Contradiction::LineUnfillable(house) => {
                format!("{house} could not hold two blocks and each digit once")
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

fn between(window: &Window) -> Vec<Cell> {
    let (first, last) = (window.start(), window.end());
    let across = (first.col() + 1..last.col()).map(|col| Cell::new(first.row(), col));
    across.chain((first.row() + 1..last.row()).map(|row| Cell::new(row, first.col()))).collect()
}

/// "r1c2", "r1c2–r1c4".
fn inside(window: &Window) -> String {
    match between(window)[..] {
        [] => format!("nothing between {} and {}", window.start(), window.end()),
        [only] => only.to_string(),
        [first, .., last] => format!("{first}–{last}"),
    }
}

/// "r1c1 and r1c3, or at r1c2 and r1c4".
fn ends(windows: &[Window]) -> String {
    joined(
        windows.iter().map(|window| format!("{} and {}", window.start(), window.end())),
        ", or at ",
    )
}
