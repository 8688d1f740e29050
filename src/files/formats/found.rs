//! The puzzles that the readers have found. Every other line is accounted for here: as a title, as
//! an answer, in a warning, or as the cause of a refusal.

use super::account::{Piece, Taken};
use super::choices::Choices;
use super::collection::{Answer, Collection};
use super::columns::{Beside, Columns};
use super::lines::{Line, TextError};
use super::remarks::{Remark, names_cell};
use super::rows::COMPLETION_MARK;
use super::rule_words::NamedRule;
use super::sketch::Sketch;
use super::stated_rules::{Place, StatedRules};
use super::warnings::Warnings;
use crate::engine::{Number, Puzzle};
use crate::files::limits::SizeLimit;
use crate::files::{Bank, Notes, Opened, ReadError};
use crate::genres::SUDOKU;
use crate::text::words::excerpt;

#[derive(Default)]
pub struct Found {
    pub bank_title: String,
    pub choices: Choices,
    pub rules: StatedRules,
    /// The line to name while a text that is held in another is read.
    pub within: Option<usize>,
    /// Some puzzle did not say what it is, as an ID or a heading does.
    pub has_guessed: bool,
    puzzles: Collection,
    limit: SizeLimit,
    warnings: Warnings,
    /// For the next puzzle. With the title is its line, unless that is a comment.
    title: Option<(String, Option<usize>)>,
    author: Option<String>,
    /// The latest header of a table.
    columns: Option<Columns>,
    /// The genre of the latest board was stated, and with it all its rules.
    has_heading: bool,
}

impl Found {
    pub fn new(choices: Choices) -> Self {
        Self { choices, ..Self::default() }
    }

    pub fn warn(&mut self, reading: String) {
        self.warnings.add(reading);
    }

    /// The number by which the user knows a line.
    fn in_file(&self, line: usize) -> usize {
        self.within.unwrap_or(line)
    }

    /// Takes a line that is no part of a puzzle.
    pub fn see(&mut self, line: Line) -> Result<(), TextError> {
        if !line.text.contains(char::is_alphanumeric) {
            return Ok(());
        }
        let is_comment = line.comment().is_some();
        if !is_comment && names_cell(line) {
            let words = excerpt(line.text);
            return Err(line.fault(format!(
                "{words} names a cell, but is no clue that we read; if it is only a title, start it with #"
            )));
        }
        let (remark, number) = (Remark::of(line), self.in_file(line.number));
        // A column that is named for a rule says in each row whether it holds.
        if !matches!(&remark, Remark::Header(columns) if columns.names_a_puzzle()) {
            self.rules.see(
                line.text,
                number,
                if is_comment { &Place::Comment } else { &Place::Line },
            );
        }
        match remark {
            Remark::Title(title) => {
                self.drop_title();
                self.title = Some((title, (!is_comment).then_some(line.number)));
            }
            Remark::Author(author) => self.author = Some(author),
            Remark::Header(columns) => self.columns = Some(columns),
            Remark::Unread => self.warnings.pass_over(number, line.text),
            Remark::Nothing => {}
        }
        Ok(())
    }

    /// Takes what stands beside a puzzle in its line. `is_plain`: the line holds no packed code, in
    /// which any word may turn up by chance.
    pub fn see_beside(&mut self, line: Line, is_plain: bool) {
        let number = self.in_file(line.number);
        let Some(columns) = &self.columns else {
            if is_plain && line.text.contains(char::is_alphabetic) {
                self.rules.see(line.uncommented().text, number, &Place::Column(String::new()));
            }
            return;
        };
        self.has_guessed = true;
        for beside in columns.beside(line) {
            match beside {
                Beside::Title(title) => {
                    self.rules.see(&title, number, &Place::Title);
                    self.name_next(title);
                }
                Beside::Author(author) => self.author = Some(author),
                Beside::Words(name, words) => self.rules.see(&words, number, &Place::Column(name)),
            }
        }
    }

    pub fn name_next(&mut self, title: String) {
        self.drop_title();
        self.title = Some((title, None));
    }

    fn drop_title(&mut self) {
        if let Some((title, Some(line))) = self.title.take() {
            self.warnings.pass_over(self.in_file(line), &title);
        }
    }

    /// Those that the user chose, or else those that a sentence named.
    pub fn set_digits(&self, sketch: &mut Sketch) {
        self.choices.apply(sketch);
        self.rules.obey_digits(sketch);
    }

