//! Doppelblock as a member of its family.

use super::ladder::Ladder;
use super::{facts, sampler, solver};
use crate::engine::ladder::Deduce;
use crate::engine::latin::Intercalate;
use crate::engine::{
    Alphabet, Answers, Board, Budget, Cell, CluePosition, ClueStyle, Error, Event, GenreInfo,
    Grade, Grid, Houses, Note, Number, Options, Partial, Query, Rule, Searcher, Setting, Stop,
    Work,
};
use crate::genres::Kind;
use crate::genres::givens::anneal::anneal;
use crate::genres::givens::board::{Request, Tuning, Variant};
use crate::genres::givens::{GivensPuzzle, generate, tasks};

pub const DOPPELBLOCK: Kind = Kind(&GenreInfo {
    key: "doppelblock",
    name: "Doppelblock",
    sizes: &[4, 5, 6, 7, 8, 9, 10],
    usual_size: 6,
    clue_style: ClueStyle::LineSums,
    settings: &[Setting::MaxGivens, Setting::MinGivens, Setting::DropSums],
    tasks: tasks::TASKS,
    blank: |options, _| Ok(blank(options.size).into()),
    check_settings: generate::check_settings,
    generator: |options, work| generate::from_blank(&blank(options.size), options, work),
});

/// `size` is from 3 to `MAX_SIZE`.
pub fn blank(size: usize) -> GivensPuzzle {
    let alphabet = Alphabet::new(1..=size as Number - 2, 2);
    GivensPuzzle::blank(&Doppelblock, Houses { alphabet, ..Houses::latin(size) })
}

/// All the sums of an answer and nothing in the grid, with the answer as the draft.
pub fn of_answer(answer: &Grid) -> GivensPuzzle {
    let mut board = blank(answer.size()).answered(answer);
    board.reveal(&board.line_positions());
    board
}

#[derive(Debug)]
struct Doppelblock;

impl Variant for Doppelblock {
    fn kind(&self) -> Kind {
        DOPPELBLOCK
    }

    fn tuning(&self, size: usize) -> Tuning {
        let (tries, work_limit) = match size {
            ..=5 => (2000, Budget::BRIEF / 10),
            6..=8 => (2000, Budget::BRIEF),
            // Fewer than one answer in thousands is pinned by its sums.
            _ => (100, 12 * Budget::BRIEF),
        };
        Tuning { proof_work: Budget::GLANCE, tries, work_limit }
    }

    fn solve(&self, board: &GivensPuzzle, query: Query, budget: &mut Budget) -> Answers {
        solver::solve(board, query, budget)
    }

    fn searcher<'b>(
        &'b self,
        board: &'b GivensPuzzle,
        budget: &mut Budget,
    ) -> Result<Searcher<'b>, Stop> {
        solver::searcher(board, budget)
    }

    fn ladder<'b>(
        &self,
        board: &'b GivensPuzzle,
        known: &Partial,
    ) -> Result<Box<dyn Deduce + 'b>, Stop> {
        Ok(Box::new(Ladder::new(board, known)))
    }

    /// Every `a b / b a` of two different symbols. A line has two blocks, so every rectangle is tried.
    fn intercalates(&self, grid: &Grid) -> Vec<Intercalate> {
        let cells = Cell::all(grid.size());
        let rectangles = cells.clone().flat_map(|a| {
            let below_right = cells.clone().filter(move |d| a.row() < d.row() && a.col() < d.col());
            below_right
                .map(move |d| [a, Cell::new(a.row(), d.col()), Cell::new(d.row(), a.col()), d])
        });
        let alternates = |&[a, b, c, d]: &[Cell; 4]| {
            grid[a] == grid[d] && grid[b] == grid[c] && grid[a] != grid[b]
        };
        rectangles.filter(alternates).map(Intercalate).collect()
    }

    fn random_answer(&self, houses: &Houses, work: &mut Work) -> Result<Grid, Error> {
        work.budget.spend(2 * houses.size().pow(4))?;
        Ok(sampler::sample(houses.size(), work.rng))
    }

    fn neighbour(&self, _: &GivensPuzzle, answer: &Grid, work: &mut Work) -> Option<Grid> {
        sampler::traded(answer, work.rng)
    }

    fn fewest_givens(&self, _: &Houses) -> usize {
        0
    }

    fn try_generate(
        &self,
        mut board: GivensPuzzle,
        options: &Options,
        work: &mut Work,
    ) -> Result<Option<GivensPuzzle>, Error> {
        let ceiling = options.hardest();
        board.reveal_free(&board.line_positions(), options.symmetry);
        work.record(|| (board.clone().into(), Event::AllPrinted));
        if options.max_givens != Some(0) {
            board.add_clues(options.symmetry, ceiling, work)?;
        } else if (ceiling >= Grade::Expert && !board.is_proved_unique(work.budget)?)
            || (ceiling < Grade::Guess && board.where_stalled(ceiling, work.budget)?.is_some())
        {
            return Ok(None);
        }
        board.remove_spare(options, work)?;
        // Passing over a board with long trials would bias the answers, so it gets more cells.
        let is_free =
            options.difficulty.is_none() && options.max_givens.is_none() && board.locked.is_empty();
        if is_free && ceiling == Grade::Expert && !board.needs_few_trials(work.budget)? {
            board.add_clues(options.symmetry, Grade::Hard, work)?;
            board.remove_spare(&Options { ceiling: Grade::Hard, ..options.clone() }, work)?;
        }
        Ok(Some(board))
    }

    /// Prints as many cells as are allowed, and changes the answer until they are enough.
    fn local_search(
        &self,
        mut board: GivensPuzzle,
        request: &mut Request,
        work: &mut Work,
    ) -> Result<GivensPuzzle, Error> {
        if request.keeps_answer {
            return Err(Stop::Exhausted.into());
        }
        let (options, allowed) = (request.options, request.options.max_givens.unwrap_or_default());
        board.reveal_free(&board.line_positions(), options.symmetry);
        for _ in 0..allowed.min(board.houses.size()) {
            let mut fuller = board.clone();
            fuller.reveal_any(options.symmetry, work.rng);
            if fuller.given_count() <= allowed {
                board = fuller;
            }
        }
        loop {
            let mut found = anneal(&mut board, options, work)?;
            found.remove_spare(options, work)?;
            if request.accept(&found, work.budget)?.is_some() {
                return Ok(found);
            }
        }
    }

    fn rules(&self, board: &GivensPuzzle) -> Vec<Rule> {
        let mut rules = vec![Rule::TwoBlocks, Rule::DigitsAroundBlocks, Rule::SumsBetweenBlocks];
        rules.extend(board.sums.contains(&None).then_some(Rule::UnprintedSums));
        rules.extend((board.given_count() > 0).then_some(Rule::PrintedCells));
        rules
    }

    fn facts(&self, board: &GivensPuzzle, position: Option<CluePosition>) -> Vec<Note> {
        match position {
            None => facts::of_board(board),
            Some(CluePosition::Cell(_)) => Vec::new(),
            Some(line) => facts::of_line(board, line).unwrap_or_default(),
        }
    }
}
