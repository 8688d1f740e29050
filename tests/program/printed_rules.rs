//! Boards are judged by a reader who knows only the sentences that are printed for them.

use serde_json::{Value, json};

use crate::Desk;

/// Stands for a Doppelblock's block among the numbers.
const BLOCK: i64 = i64::MIN;

/// What a sentence tells the reader.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Told {
    OneToLast,
    Listed,
    Cages,
    Clueless,
    Uncaged,
    LargerFirst,
    DivideEitherWay,
    LongFromLargest,
    LongDivideFromAny,
    Modulo,
    Power,
    Or,
    Hidden,
    NoLongHidden,
    Blocks,
    Sums,
    Boxes,
    Diagonals,
    Killer,
    Pieces,
    /// It only confirms what the reader would do anyway.
    Nothing,
}

/// `#` stands for the words that vary. A sentence that is not here fails the test.
const SENTENCES: &[(&str, Told)] = &[
    (
        "Fill the grid with the numbers 1 to #, so that each appears once in every row and once in every column.",
        Told::OneToLast,
    ),
    (
        "Fill the grid with the numbers listed below it, so that each appears once in every row and once in every column.",
        Told::Listed,
    ),
    (
        "The heavy lines mark out cages. The numbers in a cage must make its target, using the sign shown.",
        Told::Cages,
    ),
    ("A number may repeat in a cage, but not in a row or a column.", Told::Nothing),
    ("A cage of one cell simply holds its target.", Told::Nothing),
    ("A cage with no target asks nothing of its numbers.", Told::Clueless),
    ("Cells that are shaded all over are in no cage.", Told::Uncaged),
    ("To subtract or divide, start from the larger number, wherever it stands.", Told::LargerFirst),
    (
        "To subtract, start from the larger number. To divide, start from either, but never divide by 0.",
        Told::DivideEitherWay,
    ),
    (
        "In a cage of three cells or more, − and ÷ start from the largest number and subtract, or divide by, all the others.",
        Told::LongFromLargest,
    ),
    (
        "In a cage of three cells or more, − starts from the largest number and subtracts all the others, and ÷ starts from any one number and divides by all the others.",
        Told::LongDivideFromAny,
    ),
    (
        "With mod, the target is the remainder when one number is divided by the other.",
        Told::Modulo,
    ),
    (
        "With ^, one number is raised to the power of the other. More numbers make a tower, worked from the top. 0^0 is not allowed.",
        Told::Power,
    ),
    ("With |, the target has a 1 in binary wherever any of the numbers has one.", Told::Or),
    ("Where a cage of several cells shows no sign, you must find it: #.", Told::Hidden),
    ("A hidden sign on three or more cells is never − or ÷.", Told::NoLongHidden),
    ("Shade exactly two cells in every row and every column: these are the blocks.", Told::Blocks),
    (
        "Fill the other cells with the numbers 1 to #, each once in every row and every column.",
        Told::OneToLast,
    ),
    (
        "A number outside the grid is the sum of the numbers between the two blocks of its row or column. A 0 means that the blocks touch.",
        Told::Sums,
    ),
    ("Where no number is printed, the sum may be anything.", Told::Nothing),
    ("Numbers and blocks printed in the grid are part of the answer.", Told::Nothing),
    ("Fill the empty cells with the numbers 1 to #.", Told::OneToLast),
    ("Every row, every column and every outlined box holds each number exactly once.", Told::Boxes),
    ("The boxes are irregular in shape.", Told::Nothing),
    ("Each long diagonal that is marked also holds each number exactly once.", Told::Diagonals),
    (
        "The dashed lines mark out cages. No number repeats in a cage, and its numbers add up to any sum in its corner.",
        Told::Killer,
    ),
    ("Pieces that are marked with the same letter make one cage.", Told::Pieces),
];

