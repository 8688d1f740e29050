//! Boards with further clues.

use std::path::Path;

use cagewright::internals::mixtures::{built_clue_by_clue, some_types};
use cagewright::internals::*;
use serde_json::{Value, json};

use super::prover::beside_cp_sat;
use super::{
    Benchmark, geometric_mean, ours_for_each, run, run_judge, run_ours, scratch_bank, shared,
    spread, timed,
};

pub const ALL: &[Benchmark] = &[
    ("clues", || _ = corpus("corpus/clues.json", 60)),
    ("hard-clues", || _ = corpus("corpus/clues-hard.json", 8)),
    ("mixed-edits", edits),
    ("mixed-peer", || _ = mixtures_beside_cp_sat()),
    ("unequal-towers", || _ = against_unequal_and_towers()),
    ("mixtures", making_mixtures),
    ("mixtures-judged", || _ = banks_before_the_judge()),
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
        println!("{}, {} boards. Verdict: {}", kind.name, verdicts.len(), spread(&verdicts));
        println!("  True candidates: {}; {undecided} not finished", spread(&candidates));
    }
}

/// Counts up to 12 and true candidates, on 6x6 boards of four types.
fn mixtures_beside_cp_sat() -> Option<()> {
    const PEER: &str =
        "print(json.dumps([len(judge.answers(puzzle, limit=12)), judge.candidates(puzzle)]))";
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
    let theirs = run_judge(&[PEER], &boards)?;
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

/// Whole programs, one thread, CPU time, writing their output. The peers' two hardest grades that need
/// no guessing stand beside our hard and expert.
fn against_unequal_and_towers() -> Option<()> {
    const OURS: usize = 500;
    const THEIRS: usize = 60;
    let peers: [(Kind, &str, &[usize], [&str; 2]); 2] = [
        (FUTOSHIKI, "sgt-unequal", &[5, 7, 9], ["dk", "dx"]),
        (SKYSCRAPERS, "sgt-towers", &[6, 7], ["dh", "dx"]),
    ];
    let mut ratios = Vec::new();
    println!("genre       size grade   peer ms  ours ms  times");
    for (kind, program, sizes, levels) in peers {
        for size in sizes {
            for (level, grade) in levels.into_iter().zip([Grade::Hard, Grade::Expert]) {
                let order = ["--generate", &THEIRS.to_string(), &format!("{size}{level}#1")];
                let theirs = run(program, &order)?.cpu_millis / THEIRS as f64;
                let flags = format!("--kind {} --size {size} --difficulty {grade}", kind.key);
                let (name, ours) = (kind.name, ours_for_each(&flags, OURS)?);
                println!(
                    "{name:11} {size:4} {grade:6} {theirs:8.2} {ours:8.2} {:6.1}",
                    theirs / ours
                );
                ratios.push(theirs / ours);
            }
        }
    }
    println!("geometric mean {:.1} times", geometric_mean(&ratios));
    Some(())
}

const MIXTURES: [(Kind, &str); 20] = [
    (SUDOKU, "thermo,arrow"),
    (SUDOKU, "difference,ratio"),
    (SUDOKU, "whisper,renban"),
    (SUDOKU, "sum,odd,even"),
    (SUDOKU, "thermo,sandwich"),
    (SUDOKU, "arrow,little_killer"),
    (SUDOKU, "thermo,anti_knight"),
    (SUDOKU, "palindrome,anti_king"),
    (SUDOKU, "between,quad,greater"),
    (SUDOKU, "region_sum,renban,ratio"),
    (SUDOKU, "windoku,whisper"),
    (KILLER, "thermo,difference"),
    (KILLER, "arrow,greater"),
    (KILLER, "whisper,odd,sum"),
    (CALCUDOKU, "difference,ratio"),
    (CALCUDOKU, "thermo,even"),
    (CALCUDOKU, "greater,renban,skyscraper"),
    (LATIN, "greater,skyscraper"),
    (LATIN, "thermo,arrow,difference"),
    (LATIN, "sandwich,quad"),
];

/// As many of that many 9x9 boards as could be made, and the time of each try.
fn bank_of(kind: Kind, keys: &str, grade: Grade, count: u64) -> (Vec<Puzzle>, Vec<f64>) {
    let clues = Mixture::of(&Vec::from_iter(keys.split(',')));
    let options = Options { difficulty: Some(grade), clues, ..Options::new(9) };
    let (mut boards, mut times) = (Vec::new(), Vec::new());
    for seed in 0..count {
        let (made, time) = timed(|| kind.generate(&options, seed, &mut Budget::thorough()));
        boards.extend(made.map(|(board, _)| board));
        times.push(time);
    }
    (boards, times)
}

fn making_mixtures() {
    const SEEDS: u64 = 9;
    let (mut all, mut made) = (Vec::new(), 0);
    println!("{:36} median ms at each grade", "9x9");
    for (kind, keys) in MIXTURES {
        print!("{:36}", format!("{} {keys}", kind.key));
        for grade in FAIR_GRADES {
            let (boards, times) = bank_of(kind, keys, grade, SEEDS);
            print!(" {:7.1}", percentile(times.iter().copied(), 50));
            made += boards.len();
            all.extend(times);
        }
        println!();
    }
    println!("{}; made {made} of {}", spread(&all), all.len());
}

/// CP-SAT's opinion of each type alone on a Sudoku, and of each mixture, at each grade.
fn banks_before_the_judge() -> Option<()> {
    const SEEDS: u64 = 2;
    let mut boards = Vec::new();
    for (kind, keys) in Mixture::all_keys().map(|key| (SUDOKU, key)).chain(MIXTURES) {
        for grade in FAIR_GRADES {
            let (made, _) = bank_of(kind, keys, grade, SEEDS);
            if made.is_empty() {
                println!("no {grade} {} with {keys}", kind.key);
            }
            boards.extend(made);
        }
    }
    let judged = run("python3", &[&shared("judge.py")?, scratch_bank(&boards).to_str()?])?;
    println!("{} boards: {}", boards.len(), if judged.succeeded { "passed" } else { "FAILED" });
    Some(())
}
