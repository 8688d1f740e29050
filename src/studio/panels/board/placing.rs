//! The pointer and the keys while a further type of clue is in hand.

use egui::{Event, Key, Modifiers, PointerButton};

use super::input::Input;
use crate::engine::{Area, Cell, CluePosition, Edit, FurtherType, Point, Site, Takes};
use crate::studio::model::{Command, Pen};

/// How near to an edge or a corner, in cells, a click must be.
const REACH: f32 = 0.3;
/// A drag takes a cell in this near to its middle, so that a line can pass between two cells.
const CAPTURE: f32 = 0.42;

/// So many cells down, and so many to the right.
type Heading = (isize, isize);

fn cell_at(row: isize, col: isize, size: usize) -> Option<Cell> {
    Cell::default().offset(row, col, size)
}

fn cell_under(point: Point, size: usize) -> Option<Cell> {
    cell_at(point.y.floor() as isize, point.x.floor() as isize, size)
}

/// The cells of the site that a click at the point means. Lines and areas are dragged instead.
pub fn site_at(Point { x, y }: Point, site: Site, size: usize) -> Option<Vec<Cell>> {
    let (row, col) = (y.floor() as isize, x.floor() as isize);
    // From the middle of the square that the point is in.
    let (below, beside) = (y - row as f32 - 0.5, x - col as f32 - 0.5);
    let (down, right) = (below.signum() as isize, beside.signum() as isize);
    let inwards = |line: isize| isize::from(line == -1) - isize::from(line == size as isize);
    let from_outside = |heading @ (down, right): Heading| {
        if cell_at(row, col, size).is_some() {
            return None;
        }
        Site::run(cell_at(row + down, col + right, size)?, heading, size)
    };
    let cells = match site {
        Site::Cell => vec![cell_at(row, col, size)?],
        Site::Edge if below.abs().max(beside.abs()) > 0.5 - REACH => {
            let heading = if below.abs() > beside.abs() { (down, 0) } else { (0, right) };
            site_from(cell_at(row, col, size)?, heading, site, size)?
        }
        Site::Corner if below.abs().min(beside.abs()) > 0.5 - REACH => {
            site_from(cell_at(row, col, size)?, (down, right), site, size)?
        }
        Site::Side => from_outside((inwards(row), inwards(col)))?,
        Site::Diagonal => {
            let or_nearer = |inwards, nearer| if inwards == 0 { nearer } else { inwards };
            from_outside((or_nearer(inwards(row), down), or_nearer(inwards(col), right)))?
        }
        _ => return None,
    };
    site.fits(&cells, size).then_some(cells)
}

/// The edge or the corner of a cell in a direction, or the line through it from that side.
fn site_from(cell: Cell, (down, right): Heading, site: Site, size: usize) -> Option<Vec<Cell>> {
    let mut cells = match site {
        Site::Edge => vec![cell, cell.offset(down, right, size)?],
        Site::Corner => {
            let steps = [(0, 0), (down, 0), (0, right), (down, right)];
            steps
                .iter()
                .map(|&(down, right)| cell.offset(down, right, size))
                .collect::<Option<_>>()?
        }
        Site::Side | Site::Diagonal => {
            let outwards = std::iter::successors(Some(cell), |it| it.offset(down, right, size));
            return Site::run(outwards.last()?, (-down, -right), size);
        }
        _ => return None,
    };
    cells.sort_unstable();
    Some(cells)
}

/// An eighth of a turn clockwise, which takes an arrow key to a diagonal.
fn slanted((down, right): Heading) -> Heading {
    (down + right, right - down)
}

