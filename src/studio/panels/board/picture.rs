//! The board as it is seen.

use egui::{Align2, Color32, CursorIcon, Response, Ui};

use super::input::Hit;
use super::marks::Canvas;
use super::pencil::Pencil;
use super::{FactsCache, Mode, Overlay, Sketch, Swapping, Transition, regions, room, transition};
use crate::engine::{
    AnswerCount, Area, Cell, CluePosition, Digit, Digits, Ink, Item, Lock, Look, Partial, Puzzle,
    Scene, Site, Square, Text,
};
use crate::studio::model::{Tone, Tool};
use crate::studio::paint::{self, Inks, SMALLEST_CLUE};
use crate::studio::theme::Colours;

/// The answer is drawn this much smaller while the clues are being set.
const RECEDED: f32 = 0.74;

/// The corners of a cell in which the padlocks stand.
const CLUE_LOCK: Align2 = Align2::RIGHT_TOP;
const SHAPE_LOCK: Align2 = Align2::LEFT_BOTTOM;
const DIGIT_LOCK: Align2 = Align2::RIGHT_BOTTOM;

type Padlock = (CluePosition, Align2, Color32);

/// All that is on the board in one frame.
pub struct Picture<'a> {
    pub puzzle: &'a Puzzle,
    pub sketch: &'a Sketch,
    pub overlay: &'a Overlay,
    pub cursor: Option<CluePosition>,
    /// The cells that a test-solver has selected.
    pub selected: &'a [Cell],
    pub mode: Mode,
}

