//! Bipartite matching by augmenting paths, and the edge colouring that follows from it.

use crate::engine::{BitSet, Rng};

/// A set of numbers below 128.
pub type Set = BitSet<2>;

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
        let mut matching = Self { allowed, capacity, bins: vec![Set::NONE; bins] };
        for &item in order {
            let mut tried = Set::NONE;
            matching.place(item, &mut tried, rng);
        }
        matching
    }

    fn place(&mut self, item: usize, tried: &mut Set, rng: &mut Rng) -> bool {
        loop {
            let untried = self.allowed[item] - *tried;
            let Some(bin) = untried.nth_of(rng.below(untried.len())) else { return false };
            tried.insert(bin);
            if self.bins[bin].len() == self.capacity {
                let mut held = self.bins[bin];
                let moved = held.find(|&other| self.place(other, tried, rng));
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
        let (mut bins, mut items) = (Set::from_iter([bin]), Set::NONE);
        loop {
            let wanted = |&item: &usize| self.allowed[item].meets(bins);
            let more: Set = (0..self.allowed.len()).filter(wanted).collect();
            if more == items {
                return (bins, items);
            }
            items = more;
            let holders = (0..self.bins.len()).filter(|&bin| self.bins[bin].meets(items));
            bins = holders.chain(bins).collect();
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
        let items: Vec<usize> = bins.into_iter().flatten().collect();
        assert_eq!(items.len(), count, "a regular bipartite graph has a perfect matching");
        for (bin, &item) in items.iter().enumerate() {
            edges[item].remove(bin);
        }
        items
    };
    (0..degree).map(next).collect()
}
