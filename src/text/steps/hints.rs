//! A hint in three stages: where to look, why, and the digit.

use super::Explainer;
use crate::engine::{Cell, Measure, Reason, Step};
use crate::text::language::tell;
use crate::text::{Language, Sentence, Subject};

/// A hint names no more places to look at.
const MOST_PLACES: usize = 3;
/// A printed hint gives its reason if the whole then has no more words than this.
const LONGEST_LINE: usize = 26;

pub struct HintWords {
    pub look: Sentence,
    /// What that sentence is about.
    pub cells: Vec<Cell>,
    /// One for each step. The last stops short of its conclusion.
    pub why: Vec<Sentence>,
    pub digit: Sentence,
}

impl Explainer<'_> {
    /// The last of the steps writes a digit.
    pub fn hint(self, steps: &[Step]) -> HintWords {
        let (last, earlier) = steps.split_last().expect("a hint has a step");
        let last_reason = (last.reason != Reason::Givens && last.reason != Reason::Continued)
            .then(|| self.statement(last));
        let mut cells =
            Vec::from_iter(deductions(steps).iter().flat_map(|it| it.evidence.iter().copied()));
        cells.sort_unstable();
        cells.dedup();
        HintWords {
            look: tell!(self.language, "hint-look", places = self.places(steps)),
            cells,
            why: earlier.iter().map(|step| self.step(step)).chain(last_reason).collect(),
            digit: tell!(self.language, "hint-digit", placed = self.placements(&last.placed)),
        }
    }

    /// A line or two that end in a digit, and need no pencil marks to be read.
    pub fn printed_hint(self, steps: &[Step]) -> Sentence {
        let last = steps.last().expect("a hint has a step");
        let placed = self.placements(&last.placed[..1]);
        if let [only] = deductions(steps) {
            // The length is measured in English, so that a book has the same hints in every language.
            let english = Self { language: Language::english(), ..self };
            if english.step(only).word_count() <= LONGEST_LINE && only.narrowed.is_empty() {
                return self.step(only);
            } else if let Reason::CageFillings(fillings) = &only.reason
                && fillings.sets.len() == 1
            {
                let reason = self.sets(fillings);
                return tell!(self.language, "step", reason, conclusion = placed).capitalised();
            }
        }
        tell!(self.language, "hint-line", places = self.places(steps), placed)
    }

    /// The clues and houses that the reasons name, the last step's first; or else their cells.
    fn places(self, steps: &[Step]) -> Sentence {
        let mut places: Vec<Sentence> = Vec::new();
        for step in deductions(steps).iter().rev() {
            let reason = self.short_reason(step);
            let whole = reason
                .spans()
                .iter()
                .find(|it| matches!(it.subject, Some(Subject::Clue(_) | Subject::Houses(_))));
            let place = match (&step.reason, whole) {
                (Reason::Continued, _) => continue,
                (
                    Reason::Probe { cell, .. }
                    | Reason::LastDigit(cell)
                    | Reason::LastCandidate(cell),
                    _,
                ) => self.cell(*cell),
                (Reason::Further(phrase) | Reason::Likewise(phrase), _)
                    if let Some(clue) = phrase.clue() =>
                {
                    self.clue(clue)
                }
                (
                    Reason::KnownSum(_)
                    | Reason::Split(_)
                    | Reason::Extremes { .. }
                    | Reason::Parity { .. }
                    | Reason::Total { measure: Measure::Sum, .. },
                    Some(houses),
                ) => {
                    tell!(self.language, "hint-sum-of", houses = Sentence::of_span(houses.clone()))
                }
                (_, Some(span)) => Sentence::of_span(span.clone()),
                (_, None) => self.each_cell(&step.evidence),
            };
            if !places.contains(&place) && places.len() < MOST_PLACES {
                places.insert(0, place);
            }
        }
        self.language.and(places)
    }
}

/// The steps without the copying of givens, unless that is all.
fn deductions(steps: &[Step]) -> &[Step] {
    match steps {
        [first, rest @ ..] if first.reason == Reason::Givens && !rest.is_empty() => rest,
        _ => steps,
    }
}
