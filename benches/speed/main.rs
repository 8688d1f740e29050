//! Benchmarks: `cargo bench --features bench -- [NAME...]`. Each prints its figures beside a
//! peer's or a target.

mod calcudoku;
mod files;
mod forwards;
mod genres;
mod lab;
mod mixed;
mod pages;
mod prover;
mod scores;
#[cfg(feature = "gui")]
mod window;

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::Arc;
use std::time::Duration;

use cagewright::internals::{
    Bank, Budget, Entry, Kind, Options, Puzzle, Syntax, percentile, write_bank,
};
use cpu_time::ProcessTime;
use tempfile::{NamedTempFile, TempPath};

/// A name, and the code that measures and prints.
type Benchmark = (&'static str, fn());

/// Runs the benchmarks named on the command line, or all of them.
fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let all = [
        calcudoku::ALL,
        prover::ALL,
        genres::ALL,
        forwards::ALL,
        mixed::ALL,
        files::ALL,
        pages::ALL,
        lab::ALL,
        scores::ALL,
        #[cfg(feature = "gui")]
        window::ALL,
    ]
    .concat();
    if let Some(unknown) = wanted.iter().find(|&name| all.iter().all(|(known, _)| known != name)) {
        let names = Vec::from_iter(all.iter().map(|&(name, _)| name)).join(", ");
        eprintln!("There is no benchmark {unknown}. There are {names}.");
        std::process::exit(2);
    }
    for (name, run) in all {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}");
            run();
        }
    }
}

/// The result, and the CPU time that it took on all threads, in milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ProcessTime::now();
    let result = work();
    (result, millis(start.elapsed()))
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// "median 1.20 ms, 95% within 3.40 ms, worst 9.9 ms".
fn spread(times: &[f64]) -> String {
    let [median, most, worst] = [50, 95, 100].map(|it| percentile(times.iter().copied(), it));
    format!("median {median:.2} ms, 95% within {most:.2} ms, worst {worst:.1} ms")
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

fn generate(kind: Kind, options: &Options, seed: u64) -> Puzzle {
    let made = kind.generate(options, seed, &mut Budget::thorough());
    made.expect("the request can be met").0
}

/// Another program's run, as GNU time saw it.
struct Run {
    succeeded: bool,
    output: String,
    cpu_millis: f64,
    wall_millis: f64,
    peak_megabytes: f64,
}

impl Run {
    /// `None` unless the program ended with 0 or 1, and GNU time gave its figures.
    fn read(done: Output) -> Option<Self> {
        if !matches!(done.status.code(), Some(0 | 1)) {
            return None;
        }
        let report = String::from_utf8_lossy(&done.stderr);
        let figures: Vec<f64> =
            report.lines().last()?.split(' ').filter_map(|word| word.parse().ok()).collect();
        let [user, system, wall, kilobytes] = figures.try_into().ok()?;
        Some(Self {
            succeeded: done.status.success(),
            output: String::from_utf8_lossy(&done.stdout).into_owned(),
            cpu_millis: (user + system) * 1000.0,
            wall_millis: wall * 1000.0,
            peak_megabytes: kilobytes / 1024.0,
        })
    }
}

/// Runs a program under GNU time. Says so, and gives `None`, if either is missing.
fn run(program: &str, args: &[&str]) -> Option<Run> {
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
    let mut command = Command::new("time");
    command
        .env("PATH", path)
        .args(["-q", "-f", "\n%U %S %e %M", program])
        .args(args)
        .stdin(Stdio::null());
    let run = command.output().ok().and_then(Run::read);
    if run.is_none() {
        println!("skipped: could not run `{program}` under GNU time");
    }
    run
}

fn run_ours(args: &[&str]) -> Option<Run> {
    run(env!("CARGO_BIN_EXE_cagewright"), args)
}

/// Our CPU time for each of so many puzzles, in milliseconds: the whole program, on one thread,
/// writing JSON.
fn ours_for_each(flags: &str, count: usize) -> Option<f64> {
    let folder = tempfile::tempdir().ok()?;
    let file = folder.path().join("bank.json");
    let line = format!("generate {flags} --count {count} --threads 1 --seed 1 -o");
    let args = Vec::from_iter(line.split(' ').chain([file.to_str()?]));
    Some(run_ours(&args)?.cpu_millis / count as f64)
}

/// Runs some lines of Python for each of the boards, which they know as `puzzle`. They may use
/// `judge`, `json` and `time`.
fn run_judge(lines: &[&str], boards: &[Puzzle]) -> Option<Run> {
    let script = format!(
        "import json, sys, time\nsys.path.insert(0, sys.argv[1])\nimport judge\n\
         for puzzle in json.load(open(sys.argv[2]))['puzzles']:\n    {}",
        lines.join("\n    ")
    );
    run("python3", &["-c", &script, &shared("")?, scratch_bank(boards).to_str()?])
}

/// The path of a file in the folder `CAGEWRIGHT_SHARED`, which has `corpus/` and `judge.py`.
fn shared(file: &str) -> Option<String> {
    let folder = std::env::var("CAGEWRIGHT_SHARED").unwrap_or_else(|_| "../shared".into());
    let path = Path::new(&folder).join(file);
    if !path.exists() {
        println!("skipped: {} is not there", path.display());
        return None;
    }
    Some(path.to_string_lossy().into_owned())
}

/// The boards as a JSON file that is removed when dropped.
fn scratch_bank(boards: &[Puzzle]) -> TempPath {
    let entries = boards.iter().map(|board| Arc::new(Entry::new(board.clone()))).collect();
    let mut file = NamedTempFile::with_suffix(".json").expect("there is a temporary folder");
    write_bank(&Bank { entries, ..Bank::default() }, Syntax::Json, &mut file).expect("it is small");
    file.into_temp_path()
}
