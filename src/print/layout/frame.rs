//! Margins, running heads and page numbers.

use super::text::TextStyles;
use crate::engine::{Align, Area, Ink, Scene, point};
use crate::print::{DocumentKind, INCH, MIN_LINE, Style};

/// The least inner margin, in inches, for a book of up to so many pages.
pub const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
/// Added to the least gutter, so that a pencil can reach the innermost cells.
const ELBOW_ROOM: f32 = 0.25 * INCH;

/// Where things go on each page of a document.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The inked part of a right-hand page.
    recto: Area,
    paper_width: f32,
    is_bound: bool,
    head: f32,
    foot: f32,
}

/// What stands over a page.
#[derive(Clone, Debug, Default)]
pub struct Head {
    pub main: String,
    pub aside: String,
}

impl Frame {
    /// `gutter` is in inches, and counts only in a book.
    pub fn new(style: &Style, styles: TextStyles, gutter: f32) -> Self {
        let (width, height) = (style.paper.width, style.paper.height);
        let is_bound = style.kind == DocumentKind::Book;
        // Printers ask for half an inch of a book, and some letters reach out of their place.
        let least = if is_bound { 0.56 } else { 0.45 };
        let outer = (width.min(height) * 0.075).clamp(least * INCH, 0.6 * INCH);
        let inner = if is_bound { outer.max(gutter * INCH + ELBOW_ROOM) } else { outer };
        Self {
            recto: Area::new(inner, outer, width - inner - outer, height - 2.0 * outer),
            paper_width: width,
            is_bound,
            head: styles.label.size * 1.5 + 14.0,
            foot: styles.small.size * 1.3 + 10.0,
        }
    }

    /// The width of the body.
    fn width(&self) -> f32 {
        self.recto.width()
    }

    /// What lies between the head and the foot, from its own corner.
    pub fn body(&self) -> Area {
        Area::new(0.0, 0.0, self.width(), self.recto.height() - self.head - self.foot)
    }

    /// Pages count from 0, so the even ones are on the right.
    fn is_verso(&self, page: usize) -> bool {
        self.is_bound && page % 2 == 1
    }

    fn left(&self, page: usize) -> f32 {
        if self.is_verso(page) { self.paper_width - self.recto.max.x } else { self.recto.min.x }
    }

    pub fn place_body(&self, scene: &mut Scene, page: usize, body: Scene) {
        scene.place(body, point(self.left(page), self.recto.min.y + self.head), 1.0);
    }

    /// In a book the main words are on the outer edge, where a thumb looks for them.
    pub fn draw_head(&self, scene: &mut Scene, page: usize, head: &Head, styles: TextStyles) {
        let (left, right) = (self.left(page), self.left(page) + self.width());
        let mut ends = [(left, Align::Left), (right, Align::Right)];
        if self.is_bound && !self.is_verso(page) {
            ends.reverse();
        }
        let [(main_x, main_align), (aside_x, aside_align)] = ends;
        let (font, gap) =
            (if self.is_bound { styles.body.bold() } else { styles.label }, styles.label.size);
        // A sheet's title gives way to the short words beside it; in a book the title is the aside.
        let quiet = if self.is_bound { styles.small } else { styles.body.bold() };
        let reserved = if self.is_bound { 0.0 } else { quiet.width(&head.aside) + gap };
        let room = self.width() - reserved.min(self.width() / 2.0);
        let baseline = self.recto.min.y + styles.label.size;
        let taken = font.write_within(scene, &head.main, point(main_x, baseline), main_align, room);
        let room = self.width() - taken - gap + 0.1;
        // A book has its title elsewhere too, so a head goes without rather than cut it.
        if !self.is_bound || quiet.fits_within(&head.aside, room) {
            quiet.write_within(scene, &head.aside, point(aside_x, baseline), aside_align, room);
        }
        rule(scene, left, right, baseline + styles.label.size / 2.0);
    }

    pub fn draw_number(&self, scene: &mut Scene, page: usize, styles: TextStyles) {
        let (x, align) = match (self.is_bound, self.is_verso(page)) {
            (false, _) => (self.paper_width / 2.0, Align::Centre),
            (true, true) => (self.left(page), Align::Left),
            (true, false) => (self.recto.max.x, Align::Right),
        };
        styles.small.write(scene, &(page + 1).to_string(), point(x, self.recto.max.y), align);
    }
}

/// A level hairline that ends exactly at `left` and `right`.
pub fn rule(scene: &mut Scene, left: f32, right: f32, y: f32) {
    let cap = MIN_LINE / 2.0;
    scene.line(point(left + cap, y), point(right - cap, y), MIN_LINE, Ink::Soft);
}
