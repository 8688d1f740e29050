//! JSON packed into an address by LZ-String, as SudokuPad and f-puzzles do it.

use percent_encoding::percent_decode_str;
use serde_json::Value;

pub const PAD_ADDRESS: &str = "https://sudokupad.app/scl";
/// Packed data can unpack to the square of its length. No link of ours is this long.
pub const LONGEST: usize = 16_000;

/// Whose JSON a link holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    SudokuPad,
    FPuzzles,
}

const HOSTS: [&str; 4] = ["sudokupad.app", "crackingthecryptic.com", "sudocle", "f-puzzles.com"];
/// What may stand before the data. A longer one comes before one that starts it.
const MARKS: [(&str, Page); 5] = [
    ("fpuzzles", Page::FPuzzles),
    ("fpuz", Page::FPuzzles),
    ("scl", Page::SudokuPad),
    ("ctc", Page::SudokuPad),
    ("load=", Page::FPuzzles),
];

/// The packed data of each such link in the line.
pub fn packed(line: &str) -> impl Iterator<Item = (Page, String)> {
    let words = line.split(|c: char| c.is_whitespace() || "\"<>(),;".contains(c));
    let words = words.take_while(|_| line.contains('/'));
    words.filter_map(|word| {
        let host = HOSTS.iter().find_map(|host| word.find(host))?;
        let address = &word[host..];
        let mut starts = address.match_indices(['/', '=', '?']).map(|(at, _)| &address[at + 1..]);
        // Every packed object starts so; a name that the site looks up does not.
        let (page, data) = starts.find_map(|rest| {
            let mut marks =
                MARKS.iter().map(|&(mark, page)| Some((page, rest.strip_prefix(mark)?)));
            marks.find_map(|it| it.filter(|(_, data)| data.starts_with('N')))
        })?;
        let data = percent_decode_str(data).map(char::from);
        Some((page, data.take_while(|&c| c.is_ascii_alphanumeric() || "+/".contains(c)).collect()))
    })
}

pub fn pack(json: &str) -> String {
    lz_str::compress_to_base64(json).trim_end_matches('=').to_owned()
}

pub fn unpack(data: &str) -> Option<String> {
    if data.len() > LONGEST {
        return None;
    }
    let json = lz_str::decompress_from_base64(&format!("{data}=="))?;
    (json.len() <= 16 * LONGEST).then(|| String::from_utf16_lossy(&json))
}

/// The pages of one sort that the line's links hold.
pub fn pages(line: &str, wanted: Page) -> impl Iterator<Item = Result<Value, String>> {
    let site = if wanted == Page::SudokuPad { "SudokuPad" } else { "f-puzzles" };
    packed(line).filter(move |it| it.0 == wanted).map(move |(_, data)| {
        let parse = |json: &str| serde_json::from_str(json).ok().filter(Value::is_object);
        let page =
            unpack(&data).and_then(|json| parse(&json).or_else(|| parse(&lengthened(&json))));
        page.ok_or_else(|| match data.len() {
            0..=LONGEST => format!("the {site} link is damaged or cut short"),
            _ => format!("the {site} link is over the limit of {LONGEST} characters"),
        })
    })
}

/// JSON for SudokuPad's short form, which has brief bare keys, single quotes, and no `{}` in lists.
fn lengthened(short: &str) -> String {
    const KEYS: [(&str, &str); 8] = [
        ("ce", "cells"),
        ("re", "regions"),
        ("ca", "cages"),
        ("v", "value"),
        ("l", "lines"),
        ("o", "overlays"),
        ("u", "underlays"),
        ("a", "arrows"),
    ];
    let (mut json, mut letters) = (String::new(), short.chars().peekable());
    while let Some(first) = letters.next() {
        let mut word = String::new();
        if "{}[],:".contains(first) {
            let is_gap =
                json.ends_with(',') && "],".contains(first) || json.ends_with('[') && first == ',';
            json.extend(is_gap.then_some("{}"));
            json.push(first);
        } else if "'\"".contains(first) {
            while let Some(letter) = letters.next().filter(|&it| it != first) {
                let escaped = if letter == '\\' { letters.next() } else { None };
                word.push(escaped.map_or(letter, |it| if it == 'n' { '\n' } else { it }));
            }
            json += &Value::from(word).to_string();
        } else if !first.is_whitespace() {
            word.push(first);
            word.extend(std::iter::from_fn(|| letters.next_if(|&it| !"{}[],:".contains(it))));
            let long = KEYS.iter().find(|it| it.0 == word).map_or(word.as_str(), |it| it.1);
            json += &match (letters.peek(), long) {
                (Some(':'), key) => Value::from(key),
                (_, "t") => true.into(),
                (_, "f") => false.into(),
                _ => word.parse().unwrap_or_else(|_| word.as_str().into()),
            }
            .to_string();
        }
    }
    json
}

/// Whether a field says anything.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => true,
    }
}

/// The first field that says something and is not among those known.
pub fn unknown_field<'a>(object: &'a Value, known: &[&str]) -> Option<&'a str> {
    let mut fields = object.as_object()?.iter().map(|(key, value)| (key.as_str(), value));
    fields.find(|(key, value)| is_set(value) && !known.contains(key)).map(|(key, _)| key)
}

/// A whole number, bare or in a string.
pub fn number<N: TryFrom<i64>>(value: &Value) -> Option<N> {
    value.as_i64().or_else(|| value.as_str()?.trim().parse().ok())?.try_into().ok()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The words of a field, which some makers give as a list of paragraphs.
pub fn text_in(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(paragraphs) => Vec::from_iter(paragraphs.iter().map(text_in)).join(" "),
        _ if is_set(value) => value.to_string(),
        _ => String::new(),
    }
}
