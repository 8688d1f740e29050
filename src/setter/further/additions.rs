//! What could be added to a board at some cells: a new clue, a longer line or, on a sparse board, a
//! cage. Each is true of the board's draft, which is whole.

use super::places::{self, HEADINGS, LONGEST_LINE, SHORTEST_LINE};
use super::revision::{Piece, Revision};
use super::room::Room;
use crate::engine::{
    Board, Cage, Cell, EditOptions, Further, FurtherType, Grid, Options, Rng, Signs, Site,
    Symmetry, Takes, Values,
};

/// So many places are drawn before a type is given up.
const SAMPLES: usize = 240;
/// So many additions of each sort are offered.
const OFFERED: usize = 8;

/// Of the types that the options name, or else of those on the board. If a second answer is known,
/// each rules it out.
pub fn additions(
    board: &Board,
    cells: &[Cell],
    second: Option<&Grid>,
    options: &Options,
    rng: &mut Rng,
) -> Vec<Revision> {
    let mut found = Vec::new();
    for clue_type in board.wanted_mixture(options).placed_types() {
        if board.check_type(clue_type).is_ok() && !board.marks_all(clue_type) {
            found.extend(additions_of(board, clue_type, cells, second, options.symmetry, rng));
            let longer = longer_lines(board, clue_type, options.symmetry).into_iter();
            let touches =
                |line: &Revision| line.change().cells().iter().any(|cell| cells.contains(cell));
            found.extend(longer.filter(|line| touches(line) && helps(board, line, second)));
        }
    }
    if board.rules.is_sparse && options.clues.is_empty() && !board.clues.cages.is_empty() {
        let cages = (0..SAMPLES).filter_map(|_| new_cages(board, rng.pick(cells)?, options, rng));
        found.extend(first_distinct(cages.filter(|it| helps(board, it, second))));
    }
    found
}

/// New clues of one type.
pub fn additions_of(
    board: &Board,
    clue_type: &'static FurtherType,
    cells: &[Cell],
    second: Option<&Grid>,
    symmetry: Symmetry,
    rng: &mut Rng,
) -> Vec<Revision> {
    let room = Room::on(board);
    let mut found = Vec::new();
    for _ in 0..OFFERED {
        let is_wanted = |orbit: &[Further]| {
            let revision = Revision::adding(orbit.to_vec());
            let is_known = |known: &Revision| match &known.put[0] {
                Piece::Further(known) => orbit.iter().any(|clue| clue.says_the_same(known)),
                Piece::Cage(_) => false,
            };
            helps(board, &revision, second) && !found.iter().any(is_known)
        };
        let Some(orbit) = true_orbit(board, &room, clue_type, cells, symmetry, is_wanted, rng)
        else {
            break;
        };
        found.push(Revision::adding(orbit));
    }
    found
}

/// A clue on one of the cells and its images, for which there is room. A line that is hard to find
/// is made shorter.
pub(super) fn true_orbit(
    board: &Board,
    room: &Room,
    clue_type: &'static FurtherType,
    cells: &[Cell],
    symmetry: Symmetry,
    is_wanted: impl Fn(&[Further]) -> bool,
    rng: &mut Rng,
) -> Option<Vec<Further>> {
    let longest = places::random_length(clue_type.site, board.size(), rng);
    (0..SAMPLES).find_map(|sample| {
        let length = shrinking(longest, sample, SAMPLES);
        let blanks = random_orbit(board, room, clue_type, cells, length, symmetry, rng)?;
        let orbit: Vec<Further> =
            blanks.iter().map(|blank| made_true(board, blank, rng)).collect::<Option<_>>()?;
        Some(orbit).filter(|orbit| says_something(board, &orbit[0]) && is_wanted(orbit))
    })
}

/// The length for one of so many tries: `longest` at first, and the shortest at last.
pub(super) fn shrinking(longest: usize, tried: usize, tries: usize) -> usize {
    longest - tried * (longest + 1 - SHORTEST_LINE) / tries
}

/// A place and its images, as clues that have no values yet.
pub(super) fn random_orbit(
    board: &Board,
    room: &Room,
    clue_type: &'static FurtherType,
    cells: &[Cell],
    length: usize,
    symmetry: Symmetry,
    rng: &mut Rng,
) -> Option<Vec<Further>> {
    let (site, size) = (clue_type.site, board.size());
    let place = places::random_place(clue_type, rng.pick(cells)?, length, size, rng)?;
    let mut orbit: Vec<Further> = Vec::new();
    for mut image in site.images(&place, symmetry, size) {
        // A clue that reads the same from both sides stands above the grid or to its left.
        if site == Site::Side && !clue_type.is_directed {
            image.sort_unstable();
        }
        if orbit.iter().all(|known| known.cells != image) {
            orbit.push(Further::new(clue_type, image, Values::NONE));
        }
    }
    room.has_room_for(&orbit).then_some(orbit)
}

/// With a usual value, and whichever way round the draft makes it true.
fn made_true(board: &Board, blank: &Further, rng: &mut Rng) -> Option<Further> {
    let (around, digits, takes) = (board.around(), &board.draft.digits, blank.clue_type.takes);
    let usual = takes.untyped(board.size());
    if usual.is_empty() {
        let mut clue = around.of(blank).read_off(digits)?;
        if matches!(takes, Takes::Digits) {
            let mut listed = clue.values.as_slice().to_vec();
            rng.shuffle(&mut listed);
            clue.values = Values::of(&listed[..2 + rng.below(Values::MOST - 1)])?;
        }
        return Some(clue);
    }
    let ways =
        usual.into_iter().flat_map(|values| Further { values, ..blank.clone() }.directions());
    ways.into_iter().find(|clue| !around.of(clue).is_broken(digits))
}

