//! Cutting cells into random cages.

use smallvec::SmallVec;

use super::working::{Cages, WorkingBoard};
use crate::engine::{Cell, Cells, Rng, Square, Symmetry};
use crate::setter::shapes;

/// How often a cage is meant to have 1, 2, 3, … cells. Cells that are hemmed in stay single too.
const SIZE_WEIGHTS: [usize; 7] = [0, 50, 36, 11, 2, 1, 1];
/// Of the cells that are left single, so many in a hundred stay so, where givens are not limited.
const SINGLES_KEPT: usize = 45;

struct Cutter<'a> {
    board: &'a WorkingBoard,
    /// Each cell's place in `groups`; `None` outside the region.
    owners: Square<Option<u16>>,
    groups: Vec<Cells>,
}

/// Labelled cages for a region, which must have the board's symmetry.
pub fn cut(board: &WorkingBoard, region: &[Cell], rng: &mut Rng) -> Cages {
    let mut owners = Square::filled(board.size(), None);
    for (&cell, group) in region.iter().zip(0..) {
        owners[cell] = Some(group);
    }
    let mut cutter = Cutter {
        board,
        owners,
        groups: region.iter().map(|&cell| Cells::from_slice(&[cell])).collect(),
    };
    let mut order = region.to_vec();
    rng.shuffle(&mut order);
    let weights = &SIZE_WEIGHTS[..board.options.max_cage.min(SIZE_WEIGHTS.len())];
    for &cell in &order {
        if cutter.group(cell).len() == 1 {
            let wanted = rng.weighted(weights).map_or(1, |index| index + 1);
            while cutter.group(cell).len() < wanted
                && cutter.grow(cell, |group| group.len() == 1, rng)
            {}
        }
    }
    for &cell in &order {
        let may_stay = board.options.max_givens.is_none() && rng.chance(SINGLES_KEPT, 100);
        let is_single = |cell: Cell| cutter.group(cell).len() == 1;
        if is_single(cell)
            && (!may_stay || board.keeps_taste && cell.neighbours(board.size()).any(is_single))
        {
            let has_joined_small = cutter.grow(cell, |group| group.len() <= 2, rng);
            if !has_joined_small {
                cutter.grow(cell, |_| true, rng);
            }
        }
    }
    let groups = cutter.groups.into_iter().filter(|group| !group.is_empty());
    // A group only grows while it can be labelled, so one that cannot is a single cell.
    groups
        .map(|cells| {
            let first = cells[0];
            board.label(cells, rng).unwrap_or_else(|| board.given(first))
        })
        .collect()
}

impl Cutter<'_> {
    /// Empty outside the region.
    fn group(&self, cell: Cell) -> &[Cell] {
        self.owners[cell].map_or(&[], |group| &self.groups[usize::from(group)])
    }

    /// Joins the cell's group to a random neighbouring one that is `wanted`, if that can be done.
    fn grow(&mut self, cell: Cell, wanted: impl Fn(&[Cell]) -> bool, rng: &mut Rng) -> bool {
        let mut walls: SmallVec<[[Cell; 2]; 16]> = SmallVec::new();
        for &inside in self.group(cell) {
            for outside in inside.neighbours(self.board.size()) {
                if self.owners[outside].is_some()
                    && self.owners[outside] != self.owners[cell]
                    && wanted(self.group(outside))
                {
                    walls.push([inside, outside]);
                }
            }
        }
        while !walls.is_empty() {
            if self.join(walls.swap_remove(rng.below(walls.len()))) {
                return true;
            }
        }
        false
    }

    /// Takes down the wall and its images, if the options allow. Says whether they did.
    fn join(&mut self, wall: [Cell; 2]) -> bool {
        let (board, options) = (self.board, &self.board.options);
        let is_allowed =
            |group: &Cells| group.len() <= options.max_cage && !board.clues_for(group).is_empty();
        if options.symmetry == Symmetry::None {
            let mut group = Cells::from_slice(self.group(wall[0]));
            group.extend_from_slice(self.group(wall[1]));
            if !is_allowed(&group) {
                return false;
            }
            self.unite(group);
            return true;
        }
        let is_inside = shapes::images(&wall, options.symmetry, board.size())
            .flatten()
            .all(|cell| self.owners[cell].is_some());
        let groups = shapes::joined(wall, options.symmetry, board.size(), |cell| self.group(cell));
        if !is_inside || !groups.iter().all(is_allowed) {
            return false;
        }
        for group in groups {
            self.unite(group);
        }
        true
    }

    fn unite(&mut self, group: Cells) {
        let home = self.owners[group[0]];
        for &cell in &group {
            if let Some(old) = std::mem::replace(&mut self.owners[cell], home) {
                self.groups[usize::from(old)].clear();
            }
        }
        self.groups[usize::from(home.expect("the group is inside the region"))] = group;
    }
}

/// A fresh cut of the cell's cage, some of its neighbours and their images, sparing locked cages.
pub fn recut(board: &WorkingBoard, cell: Cell, neighbours: usize, rng: &mut Rng) -> Cages {
    let mut region: SmallVec<[Cell; 32]> = SmallVec::new();
    let mut next = cell;
    for _ in 0..=neighbours {
        let orbit = board
            .options
            .symmetry
            .transforms()
            .iter()
            .map(|turn| board.cage_at(turn.apply(next, board.size())));
        let is_free = !orbit.clone().any(|cage| cage.is_locked());
        for cage in orbit {
            if is_free && !region.contains(&cage.anchor()) {
                region.extend_from_slice(&cage.cells);
            }
        }
        let around = board
            .cage_at(cell)
            .cells
            .iter()
            .chain(&board.cage_at(next).cells)
            .flat_map(|cell| cell.neighbours(board.size()));
        let outside: SmallVec<[Cell; 32]> = around.filter(|cell| !region.contains(cell)).collect();
        next = rng.pick(&outside).unwrap_or(cell);
    }
    cut(board, &region, rng)
}

/// Cuts all that is not locked, then recuts around one-cell cages until few enough are left.
/// Says whether that came about.
pub fn cut_afresh(board: &mut WorkingBoard, rng: &mut Rng) -> bool {
    let mut free: Vec<Cell> =
        Cell::all(board.size()).filter(|&cell| !board.cage_at(cell).is_locked()).collect();
    let mut cages = Cages::new();
    // A locked cage fixes the shape of its images too.
    let locked = board.locked_cages();
    for image in
        locked.flat_map(|cage| shapes::images(&cage.cells, board.options.symmetry, board.size()))
    {
        if image.iter().all(|cell| free.contains(cell))
            && let Some(cage) = board.label(image, rng)
        {
            free.retain(|cell| !cage.cells.contains(cell));
            cages.push(cage);
        }
    }
    let rest = cut(board, &free, rng);
    board.put(cages.into_iter().chain(rest));
    let mut excess = board.excess_givens();
    for _ in 0..20 * free.len() {
        if excess == 0 {
            break;
        }
        let singles: Vec<Cell> =
            board.cages().filter(|cage| cage.is_given()).map(|cage| cage.anchor()).collect();
        let around = singles[rng.below(singles.len())];
        let old = board.replace(recut(board, around, 1 + rng.below(3), rng));
        match board.excess_givens() {
            worse if worse > excess => board.put(old),
            now => excess = now,
        }
    }
    excess == 0
}
