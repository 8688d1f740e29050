//! The rules that a solver is told. `text` puts them into words.

use super::{Board, HouseStyle};
use crate::engine::clue::{Cage, FURTHER_TYPES, FurtherType, Wording};
use crate::engine::op::{Op, Ops};
use crate::engine::scene::{Item, Look};

/// In the order in which they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    LatinSquare,
    ListedNumbers,
    CagesMakeTargets,
    RepeatsInCages,
    OneCellCages,
    CluelessCages,
    UncagedCells,
    LargerFirst,
    ZeroAndNegatives,
    LongMinusDivide,
    /// With 0 or negative numbers, any number may be the one that is divided.
    LongMinusDivideInAnyOrder,
    Modulo,
    Power,
    Or,
    /// With what they may be.
    HiddenSigns(Ops),
    NoLongHiddenMinusDivide,

    TwoBlocks,
    DigitsAroundBlocks,
    SumsBetweenBlocks,
    UnprintedSums,
    PrintedCells,

    FillEmptyCells,
    OncePerBox,
    Diagonals,
    KillerCages,
    CagesInPieces,

    OfClue(&'static FurtherType, Wording),
}

impl Rule {
    /// Whether the two answer one question in different ways, so that no board has both.
    pub fn contradicts(self, other: Self) -> bool {
        let question = |rule: Self| match rule {
            Self::LatinSquare | Self::ListedNumbers => Some("which numbers"),
            Self::LargerFirst | Self::ZeroAndNegatives => Some("which order"),
            Self::HiddenSigns(_) => Some("which signs"),
            Self::LongMinusDivide
            | Self::LongMinusDivideInAnyOrder
            | Self::NoLongHiddenMinusDivide => Some("long cages"),
            _ => None,
        };
        self != other && question(self).is_some() && question(self) == question(other)
    }

    /// The type of clue that a key draws beside it. The words alone describe a clue that has text.
    pub fn pictured(self) -> Option<&'static FurtherType> {
        let Self::OfClue(clue_type, _) = self else { return None };
        let items = clue_type.sample(&Look::default()).items;
        let has_text = items.iter().any(|item| matches!(item, Item::Text(_)));
        (!items.is_empty() && !has_text).then_some(clue_type)
    }

    /// Whether a solver who knows the genre would not assume it.
    pub fn is_unusual(self) -> bool {
        matches!(
            self,
            Self::CluelessCages
                | Self::UncagedCells
                | Self::LongMinusDivide
                | Self::LongMinusDivideInAnyOrder
                | Self::CagesInPieces
                | Self::OfClue(..)
                | Self::ListedNumbers
                | Self::ZeroAndNegatives
                | Self::Modulo
                | Self::Power
                | Self::Or
                | Self::Diagonals
                | Self::HiddenSigns(_)
                | Self::NoLongHiddenMinusDivide
        )
    }
}

impl Board {
    /// The rules that a solver of this board needs, in the order in which they are printed.
    pub fn rules(&self) -> Vec<Rule> {
        let mut rules = self.house_rules();
        if self.kind.has_cages() {
            rules.extend(self.cage_rules());
        }
        if self.kind.has_sums() {
            rules.extend(applying([
                (Rule::SumsBetweenBlocks, true),
                (Rule::UnprintedSums, self.clues.sums.contains(&None)),
                (Rule::PrintedCells, self.given_count() > 0),
            ]));
        }
        rules.extend(self.further_rules());
        rules.sort_unstable();
        rules.dedup();
        rules
    }

    fn further_rules(&self) -> Vec<Rule> {
        let mut rules = Vec::new();
        for clue in &self.clues.further {
            let clue_type = clue.clue_type;
            rules.push(Rule::OfClue(clue_type, (clue_type.wording)(self.around().of(clue))));
            let is_mark = FURTHER_TYPES.iter().any(|rule| rule.marks == Some(clue_type));
            if is_mark && !self.marks_all(clue_type) {
                rules.push(Rule::OfClue(clue_type, Wording::NOT_ALL_MARKED));
            }
        }
        rules
    }

    fn house_rules(&self) -> Vec<Rule> {
        match self.kind.houses {
            HouseStyle::Latin if self.houses().alphabet.is_counting() => vec![Rule::LatinSquare],
            HouseStyle::Latin => vec![Rule::ListedNumbers],
            HouseStyle::Boxes => applying([
                (Rule::FillEmptyCells, true),
                (Rule::OncePerBox, true),
                (Rule::Diagonals, self.houses().geometry.layout().has_diagonals),
            ]),
            HouseStyle::TwoBlocks => vec![Rule::TwoBlocks, Rule::DigitsAroundBlocks],
        }
    }

    fn cage_rules(&self) -> Vec<Rule> {
        let any = |test: fn(&Cage) -> bool| self.clues.cages.iter().any(test);
        let rules = &self.rules;
        if rules.forbids_repeats() {
            return applying([
                (Rule::KillerCages, true),
                (Rule::CagesInPieces, any(Cage::is_in_pieces)),
            ]);
        }
        let is_signless = any(Cage::hides_sign);
        let ops = self.ops().union(if is_signless { rules.ops } else { Ops::NONE });
        let has_order = ops.contains(Op::Subtract) || ops.contains(Op::Divide);
        let is_long = has_order && rules.long_minus_divide;
        let is_positive = rules.houses.alphabet.least() > 0;
        applying([
            (Rule::CagesMakeTargets, true),
            (Rule::RepeatsInCages, any(may_repeat)),
            (Rule::OneCellCages, any(Cage::gives_digit)),
            (Rule::CluelessCages, rules.is_sparse && any(|cage| cage.target.is_none())),
            (Rule::UncagedCells, rules.is_sparse && !self.uncaged().is_empty()),
            (Rule::LargerFirst, has_order && is_positive),
            (Rule::ZeroAndNegatives, has_order && !is_positive),
            (Rule::LongMinusDivide, is_long && is_positive),
            (Rule::LongMinusDivideInAnyOrder, is_long && !is_positive),
            (Rule::Modulo, ops.contains(Op::Modulo)),
            (Rule::Power, ops.contains(Op::Power)),
            (Rule::Or, ops.contains(Op::Or)),
            (Rule::HiddenSigns(rules.ops), is_signless),
            (Rule::NoLongHiddenMinusDivide, is_signless && has_order && !is_long),
        ])
    }
}

/// Whether two of its cells share neither a row nor a column.
fn may_repeat(cage: &Cage) -> bool {
    let first = cage.anchor();
    cage.cells.iter().any(|cell| cell.row() != first.row())
        && cage.cells.iter().any(|cell| cell.col() != first.col())
}

fn applying<const N: usize>(rules: [(Rule, bool); N]) -> Vec<Rule> {
    rules.into_iter().filter_map(|(rule, applies)| applies.then_some(rule)).collect()
}
