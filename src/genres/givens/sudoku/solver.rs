//! The search that proves how many answers a board has.

use super::board::Sudoku;
use super::layout::Layout;
use super::planes::{Cells, Failure, Planes, sized};
use crate::engine::genre::Spot;
use crate::engine::grid::{Digit, Digits, Grid};
use crate::engine::solve::{Answers, Budget, Stop};

pub fn answers(board: &Sudoku, limit: usize, budget: &mut Budget) -> Answers {
    fn run<const WORDS: usize, const DIGITS: usize>(
        mut search: Search,
        givens: &[Option<Digit>],
    ) -> Answers {
        let ending = Planes::<WORDS, DIGITS>::new(search.layout, givens)
            .map_or(Ok(Flow::Exhausted), |state| search.explore(state));
        Answers { exhaustive: ending == Ok(Flow::Exhausted), ..search.answers }
    }
    let Some(layout) = Layout::of(board.shape()) else {
        return unsearched(board, budget);
    };
    let search = Search::new(layout, board, limit, budget);
    sized!(layout.size, run(search, board.sheet.givens.values()))
}

/// What can be said of a board that is too large to search.
fn unsearched(board: &Sudoku, budget: &mut Budget) -> Answers {
    let (houses, givens) = (board.sheet.houses, &board.sheet.givens);
    if budget.spend(4 * givens.values().len()).is_err() {
        return Answers::default();
    }
    if !houses.clashes(givens).is_empty() {
        return Answers::none();
    }
    let found: Vec<Grid> = givens.complete().into_iter().collect();
    Answers { exhaustive: !found.is_empty(), found, nodes: 0 }
}

/// An answer that differs from `answer` in one of the `taken` cells.
pub fn rival(
    board: &Sudoku,
    answer: &Grid,
    taken: &[Spot],
    budget: &mut Budget,
) -> Result<Option<Grid>, Stop> {
    fn run<const WORDS: usize, const DIGITS: usize>(
        mut search: Search,
        board: &Sudoku,
        answer: &Grid,
        taken: &[Spot],
    ) -> Result<Option<Grid>, Stop> {
        let Some(mut state) =
            Planes::<WORDS, DIGITS>::new(search.layout, board.sheet.givens.values())
        else {
            return Ok(None);
        };
        search.budget.spend(answer.values().len())?;
        for spot in taken {
            let Spot::Cell(cell) = *spot else { continue };
            let (index, plane) = (cell.index(answer.size()), usize::from(answer[cell]) - 1);
            if !state.is_last_place(index, plane) {
                let mut differing = state.clone();
                differing.forbid(index, plane);
                search.explore(differing)?;
            }
            if !search.answers.found.is_empty() {
                break;
            }
            state.write(index, plane);
        }
        Ok(search.answers.found.pop())
    }
    let layout = Layout::of(board.shape()).ok_or(Stop::Exhausted)?;
    let search = Search::new(layout, board, 1, budget);
    sized!(layout.size, run(search, board, answer, taken))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Exhausted,
    Enough,
}

struct Search<'a> {
    layout: &'static Layout,
    /// These digits are tried first.
    prefer: &'a [Option<Digit>],
    limit: usize,
    budget: &'a mut Budget,
    answers: Answers,
    /// How much each cell, and then each digit of each house, has failed lately. Most searches end
    /// before it is needed.
    blame: Vec<u32>,
    failures: u32,
}

impl<'a> Search<'a> {
    /// The failures after which branches are chosen with care.
    const CAREFUL: u32 = 12;

    fn new(
        layout: &'static Layout,
        board: &'a Sudoku,
        limit: usize,
        budget: &'a mut Budget,
    ) -> Self {
        let prefer = board.sheet.draft.digits.values();
        Self {
            layout,
            prefer,
            limit,
            budget,
            answers: Answers::default(),
            blame: Vec::new(),
            failures: 0,
        }
    }

