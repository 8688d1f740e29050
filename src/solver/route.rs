//! The way that a person would take through a board.

use crate::engine::route::{Route, folded};
use crate::engine::{Board, BreakIn, Budget, Cell, Digit, Grade, Path, Rating, Stop};

/// What becomes of the routine steps: a cell's last candidate, and the singles that finish a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Routine {
    Folded,
    Told,
}

impl Board {
    /// A route from the printed givens that takes steps up to the board's grade. Also gives that grade.
    pub(super) fn route(&self, budget: &mut Budget) -> Result<(Route<'_>, Grade), Stop> {
        let grade = self.grade(budget)?;
        let mut route = Route::new(self.ladder(budget)?, self.houses(), grade);
        route.start_from(&self.clues.givens, None);
        Ok((route, grade))
    }

    /// The digits of the cages of one cell.
    pub(super) fn caged_givens(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.cages().iter().filter(|cage| cage.gives_digit()).filter_map(|cage| {
            Some((cage.anchor(), self.houses().alphabet.digit(cage.target?.try_into().ok()?)?))
        })
    }

    /// Each time the shortest way to the next digit, with the routine steps folded. If a step is
    /// `shunned`, harder ones than the board's grade may take its place.
    pub fn short_path(&self, shunned: Option<&BreakIn>, budget: &mut Budget) -> Result<Path, Stop> {
        self.path_by_route(shunned, Routine::Folded, budget)
    }

    /// The same, but for a beginner, who is told the reason for every digit.
    pub fn beginners_path(&self, budget: &mut Budget) -> Result<Path, Stop> {
        self.path_by_route(None, Routine::Told, budget)
    }

    fn path_by_route(
        &self,
        shunned: Option<&BreakIn>,
        routine: Routine,
        budget: &mut Budget,
    ) -> Result<Path, Stop> {
        let (mut route, grade) = self.route(budget)?;
        route.shunned = shunned.cloned();
        route.write_givens(self.caged_givens());
        while route.reach_digit(budget)? {}
        let is_solved = route.now().written.complete().is_some_and(|grid| self.is_solution(&grid));
        let steps = match routine {
            Routine::Folded => folded(route.steps(), is_solved),
            Routine::Told => route.steps(),
        };
        let hardest = steps.iter().map(|step| step.difficulty).max();
        let grade =
            if is_solved { hardest.map_or(grade, |it| grade.max(it.grade)) } else { Grade::Guess };
        let rating = Rating { grade, hardest: hardest.map(|it| it.technique) };
        Ok(Path { start: route.start().marks.clone(), steps, rating })
    }
}
