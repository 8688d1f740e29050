//! Turns the pointer and the keys into edits, in the order in which they came.

use egui::{Event, Key, Modifiers, PointerButton, Pos2};

use super::Mode;
use super::typing::Typing;
use crate::engine::{Cell, CluePosition, Edit, EditOptions, Point, Puzzle};
use crate::studio::model::{Command, Move, Pen, Queue, Tool, UndoGroup, undo_label};
use crate::studio::paint::Placement;

/// How near to an edge, in cells, a click must be to mean the wall.
const WALL_REACH: f32 = 0.12;
/// How far into a cell a drag must come, so that cutting a corner does not take the cell in.
const DRAG_DEPTH: f32 = 0.1;

/// What the setter is in the middle of.
#[derive(Default)]
pub struct InputState {
    pub cursor: Option<CluePosition>,
    /// The cells dragged over, or walked over with Shift held. The last is the latest. In a
    /// test-solve they stay, as the selection.
    pub trail: Vec<Cell>,
    /// What the button went down on, while it is held.
    pub(super) pressed: Option<Hit>,
    pub(super) typing: Option<Typing>,
    /// The number key that has just gone down with Shift held.
    pub(super) shifted: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub position: CluePosition,
    /// The cell across the edge that the pointer is on.
    pub across: Option<Cell>,
}

impl Hit {
    pub fn at(Point { x, y }: Point, puzzle: &Puzzle, mode: Mode) -> Option<Self> {
        let (size, kind) = (puzzle.size(), puzzle.kind);
        let line = |at: f32| (0.0..size as f32).contains(&at).then_some(at as usize);
        let is_margin = |at: f32| kind.has_sums() && mode.edits() && (-1.0..0.0).contains(&at);
        let cell = match (line(y), line(x)) {
            (Some(row), Some(col)) => Cell::new(row, col),
            (Some(row), None) if is_margin(x) => return Some(Self::of(CluePosition::Row(row))),
            (None, Some(col)) if is_margin(y) => return Some(Self::of(CluePosition::Column(col))),
            _ => return None,
        };
        let side = |at: f32| {
            isize::from(at.fract() > 1.0 - WALL_REACH) - isize::from(at.fract() < WALL_REACH)
        };
        let across = cell.offset(side(y), side(x), size).filter(|other| other.touches(cell));
        Some(Self {
            position: CluePosition::Cell(cell),
            across: across.filter(|_| mode.edits_edges(kind)),
        })
    }

    fn of(position: CluePosition) -> Self {
        Self { position, across: None }
    }
}

/// One frame's events on their way to the queue.
pub struct Input<'a> {
    pub state: &'a mut InputState,
    /// As the events so far have left it.
    pub puzzle: Puzzle,
    pub mode: Mode,
    /// The cells selected for the type of clue in hand.
    pub site: Option<Vec<Cell>>,
    pub options: EditOptions,
    pub place: Placement,
    pub queue: &'a mut Queue,
}

