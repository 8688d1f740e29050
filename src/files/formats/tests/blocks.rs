//! Puzzles that are several blocks, and the rules that words beside them state.

use super::*;
use crate::engine::{BoxShape, Op, Ops, Transform, letters};
use crate::files::Choices;

pub type Rows = Vec<Vec<String>>;

/// The label of each cell's group.
fn map_of(size: usize, groups: &[Vec<Cell>], label: impl Fn(usize) -> String) -> Rows {
    let of = |cell| label(groups.iter().position(|cells| cells.contains(&cell)).unwrap());
    (0..size).map(|row| (0..size).map(|col| of(Cell::new(row, col))).collect()).collect()
}

fn regions(puzzle: &Puzzle, label: impl Fn(usize) -> String) -> Rows {
    map_of(puzzle.size(), &Vec::from_iter(puzzle.houses().geometry.regions()), label)
}

pub fn cage_map(puzzle: &Puzzle, label: impl Fn(usize) -> String) -> Rows {
    map_of(puzzle.size(), &Vec::from_iter(puzzle.cages().iter().map(|it| it.cells.to_vec())), label)
}

pub fn printed(puzzle: &Puzzle) -> Vec<String> {
    puzzle.cages().iter().map(|cage| cage.clue().kind.to_string()).collect()
}

fn listed(puzzle: &Puzzle, between: &str) -> String {
    let lines = puzzle.cages().iter().zip(printed(puzzle));
    joined(lines.map(|(cage, clue)| format!("{clue}{between}{}", joined(&cage.cells, " "))), "\n")
}

fn labelled(puzzle: &Puzzle) -> String {
    joined(printed(puzzle).iter().enumerate().map(|(at, it)| format!("{}={it}", letters(at))), "\n")
}

fn spaced(rows: &Rows) -> String {
    as_text(rows, " ", "\n")
}

#[test]
fn a_jigsaw_is_two_grids_in_either_order() {
    for seed in 0..36 {
        let options = Options { jigsaw: true, ..Options::new(4 + seed as usize % 6) };
        let (puzzle, rng) = (generated(SUDOKU, &options, seed), &mut Rng::new(seed));
        let labels: [fn(usize) -> String; 3] =
            [letters, |it| it.to_string(), |it| (it + 1).to_string()];
        for label in labels {
            let gap = rng.pick(&["", " ", ",", "\t"]).unwrap();
            let empty = rng.pick(&[".", "0"]).unwrap();
            let mut grids = [given_rows(&puzzle, empty), regions(&puzzle, label)]
                .map(|it| as_text(&it, gap, "\n"));
            rng.shuffle(&mut grids);
            let text = grids.join(rng.pick(&["\n", "\n\n", "\n\nGrid:\n"]).unwrap());
            assert_reads(&text, &[&puzzle]);
            assert_reads(&format!("Jigsaw 1\n{text}\n\nJigsaw 2\n{text}"), &[&puzzle, &puzzle]);
        }
    }
}

#[test]
fn a_map_with_a_slip_is_no_second_puzzle() {
    let puzzle = generated(SUDOKU, &Options { jigsaw: true, ..Options::new(9) }, 1);
    for first in [0, 1] {
        let mut map = regions(&puzzle, |it| (it + first).to_string());
        map[0][0] = map[8][8].clone();
        let text = format!("{}\n\n{}", spaced(&given_rows(&puzzle, ".")), spaced(&map));
        assert_refused(&text, "if it is a map of regions, each must have 9 cells");
    }
}