    /// Whether the next full grid is what `complete` wrote, and so is no other puzzle's answer.
    pub fn awaits_completion(&self) -> bool {
        self.title.as_ref().is_some_and(|(title, _)| title.starts_with(COMPLETION_MARK))
    }

    /// Takes a puzzle, or the answer of one, that starts at the line.
    pub fn push(&mut self, line: Line, mut sketch: Sketch) -> Result<(), TextError> {
        if let Some(values) = sketch.full_grid().filter(|_| !self.awaits_completion()) {
            let place =
                sketch.taken.first().copied().unwrap_or(Taken::new(Piece::Answer, line, line));
            let taken = Taken { piece: Piece::Answer, ..place };
            if sketch.stated.kind != Some(SUDOKU) {
                return self.push_answer(line, values, taken);
            } else if self.puzzles.answer_earlier(&Answer { values, taken }) {
                self.drop_title();
                return Ok(());
            }
        }
        self.set_digits(&mut sketch);
        if let Some(answer) = sketch.answer.clone() {
            sketch.fit_boxes_to(&answer);
        }
        if self.choices.diagonals.is_none() {
            self.rules.obey_diagonals(&mut sketch);
        }
        let board = sketch.board().map_err(|why| line.fault(why))?;
        if let Some(prose) = &sketch.prose {
            self.warn(prose.check(&board).map_err(|why| line.fault(why))?);
        }
        if sketch.answer.is_some() && board.solution().is_none() {
            let number = self.in_file(line.number);
            self.warn(format!(
                "Line {number}: the answer that is given does not solve the puzzle."
            ));
        }
        for reading in &sketch.notes {
            self.warn(reading.to_string());
        }
        self.has_heading = sketch.stated.kind.is_some();
        let notes = Notes { title: sketch.title, author: sketch.author, ..Notes::default() };
        self.push_board(line, board, notes, sketch.taken)
    }

    /// The title and the author that lines above it give overrule those of the notes.
    pub fn push_board(
        &mut self,
        line: Line,
        board: Puzzle,
        mut notes: Notes,
        taken: Vec<Taken>,
    ) -> Result<(), TextError> {
        self.limit.add(board.size()).map_err(|why| line.fault(why))?;
        if let Some(only) = self.choices.genre().filter(|&only| only != board.kind) {
            return Err(line.fault(format!("this is a {}, not a {}", board.kind.name, only.name)));
        }
        self.check_rules(&board)?;
        notes.title = self.title.take().map(|it| it.0).or(notes.title);
        notes.author = self.author.take().or(notes.author);
        let start = Line::new(self.in_file(line.number), "");
        let is_whole = taken.is_empty() || self.within.is_some();
        let taken = if is_whole { vec![Taken::new(Piece::Puzzle, start, start)] } else { taken };
        self.puzzles.push(board, notes, taken);
        Ok(())
    }

    /// Takes a full grid, whose puzzle may stand above it or below.
    pub fn push_answer(
        &mut self,
        line: Line,
        values: Vec<Number>,
        mut taken: Taken,
    ) -> Result<(), TextError> {
        if let Some(line) = self.within {
            (taken.first_line, taken.last_line) = (line, line);
        }
        let answer = Answer { values, taken };
        if self.puzzles.answer_earlier(&answer) {
            // That title was the answer's.
            self.drop_title();
            return Ok(());
        }
        self.puzzles.answer_later(answer).map_err(|why| line.fault(why))
    }

    fn check_rules(&mut self, board: &Puzzle) -> Result<(), TextError> {
        self.rules.forget(|rule| match rule {
            NamedRule::Diagonals => self.choices.diagonals.is_some(),
            NamedRule::Digits(_) => self.choices.digits.is_some(),
            _ => false,
        });
        for report in self.rules.check(board, self.has_heading)? {
            self.warn(report);
        }
        Ok(())
    }

    /// How many puzzles there are so far.
    pub fn count(&self) -> usize {
        self.puzzles.count()
    }

    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty()
    }

    pub fn finish(mut self) -> Result<Opened, ReadError> {
        let last = self.puzzles.last().cloned();
        let (entries, account) = std::mem::take(&mut self.puzzles).finish()?;
        if let Some(last) = last {
            self.check_rules(&last)?;
        }
        self.drop_title();
        let warnings = self.warnings.finish();
        let account = (self.has_guessed || !warnings.is_empty()).then_some(account);
        let bank = Bank { title: self.bank_title, entries, ..Bank::default() };
        Ok(Opened { bank, warnings, account, syntax: None })
    }
}
