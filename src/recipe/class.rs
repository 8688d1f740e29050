//! A class: a level for each group, and as many puzzles as its pupils need.

use std::collections::HashSet;
use std::sync::Arc;

use super::even::make_even;
use super::{Batch, Defaults, Line, RecipeError, parse, printed_hashes};
use crate::engine::{Cancel, child_seed};
use crate::files::{Entry, Pupil, group_name, is_same_group};
use crate::text::words::{self, excerpt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// If empty, it takes the pupils of no other group.
    pub name: String,
    /// What each sheet has. A count is the least number of sheets, but 1 stands for no count.
    pub lines: Vec<Line>,
}

impl Group {
    /// Reads `a: easy 4x4; b: medium 5x5`. `None` for a recipe that names no group. As
    /// `2: easy 4x4` is a plain line too, it names one only if `is_group` knows the 2.
    pub fn parse_all(
        text: &str,
        defaults: &Defaults,
        is_group: impl Fn(&str) -> bool,
    ) -> Option<Result<Vec<Self>, RecipeError>> {
        let rows = || parse::rows(text).flat_map(entries).filter(|it| !it.trim().is_empty());
        let has_known_group =
            rows().filter_map(|row| row.split_once(':')).any(|(name, _)| is_group(name));
        let has_groups = has_known_group || (text.contains(':') && parse(text, defaults).is_err());
        has_groups.then(|| {
            let mut groups: Vec<Self> = Vec::new();
            for row in rows() {
                let (name, level) = row.split_once(':').unwrap_or(("", row));
                let (name, lines) = (group_name(name), parse(level, defaults)?);
                match groups.iter_mut().find(|group| is_same_group(&group.name, &name)) {
                    Some(group) => group.lines.extend(lines),
                    None => groups.push(Self { name, lines }),
                }
            }
            Ok(groups)
        })
    }

    /// Reads the recipe that a bank keeps, where a colon always follows a name. The days of a daily
    /// are written as groups are, and a recipe with neither is one group with no name.
    pub fn parse_kept(text: &str) -> Result<Vec<Self>, RecipeError> {
        let defaults = &Defaults::default();
        let whole = || parse(text, defaults).map(|lines| vec![Self { name: String::new(), lines }]);
        Self::parse_all(text, defaults, |_| true).unwrap_or_else(whole)
    }

    /// All the lines of the recipe that a bank keeps, or none if it cannot be read.
    pub fn kept_lines(recipe: &[String]) -> Vec<Line> {
        let groups = Self::parse_kept(&recipe.join("\n")).unwrap_or_default();
        groups.into_iter().flat_map(|group| group.lines).collect()
    }

    /// Says what looks like a slip, where a line with no name takes the pupils of no other group.
    pub fn strays(groups: &[Self], pupils: &[Pupil]) -> Option<String> {
        if groups.iter().all(|group| !group.name.is_empty()) {
            return None;
        }
        let is_named =
            |pupil: &Pupil| groups.iter().any(|it| is_same_group(&it.name, &pupil.group));
        let strays = pupils.iter().filter(|pupil| !is_named(pupil));
        let strays = words::some_of(strays.map(|it| format!("{} ({})", it.name, it.group)));
        if !strays.is_empty() {
            Some(format!(
                "The line with no name is for {strays}, as the recipe does not name their groups."
            ))
        } else {
            let has_no_groups = !pupils.is_empty() && pupils.iter().all(|it| it.group.is_empty());
            has_no_groups.then(|| "The list has no column headed \"group\", so everyone gets the line with no name.".into())
        }
    }

    fn written(&self) -> String {
        let line =
            |line: &Line| if line.count == 1 { line.description() } else { line.to_string() };
        let label = if self.name.is_empty() { String::new() } else { format!("{}: ", self.name) };
        let lines = self.lines.iter().map(|it| format!("{label}{}", line(it)));
        words::joined(lines, "; ")
    }

    /// Its lines, each with the number of puzzles that so many sheets take from it.
    fn filling(&self, sheets: usize, per_sheet: usize) -> Result<Vec<Line>, String> {
        let kinds = self.lines.len();
        if kinds > per_sheet {
            let (name, room) = (excerpt(&self.name), words::count(per_sheet, "puzzle"));
            return Err(format!(
                "The group {name} has {kinds} lines of recipe, but a sheet has {room}."
            ));
        }
        let share = |place: usize| (per_sheet - place).div_ceil(kinds);
        let lines = self.lines.iter().enumerate();
        Ok(lines
            .map(|(place, line)| Line { count: sheets * share(place), ..line.clone() })
            .collect())
    }
}

/// A row, cut at each comma that the name of another group follows.
fn entries(row: &str) -> Vec<&str> {
    let commas = row.match_indices(':').skip(1).filter_map(|(colon, _)| row[..colon].rfind(','));
    let (mut entries, mut start) = (Vec::new(), 0);
    for comma in commas {
        if comma >= start {
            entries.push(&row[start..comma]);
            start = comma + 1;
        }
    }
    entries.push(&row[start..]);
    entries
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// Each with the lines that its sheets take.
    groups: Vec<(Group, Vec<Line>)>,
}

