//! Turns typed characters into clues and digits.

use super::Mode;
use super::input::Input;
use crate::engine::{BLOCK, CluePosition, Edit, Error, ErrorKind, Op, Puzzle};
use crate::studio::model::{Move, Pen, Tool, UndoGroup};

/// A clue or a number, which takes effect with each key.
pub(super) struct Typing {
    pub text: String,
    pen: Pen,
    /// The board before the first key, to which the whole text is applied afresh.
    pub before: Puzzle,
    pub after: Puzzle,
    pub group: UndoGroup,
}

/// What a typed character stands for on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Character {
    /// A figure, or the minus that starts a negative number.
    Figure,
    Sign,
    Block,
}

impl Input<'_> {
    pub(super) fn character(&mut self, typed: char) {
        let Some(position) = self.state.cursor else { return };
        // On some keyboards a plain number takes Shift.
        if self.mode == Mode::Solve
            && !typed.is_ascii_digit()
            && let Some(digit) = self.state.shifted.take()
        {
            return self.solve(Move::Type(digit, Some(Tool::Corner)));
        }
        let Some(character) = self.classify(position, typed) else { return };
        match (self.mode, character, position) {
            (Mode::Solve, Character::Figure | Character::Block, _) => {
                self.solve(Move::Type(typed, None))
            }
            (Mode::Edit(Pen::Digits), Character::Block, CluePosition::Cell(cell)) => {
                self.apply(&Edit::Digit(cell, Some(BLOCK)))
            }
            (Mode::Edit(_), Character::Block, _) => self.apply(&Edit::Clue(position, typed.into())),
            (Mode::Edit(_), Character::Sign, _) => self.type_sign(position, typed),
            (Mode::Edit(pen), Character::Figure, CluePosition::Cell(_)) => {
                self.type_figure(position, pen, typed)
            }
            (Mode::Edit(_), Character::Figure, _) => self.type_figure(position, Pen::Clues, typed),
            _ => {}
        }
    }

    fn classify(&self, position: CluePosition, typed: char) -> Option<Character> {
        let alphabet = &self.puzzle.houses().alphabet;
        let takes_block = position.cell().is_some() && alphabet.has_blocks();
        let is_clue_begun = self.state.typing.as_ref().is_some_and(|typing| {
            typing.pen == Pen::Clues && typing.after == self.puzzle && !typing.text.is_empty()
        });
        match typed {
            '0'..='9' => Some(Character::Figure),
            '-' if alphabet.least() < 0 && !is_clue_begun => Some(Character::Figure),
            'b' | 'B' | 'x' | 'X' | '#' if takes_block => Some(Character::Block),
            '?' | '=' => Some(Character::Sign),
            _ => Op::from_char(typed).map(|_| Character::Sign),
        }
    }

    fn type_figure(&mut self, position: CluePosition, pen: Pen, figure: char) {
        self.draw_any_trail();
        let mut typing = self.typing(pen);
        typing.text.push(figure);
        // What cannot go on from the last key starts afresh, as 7 does after 5 in a cell.
        if !self.is_unfinished(&typing) && self.typed(position, &typing).is_err() {
            typing.text = figure.into();
        }
        self.write(position, typing);
    }

    fn type_sign(&mut self, position: CluePosition, sign: char) {
        self.draw_any_trail();
        let mut typing = self.typing(Pen::Clues);
        // A second sign takes the place of the first.
        if typing.text != "-" || !self.is_unfinished(&typing) {
            typing.text.truncate(typing.text.trim_end_matches(|c: char| !c.is_ascii_digit()).len());
            if !self.puzzle.houses().alphabet.may_continue("-") {
                typing.text.retain(|earlier| earlier.is_ascii_digit());
            }
        }
        typing.text.push(sign);
        self.write(position, typing);
    }

    fn draw_any_trail(&mut self) {
        if !self.state.trail.is_empty() {
            self.draw_trail();
        }
    }

    pub(super) fn backspace(&mut self, position: CluePosition, pen: Pen) {
        let mut typing = self.typing(pen);
        typing.text.pop();
        self.write(position, typing);
    }

    /// The typing in hand, or a fresh one if the board or the pen has changed since.
    pub(super) fn typing(&mut self, pen: Pen) -> Typing {
        let going = self.state.typing.take().filter(|it| it.after == self.puzzle && it.pen == pen);
        going.unwrap_or_else(|| Typing {
            text: String::new(),
            pen,
            before: self.puzzle.clone(),
            after: self.puzzle.clone(),
            group: UndoGroup::fresh(),
        })
    }

    /// Whether the text is no number yet, but only the start of one.
    fn is_unfinished(&self, Typing { text, pen, .. }: &Typing) -> bool {
        let alphabet = &self.puzzle.houses().alphabet;
        (*pen == Pen::Digits || text == "-")
            && alphabet.may_continue(text)
            && alphabet.parse(text).is_none()
    }

    fn typed(&self, position: CluePosition, typing: &Typing) -> Result<(Edit, Puzzle), Error> {
        let edit = match (position, typing.pen) {
            (CluePosition::Cell(cell), Pen::Digits) => {
                let alphabet = &self.puzzle.houses().alphabet;
                let digit = alphabet.parse(&typing.text).ok_or_else(|| {
                    ErrorKind::NotASymbol(typing.text.clone(), alphabet.clone()).at([cell])
                })?;
                Edit::Digit(cell, Some(digit))
            }
            _ => Edit::Clue(position, typing.text.clone()),
        };
        typing.before.apply(&edit, self.options).map(|puzzle| (edit, puzzle))
    }

    fn write(&mut self, position: CluePosition, mut typing: Typing) {
        match self.typed(position, &typing) {
            _ if self.is_unfinished(&typing) => {}
            Ok((edit, puzzle)) => {
                typing.after = puzzle.clone();
                self.set(&edit, puzzle, Some(typing.group));
            }
            Err(refusal) => {
                typing.text.pop();
                self.queue.push(refusal.into());
            }
        }
        self.state.typing = Some(typing);
    }
}
