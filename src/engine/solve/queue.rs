//! Runs a board's further clues beside a kernel: each part is looked at again when one of its cells
//! has changed. Cells are indices in reading order.

use std::rc::Rc;

use super::chain::Constraint;
use super::clue_steps::ClueSteps;
use super::network::{DueFilters, Network};
use super::{Difficulty, Grade, Halt, Pattern, fade};
use crate::engine::clue::{Strength, Surroundings};
use crate::engine::grid::Digits;

/// No cell has these candidates, so whatever it has counts as a change.
const UNSEEN: Digits = Digits::ANY;

/// Which parts are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Those whose steps are easy.
    Easy,
    Full,
}

pub struct ClueQueue {
    pub steps: Rc<ClueSteps>,
    agenda: Agenda,
}

struct Agenda {
    /// The candidates as the parts last left them.
    seen: Vec<Digits>,
    depth: Depth,
    /// The cells whose pairs are still to be looked at.
    changed: Vec<usize>,
    due: DueFilters,
    /// How often a part on each cell has ended in a contradiction.
    failures: Vec<u32>,
    /// The work done since `take_work` was last called.
    work: usize,
}

impl ClueQueue {
    /// `None` for a board with no further clue.
    pub fn new(around: Surroundings) -> Option<Box<Self>> {
        Self::after(None, around)
    }

    /// The same, from the queue of an earlier board with the same rules, whose parts it reuses.
    pub fn after(earlier: Option<Box<Self>>, around: Surroundings) -> Option<Box<Self>> {
        if around.further.is_empty() {
            return None;
        }
        let reused = earlier.and_then(|queue| Rc::into_inner(queue.steps));
        let mut steps = reused.unwrap_or_else(|| ClueSteps::new(around.rules));
        steps.load(around);
        let (cells, parts) = (around.rules.size().pow(2), steps.network.filters.len());
        let agenda = Agenda {
            seen: vec![UNSEEN; cells],
            depth: Depth::Full,
            changed: Vec::new(),
            due: DueFilters::new(&steps.network),
            failures: vec![0; cells],
            work: 4 * cells + 10 * parts,
        };
        Some(Box::new(Self { steps: Rc::new(steps), agenda }))
    }

    /// Goes on from candidates from which the parts are known to remove nothing.
    pub fn resume(&mut self, candidates: &[Digits]) {
        self.agenda.seen.copy_from_slice(candidates);
    }

    /// The next run looks at every part.
    pub fn forget(&mut self) {
        self.agenda.seen.fill(UNSEEN);
    }

    /// What the parts leave of the candidates, or `None` if one cannot be met. Unless it has been
    /// told to `resume` or to `forget`, they must be among those that the last run left.
    pub fn narrowed(&mut self, candidates: &[Digits], depth: Depth) -> Option<&[Digits]> {
        if std::mem::replace(&mut self.agenda.depth, depth) != depth {
            self.forget();
        }
        if self.agenda.run(&self.steps.network, candidates).is_some() {
            return Some(&self.agenda.seen);
        }
        self.agenda.changed.clear();
        self.agenda.due.clear();
        self.forget();
        None
    }

    #[inline]
    pub fn failures(&self, cell: usize) -> u32 {
        self.agenda.failures[cell]
    }

    pub fn fade_failures(&mut self) {
        fade(&mut self.agenda.failures);
    }

    /// The work that is yet to be charged to a budget.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.agenda.work)
    }

    /// What one clue removes from one cell. It is an easy step if there is one.
    pub fn easiest_step(
        &mut self,
        candidates: &[Digits],
    ) -> Result<Option<(Pattern, Difficulty)>, Halt> {
        self.agenda.work += 6 * self.steps.network.filters.len();
        match self.steps.easiest(candidates, Grade::Easy)? {
            None => self.steps.easiest(candidates, Grade::Medium),
            easy => Ok(easy),
        }
    }

    /// The parts as constraints, from which the chain of a probe is told.
    pub fn constraints(&self) -> impl Iterator<Item = Box<dyn Constraint + '_>> {
        self.steps.parts().map(|part| Box::new(part) as Box<dyn Constraint>)
    }
}

impl Agenda {
    /// Pairs go first, and exact parts last.
    fn run(&mut self, network: &Network, candidates: &[Digits]) -> Option<()> {
        self.work += candidates.len() / 8;
        for (cell, &digits) in candidates.iter().enumerate() {
            if digits != self.seen[cell] {
                self.update(network, cell, digits & network.allowed[cell], None)?;
            }
        }
        loop {
            while let Some(cell) = self.changed.pop() {
                self.revise_pairs(network, cell)?;
            }
            let Some(part) = self.due.pop() else {
                return Some(());
            };
            self.revise(network, part)?;
        }
    }

    /// `idle` is a part that gains nothing by the change.
    #[inline]
    fn update(
        &mut self,
        network: &Network,
        cell: usize,
        digits: Digits,
        idle: Option<usize>,
    ) -> Option<()> {
        self.seen[cell] = digits;
        if !network.arcs[cell].is_empty() {
            self.changed.push(cell);
        }
        let skipped = if self.depth == Depth::Easy { Strength::Exact } else { Strength::Rough };
        for &part in &network.watchers[cell] {
            let strength = network.filters[part].filter.strength;
            if strength != skipped && Some(part) != idle {
                self.due.add(part, strength);
            }
        }
        (!digits.is_empty()).then_some(())
    }

    #[inline]
    fn revise_pairs(&mut self, network: &Network, cell: usize) -> Option<()> {
        let (held, count) = (self.seen[cell], self.seen[cell].len());
        self.work += 1 + network.arcs[cell].len() / 2;
        for arc in network.arcs[cell].iter().filter(|arc| count <= arc.relation().most_that_matter)
        {
            let left = self.seen[arc.to] & arc.relation().partners(held);
            if left.is_empty() {
                self.blame(&[cell, arc.to]);
            }
            if left != self.seen[arc.to] {
                self.update(network, arc.to, left, None)?;
            }
        }
        Some(())
    }

    fn revise(&mut self, network: &Network, index: usize) -> Option<()> {
        let wired = &network.filters[index];
        let mut held = wired.held(&self.seen);
        self.work += wired.work();
        if wired.filter.narrow(&mut held).is_none() {
            self.blame(&wired.scope);
            return None;
        }
        for (&cell, left) in wired.scope.iter().zip(held) {
            if left != self.seen[cell] {
                self.update(network, cell, left, wired.is_exact().then_some(index));
            }
        }
        Some(())
    }

    fn blame(&mut self, cells: &[usize]) {
        for &cell in cells {
            self.failures[cell] = self.failures[cell].saturating_add(1);
        }
    }
}
