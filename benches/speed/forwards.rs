//! Setting forwards: true candidates, and themes.

use cagewright::internals::*;

use super::{Benchmark, generate, run_judge, run_ours, scratch_bank, spread, timed};

pub const ALL: &[Benchmark] = &[
    ("candidates", candidates),
    ("candidates-peer", candidates_beside_cp_sat),
    ("themes", themes),
];

/// A generated board after each of its clues is placed, in a random order.
fn built_clue_by_clue(kind: Kind, size: usize, seed: u64) -> Vec<Puzzle> {
    let whole = generate(kind, &Options::new(size), seed);
    let whole = whole.apply(&Edit::ClearDigits, EditOptions::default()).expect("nothing is locked");
    let mut clues = whole.clues();
    Rng::new(seed).shuffle(&mut clues);
    (1..=clues.len()).map(|placed| whole.without(&clues[placed..])).collect()
}

fn candidates() {
    for &kind in GENRES {
        let (mut times, mut undecided) = (Vec::new(), 0);
        for board in (0..12).flat_map(|seed| built_clue_by_clue(kind, 9, seed)) {
            let (found, time) =
                timed(|| board.true_candidates(&mut Budget::new(3 * Budget::BRIEF), &mut |_| {}));
            undecided += usize::from(!found.is_ok_and(|found| found.is_complete()));
            times.push(time);
        }
        let (name, count) = (kind.name, times.len());
        println!("{name} 9x9, {count} boards: {}; {undecided} not finished", spread(&times));
    }
}

/// Whole programs, CPU time, on every fifth board as it is built.
fn candidates_beside_cp_sat() {
    const PEER: [&str; 2] = [
        "line = {'candidates': judge.candidates(puzzle), 'undecided': []}",
        "print(json.dumps(line, separators=(',', ':')))",
    ];
    for &kind in GENRES {
        let size = if kind == DOPPELBLOCK { 7 } else { 9 };
        let boards = (0..3).flat_map(|seed| built_clue_by_clue(kind, size, seed)).step_by(5);
        let boards = Vec::from_iter(boards);
        let (count, bank) = (boards.len(), scratch_bank(&boards));
        let file = bank.to_string_lossy();
        let Some(ours) = run_ours(&["candidates", &file, "--json"]) else { return };
        let Some(theirs) = run_judge(&PEER, &boards) else { return };
        println!(
            "{} {size}x{size}, {count} boards: ours {:.0} ms, CP-SAT {:.0} ms, {:.0} times; {}",
            kind.name,
            ours.cpu_millis,
            theirs.cpu_millis,
            theirs.cpu_millis / (ours.cpu_millis + 10.0),
            if ours.output == theirs.output { "the same candidates" } else { "THEY DIFFER" }
        );
    }
}

fn themes() {
    for recipe in [
        "6x6 all 12s",
        "5x5 all 10s",
        "7x7 targets 3,14,15",
        "6x6 all 12s half-turn",
        "6x6 all 12s hard hidden signs",
        "6x6 all 12s easy",
        "7x7 targets 3,14,15 mirror",
        "8x8 targets 26,12,20 cages up to 5",
        "9x9 targets 3,14,15,9,26",
        "8x8 all 24s",
        "6x6 all 97s",
    ] {
        let line = parse_recipe(recipe, &Defaults::default()).expect("it is a recipe").remove(0);
        let make = |seed| {
            timed(|| line.kind.generate(&line.options, seed, &mut Budget::thorough()).is_ok())
        };
        let (outcomes, times): (Vec<bool>, Vec<f64>) = (0..15).map(make).unzip();
        let made = outcomes.iter().filter(|&&is_made| is_made).count();
        println!("{recipe}: {}; made {made} of {}", spread(&times), times.len());
    }
}
