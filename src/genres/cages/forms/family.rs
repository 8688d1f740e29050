//! Which reader a text is for, so that fuzzing can keep to one at a time.

use super::sketch::Heading;
use super::{Mark, cage_json, cage_list, label_map, mark};
use crate::engine::genre::forms::lines;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    CageJson,
    Keen,
    CageList,
    LabelMap,
}

impl Family {
    /// The first that some of the text belongs to.
    pub fn of(text: &str) -> Option<Self> {
        let lines = Vec::from_iter(lines(text).map(|line| line.uncommented()));
        let is_keen = |&line| matches!(mark(line, false), Some(Mark::Keen(_) | Mark::Save(..)));
        if text.contains("\"kind\"") {
            None
        } else if cage_json::looks_like(text) {
            Some(Self::CageJson)
        } else if lines.iter().any(is_keen) {
            Some(Self::Keen)
        } else if lines.iter().any(|&line| cage_list::evidence(line) == Some(true)) {
            Some(Self::CageList)
        } else {
            label_map::first_map(&lines, Heading::default()).map(|_| Self::LabelMap)
        }
    }
}
