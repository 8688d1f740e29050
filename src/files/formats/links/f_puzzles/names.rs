//! The site's names for things, which its reader and its writer share.

/// The field in which a page of ours carries its puzzle as text, if the site's types cannot say it.
pub const OUR_TEXT: &str = "cagewright";

/// How the site lists the cells of a constraint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// `true`, for a rule of the whole board.
    Switch,
    Cell,
    Cells,
    Lines,
    /// The place outside the grid at which it stands.
    Outside,
}

/// The site's name for a constraint, our key for it, and its shape.
pub const CONSTRAINTS: [(&str, &str, Shape); 18] = [
    ("thermometer", "thermo", Shape::Lines),
    ("arrow", "arrow", Shape::Lines),
    ("palindrome", "palindrome", Shape::Lines),
    ("betweenline", "between", Shape::Lines),
    ("whispers", "whisper", Shape::Lines),
    ("renban", "renban", Shape::Lines),
    ("regionsumline", "region_sum", Shape::Lines),
    ("difference", "difference", Shape::Cells),
    ("ratio", "ratio", Shape::Cells),
    ("xv", "sum", Shape::Cells),
    ("quadruple", "quad", Shape::Cells),
    ("extraregion", "distinct", Shape::Cells),
    ("littlekillersum", "little_killer", Shape::Cells),
    ("odd", "odd", Shape::Cell),
    ("even", "even", Shape::Cell),
    ("sandwichsum", "sandwich", Shape::Outside),
    ("antiknight", "anti_knight", Shape::Switch),
    ("antiking", "anti_king", Shape::Switch),
];
