//! Answers, titles, rules and damage: nothing in a text is misread or lost in silence.

use super::*;

fn sudokus() -> impl Iterator<Item = [Puzzle; 2]> {
    let options = |seed: u64| Options::new([9, 6, 9, 4][seed as usize % 4]);
    (0..12).map(move |seed| [seed, seed + 100].map(|it| generated(SUDOKU, &options(seed), it)))
}

fn line(puzzle: &Puzzle) -> String {
    as_text(&given_rows(puzzle, "0"), "", "")
}

fn answer(puzzle: &Puzzle) -> String {
    as_text(&answer_rows(puzzle), "", "")
}

#[test]
fn a_full_grid_is_the_answer_of_its_puzzle_wherever_it_stands() {
    for [a, b] in sudokus() {
        let ([p, q], [s, t]) = ([&a, &b].map(line), [&a, &b].map(answer));
        let grid = |rows: Vec<Vec<String>>| as_text(&rows, " ", "\n");
        let ([pg, qg], [sg, tg]) = (
            [&a, &b].map(|it| grid(given_rows(it, "."))),
            [&a, &b].map(|it| grid(answer_rows(it))),
        );
        for text in [
            format!("solution,puzzle\n{s},{p}\n{t},{q}"),
            format!("id;puzzle;solution;rating\n1;\"{p}\";\"{s}\";2.5\n2;{q};{t};3"),
            format!("{p}\n{s}\n{q}\n{t}"),
            format!("{s}\n{p}\n{t}\n{q}"),
            format!("{p}\n{q}\n\nSolutions\n{s}\n{t}"),
            format!("{pg}\n\n{sg}\n\n{qg}\n\nAnswer:\n{tg}"),
            format!(
                "[{{\"solution\": \"{s}\", \"puzzle\": \"{p}\"}}, {{\"quiz\": \"{q}\", \"answer\": \"{t}\"}}]"
            ),
        ] {
            assert_reads(&text, &[&a, &b]);
            let found = read(&text);
            assert!(
                found[0].board.solution() == a.solution()
                    && found[1].board.solution() == b.solution(),
                "{text}"
            );
            assert!(found.iter().all(|it| it.title.is_none()), "{text}");
        }
        assert_refused(&format!("{p}\n{t}"), "line 2: this grid is full");
        assert_refused(&sg, "line 1: this grid is full");
        assert!(
            read(&format!("{p},{t}"))[0].warnings.iter().any(|it| it.contains("does not solve"))
        );
    }
}

#[test]
fn a_calcudoku_s_answer_is_no_map_and_no_sudoku() {
    for seed in 0..12 {
        let puzzle = generated(CALCUDOKU, &Options::new(4 + seed as usize % 6), seed);
        for to in [TextFormat::Text, TextFormat::Keen] {
            let text = write(&puzzle, &Notes::default(), to).unwrap();
            let found = read(&format!("{text}\n\n{}", as_text(&answer_rows(&puzzle), " ", "\n")));
            assert_eq!(
                Vec::from_iter(found.iter().map(|it| it.board.solution())),
                [puzzle.solution()]
            );
        }
    }
}

#[test]
fn a_damaged_puzzle_is_named_and_its_answer_does_not_stand_in() {
    let puzzle = generated(SUDOKU, &Options::new(9), 1);
    let (p, s) = (line(&puzzle), answer(&puzzle));
    for (damaged, cause) in [
        (format!("{p}0"), "line 3: a board here has 82 cells"),
        (p[3..].into(), "line 3: a board here has 78 cells"),
        (format!("o{}", &p[1..]), "line 3: r1c1: \"o\" is not a number"),
        ("5.30070E+80".into(), "line 3: a spreadsheet has rounded"),
    ] {
        assert_refused(&format!("quizzes,solutions\n{p},{s}\n{damaged},{s}"), cause);
    }
}

