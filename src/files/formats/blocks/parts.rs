//! The blocks of one puzzle, and the puzzle that they make.

use super::grid::TypedGrid;
use crate::engine::{BoxShape, Square};
use crate::files::formats::account::Piece;
use crate::files::formats::cages::cage_list::List;
use crate::files::formats::cages::label_map::{LabelledClues, Map};
use crate::files::formats::cages::typed_cages::{TypedCages, may_be_killer, push_cages};
use crate::files::formats::found::Found;
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::reading::Reading;
use crate::files::formats::sheet::is_empty_cell;
use crate::files::formats::sketch::{Sketch, groups};
use crate::files::formats::sudoku;
use crate::genres::{LATIN, SUDOKU};

#[derive(Default)]
pub struct Parts<'a> {
    /// Givens, or the clues of a map that has no others.
    pub entries: Option<TypedGrid<'a>>,
    /// Of cages, of regions, or one of each.
    maps: Vec<TypedGrid<'a>>,
    pub labelled: LabelledClues<'a>,
    /// The clues stood above their map, so any below it are the next puzzle's.
    has_all_labelled: bool,
    pub list: Option<List<'a>>,
    /// Lines that were not understood, and may be where a missing clue is.
    pub suspects: Vec<Line<'a>>,
}

impl<'a> Parts<'a> {
    pub fn is_empty(&self) -> bool {
        self.entries.is_none() && self.maps.is_empty() && !self.has_clues()
    }

    pub fn has_clues(&self) -> bool {
        self.list.is_some() || !self.labelled.is_empty()
    }

    pub fn awaits_map(&self) -> bool {
        !self.labelled.is_empty() && self.maps.is_empty()
    }

    pub fn admits_labelled(&self) -> bool {
        !self.has_all_labelled && self.list.is_none()
    }

    fn is_as_large(&self, grid: &TypedGrid) -> bool {
        self.entries.iter().chain(&self.maps).all(|other| other.size == grid.size)
    }

    pub fn admits_entries(&self, grid: &TypedGrid) -> bool {
        self.entries.is_none() && self.is_as_large(grid)
    }

    /// A jigsaw Killer has two maps, and its clues do not name the regions.
    pub fn admits_map(&self, grid: &TypedGrid) -> bool {
        self.is_as_large(grid)
            && match &self.maps[..] {
                [] => self.list.is_none() || self.is_regions(grid),
                [other] => {
                    self.labelled.are_sums() && self.is_regions(other) != self.is_regions(grid)
                }
                _ => false,
            }
    }

    pub fn add_map(&mut self, grid: TypedGrid<'a>) {
        self.has_all_labelled = !self.labelled.is_empty();
        self.maps.push(grid);
    }

    /// Cages may happen to be as large as regions, but then the clues name their labels.
    fn is_regions(&self, map: &TypedGrid) -> bool {
        let is_in_map = |label: &str| map.entries.iter().any(|it| it.eq_ignore_ascii_case(label));
        let has_clues = !self.labelled.is_empty() && self.labelled.labels().all(is_in_map);
        map.regions().is_some() && !has_clues
    }

