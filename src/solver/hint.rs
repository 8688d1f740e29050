//! Hints: from where a player is, the shortest way to the next digit. The Solve page, printed hints
//! and the page to play all get theirs here.

use crate::engine::route::Route;
use crate::engine::{Board, Budget, Candidates, Cell, Grade, Grid, Partial, Reason, Step, Stop};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// These cells have a wrong digit, or marks that leave out the right one.
    Wrong(Vec<Cell>),
    /// The last step writes a digit. Only the first can be the copying of givens.
    Next(Vec<Step>),
    /// No digit follows by reasoning, or none is missing.
    Nothing,
}

pub struct Hinter<'b> {
    board: &'b Board,
    route: Route<'b>,
    grade: Grade,
    /// The board's only answer, if it has just one.
    answer: Option<&'b Grid>,
}

impl<'b> Hinter<'b> {
    pub fn new(
        board: &'b Board,
        answer: Option<&'b Grid>,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let (route, grade) = board.route(budget)?;
        Ok(Self { board, route, grade, answer })
    }

    /// `written` has the printed givens too. A cell with no `marks` may hold anything.
    pub fn hint(
        &mut self,
        written: &Partial,
        marks: Option<&Candidates>,
        budget: &mut Budget,
    ) -> Result<Hint, Stop> {
        let is_wrong = |&(cell, digit): &(Cell, _)| match written[cell] {
            Some(own) => own != digit,
            None => {
                marks.is_some_and(|marks| !marks[cell].is_empty() && !marks[cell].contains(digit))
            }
        };
        let wrong = Vec::from_iter(
            self.answer.into_iter().flat_map(Grid::iter).filter(is_wrong).map(|(cell, _)| cell),
        );
        if !wrong.is_empty() {
            return Ok(Hint::Wrong(wrong));
        }
        self.route.start_from(written, marks);
        self.route.write_givens(self.board.caged_givens());
        let reaches_a_digit = self.route.reach_digit(budget)?;
        let steps = self.route.steps();
        let only_copies = matches!(&steps[..], [only] if only.reason == Reason::Givens);
        Ok(if reaches_a_digit || only_copies { Hint::Next(steps) } else { Hint::Nothing })
    }

    /// The hints that a player with no pencil marks gets, who starts from these digits and writes
    /// in what each hint gives. They end early if the budget does.
    pub fn series(
        &mut self,
        mut written: Partial,
        most: usize,
        budget: &mut Budget,
    ) -> Vec<Vec<Step>> {
        let mut hints = Vec::new();
        while hints.len() < most
            && let Ok(Hint::Next(steps)) = self.hint(&written, None, budget)
        {
            written.clone_from(&self.route.now().written);
            hints.push(steps);
        }
        hints
    }

    /// The digits that a solver has when the easier steps run out. On an easy board, the givens.
    pub fn hardest_point(&self, budget: &mut Budget) -> Result<Partial, Stop> {
        let mut written = match self.grade.min(Grade::Expert).easier() {
            Some(easier) => self.board.fixpoint(easier, budget)?.map(|digits| digits.single()),
            None => self.board.clues.givens.clone(),
        };
        if !written.values().contains(&None) {
            written.clone_from(&self.board.clues.givens);
        }
        for (cell, digit) in self.board.caged_givens() {
            written[cell] = Some(digit);
        }
        Ok(written)
    }
}
