//! Further clues beside each kernel, against a plain enumerator. Three types that exist only here
//! stand on the sites that `greater` does not use.

use super::cages::{all_answers, enumerate};
use super::givens::path_is_sound;
use crate::engine::*;
use crate::genres::{CALCUDOKU, DOPPELBLOCK, KILLER, SUDOKU};
use crate::text::Explainer;

const GREATER: &dyn FurtherType = FURTHER_TYPES[0];
const MIXING: [Kind; 3] = [CALCUDOKU, KILLER, SUDOKU];

/// A rule about some pairs of a clue's cells.
struct Pairwise {
    key: &'static str,
    site: Site,
    /// Whether the rule is about the cells at two places, among so many.
    pairs: fn(usize, usize, usize) -> bool,
    allows: fn(Digit, Digit) -> bool,
}

const RISING: Pairwise =
    Pairwise { key: "rising", site: Site::Line, pairs: |a, b, _| a + 1 == b, allows: |a, b| a < b };
const DIFFERENT: Pairwise = Pairwise {
    key: "different",
    site: Site::Corner,
    pairs: |a, b, _| a < b,
    allows: |a, b| a != b,
};
/// Its cells see each other without sharing a house.
const KNIGHTS: Pairwise = Pairwise {
    key: "knights",
    site: Site::Whole,
    pairs: |a, b, cells| {
        let size = cells.isqrt();
        (a / size).abs_diff(b / size) * (a % size).abs_diff(b % size) == 2
    },
    allows: |a, b| a != b,
};

impl Pairwise {
    fn each_pair(&self, cells: usize) -> impl Iterator<Item = (usize, usize)> {
        let all = (0..cells).flat_map(move |a| (0..cells).map(move |b| (a, b)));
        all.filter(move |&(a, b)| (self.pairs)(a, b, cells))
    }
}

impl ClueType for Pairwise {
    fn key(&self) -> &'static str {
        self.key
    }

    fn site(&self) -> Site {
        self.site
    }

    fn is_broken(&self, clue: &Clue, digits: &Partial, _: &Rules) -> bool {
        let held = match self.site {
            Site::Whole => digits.values().to_vec(),
            _ => clue.cells.iter().map(|&cell| digits[cell]).collect(),
        };
        self.each_pair(held.len())
            .any(|(a, b)| held[a].zip(held[b]).is_some_and(|(a, b)| !(self.allows)(a, b)))
    }

    fn name(&self, _: &Clue, _: Notation) -> Phrase {
        Phrase::new(self.key)
    }
}

impl FurtherType for Pairwise {
    fn title(&self) -> &'static str {
        self.key
    }

    fn sign(&self) -> &'static str {
        self.key
    }

    fn arrangements(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        vec![cells.to_vec()]
    }

    fn narrow(&self, held: &mut [Digits], _: &Alphabet) {
        for (a, b) in self.each_pair(held.len()) {
            let (first, second) = (held[a].into_iter(), held[b].into_iter());
            held[a] =
                first.clone().filter(|&x| second.clone().any(|y| (self.allows)(x, y))).collect();
            held[b] = second.filter(|&y| first.clone().any(|x| (self.allows)(x, y))).collect();
        }
    }

    fn why(&self, _: &[Cell], _: usize, _: &[Digits], _: &Alphabet) -> Phrase {
        Phrase::new(self.key)
    }

    fn draw(&self, _: &[Cell], _: &mut Scene, _: &Look) {}

    fn play_rule(&self) -> &'static str {
        ""
    }
}

fn cells(places: &[(u8, u8)]) -> Vec<Cell> {
    places.iter().copied().map(Cell::from).collect()
}

/// Signs that are true of the draft, on about one edge in so many.
fn add_signs(board: &mut Board, one_in: usize, rng: &mut Rng) {
    for a in Cell::all(board.size()) {
        for b in a.neighbours(board.size()) {
            if board.draft.digits[a] > board.draft.digits[b] && rng.chance(1, one_in) {
                board.clues.further.push(Further::new(GREATER, vec![a, b]));
            }
        }
    }
}

/// A generated board that has lost about one clue in three, and gained signs.
fn loosened(kind: Kind, size: usize, seed: u64) -> Board {
    // Some small squares make no Killer without a given.
    let options = Options { max_givens: (kind == KILLER).then_some(2), ..Options::new(size) };
    let (rng, (mut board, _)) =
        (&mut Rng::new(seed), Board::generated(kind, &options, seed).unwrap());
    for clue in board.clues() {
        if rng.chance(1, 3) {
            board.remove(&clue);
        }
    }
    board.rules.is_sparse = kind.has_cages();
    add_signs(&mut board, 3, rng);
    board
}

