//! Cages in a scene.

use super::{Cage, Cells, outline, owners, pieces};
use crate::engine::clue::{Surroundings, label_indent};
use crate::engine::grid::{Alphabet, Cell, Partial, Regions, Square};
use crate::engine::letters;
use crate::engine::op::Notation;
use crate::engine::scene::{Align, Area, DIGIT_HEIGHT, Ink, Look, Scene, Text, Weight, point};

const CLUE_SIZE: f32 = 0.25;
/// A clue that would have to shrink below this is set another way.
const SMALLEST_CLUE: f32 = 0.16;
/// The rest of the cell is the solver's.
const LARGEST_CLUE: f32 = 0.6;
/// Between a wall and the text beside it.
const PADDING: f32 = 0.045;

const DIGIT_SIZE: f32 = 0.54;

/// Draws the grid, the cages and the digits, which make room for the cages' clues. Gives the part
/// of each cell that a clue takes.
pub fn draw(
    cages: &[Cage],
    givens: &Partial,
    Surroundings { rules, further, .. }: Surroundings,
    scene: &mut Scene,
    look: &Look,
) -> Square<Option<Area>> {
    let (size, layout) = (rules.size(), rules.houses.geometry.layout());
    let owners = owners(cages, size);
    // Where boxes have the heavy lines, cages are dashed.
    let is_dashed = layout.regions != Regions::None;
    if is_dashed {
        scene.houses(layout, size, look);
    } else {
        for cell in Cell::all(size).filter(|&cell| owners[cell].is_none()) {
            scene.fill(Area::of_cell(cell), Ink::Shade);
        }
        scene.grid(size, look, |a, b| owners[a] != owners[b]);
    }
    let mut taken = owners.map(|_| None);
    if look.clues {
        for (cells, text) in labels(cages, look.notation) {
            let indent = label_indent(cells[0], further, look);
            draw_clue(scene, &cells, text, indent, look, &mut taken);
        }
        if is_dashed {
            outline::draw(scene, &owners, &taken, look);
        }
    }
    draw_digits(givens, &rules.houses.alphabet, &taken, scene, look);
    taken
}

fn draw_digits(
    givens: &Partial,
    alphabet: &Alphabet,
    taken: &Square<Option<Area>>,
    scene: &mut Scene,
    look: &Look,
) {
    for (cell, given) in givens.iter() {
        let Some(digit) = given.or(look.digits.and_then(|digits| digits[cell])) else { continue };
        let (weight, ink) = if given.is_some() {
            (Weight::Bold, Ink::Strong)
        } else {
            (Weight::Regular, Ink::Answer)
        };
        let digit = alphabet.symbol(digit);
        let (usual_size, usual_centre) =
            if look.clues { (DIGIT_SIZE * look.answer_scale, 0.6) } else { (0.64, 0.5) };
        let top = taken[cell].map_or(0.0, |clue: Area| clue.max.y - cell.row() as f32);
        let room = 1.0 - look.thick() / 2.0 - PADDING - top;
        let widest = (1.0 - look.thick() - PADDING) / Weight::Regular.width(&digit.to_string());
        let size = look.min_text.max(usual_size).min(room / DIGIT_HEIGHT).min(widest);
        let down = f32::max(usual_centre, top + size * DIGIT_HEIGHT / 2.0);
        let centre = point(cell.col() as f32 + 0.5, cell.row() as f32 + down);
        scene.number(digit, centre, size, weight, ink);
    }
}

/// What is printed, and in which cells. The pieces of a cage that is in several share a letter.
pub fn labels(cages: &[Cage], notation: Notation) -> Vec<(Cells, String)> {
    let (mut labels, mut lettered) = (Vec::new(), 0);
    for cage in cages {
        let clue =
            if cage.target.is_some() { cage.printed().label(notation) } else { String::new() };
        let pieces = pieces(&cage.cells);
        let letter = if pieces.len() > 1 { letters(lettered) } else { String::new() };
        lettered += usize::from(pieces.len() > 1);
        for piece in pieces {
            let text =
                if piece[0] == cage.anchor() { clue.clone() + &letter } else { letter.clone() };
            labels.extend((!text.is_empty()).then_some((piece, text)));
        }
    }
    labels
}

/// The weight of a clue, the cells that it runs across, and its size. It is always on one line,
/// since a target broken in two reads like two clues.
fn fit(text: &str, cage: &[Cell], indent: f32, look: &Look) -> (Weight, usize, f32) {
    let anchor = cage[0];
    let in_line = cage
        .iter()
        .zip(anchor.col()..)
        .take_while(|&(&cell, col)| cell == Cell::new(anchor.row(), col));
    let sized = |weight: Weight, cells: usize| {
        let padding = if weight == Weight::Bold { 1.5 * PADDING } else { 0.7 * PADDING };
        let room = cells as f32 - look.thick() - padding - indent;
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

/// Notes in `taken` what it covers, with some room around it.
fn draw_clue(
    scene: &mut Scene,
    cage: &[Cell],
    text: String,
    indent: f32,
    look: &Look,
    taken: &mut Square<Option<Area>>,
) {
    let (weight, cells, size) = fit(&text, cage, indent, look);
    let (corner, wall) = (Area::of_cell(cage[0]).min, look.thick() / 2.0);
    let spare = cells as f32 - look.thick() - indent - size * weight.width(&text);
    let baseline = wall + PADDING + size * DIGIT_HEIGHT;
    let at = point(corner.x + wall + indent + PADDING.min(spare * 0.67), corner.y + baseline);
    let end = point(at.x + size * weight.width(&text) + PADDING, at.y + PADDING);
    scene.text(Text::on_board(text, at, size, weight, Align::Left, Ink::Strong));
    for &cell in &cage[..cells] {
        taken[cell] = Some(Area { min: corner, max: end });
    }
}
