//! Puzzles written as a map, in which equal labels form a cage, and a table of clues.

use std::collections::BTreeMap;

use super::clue::{add_cage, push_cages};
use super::clue_table::{LONGEST_LABEL, Labelled, clues, is_separator};
use crate::engine::{Board, Cell, MAX_CAGED_SIZE, Puzzle, Square, letters};
use crate::files::formats::found::Found;
use crate::files::formats::heading::{Heading, size_line};
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::reader::Passage;
use crate::files::formats::sheet::{self, characters, is_bar};
use crate::files::formats::sketch::Sketch;
use crate::files::formats::writer::{Enclosed, TextFormat};
use crate::files::validate;
use crate::genres::CALCUDOKU;
use crate::setter::typed_clue::Sign;
use crate::text::words::{self, excerpt};

/// The widest that a line of clues is written.
const LINE_WIDTH: usize = 72;

/// In the map of a sparse board, the label of a cell that is in no cage.
const NO_CAGE: &str = "0";

pub fn write(puzzle: &Puzzle, _: Enclosed, to: TextFormat) -> Option<Result<String, String>> {
    (to == TextFormat::Text && puzzle.kind.has_cages())
        .then(|| Ok(format!("{}\n{}", Heading::of(puzzle), text(puzzle))))
}

/// The clues, then the map, with `?` for a hidden sign.
fn text(board: &Board) -> String {
    let label = letters;
    let mut lines = vec![String::new()];
    for (index, cage) in board.cages().iter().enumerate().filter(|(_, it)| it.target.is_some()) {
        let sign = match cage.printed_op().map(|op| op.ascii()) {
            None if cage.is_given() => None,
            Some('*') => Some('x'),
            sign => sign.or(Some('?')),
        };
        let mut clue = format!("{}={}", label(index), cage.target.unwrap_or_default());
        clue.extend(sign);
        match lines.last_mut() {
            Some(line) if line.len() + clue.len() < LINE_WIDTH => *line += &format!(" {clue}"),
            _ => lines.push(clue),
        }
    }
    let width = label(board.cages().len().saturating_sub(1)).len();
    let cell = |owner: &Option<usize>| format!("{:width$} ", owner.map_or(NO_CAGE.into(), label));
    lines.extend(board.owners().rows().map(|row| row.iter().map(cell).collect()));
    lines.iter().map(|line| format!("{}\n", line.trim())).collect()
}

/// The labels of a line that could be a row: with separators, or one character each.
fn row(line: &str) -> Option<Vec<&str>> {
    let is_plain = line.chars().all(|c| c.is_alphanumeric() || is_separator(c));
    let words = Vec::from_iter(sheet::words(line).take(2 * MAX_CAGED_SIZE));
    let has_box_rules = line
        .trim_matches(is_bar)
        .split(is_bar)
        .all(|it| it.len() > 1 && it.chars().all(char::is_alphabetic));
    match words[..] {
        _ if !is_plain || line.eq_ignore_ascii_case("start") => None,
        _ if words.len() == 1 || has_box_rules => {
            Some(words.into_iter().flat_map(characters).take(2 * MAX_CAGED_SIZE).collect())
        }
        // "a 12 x" is a clue.
        [_, _, _] if clues(line).is_ok() => None,
        _ => words.iter().all(|word| word.chars().count() <= LONGEST_LABEL).then_some(words),
    }
}

/// The width of the map that starts at the first of these lines, if one does. Most of its rows
/// must be sound, so that a mistake in one is reported as that.
fn map_width(lines: &[Line], heading: &Heading) -> Option<usize> {
    let width_at = |index: usize| Some(row(lines.get(index)?.text)?.len());
    let width = width_at(0).filter(|&width| width > 2 || heading.size == Some(width))?;
    let is_row = |index: usize| width_at(index) == Some(width);
    let is_title = is_row(width) && !is_row(width + 1);
    (2 * (0..width).filter(|&index| is_row(index)).count() > width && !is_title).then_some(width)
}

fn content<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let lines = lines.iter().map(|line| line.uncommented());
    lines.filter(|line| line.text.contains(char::is_alphanumeric)).collect()
}

