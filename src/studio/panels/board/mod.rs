//! The board in the middle of the window, and the controls around it.

mod bars;
mod clue_bar;
mod input;
mod marks;
mod overlay;
mod palette;
mod pencil;
mod picture;
mod placing;
mod regions;
mod room;
mod sketch;
mod spoken;
mod transition;
mod typing;
mod zoom;

pub use bars::{task_bar, title_bar, tool_bar};
pub use clue_bar::{clue_bar, offers};
pub use overlay::{Badge, Cycle, Overlay, Swapping, Transition};
pub use sketch::Sketch;

use egui::{Event, EventFilter, Id, PointerButton, Response, Role, Sense, Ui, WidgetInfo};
use input::{Hit, Input, InputState};
use marks::Canvas;
use picture::Picture;
use sketch::FactsCache;
use zoom::Zoom;

use crate::engine::{
    Area, Cell, CluePosition, Digit, Edit, FurtherType, Kind, Puzzle, Scene, Site, outside_spots,
};
use crate::studio::actions::Controls;
use crate::studio::model::{AppState, Memo, Pen, Tone};
use crate::studio::paint::Placement;
use crate::studio::theme::Colours;
use crate::studio::widgets::{is_covered, take_pointed_name};
use crate::text::Subject;

/// Room for the rulers around the board, in points.
const MARGIN: f32 = 20.0;

const FAULT: Badge = Badge { sign: "✗", tone: Tone::Bad, meaning: "cannot be met" };

/// What the pointer and the keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Edit(Pen),
    Place(&'static FurtherType),
    Regions,
    Solve,
    /// A task is being played back.
    Watch,
}

impl Mode {
    fn of(now: &AppState) -> Self {
        match now.editable() {
            Some(puzzle) => match now.view.pen_on(puzzle) {
                Pen::Further(clue_type) => Self::Place(clue_type),
                Pen::Regions => Self::Regions,
                pen => Self::Edit(pen),
            },
            None if now.is_solving() => Self::Solve,
            None => Self::Watch,
        }
    }

    fn edits(self) -> bool {
        matches!(self, Self::Edit(_) | Self::Place(_) | Self::Regions)
    }

    /// Whether a click on the line between two cells means a wall.
    fn edits_edges(self, kind: Kind) -> bool {
        matches!(self, Self::Edit(_)) && kind.has_cages()
    }

    fn places_outside(self) -> bool {
        matches!(self, Self::Place(it) if matches!(it.site, Site::Side | Site::Diagonal))
    }

    fn drag_edit(self, cells: Vec<Cell>) -> Edit {
        match self {
            Self::Place(clue_type) => Edit::Place(clue_type, cells),
            _ => Edit::Drag(cells),
        }
    }
}

#[derive(Default)]
pub struct Board {
    /// Dropped when a board of another kind or size comes, on which its cells might not be.
    state: Memo<(Kind, usize), InputState>,
    zoom: Memo<(Kind, usize), Zoom>,
    /// The cursor that the view last moved to.
    followed: Option<CluePosition>,
    sketch: Memo<Puzzle, Sketch>,
    pointed_facts: FactsCache,
    pub selected_facts: FactsCache,
}

impl Board {
    pub fn cursor(&self, puzzle: &Puzzle) -> Option<CluePosition> {
        self.state.peek(&(puzzle.kind, puzzle.size()))?.cursor
    }

    /// The cells that a test-solver's keys write in.
    pub fn selected(&self, puzzle: &Puzzle) -> Vec<Cell> {
        self.state.peek(&(puzzle.kind, puzzle.size())).map(InputState::selected).unwrap_or_default()
    }

    pub fn zoom(&mut self, puzzle: &Puzzle) -> &mut Zoom {
        self.zoom.get(&(puzzle.kind, puzzle.size()), |_| Zoom::default())
    }

    /// A test-solver's selection is no cage to draw, nor the other way round.
    pub fn drop_trail(&mut self) {
        if let Some(state) = self.state.value() {
            state.trail.clear();
        }
    }

