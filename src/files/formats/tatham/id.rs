//! What the IDs of all the games share.

use percent_encoding::percent_decode_str;

use crate::files::formats::lines::leading_number;

/// The IDs of a game in a line: those in its links, and the other words that `is_id` accepts.
pub fn ids(line: &str, game: &str, is_id: impl Fn(&str) -> bool) -> Vec<String> {
    if !line.contains([':', '#', '%']) {
        return Vec::new();
    }
    // Markdown puts a backslash before each underscore.
    let line = percent_decode_str(line).decode_utf8_lossy().replace("\\_", "_");
    let (page, mut ids) = (format!("{game}.html#"), Vec::new());
    for word in line.split(|c: char| c.is_whitespace() || ";\"'<>()[]`“”".contains(c)) {
        let id = word.split_once(&page).map(|(_, id)| id).or(is_id(word).then_some(word));
        ids.extend(id.map(|id| id.trim_end_matches(['.', ',']).to_owned()));
    }
    ids
}

/// The parameters of an ID, and its description.
pub fn halves<'a>(id: &'a str, game: &str) -> Result<(&'a str, &'a str), String> {
    id.split_once(':').ok_or_else(|| {
        format!(
            "this is a seed for {game}'s generator, not a puzzle; in {game}, copy the game ID from \
             Game > Specific"
        )
    })
}

/// The size that starts some parameters, and the letters after it.
pub fn size_and_options(parameters: &str) -> Option<(usize, &str)> {
    let (size, options) = leading_number(parameters)?.ok()?;
    options.chars().all(|it| it.is_ascii_alphabetic()).then_some((size.try_into().ok()?, options))
}
