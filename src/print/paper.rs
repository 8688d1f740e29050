//! Trim sizes, paper stocks and the widths of columns.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::INCH;

const MILLIMETRE: f32 = INCH / 25.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
}

impl Paper {
    pub const A4: Self = Self::of(210.0, 297.0, MILLIMETRE);
    pub const TRADE: Self = Self::of(6.0, 9.0, INCH);
    pub const NAMED: [(&str, Self); 5] = [
        ("A4", Self::A4),
        ("A5", Self::of(148.0, 210.0, MILLIMETRE)),
        ("Letter", Self::of(8.5, 11.0, INCH)),
        ("6x9", Self::TRADE),
        ("8x10", Self::of(8.0, 10.0, INCH)),
    ];
    const SIDES: RangeInclusive<f32> = 4.0 * INCH..=24.0 * INCH;

    /// The most pages that print-on-demand services bind at this trim; none outside their trims.
    pub fn most_pages(self, stock: Stock) -> Option<usize> {
        let (on_white, on_cream) = match (self.width / INCH, self.height / INCH) {
            (8.51.., _) | (_, ..5.99 | 11.7..) => return None,
            (8.49.., _) => (590, 550),
            (8.26.., _) => (780, 730),
            (8.24.., _) => (800, 750),
            _ => (828, 776),
        };
        Some(if stock == Stock::White { on_white } else { on_cream })
    }

    const fn of(width: f32, height: f32, unit: f32) -> Self {
        Self { width: width * unit, height: height * unit }
    }
}

/// A name, or a width and height: `5.5x8.5` in inches, or `170x240mm`.
impl FromStr for Paper {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let (text, name, unit) = with_unit(typed);
        if let Some(&(_, paper)) = Self::NAMED.iter().find(|(n, _)| n.eq_ignore_ascii_case(&text)) {
            return Ok(paper);
        }

        let side = |side: &str| side.strip_suffix(name).unwrap_or(side).parse().ok();
        let sides = text.split_once(['x', '×']).and_then(|(w, h)| side(w).zip(side(h)));
        let (width, height) = sides.ok_or(
            "give a4, a5, letter, or a width and height such as 6x9 (inches) or 170x240mm",
        )?;
        let paper = Self::of(width, height, unit);
        if Self::SIDES.contains(&paper.width) && Self::SIDES.contains(&paper.height) {
            Ok(paper)
        } else {
            Err("each side must be from 4 to 24 inches (102 to 609 mm); for millimetres add mm"
                .into())
        }
    }
}

/// As it parses.
impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}", self.width / INCH, self.height / INCH),
        }
    }
}

/// The text tidied, and the name and length of the unit that it ends in: inches, if none.
fn with_unit(typed: &str) -> (String, &'static str, f32) {
    let text = typed.to_lowercase().replace(char::is_whitespace, "").replace(',', ".");
    let units = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("\"", INCH)];
    let (name, unit) =
        units.into_iter().find(|(name, _)| text.ends_with(name)).unwrap_or(("", INCH));
    (text, name, unit)
}

/// The width of a newspaper's column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column(pub f32);

impl Column {
    pub const USUAL: &str = "85mm";
}

impl FromStr for Column {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let (text, name, unit) = with_unit(typed);
        let width =
            text.strip_suffix(name).and_then(|it| it.parse::<f32>().ok()).map(|it| it * unit);
        let width = width.filter(|width| (1.5 * INCH..=12.0 * INCH).contains(width));
        width.map(Self).ok_or("give a width from 1.5 to 12 inches, such as 3.3in or 85mm".into())
    }
}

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

    /// What one page adds to the spine.
    pub const fn thickness(self) -> f32 {
        [0.002252, 0.0025][self as usize] * INCH
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trims_are_read_as_typed() {
        assert_eq!("210 × 297 MM".parse(), Ok(Paper::A4));
        assert_eq!("6in x 9in".parse(), Ok(Paper::TRADE));
        assert_eq!("5,5x8.5".parse(), Ok(Paper { width: 396.0, height: 612.0 }));
        for bad in ["", "b5", "210x297", "nanx9", "1x1", "6x"] {
            assert!(bad.parse::<Paper>().is_err(), "{bad}");
        }
    }
}
