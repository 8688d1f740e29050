//! The shortest way to the next digit.
//!
//! Every focus is looked at, round after round, until some digit follows. For each such digit the
//! steps are then dropped one by one, from the last, for as long as it still follows.

use super::Route;
use crate::engine::grid::{Candidates, Cell, Digits};
use crate::engine::solve::path::digits_at;
use crate::engine::solve::{Budget, Difficulty, Finding, Focus, Grade, Removals, Stop, Technique};

/// What any step costs the reader, and what each grade adds.
const STEP_COST: u32 = 20;
const GRADE_COSTS: [u32; 4] = [0, 6, 12, 40];
/// The cost of a sum that gives a digit with no pencil marks. Only a cage's last cell costs less.
const ARITHMETIC_COST: u32 = 26;
/// No more digits of one round are compared.
const MOST_GOALS: usize = 24;

pub enum Way {
    /// The foci of the steps, in order.
    Steps(Vec<usize>),
    Stalled(Stall),
}

/// All that follows, where no digit does.
pub struct Stall {
    pub marks: Candidates,
    found: Vec<Found>,
}

struct Found {
    focus: usize,
    finding: Finding,
}

/// Once these candidates are gone, a digit can be written.
#[derive(PartialEq)]
struct Goal {
    gone: Removals,
    /// It is then a digit's last place, which takes a step of its own.
    takes_a_step: bool,
}

pub struct Search<'r, 'b> {
    route: &'r mut Route<'b>,
    up_to: Grade,
    /// Round after round, and within a round the cheapest first.
    found: Vec<Found>,
}

fn cost(Difficulty { grade, effort, .. }: Difficulty) -> u32 {
    STEP_COST + GRADE_COSTS[grade as usize] + 2 * effort.max(1).saturating_pow(2).ilog2()
}

fn remove(marks: &mut [Digits], removed: &Removals) {
    let size = marks.len().isqrt();
    for &(cell, gone) in removed {
        marks[cell.index(size)] -= gone;
    }
}

impl<'r, 'b> Search<'r, 'b> {
    pub fn new(route: &'r mut Route<'b>, up_to: Grade) -> Self {
        Self { route, up_to, found: Vec::new() }
    }

    /// The position has no single.
    pub fn shortest_way(mut self, budget: &mut Budget) -> Result<Way, Stop> {
        let mut marks = self.route.now.marks.values().to_vec();
        if let Some(focus) = self.plain_digit(&marks, budget)? {
            return Ok(Way::Steps(vec![focus]));
        }
        let mut changed = vec![Digits::ANY; marks.len()];
        let (mut best, mut compared) = (None, Vec::new());
        for round in 1.. {
            let after = self.look_around(&marks, &changed, budget)?;
            let mut goals = self.goals(&after);
            goals.retain(|goal| !compared.contains(goal));
            best = best.into_iter().chain(self.cheapest(&goals, budget)?).min();
            if best.is_none() && !goals.is_empty() {
                // A focus has shown another pattern when the steps were taken in turn. One is safe.
                return Ok(Way::Steps(vec![self.found[0].focus]));
            }
            compared.extend(goals);
            // Patterns need settled digits struck from their houses, so such cells stay as they were.
            let open = after
                .into_iter()
                .zip(&marks)
                .map(|(now, &before)| if now.is_open() { now } else { before });
            let next = Vec::from_iter(open);
            // A way that takes another round has another step.
            let is_short =
                |cost: u32| cost <= (round + 1) * (STEP_COST + GRADE_COSTS[Grade::Hard as usize]);
            if let Some((_, foci)) = best.take_if(|(cost, _)| is_short(*cost) || next == marks) {
                return Ok(Way::Steps(foci));
            } else if next != marks {
                changed = marks.iter().zip(&next).map(|(&before, &now)| before - now).collect();
                marks = next;
            } else if changed.iter().any(|&digits| digits != Digits::ANY) {
                // A focus with several patterns shows them one at a time, so all are looked at again.
                changed.fill(Digits::ANY);
            } else {
                break;
            }
        }
        Ok(Way::Stalled(Stall { marks: Candidates::from_slice(&marks), found: self.found }))
    }