    pub fn reset_input(&mut self) {
        self.state = Memo::default();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        puzzle: &Puzzle,
        overlay: Overlay,
        controls: &mut Controls,
    ) {
        let (room, cursor) = (ui.available_rect_before_wrap().shrink(MARGIN), self.cursor(puzzle));
        let has_moved = std::mem::replace(&mut self.followed, cursor) != cursor;
        let wanted =
            cursor.filter(|_| has_moved && !ui.input(|it| it.pointer.any_down())).map(area_of);
        let bounds = bounds(puzzle, Mode::of(&controls.now));
        let place = self.zoom(puzzle).place(ui, bounds, room, wanted);
        let sight = place.rect(bounds).intersect(room);
        let canvas = Canvas { painter: ui.painter(), place, colours: Colours::of(ui) };
        canvas.rulers(puzzle.size(), sight);
        if overlay.preview.is_some() {
            canvas.caption(sight, "Preview");
        } else if overlay.sheet.is_some() && !controls.now.is_solving() {
            canvas.caption(sight, "Your test-solve");
        }
        let spill = if self.zoom(puzzle).is_fitted() { MARGIN } else { 3.0 };
        ui.scope(|ui| {
            ui.shrink_clip_rect(room.expand(spill));
            self.show_at(ui, place, puzzle, overlay, controls);
        });
    }

    fn show_at(
        &mut self,
        ui: &mut Ui,
        place: Placement,
        puzzle: &Puzzle,
        mut overlay: Overlay,
        controls: &mut Controls,
    ) {
        let now = controls.now;
        // A key that is meant for a test-solve on show must not change the puzzle under it.
        let shows_test_solve = overlay.sheet.is_some() && !now.is_solving();
        let mode = if shows_test_solve { Mode::Watch } else { Mode::of(&now) };
        let options = (&now.view.options).into();
        let response = ui.interact(
            place.rect(bounds(puzzle, mode)).intersect(ui.clip_rect()),
            id(),
            Sense::click_and_drag(),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, "The board"));
        let state = self.state.get(&(puzzle.kind, puzzle.size()), |_| InputState::default());
        if mode != Mode::Watch {
            let (puzzle, queue) = (puzzle.clone(), &mut *controls.queue);
            let site = now.site().map(|(_, cells)| cells.into());
            listen(ui, &response, Input { state, puzzle, mode, site, options, place, queue });
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            state.abandon_drag();
        }
        if let Some(map) = now.regions() {
            overlay = regions::overlay(map.extended(&state.trail), puzzle.size(), overlay);
        } else if mode.edits() && !state.trail.is_empty() {
            overlay = Overlay::default();
            overlay.preview = puzzle.apply(&mode.drag_edit(state.cells()), options).ok();
            overlay.light(&state.trail, Tone::Plain);
        }

        let drawn = overlay.preview.take().unwrap_or_else(|| puzzle.clone());
        let sketch = self.sketch.get(&drawn, Sketch::of);
        if overlay.digits.is_none() && now.view.shows_digits {
            overlay.digits = Some(drawn.draft.digits.clone());
            overlay.frame(&sketch.clashes, Tone::Bad);
        }
        mark_impossible_clues(sketch, &mut overlay);
        if let Some(name) = take_pointed_name(ui.ctx()) {
            overlay.pointed = named_cells(name, &drawn);
        }
        let selected = if mode == Mode::Solve { state.selected() } else { Vec::new() };
        let hover = response.hover_pos().and_then(|pos| Hit::at(place.point(pos), puzzle, mode));
        let cursor = state.cursor.filter(|_| mode != Mode::Watch && now.site().is_none());
        let canvas = Canvas { painter: ui.painter(), place, colours: Colours::of(ui) };
        let picture = Picture {
            puzzle: &drawn,
            sketch,
            overlay: &overlay,
            cursor,
            selected: &selected,
            mode,
        };
        picture.paint(ui, &canvas);

        if let Mode::Place(clue_type) = mode {
            let (site, size) = (clue_type.site, puzzle.size());
            let pointer = response.hover_pos().map(|pos| place.point(pos));
            if let Some(pointed) = pointer.and_then(|point| placing::site_at(point, site, size)) {
                canvas.site(site, &pointed, size, 0.4);
            }
            if let Some((_, chosen)) = now.site() {
                canvas.site(site, chosen, size, 1.0);
            }
        }
        picture.name_positions(ui, &canvas, response.id);
        if mode != Mode::Watch
            && state.trail.is_empty()
            && let Some(hover) = hover
        {
            picture.answer_pointer(ui, &canvas, &response, hover, &mut self.pointed_facts);
        }
        if mode.edits() {
            response.context_menu(|ui| clue_bar::clue_menu(ui, controls));
        }
    }
}

