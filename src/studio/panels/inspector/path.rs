//! The solving path, step by step.

use egui::{Align2, Key, Modifiers, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::{Page, awaited};
use crate::engine::{Budget, Cell, Grade, Path, Puzzle, Step, Stop, Verdict, Weight};
use crate::studio::job::Query;
use crate::studio::model::Tone;
use crate::studio::panels::board::{self, Overlay};
use crate::studio::theme::{Colours, RADIUS, SMALL, font};
use crate::studio::widgets::{SentenceLabel, bold, card, hint, notice, stepper};
use crate::text::{Explainer, labels, words};

#[derive(Default)]
pub struct PathPage {
    path: Query<(Puzzle, bool), Result<Path, Stop>>,
    is_full: bool,
}

impl PathPage {
    /// `at` is the step on show. One past the last is where the path ends.
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page, at: &mut usize) {
        if page.verdict == Some(&Verdict::None) {
            hint(ui, "A board with no answer has no path. The Why page shows what is at odds.");
            return;
        }
        ui.checkbox(&mut self.is_full, "Every step")
            .on_hover_text("Also the routine ones, and those that turn out not to be needed");
        let path = self.path.ask(
            ui.ctx(),
            &(page.puzzle.clone(), self.is_full),
            |(puzzle, is_full), worker| {
                let budget = &mut worker.budget(Budget::THOROUGH);
                if *is_full { puzzle.path(None, budget) } else { puzzle.short_path(None, budget) }
            },
        );
        let path = match awaited(ui, path, "Solving as a person would…") {
            Some(Ok(path)) => path,
            Some(Err(_)) => {
                notice(ui, Tone::Warning, "The path is too much work to find.");
                return;
            }
            None => return,
        };
        *at = path.steps.len().min(*at);
        if board::has_keys(ui) {
            let pressed =
                |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
            *at = (*at + pressed(Key::ArrowRight))
                .saturating_sub(pressed(Key::ArrowLeft))
                .min(path.steps.len());
        }
        chart(ui, path, at);
        stepper(ui, "step", at, path.steps.len());
        ui.horizontal_wrapped(|ui| {
            for (name, tip, step) in [
                ("▲ Break-in", "The first step that takes thought", path.break_in()),
                ("◆ Bottleneck", "The hardest step", path.bottleneck()),
            ] {
                if let Some(step) = step
                    && ui.button(name).on_hover_text(tip).clicked()
                {
                    *at = step;
                }
            }
        });
        show_position(path, *at, page.overlay);
        match path.steps.get(*at) {
            Some(step) => card(ui, Tone::Plain, |ui| {
                ui.label(bold(format!("Step {} of {}", *at + 1, path.steps.len())));
                ui.add(SentenceLabel::new(Explainer::new(page.puzzle).step(step)));
                hint(
                    ui,
                    format!(
                        "{} · {} · effort {}",
                        words::capitalised(labels::technique(step.difficulty.technique)),
                        step.difficulty.grade,
                        step.difficulty.effort
                    ),
                );
            }),
            None if path.rating.grade == Grade::Guess => {
                notice(ui, Tone::Warning, "Reasoning stops here: a solver would have to guess.");
            }
            None => _ = notice(ui, Tone::Good, "Solved, with no guess."),
        }
    }
}

/// The board as step `at` finds it, with what that step looks at, rules out and settles.
fn show_position(path: &Path, at: usize, overlay: &mut Overlay) {
    (overlay.digits, overlay.marks) = (Some(path.written_after(at)), Some(path.after(at)));
    if let Some(step) = path.steps.get(at) {
        light(step, overlay);
        overlay.struck.clone_from(&step.removed);
    }
}

pub fn light(step: &Step, overlay: &mut Overlay) {
    overlay.frame(&step.evidence, Tone::Plain);
    let removed = step.removed.iter().map(|&(cell, _)| cell);
    let narrowed: Vec<Cell> = removed.filter(|cell| !step.evidence.contains(cell)).collect();
    overlay.light(&narrowed, Tone::Warning);
    overlay.light(&step.placed.iter().map(|&(cell, _)| cell).collect::<Vec<_>>(), Tone::Good);
}

/// A bar for each step: its grade, and within the grade its effort. A click goes to the step.
fn chart(ui: &mut Ui, path: &Path, at: &mut usize) {
    if path.steps.is_empty() {
        return;
    }
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 104.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Difficulty along the path"));
    let (painter, colours) = (ui.painter(), Colours::of(ui));
    painter.rect(frame, RADIUS, colours.sheet, (1.0, colours.border), StrokeKind::Inside);
    let plot = Rect::from_min_max(frame.min + vec2(58.0, 14.0), frame.max - vec2(8.0, 8.0));
    let (pitch, band) =
        (plot.width() / path.steps.len() as f32, plot.height() / Grade::FAIR.len() as f32);
    let small = font(SMALL - 1.0, Weight::Regular);
    for grade in Grade::FAIR {
        let floor = plot.bottom() - band * grade as usize as f32;
        painter.hline(plot.x_range(), floor.round(), (1.0, colours.control));
        let beside = pos2(plot.left() - 6.0, floor - band / 2.0);
        painter.text(beside, Align2::RIGHT_CENTER, grade, small.clone(), colours.weak);
    }
    if let Some(pointer) = response.interact_pointer_pos() {
        *at = (((pointer.x - plot.left()) / pitch) as usize).min(path.steps.len() - 1);
    }
    let weigh = |step: &Step| (step.difficulty.effort as f32).ln_1p();
    let heaviest = path.steps.iter().map(weigh).fold(1.0, f32::max);
    let bar = |index: usize| {
        let step = &path.steps[index];
        let height =
            band * (step.difficulty.grade as usize as f32 + 0.2 + 0.8 * weigh(step) / heaviest);
        let left = plot.left() + pitch * index as f32;
        Rect::from_x_y_ranges(
            left..=left + (pitch * 0.8).max(1.0),
            plot.bottom() - height..=plot.bottom(),
        )
    };
    for index in 0..path.steps.len() {
        let strength = if index < *at { 0.8 } else { 0.4 };
        painter.rect_filled(bar(index), 0, colours.sheet.lerp_to_gamma(colours.accent, strength));
    }
    if *at < path.steps.len() {
        painter.vline(bar(*at).center().x, plot.y_range(), (1.0, colours.text));
        painter.rect_filled(bar(*at), 0, colours.text);
    }
    for (sign, step) in [("▲", path.break_in()), ("◆", path.bottleneck())] {
        let Some(step) = step else { continue };
        painter.text(
            bar(step).center_top(),
            Align2::CENTER_BOTTOM,
            sign,
            small.clone(),
            colours.warning,
        );
    }
}