/// The sentences that a text starts with, each with its varying words; and the rest of the text.
fn read(mut text: &str) -> (Vec<(Told, String)>, &str) {
    let mut told = Vec::new();
    'sentences: loop {
        text = text.trim_start();
        for &(sentence, meaning) in SENTENCES {
            let (start, end) = sentence.split_once('#').unwrap_or((sentence, ""));
            if let Some((words, rest)) = text.strip_prefix(start).and_then(|it| it.split_once(end))
            {
                told.push((meaning, words.to_owned()));
                text = rest;
                continue 'sentences;
            }
        }
        return (told, text);
    }
}

/// The sentences that stand above each puzzle of a page, which has these numbers.
fn rules_on(page: &str, numbers: &[usize]) -> Vec<Vec<(Told, String)>> {
    let mut rules = vec![Vec::new(); numbers.len()];
    let mut text = page.strip_prefix("T ").expect("the title comes first");
    loop {
        let lead = text.strip_prefix("Puzzle").and_then(|rest| rest.split_once(':'));
        let is_named = |number: &usize| {
            lead.is_none_or(|(list, _)| list.split([' ', ',']).any(|it| it == number.to_string()))
        };
        let (told, rest) = read(lead.map_or(text, |(_, rest)| rest));
        if told.is_empty() {
            assert!(rest.starts_with(char::is_numeric), "an unknown sentence: {rest}");
            return rules;
        }
        for (own, _) in rules.iter_mut().zip(numbers).filter(|(_, number)| is_named(number)) {
            own.extend(told.clone());
        }
        text = rest;
    }
}

struct Reader<'a> {
    board: &'a Value,
    size: usize,
    told: Vec<(Told, String)>,
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Every order of the numbers.
fn orders(numbers: &[i64]) -> Vec<Vec<i64>> {
    if numbers.is_empty() {
        return vec![Vec::new()];
    }
    let with_first = |place: usize| {
        let rest = [&numbers[..place], &numbers[place + 1..]].concat();
        orders(&rest).into_iter().map(move |order| [vec![numbers[place]], order].concat())
    };
    (0..numbers.len()).flat_map(with_first).collect()
}

/// Too large a tower counts as the largest number, which a base of 0 or 1 can still bring down.
fn tower(order: &[i64]) -> Option<i64> {
    let [base, rest @ ..] = order else { return Some(1) };
    let exponent = tower(rest)?;
    (*base != 0 || exponent != 0).then(|| base.saturating_pow(exponent.min(64) as u32))
}

