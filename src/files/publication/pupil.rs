//! A member of a class.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pupil {
    pub name: String,
    /// Empty for none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub group: String,
}

impl Pupil {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), group: String::new() }
    }
}

/// A group's name as a recipe can give it: without the marks that part a recipe's lines.
pub fn group_name(typed: &str) -> String {
    let words = typed.split(|c: char| c.is_whitespace() || ":;,#".contains(c));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

/// The same for all the ways to type one group's name.
pub fn group_key(typed: &str) -> String {
    group_name(typed).to_lowercase()
}

pub fn is_same_group(first: &str, second: &str) -> bool {
    group_key(first) == group_key(second)
}
