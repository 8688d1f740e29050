//! A puzzle as a reader found it, before it is checked.

use super::account::Taken;
use super::heading::Heading;
use super::prose::Prose;
use super::reading::Reading;
use crate::engine::{
    Alphabet, Board, BoxShape, Budget, Cage, Cell, Further, FurtherType, GIVEN, HouseStyle, Houses,
    Kind, Number, Op, Ops, Puzzle, Setting, Square, Target, Value, Values, Verdict,
};
use crate::files::validate;
use crate::genres::{KILLER, SUDOKU};
use crate::text::words;

/// Cells hold values as files do, with 0 for a block.
#[derive(Clone, Debug)]
pub struct Sketch {
    pub kind: Kind,
    /// The rules that the text states. The genre and size that it gives are not used.
    pub stated: Heading,
    pub regions: Option<Vec<Vec<Cell>>>,
    pub ops: Ops,
    pub givens: Square<Option<Number>>,
    /// Those of the rows, then those of the columns.
    pub sums: Vec<Option<Value>>,
    pub cages: Vec<Cage>,
    pub further: Vec<Further>,
    /// In reading order. It may be wrong.
    pub answer: Option<Vec<Number>>,
    pub prose: Option<Prose>,
    pub title: Option<String>,
    pub author: Option<String>,
    pub notes: Vec<Reading>,
    pub taken: Vec<Taken>,
}

impl Sketch {
    /// Refuses a size that the genre cannot have.
    pub fn new(kind: Kind, size: usize) -> Result<Self, String> {
        validate::size(kind, size)?;
        Ok(Self {
            kind,
            stated: Heading::default(),
            regions: None,
            ops: Ops::BASIC,
            givens: Square::filled(size, None),
            sums: vec![None; if kind.has_sums() { 2 * size } else { 0 }],
            cages: Vec::new(),
            further: Vec::new(),
            answer: None,
            prose: None,
            title: None,
            author: None,
            notes: Vec::new(),
            taken: Vec::new(),
        })
    }

    pub fn under(heading: &Heading, kind: Kind, size: usize) -> Result<Self, String> {
        Ok(Self { stated: heading.clone(), ..Self::new(kind, size)? })
    }

    pub fn size(&self) -> usize {
        self.givens.size()
    }

    pub fn note(&mut self, reading: Reading) {
        if !self.notes.contains(&reading) {
            self.notes.push(reading);
        }
    }

    /// The cell at a row and a column that a file gives, counted from 0.
    pub fn cell(&self, row: u64, col: u64) -> Result<Cell, String> {
        let size = self.size();
        let outside = || {
            format!(
                "row {}, column {} is outside {a} {size}x{size} board",
                u128::from(row) + 1,
                u128::from(col) + 1,
                a = words::article(size)
            )
        };
        (row.max(col) < size as u64)
            .then(|| Cell::new(row as usize, col as usize))
            .ok_or_else(outside)
    }

    /// Makes it a Killer, which may leave cells in no cage.
    pub fn add_sum(&mut self, cells: Vec<Cell>, sum: Option<Target>) {
        self.kind = KILLER;
        self.cages.push(Cage::new(cells, None, sum));
    }

    /// `key` is that of one of `FURTHER_TYPES`.
    pub fn add_clue(&mut self, key: &str, cells: Vec<Cell>, values: Values) {
        let clue_type = FurtherType::by_key(key).expect("readers name only types that exist");
        self.further.push(Further::new(clue_type, cells, values));
    }

    /// Regions that are the boxes of some shape are taken as those.
    pub fn set_regions(&mut self, mut regions: Vec<Vec<Cell>>) {
        for cells in &mut regions {
            cells.sort_unstable();
        }
        regions.sort_unstable();
        let corner = regions.first().and_then(|cells| cells.last());
        let shape = corner.map(|it| BoxShape { height: it.row() + 1, width: it.col() + 1 });
        self.stated.shape = shape.filter(|&shape| {
            shape.height * shape.width == self.size()
                && shape.height.min(shape.width) > 1
                && Houses::boxed(shape).geometry.regions().eq(regions.iter().cloned())
        });
        self.regions = self.stated.shape.is_none().then_some(regions);
        self.notes.retain(|note| !matches!(note, Reading::Boxes(_)));
    }

    pub fn set_boxes(&mut self, shape: BoxShape) {
        self.stated.shape = Some(shape);
        self.notes.retain(|note| !matches!(note, Reading::Boxes(_)));
    }

    /// Stands the boxes on end, if they were only assumed and only so is this the one
    /// answer. Values that disagree with the givens are another puzzle's, and change nothing.
    pub fn fit_boxes_to(&mut self, answer: &[Number]) {
        let (size, givens) = (self.size(), self.givens.values());
        let assumed =
            BoxShape::usual(size).filter(|_| self.stated.shape.is_none() && self.regions.is_none());
        let Some(usual) = assumed.filter(|it| it.height != it.width) else { return };
        let tall = BoxShape { height: usual.width, width: usual.height };
        let agrees =
            givens.iter().zip(answer).all(|(given, value)| given.is_none_or(|it| it == *value));
        let fits = |shape| !repeats_in_a_box(shape, Cell::all(size).zip(answer.iter().copied()));
        if !agrees || self.kind.houses != HouseStyle::Boxes || !fits(tall) {
            return;
        }
        let mut upright = self.clone();
        upright.set_boxes(tall);
        upright.note(Reading::Boxes(tall));
        if !fits(usual)
            || matches!(self.verdict(), Verdict::Several(..)) && upright.verdict().is_unique()
        {
            *self = upright;
        }
    }

