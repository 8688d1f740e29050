//! The verdict, and the pages beside the board.

use super::*;
use crate::engine::{Clue, CluePosition, Digits, Step, Verdict};
use crate::genres;
use crate::genres::{CALCUDOKU, SUDOKU};
use crate::solver::Hinter;
use crate::text::{Explainer, labels, paced};

fn shown_digits(window: &Window) -> Grid {
    let digit = |cell: Cell| {
        let said = window.said_of(&cell.to_string());
        said.split(", ").find_map(|part| part.strip_prefix("holds ")?.parse().ok()).unwrap()
    };
    Grid::from_fn(window.puzzle().size(), digit)
}

#[test]
fn a_flip_is_drawn_explained_and_shown() {
    let flip = sample().flips(&sample().solution().unwrap()).remove(0);
    let mut window = open(sample());
    window.wait_for("Exactly 2 answers");
    assert_eq!(window.cells_with("in swap A"), 4);
    assert!(flip.reasons.iter().all(|reason| window.shows(&reason.to_string())));
    window.press("Swap A");
    assert_eq!(shown_digits(&window), flip.other);
    assert_eq!(window.puzzle(), sample());
}

#[test]
fn a_longer_swap_is_drawn_where_no_flip_survives() {
    // Squares of order 3 have no intercalate.
    let mut window = open(with_rows_caged(generated(CALCUDOKU, 3, 1), 3));
    window.wait_for("Exactly 12 answers");
    assert!(window.shows("No flip of four cells"));
    assert_eq!(window.cells_with("in swap A"), 6);
}

#[test]
fn the_answers_are_spread_out_and_stepped_through() {
    let mut window = open(sample());
    window.press("Candidates");
    window.wait_until("the candidates", |window| window.cells_with("marks") == 4);
    window.press("Each answer");
    let first = shown_digits(&window);
    window.press("Next answer");
    let second = shown_digits(&window);
    assert!(first != second && sample().is_solution(&first) && sample().is_solution(&second));
}

#[test]
fn clues_at_odds_are_lit() {
    let mut window = open(CALCUDOKU.blank(4));
    for (cell, clue) in [("r1c1", "2"), ("r3c2", "1"), ("r1c4", "2")] {
        window.click(cell);
        window.write(clue);
    }
    window.verdict_is("No answer");
    window.wait_for("2 at r1c1 and 2 at r1c4");
    assert_eq!(window.cells_with("in the contradiction"), 2);
}

#[test]
fn a_fix_previews_on_hover_and_applies_with_a_click() {
    let board = |window: &Window| -> Vec<_> {
        let said = Cell::all(sample().size()).map(|cell| window.said_of(&cell.to_string()));
        said.map(|said| said.split(',').next().unwrap().to_owned()).collect()
    };
    let mut window = open(sample());
    window.wait_for("Exactly 2 answers");
    let (fix, before) = (window.find("Fix: "), board(&window));
    assert!(fix.contains("Makes it unique"));
    window.get_by_label(&fix).scroll_to_me();
    window.run_steps(4);
    window.hover_at(window.place(&fix));
    window.run_steps(3);
    let preview = board(&window);
    assert!(preview != before && window.puzzle() == sample());
    window.click(&fix);
    window.verdict_is("One answer");
    assert_eq!(board(&window), preview);
}

#[test]
fn the_path_is_walked_both_ways_in_every_genre() {
    for &kind in genres::BASES {
        let puzzle = generated(kind, 6, 4);
        let budget = &mut Budget::thorough();
        let mut path = puzzle.short_path(None, budget).unwrap();
        path.steps = paced(&puzzle, path.steps);
        let steps = paced(&puzzle, puzzle.path(budget).unwrap().steps).len();
        let hardest = labels::technique(puzzle.rate(budget).unwrap().hardest.unwrap());
        let mut window = open(puzzle);
        window.wait_for(&format!("hardest step: {hardest}"));
        window.press("Path");
        window.wait_for(&told(&window, &path.steps[0]));
        assert!(path.steps.iter().all(|step| window.shows(&told(&window, step))));
        assert!(window.cells_with("marks") > 0 && window.cells_with("lit") > 0);
        window.key(Key::ArrowRight);
        for (button, step) in [
            ("Next step", 2),
            ("Previous step", 1),
            (&format!("Step 1 of {}", path.steps.len()), 0),
            ("◆ Bottleneck", path.bottleneck().unwrap()),
            ("▲ Break-in", path.break_in().unwrap()),
        ] {
            window.press(button);
            let slider = window.get_by_role_and_label(egui::Role::Slider, "Step");
            assert_eq!(slider.accesskit_node().numeric_value(), Some(step as f64), "{button}");
        }
        window
            .get_by_role_and_label(egui::Role::Slider, "Step")
            .set_value_accesskit(path.steps.len() as f64);
        window.wait_until("the answer", |window| window.cells_with("holds") == 36);
        assert!(window.shows("Solved, with no guess"));
        window.press("Every step");
        window.wait_for(&format!(" of {steps}"));
    }
}

