//! From a choice of puzzles and a style to checked pages, in stages that each run as a job and
//! are redone only when their own question changes.

use std::ops::Deref;
use std::sync::Arc;

use egui::Context;

use crate::files::Bank;
use crate::print::{self, Document, Error, Issue, Proofs, Style};
use crate::recipe::{self, Recipe};
use crate::studio::dialogs::generator::Request;
use crate::studio::job::{Crash, Progress, Query, Worker};

/// Equal only to its own clones, which is quick to tell.
pub struct Same<T>(pub Arc<T>);

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Where the puzzles come from.
#[derive(Clone, PartialEq)]
pub enum Source {
    /// The entries at these indices.
    Bank(Same<Vec<usize>>),
    /// With whether they follow the bank's own, as its next volume or month.
    Fresh(Request, bool),
}

pub struct ProvedPuzzles {
    pub bank: Bank,
    pub proofs: Arc<Proofs>,
    /// What a recipe fell short of.
    pub shortfalls: Vec<String>,
}

/// Why a stage has nothing to give.
pub enum Wait {
    Busy(&'static str, Progress),
    Failed(String),
}

#[derive(Default)]
pub struct ExportPipeline {
    proved: Query<Source, Result<Same<ProvedPuzzles>, Error>>,
    document: Query<(Same<ProvedPuzzles>, Style), Result<Same<Document>, Error>>,
    issues: Query<Same<Document>, Result<Arc<[Issue]>, Error>>,
}

impl ExportPipeline {
    pub fn proved(
        &mut self,
        ctx: &Context,
        bank: &Arc<Bank>,
        source: &Source,
    ) -> Result<Same<ProvedPuzzles>, Wait> {
        let bank = Arc::clone(bank);
        let answer =
            self.proved.ask(ctx, source, move |source, worker| gather(&bank, source, worker));
        ready(answer)
            .unwrap_or_else(|| Err(Wait::Busy("Preparing the puzzles", self.proved.progress())))
    }

    pub fn document(
        &mut self,
        ctx: &Context,
        proved: Same<ProvedPuzzles>,
        style: Style,
    ) -> Result<Same<Document>, Wait> {
        let answer = self.document.ask(ctx, &(proved, style), |(proved, style), worker| {
            let document = Document::lay_out(
                proved.proofs.clone(),
                style,
                print::Progress::silent(worker.cancel()),
            );
            document.map(|document| Same(Arc::new(document)))
        });
        ready(answer).unwrap_or(Err(Wait::Busy("Laying out", Progress::default())))
    }

    pub fn issues(
        &mut self,
        ctx: &Context,
        document: &Same<Document>,
    ) -> Result<Arc<[Issue]>, Wait> {
        let answer = self.issues.ask(ctx, document, |document, worker| {
            watched(worker, document.pages(), |watch| document.preflight(watch)).map(Arc::from)
        });
        ready(answer)
            .unwrap_or_else(|| Err(Wait::Busy("Checking the pages", self.issues.progress())))
    }
}

fn ready<T: Clone>(answer: Option<&Result<Result<T, Error>, Crash>>) -> Option<Result<T, Wait>> {
    Some(match answer? {
        Ok(Ok(result)) => Ok(result.clone()),
        Ok(Err(refusal)) => Err(Wait::Failed(refusal.to_string())),
        Err(crash) => Err(Wait::Failed(crash.to_string())),
    })
}

fn gather(bank: &Bank, source: &Source, worker: &Worker) -> Result<Same<ProvedPuzzles>, Error> {
    let prove = |bank: &Bank, chosen: &[usize]| {
        watched(worker, chosen.len(), |watch| print::prove(bank, chosen, watch)).map(Arc::new)
    };
    let proved = match source {
        Source::Bank(chosen) => ProvedPuzzles {
            bank: bank.part(chosen),
            proofs: prove(bank, chosen)?,
            shortfalls: Vec::new(),
        },
        Source::Fresh(request, follows) => {
            let batch = request.make(bank, worker);
            let mut shortfalls = Vec::from_iter(batch.shortfalls.iter().map(ToString::to_string));
            let recipe = request.order.recipe.written();
            let mut new = Bank { recipe, entries: batch.made, ..Bank::default() };
            let mut earlier = request.earlier(bank);
            if *follows {
                earlier.extend(recipe::printed_hashes(&bank.entries));
                let is_dated = matches!(request.order.recipe, Recipe::Dated(_));
                new.publication.previous = bank.last_to_run().filter(|_| is_dated);
            }
            shortfalls.extend(new.publication.remember(&earlier).err());
            ProvedPuzzles {
                proofs: prove(&new, &Vec::from_iter(0..new.entries.len()))?,
                bank: new,
                shortfalls,
            }
        }
    };
    Ok(Same(Arc::new(proved)))
}

/// Runs work of `total` ticks, and reports them as the job's progress.
pub fn watched<T>(worker: &Worker, total: usize, work: impl FnOnce(print::Progress) -> T) -> T {
    let done = std::sync::atomic::AtomicUsize::new(0);
    let tick = || worker.report(done.fetch_add(1, std::sync::atomic::Ordering::Relaxed) + 1, total);
    work(print::Progress { cancel: worker.cancel(), tick: &tick })
}
