//! The flags that say which puzzles to make.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;
use clap::{ArgGroup, Args};
use jiff::civil::Date;

use super::options::{OptionFlags, flag, keyed};
use super::{Failure, tell};
use crate::engine::{Kind, Options, Setting};
use crate::files::{self, Bank, Pupil, group_key};
use crate::genres;
use crate::print::Style;
use crate::recipe::options::{OPTIONS, OptionSpec, Value};
use crate::recipe::{
    self, Calendar, Class, Defaults, Group, Line, PRESETS, Preset, Recipe, RecipeError, Week,
};

#[derive(Args)]
#[command(next_help_heading = "Puzzles")]
#[command(group(ArgGroup::new("what").args(["size", "kind", "digits", "recipe", "recipe_from", "preset", "next_volume", "after", "next_week"]).required(true).multiple(true)))]
#[command(group(ArgGroup::new("lines").args(["recipe", "recipe_from", "preset"])))]
#[command(args(OPTIONS.iter().map(flag)), mut_arg("ceiling", |arg| arg.conflicts_with("difficulty")))]
pub struct PuzzleFlags {
    /// The side of the grid [default: the usual one of --kind]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The genre [default: calcudoku]
    #[arg(long, ignore_case = true, value_parser = keyed(genres::ALL, |kind| kind.key))]
    kind: Option<Kind>,
    /// How many puzzles [default: 1]
    #[arg(long, value_name = "C", value_parser = RangedU64ValueParser::<usize>::from(1..=Line::MOST as u64))]
    count: Option<usize>,
    /// Lines such as "20 easy 5x5, 40 hard 7x7 hidden signs" or, for the groups of a class, "a: easy
    /// 4x4; b: medium 5x5". The other flags fill in what a line leaves out
    #[arg(long, value_name = "LINES", allow_hyphen_values = true)]
    recipe: Vec<String>,
    /// The recipe saved with a bank, or written in a text file
    #[arg(long, value_name = "FILE")]
    recipe_from: Option<PathBuf>,
    /// A ready-made recipe; --count (in all), --size, --digits, --table and --difficulty change it
    #[arg(long, ignore_case = true, value_parser = keyed(PRESETS, |preset| preset.key))]
    #[arg(conflicts_with_all = ["kind", "ops", "max-cage", "max-target"])]
    preset: Option<Preset>,
    /// Make a puzzle for each day from this one that the recipe names, as in "mon tue: easy 5x5; sat: hard 7x7"
    #[arg(long, value_name = "DATE", value_parser = files::read_date, requires = "to_date")]
    from_date: Option<Date>,
    /// The last such day, as 2027-03-31
    #[arg(long, value_name = "DATE", value_parser = files::read_date, conflicts_with_all = ["count", "preset", "sort", "class_set", "next_volume"])]
    to_date: Option<Date>,
    #[command(flatten)]
    flags: OptionFlags,
}

/// The text of a recipe, and where it comes from.
struct Typed {
    text: String,
    file: Option<PathBuf>,
    /// A bank has kept it, so it says all that it means.
    is_kept: bool,
}

impl Typed {
    /// A recipe for a daily or a class is refused by naming the flags that it needs.
    fn lines(&self, defaults: &Defaults) -> Result<Vec<Line>, String> {
        recipe::parse(&self.text, defaults).map_err(|why| {
            if Week::parse(&self.text, defaults).is_ok() {
                "a recipe that names weekdays needs --from-date and --to-date".into()
            } else if let Some(Ok(_)) = self.groups(defaults, &[]) {
                "a recipe that names groups needs --class-set".into()
            } else {
                self.fault(why)
            }
        })
    }

    fn groups(
        &self,
        defaults: &Defaults,
        pupils: &[Pupil],
    ) -> Option<Result<Vec<Group>, RecipeError>> {
        let known: HashSet<String> = pupils.iter().map(|pupil| group_key(&pupil.group)).collect();
        let is_group = |name: &str| self.is_kept || known.contains(&group_key(name));
        Group::parse_all(&self.text, defaults, is_group)
    }

    fn fault(&self, why: RecipeError) -> String {
        self.file.as_ref().map_or(why.to_string(), |path| format!("{}: {why}", path.display()))
    }
}

impl PuzzleFlags {
    pub fn recipe_file(&self) -> Option<&Path> {
        self.recipe_from.as_deref()
    }

    /// A ready-made book rises in difficulty without being asked to.
    pub fn is_book(&self) -> bool {
        self.preset.is_some_and(|preset| !preset.for_class)
    }

