//! Ready-made recipes, for the classroom and for books.

#[derive(Clone, Copy, Debug)]
pub struct Preset {
    /// Its name on the command line.
    pub key: &'static str,
    pub label: &'static str,
    pub hint: &'static str,
    pub recipe: &'static str,
    /// It is meant as a sheet for each pupil, not as a book.
    pub for_class: bool,
}

pub const PRESETS: &[Preset] = &[
    Preset {
        key: "addition",
        label: "Addition only",
        hint: "Easy 4x4 boards with sums alone",
        recipe: "30 easy 4x4 addition cages up to 3",
        for_class: true,
    },
    Preset {
        key: "add-subtract",
        label: "Add and subtract",
        hint: "Easy 5x5 boards with sums and differences",
        recipe: "30 easy 5x5 addition and subtraction cages up to 3",
        for_class: true,
    },
    Preset {
        key: "times-tables",
        label: "Times tables to 6",
        hint: "Easy 6x6 boards in which each product is of two numbers",
        recipe: "30 easy 6x6 times tables",
        for_class: true,
    },
    Preset {
        key: "tables-2-5",
        label: "Tables of 2 to 5",
        hint: "Easy 4x4 boards of products of two numbers from 2 to 5",
        recipe: "30 easy times tables digits 2..5",
        for_class: true,
    },
    Preset {
        key: "tables-6-9",
        label: "Tables of 6 to 9",
        hint: "Easy 4x4 boards of products of two numbers from 6 to 9",
        recipe: "30 easy times tables digits 6..9",
        for_class: true,
    },
    Preset {
        key: "tables-7-12",
        label: "Tables of 7 to 12",
        hint: "Easy 6x6 boards of products of two numbers from 7 to 12",
        recipe: "30 easy times tables digits 7..12",
        for_class: true,
    },
    Preset {
        key: "one-table",
        label: "The table of 7",
        hint: "Easy 5x5 boards in which each product is 7 times a number, and the other cages are sums",
        recipe: "30 easy 5x5 table of 7 addition cages up to 2",
        for_class: true,
    },
    Preset {
        key: "up-to-20",
        label: "Numbers up to 20",
        hint: "Easy 5x5 boards with all four operations and no target above 20",
        recipe: "30 easy 5x5 targets up to 20",
        for_class: true,
    },
    Preset {
        key: "first-sudoku",
        label: "First Sudoku",
        hint: "Easy 6x6 Sudoku with half the cells given",
        recipe: "30 easy 6x6 sudoku at least 18 givens",
        for_class: true,
    },
    Preset {
        key: "book",
        label: "A book of 200",
        hint: "From easy 5x5 to expert 8x8",
        recipe: "25 easy 5x5\n15 easy 6x6\n35 medium 6x6\n25 medium 7x7\n20 hard 6x6\n40 hard 7x7\n40 expert 8x8",
        for_class: false,
    },
    Preset {
        key: "gentle-sudoku",
        label: "Gentle Sudoku",
        hint: "100 easy 9x9 Sudoku with 38 givens, for beginners and large print",
        recipe: "100 easy 9x9 sudoku half-turn at least 38 givens",
        for_class: false,
    },
    Preset {
        key: "killer-book",
        label: "A Killer book",
        hint: "120 Killers, from easy 6x6 to hard 9x9",
        recipe: "20 easy 6x6 killer\n30 easy 9x9 killer\n40 medium 9x9 killer\n30 hard 9x9 killer",
        for_class: false,
    },
    Preset {
        key: "mixed-book",
        label: "A mixed book",
        hint: "120 easy and medium puzzles: Sudoku, jigsaws, Calcudoku, Killers and Doppelblock",
        recipe: "12 easy 9x9 sudoku half-turn at least 38 givens\n12 medium 9x9 sudoku half-turn\n\
                 12 easy 7x7 jigsaw half-turn at least 22 givens\n12 medium 7x7 jigsaw half-turn\n\
                 12 easy 5x5\n12 medium 6x6\n12 easy 6x6 killer\n12 medium 6x6 killer\n\
                 12 easy 6x6 doppelblock\n12 medium 6x6 doppelblock",
        for_class: false,
    },
];

/// What a new daily starts from: harder as the week goes on.
pub const USUAL_WEEK: &str = "mon tue: easy 5x5; wed thu: medium 6x6; fri: hard 6x6; sat: hard 7x7";
