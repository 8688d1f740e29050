//! What every kernel shares: budgets, search, the ladder, probing and common patterns.

mod budget;
mod candidates;
pub mod chain;
mod clue_steps;
pub mod ladder;
mod learning;
mod network;
mod path;
mod patterns;
pub mod probe;
mod queue;
mod reason;
mod score;
mod search;
pub mod short;
mod technique;
mod verdict;

pub use budget::{Budget, Cancel, Stop};
pub use candidates::{Searcher, TrueCandidates};
pub use learning::Learner;
pub use path::{Difficulty, Path, Rating, Removals, Step};
pub use patterns::{LARGEST_PATTERN, Pattern, find_confined, find_fish, find_subset};
pub use queue::{ClueQueue, Depth};
pub use reason::{CageFillings, Claim, Contradiction, Link, Measure, Reason, Shares, Via, Window};
pub use score::{OpenMove, Round, Score};
pub use search::{Halt, Propagate, Query, Search, with_restarts};
pub use technique::{Grade, Technique, TechniqueSet};
pub use verdict::AnswerCount;
pub use verdict::{Answers, Outcome, Verdict};