#[test]
fn every_board_of_a_line_counts_however_its_cells_are_parted() {
    let [a, b] = [1, 2].map(|seed| generated(SUDOKU, &Options::new(9), seed));
    assert_reads(&format!("{} {}", line(&a), line(&b)), &[&a, &b]);
    let rows = given_rows(&a, ".");
    for (between_cells, between_rows) in [("", " "), ("", "/"), (",", ","), (" ", " ")] {
        assert_reads(&as_text(&rows, between_cells, between_rows), &[&a]);
    }
    assert_reads(&as_text(&rows, "", "").replace("...", "…"), &[&a]);
    assert_reads(&format!(":0000:x:{}:::", as_text(&rows, "", "").replacen('.', "+5", 2)), &[&a]);
}

#[test]
fn a_map_of_regions_is_kept() {
    for (seed, labels) in ["123456789", "012345678", "abcdefghi"].into_iter().enumerate() {
        let puzzle = generated(SUDOKU, &Options { jigsaw: true, ..Options::new(9) }, seed as u64);
        let label =
            |cell| &labels[puzzle.houses().geometry.layout().region_at(cell).unwrap()..][..1];
        assert_reads(
            &format!("{} {}", line(&puzzle), String::from_iter(Cell::all(9).map(label))),
            &[&puzzle],
        );
    }
}

#[test]
fn only_what_looks_like_a_title_is_one() {
    let p = line(&generated(SUDOKU, &Options::new(9), 1));
    for (above, title) in [
        ("Puzzle 3: the spiral", Some("Puzzle 3: the spiral")),
        ("Title: Monday", Some("Monday")),
        ("Week 3,,,,", Some("Week 3")),
        ("Puzzle,Hidden Singles,Difficulty", None),
        ("Number of Guesses: 0\nDifficulty: Easy", None),
        ("81. Round: 2 - Mark given (Row: 9 - Column: 9 - Value: 9)", None),
        ("The solution to the puzzle is unique.", None),
        ("\"rules\": {", None),
    ] {
        assert_eq!(read(&format!("{p}\n{above}\n{p}"))[1].title.as_deref(), title);
    }
}

#[test]
fn a_rule_is_read_or_is_the_cause_of_a_refusal() {
    let p = line(&generated(SUDOKU, &Options::new(9), 1));
    assert_refused(&format!("Anti-Knight Sudoku\n{p}"), "line 1: this names the anti-knight rule");
    assert_refused(
        &format!("{p}\nRules: digits are non-consecutive"),
        "line 2: this names the non-consecutive",
    );
    assert_refused(&format!("Sudoku X\n{p}"), "\"Sudoku 9x9, diagonals\"");
    assert_refused(
        &format!("{{\"puzzle\": \"{p}\", \"antiking\": true}}"),
        "\"antiking\" may be a rule",
    );
    assert_refused(
        &format!("{{\"puzzle\": \"{p}\", \"thermos\": [[1, 2]]}}"),
        "\"thermos\" may be a rule",
    );
    assert!(
        read(&format!("# Jigsaw night\nSudoku 9x9\n{p}"))[0].warnings[0].contains("names a jigsaw")
    );
    let listed = read(&format!("Sudoku 9x9, diagonals\n{p}\n{p}"));
    assert!(listed.iter().all(|it| it.board.houses().geometry.layout().has_diagonals));
    for digits in ["Digits: 0-2", "digits 0 to 2", "Numbers = 2, 0, 1"] {
        assert_eq!(
            read(&format!("{digits}\na=3+ b=0x\naaa\nbbb\nbbb"))[0]
                .board
                .houses()
                .alphabet
                .numbers(),
            [0, 1, 2]
        );
    }
}

