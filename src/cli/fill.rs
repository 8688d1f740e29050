//! `cagewright fill`.

use clap::Args;

use super::options::{OptionFlags, flag};
use super::rewrite::{Files, carry_out};
use super::terminal::{Ending, Failure};
use crate::engine::{Edit, EditOptions, Puzzle, Setting, Task, child_seed, fresh_seed};
use crate::recipe::options::OptionSpec;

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
        files.rewrite("Filling", &format!("filled with seed {seed}"), |number, puzzle| {
            let restyles = |setting| flags.has(setting) && puzzle.kind().reads(setting);
            let is_restyled = restyles(Setting::Ops) || restyles(Setting::Signs);
            let pattern = if is_restyled { without_clues(puzzle) } else { puzzle.clone() };
            carry_out(
                Task::Fill,
                &pattern,
                &flags.options(puzzle.size()),
                child_seed(seed, number as u64),
            )
        })
    }
}

/// The board with no clue left, but for locked ones, from which a fill could take its style.
fn without_clues(puzzle: &Puzzle) -> Puzzle {
    puzzle.clues().iter().fold(puzzle.clone(), |board, clue| {
        board
            .apply(&Edit::Clue(clue.position, String::new()), EditOptions::default())
            .unwrap_or(board)
    })
}
