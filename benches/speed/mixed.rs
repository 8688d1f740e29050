//! Boards with further clues.

use std::path::Path;

use cagewright::internals::mixtures::{built_clue_by_clue, some_types};
use cagewright::internals::*;
use serde_json::{Value, json};

use super::prover::beside_cp_sat;
use super::{Benchmark, run, run_ours, scratch_bank, shared, timed};

pub const ALL: &[Benchmark] = &[
    ("clues", || _ = corpus("corpus/clues.json", 60)),
    ("hard-clues", || _ = corpus("corpus/clues-hard.json", 8)),
    ("mixed-edits", edits),
    ("mixed-peer", || _ = mixtures_beside_cp_sat()),
];

const MIXING: [Kind; 4] = [CALCUDOKU, SUDOKU, KILLER, LATIN];

/// Verdicts, and then the whole of `check`, which also grades and scores.
fn corpus(name: &str, seconds: u32) -> Option<()> {
    let file = shared(name)?;
    let entries = open(Path::new(&file)).ok()?.bank.entries;
    let theirs = beside_cp_sat(
        &Vec::from_iter(entries.iter().filter_map(|it| it.puzzle().cloned())),
        seconds,
    )?;
    let ours = run_ours(&["check", &file, "--json"])?;
    let (time, undecided) = (ours.cpu_millis, ours.output.matches("undecided").count());
    println!("check: {time:.0} ms, {undecided} undecided, {:.0} times", theirs / time);
    Some(())
}

fn without_draft(board: &Puzzle) -> Puzzle {
    board.apply(&Edit::ClearDigits, EditOptions::default()).expect("nothing is locked")
}

/// 9x9 boards of three types, from the first clue until they are unique. No draft leads the search.
fn edits() {
    for kind in MIXING {
        let (mut verdicts, mut candidates, mut undecided) = (Vec::new(), Vec::new(), 0);
        for seed in 0..20 {
            let types = some_types(3, &mut Rng::new(seed));
            for board in built_clue_by_clue(kind, &Options::new(9), types, seed).take(80) {
                let (board, budget) = (without_draft(&board), || Budget::new(3 * Budget::BRIEF));
                let (verdict, time) = timed(|| board.verdict(&mut budget()));
                verdicts.push(time);
                let (found, time) = timed(|| board.true_candidates(&mut budget(), &mut |_| {}));
                candidates.push(time);
                undecided += usize::from(!found.is_ok_and(|found| found.is_complete()));
                if verdict.is_unique() {
                    break;
                }
            }
        }
        let spread = |times: &[f64]| {
            let [median, most, worst] =
                [50, 95, 100].map(|it| percentile(times.iter().copied(), it));
            format!("median {median:.1} ms, 95% within {most:.1} ms, worst {worst:.0} ms")
        };
        println!("{}, {} boards. Verdict: {}", kind.name, verdicts.len(), spread(&verdicts));
        println!("  True candidates: {}; {undecided} not finished", spread(&candidates));
    }
}

/// Counts up to 12 and true candidates, on 6x6 boards of four types.
fn mixtures_beside_cp_sat() -> Option<()> {
    const PEER: &str = "import json, sys; sys.path.insert(0, sys.argv[1]); import judge\n\
        for p in json.load(open(sys.argv[2]))['puzzles']: \
        print(json.dumps([len(judge.answers(p, limit=12)), judge.candidates(p)]))";
    const DIGITS: [&[i16]; 4] =
        [&[], &[0, 1, 2, 3, 4, 5], &[-2, -1, 0, 1, 2, 3], &[1, 2, 3, 5, 8, 10]];
    let board = |seed: u64| {
        let (kind, rng) = (MIXING[seed as usize % 4], &mut Rng::new(seed));
        let digits = DIGITS[if kind == CALCUDOKU { rng.below(4) } else { 0 }].into();
        let options = Options { digits, ..Options::new(6) };
        built_clue_by_clue(kind, &options, some_types(4, rng), seed).nth(6 + rng.below(14))
    };
    let boards = Vec::from_iter((0..200).filter_map(board).map(|it| without_draft(&it)));
    let bank = scratch_bank(&boards);
    let file = bank.to_str()?;
    let counts = run_ours(&["check", file, "--json", "--count", "12"])?;
    let candidates = run_ours(&["candidates", file, "--json"])?;
    let theirs = run("python3", &["-c", PEER, &shared("")?, file])?;
    let lines = |text: &str| {
        Vec::from_iter(text.lines().filter_map(|it| serde_json::from_str::<Value>(it).ok()))
    };
    let ours = lines(&counts.output).into_iter().zip(lines(&candidates.output));
    let ours = ours.map(|(counted, found)| json!([counted["count"], found["candidates"]]));
    let agreeing = ours.zip(lines(&theirs.output)).filter(|(ours, theirs)| ours == theirs).count();
    let time = counts.cpu_millis + candidates.cpu_millis;
    println!(
        "{agreeing} of {} agree; ours {time:.0} ms, CP-SAT {:.0} ms",
        boards.len(),
        theirs.cpu_millis
    );
    Some(())
}