#[test]
fn a_killer_takes_givens_and_regions_from_grids() {
    for seed in 0..16 {
        let (size, jigsaw) = ([6, 9][seed as usize % 2], seed % 4 > 1);
        let mut board =
            Board::of(generated(KILLER, &Options { jigsaw, ..Options::new(size) }, seed));
        let answer = board.puzzle().solution().unwrap();
        for cell in Cell::all(size).step_by(7) {
            board.clues.givens[cell] = Some(answer[cell]);
        }
        let puzzle = board.puzzle();
        let regions =
            if jigsaw { spaced(&regions(&puzzle, |it| (it + 1).to_string())) } else { "".into() };
        let map = format!("{}\n{}", spaced(&cage_map(&puzzle, letters)), labelled(&puzzle));
        for (cages, empty) in
            [(&map, "."), (&map, "0"), (&listed(&puzzle, " "), "."), (&listed(&puzzle, ": "), "0")]
        {
            let givens = spaced(&given_rows(&puzzle, empty));
            assert_reads(
                &format!("Killer Sudoku\n{cages}\n\nGivens\n{givens}\n\n{regions}"),
                &[&puzzle],
            );
            assert_reads(&format!("{givens}\n\n{cages}\n{regions}"), &[&puzzle]);
        }
    }
}

#[test]
fn a_killer_s_givens_with_a_slip_are_refused_and_never_dropped() {
    for seed in 0..24 {
        let (size, rng) = ([6, 9][seed as usize % 2], &mut Rng::new(seed));
        let puzzle = generated(KILLER, &Options::new(size), seed);
        let mut givens = answer_rows(&puzzle);
        for entry in givens.iter_mut().flatten().filter(|_| rng.chance(5, 6)) {
            *entry = "0".into();
        }
        match (seed % 3, rng.below(size)) {
            (0, row) => givens[row].truncate(size - 1),
            (1, row) => givens[row].push("0".into()),
            _ => givens.truncate(size - 1),
        }
        let map = format!("{}\n{}", spaced(&cage_map(&puzzle, letters)), labelled(&puzzle));
        for cages in [map, listed(&puzzle, " ")] {
            for grid in ["", " ", ","].map(|gap| as_text(&givens, gap, "\n")) {
                assert_refused(&format!("Killer Sudoku\n{cages}\n\n{grid}"), "row");
                assert_refused(&format!("{grid}\n\n{cages}"), "row");
            }
        }
    }
}

#[test]
fn clues_may_stand_in_a_grid_of_their_own() {
    for seed in 0..40 {
        let (kind, size) =
            [(CALCUDOKU, 4 + seed as usize % 6), (KILLER, 6), (KILLER, 9)][seed as usize % 3];
        let puzzle = generated(kind, &Options::new(size), seed);
        for (empty, gap) in [(".", " "), ("-", " "), ("", ",")] {
            let mut clues = vec![vec![empty.to_owned(); size]; size];
            for (cage, clue) in puzzle.cages().iter().zip(printed(&puzzle)) {
                clues[cage.anchor().row()][cage.anchor().col()] = clue;
            }
            let [clues, map] = [clues, cage_map(&puzzle, |it| (it + 1).to_string())]
                .map(|it| as_text(&it, gap, "\n"));
            assert_reads(&format!("{size} {size}\n{clues}\n{map}"), &[&puzzle]);
            assert_reads(&format!("{map}\n\n{clues}"), &[&puzzle]);
        }
    }
}

#[test]
fn a_mark_that_every_cage_shares_is_punctuation_unless_it_can_be_their_sign() {
    for seed in 0..12 {
        let puzzle = generated(KILLER, &Options::new([4, 6, 9][seed as usize % 3]), seed);
        for mark in [": ", " - ", " – ", " / "] {
            assert_reads(&listed(&puzzle, mark), &[&puzzle]);
        }
        let equation = |cage: &crate::engine::Cage| {
            format!("{} = {}", joined(&cage.cells, " + "), cage.target.unwrap())
        };
        assert_reads(
            &format!("Killer Sudoku\n{}", joined(puzzle.cages().iter().map(equation), "\n")),
            &[&puzzle],
        );
        let minus = generated(
            CALCUDOKU,
            &Options { ops: Ops::only(Op::Subtract), ..Options::new(4) },
            seed,
        );
        assert_reads(&listed(&minus, " "), &[&minus]);
    }
}

