//! Calcudoku as a genre.

use super::solver::{Level, Solver};
use super::{Cage, CageRules, Calcudoku, draw, edit, facts, fixes, flips, possible, setter};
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
        Setting::Targets,
    ],
    tasks: &[
        Task::Repair,
        Task::Tighten,
        Task::Fill,
        Task::Theme,
        Task::FewestSigns,
        Task::FewestClues,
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

    fn given_count(&self) -> usize {
        self.cages.iter().filter(|cage| cage.gives_digit()).count()
    }

    fn pattern(&self) -> Vec<Vec<Cell>> {
        self.cages.iter().map(|cage| cage.cells.to_vec()).collect()
    }

    fn missing_parts(&self) -> Vec<Note> {
        match self.rules.is_sparse {
            true => Vec::from_iter(
                self.cages.iter().all(|it| it.target.is_none()).then(|| Fact::NoClues.at([])),
            ),
            false => self.gaps(),
        }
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

    fn searcher(&self, budget: &mut Budget) -> Result<Searcher<'_>, Stop> {
        let mut solver = Solver::of(self, budget)?;
        Ok(match Halt::unless_stopped(solver.propagate_at(Level::QUICK, budget))? {
            Some(_) => Box::new(move |query, budget| solver.solve(query, budget)),
            None => Box::new(|_, _| Answers::none()),
        })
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

    fn sign_values(&self, budget: &mut Budget) -> Vec<ClueValue> {
        facts::sign_values(self, budget)
    }

    fn possible_clues(
        &self,
        position: CluePosition,
        within: &Candidates,
        options: &Options,
    ) -> Vec<ClueKind> {
        position.cell().map(|cell| possible::clues(self, cell, within, options)).unwrap_or_default()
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
        let is_signless = any(|cage| cage.hides_sign());
        let has_order =
            is_signless || any(|cage| cage.op.is_some_and(|op| !op.is_sum_or_product()));
        let rules = [
            (Rule::LatinSquare, true),
            (Rule::CagesMakeTargets, true),
            (Rule::RepeatsInCages, true),
            (Rule::OneCellCages, any(Cage::gives_digit)),
            (Rule::CluelessCages, self.rules.is_sparse && any(|cage| cage.target.is_none())),
            (Rule::UncagedCells, self.rules.is_sparse && !self.uncaged().is_empty()),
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
