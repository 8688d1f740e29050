//! Paints what the studio adds to a board: tints, cycles, locks and the cursor.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};

use super::{Badge, Cycle, area_of};
use crate::engine::{
    Area, Cell, CluePosition, Digits, Further, Point, Site, Symbol, Weight, point,
};
use crate::studio::paint::Placement;
use crate::studio::theme::{Colours, PAINTS, SMALL, board_font, font};

pub struct Canvas<'a> {
    pub painter: &'a Painter,
    pub place: Placement,
    pub colours: &'a Colours,
}

impl Canvas<'_> {
    pub fn rect(&self, position: CluePosition) -> Rect {
        self.place.rect(area_of(position))
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        self.rect(CluePosition::Cell(cell))
    }

    /// So much of a cell's side, in points.
    pub fn part(&self, fraction: f32) -> f32 {
        self.place.scale * fraction
    }

    pub fn text(&self, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) -> Rect {
        self.painter.text(
            at,
            anchor,
            text,
            board_font(size.round().max(1.0), Weight::Regular),
            colour,
        )
    }

    pub fn tint(&self, position: CluePosition, colour: Color32) {
        self.painter.rect_filled(self.rect(position), 0, colour);
    }

    /// A stripe for each colour.
    pub fn paints(&self, cell: Cell, paints: Digits) {
        let (rect, width) = (self.cell(cell), self.place.scale / paints.len() as f32);
        for (place, paint) in paints.into_iter().enumerate() {
            let corner = rect.min + vec2(width * place as f32, 0.0);
            let colour = self.colours.sheet.lerp_to_gamma(PAINTS[usize::from(paint) - 1].1, 0.4);
            self.painter.rect_filled(
                Rect::from_min_size(corner, vec2(width, rect.height())),
                0,
                colour,
            );
        }
    }

    /// A line just inside the edge of a region.
    pub fn outline(&self, cells: &[Cell], size: usize, colour: Color32) {
        let (inset, width) = (self.part(0.04), self.part(0.03).clamp(1.5, 3.0));
        for &cell in cells {
            let (outer, inner) = (self.cell(cell), self.cell(cell).shrink(inset));
            let has =
                |down, right| cell.offset(down, right, size).is_some_and(|c| cells.contains(&c));
            let reach = |has: bool| if has { outer } else { inner };
            let (left, right) = (reach(has(0, -1)).left(), reach(has(0, 1)).right());
            let (top, bottom) = (reach(has(-1, 0)).top(), reach(has(1, 0)).bottom());
            for (is_open, [x0, x1], [y0, y1]) in [
                (has(-1, 0), [left, right], [top, top + width]),
                (has(1, 0), [left, right], [bottom - width, bottom]),
                (has(0, -1), [left, left + width], [top, bottom]),
                (has(0, 1), [right - width, right], [top, bottom]),
            ] {
                if !is_open {
                    self.painter.rect_filled(Rect::from_x_y_ranges(x0..=x1, y0..=y1), 0, colour);
                }
            }
        }
    }

    pub fn cursor(&self, position: CluePosition) {
        let stroke = Stroke::new(self.part(0.05).clamp(2.0, 4.0), self.colours.accent);
        self.painter.rect_stroke(self.rect(position), 3, stroke, StrokeKind::Middle);
    }

    /// The edge that a click would turn into a wall, or open.
    pub fn edge(&self, a: Cell, b: Cell) {
        let shared = self.cell(a).expand(0.01).intersect(self.cell(b).expand(0.01));
        self.painter.rect_filled(shared.expand(self.part(0.05).max(2.0)), 3, self.colours.accent);
    }

    /// The place of a further clue: its cells, and for one outside the grid its own square.
    pub fn site(&self, site: Site, cells: &[Cell], size: usize, strength: f32) {
        let colour = self.colours.accent.gamma_multiply(strength);
        self.outline(cells, size, colour);
        if matches!(site, Site::Side | Site::Diagonal) {
            let square = self.place.rect(Area::around(Self::spot(site, cells, size), 0.84, 0.84));
            self.painter.rect_stroke(square, 6, (2.0, colour), StrokeKind::Middle);
        }
    }

    /// Where a further clue that has cells is seen to be.
    fn spot(site: Site, cells: &[Cell], size: usize) -> Point {
        let (first, (down, right)) = (Area::of_cell(cells[0]).centre(), Site::heading(cells, size));
        match (site, cells) {
            (Site::Side | Site::Diagonal, _) => {
                point(first.x - right as f32, first.y - down as f32)
            }
            (Site::Corner, _) => Area::of_cell(cells.iter().copied().fold(cells[0], Cell::max)).min,
            (Site::Edge | Site::Line, [_, second, ..]) => {
                first.towards(Area::of_cell(*second).centre(), 0.5)
            }
            _ => first,
        }
    }

    /// Above and to the right of the clue.
    pub fn further_badge(&self, clue: &Further, size: usize, badge: Badge, colour: Color32) {
        let (site, Some(_)) = (clue.clue_type.site, clue.cells.first()) else { return };
        let apart = if matches!(site, Site::Edge | Site::Line) { 0.19 } else { 0.31 };
        let at = self.place.pos(Self::spot(site, &clue.cells, size))
            + vec2(apart, -apart) * self.place.scale;
        self.text(at, Align2::CENTER_CENTER, badge.sign, self.part(0.22).clamp(9.0, 20.0), colour);
    }

    /// Where a cycle passes through a cell: off the middle, clear of the digit and of other cycles.
    fn stop(&self, cycle: &Cycle, cell: Cell) -> Pos2 {
        let [x, y] = [[0.31, 0.31], [-0.31, 0.35], [0.35, -0.27]][cycle.index % 3];
        self.cell(cell).center() + vec2(x, y) * self.place.scale
    }

    /// The links of a cycle.
    pub fn links(&self, cycle: &Cycle) {
        let (strength, width) = if cycle.is_strong { (0.8, 0.018) } else { (0.22, 0.008) };
        let colour = self.colours.warning.gamma_multiply(strength);
        let next = cycle.cells.iter().cycle().skip(1);
        for (&a, &b) in cycle.cells.iter().zip(next).filter(|&(a, &b)| a.shares_line(b)) {
            let line = Rect::from_two_pos(self.stop(cycle, a), self.stop(cycle, b));
            self.painter.rect_filled(line.expand(self.part(width).max(0.6)), 0, colour);
        }
    }

    /// A lettered bead in each cell of a cycle.
    pub fn beads(&self, cycle: &Cycle) {
        let radius = self.part(0.11).clamp(5.0, 11.0);
        for &cell in &cycle.cells {
            let centre = self.stop(cycle, cell);
            self.painter.circle_filled(centre, radius, self.colours.warning);
            let letters = font((radius * 1.25).round(), Weight::Bold);
            self.painter.text(
                centre,
                Align2::CENTER_CENTER,
                cycle.name(),
                letters,
                self.colours.sheet,
            );
        }
    }

    /// `below` is how far down the top right corner is taken, in points.
    pub fn badge(&self, position: CluePosition, badge: Badge, below: f32, colour: Color32) {
        let at =
            self.rect(position).right_top() + vec2(-self.part(0.07), self.part(0.04).max(below));
        self.text(at, Align2::RIGHT_TOP, badge.sign, self.part(0.22).clamp(9.0, 20.0), colour);
    }

    pub fn footnote(&self, cell: Cell, text: &str) {
        let at = self.cell(cell).left_bottom() + vec2(self.part(0.1), -self.part(0.08));
        self.text(
            at,
            Align2::LEFT_BOTTOM,
            text,
            self.part(0.16).clamp(7.0, 15.0),
            self.colours.warning,
        );
    }

    /// How far into a cell a padlock reaches.
    pub fn padlock_depth(&self) -> f32 {
        self.part(0.09) + 1.3 * self.padlock_side()
    }

    fn padlock_side(&self) -> f32 {
        self.part(0.13).clamp(5.0, 12.0)
    }

    /// A digit that is moving from one cell to another. It swerves, to pass the one that it meets.
    pub fn moving_digit(&self, [from, to]: [Cell; 2], progress: f32, symbol: Symbol, down: f32) {
        let swerve = (progress * std::f32::consts::PI).sin() * if from < to { -0.22 } else { 0.22 };
        let at = self.cell(from).center().lerp(self.cell(to).center(), progress)
            + vec2(0.0, self.part(down + swerve));
        let letters = board_font(self.part(0.46).round().max(1.0), Weight::Bold);
        self.painter.text(at, Align2::CENTER_CENTER, symbol, letters, self.colours.warning);
    }

    pub fn padlock_rect(&self, position: CluePosition, corner: Align2) -> Rect {
        let (side, room) = (self.padlock_side(), self.rect(position).shrink(self.part(0.09)));
        corner.align_size_within_rect(vec2(side, side * 1.3), room)
    }

    /// A padlock in a corner of a cell or clue.
    pub fn padlock(&self, position: CluePosition, corner: Align2, colour: Color32) {
        let (side, whole) = (self.padlock_side(), self.padlock_rect(position, corner));
        let body = Rect::from_min_max(pos2(whole.left(), whole.bottom() - side * 0.75), whole.max);
        let shackle = whole.shrink2(vec2(side * 0.15, 0.0));
        let stroke = Stroke::new((side * 0.15).max(1.0), colour);
        self.painter.add(Shape::rect_stroke(shackle, side * 0.35, stroke, StrokeKind::Inside));
        self.painter.rect_filled(body, 1, colour);
    }

    /// A word above the board.
    pub fn caption(&self, grid: Rect, text: &str) {
        let words = self.painter.layout_no_wrap(
            text.into(),
            font(SMALL, Weight::Bold),
            self.colours.on_accent,
        );
        let rect =
            Align2::CENTER_BOTTOM.anchor_size(grid.center_top() - vec2(0.0, 6.0), words.size());
        self.painter.rect_filled(rect.expand2(vec2(10.0, 2.0)), 9, self.colours.accent);
        self.painter.galley(rect.min, words, self.colours.on_accent);
    }

    /// The numbers of the rows and the columns, beside the part of the board that is in `sight`.
    pub fn rulers(&self, size: usize, sight: Rect) {
        let (edge, text) = (sight.min - vec2(11.0, 11.0), self.part(0.3).clamp(8.0, 10.0));
        for line in 0..size {
            let middle = self.cell(Cell::new(line, line)).center();
            let above = sight.x_range().contains(middle.x).then_some(pos2(middle.x, edge.y));
            let beside = sight.y_range().contains(middle.y).then_some(pos2(edge.x, middle.y));
            for at in above.into_iter().chain(beside) {
                self.text(
                    at,
                    Align2::CENTER_CENTER,
                    &(line + 1).to_string(),
                    text,
                    self.colours.weak,
                );
            }
        }
    }
}