#[test]
fn sums_that_have_no_answer_as_a_killer_are_a_calcudoku() {
    let options = Options { ops: Ops::only(Op::Add), ..Options::new(6) };
    for puzzle in (0..8).map(|seed| generated(CALCUDOKU, &options, seed)) {
        assert_reads(&listed(&puzzle, " ").replace('+', ""), &[&puzzle]);
        assert_reads(&format!("A real killer\n{}", listed(&puzzle, " ")), &[&puzzle]);
    }
}

#[test]
fn digits_that_a_sentence_gives_are_obeyed_or_refused() {
    let puzzle = generated(CALCUDOKU, &Options { digits: (0..5).collect(), ..Options::new(5) }, 2);
    let map = format!("{}\n{}", spaced(&cage_map(&puzzle, letters)), labelled(&puzzle));
    for words in [
        "Use the numbers 0 to 4",
        "Puzzle 3 (digits 0-4)",
        "# Fill each row using 0, 1, 2, 3 and 4.",
        "Verwende die Zahlen von 0 bis 4.",
    ] {
        assert_reads(&format!("{words}\n{map}\n\nAnother\n{map}"), &[&puzzle, &puzzle]);
        assert_reads(&format!("{words}\n{}", listed(&puzzle, " ")), &[&puzzle]);
    }
    assert_refused(&format!("{map}\n\nUse the numbers 0 to 4"), "this names the digits");
    assert_refused(&format!("Use the numbers 0 to 5\n{map}"), "line 1: this names the digits");
    let sudoku = generated(SUDOKU, &Options::new(9), 1);
    let grid = spaced(&given_rows(&sudoku, "."));
    assert_refused(&format!("With the digits 0 to 8\n{grid}"), "line 1: this names the digits");
    assert_reads(&format!("Use the numbers 1 to 9\n{grid}"), &[&sudoku]);
}

#[test]
fn diagonals_that_a_title_or_a_column_names_are_obeyed_or_refused() {
    let options = Options { diagonals: true, ..Options::new(9) };
    let [a, b] = [1, 2].map(|seed| generated(SUDOKU, &options, seed));
    let plain = generated(SUDOKU, &Options::new(9), 1);
    let [p, q, r] = [&a, &b, &plain].map(|it| as_text(&given_rows(it, "."), "", ""));
    assert_reads(&format!("No. 3 (diagonal)\n{p}\n{q}"), &[&a, &b]);
    assert_reads(&format!("type,puzzle\nX,{p}\nclassic,{r}\nDiagonal,{q}"), &[&a, &plain, &b]);
    assert_reads(&format!("puzzle;diagonal\n{r};no\n{p};yes"), &[&plain, &a]);
    assert_reads(&format!("{p} diagonal"), &[&a]);
    assert_reads(&format!("title,puzzle,symmetry\nJigsaw night,{r},diagonal"), &[&plain]);
    assert_reads(&format!("# Diagonal thinking\n{r}"), &[&plain]);
    assert_refused(
        &format!("variant,puzzle\nclassic,{r}\narrow,{r}"),
        "line 3: the column \"variant\" names the arrow rule",
    );
    assert_refused(&format!("Diagonal\n{r}"), "line 1: this names diagonals");
}

#[test]
fn a_header_is_no_title_and_its_column_of_titles_is_kept() {
    let line = as_text(&given_rows(&generated(SUDOKU, &Options::new(9), 1), "."), "", "");
    for header in ["id, puzzle, level", "id,puzzle,level,", "ID;Puzzle;Level"] {
        let gap = if header.contains(';') { ";" } else { ", " };
        assert_eq!(read(&format!("{header}\n1{gap}{line}{gap}easy"))[0].title, None);
    }
    let broken = read(&format!("title,puzzle\n\"Two\nlines\",{line}"));
    assert_eq!(broken[0].title.as_deref(), Some("Two lines"));
    let found = read(&format!("Puzzle,Title\n{line},\"Tea, \"\"iced\"\"\"\n{line},"));
    assert_eq!(
        [found[0].title.as_deref(), found[1].title.as_deref()],
        [Some("Tea, \"iced\""), None]
    );
}