/// The rows of the first map in the lines.
pub fn first_map<'a>(lines: &[Line<'a>], heading: &Heading) -> Option<Vec<Vec<&'a str>>> {
    let lines = content(lines);
    let starts = (0..lines.len()).map(|start| &lines[start..]);
    let (lines, width) = starts.into_iter().find_map(|it| Some((it, map_width(it, heading)?)))?;
    Some(lines.iter().take(width).filter_map(|line| row(line.text)).collect())
}

/// What some lines are.
enum Part<'a> {
    Map(Map<'a>),
    Clues(Vec<Labelled<'a>>),
    Size,
}

/// With the line of each row.
type Map<'a> = (Vec<Line<'a>>, Square<&'a str>);

/// The part that starts at the first line, and the number of lines in it.
fn part<'a>(lines: &[Line<'a>], heading: &Heading) -> Result<(Option<Part<'a>>, usize), TextError> {
    let text = lines[0].text;
    if let Some(width) = map_width(lines, heading) {
        return Ok((Some(Part::Map(read_map(lines, width)?)), width));
    }
    let part = match clues(text) {
        Ok(clues) => Some(Part::Clues(clues)),
        _ if size_line(text).is_some() || text.eq_ignore_ascii_case("start") => Some(Part::Size),
        Err(_) => None,
    };
    Ok((part, 1))
}

fn read_map<'a>(lines: &[Line<'a>], width: usize) -> Result<Map<'a>, TextError> {
    validate::size(CALCUDOKU, width).map_err(|why| lines[0].fault(why))?;
    let mut labels = Vec::new();
    for index in 0..width {
        let line = lines[index.min(lines.len() - 1)];
        let why = match lines.get(index).and_then(|line| row(line.text)) {
            Some(row) if row.len() == width => {
                labels.extend(row);
                continue;
            }
            Some(row) => format!("has {}", words::count(row.len(), "label")),
            None => "is missing, or holds more than letters and digits".into(),
        };
        return Err(line.fault(format!("the map is {width} wide, but row {} {why}", index + 1)));
    }
    Ok((lines[..width].to_vec(), Square::from_values(width, labels)))
}

/// Lines that hold one puzzle or many, all with the table first or all with the map first.
pub fn read(
    &Passage { lines: all, heading, .. }: &Passage,
    found: &mut Found,
) -> Result<(), TextError> {
    let lines = content(all);
    let (mut parts, mut is_table_first) = (Parts::default(), None);
    let (mut next, mut seen) = (0, 0);
    while next < lines.len() {
        let (line, rest) = (lines[next], &lines[next..]);
        let (part, length) = part(rest, heading)?;
        next += length;
        let Some(part) = part else { continue };
        let passed = all[seen..].iter().take_while(|it| it.number < line.number).count();
        let between = &all[seen..seen + passed];
        seen = all.partition_point(|it| it.number <= rest[length - 1].number);
        let part = if is_size(rest, heading, &parts) { Part::Size } else { part };
        let is_map = matches!(part, Part::Map(_));
        if !matches!(part, Part::Size) {
            let is_table_first = *is_table_first.get_or_insert(!is_map);
            if parts.map.is_some() && (is_table_first || is_map) {
                std::mem::take(&mut parts).finish(heading, found, between)?;
            }
        }
        parts.passed.extend(between.iter().rfind(|line| is_faulty_clue(**line)));
        between.iter().try_for_each(|&line| found.see(line))?;
        match part {
            Part::Map(map) => parts.map = Some(map),
            Part::Clues(clues) => clues.into_iter().try_for_each(|clue| parts.add(line, clue))?,
            Part::Size => {}
        }
    }
    parts.finish(heading, found, &all[seen..])?;
    all[seen..].iter().try_for_each(|&line| found.see(line))
}

/// A size that could pass for a clue: `6 x 6` at the top, or `6 14` (with the number of cages) just
/// above a map.
fn is_size(lines: &[Line], heading: &Heading, parts: &Parts) -> bool {
    let numbers = lines[0].text.split(is_separator).filter(|word| !word.is_empty());
    let numbers = Vec::from_iter(numbers.take(3).map(|word| word.parse::<usize>().ok()));
    let is_between_puzzles = parts.table.is_empty() || parts.map.is_some();
    let is_first = parts.table.is_empty() && parts.map.is_none();
    (is_first && size_line(lines[0].text) > Some(2))
        || matches!(numbers[..], [size @ Some(3..), Some(_)] if size == map_width(&lines[1..], heading))
            && is_between_puzzles
}

