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
mod peers;
pub mod position;
pub mod probe;
mod queue;
mod reason;
pub mod route;
mod score;
mod search;
mod shared_focus;
mod technique;
mod verdict;

pub use budget::{Budget, Cancel, Stop};
pub use candidates::{Searcher, TrueCandidates};
pub use clue_steps::ClueFocus;
pub use ladder::{Finding, Focus};
pub use learning::Learner;
pub use path::{BreakIn, Difficulty, Path, Rating, Removals, Step};
pub use patterns::{Pattern, PatternFocus, Patterns};
pub use peers::Peers;
pub use position::Position;
pub use queue::{ClueQueue, Depth};
pub use reason::{
    Bound, CageFillings, Claim, Contradiction, Holder, KnownSum, Link, Measure, Reason, Shares,
    Split, SumAsCage, Via, Window,
};
pub use score::{Arithmetic, Measures, Round, Score};
pub use search::{Halt, Propagate, Query, Search, fade, with_restarts};
pub use shared_focus::SharedFocus;
pub use technique::{Grade, Technique, TechniqueSet};
pub use verdict::{AnswerCount, Answers, Outcome, Verdict};
