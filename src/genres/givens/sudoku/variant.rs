//! Sudoku as a member of its family.

use super::marks::Marks;
use super::{facts, layouts, setter, solver};
use crate::engine::ladder::Deduce;
use crate::engine::latin::{self, Intercalate};
use crate::engine::{
    Answers, Board, Budget, CluePosition, ClueStyle, Error, GenreInfo, Geometry, Grid, Houses,
    Note, Options, Partial, Query, Rule, Setting, Stop, Work,
};
use crate::genres::Kind;
use crate::genres::givens::board::{Request, Tuning, Variant};
use crate::genres::givens::{GivensPuzzle, generate, tasks};

/// The largest board that can be opened, for the rectangle in its first rows.
pub const MAX_SIZE: usize = 100;

pub const SUDOKU: Kind = Kind(&GenreInfo {
    key: "sudoku",
    name: "Sudoku",
    sizes: &[4, 6, 9, 16],
    usual_size: 9,
    clue_style: ClueStyle::Givens,
    settings: &[Setting::MaxGivens, Setting::MinGivens, Setting::Jigsaw, Setting::Diagonals],
    tasks: tasks::TASKS,
    blank: |options, work| Ok(blank(layouts::houses(options, work)?).into()),
    check_settings: generate::check_settings,
    generator: |options, work| {
        generate::from_blank(&blank(layouts::houses(options, work)?), options, work)
    },
});

pub fn blank(houses: Houses) -> GivensPuzzle {
    GivensPuzzle::blank(&Sudoku, houses)
}

#[derive(Debug)]
struct Sudoku;

impl Variant for Sudoku {
    fn kind(&self) -> Kind {
        SUDOKU
    }

    fn tuning(&self, size: usize) -> Tuning {
        let (tries, work_limit) = match size {
            ..=4 => (4000, Budget::GLANCE),
            5..=6 => (4000, Budget::BRIEF / 3),
            7..=9 => (300, Budget::BRIEF),
            _ => (4, 10 * Budget::BRIEF),
        };
        Tuning { proof_work: 4 * Budget::GLANCE, tries, work_limit }
    }

    fn solve(&self, board: &GivensPuzzle, query: Query, budget: &mut Budget) -> Answers {
        solver::solve(board, query, budget)
    }

    fn ladder<'b>(
        &self,
        board: &'b GivensPuzzle,
        known: &Partial,
    ) -> Result<Box<dyn Deduce + 'b>, Stop> {
        if board.houses.size() > Geometry::LARGEST_SOLVED {
            return Err(Stop::TooLarge);
        }
        Ok(Box::new(Marks::new(&board.houses.geometry, known)))
    }

    fn intercalates(&self, answer: &Grid) -> Vec<Intercalate> {
        latin::intercalates(answer)
    }

    fn random_answer(&self, houses: &Houses, work: &mut Work) -> Result<Grid, Error> {
        layouts::random_answer(houses, work)
    }

    fn neighbour(&self, board: &GivensPuzzle, answer: &Grid, work: &mut Work) -> Option<Grid> {
        setter::neighbour(board, answer, work)
    }

    /// Found by exhaustive search; the 17 by McGuire, Tugemann and Civario (2012). On any board,
    /// two digits that are never printed can trade places.
    fn fewest_givens(&self, houses: &Houses) -> usize {
        match (houses.geometry.plain_boxes().map(|it| it.height.min(it.width)), houses.size()) {
            (Some(2), 4) => 4,
            (Some(2), 6) => 8,
            (Some(3), 9) => 17,
            (_, size) => size - 1,
        }
    }

    fn try_generate(
        &self,
        board: GivensPuzzle,
        options: &Options,
        work: &mut Work,
    ) -> Result<Option<GivensPuzzle>, Error> {
        setter::try_generate(board, options, work)
    }

    fn local_search(
        &self,
        board: GivensPuzzle,
        request: &mut Request,
        work: &mut Work,
    ) -> Result<GivensPuzzle, Error> {
        setter::local_search(board, request, work)
    }

    fn rules(&self, board: &GivensPuzzle) -> Vec<Rule> {
        let diagonals = board.houses.geometry.layout().has_diagonals.then_some(Rule::Diagonals);
        [Rule::FillEmptyCells, Rule::OncePerBox].into_iter().chain(diagonals).collect()
    }

    fn facts(&self, board: &GivensPuzzle, position: Option<CluePosition>) -> Vec<Note> {
        match position {
            None if board.given_count() > 0 => facts::of_board(board),
            Some(CluePosition::Cell(cell)) if board.givens[cell].is_none() => {
                vec![facts::of_cell(board, cell)]
            }
            _ => Vec::new(),
        }
    }
}
