use std::sync::{Arc, Mutex};

use super::*;
use crate::engine::latin::intercalates;
use crate::engine::{Budget, Cancel, Options, Puzzle};
use crate::files::{Bank, Entry};
use crate::genres::CALCUDOKU;

fn report_on(bank: &Bank, name: &str, settings: Settings) -> Report {
    find(name).unwrap().run(settings, bank, &Cancel::default(), &|_| {}).unwrap()
}

/// A column of the table whose title starts so, with NaN for a blank.
fn column(report: &Report, title: &str, name: &str) -> Vec<f64> {
    let table = report.tables.iter().find(|table| table.title.starts_with(title)).unwrap();
    let column = table.columns.iter().position(|known| known == name).unwrap();
    table.rows.iter().map(|row| row[column].number().unwrap_or(f64::NAN)).collect()
}

#[test]
fn my_bank_tells_a_slanted_bank_from_a_fair_one() {
    let make = |seed| CALCUDOKU.generate(&Options::new(5), seed, &mut Budget::thorough());
    let fair: Vec<Puzzle> = (0..150).map(|seed| make(seed).unwrap().0).collect();
    let measure = |keep: fn(&Puzzle) -> bool| {
        let entries = fair.iter().filter(|puzzle| keep(puzzle)).cloned().map(Entry::new);
        let bank = Bank { entries: entries.map(Arc::new).collect(), ..Bank::default() };
        report_on(&bank, "bank", Settings::default())
    };
    let all = measure(|_| true);
    assert!(all.meaning.starts_with("No bias shows"));
    assert_eq!(column(&all, "Grades", "Puzzles").iter().sum::<f64>(), 150.0);
    let cages = fair.iter().map(|puzzle| puzzle.clues().len() as f64).sum::<f64>();
    for table in ["Cage sizes", "Operations"] {
        assert_eq!(column(&all, table, "Cages").iter().sum::<f64>(), cages);
    }
    let slanted = measure(|puzzle| !intercalates(&puzzle.solution().unwrap()).is_empty());
    assert!(slanted.meaning.contains("more at order 5"), "{}", slanted.meaning);
}

#[test]
fn a_seed_gives_the_same_report_with_any_number_of_threads() {
    for experiment in experiments().filter(|experiment| experiment.draws.is_some()) {
        let size = experiment.sizes.as_ref().map(|sizes| *sizes.usual.start());
        let run = |threads, seed, draws| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let settings = Settings { size, draws: Some(draws), seed };
            let report = pool.install(|| report_on(&Bank::default(), experiment.name, settings));
            Report { timings: Vec::new(), ..report }.to_string()
        };
        let first = run(1, 5, 40);
        assert_eq!(first, run(3, 5, 40), "{}", experiment.name);
        assert_ne!(first, run(1, 6, 40), "{}", experiment.name);
    }
}

#[test]
fn a_cancelled_run_stops_and_reports_nothing() {
    let (cancel, stages) = (Cancel::default(), Mutex::new(Vec::new()));
    let watcher = |progress: Progress| {
        stages.lock().unwrap().push(progress.stage.to_string());
        cancel.cancel();
    };
    let ended =
        find("samplers").unwrap().run(Settings::default(), &Bank::default(), &cancel, &watcher);
    assert_eq!(ended.unwrap_err().to_string(), "Cancelled.");
    assert_eq!(*stages.lock().unwrap(), ["Noise at order 4"]);
}
