//! A group's level, chosen by controls. Each choice stands for a line of recipe.

use std::ops::RangeInclusive;

use egui::Ui;

use crate::engine::Grade;
use crate::recipe::{self, Defaults, Line};
use crate::studio::widgets::{choice, line};
use crate::text::words::{self, capitalised};

const TABLES: RangeInclusive<usize> = 2..=12;
const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Skill {
    Adding,
    Subtracting,
    OneTable,
    Tables,
    UpTo20,
    AllFour,
    Sudoku,
    OwnRecipe,
}

const SKILLS: [(Skill, &str); 8] = [
    (Skill::Adding, "Adding"),
    (Skill::Subtracting, "Adding, subtracting"),
    (Skill::OneTable, "One times table"),
    (Skill::Tables, "Several times tables"),
    (Skill::UpTo20, "All four, up to 20"),
    (Skill::AllFour, "All four operations"),
    (Skill::Sudoku, "Sudoku"),
    (Skill::OwnRecipe, "A recipe of my own"),
];

#[derive(Clone, PartialEq, Eq)]
pub struct Level {
    skill: Skill,
    size: usize,
    grade: Grade,
    /// The one table.
    table: usize,
    /// The least of several.
    first_table: usize,
    own_recipe: String,
}

impl Default for Level {
    fn default() -> Self {
        Self {
            skill: Skill::Adding,
            size: 4,
            grade: Grade::Easy,
            table: 7,
            first_table: 2,
            own_recipe: String::new(),
        }
    }
}

impl Level {
    /// The controls that give these lines, whatever their counts, or else the lines as text.
    pub fn of(lines: &[Line]) -> Self {
        let wanted = Vec::from_iter(lines.iter().map(|line| Line { count: 1, ..line.clone() }));
        let own_recipe = words::joined(wanted.iter().map(Line::description), "; ");
        let own = Self { skill: Skill::OwnRecipe, own_recipe, ..Self::default() };
        let [Line { options, .. }] = lines else { return own };
        let with_skill = |(skill, _)| Self {
            skill,
            size: options.size,
            grade: options.difficulty.unwrap_or(own.grade),
            table: options.table.map_or(own.table, |table| table as usize),
            first_table: options
                .digits
                .first()
                .map_or(own.first_table, |&it| it.unsigned_abs().into()),
            own_recipe: String::new(),
        };
        let gives_lines = |level: &Self| {
            level.clone().tidied() == *level && level.lines().as_ref() == Ok(&wanted)
        };
        SKILLS.map(with_skill).into_iter().find(gives_lines).unwrap_or(own)
    }

    pub fn lines(&self) -> Result<Vec<Line>, String> {
        recipe::parse(&self.recipe(), &Defaults::default()).map_err(|why| why.to_string())
    }

    fn recipe(&self) -> String {
        let Self { size, grade, table, first_table, .. } = *self;
        let words = match self.skill {
            Skill::Adding => "addition cages up to 3".into(),
            Skill::Subtracting => "addition and subtraction cages up to 3".into(),
            Skill::OneTable => format!("table of {table} addition cages up to 2"),
            Skill::Tables => {
                format!("times tables digits {first_table}..{}", first_table + size - 1)
            }
            Skill::UpTo20 => "targets up to 20".into(),
            Skill::AllFour => "cages up to 3".into(),
            Skill::Sudoku if grade == Grade::Easy => {
                format!("sudoku at least {} givens", size * size / 2)
            }
            Skill::Sudoku => "sudoku".into(),
            Skill::OwnRecipe => return self.own_recipe.clone(),
        };
        format!("{grade} {size}x{size} {words}")
    }

    fn sizes(&self) -> &'static [usize] {
        if self.skill == Skill::Sudoku { &[4, 6, 9] } else { &[4, 5, 6, 7] }
    }

    /// Boards of small products, and the smallest Sudoku, are nearly all easy.
    fn has_grades(&self) -> bool {
        !matches!(
            (self.skill, self.size),
            (Skill::OneTable | Skill::Tables, _) | (Skill::Sudoku, 4)
        )
    }

    fn first_tables(&self) -> RangeInclusive<usize> {
        *TABLES.start()..=TABLES.end() + 1 - self.size
    }

    /// With each value among those that its control offers.
    fn tidied(mut self) -> Self {
        self.size = self.sizes().iter().copied().rfind(|&size| size <= self.size).unwrap_or(4);
        self.grade = if self.has_grades() { self.grade.min(Grade::Hard) } else { Grade::Easy };
        self.table = self.table.clamp(*TABLES.start(), *TABLES.end());
        self.first_table = self.first_table.clamp(*TABLES.start(), *self.first_tables().end());
        self
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        let shown = self.recipe();
        choice(ui, "Practises", &mut self.skill, SKILLS.map(|(skill, name)| (skill, name.into())));
        if self.skill == Skill::OwnRecipe {
            self.own_recipe = shown;
            line(ui, "Recipe", &mut self.own_recipe, "easy 5x5 addition, no givens");
            return;
        }
        let (size, sizes, firsts) = (self.size, self.sizes(), self.first_tables());
        if self.skill == Skill::OneTable {
            choice(ui, "Table", &mut self.table, TABLES.map(|it| (it, format!("The {it}s"))));
        } else if self.skill == Skill::Tables {
            choice(
                ui,
                "Tables",
                &mut self.first_table,
                firsts.map(|it| (it, format!("{it} to {}", it + size - 1))),
            );
        }
        choice(ui, "Grid", &mut self.size, sizes.iter().map(|&it| (it, words::sides(it))));
        if self.has_grades() {
            choice(ui, "Grade", &mut self.grade, GRADES.map(|it| (it, capitalised(it.key()))));
        }
        *self = self.clone().tidied();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::Cancel;

    #[test]
    fn each_level_makes_puzzles_and_is_found_again_from_its_line() {
        for (skill, name) in &SKILLS[..SKILLS.len() - 1] {
            let level =
                Level { skill: *skill, size: 6, table: 8, first_table: 5, ..Level::default() };
            let lines = level.lines().unwrap();
            assert!(
                Level::of(&lines).skill == *skill && Level::of(&lines).lines().unwrap() == lines,
                "{name}"
            );
            assert_eq!(
                recipe::make(&lines, 1, &HashSet::new(), &Cancel::default(), &|_| {}).made.len(),
                1
            );
        }
        let own = recipe::parse("easy 4x4 no givens; 5x5", &Defaults::default()).unwrap();
        assert_eq!(Level::of(&own).lines(), Ok(own));
    }
}
