//! Watching a task: the board, the timeline and the log.

use egui::{Role, Shape};

use super::*;
use crate::engine::AnswerCount;
use crate::genres;

const DONE: &str = "Close the timeline";

/// A 6x6 whose first two rows are one cage each.
fn rows() -> Puzzle {
    with_rows_caged(generated(CALCUDOKU, 6, 2), 2)
}

fn answers(puzzle: &Puzzle) -> AnswerCount {
    puzzle.count_answers(&mut Budget::thorough())
}

/// Every cell a cage of its own, which leaves Tighten much to do.
pub fn all_given() -> Puzzle {
    edited(generated(CALCUDOKU, 5, 1), Cell::all(5).map(|cell| Edit::Drag(vec![cell])))
}

/// The task played through, and wound back to its start.
fn rewound(puzzle: Puzzle, task: &str) -> Window {
    let mut window = open(puzzle);
    window.run_task(task);
    window.get_by_label("Timeline").set_value_accesskit(0.0);
    window.wait_for("Step 0 of");
    window
}

fn steps(window: &Window) -> usize {
    window.get_by_label("Timeline").accesskit_node().max_numeric_value().unwrap() as usize
}

/// Plays from the start, and gives the seconds on the window's own clock and what each frame shows.
fn watch<T>(window: &mut Window, look: impl Fn(&Window) -> T) -> (f64, Vec<T>) {
    window.get_by_label("Play").click_accesskit();
    window.step();
    let (start, mut seen) = (window.ctx.time(), Vec::new());
    while window.state().frame().is_some() {
        window.step();
        seen.push(look(window));
    }
    (window.ctx.time() - start, seen)
}

/// Where the digits that swap are drawn: they alone are large, bold and in the warning colour.
fn swapping(window: &Window) -> Vec<(String, i32)> {
    let board = window.get_by_label("The board").rect();
    let warning = [Colours::LIGHT.warning, Colours::DARK.warning];
    let texts = window.texts().into_iter().filter(|text| {
        board.contains(text.pos)
            && text.galley.size().y > 30.0
            && warning.contains(&text.fallback_color)
    });
    texts.map(|text| (text.galley.text().into(), text.pos.x as i32)).collect()
}

#[test]
fn a_step_shows_the_swap_then_the_wall_and_the_count_falls() {
    let mut window = rewound(rows(), "repair");
    let at_first = answers(&rows());
    window.get_by_label("Next step").click_accesskit();
    let mut places = Vec::new();
    window.wait_until("the wall", |window| {
        places.push((swapping(window), window.shows("numbers can swap")));
        window.shows("rules that swap out")
    });
    places.retain(|(digits, is_told)| digits.len() >= 4 && *is_told);
    places.dedup();
    assert!(places.len() > 2, "the digits did not move: {places:?}");
    assert!(window.query_by_label(&at_first.to_string()).is_some());
    window.wait_until("the still", |window| window.cells_with("otherwise") >= 4);
    let left = answers(&window.state().frame().unwrap());
    assert!(left.found() < at_first.found() && window.query_by_label(&left.to_string()).is_some());
    assert!(window.shows("▼ Split") && !window.shows("Added"));
}

#[test]
fn a_merge_leaves_a_dotted_wall_and_a_refusal_shows_its_second_answer() {
    let mut window = rewound(all_given(), "tighten");
    let dots = |window: &Window| {
        window.output().shapes.iter().filter(|it| matches!(it.shape, Shape::Circle(_))).count()
    };
    let before = dots(&window);
    window.press("Next step");
    window.wait_for("Merging two cages keeps one answer");
    assert!(dots(&window) > before + 5);
    let mut window = rewound(all_given(), "tighten");
    let (_, seen) =
        watch(&mut window, |it| it.shows("would let this swap in") && swapping(it).len() >= 4);
    assert!(seen.contains(&true));
}

#[test]
fn a_run_of_any_length_plays_in_5_to_20_seconds_and_refusals_fold() {
    let hard = generated(CALCUDOKU, 9, 1);
    for (puzzle, task) in
        [(sample(), "repair"), (hard.clone(), "watch a board"), (hard, "keep my pattern")]
    {
        let mut window = rewound(puzzle, task);
        let (seconds, _) = watch(&mut window, |_| ());
        assert!((5.0..=20.0).contains(&seconds), "{task}: {seconds}");
        let marks = window.texts().into_iter().map(|text| text.galley.text().to_owned());
        let marks = Vec::from_iter(marks.filter(|mark| ["▼", "○", "✗"].contains(&&**mark)));
        assert!(!marks.windows(2).any(|pair| pair == ["✗", "✗"]), "{task}: {marks:?}");
        assert!(task != "keep my pattern" || steps(&window) <= 3);
    }
}

