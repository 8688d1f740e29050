//! The page to play, in a real browser.

use serde_json::Value;

use crate::Desk;
use crate::browser::Browser;

const PHONE: (u32, u32) = (390, 740);
const TABLET: (u32, u32) = (1024, 768);
const EACH_GENRE: &str = "--recipe 4x4~hidden~signs,4x4~killer,4x4~sudoku~diagonals,4x4~doppelblock;digits~-2..1;4x4~+*%^|";

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Touch,
    Keyboard,
}

fn cell(index: usize) -> String {
    format!("#cells > :nth-child({})", index + 1)
}

fn text(browser: &mut Browser, selector: &str) -> String {
    browser
        .evaluate(&format!("document.querySelector({selector:?}).textContent"))
        .as_str()
        .unwrap()
        .into()
}

fn marked(browser: &mut Browser) -> Value {
    browser.evaluate("document.querySelectorAll('[aria-invalid=true]').length")
}

/// What each cell holds, as its key shows it.
fn answer(puzzle: &Value) -> Vec<String> {
    let cells =
        puzzle["solution"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    cells
        .map(|it| {
            if *it == 0 && puzzle["kind"] == "doppelblock" { "■".into() } else { it.to_string() }
        })
        .collect()
}

/// By keyboard, the cursor must be on the cell already, and goes on to the next.
fn write(browser: &mut Browser, hand: Hand, index: usize, symbol: &str) {
    if hand == Hand::Touch {
        let place = browser.evaluate(&format!("[...document.querySelectorAll('#keys > *')].findIndex(it => it.textContent == {symbol:?}) + 1"));
        browser.tap(&cell(index));
        return browser.tap(&format!("#keys > :nth-child({place})"));
    }
    symbol.replace('■', "x").chars().for_each(|key| browser.press(&key.to_string()));
    browser.press("ArrowRight");
    if index % 4 == 3 {
        browser.press("ArrowDown");
    }
}

#[test]
fn each_genre_is_solved_on_a_phone_and_a_tablet_by_touch_and_by_keyboard_across_a_reload() {
    let desk = Desk::new();
    desk.ends(0, &format!("generate {EACH_GENRE} --seed 1 --save-bank b.json -o play.html"));
    assert!(desk.bytes("play.html").len() < 90_000);
    for ((width, height), hand) in
        [PHONE, TABLET].into_iter().flat_map(|it| [(it, Hand::Touch), (it, Hand::Keyboard)])
    {
        let browser = &mut Browser::start(width, height);
        browser.open(&desk.path("play.html"));
        for (number, puzzle) in desk.puzzles("b.json").iter().enumerate() {
            if number > 0 {
                browser.tap("#next");
            }
            assert_eq!(text(browser, "#status"), "");
            for (index, symbol) in answer(puzzle).iter().enumerate() {
                if index == 8 {
                    browser.open(&desk.path("play.html"));
                    ["ArrowDown"; 2].into_iter().for_each(|key| browser.press(key));
                }
                write(browser, hand, index, symbol);
            }
            assert_eq!(text(browser, "#status"), "Solved. Well done!", "{puzzle}");
            assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), width);
        }
    }
}

#[test]
fn the_page_has_marks_undo_conflicts_a_check_and_hints_in_its_language_and_titles_stay_text() {
    let (desk, title) = (Desk::new(), "</script><img~src=x~onerror=alert(1)>&amp;");
    desk.ends(0, &format!("generate --size 4 --max-givens 0 --seed 1 --language de --title {title} --save-bank b.json -o play.html"));
    let (browser, answer) =
        (&mut Browser::start(PHONE.0, PHONE.1), answer(&desk.puzzles("b.json")[0]));
    browser.open(&desk.path("play.html"));
    assert_eq!(text(browser, "h1"), title.replace('~', " "));

    [" ", "3", "1", " "].into_iter().for_each(|key| browser.press(key));
    assert_eq!(text(browser, &cell(0)), "1 3");
    browser.press("Ctrl+z");
    assert_eq!(text(browser, &cell(0)), "3");

    write(browser, Hand::Touch, 0, &answer[3]);
    assert_eq!(marked(browser), 0);
    browser.tap("#check");
    assert_eq!(marked(browser), 1);
    write(browser, Hand::Touch, 3, &answer[3]);
    assert_eq!(marked(browser), 2);
    browser.tap("#undo");
    assert_eq!(marked(browser), 0);

    browser.tap("#hint");
    assert!(text(browser, "#status").contains("falsch") && marked(browser) == 1);
    browser.tap("#restart");
    browser.tap("#hint");
    assert!(
        text(browser, "#status").contains("Käfig") && text(browser, "#rule-list").contains("Zeile")
    );

    // Another Latin square breaks no line, so only the cages can object.
    for (index, symbol) in answer.iter().cycle().skip(4).take(16).enumerate() {
        write(browser, Hand::Touch, index, symbol);
    }
    assert_ne!(marked(browser), 0);
}

#[test]
fn hints_go_on_from_where_the_player_is_and_end_in_a_digit() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 4 --max-givens 0 --seed 1 --save-bank b.json -o play.html");
    let (browser, answer) =
        (&mut Browser::start(PHONE.0, PHONE.1), answer(&desk.puzzles("b.json")[0]));
    browser.open(&desk.path("play.html"));
    for (index, symbol) in answer.iter().enumerate().take(12) {
        write(browser, Hand::Touch, index, symbol);
    }
    browser.tap("#hint");
    assert!(text(browser, "#status").contains(" Look at "));
    let last = (0..10).find_map(|_| {
        browser.tap("#hint");
        Some(text(browser, "#status")).filter(|it| it.contains(" So "))
    });
    let said = last.unwrap();
    assert!(
        (0..4).any(|col| said.contains(&format!("r4c{} is {}", col + 1, answer[12 + col]))),
        "{said}"
    );
}
