//! The family as a genre.

use super::{GivensPuzzle, Value, advice, draw, edit, tasks};
use crate::engine::ladder::Deduce;
use crate::engine::*;

impl Board for GivensPuzzle {
    fn kind(&self) -> Kind {
        self.variant.kind()
    }

    fn houses(&self) -> &Houses {
        &self.houses
    }

    fn draft(&self) -> &Draft {
        &self.draft
    }

    fn givens(&self) -> Partial {
        self.givens.clone()
    }

    fn clues(&self) -> Vec<Clue> {
        self.clues_at(&self.positions())
    }

    fn pattern(&self) -> Vec<Vec<Cell>> {
        self.givens.known().map(|(cell, _)| vec![cell]).collect()
    }

    fn given_count(&self) -> usize {
        self.givens.known().count()
    }

    fn missing_parts(&self) -> Vec<Note> {
        Vec::from_iter(self.printed().is_empty().then(|| Fact::NoClues.at([])))
    }

    fn impossible_clues(&self) -> Vec<Note> {
        let alphabet = &self.houses.alphabet;
        let most = self.largest_sum();
        let sums = self.printed_sums().filter(|&(_, sum)| sum > most).map(|(line, sum)| {
            Fact::SumTooLarge { sum: self.describe(line, sum), most }.at(line.cells(self.size()))
        });
        let repeats = self.houses.repeats(&self.givens).into_iter();
        sums.chain(
            repeats.map(|(house, digit, cells)| {
                Fact::Repeated(house, alphabet.symbol(digit)).at(cells)
            }),
        )
        .collect()
    }

    fn violated_clues(&self, digits: &Partial) -> Vec<Clue> {
        let is_violated = |&position: &CluePosition| match (position, self.clue(position)) {
            (CluePosition::Cell(_), clue) => {
                self.read(digits, position).is_some_and(|it| Some(it) != clue)
            }
            (line, sum) => self.window(digits, line).zip(sum).is_some_and(|(window, sum)| {
                // An empty cell will add at least 1.
                let least: Value = window.clone().map(|number| number.unwrap_or(1)).sum();
                least > sum || (least < sum && window.clone().all(|number| number.is_some()))
            }),
        };
        self.clues_at(&Vec::from_iter(self.printed().into_iter().filter(is_violated)))
    }
}

impl Solve for GivensPuzzle {
    fn solve(&self, query: Query, budget: &mut Budget) -> Answers {
        self.variant.solve(self, query, budget)
    }

    fn searcher(&self, budget: &mut Budget) -> Result<Searcher<'_>, Stop> {
        self.variant.searcher(self, budget)
    }

    /// A given overrules what is written in its cell.
    fn ladder(
        &self,
        written: Option<&Partial>,
        _: &mut Budget,
    ) -> Result<Box<dyn Deduce + '_>, Stop> {
        let Some(written) = written else { return self.variant.ladder(self, &self.givens) };
        let known = |cell| {
            self.givens[cell].or(written[cell].filter(|&it| self.houses.alphabet.quota(it) > 0))
        };
        self.variant.ladder(self, &Partial::from_fn(self.size(), known))
    }

    fn flips(&self, answer: &Grid) -> Vec<Swap> {
        let (flips, clues) = (self.variant.intercalates(answer).into_iter(), self.clues());
        let free = flips.filter(|flip| flip.0.iter().all(|&cell| self.givens[cell].is_none()));
        let unnoticed =
            free.map(|flip| (flip, flip.flipped(answer))).filter(|it| self.is_solution(&it.1));
        unnoticed.map(|(flip, other)| Swap::past(&clues, flip.0.to_vec(), other)).collect()
    }
}

impl Modify for GivensPuzzle {
    fn apply(&self, edit: &Edit, options: EditOptions) -> Result<Puzzle, Error> {
        edit::apply(self, edit, options.symmetry).map(Puzzle::from)
    }

    fn choices(&self, position: Option<CluePosition>) -> Vec<EditChoice> {
        edit::choices(self, position)
    }

    fn locks(&self) -> Vec<Lock> {
        self.locked.iter().copied().map(Lock::Clue).collect()
    }

    fn with_answer(&self, answer: &Grid) -> Puzzle {
        self.answered(answer).into()
    }

    fn without(&self, clues: &[CluePosition]) -> Puzzle {
        self.concealed(clues).into()
    }

    fn transformed(&self, transform: Transform) -> Puzzle {
        let image = |position: CluePosition| position.transformed(transform, self.size());
        let layout = self.houses.geometry.layout().transformed(transform);
        let mut board = Self::blank(self.variant, self.houses.with_layout(layout));
        self.positions().into_iter().for_each(|it| board.set_clue(image(it), self.clue(it)));
        board.draft = self.draft.transformed(transform);
        board.locked = self.locked.iter().copied().map(image).collect();
        board.into()
    }
}

impl Set for GivensPuzzle {
    fn run(&self, task: Task, options: &Options, work: &mut Work) -> Result<Puzzle, Error> {
        tasks::run(self, task, options, work).map(Puzzle::from)
    }

    fn fixes(&self, verdict: &Verdict, options: &Options, budget: &mut Budget) -> Vec<Fix> {
        match verdict {
            Verdict::Several(first, second) => {
                advice::additions(self, [first, second], options.symmetry, budget)
            }
            Verdict::None => advice::corrections(self, options.symmetry, budget),
            Verdict::Unique(_) | Verdict::Undecided => Vec::new(),
        }
    }

    fn possible_clues(
        &self,
        position: CluePosition,
        within: &Candidates,
        _: &Options,
    ) -> Vec<ClueKind> {
        let values = advice::values_at(self, position, within).into_iter();
        values.map(|value| self.describe(position, value).kind).collect()
    }

    fn options_like(&self) -> Options {
        Options { drop_sums: self.sums.contains(&None), ..Options::new(self.size()) }
            .with_layout(self.houses.geometry.layout())
    }
}

impl Present for GivensPuzzle {
    fn draw(&self, look: &Look) -> Scene {
        draw::draw(self, look)
    }

    fn rules(&self) -> Vec<Rule> {
        self.variant.rules(self)
    }

    fn facts(&self, position: Option<CluePosition>) -> Vec<Note> {
        self.variant.facts(self, position)
    }
}
