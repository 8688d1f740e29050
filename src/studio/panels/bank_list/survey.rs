//! Assesses every entry of the bank in the background, and finds its duplicates.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use egui::Context;

use super::assessment::{Assessment, Depth};
use super::column::Listed;
use crate::engine::{Board, Budget, Puzzle};
use crate::files::{Bank, Entry};
use crate::solver::duplicates;
use crate::studio::job::{Job, Progress, Worker, take_finished};

/// A long survey must not keep the window drawing all the time.
const REPORT_INTERVAL: Duration = Duration::from_millis(400);

/// Values by the address of a board, shared between threads. New notes leave the board as it is, so a
/// sorted row keeps its place. The weak pointer keeps an address from going to another board.
struct ByBoard<T>(Mutex<HashMap<usize, (Weak<Board>, T)>>);

impl<T> Default for ByBoard<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn address(board: &Board) -> usize {
    std::ptr::from_ref(board).addr()
}

impl<T: Copy> ByBoard<T> {
    fn get(&self, puzzle: &Puzzle) -> Option<T> {
        lock(&self.0).get(&address(puzzle)).map(|&(_, value)| value)
    }

    fn set(&self, puzzle: &Puzzle, value: T) -> T {
        lock(&self.0).insert(address(puzzle), (puzzle.downgrade(), value));
        value
    }

    /// Drops the values of boards that are gone, once they are many.
    fn tidy(&self, bank: &Bank) {
        let mut values = lock(&self.0);
        if values.len() > 2 * bank.entries.len() + 1000 {
            values.retain(|_, (board, _)| board.strong_count() > 0);
        }
    }
}

impl ByBoard<Assessment> {
    /// Keeps the deeper of two, as a survey may finish a board after the one that replaces it has.
    fn deepen(&self, puzzle: &Puzzle, found: Assessment) {
        let mut values = lock(&self.0);
        let slot = values.entry(address(puzzle));
        let (_, known) = slot.or_insert_with(|| (puzzle.downgrade(), found));
        if found.depth >= known.depth {
            *known = found;
        }
    }
}

#[derive(Default)]
struct Shared {
    assessments: ByBoard<Assessment>,
    fingerprints: ByBoard<u64>,
    /// The entries in sight, which go first.
    urgent: Mutex<Vec<Arc<Entry>>>,
}

impl Shared {
    fn assessment(&self, entry: &Entry) -> Option<Assessment> {
        self.assessments.get(entry.puzzle()?)
    }

    fn lacks(&self, entry: &Arc<Entry>, depth: Depth) -> bool {
        entry.puzzle().is_some() && self.assessment(entry).is_none_or(|it| it.depth < depth)
    }

    fn assess(&self, entry: &Arc<Entry>, depth: Depth, work: u64, worker: &Worker) {
        let Some(puzzle) = entry.puzzle() else { return };
        let found = Assessment::of(puzzle, depth, &worker.budget(work));
        // Work that was cut short has found nothing.
        if !worker.cancel().is_cancelled() {
            self.assessments.deepen(puzzle, found);
        }
    }

    fn assess_all(&self, bank: &Bank, depth: Depth, worker: &Worker) {
        let mut reported = Instant::now();
        for (done, entry) in bank.entries.iter().enumerate() {
            let urgent = std::mem::take(&mut *lock(&self.urgent));
            for entry in urgent.iter().chain([entry]).filter(|entry| self.lacks(entry, depth)) {
                self.assess(entry, depth, Budget::BRIEF, worker);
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
        let is_open = |entry: &&Arc<Entry>| self.assessment(entry).is_some_and(Assessment::is_open);
        for entry in bank.entries.iter().filter(is_open) {
            worker.report(bank.entries.len(), bank.entries.len());
            self.assess(entry, depth, Budget::THOROUGH, worker);
        }
        self.assessments.tidy(bank);
    }

    /// Boards with no clue yet are not counted as alike.
    fn find_duplicates(&self, bank: &Bank, worker: &Worker) -> Duplicates {
        let entries =
            bank.entries.iter().enumerate().take_while(|_| !worker.cancel().is_cancelled());
        let fingerprints = entries.filter_map(|(row, entry)| {
            let puzzle = entry.puzzle().filter(|puzzle| !puzzle.clues.is_empty())?;
            let known = self.fingerprints.get(puzzle);
            Some((
                row,
                known.unwrap_or_else(|| self.fingerprints.set(puzzle, puzzle.fingerprint())),
            ))
        });
        let found = duplicates(fingerprints).into_iter().collect();
        self.fingerprints.tidy(bank);
        found
    }
}

/// For each row that repeats an earlier one, the first of them.
pub type Duplicates = BTreeMap<usize, usize>;

/// What is known so far. It is cheap to clone.
#[derive(Clone, Default)]
pub struct Findings {
    shared: Arc<Shared>,
    pub duplicates: Arc<Duplicates>,
}

impl Findings {
    pub fn listed<'b>(&self, bank: &'b Bank, row: usize) -> Listed<'b> {
        let entry = &bank.entries[row];
        let (found, duplicate_of) =
            (self.shared.assessment(entry), self.duplicates.get(&row).copied());
        Listed { row, entry, found, duplicate_of }
    }
}

