//! What the parts of a document are called outside its pages: in the names of files, and in lists.

use std::collections::HashMap;
use std::ops::Range;

use super::order::Chapter;
use super::plan::Page;
use super::text::{clean, dotted};
use super::{Content, Document, Typesetter};
use crate::print::proof::Proof;
use crate::text::words::sides;

impl Document {
    /// For each page that is one board alone, its part of a file's name, and whether it is solved.
    /// That part is a block's date, or else its number.
    pub(in crate::print) fn shown_alone(&self) -> Vec<Option<(String, bool)>> {
        let Content { placed, proofs, .. } = &self.content;
        let date_of = |item: usize| proofs.puzzles[placed[item].proof].notes.date;
        let mut on_each_day: HashMap<_, usize> = HashMap::new();
        for item in 0..placed.len() {
            *on_each_day.entry(date_of(item)).or_default() += 1;
        }
        let number = |item: usize| format!("{:0>3}", placed[item].label);
        let day = |item: usize| match date_of(item) {
            Some(date) if on_each_day[&Some(date)] > 1 => format!("{date}-{}", number(item)),
            Some(date) => date.to_string(),
            None => number(item),
        };
        let name = |page: &Page| match *page {
            Page::Picture { item, is_solved } => Some((number(item), is_solved)),
            Page::Block(item) => Some((day(item), false)),
            Page::LastAnswer(item) => Some((day(item), true)),
            _ => None,
        };
        self.plan.pages.iter().map(name).collect()
    }

    /// Each puzzle with its name in a list.
    pub(in crate::print) fn named_puzzles(&self) -> Vec<(String, &Proof)> {
        let Content { placed, proofs, .. } = &self.content;
        let names = self.content.with_typesetter(|typesetter| {
            Vec::from_iter((0..placed.len()).map(|item| typesetter.name_in_list(item)))
        });
        names.into_iter().zip(placed.iter().map(|item| &proofs.puzzles[item.proof])).collect()
    }

    /// Each sheet of a class, as a pupil would look for it, with the places of its puzzles.
    pub(in crate::print) fn named_sheets(&self) -> Vec<(String, Range<usize>)> {
        let Content { placed, chapters, style, .. } = &self.content;
        let pupil = |sheet: &Chapter| placed[sheet.placed.start].pupil.as_deref().map(clean);
        let mut namesakes: HashMap<Option<String>, usize> = HashMap::new();
        let sheets = chapters.iter().filter(|_| style.kind.is_for_class());
        for sheet in sheets.clone() {
            *namesakes.entry(pupil(sheet)).or_default() += 1;
        }
        let name = |sheet: &Chapter| match pupil(sheet) {
            Some(name) if namesakes[&pupil(sheet)] > 1 => format!("{name} ({})", sheet.name),
            name => name.unwrap_or_else(|| sheet.name.clone()),
        };
        sheets.map(|sheet| (name(sheet), sheet.placed.clone())).collect()
    }
}

impl Typesetter<'_> {
    /// "2b · Ben · Easy · 4×4".
    fn name_in_list(&self, item: usize) -> String {
        let (placed, proof) = (&self.placed[item], self.proof(item));
        dotted([
            placed.label.clone(),
            placed.pupil.as_deref().map(clean).unwrap_or_default(),
            self.printed_grade(proof).map(|it| self.style.grade_name(it)).unwrap_or_default(),
            sides(proof.puzzle.size()),
            self.byline(proof),
        ])
    }
}
