//! The puzzles that the readers have found. Every other line is accounted for here: as a title, as
//! an answer, in a warning, or as the cause of a refusal.

use std::collections::VecDeque;
use std::sync::Arc;

use super::heading::Heading;
use super::lines::{Line, TextError};
use super::remarks::{NamedRule, Remark, named_rules, names_cell};
use super::rows::COMPLETION_MARK;
use super::sketch::{Sketch, grid_of};
use crate::engine::{Kind, Number, Puzzle};
use crate::files::limits::SizeLimit;
use crate::files::{Bank, Entry, Notes, Opened, ReadError};
use crate::genres::SUDOKU;
use crate::text::words::{and, excerpt};

const MOST_WARNINGS: usize = 20;
/// Answers at the back of a book are in order, but may skip so many puzzles.
const MOST_SKIPPED: usize = 16;

#[derive(Default)]
pub struct Found {
    pub bank_title: String,
    /// The genre that the user says it is.
    pub only: Option<Kind>,
    /// The line to name while a text that is held in another is read.
    pub within: Option<usize>,
    /// Some line has said "Killer".
    pub speaks_of_killer: bool,
    boards: Vec<(Puzzle, Notes)>,
    limit: SizeLimit,
    warnings: Vec<String>,
    /// For the next puzzle. With the title is its line, unless that is a comment.
    title: Option<(String, Option<usize>)>,
    author: Option<String>,
    /// A rule that a line has named, and whether that line is a comment.
    rule: Option<(NamedRule, usize, bool)>,
    /// The genre of the latest board was stated, and with it all its rules.
    has_heading: bool,
    /// The first line that was passed over, and how many were.
    unread: Option<(usize, String, usize)>,
    /// Full grids, with their lines, whose puzzles have not come yet.
    early_answers: VecDeque<(usize, Vec<Number>)>,
    early_limit: SizeLimit,
    first_unanswered: usize,
}