#[derive(Default)]
pub struct Survey {
    pub findings: Findings,
    of: Weak<Bank>,
    length: usize,
    depth: Depth,
    assessing: Option<Job<()>>,
    comparing: Option<Job<Duplicates>>,
}

impl Survey {
    /// Keeps up with the bank, to the greatest depth that has been asked for.
    pub fn follow(&mut self, ctx: &Context, bank: &Arc<Bank>, depth: Depth) {
        let is_new = self.of.as_ptr() != Arc::as_ptr(bank);
        if is_new || depth > self.depth {
            (self.of, self.depth) = (Arc::downgrade(bank), self.depth.max(depth));
            let (shared, bank, depth) =
                (Arc::clone(&self.findings.shared), Arc::clone(bank), self.depth);
            self.assessing = Some(Job::spawn(ctx, move |it| shared.assess_all(&bank, depth, it)));
        }
        if is_new {
            // While rows keep their numbers the old flags stay, so that typing does not make them flicker.
            if std::mem::replace(&mut self.length, bank.entries.len()) != bank.entries.len() {
                self.findings.duplicates = Arc::default();
            }
            let (shared, bank) = (Arc::clone(&self.findings.shared), Arc::clone(bank));
            self.comparing = Some(Job::spawn(ctx, move |it| shared.find_duplicates(&bank, it)));
        }
        take_finished(&mut self.assessing);
        if let Some(Ok(found)) = take_finished(&mut self.comparing) {
            self.findings.duplicates = Arc::new(found);
        }
    }

    /// While entries are left to assess, how far it has come.
    pub fn progress(&self) -> Option<Progress> {
        self.assessing.as_ref().map(Job::progress)
    }

    /// Once they are those of the bank as it is now.
    pub fn duplicates(&self) -> Option<&Duplicates> {
        self.comparing.is_none().then_some(&self.findings.duplicates)
    }

    /// Has those of these entries go first that are yet to be assessed.
    pub fn prioritise(&self, mut entries: Vec<Arc<Entry>>) {
        entries.retain(|entry| self.findings.shared.lacks(entry, self.depth));
        *lock(&self.findings.shared.urgent) = entries;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Notes;
    use crate::genres::CALCUDOKU;

    #[test]
    fn new_notes_keep_what_was_found_and_a_new_board_does_not() {
        let bank_of = |entry| Arc::new(Bank { entries: vec![Arc::new(entry)], ..Bank::default() });
        let (ctx, puzzle, mut survey) = (Context::default(), CALCUDOKU.blank(4), Survey::default());
        let bank = bank_of(Entry::new(puzzle.clone()));
        while survey.findings.listed(&bank, 0).found.is_none() {
            survey.follow(&ctx, &bank, Depth::Details);
            std::thread::yield_now();
        }

        let notes = Notes { tags: vec!["kids".into()], ..Notes::default() };
        let tagged = bank_of(Entry::Puzzle(puzzle, notes));
        assert!(survey.findings.listed(&tagged, 0).found.is_some());
        let replaced = bank_of(Entry::new(CALCUDOKU.blank(5)));
        assert!(survey.findings.listed(&replaced, 0).found.is_none());
    }
}