impl Class {
    pub fn new(groups: Vec<Group>, pupils: &[Pupil], per_sheet: usize) -> Result<Self, String> {
        let mut members = vec![0; groups.len()];
        for pupil in pupils {
            let named = |name: &str| groups.iter().position(|it| is_same_group(&it.name, name));
            members[named(&pupil.group).or(named("")).ok_or_else(|| misfit(pupil, &groups))?] += 1;
        }
        let mut filled = Vec::new();
        for (group, members) in groups.into_iter().zip(members) {
            let counts = group.lines.iter().map(|line| line.count);
            let asked = counts.max().filter(|&count| count > 1 || pupils.is_empty());
            let mut lines = group.filling(asked.unwrap_or(0).max(members), per_sheet)?;
            lines.retain(|line| line.count > 0);
            filled.push((group, lines));
        }
        Ok(Self { groups: filled })
    }

    pub fn lines(&self) -> Vec<Line> {
        self.groups.iter().flat_map(|(_, lines)| lines.clone()).collect()
    }

    /// As a bank keeps it.
    pub fn recipe(&self) -> Vec<String> {
        self.groups.iter().map(|(group, _)| group.written()).collect()
    }

    /// As `make_even`, with its group noted on each puzzle.
    pub fn make(
        &self,
        seed: u64,
        avoid: &HashSet<u64>,
        cancel: &Cancel,
        progress: &(dyn Fn(usize) + Sync),
    ) -> Batch {
        let (mut whole, mut avoid) = (Batch::default(), avoid.clone());
        for ((group, lines), number) in self.groups.iter().zip(0..) {
            let before = whole.made.len();
            let report = |made| progress(before + made);
            let mut batch = make_even(lines, child_seed(seed, number), &avoid, cancel, &report);
            for entry in &mut batch.made {
                if let Entry::Puzzle(_, notes) = Arc::make_mut(entry) {
                    notes.group = Some(group.name.clone()).filter(|name| !name.is_empty());
                }
            }
            avoid.extend(printed_hashes(&batch.made));
            whole.made.extend(batch.made);
            whole.shortfalls.extend(batch.shortfalls);
        }
        whole
    }
}

fn misfit(Pupil { name, group }: &Pupil, groups: &[Group]) -> String {
    let (name, known) = (excerpt(name), words::and(groups.iter().map(|it| excerpt(&it.name))));
    if group.is_empty() {
        format!(
            "{name} is in no group. The recipe has {known}; give the list a column headed \"group\"."
        )
    } else {
        format!("{name} is in the group {}, but the recipe has only {known}.", excerpt(group))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class(recipe: &str, groups: &[&str], per_sheet: usize) -> Result<Class, String> {
        let pupil = |group: &&str| Pupil { name: "Ada".into(), group: group.to_string() };
        let parsed = Group::parse_all(recipe, &Defaults::default(), |_| false).unwrap().unwrap();
        Class::new(parsed, &Vec::from_iter(groups.iter().map(pupil)), per_sheet)
    }

    fn counts(class: &Class) -> Vec<(usize, usize)> {
        class.lines().iter().map(|line| (line.count, line.options.size)).collect()
    }

    #[test]
    fn the_pupils_set_the_counts_however_the_groups_are_typed() {
        for recipe in [
            "a: easy 4x4; b: medium 5x5; c: 6x6",
            "A : 4x4, easy, b: medium 5x5, c: 6x6",
            "# Week 1\r\na:easy 4x4\r\n\r\nmedium 5x5\r\n",
        ] {
            let made = class(recipe, &["a", "B", "a"], 1).unwrap();
            assert_eq!(counts(&made), [(2, 4), (1, 5)], "{recipe}");
            assert_eq!(class(&made.recipe().join("\n"), &["a", "B", "a"], 1), Ok(made));
        }
        assert!(Group::parse_all("easy 5x5: 20", &Defaults::default(), |_| false).is_none());
    }

    #[test]
    fn a_sheet_shares_its_room_among_the_lines_and_a_count_gives_spare_sheets() {
        let made = class("a: 4x4, 5x5; b: 5 6x6", &["a", "a", "b"], 4).unwrap();
        assert_eq!(counts(&made), [(4, 4), (4, 5), (20, 6)]);
        assert_eq!(class(&made.recipe().join("\n"), &["a", "a", "b"], 4), Ok(made));
        assert!(class("a: 4x4, 5x5", &["a"], 1).unwrap_err().contains("a sheet has 1 puzzle"));
        assert!(class("a: 4x4", &["c"], 1).unwrap_err().contains("is in the group \"c\""));
        assert!(class("a: 4x4", &[""], 1).unwrap_err().contains("is in no group"));
    }
}
