//! JSON that is no bank: lists and objects that hold grids, lines, cages or another program's game.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::cages::{cage_json, gauguin};
use super::json_fields::{BOARDS, HARMLESS, fault, is_switched_on, parse};
use super::lines::{Line, LineCounter, TextError};
use super::links;
use super::reader::{Format, Read, Reader};
use super::sketch::Sketch;
use crate::files::disk;
use crate::files::limits::{MAX_ENTRY_BYTES, MAX_NESTING};
use crate::files::records::tidied_json;
use crate::text::words::{excerpt, joined};

pub const FORMAT: Format = Format::read_only("json", Read::File(read));

fn read(text: &str, reader: &mut Reader) -> Option<Result<(), TextError>> {
    let text = tidied_json(text)?;
    let mut walk = Walk { reader, lines: LineCounter::new(&text, 1) };
    let mut values = serde_json::Deserializer::from_str(&text).into_iter::<&RawValue>();
    let first = Line::new(1, "");
    // A row of numbers in brackets may start a typed grid or a list of cages.
    let is_sure =
        text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).starts_with(['{', '"']);
    if !is_sure && serde_json::from_str::<&RawValue>(&text).is_err() {
        return None;
    }
    Some(
        values.try_for_each(|value| {
            walk.value(value.map_err(|why| fault(first, &why))?.get(), None, 0)
        }),
    )
}

struct Walk<'a, 'r> {
    reader: &'r mut Reader,
    lines: LineCounter<'a>,
}

impl<'a> Walk<'a, '_> {
    /// `key` is that of the nearest field that holds the value.
    fn value(&mut self, json: &'a str, key: Option<&str>, depth: usize) -> Result<(), TextError> {
        let line = self.lines.line_of(json);
        let name = key.unwrap_or_default();
        let may_be_board = key
            .is_none_or(|key| BOARDS.contains(&key.trim_end_matches('s')) || BOARDS.contains(&key));
        let rule = || {
            line.fault(format!("the field {} may be a rule that Cagewright lacks", excerpt(name)))
        };
        match json.as_bytes()[0] {
            _ if depth > MAX_NESTING => {
                Err(line.fault(format!("brackets nest over {MAX_NESTING} deep")))
            }
            _ if HARMLESS.contains(&name) => Ok(()),
            b'{' => self.object(line, depth),
            b'[' => {
                let items: Vec<&RawValue> = parse(line)?;
                if let Some(grid) = grid_text(line, &items) {
                    return if may_be_board {
                        self.reader.read_held(line, &grid)
                    } else {
                        Err(rule())
                    };
                } else if items.first().is_some_and(|it| cage_json::is_cage(it.get())) {
                    return cage_json::read(line, &mut self.reader.found);
                }
                for item in &items {
                    if item.get().starts_with(['{', '[', '"']) {
                        self.value(item.get(), key, depth + 1)?;
                    } else if may_be_board {
                        return Err(
                            line.fault("this list is not the cells or the rows of a square grid")
                        );
                    } else {
                        return Err(rule());
                    }
                }
                Ok(())
            }
            _ if is_switched_on(name, json) => Err(rule()),
            b'"' => {
                let text: String = parse(line)?;
                let is_code = text.len() > 30 && !text.contains(' ');
                if !may_be_board && !is_code {
                    self.reader.found.see(Line::new(line.number, &format!("{name} = {text}")))
                } else if ["regions", "layout"].contains(&name) {
                    Err(rule())
                } else {
                    self.reader.read_held(line, &text)
                }
            }
            _ => Ok(()),
        }
    }

    fn object(&mut self, line: Line<'a>, depth: usize) -> Result<(), TextError> {
        let fields: BTreeMap<String, &RawValue> = parse(line)?;
        let has = |key| fields.contains_key(key);
        let holds_objects = |key| fields.get(key).is_some_and(|it| it.get().contains('{'));
        let page = |read: fn(&Value) -> Result<Sketch, String>| match line.text.len() {
            0..=MAX_ENTRY_BYTES => read(&parse(line)?).map_err(|why| line.fault(why)),
            _ => Err(line.fault(disk::too_large(MAX_ENTRY_BYTES).to_string())),
        };
        if has("variant") && has("cages") {
            return self.reader.found.push(line, page(gauguin::read)?);
        } else if has("size") && holds_objects("grid") {
            return self.reader.found.push(line, page(links::read_f_puzzles)?);
        } else if has("regions") && holds_objects("cells") {
            return self.reader.found.push(line, page(links::read_sudoku_pad)?);
        } else if has("cages") {
            return cage_json::read(line, &mut self.reader.found);
        } else if has("calcufields") && holds_objects("calcufields") {
            return self.reader.read_held(line, &label_map(line)?);
        }
        let is_frame = line.text.contains("\"calcufields\"") && has("boards");
        let mut fields = Vec::from_iter(fields.into_iter().map(|(key, it)| (key, it.get())));
        let is_note = |key: &str| ["name", "title", "author"].contains(&&*key.to_lowercase());
        fields.sort_by_key(|(key, value)| (!is_note(key), value.as_ptr()));
        // "0" and "1", or "Week 1" and "Week 2", name the boards of a collection.
        let are_named_boards = fields.len() > 1
            && fields
                .iter()
                .all(|(key, value)| key.contains(char::is_numeric) && value.starts_with('['));
        for (key, value) in fields {
            if are_named_boards {
                self.reader.found.name_next(key);
                self.value(value, None, depth + 1)?;
                continue;
            }
            let key = key.to_lowercase();
            match serde_json::from_str::<String>(if is_note(&key) { value } else { "" }) {
                Ok(text) => {
                    let mark = if key == "author" { "# author:" } else { "#" };
                    self.reader.found.see(Line::new(line.number, &format!("{mark} {text}")))?;
                }
                // anydoku gives a Calcudoku an empty grid too.
                _ if is_frame
                    && key == "grid"
                    && !value.contains(|c: char| ('1'..='9').contains(&c)) => {}
                _ => self.value(value, Some(&key), depth + 1)?,
            }
        }
        Ok(())
    }
}

