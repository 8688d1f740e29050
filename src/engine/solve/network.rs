//! Filters, indexed by cell. Cells are indices in reading order.

use std::collections::VecDeque;
use std::rc::Rc;

use smallvec::SmallVec;

use crate::engine::clue::{Filter, Narrower, Relation, Strength};
use crate::engine::grid::Digits;

/// The candidates of one filter's cells.
pub type Held = SmallVec<[Digits; 16]>;

pub struct Network {
    size: usize,
    pub filters: Vec<Wired>,
    /// For each cell, what the filters of one cell leave it.
    pub allowed: Vec<Digits>,
    /// For each cell, the pairs that it is in.
    pub arcs: Vec<Vec<Arc>>,
    /// For each cell, the other filters that it is in, by their places in `filters`.
    pub watchers: Vec<Vec<usize>>,
}

/// A filter, with the indices of its cells.
pub struct Wired {
    pub filter: Filter,
    pub scope: SmallVec<[usize; 4]>,
}

/// One direction of a pair.
pub struct Arc {
    pub to: usize,
    relations: Rc<[Relation; 2]>,
    direction: usize,
}

impl Arc {
    #[inline]
    pub fn relation(&self) -> &Relation {
        &self.relations[self.direction]
    }

    /// From `to`, back to the cell that the arc starts at.
    #[inline]
    pub fn reverse(&self) -> &Relation {
        &self.relations[1 - self.direction]
    }
}

impl Network {
    pub fn new(size: usize, filters: impl IntoIterator<Item = Filter>) -> Self {
        let mut network = Self {
            size,
            filters: Vec::new(),
            allowed: vec![Digits::up_to(size); size * size],
            arcs: (0..size * size).map(|_| Vec::new()).collect(),
            watchers: vec![Vec::new(); size * size],
        };
        for filter in filters {
            network.push(filter);
        }
        network
    }

    pub fn push(&mut self, filter: Filter) {
        let scope = filter.cells.iter().map(|cell| cell.index(self.size)).collect();
        self.add(Wired { filter, scope });
    }

    /// Keeps the filters whose places pass the test.
    pub fn retain(&mut self, stays: impl Fn(usize) -> bool) {
        self.allowed.fill(Digits::up_to(self.size));
        for (arcs, watchers) in self.arcs.iter_mut().zip(&mut self.watchers) {
            arcs.clear();
            watchers.clear();
        }
        let emptied = Vec::with_capacity(self.filters.capacity());
        for (place, wired) in std::mem::replace(&mut self.filters, emptied).into_iter().enumerate()
        {
            if stays(place) {
                self.add(wired);
            }
        }
    }

    fn add(&mut self, wired: Wired) {
        let scope = &wired.scope;
        match &wired.filter.narrower {
            Narrower::Only(digits) => self.allowed[scope[0]] &= *digits,
            Narrower::Pair(relations) => {
                for direction in 0..2 {
                    let (to, relations) = (scope[1 - direction], Rc::clone(relations));
                    self.arcs[scope[direction]].push(Arc { to, relations, direction });
                }
            }
            Narrower::Other(_) => {
                for &cell in scope {
                    self.watchers[cell].push(self.filters.len());
                }
            }
        }
        self.filters.push(wired);
    }
}

impl Wired {
    #[inline]
    pub fn held(&self, candidates: &[Digits]) -> Held {
        self.scope.iter().map(|&cell| candidates[cell]).collect()
    }

    #[inline]
    pub fn is_exact(&self) -> bool {
        self.filter.strength == Strength::Exact
    }

    /// What one run of it is charged.
    #[inline]
    pub fn work(&self) -> usize {
        self.scope.len() * if self.is_exact() { 8 } else { 3 }
    }
}

/// The filters that are to be looked at, each once. The exact ones wait for the cheap ones.
pub struct DueFilters {
    queues: [VecDeque<usize>; 2],
    is_due: Vec<bool>,
}

impl DueFilters {
    pub fn new(network: &Network) -> Self {
        Self { queues: Default::default(), is_due: vec![false; network.filters.len()] }
    }

    #[inline]
    pub fn add(&mut self, filter: usize, strength: Strength) {
        if !std::mem::replace(&mut self.is_due[filter], true) {
            self.queues[usize::from(strength == Strength::Exact)].push_back(filter);
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        let filter = self.queues.iter_mut().find_map(VecDeque::pop_front)?;
        self.is_due[filter] = false;
        Some(filter)
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}
