//! `cagewright fill`.

use clap::Args;

use super::options::{OptionFlags, flag};
use super::rewrite::{Files, carry_out, rewrite};
use super::terminal::{Ending, Failure};
use crate::engine::{
    Clue, ClueKind, Edit, EditOptions, Puzzle, Setting, Task, child_seed, fresh_seed,
};
use crate::recipe::options::OptionSpec;
use crate::recipe::{Group, Line};

/// The options that `fill` takes. Unless told otherwise, it keeps to the board's own style.
const SETTINGS: [Setting; 3] = [Setting::Difficulty, Setting::Ops, Setting::Signs];

#[derive(Args)]
#[command(args(SETTINGS.map(OptionSpec::of).map(flag)))]
pub struct Fill {
    #[command(flatten)]
    files: Files,
    /// The same seed gives the same puzzles [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[command(flatten)]
    flags: OptionFlags,
}

impl Fill {
    pub fn run(self) -> Result<Ending, Failure> {
        let Self { files, seed, flags } = self;
        let seed = seed.unwrap_or_else(fresh_seed);
        let (mut bank, destination) = files.open()?;
        let puzzles = bank.entries.iter().filter_map(|entry| entry.puzzle());
        for (spec, _) in &flags.0 {
            if !puzzles.clone().any(|puzzle| puzzle.kind.reads(spec.setting)) {
                return Err(
                    format!("--{} has no effect on any puzzle of this bank", spec.flag).into()
                );
            }
        }
        // The recipe did not make the new puzzles, but it tells what they are meant to be like.
        let lines = Group::kept_lines(&std::mem::take(&mut bank.recipe));
        let done = format!("filled with seed {seed}");
        rewrite(bank, &destination, "Filling", &done, |number, puzzle| {
            let restyles = |setting| flags.has(setting) && puzzle.kind.reads(setting);
            let is_restyled = restyles(Setting::Ops) || restyles(Setting::Signs);
            let pattern = if is_restyled { without_clues(puzzle) } else { puzzle.clone() };
            let mut options = flags.options(puzzle.size());
            if let Some(line) = lines.iter().find(|line| could_have_made(line, puzzle)) {
                options.max_target = line.options.max_target;
                if !flags.has(Setting::Ops) {
                    options.ops = line.options.ops;
                }
            }
            carry_out(Task::Fill, &pattern, &options, child_seed(seed, number as u64))
        })
    }
}

/// By the genre, the size and the printed clues.
fn could_have_made(line: &Line, puzzle: &Puzzle) -> bool {
    let is_allowed = |clue: &Clue| match clue.kind {
        ClueKind::Cage { target: Some(target), op } => {
            line.options.allows_target(target, clue.cells.len())
                && op.is_none_or(|op| line.options.ops.contains(op))
        }
        _ => true,
    };
    (line.kind.base(), line.options.size) == (puzzle.kind, puzzle.size())
        && puzzle.clues().iter().all(is_allowed)
}

/// The board with its unlocked cage clues rubbed out, so that a fill cannot take its style from them.
fn without_clues(puzzle: &Puzzle) -> Puzzle {
    let mut board = puzzle.clone();
    for cage in puzzle.clues().iter().filter(|clue| clue.kind.is_cage()) {
        let rub_out = Edit::Clue(cage.position, String::new());
        if let Ok(bare) = board.apply(&rub_out, EditOptions::default()) {
            board = bare;
        }
    }
    board
}
