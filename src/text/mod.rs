//! Sentences.

pub mod words;
