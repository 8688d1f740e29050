//! A daily: a line of recipe for each weekday, and the dates to fill.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;

use super::{Batch, Defaults, Line, RecipeError, make, parse};
use crate::engine::Cancel;
use crate::files::Entry;
use crate::text::grouped;

/// What to make on each day, from Monday. Each line has a count of 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Week(pub [Option<Line>; 7]);

impl Week {
    pub const DAYS: [&str; 7] =
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

    /// Reads `mon tue: easy 5x5; sat: hard 7x7`. A line with no days is for all the others.
    pub fn parse(text: &str, defaults: &Defaults) -> Result<Self, RecipeError> {
        let (mut week, mut for_other_days) = (Self::default(), None);
        for typed in parse::rows(text).filter(|row| !row.trim().is_empty()) {
            let fault = |cause: String| RecipeError::At { typed: typed.trim().into(), cause };
            let Some((days, rest)) = typed.split_once(':') else {
                if for_other_days.replace(Self::line(typed, defaults)?).is_some() {
                    return Err(fault("name its days first, as in \"sat sun: hard 7x7\"".into()));
                }
                continue;
            };
            let line = Self::line(rest, defaults)?;
            for day in weekdays(days).map_err(fault)? {
                if week.0[day].replace(line.clone()).is_some() {
                    return Err(fault(format!("{} has a puzzle already", Self::DAYS[day])));
                }
            }
        }
        for day in week.0.iter_mut().filter(|day| day.is_none()) {
            day.clone_from(&for_other_days);
        }
        if week == Self::default() { Err(RecipeError::Empty) } else { Ok(week) }
    }

    /// What one day is to have.
    pub fn line(typed: &str, defaults: &Defaults) -> Result<Line, RecipeError> {
        match <[Line; 1]>::try_from(parse(typed, defaults)?) {
            Ok([line]) if line.count == 1 => Ok(line),
            _ => Err(RecipeError::At {
                typed: typed.trim().into(),
                cause: "a day has one puzzle, so give one size and no count".into(),
            }),
        }
    }

    /// Each different line, with its days.
    fn days_by_line(&self) -> Vec<(&Line, Vec<usize>)> {
        grouped(self.0.iter().enumerate().filter_map(|(day, line)| Some((line.as_ref()?, day))))
    }

    /// As a bank keeps it.
    pub fn recipe(&self) -> Vec<String> {
        let written = |(line, days): (&Line, Vec<usize>)| {
            let days = Vec::from_iter(days.iter().map(|&day| Self::DAYS[day][..3].to_lowercase()));
            format!("{}: {}", days.join(" "), line.description())
        };
        self.days_by_line().into_iter().map(written).collect()
    }
}

/// Reads `mon tue`, `Monday to Friday` or `sat, sun`, as numbers from Monday's 0.
fn weekdays(typed: &str) -> Result<Vec<usize>, String> {
    let text = typed.to_lowercase().replace(['-', '–'], " to ").replace([',', '.', '/', '&'], " ");
    let (mut days, mut is_in_range) = (Vec::new(), false);
    for word in text.split_whitespace() {
        let stem = word.strip_suffix('s').unwrap_or(word);
        let is_named = |day: &&str| stem.len() >= 3 && day.to_lowercase().starts_with(stem);
        match (stem, Week::DAYS.iter().position(is_named), days.last()) {
            ("and", ..) => {}
            ("to", _, Some(_)) => is_in_range = true,
            ("weekday", ..) => days.extend(0..5),
            ("weekend", ..) => days.extend(5..7),
            ("daily", ..) => days.extend(0..7),
            (_, Some(last), Some(&first)) if std::mem::take(&mut is_in_range) => {
                days.extend((1..=(last + 7 - first) % 7).map(|later| (first + later) % 7));
            }
            (_, Some(day), _) => days.push(day),
            _ => return Err(format!("\"{word}\" is not a day such as mon, or mon-fri")),
        }
    }
    if days.is_empty() || is_in_range { Err("a day is missing".into()) } else { Ok(days) }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    pub week: Week,
    /// Each different line with the number of its dates as its count, and those dates.
    runs: Vec<(Line, Vec<Date>)>,
}