#[test]
fn a_break_in_is_marked_kept_and_got_round() {
    let puzzle = graded(6, Grade::Hard);
    let mut window = open(puzzle.clone());
    let marked = |window: &Window| window.state().document().notes().unwrap().break_in.clone();
    window.press("Path");
    window.wait_for("◆ Bottleneck");
    window.press("◆ Bottleneck");
    window.press("★ I meant this");
    window.wait_for("Show the path without it");
    assert!(window.shows("hard ◆ ★") || window.shows("hard ▲ ◆ ★"));
    let round = puzzle.short_path(marked(&window).as_ref(), &mut Budget::thorough()).unwrap();
    assert!(window.shows(if round.rating.grade > Grade::Hard {
        "is needed"
    } else {
        "can get round"
    }));
    window.press("Show the path without it");
    window.wait_for(&format!("Step 1 of {}", paced(&puzzle, round.steps).len()));
    assert!(!window.shows("◆ ★"));
    window.press("Unmark");
    assert_eq!(marked(&window), None);
}

#[test]
fn a_hint_says_where_to_look_then_why_then_the_digit_and_goes_by_the_marks() {
    let options = Options { max_givens: Some(0), ..Options::new(6) };
    let (puzzle, steps) = (0..)
        .find_map(|seed| {
            let (puzzle, _) = CALCUDOKU.generate(&options, seed, &mut Budget::thorough()).ok()?;
            let budget = &mut Budget::thorough();
            let mut hints = Hinter::new(&puzzle, None, budget).ok()?.series(
                puzzle.clues.givens.clone(),
                1,
                budget,
            );
            hints.pop().filter(|steps| steps.len() == 2).map(|steps| (puzzle.clone(), steps))
        })
        .unwrap();
    let words = Explainer::new(&puzzle).hint(&steps);
    let mut window = open(puzzle.clone());
    window.press("Solve");
    window.press("Hint");
    window.wait_for(&format!("Hint: {}", words.look));
    for next in words.why.iter().chain([&words.digit]).map(|it| it.clone().brief().to_string()) {
        assert!(!window.shows(&next));
        window.press("More of the hint");
        window.wait_for(&format!("Hint: {next}"));
    }
    window.wait_until("the hint's end", |it| !is_enabled(&it.get_by_label("More of the hint")));
    window.press("Centre");
    for &(cell, claim) in &steps[0].narrowed {
        window.click(&cell.to_string());
        for digit in Digits::up_to(6) - claim.ruled_out() {
            window.write(&digit.to_string());
        }
    }
    window.press("Hint");
    window.wait_for("Hint: Look at");
    window.press("More of the hint");
    assert!(!window.shows(&words.why[0].clone().brief().to_string()));
}

#[test]
fn a_redundant_given_is_marked() {
    let minimal = generated(SUDOKU, 4, 1);
    let blank = Cell::all(4).find(|&cell| minimal.clues.givens[cell].is_none()).unwrap();
    let mut window = open(edited(minimal, [Edit::ToggleHidden(CluePosition::Cell(blank))]));
    window.press("Key clues");
    window.wait_until("the mark", |window| window.said_of(&blank.to_string()).contains("can go"));
}

