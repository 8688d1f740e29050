//! What every genre's solver shares: budgets, verdicts, grades, paths and the search.

mod budget;
mod path;
mod patterns;
mod search;
mod verdict;

pub use budget::{Budget, Cancel, Stop};
pub use path::{Grade, Path, Rating, Step, conclusion};
pub use patterns::{LARGEST_PATTERN, Pattern, find_fish, find_subset};
pub use search::{Halt, Rules, search};
pub use verdict::{Answers, Outcome, Verdict};
