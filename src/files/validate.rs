//! What must hold of a board from any file, before a solver may see it.

use crate::engine::{
    Alphabet, Board, BoxShape, Cage, Cell, Digit, Error, ErrorKind, Further, Geometry, Houses,
    Jigsaw, Kind, Layout, Number, Op, Regions, Rules, Square, pieces,
};
use crate::genres::SUDOKU;
use crate::text::words;
use crate::text::{cell_list, numbers};

pub fn check_cell(cell: Cell, size: usize) -> Result<Cell, String> {
    if cell.is_within(size) {
        return Ok(cell);
    }
    Err(format!(
        "[{}, {}] ({cell}) is outside {a} {size}x{size} board",
        cell.row(),
        cell.col(),
        a = words::article(size)
    ))
}

pub fn digit_of(
    Houses { alphabet, .. }: &Houses,
    cell: Cell,
    value: Number,
) -> Result<Digit, String> {
    let verb = if alphabet.is_counting() { "run" } else { "are" };
    alphabet.digit(value).ok_or_else(|| {
        format!("{cell} holds {value}, but this board's digits {verb} {}", numbers(alphabet))
    })
}

fn check_size(kind: Kind, least: usize, most: usize, size: usize) -> Result<(), String> {
    if (least..=most).contains(&size) {
        return Ok(());
    }
    Err(format!("a {} is from {least} to {most} cells wide, not {size}", kind.name))
}

/// Refuses a size that no board of the genre has.
pub fn size(kind: Kind, size: usize) -> Result<(), String> {
    check_size(kind, *kind.readable_sizes.start(), *kind.readable_sizes.end(), size)
}

/// The shape, or else the usual one, if a Sudoku can have it.
pub fn box_shape(size: usize, shape: Option<BoxShape>) -> Result<BoxShape, String> {
    self::size(SUDOKU, size)?;
    match shape.or(BoxShape::usual(size)) {
        None => Err(format!("no boxes tile {a} {size}x{size} Sudoku", a = words::article(size))),
        Some(BoxShape { height, width }) if height.checked_mul(width) != Some(size) => {
            Err(format!(
                "a box of {a} {size}x{size} Sudoku has {size} cells, not {height}x{width}",
                a = words::article(size)
            ))
        }
        Some(shape) => Ok(shape),
    }
}

/// The houses of a Sudoku or a Killer. Regions take the place of boxes.
pub fn houses(
    kind: Kind,
    size: usize,
    shape: Option<(usize, usize)>,
    regions: Option<&[Vec<Cell>]>,
    has_diagonals: bool,
) -> Result<Houses, String> {
    let mut most = *kind.readable_sizes.end();
    if regions.is_some() || has_diagonals {
        most = most.min(Geometry::LARGEST_SOLVED);
    }
    let fault = |why| format!("size and box: {why}");
    check_size(kind, 2, most, size).map_err(fault)?;
    let shape = shape.map(|(height, width)| BoxShape { height, width });
    let regions = match regions {
        Some(regions) => {
            Regions::Jigsaw(Jigsaw::new(size, regions).map_err(|why| format!("regions: {why}"))?)
        }
        None => Regions::Boxes(box_shape(size, shape).map_err(fault)?),
    };
    Ok(Houses {
        geometry: Geometry::of(size, Layout { regions, has_diagonals }),
        alphabet: Alphabet::counting(size),
    })
}

/// The error names the cage, counting from 1 in the order given.
pub fn set_cages(board: &mut Board, mut cages: Vec<Cage>) -> Result<(), String> {
    let size = board.size();
    let mut owners = Square::filled(size, None);
    for (cage, number) in cages.iter().zip(1_usize..) {
        let fault = |why: String| format!("cage {number}: {why}");
        for &cell in &cage.cells {
            match owners[check_cell(cell, size).map_err(fault)?].replace(number) {
                None => {}
                Some(other) if other == number => {
                    return Err(fault(format!("{cell} is listed twice")));
                }
                Some(other) => return Err(fault(format!("{cell} is also in cage {other}"))),
            }
        }
        check_cage(cage, &board.rules).map_err(fault)?;
    }
    // The spare room that the list gained in parsing would be most of a large bank's memory.
    cages.shrink_to_fit();
    cages.sort_unstable_by_key(Cage::anchor);
    board.clues.cages = cages;
    Ok(())
}

pub fn add_clue(board: &mut Board, clue: Further) -> Result<(), String> {
    for &cell in &clue.cells {
        check_cell(cell, board.size())?;
    }
    board.add_further(clue).map_err(|why| why.to_string().trim_end_matches('.').into())
}

fn check_cage(cage: &Cage, rules: &Rules) -> Result<(), String> {
    let count = cage.cells.len();
    match (pieces(&cage.cells).len(), cage.op) {
        (0, _) => Err("it has no cells".into()),
        (2.., _) if !rules.forbids_repeats() => {
            Err(format!("{} do not hang together edge to edge", cell_list(&cage.cells)))
        }
        _ if cage.target.is_some_and(|it| it < 0) && rules.houses.alphabet.is_counting() => {
            Err("its target is negative, which takes a list of digits".into())
        }
        (_, Some(op)) if !rules.meaningful_ops().contains(op) => {
            Err(Error::from(ErrorKind::NotWithNegatives(op)).to_string())
        }
        (_, Some(Op::Modulo)) if count > 2 => {
            Err(format!("% is for two cells, but the cage at {} has {count}", cage.anchor()))
        }
        (_, Some(op)) if !rules.can_print(op, count) => Err(format!(
            "{} is for two cells, but the cage at {} has {count}; set long_minus_divide to allow that",
            op.ascii(),
            cage.anchor()
        )),
        _ => Ok(()),
    }
}
