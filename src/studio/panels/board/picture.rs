//! The board as it is seen, and as it is read out.

use egui::{Align2, Color32, CursorIcon, Id, Response, Role, Sense, Ui, WidgetInfo};

use super::input::Hit;
use super::marks::Canvas;
use super::pencil::Pencil;
use super::{
    Facts, Mode, Overlay, Sketch, Swapping, Transition, regions, room, symbol, transition,
};
use crate::engine::{
    AnswerCount, Area, Cell, CluePosition, Digit, Digits, Ink, Item, Lock, Look, Partial, Puzzle,
    Scene, Site, Square, Text,
};
use crate::studio::model::{Tone, Tool};
use crate::studio::paint::{self, Inks, SMALLEST_CLUE};
use crate::studio::theme::{Colours, PAINTS};
use crate::text::words;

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
    fn positions(&self) -> impl Iterator<Item = CluePosition> {
        let size = self.puzzle.size();
        let lines = 0..if self.puzzle.kind.has_sums() { size } else { 0 };
        let outside = lines.flat_map(|line| [CluePosition::Row(line), CluePosition::Column(line)]);
        Cell::all(size).map(CluePosition::Cell).chain(outside)
    }

    fn digit(&self, cell: Cell) -> Option<Digit> {
        self.overlay.digits.as_ref().and_then(|digits| digits[cell]).or(self.sketch.givens[cell])
    }

    fn marks(&self, cell: Cell) -> Option<Digits> {
        let marks = self.overlay.marks.as_ref()?[cell];
        (!marks.is_empty() && self.digit(cell).is_none()).then_some(marks)
    }

    fn struck(&self, cell: Cell) -> Digits {
        self.overlay
            .struck
            .iter()
            .filter(|&&(at, _)| at == cell)
            .flat_map(|&(_, digits)| digits)
            .collect()
    }

    fn undecided(&self, cell: Cell) -> Digits {
        self.overlay.undecided.as_ref().map_or(Digits::NONE, |all| all[cell])
    }

    fn counts(&self, cell: Cell) -> &[(Digit, AnswerCount)] {
        self.overlay.counts.as_ref().map_or(&[], |counts| &counts[cell])
    }

    /// "3 leaves 1 answer and 5 leaves at least 10 answers".
    fn counts_in_words(&self, cell: Cell) -> Option<String> {
        let each = self.counts(cell).iter().map(|&(digit, count)| {
            let bound = if matches!(count, AnswerCount::AtLeast(_)) { "at least " } else { "" };
            format!(
                "{} leaves {bound}{}",
                symbol(self.puzzle, digit),
                words::count(count.found(), "answer")
            )
        });
        (self.counts(cell).len() > 1).then(|| words::and(each))
    }

    /// What a test-solver's tool has left in sight in the cell.
    fn written(&self, cell: Cell, tool: Tool) -> Digits {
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

    pub fn paint(&self, ui: &Ui, canvas: &Canvas) {
        let (overlay, size) = (self.overlay, self.puzzle.size());
        self.paint_ground(ui, canvas);
        overlay.cycles.iter().for_each(|cycle| canvas.links(cycle));
        for tone in [Tone::Plain, Tone::Good, Tone::Warning, Tone::Bad] {
            let framed = overlay.framed.iter().filter(|&&(_, its)| its == tone);
            canvas.outline(
                &framed.map(|&(cell, _)| cell).collect::<Vec<_>>(),
                size,
                tone.colour(ui),
            );
        }
        for &cell in &overlay.pointed {
            canvas.tint(
                CluePosition::Cell(cell),
                canvas.colours.sheet.lerp_to_gamma(canvas.colours.accent, 0.32),
            );
        }
        canvas.outline(&overlay.pointed, size, canvas.colours.accent);
        let (scene, padlocks) = (self.paint_ink(ui, canvas), self.padlocks(canvas.colours));
        self.paint_marks(canvas, &scene, &padlocks);
        overlay.cycles.iter().filter(|cycle| cycle.is_strong).for_each(|cycle| canvas.beads(cycle));
        for &(position, corner, colour) in &padlocks {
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
            canvas.further_badge(clue, size, *badge, badge.tone.colour(ui));
        }
        overlay.footnotes.iter().for_each(|(cell, text)| canvas.footnote(*cell, text));
        match self.selected {
            [] | [_] => self.cursor.into_iter().for_each(|position| canvas.cursor(position)),
            cells => canvas.outline(cells, size, canvas.colours.accent),
        }
    }

    fn paint_ground(&self, ui: &Ui, canvas: &Canvas) {
        let (colours, size) = (canvas.colours, self.puzzle.size());
        let grid = canvas.place.rect(Area::new(0.0, 0.0, size as f32, size as f32));
        canvas.painter.add(ui.visuals().popup_shadow.as_shape(grid, 0));
        canvas.painter.rect_filled(grid, 0, colours.sheet);

        for position in self
            .positions()
            .filter(|position| self.mode.edits() && !matches!(position, CluePosition::Cell(_)))
        {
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
        for &cell in self
            .cursor
            .filter(|_| self.selected.len() < 2)
            .and_then(|position| self.sketch.clue_at(position))
            .iter()
            .flat_map(|clue| &clue.cells)
        {
            tints[cell] = Some(colours.sheet.lerp_to_gamma(colours.accent, 0.07));
        }
        self.selected.iter().for_each(|&cell| tints[cell] = Some(colours.wash(colours.accent)));
        for &(cell, tone) in self.overlay.lit.iter().filter(|(cell, _)| cell.is_within(size)) {
            tints[cell] = Some(colours.wash(tone.colour(ui)));
        }
        for (cell, tint) in tints.iter() {
            tint.into_iter().for_each(|tint| canvas.tint(CluePosition::Cell(cell), tint));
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
        digits
            .iter_mut()
            .for_each(|digits| moves.iter().for_each(|&(cell, _)| digits[cell] = None));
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
        hover: Option<Hit>,
        facts: &mut Facts,
    ) {
        match hover {
            Some(Hit { position: CluePosition::Cell(cell), across: Some(other) }) => {
                canvas.edge(cell, other);
                ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
            Some(Hit { position, .. }) => {
                canvas.tint(position, canvas.colours.accent.gamma_multiply(0.06));
                let is_clue = matches!(self.mode, Mode::Edit(_) | Mode::Place(_))
                    && self.sketch.clues.iter().any(|clue| clue.position == position);
                let facts = is_clue.then(|| facts.of(self.puzzle, position));
                // A clue outside the grid has no cage to show what it speaks of.
                if let (Some(facts), CluePosition::Row(_) | CluePosition::Column(_)) =
                    (facts, position)
                {
                    canvas.outline(&facts.cells, self.puzzle.size(), canvas.colours.accent);
                }
                let facts = || facts.map(|facts| facts.text.to_string());
                if let Some(tip) =
                    self.candidates_at(position).or_else(facts).filter(|tip| !tip.is_empty())
                {
                    response.clone().on_hover_text_at_pointer(tip);
                }
            }
            None => {}
        }
    }

    fn candidates_at(&self, position: CluePosition) -> Option<String> {
        let CluePosition::Cell(cell) = position else { return None };
        if let Some(counts) = self.counts_in_words(cell) {
            return Some(counts);
        }
        // On smaller boards the marks can be read as they are.
        let marks = self.marks(cell).filter(|_| self.puzzle.size() > 9)? - self.struck(cell);
        Some(format!(
            "{cell} {} {}",
            if self.undecided(cell).is_empty() { "can be" } else { "may yet be" },
            words::or(marks.into_iter().map(|digit| symbol(self.puzzle, digit)))
        ))
    }

    /// Gives every cell, and every place for a clue, a name and a value for screen readers.
    pub fn name_positions(&self, ui: &Ui, canvas: &Canvas, board: Id) {
        for position in self.positions() {
            let (id, is_selected) = (board.with(position), self.cursor == Some(position));
            let is_on =
                is_selected || position.cell().is_some_and(|cell| self.selected.contains(&cell));
            ui.interact(canvas.rect(position), id, Sense::hover())
                .widget_info(|| WidgetInfo::selected(Role::GridCell, true, is_on, position));
            ui.ctx().accesskit_node_builder(id, |node| node.set_value(self.describe(position)));
            if is_selected {
                ui.ctx().accesskit_node_builder(board, |node| {
                    node.set_active_descendant(id.accesskit_id())
                });
            }
        }
    }

    fn describe(&self, position: CluePosition) -> String {
        let clue = self
            .sketch
            .clue_at(position)
            .map(|clue| format!("clue {} at {}", clue.kind, clue.position));
        let badges = self.overlay.badges.iter().filter(|&&(at, _)| at == position);
        let mut parts: Vec<String> = clue.into_iter().collect();
        parts.extend(badges.map(|(_, badge)| badge.meaning.into()));
        if let CluePosition::Cell(cell) = position {
            let further =
                self.puzzle.clues.further.iter().filter(|clue| clue.cells.contains(&cell));
            parts.extend(further.map(|clue| clue.clue().to_string()));
            parts.extend(
                self.digit(cell).map(|digit| format!("holds {}", symbol(self.puzzle, digit))),
            );
            let held = self.marks(cell).unwrap_or_default();
            for (name, marks) in [
                ("marks", held - self.undecided(cell)),
                ("undecided", held & self.undecided(cell)),
                ("crossed out", held & self.struck(cell)),
                ("centre marks", self.written(cell, Tool::Centre)),
                ("corner marks", self.written(cell, Tool::Corner)),
            ] {
                let list = words::and(marks.into_iter().map(|digit| symbol(self.puzzle, digit)));
                parts.extend((!marks.is_empty()).then(|| format!("{name} {list}")));
            }
            parts.extend(self.counts_in_words(cell));
            let paints = self.written(cell, Tool::Colour).into_iter();
            parts.extend(paints.map(|paint| PAINTS[usize::from(paint) - 1].0.into()));
            parts.extend(self.overlay.pointed.contains(&cell).then(|| "pointed at".into()));
            let (region, footnotes) =
                (self.overlay.regions.as_ref(), self.overlay.footnotes.iter());
            parts.extend(region.map(|map| format!("region {}", map.region_at(cell) + 1)));
            let lead = if region.is_some() { "which has" } else { "otherwise" };
            parts.extend(
                footnotes.filter(|it| it.0 == cell).map(|(_, text)| format!("{lead} {text}")),
            );
            let cycles =
                self.overlay.cycles.iter().filter(|it| it.is_strong && it.cells.contains(&cell));
            parts.extend(cycles.map(|cycle| format!("in swap {}", cycle.name())));
            parts
                .extend(self.overlay.lit.iter().any(|&(lit, _)| lit == cell).then(|| "lit".into()));
        }
        parts.join(", ")
    }
}
