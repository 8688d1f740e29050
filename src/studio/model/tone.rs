//! The tone of a message.

/// How a piece of news should be taken. Each has an icon, so that colour never says it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Warning,
    Bad,
}
