//! Setting by printed cells, which Doppelblock and Sudoku share.