impl Input<'_> {
    pub(super) fn point_to_place(&mut self, clue_type: &'static FurtherType, event: &Event) {
        let is_dragged = matches!(clue_type.site, Site::Line | Site::Region);
        match *event {
            Event::PointerButton { button: PointerButton::Middle, .. } => {}
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                let point = self.place.point(pos);
                let cell = cell_under(point, self.puzzle.size());
                self.state.cursor = cell.map(CluePosition::Cell).or(self.state.cursor);
                let is_primary = button == PointerButton::Primary;
                match site_at(point, clue_type.site, self.puzzle.size()) {
                    Some(cells) if is_primary => self.choose(clue_type, cells),
                    cells if !is_dragged => self.select(clue_type, cells),
                    _ => {
                        if let Some(cell) = cell {
                            self.press_on(clue_type, cell, is_primary, modifiers);
                        }
                    }
                }
            }
            Event::PointerMoved(pos) if self.state.is_dragging() => {
                self.drag_through(self.place.point(pos))
            }
            Event::PointerButton {
                pos, button: PointerButton::Primary, pressed: false, ..
            } if self.state.is_dragging() => {
                self.drag_through(self.place.point(pos));
                self.state.pressed = None;
                self.place_trail(clue_type);
            }
            Event::Key { key: Key::Escape, pressed: true, .. } => self.state.abandon_drag(),
            _ => {}
        }
    }

    /// With Shift the cell joins the trail. Else it starts a drag, and selects a clue that it is in.
    fn press_on(
        &mut self,
        clue_type: &'static FurtherType,
        cell: Cell,
        is_primary: bool,
        held: Modifiers,
    ) {
        if held.shift && is_primary {
            return self.walk_to(cell);
        }
        self.state.trail.clear();
        self.select_through(clue_type, cell);
        if is_primary {
            self.state.start_drag(cell);
        }
    }

    fn drag_through(&mut self, point: Point) {
        let size = self.puzzle.size();
        let is_near = |&cell: &Cell| {
            let centre = Area::of_cell(cell).centre();
            (centre.x - point.x).hypot(centre.y - point.y) < CAPTURE
        };
        let Some(to) = cell_under(point, size).filter(is_near) else {
            return;
        };
        // A quick pointer skips cells.
        while let Some(at) = self.state.cursor.and_then(CluePosition::cell).filter(|&at| at != to) {
            let (down, right) = Site::heading(&[at, to], size);
            self.step(at, at.offset(down, right, size).unwrap_or(to));
        }
    }

    fn step(&mut self, from: Cell, to: Cell) {
        if self.state.trail.is_empty() {
            self.state.trail.push(from);
        }
        self.walk_to(to);
    }

    /// A step back shortens the trail.
    fn walk_to(&mut self, cell: Cell) {
        if matches!(self.state.trail[..], [.., before, _] if before == cell) {
            self.state.trail.pop();
        } else {
            self.state.trail.push(cell);
        }
        self.state.cursor = Some(CluePosition::Cell(cell));
    }

    fn place_trail(&mut self, clue_type: &'static FurtherType) {
        let cells = self.state.cells();
        self.state.trail.clear();
        if cells.len() > 1 {
            self.choose(clue_type, cells);
        }
    }

    /// Selects the place, and puts the next clue there. A clue that is all its number is left to be
    /// typed, unless it is new and the draft tells it.
    fn choose(&mut self, clue_type: &'static FurtherType, cells: Vec<Cell>) {
        let is_typed = clue_type.takes.untyped(self.puzzle.size()).is_empty();
        let is_new =
            self.puzzle.further_at(clue_type.site, &cells).all(|it| it.clue_type != clue_type);
        let is_told = cells.iter().all(|&cell| self.puzzle.draft.digits[cell].is_some());
        if !is_typed || is_new && is_told {
            self.apply(&Edit::Place(clue_type, cells.clone()));
        }
        self.select(clue_type, Some(cells));
    }

    fn select(&mut self, clue_type: &'static FurtherType, cells: Option<Vec<Cell>>) {
        self.state.typing = None;
        self.site = cells.filter(|cells| clue_type.site.fits(cells, self.puzzle.size()));
        self.queue.push(Command::SelectSite(self.site.clone().map(|it| (clue_type.site, it))));
    }

    /// Selects the next clue of the type that has the cell, after the one that is selected.
    fn select_through(&mut self, clue_type: &'static FurtherType, cell: Cell) {
        let clues = self.puzzle.clues.further.iter();
        let through =
            clues.filter(|clue| clue.clue_type == clue_type && clue.cells.contains(&cell));
        let places = Vec::from_iter(through.map(|clue| clue.cells.clone()));
        let now = places.iter().position(|cells| Some(cells) == self.site.as_ref());
        self.select(clue_type, places.get(now.map_or(0, |now| (now + 1) % places.len())).cloned());
    }

    pub(super) fn key_to_place(&mut self, clue_type: &'static FurtherType, event: &Event) {
        match *event {
            Event::Key { key, modifiers, pressed: true, .. } => match key {
                Key::ArrowUp => self.arrow_to_place(clue_type, (-1, 0), modifiers),
                Key::ArrowDown => self.arrow_to_place(clue_type, (1, 0), modifiers),
                Key::ArrowLeft => self.arrow_to_place(clue_type, (0, -1), modifiers),
                Key::ArrowRight => self.arrow_to_place(clue_type, (0, 1), modifiers),
                _ if modifiers.command => {}
                Key::Escape if self.state.trail.is_empty() => {
                    self.queue.push(Command::SetPen(Pen::Clues))
                }
                Key::Escape => self.state.trail.clear(),
                Key::Enter if clue_type.site == Site::Cell => {
                    if let Some(cell) = self.state.cursor.and_then(CluePosition::cell) {
                        self.choose(clue_type, vec![cell]);
                    }
                }
                Key::Enter => {
                    self.state.typing = None;
                    self.place_trail(clue_type);
                }
                Key::Delete | Key::Backspace => {
                    if let Some(cells) = self.site.clone() {
                        self.apply(&Edit::Clear(clue_type.site, cells));
                    }
                }
                _ => {}
            },
            Event::Text(ref text) if !matches!(clue_type.takes, Takes::Nothing) => {
                let is_part = |&it: &char| it.is_ascii_digit() || "-, xXvV".contains(it);
                for typed in text.chars().filter(is_part) {
                    self.type_value(clue_type, typed);
                }
            }
            _ => {}
        }
    }

    fn arrow_to_place(
        &mut self,
        clue_type: &'static FurtherType,
        heading: Heading,
        held: Modifiers,
    ) {
        let (site, size) = (clue_type.site, self.puzzle.size());
        let Some(from) = self.state.cursor.and_then(CluePosition::cell) else {
            self.state.cursor = Some(CluePosition::Cell(Cell::default()));
            return;
        };
        let is_slanted = held.alt || held.command && matches!(site, Site::Corner | Site::Diagonal);
        let heading @ (down, right) = if is_slanted { slanted(heading) } else { heading };
        match from.offset(down, right, size) {
            _ if held.command => {
                if let Some(cells) = site_from(from, heading, site, size) {
                    self.choose(clue_type, cells);
                }
            }
            Some(to) if (held.shift || held.alt) && matches!(site, Site::Line | Site::Region) => {
                self.step(from, to);
            }
            Some(to) => {
                self.state.cursor = Some(CluePosition::Cell(to));
                self.state.trail.clear();
                self.select_through(clue_type, to);
            }
            None => {}
        }
    }

    /// What cannot go on from the last key starts afresh.
    fn type_value(&mut self, clue_type: &'static FurtherType, typed: char) {
        let Some(cells) = self.site.clone() else { return };
        let mut typing = self.typing(Pen::Further(clue_type));
        let alphabet = self.puzzle.houses().alphabet.clone();
        let is_whole = |text: &str| clue_type.takes.parse(text, &alphabet).is_some();
        typing.text.push(typed);
        if !is_whole(&typing.text) && !is_whole(&format!("{}1", typing.text)) {
            typing.text = typed.into();
        }
        let edit = Edit::PlaceTyped(clue_type, cells, typing.text.clone());
        match is_whole(&typing.text).then(|| typing.before.apply(&edit, self.options)) {
            Some(Ok(puzzle)) => {
                typing.after = puzzle.clone();
                self.set(&edit, puzzle, Some(typing.group));
            }
            Some(Err(refusal)) => self.queue.push(refusal.into()),
            None => {}
        }
        self.state.typing = Some(typing);
    }
}
