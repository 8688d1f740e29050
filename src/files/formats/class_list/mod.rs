//! A list of pupils: a name on each line, or a register with a header. Nothing but names and
//! groups is taken.

mod headings;

use std::cmp::Reverse;

use self::headings::{heads_groups, heads_names, starts_total};
use super::lines::{Line, TextError, lines};
use super::sheet::{Delimiter, fields, with_whole_rows};
use crate::files::{Pupil, group_name};
use crate::text::words;

pub const MOST_BYTES: usize = 500_000;

/// A register may have its class and its year above the header.
const LATEST_HEADER: usize = 5;

/// The pupils in order, from the columns that the headings point to.
pub fn read(text: &str) -> Result<Vec<Pupil>, TextError> {
    let columns = Columns::by_headings(text).unwrap_or_default();
    let top_row = columns.top_row(text);
    let headings = Vec::from_iter(columns.names.iter().map(|&column| top_row[column]));
    // More than a given name and a family name are a parent's, or those of a second list.
    let is_ambiguous = match headings[..] {
        [first, second] => first == second,
        _ => headings.len() > 2,
    };
    if is_ambiguous && let Some(header) = columns.rows(text).next() {
        let headings = words::and(headings);
        return Err(header
            .fault(format!("{headings} could each be a pupil's name; keep only the pupils' own")));
    }
    if let Some(line) = likely_title(text).filter(|_| !columns.has_header) {
        let words = words::excerpt(line.text);
        return Err(line.fault(format!(
            "{words} may be a title; take it out, or put the line \"Name\" above the first pupil"
        )));
    }
    columns.read(text)
}

/// The first line, if it is unlike the rest: it alone has a number or ends in a colon, or it has
/// several words and stands apart.
fn likely_title(text: &str) -> Option<Line<'_>> {
    let [first, second, third] = Vec::from_iter(rows(text).take(3))[..] else { return None };
    let is_marked = |line: Line| line.text.contains(char::is_numeric) || line.text.ends_with(':');
    let mut names = rows(text).skip(1).filter(|line| !starts_total(line.text));
    let is_marked_alone = is_marked(first) && !names.any(is_marked);
    let has_gap = second.number > first.number + 1 && third.number == second.number + 1;
    (is_marked_alone || has_gap && first.text.contains(' ')).then_some(first)
}

/// One name on each line, so that `read` gives them back.
pub fn write(pupils: &[Pupil]) -> String {
    let line = |Pupil { name, .. }: &Pupil| {
        if name.contains([',', ';', '\t']) {
            format!("\"{}\"\n", name.replace('"', "\"\""))
        } else {
            format!("{name}\n")
        }
    };
    pupils.iter().map(line).collect()
}

fn rows(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| line.text.contains(char::is_alphanumeric))
}

/// Where a register has what is to be taken from it. By default, each line is one name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    delimiter: Option<Delimiter>,
    /// The number of the first line that has all the columns.
    top: usize,
    /// That row is a header, and no pupil.
    pub has_header: bool,
    /// Those that hold a name, or part of one.
    pub names: Vec<usize>,
    pub group: Option<usize>,
}

impl Columns {
    /// The header is the row with the most headings that we know, or the first of several such.
    fn by_headings(text: &str) -> Option<Self> {
        let first_rows = rows(text).take(LATEST_HEADER);
        let headers = first_rows.filter_map(Self::under_header);
        headers.min_by_key(|it| Reverse(it.names.len() + usize::from(it.group.is_some())))
    }

    fn under_header(line: Line) -> Option<Self> {
        let delimiter = Delimiter::of(line);
        let headings = fields(line, delimiter);
        let names = Vec::from_iter((0..headings.len()).filter(|&it| heads_names(headings[it])));
        let group = headings.iter().position(|heading| heads_groups(heading));
        (!names.is_empty()).then_some(Self {
            delimiter,
            top: line.number,
            has_header: true,
            names,
            group,
        })
    }

    /// A start for the user's own choice, or `None` for a plain list of names.
    pub fn of_register(text: &str) -> Option<Self> {
        if let Some(headed) = Self::by_headings(text) {
            return headed.delimiter.map(|_| headed);
        } else if read(text).is_ok() {
            return None;
        }
        let filled = |line: Line| {
            fields(line, Delimiter::of(line)).iter().filter(|it| !it.is_empty()).count()
        };
        let line = rows(text).find(|&line| filled(line) > 1)?;
        // A header that is taken for a pupil is seen at once. A pupil taken for a header is not.
        Some(Self { delimiter: Delimiter::of(line), top: line.number, ..Self::default() })
    }

