//! A recipe that was planned in a spreadsheet. Each row is one line of it, whatever the order of
//! the columns.

use super::lines::content;
use super::sheet::{Delimiter, column_name, fields};

const SIZE: &str = "size";
const COLUMNS: [&str; 11] = [
    SIZE,
    "count",
    "number",
    "puzzles",
    "grade",
    "difficulty",
    "level",
    "genre",
    "kind",
    "type",
    "options",
];

/// The recipe as it would be typed.
pub fn lines_of(table: &str) -> String {
    let (mut recipe, mut size_column) = (String::new(), None);
    for line in content(table) {
        let row = fields(line, Delimiter::of(line));
        let is_name = |field: &&str| field.is_empty() || COLUMNS.contains(&&*column_name(field));
        if row.iter().all(is_name) && !line.text.contains(char::is_numeric) {
            size_column = row.iter().position(|it| column_name(it) == SIZE).or(size_column);
            continue;
        }
        let mut words = Vec::new();
        for (column, field) in row.into_iter().enumerate() {
            let field = field.strip_suffix(".0").unwrap_or(field);
            match field.parse::<u64>() {
                Ok(size) if size_column == Some(column) => words.push(format!("{size}x{size}")),
                // After "targets 12" a count would be one more target.
                Ok(count) => words.insert(0, count.to_string()),
                Err(_) => words.extend((!field.is_empty()).then(|| field.to_owned())),
            }
        }
        recipe += &(words.join(" ") + "\n");
    }
    recipe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_a_line_in_any_order_of_columns() {
        for table in [
            "easy,2,4x4\nmedium,3,5x5",
            "Grade;Size;Count;\neasy;4;2;\n;;;\nmedium;5.0;3;",
            "\"2\"\teasy\t4x4\t\t\n3 medium 5x5\t\t\t\t",
        ] {
            assert_eq!(lines_of(table), "2 easy 4x4\n3 medium 5x5\n", "{table}");
        }
    }
}