fn is_faulty_clue(line: Line) -> bool {
    let text = line.uncommented().text;
    let label = text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    (1..=LONGEST_LABEL).contains(&label.len()) && text.contains(|c: char| c.is_ascii_digit())
}

/// The map and the table of one puzzle.
#[derive(Default)]
struct Parts<'a> {
    map: Option<Map<'a>>,
    table: Vec<(Line<'a>, Labelled<'a>)>,
    /// Lines that were not understood, and may be where a missing clue is.
    passed: Vec<Line<'a>>,
}

impl<'a> Parts<'a> {
    fn add(&mut self, line: Line<'a>, clue: Labelled<'a>) -> Result<(), TextError> {
        if let Some((other, _)) = self.table.iter().find(|(_, it)| it.label == clue.label) {
            let (label, other) = (clue.label, other.number);
            return Err(line.fault(format!("{label} has a clue already, on line {other}")));
        }
        if self.table.len() == MAX_CAGED_SIZE * MAX_CAGED_SIZE {
            return Err(line.fault("there are more clues than a board has cells"));
        }
        self.table.push((line, clue));
        Ok(())
    }

    fn finish(
        self,
        heading: &Heading,
        found: &mut Found,
        below: &[Line<'a>],
    ) -> Result<(), TextError> {
        let Some(map) = &self.map else {
            let first = self.table.first();
            return first.map_or(Ok(()), |(line, _)| Err(line.fault("these clues have no map")));
        };
        let board = self.board(map, heading);
        let is_unclued = board.is_err() || self.table.is_empty();
        let suspect = self.passed.iter().chain(below).find(|&&it| is_unclued && is_faulty_clue(it));
        if let Some((line, Err(why))) = suspect.map(|it| (it, clues(it.uncommented().text)))
            && line.text.contains(['=', '+', '*', '×', '/', '÷'])
        {
            return Err(line.fault(why));
        }
        push_cages(found, map.0[0], board?)
    }

    fn board(&self, (rows, labels): &Map<'a>, heading: &Heading) -> Result<Sketch, TextError> {
        let size = labels.size();
        if let Some(said) = heading.size.filter(|&said| said != size) {
            return Err(
                rows[0].fault(format!("the map is {size} wide, but the heading says {said}"))
            );
        }
        // Letter case tells labels apart only if the table needs it to.
        let folded = |label: &str| label.to_lowercase();
        let mut table = BTreeMap::from_iter(self.table.iter().map(|it| (folded(it.1.label), it)));
        let is_exact = table.len() < self.table.len() || table.is_empty();
        let key = |label: &str| if is_exact { label.to_owned() } else { folded(label) };
        if is_exact {
            table = self.table.iter().map(|it| (key(it.1.label), it)).collect();
        }
        let mut cages = BTreeMap::<String, Vec<Cell>>::new();
        labels.iter().for_each(|(cell, label)| cages.entry(key(label)).or_default().push(cell));
        let has_letters = table.keys().all(|label| label.parse::<u64>().is_err())
            && cages.keys().any(|label| label.parse::<u64>().is_err());
        let mut sketch =
            Sketch::under(heading, CALCUDOKU, size).map_err(|why| rows[0].fault(why))?;
        for (label, cells) in cages {
            let (anchor, line) = (cells[0], rows[cells[0].row()]);
            let mut add =
                |cells, clue| add_cage(&mut sketch, cells, clue).map_err(|why| line.fault(why));
            match (table.remove(&label), label.parse().ok().filter(|_| has_letters)) {
                (Some((_, clue)), _) => add(cells, Some((clue.target, clue.sign)))?,
                (None, _) if heading.is_sparse && label == NO_CAGE => {}
                (None, Some(digit)) => {
                    let given = Some((digit, Sign::Missing));
                    cells.into_iter().try_for_each(|cell| add(vec![cell], given))?;
                }
                (None, None) if self.table.is_empty() || heading.is_sparse => add(cells, None)?,
                (None, None) => {
                    let label = excerpt(labels[anchor]);
                    return Err(line.fault(format!("the label {label} at {anchor} has no clue")));
                }
            }
        }
        if let Some((line, clue)) = table.into_values().next() {
            return Err(line.fault(format!("the label {} is not in the map", excerpt(clue.label))));
        }
        Ok(sketch)
    }
}
