//! New boards of a genre: blank, or made to order.

use super::{layouts, partition, reveal};
use crate::engine::{
    Alphabet, Board, Budget, Error, ErrorKind, Grade, HouseStyle, Kind, Options, Puzzle, Rng,
    Setter, Setting, Work,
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
        match self.setter {
            Setter::Partition => {
                partition::check_settings(&self.with_numbers(options)?.rules, options)
            }
            Setter::RevealGivens | Setter::RevealSums => reveal::check_settings(options),
        }
    }

    /// A board with nothing on it, in the houses and with the numbers and operations that valid
    /// options ask for.
    pub fn start(self, options: &Options, work: &mut Work) -> Result<Board, Error> {
        let mut board = self.with_numbers(options)?;
        if self.houses == HouseStyle::Boxes {
            board.rules.houses = layouts::houses(self, options, work)?;
        }
        Ok(board)
    }

    /// The part of `start` that takes no search.
    fn with_numbers(self, options: &Options) -> Result<Board, Error> {
        let mut board = Board::blank(self, self.usual_houses(options.size));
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
        let rng = &mut Rng::new(seed);
        let work = &mut Work::new(rng, budget);
        let mut blank = self.start(options, work)?;
        blank.rules.long_minus_divide =
            options.long_minus_divide && self.reads(Setting::LongMinusDivide);
        let (board, grade) = match self.setter {
            Setter::Partition => partition::generate(&blank, options, work)?,
            Setter::RevealGivens | Setter::RevealSums => blank.generate(options, false, work)?,
        };
        Ok((board.into(), grade))
    }
}
