//! A fresh puzzle like one in a bank.

use std::sync::Arc;

use super::{Defaults, Line, fingerprints, make, parse};
use crate::engine::genre::{Op, Ops, Options, Refusal, Setting, Signs, Spot};
use crate::engine::solve::{Budget, Cancel, Grade};
use crate::files::bank::{Bank, Entry, Notes};
use crate::genres::puzzle::Puzzle;

/// A puzzle to stand in the place of the one at `index`: of its genre, size, grade and options,
/// and no duplicate of any in the bank. It keeps the old one's id, title and author.
pub fn replacement(
    bank: &Bank,
    index: usize,
    seed: u64,
    cancel: &Cancel,
) -> Result<Arc<Entry>, Refusal> {
    let Some(Entry::Puzzle(old, old_notes)) = bank.entries.get(index).map(Arc::as_ref) else {
        return Err(Refusal::new("This entry is not understood, so none can be made like it."));
    };
    let budget = &mut Budget::thorough().cancelled_by(cancel);
    let mut options =
        from_recipe(bank, old, old_notes, budget).unwrap_or_else(|| options_like(old));
    if old.verdict(budget).is_unique() {
        let grade = old.grade(budget)?;
        options.difficulty = Some(grade).filter(|&grade| grade != Grade::Guess);
        options.ceiling = grade;
    }
    let line = Line { count: 1, kind: old.kind(), options };
    let batch = make(&[line], seed, &fingerprints(&bank.entries), cancel, &|_| {});
    let Some(Entry::Puzzle(puzzle, notes)) = batch.made.first().map(Arc::as_ref) else {
        let causes = batch.shortfalls.iter().map(|shortfall| shortfall.cause.to_string());
        return Err(Refusal::new(causes.collect::<String>()));
    };
    let notes = Notes { seed: notes.seed, grade: notes.grade, source: None, ..old_notes.clone() };
    Ok(Arc::new(Entry::Puzzle(puzzle.clone(), notes)))
}

/// The options of the recipe line that gives this very puzzle from its seed.
fn from_recipe(bank: &Bank, old: &Puzzle, notes: &Notes, budget: &mut Budget) -> Option<Options> {
    let seed = notes.seed?;
    let lines = parse(&bank.recipe.join("\n"), &Defaults::default()).ok()?;
    let fits = |line: &Line| line.kind == old.kind() && line.options.size == old.size();
    lines.into_iter().filter(fits).map(|line| line.options).find(|options| {
        let again = budget.capped(Budget::BRIEF, |b| old.kind().generate(options, seed, b));
        again.is_ok_and(|(again, _)| again.fingerprint() == old.fingerprint())
    })
}

/// The options that the printed clues suggest.
pub fn options_like(old: &Puzzle) -> Options {
    let usual = Options::new(old.size());
    let reads = |setting| old.about().settings.contains(&setting);
    let clues = old.clues();
    let line_sums = clues.iter().filter(|clue| !matches!(clue.spot, Spot::Cell(_))).count();
    let drop_sums = reads(Setting::DropSums) && line_sums < 2 * old.size();
    let cages: Vec<_> = clues.iter().filter(|clue| clue.cells.len() > 1).collect();
    if !reads(Setting::Ops) || cages.is_empty() {
        return Options { drop_sums, ..usual };
    }
    let signed: Vec<Op> =
        cages.iter().filter_map(|c| c.text.chars().find_map(Op::from_char)).collect();
    let (signs, ops) = match signed.len() {
        0 => (Signs::Hidden, Ops::ALL),
        shown if shown < cages.len() => (Signs::Fewest, Ops::ALL),
        _ => (Signs::Shown, signed.into_iter().collect()),
    };
    let max_cage = cages.iter().map(|cage| cage.cells.len()).max().unwrap_or(usual.max_cage);
    let alike = Options { signs, ops, max_cage, ..usual.clone() };
    if old.kind().vet(&alike).is_ok() { alike } else { Options { signs, ..usual } }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replacement_is_new_and_alike_with_or_without_the_recipe() {
        let recipe = "3 easy 5x5 multiplication, 3 medium 5x5 addition";
        let (lines, cancel) = (parse(recipe, &Defaults::default()).unwrap(), Cancel::default());
        let entries = make(&lines, 1, &Default::default(), &cancel, &|_| {}).made;
        for recipe in [vec![recipe.to_owned()], Vec::new()] {
            let bank = Bank { recipe, entries: entries.clone(), ..Bank::default() };
            let fresh = replacement(&bank, 4, 1, &cancel).unwrap();
            let fresh = fresh.puzzle().unwrap();
            assert!(!fingerprints(&entries).contains(&fresh.fingerprint()));
            assert_eq!(fresh.rate(&mut Budget::thorough()).unwrap().grade, Grade::Medium);
            assert!(fresh.clues().iter().all(|c| c.cells.len() == 1 || c.text.ends_with('+')));
        }
    }
}
