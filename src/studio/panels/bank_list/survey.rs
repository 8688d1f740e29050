//! The verdict and grade of every entry, worked out in the background and never read from a file.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use egui::Context;

use crate::engine::{Budget, Grade, Outcome};
use crate::files::{Bank, Entry};
use crate::solver::Judgement;
use crate::studio::job::{Job, Progress, Worker};

/// A long survey must not keep the window drawing all the time.
const REPORT_INTERVAL: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub outcome: Outcome,
    pub grade: Option<Grade>,
    pub is_finished: bool,
}

/// Assessments by the entry's address. The weak pointer keeps that from going to another entry.
#[derive(Default)]
struct Shared {
    assessments: HashMap<usize, (Weak<Entry>, Assessment)>,
    /// The entries in sight, which go first.
    urgent: Vec<Arc<Entry>>,
}

#[derive(Clone, Default)]
pub struct Assessments(Arc<Mutex<Shared>>);

impl Assessments {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn of(&self, entry: &Arc<Entry>) -> Option<Assessment> {
        self.lock().assessments.get(&Arc::as_ptr(entry).addr()).map(|&(_, found)| found)
    }

    pub fn prioritise(&self, entries: Vec<Arc<Entry>>) {
        self.lock().urgent = entries;
    }

    fn judge(&self, entry: &Arc<Entry>, work: u64, worker: &Worker) {
        let Some(puzzle) = entry.puzzle() else { return };
        let Judgement { verdict, grade } = puzzle.judge(&worker.budget(work));
        let is_finished = puzzle.missing_parts().is_empty();
        // Work that was cut short has found nothing.
        if !worker.cancel().is_cancelled() {
            let found = Assessment { outcome: verdict.outcome(), grade, is_finished };
            self.lock()
                .assessments
                .insert(Arc::as_ptr(entry).addr(), (Arc::downgrade(entry), found));
        }
    }

    fn survey(&self, bank: &Bank, worker: &Worker) {
        let mut reported = Instant::now();
        for (done, entry) in bank.entries.iter().enumerate() {
            let urgent = std::mem::take(&mut self.lock().urgent);
            for entry in urgent.iter().chain([entry]).filter(|entry| self.of(entry).is_none()) {
                self.judge(entry, Budget::BRIEF, worker);
            }
            if worker.cancel().is_cancelled() {
                return;
            }
            if !urgent.is_empty() || reported.elapsed() > REPORT_INTERVAL {
                worker.report(done, bank.entries.len());
                reported = Instant::now();
            }
        }
        // Slow boards get the full budget, once no others are waiting behind them.
        let is_open = |found: Assessment| match found.outcome {
            Outcome::Unique => found.grade.is_none(),
            outcome => outcome == Outcome::Undecided,
        };
        for entry in bank.entries.iter().filter(|entry| self.of(entry).is_some_and(is_open)) {
            worker.report(bank.entries.len(), bank.entries.len());
            self.judge(entry, Budget::THOROUGH, worker);
        }
        let assessments = &mut self.lock().assessments;
        if assessments.len() > 2 * bank.entries.len() + 1000 {
            assessments.retain(|_, (entry, _)| entry.strong_count() > 0);
        }
    }
}

#[derive(Default)]
pub struct Survey {
    pub assessments: Assessments,
    of: Weak<Bank>,
    job: Option<Job<()>>,
}

impl Survey {
    /// Keeps up with the bank. While entries are left to judge, gives how far it has come.
    pub fn follow(&mut self, ctx: &Context, bank: &Arc<Bank>) -> Option<Progress> {
        if self.of.as_ptr() != Arc::as_ptr(bank) {
            self.of = Arc::downgrade(bank);
            let (assessments, bank) = (self.assessments.clone(), Arc::clone(bank));
            self.job = Some(Job::spawn(ctx, move |worker| assessments.survey(&bank, worker)));
        }
        self.job.take_if(|job| job.finished().is_some());
        self.job.as_ref().map(Job::progress)
    }
}
