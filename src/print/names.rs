//! What genres, sections and days are called in a document.

use jiff::civil::Date;

use super::Style;
use crate::engine::Grade;
use crate::files::Topic;
use crate::genres::Variant;
use crate::text::{say, variant_name, words};

impl Style {
    /// The name among the other variants of a document. The publisher's name for a genre goes
    /// unchanged to a variant that is the only one of its genre.
    pub fn name(&self, variant: &Variant, all: &[Variant]) -> String {
        let own = |variant| self.names.get(variant).map(|it| it.trim()).filter(|it| !it.is_empty());
        let (language, plain) = (&self.language, Variant::plain(variant.genre));
        let is_alone = all.iter().all(|other| other == variant || other.genre != variant.genre);
        if let Some(name) = own(variant).or(own(&plain).filter(|_| is_alone)) {
            return name.into();
        }
        variant_name(variant, own(&plain), language)
    }

    /// For a document that has no title of its own.
    pub(super) fn usual_title(&self, all: &[Variant]) -> String {
        const MOST_NAMED: usize = 4;
        match all.len() {
            ..=MOST_NAMED => self.language.and(all.iter().map(|it| self.name(it, all))).to_string(),
            _ => say!(self.language, "title-mixed"),
        }
    }

    pub(super) fn grade_name(&self, grade: Grade) -> String {
        say!(self.language, &format!("grade-{grade}"))
    }

    /// What these topics, of which there is one at least, have in common: "Easy 6×6 Killer".
    pub(super) fn section_name(&self, topics: &[&Topic], all: &[Variant]) -> String {
        let (language, first) = (&self.language, topics[0]);
        let grade =
            first.grade.filter(|_| self.grades && topics.iter().all(|it| it.grade == first.grade));
        let has_size = topics.iter().all(|it| it.size == first.size);
        let has_name = topics.iter().all(|it| it.variant == first.variant)
            && (all.len() > 1 || grade.is_none());
        let (size, name) = (words::sides(first.size), self.name(&first.variant, all));
        let boards = match (has_size, has_name) {
            (true, true) => Some(say!(language, "section-boards", size = size, name = name)),
            (true, false) => Some(size),
            (false, true) => Some(name),
            (false, false) => None,
        };
        match (grade.map(|grade| self.grade_name(grade)), boards) {
            (Some(grade), Some(boards)) => {
                let grade = grade.to_lowercase();
                let name = say!(language, "section-graded", grade = &grade, boards = boards);
                if name.starts_with(&grade) { words::capitalised(&name) } else { name }
            }
            (grade, boards) => grade.or(boards).unwrap_or_else(|| say!(language, "puzzles")),
        }
    }

    pub(super) fn weekday(&self, date: Date) -> String {
        say!(self.language, "weekday", day = date.weekday().to_monday_one_offset())
    }

    /// "Monday 1 March 2027".
    pub(super) fn date(&self, date: Date) -> String {
        let (weekday, month) =
            (self.weekday(date), say!(self.language, "month", month = date.month()));
        let (day, year) = (date.day(), date.year());
        let whole = say!(
            self.language,
            "full-date",
            weekday = weekday,
            day = day,
            month = month,
            year = year
        );
        words::capitalised(&whole)
    }
}
