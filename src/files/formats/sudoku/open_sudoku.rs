//! XML. That of OpenSudoku is read, and any other is refused by name.

use quick_xml::XmlVersion;
use quick_xml::events::Event;

use super::symbols;
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::{Line, LineCounter, TextError, content};
use crate::files::formats::reader::Reader;
use crate::files::formats::sheet::characters;
use crate::files::formats::sketch::Sketch;
use crate::text::words::excerpt;

pub fn read(text: &str, reader: &mut Reader) -> Option<Result<(), TextError>> {
    let tag = content(text).next()?.text.strip_prefix('<')?;
    let name_end = tag.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let is_tag = tag.starts_with(['?', '!'])
        || name_end.len() < tag.len() && name_end.starts_with([' ', '>']);
    (is_tag && text.contains("</")).then(|| read_games(text, reader))
}

fn read_games(text: &str, reader: &mut Reader) -> Result<(), TextError> {
    let (mut xml, mut lines) = (quick_xml::Reader::from_str(text), LineCounter::new(text, 1));
    let mut has_root = false;
    loop {
        let line: Line =
            lines.line_of(&text[text.floor_char_boundary(xml.buffer_position() as usize)..][..0]);
        let broken = |why: &dyn ToString| {
            line.fault(format!("the XML is broken: {}", excerpt(&why.to_string())))
        };
        let (tag, has_content) = match xml.read_event().map_err(|why| broken(&why))? {
            Event::Eof => return Ok(()),
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            _ => continue,
        };
        let attribute = |name| {
            let found = tag.try_get_attribute(name).map_err(|why| broken(&why))?;
            let value =
                found.map(|it| it.normalized_value(XmlVersion::default()).map(String::from));
            value.transpose().map_err(|why| broken(&why))
        };
        match (tag.name().0, std::mem::replace(&mut has_root, true)) {
            ("opensudoku", _) => {}
            ("ksudoku", false) => {
                return Err(line.fault("this is a KSudoku save, which we do not read"));
            }
            (root, false) => {
                let root = excerpt(root);
                return Err(line.fault(format!(
                    "this is XML of a program that we do not know, starting with {root}"
                )));
            }
            ("game", _) => {
                let data = attribute("cells_data")?.or(attribute("data")?);
                let sketch = game(&data.unwrap_or_default()).map_err(|why| line.fault(why))?;
                reader.found.push(line, sketch)?;
            }
            ("folder", _) => reader.found.bank_title = attribute("name")?.unwrap_or_default(),
            ("name", _) if has_content => {
                let name = xml.read_text(tag.name()).map_err(|why| broken(&why))?;
                reader.found.bank_title =
                    quick_xml::escape::unescape(&name).map_err(|why| broken(&why))?.trim().into();
            }
            _ => {}
        }
    }
}

/// 81 digits; or a version, and then for each cell its value, some fields of marks, and whether it is
/// editable. A given is not.
fn game(data: &str) -> Result<Sketch, String> {
    let cells = match data.strip_prefix("version:") {
        None => Vec::from_iter(characters(data.trim())),
        Some(rest) => {
            let mut fields = rest.split(['|', ' ', '\n']).filter(|it| !it.is_empty());
            let per_cell = match fields.next().unwrap_or_default() {
                "1" | "2" | "3" => 3,
                "4" => 4,
                "5" => 5,
                other => {
                    let version = excerpt(other);
                    return Err(format!(
                        "this OpenSudoku game is of version {version}; we read 1 to 5"
                    ));
                }
            };
            let fields = Vec::from_iter(fields);
            let cells = fields.chunks(per_cell);
            cells
                .map(|cell| if cell.get(per_cell - 1) == Some(&"0") { cell[0] } else { "0" })
                .collect()
        }
    };
    match cells.len() {
        81 => symbols::sketch(&cells, 9, &Heading::default()).map_err(|(_, why)| why),
        count => Err(format!("this OpenSudoku game has {count} cells, not 81")),
    }
}
