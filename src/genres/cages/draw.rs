//! A Calcudoku as a scene.

use super::board::Calcudoku;
use super::cage::Cage;
use crate::engine::{
    Align, Area, Board, DIGIT_HEIGHT, Ink, Look, Scene, Square, Text, Weight, point,
};

const CLUE_SIZE: f32 = 0.25;
/// A clue that would have to shrink below this is set another way.
const SMALLEST_CLUE: f32 = 0.16;
/// The rest of the cell is the solver's.
const DEEPEST_CLUE: f32 = 0.46;
/// Between a wall and the text beside it.
const PADDING: f32 = 0.045;
const LINE_PITCH: f32 = 0.92;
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

/// One way to set a clue.
struct Layout {
    lines: Vec<String>,
    weight: Weight,
    /// How many cells it may run across.
    cells: usize,
}

impl Layout {
    /// From the best to the last resort: a target broken in two reads like two clues.
    fn all(cage: &Cage, look: &Look) -> impl Iterator<Item = Self> {
        let text = cage.printed().label(look.slash);
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let runs_on = cage
            .cells
            .get(1)
            .is_some_and(|next| next.row() == cage.anchor().row() && next.touches(cage.anchor()));
        let ways = [
            (text.len(), Weight::Bold, 1),
            (text.len(), Weight::Regular, 1),
            (digits, Weight::Regular, 1),
            (text.len(), Weight::Regular, 1 + usize::from(runs_on)),
            ((digits / 2 + 1).min(digits), Weight::Regular, 1),
        ];
        ways.into_iter().map(move |(head, weight, cells)| {
            let lines = [&text[..head], &text[head..]].into_iter().filter(|line| !line.is_empty());
            Self { lines: lines.map(String::from).collect(), weight, cells }
        })
    }

    /// In ems, down to the last baseline.
    fn depth(lines: usize) -> f32 {
        DIGIT_HEIGHT + LINE_PITCH * (lines - 1) as f32
    }

    fn size(&self, look: &Look) -> f32 {
        let widest = self.lines.iter().map(|line| self.weight.width(line)).fold(0.0, f32::max);
        let room = self.cells as f32 - look.thick() - 1.5 * PADDING;
        CLUE_SIZE
            .max(look.min_text)
            .min(room / widest)
            .min(DEEPEST_CLUE / Self::depth(self.lines.len()))
    }

    /// The first that is legible, or else the largest.
    fn best(cage: &Cage, look: &Look) -> Self {
        let legible = Self::all(cage, look)
            .find(|layout| layout.size(look) >= look.min_text.max(SMALLEST_CLUE));
        let larger =
            |best: Self, next: Self| if next.size(look) > best.size(look) { next } else { best };
        legible.or_else(|| Self::all(cage, look).reduce(larger)).expect("there are layouts")
    }
}

/// Notes in `taken` how far down its cells the clue reaches.
fn draw_clue(scene: &mut Scene, cage: &Cage, look: &Look, taken: &mut Square<f32>) {
    let layout = Layout::best(cage, look);
    let (size, weight, inset) = (layout.size(look), layout.weight, look.thick() / 2.0 + PADDING);
    let corner = Area::of_cell(cage.anchor()).min;
    for (text, line) in layout.lines.into_iter().zip(1..) {
        let baseline = inset + size * Layout::depth(line);
        let at = point(corner.x + inset, corner.y + baseline);
        scene.text(Text { text, at, size, weight, align: Align::Left, ink: Ink::Strong });
        cage.cells[..layout.cells].iter().for_each(|&cell| taken[cell] = baseline);
    }
}
