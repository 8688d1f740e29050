//! Rules that a title, a sentence or a column names. Each is obeyed, or is the cause of a refusal.

use super::heading::Heading;
use super::lines::TextError;
use super::reading::Reading;
use super::rule_words::{NamedRule, named_rules};
use super::sketch::Sketch;
use crate::engine::{HouseStyle, Kind, Puzzle, Setting, Verdict};
use crate::text::words::{and, excerpt, joined};

/// Where words stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Line,
    Comment,
    /// In a table's column of titles, where they need not be a rule.
    Title,
    Column(String),
}

struct Stated {
    rule: NamedRule,
    line: usize,
    place: Place,
}

#[derive(Default)]
pub struct StatedRules {
    /// Those that the next puzzle must have.
    pending: Vec<Stated>,
    /// The latest of each. They may head a whole list of puzzles.
    pub genre: Option<Kind>,
    digits: Option<(Vec<i64>, Place)>,
    speaks_of_diagonals: bool,
}

impl StatedRules {
    pub fn see(&mut self, words: &str, line: usize, place: &Place) {
        for rule in named_rules(words) {
            match &rule {
                NamedRule::Genre(kind) => self.genre = Some(*kind),
                NamedRule::Digits(digits) => self.digits = Some((digits.clone(), place.clone())),
                NamedRule::Diagonals => self.speaks_of_diagonals = true,
                _ => {}
            }
            let is_same = |it: &Stated| match (&it.rule, &rule) {
                (NamedRule::Digits(_), NamedRule::Digits(_)) => true,
                (old, new) => old == new && (it.place != Place::Line || *place == Place::Line),
            };
            self.pending.retain(|it| !is_same(it));
            if !self.pending.iter().any(|it| it.rule == rule) {
                self.pending.push(Stated { rule, line, place: place.clone() });
            }
        }
    }

    /// Under a heading with a size, a comment is only a title.
    pub fn obey_digits(&self, sketch: &mut Sketch) {
        if let Some((digits, place)) = &self.digits
            && digits.len() == sketch.size()
            && !counts_from_one(digits)
            && sketch.kind.reads(Setting::Digits)
            && sketch.stated.digits.is_none()
            && (*place != Place::Comment || sketch.stated.size.is_none())
        {
            sketch.stated.digits = Some(digits.clone());
        }
    }

    /// The word may be only a title, so diagonals are added where they are proved to be needed.
    pub fn obey_diagonals(&mut self, sketch: &mut Sketch) {
        let is_open = sketch.kind.houses == HouseStyle::Boxes
            && sketch.stated.size.is_none()
            && !sketch.stated.has_diagonals;
        if !self.speaks_of_diagonals || !is_open {
            return;
        }
        let mut diagonal = sketch.clone();
        diagonal.stated.has_diagonals = true;
        match (sketch.verdict(), diagonal.verdict()) {
            (Verdict::Several(..), Verdict::Unique(_)) => {
                *sketch = diagonal;
                sketch.note(Reading::Diagonals);
            }
            (Verdict::Unique(_), Verdict::None) => {
                let comments = self.pending.iter_mut().filter(|it| it.place == Place::Comment);
                for comment in comments.filter(|it| it.rule == NamedRule::Diagonals) {
                    comment.place = Place::Title;
                }
            }
            _ => {}
        }
    }

    /// The user has said whether there are diagonals, or which the digits are.
    pub fn forget(&mut self, is_settled: impl Fn(&NamedRule) -> bool) {
        self.pending.retain(|it| !is_settled(&it.rule));
    }

    /// A rule that the board lacks is refused. In a comment it is only reported, unless the board
    /// is a Sudoku or a Killer of which no heading states the rules. Gives the reports.
    pub fn check(&mut self, board: &Puzzle, has_heading: bool) -> Result<Vec<String>, TextError> {
        let mut reports = Vec::new();
        for Stated { rule, line, place } in std::mem::take(&mut self.pending) {
            let Some(cause) = lacking(&rule, board) else { continue };
            let has_boxes = board.kind.houses == HouseStyle::Boxes;
            let mut remedies =
                Vec::from_iter((place == Place::Line).then(|| "start it with #".into()));
            if has_boxes && !has_heading && place != Place::Title {
                remedies.push(format!("put the heading \"{}\" below it", Heading::of(board)));
            }
            let message = match place {
                Place::Column(name) if name.is_empty() => format!("this line names {cause}"),
                Place::Column(name) => format!("the column {} names {cause}", excerpt(&name)),
                _ if remedies.is_empty() => {
                    reports.push(format!(
                        "Line {line} names {cause}. The puzzle was read without that."
                    ));
                    continue;
                }
                _ => format!("this names {cause}; if it is only a title, {}", and(remedies)),
            };
            return Err(TextError { line, message });
        }
        Ok(reports)
    }
}

fn counts_from_one(digits: &[i64]) -> bool {
    digits.iter().copied().eq(1..=digits.len() as i64)
}

/// What the words name, if the board lacks it.
fn lacking(rule: &NamedRule, board: &Puzzle) -> Option<String> {
    let (layout, size) = (board.houses().geometry.layout(), board.size());
    let has_boxes = board.kind.houses == HouseStyle::Boxes;
    let is_digit =
        |&digit: &i64| board.houses().alphabet.numbers().iter().any(|&it| i64::from(it) == digit);
    match rule {
        NamedRule::Clues(name, keys)
            if !board.clues.further.iter().any(|clue| keys.contains(&clue.clue_type.key)) =>
        {
            Some(format!("the {name} rule, but the puzzle has no such clue"))
        }
        NamedRule::Diagonals if has_boxes && !layout.has_diagonals => {
            let name = board.kind.name;
            Some(format!("diagonals, which take the heading \"{name} {size}x{size}, diagonals\""))
        }
        NamedRule::Jigsaw if has_boxes && !layout.is_jigsaw() => {
            Some("a jigsaw, but there is no map of its regions".into())
        }
        NamedRule::Digits(digits) if !counts_from_one(digits) && !digits.iter().all(is_digit) => {
            Some(format!(
                "the digits {}, which the puzzle does not have: only a Calcudoku has its own, from \
                 a line above it that gives one for each of its {size} columns",
                excerpt(&joined(digits, " "))
            ))
        }
        _ => None,
    }
}
