//! What can be seen, on small screens.

use super::*;

/// The ids of those parts that are not wholly on the screen, or whose contents are cut off.
const OUT_OF_SIGHT: &str = "['board', 'keys', 'tools', 'status', 'choose'].filter(id => {
    const part = document.getElementById(id), box = part.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
        || id == 'status' && part.scrollHeight > part.clientHeight + 1;
}).join()";

/// What is wrong with the marks of each cell: too small, outside its free part, or under its clue.
const FAULTS_OF_MARKS: &str = "[...document.querySelectorAll('.marks')].flatMap(marks => {
    const range = new Range(), cell = marks.parentNode.getBoundingClientRect(), size = parseFloat(marks.style.fontSize);
    range.selectNodeContents(marks);
    const across = range.getBoundingClientRect(), room = marks.getBoundingClientRect();
    const height = marks.textContent.split('\\n').length * size * 0.95, top = room.top + (room.height - height) / 2;
    const isAbove = clue => clue.left < cell.right && clue.right > cell.left && clue.top > cell.top - 2 && clue.top < cell.bottom - 2;
    const clues = [...document.querySelectorAll('#picture g[aria-label]')].map(it => it.getBoundingClientRect()).filter(isAbove);
    return [
        size < 9 && 'small',
        (across.left < room.left - 0.5 || across.right > room.right + 0.5 || top + height > room.bottom + 0.5) && 'outside',
        clues.some(clue => clue.bottom > top + 1) && 'under the clue',
    ].filter(Boolean).map(fault => `${marks.textContent}: ${fault}`);
}).join()";

#[test]
fn the_board_the_keys_and_every_stage_of_a_hint_are_in_sight() {
    let (_desk, mut browser, _) =
        playing("--recipe hard~6x6;easy~16x16~sudoku;medium~9x9~killer --language de");
    let browser = &mut browser;
    for puzzle in 0..3 {
        for (width, height) in [(360, 640), (390, 720), (844, 340), (640, 360), TABLET] {
            browser.resize(width, height);
            for _ in 0..5 {
                browser.tap("#hint");
                assert_eq!(browser.evaluate(OUT_OF_SIGHT), "", "{puzzle} at {width}x{height}");
            }
        }
        if puzzle < 2 {
            browser.tap("#next");
        }
    }
}

#[test]
fn pencil_marks_are_legible_on_a_killer_a_12x12_and_a_16x16() {
    let (_desk, mut browser, _) = playing("--recipe easy~9x9~killer;easy~12x12;easy~16x16~sudoku");
    let browser = &mut browser;
    browser.resize(360, 640);
    browser.press(" ");
    for (puzzle, pair) in ["1 2", "1,2", "1,2"].into_iter().enumerate() {
        if puzzle > 0 {
            browser.tap("#next");
        }
        for marks in ["1 2", "3 5 7", "1 2 3 4 5 6 7 8 9", "4 a c"].repeat(2) {
            type_keys(browser, &format!("{marks} ArrowRight"));
        }
        assert_eq!(browser.evaluate(FAULTS_OF_MARKS), "");
        assert!(texts(browser, ".marks").iter().any(|it| it.replace('\n', &pair[1..2]) == pair));
        // The keys show what a cell has no room for.
        browser.evaluate("[...document.querySelectorAll('.marks')].find(it => it.textContent.includes('…')).parentNode.click()");
        assert!(count(browser, "#keys .marked") >= 3);
    }
}

#[test]
fn the_cells_that_a_hint_names_stand_out_with_their_labels() {
    let (_desk, mut browser, _) = playing("--recipe easy~9x9~sudoku --language de");
    let browser = &mut browser;
    assert_eq!(texts(browser, "#rows > *")[2].clone() + &texts(browser, "#columns > *")[3], "z3s4");
    for _ in 0..3 {
        browser.tap("#hint");
        let said = text(browser, "#status");
        let named = browser.evaluate(
            "[...document.querySelectorAll('#cells .named')].map(it => it.ariaLabel.split(',')[0])",
        );
        assert!(
            named.as_array().unwrap().iter().all(|name| said.contains(name.as_str().unwrap())),
            "{said}"
        );
    }
    let cell =
        texts(browser, "#rows .named").concat() + &texts(browser, "#columns .named").concat();
    assert!(cell.len() == 4 && text(browser, "#status").contains(&cell));
    assert_eq!((count(browser, "#cells .named"), count(browser, "#cells .around")), (1, 0));
}
