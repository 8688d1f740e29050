//! Covering a region with cages from a list: a branch-and-bound search for an exact cover, or for
//! the nearest thing to one.

use std::collections::BTreeSet;

use crate::engine;
use crate::engine::{Cell, Cells, Symmetry};
use crate::setter::shapes::{self, Groups};

/// Holds the cells of a board up to 16x16, by their indices.
pub type BitSet = engine::BitSet<4>;

/// A cage and its images under the symmetry, which are placed together.
pub struct Piece {
    pub cages: Groups,
    pub cells: BitSet,
    pub givens: usize,
}

impl Piece {
    pub fn new(cages: Groups, size: usize) -> Self {
        let cells = cages.iter().flatten().map(|cell| cell.index(size)).collect();
        Self { givens: cages.iter().filter(|cage| cage.len() == 1).count(), cages, cells }
    }

    /// All whose cages have up to `largest` cells, and do not overlap their own images.
    pub fn all(size: usize, largest: usize, symmetry: Symmetry) -> Vec<Self> {
        let mut level = BTreeSet::from_iter(Cell::all(size).map(|cell| Cells::from_slice(&[cell])));
        let mut pieces = Vec::new();
        for cells in 1..=largest {
            for cage in &level {
                let images = shapes::united(shapes::images(cage, symmetry, size));
                if images.iter().all(|image| image.len() == cells && image >= cage) {
                    pieces.push(Self::new(images, size));
                }
            }
            let grown = level.iter().filter(|_| cells < largest).flat_map(|cage| {
                let beside = cage.iter().flat_map(|cell| cell.neighbours(size));
                beside.filter(|next| !cage.contains(next)).map(|next| {
                    let mut cage = cage.clone();
                    cage.insert(cage.partition_point(|&cell| cell < next), next);
                    cage
                })
            });
            level = grown.collect();
        }
        pieces
    }
}

pub struct Cover<'p> {
    pieces: &'p [Piece],
    chosen: Vec<usize>,
    best: Option<Vec<usize>>,
    /// A cover must leave fewer cells than this, which falls as better ones are found.
    bound: usize,
    nodes_left: usize,
    work: usize,
}

impl<'p> Cover<'p> {
    const NODES: usize = 120;

    /// Of the pieces on offer, which are tried in their order, those that leave fewest cells of the
    /// region uncovered, if that is `most_gaps` at most. Also gives the work done.
    pub fn best(
        pieces: &'p [Piece],
        offered: &[usize],
        region: BitSet,
        most_gaps: usize,
        most_givens: usize,
    ) -> (Option<Vec<usize>>, usize) {
        let (chosen, bound) = (Vec::new(), most_gaps + 1);
        let mut cover =
            Self { pieces, chosen, best: None, bound, nodes_left: Self::NODES, work: 0 };
        cover.extend(offered, region, 0, most_givens);
        (cover.best, cover.work)
    }

    fn extend(&mut self, offered: &[usize], free: BitSet, gaps: usize, givens_left: usize) {
        let fits = |&piece: &usize| {
            (self.pieces[piece].cells - free).is_empty() && self.pieces[piece].givens <= givens_left
        };
        let fitting = Vec::from_iter(offered.iter().copied().filter(fits));
        self.work += 6 + offered.len() / 2;
        // The cells that lie in one piece at least, in two at least, and in three.
        let mut counts = [BitSet::NONE; 3];
        for cells in fitting.iter().map(|&piece| self.pieces[piece].cells) {
            counts =
                [counts[0] | cells, counts[1] | counts[0] & cells, counts[2] | counts[1] & cells];
        }
        let ([once, twice, thrice], gaps) = (counts, gaps + (free - counts[0]).len());
        if gaps >= self.bound || self.nodes_left == 0 {
            return;
        }
        self.nodes_left -= 1;
        let Some(cell) =
            [once - twice, twice - thrice, once].into_iter().find_map(|mut cells| cells.next())
        else {
            (self.best, self.bound) = (Some(self.chosen.clone()), gaps);
            return;
        };
        for &index in fitting.iter().filter(|&&piece| self.pieces[piece].cells.contains(cell)) {
            let piece = &self.pieces[index];
            self.chosen.push(index);
            self.extend(&fitting, once - piece.cells, gaps, givens_left - piece.givens);
            self.chosen.pop();
            if gaps >= self.bound {
                return;
            }
        }
        self.extend(&fitting, once - BitSet::from_iter([cell]), gaps + 1, givens_left);
    }
}
