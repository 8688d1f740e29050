//! The entries that the list shows, in its order. They are worked out in the background.

use std::mem;
use std::sync::{Arc, Weak};

use egui::Context;

use super::arrange::Arrangement;
use super::survey::Survey;
use crate::files::Bank;
use crate::studio::job::{Job, Progress, take_finished};

/// What a list of rows is worked out from.
struct Inputs {
    bank: Weak<Bank>,
    arrangement: Arrangement,
    /// How far the survey had come with its assessments, and whether it had the duplicates.
    surveyed: (Option<Progress>, bool),
}

#[derive(Default)]
pub struct Listing {
    /// `None` is every entry, in the bank's order.
    rows: Option<Vec<usize>>,
    len: usize,
    /// Those of the rows, or of the job that will replace them.
    asked: Option<Inputs>,
    job: Option<Job<Vec<usize>>>,
    /// That of the rows.
    arrangement: Arrangement,
}

impl Listing {
    pub fn follow(
        &mut self,
        ctx: &Context,
        bank: &Arc<Bank>,
        wanted: &Arrangement,
        survey: &Survey,
    ) {
        let len = bank.entries.len();
        if wanted.is_plain() {
            *self = Self { len, ..Self::default() };
            return;
        }
        let surveyed = (survey.progress(), survey.duplicates().is_some());
        let asked = self.asked.as_ref().filter(|asked| {
            asked.bank.as_ptr() == Arc::as_ptr(bank) && asked.arrangement == *wanted
        });
        if asked.is_some()
            && let Some(rows) = take_finished(&mut self.job)
        {
            (self.rows, self.arrangement) = (rows.ok(), wanted.clone());
        }
        // The survey's news waits for the job at hand, which would otherwise never end.
        if asked.is_none_or(|asked| asked.surveyed != surveyed && self.job.is_none()) {
            self.asked =
                Some(Inputs { bank: Arc::downgrade(bank), arrangement: wanted.clone(), surveyed });
            let (bank, wanted, findings) =
                (Arc::clone(bank), wanted.clone(), survey.findings.clone());
            self.job = Some(Job::spawn(ctx, move |_| wanted.rows(&bank, &findings)));
        }
        if mem::replace(&mut self.len, len) > len
            && let Some(rows) = &mut self.rows
        {
            rows.retain(|&row| row < len);
        }
    }

    /// The one that the rows are in, which may be behind the one that is wanted.
    pub fn arrangement(&self) -> &Arrangement {
        &self.arrangement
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
        match &self.rows {
            Some(rows) => rows.iter().position(|&listed| listed == row),
            None => (row < self.len).then_some(row),
        }
    }
}
