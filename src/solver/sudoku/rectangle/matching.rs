//! Bipartite matching by augmenting paths, and the edge colouring that follows from it.

use crate::engine::{Ones, Rng};

/// A set of numbers below 128.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set(u128);

impl Set {
    pub fn below(count: usize) -> Self {
        (0..count).collect()
    }

    pub fn contains(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn insert(&mut self, member: usize) {
        self.0 |= 1 << member;
    }

    pub fn remove(&mut self, member: usize) {
        self.0 &= !(1 << member);
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> Ones<u128> {
        Ones(self.0)
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        Self(members.into_iter().fold(0, |bits, member| bits | 1 << member))
    }
}

/// Items in bins: as many as fit, each in a bin that it is allowed.
pub struct Matching<'a> {
    allowed: &'a [Set],
    capacity: usize,
    /// The items in each bin.
    pub bins: Vec<Set>,
}

impl<'a> Matching<'a> {
    /// `allowed` gives the bins for each item. An item that finds a place is moved for a later
    /// one, but never turned out, so `order` is also an order of priority.
    pub fn new(
        allowed: &'a [Set],
        order: &[usize],
        bins: usize,
        capacity: usize,
        rng: &mut Rng,
    ) -> Self {
        let mut matching = Self { allowed, capacity, bins: vec![Set::default(); bins] };
        for &item in order {
            matching.place(item, &mut Set::default(), rng);
        }
        matching
    }

    fn place(&mut self, item: usize, tried: &mut Set, rng: &mut Rng) -> bool {
        loop {
            let untried = self.allowed[item].without(*tried);
            let Some(bin) = untried.iter().nth(rng.below(untried.len())) else { return false };
            tried.insert(bin);
            if self.bins[bin].len() == self.capacity {
                let moved = self.bins[bin].iter().find(|&other| self.place(other, tried, rng));
                let Some(moved) = moved else { continue };
                self.bins[bin].remove(moved);
            }
            self.bins[bin].insert(item);
            return true;
        }
    }

    /// Where a bin is not full, the proof that none could be found (Hall's condition): some
    /// bins, and all the items allowed in any of them, which are too few.
    pub fn shortfall(&self) -> Option<(Set, Set)> {
        let unfilled = (0..self.bins.len()).filter(|&bin| self.bins[bin].len() < self.capacity);
        unfilled.map(|bin| self.rivals(bin)).min_by_key(|(bins, _)| bins.len())
    }

    /// The bin, those that hold an item which it could take, and so on; and their items.
    fn rivals(&self, bin: usize) -> (Set, Set) {
        let (mut bins, mut items) = (Set::from_iter([bin]), Set::default());
        loop {
            let wanted = |&item: &usize| self.allowed[item].0 & bins.0 != 0;
            let more: Set = (0..self.allowed.len()).filter(wanted).collect();
            if more == items {
                return (bins, items);
            }
            items = more;
            let holders = (0..self.bins.len()).filter(|&bin| self.bins[bin].0 & items.0 != 0);
            bins = holders.chain(bins.iter()).collect();
        }
    }
}

/// Splits a regular bipartite graph into perfect matchings, which König's theorem guarantees.
/// `edges` gives the bins of each item, and each matching the item of each bin.
pub fn peel(mut edges: Vec<Set>, rng: &mut Rng) -> Vec<Vec<usize>> {
    let (count, degree) = (edges.len(), edges[0].len());
    let next = |_| {
        let order = rng.permutation(count);
        let bins = Matching::new(&edges, &order, count, 1, rng).bins;
        let items: Vec<usize> = bins.into_iter().flat_map(Set::iter).collect();
        assert_eq!(items.len(), count, "a regular bipartite graph has a perfect matching");
        items.iter().enumerate().for_each(|(bin, &item)| edges[item].remove(bin));
        items
    };
    (0..degree).map(next).collect()
}