impl Reader<'_> {
    fn words_of(&self, meaning: Told) -> Option<&str> {
        let mut told = self.told.iter().filter(|(told, _)| *told == meaning);
        let first = told.next();
        assert_eq!(told.next(), None, "two rules on one matter");
        first.map(|(_, words)| words.as_str())
    }

    fn knows(&self, meaning: Told) -> bool {
        self.words_of(meaning).is_some()
    }

    /// What fills each row.
    fn symbols(&self) -> Vec<i64> {
        assert!(self.knows(Told::OneToLast) != self.knows(Told::Listed));
        let mut symbols: Vec<i64> = match self.words_of(Told::OneToLast) {
            Some(last) => (1..=last.parse().unwrap()).collect(),
            None => items(&self.board["digits"]).iter().map(|it| it.as_i64().unwrap()).collect(),
        };
        symbols.extend(self.knows(Told::Blocks).then_some([BLOCK; 2]).into_iter().flatten());
        symbols
    }

    fn cells(&self, list: &Value) -> Vec<usize> {
        let index =
            |cell: &Value| cell[0].as_u64().unwrap() * self.size as u64 + cell[1].as_u64().unwrap();
        items(list).iter().map(|cell| index(cell) as usize).collect()
    }

    /// The rows first, then the columns, and then any other cells that hold each symbol once.
    fn houses(&self) -> Vec<Vec<usize>> {
        let size = self.size;
        let grouped = |key: &dyn Fn(usize, usize) -> usize, group: usize| {
            Vec::from_iter((0..size * size).filter(|cell| key(cell / size, cell % size) == group))
        };
        let mut houses = Vec::from_iter((0..size).map(|row| grouped(&|r, _| r, row)));
        houses.extend((0..size).map(|col| grouped(&|_, c| c, col)));
        if self.knows(Told::Boxes) && self.board["regions"].is_array() {
            houses.extend(items(&self.board["regions"]).iter().map(|region| self.cells(region)));
        } else if self.knows(Told::Boxes) {
            houses
                .extend((0..size).map(|group| grouped(&|r, c| r / 2 * 2 + c / (size / 2), group)));
        }
        if self.knows(Told::Diagonals) {
            houses.push(grouped(&|r, c| r.abs_diff(c), 0));
            houses.push(grouped(&|r, c| r + c, size - 1));
        }
        houses
    }

    fn makes(&self, sign: &str, numbers: &[i64], target: i64) -> bool {
        let is_long = numbers.len() > 2;
        let largest = *numbers.iter().max().unwrap();
        let any_order = |test: &dyn Fn(&[i64]) -> bool| orders(numbers).iter().any(|it| test(it));
        if matches!(sign, "−" | "÷") {
            assert!(self.knows(Told::LargerFirst) != self.knows(Told::DivideEitherWay));
            assert!(
                !is_long
                    || self.knows(Told::LongFromLargest) != self.knows(Told::LongDivideFromAny)
            );
        }
        match sign {
            "+" => numbers.iter().sum::<i64>() == target,
            "×" => numbers.iter().product::<i64>() == target,
            "−" => 2 * largest - numbers.iter().sum::<i64>() == target,
            "÷" => {
                let is_free = self.knows(if is_long {
                    Told::LongDivideFromAny
                } else {
                    Told::DivideEitherWay
                });
                any_order(&|order| {
                    let divisor: i64 = order[1..].iter().product();
                    (is_free || order[0] == largest) && divisor != 0 && order[0] == target * divisor
                })
            }
            "mod" if self.knows(Told::Modulo) => {
                !is_long && any_order(&|order| order[0].checked_rem(order[1]) == Some(target))
            }
            "^" if self.knows(Told::Power) => any_order(&|order| tower(order) == Some(target)),
            "|" if self.knows(Told::Or) => numbers.iter().fold(0, |all, it| all | it) == target,
            _ => panic!("nothing explains {sign}"),
        }
    }

    fn cage_holds(&self, cage: &Value, numbers: &[i64]) -> bool {
        let target = cage["target"].as_i64();
        if self.knows(Told::Killer) {
            let differ =
                (1..numbers.len()).all(|place| !numbers[..place].contains(&numbers[place]));
            return differ && target.is_none_or(|sum| numbers.iter().sum::<i64>() == sum);
        }
        assert!(self.knows(Told::Cages) && (target.is_some() || self.knows(Told::Clueless)));
        let Some(target) = target else { return true };
        if let [only] = numbers {
            *only == target
        } else if cage["hidden"] == true {
            let signs = self.words_of(Told::Hidden).expect("a hidden sign").replace(" or ", ", ");
            let is_barred = |sign: &&str| {
                numbers.len() > 2 && "−÷".contains(sign) && self.knows(Told::NoLongHidden)
            };
            signs
                .split(", ")
                .filter(|sign| !is_barred(sign))
                .any(|sign| self.makes(sign, numbers, target))
        } else {
            let op = cage["op"].as_str().unwrap();
            let sign = op.replace('-', "−").replace('*', "×").replace('/', "÷").replace('%', "mod");
            self.makes(&sign, numbers, target)
        }
    }

    /// Whether the last cell that was filled breaks no rule.
    fn allows(&self, grid: &[i64], houses: &[Vec<usize>], symbols: &[i64]) -> bool {
        let (last, symbol) = (grid.len() - 1, grid[grid.len() - 1]);
        let filled = |cells: &[usize]| {
            Vec::from_iter(cells.iter().filter_map(|&cell| grid.get(cell).copied()))
        };
        let copies = |all: &[i64]| all.iter().filter(|&&other| other == symbol).count();
        let sums = items(&self.board["rows"]).iter().chain(items(&self.board["cols"]));
        let givens = items(&self.board["givens"]).iter().zip(self.cells(&self.board["givens"]));
        let mut cages =
            items(&self.board["cages"]).iter().map(|cage| (cage, self.cells(&cage["cells"])));
        houses
            .iter()
            .filter(|house| house.contains(&last))
            .all(|house| copies(&filled(house)) <= copies(symbols))
            && givens.filter(|&(_, cell)| cell == last).all(|(given, _)| given[2] == symbol.max(0))
            && cages.all(|(cage, cells)| {
                cells.iter().max() != Some(&last) || self.cage_holds(cage, &filled(&cells))
            })
            && sums
                .zip(houses)
                .filter(|(sum, line)| !sum.is_null() && line[self.size - 1] == last)
                .all(|(sum, line)| {
                    assert!(self.knows(Told::Sums));
                    *sum == filled(line)
                        .split(|&it| it == BLOCK)
                        .nth(1)
                        .unwrap()
                        .iter()
                        .sum::<i64>()
                })
    }

    /// Every answer, as a file writes it.
    fn answers(&self) -> Vec<Value> {
        let (houses, symbols) = (self.houses(), self.symbols());
        let mut distinct = symbols.clone();
        distinct.dedup();
        let mut grids = vec![Vec::new()];
        for _ in 0..self.size * self.size {
            let longer = grids
                .iter()
                .flat_map(|grid| distinct.iter().map(move |&it| [&grid[..], &[it]].concat()));
            grids = longer.filter(|grid| self.allows(grid, &houses, &symbols)).collect();
        }
        let row =
            |row: &[i64]| Vec::from_iter(row.iter().map(|&it| if it == BLOCK { 0 } else { it }));
        grids.iter().map(|grid| json!(Vec::from_iter(grid.chunks(self.size).map(row)))).collect()
    }
}

