//! The list of genres. A new genre is one folder and one line here.

super::dispatch::genres! { $
    Calcudoku => crate::calcudoku::Calcudoku,
    Doppelblock => crate::doppelblock::Doppelblock,
    Sudoku => crate::sudoku::Sudoku,
}