    /// `earlier` is the volume or the batch that this one follows.
    pub fn recipe(&self, style: &Style, earlier: Option<&Bank>) -> Result<Recipe, Failure> {
        let mut defaults = self.defaults();
        let typed = self.typed(earlier)?;
        let is_kept = typed.as_ref().is_some_and(|typed| typed.is_kept);
        if let Some(bank) = earlier.filter(|_| is_kept && style.kind.is_for_class()) {
            self.check_next_week(style, bank)?;
        }
        if (style.kind.is_publication() || self.to_date.is_some()) && !is_kept {
            defaults.gentle =
                Defaults::GENTLE.into_iter().filter(|&it| !self.flags.has(it)).collect();
        }
        if let Some(last) = self.to_date {
            let first = self.from_date.or_else(|| recipe::day_after(earlier?));
            let first =
                first.ok_or("--to-date needs --from-date, or --after a bank that has dates")?;
            return self.calendar(typed, &defaults, first, last);
        }
        if let Some(typed) = typed.as_ref().filter(|_| style.kind.is_for_class())
            && let Some(groups) = typed.groups(&defaults, &style.pupils)
        {
            return self.class(groups.map_err(|why| typed.fault(why))?, style);
        }
        let lines = self.lines(typed, defaults, style.pupils.len() * style.per_sheet())?;
        Ok(if style.kind.is_for_class() { Recipe::Even(lines) } else { Recipe::Lines(lines) })
    }

    fn typed(&self, earlier: Option<&Bank>) -> Result<Option<Typed>, Failure> {
        let own = |text: String, is_kept| Some(Typed { text, file: None, is_kept });
        Ok(match (&self.recipe_from, earlier) {
            (Some(path), _) => {
                let is_kept = files::Syntax::of_path(path).is_some();
                Some(Typed { text: read_recipe(path)?, file: Some(path.clone()), is_kept })
            }
            _ if !self.recipe.is_empty() => own(self.recipe.join("\n"), false),
            (_, Some(bank)) if self.preset.is_none() => own(recipe::for_next_volume(bank), true),
            _ => None,
        })
    }

    fn calendar(
        &self,
        typed: Option<Typed>,
        defaults: &Defaults,
        first: Date,
        last: Date,
    ) -> Result<Recipe, Failure> {
        let week = match typed {
            Some(typed) => Week::parse(&typed.text, defaults).map_err(|why| typed.fault(why))?,
            None => Week(std::array::from_fn(|_| Some(defaults.own_line()))),
        };
        self.check(&Vec::from_iter(week.0.iter().flatten().cloned()))?;
        let calendar = Calendar::new(week, first, last)?;
        recipe::total(&calendar.lines())?;
        Ok(Recipe::Dated(Box::new(calendar)))
    }

    /// The levels of a saved class stand or are replaced whole. A flag would change only the groups
    /// that leave its choice open.
    fn check_next_week(&self, style: &Style, last_week: &Bank) -> Result<(), String> {
        if let Some((spec, _)) = self.flags.0.first() {
            Err(format!(
                "--{} does not say which group it is for; give the new levels with --recipe",
                spec.flag
            ))
        } else if style.pupils.is_empty() && !last_week.publication.pupils.is_empty() {
            Err("without its pupils the class has no size; give --recipe with counts".into())
        } else {
            Ok(())
        }
    }

    fn class(&self, groups: Vec<Group>, style: &Style) -> Result<Recipe, Failure> {
        self.check(&Vec::from_iter(groups.iter().flat_map(|group| group.lines.clone())))?;
        if let Some(warning) = Group::strays(&groups, &style.pupils) {
            tell(warning);
        }
        let class = Class::new(groups, &style.pupils, style.per_sheet())?;
        recipe::total(&class.lines())?;
        Ok(Recipe::Grouped(class))
    }

    /// `for_pupils` is how many puzzles a list of pupils takes, or 0 if there is none.
    fn lines(
        &self,
        typed: Option<Typed>,
        defaults: Defaults,
        for_pupils: usize,
    ) -> Result<Vec<Line>, Failure> {
        let mut lines = match (typed, self.preset) {
            (Some(typed), _) => typed.lines(&defaults)?,
            (_, Some(preset)) => {
                let options = Options { digits: Vec::new(), ..defaults.options };
                let lines = recipe::parse(preset.recipe, &Defaults { options, ..defaults })?;
                let lines = lines.into_iter().map(|line| self.adjusted(line)).collect();
                match self.count {
                    Some(total) => shared_out(total, lines),
                    None => lines,
                }
            }
            _ => vec![defaults.own_line()],
        };
        let is_typed = !self.recipe.is_empty() || self.recipe_from.is_some();
        if let [only] = &mut lines[..]
            && for_pupils > 0
            && self.count.is_none()
            && (only.count == 1 || !is_typed)
        {
            only.count = for_pupils;
        }
        self.check(&lines).map(|()| lines)
    }

