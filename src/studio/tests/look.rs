//! The look of the window: its type, its controls, its words, and marks that keep clear of clues.

use std::collections::HashSet;

use egui::{FontFamily, Rect, Role, Shape};

use super::*;
use crate::engine::{Lock, Mixture, Symmetry};
use crate::genres::{FUTOSHIKI, KILLER, KROPKI};
use crate::studio::theme::{board_font, icon_font};

fn family(text: &TextShape) -> FontFamily {
    text.galley.job.sections[0].format.font_id.family.clone()
}

fn shapes_in(window: &Window, area: Rect) -> Vec<Shape> {
    let shapes = window.output().shapes.iter().map(|it| it.shape.clone());
    shapes.filter(|shape| area.contains_rect(shape.visual_bounding_rect())).collect()
}

#[test]
fn words_boards_and_icons_each_have_their_typeface_and_controls_their_roles() {
    let mut window = open(sample());
    window.verdict_is("Several answers");
    let texts = window.texts();
    let of = |words: &str| family(texts.iter().find(|it| it.galley.text() == words).unwrap());
    assert_eq!(of("Repair"), FontFamily::Proportional);
    assert_eq!(of("2÷"), board_font(1.0, crate::engine::Weight::Bold).family);
    assert_eq!(of(&char::from(lucide_icons::Icon::Undo2).to_string()), icon_font(1.0).family);
    for (role, name) in
        [(Role::Button, "Repair"), (Role::Switch, "Hide signs"), (Role::Tab, "Path")]
    {
        assert!(window.query_by_role_and_label(role, name).is_some(), "{name}");
    }
}

#[test]
fn more_is_in_groups_and_no_page_uses_our_own_jargon() {
    let mut window = open(generated(CALCUDOKU, 4, 1));
    window.wait_for("hardest step");
    for control in ["Why", "Build", "Path", "Key clues", "Notes", "More"] {
        window.press(control);
        window.wait_for_rest();
        assert!(["Aims", "Worth", "a last place"].iter().all(|word| !window.shows(word)));
    }
    let lines = ["Make it unique", "Keep my numbers", "Take away what is spare", "Fewest signs"];
    assert!(lines.map(|line| window.place(line).y).is_sorted());
}

#[test]
fn each_limit_is_in_sight_on_every_page_until_it_is_lifted() {
    let mut window = open(sample());
    window.press_each(&["Limits…", "No harder than", "Easy", "Largest cage", "3 cells", "Done"]);
    for page in ["Path", "Solve", "Why"] {
        window.press(page);
        assert_eq!(window.query_all_by_label_contains("Lift the limit").count(), 2);
    }
    window.press("Lift the limit No harder than: easy");
    window.press("Lift the limit Largest cage: 3");
    assert!(!window.shows("Lift the limit"));
}

#[test]
fn a_thumbnail_shows_a_killers_cages_and_a_calcudokus_lines() {
    let options = Options { clues: Mixture::of(&["thermo"]), ..Options::new(5) };
    let mixed = CALCUDOKU.generate(&options, 1, &mut Budget::thorough()).unwrap().0;
    let killer = generated(KILLER, 9, 1);
    let mut window = open_all([killer.clone(), mixed].map(Entry::new));
    window.run_steps(2);
    let in_row = |name: &str| shapes_in(&window, window.get_by_label(name).rect());
    let is_cell =
        |rect: Rect| (5.0..7.0).contains(&rect.width()) && (5.0..7.0).contains(&rect.height());
    let tints = Vec::from_iter(in_row("Puzzle 1").into_iter().filter_map(|shape| match shape {
        Shape::Rect(cell) if is_cell(cell.rect) => Some(cell.fill),
        _ => None,
    }));
    assert!(tints.len() == 81 && HashSet::<_>::from_iter(&tints).len() >= 3);
    assert!(in_row("Puzzle 2").iter().any(|shape| matches!(shape, Shape::Circle(_))));
}

