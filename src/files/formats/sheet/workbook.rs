//! The sheets of a workbook as tab-separated text, which is then read like any other.

use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Range, Reader, Xls, XlsOptions, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::files::limits::{MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS};
use crate::text::words::excerpt_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workbook {
    Xlsx,
    Xls,
    Ods,
}

/// One that holds something. Its first line is its first row.
pub struct Sheet {
    pub name: String,
    pub text: String,
}

/// A workbook stores no empty row or column after its last entry, though a grid may end in some.
const MARGIN: usize = 2;

impl Workbook {
    pub fn sheets(self, bytes: &[u8]) -> Result<Vec<Sheet>, String> {
        if bytes.len() > MAX_WORKBOOK_BYTES {
            return Err(too_many_bytes());
        }
        let mut sheets = Sheets::default();
        match self {
            Self::Xlsx => {
                check_unpacked_size(bytes)?;
                sheets.take_xlsx(bytes)?;
            }
            Self::Ods => {
                check_unpacked_size(bytes)?;
                check_repeats(bytes)?;
                sheets.take_all(Ods::new(Cursor::new(bytes)).map_err(damaged)?)?;
            }
            Self::Xls => {
                let mut options = XlsOptions::default();
                options.max_cells = MAX_WORKBOOK_CELLS;
                let book = Xls::new_with_options(Cursor::new(bytes), options);
                sheets.take_all(book.map_err(|why| {
                    match why {
                        calamine::XlsError::CellLimitExceeded { .. } => too_many_cells(),
                        _ => "it is a Word document or another Office file, or a workbook that is \
                          damaged or has a password"
                            .into(),
                    }
                })?)?;
            }
        }
        if sheets.done.is_empty() {
            return Err("the workbook has nothing in its cells".into());
        }
        Ok(sheets.done)
    }
}

#[derive(Default)]
struct Sheets {
    done: Vec<Sheet>,
    /// Those of the sheet at hand, by row and column.
    entries: Vec<((usize, usize), String)>,
    cells: usize,
    bytes: usize,
}

impl Sheets {
    /// Cell by cell, since two cells far apart would make a range of billions.
    fn take_xlsx(&mut self, bytes: &[u8]) -> Result<(), String> {
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let is_grid = |sheet: &&calamine::Sheet| sheet.typ == calamine::SheetType::WorkSheet;
        let names = book.sheets_metadata().iter().filter(is_grid).map(|sheet| sheet.name.clone());
        for name in Vec::from_iter(names) {
            let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, col) = cell.get_position();
                self.take((row as usize, col as usize), &cell.get_value().clone().into())?;
            }
            self.end_sheet(name)?;
        }
        Ok(())
    }

    fn take_all<'a, R: Reader<Cursor<&'a [u8]>>>(&mut self, mut book: R) -> Result<(), String>
    where
        R::Error: Display,
    {
        for name in book.sheet_names() {
            let range: Range<Data> = book.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, col, data) in range.used_cells() {
                self.take((top as usize + row, left as usize + col), data)?;
            }
            self.end_sheet(name)?;
        }
        Ok(())
    }

    fn take(&mut self, place: (usize, usize), data: &Data) -> Result<(), String> {
        let text = match data {
            // As a spreadsheet shows it. Written out, its lost digits would pass for empty cells.
            Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}").replace('E', "E+"),
            _ => data.to_string().replace('\t', " "),
        };
        self.bytes += text.len();
        if self.bytes > MAX_WORKBOOK_BYTES {
            return Err(too_many_bytes());
        }
        self.entries.extend((!text.is_empty()).then_some((place, text)));
        Ok(())
    }

    fn end_sheet(&mut self, name: String) -> Result<(), String> {
        let entries = std::mem::take(&mut self.entries);
        let places = entries.iter().map(|(place, _)| *place);
        let last = places.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)));
        let Some((last_row, last_col)) = last else { return Ok(()) };
        self.cells = self.cells.saturating_add((last_row + 1).saturating_mul(last_col + 1));
        if self.cells > MAX_WORKBOOK_CELLS {
            return Err(too_many_cells());
        }
        let margin = if last_col > 1 { MARGIN } else { 0 };
        let (height, width) = (last_row + 1 + margin, last_col + 1 + margin);
        let mut fields = vec![""; height * width];
        for ((row, col), text) in &entries {
            fields[row * width + col] = text;
        }
        let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
        fields.chunks(width).try_for_each(|row| writer.write_record(row)).map_err(damaged)?;
        let text = String::from_utf8(writer.into_inner().map_err(damaged)?).map_err(damaged)?;
        self.done.push(Sheet { name, text });
        Ok(())
    }
}

/// By unpacking it, since the sizes that a zip states may be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), String> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_WORKBOOK_BYTES as u64;
    for index in 0..zip.len() {
        let mut part = zip.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(too_many_bytes)?;
    }
    Ok(())
}

/// An OpenDocument sheet stores equal rows and cells once, with a count, and calamine writes them
/// all out as it opens one. So they are counted first.
fn check_repeats(bytes: &[u8]) -> Result<(), String> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let content = BufReader::new(zip.by_name("content.xml").map_err(damaged)?);
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    let repeats = |tag: &BytesStart, name: &str| {
        let value = tag.try_get_attribute(name).ok().flatten();
        value.and_then(|it| it.value.parse::<u32>().ok()).map_or(1, u128::from)
    };
    // The sheets count as one below another.
    let (mut rows_before, mut height, mut width, mut size) = (0, 0, 0, 0);
    let (mut row, mut col, mut row_repeats, mut copies) = (0, 0, 1, 0);
    loop {
        buffer.clear();
        let (tag, has_content) = match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::Text(text) => {
                size += copies * text.len() as u128;
                continue;
            }
            _ => continue,
        };
        match tag.name().0 {
            "table:table" => (rows_before, row) = (height, 0),
            "table:table-row" => {
                row_repeats = repeats(&tag, "table:number-rows-repeated");
                (row, col, copies) = (row + row_repeats, 0, 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let col_repeats = repeats(&tag, "table:number-columns-repeated");
                col += col_repeats;
                let is_filled = has_content || tag.contains("office:") || tag.contains("formula");
                copies = if is_filled { row_repeats * col_repeats } else { 0 };
                if is_filled {
                    (height, width) = (rows_before + row, width.max(col));
                }
            }
            "text:s" => size += copies * repeats(&tag, "text:c"),
            _ => {}
        }
        size += copies * tag.len() as u128;
        if height * width > MAX_WORKBOOK_CELLS as u128 {
            return Err(too_many_cells());
        } else if size > MAX_WORKBOOK_BYTES as u128 {
            return Err(too_many_bytes());
        }
    }
}

fn damaged(why: impl Display) -> String {
    format!("the workbook is damaged: {}", excerpt_of(&why.to_string(), 100))
}

fn too_many_bytes() -> String {
    format!("the workbook is over the limit of {} MB, unpacked", MAX_WORKBOOK_BYTES / 1_000_000)
}

fn too_many_cells() -> String {
    format!(
        "the workbook is over the limit of {MAX_WORKBOOK_CELLS} cells, counted from A1 to the last \
         entry of each sheet"
    )
}
