//! Making, repairing and tightening boards with further clues.

use super::cages::enumerate;
use super::mixed::holds;
use crate::engine::*;
use crate::genres::*;

fn mixing(size: usize, keys: &[&str]) -> Options {
    Options { clues: Mixture::of(keys), ..Options::new(size) }
}

fn made(kind: Kind, options: &Options, seed: u64) -> Board {
    let made = Board::generated(kind, options, seed);
    made.unwrap_or_else(|why| panic!("{kind:?} {}: {why}", options.clues)).0
}

fn is_unique(board: &Board) -> bool {
    board.verdict(&mut Budget::thorough()) == Verdict::Unique(board.solution().unwrap())
}

fn grade(board: &Board) -> Grade {
    board.grade(&mut Budget::thorough()).unwrap()
}

/// Whether the further clues of each type are laid out with the symmetry.
fn further_has(symmetry: Symmetry, board: &Board) -> bool {
    board.clues.further.iter().filter(|clue| !clue.cells.is_empty()).all(|clue| {
        let images = clue.clue_type.site.images(&clue.cells, symmetry, board.size());
        let alike = || board.clues.further.iter().filter(|it| it.clue_type == clue.clue_type);
        images.iter().all(|image| alike().any(|other| other.covers(image)))
    })
}

#[test]
fn a_small_board_of_any_type_is_unique_and_needs_it_by_a_plain_enumerator() {
    let keys = ["greater", "difference", "ratio", "sum", "odd", "thermo", "arrow", "whisper"];
    let more = ["renban", "between", "quad", "skyscraper", "sandwich", "little_killer"];
    for (key, seed) in keys.into_iter().chain(more).zip(0..) {
        for kind in [LATIN, SUDOKU, CALCUDOKU, KILLER] {
            let board = made(kind, &mixing(4, &[key]), seed);
            let mut answers = enumerate(&board);
            assert!(answers.len() > 1, "{kind:?} {key}");
            answers.retain(|grid| board.clues.further.iter().all(|it| holds(&board, it, grid)));
            assert_eq!(answers, [board.solution().unwrap()], "{kind:?} {key}");
        }
    }
}

#[test]
fn a_mixture_is_made_at_each_grade_with_each_symmetry_and_needs_all_its_types() {
    let mixtures: [(Kind, usize, &[&str]); 4] = [
        (SUDOKU, 6, &["thermo", "arrow"]),
        (KILLER, 8, &["renban", "sum"]),
        (CALCUDOKU, 6, &["difference", "even"]),
        (LATIN, 6, &["greater", "skyscraper"]),
    ];
    for (number, (kind, size, keys)) in mixtures.into_iter().enumerate() {
        for (turn, wanted) in Grade::FAIR.into_iter().enumerate() {
            let symmetry = Symmetry::ALL[(number + turn) % Symmetry::ALL.len()];
            let options = Options { difficulty: Some(wanted), symmetry, ..mixing(size, keys) };
            let board = made(kind, &options, 1);
            assert_eq!((grade(&board), board.mixture()), (wanted, options.clues.clone()));
            assert!(is_unique(&board) && board.has_symmetry(symmetry));
            assert!(further_has(symmetry, &board), "{kind:?} {symmetry:?}");
            for key in keys {
                let mut looser = board.clone();
                looser.clues.further.retain(|clue| clue.clue_type.key != *key);
                assert!(!is_unique(&looser), "{kind:?} {key}");
            }
        }
    }
}

#[test]
fn no_given_of_a_made_board_can_go_at_its_grade() {
    for (key, seed) in ["greater", "thermo", "anti_king", "odd"].into_iter().zip(0..) {
        let options = Options { difficulty: Some(Grade::Medium), ..mixing(6, &[key]) };
        let board = made(SUDOKU, &options, seed);
        for position in board.printed() {
            assert!(grade(&board.concealed(&[position])) > Grade::Medium, "{key}");
        }
    }
}

#[test]
fn lines_have_three_to_six_cells_and_neither_meet_nor_cross() {
    for seed in 0..6 {
        let board = made(SUDOKU, &mixing(9, &["thermo", "whisper", "renban"]), seed);
        // Twice the middle of each cell and of each step, so that crossing steps share a spot.
        let mut spots = Vec::new();
        for Further { cells, .. } in &board.clues.further {
            assert!((3..=6).contains(&cells.len()));
            let pairs = cells.iter().zip(cells).chain(cells.iter().zip(&cells[1..]));
            spots.extend(pairs.map(|(a, b)| (a.row() + b.row(), a.col() + b.col())));
        }
        spots.sort_unstable();
        assert!(spots.windows(2).all(|two| two[0] != two[1]));
    }
}

