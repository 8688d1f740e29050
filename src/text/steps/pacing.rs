//! Dividing the steps that are too long to read at once, and joining those that are too alike to read
//! one by one. It goes by their English, so that steps have the same numbers in every language.

use super::Explainer;
use crate::engine::{ClueKind, FurtherType, Phrase, Puzzle, Reason, Step};

const MOST_WORDS: usize = 60;

pub fn paced(puzzle: &Puzzle, steps: Vec<Step>) -> Vec<Step> {
    let explainer = Explainer::new(puzzle);
    let fits = |step: &Step| explainer.step(step).word_count() <= MOST_WORDS;
    let (mut to_tell, mut told) = (Vec::from_iter(steps.into_iter().rev()), Vec::new());
    while let Some(step) = to_tell.pop() {
        if !fits(&step)
            && let Some((first, rest)) = best_division(&step, fits)
        {
            to_tell.extend([rest, first]);
        } else if let Some(last) = told.last_mut()
            && let Some(both) = joined(last, &step).filter(fits)
        {
            *last = both;
        } else {
            told.push(step);
        }
    }
    told
}

/// The division with the longest first part that fits, or else with the shortest.
fn best_division(step: &Step, fits: impl Fn(&Step) -> bool) -> Option<(Step, Step)> {
    let mut divisions = divisions(step);
    let shortest = divisions.next()?;
    Some(divisions.take_while(|(first, _)| fits(first)).last().unwrap_or(shortest))
}

/// Two steps by further clues of one type and grade, neither of which writes a digit, as one.
fn joined(first: &Step, second: &Step) -> Option<Step> {
    fn clue_type(phrase: &Phrase) -> Option<&FurtherType> {
        if let ClueKind::Further(clue_type, _) = phrase.clue()?.kind {
            Some(clue_type)
        } else {
            None
        }
    }
    let (Reason::Further(own) | Reason::Likewise(own), Reason::Further(other)) =
        (&first.reason, &second.reason)
    else {
        return None;
    };
    let are_alike =
        clue_type(own) == clue_type(other) && first.difficulty.grade == second.difficulty.grade;
    let only_narrows = |step: &Step| step.placed.is_empty() && !step.narrowed.is_empty();
    (are_alike && only_narrows(first) && only_narrows(second)).then(|| Step {
        reason: Reason::Likewise(own.clone()),
        narrowed: [&first.narrowed[..], &second.narrowed].concat(),
        removed: [&first.removed[..], &second.removed].concat(),
        ..first.clone()
    })
}

/// The ways to tell a step in two, with the first part ever longer.
fn divisions(step: &Step) -> Box<dyn Iterator<Item = (Step, Step)> + '_> {
    let with = move |split: fn(&mut Step, usize) -> Step| {
        move |at| {
            let mut first = step.clone();
            let rest = split(&mut first, at);
            (first, rest)
        }
    };
    let direct = step.placed.len() - step.by_elimination;
    if step.by_elimination > 0 {
        let least = direct + usize::from(direct == 0 && step.narrowed.is_empty());
        Box::new((least..step.placed.len()).map(with(Step::split_off_placements)))
    } else if let Reason::Probe { chain, told, .. } = &step.reason {
        Box::new((told + 1..chain.len()).map(with(Step::split_off_links)))
    } else {
        Box::new((1..direct + step.narrowed.len()).map(with(Step::split_off_conclusions)))
    }
}
