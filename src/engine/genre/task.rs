//! Work that the machine does on a board, and the record that lets it be watched.

use crate::engine::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// A new answer under the same pattern; the clues follow it.
    RandomiseAnswer,
    /// A new pattern of cages or clues over the same answer.
    RandomiseClues,
    RandomiseBoth,
    /// Keeps the digits typed so far and draws the rest.
    CompleteAnswer,
    /// Makes the board unique, keeping the draft where it is an answer.
    Repair,
    /// Takes away what a unique board does not need, up to `Options::ceiling`.
    Tighten,
    /// Keeps the pattern, and finds an answer and clues that make it unique.
    Fill,
    /// Hides signs until each one left is needed.
    FewestSigns,
}

/// What a frame shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The board as the task found it, or a fresh attempt.
    Start,
    /// The board says more: a split, a printed cell.
    Add,
    /// The board says less: a merge, a clue taken away.
    Remove,
    /// A change was tried and put back.
    Refuse,
}

/// One moment of a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame<B> {
    /// The board after the action.
    pub board: B,
    pub action: Action,
    /// What was done and why, in a sentence.
    pub reason: String,
    /// The cells that were changed, or would have been.
    pub changed: Vec<Cell>,
    /// The cells that show why, such as those where two answers differ.
    pub evidence: Vec<Cell>,
}

/// Where frames go. With nobody watching they are never built.
pub struct Tape<'a, B>(Option<&'a mut dyn FnMut(Frame<B>)>);

impl<'a, B> Tape<'a, B> {
    pub fn off() -> Self {
        Self(None)
    }

    pub fn to(watcher: &'a mut dyn FnMut(Frame<B>)) -> Self {
        Self(Some(watcher))
    }

    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub fn record(&mut self, frame: impl FnOnce() -> Frame<B>) {
        if let Some(watcher) = &mut self.0 {
            watcher(frame());
        }
    }
}

impl<B> Frame<B> {
    pub fn map<C>(self, wrap: impl FnOnce(B) -> C) -> Frame<C> {
        let Self { board, action, reason, changed, evidence } = self;
        Frame { board: wrap(board), action, reason, changed, evidence }
    }
}
