//! A puzzle of any genre. Each method is that of `Genre`, `Forms` or `advice` with the same name.

mod dispatch;
mod registry;
#[cfg(test)]
mod tests;

pub use registry::{Kind, Puzzle};

use registry::{with_board, with_genre};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engine::genre::advice::{self, Conflict, Judgement, RankedFix};
use crate::engine::genre::forms::{Caption, Claim, Forms, Imported, TextError};
use crate::engine::genre::{
    About, Clue, Draft, Fix, Frame, Genre, Gesture, Habits, Lock, Offer, Options, Refusal, Remark,
    Spot, Swap, Tape, Task, Worth,
};
use crate::engine::grid::{Grid, Houses, Partial, Symmetry, Transform};
use crate::engine::rng::Rng;
use crate::engine::scene::{Look, Scene};
use crate::engine::solve::{Answers, Budget, Grade, Path, Rating, Stop, Verdict};
use crate::text::words;

impl Kind {
    pub fn about(self) -> &'static About {
        with_genre!(self, G => G::ABOUT)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.about().key.eq_ignore_ascii_case(key))
    }

    pub fn blank(self, size: usize) -> Puzzle {
        with_genre!(self, G => G::blank(size).into())
    }

    pub fn vet(self, options: &Options) -> Result<(), Refusal> {
        let About { name, sizes, .. } = self.about();
        if !sizes.contains(&options.size) {
            let sizes = match sizes {
                [first, .., last] if last - first + 1 == sizes.len() => {
                    format!("from {first} to {last}")
                }
                _ => words::or(*sizes),
            };
            return Err(Refusal::new(format!(
                "The size of a {name} must be {sizes}, not {}.",
                options.size
            )));
        }
        with_genre!(self, G => G::vet(options))
    }

    /// One seed gives one puzzle, on every machine.
    pub fn generate(
        self,
        options: &Options,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<(Puzzle, Grade), Refusal> {
        self.vet(options)?;
        let rng = &mut Rng::new(seed);
        with_genre!(self, G => G::generate(options, rng, budget).map(|(board, grade)| (board.into(), grade)))
    }

    /// Reads this genre's record. The inner error is a record that is well formed but no board.
    pub fn read_record<'de, D: Deserializer<'de>>(
        self,
        from: D,
    ) -> Result<Result<Puzzle, String>, D::Error> {
        with_genre!(self, G => Deserialize::deserialize(from).map(|record| G::from_record(record).map(Puzzle::from)))
    }

    pub fn claim(self, text: &str) -> Claim {
        with_genre!(self, G => G::claim(text))
    }

    pub fn read_text(self, text: &str) -> Result<Vec<Imported<Puzzle>>, TextError> {
        with_genre!(self, G => {
            let wrap = |Imported::<G> { board, title, readings }| Imported { board: board.into(), title, readings };
            G::read_text(text).map(|boards| boards.into_iter().map(wrap).collect())
        })
    }
}

/// Declares methods that hand their arguments to the board's method of the same name.
macro_rules! forward {
    ($(fn $name:ident($($arg:ident: $Arg:ty),*) -> $Out:ty;)*) => {
        $(pub fn $name(&self, $($arg: $Arg),*) -> $Out {
            with_board!(self, board => board.$name($($arg),*))
        })*
    };
}

impl Puzzle {
    forward! {
        fn size() -> usize;
        fn houses() -> Houses;
        fn draft() -> &Draft;
        fn solution() -> Option<Grid>;
        fn givens() -> Partial;
        fn clues() -> Vec<Clue>;
        fn gaps() -> Vec<Remark>;
        fn faults() -> Vec<Remark>;
        fn broken(digits: &Partial) -> Vec<Clue>;
        fn holds(grid: &Grid) -> bool;
        fn answers(limit: usize, budget: &mut Budget) -> Answers;
        fn verdict(budget: &mut Budget) -> Verdict;
        fn rate(budget: &mut Budget) -> Result<Rating, Stop>;
        fn grade(budget: &mut Budget) -> Result<Grade, Stop>;
        fn path(written: Option<&Partial>, budget: &mut Budget) -> Result<Path, Stop>;
        fn flips(answer: &Grid) -> Vec<Swap>;
        fn worth(budget: &mut Budget) -> Vec<Worth>;
        fn facts(spot: Option<Spot>) -> Vec<Remark>;
        fn offers(spot: Option<Spot>) -> Vec<Offer>;
        fn locks() -> Vec<Lock>;
        fn draw(look: &Look) -> Scene;
        fn rules() -> Vec<String>;
        fn unusual_rules() -> Vec<String>;
        fn write_text() -> Result<String, Refusal>;
        fn link(caption: Caption) -> Result<String, Refusal>;
        fn keen_id() -> Result<String, Refusal>;
    }

    pub fn about(&self) -> &'static About {
        self.kind().about()
    }

    pub fn with_draft(&self, draft: Draft) -> Self {
        with_board!(self, board => board.with_draft(draft).into())
    }

    pub fn apply(&self, gesture: &Gesture, habits: impl Into<Habits>) -> Result<Self, Refusal> {
        with_board!(self, board => board.apply(gesture, habits).map(Self::from))
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        with_board!(self, board => board.transformed(transform).into())
    }

    /// With every sign hidden. A genre that has no signs stays as it is.
    pub fn with_signs_hidden(&self) -> Self {
        let hide = Gesture::Switch(Gesture::HIDE_SIGNS, true);
        self.apply(&hide, Symmetry::None).unwrap_or_else(|_| self.clone())
    }

    /// Carries out a task. A `watcher` is handed each frame as it happens.
    pub fn run(
        &self,
        task: Task,
        options: &Options,
        seed: u64,
        budget: &mut Budget,
        watcher: Option<&mut dyn FnMut(Frame<Self>)>,
    ) -> Result<Self, Refusal> {
        let rng = &mut Rng::new(seed);
        with_board!(self, board => match watcher {
            None => board.run(task, options, rng, budget, &mut Tape::off()),
            Some(watcher) => {
                let mut wrap = |frame: Frame<_>| watcher(frame.map(Self::from));
                board.run(task, options, rng, budget, &mut Tape::to(&mut wrap))
            }
        }
        .map(Self::from))
    }

    pub fn judge(&self, budget: &mut Budget) -> Judgement {
        with_board!(self, board => advice::judge(board, budget))
    }

    pub fn conflict(&self, budget: &mut Budget) -> Conflict {
        with_board!(self, board => advice::conflict(board, budget))
    }

    pub fn swaps_between(&self, first: &Grid, second: &Grid) -> Vec<Swap> {
        with_board!(self, board => advice::swaps_between(board, first, second))
    }

    pub fn ranked_fixes(
        &self,
        verdict: &Verdict,
        options: &Options,
        budget: &mut Budget,
    ) -> Vec<RankedFix<Self>> {
        fn wrap<B: Into<Puzzle>>(ranked: RankedFix<B>) -> RankedFix<Puzzle> {
            let RankedFix { fix: Fix { label, cells, change, board }, outcome, answers, grade } =
                ranked;
            RankedFix {
                fix: Fix { label, cells, change, board: board.into() },
                outcome,
                answers,
                grade,
            }
        }
        with_board!(self, board => advice::ranked_fixes(board, verdict, options, budget).into_iter().map(wrap).collect())
    }

    pub fn fingerprint(&self) -> u64 {
        with_board!(self, board => advice::fingerprint(board))
    }
}

/// Writes the genre's record, without its kind.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        with_board!(self, board => board.to_record().serialize(to))
    }
}