    fn explore<const WORDS: usize, const DIGITS: usize>(
        &mut self,
        mut state: Planes<WORDS, DIGITS>,
    ) -> Result<Flow, Stop> {
        // The other side of each branch that is being explored.
        let mut untried = Vec::new();
        loop {
            let settled = state.settle(u32::MAX);
            self.budget.spend(4 + std::mem::take(&mut state.work) * WORDS.min(3) / 3)?;
            match settled {
                Err(failure) => self.note(failure),
                Ok(()) if state.open.is_empty() => {
                    self.answers.found.push(Grid::from_values(self.layout.size, state.digits()));
                    if self.answers.found.len() >= self.limit {
                        return Ok(if untried.is_empty() { Flow::Exhausted } else { Flow::Enough });
                    }
                }
                Ok(()) => {
                    let (cell, plane) = if self.failures < Self::CAREFUL {
                        self.quick_branch(&state)
                    } else {
                        self.careful_branch(&mut state)
                    };
                    self.answers.nodes += 1;
                    let mut other = state.clone();
                    other.forbid(cell, plane);
                    untried.push(other);
                    state.write(cell, plane);
                    continue;
                }
            }
            match untried.pop() {
                Some(other) => state = other,
                None => return Ok(Flow::Exhausted),
            }
        }
    }

    fn house_slot(&self, house: usize, plane: usize) -> usize {
        (self.layout.size + house) * self.layout.size + plane
    }

    fn note(&mut self, failure: Failure) {
        self.failures += 1;
        if self.failures < Self::CAREFUL {
            return;
        }
        self.blame.resize(4 * self.layout.size.pow(2), 0);
        if self.failures.is_multiple_of(256) {
            self.blame.iter_mut().for_each(|blame| *blame /= 2);
        }
        let slot = match failure {
            Failure::Cell(cell) => cell,
            Failure::House { house, plane } => self.house_slot(house, plane),
        };
        self.blame[slot] += 16;
    }

    /// The preferred digit of the cell, or the next one round that it can hold.
    fn plane_for(&self, cell: usize, candidates: Digits) -> usize {
        let onwards = candidates & Digits::between(self.prefer[cell].unwrap_or_default(), 31);
        usize::from(if onwards.is_empty() { candidates } else { onwards }.lowest()) - 1
    }

    /// The first cell with the fewest candidates.
    fn quick_branch<const WORDS: usize, const DIGITS: usize>(
        &self,
        state: &Planes<WORDS, DIGITS>,
    ) -> (usize, usize) {
        let [_, _, three, four, five] = state.at_least();
        let cell = [three, four, five, Cells::NONE]
            .into_iter()
            .find_map(|more| (state.open - more).next())
            .unwrap_or_default();
        (cell, self.plane_for(cell, state.candidates(cell)))
    }

    /// Of the cells with two candidates and the digits with two places in a house, the one nearest
    /// to the failures so far.
    fn careful_branch<const WORDS: usize, const DIGITS: usize>(
        &self,
        state: &mut Planes<WORDS, DIGITS>,
    ) -> (usize, usize) {
        let heat = |cell: usize, plane: usize| {
            let houses = self.layout.homes[cell]
                .map(|house| self.blame[self.house_slot(house.into(), plane)]);
            1 + self.blame[cell] + houses.iter().sum::<u32>()
        };
        let mut best = (0, None);
        let mut weigh = |choices: [(usize, usize); 2]| {
            let score = choices.iter().map(|&(cell, plane)| heat(cell, plane)).sum();
            if score > best.0 {
                best = (score, Some(choices));
            }
        };
        let [_, _, three] = state.at_least();
        for cell in state.open - three {
            let candidates = state.candidates(cell);
            weigh(
                [candidates.lowest(), candidates.highest()]
                    .map(|digit| (cell, usize::from(digit) - 1)),
            );
        }
        for plane in 0..self.layout.size {
            for house in state.wanting(plane) {
                state.work += 2;
                let mut places = state.places(plane) & state.house(house);
                if let (Some(first), Some(second), None) =
                    (places.next(), places.next(), places.next())
                {
                    weigh([(first, plane), (second, plane)]);
                }
            }
        }
        let is_preferred =
            |(cell, plane): (usize, usize)| self.prefer[cell] == Some(plane as Digit + 1);
        match best.1 {
            Some([_, second]) if is_preferred(second) => second,
            Some([first, _]) => first,
            None => self.quick_branch(state),
        }
    }
}
