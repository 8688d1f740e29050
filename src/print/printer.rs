//! What each printer binds, and how thick it makes a book.

use std::ops::RangeInclusive;

use super::{INCH, Paper};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    White,
    Cream,
}

impl Stock {
    pub const ALL: [Self; 2] = [Self::White, Self::Cream];

    pub const fn key(self) -> &'static str {
        ["white", "cream"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printer {
    Kdp,
    Lulu,
    /// Its limits are not known, and it says how wide the spine is.
    Other,
}

/// Lulu's paperbacks, in inches.
const LULU_TRIMS: [(f32, f32); 16] = [
    (4.25, 6.875),
    (5.0, 8.0),
    (5.5, 8.5),
    (5.83, 8.27),
    (6.0, 9.0),
    (6.14, 9.21),
    (6.625, 10.25),
    (7.0, 10.0),
    (7.44, 9.68),
    (7.5, 7.5),
    (8.27, 11.69),
    (8.5, 8.5),
    (8.5, 11.0),
    (9.0, 7.0),
    (11.0, 8.5),
    (11.69, 8.27),
];

impl Printer {
    pub const ALL: [Self; 3] = [Self::Kdp, Self::Lulu, Self::Other];

    pub const fn key(self) -> &'static str {
        ["kdp", "lulu", "other"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["KDP", "Lulu", "Another printer"][self as usize]
    }

    pub const fn fewest_pages(self) -> usize {
        [24, 32, 0][self as usize]
    }

    /// How many pages it binds at this trim. The error says which trims it has.
    pub fn pages(self, paper: Paper, stock: Stock) -> Result<RangeInclusive<usize>, String> {
        let (width, height) = (paper.width / INCH, paper.height / INCH);
        let is_near =
            |&(wide, high): &(f32, f32)| (wide - width).abs().max((high - height).abs()) < 0.02;
        let (on_white, on_cream) = match (self, width, height) {
            (Self::Kdp, 8.51.., _) | (Self::Kdp, _, ..5.99 | 11.7..) => {
                return Err("no trim above 8.5x11.69 inches, or under 6 inches high".into());
            }
            (Self::Kdp, 8.49.., _) => (590, 550),
            (Self::Kdp, 8.26.., _) => (780, 730),
            (Self::Kdp, 8.24.., _) => (800, 750),
            (Self::Kdp, ..) => (828, 776),
            (Self::Lulu, ..) if !LULU_TRIMS.iter().any(is_near) => {
                let trims = LULU_TRIMS.map(|(wide, high)| format!("{wide}x{high}"));
                return Err(format!("only these trims, in inches: {}", trims.join(", ")));
            }
            (Self::Lulu, 10.9.., _) => (250, 250),
            (Self::Lulu, ..) => (800, 800),
            (Self::Other, ..) => (usize::MAX, usize::MAX),
        };
        Ok(self.fewest_pages()..=if stock == Stock::White { on_white } else { on_cream })
    }

    /// The spine's width. For another printer it is only an estimate.
    pub fn spine(self, pages: usize, stock: Stock) -> f32 {
        let inches = match (self, stock) {
            (Self::Lulu, _) => pages as f32 / 444.0 + 0.06,
            (_, Stock::White) => pages as f32 * 0.002252,
            (_, Stock::Cream) => pages as f32 * 0.0025,
        };
        inches * INCH
    }

    /// How far binding may move a fold, and so how far the words on a spine keep from each.
    pub const fn fold_drift(self) -> f32 {
        [0.0625, 0.125, 0.0625][self as usize] * INCH
    }
}
