//! Short ways for tests to make, edit and run tasks on boards.

use crate::engine::{
    Board, Budget, Cage, Edit, EditOptions, Error, Grade, Kind, Options, Puzzle, Rng, Symmetry,
    Task, Work,
};
use crate::genres::CALCUDOKU;

impl Board {
    pub fn of(puzzle: Puzzle) -> Self {
        Self::clone(&puzzle)
    }

    /// With the usual rules.
    pub fn calcudoku(size: usize, cages: Vec<Cage>) -> Self {
        CALCUDOKU.blank(size).with_cages(cages)
    }

    pub fn generated(kind: Kind, options: &Options, seed: u64) -> Result<(Self, Grade), Error> {
        let (puzzle, grade) = kind.generate(options, seed, &mut Budget::thorough())?;
        Ok((Self::of(puzzle), grade))
    }

    pub fn puzzle(&self) -> Puzzle {
        self.clone().into()
    }

    pub fn edit(&self, edit: &Edit, symmetry: Symmetry) -> Result<Self, Error> {
        self.apply(edit, EditOptions { symmetry, ..EditOptions::default() }).map(Self::of)
    }

    pub fn without_draft(&self) -> Self {
        self.edit(&Edit::ClearDigits, Symmetry::None).unwrap()
    }

    pub fn task(&self, task: Task, options: &Options, seed: u64) -> Result<Self, Error> {
        let (rng, budget) = (&mut Rng::new(seed), &mut Budget::thorough());
        self.run(task, options, &mut Work::new(rng, budget)).map(Self::of)
    }
}
