use crate::engine::*;
use crate::genres::SUDOKU;
use crate::genres::tests::givens::{generated, path_is_sound, watched};
use crate::setter::layouts;

fn blank(size: usize) -> Board {
    Board::of(SUDOKU.blank(size))
}

/// An answer with about half of its cells printed.
pub fn random_board(size: usize, rng: &mut Rng) -> Board {
    let blank = blank(size);
    let answer =
        layouts::random_grid(SUDOKU, blank.houses(), &mut Work::new(rng, &mut Budget::thorough()))
            .unwrap();
    let mut board = blank.answered(&answer);
    let tenths = 4 + rng.below(3);
    board.reveal(&Vec::from_iter(
        board.cell_positions().into_iter().filter(|_| rng.chance(tenths, 10)),
    ));
    board
}

/// Every answer, by trying each digit in each cell in turn.
fn enumerated(board: &Board) -> Vec<Grid> {
    fn fill(digits: &mut Partial, shape: BoxShape, found: &mut Vec<Grid>) {
        let Some(cell) = Cell::all(digits.size()).find(|&cell| digits[cell].is_none()) else {
            return found.extend(digits.complete());
        };
        for digit in 1..=digits.size() as u8 {
            if fits(digits, shape, cell, digit) {
                digits[cell] = Some(digit);
                fill(digits, shape, found);
                digits[cell] = None;
            }
        }
    }
    fn fits(digits: &Partial, shape: BoxShape, cell: Cell, digit: u8) -> bool {
        let its_box = |cell: Cell| (cell.row() / shape.height, cell.col() / shape.width);
        let holders = digits.values().iter().enumerate().filter(|(_, held)| **held == Some(digit));
        let mut others =
            holders.map(|(index, _)| Cell::at(index, digits.size())).filter(|&other| other != cell);
        !others.any(|other| other.shares_line(cell) || its_box(other) == its_box(cell))
    }
    let (mut digits, mut found) = (board.clues.givens.clone(), Vec::new());
    if digits.known().all(|(cell, digit)| {
        fits(&digits, board.houses().geometry.box_shape().unwrap(), cell, digit)
    }) {
        fill(&mut digits, board.houses().geometry.box_shape().unwrap(), &mut found);
    }
    found
}

#[test]
fn the_search_agrees_with_a_plain_enumerator() {
    let mut rng = Rng::new(1);
    assert_eq!(blank(4).answers(usize::MAX, &mut Budget::thorough()).found.len(), 288);
    for size in [4, 6].repeat(60).into_iter().chain([8, 9].repeat(6)) {
        let mut board = random_board(size, &mut rng);
        if size > 6 {
            board.reveal(&board.cell_positions()[..3 * size]);
        }
        if rng.chance(1, 3) {
            board.clues.givens[Cell::at(rng.below(size * size), size)] = Some(1);
        }
        let mut answers = board.answers(usize::MAX, &mut Budget::thorough());
        assert!(answers.exhaustive);
        assert!(board.solution().is_none_or(|draft| draft == answers.found[0]));
        answers.found.sort();
        assert_eq!(answers.found, enumerated(&board));
    }
}

#[test]
fn no_technique_removes_a_true_value() {
    let mut rng = Rng::new(2);
    let mut techniques = std::collections::BTreeSet::new();
    for seed in 0..120 {
        let minimal: Board = generated(SUDOKU, &Options::new(9), seed);
        techniques.extend(
            minimal
                .path(&mut Budget::thorough())
                .unwrap()
                .steps
                .iter()
                .map(|step| step.difficulty.technique.key()),
        );
        let loose = random_board([4, 6, 9, 12][seed as usize % 4], &mut rng);
        path_is_sound(&loose, &loose.solution().unwrap());
    }
    assert_eq!(
        Vec::from_iter(techniques),
        ["fish", "hidden", "kite", "must", "probe", "single", "subset", "wing"]
    );
}

fn assert_minimal(board: &Board, symmetry: Symmetry) {
    for (cell, _) in board.clues.givens.known() {
        let orbit =
            Vec::from_iter(symmetry.orbit(cell, board.size()).into_iter().map(CluePosition::Cell));
        assert!(matches!(
            board.concealed(&orbit).verdict(&mut Budget::thorough()),
            Verdict::Several(..)
        ));
    }
}

