//! A fresh puzzle like one in a bank.

use std::sync::Arc;

use super::{Group, Line, make, published};
use crate::engine::{Budget, Cancel, Grade, Options, Puzzle};
use crate::files::{Bank, Entry, Notes};

/// A puzzle to stand in the place of the one at `index`: of its genre, size, grade and options,
/// and no duplicate of any in the bank. It keeps the old one's id, date, group and versions. The title, the
/// author and the other notes were true of the old board alone.
pub fn replacement(
    bank: &Bank,
    index: usize,
    seed: u64,
    cancel: &Cancel,
) -> Result<Arc<Entry>, String> {
    let Some(Entry::Puzzle(old, old_notes)) = bank.entries.get(index).map(Arc::as_ref) else {
        return Err("This entry is not understood, so none can be made like it.".into());
    };
    let line = line_like(&bank.recipe, old, old_notes, cancel);
    let batch = make(&[line], seed, &published(bank), cancel, &|_| {});
    let Some(Entry::Puzzle(puzzle, notes)) = batch.made.first().map(Arc::as_ref) else {
        let causes = batch.shortfalls.iter().map(|shortfall| shortfall.cause.to_string());
        return Err(causes.collect());
    };
    let notes = Notes {
        id: old_notes.id.clone(),
        date: old_notes.date,
        group: old_notes.group.clone(),
        versions: old_notes.versions.clone(),
        ..notes.clone()
    };
    Ok(Arc::new(Entry::Puzzle(puzzle.clone(), notes)))
}

/// A line for one puzzle of this one's genre, size, grade and options. `recipe` is its bank's.
pub fn line_like(recipe: &[String], old: &Puzzle, notes: &Notes, cancel: &Cancel) -> Line {
    let budget = &mut Budget::thorough().cancelled_by(cancel);
    let mut options = from_recipe(recipe, old, notes, budget).unwrap_or_else(|| old.options_like());
    if let Some(grade) = old.judge(budget).grade {
        options.difficulty = Some(grade).filter(|&grade| grade != Grade::Guess);
        options.ceiling = grade;
    }
    Line { count: 1, kind: old.kind, options }
}

/// The options of the recipe line that gives this very puzzle from its seed.
fn from_recipe(
    recipe: &[String],
    old: &Puzzle,
    notes: &Notes,
    budget: &mut Budget,
) -> Option<Options> {
    let seed = notes.seed?;
    let fits = |line: &Line| line.kind.base() == old.kind && line.options.size == old.size();
    let as_base = |line: Line| Options {
        clues: line.options.clues.union(&line.kind.mixture()),
        ..line.options
    };
    Group::kept_lines(recipe).into_iter().filter(fits).map(as_base).find(|options| {
        let again = budget.capped(Budget::BRIEF, |b| old.kind.generate(options, seed, b));
        again.is_ok_and(|(again, _)| again.fingerprint() == old.fingerprint())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genres::CALCUDOKU;
    use crate::recipe::{Defaults, parse};

    #[test]
    fn a_replacement_is_new_and_alike_with_or_without_the_recipe() {
        let recipe = "3 easy 5x5 multiplication, 3 medium 5x5 addition";
        let (lines, cancel) = (parse(recipe, &Defaults::default()).unwrap(), Cancel::default());
        let entries = make(&lines, 1, &Default::default(), &cancel, &|_| {}).made;
        for recipe in [vec![recipe.to_owned()], Vec::new()] {
            let bank = Bank { recipe, entries: entries.clone(), ..Bank::default() };
            let fresh = replacement(&bank, 4, 1, &cancel).unwrap();
            let fresh = fresh.puzzle().unwrap();
            assert!(!published(&bank).contains(&fresh.printed_hash()));
            assert_eq!(fresh.rate(&mut Budget::thorough()).unwrap().grade, Grade::Medium);
            assert!(
                fresh
                    .clues()
                    .iter()
                    .all(|c| c.cells.len() == 1 || c.kind.to_string().ends_with('+'))
            );
        }
    }

    #[test]
    fn a_replacement_does_not_bear_the_setters_name() {
        let text = |text: &str| Some(text.to_owned());
        let notes =
            Notes { id: text("7"), title: text("Mine"), author: text("Me"), ..Notes::default() };
        let (puzzle, _) = CALCUDOKU.generate(&Options::new(4), 1, &mut Budget::thorough()).unwrap();
        let bank =
            Bank { entries: vec![Arc::new(Entry::Puzzle(puzzle, notes))], ..Bank::default() };
        let fresh = replacement(&bank, 0, 2, &Cancel::default()).unwrap();
        let Notes { id, title, author, .. } = fresh.understood().unwrap().1;
        assert_eq!([id, title, author], [&text("7"), &None, &None]);
    }

    #[test]
    fn a_replacement_keeps_the_rules_with_no_recipe_to_go_by() {
        let (lines, cancel) =
            (parse("5x5 long minus", &Defaults::default()).unwrap(), Cancel::default());
        let bank = Bank {
            entries: make(&lines, 1, &Default::default(), &cancel, &|_| {}).made,
            ..Bank::default()
        };
        let fresh = replacement(&bank, 0, 2, &cancel).unwrap();
        assert!(fresh.puzzle().unwrap().options_like().long_minus_divide);
    }
}
