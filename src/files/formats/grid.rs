//! What the readers and writers of typed grids share.

/// What people type in an empty cell.
pub fn is_blank(typed: &str) -> bool {
    typed.chars().all(|c| ".-_?·•–—".contains(c))
}

/// A character that only draws an upright rule.
pub fn is_bar(c: char) -> bool {
    "|!│┃║".contains(c)
}

/// Whether the line only draws a level rule: `---+---`.
pub fn is_rule(text: &str) -> bool {
    let draws = |c: char| "-=+|*.:' \t".contains(c) || ('─'..='╿').contains(&c);
    let is_level = text.contains("--") || text.contains(['=', '+', '─', '━', '═']);
    is_level && text.chars().all(draws)
}

/// The size in a heading such as "Sudoku 9x9", and the words after it in lower case.
pub fn heading(text: &str, name: &str) -> Option<(usize, String)> {
    let (start, rest) = text.split_at_checked(name.len())?;
    let rest = start.eq_ignore_ascii_case(name).then(|| rest.trim_start().to_lowercase())?;
    let (dimensions, rest) = rest.split_once([' ', ',']).unwrap_or((&rest, ""));
    let (height, width) = self::dimensions(dimensions)?;
    (height == width).then(|| (width, rest.trim().to_owned()))
}

/// "2x3".
pub fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (height, width) = text.split_once(['x', '×'])?;
    height.parse().ok().zip(width.parse().ok())
}
