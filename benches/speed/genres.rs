//! Doppelblock and Sudoku.

use cagewright::internals::*;

use super::{Benchmark, geometric_mean, ours_for_each, run, run_ours, shared, spread, timed};

pub const ALL: &[Benchmark] = &[
    ("sudoku", sudoku),
    ("sudoku-crate", against_the_sudoku_crate),
    ("solo", against_solo),
    ("doppelblock", doppelblock),
    ("genre-corpora", corpora),
    ("impossible", impossible),
];

/// Whole programs, one thread, CPU time, writing their output. qqwing's grades are not ours: each
/// of ours stands beside the nearest, and beside its time for a puzzle of any grade.
fn sudoku() {
    const OURS: usize = 3000;
    let qqwing = |difficulty: &str, count: usize| {
        let args = ["--generate", &count.to_string(), "--one-line", "--difficulty", difficulty];
        Some(run("qqwing", &args)?.cpu_millis / count as f64)
    };
    let Some(ungraded) = qqwing("any", 400) else { return };
    println!("minimal 9x9  ours ms  qqwing's grade       ms  times  times its any");
    for (grade, nearest) in [
        (None, "any"),
        (Some(Grade::Easy), "easy"),
        (Some(Grade::Medium), "intermediate"),
        (Some(Grade::Hard), "intermediate"),
        (Some(Grade::Expert), "expert"),
    ] {
        let wanted = grade.map_or(String::new(), |grade| format!(" --difficulty {grade}"));
        let ours = ours_for_each(&format!("--kind sudoku --size 9{wanted}"), OURS);
        let theirs = if grade.is_some() { qqwing(nearest, 60) } else { Some(ungraded) };
        let (Some(ours), Some(theirs)) = (ours, theirs) else { return };
        let grade = grade.map_or("any".into(), |grade| grade.to_string());
        println!(
            "{grade:11} {ours:8.3}  {nearest:14} {theirs:8.2} {:6.1} {:14.1}",
            theirs / ours,
            ungraded / ours
        );
    }
    for grade in FAIR_GRADES {
        let options = Options { difficulty: Some(grade), ..Options::new(16) };
        report(&format!("minimal 16x16, {grade}"), SUDOKU, &options, 9);
    }
}

/// Minimal 9x9 puzzles by uniqueness alone, as whole programs. Ours are also graded and saved. The
/// crate's licence is not ours, so it is built in a folder of its own and is no dependency.
fn against_the_sudoku_crate() {
    const COUNT: usize = 20_000;
    let manifest = "[package]\nname = 'peer'\nedition = '2024'\n[[bin]]\nname = 'peer'\n\
                    path = 'peer.rs'\n[dependencies]\nsudoku = '0.8'";
    let source = format!(
        "fn main() {{ for _ in 0..{COUNT} {{ println!(\"{{}}\", \
         sudoku::Sudoku::generate_with_symmetry(sudoku::Symmetry::None).to_str_line()) }} }}"
    );
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = |name: &str| folder.path().join(name).to_string_lossy().into_owned();
    for (name, text) in [("Cargo.toml", manifest), ("peer.rs", &source)] {
        std::fs::write(path(name), text).expect("the folder is ours");
    }
    let (manifest, target) = (path("Cargo.toml"), path("target"));
    run("cargo", &["build", "--release", "--manifest-path", &manifest, "--target-dir", &target]);
    let Some(theirs) = run(&path("target/release/peer"), &[]) else { return };
    let Some(ours) = ours_for_each("--kind sudoku --size 9 --ceiling guess", COUNT) else { return };
    let theirs = theirs.cpu_millis / COUNT as f64;
    println!("ours {ours:.3} ms, the crate {theirs:.3} ms, {:.2} times", theirs / ours);
}

/// Requests that no board meets, as whole programs.
fn impossible() {
    for recipe in ["expert 4x4 sudoku", "expert 3x3", "expert 4x4 doppelblock", "expert 4x4 killer"]
    {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let bank = folder.path().join("bank.json").to_string_lossy().into_owned();
        let args = ["generate", "--recipe", recipe, "--seed", "1", "-o", &bank];
        let Some(ours) = run_ours(&args) else { return };
        let ending = if ours.succeeded { "made" } else { "given up" };
        println!("{recipe}: {ending} in {:.0} ms", ours.cpu_millis);
    }
}

/// Whole programs, one thread, CPU time, writing their output. Each of Solo's six grades stands
/// beside the nearest of ours.
fn against_solo() {
    const OURS: usize = 200;
    let grades = [
        ('t', Grade::Easy),
        ('b', Grade::Medium),
        ('i', Grade::Hard),
        ('a', Grade::Hard),
        ('e', Grade::Expert),
        ('u', Grade::Expert),
    ];
    for (theirs, ours, count) in
        [("3x3k", "--kind killer", 10), ("9j", "--kind sudoku --jigsaw", 40)]
    {
        println!("{theirs:6} grade     Solo ms  ours ms  times");
        let mut ratios = Vec::new();
        for (letter, grade) in grades {
            let solo = run(
                "sgt-solo",
                &["--generate", &count.to_string(), &format!("{theirs}d{letter}#1")],
            );
            let made = ours_for_each(&format!("{ours} --size 9 --difficulty {grade}"), OURS);
            let (Some(solo), Some(made)) = (solo, made) else { return };
            let solo = solo.cpu_millis / f64::from(count);
            println!("d{letter}     {grade:7} {solo:9.2} {made:8.2} {:6.1}", solo / made);
            ratios.push(solo / made);
        }
        println!("geometric mean {:.1} times", geometric_mean(&ratios));
    }
}

fn doppelblock() {
    let clean = |size| Options { max_givens: Some(0), ..Options::new(size) };
    for (size, seeds) in [(6, 200), (7, 200), (8, 100), (9, 15), (10, 5)] {
        report(&format!("clean {size}x{size}"), DOPPELBLOCK, &clean(size), seeds);
    }
    for grade in FAIR_GRADES {
        let options = Options { difficulty: Some(grade), ..clean(8) };
        report(&format!("clean 8x8, {grade}"), DOPPELBLOCK, &options, 15);
    }
    for size in [8, 10] {
        report(&format!("{size}x{size} with printed cells"), DOPPELBLOCK, &Options::new(size), 50);
    }
}

fn report(name: &str, kind: Kind, options: &Options, seeds: u64) {
    let (mut times, mut printed) = (Vec::new(), Vec::new());
    for seed in 0..seeds {
        let (made, time) = timed(|| kind.generate(options, seed, &mut Budget::thorough()));
        times.push(time);
        printed.extend(made.map(|(board, _)| board.clues.givens.known().count() as f64));
    }
    print!("{name}: {}; made {} of {seeds}", spread(&times), printed.len());
    if !printed.is_empty() {
        print!(", with a median of {} printed cells", percentile(printed.iter().copied(), 50));
    }
    println!();
}

fn corpora() {
    for genre in ["doppelblock", "sudoku"] {
        let (Some(bank), Some(judge)) =
            (shared(&format!("corpus/{genre}.json")), shared("judge.py"))
        else {
            return;
        };
        let Some(ours) = run_ours(&["check", &bank, "--json"]) else { return };
        let Some(theirs) = run("python3", &[&judge, &bank]) else { return };
        // GNU time rounds user and system time down to a hundredth of a second each.
        let ours = ours.cpu_millis + 20.0;
        println!(
            "{genre}: check under {ours:.0} ms, CP-SAT {:.0} ms, at least {:.0} times ours",
            theirs.cpu_millis,
            theirs.cpu_millis / ours
        );
    }
}