#[test]
fn the_log_and_a_summary_stay_with_before_and_after() {
    let mut window = open(rows());
    window.run_task("repair");
    let repaired = window.puzzle();
    window.click("r1c1");
    assert!(window.find("Repair: ").contains("split") && window.shows("Step 1"));
    assert!(
        window.shows(&format!("{}\n{} cages", answers(&rows()), rows().clues().len()))
            && window.shows("1 answer, ")
    );
    window.press("Before");
    assert_eq!((window.state().frame(), window.puzzle()), (Some(rows()), repaired));
    window.press("Path");
    assert!(window.state().frame().is_none() && !window.shows("Repair: "));
    window.key(Key::Escape);
    window.press("Log");
    assert!(window.shows("Repair: "));
}

#[test]
fn motion_can_be_turned_off() {
    let mut window = rewound(rows(), "repair");
    window.press_each(&["Speed", "Motion"]);
    let (seconds, seen) = watch(&mut window, |it| (swapping(it).len(), it.cells_with("otherwise")));
    assert!(seconds >= 5.0 && seen.iter().all(|&(moving, _)| moving == 0));
    assert!(seen.iter().any(|&(_, bracketed)| bracketed >= 4));
}

#[test]
fn a_whole_board_is_made_in_every_genre() {
    for &kind in genres::BASES {
        let mut window = open(kind.blank(6));
        window.run_task("watch a board");
        window.verdict_is("One answer");
        assert!(window.puzzle().missing_parts().is_empty() && window.shows("An answer drawn"));
    }
}

#[test]
fn a_repair_keeps_the_limits_or_names_the_one_in_the_way() {
    let mut window = open(rows());
    window.press_each(&["Limits…", "No harder than", "Easy"]);
    window.get_all_by_label("Set a limit").next().unwrap().click_accesskit();
    window.press("Done");
    window.run_task("repair");
    let repaired = window.puzzle();
    assert_eq!((repaired.given_count(), repaired.solution()), (0, rows().solution()));

    assert_eq!(repaired.grade(&mut Budget::thorough()), Ok(Grade::Easy));

    // No 2x2 square can be told from its flip without a given.
    let pair = r#"{"kind":"calcudoku","size":2,"cages":[{"cells":[[0,0],[0,1],[1,0],[1,1]],"op":"*","target":4}]}"#;
    window.event(Event::Paste(pair.into()));
    window.wait_until("the paste", |window| window.puzzle().size() == 2);
    window.run_task("repair");
    window.wait_for("It can be repaired with 1 given");
}

#[test]
fn an_earlier_board_can_be_kept() {
    let mut window = rewound(all_given(), "tighten");
    window.press_each(&["Next step", "Next step", "Previous step"]);
    assert!(window.shows("Step 1 of") && window.cells_with("lit") > 0);
    let frame = window.state().frame().unwrap();
    assert!(frame != all_given() && frame != window.puzzle());
    window.press("Keep this board");
    assert_eq!(window.puzzle(), frame);
    window.keys(CTRL, &[Key::Z]);
    assert_eq!(window.puzzle(), all_given());
}

#[test]
fn a_run_plays_pauses_and_skips() {
    let mut window = rewound(all_given(), "tighten");
    window.press_each(&["Speed", "Slow", "Play"]);
    window.wait_for("Step 1 of");
    window.press("Pause");
    let paused = window.state().frame();
    window.run_steps(20);
    window.drag("r1c1 r1c2");
    assert_eq!(window.state().frame(), paused);
    window.wait_for_rest();
    let timeline = window.get_by_role_and_label(Role::Slider, "Timeline").rect();
    window.sweep(&[timeline.center()]);
    assert!(
        window.shows(&format!("Step {} of", steps(&window) / 2))
            || window.shows(&format!("Step {} of", steps(&window) / 2 + 1))
    );
    window.press_each(&["Play", "Skip to the end"]);
    assert!(window.state().frame().is_none() && window.shows(DONE));
    window.wait_for_rest();
}
