//! Numbers of puzzles, as people type them: `1-20, 25`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::files::limits::MAX_PUZZLES;
use crate::text::words;

/// A set of numbers from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Numbers {
    /// Rising, with a gap between each two.
    spans: Vec<RangeInclusive<usize>>,
}

impl Numbers {
    /// One number, or a range of them.
    pub fn span(typed: &str) -> Result<RangeInclusive<usize>, &'static str> {
        let (first, last) = typed.split_once(['-', '–']).unwrap_or((typed, typed));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
            _ => Err("give a number from 1, or a rising range such as 1-20"),
        }
    }

    fn merged(mut all: Vec<RangeInclusive<usize>>) -> Self {
        all.sort_by_key(|span| *span.start());
        let mut spans: Vec<RangeInclusive<usize>> = Vec::new();
        for span in all {
            match spans.last_mut() {
                Some(last) if *span.start() <= last.end() + 1 => {
                    *last = *last.start()..=*last.end().max(span.end());
                }
                _ => spans.push(span),
            }
        }
        Self { spans }
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn contains(&self, number: usize) -> bool {
        let at = self.spans.partition_point(|span| *span.end() < number);
        self.spans.get(at).is_some_and(|span| span.contains(&number))
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.spans.iter().cloned().flatten()
    }
}

impl FromIterator<usize> for Numbers {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        Self::merged(numbers.into_iter().map(|number| number..=number).collect())
    }
}

impl FromStr for Numbers {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let items = typed.split([',', ';']).filter(|item| !item.trim().is_empty());
        let spans: Vec<_> = items.map(Self::span).collect::<Result<_, _>>()?;
        if spans.iter().any(|span| *span.end() > MAX_PUZZLES) {
            return Err(format!("no bank has more than {MAX_PUZZLES} puzzles"));
        }
        Ok(Self::merged(spans))
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |span: &RangeInclusive<usize>| match span.clone().into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        words::joined(self.spans.iter().map(written), ", ").fmt(f)
    }
}

impl TryFrom<String> for Numbers {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        typed.parse()
    }
}

impl From<Numbers> for String {
    fn from(numbers: Numbers) -> Self {
        numbers.to_string()
    }
}
