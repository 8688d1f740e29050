//! Doppelblock as text and as links.

use super::*;
use crate::engine::{BLOCK, Board};
use crate::solver::doppelblock::tests::random_board;

fn only(text: &str) -> Board {
    let [imported] = try_read(text).unwrap().try_into().unwrap();
    imported.concrete()
}

#[test]
fn links_read_as_the_site_reads_them() {
    let board = only("https://puzz.link/p?doppelblock/5/5/g6g34g10h");
    assert_eq!(
        board.clues.sums,
        [None, Some(1), Some(0), None, None, None, Some(6), None, Some(3), Some(4)]
    );
    let link = "https://puzz.link/p?doppelblock/5/5/g1h31h1gl2x";
    let board = only(&format!("Try <{}>!", link.replace("block", "block_edit")));
    assert_eq!(board.clues.givens.known().collect::<Vec<_>>(), [(Cell::new(1, 1), 2)]);
    assert_eq!(written(&board, TextFormat::Link).unwrap(), link);
}

#[test]
fn boards_come_back_from_text_and_links() {
    let mut rng = Rng::new(1);
    for size in (4..=12).cycle().take(200) {
        let board = random_board(size, &mut rng).without_draft();
        let text = written(&board, TextFormat::Text).unwrap();
        assert_eq!(only(&text), board);
        assert_eq!(only(text.split_once('\n').unwrap().1), board);
        match written(&board, TextFormat::Link) {
            Ok(link) => assert_eq!(only(&link), board),
            Err(why) => {
                let (cell, _) = board.clues.givens.known().find(|it| it.1 == BLOCK).unwrap();
                assert!(why.contains(&format!("block, as at {cell}")), "{why}");
            }
        }
    }
}

#[test]
fn ways_of_typing_give_the_same_board() {
    let clean = only("Doppelblock 4x4\n. 3 0 1\n2 . . . .\n0 . X . .\n. . . . 1\n3 . . . .");
    for typed in [
        "4\n  - 3 0 1\n2 ....\n0 .#..\n- ...1\n3 ....",
        "doppelblock 4×4\n\\ | ? 3 0 1\n--+--------\n2 |\n0 | _ ■ _ _\n? | _ _ _ 1\n3 |",
        "Doppelblock\n. . . . | 2\n. X . . | 0\n. . . 1 | .\n. . . . | 3\n. 3 0 1",
        "Doppelblock\n,,,,2\n,X,,,0\n,,,1,\n,,,,3\n,3,0,1,",
        "Monday\nRows: 2, 0, -, 3\nColumns = [null, 3, 0, 1]\n....\n.x..\n...1\n....",
        "cols: . 3 0 1\nrows: 2 0 . 3\n0 0 0 0\n0 x 0 0\n0 0 0 1\n0 0 0 0",
    ] {
        assert_eq!(only(typed), clean, "{typed}");
    }
}

#[test]
fn errors_name_the_line_and_the_cell() {
    assert!(
        fault("Doppelblock 4x4\n. 3 0 1\n2\n0 . 7 . .\n.\n3").starts_with("line 4: r2c2: \"7\"")
    );
    assert!(
        fault("Doppelblock 4x4\n. 3 0 1\n2\n0 . . .\n.\n3")
            .starts_with("line 4: row 2 has 4 entries")
    );
    assert!(
        fault("Doppelblock 4x4\n. 3 0 1\n2\n0")
            .starts_with("line 4: the board ends here with 2 rows")
    );
    assert!(fault("\nhttps://puzz.link/p?doppelblock/5/5/g6g3").ends_with("cut short at column 5"));
}

#[test]
fn garbled_text_never_panics() {
    let mut rng = Rng::new(2);
    let mut count = 0;
    for size in (4..=9).cycle().take(1200) {
        let board = random_board(size, &mut rng);
        let clean = written(&board, TextFormat::Link).ok().filter(|_| rng.chance(1, 2));
        let text =
            garbled(&clean.unwrap_or_else(|| written(&board, TextFormat::Text).unwrap()), &mut rng);
        count += usize::from(reads_or_names_a_line(&text));
    }
    assert!(count > 0);
}
