//! The dialog that generates puzzles.
