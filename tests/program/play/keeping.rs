//! What the page remembers, and for whom.

use serde_json::json;

use super::*;
use crate::in_checkout;

fn written(browser: &mut Browser) -> usize {
    texts(browser, "#cells > *").iter().filter(|it| !it.is_empty()).count()
}

fn is_shown(browser: &mut Browser, selector: &str) -> bool {
    browser.evaluate(&format!("document.querySelector({selector:?}).checkVisibility()")) == true
}

#[test]
fn the_list_marks_what_is_solved_and_started_and_leads_to_the_next() {
    let (desk, mut browser, answers) = playing("--size 4 --count 4");
    let browser = &mut browser;
    let solve = |browser: &mut Browser, puzzle: usize| {
        for (index, symbol) in answers[puzzle].iter().enumerate() {
            write(browser, Hand::Keyboard, index, symbol);
        }
    };
    browser.tap("#next");
    solve(browser, 1);
    browser.tap("#next");
    browser.press("1");
    assert!(!is_shown(browser, "#onward"));
    browser.tap("#previous");
    browser.tap("#previous");
    solve(browser, 0);
    browser.open(&desk.path("play.html"));
    let marks =
        String::from_iter(texts(browser, "option").iter().filter_map(|it| it.chars().next()));
    assert_eq!(marks, "✓✓◐4");
    browser.tap("#onward");
    assert!(text(browser, "option:checked").starts_with("◐ 3"));
}

#[test]
fn two_tabs_share_one_board_and_a_reload_keeps_the_cursor() {
    let (desk, mut browser, answers) = playing("--size 6");
    let browser = &mut browser;
    let first = browser.new_tab();
    browser.resize(PHONE.0, PHONE.1);
    browser.open(&desk.path("play.html"));
    for (index, symbol) in answers[0].iter().enumerate().take(30) {
        write(browser, Hand::Touch, index, symbol);
    }
    browser.turn_to(first);
    wait_until(browser, "document.querySelector('#cells > :nth-child(30)').textContent");
    write(browser, Hand::Touch, 33, &answers[0][33]);
    browser.reload();
    assert_eq!(
        (written(browser), count(browser, &format!("{}[aria-current=true]", cell(33)))),
        (31, 1)
    );
}

#[test]
fn start_again_is_undone_after_another_puzzle_and_a_reload() {
    let (_desk, mut browser, _) = playing("--size 4 --count 2");
    let browser = &mut browser;
    assert_eq!(count(browser, "#undo:disabled, #restart:disabled"), 2);
    type_keys(browser, "1 ArrowRight 2");
    browser.tap("#restart");
    assert!(written(browser) == 0 && text(browser, "#status").contains("Undo brings"));
    browser.tap("#next");
    assert_eq!(count(browser, "#undo:disabled"), 1);
    browser.tap("#previous");
    browser.reload();
    browser.tap("#undo");
    assert_eq!(written(browser), 2);
}

#[test]
fn each_pupil_has_their_own_puzzles_and_the_next_one_is_asked() {
    let (desk, mut browser) = (Desk::new(), Browser::start(TABLET.0, TABLET.1));
    let browser = &mut browser;
    desk.write("class.txt", "Ada\n<b>Ben</b>\nAda");
    desk.ends(0, "generate --size 4 --count 5 --seed 1 -o b.json");
    // The last two pupils start on the same puzzle.
    desk.ends(
        0,
        "export b.json --puzzle 1,2,2,3-5 --class-set --per-page 2 --pupils class.txt -o a.html",
    );
    browser.open(&desk.path("a.html"));
    assert_eq!(texts(browser, "#pupils > *"), ["Ada (Sheet 1)", "<b>Ben</b>", "Ada (Sheet 3)"]);
    choose_pupil(browser, 1);
    assert_eq!(texts(browser, "option"), ["2a · <b>Ben</b> · 4×4", "2b · <b>Ben</b> · 4×4"]);
    browser.press("3");
    browser.reload();
    assert_eq!((text(browser, "header h1"), written(browser)), ("<b>Ben</b>".into(), 1));
    browser.tap("#leave");
    choose_pupil(browser, 2);
    assert_eq!(written(browser), 0);
    browser.open(&desk.path("a.html"));
    assert!(!is_shown(browser, "#game"));
    choose_pupil(browser, 1);
    assert_eq!(written(browser), 1);
}

#[test]
fn with_no_scripts_or_no_storage_it_says_what_to_do() {
    let (desk, mut browser, _) = playing("--size 4 --count 2");
    let browser = &mut browser;
    assert!(!is_shown(browser, "#no-scripts") && !is_shown(browser, "#forgetting"));

    browser.run_before_each_page(
        "Storage.prototype.setItem = Storage.prototype.getItem = () => { throw new Error(); }",
    );
    browser.reload();
    assert!(
        is_shown(browser, "#forgetting") && text(browser, "#forgetting").contains("Let it store")
    );
    browser.press("1");
    browser.tap("#next");
    browser.tap("#previous");
    assert_eq!(written(browser), 1);

    browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    browser.load(
        "Page.navigate",
        json!({"url": format!("file://{}", desk.path("play.html").display())}),
    );
    let seen = browser.evaluate("document.body.innerText");
    assert!(
        seen.as_str().unwrap().starts_with("These puzzles need a web browser")
            && !is_shown(browser, "#keys")
    );
}

/// The fixture holds all that the first release's page stored, once each of its puzzles had a 1
/// pencilled in its first open cell and the last was left open.
#[test]
fn what_the_page_of_the_first_release_stored_is_found() {
    let (desk, mut browser) = (Desk::new(), Browser::start(TABLET.0, TABLET.1));
    let (browser, fixture) = (&mut browser, in_checkout("tests/fixtures/play-1"));
    desk.feed("export - -o play.html", std::fs::read(fixture.join("bank.json")).unwrap()).exits(0);
    browser.open(&desk.path("play.html"));
    let stored = std::fs::read_to_string(fixture.join("storage.json")).unwrap();
    browser.evaluate(&format!(
        "Object.entries({stored}).forEach(([key, value]) => localStorage.setItem(key, value))"
    ));
    browser.reload();
    let names = texts(browser, "option");
    assert!(names.len() > 10 && names.iter().all(|it| it.starts_with('◐')), "{names:?}");
    assert_eq!((count(browser, "option:last-child:checked"), count(browser, ".marks")), (1, 1));
}