/// Whether the clue constrains anything. A region sum line within one box does not, nor does a
/// shaded area within one house.
pub(super) fn says_something(board: &Board, clue: &Further) -> bool {
    let placed = board.around().of(clue);
    match clue.clue_type.site {
        Site::Line => !placed.parts().is_empty(),
        Site::Region => placed.every_pair().into_iter().any(|[a, b]| !placed.are_peers(a, b)),
        _ => true,
    }
}

/// Each way to give an unlocked line of the type, and its images, one more cell.
fn longer_lines(board: &Board, clue_type: &FurtherType, symmetry: Symmetry) -> Vec<Revision> {
    let (size, mut found) = (board.size(), Vec::new());
    let is_short = |line: &&Further| {
        line.clue_type == clue_type
            && clue_type.site == Site::Line
            && line.cells.len() < LONGEST_LINE
    };
    for line in board.clues.further.iter().filter(is_short) {
        let reversed = Vec::from_iter(line.cells.iter().rev().copied());
        for cells in [line.cells.clone(), reversed] {
            let last = cells[cells.len() - 1];
            let steps = (0..HEADINGS.len()).filter_map(|it| places::step(last, it, size));
            for next in steps.filter(|&next| places::can_go_on(&cells, next)) {
                let longer = [&cells[..], &[next]].concat();
                found.extend(lengthened(board, clue_type, &longer, symmetry));
            }
        }
    }
    found
}

/// `longer` is a line of the board, either way round, and one more cell.
fn lengthened(
    board: &Board,
    clue_type: &FurtherType,
    longer: &[Cell],
    symmetry: Symmetry,
) -> Option<Revision> {
    let (mut old_lines, mut new_lines) = (Vec::new(), Vec::new());
    for mut cells in Site::Line.images(longer, symmetry, board.size()) {
        let shorter = &cells[..cells.len() - 1];
        let is_free = |line: &&Further| line.clue_type == clue_type && !line.is_locked;
        let old = board.clues.further.iter().filter(is_free).find(|line| line.covers(shorter))?;
        if old.cells != shorter {
            cells.reverse();
        }
        old_lines.push(old);
        new_lines.push(Further { cells, ..old.clone() });
    }
    let others = board.clues.further.iter().filter(|clue| !old_lines.contains(clue));
    let holds = |line: &Further| !board.around().of(line).is_broken(&board.draft.digits);
    let fits =
        new_lines.iter().all(holds) && Room::beside(others, board.size()).has_room_for(&new_lines);
    let taken = old_lines.into_iter().cloned().map(Piece::Further).collect();
    fits.then(|| Revision { taken, ..Revision::adding(new_lines) })
}

/// A clue for the cell's cage if it has none, or else a small cage over cells that are in none.
fn new_cages(board: &Board, cell: Cell, options: &Options, rng: &mut Rng) -> Option<Revision> {
    let is_free = |cell: Cell| board.cage_at(cell).is_none();
    let shape = match board.cage_at(cell) {
        Some(cage) => cage.cells.to_vec(),
        None => {
            let length = (2 + rng.below(2)).min(options.max_cage);
            places::random_area(cell, length, board.size(), is_free, rng)?
        }
    };
    let hides_signs = options.signs == Signs::Hidden || board.hides_all_signs();
    let editing = EditOptions { hides_signs, ops: board.ops_within(options.ops), ..options.into() };
    let mut revision = Revision::adding(Vec::new());
    let mut covered = Vec::new();
    for mut cells in Site::Region.images(&shape, options.symmetry, board.size()) {
        cells.sort_unstable();
        let bare = match board.cage_at(cells[0]) {
            Some(old) if old.cells[..] == cells && old.target.is_none() && !old.clue_locked => {
                revision.taken.push(Piece::Cage(old.clone()));
                old.clone()
            }
            _ if cells.iter().all(|&it| is_free(it) && !covered.contains(&it)) => {
                Cage::new(cells.iter().copied(), None, None)
            }
            _ => return None,
        };
        covered.extend(cells);
        let cage = board.cage_following_draft(bare, editing);
        let is_allowed = cage.cells.len() > 1
            && options.allows_target(cage.target?, cage.cells.len())
            && cage.op.is_some_and(|op| editing.ops.contains(op) || board.rules.forbids_repeats())
            && board.rules.holds(&cage, &board.draft.digits.complete()?);
        if !is_allowed {
            return None;
        }
        revision.put.push(Piece::Cage(cage));
    }
    Some(revision)
}

/// Where no second answer is known, anything may help.
fn helps(board: &Board, revision: &Revision, second: Option<&Grid>) -> bool {
    second.is_none_or(|second| revision.rules_out(board, second))
}

fn first_distinct(revisions: impl Iterator<Item = Revision>) -> Vec<Revision> {
    let mut found = Vec::new();
    for revision in revisions {
        if found.len() == OFFERED {
            break;
        } else if !found.contains(&revision) {
            found.push(revision);
        }
    }
    found
}