/// Prints the bank, and solves each puzzle by what its page says of it. Gives all that was told.
fn judge(desk: &Desk, bank: &str, per_page: usize) -> Vec<Told> {
    let flags = format!("--rules all --answers none --title T --per-page {per_page}");
    desk.ends(0, &format!("export {bank} {flags} -o a.pdf"));
    let (puzzles, mut all) = (desk.puzzles(bank), Vec::new());
    let numbers = Vec::from_iter(1..=puzzles.len());
    let text = desk.tool("pdftotext", "-raw a.pdf -");
    for (page, numbers) in text.split_terminator('\u{c}').zip(numbers.chunks(per_page)) {
        let page = Vec::from_iter(page.split_whitespace()).join(" ");
        for (told, number) in rules_on(&page, numbers).into_iter().zip(numbers) {
            let board = &puzzles[number - 1];
            all.extend(told.iter().map(|(meaning, _)| *meaning));
            let reader = Reader { board, size: board["size"].as_u64().unwrap() as usize, told };
            assert_eq!(reader.answers(), [board["solution"].clone()], "{board}\n{page}");
        }
    }
    all
}

const EVERY_RULE: &str = "4x4;4x4 hidden signs;4x4 fewest signs;4x4 +-*/%^|;4x4 +-*/%^| hidden signs;\
    4x4 long minus;4x4 long minus hidden signs;digits 0..3 +-*/%^|;digits -2..1 hidden signs;\
    digits 0..4 long minus;digits 0..3 long minus hidden signs;digits -2..2 long minus +/;\
    digits 2,3,5,7;4x4 sudoku;6x6 sudoku diagonals;5x5 jigsaw;4x4 killer diagonals;6x6 killer;\
    5x5 doppelblock;5x5 doppelblock fewest sums at least 3 givens";

