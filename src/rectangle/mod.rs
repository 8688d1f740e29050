//! Completing Sudoku rectangles.
