//! A Calcudoku as a scene.

use super::board::Calcudoku;
use super::cage::Cage;
use crate::engine::{
    Align, Area, Board, Cell, DIGIT_HEIGHT, Ink, Look, Scene, Square, Text, Weight, point,
};

const CLUE_SIZE: f32 = 0.25;
/// A clue that would have to shrink below this is set another way.
const SMALLEST_CLUE: f32 = 0.16;
/// The rest of the cell is the solver's.
const LARGEST_CLUE: f32 = 0.6;
/// Between a wall and the text beside it.
const PADDING: f32 = 0.045;

const DIGIT_SIZE: f32 = 0.54;

pub fn draw(board: &Calcudoku, look: &Look) -> Scene {
    let mut scene = Scene::for_board(board.size(), 0.0, look);
    let owners = board.owners();
    board.uncaged().into_iter().for_each(|cell| scene.fill(Area::of_cell(cell), Ink::Shade));
    scene.grid(board.size(), look, |a, b| owners[a] != owners[b]);
    // How far down each cell its clue reaches.
    let mut taken = owners.map(|_| 0.0);
    for cage in board.cages.iter().filter(|cage| look.clues && cage.target.is_some()) {
        draw_clue(&mut scene, cage, look, &mut taken);
    }
    for (cell, digit) in look.digits.iter().flat_map(|digits| digits.known()) {
        let digit = board.rules.houses.alphabet.symbol(digit);
        let (usual_size, usual_centre) =
            if look.clues { (DIGIT_SIZE * look.answer_scale, 0.6) } else { (0.64, 0.5) };
        let top = taken[cell] + PADDING;
        let room = 1.0 - look.thick() / 2.0 - PADDING - top;
        let widest = (1.0 - look.thick() - PADDING) / Weight::Regular.width(&digit.to_string());
        let size = look.min_text.max(usual_size).min(room / DIGIT_HEIGHT).min(widest);
        let down = f32::max(usual_centre, top + size * DIGIT_HEIGHT / 2.0);
        let centre = point(cell.col() as f32 + 0.5, cell.row() as f32 + down);
        scene.number(digit, centre, size, Weight::Regular, Ink::Answer);
    }
    scene
}

/// The weight of a clue, the cells that it runs across, and its size. It is always on one line,
/// since a target broken in two reads like two clues.
fn fit(text: &str, cage: &Cage, look: &Look) -> (Weight, usize, f32) {
    let anchor = cage.anchor();
    let in_line = cage
        .cells
        .iter()
        .zip(anchor.col()..)
        .take_while(|&(&it, col)| it == Cell::new(anchor.row(), col));
    let sized = |weight: Weight, cells: usize| {
        let padding = if weight == Weight::Bold { 1.5 * PADDING } else { 0.7 * PADDING };
        let room = cells as f32 - look.thick() - padding;
        (weight, cells, look.min_text.clamp(CLUE_SIZE, LARGEST_CLUE).min(room / weight.width(text)))
    };
    let mut best = sized(Weight::Bold, 1);
    for cells in 1..=in_line.count() {
        if best.2 < look.min_text.clamp(SMALLEST_CLUE, LARGEST_CLUE) {
            best = sized(Weight::Regular, cells);
        }
    }
    best
}

/// Notes in `taken` how far down its cells the clue reaches.
fn draw_clue(scene: &mut Scene, cage: &Cage, look: &Look, taken: &mut Square<f32>) {
    let text = cage.printed().label(look.slash);
    let (weight, cells, size) = fit(&text, cage, look);
    let (corner, wall) = (Area::of_cell(cage.anchor()).min, look.thick() / 2.0);
    let spare = cells as f32 - look.thick() - size * weight.width(&text);
    let baseline = wall + PADDING + size * DIGIT_HEIGHT;
    let at = point(corner.x + wall + PADDING.min(spare * 0.67), corner.y + baseline);
    scene.text(Text { text, at, size, weight, align: Align::Left, ink: Ink::Strong });
    cage.cells[..cells].iter().for_each(|&cell| taken[cell] = baseline);
}