#[test]
fn a_board_is_test_solved_without_being_changed() {
    let puzzle = generated(CALCUDOKU, 4, 5);
    let (answer, mut window) = (puzzle.solution().unwrap(), open(puzzle.clone()));
    let mut open_cells = Cell::all(4).filter(|&cell| puzzle.clues.givens[cell].is_none());
    let cell = open_cells.next().unwrap();
    let (name, beside) =
        (cell.to_string(), open_cells.find(|other| other.shares_line(cell)).unwrap());
    window.press("Solve");
    assert!(!window.said_of(&name).contains("holds"));
    window.press("Hint");
    window.wait_for("Hint: ");

    window.click(&name);
    window.key(Key::Space);
    window.write("132");
    window.press("Write 2");
    assert!(window.said_of(&name).contains("centre marks 1 and 3"));
    window.press("Digit");
    window.write(&answer[beside].to_string());
    window.press("Hint");
    window.wait_for(&format!("Look again at {name}"));
    window.click(&beside.to_string());
    window.write(&answer[beside].to_string());
    assert!(window.shows("clash"));
    window.keys(CTRL, &[Key::Z]);
    assert!(!window.said_of(&beside.to_string()).contains("holds"));

    for (cell, digit) in answer.iter() {
        window.click(&cell.to_string());
        window.write(&digit.to_string());
    }
    let time = window.find("Solved in");
    window.run_steps(12);
    assert!(time != "Solved in 0:00." && window.shows(&time));
    assert_eq!(window.state().document().earlier_puzzles().collect::<Vec<_>>(), [&window.puzzle()]);
}

#[test]
fn notes_are_typed_without_setting_off_shortcuts() {
    let mut window = open(sample());
    window.click("r1c1");
    window.press("Notes");
    assert!(window.shows(&crate::text::rules(&sample())[0]));
    for (field, text) in
        [("Title", "Twelve 12"), ("Author", "The setter"), ("Title of the bank", "Volume 1")]
    {
        window.type_in(field, "");
        window.key(Key::R);
        window.write(text);
    }
    let document = window.state().document();
    let notes = document.notes().unwrap();
    assert_eq!(
        (notes.title.as_deref(), notes.author.as_deref()),
        (Some("Twelve 12"), Some("The setter"))
    );
    assert_eq!((&*document.bank().title, window.puzzle()), ("Volume 1", sample()));
    window.press("Undo");
    window.press("Undo");
    assert_eq!(window.state().document().notes().unwrap().author, None);
}

/// The cell drawn into the wrong cage, with both clues typed as they stood on paper.
fn miscopied(puzzle: &Puzzle, cell: Cell, host: &Clue) -> Option<Puzzle> {
    let from =
        puzzle.clues().into_iter().find(|it| it.cells.contains(&cell) && it.cells.len() > 2)?;
    let stays = *from.cells.iter().find(|&&it| it != cell)?;
    let mut edits = [
        Edit::ClearDigits,
        Edit::Drag([&host.cells[..], &[cell]].concat()),
        Edit::Clue(host.position, host.kind.to_string()),
        Edit::Clue(CluePosition::Cell(stays), from.kind.to_string()),
    ]
    .into_iter();
    let copy =
        edits.try_fold(puzzle.clone(), |it, edit| it.apply(&edit, EditOptions::default())).ok()?;
    let has_none = copy.verdict(&mut Budget::thorough()) == Verdict::None;
    (copy.pattern().len() == puzzle.pattern().len() && copy.missing_parts().is_empty() && has_none)
        .then_some(copy)
}

#[test]
fn a_misdrawn_wall_is_mended_by_moving_one_cell() {
    let puzzle = generated(CALCUDOKU, 7, 1);
    let slips = puzzle.clues().into_iter().flat_map(|host| {
        Vec::from_iter(
            host.cells[0].neighbours(7).filter_map(|cell| miscopied(&puzzle, cell, &host)),
        )
    });
    let slips = Vec::from_iter(slips.take(4));
    assert_eq!(slips.len(), 4);
    for copy in slips {
        let mut window = open(copy);
        let fix = window.find("Fix: Move");
        window.press(&fix);
        window.verdict_is("One answer");
    }
}

#[test]
fn fixes_for_a_board_with_no_answer_keep_to_the_aims() {
    let mut window = open(generated(CALCUDOKU, 5, 1));
    let clue = window.puzzle().clues().into_iter().find(|it| it.cells.len() == 3).unwrap();
    window.click(&clue.position.to_string());
    window.write("97x");
    assert!(window.find("Fix: Change").contains("×. Makes it"));
    window.press_each(&["Limits…", "×", "Done"]);
    assert!(window.find("Fix: Change").contains("+. "));
}

fn told(window: &Window, step: &Step) -> String {
    Explainer::new(&window.puzzle()).step(step).brief().to_string()
}
