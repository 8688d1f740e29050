//! Edits, and what is said of the board that they make.

use super::*;

fn over_a_cyclic_square(size: usize) -> Board {
    blank(size).answered(&Grid::from_fn(size, |cell| ((cell.row() + cell.col()) % size + 1) as u8))
}

fn drag(cells: &[(usize, usize)]) -> Edit {
    Edit::Drag(cells.iter().map(|&(row, col)| Cell::new(row, col)).collect())
}

fn typed(text: &str) -> Edit {
    Edit::Clue(CluePosition::Cell(Cell::new(0, 0)), text.into())
}

fn after(board: Board, edits: &[Edit]) -> Board {
    edits.iter().fold(board, |board, edit| board.edit(edit, Symmetry::None).unwrap())
}

fn texts(board: &Board) -> Vec<String> {
    board.clues.cages.iter().map(|cage| cage.printed().to_string()).collect()
}

#[test]
fn clues_follow_the_square_as_cages_are_drawn_split_and_joined() {
    let board = after(over_a_cyclic_square(4), &[drag(&[(0, 0), (0, 1), (0, 2), (0, 3)])]);
    assert_eq!(texts(&board), ["10+"]);
    let wall = Edit::Wall(Cell::new(0, 1), Cell::new(0, 2));
    let split = after(board.clone(), std::slice::from_ref(&wall));
    assert_eq!(texts(&split), ["3+", "7+"]);
    assert_eq!(after(split.clone(), &[wall]), board);
    assert_eq!(
        texts(&after(split, &[typed("/"), Edit::Digit(Cell::new(0, 1), Some(4))])),
        ["4÷", "7+"]
    );
}

#[test]
fn a_clue_is_read_however_it_is_typed() {
    let board = after(blank(6), &[drag(&[(0, 0), (0, 1)])]);
    for text in ["12x", "x12", " 12 × ", "*12", "12X"] {
        assert_eq!(texts(&after(board.clone(), &[typed(text)])), ["12×"]);
    }
    assert_eq!(texts(&after(board.clone(), &[typed("12?")])), ["12"]);
    for text in ["1x2", "12%", "12++", "99999999999999999999+"] {
        assert!(board.edit(&typed(text), Symmetry::None).is_err(), "{text}");
    }
}

#[test]
fn an_impossible_clue_is_marked_with_its_reason() {
    let domino = after(blank(6), &[drag(&[(0, 0), (0, 1)])]);
    let faults = |text| {
        after(domino.clone(), &[typed(text)])
            .impossible_clues()
            .into_iter()
            .map(|fault| fault.to_string())
            .collect::<String>()
    };
    assert_eq!(
        faults("13+"),
        "The 13+ cage at r1c1 is impossible: these 2 cells add up to at most 11."
    );
    assert!(faults("14x").contains("prime factor above 6"));
    assert!(faults("25x").contains("fit its shape"));
    assert!(faults("0/").contains("2 to 6 times"));
    assert_eq!(faults("11+"), "");
}

#[test]
fn drawing_keeps_the_symmetry() {
    for symmetry in Symmetry::ALL {
        let rng = &mut Rng::new(7);
        let mut board = over_a_cyclic_square(7);
        for _ in 0..120 {
            let cell = Cell::at(rng.below(49), 7);
            let next = rng.pick(&cell.neighbours(7).collect::<Vec<_>>()).unwrap();
            let edits = [
                Edit::Drag(vec![cell, next]),
                Edit::Wall(cell, next),
                Edit::Erase(CluePosition::Cell(cell)),
            ];
            board = board.edit(&edits[rng.below(3)], symmetry).unwrap();
            assert!(has_symmetry(&board, symmetry) && board.solution().is_some());
        }
    }
}

#[test]
fn a_locked_cage_refuses_to_be_drawn_over() {
    let board = after(
        over_a_cyclic_square(4),
        &[drag(&[(0, 0), (0, 1)]), Edit::ToggleLock(Lock::Shape(Cell::new(0, 1)))],
    );
    let refusal = board.edit(&drag(&[(0, 1), (1, 1)]), Symmetry::None).unwrap_err();
    assert_eq!(refusal.to_string(), "The 2÷ cage at r1c1 has its shape locked.");
}

