//! `cagewright lab`.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use clap::Args;
use serde_json::json;

use super::input::Input;
use super::terminal::{progress_bar, use_threads};
use super::{Ending, Failure};
use crate::engine::Cancel;
use crate::files::Bank;
use crate::lab::{self, Dimension, Experiment, Progress, Settings};
use crate::text::words;

const ALL: &str = "all";

#[derive(Args)]
#[command(mut_arg("file", |file| file.required(false).help("The bank that `lab bank` measures")))]
pub struct Lab {
    /// An experiment, or `all`
    name: Option<String>,
    #[command(flatten)]
    bank: Option<Input>,
    /// Run at this size of board alone
    #[arg(long, value_name = "N", requires = "name")]
    order: Option<usize>,
    /// Run at this side of a Sudoku's box alone
    #[arg(long = "box", value_name = "K", requires = "name")]
    box_side: Option<usize>,
    /// How many squares or boards to draw at each size
    #[arg(long, value_name = "N", requires = "name")]
    draws: Option<usize>,
    /// The same seed gives the same figures
    #[arg(long, default_value_t = Settings::default().seed)]
    seed: u64,
    /// How many threads to use [default: all]
    #[arg(long, value_name = "T")]
    threads: Option<NonZeroUsize>,
    /// Add clock times, which differ from run to run
    #[arg(long)]
    times: bool,
    /// One line of JSON for each experiment
    #[arg(long)]
    json: bool,
}

impl Lab {
    pub fn run(self) -> Result<Ending, Failure> {
        let Some(name) = &self.name else { return self.list() };
        let chosen = self.choose(name)?;
        use_threads(self.threads)?;
        let bank = self.bank.as_ref().map_or(Ok(Bank::default()), Input::read)?;
        let size = self.order.or(self.box_side);
        let settings = Settings { size, draws: self.draws, seed: self.seed };
        chosen.iter().try_for_each(|experiment| experiment.validate(settings))?;
        for (index, experiment) in chosen.into_iter().enumerate() {
            let bar = progress_bar(experiment.name, 0);
            let watcher = |Progress { stage, done, total }: Progress| {
                bar.set_message(format!("{}: {stage}", experiment.name));
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            };
            let mut report = experiment.run(settings, &bank, &Cancel::default(), &watcher)?;
            bar.finish_and_clear();
            if !self.times {
                report.timings.clear();
            }
            let mut out = io::stdout().lock();
            if self.json {
                writeln!(out, "{}", experiment.to_json(settings, &report))?;
            } else {
                let gap = if index > 0 { "\n\n" } else { "" };
                write!(out, "{gap}{}\n{report}", experiment.heading(settings))?;
            }
        }
        Ok(Ending::AllWell)
    }

    /// The experiments meant, if one of them at least reads each thing that was given.
    fn choose(&self, name: &str) -> Result<Vec<&'static Experiment>, String> {
        let chosen = match lab::find(name) {
            Some(experiment) => vec![experiment],
            None if name.eq_ignore_ascii_case(ALL) => {
                lab::experiments().filter(|one| !one.reads_bank || self.bank.is_some()).collect()
            }
            None => {
                let names = words::and(lab::experiments().map(|one| one.name).chain([ALL]));
                return Err(format!("there is no experiment {name:?}; there are {names}"));
            }
        };
        let all_over = |dimension| {
            chosen.iter().all(|one| one.sizes.as_ref().is_some_and(|s| s.dimension == dimension))
        };
        let reads_bank = chosen.iter().any(|one| one.reads_bank);
        let options = [
            ("--order", self.order.is_some(), all_over(Dimension::Order)),
            ("--box", self.box_side.is_some(), all_over(Dimension::Box)),
            ("--draws", self.draws.is_some(), chosen.iter().any(|one| one.draws.is_some())),
            ("FILE", self.bank.is_some(), reads_bank),
        ];
        match options.into_iter().find(|&(_, is_given, is_read)| is_given && !is_read) {
            Some((option, ..)) => Err(format!("`lab {name}` takes no {option}")),
            None if reads_bank && self.bank.is_none() => {
                Err(format!("name the bank to measure: `cagewright lab {name} FILE`"))
            }
            None => Ok(chosen),
        }
    }

    fn list(&self) -> Result<Ending, Failure> {
        let mut out = io::stdout().lock();
        if self.json {
            let entry = |one: &Experiment| json!({"name": one.name, "title": one.title});
            writeln!(
                out,
                "{}",
                json!({"experiments": lab::experiments().map(entry).collect::<Vec<_>>()})
            )?;
            return Ok(Ending::AllWell);
        }
        let widest = |text: fn(&Experiment) -> &str| {
            lab::experiments().map(|one| text(one).chars().count()).max().unwrap_or(0)
        };
        let (names, titles) = (widest(|one| one.name), widest(|one| one.title));
        for (topic, experiments) in lab::TOPICS {
            writeln!(out, "{topic}")?;
            for one in *experiments {
                let line = format!("  {:names$}  {:titles$}  {}", one.name, one.title, takes(one));
                writeln!(out, "{}", line.trim_end())?;
            }
        }
        writeln!(
            out,
            "\nRun one with `cagewright lab NAME`, or every one with `cagewright lab all`."
        )?;
        Ok(Ending::AllWell)
    }
}

/// "--order 3..7 --draws 20000".
fn takes(experiment: &Experiment) -> String {
    let sizes = experiment.sizes.as_ref().map(|sizes| {
        format!("--{} {}..{}", sizes.dimension.key(), sizes.allowed.start(), sizes.allowed.end())
    });
    let draws = experiment.draws.map(|draws| format!("--draws {draws}"));
    let file = experiment.reads_bank.then(|| "FILE".to_string());
    [sizes, draws, file].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