#[test]
fn a_variety_is_saved_as_its_base_and_named_from_its_clues() {
    for &kind in &ALL[BASES.len()..] {
        let board = made(kind, &Options::new(kind.usual_size), 1);
        let read = super::read_back(&board.puzzle());
        assert_eq!((read.kind, read.genre()), (kind.base(), kind));
    }
    let bare = Options { max_givens: Some(0), ..Options::new(5) };
    assert_eq!(made(KROPKI, &bare, 1).given_count(), 0);
    assert_eq!(made(FUTOSHIKI, &mixing(5, &["odd"]), 1).genre(), LATIN);
}

#[test]
fn all_marked_gives_every_mark_and_its_rule() {
    for kind in [SUDOKU, CALCUDOKU] {
        let board = made(kind, &Options { all_marked: true, ..mixing(6, &["sum"]) }, 1);
        let answer = board.solution().unwrap();
        assert!(board.mixture().keys().contains(&"all_marked_sum") && is_unique(&board));
        assert!(board.clues.further.iter().all(|clue| holds(&board, clue, &answer)));
    }
}

#[test]
fn a_board_that_needs_a_technique_uses_it_on_every_path() {
    for (kind, size, technique, its_grade) in [
        (SUDOKU, 9, Technique::NakedSingle, Grade::Medium),
        (SUDOKU, 9, Technique::Subset, Grade::Medium),
        (SUDOKU, 9, Technique::Wing, Grade::Hard),
        (FUTOSHIKI, 6, Technique::Fish, Grade::Hard),
        (KILLER, 6, Technique::Innies, Grade::Medium),
        (CALCUDOKU, 6, Technique::Must, Grade::Hard),
    ] {
        let board = made(kind, &Options { needs: Some(technique), ..Options::new(size) }, 1);
        let budget = &mut Budget::thorough();
        assert_eq!(grade(&board), its_grade);
        let steps = board.path(budget).unwrap().steps;
        assert!(steps.iter().any(|step| step.difficulty.technique == technique), "{technique:?}");
    }
}

#[test]
fn a_request_that_cannot_be_met_says_what_to_relax() {
    let why = |kind, options: Options| Board::generated(kind, &options, 1).unwrap_err().to_string();
    let needing = |technique| Options { needs: Some(technique), ..Options::new(6) };
    assert!(why(LATIN, mixing(5, &["region_sum"])).contains("needs boxes or regions"));
    assert!(why(SUDOKU, mixing(6, &["windoku"])).contains("4, 9 or 16"));
    assert!(why(SUDOKU, needing(Technique::Innies)).contains("No step of such a Sudoku"));
    let easy_fish = Options { difficulty: Some(Grade::Easy), ..needing(Technique::Fish) };
    assert!(why(SUDOKU, easy_fish).contains("is hard"));
    assert!(why(SUDOKU, mixing(4, &["anti_king"])).contains("the king's move rule"));
    let too_bare = Options { max_givens: Some(0), ..mixing(4, &["odd"]) };
    assert!(why(LATIN, too_bare).contains("Try more givens"));
}

#[test]
fn every_task_keeps_the_locks_the_types_and_the_aims() {
    let mixtures: [(Kind, &[&str]); 4] = [
        (SUDOKU, &["thermo", "difference"]),
        (LATIN, &["greater"]),
        (CALCUDOKU, &["greater", "odd"]),
        (KILLER, &["thermo"]),
    ];
    for ((kind, keys), seed) in mixtures.into_iter().zip(0..) {
        let aims =
            Options { ceiling: Grade::Medium, symmetry: Symmetry::HalfTurn, ..Options::new(6) };
        let mut board = made(kind, &Options { clues: Mixture::of(keys), ..aims.clone() }, seed);
        let (first, cell) = (board.clues.further[0].clone(), Cell::new(2, 3));
        let images = first.clue_type.site.images(&first.cells, aims.symmetry, 6);
        for clue in &mut board.clues.further {
            clue.is_locked = images.iter().any(|image| clue.covers(image));
        }
        let board = board.edit(&Edit::ToggleLock(Lock::Digit(cell)), Symmetry::None).unwrap();
        for &task in kind.tasks.iter().filter(|&&task| task != Task::Theme) {
            let name = format!("{kind:?} {task:?}");
            let done = board.task(task, &aims, seed).unwrap_or_else(|why| panic!("{name}: {why}"));
            let mut locked = board.clues.further.iter().filter(|clue| clue.is_locked);
            assert!(locked.all(|clue| done.clues.further.contains(clue)), "{name}");
            assert_eq!(done.solution().unwrap()[cell], board.solution().unwrap()[cell], "{name}");
            assert_eq!(done.mixture().union(&board.mixture()), board.mixture(), "{name}");
            assert!(further_has(aims.symmetry, &done), "{name}");
            if matches!(task, Task::Repair | Task::Tighten | Task::Make | Task::Fill) {
                assert!(is_unique(&done) && grade(&done) <= aims.ceiling, "{name}");
            }
        }
    }
}

