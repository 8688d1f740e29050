//! The words of a register that are no pupil's name.

use crate::files::formats::sheet::column_name;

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
/// What may stand before such a heading.
const WHOSE: &[&str] =
    &["", "legal", "preferred", "child", "childs", "pupil", "pupils", "student", "students"];
const GROUP_HEADINGS: &[&str] = &["group", "gruppe", "grupo", "groupe", "グループ", "班"];
const TOTALS: &[&str] = &["total", "totals", "summe", "gesamt", "anzahl", "合計"];

pub fn heads_names(field: &str) -> bool {
    let heading = column_name(field);
    let mut bare = WHOSE.iter().filter_map(|whose| heading.strip_prefix(whose));
    bare.any(|bare| NAME_HEADINGS.contains(&bare))
}

pub fn heads_groups(field: &str) -> bool {
    GROUP_HEADINGS.contains(&&*column_name(field))
}

/// Whether a row that has this field counts the pupils: "Total", or "Total pupils: 26".
pub fn starts_total(field: &str) -> bool {
    let first_word = field.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    TOTALS.contains(&&*first_word.to_lowercase())
}