#[test]
fn candidates_touch_no_dash_clue_or_padlock() {
    let locked = |puzzle: Puzzle| {
        let locks = [Lock::Shape(Cell::new(0, 0)), Lock::Digit(Cell::new(2, 2))];
        edited(puzzle, locks.map(Edit::ToggleLock))
    };
    let with_cages = [generated(KILLER, 9, 1), generated(CALCUDOKU, 6, 1)].map(locked);
    for puzzle in
        with_cages.into_iter().chain([generated(FUTOSHIKI, 7, 1), generated(KROPKI, 9, 1)])
    {
        let mut window = open(puzzle.clone());
        window.press("Path");
        window.wait_for("Step 1 of");
        let shapes = shapes_in(&window, window.get_by_label("The board").rect());
        let weak = [Colours::LIGHT.weak, Colours::DARK.weak];
        let is_mark =
            |it: &Shape| matches!(it, Shape::Text(text) if weak.contains(&text.fallback_color));
        let is_ink = |shape: &&Shape| match shape {
            Shape::Text(text) => {
                [Colours::LIGHT.text, Colours::DARK.text].contains(&text.fallback_color)
            }
            Shape::Rect(it) => it.rect.size().max_elem() < 17.0,
            Shape::Circle(_) => true,
            _ => false,
        };
        // A glyph's box has a pixel of padding.
        let marks =
            shapes.iter().filter(|it| is_mark(it)).map(|it| it.visual_bounding_rect().shrink(1.0));
        let ink = Vec::from_iter(shapes.iter().filter(is_ink).map(Shape::visual_bounding_rect));
        assert!(marks.clone().count() > 100 && ink.len() > 10);
        for mark in marks {
            let touched = ink.iter().find(|it| it.intersect(mark).is_positive());
            assert_eq!(touched, None, "{} at {mark:?}", puzzle.genre().name);
        }
    }
}

#[test]
fn a_drawing_is_mirrored_in_either_axis_or_diagonal() {
    for (name, symmetry, image) in [
        ("Mirror left and right", Symmetry::Mirror, "r1c4"),
        ("Mirror top and bottom", Symmetry::MirrorTopBottom, "r6c2"),
        ("Mirror in the \\ diagonal", Symmetry::MirrorBackslash, "r2c1"),
        ("Mirror in the / diagonal", Symmetry::MirrorSlash, "r4c6"),
    ] {
        let mut window = open(CALCUDOKU.blank(6));
        window.press_each(&["Symmetry", name]);
        window.drag("r1c2 r1c3");
        assert_eq!(window.puzzle().cages()[1].anchor().to_string(), image);
        randomise_and_repair(&mut window);
        assert!(window.puzzle().has_symmetry(symmetry), "{name}");
    }
}

fn randomise_and_repair(window: &mut Window) {
    window.press("Randomise");
    window.verdict_is("Several answers");
    window.run_task("repair");
    window.verdict_is("One answer");
}

#[test]
fn no_impossible_clue_is_offered() {
    let mut window = open(CALCUDOKU.blank(6));
    let offers =
        |window: &Window, clue: &str| window.query_by_role_and_label(Role::Button, clue).is_some();
    window.drag("r1c1 r1c3");
    window.write("60x");
    assert!(offers(&window, "60×") && !offers(&window, "60+"));
    window.drag("r2c1 r2c3");
    window.write("12x");
    assert!(offers(&window, "12+"));
}

#[test]
fn the_keypad_of_a_9x9_has_even_rows() {
    let mut window = open(generated(KILLER, 9, 1));
    window.press("Solve");
    let height = |name: &str| window.place(name).y;
    assert_eq!([height("Write 1"), height("Write 6")], [height("Write 5"), height("Rub out")]);
}

#[test]
fn the_findings_of_an_export_get_the_room_that_they_need() {
    let mut window = open_all([sample(), square(), sample(), CALCUDOKU.blank(4)].map(Entry::new));
    window.press("Export…");
    let last = window.find("Puzzle 3 is a duplicate");
    window.wait_for_rest();
    let (first, last) = (window.find("Puzzle 1 is not unique"), window.get_by_label(&last).rect());
    assert!(last.bottom() - window.get_by_label(&first).rect().top() > 150.0);
    assert!(last.bottom() < window.get_by_label("Close").rect().top());
}
