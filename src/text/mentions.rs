//! Finds the names of cells, cages and houses in a sentence, so that the window can light them.

use std::ops::Range;

use crate::engine::{Cell, House};

/// A longer list of cells is told by its length.
const MOST_NAMED: usize = 4;

/// What a name stands for. It may lie outside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mention {
    Cells(Vec<Cell>),
    /// The cells of the clue that is printed there.
    Clue(Cell),
    Houses(Vec<House>),
}

/// A sentence for the window, and where its names stand, in bytes.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Mentions {
    pub text: String,
    pub names: Vec<(Range<usize>, Mention)>,
}

impl Mentions {
    /// Long lists become "these 9 cells". One that was cut short stands for the cells `about`.
    pub fn of(sentence: &str, about: &[Cell]) -> Self {
        let (mut found, mut rest) = (Self::default(), sentence);
        while let Some(next) = rest.chars().next() {
            let starts_word = !found.text.ends_with(char::is_alphanumeric);
            let after =
                starts_word.then(|| found.cells(rest, about).or_else(|| found.houses(rest)));
            rest = after.flatten().unwrap_or_else(|| {
                found.text.push(next);
                &rest[next.len_utf8()..]
            });
        }
        found
    }

    fn push(&mut self, name: &str, mention: Mention) {
        self.names.push((self.text.len()..self.text.len() + name.len(), mention));
        self.text += name;
    }

    /// Takes a cell's name, or a long list of them, from the start of the text.
    fn cells<'t>(&mut self, text: &'t str, about: &[Cell]) -> Option<&'t str> {
        let (mut cells, mut rest) = list(text, cell)?;
        let mut count = cells.len();
        if let Some((more, after)) = rest.strip_prefix(" and ").and_then(number)
            && let Some(after) = after.strip_prefix(" more")
            && count > MOST_NAMED
        {
            (count, rest) = (count + more, after);
            cells.extend(about);
        }
        if count > MOST_NAMED {
            let these =
                if self.text.is_empty() || self.text.ends_with(". ") { "These" } else { "these" };
            self.push(&format!("{these} {count} cells"), Mention::Cells(cells));
            return Some(rest);
        }
        let (first, rest) = cell(text)?;
        let name = &text[..text.len() - rest.len()];
        match self.clue_start() {
            Some(start) => {
                let whole = self.text.split_off(start) + name;
                self.push(&whole, Mention::Clue(first));
            }
            None => self.push(name, Mention::Cells(vec![first])),
        }
        Some(rest)
    }

    /// Where "12× cage at " or "12× at " starts, if the text so far ends so.
    fn clue_start(&self) -> Option<usize> {
        let before = self.text.strip_suffix(" at ")?;
        let last_word = |text: &str| text.rfind(' ').map_or(0, |space| space + 1);
        let target = before.strip_suffix(" cage").unwrap_or(before);
        let is_target = target[last_word(target)..].starts_with(|c: char| c.is_ascii_digit());
        let start = if is_target { last_word(target) } else { last_word(before) };
        let is_free = self.names.last().is_none_or(|(name, _)| name.end <= start);
        ((is_target || target != before) && is_free).then_some(start)
    }

    /// Takes "row 3" or "columns 1 and 2" from the start of the text.
    fn houses<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        let (word, numbers) = text.split_once(' ')?;
        let house: fn(usize) -> House = match &*word.to_lowercase() {
            "row" | "rows" => House::Row,
            "column" | "columns" => House::Column,
            "box" | "boxes" => House::Box,
            "region" | "regions" => House::Region,
            "diagonal" | "diagonals" => House::Diagonal,
            _ => return None,
        };
        let (numbers, rest) = match word.ends_with('s') {
            true => list(numbers, number)?,
            false => number(numbers).map(|(only, rest)| (vec![only], rest))?,
        };
        let houses = numbers.into_iter().filter_map(|number| number.checked_sub(1).map(house));
        self.push(&text[..text.len() - rest.len()], Mention::Houses(houses.collect()));
        Some(rest)
    }
}

/// What was read from the start of a text, and the rest.
type Read<'t, T> = Option<(T, &'t str)>;

fn number(text: &str) -> Read<'_, usize> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
}

fn cell(text: &str) -> Read<'_, Cell> {
    let index = |number: usize| u8::try_from(number.checked_sub(1)?).ok();
    let (row, rest) = number(text.strip_prefix(['r', 'R'])?)?;
    let (col, rest) = number(rest.strip_prefix('c')?)?;
    Some(((index(row)?, index(col)?).into(), rest))
}

fn list<T>(text: &str, item: fn(&str) -> Read<'_, T>) -> Read<'_, Vec<T>> {
    let (first, mut rest) = item(text)?;
    let mut items = vec![first];
    while let Some((next, after)) =
        [", ", " and "].into_iter().find_map(|gap| item(rest.strip_prefix(gap)?))
    {
        items.push(next);
        rest = after;
    }
    Some((items, rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::cell_list;

    #[test]
    fn cells_cages_and_houses_are_found() {
        let found =
            Mentions::of("Row 2 and the 12× cage at r1c2 leave r10c3 in columns 1 and 4.", &[]);
        let names = found.names.iter().map(|(at, what)| (&found.text[at.clone()], what.clone()));
        assert_eq!(
            Vec::from_iter(names),
            [
                ("Row 2", Mention::Houses(vec![House::Row(1)])),
                ("12× cage at r1c2", Mention::Clue(Cell::new(0, 1))),
                ("r10c3", Mention::Cells(vec![Cell::new(9, 2)])),
                ("columns 1 and 4", Mention::Houses(vec![House::Column(0), House::Column(3)])),
            ]
        );
    }

    #[test]
    fn a_long_list_is_told_by_its_length_and_stands_for_all_its_cells() {
        for size in [3, 9] {
            let cells = Vec::from_iter(Cell::all(size));
            let found = Mentions::of(&format!("{} clash.", cell_list(&cells)), &cells);
            assert_eq!(found.text, format!("These {} cells clash.", size * size));
            let [(_, Mention::Cells(named))] = &found.names[..] else { panic!("{found:?}") };
            assert!(cells.iter().all(|cell| named.contains(cell)));
        }
    }
}
