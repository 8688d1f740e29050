//! Verdicts on the boards that are slowest to prove.

use std::path::Path;

use cagewright::internals::*;

use super::{Benchmark, generate, run, run_judge, run_ours, scratch_bank, shared, spread, timed};

pub const ALL: &[Benchmark] =
    &[("large-cages", large_cages), ("corpus", corpus), ("hard-killers", hard_killers)];

/// Each board's number of answers, up to two, and CP-SAT's CPU time for it in milliseconds. It is
/// stopped at so many seconds for one answer; that counts as its time, and gives no number.
fn cp_sat(boards: &[Puzzle], seconds: u32) -> Option<Vec<(Option<usize>, f64)>> {
    let peer = [
        "start = time.process_time()",
        &format!("try: count = len(judge.answers(puzzle, seconds={seconds}))"),
        "except TimeoutError: count = None",
        "print(json.dumps([count, 1000 * (time.process_time() - start)]))",
    ];
    let lines = run_judge(&peer, boards)?.output;
    lines.lines().map(|line| serde_json::from_str(line).ok()).collect()
}

/// Verdicts alone, board by board, with no stored solution to start from. Gives CP-SAT's time.
pub fn beside_cp_sat(boards: &[Puzzle], seconds: u32) -> Option<f64> {
    let theirs = cp_sat(boards, seconds)?;
    let (mut ours, mut slower, mut undecided, mut differing) = (Vec::new(), 0, 0, 0);
    for (board, &(count, their_time)) in boards.iter().zip(&theirs) {
        let (verdict, time) = timed(|| board.verdict(&mut Budget::thorough()));
        match verdict {
            Verdict::Undecided => undecided += 1,
            _ => differing += usize::from(count.is_some_and(|it| it != verdict.answers().len())),
        }
        slower += usize::from(time > their_time);
        ours.push(time);
    }
    let (total, their_total) =
        (ours.iter().sum::<f64>(), theirs.iter().map(|it| it.1).sum::<f64>());
    println!(
        "{} verdicts: ours {total:.0} ms, worst {:.0} ms; CP-SAT {their_total:.0} ms, {:.0} times",
        boards.len(),
        percentile(ours, 100),
        their_total / total
    );
    let stopped = theirs.iter().filter(|it| it.0.is_none()).count();
    println!(
        "{slower} slower, {undecided} undecided, {differing} differ; CP-SAT stopped on {stopped}"
    );
    Some(their_total)
}

/// A generated 8x8 or 9x9 in which one to four cages have swallowed their neighbours, up to a
/// limit of 7 to 30 cells.
fn bold_board(seed: u64) -> Puzzle {
    let (rng, size) = (&mut Rng::new(seed), 8 + seed as usize % 2);
    let (mut board, most) = (generate(CALCUDOKU, &Options::new(size), seed), 7 + rng.below(24));
    let edited =
        |board: &Puzzle, edit| board.apply(&edit, EditOptions::default()).expect("no lock");
    for _ in 0..=rng.below(4) {
        let home = Cell::at(rng.below(size * size), size);
        for _ in 0..200 {
            let cages = board.pattern();
            let cage_of = |cell| cages.iter().find(|it| it.contains(&cell)).expect("all are caged");
            let inside = rng.pick(cage_of(home)).unwrap_or(home);
            let outside = rng.pick(&Vec::from_iter(inside.neighbours(size))).unwrap_or(inside);
            let (own, other) = (cage_of(inside), cage_of(outside));
            if own != other && own.len() + other.len() <= most {
                board = edited(&board, Edit::Wall(inside, outside));
            }
        }
        let sign = if rng.chance(1, 2) { "+" } else { "x" };
        board = edited(&board, Edit::Clue(CluePosition::Cell(home), sign.into()));
    }
    edited(&board, Edit::ClearDigits)
}

fn large_cages() {
    beside_cp_sat(&Vec::from_iter((0..200).map(bold_board)), 20);
}

/// Whole programs. Ours also grades each board and writes JSON.
fn check_beside_judge(bank: &str) -> Option<()> {
    let ours = run_ours(&["check", bank, "--json"])?;
    let undecided = ours.output.matches("undecided").count();
    let theirs = run("python3", &[&shared("judge.py")?, bank])?.cpu_millis;
    let ours = ours.cpu_millis;
    println!(
        "check: {ours:.0} ms, {undecided} undecided; judge {theirs:.0} ms, {:.0} times",
        theirs / ours
    );
    Some(())
}

fn corpus() {
    if let Some(bank) = shared("corpus/calcudoku.json") {
        check_beside_judge(&bank);
    }
}

fn hard_killers() {
    let Some(file) = shared("corpus/killer-hard.json") else { return };
    let entries = open(Path::new(&file)).expect("it is a bank").bank.entries;
    let (mut tareks, mut others) = (Vec::new(), Vec::new());
    for entry in entries {
        let (board, notes) = entry.understood().expect("it is a Killer");
        if notes.source.as_deref().is_some_and(|source| source.contains("TAREK")) {
            tareks.push(board.clone());
        } else {
            others.push(board.clone());
        }
    }
    beside_cp_sat(&tareks, 20);
    check_beside_judge(&scratch_bank(&tareks).to_string_lossy());
    let (verdicts, times): (Vec<_>, Vec<_>) =
        others.iter().map(|board| timed(|| board.verdict(&mut Budget::thorough()))).unzip();
    let undecided = verdicts.iter().filter(|&verdict| *verdict == Verdict::Undecided).count();
    println!("the other {}: {}; {undecided} undecided", others.len(), spread(&times));
}
