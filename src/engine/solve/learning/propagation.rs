//! Singles, pairs, clauses and filters, run to their fixpoint with the cause of each removal kept.

use super::analysis::Learnt;
use super::clauses::{Clauses, Literal};
use super::exclusions::Exclusions;
use super::groups::Groups;
use super::trail::{Cause, Conflict, Level, Removal, Trail};
use crate::engine::bits::Ones;
use crate::engine::clue::Strength;
use crate::engine::grid::{Cell, Digits, Geometry};
use crate::engine::solve::network::{DueFilters, Network};

pub struct Propagation {
    pub size: usize,
    pub network: Network,
    pub groups: Groups,
    pub clauses: Clauses,
    pub trail: Trail,
    /// For each cell, the other cells of its houses, each once.
    peers: Vec<Vec<u16>>,
    /// How many removals of the trail have been followed up.
    done: usize,
    due: DueFilters,
    /// The work done since `take_work` was last called.
    pub work: usize,
}

impl Propagation {
    pub fn new(geometry: &Geometry, network: Network, groups: Groups) -> Self {
        let (size, cells) = (geometry.size(), geometry.size().pow(2));
        let peers_of = |cell| {
            let mut peers = Vec::from_iter(geometry.peers(cell).map(|peer| peer as u16));
            peers.sort_unstable();
            peers.dedup();
            peers
        };
        Self {
            size,
            groups,
            clauses: Clauses::new(cells),
            trail: Trail::new(vec![Digits::up_to(size); cells]),
            peers: (0..cells).map(peers_of).collect(),
            done: 0,
            due: DueFilters::new(&network),
            work: 30 * cells + 10 * network.filters.len(),
            network,
        }
    }

    /// The work that is yet to be charged to a budget, with that of one choice of a cell.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work) + self.peers.len() / 4
    }

    pub fn assume(&mut self, assumptions: &[(Cell, Digits)]) -> Result<(), Conflict> {
        for &(cell, digits) in assumptions {
            self.trail.keep(cell.index(self.size), digits, Cause::Decision)?;
        }
        Ok(())
    }

    /// Looks at every filter once.
    pub fn start(&mut self) -> Result<(), Conflict> {
        for cell in 0..self.peers.len() {
            self.trail.keep(cell, self.network.allowed[cell], Cause::Decision)?;
            self.revise_pairs(cell)?;
            self.wake_filters(cell, Cause::Decision);
        }
        self.run()
    }

    /// Nothing is due afterwards, since the level was at its fixpoint when the next one began.
    pub fn back_to(&mut self, level: Level) {
        self.trail.back_to(level);
        self.done = self.done.min(self.trail.removals.len());
        self.groups.clear_agendas();
        self.due.clear();
    }

    /// A board that needs a restart is worth the table of exclusions.
    pub fn restart(&mut self, floor: Level) {
        self.back_to(floor);
        self.groups.exclusions.get_or_insert_with(|| {
            self.work += self.size.pow(5) / 4;
            Exclusions::new(self.size, &self.peers, &self.network)
        });
    }

    /// Goes back to the first level at which the clause says something, and makes that true.
    pub fn learn(
        &mut self,
        learnt: Learnt,
        floor: Level,
        is_temporary: bool,
    ) -> Result<(), Conflict> {
        self.back_to(learnt.second_level().max(floor));
        let Literal { cell, digits } = learnt.literals[0].0;
        let cause = match learnt.literals.len() {
            1 => Cause::Decision,
            _ => self.clauses.add(learnt, is_temporary, &mut self.trail),
        };
        self.trail.keep(cell as usize, digits, cause)
    }

    /// The cheapest thing that there is to do goes first.
    pub fn run(&mut self) -> Result<(), Conflict> {
        loop {
            while let Some(&removal) = self.trail.removals.get(self.done) {
                self.follow_up(removal)?;
                self.done += 1;
            }
            let work = self.groups.step(&mut self.trail)?;
            self.work += work;
            if work == 0 {
                let Some(filter) = self.due.pop() else { return Ok(()) };
                self.revise(filter)?;
            }
        }
    }

    #[inline]
    fn follow_up(&mut self, Removal { cell, lost, cause, .. }: Removal) -> Result<(), Conflict> {
        self.work += 3;
        self.groups.wake(cell, lost);
        self.wake_filters(cell, cause);
        // The rest goes by what the cell has left, so it can wait for the cell's last removal.
        if self.trail.is_latest(cell, self.done) {
            self.eliminate(cell)?;
            self.revise_pairs(cell)?;
            self.clauses.wake(cell, &mut self.trail, &mut self.work)?;
        }
        Ok(())
    }

    /// Takes the digit of a settled cell from its peers.
    #[inline]
    fn eliminate(&mut self, cell: usize) -> Result<(), Conflict> {
        let (peers, candidates) = (&self.peers[cell], &self.trail.candidates);
        let digit = candidates[cell];
        if digit.is_open() {
            return Ok(());
        }
        self.work += peers.len() / 4;
        // Gathering bits spares a branch for each peer, which could not be predicted.
        let holds = |&peer: &u16| u128::from(candidates[usize::from(peer)].meets(digit));
        for place in Ones(peers.iter().rev().fold(0, |all, peer| all << 1 | holds(peer))) {
            self.trail.remove(peers[place].into(), digit, Cause::Peer(cell as u16))?;
        }
        Ok(())
    }

    #[inline]
    fn revise_pairs(&mut self, cell: usize) -> Result<(), Conflict> {
        let (held, arcs) = (self.trail.candidates[cell], &self.network.arcs[cell]);
        self.work += arcs.len() / 2;
        for (arc, place) in arcs.iter().zip(0..) {
            if held.len() <= arc.relation().most_that_matter {
                let cause = Cause::Arc { from: cell as u16, place };
                self.trail.keep(arc.to, arc.relation().partners(held), cause)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn wake_filters(&mut self, cell: usize, cause: Cause) {
        for &filter in &self.network.watchers[cell] {
            match self.network.filters[filter].filter.strength {
                Strength::Rough => {}
                Strength::Exact if cause == Cause::Filter(filter as u32) => {}
                strength => self.due.add(filter, strength),
            }
        }
    }

    fn revise(&mut self, index: usize) -> Result<(), Conflict> {
        let wired = &self.network.filters[index];
        let mut held = wired.held(&self.trail.candidates);
        self.work += wired.work();
        wired.filter.narrow(&mut held).ok_or(Conflict::Filter(index))?;
        for (&cell, left) in wired.scope.iter().zip(held) {
            self.trail.keep(cell, left, Cause::Filter(index as u32))?;
        }
        Ok(())
    }
}
