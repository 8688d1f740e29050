//! Whether a board can be finished without one technique.

use crate::engine::ladder::Deduce;
use crate::engine::{
    Board, Budget, Candidates, Focus, Grade, Halt, Position, Removals, Stop, Technique,
};

impl Board {
    /// Whether the steps up to the grade stall when the technique is left out.
    pub fn needs(
        &self,
        technique: Technique,
        up_to: Grade,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let (houses, solver) = (self.houses(), &mut *self.ladder(budget)?);
        let (peers, foci) = (solver.peers(), solver.foci());
        let last_digit = solver.last_digit_grade() <= up_to && technique != Technique::NakedSingle;
        let any = Candidates::filled(self.size(), houses.alphabet.digits());
        let mut now = Position::new(&self.clues.givens, any, houses, &peers);
        for (cell, digit) in self.caged_givens() {
            now.write(cell, digit, houses, &peers);
        }
        while now.written.values().contains(&None) {
            budget.spend(4 * now.marks.values().len())?;
            // As an easy step, a last digit comes before any last place, which may be the barred one.
            let single = now.easiest_single(houses, &peers, last_digit.then_some(Grade::Easy));
            if let Some(single) = single.filter(|step| step.difficulty.technique != technique) {
                for (cell, digit) in single.placed {
                    now.write(cell, digit, houses, &peers);
                }
                continue;
            }
            let removed = other_steps(solver, &foci, &now, technique, up_to, budget)?;
            if removed.is_empty() {
                return Ok(true);
            }
            for (cell, digits) in removed {
                now.marks[cell] -= digits;
            }
        }
        Ok(false)
    }
}

/// What the steps of the lowest grade that finds any remove, but for those by `barred`.
fn other_steps(
    solver: &mut dyn Deduce,
    foci: &[Focus],
    now: &Position,
    barred: Technique,
    up_to: Grade,
    budget: &mut Budget,
) -> Result<Removals, Stop> {
    let mut removed = Removals::new();
    for grade in Grade::FAIR.into_iter().filter(|&grade| grade <= up_to) {
        for focus in (0..foci.len()).filter(|&focus| foci[focus].grade == grade) {
            let found = solver.look(focus, now.marks.values(), budget)?;
            let allowed = found
                .filter(|it| it.difficulty.technique != barred && it.difficulty.grade <= up_to);
            removed.extend(allowed.into_iter().flat_map(|finding| finding.removed));
        }
        if !removed.is_empty() {
            return Ok(removed);
        }
    }
    if up_to >= Grade::Expert && barred != Technique::Probe {
        let trial = Halt::unless_stopped(solver.trial(now, &[], budget))?.flatten();
        removed.extend(trial.into_iter().flat_map(|(step, _)| step.removed));
    }
    Ok(removed)
}
