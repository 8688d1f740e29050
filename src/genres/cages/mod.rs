//! Calcudoku: a Latin square cut into cages, each with a target and a sign.

mod board;
mod cage;
mod draw;
mod edit;
mod facts;
mod fillings;
mod fixes;
mod flips;
mod forms;
mod record;
mod rules;
mod setter;
mod shapes;
mod solver;
#[cfg(test)]
mod tests;

pub use board::Calcudoku;
#[cfg(any(test, feature = "fuzz"))]
pub use forms::family::Family;
pub use setter::trials;

use self::cage::Cage;
use self::solver::{Reach, Solver};
use crate::engine::genre::{
    About, Clue, Draft, Fix, Genre, Gesture, Habits, Lock, Offer, Options, Refusal, Remark,
    Setting, Spot, Swap, Tape, Task, TaskLabel, Worth,
};
use crate::engine::grid::{Grid, Houses, Partial, Transform};
use crate::engine::rng::Rng;
use crate::engine::scene::{Look, Scene};
use crate::engine::solve::{Answers, Budget, Grade, Path, Rating, Stop, Verdict};

const fn task(task: Task, label: &'static str, hint: &'static str) -> TaskLabel {
    TaskLabel { task, label, hint }
}

impl Genre for Calcudoku {
    const ABOUT: &'static About = &About {
        key: "calcudoku",
        name: "Calcudoku",
        sizes: &[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
        usual_size: 6,
        settings: &[
            Setting::MaxCage,
            Setting::MaxGivens,
            Setting::Ops,
            Setting::Signs,
            Setting::LongMinusDivide,
            Setting::MaxTarget,
        ],
        tasks: &[
            task(
                Task::Repair,
                "Repair",
                "Cage any free cells, and split cages until the board has one answer",
            ),
            task(Task::Tighten, "Tighten", "Merge cages for as long as the board keeps one answer"),
            task(
                Task::Fill,
                "Keep my pattern",
                "Find a square and clues that make these shapes unique",
            ),
            task(Task::FewestSigns, "Fewest signs", "Hide signs until each one left is needed"),
            task(
                Task::RandomiseAnswer,
                "Randomise the square",
                "New numbers under the same cages; the clues follow",
            ),
            task(Task::RandomiseClues, "Randomise the cages", "New cages over the same numbers"),
            task(Task::RandomiseBoth, "Randomise both", "New numbers and new cages"),
            task(
                Task::CompleteAnswer,
                "Complete the square",
                "Keep the digits typed so far and draw the rest",
            ),
        ],
        rungs: &[
            ("single", "a settled digit"),
            ("hidden", "a last place"),
            ("cage", "a cage's options"),
            ("subset", "a pair or group"),
            ("must", "a confined digit"),
            ("totals", "line totals"),
            ("fish", "a fish"),
            ("probe", "a trial"),
        ],
        drag_hint: "Drag across cells to draw a cage. Click a wall to join two cages, or a thin line to split one.",
        clue_hint: "A target and a sign, such as 12x, 7+, 1- or 2/",
        worth_title: "What each sign is worth",
        has_walls: true,
        has_line_clues: false,
    };

    type Record = record::Record;

    fn to_record(&self) -> Self::Record {
        self.into()
    }

    fn from_record(record: Self::Record) -> Result<Self, String> {
        record.try_into()
    }

    fn blank(size: usize) -> Self {
        Self { size, cages: Vec::new(), long_minus_divide: false, draft: Draft::empty(size) }
    }

    fn houses(&self) -> Houses {
        Houses::latin(self.size)
    }

    fn draft(&self) -> &Draft {
        &self.draft
    }

    fn with_draft(&self, draft: Draft) -> Self {
        Self { draft, cages: self.cages.clone(), ..*self }
    }

    fn givens(&self) -> Partial {
        Partial::filled(self.size, None)
    }

    fn clues(&self) -> Vec<Clue> {
        self.cages.iter().filter(|cage| cage.target.is_some()).map(Cage::clue).collect()
    }

    fn without(&self, spots: &[Spot]) -> Self {
        let mut board = self.clone();
        let is_named =
            |cage: &&mut Cage| cage.cells.iter().any(|&cell| spots.contains(&Spot::Cell(cell)));
        board.cages.iter_mut().filter(is_named).for_each(|cage| cage.target = None);
        board
    }

    fn gaps(&self) -> Vec<Remark> {
        self.unfinished()
    }

    fn faults(&self) -> Vec<Remark> {
        facts::faults(self)
    }

    fn broken(&self, digits: &Partial) -> Vec<Clue> {
        let is_broken = |cage: &&Cage| {
            cage.numbers(digits)
                .is_some_and(|numbers| !cage.accepts(&numbers, self.long_minus_divide))
        };
        self.cages.iter().filter(is_broken).map(Cage::clue).collect()
    }

    fn answers(&self, limit: usize, budget: &mut Budget) -> Answers {
        let prefer = self.draft.digits.complete();
        Solver::of(self, budget).map_or_else(
            |_| Answers::default(),
            |mut solver| solver.answers(Reach::QUICK, limit, prefer.as_ref(), budget),
        )
    }

    fn grade(&self, budget: &mut Budget) -> Result<Grade, Stop> {
        Solver::of(self, budget)?.grade(budget)
    }

    fn rate(&self, budget: &mut Budget) -> Result<Rating, Stop> {
        solver::rate(self, budget)
    }

    fn path(&self, written: Option<&Partial>, budget: &mut Budget) -> Result<Path, Stop> {
        solver::path(self, written, budget)
    }

    fn flips(&self, answer: &Grid) -> Vec<Swap> {
        flips::surviving(self, answer)
    }

    fn fixes(&self, verdict: &Verdict, options: &Options, budget: &mut Budget) -> Vec<Fix<Self>> {
        fixes::fixes(self, verdict, options, budget)
    }

    fn worth(&self, budget: &mut Budget) -> Vec<Worth> {
        facts::worth(self, budget)
    }

    fn facts(&self, spot: Option<Spot>) -> Vec<Remark> {
        facts::facts(self, spot)
    }

    fn offers(&self, spot: Option<Spot>) -> Vec<Offer> {
        edit::offers(self, spot)
    }

    fn apply(&self, gesture: &Gesture, habits: impl Into<Habits>) -> Result<Self, Refusal> {
        edit::apply(self, gesture, habits.into())
    }

    fn locks(&self) -> Vec<Lock> {
        edit::locks(self)
    }

    fn transformed(&self, transform: Transform) -> Self {
        self.turned(transform)
    }

    fn vet(options: &Options) -> Result<(), Refusal> {
        setter::vet(options)
    }

    fn generate(
        options: &Options,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<(Self, Grade), Refusal> {
        setter::generate(options, rng, budget)
    }

    fn run(
        &self,
        task: Task,
        options: &Options,
        rng: &mut Rng,
        budget: &mut Budget,
        tape: &mut Tape<Self>,
    ) -> Result<Self, Refusal> {
        setter::run(self, task, options, rng, budget, tape)
    }

    fn draw(&self, look: &Look) -> Scene {
        draw::draw(self, look)
    }

    fn rules(&self) -> Vec<String> {
        rules::all(self)
    }

    fn unusual_rules(&self) -> Vec<String> {
        rules::unusual(self)
    }
}
