//! Killer, and the other genres with rules of their own: a heading, then `key: value` on each line.

use super::blocks;
use super::cell_names::cell_named;
use super::found::Found;
use super::heading::{Heading, digits_line, dimensions};
use super::lines::{TextError, content};
use super::reader::{Format, Passage, Read};
use super::remarks::names_cell;
use super::sketch::Sketch;
use super::writer::{TextFormat, is_variant};
use crate::engine::{
    BoxShape, CAGE, Cage, Cell, FURTHER, FURTHER_TYPES, Further, FurtherType, GIVEN, HouseStyle,
    Ops, Puzzle, Setting, Values,
};
use crate::files::validate;
use crate::genres::{CALCUDOKU, DOPPELBLOCK};
use crate::setter::typed_clue::{Sign, parse_clue};
use crate::text::words::{excerpt, joined, or};

pub const FORMAT: Format = Format {
    name: Some("keyed"),
    read: Read::Passage { recognises, read },
    holds: &[CAGE, GIVEN, FURTHER],
    write: |puzzle, _, to| (to == TextFormat::Text && is_variant(puzzle)).then(|| Ok(text(puzzle))),
};

const KEYS: [&str; 6] = ["signs", "boxes", "region", "cage", "given", "clue"];

pub fn text(puzzle: &Puzzle) -> String {
    let (geometry, alphabet) = (&puzzle.houses().geometry, &puzzle.houses().alphabet);
    let mut lines = vec![Heading::of(puzzle).to_string()];
    lines.extend(
        (!alphabet.is_counting()).then(|| format!("digits: {}", joined(alphabet.numbers(), " "))),
    );
    lines.extend(puzzle.kind.reads(Setting::Ops).then(|| format!("signs: {}", puzzle.rules.ops)));
    match geometry.box_shape() {
        Some(shape) => lines.push(format!("boxes: {}x{}", shape.height, shape.width)),
        None => {
            lines.extend(geometry.regions().map(|cells| format!("region: {}", joined(cells, " "))))
        }
    }
    for cage in puzzle.cages() {
        let sign = match cage.printed_op() {
            _ if cage.hides_sign() => Some('?'),
            op => op.filter(|_| cage.has_sign() && cage.target.is_some()).map(|op| op.ascii()),
        };
        let clue = joined(cage.target, "") + &joined(sign, "");
        lines
            .push(format!("cage: {}", format!("{clue} {}", joined(&cage.cells, " ")).trim_start()));
    }
    let givens = &puzzle.clues.givens;
    for digit in alphabet.digits() {
        let cells = joined(givens.known().filter(|it| it.1 == digit).map(|it| it.0), " ");
        lines.extend(
            (!cells.is_empty()).then(|| format!("given: {} {cells}", alphabet.value(digit))),
        );
    }
    for Further { clue_type, cells, values, .. } in &puzzle.clues.further {
        let values = values.as_slice().iter().map(ToString::to_string);
        let words = values.chain(cells.iter().map(Cell::to_string));
        lines.push(format!("clue: {} {}", clue_type.key, joined(words, " ")).trim_end().into());
    }
    lines.join("\n")
}

/// The key in lower case, and the value.
fn field(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':')?;
    Some((key.trim().to_lowercase(), value)).filter(|(key, _)| KEYS.contains(&key.as_str()))
}

fn recognises(passage: &Passage) -> bool {
    passage.heading.size.is_some()
        && passage.sample().next().is_some_and(|it| field(it.text).is_some())
}

fn blank(heading: &Heading) -> Result<Sketch, String> {
    let stated = heading.kind.filter(|&kind| kind != DOPPELBLOCK).zip(heading.size);
    let (kind, size) =
        stated.ok_or("this has no heading above it, such as \"Killer Sudoku 9x9\"")?;
    Sketch::under(heading, kind, size)
}

