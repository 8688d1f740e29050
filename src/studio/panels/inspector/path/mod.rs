//! The solving path as a list to read, with the board following.

mod break_in;
mod chart;

use egui::{Align, Key, Modifiers, ScrollArea, Ui};

use super::{Page, awaited};
use crate::engine::{BreakIn, Budget, Cell, Grade, Path, Puzzle, Step, Stop, Verdict};
use crate::studio::job::{Query, Worker};
use crate::studio::model::Tone;
use crate::studio::panels::board::{self, Overlay};
use crate::studio::widgets::{SentenceLabel, hint, notice, stepper, tile};
use crate::text::{Explainer, Sentence, labels, paced, words};

/// In a low window the whole page scrolls, so that the list keeps this height.
const LEAST_LIST_HEIGHT: f32 = 160.0;

#[derive(Clone, PartialEq)]
enum Variant {
    Short,
    Full,
    Without(BreakIn),
}

/// A path, with the words of each step.
struct Told {
    path: Path,
    sentences: Vec<Sentence>,
}

#[derive(Default)]
pub struct PathPage {
    told: Query<(Puzzle, Variant), Result<Told, Stop>>,
    way_round: break_in::WayRound,
    is_full: bool,
    shows_way_round: bool,
    /// That of the last path which shunned nothing.
    grade: Option<Grade>,
    /// The step that the list was last scrolled to.
    in_view: Option<usize>,
}

fn find((puzzle, variant): &(Puzzle, Variant), worker: &Worker) -> Result<Path, Stop> {
    let budget = &mut worker.budget(Budget::THOROUGH);
    let path = match variant {
        Variant::Short => puzzle.short_path(None, budget),
        Variant::Full => puzzle.path(budget),
        Variant::Without(break_in) => puzzle.short_path(Some(break_in), budget),
    }?;
    Ok(Path { steps: paced(puzzle, path.steps), ..path })
}

impl PathPage {
    /// `at` is the step on show. One past the last is where the path ends.
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page, at: &mut usize) {
        if page.verdict == Some(&Verdict::None) {
            hint(ui, "A board with no answer has no path. The Why page shows what is at odds.");
            return;
        }
        let marked = break_in::marked(page);
        if let Some((marked, grade)) = marked.clone().zip(self.grade) {
            // The scope keeps the ids of the controls below when the way round arrives.
            ui.scope(|ui| self.way_round.show(ui, page, marked, grade, &mut self.shows_way_round));
        }
        let variant = match &marked {
            Some(marked) if self.shows_way_round => Variant::Without(marked.clone()),
            _ if self.is_full => Variant::Full,
            _ => Variant::Short,
        };
        let is_own = !matches!(variant, Variant::Without(_));
        let told = self.told.ask(ui.ctx(), &(page.puzzle.clone(), variant), |key, worker| {
            let (path, explainer) = (find(key, worker)?, Explainer::new(&key.0));
            Ok(Told {
                sentences: path.steps.iter().map(|step| explainer.step(step)).collect(),
                path,
            })
        });
        let told @ Told { path, .. } = match awaited(ui, told, "Solving as a person would…") {
            Some(Ok(told)) => told,
            Some(Err(_)) => {
                notice(ui, Tone::Warning, "The path is too much work to find.");
                return;
            }
            None => return,
        };
        if is_own {
            self.grade = Some(path.rating.grade);
        }
        steer(ui, path, at);
        ui.horizontal_wrapped(|ui| {
            landmarks(ui, path, at);
            break_in::button(ui, page, path.steps.get(*at));
            ui.add_enabled(is_own, egui::Checkbox::new(&mut self.is_full, "Every step"))
                .on_hover_text("The easiest step each time, also the routine ones and those that turn out not to be needed");
        });
        let follows = self.in_view.replace(*at) != Some(*at);
        let height = (ui.clip_rect().bottom() - ui.cursor().top() - 8.0).max(LEAST_LIST_HEIGHT);
        ScrollArea::vertical().id_salt("steps").max_height(height).show(ui, |ui| {
            list(ui, told, marked.as_ref(), at, follows);
        });
        show_position(path, *at, page.overlay);
    }
}

/// By the arrow keys, the chart and the slider.
fn steer(ui: &mut Ui, path: &Path, at: &mut usize) {
    if board::has_keys(ui) {
        let pressed = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        *at = (*at + pressed(Key::ArrowRight)).saturating_sub(pressed(Key::ArrowLeft));
    }
    *at = path.steps.len().min(*at);
    chart::chart(ui, path, at);
    stepper(ui, "step", at, path.steps.len());
}

fn landmarks(ui: &mut Ui, path: &Path, at: &mut usize) {
    for (name, tip, step) in [
        ("▲ Break-in", "The first step that takes thought", path.break_in()),
        ("◆ Bottleneck", "The hardest step of this path", path.bottleneck()),
    ] {
        if let Some(step) = step
            && ui.button(name).on_hover_text(tip).clicked()
        {
            *at = step;
        }
    }
}

/// With `follows`, it scrolls to the step on show.
fn list(
    ui: &mut Ui,
    Told { path, sentences }: &Told,
    marked: Option<&BreakIn>,
    at: &mut usize,
    follows: bool,
) {
    let (shown, landmarks) = (*at, [(" ▲", path.break_in()), (" ◆", path.bottleneck())]);
    for (index, (step, sentence)) in path.steps.iter().zip(sentences).enumerate() {
        let mut signs =
            String::from_iter(landmarks.iter().filter(|it| it.1 == Some(index)).map(|it| it.0));
        signs.push_str(if marked.is_some_and(|marked| marked.is(step)) { " ★" } else { "" });
        let technique = words::capitalised(labels::technique(step.difficulty.technique));
        let name = format!("Step {} of {}", index + 1, path.steps.len());
        let row = tile(ui, &name, index == shown, |ui| {
            ui.style_mut().interaction.selectable_labels = false;
            hint(ui, format!("{}. {technique} · {}{signs}", index + 1, step.difficulty.grade));
            ui.add(SentenceLabel::new(sentence.clone()));
        });
        if row.clicked() {
            *at = index;
        } else if follows && index == shown {
            row.scroll_to_me(None);
        }
    }
    let end = if path.rating.grade == Grade::Guess {
        notice(ui, Tone::Warning, "Reasoning stops here: a solver would have to guess.")
    } else {
        notice(ui, Tone::Good, "Solved, with no guess.")
    };
    if follows && shown == path.steps.len() {
        end.scroll_to_me(Some(Align::Max));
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
