//! Calcudoku as a genre.

use super::solver::Solver;
use super::{Cage, CageRules, Calcudoku, draw, edit, facts, fixes, flips, setter};
use crate::engine::ladder::Deduce;
use crate::engine::*;

pub const CALCUDOKU: Kind = Kind(&GenreInfo {
    key: "calcudoku",
    name: "Calcudoku",
    sizes: &[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16],
    usual_size: 6,
    clue_style: ClueStyle::Cages,
    settings: &[
        Setting::MaxCage,
        Setting::MaxGivens,
        Setting::Ops,
        Setting::Signs,
        Setting::LongMinusDivide,
        Setting::MaxTarget,
    ],
    tasks: &[
        Task::Repair,
        Task::Tighten,
        Task::Fill,
        Task::FewestSigns,
        Task::Make,
        Task::RandomiseAnswer,
        Task::RandomiseClues,
        Task::RandomiseBoth,
        Task::CompleteAnswer,
    ],
    blank: |size| Calcudoku::new(CageRules::usual(size), Vec::new()).into(),
    check_settings: setter::check_settings,
    generator: |options, work| {
        setter::generate(options, work).map(|(board, grade)| (board.into(), grade))
    },
});

impl Board for Calcudoku {
    fn kind(&self) -> Kind {
        CALCUDOKU
    }

    fn houses(&self) -> &Houses {
        &self.rules.houses
    }

    fn draft(&self) -> &Draft {
        &self.draft
    }

    fn givens(&self) -> Partial {
        Partial::filled(self.size(), None)
    }

    fn clues(&self) -> Vec<Clue> {
        self.cages.iter().filter(|cage| cage.target.is_some()).map(Cage::clue).collect()
    }

    fn pattern(&self) -> Vec<Vec<Cell>> {
        self.cages.iter().map(|cage| cage.cells.to_vec()).collect()
    }

    fn missing_parts(&self) -> Vec<Note> {
        let clueless = self.cages.iter().filter(|cage| cage.target.is_none()).map(Cage::anchor);
        let parts = [Fact::Uncaged.at(self.uncaged()), Fact::Clueless.at(clueless)];
        parts.into_iter().filter(|part| !part.cells.is_empty()).collect()
    }

    fn impossible_clues(&self) -> Vec<Note> {
        facts::impossible_clues(self)
    }

    fn violated_clues(&self, digits: &Partial) -> Vec<Clue> {
        let is_violated = |cage: &&Cage| {
            cage.numbers(digits).is_some_and(|numbers| !self.rules.accepts(cage, &numbers))
        };
        self.cages.iter().filter(is_violated).map(Cage::clue).collect()
    }
}

impl Solve for Calcudoku {
    fn solve(&self, query: Query, budget: &mut Budget) -> Answers {
        Solver::of(self, budget).map(|mut solver| solver.solve(query, budget)).unwrap_or_default()
    }

    fn ladder(
        &self,
        written: Option<&Partial>,
        budget: &mut Budget,
    ) -> Result<Box<dyn Deduce + '_>, Stop> {
        let mut solver = Solver::of(self, budget)?;
        written.iter().for_each(|written| solver.write(written));
        Ok(Box::new(solver))
    }

    fn flips(&self, answer: &Grid) -> Vec<Swap> {
        flips::unnoticed(self, answer)
    }
}

impl Modify for Calcudoku {
    fn apply(&self, edit: &Edit, options: EditOptions) -> Result<Puzzle, Error> {
        edit::apply(self, edit, options).map(Puzzle::from)
    }

    fn choices(&self, position: Option<CluePosition>) -> Vec<EditChoice> {
        edit::choices(self, position)
    }

    fn locks(&self) -> Vec<Lock> {
        let of_cage = |cage: &Cage| {
            let clue = Lock::Clue(CluePosition::Cell(cage.anchor()));
            [
                cage.shape_locked.then_some(Lock::Shape(cage.anchor())),
                cage.clue_locked.then_some(clue),
            ]
        };
        self.cages.iter().flat_map(of_cage).flatten().collect()
    }

    fn with_answer(&self, answer: &Grid) -> Puzzle {
        self.answered(answer).into()
    }

    fn without(&self, clues: &[CluePosition]) -> Puzzle {
        let mut board = self.clone();
        let is_named = |cage: &&mut Cage| {
            cage.cells.iter().any(|&cell| clues.contains(&CluePosition::Cell(cell)))
        };
        board.cages.iter_mut().filter(is_named).for_each(|cage| cage.target = None);
        board.into()
    }

    fn transformed(&self, transform: Transform) -> Puzzle {
        let mut cages = self.cages.clone();
        for cage in &mut cages {
            cage.cells.iter_mut().for_each(|cell| *cell = transform.apply(*cell, self.size()));
            cage.cells.sort_unstable();
        }
        Self { draft: self.draft.transformed(transform), ..Self::new(self.rules.clone(), cages) }
            .into()
    }
}

impl Set for Calcudoku {
    fn run(&self, task: Task, options: &Options, work: &mut Work) -> Result<Puzzle, Error> {
        setter::run(self, task, options, work).map(Puzzle::from)
    }

    fn fixes(&self, verdict: &Verdict, options: &Options, budget: &mut Budget) -> Vec<Fix> {
        fixes::fixes(self, verdict, options, budget)
    }

    fn clue_values(&self, budget: &mut Budget) -> Vec<ClueValue> {
        facts::clue_values(self, budget)
    }

    fn options_like(&self) -> Options {
        let usual = Options {
            long_minus_divide: self.rules.long_minus_divide,
            ..Options::new(self.size())
        };
        let cages = self.cages.iter().filter(|cage| !cage.is_given() && cage.target.is_some());
        let Some(max_cage) = cages.clone().map(|cage| cage.cells.len()).max() else { return usual };
        let (signs, ops) = match cages.map(Cage::printed_op).collect() {
            Some(ops) => (Signs::Shown, ops),
            None if self.hides_all_signs() => (Signs::Hidden, usual.ops),
            None => (Signs::Fewest, usual.ops),
        };
        Options { signs, ops, max_cage, ..usual }
    }
}

impl Present for Calcudoku {
    fn draw(&self, look: &Look) -> Scene {
        draw::draw(self, look)
    }

    fn rules(&self) -> Vec<Rule> {
        let any = |test: fn(&Cage) -> bool| self.cages.iter().any(test);
        let is_signless = any(|cage| !cage.is_given() && cage.printed_op().is_none());
        let has_order =
            is_signless || any(|cage| cage.op.is_some_and(|op| !op.is_sum_or_product()));
        let rules = [
            (Rule::LatinSquare, true),
            (Rule::CagesMakeTargets, true),
            (Rule::RepeatsInCages, true),
            (Rule::OneCellCages, any(Cage::is_given)),
            (Rule::LargerFirst, has_order),
            (Rule::LongMinusDivide, has_order && self.rules.long_minus_divide),
            (Rule::HiddenSigns, is_signless),
            (Rule::NoLongHiddenMinusDivide, is_signless && !self.rules.long_minus_divide),
        ];
        rules.into_iter().filter_map(|(rule, applies)| applies.then_some(rule)).collect()
    }

    fn facts(&self, position: Option<CluePosition>) -> Vec<Note> {
        Vec::from_iter(facts::fact(self, position))
    }
}