#[test]
fn a_conflict_has_no_answer_and_no_clue_to_spare() {
    let mut seen = 0;
    for (mut board, turn) in cuts(&[4], 60).zip(0_usize..) {
        let spoilt = turn % board.clues.cages.len();
        board.clues.cages[spoilt].target =
            board.clues.cages[spoilt].target.map(|target| target + 1);
        if !enumerate(&board).is_empty() {
            continue;
        }
        let conflict = board.puzzle().conflict(&mut Budget::thorough());
        let only = |clues: Vec<&Clue>| {
            let cages =
                clues.iter().map(|clue| board.cage_at(clue.cells[0]).unwrap().clone()).collect();
            enumerate(&board.without_draft().with_cages(cages)).len()
        };
        assert!(conflict.is_minimal && only(conflict.clues.iter().collect()) == 0);
        assert!(
            conflict.clues.iter().all(|spare| only(
                conflict.clues.iter().filter(|&clue| clue != spare).collect()
            ) > 0)
        );
        seen += 1;
    }
    assert!(seen > 20);
}

#[test]
fn each_fix_leads_where_it_says_and_the_least_change_comes_first() {
    let mut kinds = Vec::new();
    for board in cuts(&[5], 120).filter(|board| enumerate(board).len() > 1) {
        let budget = &mut Budget::thorough();
        let fixes =
            board.puzzle().ranked_fixes(&board.verdict(budget), &[], &Options::new(5), budget);
        assert!(
            fixes.is_sorted_by_key(|ranked| (ranked.answers, ranked.fix.change.extent()))
                && !fixes.is_empty()
        );
        for ranked in fixes {
            assert_eq!(
                enumerate(&Board::of(ranked.fix.board.clone())).len() == 1,
                ranked.outcome == Outcome::Unique
            );
            assert_eq!(ranked.grade.is_some(), ranked.outcome == Outcome::Unique);
            assert_eq!(ranked.fix.board.solution(), board.solution());
            kinds.extend(ranked.fix.change.to_string().split(' ').next().map(String::from));
        }
    }
    assert!(
        ["Show", "Change", "Move", "Split", "Give"]
            .iter()
            .all(|kind| kinds.iter().any(|seen| seen == kind))
    );
}

#[test]
fn a_sign_is_worth_the_fillings_that_it_rules_out() {
    // 2÷ on a 4x4 is {1,2} or {2,4}; with the sign hidden, {1,3} makes 2 as well.
    let board = after(over_a_cyclic_square(4), &[drag(&[(0, 0), (0, 1)])]);
    assert_eq!(
        board.puzzle().sign_values(&mut Budget::thorough())[0].contribution.to_string(),
        "4 fillings shown, 6 hidden: 0.6 bits"
    );
}

#[test]
fn fixes_keep_to_the_options() {
    let options = Options {
        ops: [Op::Add, Op::Subtract].into_iter().collect(),
        max_cage: 3,
        max_target: Some(11),
        max_givens: Some(0),
        ..Options::new(6)
    };
    let mut offered = 0;
    for seed in 0..40 {
        let rng = &mut Rng::new(seed);
        let board = ablation::random_cut(&crate::engine::latin::sample(6, rng), &options, rng);
        let budget = &mut Budget::thorough();
        for RankedFix { fix, .. } in
            board.puzzle().ranked_fixes(&board.verdict(budget), &[], &options, budget)
        {
            for cage in
                Board::of(fix.board).cages().iter().filter(|cage| !board.cages().contains(cage))
            {
                let is_allowed = cage.op.is_some_and(|op| options.ops.contains(op));
                assert!(is_allowed && cage.cells.len() <= 3 && cage.target <= Some(11), "{cage:?}");
            }
            offered += 1;
        }
    }
    assert!(offered > 20, "{offered}");
}
