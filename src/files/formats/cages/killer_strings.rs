//! The strings in which forums pass on a 9x9 Killer: Perfect Sudoku's, SumoCue's, and arrows.

use crate::engine::{Cell, Target};
use crate::files::formats::lines::leading_number;
use crate::files::formats::sketch::{Sketch, groups};
use crate::genres::{KILLER, SUDOKU};

const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;

pub fn read_all(line: &str) -> Vec<Result<Sketch, String>> {
    let read = |word: &str| {
        if let Some(rest) = word.strip_prefix("3x3::k:") {
            Some(perfect_sudoku(rest, false))
        } else if let Some(rest) = word.strip_prefix("3x3:d:k:") {
            Some(perfect_sudoku(rest, true))
        } else if let Some(rest) = word.strip_prefix("SumoCueV1") {
            Some(sumo_cue(rest))
        } else {
            let is_arrows = word.len() > CELLS / 2 && word.contains('<') && word.contains('^');
            is_arrows.then(|| arrows(word))
        }
    };
    line.split([' ', '\t', '"']).filter_map(read).collect()
}

fn count_cells(count: usize, form: &str) -> Result<(), String> {
    match count {
        CELLS => Ok(()),
        _ => Err(format!("this {form} has {count} cells, not {CELLS}")),
    }
}

/// Each cell gives its cage, as a name and a sum. A sum of 0 is no cage.
fn killer<N: PartialEq>(cages: Vec<(N, u64)>) -> Result<Sketch, String> {
    let mut sketch = Sketch::new(KILLER, SIZE)?;
    for ((_, sum), cells) in groups(SIZE, cages).into_iter().filter(|((_, sum), _)| *sum > 0) {
        sketch.add_sum(cells, Some(Target::from(sum)));
    }
    Ok(sketch.finished())
}

/// A number for each cell: 256 times its cage's sum, plus the cage's name.
fn perfect_sudoku(text: &str, has_diagonals: bool) -> Result<Sketch, String> {
    let numbers = text.split_terminator(':').map(str::parse).collect::<Result<Vec<u64>, _>>();
    let numbers = numbers.map_err(|_| "this Killer string holds more than numbers and colons")?;
    count_cells(numbers.len(), "Killer string")?;
    let mut sketch = killer(numbers.iter().map(|number| (number % 256, number / 256)).collect())?;
    sketch.stated.has_diagonals = has_diagonals;
    Ok(sketch)
}

/// For each cell, `=` and the sum of a new cage or `+` and an earlier cage's number; then `J` and
/// its region.
fn sumo_cue(text: &str) -> Result<Sketch, String> {
    let (mut rest, has_diagonals) = text.strip_prefix('D').map_or((text, false), |it| (it, true));
    let (mut sums, mut cages, mut regions) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(mark) = rest.chars().next() {
        let damaged = || format!("this SumoCue string is damaged after {} cells", cages.len());
        let number;
        (number, rest) = leading_number(&rest[mark.len_utf8()..]).ok_or_else(damaged)??;
        match mark {
            '=' => {
                cages.push((sums.len() as u64, number));
                sums.push(number);
            }
            '+' => cages.push((number, *sums.get(number as usize).ok_or_else(damaged)?)),
            'J' => regions.push(number),
            _ => return Err(damaged()),
        }
    }
    count_cells(cages.len(), "SumoCue string")?;
    let mut sketch = killer(cages)?;
    if sketch.cages.iter().all(|cage| cage.is_given()) {
        for cage in std::mem::take(&mut sketch.cages) {
            sketch.givens[cage.anchor()] = cage.target.map(|it| it.min(999) as _);
        }
        sketch.kind = SUDOKU;
    }
    if !regions.is_empty() {
        count_cells(regions.len(), "SumoCue string's map of regions")?;
        sketch.set_regions(groups(SIZE, regions).into_iter().map(|it| it.1).collect());
    }
    sketch.stated.has_diagonals = has_diagonals;
    Ok(sketch)
}

/// For each cell, its cage's sum in base 46, or an arrow to a neighbour in the same cage.
fn arrows(text: &str) -> Result<Sketch, String> {
    const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    /// Up and left, up, up and right, and so on.
    const ARROWS: &str = "`^'< >,v.";
    let marks = Vec::from_iter(text.chars());
    count_cells(marks.len(), "Killer in arrows")?;
    let cage_of = |start: Cell| {
        let mut cell = start;
        for _ in 0..CELLS {
            let mark = marks[cell.index(SIZE)];
            if let Some(sum) = SUMS.find(mark) {
                return Ok((cell, sum as u64));
            }
            let way =
                ARROWS.find(mark).ok_or(format!("{mark:?} at {cell} is no sum or arrow"))? as isize;
            cell = cell
                .offset(way / 3 - 1, way % 3 - 1, SIZE)
                .ok_or(format!("the arrow at {cell} leaves the board"))?;
        }
        Err(format!("the arrows from {start} lead to no sum"))
    };
    killer(Cell::all(SIZE).map(cage_of).collect::<Result<_, _>>()?)
}
