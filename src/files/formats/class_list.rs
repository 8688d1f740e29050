//! A list of pupils: a name on each line, or a register with a header. Nothing but names is taken.

use super::lines::{Line, TextError, lines};
use super::table::Delimiter;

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
/// A register may have its class and its year above the header.
const LATEST_HEADER: usize = 5;

/// The names in order.
pub fn read(text: &str) -> Result<Vec<String>, TextError> {
    let rows = Vec::from_iter(lines(text).filter(|line| line.text.contains(char::is_alphanumeric)));
    let mut first_rows = rows.iter().take(LATEST_HEADER).enumerate();
    let header = first_rows.find_map(|(row, &line)| Some((row, Header::of(line)?)));
    let mut names = Vec::new();
    for &line in &rows[header.as_ref().map_or(0, |(row, _)| row + 1)..] {
        let name = match &header {
            Some((_, header)) => header.name_in(line)?,
            None => lone_name(line)?,
        };
        let has_date_or_number = name.chars().filter(|c| c.is_numeric()).count() >= 4;
        if name.contains('@') || has_date_or_number {
            return Err(line.fault("this has an address, a date or a number beside the name; give that a column of its own"));
        }
        names.extend((!name.is_empty()).then_some(name));
    }
    Ok(names)
}

/// One name on each line, so that `read` gives them back.
pub fn write(names: &[String]) -> String {
    let line = |name: &String| match name.contains([',', ';', '\t']) {
        true => format!("\"{name}\"\n"),
        false => format!("{name}\n"),
    };
    names.iter().map(line).collect()
}

struct Header {
    delimiter: Option<Delimiter>,
    /// The columns that hold a name, or part of one.
    columns: Vec<usize>,
}

impl Header {
    fn of(line: Line) -> Option<Self> {
        let delimiter = Delimiter::of(line);
        let mut columns = Vec::new();
        for (column, heading) in fields(line, delimiter).into_iter().enumerate() {
            let word = String::from_iter(heading.chars().filter(|c| c.is_alphabetic()));
            if NAME_HEADINGS.contains(&word.to_lowercase().as_str()) {
                columns.push(column);
            }
        }
        (!columns.is_empty()).then_some(Self { delimiter, columns })
    }

    fn name_in(&self, line: Line) -> Result<String, TextError> {
        if self.delimiter.is_none() {
            return lone_name(line);
        }
        let fields = fields(line, self.delimiter);
        let parts = self.columns.iter().filter_map(|&column| fields.get(column).copied());
        Ok(Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" "))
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
            assert_eq!(read(typed).unwrap(), ["Ada Finch", "Ben Okoro"], "{typed}");
        }
        let names = read("Finch, Ada\n\"Okoro, Ben, jr\"").unwrap();
        assert_eq!(names, ["Finch, Ada", "Okoro, Ben, jr"]);
        assert_eq!(read(&write(&names)).unwrap(), names);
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
