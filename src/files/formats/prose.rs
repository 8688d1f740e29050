//! Rules that another maker has written out in words. They are never interpreted.

use crate::engine::{Budget, Number, Puzzle, Verdict};
use crate::text::words::{excerpt_of, joined};

/// Enough for the hardest Killers, and short of what a person would wait for a file to open.
const PROOF_WORK: u64 = 10 * Budget::BRIEF;
const MOST_QUOTED: usize = 600;

#[derive(Clone, Debug)]
pub struct Prose {
    words: String,
    /// The maker's answer in reading order, as far as it is given.
    answer: Vec<Option<Number>>,
}

impl Prose {
    /// `None` if there are no words.
    pub fn new(words: &str, answer: &[Option<Number>]) -> Option<Self> {
        let words = joined(words.split_whitespace(), " ");
        // Sites fill an answer that nobody has entered with zeros.
        let is_blank = answer.iter().flatten().all(|&value| value == 0);
        let answer = if is_blank { Vec::new() } else { answer.to_vec() };
        (!words.is_empty()).then_some(Self { words, answer })
    }

    /// The words can be left unread only if the clues alone lead to the maker's answer. Gives a
    /// note that says so, or the cause of a refusal.
    pub fn check(&self, board: &Puzzle) -> Result<String, String> {
        let quoted = excerpt_of(&self.words, MOST_QUOTED);
        let fault = match board.verdict(&mut Budget::new(PROOF_WORK)) {
            Verdict::Unique(answer) => {
                let values =
                    answer.values().iter().map(|&digit| board.houses().alphabet.value(digit));
                let agrees =
                    |(ours, theirs): (Number, &Option<Number>)| theirs.is_none_or(|it| it == ours);
                if values.zip(&self.answer).all(agrees) {
                    return Ok(format!(
                        "The clues alone give one answer, so the written rules were left unread: {quoted}"
                    ));
                }
                "give another answer than its stored one"
            }
            Verdict::Several(..) => "give several answers",
            Verdict::None => "give no answer",
            Verdict::Undecided => "could not be proved to give one answer",
        };
        Err(format!(
            "this puzzle's clues alone {fault}, and Cagewright cannot follow its written rules: {quoted}"
        ))
    }
}
