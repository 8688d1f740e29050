//! New boards of a genre: blank, or made to order.

use super::{further, layouts, partition, reveal};
use crate::engine::{
    Alphabet, Board, Budget, Error, ErrorKind, Grade, HouseStyle, Kind, Options, Puzzle, Rng,
    Setter, Setting, Task, Technique, Work,
};

impl Kind {
    /// Refuses the options that can be seen to be impossible without trying.
    pub fn validate(self, options: &Options) -> Result<(), Error> {
        let (size, sizes) = (options.size, self.sizes_for(options));
        if !sizes.contains(&size) && sizes == self.sizes {
            return Err(ErrorKind::Size(self, size).into());
        } else if !sizes.contains(&size) {
            return Err(ErrorKind::JigsawSize(size).into());
        } else if options.difficulty == Some(Grade::Guess) {
            return Err(ErrorKind::GuessAsDifficulty.into());
        }
        let (blank, options) = (self.with_numbers(options)?, &self.with_own_clues(options));
        further::check_settings(&blank, options)?;
        if let Some(table) = options.table.filter(|_| self.reads(Setting::Table)) {
            partition::table::check_settings(table, options)?;
        }
        if let Some(technique) = options.needs {
            self.check_technique(technique, options)?;
        }
        match self.setter {
            Setter::Partition => partition::check_settings(&blank.rules, options),
            Setter::RevealGivens | Setter::RevealSums => reveal::check_settings(options),
        }
    }

    fn check_technique(self, technique: Technique, options: &Options) -> Result<(), Error> {
        let has_use = match technique {
            Technique::Leftovers => options.jigsaw && self.reads(Setting::Jigsaw),
            Technique::Clue => !options.clues.is_empty(),
            _ => true,
        };
        let (lowest, asked) = (self.lowest_grade_of(technique, options), options.hardest());
        if !has_use || !self.techniques.contains(&technique) {
            Err(ErrorKind::NoSuchTechnique(self, technique).into())
        } else if lowest > asked {
            Err(ErrorKind::TechniqueAboveGrade { technique, lowest, asked }.into())
        } else {
            Ok(())
        }
    }

    fn lowest_grade_of(self, technique: Technique, options: &Options) -> Grade {
        let has_givens_alone = self.setter == Setter::RevealGivens && options.clues.is_empty();
        match technique {
            Technique::NakedSingle => Grade::of_last_digit(has_givens_alone),
            _ => technique.lowest_grade(),
        }
    }

    /// The options with all the further clues that they and the genre call for, and no others.
    fn with_own_clues(self, options: &Options) -> Options {
        if self.reads(Setting::Clues) {
            Options { clues: options.clues.union(&self.mixture()), ..options.clone() }
        } else {
            Options { clues: self.mixture(), all_marked: false, ..options.clone() }
        }
    }

    /// `start`, with the rules of a variety and, if asked, over a random answer.
    pub fn start_by_hand(
        self,
        options: &Options,
        has_answer: bool,
        work: &mut Work,
    ) -> Result<Board, Error> {
        let mut board = self.start(options, work)?.cleared_for(&self.mixture())?;
        if has_answer {
            board = Board::clone(&*board.run(Task::RandomiseAnswer, options, work)?);
        }
        board.add_rules(&self.mixture()).map(|()| board)
    }

    /// A board with nothing on it, in the houses and with the numbers and operations that valid
    /// options ask for.
    pub fn start(self, options: &Options, work: &mut Work) -> Result<Board, Error> {
        let mut board = self.with_numbers(options)?;
        if self.houses == HouseStyle::Boxes {
            board.rules.houses = layouts::houses(
                self.base(),
                &Options {
                    jigsaw: options.jigsaw && self.reads(Setting::Jigsaw),
                    ..options.clone()
                },
                work,
            )?;
        }
        Ok(board)
    }

    /// The part of `start` that takes no search.
    fn with_numbers(self, options: &Options) -> Result<Board, Error> {
        let mut board = Board::blank(self.base(), self.usual_houses(options.size));
        if self.reads(Setting::Digits) && !options.digits.is_empty() {
            board.rules.houses.alphabet =
                Alphabet::listed(&options.digits, options.size).map_err(ErrorKind::Digits)?;
        }
        if self.reads(Setting::Ops) {
            board.rules.check_ops(options.ops)?;
            board.rules.ops = board.rules.ops.union(options.ops);
        }
        Ok(board)
    }

    /// A unique board that meets the options exactly, with its answer as the draft. It gives up soon
    /// on a request that it cannot meet, and says what fell short. One seed gives one puzzle, on
    /// every machine.
    pub fn generate(
        self,
        options: &Options,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<(Puzzle, Grade), Error> {
        self.validate(options)?;
        let (mut options, rng) = (self.with_own_clues(options), &mut Rng::new(seed));
        if let Some(table) =
            options.table.filter(|_| self.reads(Setting::Table) && options.digits.is_empty())
        {
            options.digits = partition::table::numbers(table, options.size, rng);
        }
        let work = &mut Work::new(rng, budget);
        let (board, grade) = match options.needs {
            Some(technique) => self.generate_needing(technique, options, work)?,
            None => self.generate_one(&options, work)?,
        };
        Ok((board.into(), grade))
    }

    fn generate_one(self, options: &Options, work: &mut Work) -> Result<(Board, Grade), Error> {
        let mut blank = self.start(options, work)?;
        blank.rules.long_minus_divide =
            options.long_minus_divide && self.reads(Setting::LongMinusDivide);
        match self.setter {
            Setter::Partition => partition::generate(&blank, options, work),
            Setter::RevealGivens | Setter::RevealSums => blank.generate(options, false, work),
        }
    }

    /// Makes boards until one needs the technique. With no grade asked for, they have its own.
    fn generate_needing(
        self,
        technique: Technique,
        mut options: Options,
        work: &mut Work,
    ) -> Result<(Board, Grade), Error> {
        let lowest = self.lowest_grade_of(technique, &options);
        let grade = *options.difficulty.get_or_insert(lowest);
        let enough = work.budget.left().saturating_sub(Budget::BRIEF);
        while work.budget.left() > enough {
            let (board, _) = self.generate_one(&options, work)?;
            if board.needs(technique, grade, work.budget)? {
                return Ok((board, grade));
            }
        }
        Err(ErrorKind::TechniqueNotNeeded(technique, grade).into())
    }
}
