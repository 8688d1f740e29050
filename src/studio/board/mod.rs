//! The board in the middle of the window, and the controls around it.

mod bars;
mod input;
mod marks;
mod overlay;
mod picture;

pub use bars::{offers, spot_bar, task_bar, tool_bar};
pub use overlay::{Badge, Cycle, Overlay};
pub use picture::MOST_BEADED;

use egui::{Event, EventFilter, Id, PointerButton, Rect, Response, Role, Sense, Ui, WidgetInfo};
use input::{Hand, Hit, Input};
use marks::Canvas;
use picture::Picture;

use super::actions::Controls;
use super::paint::Placement;
use super::theme::Colours;
use super::view::{Memo, Pen, Situation};
use super::widgets::{Tone, is_covered};
use crate::engine::genre::{Clue, Gesture, Lock, Remark, Spot};
use crate::engine::grid::{BLOCK, Cell, Digit, Partial};
use crate::engine::scene::Area;
use crate::genres::puzzle::{Kind, Puzzle};

/// Room for the rulers around the board, in points.
const MARGIN: f32 = 24.0;
const LARGEST_CELL: f32 = 150.0;

const FAULT: Badge = Badge { sign: "✗", tone: Tone::Bad, meaning: "cannot be met" };

/// What the pointer and the keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Edit(Pen),
    Solve,
    /// The tape is playing.
    Watch,
}

impl Mode {
    fn of(now: &Situation) -> Self {
        match now.editable() {
            Some(_) => Self::Edit(now.view.pen),
            None if now.is_solving() => Self::Solve,
            None => Self::Watch,
        }
    }

    fn edits(self) -> bool {
        matches!(self, Self::Edit(_))
    }
}

/// What a puzzle says of itself without a solver.
pub struct Sketch {
    pub clues: Vec<Clue>,
    pub faults: Vec<Remark>,
    pub gaps: Vec<Remark>,
    pub facts: Vec<Remark>,
    /// The setter's digits that stand twice in a house.
    pub clashes: Vec<Cell>,
    locks: Vec<Lock>,
    givens: Partial,
}

impl Sketch {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            clues: puzzle.clues(),
            faults: puzzle.faults(),
            gaps: puzzle.gaps(),
            facts: puzzle.facts(None),
            clashes: puzzle.houses().clashes(&puzzle.draft().digits),
            locks: puzzle.locks(),
            givens: puzzle.givens(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.gaps.is_empty() && !self.clues.is_empty()
    }

    /// The clue printed at the spot, or that of the cage around it.
    fn clue_at(&self, spot: Spot) -> Option<&Clue> {
        self.clues.iter().find(|clue| match (clue.spot, spot) {
            (Spot::Cell(_), Spot::Cell(cell)) => clue.cells.contains(&cell),
            (printed, _) => printed == spot,
        })
    }
}

#[derive(Default)]
pub struct Board {
    /// Dropped when a board of another kind or size comes, on which its cells might not be.
    hand: Memo<(Kind, usize), Hand>,
    sketch: Memo<Puzzle, Sketch>,
    pointed_facts: Facts,
    pub selected_facts: Facts,
}

/// What the genre says of one spot, which for a large cage is too slow to ask in every frame.
#[derive(Default)]
pub struct Facts(Memo<(Puzzle, Spot), Remark>);

impl Facts {
    fn of(&mut self, puzzle: &Puzzle, spot: Spot) -> &Remark {
        self.0.get(&(puzzle.clone(), spot), |_| {
            let facts = puzzle.facts(Some(spot)).into_iter();
            let (texts, cells): (Vec<_>, Vec<_>) =
                facts.map(|fact| (fact.text, fact.cells)).unzip();
            Remark::at(texts.join(" "), cells.concat())
        })
    }
}

impl Board {
    pub fn cursor(&self, puzzle: &Puzzle) -> Option<Spot> {
        self.hand.peek(&(puzzle.kind(), puzzle.size()))?.cursor
    }

