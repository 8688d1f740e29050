//! A list of pupils: a name on each line, or a register with a header. Nothing but names and
//! groups is taken.

use std::path::Path;

use super::lines::{Line, TextError, lines};
use super::table::Delimiter;
use crate::files::{self, Pupil, disk, group_name};

const MOST_BYTES: usize = 500_000;

/// What registers call a column of names, in lower case and without spaces or punctuation.
const NAME_HEADINGS: &[&str] = &[
    "name",
    "names",
    "fullname",
    "firstname",
    "lastname",
    "surname",
    "forename",
    "givenname",
    "familyname",
    "pupil",
    "pupils",
    "pupilname",
    "student",
    "students",
    "studentname",
    "vorname",
    "nachname",
    "familienname",
    "schüler",
    "schülerin",
    "nombre",
    "apellido",
    "apellidos",
    "alumno",
    "alumna",
    "nom",
    "prénom",
    "prenom",
    "nomdefamille",
    "élève",
    "名前",
    "氏名",
    "姓",
    "名",
];
const GROUP_HEADINGS: &[&str] = &["group", "gruppe", "grupo", "groupe", "グループ", "班"];
/// A register may have its class and its year above the header.
const LATEST_HEADER: usize = 5;

/// The text of a list. The error names the file and the cause.
pub fn text_of(path: &Path) -> Result<String, String> {
    let bytes = disk::read(path, MOST_BYTES).map_err(|error| error.to_string())?;
    files::decoded(&bytes).map_err(|why| format!("{}: {why}", path.display()))
}

/// The pupils in order, from the columns that the headings point to.
pub fn read(text: &str) -> Result<Vec<Pupil>, TextError> {
    Columns::by_headings(text).unwrap_or_default().read(text)
}

/// One name on each line, so that `read` gives them back.
pub fn write(pupils: &[Pupil]) -> String {
    let line = |Pupil { name, .. }: &Pupil| match name.contains([',', ';', '\t']) {
        true => format!("\"{name}\"\n"),
        false => format!("{name}\n"),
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
    /// The first row that has all the columns, among those that are not blank.
    top: usize,
    /// That row is a header, and no pupil.
    pub has_header: bool,
    /// Those that hold a name, or part of one.
    pub names: Vec<usize>,
    pub group: Option<usize>,
}

impl Columns {
    fn by_headings(text: &str) -> Option<Self> {
        rows(text).take(LATEST_HEADER).enumerate().find_map(|(top, line)| {
            let delimiter = Delimiter::of(line);
            let letters =
                |heading: &str| heading.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
            let headings = Vec::from_iter(fields(line, delimiter).into_iter().map(letters));
            let is_among = |known: &[&str], column: usize| known.contains(&&*headings[column]);
            let names =
                Vec::from_iter((0..headings.len()).filter(|&it| is_among(NAME_HEADINGS, it)));
            let group = (0..headings.len()).find(|&it| is_among(GROUP_HEADINGS, it));
            (!names.is_empty()).then_some(Self { delimiter, top, has_header: true, names, group })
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
        let (top, line) = rows(text).enumerate().find(|&(_, line)| filled(line) > 1)?;
        // A header that is taken for a pupil is seen at once. A pupil taken for a header is not.
        Some(Self { delimiter: Delimiter::of(line), top, ..Self::default() })
    }

    /// What its top row has in each column.
    pub fn top_row<'t>(&self, text: &'t str) -> Vec<&'t str> {
        rows(text).nth(self.top).map(|line| fields(line, self.delimiter)).unwrap_or_default()
    }

    pub fn read(&self, text: &str) -> Result<Vec<Pupil>, TextError> {
        let mut pupils = Vec::new();
        for line in rows(text).skip(self.top + usize::from(self.has_header)) {
            let pupil = self.pupil_in(line)?;
            let has_date_or_number = pupil.name.chars().filter(|c| c.is_numeric()).count() >= 4;
            if pupil.name.contains('@') || has_date_or_number {
                return Err(line.fault("this has an address, a date or a number beside the name; give that a column of its own"));
            }
            pupils.extend((!pupil.name.is_empty()).then_some(pupil));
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

fn fields(line: Line<'_>, delimiter: Option<Delimiter>) -> Vec<&str> {
    delimiter.map_or(vec![line.text.trim_matches('"')], |delimiter| delimiter.fields(line))
}

/// The name on a line that has no header to say what else it holds.
fn lone_name(line: Line) -> Result<String, TextError> {
    let mut filled = fields(line, Delimiter::of(line));
    filled.retain(|field| !field.is_empty());
    let is_given_name =
        |text: &str| text.starts_with(char::is_uppercase) && !text.contains(char::is_numeric);
    match filled[..] {
        [name] => Ok(name.into()),
        // "Finch, Ada". A spreadsheet writes no space after its commas.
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
    fn columns_with_no_header_are_refused() {
        for typed in [
            "Ada Finch,ada@example.org",
            "Ada Finch, ada@example.org",
            "Ada Finch;needs help",
            "Ada Finch 1.2.2017",
            "Ada <ada@example.org>",
            "Ada, Ben, Cleo",
        ] {
            assert!(read(typed).unwrap_err().to_string().starts_with("line 1"), "{typed}");
        }
    }
}
