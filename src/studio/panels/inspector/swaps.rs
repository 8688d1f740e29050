//! The swaps that give a board its other answers: as a list, and on the board.

use egui::emath::easing::cubic_in_out;
use egui::{Ui, remap_clamp};

use super::Page;
use crate::engine::{Grid, Puzzle, Swap};
use crate::solver::Ambiguity;
use crate::studio::model::Tone;
use crate::studio::panels::board::{Cycle, Overlay, Swapping, symbol};
use crate::studio::widgets::{SentenceLabel, bold, hint, tile};
use crate::text::cell_list;
use crate::text::words::{self, count};

/// The fixes come below the list, so it starts short.
const LISTED_AT_FIRST: usize = 2;
const REASONS_AT_FIRST: usize = 4;

/// More flips than this would hide the board, however faintly they were drawn.
const MOST_DRAWN: usize = 12;

#[derive(Default)]
pub struct Selected {
    swap: Option<usize>,
    pub answer: usize,
    lists_all: bool,
    demonstration: Demonstration,
}

/// The first swap, played on the board.
#[derive(Clone, Copy, Default, PartialEq)]
enum Demonstration {
    #[default]
    NotAsked,
    Asked,
    /// Since this time.
    Playing(f64),
    Over,
}

impl Demonstration {
    /// How far the digits have come, while they are moving.
    fn progress(&mut self, ui: &Ui, has_motion: bool) -> Option<f32> {
        const SECONDS: f64 = 2.2;
        let now = ui.ctx().time();
        if *self == Self::Asked {
            *self = if has_motion { Self::Playing(now) } else { Self::Over };
        }
        let Self::Playing(start) = *self else { return None };
        let played = ((now - start) / SECONDS) as f32;
        if played >= 1.0 {
            *self = Self::Over;
        }
        ui.ctx().request_repaint();
        Some(cubic_in_out(remap_clamp(played, 0.2..=0.75, 0.0..=1.0)))
    }
}

impl Selected {
    pub fn demonstrate(&mut self) {
        (self.swap, self.demonstration) = (Some(0), Demonstration::Asked);
    }

    pub fn has_shown_swap(&self) -> bool {
        self.swap.is_some() || self.demonstration != Demonstration::NotAsked
    }
}

pub(super) fn show(ui: &mut Ui, page: &mut Page, ambiguity: &Ambiguity, selected: &mut Selected) {
    let pointed = list_swaps(ui, page, ambiguity, selected);
    match selected.demonstration.progress(ui, page.controls.now.view.has_motion) {
        Some(progress) => play_swap(page.overlay, ambiguity, progress),
        None => draw_swaps(page.puzzle, page.overlay, ambiguity, selected.swap, pointed),
    }
}

/// Gives the swap that is pointed at.
fn list_swaps(
    ui: &mut Ui,
    page: &mut Page,
    ambiguity: &Ambiguity,
    selected: &mut Selected,
) -> Option<usize> {
    let first = &ambiguity.answers.found[0];
    if ambiguity.flips == 0 {
        hint(ui, "No flip of four cells gets past the clues, but a longer swap does.");
    }
    let listed = if selected.lists_all { ambiguity.swaps.len() } else { LISTED_AT_FIRST };
    let mut pointed = None;
    for (index, swap) in ambiguity.swaps.iter().enumerate().take(listed) {
        let is_chosen = selected.swap == Some(index);
        let mut held: Vec<_> = swap.cells.iter().map(|&cell| first[cell]).collect();
        held.sort_unstable();
        held.dedup();
        let what = if swap.cells.len() == 4 { "Flip" } else { "Swap" };
        let letter = cycle(ambiguity, index).name();
        let name = format!(
            "{letter}. {what} {}",
            words::and(held.into_iter().map(|digit| symbol(page.puzzle, digit)))
        );
        let shown = tile(ui, &format!("Swap {letter}"), is_chosen, |ui| {
            ui.label(bold(name));
            ui.add(SentenceLabel::new(cell_list(&swap.cells)).weak());
            let most = if is_chosen { usize::MAX } else { REASONS_AT_FIRST };
            for reason in swap.reasons.iter().take(most).filter(|_| is_chosen || index == 0) {
                ui.add_space(4.0);
                page.note(ui, reason, Tone::Plain);
            }
            if index == 0 && swap.reasons.len() > most {
                hint(
                    ui,
                    format!("Click for the other {}.", count(swap.reasons.len() - most, "clue")),
                );
            }
        });
        if shown.clicked() {
            selected.swap = (!is_chosen).then_some(index);
        }
        if shown.on_hover_text("Click to see the other answer").hovered() {
            pointed = Some(index);
        }
    }
    if listed < ambiguity.swaps.len() {
        selected.lists_all =
            ui.button(format!("List all {} swaps", ambiguity.swaps.len())).clicked();
    }
    pointed
}

fn play_swap(overlay: &mut Overlay, ambiguity: &Ambiguity, progress: f32) {
    let (from, Swap { cells, other, .. }) =
        (ambiguity.answers.found[0].clone(), &ambiguity.swaps[0]);
    overlay.digits = Some(from.to_partial());
    overlay.light(cells, Tone::Warning);
    overlay.swapping = Some(Swapping { from, to: other.clone(), progress });
}

fn draw_swaps(
    puzzle: &Puzzle,
    overlay: &mut Overlay,
    ambiguity: &Ambiguity,
    chosen: Option<usize>,
    pointed: Option<usize>,
) {
    if let Some(chosen) = chosen {
        compare(puzzle, ambiguity, &ambiguity.swaps[chosen].other, overlay);
        overlay.cycles.push(cycle(ambiguity, chosen));
        return;
    }
    let strong = pointed.unwrap_or(0);
    let Some(Swap { cells, .. }) = ambiguity.swaps.get(strong) else { return };
    let others = (0..ambiguity.flips.min(MOST_DRAWN)).filter(|&index| index != strong);
    overlay
        .cycles
        .extend(others.map(|index| Cycle { is_strong: false, ..cycle(ambiguity, index) }));
    overlay.cycles.push(cycle(ambiguity, strong));
    overlay.lit.splice(..0, cells.iter().map(|&cell| (cell, Tone::Warning)));
    overlay.ghosts = Some(ambiguity.answers.found[0].only(cells));
}

fn cycle(ambiguity: &Ambiguity, index: usize) -> Cycle {
    let mut cells = ambiguity.swaps[index].cells.clone();
    if index < ambiguity.flips && cells.len() == 4 {
        // From reading order to the way round.
        cells.swap(2, 3);
    }
    Cycle { cells, index, is_strong: true }
}

/// Shows another answer, with what the first holds where they differ.
pub fn compare(puzzle: &Puzzle, ambiguity: &Ambiguity, other: &Grid, overlay: &mut Overlay) {
    let first = &ambiguity.answers.found[0];
    let changed = first.differences(other);
    overlay.digits = Some(other.to_partial());
    overlay.frame(&changed, Tone::Warning);
    overlay.bracket(puzzle, first, &changed);
}