fn mark_impossible_clues(sketch: &Sketch, overlay: &mut Overlay) {
    for fault in &sketch.impossible_clues {
        overlay.frame(&fault.cells, Tone::Bad);
        if let Some(clue) = sketch.clues.iter().find(|clue| clue.cells == fault.cells) {
            overlay.badge(clue, FAULT);
        }
    }
}

fn id() -> Id {
    Id::unique("board")
}

/// The keys go to the board unless a dialog or another control has them.
pub fn has_keys(ui: &Ui) -> bool {
    !is_covered(ui.ctx())
        && ui.memory(|memory| memory.focused()).is_none_or(|focused| focused == id())
}

fn listen(ui: &Ui, response: &Response, mut input: Input) {
    if is_covered(ui.ctx()) {
        return;
    }
    // A click that only closes a menu does no more, but a right click opens the next.
    let has_menu = ui.ctx().any_popup_open();
    let is_heard = |event: &Event| {
        !has_menu || matches!(event, Event::PointerButton { button: PointerButton::Secondary, .. })
    };
    let has_keys = has_keys(ui);
    let mut events = ui.input(|input| input.events.clone()).into_iter().filter(is_heard).peekable();
    while let Some(event) = events.next() {
        // Where `^` is a dead key, Space finishes it: that Space brings the sign, and is no key.
        let brings_sign =
            matches!(events.peek(), Some(Event::Text(text)) if !text.trim().is_empty());
        if brings_sign && matches!(event, Event::Key { key: egui::Key::Space, pressed: true, .. }) {
            continue;
        }
        if let Event::PointerButton { pos, pressed: true, .. } = event {
            let is_on_top = ui.ctx().layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id());
            if !is_on_top || !response.rect.contains(pos) {
                continue;
            }
            response.request_focus();
        }
        input.pointer(&event);
        if has_keys {
            input.keyboard(&event);
        }
    }
    let keys =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keys));
    if response.gained_focus() && input.state.cursor.is_none() && !response.hovered() {
        input.state.cursor = Some(CluePosition::Cell(Cell::new(0, 0)));
    }
    let hit = response
        .hover_pos()
        .and_then(|pos| Hit::at(input.place.point(pos), &input.puzzle, input.mode));
    if response.double_clicked()
        && matches!(input.mode, Mode::Edit(_))
        && hit.is_some_and(|hit| hit.across.is_none())
    {
        input.draw_trail();
    }
}

/// The grid with all that is printed outside it, and room for what is in hand, in cells.
fn bounds(puzzle: &Puzzle, mode: Mode) -> Area {
    let (margin, size) = (if puzzle.kind.has_sums() { 1.0 } else { 0.0 }, puzzle.size() as f32);
    let mut bounds = Area::new(-margin, -margin, size + margin, size + margin);
    if mode.places_outside() {
        bounds = Area::new(-1.0, -1.0, size + 2.0, size + 2.0);
    }
    for spot in outside_spots(&puzzle.clues.further, puzzle.size()).into_iter().flatten() {
        bounds = bounds.with(Area::around(spot, 1.0, 1.0));
    }
    bounds.max.y += if puzzle.houses().alphabet.is_counting() { 0.0 } else { Scene::LIST_HEIGHT };
    bounds
}

/// Those of the cells that are on the board.
fn named_cells(name: Subject, puzzle: &Puzzle) -> Vec<Cell> {
    let mut cells = name.cells(&puzzle.houses().geometry);
    cells.retain(|cell| cell.is_within(puzzle.size()));
    cells
}

pub fn area_of(position: CluePosition) -> Area {
    match position {
        CluePosition::Cell(cell) => Area::of_cell(cell),
        CluePosition::Row(row) => Area::new(-1.0, row as f32, 1.0, 1.0),
        CluePosition::Column(col) => Area::new(col as f32, -1.0, 1.0, 1.0),
    }
}

pub fn symbol(puzzle: &Puzzle, digit: Digit) -> String {
    puzzle.houses().alphabet.symbol(digit).to_string()
}