impl Calendar {
    /// Both dates are included.
    pub fn new(week: Week, first: Date, last: Date) -> Result<Self, String> {
        if last < first {
            return Err(format!("The last date, {last}, comes before the first, {first}."));
        } else if first.duration_until(last).as_hours() / 24 >= Line::MOST as i64 {
            return Err(format!("A batch has at most {} days.", Line::MOST));
        }
        let dates = Vec::from_iter(first.series(1.day()).take_while(|&date| date <= last));
        let mut runs = Vec::new();
        for (line, days) in week.days_by_line() {
            let is_due =
                |date: &Date| days.contains(&(date.weekday().to_monday_zero_offset() as _));
            let due = Vec::from_iter(dates.iter().copied().filter(is_due));
            if !due.is_empty() {
                runs.push((Line { count: due.len(), ..line.clone() }, due));
            }
        }
        if runs.is_empty() {
            return Err(format!("No day from {first} to {last} has a puzzle in the recipe."));
        }
        Ok(Self { week, runs })
    }

    pub fn lines(&self) -> Vec<Line> {
        self.runs.iter().map(|(line, _)| line.clone()).collect()
    }

    /// As `make`, with each puzzle dated and all in the order of their dates. A line that falls
    /// short leaves its last dates out.
    pub fn make(
        &self,
        seed: u64,
        avoid: &HashSet<u64>,
        cancel: &Cancel,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Batch {
        let mut batch = make(&self.lines(), seed, avoid, cancel, progress);
        let dates = self.runs.iter().flat_map(|(line, dates)| {
            let shortfall = batch.shortfalls.iter().find(|shortfall| shortfall.line == *line);
            &dates[..shortfall.map_or(line.count, |shortfall| shortfall.made)]
        });
        for (entry, &date) in batch.made.iter_mut().zip(dates) {
            if let Entry::Puzzle(_, notes) = Arc::make_mut(entry) {
                notes.date = Some(date);
            }
        }
        batch.made.sort_by_key(|entry| entry.date());
        batch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        let week = Week::parse(text, &Defaults::default()).map_err(|why| why.to_string())?;
        Ok(week.recipe().join("; "))
    }

    #[test]
    fn a_week_means_the_same_however_it_is_typed() {
        let meant = "mon tue wed thu fri: easy 5x5 calcudoku; sat sun: hard 7x7 calcudoku";
        for typed in [
            meant,
            "Mon-Fri: easy 5x5\r\nSat., Sun.: hard 7x7 # the weekend",
            "weekends: hard 7x7; easy 5x5;",
            "Saturday to Sunday: hard 7x7; weekdays: easy 5x5",
            "mondays, tues, weds, thurs and fri: 1 easy 5x5; sat – sun: hard 7x7",
        ] {
            assert_eq!(read(typed).as_deref(), Ok(meant), "{typed}");
        }
        assert_eq!(read("sun-tue: 4x4").unwrap(), "mon tue sun: 4x4 calcudoku");
    }

    #[test]
    fn mistakes_in_a_week_are_named() {
        for (typed, cause) in [
            ("mon: 4x4; mon-tue: 5x5", "Monday has a puzzle already"),
            ("mo: 4x4", "\"mo\" is not a day"),
            ("mon-: 4x4", "a day is missing"),
            ("mon: 3 4x4", "one puzzle"),
            ("4x4; 5x5", "name its days first"),
            ("mon: esay", "not a recipe word"),
            ("", "empty"),
        ] {
            assert!(read(typed).unwrap_err().contains(cause), "{typed}: {:?}", read(typed));
        }
    }
}