#[test]
fn every_grade_is_hit_by_a_minimal_board() {
    for (grade, seed) in Grade::FAIR.into_iter().zip(0..) {
        for (size, symmetry) in
            Symmetry::ALL.map(|symmetry| (9, symmetry)).into_iter().chain([(6, Symmetry::None)])
        {
            let options = Options { difficulty: Some(grade), symmetry, ..Options::new(size) };
            assert_minimal(&generated(SUDOKU, &options, seed), symmetry);
        }
    }
    assert_minimal(&generated(SUDOKU, &Options::new(4), 1), Symmetry::None);
    assert_minimal(
        &generated(SUDOKU, &Options { max_givens: Some(21), ..Options::new(9) }, 1),
        Symmetry::None,
    );
    generated(SUDOKU, &Options { difficulty: Some(Grade::Medium), ..Options::new(16) }, 1);
}

#[test]
fn an_expert_variant_needs_few_trials() {
    for (jigsaw, diagonals) in [(true, false), (false, true), (true, true)] {
        for (symmetry, seed) in Symmetry::ALL.into_iter().zip(0..) {
            let difficulty = Some(Grade::Expert);
            let options = Options { difficulty, symmetry, jigsaw, diagonals, ..Options::new(9) };
            let board = generated(SUDOKU, &options, seed);
            assert_eq!(board.needs_few_trials(&mut Budget::thorough()), Ok(true));
        }
    }
}

#[test]
fn an_impossible_request_says_what_fell_short() {
    let refusal = |options| Board::generated(SUDOKU, &options, 1).unwrap_err().to_string();
    assert!(
        refusal(Options { max_givens: Some(16), ..Options::new(9) })
            .ends_with("it takes at least 17.")
    );
    assert!(
        refusal(Options { difficulty: Some(Grade::Hard), ..Options::new(4) })
            .starts_with("No hard 4x4 Sudoku was found")
    );
}

#[test]
fn a_flip_counts_only_if_the_boxes_survive_it() {
    let answer = random_board(9, &mut Rng::new(3)).solution().unwrap();
    let flips = blank(9).flips(&answer);
    assert!(!flips.is_empty() && flips.len() < crate::engine::latin::intercalates(&answer).len());
    let mut board = blank(9);
    board.clues.givens = answer.to_partial();
    board.conceal(&Vec::from_iter(flips[0].cells.iter().copied().map(CluePosition::Cell)));
    assert_eq!(board.flips(&answer).len(), 1);
    assert_eq!(enumerated(&board).len(), 2);
}

#[test]
fn a_given_that_the_others_imply_is_redundant() {
    let mut board: Board = generated(SUDOKU, &Options::new(9), 4);
    assert!(
        board
            .puzzle()
            .clue_values(&mut Budget::thorough())
            .iter()
            .all(|worth| worth.needed == Some(true))
    );
    let spare = board
        .cell_positions()
        .into_iter()
        .find(|&position| board.value_at(position).is_none())
        .unwrap();
    board.reveal(&[spare]);
    assert!(
        board
            .puzzle()
            .clue_values(&mut Budget::thorough())
            .iter()
            .any(|worth| worth.clue.position == spare && worth.needed == Some(false))
    );
}

#[test]
fn a_drawn_pattern_is_filled() {
    let diagonals =
        Cell::all(9).filter(|cell| cell.row() < 5 && (cell.row() + 2 * cell.col()) % 3 == 0);
    let drawn = blank(9).edit(&Edit::Drag(diagonals.collect()), Symmetry::HalfTurn).unwrap();
    let (filled, _) = watched(&drawn, Task::Fill, &Options::new(9));
    assert_eq!(filled.printed(), drawn.printed());
    assert!(filled.verdict(&mut Budget::thorough()).is_unique());
}

#[test]
fn a_board_too_large_to_solve_is_undecided() {
    let budget = &mut Budget::thorough();
    let top_row = Partial::from_fn(100, |cell| (cell.row() == 0).then_some(cell.col() as u8 + 1));
    let mut board = blank(100);
    board.clues.givens = top_row;
    assert_eq!(board.verdict(budget), Verdict::Undecided);
    assert!(board.rate(budget).is_err() && board.path(budget).is_err());
    assert!(board.task(Task::Repair, &Options::new(9), 1).is_err());
    assert!(board.puzzle().clue_values(budget).iter().all(|worth| worth.needed.is_none()));
    assert!(board.edit(&Edit::Drag(vec![Cell::new(5, 5)]), Symmetry::None).is_err());
    assert!(
        !board.draw(&Look::default()).items.is_empty()
            && !board.facts(Some(CluePosition::Cell(Cell::new(1, 1)))).is_empty()
    );
    board.clues.givens[Cell::new(50, 99)] = Some(100);
    assert_eq!(board.verdict(budget), Verdict::None);
    assert_eq!(
        board.impossible_clues()[0].to_string(),
        "Column 100 has more than one 100: r1c100 and r51c100."
    );
}
