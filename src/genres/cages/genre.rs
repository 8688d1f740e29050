//! Calcudoku and Killer as genres.

use super::prover::Prover;
use super::solver::Solver;
use super::{Cage, CagePuzzle, CageRules, draw, edit, facts, fixes, flips, possible, setter};
use crate::engine::ladder::Deduce;
use crate::engine::*;
use crate::genres::givens::sudoku::layouts;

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
        Setting::Digits,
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
    blank: |options, _| {
        let rules = CageRules { long_minus_divide: false, ..CageRules::calcudoku(options)? };
        Ok(CagePuzzle::new(rules, Vec::new()).into())
    },
    check_settings: setter::check_settings,
    generator: |options, work| setter::generate(CageRules::calcudoku(options)?, options, work),
});

pub const KILLER: Kind = Kind(&GenreInfo {
    key: "killer",
    name: "Killer",
    sizes: &[4, 6, 9],
    usual_size: 9,
    clue_style: ClueStyle::Cages,
    settings: &[
        Setting::MaxCage,
        Setting::MaxGivens,
        Setting::Targets,
        Setting::Jigsaw,
        Setting::Diagonals,
    ],
    tasks: &[
        Task::Repair,
        Task::Tighten,
        Task::Fill,
        Task::Theme,
        Task::FewestClues,
        Task::Make,
        Task::RandomiseAnswer,
        Task::RandomiseClues,
        Task::RandomiseBoth,
        Task::CompleteAnswer,
    ],
    blank: |options, work| {
        Ok(CagePuzzle::new(CageRules::killer(layouts::houses(options, work)?), Vec::new()).into())
    },
    check_settings: |options| {
        if options.max_cage == 0 { Err(ErrorKind::EmptyCages.into()) } else { Ok(()) }
    },
    generator: |options, work| {
        let options = Options { max_givens: options.max_givens.or(Some(0)), ..options.clone() };
        setter::generate(CageRules::killer(layouts::houses(&options, work)?), &options, work)
    },
});

impl Board for CagePuzzle {
    fn kind(&self) -> Kind {
        self.rules.kind()
    }

    fn houses(&self) -> &Houses {
        &self.rules.houses
    }

    fn draft(&self) -> &Draft {
        &self.draft
    }

    fn givens(&self) -> Partial {
        let mut givens = Partial::filled(self.size(), None);
        self.rules.givens.iter().for_each(|&(cell, digit)| givens[cell] = Some(digit));
        givens
    }

    fn clues(&self) -> Vec<Clue> {
        self.cages.iter().filter(|cage| cage.target.is_some()).map(Cage::clue).collect()
    }

    fn given_count(&self) -> usize {
        self.cages.iter().filter(|cage| cage.gives_digit()).count() + self.rules.givens.len()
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
            cage.digits(digits).is_some_and(|numbers| !self.rules.accepts(cage, &numbers))
        };
        let overwritten = self
            .rules
            .givens
            .iter()
            .filter(|&&(cell, given)| digits[cell].is_some_and(|it| it != given));
        let given = |&(cell, digit): &(Cell, Digit)| Clue {
            position: CluePosition::Cell(cell),
            kind: ClueKind::Given(self.rules.houses.alphabet.symbol(digit)),
            cells: vec![cell],
        };
        self.cages
            .iter()
            .filter(is_violated)
            .map(Cage::clue)
            .chain(overwritten.map(given))
            .collect()
    }
}

impl Solve for CagePuzzle {
    fn solve(&self, query: Query, budget: &mut Budget) -> Answers {
        Prover::of(self, budget).map(|mut prover| prover.solve(query, budget)).unwrap_or_default()
    }

    fn searcher(&self, budget: &mut Budget) -> Result<Searcher<'_>, Stop> {
        let mut prover = Prover::of(self, budget)?;
        Ok(Box::new(move |query, budget| prover.solve(query, budget)))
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

impl Modify for CagePuzzle {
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
        let rules = CageRules {
            houses: self
                .houses()
                .with_layout(self.houses().geometry.layout().transformed(transform)),
            givens: self.givens().transformed(transform).known().collect(),
            ..self.rules.clone()
        };
        Self { draft: self.draft.transformed(transform), ..Self::new(rules, cages) }.into()
    }
}

