//! What the lines above a puzzle say of its genre, size and rules.

use std::fmt;

use super::lines::{after, leading_number};
use crate::engine::{BoxShape, Kind, Puzzle};
use crate::genres::{CALCUDOKU, DOPPELBLOCK, KILLER, LATIN, SUDOKU};
use crate::text::words::excerpt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub kind: Option<Kind>,
    pub size: Option<usize>,
    pub shape: Option<BoxShape>,
    pub has_diagonals: bool,
    pub long_minus_divide: bool,
    pub is_sparse: bool,
    pub digits: Option<Vec<i64>>,
}

/// A longer name stands before one that starts it.
const NAMES: [(&str, Kind); 8] = [
    ("calcudoku", CALCUDOKU),
    ("kenken", CALCUDOKU),
    ("mathdoku", CALCUDOKU),
    ("killer sudoku", KILLER),
    ("killer", KILLER),
    ("sudoku", SUDOKU),
    ("doppelblock", DOPPELBLOCK),
    ("latin square", LATIN),
];
const DIAGONALS: &str = "diagonals";
const SPARSE: &str = "sparse";
const LONG_MINUS_DIVIDE: &str = "long minus and divide";

impl Heading {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            kind: Some(puzzle.kind),
            size: Some(puzzle.size()),
            has_diagonals: puzzle.houses().geometry.layout().has_diagonals,
            long_minus_divide: puzzle.rules.long_minus_divide,
            is_sparse: puzzle.rules.is_sparse,
            ..Self::default()
        }
    }

    /// `Calcudoku 6x6`, perhaps with rules after commas. The error is a rule that we do not know.
    pub fn read(line: &str) -> Option<Result<Self, String>> {
        let (rest, kind) =
            NAMES.iter().find_map(|&(name, kind)| Some((after(line, name)?, kind)))?;
        // Alone, "Sudoku" may stand above any of its variants, and "Killer" may be a grade.
        let is_sure = kind != SUDOKU && kind != LATIN && !line.eq_ignore_ascii_case("killer");
        if rest.is_empty() && is_sure {
            return Some(Ok(Self { kind: Some(kind), ..Self::default() }));
        }
        let rest = rest.to_lowercase().replace(" boxes", ",boxes");
        let mut parts = rest.split([',', ';']);
        let (size, _) = dimensions(parts.next()?).filter(|(height, width)| height == width)?;
        let mut heading = Self { kind: Some(kind), size: Some(size), ..Self::default() };
        for rule in parts {
            let words = rule.split(|c: char| !c.is_alphanumeric() && c != '×');
            let rule = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
            let (has_boxes, has_cages) = (kind == SUDOKU || kind == KILLER, heading.has_cages());
            match (rule.as_str(), rule.strip_prefix("boxes").and_then(dimensions)) {
                ("", _) => {}
                (DIAGONALS, _) if has_boxes => heading.has_diagonals = true,
                (SPARSE, _) if has_cages => heading.is_sparse = true,
                (LONG_MINUS_DIVIDE, _) if kind == CALCUDOKU => heading.long_minus_divide = true,
                (_, Some((height, width))) if has_boxes => {
                    heading.shape = Some(BoxShape { height, width });
                }
                // "Sudoku 9x9, easy" is a title.
                _ if !has_cages => return None,
                _ => {
                    let rule = excerpt(&rule);
                    return Some(Err(format!("unknown rule {rule}; a title goes on its own line")));
                }
            }
        }
        Some(Ok(heading))
    }

    pub fn has_cages(&self) -> bool {
        self.kind == Some(CALCUDOKU) || self.kind == Some(KILLER)
    }

    /// Whether a board of the genre could stand under it.
    pub fn allows(&self, kind: Kind) -> bool {
        self.kind.is_none_or(|stated| stated == kind)
    }
}

/// It reads back, but for the digits.
impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name =
            self.kind.map_or("", |it| if it == KILLER { "Killer Sudoku" } else { it.0.name });
        write!(f, "{name} {0}x{0}", self.size.unwrap_or_default())?;
        self.shape.iter().try_for_each(|it| write!(f, ", boxes {}x{}", it.height, it.width))?;
        let rules = [
            (self.has_diagonals, DIAGONALS),
            (self.long_minus_divide, LONG_MINUS_DIVIDE),
            (self.is_sparse, SPARSE),
        ];
        rules.iter().filter(|rule| rule.0).try_for_each(|(_, rule)| write!(f, ", {rule}"))
    }
}

/// "2x3".
pub fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (height, width) = text.split_once(['x', 'X', '×', '*'])?;
    height.trim().parse().ok().zip(width.trim().parse().ok())
}

/// `Digits: 0-3`, `digits: -2 to 2` or `Numbers = 2, 3, 5, 7`.
pub fn digits_line(line: &str) -> Option<Result<Vec<i64>, String>> {
    let rest = after(line, "digits").or_else(|| after(line, "numbers"))?.trim_start();
    let rest = rest.strip_prefix([':', '=']).unwrap_or(rest).trim();
    leading_number(rest.trim_start_matches(['-', '−']))?.ok()?;
    Some(digits_in(rest))
}

/// A range or a list, and nothing else.
pub fn digits_in(typed: &str) -> Result<Vec<i64>, String> {
    let rest = typed.trim().replace('−', "-");
    let range = ["..", "to", "–", "-"].iter().find_map(|mark| {
        let at = rest.get(1..)?.find(mark)? + 1;
        let [from, to] =
            [&rest[..at], &rest[at + mark.len()..]].map(|it| it.trim().parse::<i8>().ok());
        Some((from?..=to?).map(i64::from).collect())
    });
    let listed = || super::sheet::words(&rest).map(|word| word.parse().ok()).collect();
    let wrong = || format!("{} is no range or list of digits, such as 0-5", excerpt(&rest));
    range.or_else(listed).ok_or_else(wrong)
}

/// `6`, `6x6` or `size = 6`.
pub fn size_line(line: &str) -> Option<usize> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || ",;|\"'".contains(c));
    let line = after(line, "size").map_or(line, |it| it.trim_start_matches([' ', '\t', '=', ':']));
    let (size, rest) = leading_number(line)?.ok()?;
    let again = rest.trim_start().strip_prefix(['x', 'X', '*', '×']).map(str::trim_start);
    // "3x 3" could be a cage, but "3x3" and "3 x 3" are not.
    let is_even =
        again.is_some_and(|it| rest.starts_with(' ') || rest.chars().count() == it.len() + 1);
    let is_size = rest.is_empty() || (is_even && again?.parse() == Ok(size));
    usize::try_from(size).ok().filter(|&size| is_size && size < 100)
}
