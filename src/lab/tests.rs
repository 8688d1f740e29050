use std::sync::Mutex;

use serde_json::{Value, json};

use super::*;
use crate::bank::Bank;
use crate::solve::Cancel;

fn report_on(bank: &Bank, name: &str, settings: Settings) -> Report {
    find(name).unwrap().run(settings, bank, &Cancel::default(), &|_| {}).unwrap()
}

fn report(name: &str, size: usize, draws: usize) -> Report {
    let settings = Settings { size: Some(size), draws: Some(draws), ..Settings::default() };
    report_on(&Bank::default(), name, settings)
}

fn headline(name: &str, size: usize, draws: usize) -> Value {
    report(name, size, draws).headline.into()
}

/// A column of the table whose title starts so, with NaN for a blank.
fn column(report: &Report, title: &str, name: &str) -> Vec<f64> {
    let table = report.tables.iter().find(|table| table.title.starts_with(title)).unwrap();
    let column = table.columns.iter().position(|known| known == name).unwrap();
    table.rows.iter().map(|row| row[column].number().unwrap_or(f64::NAN)).collect()
}

#[track_caller]
fn assert_near(found: impl Into<Value>, expected: f64, noise: f64) {
    let found = found.into().as_f64().unwrap();
    assert!((found - expected).abs() <= noise, "{found} is not within {noise} of {expected}");
}

#[test]
fn the_census_is_the_published_one() {
    let all = report_on(&Bank::default(), "census", Settings::default());
    let reduced = [1.0, 1.0, 1.0, 4.0, 56.0, 9408.0, 16_942_080.0];
    assert_eq!(column(&all, "Latin", "Reduced squares"), reduced);
    assert_eq!(column(&all, "Latin", "All squares")[5..], [812_851_200.0, 61_479_419_904_000.0]);
    assert_eq!(headline("census", 4, 1)["intercalates"], json!({"4": 3, "12": 1}));
    assert_eq!(headline("census", 5, 1)["intercalates"], json!({"0": 6, "4": 50}));
    assert_eq!(
        headline("census", 6, 1)["intercalates"],
        json!({"0": 40, "4": 1080, "5": 3240, "7": 1620, "9": 600, "11": 1080, "15": 1188, "19": 540, "27": 20})
    );
    let seven = census(7);
    assert_eq!([0, 1, 2, 30, 42].map(|n| seven.count(n)), [17760, 14112, 141_120, 8820, 210]);
    assert_eq!(seven.0.iter().map(|(&n, times)| n as u64 * times).sum::<u64>(), 178_375_680);
}

#[test]
fn only_the_fixed_time_sampler_is_fair() {
    // A mean of 4,000 draws at order 6 has a standard error of 0.07.
    let found = headline("samplers", 6, 4000);
    assert_near(found["fixed-time"]["mean"].clone(), 8.265, 0.25);
    assert_near(found["first-proper"]["mean"].clone(), 7.486, 0.25);
    assert_near(found["first-proper-10x"]["mean"].clone(), 7.486, 0.25);
    assert_near(found["naive"]["mean"].clone(), 7.339, 0.25);
    assert_near(found["noise_floor"].clone(), 0.0105 * 5_f64.sqrt(), 0.004);
    assert_near(headline("samplers", 7, 2000)["chains_per_square"].clone(), 6.85, 1.2);
}

#[test]
fn the_4x4_census_is_exact() {
    let found = report_on(&Bank::default(), "sudoku4", Settings::default());
    let expected = json!({
        "grids": 288, "up_to_relabelling": 12, "up_to_symmetry": 2, "unique_clue_sets": 13_579_680,
        "minimal_puzzles": {"4": 25728, "5": 58368, "6": 1536},
    });
    assert_eq!(Value::from(found.headline.clone()), expected);
    let mut each = column(&found, "The grids", "Minimal puzzles");
    each.sort_by(f64::total_cmp);
    assert_eq!(each, [[284.0; 4], [304.0; 4], [304.0; 4]].concat());
}

#[test]
fn there_is_a_counterexample_for_each_failing_height() {
    let found = headline("rectangles", 4, 1);
    let examples = found["counterexamples"].as_object().unwrap();
    let heights = examples.iter().map(|(key, rows)| (key.as_str(), rows.as_array().unwrap().len()));
    assert!(heights.eq([("7", 7), ("9", 9), ("10", 10), ("11", 11)]));
    assert_eq!(headline("rectangles", 2, 1)["counterexamples"], json!({}));
}

#[test]
fn the_bounds_hold_the_known_counts_and_close_in() {
    let found = report_on(&Bank::default(), "sudoku-bounds", Settings::default());
    let [lower, known, upper] = ["Lower bound", "Known count", "Upper bound"]
        .map(|name| column(&found, "The number", name));
    assert!((0..2).all(|row| lower[row] < known[row] && known[row] < upper[row]));
    // The paper's closed form of the lower bound, n!^2n k!^kn / (k^(n²) n^(n²)), at k = 3.
    let closed = 18.0 * 362_880_f64.log10() + 27.0 * 6_f64.log10() - 81.0 * 27_f64.log10();
    assert_near(lower[1], closed, 0.05);
    for bound in ["Lower bound", "Upper bound"] {
        let ratios = column(&found, "The same", bound);
        assert!(ratios.is_sorted_by(|a, b| a > b));
        assert_near(ratios[ratios.len() - 1], 1.025, 0.025);
    }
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
        assert!(!run(1, 5, 1).contains("NaN"), "{}", experiment.name);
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
    assert_eq!(ended.unwrap_err().text, "Cancelled.");
    assert_eq!(*stages.lock().unwrap(), ["Noise at order 4"]);
}