#[test]
fn every_puzzle_has_just_its_own_answer_by_the_rules_that_are_printed_for_it() {
    let desk = Desk::new();
    // The lines take turns, so that each page mixes rules.
    desk.write("recipe.txt", &[EVERY_RULE; 6].join(";"));
    desk.ends(0, "generate --recipe-from recipe.txt --seed 1 -o a.json");
    let mut told = [judge(&desk, "a.json", 1), judge(&desk, "a.json", 4)].concat();

    let sparse = json!({"kind": "calcudoku", "size": 2, "sparse": true, "solution": [[1, 2], [2, 1]],
        "cages": [{"cells": [[0, 0]], "target": 1}, {"cells": [[1, 0], [1, 1]]}]});
    desk.write(
        "b.json",
        &json!({"version": 1, "puzzles": [sparse, killer_in_pieces()]}).to_string(),
    );
    told.extend(judge(&desk, "b.json", 2));
    assert!(SENTENCES.iter().all(|(_, meaning)| told.contains(meaning)));
}

fn killer_in_pieces() -> Value {
    json!({"kind": "killer", "size": 4, "sparse": true, "solution": [[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]],
        "givens": [[0, 1, 2], [0, 2, 3], [1, 0, 3], [1, 3, 2], [2, 0, 2], [3, 1, 3]],
        "cages": [{"cells": [[0, 0], [2, 2]], "target": 5}, {"cells": [[1, 1], [3, 2]], "target": 6}]})
}

#[test]
fn unusual_rules_go_with_sheets_pictures_and_links_unasked() {
    let desk = Desk::new();
    desk.write("a.json", &killer_in_pieces().to_string());
    for flags in ["-o a.pdf", "--picture -o a.pdf"] {
        desk.ends(0, &format!("export a.json {flags}"));
        assert!(desk.texts("a.pdf")[0].contains("the same letter make one cage"), "{flags}");
    }
    let link = desk.run("export a.json --to link").exits(0).out;
    let page = crate::leaks::unpacked(&link);
    assert!(
        ["\"5a\"", "\"a\"", "\"6b\"", "\"b\"", "same letter"].iter().all(|it| page.contains(it)),
        "{page}"
    );
    assert_eq!(desk.feed("export - --to text", link).out, desk.run("export a.json --to text").out);
}

#[test]
fn a_book_teaches_what_all_its_puzzles_share_and_prints_the_rest_above_each() {
    let desk = Desk::new();
    let recipe = "8~5x5~hidden~signs;8~5x5~hidden~signs~+-*/%;8~digits~0..4";
    desk.ends(0, &format!("generate --recipe {recipe} --seed 1 --book --chapters runs --no-grades --per-page 1 -o a.pdf"));
    let pages = desk.texts("a.pdf");
    let with =
        |words: &str| Vec::from_iter((0..pages.len()).filter(|&page| pages[page].contains(words)));
    let first = with("you must find it")[0];
    assert_eq!(with("find it: +, −, × or ÷."), Vec::from_iter(first..first + 8));
    assert_eq!(with("find it: +, −, ×, ÷ or mod."), Vec::from_iter(first + 8..first + 16));
    assert_eq!(with("listed below it"), Vec::from_iter(first + 16..first + 24));
    assert_eq!(with("The heavy lines"), with("How to play Calcudoku")[1..]);
}

#[test]
fn a_worked_example_says_which_numbers_it_uses() {
    let desk = Desk::new();
    for (kind, size, is_smaller) in
        [("sudoku", 9, true), ("doppelblock", 6, true), ("calcudoku", 4, false)]
    {
        desk.ends(
            0,
            &format!("generate --kind {kind} --size {size} --count 20 --seed 1 --book -o a.pdf"),
        );
        let lesson = &desk.texts("a.pdf")[5];
        assert!(lesson.contains("A worked example"));
        assert_eq!(
            lesson.contains("This small example uses only the numbers 1 to"),
            is_smaller,
            "{lesson}"
        );
    }
}