    /// Takes out the map that shows regions, if one does.
    fn take_regions(&mut self, heading: &Heading) -> Option<TypedGrid<'a>> {
        let has_givens =
            self.entries.as_ref().is_some_and(|it| it.could_be_givens() || it.size > 9);
        let is_needed_for_cages = self.maps.len() == 1
            && self.list.is_none()
            && (self.has_clues() || heading.has_cages() || !has_givens && heading.kind.is_none());
        // Under a Sudoku's heading any map is one of regions, and its faults are named as theirs.
        let place =
            self.maps.iter().position(|map| self.is_regions(map) || heading.kind == Some(SUDOKU));
        place.filter(|_| !is_needed_for_cages).map(|place| self.maps.remove(place))
    }

    /// `answer` is the grid that follows them, if that is full.
    pub fn push(
        mut self,
        heading: &Heading,
        answer: Option<&TypedGrid>,
        found: &mut Found,
    ) -> Result<(), TextError> {
        let regions = self.take_regions(heading);
        let Some(cages) = self.take_cages(heading)? else {
            return push_sudoku(self.entries.as_ref(), regions.as_ref(), answer, heading, found);
        };
        let start = cages.start;
        let mut sketch = cages.sketch(heading, found)?;
        let takes_grids = heading.kind.is_some() || may_be_killer(&sketch);
        let size = sketch.size();
        if let Some(grid) = self.entries.take_if(|grid| takes_grids && grid.size == size) {
            sketch.givens = givens(&grid, &Heading::default())?.givens;
            sketch.taken.push(grid.taken_as(Piece::Givens));
        }
        if let Some(map) = &regions {
            if !takes_grids || map.size != size {
                return Err(map.lines[0].fault("this map of regions fits no Sudoku or Killer here"));
            }
            set_regions(&mut sketch, map);
        }
        // Givens that these cages cannot have are a Sudoku of their own.
        match self.entries.filter(|grid| !grid.entries.iter().all(|it| is_empty_cell(it))) {
            None => push_cages(found, start, sketch),
            Some(above) if above.lines[0].number < start.number => {
                push_sudoku(Some(&above), None, None, heading, found)?;
                push_cages(found, start, sketch)
            }
            Some(below) => {
                push_cages(found, start, sketch)?;
                push_sudoku(Some(&below), None, answer, heading, found)
            }
        }
    }

    fn take_cages(&mut self, heading: &Heading) -> Result<Option<TypedCages<'a>>, TextError> {
        if let Some(list) = self.list.take() {
            return list.finish().map(Some);
        }
        let Some(grid) = self.maps.pop() else {
            return self
                .labelled
                .first_line()
                .map_or(Ok(None), |it| Err(it.fault("these clues have no map")));
        };
        let map = Map {
            labels: Square::from_values(grid.size, grid.entries.clone()),
            lines: &grid.lines,
        };
        if let Some(said) = heading.size.filter(|&said| said != grid.size) {
            let size = grid.size;
            return Err(
                grid.lines[0].fault(format!("the map is {size} wide, but the heading says {said}"))
            );
        }
        let mut cages = match self.entries.take_if(|_| self.labelled.is_empty()) {
            Some(clues) => {
                let filled = clues.cells().filter(|(_, entry)| !is_empty_cell(entry));
                let placed = filled.map(|(cell, entry)| (cell, clues.lines[cell.row()], entry));
                let mut cages = map.with_clues_in_cells(placed, heading)?;
                cages.taken.push(clues.taken_as(Piece::Clues));
                cages
            }
            None => map.with_labelled(&self.labelled, heading)?,
        };
        cages.taken.push(grid.taken_as(Piece::Cages));
        Ok(Some(cages))
    }
}

fn givens(grid: &TypedGrid, heading: &Heading) -> Result<Sketch, TextError> {
    let heading = Heading { shape: heading.shape.or(grid.boxes), ..heading.clone() };
    let sketch = sudoku::sketch(&grid.entries, grid.size, &heading);
    let mut sketch = sketch.map_err(|(row, why)| grid.lines[row].fault(why))?;
    if grid.lines.len() < grid.size {
        sketch.note(Reading::TopRows { rows: grid.lines.len(), size: grid.size });
    }
    if grid.is_placed_by_solving {
        sketch.note(Reading::PlacedBySolving);
    }
    sketch.taken.push(grid.taken_as(Piece::Givens));
    Ok(sketch)
}

fn set_regions(sketch: &mut Sketch, map: &TypedGrid) {
    let regions = groups(map.size, &map.entries);
    sketch.set_regions(regions.into_iter().map(|(_, cells)| cells).collect());
    sketch.taken.push(map.taken_as(Piece::Regions));
}

/// There are givens, regions or both.
fn push_sudoku(
    entries: Option<&TypedGrid>,
    regions: Option<&TypedGrid>,
    answer: Option<&TypedGrid>,
    heading: &Heading,
    found: &mut Found,
) -> Result<(), TextError> {
    let Some(first) = entries.or(regions) else { return Ok(()) };
    let (line, size) = (first.lines[0], first.size);
    let mut sketch = match entries {
        Some(_) if heading.has_cages() => {
            return Err(line.fault("this grid has no cages beside it"));
        }
        Some(grid) => givens(grid, heading)?,
        None => Sketch::under(heading, SUDOKU, size).map_err(|why| line.fault(why))?,
    };
    if let Some(map) = regions {
        set_regions(&mut sketch, map);
    } else if heading.kind == Some(LATIN) {
        sketch.kind = LATIN;
        sketch.notes.retain(|note| !matches!(note, Reading::Boxes(_)));
    } else if BoxShape::usual(size).is_none() && sketch.full_grid().is_none() {
        return Err(line.fault(format!(
            "this grid is {size}x{size}, which a Sudoku can be only with a map of its regions beside it"
        )));
    }
    if let Some(values) = answer.filter(|it| it.size == size).and_then(TypedGrid::numbers) {
        sketch.fit_boxes_to(&values);
    }
    found.push(line, sketch)
}

/// Under a Sudoku's heading a full grid that answers nothing is a board.
pub fn push_answer(
    grid: &TypedGrid,
    heading: &Heading,
    found: &mut Found,
) -> Result<(), TextError> {
    match grid.numbers().filter(|_| heading.kind != Some(SUDOKU) && !found.awaits_completion()) {
        Some(values) => found.push_answer(grid.lines[0], values, grid.taken_as(Piece::Answer)),
        None => found.push(grid.lines[0], givens(grid, heading)?),
    }
}
