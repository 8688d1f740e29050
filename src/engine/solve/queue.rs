//! Runs a board's further clues beside a kernel: each part is looked at again when one of its cells
//! has changed. Cells are indices in reading order.

use std::collections::VecDeque;

use super::chain::Constraint;
use super::network::Network;
use super::{Difficulty, Grade, Halt, Pattern};
use crate::engine::clue::{Strength, Surroundings};
use crate::engine::grid::Digits;

/// No cell has these candidates, so whatever it has counts as a change.
const UNSEEN: Digits = Digits::from_bits(u32::MAX);

/// Which parts are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Those whose steps are easy.
    Easy,
    Full,
}

pub struct ClueQueue {
    network: Network,
    agenda: Agenda,
}

struct Agenda {
    /// The candidates as the parts last left them.
    seen: Vec<Digits>,
    depth: Depth,
    /// The cells whose pairs are still to be looked at.
    changed: Vec<usize>,
    /// The other parts that are, the cheap ones apart from the exact ones.
    due: [VecDeque<usize>; 2],
    is_due: Vec<bool>,
    /// How often a part on each cell has ended in a contradiction.
    failures: Vec<u32>,
    /// Done since `take_work` was last called.
    work: usize,
}

impl ClueQueue {
    /// `None` for a board with no further clue.
    pub fn new(around: Surroundings) -> Option<Box<Self>> {
        if around.further.is_empty() {
            return None;
        }
        let (network, cells) = (Network::new(around), around.rules.size().pow(2));
        let agenda = Agenda {
            seen: vec![UNSEEN; cells],
            depth: Depth::Full,
            changed: Vec::new(),
            due: Default::default(),
            is_due: vec![false; network.parts.len()],
            failures: vec![0; cells],
            work: 4 * cells + 10 * network.parts.len(),
        };
        Some(Box::new(Self { network, agenda }))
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
        if self.agenda.run(&self.network, candidates).is_some() {
            return Some(&self.agenda.seen);
        }
        let Agenda { changed, due, is_due, .. } = &mut self.agenda;
        changed.clear();
        due.iter_mut().flat_map(|due| due.drain(..)).for_each(|part| is_due[part] = false);
        self.forget();
        None
    }

    #[inline]
    pub fn failures(&self, cell: usize) -> u32 {
        self.agenda.failures[cell]
    }

    /// What failed under earlier assumptions counts for less.
    pub fn fade_failures(&mut self) {
        self.agenda.failures.iter_mut().for_each(|count| *count -= *count / 4);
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
        self.agenda.work += 6 * self.network.parts.len();
        match self.network.easiest_step(candidates, Grade::Easy)? {
            None => self.network.easiest_step(candidates, Grade::Medium),
            easy => Ok(easy),
        }
    }

    /// For telling the chain of a probe.
    pub fn constraints(&self) -> impl Iterator<Item = Box<dyn Constraint + '_>> {
        self.network.parts.iter().map(|wired| Box::new(wired) as Box<dyn Constraint>)
    }
}

impl Agenda {
    /// Pairs go first, and exact parts last.
    fn run(&mut self, network: &Network, candidates: &[Digits]) -> Option<()> {
        self.work += candidates.len() / 8;
        for (cell, &digits) in candidates.iter().enumerate() {
            if digits != self.seen[cell] {
                self.update(network, cell, digits & network.allowed[cell])?;
            }
        }
        loop {
            while let Some(cell) = self.changed.pop() {
                self.revise_pairs(network, cell)?;
            }
            let Some(part) = self.due.iter_mut().find_map(VecDeque::pop_front) else {
                return Some(());
            };
            self.revise(network, part)?;
        }
    }

    #[inline]
    fn update(&mut self, network: &Network, cell: usize, digits: Digits) -> Option<()> {
        self.seen[cell] = digits;
        if !network.arcs[cell].is_empty() {
            self.changed.push(cell);
        }
        let skipped = if self.depth == Depth::Easy { Strength::Exact } else { Strength::Rough };
        for &part in &network.watchers[cell] {
            let strength = network.parts[part].part.strength;
            if strength != skipped && !std::mem::replace(&mut self.is_due[part], true) {
                self.due[usize::from(strength == Strength::Exact)].push_back(part);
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
                self.update(network, arc.to, left)?;
            }
        }
        Some(())
    }

    fn revise(&mut self, network: &Network, index: usize) -> Option<()> {
        let wired = &network.parts[index];
        let (mut held, is_exact) = (wired.held(&self.seen), wired.part.strength == Strength::Exact);
        self.work += held.len() * if is_exact { 8 } else { 3 };
        if wired.part.narrow(&mut held).is_none() {
            self.is_due[index] = false;
            self.blame(&wired.scope);
            return None;
        }
        // An exact part gains nothing by its own changes.
        self.is_due[index] = is_exact;
        for (&cell, left) in wired.scope.iter().zip(held) {
            if left != self.seen[cell] {
                self.update(network, cell, left);
            }
        }
        self.is_due[index] &= !is_exact;
        Some(())
    }

    fn blame(&mut self, cells: &[usize]) {
        for &cell in cells {
            self.failures[cell] = self.failures[cell].saturating_add(1);
        }
    }
}
