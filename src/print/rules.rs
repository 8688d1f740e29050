//! A puzzle's rules as a document prints them: in words, and some beside a small drawing.

use super::{DocumentKind, PrintedRules, Style};
use crate::engine::{
    Align, Area, Cage, ClueKind, DIGIT_HEIGHT, FurtherType, Ink, Look, Number, Op, Ops, Puzzle,
    Rule, Scene, Target, Text, Weight, Wording, point,
};
use crate::text::{self, say};

/// A longer row makes no tiny example.
const LONGEST_ROW: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Usual,
    /// For children, with examples. It takes more room.
    Simple,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PrintedRule {
    pub rule: Rule,
    pub sample: Option<Sample>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sample {
    Clue(&'static FurtherType),
    /// A cage of two cells, filled in.
    Cage(Op, [Number; 2], Target),
    /// A cage of one cell, filled in.
    Given(Number),
    /// A row of so many cells that lacks only its 3.
    Gap(usize),
}

impl Style {
    /// Some of the puzzle's rules, for this document's readers.
    pub(super) fn rules_of(&self, puzzle: &Puzzle, which: PrintedRules) -> Vec<PrintedRule> {
        self.rules_in(self.voice(), puzzle, which)
    }

    pub(super) fn rules_in(
        &self,
        voice: Voice,
        puzzle: &Puzzle,
        which: PrintedRules,
    ) -> Vec<PrintedRule> {
        let is_simple = voice == Voice::Simple && puzzle.houses().alphabet.least() > 0;
        let mut printed = Vec::new();
        for rule in puzzle.rules().into_iter().filter(|&rule| which.includes(rule)) {
            let lines = if is_simple { self.simply(rule, puzzle) } else { None };
            let usual = || vec![(rule.pictured().map(Sample::Clue), self.rule(rule, [puzzle; 2]))];
            let lines = lines.unwrap_or_else(usual).into_iter();
            printed.extend(lines.map(|(sample, text)| PrintedRule { rule, sample, text }));
        }
        printed
    }

    /// A wording in another language that lacks the simple rules keeps its own.
    pub(super) fn voice(&self) -> Voice {
        let rewords = |ids: [&str; 2]| ids.iter().any(|id| self.language.rewords(id));
        let lacks_simple = rewords(["rule-latin-square", "rule-cages"])
            && !rewords(["simple-fill", "simple-cages"]);
        if self.kind.is_for_children() && !lacks_simple { Voice::Simple } else { Voice::Usual }
    }

    /// The rule as a child can read it, or `None` if its usual words will do.
    fn simply(&self, rule: Rule, puzzle: &Puzzle) -> Option<Vec<(Option<Sample>, String)>> {
        // The puzzles of one sheet share their rules, so those name no puzzle's own numbers.
        let is_shared = self.kind == DocumentKind::ClassSet && self.per_sheet() > 1;
        let numbers = if is_shared { &[2, 3, 6] } else { puzzle.houses().alphabet.numbers() };
        let language = &self.language;
        let fill = |range: String| vec![(None, say!(language, "simple-fill", range = range))];
        Some(match rule {
            Rule::LatinSquare => fill(text::range([puzzle; 2], language)),
            Rule::ListedNumbers if is_shared => fill(say!(language, "simple-below")),
            Rule::ListedNumbers => {
                let listed = language.and(numbers.iter().map(Number::to_string)).to_string();
                fill(say!(language, "simple-listed", numbers = listed))
            }
            Rule::CagesMakeTargets => {
                let printed = Ops::from_iter(puzzle.cages().iter().filter_map(Cage::printed_op));
                let examples = printed.iter().filter_map(|op| self.example_of(op, numbers));
                [(None, say!(language, "simple-cages"))].into_iter().chain(examples).collect()
            }
            Rule::OneCellCages => {
                vec![(
                    Some(Sample::Given(numbers[numbers.len() / 2])),
                    say!(language, "simple-one-cell"),
                )]
            }
            // The example of each sign has said so.
            Rule::LargerFirst if !puzzle.cages().iter().any(Cage::hides_sign) => Vec::new(),
            Rule::OncePerBox if puzzle.size() <= LONGEST_ROW => vec![
                (None, self.rule(rule, [puzzle; 2])),
                (Some(Sample::Gap(puzzle.size())), say!(language, "simple-gap", number = 3)),
            ],
            _ => return None,
        })
    }

    /// With two of these numbers, if two will do; a 1 would show too little.
    fn example_of(&self, op: Op, numbers: &[Number]) -> Option<(Option<Sample>, String)> {
        let id = match op {
            Op::Add => "simple-add",
            Op::Subtract => "simple-subtract",
            Op::Multiply => "simple-multiply",
            Op::Divide => "simple-divide",
            Op::Modulo | Op::Power | Op::Or | Op::DistinctSum => return None,
        };
        let pairs =
            numbers.iter().flat_map(|&larger| numbers.iter().map(move |&other| [larger, other]));
        let telling = pairs.filter(|&[larger, smaller]| larger > smaller && smaller > 1);
        let (pair, target) =
            telling.chain([[6, 2]]).find_map(|pair| Some((pair, op.evaluate(&pair)?)))?;
        // No-break spaces keep the sum on one line.
        let sum = format!("{} {} {} = {target}", pair[0], self.notation.sign(op), pair[1]);
        let text = say!(self.language, id, sum = sum.replace(' ', "\u{a0}"));
        Some((Some(Sample::Cage(op, pair, target)), text))
    }
}

impl PrintedRule {
    /// It only adds to the rule before it, which has the same drawing.
    pub fn is_addition(&self) -> bool {
        matches!(self.rule, Rule::OfClue(_, Wording::NOT_ALL_MARKED))
    }
}

impl Sample {
    /// In cells.
    pub fn draw(self, look: &Look) -> Scene {
        let caged = |op, target, numbers: &[Number]| {
            let label = ClueKind::Cage { target: Some(target), op }.label(look.notation);
            let size = look.min_text.max(0.3);
            let mut scene = strip(&Vec::from_iter(numbers.iter().map(|&it| Some(it))), 0.66, look);
            let at = point(0.1, 0.1 + size * DIGIT_HEIGHT);
            scene.text(Text::on_board(label, at, size, Weight::Bold, Align::Left, Ink::Strong));
            scene
        };
        match self {
            Self::Clue(clue_type) => clue_type.sample(look),
            Self::Cage(op, pair, target) => caged(Some(op), target, &pair),
            Self::Given(number) => caged(None, number.into(), &[number]),
            Self::Gap(size) => {
                let numbers = (1..=size as Number).map(|it| Some(it).filter(|&it| it != 3));
                strip(&Vec::from_iter(numbers), 0.5, look)
            }
        }
    }
}

/// A row of cells in a heavy frame, with their numbers so far down.
fn strip(numbers: &[Option<Number>], down: f32, look: &Look) -> Scene {
    let (frame, edge) = (Area::new(0.0, 0.0, numbers.len() as f32, 1.0), look.thick() / 2.0);
    let mut scene =
        Scene::new(Area::new(-edge, -edge, frame.width() + 2.0 * edge, 1.0 + 2.0 * edge));
    for (place, number) in numbers.iter().enumerate() {
        let left = place as f32;
        scene.line(point(left, 0.0), point(left, 1.0), look.thin(), Ink::Soft);
        if let Some(number) = number {
            let size = look.min_text.max(0.5);
            scene.number(number, point(left + 0.5, down), size, Weight::Regular, Ink::Answer);
        }
    }
    for side in frame.outline().windows(2) {
        scene.line(side[0], side[1], look.thick(), Ink::Strong);
    }
    scene
}
