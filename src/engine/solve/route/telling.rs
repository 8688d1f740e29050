//! A route as it is told: each step with only the conclusions that a later one uses, and with the
//! routine ones folded.

use super::{Route, Taken};
use crate::engine::grid::{Candidates, Digits};
use crate::engine::solve::{Claim, Grade, Holder, KnownSum, Reason, Removals, Step, SumAsCage};

impl Route<'_> {
    /// The steps since the start. If they do not end in a digit, they tell all that they have found.
    pub fn steps(&self) -> Vec<Step> {
        let (mut position, mut steps) = (self.start.clone(), Vec::new());
        for (Taken { step, .. }, used) in self.taken.iter().zip(self.used_removals()) {
            if step.placed.is_empty() && used.is_empty() {
                continue;
            }
            let (before, mut narrowed) = (position.marks.clone(), Vec::new());
            for (cell, gone) in used {
                let gone = gone & position.marks[cell];
                position.marks[cell] -= gone;
                narrowed.extend(
                    (!gone.is_empty()).then(|| (cell, Claim::shortest(position.marks[cell], gone))),
                );
            }
            for &(cell, digit) in &step.placed {
                position.write(cell, digit, self.houses, &self.peers);
            }
            let lost = before.iter().map(|(cell, digits)| (cell, digits - position.marks[cell]));
            let removed = lost.filter(|(_, gone)| !gone.is_empty()).collect();
            steps.push(Step { removed, narrowed, ..step.clone() });
        }
        with_sums_kept(steps)
    }

    /// For each step, what it removes from the cells that it leaves open, where a later step needs that.
    fn used_removals(&self) -> Vec<Removals> {
        let is_stalled = self.taken.last().is_some_and(|last| last.step.placed.is_empty());
        let lost = |cell| self.start.marks[cell] - self.now.marks[cell];
        let mut needed = Candidates::from_fn(self.houses.size(), |it| {
            if is_stalled { lost(it) } else { Digits::NONE }
        });
        let mut all = Vec::new();
        for Taken { step, premises, struck } in self.taken.iter().rev() {
            for &(cell, digits) in struck {
                needed[cell] -= digits;
            }
            for &(cell, _) in &step.placed {
                needed[cell] = Digits::NONE;
            }
            let mut used = step.removed.clone();
            used.retain(|&(cell, gone)| needed[cell].meets(gone));
            for &(cell, gone) in &used {
                needed[cell] -= gone;
            }
            if !used.is_empty() || !step.placed.is_empty() {
                for &(cell, digits) in premises {
                    needed[cell] |= digits;
                }
            }
            all.push(used);
        }
        all.reverse();
        all
    }
}

/// A known sum is worked out once, and recalled after that. The split that it needs comes before it.
fn with_sums_kept(steps: Vec<Step>) -> Vec<Step> {
    let (mut known, mut splits, mut all) = (Vec::<KnownSum>::new(), Vec::new(), Vec::new());
    for mut step in steps {
        if let Reason::KnownSum(used) | Reason::Needs { holder: Holder::Sum(used), .. } =
            &mut step.reason
        {
            let SumAsCage { sum, is_recalled, .. } = &mut **used;
            *is_recalled = known.contains(sum);
            known.push(sum.clone());
            if let Some(split) = sum.split.clone().filter(|split| !splits.contains(split)) {
                splits.push(split.clone());
                known.push(split.piece.clone());
                all.push(Step::statement(
                    step.difficulty,
                    split.cage.cells.clone(),
                    Reason::Split(split),
                ));
            }
        }
        all.push(step);
    }
    all
}

/// Folds each cell's last candidate into the step that led to it, and the last run of singles into
/// one step.
pub fn folded(steps: Vec<Step>, is_solved: bool) -> Vec<Step> {
    let mut folded: Vec<Step> = Vec::new();
    for step in steps {
        let is_last_candidate =
            matches!(step.reason, Reason::LastDigit(_) | Reason::LastCandidate(_));
        match folded.last_mut() {
            Some(last) if is_last_candidate && step.difficulty.grade == Grade::Easy => {
                last.by_elimination += step.placed.len();
                last.placed.extend(step.placed);
                last.removed.extend(step.removed);
            }
            _ => folded.push(step),
        }
    }
    if is_solved {
        fold_last_singles(&mut folded);
    }
    folded
}

/// A board of singles throughout keeps its first half, or nothing would be explained.
fn fold_last_singles(steps: &mut Vec<Step>) {
    let thought = steps.iter().rposition(|step| !step.is_single());
    let first_medium = steps.iter().position(|step| step.difficulty.grade > Grade::Easy);
    let last_told = thought.max(first_medium).unwrap_or(steps.len().saturating_sub(1) / 2);
    let mut run = steps.split_off(steps.len().min(last_told + 1));
    let Some(last) = steps.last_mut() else { return };
    // The digits that follow from the last told step by elimination are singles too.
    if last.by_elimination > 0 {
        let direct = last.placed.len() - last.by_elimination;
        run.insert(0, last.split_off_placements(direct));
    }
    let Some(hardest) = run.iter().map(|step| step.difficulty).max() else { return };
    let mut singles = Step::statement(hardest, Vec::new(), Reason::Singles);
    for step in run {
        singles.placed.extend(step.placed);
        singles.removed.extend(step.removed);
    }
    steps.push(singles);
}
