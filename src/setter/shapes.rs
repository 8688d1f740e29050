//! Joining and parting groups of cells so that a symmetry is kept.

use smallvec::SmallVec;

use crate::engine::{Cell, Cells, Symmetry, pieces};

pub type Groups = SmallVec<[Cells; 4]>;

/// The groups with those that overlap made one, each in reading order.
pub fn united(groups: impl IntoIterator<Item = Cells>) -> Groups {
    let mut apart = Groups::new();
    for mut group in groups {
        while let Some(other) =
            apart.iter().position(|other| other.iter().any(|cell| group.contains(cell)))
        {
            group.extend(apart.remove(other));
        }
        group.sort_unstable();
        group.dedup();
        apart.push(group);
    }
    apart
}

pub fn images(cells: &[Cell], symmetry: Symmetry, size: usize) -> impl Iterator<Item = Cells> {
    symmetry
        .transforms()
        .iter()
        .map(move |transform| cells.iter().map(|&cell| transform.apply(cell, size)).collect())
}

/// The new groups when the wall between two cells is taken down, and each image of it.
pub fn joined<'a>(
    wall: [Cell; 2],
    symmetry: Symmetry,
    size: usize,
    group_of: impl Fn(Cell) -> &'a [Cell],
) -> Groups {
    let both_sides = |image: Cells| {
        let mut cells = Cells::from_slice(group_of(image[0]));
        cells.extend_from_slice(group_of(image[1]));
        cells
    };
    united(images(&wall, symmetry, size).map(both_sides))
}

/// The new groups when `piece`, and each image of it, is cut out of the group that it lies in.
pub fn parted<'a>(
    piece: &[Cell],
    symmetry: Symmetry,
    size: usize,
    group_of: impl Fn(Cell) -> &'a [Cell],
) -> Groups {
    let images: Groups = images(piece, symmetry, size).collect();
    let mut groups = united(images.iter().flatten().map(|&cell| Cells::from_slice(group_of(cell))));
    for image in &images {
        let sides = groups.iter().flat_map(|group| {
            let (inside, outside): (Cells, Cells) =
                group.iter().copied().partition(|cell| image.contains(cell));
            pieces(&inside).into_iter().chain(pieces(&outside))
        });
        groups = sides.collect();
    }
    groups
}

/// The cells of a group that lie nearer to `near` than to its neighbour `far`, walking inside it.
pub fn side_of(group: &[Cell], near: Cell, far: Cell) -> Cells {
    let mut reached: Vec<(Cell, bool)> = vec![(near, true), (far, false)];
    let mut next = 0;
    while let Some(&(from, is_near)) = reached.get(next) {
        for &cell in group.iter().filter(|cell| cell.touches(from)) {
            if reached.iter().all(|&(other, _)| other != cell) {
                reached.push((cell, is_near));
            }
        }
        next += 1;
    }
    reached.into_iter().filter_map(|(cell, is_near)| is_near.then_some(cell)).collect()
}

/// The pieces that are left of the `old` groups when the cells of the `new` ones are taken out.
pub fn remainders<'a>(old: impl Iterator<Item = &'a Cells>, new: &Groups) -> Groups {
    let is_left = |cell: &Cell| !new.iter().any(|group| group.contains(cell));
    old.flat_map(|group| pieces(&Cells::from_iter(group.iter().copied().filter(is_left)))).collect()
}