#[test]
fn typed_sums_are_a_killer_when_something_says_so() {
    for seed in 0..8 {
        let puzzle = generated(KILLER, &Options::new([4, 6, 9][seed as usize % 3]), seed);
        let (size, clues) = (puzzle.size(), puzzle.clues());
        let label = |cell| {
            crate::engine::letters(clues.iter().position(|it| it.cells.contains(&cell)).unwrap())
        };
        let map = joined(
            (0..size).map(|row| joined((0..size).map(|col| label(Cell::new(row, col))), " ")),
            "\n",
        );
        let table =
            joined(clues.iter().map(|it| format!("{} = {}", label(it.cells[0]), it.kind)), "\n");
        let pairs = |cells: &[Cell]| {
            joined(cells.iter().map(|it| format!("({},{})", it.row(), it.col())), " + ")
        };
        let list =
            joined(clues.iter().map(|it| format!("{} = {}", it.kind, pairs(&it.cells))), "\n");
        for text in [
            format!("Killer Sudoku {size}x{size}\n{map}\n{table}"),
            format!("{map}\n\n{table}"),
            format!("# A killer\n{list}"),
        ] {
            assert_reads(&text, &[&puzzle]);
        }
        assert_eq!(read(&list)[0].board.kind, CALCUDOKU);
        assert_eq!(
            read(&format!("Calcudoku {size}x{size}\n{map}\n{table}"))[0].board.kind,
            CALCUDOKU
        );
        let opened = files::read_text(&list, Source::Genre(KILLER)).unwrap();
        assert_eq!(opened.bank.entries[0].puzzle().unwrap().clues(), clues);
    }
}

#[test]
fn ids_and_links_may_be_wrapped_anywhere_past_their_start() {
    for (kind, to) in [
        (CALCUDOKU, TextFormat::Keen),
        (CALCUDOKU, TextFormat::Link),
        (KILLER, TextFormat::Link),
        (DOPPELBLOCK, TextFormat::Link),
    ] {
        let puzzle = generated(kind, &Options { max_givens: Some(0), ..Options::new(6) }, 3);
        let code = write(&puzzle, &Notes::default(), to).unwrap();
        for width in (76..90).chain([code.len() - 1, code.len() - 3]) {
            let lines = code.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap());
            assert_reads(&format!("Hello\n\n{}\n\nRegards", joined(lines, "\n")), &[&puzzle]);
        }
        assert_reads(&format!("1\n{code}\n2\n{code}\n3"), &[&puzzle, &puzzle]);
    }
}

#[test]
fn a_form_that_we_do_not_read_is_refused_by_name() {
    for (text, cause) in [
        ("https://example.org/penpa-edit/#m=edit&p=tZPLTgIx", "a Penpa+ link"),
        ("4:2/2/2/3/2/2/31/1/2/3/2/2/3/3/1", "the Towers ID has 15 places"),
        ("Try https://sudokupad.app/abc123 today", "short SudokuPad link"),
        ("{“version”: 1, “puzzles”: []}", "curly quotes"),
        ("<!DOCTYPE ksudoku>\n<ksudoku></ksudoku>", "line 2: this is a KSudoku save"),
        ("<Sudoku><Cell/></Sudoku>", "XML of a program that we do not know"),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "of the kind \"nurikabe\""),
        ("https://puzz.link/p?doppelblock/v:/5/5/g6g34g10h", "variant rule"),
        ("+---+---+\n|3+ |1  |\n+   +---+", "drawn with lines"),
        ("2\n3#0-1#+\n2#2-3#*", "line 2: this is a list of target#cells#sign"),
        ("2 3+ 0 1 | 1. 2 | 2. 3 |", "cages ended by bars"),
        ("###########\n# 3+ # 1  #\n#----######", "drawn with lines"),
        ("# Only\n# words", "is a comment"),
        ("4 7\n5;0,0;1,0", "line 2: this is a list of sum;row,column"),
        ("\\begin{sudoku}\n| |2| |.\n\\end{sudoku}", "LaTeX"),
    ] {
        assert_refused(text, cause);
    }
}
