//! Reading the board: zoom, panels, names that light it, and marks that keep apart.

use egui::{MouseWheelUnit, Rect, Shape, TouchPhase, vec2};

use super::*;

fn cell(window: &Window, name: &str) -> Rect {
    window.get_by_role_and_label(egui::Role::GridCell, name).rect()
}

/// Each text in a cell, with its size.
fn written_in(window: &Window, name: &str) -> Vec<(String, f32)> {
    let rect = cell(window, name);
    let inside =
        window.texts().into_iter().filter(|it| rect.contains(it.visual_bounding_rect().center()));
    inside
        .map(|it| (it.galley.text().into(), it.galley.job.sections[0].format.font_id.size))
        .collect()
}

#[test]
fn a_long_target_stays_on_one_line_and_the_answer_recedes() {
    let mut window = open(CALCUDOKU.blank(12));
    window.drag("r1c1 r5c1");
    window.write("15400x");
    assert_eq!(Vec::from_iter(written_in(&window, "r1c1").into_iter().map(|it| it.0)), ["15400×"]);

    let mut window = open(square());
    let [(_, receded)] = written_in(&window, "r2c2")[..] else { panic!("no digit") };
    window.press("Solve");
    window.click("r2c2");
    window.write("1");
    assert!(receded < 0.8 * written_in(&window, "r2c2")[0].1);
}

#[test]
fn candidates_are_legible_at_16x16_with_zoom_pan_and_no_panels() {
    let mut window = open(generated(CALCUDOKU, 16, 1));
    window.press("Path");
    window.wait_for("Step 1 of");
    window.verdict_is("One answer");
    let fitted = cell(&window, "r8c8").width();
    window.keys(Modifiers::NONE, &[Key::F2, Key::F3, Key::F4]);
    assert!(!window.shows("Puzzle 1") && !window.shows("Step 1 of") && window.shows("One answer"));
    assert!(cell(&window, "r8c8").width() > fitted);
    window.press_each(&["Zoom in"; 3]);
    let marks = ["r8c8", "r8c9", "r9c8", "r9c9"].map(|name| written_in(&window, name)).concat();
    assert!(marks.len() > 16 && marks.iter().all(|&(_, size)| size >= 9.0), "{marks:?}");

    let before = cell(&window, "r8c8");
    window.hover_at(before.center());
    let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
    window.event(Event::MouseWheel {
        unit,
        delta: vec2(0.0, 100.0),
        phase,
        modifiers,
        source: egui::MouseWheelSource::Trackpad,
    });
    window.run_steps(4);
    assert!((cell(&window, "r8c8").top() - before.top() - 100.0).abs() < 2.0);
    window.click("r8c8");
    window.keys(Modifiers::NONE, &[Key::ArrowDown; 8]);
    assert!(window.get_by_label("The board").rect().contains(cell(&window, "r16c8").center()));
    window.keys(Modifiers::NONE, &[Key::F, Key::F2, Key::F3, Key::F4]);
    assert_eq!(cell(&window, "r8c8").width(), fitted);
}

/// How many cells are lit as the pointer passes along the first line of a sentence.
fn lit_along(window: &mut Window, words: &str) -> Vec<usize> {
    window.settle();
    let label = window.find(words);
    let line = window.get_by_label(&label).rect();
    let light = |x| {
        window.hover_at(line.left_top() + vec2(x as f32, 7.0));
        window.run_steps(2);
        window.cells_with("pointed at")
    };
    let mut lit = Vec::from_iter((1..line.width() as usize).step_by(6).map(light));
    lit.dedup();
    lit
}

#[test]
fn pointing_at_a_name_lights_it_and_a_long_list_is_told_by_its_length() {
    let mut window = open(sample());
    assert_eq!(lit_along(&mut window, "The 2− cage at r3c4 sees"), [2, 0]);
    assert_eq!(lit_along(&mut window, "r4c1, r4c4")[..3], [1, 0, 1]);
    let mut window = open(square());
    assert_eq!(lit_along(&mut window, "No cage holds these 16 cells.")[..2], [0, 16]);
}

#[test]
fn of_many_swaps_one_is_drawn_strongly_at_a_time() {
    let mut window = open(with_rows_caged(square(), 4));
    window.settle();
    assert_eq!((window.cells_with("in swap"), window.cells_with("in swap A")), (4, 4));
    window.get_by_label("Swap B").scroll_to_me();
    window.run_steps(4);
    window.hover_at(window.place("Swap B"));
    window.run_steps(3);
    assert_eq!((window.cells_with("in swap"), window.cells_with("in swap B")), (4, 4));
}

#[test]
fn a_product_of_zero_is_refused_for_its_own_reason_and_its_cross_clears_the_padlock() {
    let mut window = open(CALCUDOKU.blank(6));
    window.drag("r1c1 r1c2");
    window.write("0x");
    window.key(Key::L);
    window.wait_for("no number is 0");
    let first = cell(&window, "r1c1");
    let crosses = window.texts().into_iter().filter(|text| text.galley.text() == "✗");
    let cross =
        crosses.map(|it| it.visual_bounding_rect()).find(|&it| first.contains_rect(it)).unwrap();
    let small = window.output().shapes.iter().filter_map(|it| match &it.shape {
        Shape::Rect(shape)
            if (4.0..16.0).contains(&shape.rect.size().min_elem()) && shape.rect.width() < 16.0 =>
        {
            Some(shape.rect)
        }
        _ => None,
    });
    let padlock = Vec::from_iter(small.filter(|&part| first.contains_rect(part)));
    assert!(!padlock.is_empty() && padlock.iter().all(|part| !part.intersects(cross)));
}

#[test]
fn an_error_about_twelve_locks_is_short_and_moves_no_button() {
    let mut window = open(square());
    for (row, col) in (1..=4).flat_map(|row| [(row, 1), (row, 3)]) {
        window.drag(&format!("r{row}c{col} r{row}c{}", col + 1));
        window.key(Key::L);
    }
    let before = window.place("Tighten");
    window.run_task("repair");
    let error = window.find("a lock is in the way");
    assert_eq!((error.matches("unlock").count(), window.place("Tighten")), (1, before));
}
