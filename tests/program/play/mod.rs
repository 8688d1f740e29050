//! The page to play, in a real browser.

mod controls;
mod keeping;
mod screen;

use serde_json::Value;

use crate::Desk;
use crate::browser::{Browser, Player};
use crate::firefox::Firefox;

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

fn text(browser: &mut impl Player, selector: &str) -> String {
    browser
        .evaluate(&format!("document.querySelector({selector:?}).textContent"))
        .as_str()
        .unwrap()
        .into()
}

fn marked(browser: &mut impl Player) -> Value {
    count(browser, "[aria-invalid=true]").into()
}

fn count(browser: &mut impl Player, selector: &str) -> u64 {
    browser.evaluate(&format!("document.querySelectorAll({selector:?}).length")).as_u64().unwrap()
}

fn texts(browser: &mut impl Player, selector: &str) -> Vec<String> {
    let all = format!("[...document.querySelectorAll({selector:?})].map(it => it.textContent)");
    serde_json::from_value(browser.evaluate(&all)).unwrap()
}

fn wait_until(browser: &mut impl Player, condition: &str) {
    browser.evaluate(&format!(
        "new Promise((done, fail) => {{ setInterval(() => ({condition}) && done(), 5); setTimeout(fail, 120000); }})"
    ));
}

fn choose_pupil(browser: &mut impl Player, place: usize) {
    wait_until(browser, "!document.getElementById('class').hidden");
    browser.tap(&format!("#pupils > :nth-child({})", place + 1));
    wait_until(browser, "!document.getElementById('game').hidden");
}

fn type_keys(browser: &mut impl Player, keys: &str) {
    for key in keys.split(' ') {
        browser.press(if key == "Space" { " " } else { key });
    }
}

/// A phone that shows the page which these flags make, and the answer of each of its puzzles.
fn playing(flags: &str) -> (Desk, Browser, Vec<Vec<String>>) {
    let (desk, mut browser) = (Desk::new(), Browser::start(PHONE.0, PHONE.1));
    desk.ends(0, &format!("generate {flags} --seed 1 --save-bank b.json -o play.html"));
    browser.open(&desk.path("play.html"));
    let answers = desk.puzzles("b.json").iter().map(answer).collect();
    (desk, browser, answers)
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
fn write(browser: &mut impl Player, hand: Hand, index: usize, symbol: &str) {
    if hand == Hand::Touch {
        let place = browser.evaluate(&format!("[...document.querySelectorAll('#keys > *')].findIndex(it => it.textContent == {symbol:?}) + 1"));
        browser.tap(&cell(index));
        return browser.tap(&format!("#keys > :nth-child({place})"));
    }
    for key in symbol.replace('■', "x").chars() {
        browser.press(&key.to_string());
    }
    browser.press("ArrowRight");
    if index % 4 == 3 {
        browser.press("ArrowDown");
    }
}

#[test]
fn each_genre_is_solved_on_a_phone_and_a_tablet_by_touch_and_by_keyboard_across_a_reload() {
    let desk = Desk::new();
    desk.ends(0, &format!("generate {EACH_GENRE} --seed 1 --save-bank b.json -o play.html"));
    assert!(desk.bytes("play.html").len() < 130_000);
    for ((width, height), hand) in
        [PHONE, TABLET].into_iter().flat_map(|it| [(it, Hand::Touch), (it, Hand::Keyboard)])
    {
        let browser = &mut Browser::start(width, height);
        solve_all(browser, hand, &desk);
        assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), width);
    }
}