    /// For choosing between two readings. A board that is not sound has no answer.
    pub fn verdict(&self) -> Verdict {
        self.board().map_or(Verdict::None, |board| board.verdict(&mut Budget::new(Budget::GLANCE)))
    }

    /// Takes what another maker's link holds beside its clues. A 0 in the answer is no digit.
    pub fn set_rules_and_answer(&mut self, rules: &str, answer: &[Option<Number>]) {
        self.prose = Prose::new(rules, answer);
        let digits = answer.iter().map(|value| value.filter(|&value| value != 0));
        self.answer =
            digits.collect::<Option<Vec<_>>>().filter(|all| all.len() == self.size().pow(2));
    }

    /// The values of a Sudoku with no empty cell.
    pub fn full_grid(&self) -> Option<Vec<Number>> {
        let is_plain = self.kind == SUDOKU && self.further.is_empty();
        self.givens.values().iter().map(|it| it.filter(|_| is_plain)).collect()
    }

    /// The board, with the answer as its draft.
    pub fn board(&self) -> Result<Puzzle, String> {
        let mut board = Board::blank(self.kind, self.houses()?);
        for (cell, value) in self.givens.iter() {
            let Some(value) = value else { continue };
            board.clues.givens[cell] = Some(validate::digit_of(board.houses(), cell, value)?);
        }
        if !self.kind.holds(GIVEN) && board.given_count() > 0 {
            return Err(format!("a {}'s givens are cages of one cell", self.kind.name));
        }
        board.clues.sums.clone_from(&self.sums);
        if self.kind.has_cages() {
            self.put_cages(&mut board)?;
        }
        for clue in &self.further {
            let place = clue.cells.first().map(|cell| format!("at {cell}, ")).unwrap_or_default();
            validate::add_clue(&mut board, clue.clone()).map_err(|why| place + &why)?;
        }
        let board = Puzzle::from(board);
        let Some(values) = &self.answer else { return Ok(board) };
        let answer = grid_of(&board, values);
        Ok(board.with_answer(&answer.ok_or("its answer is not a full grid of the board's digits")?))
    }

    fn houses(&self) -> Result<Houses, String> {
        let (size, stated) = (self.size(), &self.stated);
        let listed = stated.digits.as_ref().map(|digits| Alphabet::listed(digits, size));
        let alphabet = listed.transpose().map_err(|why| format!("digits: {why}"))?;
        let mut usual = self.kind.usual_houses(size);
        match alphabet {
            Some(listed) if self.kind.reads(Setting::Digits) => usual.alphabet = listed,
            Some(listed) if !listed.is_counting() => {
                return Err(format!("a {} cannot have digits of its own", self.kind.name));
            }
            _ => {}
        }
        if self.kind.houses != HouseStyle::Boxes {
            return Ok(usual);
        }
        let shape = stated.shape.map(|it| (it.height, it.width));
        validate::houses(self.kind, size, shape, self.regions.as_deref(), stated.has_diagonals)
    }

    fn put_cages(&self, board: &mut Board) -> Result<(), String> {
        let (mut cages, rules) = (self.cages.clone(), &mut board.rules);
        rules.is_sparse = self.stated.is_sparse;
        if rules.forbids_repeats() {
            for cage in cages.iter_mut().filter(|cage| !cage.is_given()) {
                if cage.op.is_some_and(|op| op != Op::Add) {
                    return Err(format!(
                        "the cage at {} is no sum, as a Killer's must be",
                        cage.anchor()
                    ));
                }
                cage.op = cage.target.map(|_| Op::DistinctSum);
            }
        } else {
            (rules.ops, rules.long_minus_divide) = (self.ops, self.stated.long_minus_divide);
            rules.check_ops(self.ops).map_err(|why| why.to_string())?;
        }
        validate::set_cages(board, cages)
    }

    /// For a format that holds only finished puzzles.
    pub fn finished(mut self) -> Self {
        let clued = self.cages.iter().filter(|cage| cage.target.is_some());
        self.stated.is_sparse =
            clued.map(|cage| cage.cells.len()).sum::<usize>() < self.size().pow(2);
        self
    }
}

/// The values as a grid of the board's digits, if they are one.
pub fn grid_of(board: &Puzzle, values: &[Number]) -> Option<crate::engine::Grid> {
    if values.len() != board.size().pow(2) {
        return None;
    }
    let digits = values.iter().map(|&value| board.houses().alphabet.digit(value));
    Some(Square::from_values(board.size(), digits.collect::<Option<_>>()?))
}

/// The cells that share each label, in the reading order of their first cells.
pub fn groups<L: PartialEq>(
    size: usize,
    labels: impl IntoIterator<Item = L>,
) -> Vec<(L, Vec<Cell>)> {
    let mut groups: Vec<(L, Vec<Cell>)> = Vec::new();
    for (cell, label) in Cell::all(size).zip(labels) {
        match groups.iter_mut().find(|group| group.0 == label) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((label, vec![cell])),
        }
    }
    groups
}

pub fn repeats_in_a_box<D: Ord>(shape: BoxShape, digits: impl Iterator<Item = (Cell, D)>) -> bool {
    let boxed =
        digits.map(|(cell, digit)| (cell.row() / shape.height, cell.col() / shape.width, digit));
    let mut boxed = Vec::from_iter(boxed);
    boxed.sort_unstable();
    boxed.windows(2).any(|two| two[0] == two[1])
}