impl Set for CagePuzzle {
    fn run(&self, task: Task, options: &Options, work: &mut Work) -> Result<Puzzle, Error> {
        setter::run(self, task, options, work).map(Puzzle::from)
    }

    fn fixes(&self, verdict: &Verdict, options: &Options, budget: &mut Budget) -> Vec<Fix> {
        fixes::fixes(self, verdict, &self.rules.fitted(options), budget)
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
        position
            .cell()
            .map(|cell| possible::clues(self, cell, within, &self.rules.fitted(options)))
            .unwrap_or_default()
    }

    fn options_like(&self) -> Options {
        let Houses { geometry, alphabet } = self.houses();
        let usual = Options {
            long_minus_divide: self.rules.long_minus_divide,
            digits: if alphabet.is_counting() { Vec::new() } else { alphabet.numbers().into() },
            ..Options::new(self.size()).with_layout(geometry.layout())
        };
        let cages = self.cages.iter().filter(|cage| !cage.is_given() && cage.target.is_some());
        let Some(max_cage) = cages.clone().map(|cage| cage.cells.len()).max() else { return usual };
        let (signs, ops) = match cages.map(Cage::printed_op).collect() {
            _ if self.rules.is_killer() => (usual.signs, usual.ops),
            Some(ops) => (Signs::Shown, ops),
            None if self.hides_all_signs() => (Signs::Hidden, self.rules.ops),
            None => (Signs::Fewest, self.rules.ops),
        };
        Options { signs, ops, max_cage, ..usual }
    }
}

impl Present for CagePuzzle {
    fn draw(&self, look: &Look) -> Scene {
        draw::draw(self, look)
    }

    fn rules(&self) -> Vec<Rule> {
        let any = |test: fn(&Cage) -> bool| self.cages.iter().any(test);
        let is_signless = any(|cage| cage.hides_sign());
        let (Houses { geometry, alphabet }, is_killer) = (self.houses(), self.rules.is_killer());
        let ops = self.ops().union(if is_signless { self.rules.ops } else { Ops::NONE });
        let has_order = ops.contains(Op::Subtract) || ops.contains(Op::Divide);
        let is_long = has_order && self.rules.long_minus_divide;
        let rules = [
            (Rule::LatinSquare, !is_killer && alphabet.is_counting()),
            (Rule::ListedNumbers, !alphabet.is_counting()),
            (Rule::CagesMakeTargets, !is_killer),
            (Rule::RepeatsInCages, !is_killer),
            (Rule::FillEmptyCells, is_killer),
            (Rule::OncePerBox, is_killer),
            (Rule::Diagonals, geometry.layout().has_diagonals),
            (Rule::KillerCages, is_killer),
            (Rule::CagesInPieces, is_killer && any(Cage::is_in_pieces)),
            (Rule::OneCellCages, !is_killer && any(Cage::gives_digit)),
            (
                Rule::CluelessCages,
                !is_killer && self.rules.is_sparse && any(|cage| cage.target.is_none()),
            ),
            (Rule::UncagedCells, !is_killer && self.rules.is_sparse && !self.uncaged().is_empty()),
            (Rule::LargerFirst, has_order && alphabet.least() > 0),
            (Rule::ZeroAndNegatives, has_order && alphabet.least() <= 0),
            (Rule::LongMinusDivide, is_long && alphabet.least() > 0),
            (Rule::LongMinusDivideInAnyOrder, is_long && alphabet.least() <= 0),
            (Rule::Modulo, ops.contains(Op::Modulo)),
            (Rule::Power, ops.contains(Op::Power)),
            (Rule::Or, ops.contains(Op::Or)),
            (Rule::HiddenSigns(self.rules.ops), is_signless),
            (
                Rule::NoLongHiddenMinusDivide,
                is_signless && has_order && !self.rules.long_minus_divide,
            ),
        ];
        rules.into_iter().filter_map(|(rule, applies)| applies.then_some(rule)).collect()
    }

    fn facts(&self, position: Option<CluePosition>) -> Vec<Note> {
        Vec::from_iter(facts::fact(self, position))
    }
}
