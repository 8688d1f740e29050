//! What the tests of each genre's formats share.

use super::genre::{Formats, Imported, TextFormat};
use crate::engine::Rng;
use crate::files::bank::Notes;
use crate::genres::testing::Concrete;

/// Calcudoku as people type it, which no other genre may claim.
pub const CAGE_TEXTS: [&str; 4] = [
    "a=5+ b=6x c=1- d=1-\na b b\na a c\nd d c",
    "3:_baa_3a,a5m6s1s1",
    "5+ A1 B1 B2\n6x A2 A3\n1- B3 C3\n1- C1 C2",
    "3 4\n0, 1, 1\n0, 0, 2\n3, 3, 2\n0 + 5\n1 * 6\n2 - 1\n3 - 1",
];

impl Imported {
    pub fn concrete<B: Concrete>(&self) -> B {
        B::of(self.board.clone())
    }
}

impl Formats {
    pub fn reads_or_names_a_line(&self, text: &str) -> bool {
        (self.sniff)(text);
        let lines = 1..=text.lines().count().max(1);
        (self.read)(text).inspect_err(|error| assert!(lines.contains(&error.line))).is_ok()
    }

    pub fn written(&self, board: &impl Concrete, format: TextFormat) -> Result<String, String> {
        (self.write)(&board.puzzle(), format, &Notes::default())
    }
}
/// The text with a few characters put in, taken out or changed.
pub fn garbled(text: &str, rng: &mut Rng) -> String {
    let noise: Vec<char> = "0123456789 \n\n\t.,-+|#xgzA:/é■".chars().collect();
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(4) {
        let start = rng.below(letters.len() + 1);
        let end = (start + rng.pick(&[0, 1, 1, 30]).unwrap()).min(letters.len());
        letters.splice(start..end, rng.pick(&noise).filter(|_| rng.chance(2, 3)));
    }
    letters.into_iter().collect()
}
