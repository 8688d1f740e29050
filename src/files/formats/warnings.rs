//! What the user is told of a text: the readings that were chosen, and the lines passed over.

use crate::text::words::{count, excerpt};

const MOST_WARNINGS: usize = 20;
/// Of the lines that are passed over, so many are quoted.
const MOST_QUOTED: usize = 5;

#[derive(Default)]
pub struct Warnings {
    readings: Vec<String>,
    unread: Vec<String>,
    unquoted: usize,
}

impl Warnings {
    pub fn add(&mut self, reading: String) {
        if self.readings.len() < MOST_WARNINGS && !self.readings.contains(&reading) {
            self.readings.push(reading);
        }
    }

    pub fn pass_over(&mut self, line: usize, text: &str) {
        if self.unread.len() < MOST_QUOTED {
            self.unread.push(format!("Line {line}, {}, was not read.", excerpt(text)));
        } else {
            self.unquoted += 1;
        }
    }

    pub fn finish(self) -> Vec<String> {
        let mut all = [self.readings, self.unread].concat();
        if self.unquoted > 0 {
            all.push(format!("Also not read: {}.", count(self.unquoted, "more line")));
        }
        all
    }
}
