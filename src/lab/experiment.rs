//! An experiment described as data, from which the front ends build their controls.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

use super::context::{Context, Progress};
use super::report::Report;
use crate::engine::{self, Cancel};
use crate::files::Bank;

pub const MAX_DRAWS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("The {} for {experiment} must be from {} to {}, not {size}.", dimension.key(), allowed.start(), allowed.end())]
    Size {
        experiment: &'static str,
        dimension: Dimension,
        allowed: RangeInclusive<usize>,
        size: usize,
    },
    #[error("The number of draws must be from 1 to {MAX_DRAWS}, not {0}.")]
    Draws(usize),
    #[error("{0}")]
    Engine(engine::Error),
}

#[derive(Debug)]
pub struct Experiment {
    /// On the command line.
    pub name: &'static str,
    pub title: &'static str,
    /// What it does, in a sentence or two.
    pub method: &'static str,
    pub sizes: Option<Sizes>,
    /// How many it usually draws at each size. `None` when nothing is sampled.
    pub draws: Option<usize>,
    pub reads_bank: bool,
    pub(super) measure: Measure,
}

type Measure = fn(&Context) -> Result<Report, engine::Error>;

/// The sizes that an experiment can be run at.
#[derive(Clone, Debug)]
pub struct Sizes {
    pub dimension: Dimension,
    pub allowed: RangeInclusive<usize>,
    /// Those that it goes through unless one is asked for.
    pub usual: RangeInclusive<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    /// The side of the board.
    Order,
    /// The side of a Sudoku's box.
    Box,
}

impl Dimension {
    pub const fn key(self) -> &'static str {
        match self {
            Self::Order => "order",
            Self::Box => "box",
        }
    }
}

/// What is left out takes the experiment's usual value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub size: Option<usize>,
    pub draws: Option<usize>,
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { size: None, draws: None, seed: 1 }
    }
}

impl Experiment {
    pub(super) const fn new(
        name: &'static str,
        title: &'static str,
        method: &'static str,
        measure: Measure,
    ) -> Self {
        Self { name, title, method, sizes: None, draws: None, reads_bank: false, measure }
    }

    pub(super) const fn over(
        mut self,
        dimension: Dimension,
        allowed: RangeInclusive<usize>,
        usual: RangeInclusive<usize>,
    ) -> Self {
        self.sizes = Some(Sizes { dimension, allowed, usual });
        self
    }

    pub(super) const fn drawing(mut self, draws: usize) -> Self {
        self.draws = Some(draws);
        self
    }

    /// Refuses settings that are out of range.
    pub fn validate(&self, settings: Settings) -> Result<(), Error> {
        self.sizes_for(settings)?;
        self.draws_for(settings)?;
        Ok(())
    }

    /// The same settings give the same report with any number of threads, timings apart.
    pub fn run(
        &self,
        settings: Settings,
        bank: &Bank,
        cancel: &Cancel,
        watcher: &(dyn Fn(Progress) + Sync),
    ) -> Result<Report, Error> {
        let (sizes, draws) = (self.sizes_for(settings)?, self.draws_for(settings)?);
        let context = Context { sizes, draws, seed: settings.seed, bank, cancel, watcher };
        (self.measure)(&context).map_err(Error::Engine)
    }

    fn sizes_for(&self, settings: Settings) -> Result<Vec<usize>, Error> {
        match (&self.sizes, settings.size) {
            (None, _) => Ok(Vec::new()),
            (Some(sizes), None) => Ok(sizes.usual.clone().collect()),
            (Some(sizes), Some(size)) if sizes.allowed.contains(&size) => Ok(vec![size]),
            (Some(Sizes { dimension, allowed, .. }), Some(size)) => Err(Error::Size {
                experiment: self.name,
                dimension: *dimension,
                allowed: allowed.clone(),
                size,
            }),
        }
    }

    fn draws_for(&self, settings: Settings) -> Result<usize, Error> {
        match settings.draws.or(self.draws).unwrap_or(1) {
            draws @ 1..=MAX_DRAWS => Ok(draws),
            draws => Err(Error::Draws(draws)),
        }
    }

    /// The settings that bear on the result, by their names on the command line. Where several
    /// sizes are run, the size is left out.
    fn settings_used(&self, settings: Settings) -> Vec<(&'static str, u64)> {
        let size = self.sizes.as_ref().zip(settings.size);
        let size = size.map(|(sizes, size)| (sizes.dimension.key(), size as u64));
        let draws = self.draws.map(|usual| ("draws", settings.draws.unwrap_or(usual) as u64));
        let is_seeded = self.draws.is_some() || self.reads_bank;
        let seed = is_seeded.then_some(("seed", settings.seed));
        [size, draws, seed].into_iter().flatten().collect()
    }

    /// The title, and the command that repeats the run.
    pub fn heading(&self, settings: Settings) -> String {
        let file = if self.reads_bank { " FILE" } else { "" };
        let flags =
            self.settings_used(settings).into_iter().map(|(key, n)| format!(" --{key} {n}"));
        format!(
            "# {}\n# cagewright lab {}{file}{}\n",
            self.title,
            self.name,
            flags.collect::<String>()
        )
    }

    /// The report's headline figures, which are those of the largest size, stand at the top level.
    pub fn to_json(&self, settings: Settings, report: &Report) -> Value {
        let mut all = Map::from_iter([("experiment".into(), json!(self.name))]);
        if let Some(sizes) = &self.sizes {
            let largest = settings.size.unwrap_or(*sizes.usual.end());
            all.insert(sizes.dimension.key().into(), json!(largest));
        }
        all.extend(self.settings_used(settings).into_iter().map(|(key, n)| (key.into(), json!(n))));
        all.extend(report.headline.clone());
        all.insert("meaning".into(), json!(report.meaning));
        all.insert("tables".into(), json!(report.tables));
        if !report.timings.is_empty() {
            all.insert("timings".into(), json!(report.timings));
        }
        Value::Object(all)
    }
}
