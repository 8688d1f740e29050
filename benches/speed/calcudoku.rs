//! Calcudoku's generator, solver and advice.

use cagewright::internals::*;

use super::{Benchmark, generate, geometric_mean, ours_for_each, run, spread, timed};

pub const ALL: &[Benchmark] = &[
    ("keen", against_keen),
    ("setter", setter),
    ("edits", edits),
    ("fill", fill),
    ("grades", grades),
];

/// Keen's boards for parameters such as `7dh`, and its CPU time for each.
fn keen(parameters: &str, count: usize) -> Option<(Vec<Puzzle>, f64)> {
    let keen = run("sgt-keen", &["--generate", &count.to_string(), &format!("{parameters}#1")])?;
    let bank = read(keen.output.into()).ok()?.bank;
    Some((
        bank.entries.iter().filter_map(|entry| entry.puzzle().cloned()).collect(),
        keen.cpu_millis / count as f64,
    ))
}

/// Whole programs, one thread, CPU time, writing their output.
fn against_keen() {
    const OURS: usize = 2000;
    println!("size  grade    Keen ms   ours ms  times");
    let mut ratios = Vec::new();
    for (size, keens) in [(6, 500), (7, 300), (9, 60)] {
        for (grade, letter) in [(Grade::Medium, 'n'), (Grade::Hard, 'h'), (Grade::Expert, 'u')] {
            let Some((_, theirs)) = keen(&format!("{size}d{letter}"), keens) else { return };
            let flags = format!("--size {size} --difficulty {grade} --max-givens 0");
            let Some(ours) = ours_for_each(&flags, OURS) else { return };
            println!("{size:4}  {grade:6} {theirs:9.3} {ours:9.3} {:6.1}", theirs / ours);
            ratios.push(theirs / ours);
        }
    }
    let mean = geometric_mean(&ratios);
    println!("geometric mean {mean:.1} times, least {:.1}", percentile(ratios.iter().copied(), 0));
}

fn setter() {
    let tightened = Options { max_cage: 6, ..Options::new(7) };
    let cases = [
        (
            "7x7 cut, repair, tighten; cages up to 6; uniqueness alone",
            1000,
            Options { ceiling: Grade::Guess, ..tightened.clone() },
        ),
        ("the same with no guessing", 1000, tightened),
        (
            "16x16 hard, cages up to 4",
            100,
            Options { difficulty: Some(Grade::Hard), ..Options::new(16) },
        ),
    ];
    for (name, seeds, options) in cases {
        let times: Vec<f64> =
            (0..seeds).map(|seed| timed(|| generate(CALCUDOKU, &options, seed)).1).collect();
        println!("{name}: {}", spread(&times));
    }
}

/// Ten random edits of each of a hundred 9x9 boards, each edit on top of the last.
fn edits() {
    let rng = &mut Rng::new(1);
    let (mut verdicts, mut fixes) = (Vec::new(), Vec::new());
    for seed in 0..100 {
        let options = Options { difficulty: rng.pick(&FAIR_GRADES), ..Options::new(9) };
        let mut board = generate(CALCUDOKU, &options, seed);
        for _ in 0..10 {
            let cell = Cell::at(rng.below(81), 9);
            let next = rng.pick(&cell.neighbours(9).collect::<Vec<_>>()).unwrap_or(cell);
            let edit = match rng.below(5) {
                0 => Edit::Drag(vec![cell, next]),
                1 => Edit::Clue(CluePosition::Cell(cell), "+".into()),
                2 => Edit::ToggleHidden(CluePosition::Cell(cell)),
                _ => Edit::Wall(cell, next),
            };
            board = board.apply(&edit, EditOptions::default()).unwrap_or(board);
            // What the window asks after an edit.
            let (verdict, time) = timed(|| {
                let verdict = board.verdict(&mut Budget::thorough());
                if verdict.is_unique() {
                    std::hint::black_box(board.rate(&mut Budget::thorough()).ok());
                }
                verdict
            });
            verdicts.push(time);
            if matches!(verdict, Verdict::Several(..) | Verdict::None) {
                fixes.push(
                    timed(|| board.ranked_fixes(&verdict, &[], &options, &mut Budget::thorough()))
                        .1,
                );
            }
        }
    }
    for (name, times) in [("verdict and rating", verdicts), ("ranked fixes", fixes)] {
        println!("{name} ({} edits): {}", times.len(), spread(&times));
    }
}

fn fill() {
    for size in [6, 9] {
        let Some((boards, _)) = keen(&format!("{size}dh"), 100) else { return };
        let fill = |(board, seed): (&Puzzle, u64)| {
            let (filled, time) = timed(|| {
                board.run(
                    Task::Fill,
                    &Options::new(size),
                    &mut Work::new(&mut Rng::new(seed), &mut Budget::thorough()),
                )
            });
            filled
                .is_ok_and(|filled| filled.verdict(&mut Budget::thorough()).is_unique())
                .then_some(time)
        };
        let times: Vec<f64> = boards.iter().zip(0..).filter_map(fill).collect();
        let (filled, all) = (times.len(), boards.len());
        println!("{size}x{size}: {filled} of {all} of Keen's patterns, {}", spread(&times));
    }
}

/// Our grades for boards that others have graded.
fn grades() {
    let row = |name: &str, boards: &[Puzzle]| {
        let ratings: Vec<_> =
            boards.iter().filter_map(|board| board.rate(&mut Budget::thorough()).ok()).collect();
        let counts =
            GRADES.map(|grade| ratings.iter().filter(|rating| rating.grade == grade).count());
        let mean = ratings.iter().map(|it| f64::from(it.grade as u8 + 1)).sum::<f64>()
            / ratings.len() as f64;
        let scores = boards.iter().filter_map(|board| board.score(&mut Budget::thorough()).ok());
        let score = percentile(scores.map(|score| score.0.into()), 50);
        println!("{name:12} {counts:4?}  mean grade {mean:.2}  median score {score:.0}");
    };
    println!("{:12} {:?}, counted as 1 to 5", "", GRADES.map(|grade| grade.to_string()));
    for (name, letter) in
        [("Easy", 'e'), ("Normal", 'n'), ("Hard", 'h'), ("Extreme", 'x'), ("Unreasonable", 'u')]
    {
        let Some((boards, _)) = keen(&format!("7d{letter}"), 200) else { break };
        row(name, &boards);
    }
}
