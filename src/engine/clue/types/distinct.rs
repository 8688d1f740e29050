//! The shaded area: no number is twice in it.

use crate::engine::clue::{
    Drawing, Further, FurtherType, Part, Phrase, Placed, Removal, Site, Strength, Wording, pieces,
};
use crate::engine::grid::{Cell, Digits};
use crate::engine::letters;
use crate::engine::scene::{Align, Area, Ink, Text, Weight, point};

pub const DISTINCT: FurtherType = FurtherType {
    key: "distinct",
    name: "Shaded area",
    meaning: "no number is twice in it",
    site: Site::Region,
    pairs: Some(|placed| placed.every_pair()),
    holds: |numbers, _| numbers[0] != numbers[1],
    play_rule: "([a, b]) => a !== b",
    parts,
    needs,
    wording,
    draw,
    ..FurtherType::USUAL
};

fn parts(placed: Placed) -> Vec<Part> {
    let narrow = |held: &mut [Digits]| {
        let any = Digits::union(held.iter().copied());
        // With no number to spare, each is needed.
        if any.len().checked_sub(held.len())? == 0 { place_needed(held, any) } else { Some(()) }
    };
    let mut parts = placed.all_different();
    parts.push(Part::new(placed.cells(), Strength::Plain, narrow, by_only_place));
    parts
}

/// An area as large as a house is one.
fn needs(placed: Placed) -> Digits {
    if placed.cells().len() == placed.size() { placed.alphabet().digits() } else { Digits::NONE }
}

/// Puts each needed digit that has one place there.
pub(super) fn place_needed(held: &mut [Digits], needed: Digits) -> Option<()> {
    let lone = needed & Digits::in_just_one(held);
    for digits in held.iter_mut().filter(|digits| digits.meets(lone)) {
        *digits = Digits::only((*digits & lone).single()?);
    }
    Some(())
}

pub(super) fn by_only_place(removal: &Removal) -> Phrase {
    let left = removal.any_of(removal.held[removal.place] - removal.lost);
    removal.phrase("reason-only-place-in-clue").with("digit", left)
}

fn areas(placed: Placed<'_>) -> Vec<&Further> {
    placed.around.further.iter().filter(|clue| *clue.clue_type == DISTINCT).collect()
}

/// Shading alone will do if it can be told from other shading, and shows which cells go together.
fn needs_letters(placed: Placed) -> bool {
    let (rules, areas) = (placed.around.rules, areas(placed));
    let shades_uncaged_cells = rules.is_sparse && !rules.forbids_repeats();
    let mut cells = Vec::from_iter(areas.iter().flat_map(|area| &area.cells));
    cells.sort_unstable();
    let overlap = cells.windows(2).any(|two| two[0] == two[1]);
    let in_pieces = areas.len() > 1 && areas.iter().any(|area| pieces(&area.cells).len() > 1);
    rules.houses.geometry.layout().has_diagonals || shades_uncaged_cells || overlap || in_pieces
}

fn wording(placed: Placed) -> Wording {
    let suffix = match areas(placed).len() {
        _ if needs_letters(placed) => "-lettered",
        0 | 1 => "",
        _ => "-areas",
    };
    Wording { suffix, ..Wording::PLAIN }
}

/// The shading stops short of the area's edge, so that areas which touch are seen apart.
fn draw(drawing: &mut Drawing) {
    const INSET: f32 = 0.07;
    let (placed, cells) = (drawing.placed, drawing.placed.cells());
    let has = |cell: Cell, down, right| {
        cell.offset(down, right, placed.size()).filter(|other| cells.contains(other))
    };
    let inner =
        |cell| Area::around(Area::of_cell(cell).centre(), 1.0 - 2.0 * INSET, 1.0 - 2.0 * INSET);
    for &cell in cells {
        let (below, beside) = (has(cell, 1, 0), has(cell, 0, 1));
        let block = below.and(beside).and(has(cell, 1, 1));
        let joined = block.map_or([below.or(Some(cell)), beside], |corner| [Some(corner), None]);
        for other in joined.into_iter().flatten() {
            drawing.under.fill(inner(cell).with(inner(other)), Ink::Shade);
        }
    }
    if needs_letters(placed) {
        draw_letters(drawing);
    }
}

/// In the lower right corner of each cell, left of the letters of earlier areas.
fn draw_letters(drawing: &mut Drawing) {
    let (areas, size) = (areas(drawing.placed), drawing.text_size(0.2));
    let is_this = |area: &&Further| std::ptr::eq(*area, drawing.placed.clue);
    let earlier = &areas[..areas.iter().position(is_this).unwrap_or_default()];
    for cell in drawing.placed.cells() {
        let taken = earlier.iter().filter(|area| area.cells.contains(cell)).count() as f32;
        let corner = Area::of_cell(*cell).max;
        let at = point(corner.x - 0.1 - 0.8 * size * taken, corner.y - 0.11);
        let letter = letters(earlier.len()).to_uppercase();
        let text = Text::on_board(letter, at, size, Weight::Regular, Align::Right, Ink::Soft);
        drawing.over.text(text);
    }
}
