//! The search that proves how many answers a board has.
//!
//! It is not the shared search, which reads every cell's candidates at each branch. That alone costs
//! more than propagating on planes does.

use super::planes::{Failure, Planes, sized};
use crate::engine::{
    Answers, BitSet, Board, Budget, Digit, Digits, Geometry, Grid, Query, with_restarts,
};

pub fn solve(board: &Board, query: Query, budget: &mut Budget) -> Answers {
    fn run<const WORDS: usize, const DIGITS: usize>(
        board: &Board,
        query: Query,
        budget: &mut Budget,
    ) -> Option<Answers> {
        let geometry = &*board.houses().geometry;
        let mut start = Planes::<WORDS, DIGITS>::new(geometry, board.clues.givens.values())?;
        if budget.spend(start.work).is_err() {
            return Some(Answers::default());
        }
        for &(cell, allowed) in query.assumptions {
            start.restrict(cell.index(geometry.size()), allowed).ok()?;
        }
        let mut search = PlaneSearch { geometry, blame: Vec::new(), failures: 0 };
        Some(with_restarts(Budget::GLANCE / 10, query, budget, |query, budget| {
            search.explore(start.clone(), query, budget)
        }))
    }
    if board.houses().size() > Geometry::LARGEST_SOLVED {
        return unsearched(board, query, budget);
    }
    sized!(board.houses().size(), run(board, query, budget)).unwrap_or_else(Answers::none)
}

/// What can be said of a board that is too large to search.
fn unsearched(board: &Board, query: Query, budget: &mut Budget) -> Answers {
    let (houses, givens) = (&board.houses(), &board.clues.givens);
    if budget.spend(4 * givens.values().len()).is_err() {
        return Answers::default();
    }
    if !houses.clashes(givens).is_empty() {
        return Answers::none();
    }
    let mut found: Vec<Grid> = givens.complete().into_iter().collect();
    let exhaustive = !found.is_empty();
    found.retain(|grid| {
        query.assumptions.iter().all(|&(cell, allowed)| allowed.contains(grid[cell]))
    });
    Answers { exhaustive, found, nodes: 0 }
}

struct PlaneSearch<'g> {
    geometry: &'g Geometry,
    /// How much each cell, and then each digit of each house, has failed lately. Most searches end
    /// before it is needed.
    blame: Vec<u32>,
    failures: u32,
}

impl PlaneSearch<'_> {
    /// The number of failures after which branches are chosen with care.
    const CAREFUL: u32 = 12;

    fn explore<const WORDS: usize, const DIGITS: usize>(
        &mut self,
        mut state: Planes<WORDS, DIGITS>,
        Query { limit, prefer, .. }: Query,
        budget: &mut Budget,
    ) -> Answers {
        let (prefer, mut answers) = (prefer.values(), Answers::default());
        // The other side of each branch that is being explored.
        let mut untried = Vec::new();
        loop {
            match state.propagate(budget) {
                Err(_) => return answers,
                Ok(Err(failure)) => self.note(failure),
                Ok(_) if state.open.is_empty() => {
                    answers.found.push(Grid::from_values(self.geometry.size(), state.digits()));
                    if answers.found.len() >= limit {
                        return Answers { exhaustive: untried.is_empty(), ..answers };
                    }
                }
                Ok(_) => {
                    let (cell, plane) = if self.failures < Self::CAREFUL {
                        quick_branch(&state, prefer)
                    } else {
                        self.careful_branch(&mut state, prefer)
                    };
                    answers.nodes += 1;
                    let mut other = state.clone();
                    other.forbid(cell, plane);
                    untried.push(other);
                    state.write(cell, plane);
                    continue;
                }
            }
            match untried.pop() {
                Some(other) => state = other,
                None => return Answers { exhaustive: true, ..answers },
            }
        }
    }

    fn house_slot(&self, house: usize, plane: usize) -> usize {
        (self.geometry.size() + house) * self.geometry.size() + plane
    }

    fn note(&mut self, failure: Failure) {
        self.failures += 1;
        if self.failures < Self::CAREFUL {
            return;
        }
        self.blame.resize(self.house_slot(self.geometry.houses().len(), 0), 0);
        if self.failures.is_multiple_of(256) {
            for blame in &mut self.blame {
                *blame /= 2;
            }
        }
        let slot = match failure {
            Failure::Cell(cell) => cell,
            Failure::House { house, plane } => self.house_slot(house, plane),
        };
        self.blame[slot] += 16;
    }

    /// Of the cells with two candidates and the digits with two places in a house, the one nearest
    /// to the failures so far.
    fn careful_branch<const WORDS: usize, const DIGITS: usize>(
        &self,
        state: &mut Planes<WORDS, DIGITS>,
        prefer: &[Option<Digit>],
    ) -> (usize, usize) {
        let heat = |cell: usize, plane: usize| {
            let houses = self
                .geometry
                .houses_of(cell)
                .map(|house| self.blame[self.house_slot(house, plane)]);
            1 + self.blame[cell] + houses.sum::<u32>()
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
        for plane in 0..self.geometry.size() {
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
        let is_preferred = |(cell, plane): (usize, usize)| prefer[cell] == Some(plane as Digit + 1);
        match best.1 {
            Some([_, second]) if is_preferred(second) => second,
            Some([first, _]) => first,
            None => quick_branch(state, prefer),
        }
    }
}

/// The first cell with the fewest candidates, and its preferred digit or the next one round.
fn quick_branch<const WORDS: usize, const DIGITS: usize>(
    state: &Planes<WORDS, DIGITS>,
    prefer: &[Option<Digit>],
) -> (usize, usize) {
    let [_, _, three, four, five] = state.at_least();
    let fewest =
        [three, four, five, BitSet::NONE].into_iter().find_map(|more| (state.open - more).next());
    let cell = fewest.unwrap_or_default();
    let candidates = state.candidates(cell);
    let onwards = candidates & Digits::between(prefer[cell].unwrap_or_default(), 31);
    (cell, usize::from(if onwards.is_empty() { candidates } else { onwards }.lowest()) - 1)
}