/// The plain enumerator knows no further clue, so its answers are sifted here.
fn plain_answers(board: &Board) -> Vec<Grid> {
    let holds = |clue: &Further, grid: &Grid| {
        let held = Vec::from_iter(clue.cells.iter().map(|&cell| grid[cell]));
        match clue.clue_type.key() {
            "greater" => held[0] > held[1],
            "rising" => held.is_sorted_by(|a, b| a < b),
            "different" => Digits::from_iter(held).len() == 4,
            _ => grid.iter().all(|(cell, digit)| {
                let moves = [(1, 2), (2, 1), (1, -2), (2, -1)].into_iter();
                moves
                    .filter_map(|(down, right)| cell.offset(down, right, grid.size()))
                    .all(|other| grid[other] != digit)
            }),
        }
    };
    let mut answers = enumerate(board);
    answers.retain(|grid| board.clues.further.iter().all(|clue| holds(clue, grid)));
    answers
}

#[test]
fn signs_give_the_answers_and_flips_of_a_plain_enumerator() {
    let mut counts = [0; 3];
    for seed in 0..150 {
        let kind = MIXING[seed as usize % 3];
        let mut board = loosened(kind, 4, seed);
        if let Some(sign) = board.clues.further.first_mut().filter(|_| seed % 5 == 0) {
            sign.cells.reverse();
        }
        let answers = plain_answers(&board);
        assert_eq!(all_answers(&board), answers, "{board:?}");
        counts[answers.len().min(2)] += 1;
        let Some(first) = answers.first() else { continue };
        let flipped = latin::intercalates(first).into_iter().map(|flip| flip.flipped(first));
        let expected = Vec::from_iter(flipped.filter(|other| answers.contains(other)));
        assert_eq!(Vec::from_iter(board.flips(first).into_iter().map(|swap| swap.other)), expected);
    }
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn clues_on_lines_corners_and_the_whole_board_run_beside_each_kernel() {
    let others = [
        Further::new(&RISING, cells(&[(0, 0), (1, 1), (1, 2)])),
        Further::new(&DIFFERENT, cells(&[(1, 1), (1, 2), (2, 1), (2, 2)])),
        Further::new(&KNIGHTS, Vec::new()),
    ];
    for (kind, clue) in
        MIXING.into_iter().flat_map(|kind| others.iter().map(move |clue| (kind, clue)))
    {
        let cage = Cage::new(cells(&[(3, 0), (3, 1)]), kind.ops.iter().next(), Some(5));
        let mut board = kind.blank(4).with_cages(Vec::from_iter(kind.has_cages().then_some(cage)));
        let before = all_answers(&board).len();
        board.clues.further.push(clue.clone());
        let answers = plain_answers(&board);
        assert!((1..before).contains(&answers.len()), "{kind:?} {clue:?}");
        assert_eq!(all_answers(&board), answers);
        assert!(answers.iter().all(|answer| board.is_solution(answer)));
        let left = board.fixpoint(Grade::Expert, &mut Budget::thorough()).unwrap();
        assert!(
            answers.iter().flat_map(Grid::iter).all(|(cell, digit)| left[cell].contains(digit))
        );
    }
}

#[test]
fn the_ladder_uses_signs_and_says_so() {
    for kind in MIXING {
        let (mut with_sign_steps, mut trials) = (0, 0);
        for seed in 0..25 {
            let mut board = loosened(kind, 6, seed);
            let answer = board.solution().unwrap();
            // As few clues as uniqueness allows leave the hardest steps.
            add_signs(&mut board, 2, &mut Rng::new(seed));
            for clue in board.clues() {
                let looser = board.puzzle().without(&[clue]);
                if looser.verdict(&mut Budget::thorough()).is_unique() {
                    board = Board::of(looser);
                }
            }
            if !board.verdict(&mut Budget::thorough()).is_unique() {
                continue;
            }
            trials += usize::from(path_is_sound(&board, &answer) == Grade::Expert);
            let (puzzle, path) =
                (board.puzzle(), board.short_path(None, &mut Budget::thorough()).unwrap());
            let told = Vec::from_iter(
                path.steps.iter().map(|step| Explainer::new(&puzzle).step(step).to_string()),
            );
            with_sign_steps +=
                usize::from(told.iter().any(|step| step.contains(", which is at least ")));
        }
        assert!(with_sign_steps >= 5 && trials >= 1, "{kind:?}: {with_sign_steps}, {trials}");
    }
}

#[test]
fn every_task_keeps_the_signs_and_leaves_them_true() {
    for (kind, seed) in MIXING.into_iter().flat_map(|kind| (0..3).map(move |seed| (kind, seed))) {
        let (mut board, _) = Board::generated(kind, &Options::new(6), seed).unwrap();
        add_signs(&mut board, 10, &mut Rng::new(seed));
        for &task in kind.tasks {
            let done = board.task(task, &Options::new(6), seed);
            // A search for a theme or a pattern may fall short.
            if done.is_err() && matches!(task, Task::Theme | Task::Fill) {
                continue;
            }
            let done = done.unwrap_or_else(|error| panic!("{kind:?} {task:?}: {error}"));
            assert_eq!(done.clues.further, board.clues.further, "{kind:?} {task:?}");
            assert!(done.solution().is_some(), "{kind:?} {task:?}");
            if matches!(task, Task::Repair | Task::Tighten | Task::Make | Task::Fill) {
                assert!(done.verdict(&mut Budget::thorough()).is_unique(), "{kind:?} {task:?}");
            }
        }
    }
}

#[test]
fn a_wrong_sign_is_pinpointed_and_turned_unless_it_is_locked() {
    for kind in MIXING {
        let (mut sound, _) = Board::generated(kind, &Options::new(6), 1).unwrap();
        add_signs(&mut sound, 10, &mut Rng::new(1));
        let mut wrong = sound.clone();
        wrong.clues.further[0].cells.reverse();
        let (sign, budget) = (wrong.clues.further[0].clue(), &mut Budget::thorough());
        assert!(wrong.puzzle().conflict(budget).clues.contains(&sign));
        let fixes = wrong.puzzle().fixes(&Verdict::None, &Options::new(6), budget);
        let turn = Change::Replace(sign, sound.clues.further[0].clue());
        assert!(fixes.iter().any(|fix| fix.change == turn), "{kind:?}");
        assert_eq!(wrong.task(Task::Repair, &Options::new(6), 1), Ok(sound));

        wrong.clues.further[0].is_locked = true;
        let repaired = wrong.without_draft().task(Task::Repair, &Options::new(6), 1).unwrap();
        assert_eq!(repaired.clues.further[0], wrong.clues.further[0]);
        assert!(repaired.verdict(budget).is_unique());
    }
}

#[test]
fn placing_goes_from_the_drafts_sign_to_the_other_and_then_to_none() {
    let edge = cells(&[(0, 0), (0, 1)]);
    let place = Edit::Place(GREATER, edge.clone());
    let mut board = Board::of(SUDOKU.blank(4));
    (board.draft.digits[edge[0]], board.draft.digits[edge[1]]) = (Some(1), Some(3));
    let mut names = Vec::new();
    for _ in 0..4 {
        board = board.edit(&place, Symmetry::None).unwrap();
        names.push(String::from_iter(board.clues().iter().map(Clue::to_string)));
    }
    assert_eq!(names, ["the sign r1c2 > r1c1", "the sign r1c1 > r1c2", "", "the sign r1c2 > r1c1"]);
    let retyped = board.edit(&Edit::Digit(edge[0], Some(4)), Symmetry::None).unwrap();
    assert_eq!(retyped.clues.further[0].cells, edge);
    assert_ne!(retyped.fingerprint(), board.fingerprint());
    assert_eq!(
        board.puzzle().transformed(Transform::QuarterTurn).fingerprint(),
        board.fingerprint()
    );
    assert!(board.edit(&Edit::Place(GREATER, cells(&[(0, 0), (1, 1)])), Symmetry::None).is_err());
    assert!(DOPPELBLOCK.blank(5).edit(&place, Symmetry::None).is_err());
}

#[test]
fn clashing_givens_are_pinpointed_and_repaired_in_a_killer_as_in_a_sudoku() {
    for kind in [SUDOKU, KILLER] {
        let (sound, _) = Board::generated(kind, &Options::new(6), 2).unwrap();
        let (mut board, answer) = (sound.without_draft(), sound.solution().unwrap());
        let row = (0..6).map(|col| Cell::new(0, col));
        let pair = Vec::from_iter(row.filter(|&cell| board.clues.givens[cell].is_none()).take(2));
        for &cell in &pair {
            board.clues.givens[cell] = Some(answer[pair[0]]);
        }
        assert!(board.impossible_clues().iter().any(|note| note.cells == pair), "{kind:?}");
        let budget = &mut Budget::thorough();
        let fixes = board.puzzle().fixes(&Verdict::None, &Options::new(6), budget);
        assert!(
            fixes.iter().any(|fix| fix.board.verdict(budget) == Verdict::Unique(answer.clone()))
        );
        let repaired = board.task(Task::Repair, &Options::new(6), 1).unwrap();
        assert_eq!(repaired.verdict(budget), Verdict::Unique(answer.clone()), "{kind:?}");
        assert_eq!(repaired.clues.givens[pair[1]], Some(answer[pair[1]]));
        assert_eq!(repaired.cages(), sound.cages());
    }
}
