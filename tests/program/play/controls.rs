//! Keys, tools and what they leave on the board.

use serde_json::json;

use super::*;

#[test]
fn the_keys_go_to_the_board_after_the_list_or_a_tool() {
    let (_desk, mut browser, _) = playing("--size 4 --count 4");
    let browser = &mut browser;
    browser.evaluate("document.getElementById('choose').focus()");
    browser.evaluate("Object.assign(document.activeElement, { selectedIndex: 1 }).dispatchEvent(new Event('change'))");
    type_keys(browser, "ArrowDown 4 ArrowRight 3");
    assert!(text(browser, "option:checked").starts_with("◐ 2") && text(browser, &cell(4)) == "4");
    browser.tap("#undo");
    browser.press(" ");
    assert_eq!(
        (text(browser, &cell(4)), count(browser, "#pencil[aria-pressed=true]")),
        ("4".into(), 1)
    );
    browser.press("Ctrl+Z");
    assert_eq!(text(browser, &cell(5)), "3");
    browser.press("1");
    assert!(
        text(browser, &cell(5)) == "3"
            && text(browser, "#status").contains("Erase the number first")
    );
}

#[test]
fn marked_mistakes_and_a_hint_stay_until_they_are_dealt_with() {
    let (_desk, mut browser, answers) = playing("--size 5 --max-givens 0");
    let (browser, answer) = (&mut browser, &answers[0]);
    browser.tap("#check");
    assert_eq!(text(browser, "#status"), "There is nothing to check yet.");
    for index in 0..3 {
        write(browser, Hand::Touch, index, &answer[(index + 1) % 3]);
    }
    browser.tap("#check");
    for index in 0..3 {
        browser.tap(&cell(index));
        assert_eq!(
            (marked(browser), text(browser, "#status")),
            ((3 - index).into(), "The marked cells are wrong.".into())
        );
        browser.tap("#erase");
    }
    type_keys(browser, &format!("Space {}", answer[0]));
    browser.tap("#hint");
    assert!(text(browser, "#status").contains("leave out the right number"));
    browser.tap("#erase");
    browser.tap("#hint");
    let hinted = |browser: &mut Browser| {
        (text(browser, "#status"), count(browser, "#cells :is(.around, .named)"))
    };
    let before = hinted(browser);
    browser.tap("#cells :is(.around, .named)");
    assert!(hinted(browser) == before && before.1 > 0);
}

#[test]
fn a_page_with_no_answer_does_not_call_digits_correct() {
    let (_desk, mut browser, _) = playing("--size 5 --max-givens 0 --answers none");
    browser.press("1");
    browser.tap("#check");
    assert_eq!(text(&mut browser, "#status"), "No rule is broken so far.");
}

#[test]
fn a_number_of_two_keys_shows_while_it_is_pending_and_is_what_was_meant() {
    let (_desk, mut browser, _) = playing("--recipe digits~-2..2;easy~12x12");
    let browser = &mut browser;
    // Every pause is now longer than any that the page allows.
    browser.evaluate("{ const wait = setTimeout; window.usualWait = wait; window.setTimeout = task => wait(task, 0); }");
    browser.press("-");
    browser.evaluate("new Promise(done => usualWait(done, 20))");
    assert_eq!(text(browser, &cell(0)), "-_");
    browser.press("2");
    assert_eq!(text(browser, &cell(0)), "-2");
    browser.evaluate("window.setTimeout = () => {}");
    browser.tap("#next");
    type_keys(browser, "Space 1 2 3 ArrowRight c 1 0 Space ArrowRight 1");
    let shown = |browser: &mut Browser| {
        browser.evaluate("[...document.querySelectorAll('#cells > *')].slice(0, 3).map(it => it.ariaLabel.split(', ')[1])")
    };
    assert_eq!(text(browser, &cell(2)), "1_");
    browser.press("2");
    assert_eq!(shown(browser), json!(["Pencil 1 2 3", "Pencil 10 12", "12"]));
    browser.tap("#undo");
    assert_eq!(text(browser, &cell(2)), "");
}

#[test]
fn the_help_fits_the_device_and_the_puzzle_and_a_reader_hears_the_sums() {
    let (_desk, mut browser, _) = playing("--recipe 4x4;5x5~doppelblock");
    let browser = &mut browser;
    let by_touch = text(browser, "#help");
    assert!(
        by_touch.starts_with("Tap a cell")
            && !by_touch.contains("Ctrl")
            && !by_touch.contains("block")
    );
    browser.press("ArrowDown");
    assert!(text(browser, "#help").contains("Ctrl+Z") && !text(browser, "#help").contains("block"));
    browser.tap("#next");
    assert!(text(browser, "#help").contains("X shades a block"));
    let heard = browser.call("Accessibility.getFullAXTree", json!({})).to_string();
    assert!(heard.contains("of row 3") && heard.contains("of column 5"), "{heard}");
}
