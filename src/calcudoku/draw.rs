//! A Calcudoku as a scene, and its rules in words.

use super::board::Calcudoku;
use super::cage::Cage;
use crate::genre::Op;
use crate::scene::{Align, Area, DIGIT_HEIGHT, Ink, Look, Scene, Text, Weight, point};

const CLUE_SIZE: f32 = 0.25;
/// A clue that would have to shrink below this breaks into two lines.
const SMALLEST_ON_ONE_LINE: f32 = 0.15;
/// Between a wall and the text beside it.
const PADDING: f32 = 0.045;
const LINE_PITCH: f32 = 0.92;
const DIGIT_SIZE: f32 = 0.54;

pub fn draw(board: &Calcudoku, look: &Look) -> Scene {
    let mut scene = Scene::for_board(board.size, 0.0, look);
    let owners = board.owners();
    board.uncaged().into_iter().for_each(|cell| scene.fill(Area::of_cell(cell), Ink::Shade));
    scene.grid(board.size, look, |a, b| owners[a] != owners[b]);
    // How far down each cell its clue reaches.
    let mut taken = owners.map(|_| 0.0);
    for cage in board.cages.iter().filter(|cage| look.clues && cage.target.is_some()) {
        taken[cage.anchor()] = draw_clue(&mut scene, cage, look);
    }
    for (cell, digit) in look.digits.iter().flat_map(|digits| digits.known()) {
        let (usual_size, usual_centre) = if look.clues { (DIGIT_SIZE, 0.6) } else { (0.64, 0.5) };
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

/// Returns the depth of the clue's last baseline in its cell.
fn draw_clue(scene: &mut Scene, cage: &Cage, look: &Look) -> f32 {
    let text = if look.slash { cage.text().replace(Op::Divide.sign(), "/") } else { cage.text() };
    let inset = look.thick() / 2.0 + PADDING;
    let fitting = |lines: &[&str], weight: Weight| {
        let widest = lines.iter().map(|line| weight.width(line)).fold(0.0, f32::max);
        let tallest = 0.46 / (DIGIT_HEIGHT + LINE_PITCH * (lines.len() - 1) as f32);
        CLUE_SIZE
            .max(look.min_text)
            .min((1.0 - inset - look.thick() / 2.0 - PADDING / 2.0) / widest)
            .min(tallest)
    };
    let (head, tail) = text.split_at(
        text.chars()
            .count()
            .div_ceil(2)
            .min(text.trim_end_matches(|c: char| !c.is_ascii_digit()).len()),
    );
    let layouts: [(&[&str], Weight); 3] =
        [(&[&text], Weight::Bold), (&[&text], Weight::Regular), (&[head, tail], Weight::Regular)];
    let sized = layouts.map(|(lines, weight)| (lines, weight, fitting(lines, weight)));
    let legible = sized.iter().find(|layout| layout.2 >= look.min_text.max(SMALLEST_ON_ONE_LINE));
    let largest =
        || sized.iter().rev().max_by(|a, b| a.2.total_cmp(&b.2)).expect("there are three layouts");
    let &(lines, weight, size) = legible.unwrap_or_else(largest);
    let corner = Area::of_cell(cage.anchor()).min;
    let baseline = |line: usize| inset + size * (DIGIT_HEIGHT + LINE_PITCH * line as f32);
    for (line, &text) in lines.iter().enumerate() {
        let at = point(corner.x + inset, corner.y + baseline(line));
        scene.text(Text {
            text: text.into(),
            at,
            size,
            weight,
            align: Align::Left,
            ink: Ink::Strong,
        });
    }
    baseline(lines.len() - 1)
}

pub fn rules(board: &Calcudoku) -> Vec<String> {
    let is_signless = |cage: &Cage| !cage.is_given() && cage.printed_op().is_none();
    let signless = board.cages.iter().any(is_signless);
    let uses = |op| signless || board.cages.iter().any(|cage| cage.op == Some(op));
    let ordered = uses(Op::Subtract) || uses(Op::Divide);
    let sentences = [
        (
            true,
            "Fill the grid with the numbers from 1 to its size, so that each appears once in every row and once in every column.",
        ),
        (
            true,
            "The heavy lines mark out cages. The numbers in a cage must make its target, using the sign shown.",
        ),
        (true, "A number may repeat in a cage, but not in a row or a column."),
        (board.cages.iter().any(Cage::is_given), "A cage of one cell simply holds its target."),
        (ordered, "To subtract or divide, start from the larger number, wherever it stands."),
        (
            ordered && board.long_minus_divide,
            "In a longer cage, start from the largest number and subtract, or divide by, all the others.",
        ),
        (
            signless,
            "Where a cage of several cells shows no sign, you must find it: add, subtract, multiply or divide.",
        ),
        (
            signless && !board.long_minus_divide,
            "A hidden sign on three or more cells is never − or ÷.",
        ),
    ];
    sentences
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, sentence)| sentence.to_owned())
        .collect()
}
