//! What a genre must provide, and the advice that follows from that for every genre.

mod about;
pub mod advice;
mod draft;
mod edit;
pub mod forms;
mod options;
mod remark;
mod task;

pub use about::{About, Setting, TaskLabel};
pub use draft::{Draft, Placement, check_cell, partial_from, placements};
pub use edit::{Gesture, Habits, Lock, Offer, Spot};
pub use options::{Op, Ops, Options, Signs};
pub use remark::{Clue, Fix, Refusal, Remark, Swap, Worth};
pub use task::{Action, Frame, Tape, Task};

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::grid::{Grid, Houses, Partial, Transform};
use super::rng::Rng;
use super::scene::{Look, Scene};
use super::solve::{Answers, Budget, Grade, Path, Rating, Stop, Verdict};

/// A board of one genre, finished or half-drawn.
///
/// Methods that take a budget may be slow. The others are quick enough for the window's thread.
pub trait Genre: Clone + Debug + Eq + Send + Sync + Sized + 'static {
    const ABOUT: &'static About;

    /// The board as files hold it, in RON and JSON alike. It must refuse unknown fields.
    type Record: Serialize + DeserializeOwned;

    fn to_record(&self) -> Self::Record;

    /// The error names the cause and the place.
    fn from_record(record: Self::Record) -> Result<Self, String>;

    /// A board with nothing on it. `size` is one of `ABOUT.sizes`.
    fn blank(size: usize) -> Self;

    fn houses(&self) -> Houses;

    /// The setter's own digits. They never count as clues.
    fn draft(&self) -> &Draft;

    /// The same clues over another draft.
    fn with_draft(&self, draft: Draft) -> Self;

    /// The symbols printed in the grid, which a solver cannot change.
    fn givens(&self) -> Partial;

    /// Everything that is printed, clue by clue.
    fn clues(&self) -> Vec<Clue>;

    /// The board without the clues at these spots.
    fn without(&self, spots: &[Spot]) -> Self;

    /// What must still be drawn before the board can be published.
    fn gaps(&self) -> Vec<Remark>;

    /// Clues that cannot be met even alone, each with the reason.
    fn faults(&self) -> Vec<Remark>;

    /// The clues that these digits already break, by the rules as printed and with no solver.
    fn broken(&self, digits: &Partial) -> Vec<Clue>;

    /// Up to `limit` answers. If the draft is an answer, it comes first.
    fn answers(&self, limit: usize, budget: &mut Budget) -> Answers;

    /// The rating of `path` from an empty board, without the words.
    fn rate(&self, budget: &mut Budget) -> Result<Rating, Stop>;

    /// The ladder's steps, with `written` taken as settled.
    fn path(&self, written: Option<&Partial>, budget: &mut Budget) -> Result<Path, Stop>;

    /// The intercalates of an answer whose flip no clue notices.
    fn flips(&self, answer: &Grid) -> Vec<Swap>;

    /// Small changes that may make the board unique. They respect its locks.
    fn fixes(&self, verdict: &Verdict, options: &Options, budget: &mut Budget) -> Vec<Fix<Self>>;

    /// What each clue, or sign, contributes.
    fn worth(&self, budget: &mut Budget) -> Vec<Worth>;

    /// What is worth knowing about the clue at a spot or, with none, about the whole board.
    fn facts(&self, spot: Option<Spot>) -> Vec<Remark>;

    /// The choices for a spot or, with none, the switches of the whole board.
    fn offers(&self, spot: Option<Spot>) -> Vec<Offer>;

    /// The board after a gesture.
    fn apply(&self, gesture: &Gesture, habits: impl Into<Habits>) -> Result<Self, Refusal>;

    /// The locks on shapes and clues. Those on digits are in the draft.
    fn locks(&self) -> Vec<Lock>;

    fn transformed(&self, transform: Transform) -> Self;

    /// Refuses options that can be seen to be impossible without trying.
    fn vet(options: &Options) -> Result<(), Refusal>;

    /// A unique board that meets vetted options exactly, with its answer as the draft. Gives up
    /// soon on a request that it cannot meet, and says what fell short.
    fn generate(
        options: &Options,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<(Self, Grade), Refusal>;

    /// Carries out one of `ABOUT.tasks`, respecting locks. `options.size` is ignored.
    fn run(
        &self,
        task: Task,
        options: &Options,
        rng: &mut Rng,
        budget: &mut Budget,
        tape: &mut Tape<Self>,
    ) -> Result<Self, Refusal>;

    fn draw(&self, look: &Look) -> Scene;

    /// The rules as a book prints them, one sentence or two each, for the switches in use.
    fn rules(&self) -> Vec<String>;

    /// Those of `rules` that a solver who knows the genre would not assume.
    fn unusual_rules(&self) -> Vec<String> {
        Vec::new()
    }

    fn size(&self) -> usize {
        self.houses().size
    }

    fn verdict(&self, budget: &mut Budget) -> Verdict {
        self.answers(2, budget).verdict()
    }

    /// The grade of `rate`, where that can be had sooner.
    fn grade(&self, budget: &mut Budget) -> Result<Grade, Stop> {
        self.rate(budget).map(|rating| rating.grade)
    }

    /// Whether the grid is an answer, by the rules as printed.
    fn holds(&self, grid: &Grid) -> bool {
        self.houses().admit(grid) && self.broken(&grid.to_partial()).is_empty()
    }

    /// The draft, when it is complete and an answer.
    fn solution(&self) -> Option<Grid> {
        self.draft().digits.complete().filter(|grid| self.holds(grid))
    }
}
