//! The flags that say which puzzles to make.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{ArgGroup, Args};

use crate::cli::{Failure, tell};
use crate::engine::genre::{Ops, Options, Setting, Signs};
use crate::engine::grid::Symmetry;
use crate::engine::solve::Grade;
use crate::files::{self, disk};
use crate::genres::puzzle::Kind;
use crate::recipe::{self, Defaults, Line, PRESETS, Preset};

#[derive(Args)]
#[command(next_help_heading = "Puzzles")]
#[command(group(ArgGroup::new("what").args(["size", "recipe", "recipe_from", "preset"]).required(true).multiple(true)))]
#[command(group(ArgGroup::new("lines").args(["recipe", "recipe_from", "preset"])))]
pub(super) struct Request {
    /// The side of the grid
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The genre [default: calcudoku]
    #[arg(long, ignore_case = true, value_parser = keyed(Kind::ALL, |kind| kind.about().key))]
    kind: Option<Kind>,
    /// How many puzzles [default: 1]
    #[arg(long, value_name = "C", value_parser = RangedU64ValueParser::<usize>::from(1..=Line::MOST as u64))]
    count: Option<usize>,
    /// Lines such as "20 easy 5x5, 40 hard 7x7 hidden signs"; the other flags fill in what a line
    /// leaves out
    #[arg(long, value_name = "LINES", allow_hyphen_values = true)]
    recipe: Vec<String>,
    /// The recipe saved with a bank, or written in a text file
    #[arg(long, value_name = "FILE")]
    recipe_from: Option<PathBuf>,
    /// A ready-made recipe; --count, --size and --difficulty change it
    #[arg(long, ignore_case = true, value_parser = keyed(PRESETS, |preset| preset.key))]
    #[arg(conflicts_with_all = ["kind", "ops", "max_cage", "max_target"])]
    preset: Option<Preset>,
    /// The exact grade
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = grade_parser())]
    difficulty: Option<Grade>,
    /// Any grade up to this one; guess asks for uniqueness alone [default: expert]
    #[arg(long, value_name = "GRADE", ignore_case = true, conflicts_with = "difficulty")]
    #[arg(value_parser = keyed(&Grade::ALL, Grade::key))]
    ceiling: Option<Grade>,
    /// The symmetry of the cages or clues
    #[arg(long, ignore_case = true, value_parser = keyed(&Symmetry::ALL, Symmetry::key))]
    symmetry: Option<Symmetry>,
    /// The most cells in a cage [default: 4]
    #[arg(long, value_name = "N")]
    max_cage: Option<usize>,
    /// The most one-cell cages in Calcudoku, or printed cells otherwise
    #[arg(long, value_name = "N")]
    max_givens: Option<usize>,
    /// The largest target of a cage
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_target: Option<u64>,
    /// The operations that cages may use [default: +-*/]
    #[arg(long, allow_hyphen_values = true)]
    ops: Option<Ops>,
    /// Which signs are printed; fewest hides as many as uniqueness allows
    #[arg(long, ignore_case = true, value_parser = signs_parser())]
    signs: Option<Signs>,
    /// Allow minus and divide on cages of more than two cells
    #[arg(long)]
    long_minus_divide: bool,
    /// Doppelblock: leave out the sums that are not needed
    #[arg(long)]
    drop_sums: bool,
}

/// One of some values, by its key. The argument must be marked `ignore_case`.
fn keyed<T: Copy + Send + Sync>(
    all: &'static [T],
    key: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(key)).try_map(move |typed| {
        all.iter().copied().find(|&value| key(value).eq_ignore_ascii_case(&typed)).ok_or("unknown")
    })
}

pub(in crate::cli) fn grade_parser() -> impl TypedValueParser<Value = Grade> {
    keyed(&Grade::FAIR, Grade::key)
}

pub(in crate::cli) fn signs_parser() -> impl TypedValueParser<Value = Signs> {
    keyed(&Signs::ALL, Signs::key)
}

impl Request {
    pub(super) fn recipe_file(&self) -> Option<&Path> {
        self.recipe_from.as_deref()
    }

    pub(super) fn lines(&self) -> Result<Vec<Line>, Failure> {
        let defaults = self.defaults();
        let lines = match (&self.recipe_from, self.preset) {
            (Some(path), _) => recipe::parse(&read_recipe(path)?, &defaults)
                .map_err(|error| format!("{}: {error}", path.display()))?,
            (_, Some(preset)) => {
                let lines = recipe::parse(preset.recipe, &defaults)?;
                lines.into_iter().map(|line| self.adjusted(line)).collect()
            }
            _ if !self.recipe.is_empty() => recipe::parse(&self.recipe.join("\n"), &defaults)?,
            _ => vec![defaults.line(defaults.kind)],
        };
        lines.iter().try_for_each(Line::check_ranges)?;
        recipe::total(&lines)?;
        self.name_idle_flags(&lines);
        Ok(lines)
    }

    fn defaults(&self) -> Defaults {
        let usual = Defaults::default();
        let options = Options {
            difficulty: self.difficulty,
            ceiling: self.ceiling.unwrap_or(usual.options.ceiling),
            symmetry: self.symmetry.unwrap_or_default(),
            max_cage: self.max_cage.unwrap_or(usual.options.max_cage),
            max_givens: self.max_givens,
            ops: self.ops.unwrap_or(usual.options.ops),
            signs: self.signs.unwrap_or_default(),
            long_minus_divide: self.long_minus_divide,
            max_target: self.max_target,
            drop_sums: self.drop_sums,
            ..usual.options
        };
        let (count, kind) = (self.count.unwrap_or(usual.count), self.kind.unwrap_or(usual.kind));
        Defaults { count, kind, size: self.size, options }
    }

    fn adjusted(&self, mut line: Line) -> Line {
        line.count = self.count.unwrap_or(line.count);
        line.options.size = self.size.unwrap_or(line.options.size);
        if self.difficulty.or(self.ceiling).is_some() {
            line.options.difficulty = self.difficulty;
        }
        line
    }

    fn name_idle_flags(&self, lines: &[Line]) {
        let flags = [
            ("max-cage", Setting::MaxCage, self.max_cage.is_some()),
            ("max-givens", Setting::MaxGivens, self.max_givens.is_some()),
            ("max-target", Setting::MaxTarget, self.max_target.is_some()),
            ("ops", Setting::Ops, self.ops.is_some()),
            ("signs", Setting::Signs, self.signs.is_some()),
            ("long-minus-divide", Setting::LongMinusDivide, self.long_minus_divide),
            ("drop-sums", Setting::DropSums, self.drop_sums),
        ];
        for (flag, setting, is_given) in flags {
            if is_given && !lines.iter().any(|line| line.reads(setting)) {
                tell(format_args!("--{flag} has no effect on {}", lines[0].kind.about().name));
            }
        }
    }
}

fn read_recipe(path: &Path) -> Result<String, Failure> {
    if files::Syntax::of_path(path).is_none() {
        const MOST_BYTES: usize = 1_000_000;
        let decoded = files::decode(disk::read(path, MOST_BYTES)?);
        return Ok(decoded.map_err(|why| format!("{}: {why}", path.display()))?.0);
    }
    match files::open(path)?.bank.recipe.join("\n") {
        none if none.is_empty() => Err(format!("{} has no recipe", path.display()).into()),
        recipe => Ok(recipe),
    }
}
