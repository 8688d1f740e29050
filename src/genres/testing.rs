//! Lets a genre's tests keep a board as its own type through edits and tasks.

use crate::engine::{
    Budget, Edit, EditOptions, Error, Genre, Grade, Kind, Options, Puzzle, Rng, Symmetry, Task,
    Work,
};

pub trait Concrete: Genre + Clone + Eq {
    fn of(puzzle: Puzzle) -> Self {
        puzzle.downcast::<Self>().unwrap().clone()
    }

    fn generated(kind: Kind, options: &Options, seed: u64) -> Result<(Self, Grade), Error> {
        let (puzzle, grade) = kind.generate(options, seed, &mut Budget::thorough())?;
        Ok((Self::of(puzzle), grade))
    }

    fn puzzle(&self) -> Puzzle {
        self.clone().into()
    }

    fn edit(&self, edit: &Edit, symmetry: Symmetry) -> Result<Self, Error> {
        self.apply(edit, EditOptions { symmetry, ..EditOptions::default() }).map(Self::of)
    }

    fn without_draft(&self) -> Self {
        self.edit(&Edit::ClearDigits, Symmetry::None).unwrap()
    }

    fn task(&self, task: Task, options: &Options, seed: u64) -> Result<Self, Error> {
        let (rng, budget) = (&mut Rng::new(seed), &mut Budget::thorough());
        self.run(task, options, &mut Work::new(rng, budget)).map(Self::of)
    }
}

impl<B: Genre + Clone + Eq> Concrete for B {}
