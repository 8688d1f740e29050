//! The board in words: for screen readers, and in tooltips.

use egui::{Id, Role, Sense, Ui, WidgetInfo};

use super::marks::Canvas;
use super::picture::Picture;
use super::symbol;
use crate::engine::{AnswerCount, Cell, CluePosition, Digits};
use crate::studio::model::Tool;
use crate::studio::theme::PAINTS;
use crate::text::words;

impl Picture<'_> {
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
        let mut parts = Vec::new();
        if let Some(clue) = self.sketch.clue_at(position) {
            parts.push(format!("clue {} at {}", clue.kind, clue.position));
        }
        let badges = self.overlay.badges.iter().filter(|&&(at, _)| at == position);
        parts.extend(badges.map(|(_, badge)| badge.meaning.into()));
        if let CluePosition::Cell(cell) = position {
            let further =
                self.puzzle.clues.further.iter().filter(|clue| clue.cells.contains(&cell));
            parts.extend(further.map(|clue| clue.clue().to_string()));
            self.describe_contents(cell, &mut parts);
            self.describe_highlights(cell, &mut parts);
        }
        parts.join(", ")
    }

    fn describe_contents(&self, cell: Cell, parts: &mut Vec<String>) {
        if let Some(digit) = self.digit(cell) {
            parts.push(format!("holds {}", symbol(self.puzzle, digit)));
        }
        let held = self.marks(cell).unwrap_or_default();
        for (name, marks) in [
            ("marks", held - self.undecided(cell)),
            ("undecided", held & self.undecided(cell)),
            ("crossed out", held & self.struck(cell)),
            ("centre marks", self.written(cell, Tool::Centre)),
            ("corner marks", self.written(cell, Tool::Corner)),
        ] {
            if !marks.is_empty() {
                parts.push(format!("{name} {}", words::and(self.symbols(marks))));
            }
        }
        parts.extend(self.counts_in_words(cell));
        for paint in self.written(cell, Tool::Colour) {
            parts.push(PAINTS[usize::from(paint) - 1].0.into());
        }
    }

    fn describe_highlights(&self, cell: Cell, parts: &mut Vec<String>) {
        let overlay = self.overlay;
        if overlay.pointed.contains(&cell) {
            parts.push("pointed at".into());
        }
        if let Some(map) = &overlay.regions {
            parts.push(format!("region {}", map.region_at(cell) + 1));
        }
        let lead = if overlay.regions.is_some() { "which has" } else { "otherwise" };
        for (_, footnote) in overlay.footnotes.iter().filter(|(at, _)| *at == cell) {
            parts.push(format!("{lead} {footnote}"));
        }
        for cycle in overlay.cycles.iter().filter(|it| it.is_strong && it.cells.contains(&cell)) {
            parts.push(format!("in swap {}", cycle.name()));
        }
        if overlay.lit.iter().any(|&(lit, _)| lit == cell) {
            parts.push("lit".into());
        }
    }

    /// What the cell's marks say that cannot be read off the board.
    pub(super) fn candidates_tip(&self, cell: Cell) -> Option<String> {
        if let Some(counts) = self.counts_in_words(cell) {
            return Some(counts);
        }
        // On smaller boards the marks can be read as they are.
        let marks = self.marks(cell).filter(|_| self.puzzle.size() > 9)? - self.struck(cell);
        let verb = if self.undecided(cell).is_empty() { "can be" } else { "may yet be" };
        Some(format!("{cell} {verb} {}", words::or(self.symbols(marks))))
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

    fn symbols(&self, digits: Digits) -> Vec<String> {
        digits.into_iter().map(|digit| symbol(self.puzzle, digit)).collect()
    }
}
