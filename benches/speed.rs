//! Runs the benchmarks in `src/bench`.

fn main() {
    cagewright::bench::main();
}
