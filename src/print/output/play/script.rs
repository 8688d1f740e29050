//! The page's script. It is written as modules, which a file with no server cannot load, so they
//! are joined into one. Their top-level names must therefore differ.

use crate::engine::FURTHER_TYPES;

macro_rules! modules {
    ($($name:literal),*) => {
        [$(include_str!(concat!("../../../../assets/play/", $name, ".js"))),*]
    };
}

/// Each comes after those that it imports.
const MODULES: [&str; 13] = modules![
    "data", "dom", "storage", "progress", "rules", "hints", "marks", "game", "typing", "board",
    "panel", "list", "main"
];

pub fn joined() -> String {
    let mut script = String::from("\"use strict\";\n");
    for line in MODULES.iter().flat_map(|module| module.lines()) {
        if !line.starts_with("import ") {
            script += line.strip_prefix("export ").unwrap_or(line);
            script.push('\n');
        }
    }
    for clue_type in FURTHER_TYPES {
        script += &format!("holds.{} = {};\n", clue_type.key, clue_type.play_rule);
    }
    script
}