    fn rows<'t>(&self, text: &'t str) -> impl Iterator<Item = Line<'t>> {
        rows(text).skip_while(|line| line.number < self.top)
    }

    /// What its top row has in each column.
    pub fn top_row<'t>(&self, text: &'t str) -> Vec<&'t str> {
        self.rows(text).next().map(|line| fields(line, self.delimiter)).unwrap_or_default()
    }

    pub fn read(&self, text: &str) -> Result<Vec<Pupil>, TextError> {
        let text = &with_whole_rows(text)?;
        let header = self.has_header.then(|| self.top_row(text));
        let mut pupils = Vec::new();
        for line in self.rows(text) {
            let cells = fields(line, self.delimiter);
            // A long register repeats its header on each page, and may count its pupils.
            let is_total =
                cells.iter().find(|it| !it.is_empty()).is_some_and(|it| starts_total(it));
            if is_total || header.as_ref() == Some(&cells) {
                continue;
            }
            let width = header.as_ref().map_or(cells.len(), Vec::len);
            if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
                return Err(line.fault("this line has more columns than the header; put a name with a comma in quotation marks"));
            }
            let mut pupil = self.pupil_in(line)?;
            pupil.name = pupil.name.replace("\"\"", "\"");
            let has_date_or_number = pupil.name.chars().filter(|c| c.is_numeric()).count() >= 4;
            if pupil.name.contains('@') || has_date_or_number {
                return Err(line.fault("this has an address, a date or a number beside the name; give that a column of its own"));
            }
            if !pupil.name.is_empty() {
                pupils.push(pupil);
            }
        }
        Ok(pupils)
    }

    fn pupil_in(&self, line: Line) -> Result<Pupil, TextError> {
        if self.delimiter.is_none() {
            return lone_name(line).map(Pupil::named);
        }
        let fields = fields(line, self.delimiter);
        let field = |column: usize| fields.get(column).copied().filter(|it| !it.is_empty());
        Ok(Pupil {
            name: Vec::from_iter(self.names.iter().copied().filter_map(field)).join(" "),
            group: self.group.and_then(field).map(group_name).unwrap_or_default(),
        })
    }
}

/// The name on a line that has no header to say what else it holds.
fn lone_name(line: Line) -> Result<String, TextError> {
    let mut filled = fields(line, Delimiter::of(line));
    filled.retain(|field| !field.is_empty());
    let is_given_name = |text: &str| {
        text.starts_with(char::is_uppercase)
            && text.chars().count() > 1
            && !text.contains(char::is_numeric)
    };
    match filled[..] {
        [name] => Ok(name.into()),
        // "Finch, Ada". A spreadsheet writes no space after its commas, and one letter may be a group.
        [family, given] if line.text.contains(", ") && is_given_name(given) => Ok(format!("{family}, {given}")),
        _ => Err(line.fault(format!(
            "this line has {} columns; put one name on each line, or head the column of names with \"Name\"",
            filled.len()
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_register_gives_its_names_and_nothing_else() {
        for typed in [
            "Ada Finch\nBen Okoro\n",
            "Name\n\nAda Finch,,\n\"Ben Okoro\"",
            "First name,Last name,E-mail\nAda,Finch,ada@example.org\nBen,Okoro,ben@example.org",
            "Klasse 4b;;\nNr.;Name;Geboren\n1;Ada Finch;01.02.2017\n2;Ben Okoro;03.04.2017\n;;",
            "Parent name\tStudent\nEve Finch\tAda Finch\nMax Okoro\tBen Okoro",
            "Notes,Name\r\n\"Sits in front\r\n\r\nSays \"\"no\"\"\",Ada Finch\r\n5\" tall,Ben Okoro",
            "Name,Mrs Lee\nLegal Forename,Surname\nAda,Finch\nLegal Forename,Surname\nBen,Okoro",
            "Child's name\nAda Finch\nBen Okoro",
            "Class 4b\nName\nAda Finch\nBen Okoro\nTotal pupils: 2",
            "No.,Name\n1,Ada Finch\n2,Ben Okoro\nTotal,2",
            "Ada Finch\nBen Okoro\nTotal,2",
        ] {
            assert_eq!(
                read(typed).unwrap(),
                ["Ada Finch", "Ben Okoro"].map(Pupil::named),
                "{typed}"
            );
        }
        let names = read("Finch, Ada\n\"Okoro, Ben, jr\"").unwrap();
        assert_eq!(names, ["Finch, Ada", "Okoro, Ben, jr"].map(Pupil::named));
        assert_eq!(read(&write(&names)).unwrap(), names);
    }

    #[test]
    fn groups_come_from_their_column_and_any_column_can_be_chosen() {
        let ada = [Pupil { name: "Ada".into(), group: "red fox".into() }];
        assert_eq!(read("Gruppe;Vorname;Note\n red  fox ;Ada;2").unwrap(), ada);
        let register = "Class 4b;;\nKind;Born;Table\nAda;1.2.2017;red fox";
        let columns = Columns::of_register(register).unwrap();
        assert_eq!(columns.top_row(register), ["Kind", "Born", "Table"]);
        let chosen = Columns { has_header: true, names: vec![0], group: Some(2), ..columns };
        assert_eq!(chosen.read(register).unwrap(), ada);
        assert!(Columns { names: vec![1], ..chosen }.read(register).is_err());
        assert_eq!(Columns::of_register("Finch, Ada\nOkoro, Ben"), None);
    }

    #[test]
    fn columns_that_could_be_read_in_two_ways_are_refused() {
        for typed in [
            "Ada Finch,ada@example.org",
            "Ada Finch, ada@example.org",
            "Ada Finch;needs help",
            "Ada Finch 1.2.2017",
            "Ada <ada@example.org>",
            "Ada, Ben, Cleo",
            "Ada, A",
            "Spring term\n\nAda Finch\nBen Okoro",
            "4b\nAda Finch\nBen Okoro\nTotal: 2",
            "Foxes:\nAda Finch\nBen Okoro",
            "Name,Group,,Name,Group\nAda,a,,Ben,b",
            "First name,Last name,Name\nAda,Finch,Eve Finch",
            "\"Ada\nBen\nCleo",
        ] {
            assert!(read(typed).unwrap_err().to_string().starts_with("line 1"), "{typed}");
        }
        let too_wide = read("Name,Note\nAda,\"a\nb\"\nOkoro, Ben,c").unwrap_err();
        assert!(too_wide.to_string().starts_with("line 4: this line has more columns"));
    }
}
