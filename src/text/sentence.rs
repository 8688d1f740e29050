//! Sentences that know which of their words name cells, clues and houses, so that the window can
//! light them on the board.

use std::fmt;

use super::words;
use crate::engine::{Cell, Clue, ClueKind, Geometry, Grade, House, Symbol};

/// As `format!` with plain `{}` holes, but the values keep their spans.
macro_rules! sentence {
    ($template:literal $(, $value:expr)* $(,)?) => {{
        // The compiler counts the holes, in code that never runs.
        if false {
            let _ = format!($template $(, stringify!($value))*);
        }
        $crate::text::Sentence::filled($template, [$($crate::text::Worded::worded(&$value)),*])
    }};
}
pub(crate) use sentence;

/// In the window, a longer list of cells is told by its length.
pub const MOST_NAMED: usize = 4;

/// What some words name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Cells(Vec<Cell>),
    Clue(Clue),
    Houses(Vec<House>),
}

impl Subject {
    pub fn cells(&self, geometry: &Geometry) -> Vec<Cell> {
        match self {
            Self::Cells(cells) => cells.clone(),
            Self::Clue(clue) => clue.cells.clone(),
            Self::Houses(houses) => {
                let named = geometry.iter().filter(|(house, _)| houses.contains(house));
                named.flat_map(|(_, cells)| cells).collect()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub subject: Option<Subject>,
}

/// A sentence, or a part of one. It displays as its plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    /// No span is empty.
    spans: Vec<Span>,
}

impl Sentence {
    /// One span that names the subject.
    pub fn naming(subject: Subject, text: impl ToString) -> Self {
        Self::of_span(Span { text: text.to_string(), subject: Some(subject) })
    }

    pub fn of_span(span: Span) -> Self {
        Self { spans: if span.text.is_empty() { Vec::new() } else { vec![span] } }
    }

    /// For `sentence!`.
    pub fn filled<const N: usize>(template: &str, values: [Self; N]) -> Self {
        let (mut whole, mut values) = (Self::default(), values.into_iter());
        for text in template.split("{}") {
            whole.push(text);
            whole.push(values.next().unwrap_or_default());
        }
        whole
    }

    pub fn joined(parts: impl IntoIterator<Item: Worded>, separator: &str) -> Self {
        let mut whole = Self::default();
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                whole.push(separator);
            }
            whole.push(part.worded());
        }
        whole
    }

    pub fn push(&mut self, more: impl Into<Self>) {
        self.spans.extend(more.into().spans);
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// Words are what spaces part.
    pub fn word_count(&self) -> usize {
        self.to_string().split_whitespace().count()
    }

    /// With a capital at the start, unless a cell's name stands there.
    pub fn capitalised(mut self) -> Self {
        if let Some(first) = self.spans.first_mut()
            && !matches!(first.subject, Some(Subject::Cells(_)))
        {
            first.text = words::capitalised(&first.text);
        }
        self
    }

    /// With each long list of cells as "these 9 cells", for where they can be pointed at.
    pub fn brief(mut self) -> Self {
        let mut starts_sentence = true;
        for span in &mut self.spans {
            if let Some(Subject::Cells(cells)) = &span.subject
                && cells.len() > MOST_NAMED
            {
                let these = if starts_sentence { "These" } else { "these" };
                span.text = format!("{these} {} cells", cells.len());
            }
            let end = span.text.trim_end();
            starts_sentence = end.ends_with('.') || (starts_sentence && end.is_empty());
        }
        self
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self::of_span(Span { text, subject: None })
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// Something that can stand in an English sentence.
pub trait Worded {
    fn worded(&self) -> Sentence;
}

impl Worded for Sentence {
    fn worded(&self) -> Sentence {
        self.clone()
    }
}

impl<T: Worded + ?Sized> Worded for &T {
    fn worded(&self) -> Sentence {
        (**self).worded()
    }
}

/// These name nothing on the board.
macro_rules! worded_as_displayed {
    ($($type:ty),*) => {$(
        impl Worded for $type {
            fn worded(&self) -> Sentence {
                self.to_string().into()
            }
        }
    )*};
}
worded_as_displayed!(str, String, usize, u32, u64, i16, i128, Grade, Symbol, ClueKind);

/// These display as their English words.
macro_rules! displayed_as_worded {
    ($($type:ty),*) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.worded().fmt(f)
            }
        }
    )*};
}
pub(super) use displayed_as_worded;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Budget, Options, Reason};
    use crate::genres::CALCUDOKU;
    use crate::text::{Explainer, Language, Translation, cell_list};

    fn names(sentence: &Sentence) -> Vec<(&str, &Subject)> {
        let spans = sentence.spans().iter();
        spans.filter_map(|span| Some((&*span.text, span.subject.as_ref()?))).collect()
    }

    #[test]
    fn values_keep_what_they_name_and_typed_text_names_nothing() {
        let (cell, row) = (Cell::new(9, 2), House::Row(1));
        let said = sentence!("{} and {} leave {}.", row, "{} r1c1", cell).capitalised();
        assert_eq!(said.to_string(), "Row 2 and {} r1c1 leave r10c3.");
        let (row, cell) = (Subject::Houses(vec![row]), Subject::Cells(vec![cell]));
        assert_eq!(names(&said), [("Row 2", &row), ("r10c3", &cell)]);
    }

    #[test]
    fn a_long_list_is_told_by_its_length_and_stands_for_all_its_cells() {
        let cells = Vec::from_iter(Cell::all(9));
        let said = sentence!("{} clash.", cell_list(&cells)).brief();
        assert_eq!(names(&said), [("These 81 cells", &Subject::Cells(cells))]);
    }

    #[test]
    fn a_step_names_the_same_things_in_every_language() {
        let budget = &mut Budget::thorough();
        let (puzzle, _) = CALCUDOKU.generate(&Options::new(5), 1, budget).unwrap();
        let steps = puzzle.short_path(None, budget).unwrap().steps;
        for language in Translation::ALL.map(Language::of) {
            for step in &steps {
                let english = Explainer::new(&puzzle).step(step);
                let other = Explainer::speaking(&puzzle, &language, Default::default()).step(step);
                assert!(!names(&english).is_empty() || step.reason == Reason::Singles);
                for (_, subject) in names(&english) {
                    assert!(names(&other).iter().any(|name| name.1 == subject), "{other}");
                }
            }
        }
    }
}
