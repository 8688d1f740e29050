//! Sorting and filtering the list. The bank's own order, and its numbers, stay as they are.

use std::mem;
use std::sync::{Arc, Weak};

use egui::{Context, DragValue, Ui};

use super::survey::Assessments;
use crate::engine::{Grade, Kind, Outcome};
use crate::files::{Bank, Entry};
use crate::genres;
use crate::studio::job::{Job, Progress, take_finished};
use crate::studio::widgets::{section, segmented};
use crate::text::words::capitalised;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Order {
    #[default]
    Number,
    Genre,
    Size,
    Grade,
    Verdict,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    order: Order,
    is_reversed: bool,
    kind: Option<Kind>,
    size: Option<usize>,
    grade: Option<Grade>,
    outcome: Option<Outcome>,
}

impl Arrangement {
    pub fn is_plain(self) -> bool {
        self == Self::default()
    }

    fn rows(self, bank: &Bank, assessments: &Assessments) -> Vec<usize> {
        let key = |entry: &Arc<Entry>| {
            let (puzzle, found) = (entry.puzzle(), assessments.of(entry));
            let (kind, size) =
                (puzzle.map(|puzzle| puzzle.genre()), puzzle.map(|puzzle| puzzle.size()));
            let (grade, outcome) =
                (found.and_then(|found| found.grade), found.map(|found| found.outcome));
            let passes = admits(self.kind, kind)
                && admits(self.size, size)
                && admits(self.grade, grade)
                && admits(self.outcome, outcome);
            let rank = match self.order {
                Order::Number => None,
                Order::Genre => genres::ALL.iter().position(|&known| Some(known) == kind),
                Order::Size => size,
                Order::Grade => grade.map(|grade| grade as usize),
                Order::Verdict => outcome.map(|outcome| outcome as usize),
            };
            passes.then_some(rank.unwrap_or(usize::MAX))
        };
        let keyed =
            bank.entries.iter().enumerate().filter_map(|(row, entry)| Some((key(entry)?, row)));
        let mut keyed: Vec<(usize, usize)> = keyed.collect();
        keyed.sort_unstable();
        if self.is_reversed {
            keyed.reverse();
        }
        keyed.into_iter().map(|(_, row)| row).collect()
    }

    pub fn form(&mut self, ui: &mut Ui, usual_size: usize) {
        section(ui, "Sort by");
        let orders = [Order::Number, Order::Genre, Order::Size, Order::Grade, Order::Verdict];
        segmented(ui, &mut self.order, orders.map(|order| (order, format!("{order:?}"))));
        ui.checkbox(&mut self.is_reversed, "Last first");
        section(ui, "Show only");
        choice(ui, &mut self.kind, "Any genre", genres::ALL, |kind| kind.name.into());
        choice(ui, &mut self.grade, "Any grade", &Grade::ALL, |grade| capitalised(grade.key()));
        choice(ui, &mut self.outcome, "Any verdict", &Outcome::ALL, |outcome| {
            capitalised(outcome.key())
        });
        ui.horizontal(|ui| {
            let size = self.size.unwrap_or(usual_size);
            segmented(ui, &mut self.size, [(None, "Any size"), (Some(size), "One size")]);
            if let Some(size) = &mut self.size {
                ui.add(DragValue::new(size).range(2..=100).speed(0.05))
                    .accessible_name("Size to show");
            }
        });
    }
}

fn admits<T: PartialEq>(wanted: Option<T>, found: Option<T>) -> bool {
    wanted.is_none() || wanted == found
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut Option<T>,
    any: &str,
    all: &[T],
    name: fn(T) -> String,
) {
    let each = all.iter().map(|&one| (Some(one), name(one)));
    segmented(ui, value, [(None, any.to_owned())].into_iter().chain(each));
}

/// The entries that the list shows, in its order.
#[derive(Default)]
pub struct Listing {
    /// `None` is every entry, in the bank's order.
    rows: Option<Vec<usize>>,
    len: usize,
    /// What the rows, or the job that will replace them, were worked out from.
    asked: Option<(Weak<Bank>, Arrangement, Option<Progress>)>,
    job: Option<Job<Vec<usize>>>,
}

impl Listing {
    pub fn follow(
        &mut self,
        ctx: &Context,
        bank: &Arc<Bank>,
        arrangement: Arrangement,
        assessments: &Assessments,
        surveyed: Option<Progress>,
    ) {
        let len = bank.entries.len();
        if arrangement.is_plain() {
            *self = Self { len, ..Self::default() };
            return;
        }
        let asked = self
            .asked
            .as_ref()
            .filter(|(of, how, _)| of.as_ptr() == Arc::as_ptr(bank) && *how == arrangement);
        if asked.is_some()
            && let Some(rows) = take_finished(&mut self.job)
        {
            self.rows = rows.ok();
        }
        if asked.is_none_or(|&(.., then)| then != surveyed && self.job.is_none()) {
            self.asked = Some((Arc::downgrade(bank), arrangement, surveyed));
            let (bank, assessments) = (Arc::clone(bank), assessments.clone());
            self.job = Some(Job::spawn(ctx, move |_| arrangement.rows(&bank, &assessments)));
        }
        if mem::replace(&mut self.len, len) > len
            && let Some(rows) = &mut self.rows
        {
            rows.retain(|&row| row < len);
        }
    }

    /// Whether the rows are out of date, and new ones are on their way.
    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    pub fn len(&self) -> usize {
        self.rows.as_ref().map_or(self.len, Vec::len)
    }

    /// The entry on a line of the list.
    pub fn row(&self, line: usize) -> usize {
        self.rows.as_ref().map_or(line, |rows| rows[line])
    }

    pub fn line(&self, row: usize) -> Option<usize> {
        self.rows.as_ref().map_or(Some(row), |rows| rows.iter().position(|&listed| listed == row))
    }
}