    fn check(&self, lines: &[Line]) -> Result<(), Failure> {
        lines.iter().try_for_each(Line::check_ranges)?;
        recipe::total(lines)?;
        Ok(self.refuse_idle_flags(lines)?)
    }

    fn defaults(&self) -> Defaults {
        let usual = Defaults::default();
        let options = self.flags.options(usual.options.size);
        let (count, kind) = (self.count.unwrap_or(usual.count), self.kind.unwrap_or(usual.kind));
        Defaults { count, kind, size: self.size, options, ..usual }
    }

    /// A preset's line, as the flags change it.
    fn adjusted(&self, mut line: Line) -> Line {
        let (asked, options) = (self.defaults().options, &mut line.options);
        if self.flags.has(Setting::Digits) && line.kind.reads(Setting::Digits) {
            options.size = asked.digits.len();
            options.digits = asked.digits;
        }
        let (was, size) = (options.size, self.size.unwrap_or(options.size));
        options.size = size;
        let in_proportion =
            |least: usize| least.saturating_mul(size).saturating_mul(size) / was.pow(2);
        options.min_givens = asked.min_givens.or(options.min_givens.map(in_proportion));
        options.table = asked.table.or(options.table);
        if self.flags.has(Setting::Symmetry) {
            options.symmetry = asked.symmetry;
        }
        if self.flags.has(Setting::Difficulty) || self.flags.has(Setting::Ceiling) {
            options.difficulty = asked.difficulty;
        }
        line
    }

    /// Flags fill in what a line leaves out, so one that no line has taken up would be dropped.
    fn refuse_idle_flags(&self, lines: &[Line]) -> Result<(), String> {
        let overruled = |flag: &str| {
            Err(format!(
                "--{flag} has no effect: every line of the recipe makes that choice itself"
            ))
        };
        for (spec, value) in &self.flags.0 {
            if !lines.iter().any(|line| line.kind.reads(spec.setting)) {
                return Err(format!("--{} has no effect on {}", spec.flag, lines[0].kind.name));
            } else if !lines.iter().any(|line| obeys(line, spec, value)) {
                return overruled(spec.flag);
            }
        }
        let count = self.count.filter(|_| self.preset.is_none());
        if count.is_some_and(|count| lines.iter().all(|line| line.count != count)) {
            overruled("count")
        } else if self.size.is_some_and(|size| lines.iter().all(|line| line.options.size != size)) {
            overruled("size")
        } else if self.kind.is_some_and(|kind| lines.iter().all(|line| line.kind != kind)) {
            overruled("kind")
        } else {
            Ok(())
        }
    }
}

fn obeys(Line { kind, options, .. }: &Line, spec: &OptionSpec, value: &Value) -> bool {
    // An exact grade takes the place of the ceiling.
    let passes_ceiling = spec.setting == Setting::Ceiling && options.hardest() > options.ceiling;
    kind.reads(spec.setting) && (spec.get)(options) == *value && !passes_ceiling
}

/// So many puzzles in all, in the proportions that the lines have.
fn shared_out(total: usize, mut lines: Vec<Line>) -> Vec<Line> {
    let old_total: usize = lines.iter().map(|line| line.count).sum();
    let (mut old_so_far, mut new_so_far) = (0, 0);
    for line in &mut lines {
        old_so_far += line.count;
        line.count = (old_so_far * total + old_total / 2) / old_total - new_so_far;
        new_so_far += line.count;
    }
    lines.retain(|line| line.count > 0);
    lines
}

fn read_recipe(path: &Path) -> Result<String, Failure> {
    if files::Syntax::of_path(path).is_none() {
        const MOST_BYTES: usize = 1_000_000;
        let text = files::open_list(path, MOST_BYTES)?;
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_table = ["csv", "tsv", "xlsx", "xls", "ods"].iter().any(|&it| extension == it);
        return Ok(if is_table { files::formats::recipe_table::lines_of(&text) } else { text });
    }
    match files::open(path)?.bank.recipe.join("\n") {
        none if none.is_empty() => Err(format!("{} has no recipe", path.display()).into()),
        recipe => Ok(recipe),
    }
}