/// A grid as typed, from a list of its cells, or of its rows as lists or strings.
fn grid_text(list: Line, items: &[&RawValue]) -> Option<String> {
    if items.len() < 2 || list.text.len() > MAX_ENTRY_BYTES / 10 {
        return None;
    }
    let cell = |value: &Value| match value {
        Value::Null => Some(".".into()),
        Value::Number(number) => Some(number.to_string()),
        Value::String(text) if text.trim().is_empty() => Some(".".into()),
        Value::String(text) if text.chars().count() < 3 => Some(text.clone()),
        _ => None,
    };
    let typed =
        |cells: &[Value]| Some(cells.iter().map(cell).collect::<Option<Vec<_>>>()?.join(" "));
    let (values, count): (Vec<Value>, _) = (parse(list).ok()?, items.len());
    let row = |value: &Value| match value {
        Value::String(text) if text.chars().count() < 30 && !text.contains(':') => {
            Some(text.replace(' ', if text.len() == count { "." } else { " " }))
        }
        _ => typed(value.as_array().filter(|cells| cells.len() < 30 || cells.len() == count)?),
    };
    let rows = match typed(&values) {
        Some(_) if count.isqrt().pow(2) == count && count > 9 => {
            values.chunks(count.isqrt()).map(typed).collect()
        }
        Some(only) => Some(vec![only]),
        None => values.iter().map(row).collect::<Option<Vec<_>>>(),
    };
    Some(rows?.join("\n"))
}

/// A board of anydoku, as a label map and its clues.
fn label_map(board: Line) -> Result<String, TextError> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Board {
        calcufields: Map,
        #[serde(default)]
        nofields: bool,
        #[serde(rename = "type")]
        _name: Option<String>,
        #[serde(rename = "rowSize")]
        _rows: Option<u8>,
        #[serde(rename = "colSize")]
        _cols: Option<u8>,
    }
    #[derive(Deserialize)]
    struct Map {
        fields: Vec<String>,
        rules: BTreeMap<String, String>,
    }
    let Board { calcufields: Map { fields, rules }, nofields, .. } = parse(board)?;
    if !nofields {
        return Err(board.fault("this anydoku Calcudoku has boxes too, which ours cannot"));
    }
    let clues = joined(rules.iter().map(|(label, clue)| format!("{label}={clue}")), "\n");
    Ok(format!("Calcudoku {0}x{0}\n{1}\n{clues}", fields.len(), fields.join("\n")))
}
