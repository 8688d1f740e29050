//! From a choice of puzzles and a style to checked pages, in stages that each run as a job and
//! are redone only when their own question changes.

use std::ops::Deref;
use std::sync::Arc;

use egui::Context;

use crate::engine::genre::Refusal;
use crate::files::bank::Bank;
use crate::print::{self, Document, Finding, Proofs, Style, Watch};
use crate::studio::generator::Order;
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
pub enum Supply {
    /// The entries at these indices.
    Bank(Same<Vec<usize>>),
    Fresh(Order),
}

/// The puzzles in hand.
pub struct Stock {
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
pub struct Press {
    stock: Query<Supply, Result<Same<Stock>, Refusal>>,
    document: Query<(Same<Stock>, Style), Result<Same<Document>, Refusal>>,
    findings: Query<Same<Document>, Result<Arc<[Finding]>, Refusal>>,
}

impl Press {
    pub fn stock(
        &mut self,
        ctx: &Context,
        bank: &Arc<Bank>,
        supply: &Supply,
    ) -> Result<Same<Stock>, Wait> {
        let bank = Arc::clone(bank);
        let answer =
            self.stock.ask(ctx, supply, move |supply, worker| gather(&bank, supply, worker));
        ready(answer)
            .unwrap_or_else(|| Err(Wait::Busy("Preparing the puzzles", self.stock.progress())))
    }

    pub fn document(
        &mut self,
        ctx: &Context,
        stock: Same<Stock>,
        style: Style,
    ) -> Result<Same<Document>, Wait> {
        let answer = self.document.ask(ctx, &(stock, style), |(stock, style), worker| {
            let document =
                Document::lay_out(stock.proofs.clone(), style, Watch::silent(worker.cancel()));
            document.map(|document| Same(Arc::new(document)))
        });
        ready(answer).unwrap_or(Err(Wait::Busy("Laying out", Progress::default())))
    }

    pub fn findings(
        &mut self,
        ctx: &Context,
        document: &Same<Document>,
    ) -> Result<Arc<[Finding]>, Wait> {
        let answer = self.findings.ask(ctx, document, |document, worker| {
            watched(worker, document.pages(), |watch| document.preflight(watch)).map(Arc::from)
        });
        ready(answer)
            .unwrap_or_else(|| Err(Wait::Busy("Checking the pages", self.findings.progress())))
    }
}

fn ready<T: Clone>(answer: Option<&Result<Result<T, Refusal>, Crash>>) -> Option<Result<T, Wait>> {
    Some(match answer? {
        Ok(Ok(result)) => Ok(result.clone()),
        Ok(Err(refusal)) => Err(Wait::Failed(refusal.to_string())),
        Err(crash) => Err(Wait::Failed(crash.to_string())),
    })
}

fn gather(bank: &Bank, supply: &Supply, worker: &Worker) -> Result<Same<Stock>, Refusal> {
    let prove = |entries, chosen: &[usize]| {
        watched(worker, chosen.len(), |watch| print::prove(entries, chosen, watch)).map(Arc::new)
    };
    let stock = match supply {
        Supply::Bank(chosen) => Stock {
            bank: print::part_of(bank, chosen),
            proofs: prove(&bank.entries, chosen)?,
            shortfalls: Vec::new(),
        },
        Supply::Fresh(order) => {
            let batch = order.make(&bank.entries, worker);
            let recipe = order.recipe();
            Stock {
                proofs: prove(&batch.made, &Vec::from_iter(0..batch.made.len()))?,
                bank: Bank { recipe, entries: batch.made.clone(), ..Bank::default() },
                shortfalls: batch.shortfalls.iter().map(ToString::to_string).collect(),
            }
        }
    };
    Ok(Same(Arc::new(stock)))
}

/// Runs work of `total` ticks, and reports them as the job's progress.
pub fn watched<T>(worker: &Worker, total: usize, work: impl FnOnce(Watch) -> T) -> T {
    let done = std::sync::atomic::AtomicUsize::new(0);
    let tick = || worker.report(done.fetch_add(1, std::sync::atomic::Ordering::Relaxed) + 1, total);
    work(Watch { cancel: worker.cancel(), tick: &tick })
}
