//! What can be said of one cage: whether it can be filled, how, and what its sign is worth.

use std::ops::ControlFlow::{Break, Continue};

use super::fillings::Effort;
use super::kernel::{count_fillings, factorise};
use crate::engine::{
    Board, Budget, Cage, CageClue, CageFillings, CluePosition, ClueValue, Contribution, Fact,
    Filling, Impossibility, Note, Op, Ops, Rules, Target, Verdict,
};

/// These questions are asked on the window's thread, so they give up after so many steps.
const QUICK_STEPS: usize = 20_000;

/// Up to `most` fillings, and whether those are all.
fn some_fillings(rules: &Rules, cage: &Cage, clue: CageClue, most: usize) -> (Vec<Filling>, bool) {
    let domains = vec![rules.houses.alphabet.digits(); cage.cells.len()];
    let mut found = Vec::new();
    let listing =
        clue.fillings(rules, &cage.cells, &domains, &mut Effort::up_to(QUICK_STEPS), |filling| {
            found.push(Filling::from_slice(filling));
            if found.len() < most { Continue(()) } else { Break(()) }
        });
    (found, listing.is_continue())
}

fn is_impossible(rules: &Rules, cage: &Cage, clue: CageClue) -> bool {
    let outnumbers_digits = rules.forbids_repeats() && cage.cells.len() > rules.size();
    outnumbers_digits || some_fillings(rules, cage, clue, 1) == (Vec::new(), true)
}

/// Whether no numbers at all meet the cage's clue.
pub fn cannot_be_met(rules: &Rules, cage: &Cage) -> bool {
    rules.clue(cage).is_some_and(|clue| is_impossible(rules, cage, clue))
}

pub fn impossible_clues(board: &Board) -> Vec<Note> {
    let (rules, cages) = (&board.rules, board.cages());
    let note = |cage: &Cage| {
        let clue = rules.clue(cage).filter(|&clue| is_impossible(rules, cage, clue))?;
        Some(
            Fact::Impossible(cage.clue(), why_impossible(rules, cage, clue.target))
                .at(cage.cells.clone()),
        )
    };
    cages.iter().filter_map(note).collect()
}

fn why_impossible(rules: &Rules, cage: &Cage, target: Target) -> Impossibility {
    let alphabet = &rules.houses.alphabet;
    if !alphabet.is_counting() {
        return Impossibility::NoneOfTheList;
    }
    let (largest, count) = (alphabet.largest(), cage.cells.len() as Target);
    let add = if rules.forbids_repeats() { Op::DistinctSum } else { Op::Add };
    let is_sum = |&target: &Target| {
        !is_impossible(rules, cage, CageClue { possible_ops: Ops::only(add), target })
    };
    let mut sums = (count..=count * Target::from(largest)).filter(is_sum);
    let otherwise = if rules.forbids_repeats() {
        Impossibility::NoDistinctDigits
    } else {
        Impossibility::NoNumbers { largest, op: cage.printed_op() }
    };
    match (cage.printed_op(), count) {
        (_, 1) => Impossibility::NotANumber { largest },
        (Some(Op::Add | Op::DistinctSum), ..=8) => match (sums.clone().next(), sums.next_back()) {
            (Some(least), _) if target < least => Impossibility::SumAtLeast(least),
            (_, Some(most)) if target > most => Impossibility::SumAtMost(most),
            _ => otherwise,
        },
        (Some(Op::Multiply), _) if target == 0 => Impossibility::ProductOfZero,
        (Some(Op::Multiply), _) if factorise(target as u64, largest).is_none() => {
            Impossibility::PrimeAbove(largest)
        }
        (Some(Op::Subtract), 2) => Impossibility::DifferenceAtMost(largest - 1),
        (Some(Op::Divide), 2) => Impossibility::RatioAtMost(largest),
        _ => otherwise,
    }
}

pub fn fact(board: &Board, position: Option<CluePosition>) -> Option<Note> {
    let (rules, cages) = (&board.rules, board.cages());
    let Some(position) = position else {
        let givens = cages.iter().filter(|cage| cage.gives_digit()).count();
        let count = Fact::CageCount { cages: cages.len(), givens };
        return (!cages.is_empty()).then(|| count.at([]));
    };
    let cage = board.cage_at(position.cell()?)?;
    let (all, is_all) = some_fillings(rules, cage, rules.clue(cage)?, usize::MAX);
    let CageFillings { cage: clue, count, sets, .. } = CageFillings::new(cage.clue(), all);
    let listed =
        is_all.then(|| (count, sets.iter().map(|set| rules.values(set).into_vec()).collect()));
    Some(Fact::Fillings(clue, listed).at(cage.cells.clone()))
}

/// The cage's fillings with its sign shown, and hidden. `None` where there are too many to list.
pub fn fillings_shown_and_hidden(rules: &Rules, cage: &Cage) -> Option<(usize, usize)> {
    let rules = &Rules { ops: rules.ops.union(Ops::from_iter(cage.printed_op())), ..rules.clone() };
    let count = |hidden| count_fillings(rules, &Cage { hidden, ..cage.clone() });
    Some((count(false)?, count(true)?))
}

pub fn sign_values(board: &Board, budget: &mut Budget) -> Vec<ClueValue> {
    let is_unique = budget.capped(Budget::BRIEF, |budget| board.verdict(budget)).is_unique();
    let value = |cage: &Cage| {
        budget.check().ok()?;
        let contribution = match fillings_shown_and_hidden(&board.rules, cage) {
            Some((shown, hidden)) => {
                Contribution::Fillings { shown: cage.op.and(Some(shown)), hidden }
            }
            None => Contribution::TooManyFillings,
        };
        let signless = board.hiding(|other| other.hidden || other == cage);
        let verdict = (is_unique && cage.printed_op().is_some())
            .then(|| budget.capped(4 * Budget::GLANCE, |budget| signless.verdict(budget)));
        let needed = verdict
            .filter(|verdict| *verdict != Verdict::Undecided)
            .map(|verdict| !verdict.is_unique());
        Some(ClueValue { clue: cage.clue(), contribution, needed })
    };
    let cages = board.clues.cages.iter();
    cages
        .filter(|cage| cage.hides_sign() || (cage.has_sign() && cage.target.is_some()))
        .map_while(value)
        .collect()
}
