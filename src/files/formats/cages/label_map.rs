//! Puzzles written as a map, in which equal labels form a cage, and a table of clues.

use std::collections::{BTreeMap, BTreeSet};

use super::clue::clue_in;
use super::clue_table::Labelled;
use super::typed_cages::{TypedCage, TypedCages};
use crate::engine::{Board, Cell, MAX_CAGED_SIZE, Op, Puzzle, Square, letters};
use crate::files::formats::account::{Piece, Taken};
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::sketch::groups;
use crate::files::formats::writer::{Enclosed, TextFormat};
use crate::setter::typed_clue::Sign;
use crate::text::words::excerpt;

/// The widest that a line of clues is written.
const LINE_WIDTH: usize = 72;

/// In the map of a sparse board, the label of a cell that is in no cage.
const NO_CAGE: &str = "0";

pub fn write(puzzle: &Puzzle, _: Enclosed, to: TextFormat) -> Option<Result<String, String>> {
    (to == TextFormat::Text && puzzle.kind.has_cages())
        .then(|| Ok(format!("{}\n{}", Heading::of(puzzle), text(puzzle))))
}

/// The clues, then the map, with `?` for a hidden sign.
fn text(board: &Board) -> String {
    let label = letters;
    let mut lines = vec![String::new()];
    for (index, cage) in board.cages().iter().enumerate().filter(|(_, it)| it.target.is_some()) {
        let sign = match cage.printed_op().map(|op| op.ascii()) {
            None if cage.is_given() => None,
            Some('*') => Some('x'),
            sign => sign.or(Some('?')),
        };
        let mut clue = format!("{}={}", label(index), cage.target.unwrap_or_default());
        clue.extend(sign);
        match lines.last_mut() {
            Some(line) if line.len() + clue.len() < LINE_WIDTH => *line += &format!(" {clue}"),
            _ => lines.push(clue),
        }
    }
    let width = label(board.cages().len().saturating_sub(1)).len();
    let cell = |owner: &Option<usize>| format!("{:width$} ", owner.map_or(NO_CAGE.into(), label));
    lines.extend(board.owners().rows().map(|row| row.iter().map(cell).collect()));
    lines.iter().map(|line| format!("{}\n", line.trim())).collect()
}

/// The clues of one map.
#[derive(Default)]
pub struct LabelledClues<'a>(Vec<(Line<'a>, Labelled<'a>)>);

impl<'a> LabelledClues<'a> {
    pub fn add(&mut self, line: Line<'a>, clue: Labelled<'a>) -> Result<(), TextError> {
        if let Some((other, _)) = self.0.iter().find(|(_, it)| it.label == clue.label) {
            let (label, other) = (clue.label, other.number);
            return Err(line.fault(format!("{label} has a clue already, on line {other}")));
        }
        if self.0.len() == MAX_CAGED_SIZE * MAX_CAGED_SIZE {
            return Err(line.fault("there are more clues than a board has cells"));
        }
        self.0.push((line, clue));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn first_line(&self) -> Option<Line<'a>> {
        self.0.first().map(|(line, _)| *line)
    }

    pub fn labels(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|(_, clue)| clue.label)
    }

    pub fn are_sums(&self) -> bool {
        self.0.iter().all(|(_, clue)| clue.sign.op().is_none_or(|op| op == Op::Add))
    }
}

pub struct Map<'a, 'm> {
    pub labels: Square<&'a str>,
    /// That of each row.
    pub lines: &'m [Line<'a>],
}

impl<'a> Map<'a, '_> {
    /// With no clues at all, the cages are a pattern.
    pub fn with_labelled(
        &self,
        clues: &LabelledClues<'a>,
        heading: &Heading,
    ) -> Result<TypedCages<'a>, TextError> {
        // Letter case tells labels apart only if the clues need it to.
        let folded = BTreeSet::from_iter(clues.labels().map(str::to_lowercase));
        let is_exact = folded.len() < clues.0.len() || clues.is_empty();
        let key = |label: &str| if is_exact { label.to_owned() } else { label.to_lowercase() };
        let mut table = BTreeMap::from_iter(clues.0.iter().map(|it| (key(it.1.label), it)));
        let mut cages = BTreeMap::<String, Vec<Cell>>::new();
        for (cell, label) in self.labels.iter() {
            cages.entry(key(label)).or_default().push(cell);
        }
        let has_letters = table.keys().all(|label| label.parse::<u64>().is_err())
            && cages.keys().any(|label| label.parse::<u64>().is_err());
        let mut typed = TypedCages::new(self.lines[0], self.labels.size());
        for (label, cells) in cages {
            let (anchor, line) = (cells[0], self.lines[cells[0].row()]);
            let mut add = |cells, clue| typed.cages.push(TypedCage { line, cells, clue });
            match (table.remove(&label), label.parse().ok().filter(|_| has_letters)) {
                (Some((_, clue)), _) => add(cells, Some((clue.target, clue.sign))),
                (None, _) if heading.is_sparse && label == NO_CAGE => {}
                (None, Some(digit)) => {
                    for cell in cells {
                        add(vec![cell], Some((digit, Sign::Missing)));
                    }
                }
                (None, None) if clues.is_empty() || heading.is_sparse => add(cells, None),
                (None, None) => {
                    let label = excerpt(self.labels[anchor]);
                    return Err(line.fault(format!("the label {label} at {anchor} has no clue")));
                }
            }
        }
        if let Some((line, clue)) = table.into_values().next() {
            return Err(line.fault(format!("the label {} is not in the map", excerpt(clue.label))));
        }
        let ends = clues.0.first().zip(clues.0.last());
        typed.taken.extend(ends.map(|(first, last)| Taken::new(Piece::Clues, first.0, last.0)));
        Ok(typed)
    }

    /// Each clue stands in a cell of its cage, in a grid of their own.
    pub fn with_clues_in_cells(
        &self,
        clues: impl Iterator<Item = (Cell, Line<'a>, &'a str)>,
        heading: &Heading,
    ) -> Result<TypedCages<'a>, TextError> {
        let (clues, size) = (Vec::from_iter(clues), self.labels.size());
        let mut typed = TypedCages::new(self.lines[0], size);
        for (&label, cells) in groups(size, self.labels.values()) {
            let (anchor, line) = (cells[0], self.lines[cells[0].row()]);
            let mut own = clues.iter().filter(|(cell, ..)| cells.contains(cell));
            let clue = match (own.next(), own.next()) {
                (Some((cell, line, entry)), None) => {
                    Some(clue_in(entry).map_err(|why| line.fault(format!("{cell}: {why}")))?)
                }
                (Some((first, ..)), Some((second, line, _))) => {
                    return Err(line.fault(format!(
                        "{first} and {second} each hold a clue, but the map has them in one cage; \
                         if it is a map of regions, each must have {size} cells"
                    )));
                }
                (None, _) if heading.is_sparse && label == NO_CAGE => continue,
                (None, _) if heading.is_sparse || clues.is_empty() => None,
                (None, _) => {
                    return Err(line.fault(format!(
                        "the cage at {anchor} has no clue in the grid beside its map; if that is a \
                         map of regions, each must have {size} cells"
                    )));
                }
            };
            typed.cages.push(TypedCage { line, cells, clue });
        }
        Ok(typed)
    }
}
