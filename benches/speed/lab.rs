//! The census and rectangle completion.

use cagewright::internals::rectangle::{MAX_BOX, counterexample, random_rectangle};
use cagewright::internals::*;

use super::{Benchmark, timed};

pub const ALL: &[Benchmark] = &[("census", order_7_census), ("rectangle", order_100_rectangle)];

const RUNS: u64 = 11;

fn median_millis<T>(work: impl Fn(u64) -> T) -> f64 {
    let times: Vec<f64> =
        (0..RUNS).map(|run| timed(|| std::hint::black_box(work(run))).1).collect();
    percentile(times.iter().copied(), 50)
}

fn order_7_census() {
    println!(
        "order 7, {} reduced squares: {:.0} ms (target: about 100 ms), median of {RUNS}",
        census(7).total(),
        median_millis(|_| census(7))
    );
}

fn order_100_rectangle() {
    println!("order 100, median of {RUNS} (target: under 1,000 ms)");
    for height in [1, 13, 50] {
        let rectangle = random_rectangle(MAX_BOX, height, &mut Rng::new(1));
        let time =
            median_millis(|seed| rectangle.complete(seed).result.expect("these heights complete"));
        println!("{height:>3} rows completed: {time:6.1} ms");
    }
    let dead_end = counterexample(MAX_BOX, 55).expect("this height can fail");
    let time = median_millis(|seed| dead_end.complete(seed).result.expect_err("it is a dead end"));
    println!(" 55 rows refused:   {time:6.1} ms");
}
