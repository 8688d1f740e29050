//! Replacing files atomically.