#[test]
fn repair_adds_the_setters_own_types_or_those_named_before_any_given() {
    let whole = made(FUTOSHIKI, &Options { max_givens: Some(0), ..Options::new(6) }, 1);
    let mut loose = whole.clone();
    loose.clues.further.truncate(6);
    for (options, keys) in
        [(Options::new(6), &["greater"][..]), (mixing(6, &["quad"]), &["greater", "quad"])]
    {
        let repaired = loose.task(Task::Repair, &options, 1).unwrap();
        assert!(is_unique(&repaired) && repaired.solution() == whole.solution());
        // There may be no room for a clue where one is wanted.
        assert!(repaired.given_count() <= 1 && repaired.mixture() == Mixture::of(keys));
        assert!(loose.clues.further.iter().all(|clue| repaired.clues.further.contains(clue)));
    }
}

#[test]
fn repair_adds_little_to_a_sparse_board() {
    let whole = made(KILLER, &Options::new(6), 1);
    let mut sparse = whole.with_cages(whole.clues.cages[..3].to_vec());
    sparse.rules.is_sparse = true;
    let repaired = sparse.task(Task::Repair, &Options::new(6), 1).unwrap();
    assert!(is_unique(&repaired) && Cell::all(6).any(|cell| repaired.cage_at(cell).is_none()));
    for added in repaired.clues().into_iter().filter(|clue| !sparse.clues().contains(clue)) {
        assert!(!is_unique(&repaired.puzzle().without(&[added])));
    }
}

#[test]
fn tighten_takes_back_every_needless_clue() {
    let mut crowded = made(SUDOKU, &mixing(6, &["thermo"]), 1);
    crowded.add_rules(&Mixture::of(&["difference", "all_marked_difference"])).unwrap();
    crowded.clues.further.retain(|clue| clue.clue_type.site != Site::Whole);
    let tight = crowded.task(Task::Tighten, &Options::new(6), 1).unwrap();
    assert!(is_unique(&tight) && tight.clues.further.len() < crowded.clues.further.len());
    for clue in tight.clues() {
        assert_eq!(grade(&tight.puzzle().without(&[clue])), Grade::Guess);
    }
}

#[test]
fn digits_are_found_for_a_drawn_pattern_of_thermometers() {
    let mut pattern = SUDOKU.blank(6).with_cages(Vec::new());
    pattern.clues.further = made(SUDOKU, &mixing(6, &["thermo"]), 2).clues.further;
    let options = Options { difficulty: Some(Grade::Medium), ..Options::new(6) };
    let filled = pattern.task(Task::Fill, &options, 1).unwrap();
    assert!(is_unique(&filled) && grade(&filled) == Grade::Medium && filled.given_count() <= 3);
    assert_eq!(filled.clues.further, pattern.clues.further);
}

#[test]
fn fixes_for_a_contradiction_start_with_the_latest_clue() {
    let sound = made(FUTOSHIKI, &Options::new(5), 1).without_draft();
    for turned in 0..sound.clues.further.len() {
        let (mut wrong, budget) = (sound.clone(), &mut Budget::thorough());
        wrong.clues.further[turned].cells.reverse();
        let latest = [wrong.clues.further[turned].clue()];
        if wrong.verdict(budget) == Verdict::None {
            let fixes =
                wrong.puzzle().ranked_fixes(&Verdict::None, &latest, &Options::new(5), budget);
            assert!(!fixes[0].fix.board.clues().contains(&latest[0]));
        }
    }
}
