//! The libFuzzer program that `tests/fuzz` builds and runs.

#![no_main]

mod targets;

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use libfuzzer_sys::{Corpus, fuzz_target};
use targets::{Outcome, TARGETS, Target};

/// With none named, the program lists them.
static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        for target in TARGETS {
            println!("{}", target.name);
        }
        std::process::exit(if name.is_empty() { 0 } else { 2 })
    })
});

fn start() {
    // Coverage that other threads add would differ from run to run.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread();
    pool.build_global().expect("nothing has used the pool yet");
    let seeds = (TARGET.seeds)();
    if let Some(corpus) = env::var_os("FUZZ_CORPUS").map(PathBuf::from) {
        for (number, seed) in seeds.iter().enumerate() {
            fs::write(corpus.join(format!("seed-{number}")), seed).expect("the corpus is a folder");
        }
    }
}

fuzz_target!(init: start(), |bytes: &[u8]| -> Corpus {
    if (TARGET.run)(bytes) == Outcome::Astray { Corpus::Reject } else { Corpus::Keep }
});
