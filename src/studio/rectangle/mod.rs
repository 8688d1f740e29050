//! Completing Sudoku rectangles, and the 4x4 census.
