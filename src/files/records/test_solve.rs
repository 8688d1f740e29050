//! A finished test-solve, as files hold it.

use serde::{Deserialize, Serialize};

use crate::files::bank::TestSolve;
use crate::text::words::excerpt;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TestSolveRecord {
    seconds: u32,
    #[serde(default)]
    hints: u32,
    /// In hexadecimal, since many readers of JSON round large numbers.
    board: String,
}

impl From<&TestSolve> for TestSolveRecord {
    fn from(&TestSolve { seconds, hints, board }: &TestSolve) -> Self {
        Self { seconds, hints, board: format!("{board:016x}") }
    }
}

impl TryFrom<TestSolveRecord> for TestSolve {
    type Error = String;

    fn try_from(
        TestSolveRecord { seconds, hints, board }: TestSolveRecord,
    ) -> Result<Self, String> {
        match u64::from_str_radix(&board, 16) {
            Ok(board) => Ok(Self { seconds, hints, board }),
            Err(_) => Err(format!("{} is not a board's 16 hexadecimal digits", excerpt(&board))),
        }
    }
}