fn read(passage: &Passage, found: &mut Found) -> Result<(), TextError> {
    let end = passage
        .lines
        .iter()
        .rposition(|line| field(line.text).is_some())
        .map_or(0, |last| last + 1);
    let (fields, rest) = passage.lines.split_at(end);
    if let Some(&first) = fields.iter().find(|line| line.is_content()) {
        let mut sketch = blank(passage.heading).map_err(|why| first.fault(why))?;
        for line in fields.iter().filter(|line| line.is_content()) {
            add_field(&mut sketch, line.uncommented().text).map_err(|why| line.fault(why))?;
        }
        found.push(first, sketch)?;
    }
    match rest.iter().find(|&&line| line.is_content() && names_cell(line)) {
        Some(line) => Err(line.fault(unknown(line.text))),
        None => blocks::read_grids(&Passage::new(&Heading::default(), rest), found),
    }
}

/// What `text` wrote.
pub fn read_own(text: &str) -> Result<Sketch, String> {
    let mut lines = content(text).map(|line| line.text);
    let mut sketch = blank(&lines.next().and_then(Heading::read).transpose()?.unwrap_or_default())?;
    for line in lines {
        match digits_line(line) {
            Some(digits) => sketch.stated.digits = Some(digits?),
            None => add_field(&mut sketch, line)?,
        }
    }
    Ok(sketch)
}

fn unknown(line: &str) -> String {
    format!(
        "{} does not start with digits:, signs:, boxes:, region:, cage:, given: or clue:",
        excerpt(line)
    )
}

fn add_field(sketch: &mut Sketch, line: &str) -> Result<(), String> {
    let (key, value) = field(line).ok_or_else(|| unknown(line))?;
    let mut words = value.split([' ', '\t', ',']).filter(|word| !word.is_empty()).peekable();
    let first = *words.peek().ok_or_else(|| format!("{key} has no value"))?;
    let size = sketch.size();
    let cell = |word: &str| {
        let cell =
            cell_named(word).ok_or_else(|| format!("{} is not a cell such as r1c2", excerpt(word)));
        validate::check_cell(cell?, size)
    };
    let cells =
        |skipped: usize| words.clone().skip(skipped).map(cell).collect::<Result<Vec<Cell>, _>>();
    match (key.as_str(), sketch.kind) {
        ("signs", kind) if kind == CALCUDOKU => {
            let ops = Ops::parse(value.trim()).ok().filter(|&ops| ops != Ops::NONE);
            sketch.ops = ops.ok_or("signs are some of + - * / % ^ |")?;
        }
        ("boxes", kind) if kind.houses == HouseStyle::Boxes => {
            let (height, width) = dimensions(first).ok_or("boxes are given as 2x3")?;
            sketch.stated.shape = Some(BoxShape { height, width });
        }
        ("region", kind) if kind.houses == HouseStyle::Boxes => {
            sketch.regions.get_or_insert_default().push(cells(0)?)
        }
        ("given", _) => {
            let value = number(first)?;
            for cell in cells(1)? {
                if let Some(other) = sketch.givens[cell].replace(value).filter(|&it| it != value) {
                    return Err(format!("{cell} is given both {other} and {value}"));
                }
            }
        }
        ("cage", kind) if kind.has_cages() && cell(first).is_ok() => {
            sketch.cages.push(Cage::new(cells(0)?, None, None))
        }
        ("cage", kind) if kind.has_cages() => {
            let (sign, Some(target)) = parse_clue(first, true).unwrap_or((Sign::Missing, None))
            else {
                return Err(format!("{} is no target with its sign, such as 12x", excerpt(first)));
            };
            sketch.cages.push(Cage::new(cells(1)?, sign.op(), Some(target)));
        }
        ("clue", _) => {
            let clue_type = FurtherType::by_key(first).ok_or_else(|| {
                let known = or(FURTHER_TYPES.iter().map(|known| known.key));
                format!("unknown type {}; it must be {known}", excerpt(first))
            })?;
            let numbers = Vec::from_iter(words.clone().skip(1).map_while(|word| number(word).ok()));
            let values = Values::of(&numbers).ok_or("a clue has at most four values")?;
            sketch.further.push(Further::new(clue_type, cells(1 + numbers.len())?, values));
        }
        (_, kind) => return Err(format!("a {} has no {key}:", kind.name)),
    }
    Ok(())
}

fn number<N: std::str::FromStr>(word: &str) -> Result<N, String> {
    word.replace('−', "-")
        .parse()
        .map_err(|_| format!("{} is not a number that fits", excerpt(word)))
}
