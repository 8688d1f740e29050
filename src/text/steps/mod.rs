//! The steps of a solving path.

mod cages;
mod hints;
mod lines;
mod pacing;
mod patterns;
mod sums;
mod trials;

pub use hints::HintWords;
pub use pacing::paced;

use super::language::tell;
use super::{Language, Sentence, Worded, grouped, names};
use crate::engine::{
    Alphabet, BLOCK, CageFillings, Cell, Claim, Clue, Digit, Digits, Geometry, House, Notation,
    Number, Puzzle, Reason, Step,
};

/// A reason with more words than this has its lists counted instead.
const LONGEST_REASON: usize = 44;
/// More givens than this are counted.
const MOST_GIVENS_NAMED: usize = 16;

/// Words the steps of one board.
#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    alphabet: &'a Alphabet,
    geometry: &'a Geometry,
    language: &'a Language,
    notation: Notation,
    /// No page numbers its boxes, regions or diagonals, so there they are named by a cell.
    is_for_a_page: bool,
    /// Longer lists of sets or shares are counted.
    most_listed: usize,
}

impl<'a> Explainer<'a> {
    /// In English, for the window and the terminal.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            is_for_a_page: false,
            ..Self::speaking(puzzle, Language::english(), Notation::Usual)
        }
    }

    /// For a page.
    pub fn speaking(puzzle: &'a Puzzle, language: &'a Language, notation: Notation) -> Self {
        let (alphabet, geometry) = (&puzzle.houses().alphabet, &*puzzle.houses().geometry);
        Self {
            alphabet,
            geometry,
            language,
            notation,
            is_for_a_page: true,
            most_listed: CageFillings::MOST_LISTED,
        }
    }

    /// The reason and what follows; and in a second sentence, what elimination then leaves.
    pub fn step(self, step: &Step) -> Sentence {
        let language = self.language;
        let (placed, later) = step.placed.split_at(step.placed.len() - step.by_elimination);
        let conclusion = || self.conclusion(placed, step);
        let first = match step.reason {
            Reason::Givens if placed.len() > MOST_GIVENS_NAMED => {
                tell!(language, "step-many-givens", count = placed.len())
            }
            Reason::Givens => tell!(language, "step-givens", placed = self.placements(placed)),
            Reason::Singles => tell!(language, "step-last-run", count = placed.len()),
            Reason::Continued
                if !later.is_empty() && placed.is_empty() && step.narrowed.is_empty() =>
            {
                return tell!(language, "step-singles", placed = self.placements(later));
            }
            Reason::Likewise(_) => self.likewise(step),
            Reason::Continued => tell!(language, "step-continued", conclusion = conclusion()),
            _ if placed.is_empty() && step.narrowed.is_empty() => self.statement(step),
            _ => {
                tell!(language, "step", reason = self.short_reason(step), conclusion = conclusion())
            }
        };
        let second = (!later.is_empty())
            .then(|| tell!(language, "step-then", placed = self.placements(later)));
        language.sentences([first.capitalised()].into_iter().chain(second))
    }

    /// Each conclusion may rest on those before it, so they keep their order.
    fn likewise(self, step: &Step) -> Sentence {
        let (first, rest) = step.narrowed.split_at(1);
        let told = |claims: &[(Cell, Claim)]| {
            let runs = claims.chunk_by(|a, b| a.1 == b.1);
            let claim = |run: &[(Cell, Claim)]| {
                self.claim(run[0].1, &Vec::from_iter(run.iter().map(|it| it.0)))
            };
            self.language.joined(runs.map(claim), "semicolon")
        };
        let first = tell!(
            self.language,
            "step",
            reason = self.short_reason(step),
            conclusion = told(first)
        );
        self.language
            .sentences([first, tell!(self.language, "step-likewise", conclusion = told(rest))])
    }

    /// The reason alone, as a sentence.
    fn statement(self, step: &Step) -> Sentence {
        tell!(self.language, "step-statement", reason = self.short_reason(step)).capitalised()
    }

    fn short_reason(self, step: &Step) -> Sentence {
        let reasons = [self.most_listed, 3, 1].map(|most_listed| Self { most_listed, ..self });
        let mut reasons = reasons.into_iter().map(|explainer| explainer.reason(step));
        let short = reasons.find(|reason| reason.word_count() <= LONGEST_REASON);
        short.unwrap_or_else(|| Self { most_listed: 0, ..self }.reason(step))
    }

    fn reason(self, step: &Step) -> Sentence {
        use Reason::*;
        match &step.reason {
            Givens | Singles | Continued => Sentence::default(),
            Settled(cell, digit) => tell!(
                self.language,
                "reason-settled",
                cell = self.cell(*cell),
                digit = self.symbol(*digit)
            ),
            UsedUp(house, digits) => self.used_up(*house, *digits),
            OnlyPlace(house, BLOCK) => self.in_house("reason-block-places", *house, BLOCK),
            OnlyPlace(house, digit) => self.in_house("reason-only-place", *house, *digit),
            LastCell(house, digit) => self.in_house("reason-last-cell", *house, *digit),
            BlockedBy(cells, house, digit) => self.blocked(cells, *house, *digit),
            // A child at a page does not know what a cell "sees".
            LastDigit(cell)
                if self.is_for_a_page && step.evidence.iter().all(|it| it.shares_line(*cell)) =>
            {
                tell!(self.language, "reason-last-in-lines", cell = self.cell(*cell))
            }
            LastDigit(cell) => tell!(self.language, "reason-last-digit", cell = self.cell(*cell)),
            LastCandidate(cell) => {
                tell!(self.language, "reason-last-candidate", cell = self.cell(*cell))
            }
            NakedSubset { house, cells, digits, blocks } => {
                self.subset("reason-naked", *house, cells, *digits, *blocks)
            }
            HiddenSubset { house, cells, digits, blocks } => {
                self.subset("reason-hidden", *house, cells, *digits, *blocks)
            }
            Confined { digit, house, cells, other } => {
                self.confined(*digit, [*house, *other], cells)
            }
            Needs { holder, digit, cells } => self.needs(holder, *digit, cells),
            Leftovers { lines, regions, sides } => self.leftovers(lines, regions, sides),
            Fish { digit, base, cover } => self.fish(*digit, base, cover),
            Kite { digit, houses, cells } => self.kite(*digit, *houses, *cells),
            Wing { cells, digits } => self.wing(*cells, *digits),
            Further(phrase) | Likewise(phrase) => names::phrase(phrase, self.language),
            CageSets(fillings) => self.sets(fillings),
            CageFillings(fillings) => self.placed_ways(fillings, step),
            CageBounds(cage) => tell!(self.language, "reason-bounds", cage = self.clue(cage)),
            CageMust { fillings, house, digits, cells } => {
                self.must(fillings, *house, *digits, cells)
            }
            CageHolds { house, digits, fillings } => self.holds(*house, *digits, fillings),
            TwoCages { house, cages, ways } => self.two_cages(*house, cages, ways),
            KnownSum(sum) => self.sum_as_cage(sum),
            Split(split) => self.split(split),
            Extremes { house, whole, bound, others, part } => {
                self.extremes(*house, *whole, *bound, others, part)
            }
            Total { houses, measure, whole, left, shares } => {
                self.total(houses, *measure, [*whole, *left], shares)
            }
            Parity { houses, whole, odd, cells } => self.parity(houses, *whole, odd, cells),
            WindowLengths { house, sum, lengths, windows } => {
                self.window_lengths(*house, *sum, lengths, windows)
            }
            WindowBounds { house, sum, windows, open } => {
                self.window_bounds(*house, *sum, windows, *open)
            }
            LineFillings { house, sum, ways, misfits } => {
                self.line_fillings(*house, *sum, ways, misfits)
            }
            Probe { cell, digit, chain, ending, told, goes_on } => {
                let ending = (!goes_on).then(|| self.contradiction(ending.as_ref()));
                let id = if *told == 0 { "reason-trial" } else { "reason-trial-goes-on" };
                self.trial(id, (*cell, *digit), &chain[*told..], ending)
            }
        }
    }

    fn in_house(self, id: &str, house: House, digit: Digit) -> Sentence {
        tell!(self.language, id, house = self.house(house), digit = self.symbol(digit))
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
        if self.is_for_a_page {
            names::houses_by_cell(houses, self.geometry, self.language)
        } else {
            names::houses(houses, self.language)
        }
    }

    pub fn clue(self, clue: &Clue) -> Sentence {
        names::clue(clue, self.language, self.notation)
    }

    fn placements(self, placed: &[(Cell, Digit)]) -> Sentence {
        let is = |&(cell, digit): &(Cell, Digit)| {
            tell!(self.language, "is", cell = self.cell(cell), digit = self.symbol(digit))
        };
        self.language.list(placed.iter().map(is), ["comma", "and-clause"])
    }

    /// "r1c2 and r1c3 cannot be 2 or 5".
    fn claim(self, claim: Claim, cells: &[Cell]) -> Sentence {
        let id = if matches!(claim, Claim::OneOf(_)) { "must-be" } else { "cannot-be" };
        let named = names::cells(cells, usize::MAX, self.language);
        let (digits, choices) = self.claimed(claim, cells.len());
        tell!(self.language, id, count = cells.len(), cells = named, digits, choices)
    }

    /// "2 or 5", as it is said of so many cells, and how many digits that names.
    fn claimed(self, claim: Claim, cells: usize) -> (Sentence, usize) {
        let (digits, joints) = match claim {
            Claim::OneOf(left) => (left, ["comma", "or"]),
            Claim::NoneOf(gone) => (gone, ["nor-comma", "nor"]),
        };
        let symbol = |digit| match digit {
            BLOCK if cells > 1 => tell!(self.language, "blocks"),
            _ => self.symbol(digit),
        };
        (self.language.list(digits.into_iter().map(symbol), joints), digits.len())
    }

    /// "r1c1 is 3; r1c2 and r1c3 cannot be 2 or 5".
    fn conclusion(self, placed: &[(Cell, Digit)], step: &Step) -> Sentence {
        let claims = grouped(step.narrowed.iter().map(|&(cell, claim)| (claim, cell))).into_iter();
        let claims = claims.map(|(claim, cells)| self.claim(claim, &cells));
        let placed = (!placed.is_empty()).then(|| self.placements(placed));
        self.language.joined(placed.into_iter().chain(claims), "semicolon")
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Budget, Options};
    use crate::genres::DOPPELBLOCK;
    use crate::text::Translation;

    #[test]
    fn each_language_joins_what_cells_cannot_be_in_its_own_way() {
        let (puzzle, _) =
            DOPPELBLOCK.generate(&Options::new(5), 1, &mut Budget::thorough()).unwrap();
        let claim = Claim::NoneOf([BLOCK, 2].into_iter().collect());
        for (key, ending) in [
            ("es", "no pueden ser negras ni 2"),
            ("fr", "ne peuvent pas être noires ni 2"),
            ("ja", "には黒マスも2も入りません"),
        ] {
            let translation = Translation::ALL.into_iter().find(|it| it.key == key).unwrap();
            let language = Language::of(translation);
            let explainer = Explainer::speaking(&puzzle, &language, Notation::Usual);
            let said = explainer.claim(claim, &[Cell::new(0, 0), Cell::new(0, 1)]).to_string();
            assert!(said.ends_with(ending), "{said}");
        }
    }
}
