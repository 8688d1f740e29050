//! The list of genres. A new genre is one folder and one line here.

super::dispatch::genres! { $
    Calcudoku => crate::genres::cages::Calcudoku,
    Doppelblock => crate::genres::givens::doppelblock::Doppelblock,
    Sudoku => crate::genres::givens::sudoku::Sudoku,
}
