//! Lengths as people type them: trims, newspaper blocks and spines.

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
    /// 16:9.
    pub const SCREEN: Self = Self::of(960.0, 540.0, 1.0);
    pub const NAMED: [(&str, Self); 5] = [
        ("A4", Self::A4),
        ("A5", Self::of(148.0, 210.0, MILLIMETRE)),
        ("Letter", Self::of(8.5, 11.0, INCH)),
        ("6x9", Self::TRADE),
        ("8x10", Self::of(8.0, 10.0, INCH)),
    ];
    const SIDES: RangeInclusive<f32> = 4.0 * INCH..=24.0 * INCH;

    pub(super) const fn of(width: f32, height: f32, unit: f32) -> Self {
        Self { width: width * unit, height: height * unit }
    }
}

/// A name, or a width and height: `5.5x8.5` in inches, or `170x240mm`.
impl FromStr for Paper {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let text = typed.replace(char::is_whitespace, "");
        if let Some(&(_, paper)) = Self::NAMED.iter().find(|(n, _)| n.eq_ignore_ascii_case(&text)) {
            return Ok(paper);
        }
        let Some(&[width, height]) = lengths(typed).as_deref() else {
            let advice =
                "give a4, a5, letter, or a width and height such as 6x9 (inches) or 170x240mm";
            return Err(advice.into());
        };
        let paper = Self { width, height };
        if Self::SIDES.contains(&paper.width) && Self::SIDES.contains(&paper.height) {
            Ok(paper)
        } else {
            Err("each side must be from 4 to 24 inches (102 to 609 mm); for millimetres add mm"
                .into())
        }
    }
}

/// The text parses as the same paper.
impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().find(|(_, paper)| paper == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}", self.width / INCH, self.height / INCH),
        }
    }
}

/// The lengths of `85x130mm` or `6in x 9in`, in the unit that the text ends in: inches, if none.
fn lengths(typed: &str) -> Option<Vec<f32>> {
    let text = typed.to_lowercase().replace(char::is_whitespace, "").replace(',', ".");
    let units = [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", INCH), ("\"", INCH)];
    let (name, unit) =
        units.into_iter().find(|(name, _)| text.ends_with(name)).unwrap_or(("", INCH));
    let length =
        |side: &str| Some(side.strip_suffix(name).unwrap_or(side).parse::<f32>().ok()? * unit);
    text.split(['x', '×']).map(length).collect()
}

/// To a ten-thousandth of the unit, which is all that a length of ours holds.
fn in_units(length: f32, unit: f32) -> f32 {
    (f64::from(length / unit) * 1e4).round() as f32 / 1e4
}

/// The size of a newspaper's block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    pub width: f32,
    /// With none, each block is as deep as it needs to be.
    pub depth: Option<f32>,
}

impl Column {
    pub const USUAL: Self = Self { width: 85.0 * MILLIMETRE, depth: None };
    /// What a daily starts from in the window.
    pub const FIXED: Self = Self { depth: Some(130.0 * MILLIMETRE), ..Self::USUAL };
}

impl FromStr for Column {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let is_within = |length: f32, most: f32| (1.5 * INCH..=most * INCH).contains(&length);
        match lengths(typed).as_deref() {
            Some(&[width]) if is_within(width, 12.0) => Ok(Self { width, depth: None }),
            Some(&[width, depth]) if is_within(width, 12.0) && is_within(depth, 24.0) => {
                Ok(Self { width, depth: Some(depth) })
            }
            _ => Err("give a width from 1.5 to 12 inches, such as 3.3in or 85mm, or a width and \
                      a depth of up to 24 inches, such as 85x130mm"
                .into()),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", in_units(self.width, MILLIMETRE))?;
        if let Some(depth) = self.depth {
            write!(f, "x{}", in_units(depth, MILLIMETRE))?;
        }
        f.write_str("mm")
    }
}

/// The thickness of a book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spine(pub f32);

impl FromStr for Spine {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        match lengths(typed).as_deref() {
            Some(&[width]) if (0.0..=4.0 * INCH).contains(&width) => Ok(Self(width)),
            _ => Err("give a width of up to 4 inches, such as 0.51in or 13mm".into()),
        }
    }
}

impl fmt::Display for Spine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}in", in_units(self.0, INCH))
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