impl Input<'_> {
    pub fn pointer(&mut self, event: &Event) {
        if let Mode::Place(clue_type) = self.mode {
            return self.point_to_place(clue_type, event);
        }
        match *event {
            Event::PointerButton { button: PointerButton::Middle, .. } => {}
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                self.press(pos, button, modifiers)
            }
            Event::PointerMoved(pos) => self.drag(pos),
            Event::PointerButton {
                pos, button: PointerButton::Primary, pressed: false, ..
            } => {
                self.drag(pos);
                self.release();
            }
            Event::Key { key: Key::Escape, pressed: true, .. } => self.state.abandon_drag(),
            _ => {}
        }
    }

    fn press(&mut self, pos: Pos2, button: PointerButton, held: Modifiers) {
        let Some(hit) = Hit::at(self.place.point(pos), &self.puzzle, self.mode) else { return };
        let is_primary = button == PointerButton::Primary;
        let mut trail = Vec::new();
        if self.mode == Mode::Solve && (held.shift || held.command) {
            trail = self.state.selected();
            trail.extend(hit.position.cell());
        }
        *self.state = InputState { cursor: self.state.cursor, trail, ..InputState::default() };
        if hit.across.is_none() || !is_primary {
            self.state.cursor = Some(hit.position);
        }
        self.state.pressed = is_primary.then_some(hit);
    }

    fn drag(&mut self, pos: Pos2) {
        let Some(Hit { position: CluePosition::Cell(first), .. }) = self.state.pressed else {
            return;
        };
        let (Point { x, y }, size) = (self.place.point(pos), self.puzzle.size());
        let mut at = self.state.trail.last().copied().unwrap_or(first);
        loop {
            let (down, right) = (y - at.row() as f32 - 0.5, x - at.col() as f32 - 0.5);
            let pull = |by: f32| if by.abs() > 0.5 + DRAG_DEPTH { by.signum() as isize } else { 0 };
            let mut ways = [(pull(down), 0), (0, pull(right))];
            if right.abs() > down.abs() {
                ways.reverse();
            }
            let mut moves = ways.into_iter().filter(|&way| way != (0, 0));
            let Some(next) = moves.find_map(|(down, right)| at.offset(down, right, size)) else {
                return;
            };
            self.extend(at, next);
            at = next;
        }
    }

    fn extend(&mut self, from: Cell, to: Cell) {
        let trail = &mut self.state.trail;
        if trail.is_empty() {
            trail.push(from);
        }
        trail.push(to);
        self.state.cursor = Some(CluePosition::Cell(to));
    }

    fn release(&mut self) {
        match self.state.pressed.take().filter(|_| self.mode.edits()) {
            Some(_) if !self.state.trail.is_empty() => self.draw_trail(),
            Some(Hit { position: CluePosition::Cell(cell), across: Some(other) }) => {
                self.apply(&Edit::Wall(cell, other));
            }
            _ => {}
        }
    }

    /// Draws the trail or, with none, the cell under the cursor.
    pub fn draw_trail(&mut self) {
        let cells = self.state.selected();
        self.state.trail.clear();
        if self.mode == Mode::Regions {
            self.queue.push(Command::ExtendRegion(cells));
        } else if !cells.is_empty() {
            self.apply(&Edit::Drag(cells));
        }
    }

    pub(super) fn apply(&mut self, edit: &Edit) {
        self.state.typing = None;
        match self.puzzle.apply(edit, self.options) {
            Ok(puzzle) => self.set(edit, puzzle, None),
            Err(refusal) => self.queue.push(refusal.into()),
        }
    }

    pub(super) fn set(&mut self, edit: &Edit, puzzle: Puzzle, group: Option<UndoGroup>) {
        self.puzzle = puzzle.clone();
        self.queue.push(Command::SetPuzzle { label: undo_label(edit), puzzle, group });
    }

    pub fn keyboard(&mut self, event: &Event) {
        if let Mode::Place(clue_type) = self.mode {
            return self.key_to_place(clue_type, event);
        }
        match event {
            Event::Key { key, physical_key, modifiers, pressed: true, .. } => {
                let number = physical_key
                    .unwrap_or(*key)
                    .name()
                    .parse()
                    .ok()
                    .filter(|it: &char| it.is_ascii_digit() && self.mode == Mode::Solve);
                self.state.shifted = number.filter(|_| modifiers.shift);
                match number.filter(|_| modifiers.command) {
                    Some(digit) => self.solve(Move::Type(digit, Some(Tool::Centre))),
                    None => self.key(*key, *modifiers),
                }
            }
            Event::Text(text) => {
                for typed in text.chars() {
                    self.character(typed);
                }
            }
            _ => {}
        }
    }

    fn key(&mut self, key: Key, modifiers: Modifiers) {
        match (key, self.state.cursor, self.mode) {
            (Key::ArrowUp, ..) => self.arrow(-1, 0, modifiers),
            (Key::ArrowDown, ..) => self.arrow(1, 0, modifiers),
            (Key::ArrowLeft, ..) => self.arrow(0, -1, modifiers),
            (Key::ArrowRight, ..) => self.arrow(0, 1, modifiers),
            // Ctrl and a number write a centre mark, so Ctrl and Delete rub those out.
            (Key::Delete | Key::Backspace, _, Mode::Solve) if modifiers.command => {
                self.solve(Move::EraseOnly(Tool::Centre))
            }
            (Key::A, _, Mode::Solve) if modifiers.command => {
                self.state.trail = Cell::all(self.puzzle.size()).collect();
                self.state.cursor.get_or_insert(CluePosition::Cell(Cell::new(0, 0)));
            }
            _ if modifiers.command => {}
            (Key::Escape, _, Mode::Regions) if self.state.trail.is_empty() => {
                self.queue.push(Command::SetPen(Pen::Clues))
            }
            (Key::Escape, ..) if self.state.trail.is_empty() || self.mode == Mode::Solve => {
                *self.state = InputState::default()
            }
            (Key::Escape, ..) => self.state.trail.clear(),
            (Key::Space, _, Mode::Solve) => self.solve(Move::NextTool),
            (Key::Delete | Key::Backspace, _, Mode::Solve) => self.solve(Move::Erase),
            (Key::Enter, _, Mode::Edit(_)) if self.state.trail.is_empty() => {
                self.state.typing = None
            }
            (Key::Enter | Key::Space, _, Mode::Edit(_) | Mode::Regions) => self.draw_trail(),
            (
                Key::Delete | Key::Backspace,
                Some(CluePosition::Cell(cell)),
                Mode::Edit(Pen::Digits),
            ) => {
                self.apply(&Edit::Digit(cell, None));
            }
            (Key::Delete, Some(position), Mode::Edit(_)) => self.apply(&Edit::Erase(position)),
            (Key::Backspace, Some(position), Mode::Edit(pen)) => self.backspace(position, pen),
            _ => {}
        }
    }

    pub(super) fn solve(&mut self, made: Move) {
        self.queue.push(Command::Solve(Some(self.state.selected()), made));
    }

    fn arrow(&mut self, down: isize, right: isize, modifiers: Modifiers) {
        self.state.typing = None;
        let Some(from) = self.state.cursor else {
            self.state.cursor = Some(CluePosition::Cell(Cell::new(0, 0)));
            return;
        };
        let middle = super::area_of(from).centre();
        let beside = Point { x: middle.x + right as f32, y: middle.y + down as f32 };
        let Some(Hit { position: to, .. }) = Hit::at(beside, &self.puzzle, self.mode) else {
            return;
        };
        match (from, to, self.mode) {
            (CluePosition::Cell(a), CluePosition::Cell(b), _) if modifiers.shift => {
                self.extend(a, b)
            }
            (CluePosition::Cell(a), CluePosition::Cell(b), _)
                if modifiers.command && self.mode.edits_edges(self.puzzle.kind) =>
            {
                self.apply(&Edit::Wall(a, b));
            }
            _ => (self.state.cursor, self.state.trail) = (Some(to), Vec::new()),
        }
    }
}

impl InputState {
    pub fn start_drag(&mut self, cell: Cell) {
        self.pressed = Some(Hit::of(CluePosition::Cell(cell)));
    }

    pub fn is_dragging(&self) -> bool {
        self.pressed.is_some()
    }

    pub fn abandon_drag(&mut self) {
        if self.pressed.take().is_some() {
            self.trail.clear();
        }
    }

    /// The trail or, with none, the cell under the cursor.
    pub fn selected(&self) -> Vec<Cell> {
        if self.trail.is_empty() {
            Vec::from_iter(self.cursor.and_then(CluePosition::cell))
        } else {
            self.cells()
        }
    }

    /// The cells of the trail, each once.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for &cell in &self.trail {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }
}
