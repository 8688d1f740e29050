//! Placing greater-than signs.

use super::*;
use crate::engine::{Cell, Edit, Further, Switch};
use crate::genres::{DOPPELBLOCK, KILLER, SUDOKU};

fn take_up_signs(window: &mut Window) {
    window.press("More");
    window.press("Place greater-than signs");
    window.wait_for("Click the line between two cells to place");
}

fn click_between(window: &mut Window, [a, b]: [Cell; 2]) {
    let edge = window.place(&a.to_string()).lerp(window.place(&b.to_string()), 0.5);
    window.sweep(&[edge]);
}

/// A board with just two answers, and two neighbours whose order tells them apart.
fn ambiguous(kind: Kind) -> (Puzzle, [Cell; 2]) {
    for seed in 0..100 {
        let whole = generated(kind, 6, seed);
        // The other cages of a Killer tell any one sum, so two cages lose their clues.
        for gone in whole.clues().windows(if kind.has_cages() { 2 } else { 1 }) {
            let looser = whole.without(gone);
            let sparse = Edit::Switch(Switch::Sparse, true);
            let looser = looser.apply(&sparse, Default::default()).unwrap_or(looser);
            let [mine, other] = &looser.answers(3, &mut Budget::thorough()).found[..] else {
                continue;
            };
            let mut pairs = Cell::all(6).flat_map(|a| a.neighbours(6).map(move |b| [a, b]));
            if let Some(pair) = pairs.find(|&[a, b]| mine[a] > mine[b] && other[a] < other[b]) {
                return (looser, pair);
            }
        }
    }
    panic!("no {kind:?} has just two answers")
}

#[test]
fn a_click_places_a_sign_that_settles_the_verdict_and_further_clicks_turn_and_remove_it() {
    for kind in [CALCUDOKU, KILLER, SUDOKU] {
        let (puzzle, [greater, lesser]) = ambiguous(kind);
        let mut window = open(puzzle.clone());
        window.verdict_is("Several answers");
        take_up_signs(&mut window);
        click_between(&mut window, [lesser, greater]);
        window.verdict_is("One answer");
        assert!(
            window.said_of(&lesser.to_string()).contains(&format!("the sign {greater} > {lesser}"))
        );
        assert_eq!(window.puzzle().cages(), puzzle.cages());
        click_between(&mut window, [lesser, greater]);
        assert_eq!(window.puzzle().clues.further[0].cells, [lesser, greater]);
        click_between(&mut window, [lesser, greater]);
        assert_eq!(window.puzzle(), puzzle);
        window.keys(CTRL, &[Key::Z]);
        assert_eq!(window.puzzle().clues.further.len(), 1);
    }
}

#[test]
fn signs_are_placed_by_key_and_locked_and_escape_brings_the_walls_back() {
    let mut window = open(square());
    take_up_signs(&mut window);
    window.click("r1c1");
    window.keys(CTRL, &[Key::ArrowRight]);
    assert_eq!(window.clues(), ["> r1c2"]);
    window.key(Key::Escape);
    window.press("Lock");
    window.press("Lock the sign r1c2 > r1c1");
    assert!(matches!(window.puzzle().clues.further[..], [Further { is_locked: true, .. }]));
    click_between(&mut window, [Cell::new(0, 0), Cell::new(0, 1)]);
    assert_eq!(window.clues(), ["2÷ r1c1", "> r1c2"]);
}

#[test]
fn a_doppelblock_is_offered_no_signs() {
    let mut window = open(DOPPELBLOCK.blank(5));
    window.press("More");
    window.wait_for("New answer");
    assert!(window.query_by_label("Place greater-than signs").is_none());
}