#[test]
fn an_answer_shows_that_the_boxes_are_tall() {
    for seed in 0..10 {
        let puzzle = generated(SUDOKU, &Options::new(6), seed).transformed(Transform::Transpose);
        let (givens, answer) = (given_rows(&puzzle, "."), answer_rows(&puzzle));
        assert_reads(
            &format!("{},{}", as_text(&givens, "", ""), as_text(&answer, "", "")),
            &[&puzzle],
        );
        assert_reads(&format!("{}\n\n{}", spaced(&givens), spaced(&answer)), &[&puzzle]);
    }
}

#[test]
fn the_user_s_choices_overrule_the_text() {
    let chosen = |text: &str, choices| {
        files::read_text(text, choices).unwrap().bank.entries[0].puzzle().unwrap().clone()
    };
    let grid = spaced(&given_rows(&generated(SUDOKU, &Options::new(6), 1), "."));
    let tall = Some(BoxShape { height: 3, width: 2 });
    let puzzle = chosen(&grid, Choices { boxes: tall, ..Choices::default() });
    assert_eq!(puzzle.houses().geometry.box_shape(), tall);
    for diagonals in [true, false] {
        let choices = Choices { diagonals: Some(diagonals), ..Choices::default() };
        let puzzle = chosen(&format!("Diagonal\n{grid}"), choices);
        assert_eq!(puzzle.houses().geometry.layout().has_diagonals, diagonals);
    }
    let puzzle =
        chosen("3+ A1 A2; 2x B1 B2", Choices { digits: Some(vec![0, 3]), ..Choices::default() });
    assert_eq!(puzzle.houses().alphabet.numbers(), [0, 3]);
    assert_eq!(
        chosen(&grid, Source::Genre(crate::genres::LATIN).into()).kind,
        crate::genres::LATIN
    );
}

#[test]
fn the_account_says_what_was_taken_from_where() {
    let puzzle = generated(SUDOKU, &Options { jigsaw: true, ..Options::new(5) }, 1);
    let grids = [regions(&puzzle, letters), given_rows(&puzzle, "."), answer_rows(&puzzle)];
    let opened = files::read(joined(grids.iter().map(spaced), "\n\n").into()).unwrap();
    assert_eq!(
        opened.account.unwrap().summary(&puzzle),
        "Read as Sudoku 5×5, jigsaw: regions from lines 1 to 5, givens from lines 7 to 11 and the \
         answer from lines 13 to 17."
    );
    for plain in
        ["3:_baa_3a,a5m6s1s1", &write(&puzzle, &Notes::default(), TextFormat::Text).unwrap()]
    {
        assert_eq!(files::read(plain.into()).unwrap().account, None);
    }
}

#[test]
fn other_marks_for_digits_and_for_empty_cells_are_read() {
    for puzzle in (0..10).map(|seed| generated(SUDOKU, &Options::new(9), seed)) {
        assert_reads(&as_text(&given_rows(&puzzle, "-1"), ", ", "\n"), &[&puzzle]);
        let letter = |it: &String| {
            it.parse().map_or(it.clone(), |digit: usize| letters(digit - 1).to_uppercase())
        };
        let rows = Rows::from_iter(
            given_rows(&puzzle, ".").iter().map(|row| row.iter().map(letter).collect()),
        );
        assert_reads(&spaced(&rows), &[&puzzle]);
    }
    assert_refused(
        "1 . . . 2\n. . . . .\n. 3 . . .\n. . . . .\n. . . 5 .",
        "only with a map of its regions",
    );
}

#[test]
fn a_number_below_a_whole_id_is_joined_on_only_if_it_can_belong() {
    let rows = "Calcudoku 4x4\na=10+ b=10+ c=10+ d=24x\naaaa\nbbbb\ncccc\ndddd";
    let whole = read(rows).remove(0).board;
    let id = write(&whole, &Notes::default(), TextFormat::Keen).unwrap();
    assert_reads(&format!("{id}\n7"), &[&whole]);
    let wrapped = read(&format!("{}\n4", id.strip_suffix('4').unwrap())).remove(0);
    assert_eq!(wrapped.board, whole);
    assert_eq!(wrapped.warnings, ["Line 2 was read as the end of the ID or link above it."]);
}