    pub fn let_go(&mut self) {
        self.hand = Memo::default();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        puzzle: &Puzzle,
        mut overlay: Overlay,
        controls: &mut Controls,
    ) {
        let now = controls.now;
        let (mode, habits) = (Mode::of(&now), (&now.view.options).into());
        let place = placement(ui, puzzle);
        let response = ui.interact(place.rect(bounds(puzzle)), id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, "The board"));
        let hand = self.hand.get(&(puzzle.kind(), puzzle.size()), |_| Hand::default());
        if mode != Mode::Watch {
            let (puzzle, queue) = (puzzle.clone(), &mut *controls.queue);
            listen(ui, &response, Input { hand, puzzle, mode, habits, place, queue });
        }
        if !ui.input(|input| input.pointer.primary_down()) {
            hand.abandon_drag();
        }
        if mode.edits() && !hand.trail.is_empty() {
            overlay = Overlay::default();
            overlay.preview = puzzle.apply(&Gesture::Drag(hand.cells()), habits).ok();
            overlay.light(&hand.trail, Tone::Plain);
        }
        let is_preview = overlay.preview.is_some() && hand.trail.is_empty();
        let drawn = overlay.preview.take().unwrap_or_else(|| puzzle.clone());
        let sketch = self.sketch.get(&drawn, Sketch::of);
        if overlay.digits.is_none() && now.view.shows_digits {
            overlay.digits = Some(drawn.draft().digits.clone());
            overlay.frame(&sketch.clashes, Tone::Bad);
        }
        for fault in &sketch.faults {
            overlay.frame(&fault.cells, Tone::Bad);
            let clue = sketch.clues.iter().find(|clue| clue.cells == fault.cells);
            overlay.badges.extend(clue.map(|clue| (clue.spot, FAULT)));
        }
        let hover = response.hover_pos().and_then(|pos| Hit::at(place.point(pos), puzzle, mode));
        let cursor = hand.cursor.filter(|_| mode != Mode::Watch);
        let canvas = Canvas { painter: ui.painter(), place, colours: Colours::of(ui) };
        let picture = Picture { puzzle: &drawn, sketch, overlay: &overlay, cursor, mode };
        picture.paint(ui, &canvas);
        if is_preview {
            canvas.caption(drawn.size(), "Preview");
        }
        picture.name_spots(ui, &canvas, response.id);
        if mode != Mode::Watch && hand.trail.is_empty() {
            picture.answer_pointer(ui, &canvas, &response, hover, &mut self.pointed_facts);
        }
        if mode.edits() {
            response.context_menu(|ui| bars::spot_menu(ui, controls));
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
    for event in ui.input(|input| input.events.clone()).into_iter().filter(is_heard) {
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
    if response.gained_focus() && input.hand.cursor.is_none() && !response.hovered() {
        input.hand.cursor = Some(Spot::Cell(Cell::new(0, 0)));
    }
    let hit = response
        .hover_pos()
        .and_then(|pos| Hit::at(input.place.point(pos), &input.puzzle, input.mode));
    if response.double_clicked()
        && input.mode.edits()
        && hit.is_some_and(|hit| hit.across.is_none())
    {
        input.draw_trail();
    }
}

/// The grid with the clues outside it, in cells.
fn bounds(puzzle: &Puzzle) -> Area {
    let margin = if puzzle.about().has_line_clues { 1.0 } else { 0.0 };
    let side = puzzle.size() as f32 + margin;
    Area::new(-margin, -margin, side, side)
}

fn placement(ui: &Ui, puzzle: &Puzzle) -> Placement {
    let (bounds, room) = (bounds(puzzle), ui.available_rect_before_wrap().shrink(MARGIN));
    let most = egui::Vec2::splat(bounds.width() * LARGEST_CELL);
    let room = Rect::from_center_size(room.center(), room.size().min(most));
    Placement::fit(bounds, room, ui.pixels_per_point())
}

fn area_of(spot: Spot) -> Area {
    match spot {
        Spot::Cell(cell) => Area::of_cell(cell),
        Spot::Row(row) => Area::new(-1.0, row as f32, 1.0, 1.0),
        Spot::Column(col) => Area::new(col as f32, -1.0, 1.0, 1.0),
    }
}

pub fn symbol(digit: Digit) -> String {
    if digit == BLOCK { "■".into() } else { digit.to_string() }
}