    /// The cost and the foci of the cheapest way to one of the goals.
    fn cheapest(
        &mut self,
        goals: &[Goal],
        budget: &mut Budget,
    ) -> Result<Option<(u32, Vec<usize>)>, Stop> {
        let mut ways = Vec::new();
        for goal in goals.iter().take(MOST_GOALS) {
            let foci = self.needed(&goal.gone, budget)?;
            ways.extend(self.cost_of(&foci, goal, budget)?.map(|cost| (cost, foci)));
        }
        Ok(ways.into_iter().min())
    }

    /// The steps before a stall that remove these candidates.
    pub fn steps_that_remove(
        mut self,
        wanted: &Removals,
        stall: Stall,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Stop> {
        self.found = stall.found;
        self.needed(wanted, budget)
    }

    /// An easy step that settles a cell with next to nothing to weigh. Nothing is shorter.
    fn plain_digit(
        &mut self,
        marks: &[Digits],
        budget: &mut Budget,
    ) -> Result<Option<usize>, Stop> {
        let (size, mut best) = (marks.len().isqrt(), None);
        for focus in 0..self.route.foci.len() {
            if self.route.foci[focus].grade == Grade::Easy
                && let Some(Finding { difficulty, removed }) = self.look(focus, marks, budget)?
                && removed.iter().any(|&(cell, gone)| !(marks[cell.index(size)] - gone).is_open())
                && cost(difficulty) < ARITHMETIC_COST
            {
                best = best.into_iter().chain([(difficulty, focus)]).min();
            }
        }
        Ok(best.map(|(_, focus)| focus))
    }

    fn look(
        &mut self,
        focus: usize,
        marks: &[Digits],
        budget: &mut Budget,
    ) -> Result<Option<Finding>, Stop> {
        Ok(self.route.look(focus, marks, budget)?.filter(|it| it.difficulty.grade <= self.up_to))
    }

    /// One round, on the foci whose candidates have changed. Gives the marks that it leaves.
    fn look_around(
        &mut self,
        marks: &[Digits],
        changed: &[Digits],
        budget: &mut Budget,
    ) -> Result<Vec<Digits>, Stop> {
        let earlier = self.found.len();
        for focus in 0..self.route.foci.len() {
            let Focus { grade, cells, digits } = &self.route.foci[focus];
            if *grade <= self.up_to && cells.iter().any(|&cell| changed[cell].meets(*digits)) {
                let finding = self.look(focus, marks, budget)?;
                self.found.extend(finding.map(|finding| Found { focus, finding }));
            }
        }
        self.found[earlier..].sort_by_key(|found| cost(found.finding.difficulty));
        let mut left = marks.to_vec();
        for found in &self.found[earlier..] {
            remove(&mut left, &found.finding.removed);
        }
        Ok(left)
    }

    /// The singles of these marks, those that need the fewest removals first.
    fn goals(&self, marks: &[Digits]) -> Vec<Goal> {
        let (now, geometry) = (&self.route.now, &self.route.houses.geometry);
        let mut goals = Vec::new();
        for ((cell, before), &after) in now.marks.iter().zip(marks) {
            if before.is_open() && !after.is_open() {
                goals.push(Goal { gone: vec![(cell, before - after)], takes_a_step: false });
            }
        }
        for (house, digit) in now.hidden_singles(marks, self.route.houses) {
            let members = geometry.members(house).iter().filter(|&&it| !marks[it].contains(digit));
            let losers =
                members.map(|&it| geometry.cell(it)).filter(|&it| now.marks[it].contains(digit));
            goals.push(Goal {
                gone: losers.map(|it| (it, Digits::only(digit))).collect(),
                takes_a_step: true,
            });
        }
        goals.sort_by_cached_key(|goal| self.fewest_steps(goal));
        goals
    }

    /// A quick guess: how many steps remove the goal's own candidates, if the widest go first.
    fn fewest_steps(&self, goal: &Goal) -> usize {
        let (mut left, mut steps) = (goal.gone.clone(), usize::from(goal.takes_a_step));
        loop {
            let lost = |found: &Found, cell: Cell| digits_at(&found.finding.removed, cell);
            let gain = |found: &Found| {
                left.iter().map(|&(cell, it)| (it & lost(found, cell)).len()).sum::<usize>()
            };
            let Some(widest) =
                self.found.iter().max_by_key(|it| gain(it)).filter(|it| gain(it) > 0)
            else {
                return steps;
            };
            for (cell, digits) in &mut left {
                *digits -= lost(widest, *cell);
            }
            steps += 1;
        }
    }

    /// The foci of those of the steps so far without which the candidates would not all go.
    fn needed(&mut self, gone: &Removals, budget: &mut Budget) -> Result<Vec<usize>, Stop> {
        let mut marks = self.route.now.marks.values().to_vec();
        let size = marks.len().isqrt();
        let mut newly_removed = Vec::new();
        for Found { finding, .. } in &self.found {
            let new =
                finding.removed.iter().map(|&(cell, it)| (cell, it & marks[cell.index(size)]));
            newly_removed.push(Vec::from_iter(new.filter(|(_, digits)| !digits.is_empty())));
            remove(&mut marks, &finding.removed);
        }
        budget.spend(10 * self.found.len())?;
        // What the goal, or a step that is kept, may rest on.
        let mut relevant = Candidates::filled(size, Digits::NONE);
        for &(cell, digits) in gone {
            relevant[cell] |= digits;
        }
        let mut foci = Vec::new();
        for (index, removed) in newly_removed.into_iter().enumerate().rev() {
            for &(cell, digits) in &removed {
                marks[cell.index(size)] |= digits;
            }
            if removed.iter().any(|&(cell, digits)| relevant[cell].meets(digits))
                && !self.removes(&foci, marks.clone(), gone, budget)?
            {
                foci.insert(0, self.found[index].focus);
                let Focus { cells, digits, .. } = &self.route.foci[foci[0]];
                for &cell in cells {
                    relevant[Cell::at(cell, size)] |= *digits;
                }
            }
        }
        Ok(foci)
    }

    /// Whether the steps of these foci, taken in turn, remove the candidates.
    fn removes(
        &mut self,
        foci: &[usize],
        mut marks: Vec<Digits>,
        gone: &Removals,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        for &focus in foci {
            if marks.contains(&Digits::NONE) {
                return Ok(false);
            } else if let Some(finding) = self.look(focus, &marks, budget)? {
                remove(&mut marks, &finding.removed);
            }
        }
        let size = marks.len().isqrt();
        Ok(gone.iter().all(|&(cell, digits)| !marks[cell.index(size)].meets(digits)))
    }

    /// `None` unless the steps, taken in turn, lead to the goal or to another digit.
    fn cost_of(
        &mut self,
        foci: &[usize],
        goal: &Goal,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Stop> {
        let (mut marks, mut total) = (self.route.now.marks.clone(), 0);
        for &focus in foci {
            let Some(Finding { difficulty, removed }) = self.look(focus, marks.values(), budget)?
            else {
                continue;
            };
            for &(cell, gone) in &removed {
                marks[cell] -= gone;
            }
            let settles_a_cell = removed.iter().any(|&(cell, _)| !marks[cell].is_open());
            if settles_a_cell
                && total == 0
                && difficulty.technique == Technique::Innies
                && removed.len() == 1
            {
                return Ok(Some(ARITHMETIC_COST + difficulty.effort / 4));
            }
            total += cost(difficulty);
            if settles_a_cell {
                return Ok(Some(total));
            }
        }
        let is_reached =
            total > 0 && goal.gone.iter().all(|&(cell, digits)| !marks[cell].meets(digits));
        Ok(is_reached.then_some(total + STEP_COST))
    }
}