impl Picture<'_> {
    pub(super) fn positions(&self) -> impl Iterator<Item = CluePosition> {
        let size = self.puzzle.size();
        let lines = 0..if self.puzzle.kind.has_sums() { size } else { 0 };
        let outside = lines.flat_map(|line| [CluePosition::Row(line), CluePosition::Column(line)]);
        Cell::all(size).map(CluePosition::Cell).chain(outside)
    }

    pub(super) fn digit(&self, cell: Cell) -> Option<Digit> {
        self.overlay.digits.as_ref().and_then(|digits| digits[cell]).or(self.sketch.givens[cell])
    }

    pub(super) fn marks(&self, cell: Cell) -> Option<Digits> {
        let marks = self.overlay.marks.as_ref()?[cell];
        (!marks.is_empty() && self.digit(cell).is_none()).then_some(marks)
    }

    pub(super) fn struck(&self, cell: Cell) -> Digits {
        self.overlay
            .struck
            .iter()
            .filter(|&&(at, _)| at == cell)
            .flat_map(|&(_, digits)| digits)
            .collect()
    }

    pub(super) fn undecided(&self, cell: Cell) -> Digits {
        self.overlay.undecided.as_ref().map_or(Digits::NONE, |all| all[cell])
    }

    pub(super) fn counts(&self, cell: Cell) -> &[(Digit, AnswerCount)] {
        self.overlay.counts.as_ref().map_or(&[], |counts| &counts[cell])
    }

    /// What a test-solver's tool has left in sight in the cell.
    pub(super) fn written(&self, cell: Cell, tool: Tool) -> Digits {
        let sheet = self
            .overlay
            .sheet
            .as_ref()
            .filter(|_| tool == Tool::Colour || self.digit(cell).is_none());
        sheet.map_or(Digits::NONE, |sheet| sheet.get(cell, tool))
    }

    /// The part of a cell's height that is kept for a clue.
    fn headroom(&self) -> f32 {
        if self.puzzle.kind.has_cages() { 0.26 } else { 0.0 }
    }

    /// From the bottom layer to the top.
    pub fn paint(&self, ui: &Ui, canvas: &Canvas) {
        self.paint_ground(ui, canvas);
        self.paint_highlights(ui, canvas);
        let (scene, padlocks) = (self.paint_ink(ui, canvas), self.padlocks(canvas.colours));
        self.paint_marks(canvas, &scene, &padlocks);
        self.paint_signs(ui, canvas, &padlocks);
        if self.selected.len() > 1 {
            canvas.outline(self.selected, self.puzzle.size(), canvas.colours.accent);
        } else if let Some(position) = self.cursor {
            canvas.cursor(position);
        }
    }

    fn paint_highlights(&self, ui: &Ui, canvas: &Canvas) {
        let (overlay, size, colours) = (self.overlay, self.puzzle.size(), canvas.colours);
        for cycle in &overlay.cycles {
            canvas.links(cycle);
        }
        for tone in [Tone::Plain, Tone::Good, Tone::Warning, Tone::Bad] {
            let framed = overlay.framed.iter().filter(|&&(_, its)| its == tone);
            canvas.outline(&Vec::from_iter(framed.map(|&(cell, _)| cell)), size, tone.colour(ui));
        }
        for &cell in &overlay.pointed {
            canvas
                .tint(CluePosition::Cell(cell), colours.sheet.lerp_to_gamma(colours.accent, 0.32));
        }
        canvas.outline(&overlay.pointed, size, colours.accent);
    }

    /// Beads, padlocks, badges and footnotes.
    fn paint_signs(&self, ui: &Ui, canvas: &Canvas, padlocks: &[Padlock]) {
        let overlay = self.overlay;
        for cycle in overlay.cycles.iter().filter(|cycle| cycle.is_strong) {
            canvas.beads(cycle);
        }
        for &(position, corner, colour) in padlocks {
            if corner == SHAPE_LOCK {
                canvas.tint(position, colour.gamma_multiply(0.1));
            }
            canvas.padlock(position, corner, colour);
        }
        for &(position, badge) in &overlay.badges {
            let is_locked = self.sketch.locks.contains(&Lock::Clue(position));
            let below = if is_locked { canvas.padlock_depth() } else { 0.0 };
            canvas.badge(position, badge, below, badge.tone.colour(ui));
        }
        for (clue, badge) in &overlay.further_badges {
            canvas.further_badge(clue, self.puzzle.size(), *badge, badge.tone.colour(ui));
        }
        for (cell, text) in &overlay.footnotes {
            canvas.footnote(*cell, text);
        }
    }

    fn paint_ground(&self, ui: &Ui, canvas: &Canvas) {
        let (colours, size) = (canvas.colours, self.puzzle.size());
        let grid = canvas.place.rect(Area::new(0.0, 0.0, size as f32, size as f32));
        canvas.painter.add(ui.visuals().popup_shadow.as_shape(grid, 0));
        canvas.painter.rect_filled(grid, 0, colours.sheet);

        let outside = self.positions().filter(|position| position.cell().is_none());
        for position in outside.filter(|_| self.mode.edits()) {
            let slot = canvas.rect(position).shrink(canvas.place.scale * 0.12);
            canvas.painter.rect_filled(slot, 6, colours.sheet.gamma_multiply(0.7));
        }
        if self.mode.places_outside() {
            let ring = grid.expand(canvas.place.scale * 0.94);
            canvas.painter.rect_filled(ring, 6, colours.sheet.gamma_multiply(0.6));
        }
        if let Some(map) = &self.overlay.regions {
            return regions::tint(canvas, map, size);
        }
        let mut tints = Square::filled(size, None);
        let cursor = self.cursor.filter(|_| self.selected.len() < 2);
        if let Some(clue) = cursor.and_then(|position| self.sketch.clue_at(position)) {
            for &cell in &clue.cells {
                tints[cell] = Some(colours.sheet.lerp_to_gamma(colours.accent, 0.07));
            }
        }
        for &cell in self.selected {
            tints[cell] = Some(colours.wash(colours.accent));
        }
        for &(cell, tone) in self.overlay.lit.iter().filter(|(cell, _)| cell.is_within(size)) {
            tints[cell] = Some(colours.wash(tone.colour(ui)));
        }
        for (cell, tint) in tints.iter() {
            if let Some(tint) = tint {
                canvas.tint(CluePosition::Cell(cell), tint);
            }
            canvas.paints(cell, self.written(cell, Tool::Colour));
        }
    }

    /// Gives the scene of the board.
    fn paint_ink(&self, ui: &Ui, canvas: &Canvas) -> Scene {
        let mut look = Look { min_text: SMALLEST_CLUE / canvas.place.scale, ..Look::default() };
        let mut inks = Inks::themed(ui);
        if self.mode != Mode::Solve && self.overlay.sheet.is_none() {
            look.answer_scale = RECEDED;
            let colour = if self.overlay.are_forced { canvas.colours.good } else { inks.answer };
            inks.answer = colour.lerp_to_gamma(inks.soft, 0.4);
        }
        if let Some(ghosts) = &self.overlay.ghosts {
            let unwritten = |cell| ghosts[cell].filter(|_| self.digit(cell).is_none());
            let ghosts = Partial::from_fn(ghosts.size(), unwritten);
            let mut scene = self.puzzle.draw(&Look { digits: Some(&ghosts), ..look });
            scene.items.retain(|item| {
                matches!(
                    item,
                    Item::Fill { ink: Ink::Answer, .. } | Item::Text(Text { ink: Ink::Answer, .. })
                )
            });
            paint::items(canvas.painter, &scene, canvas.place, &Inks { answer: inks.soft, ..inks });
        }
        let moves = self.overlay.swapping.as_ref().map(Swapping::moves).unwrap_or_default();
        let mut digits = self.overlay.digits.clone();
        if let Some(digits) = &mut digits {
            for &(cell, _) in &moves {
                digits[cell] = None;
            }
        }
        let look = Look { digits: digits.as_ref(), ..look };
        let mut scene = self.puzzle.draw(&look);
        if let Some(map) = &self.overlay.regions {
            regions::replace_walls(&mut scene, map, self.puzzle.size(), &look);
        }
        match &self.overlay.transition {
            Some(Transition { from, progress, tone }) => {
                let scenes = [from.draw(&look), scene.clone()];
                transition::paint(
                    canvas,
                    scenes,
                    *progress,
                    &inks,
                    tone.map(|tone| tone.colour(ui)),
                );
            }
            None => paint::items(canvas.painter, &scene, canvas.place, &inks),
        }
        self.paint_moving_digits(canvas, moves);
        scene
    }

    fn paint_moving_digits(&self, canvas: &Canvas, moves: Vec<(Cell, Cell)>) {
        let Some(Swapping { from: answer, progress, .. }) = &self.overlay.swapping else { return };
        // A digit that is being printed shows for itself.
        for (from, to) in
            moves.into_iter().filter(|&(from, _)| *progress > 0.0 || !self.is_printed_now(from))
        {
            let symbol = self.puzzle.houses().alphabet.symbol(answer[from]);
            canvas.moving_digit([from, to], *progress, symbol, self.headroom() * 0.38);
        }
    }

    fn is_printed_now(&self, cell: Cell) -> bool {
        self.sketch.givens[cell].is_some()
            && self.overlay.transition.as_ref().is_none_or(|it| it.progress > 0.0)
    }

    fn paint_marks(&self, canvas: &Canvas, scene: &Scene, padlocks: &[Padlock]) {
        if self.overlay.marks.is_none() && self.overlay.sheet.is_none() {
            return;
        }
        let padlocks =
            padlocks.iter().map(|&(position, corner, _)| canvas.padlock_rect(position, corner));
        let rooms = room::rooms(canvas, self.puzzle, scene, &Vec::from_iter(padlocks));
        let lines =
            self.puzzle.clues.further.iter().filter(|clue| clue.clue_type.site == Site::Line);
        let on_lines = Vec::from_iter(lines.flat_map(|line| line.cells.iter().copied()));
        for (cell, room) in rooms.iter() {
            let (alphabet, is_on_line) = (&self.puzzle.houses().alphabet, on_lines.contains(&cell));
            let pencil = Pencil { canvas, room, alphabet, is_on_line };
            pencil.corner_marks(self.written(cell, Tool::Corner));
            pencil.centre_marks(self.written(cell, Tool::Centre));
            if let Some(held) = self.marks(cell) {
                pencil.candidates(
                    held,
                    [self.struck(cell), self.undecided(cell)],
                    self.counts(cell),
                );
            }
        }
    }

    fn padlocks(&self, &Colours { text, accent, weak, .. }: &Colours) -> Vec<Padlock> {
        let mut padlocks = Vec::new();
        if self.mode == Mode::Solve {
            return padlocks;
        }
        let in_cell =
            |corner, colour| move |&cell: &Cell| (CluePosition::Cell(cell), corner, colour);
        for &lock in &self.sketch.locks {
            match lock {
                Lock::Clue(position) => padlocks.push((position, CLUE_LOCK, text)),
                Lock::Shape(cell) => {
                    let cage = self.puzzle.cage_at(cell).into_iter().flat_map(|cage| &cage.cells);
                    padlocks.extend(cage.map(in_cell(SHAPE_LOCK, weak)));
                }
                Lock::Further(index) => {
                    let first = self.puzzle.clues.further[index].cells.first();
                    padlocks.extend(first.map(in_cell(CLUE_LOCK, text)));
                }
                Lock::Digit(_) => {}
            }
        }
        padlocks.extend(self.puzzle.draft.locked.iter().map(in_cell(DIGIT_LOCK, accent)));
        padlocks
    }

    /// Shows what a click would do, and the facts about a clue that is pointed at.
    pub fn answer_pointer(
        &self,
        ui: &Ui,
        canvas: &Canvas,
        response: &Response,
        Hit { position, across }: Hit,
        facts: &mut FactsCache,
    ) {
        if let Some((cell, other)) = position.cell().zip(across) {
            canvas.edge(cell, other);
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            return;
        }
        canvas.tint(position, canvas.colours.accent.gamma_multiply(0.06));
        let mut tip = position.cell().and_then(|cell| self.candidates_tip(cell));
        let is_clue = self.sketch.clues.iter().any(|clue| clue.position == position);
        if is_clue && matches!(self.mode, Mode::Edit(_) | Mode::Place(_)) {
            let facts = facts.of(self.puzzle, position);
            // A clue outside the grid has no cage to show what it speaks of.
            if position.cell().is_none() {
                canvas.outline(&facts.cells, self.puzzle.size(), canvas.colours.accent);
            }
            tip.get_or_insert_with(|| facts.text.to_string());
        }
        if let Some(tip) = tip.filter(|tip| !tip.is_empty()) {
            response.clone().on_hover_text_at_pointer(tip);
        }
    }
}