#[test]
fn each_genre_is_solved_in_firefox_and_a_pupil_gets_a_hint() {
    let desk = Desk::new();
    desk.ends(0, &format!("generate {EACH_GENRE} --seed 1 --save-bank b.json -o play.html"));
    let browser = &mut Firefox::start();
    for hand in [Hand::Touch, Hand::Keyboard] {
        solve_all(browser, hand, &desk);
        browser.evaluate("localStorage.clear()");
    }
    desk.write("class.txt", "Ada\nBen\nCleo");
    desk.ends(0, "export b.json --class-set --per-page 2 --pupils class.txt -o class.html");
    browser.open(&desk.path("class.html"));
    choose_pupil(browser, 1);
    browser.tap("#hint");
    assert!(
        text(browser, "#status").contains(" Look at ")
            && count(browser, "#cells :is(.around, .named)") > 0
    );
    assert_eq!(text(browser, "header h1"), "Ben");
}

/// The puzzles of `b.json` in `play.html`, with a reload in the middle of each.
fn solve_all(browser: &mut impl Player, hand: Hand, desk: &Desk) {
    browser.open(&desk.path("play.html"));
    for (number, puzzle) in desk.puzzles("b.json").iter().enumerate() {
        if number > 0 {
            browser.tap("#onward");
        }
        assert_eq!(text(browser, "#status"), "");
        for (index, symbol) in answer(puzzle).iter().enumerate() {
            if index == 8 {
                browser.open(&desk.path("play.html"));
            }
            write(browser, hand, index, symbol);
        }
        assert_eq!(text(browser, "#status"), "Solved. Well done!", "{puzzle}");
    }
}

#[test]
fn the_page_has_marks_undo_conflicts_a_check_and_hints_in_its_language_and_titles_stay_text() {
    let (desk, title) = (Desk::new(), "</script><img~src=x~onerror=alert(1)>&amp;");
    desk.ends(0, &format!("generate --size 4 --max-givens 0 --seed 1 --language de --title {title} --save-bank b.json -o play.html"));
    let (browser, answer) =
        (&mut Browser::start(PHONE.0, PHONE.1), answer(&desk.puzzles("b.json")[0]));
    browser.open(&desk.path("play.html"));
    assert_eq!(text(browser, "header h1"), title.replace('~', " "));

    type_keys(browser, "Space 3 1 Space");
    assert_eq!(text(browser, &cell(0)), "1 3");
    browser.press("Ctrl+z");
    assert_eq!(text(browser, &cell(0)), "3");

    write(browser, Hand::Touch, 0, &answer[3]);
    assert_eq!(marked(browser), 0);
    browser.tap("#check");
    assert_eq!(marked(browser), 1);
    browser.tap("#undo");
    browser.tap("#undo");
    write(browser, Hand::Touch, 0, &answer[3]);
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
    let (_desk, mut browser, answers) = playing("--size 4 --max-givens 0");
    let (browser, answer) = (&mut browser, &answers[0]);
    for (index, symbol) in answer.iter().enumerate().take(12) {
        write(browser, Hand::Touch, index, symbol);
    }
    browser.tap("#hint");
    assert!(text(browser, "#status").starts_with("1/"));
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

#[test]
fn a_times_table_sheet_gets_hints_about_products_and_never_about_a_filled_cell() {
    let (_desk, mut browser, answers) =
        playing("--preset tables-6-9 --count 3 --class-set --language de");
    let browser = &mut browser;
    for (sheet, answer) in answers.iter().enumerate() {
        choose_pupil(browser, sheet);
        let (mut said, mut written) = (String::new(), 0);
        while !text(browser, "#status").contains("Gelöst") {
            let is_last = |said: String| {
                said.split(' ').next().unwrap().split_once('/').is_some_and(|(a, b)| a == b)
            };
            while !is_last(text(browser, "#status")) {
                browser.tap("#hint");
                said += &text(browser, "#status");
            }
            let lit = "[...document.querySelectorAll('#cells > *')].findIndex(it => it.className == 'named' && !it.textContent)";
            let index = browser.evaluate(lit).as_u64().expect("an empty cell is lit") as usize;
            write(browser, Hand::Touch, index, &answer[index]);
            written += 1;
        }
        assert!(written == 16 && said.contains('·') && !said.contains('×'), "{said}");
        browser.tap("#leave");
    }
}