impl Found {
    pub fn warn(&mut self, reading: String) {
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&reading) {
            self.warnings.push(reading);
        }
    }

    pub fn pass_over(&mut self, line: usize, text: &str) {
        self.unread.get_or_insert_with(|| (self.within.unwrap_or(line), excerpt(text), 0)).2 += 1;
    }

    /// Takes a line that is no part of a puzzle.
    pub fn see(&mut self, line: Line) -> Result<(), TextError> {
        if !line.text.contains(char::is_alphanumeric) {
            return Ok(());
        }
        let is_comment = line.comment().is_some();
        let mut words = line.text.split(|c: char| !c.is_ascii_alphanumeric());
        if !is_comment && words.any(super::tatham::are_keen_clues) {
            return Err(line.fault("a Keen ID starts with its size and a colon"));
        }
        if !is_comment && names_cell(line) {
            let words = excerpt(line.text);
            return Err(line.fault(format!(
                "{words} names a cell, but is no clue that we read; if it is only a title, start it with #"
            )));
        }
        for rule in named_rules(line.text) {
            match rule {
                NamedRule::Killer => self.speaks_of_killer = true,
                _ if self.rule.is_some_and(|(_, _, was_comment)| !was_comment) => {}
                _ => self.rule = Some((rule, self.within.unwrap_or(line.number), is_comment)),
            }
        }
        match Remark::of(line) {
            Remark::Title(title) => {
                self.drop_title();
                self.title = Some((title, (!is_comment).then_some(line.number)));
            }
            Remark::Author(author) => self.author = Some(author),
            Remark::Unread => self.pass_over(line.number, line.text),
            Remark::Nothing => {}
        }
        Ok(())
    }

    fn drop_title(&mut self) {
        if let Some((title, Some(line))) = self.title.take() {
            self.pass_over(line, &title);
        }
    }

    /// Takes a puzzle, or the answer of one, that starts at the line.
    pub fn push(&mut self, line: Line, sketch: Sketch) -> Result<(), TextError> {
        if let Some(values) = sketch.full_grid() {
            let is_completion =
                self.title.as_ref().is_some_and(|(title, _)| title.starts_with(COMPLETION_MARK));
            if !is_completion && self.answer_earlier(&values) {
                self.drop_title();
                return Ok(());
            } else if !is_completion && sketch.stated.kind != Some(SUDOKU) {
                self.early_limit.add(sketch.size()).map_err(|why| line.fault(why))?;
                self.early_answers.push_back((self.within.unwrap_or(line.number), values));
                return Ok(());
            }
        }
        let board = sketch.board().map_err(|why| line.fault(why))?;
        if let Some(prose) = &sketch.prose {
            self.warn(prose.check(&board).map_err(|why| line.fault(why))?);
        }
        if sketch.answer.is_some() && board.solution().is_none() {
            let number = self.within.unwrap_or(line.number);
            self.warn(format!(
                "Line {number}: the answer that is given does not solve the puzzle."
            ));
        }
        for reading in &sketch.notes {
            self.warn(reading.to_string());
        }
        self.has_heading = sketch.stated.kind.is_some();
        self.push_board(line, board, sketch.title, sketch.author)
    }

    /// The title and the author that lines above it give overrule these.
    pub fn push_board(
        &mut self,
        line: Line,
        mut board: Puzzle,
        title: Option<String>,
        author: Option<String>,
    ) -> Result<(), TextError> {
        self.limit.add(board.size()).map_err(|why| line.fault(why))?;
        if let Some(only) = self.only.filter(|&only| only != board.kind) {
            return Err(line.fault(format!("this is a {}, not a {}", board.kind.name, only.name)));
        }
        if let Some(solved) = self.early_answers.front().and_then(|it| solved(&board, &it.1)) {
            board = solved;
            self.early_answers.pop_front();
        }
        self.check_rule(&board)?;
        let title = self.title.take().map(|it| it.0).or(title);
        let author = self.author.take().or(author);
        self.boards.push((board, Notes { title, author, ..Notes::default() }));
        Ok(())
    }

    /// Gives the answer to the last puzzle, or else to the next one in order that it solves.
    fn answer_earlier(&mut self, values: &[Number]) -> bool {
        let count = self.boards.len();
        let in_order = (self.first_unanswered..count).take(MOST_SKIPPED);
        let mut places = count.checked_sub(1).into_iter().chain(in_order);
        let found = places.find_map(|place| Some((place, solved(&self.boards[place].0, values)?)));
        let Some((place, solved)) = found else { return false };
        self.boards[place].0 = solved;
        if place + 1 < count || place == self.first_unanswered {
            self.first_unanswered = place + 1;
        }
        true
    }

    /// A line that names a rule which the board lacks is refused. A comment is only reported, unless
    /// the board is a Sudoku or a Killer of which nothing else states the rules.
    fn check_rule(&mut self, board: &Puzzle) -> Result<(), TextError> {
        let Some((rule, line, is_comment)) = self.rule.take() else { return Ok(()) };
        let (layout, size) = (board.houses().geometry.layout(), board.size());
        let has_boxes = layout.region_at(Default::default()).is_some();
        let cause = match rule {
            NamedRule::Clues(name, keys)
                if !board.clues.further.iter().any(|clue| keys.contains(&clue.clue_type.key)) =>
            {
                format!("the {name} rule, but the puzzle has no such clue")
            }
            NamedRule::Diagonals if has_boxes && !layout.has_diagonals => {
                let name = board.kind.name;
                format!("diagonals, which take the heading \"{name} {size}x{size}, diagonals\"")
            }
            NamedRule::Jigsaw if has_boxes && !layout.is_jigsaw() => {
                "a jigsaw, but there is no map of its regions".into()
            }
            _ => return Ok(()),
        };
        let mut remedies = Vec::new();
        if !is_comment {
            remedies.push("start it with #".into());
        }
        if has_boxes && !self.has_heading {
            remedies.push(format!("put the heading \"{}\" below it", Heading::of(board)));
        }
        if !remedies.is_empty() {
            let message = format!("this names {cause}; if it is only a title, {}", and(remedies));
            return Err(TextError { line, message });
        }
        self.warn(format!("Line {line} names {cause}. The puzzle was read without that."));
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.early_answers.is_empty()
    }

    pub fn finish(mut self) -> Result<Opened, ReadError> {
        if let Some(&(line, _)) = self.early_answers.front() {
            let message = "this grid is full, so it is an answer, but it solves no puzzle here; \
                           under a heading such as \"Sudoku 9x9\" it is read as a board";
            return Err(TextError { line, message: message.into() }.into());
        }
        if let Some((last, _)) = self.boards.last() {
            self.check_rule(&last.clone())?;
        }
        self.drop_title();
        if let Some((line, text, count)) = self.unread.take() {
            let more = if count > 1 { format!(", nor were {} more", count - 1) } else { "".into() };
            self.warnings.push(format!("Line {line}, {text}, was not read{more}."));
        }
        let entries =
            self.boards.into_iter().map(|(board, notes)| Arc::new(Entry::Puzzle(board, notes)));
        let bank = Bank { title: self.bank_title, entries: entries.collect(), ..Bank::default() };
        Ok(Opened { bank, warnings: self.warnings, syntax: None })
    }
}

/// The board with these values as its answer, if they are one.
fn solved(board: &Puzzle, values: &[Number]) -> Option<Puzzle> {
    let answer = grid_of(board, values).filter(|grid| board.is_solution(grid))?;
    Some(board.with_answer(&answer))
}
