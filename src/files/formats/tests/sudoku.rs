//! Sudoku as lines and grids.

use super::*;
use crate::engine::{Board, BoxShape, Digit, Transform};
use crate::solver::sudoku::tests::random_board;

const LINE: &str =
    "1.3..6.8....7....3.8.1...5..........5..8..2.1.9..3.....4....9.86..9....2..2..5...";

#[track_caller]
fn imported(text: &str) -> Imported {
    let [imported] = read(text).try_into().unwrap();
    imported
}

fn only(text: &str) -> Board {
    imported(text).concrete()
}

/// The board typed with these marks for an empty cell, between cells, between boxes and between bands.
fn typed(board: &Board, [empty, gap, bar, rule]: [&str; 4]) -> String {
    let BoxShape { height, width } = board.houses().geometry.box_shape().unwrap();
    let cell = |given: &Option<Digit>| given.map_or(empty.to_owned(), |digit| digit.to_string());
    let group = |givens: &[Option<Digit>]| Vec::from_iter(givens.iter().map(cell)).join(gap);
    let rows = Vec::from_iter(
        board.clues.givens.rows().map(|row| Vec::from_iter(row.chunks(width).map(group)).join(bar)),
    );
    Vec::from_iter(rows.chunks(height).map(|band| band.join("\n"))).join(rule)
}

const STYLES: [[&str; 4]; 10] = [
    [".", " ", " | ", "\n------+-------+------\n"],
    ["0", " ", "  ", "\n\n"],
    ["_", " ", " │ ", "\n──────┼───────┼──────\n"],
    ["", ",", ",", "\n"],
    ["", "\t", "\t", "\n"],
    ["0", ", ", ", ", "\n"],
    ["0", "", "", "\n"],
    [".", "", "|", "\n-----------\n"],
    ["-", "", "", "\n"],
    ["x", "", " ", "\n\n"],
];

#[test]
fn ways_of_typing_give_the_same_board() {
    let mut rng = Rng::new(1);
    for size in [4, 6, 9, 16].into_iter().cycle().take(120) {
        let board = random_board(size, &mut rng).without_draft();
        for style in STYLES.into_iter().filter(|style| size < 10 || !style[1].is_empty()) {
            let text = typed(&board, style);
            assert_eq!(only(&text), board, "{text}");
            let titled = try_read(&format!("Grid 01\n{text}\n\n# Second\n{text}\n")).unwrap();
            assert_eq!(
                Vec::from_iter(titled.iter().map(|it| it.title.as_deref())),
                [Some("Grid 01"), Some("Second")]
            );
        }
    }
}

#[test]
fn boards_come_back_from_text_and_links() {
    let mut rng = Rng::new(2);
    for size in [4, 6, 8, 9, 12, 16, 25].into_iter().cycle().take(70) {
        let board = random_board(size, &mut rng).without_draft();
        let board = Board::of(board.puzzle().transformed(rng.pick(&Transform::ALL).unwrap()));
        let text = written(&board, TextFormat::Text).unwrap();
        let both = try_read(&format!("{text}\n\n{text}")).unwrap();
        assert_eq!(
            Vec::from_iter(both.into_iter().map(|it| it.concrete())),
            [board.clone(), board.clone()]
        );
        if size <= 16 {
            assert_eq!(only(&written(&board, TextFormat::Link).unwrap()), board);
        }
    }
}

#[test]
fn a_line_may_stand_among_other_fields() {
    assert_eq!(written(&only(LINE), TextFormat::Text).unwrap(), LINE);
    let zeros = LINE.replace('.', "0");
    for text in
        [format!("{LINE} # 7.2"), format!("quiz,rating\n{zeros},7"), format!("0a1b {zeros}  2.5")]
    {
        assert_eq!(only(&text), only(LINE));
    }
    assert_eq!(try_read(&"1...\t".replace('\t', "..2..3.....4\n").repeat(16)).unwrap().len(), 16);
}

#[test]
fn letters_stand_for_numbers_on_wide_boards() {
    let board = only(&typed(&random_board(16, &mut Rng::new(3)), STYLES[0]));
    for alphabet in ["123456789ABCDEFG", "0123456789abcdef", "ABCDEFGHIJKLMNOP"] {
        let cell = |given: &Option<Digit>| {
            given.map_or('.', |digit| alphabet.as_bytes()[usize::from(digit) - 1].into())
        };
        let rows = Vec::from_iter(
            board.clues.givens.rows().map(|row| String::from_iter(row.iter().map(cell))),
        );
        assert_eq!(only(&rows.concat()), board);
        assert_eq!(only(&rows.join("\n")), board);
    }
}

#[test]
fn a_few_full_rows_are_the_top_of_a_board() {
    let Imported { board, warnings, .. } = imported("123456789\n456789123");
    assert_eq!(
        (board.size(), board.clues.givens.known().count(), board.clues.givens[Cell::new(1, 0)]),
        (9, 18, Some(4))
    );
    assert!(warnings[0].contains("2 full rows"));
    let wide = Vec::from_iter((1..=100).map(|number| number.to_string())).join(" ");
    assert_eq!(only(&wide).given_count(), 100);
}

#[test]
fn errors_name_the_line_and_the_cell() {
    assert_eq!(
        fault("1 . . 2\n. . 7 .\n. . . .\n. . . ."),
        "line 2: r2c3: \"7\" is not a number from 1 to 4, or a dot for an empty cell"
    );
    assert_eq!(fault("1..2.\n....\n.3..\n...."), "line 1: row 1 has 5 cells, not 4");
    assert_eq!(fault("1..2\n....\n.3.."), "line 3: the grid ends here with 3 rows, not 4");
    assert_eq!(
        fault(&format!("{LINE}\n{}", &LINE[1..])),
        "line 2: a board here has 80 cells, but a 9x9 Sudoku has 81"
    );
    assert!(fault(&format!("{LINE}\n{} the hardest of all", &LINE[1..])).starts_with("line 2: "));
    assert!(fault(&format!("{LINE}\n{}", LINE.replace('7', "q"))).starts_with("line 2: "));
}

#[test]
fn garbled_text_never_panics() {
    let mut rng = Rng::new(4);
    let mut count = 0;
    for size in [4, 6, 9, 16].into_iter().cycle().take(120) {
        let board = random_board(size, &mut rng);
        for clean in STYLES
            .map(|style| typed(&board, style))
            .into_iter()
            .chain(written(&board, TextFormat::Text))
        {
            let text = garbled(&clean, &mut rng);
            count += usize::from(reads_or_names_a_line(&text));
        }
    }
    assert!(count > 0);
}

#[test]
fn words_above_a_grid_are_not_rows() {
    let grid = "1...\n..1.\n.2..\n...4";
    for above in ["2 2", "4", "2024-01-05", "VOLUME 1 PUZZLES", "No. 12"] {
        assert_eq!(only(&format!("{above}\n{grid}")), only(grid));
    }
}
