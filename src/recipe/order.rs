//! All that is needed to make a batch of puzzles, whoever asks for it.

use std::collections::HashSet;

use super::even::make_even;
use super::{Batch, Calendar, Class, Line, make, rising_in_sections, rising_order};
use crate::engine::Cancel;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recipe {
    Lines(Vec<Line>),
    /// The puzzles of each line are equally hard, as the sheets of a class should be.
    Even(Vec<Line>),
    Dated(Box<Calendar>),
    Grouped(Class),
}

impl Recipe {
    pub fn lines(&self) -> Vec<Line> {
        match self {
            Self::Lines(lines) | Self::Even(lines) => lines.clone(),
            Self::Dated(calendar) => calendar.lines(),
            Self::Grouped(class) => class.lines(),
        }
    }

    pub fn total(&self) -> usize {
        self.lines().iter().map(|line| line.count).sum()
    }

    /// As a bank keeps it.
    pub fn written(&self) -> Vec<String> {
        match self {
            Self::Dated(calendar) => calendar.week.recipe(),
            Self::Grouped(class) => class.recipe(),
            _ => self.lines().iter().map(Line::to_string).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sorting {
    AsMade,
    Rising,
    /// Each topic keeps its place, as in a book.
    RisingInSections,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub recipe: Recipe,
    pub seed: u64,
    pub sorting: Sorting,
}

impl Order {
    /// As `make`. If it is cancelled, the puzzles stay unsorted.
    pub fn make(
        &self,
        avoid: &HashSet<u64>,
        cancel: &Cancel,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Batch {
        let mut batch = match &self.recipe {
            Recipe::Lines(lines) => make(lines, self.seed, avoid, cancel, progress),
            Recipe::Even(lines) => make_even(lines, self.seed, avoid, cancel, progress),
            Recipe::Dated(calendar) => calendar.make(self.seed, avoid, cancel, progress),
            Recipe::Grouped(class) => class.make(self.seed, avoid, cancel, progress),
        };
        let order = match self.sorting {
            Sorting::AsMade => None,
            Sorting::Rising => rising_order(&batch.made, cancel),
            Sorting::RisingInSections => rising_in_sections(&batch.made, &[], cancel),
        };
        if let Some(order) = order {
            batch.made = order.into_iter().map(|index| batch.made[index].clone()).collect();
        }
        batch
    }
}
