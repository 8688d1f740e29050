use super::heights::square;
use super::*;
use crate::engine::{Cell, Grid, Rng};
use crate::files::formats::rows::{Typed, rows_in, write_rows};

const NINE: BoxShape = BoxShape { height: 3, width: 3 };

fn assert_completes(rectangle: &Rectangle) -> Grid {
    let attempt = rectangle.complete(7);
    let grid = attempt.result.clone().unwrap();
    assert!(rectangle.houses().admit(&grid));
    assert!(grid.to_rows().starts_with(rectangle.rows()));
    assert_eq!(attempt.after(attempt.steps.len()), (grid.to_partial(), rectangle.size()));
    grid
}

fn peers(houses: &Houses, cell: Cell) -> impl Iterator<Item = Cell> {
    let BoxShape { height, width } = houses.geometry.box_shape().unwrap();
    let (top, left) = (cell.row() / height * height, cell.col() / width * width);
    (0..houses.size()).flat_map(move |at| {
        [
            Cell::new(cell.row(), at),
            Cell::new(at, cell.col()),
            Cell::new(top + at / width, left + at % width),
        ]
    })
}

/// Checks the proof from the rules alone, with no matching.
fn assert_proved_impossible(rectangle: &Rectangle) {
    let (houses, givens) = (rectangle.houses(), rectangle.givens());
    assert_eq!(houses.clashes(&givens), []);
    let Err(NoCompletion::Shortage(shortage)) = rectangle.complete(7).result else {
        panic!("no shortage in {rectangle:?}");
    };
    let cells = shortage.cells();
    let its_box = crate::engine::House::Box(shortage.box_index);
    assert!(cells.iter().all(|&c| {
        givens[c].is_none()
            && houses
                .geometry
                .iter()
                .any(|(house, members)| house == its_box && members.contains(&c))
    }));
    let fits = |digit, cell| peers(&houses, cell).all(|c| givens[c] != Some(digit));
    let left: Vec<Digit> = (1..=houses.alphabet.highest_digit())
        .filter(|&digit| cells.iter().any(|&cell| fits(digit, cell)))
        .collect();
    assert_eq!(left, shortage.left);
    assert!(left.len() < cells.len());
}

/// Plain backtracking over the empty cells of the first `rows` rows.
fn backtrack(board: &mut Partial, houses: &Houses, rows: usize, rng: &mut Rng) -> bool {
    let empty = board.iter().find(|(cell, digit)| digit.is_none() && cell.row() < rows);
    let Some((cell, _)) = empty else { return true };
    let seen: Vec<_> = peers(houses, cell).map(|c| board[c]).collect();
    for digit in rng.permutation(houses.size()).into_iter().map(|number| Some(number as Digit + 1))
    {
        board[cell] = digit;
        if !seen.contains(&digit) && backtrack(board, houses, rows, rng) {
            return true;
        }
    }
    board[cell] = None;
    false
}

/// How many of `draws` rectangles made by backtracking fail, by the search and by matching alike.
fn failures_agreed_with_search(shape: BoxShape, height: usize, draws: usize) -> usize {
    let rng = &mut Rng::new(5);
    let empty = Rectangle { shape, rows: Vec::new() };
    let houses = empty.houses();
    let fails = |_: &usize| {
        let mut board = empty.givens();
        assert!(backtrack(&mut board, &houses, height, rng));
        let rectangle = Rectangle::from_givens(&houses, &board).unwrap();
        let completes = backtrack(&mut board, &houses, houses.size(), rng);
        if completes {
            assert_completes(&rectangle);
        } else {
            assert_proved_impossible(&rectangle);
        }
        !completes
    };
    (0..draws).filter(fails).count()
}

#[test]
fn matching_agrees_with_the_search_both_ways_on_random_5x9_rectangles() {
    assert!((20..380).contains(&failures_agreed_with_search(NINE, 5, 400)));
}

#[test]
fn oblong_boxes_agree_with_the_search_too() {
    for (height, width) in [(2, 3), (3, 2), (2, 4)] {
        for rows in 0..=height * width {
            let shape = BoxShape { height, width };
            let failures = failures_agreed_with_search(shape, rows, 20);
            assert!(failures == 0 || guarantee(shape, rows).is_none());
        }
    }
}

#[test]
fn the_heights_that_can_fail_are_the_published_ones() {
    assert_eq!(failing_heights(2), [0; 0]);
    assert_eq!(failing_heights(3), [5]);
    assert_eq!(failing_heights(4), [7, 9, 10, 11]);
    assert_eq!(failing_heights(5), [9, 12, 13, 14, 16, 17, 18, 19]);
    assert_eq!(failing_heights(6), [11, 16, 17, 19, 20, 21, 22, 23, 25, 26, 27, 28, 29]);
}

#[test]
fn every_failing_height_has_a_valid_rectangle_that_is_refused() {
    for k in 2..=MAX_BOX {
        for height in failing_heights(k) {
            let rectangle = counterexample(k, height).unwrap();
            assert_eq!(rectangle.rows().len(), height);
            assert_proved_impossible(&rectangle);
        }
    }
}

#[test]
fn random_rectangles_of_every_other_height_complete() {
    let rng = &mut Rng::new(1);
    for k in 2..=7 {
        for height in (0..=k * k).filter(|&height| guarantee(square(k), height).is_some()) {
            assert_eq!(counterexample(k, height), None);
            for _ in 0..3 {
                let rectangle = random_rectangle(k, height, rng);
                assert_eq!(rectangle.rows().len(), height);
                assert_completes(&rectangle);
            }
        }
    }
}

#[test]
fn order_100_completes_and_reads_back() {
    let rectangle = random_rectangle(10, 13, &mut Rng::new(2));
    assert_completes(&rectangle);
    let text = write_rows(rectangle.rows(), rectangle.shape());
    assert_eq!(rows_in(&text), Some(Ok(rectangle)));
}

#[test]
fn a_clash_is_named() {
    let rectangle = rows_in("123456789\n451789236").unwrap().unwrap();
    let reason = rectangle.complete(0).result.unwrap_err().to_string();
    assert_eq!(reason, "Box 1 holds 1 twice, in r1c1 and r2c3.");
}

#[test]
fn givens_below_a_gap_are_no_rectangle() {
    let rectangle = rows_in("1234").unwrap().unwrap();
    let mut givens = rectangle.givens();
    givens[Cell::new(2, 1)] = Some(1);
    let refusal = Rectangle::from_givens(&rectangle.houses(), &givens).unwrap_err();
    assert!(refusal.to_string().ends_with("r2c1 is empty and r3c2 is given."));
}

#[test]
fn rows_read_the_same_however_they_are_typed() {
    let clean = rows_in("1234\n3412").unwrap();
    for text in [
        "1 2 3 4\r\n\r\n3 4 1 2\r\n",
        "# my rows\n12|34\n34|12\n--+--\n..|..\n00|00",
        "[1,2,3,4],\n[3,4,1,2]",
        "╔══╤══╗\n║1 2│3 4║\n║3\t4│1\u{a0}2║",
    ] {
        assert_eq!(rows_in(text), Some(clean.clone()), "{text}");
    }
    assert_eq!(rows_in("1234341221434321"), None);
    let run_on = Typed::read("12343412........", square(2));
    assert_eq!(run_on.map(|typed| typed.rectangle), clean);
}

#[test]
fn a_mistyped_row_is_named() {
    let fault = |text| rows_in(text).unwrap().unwrap_err().text;
    assert_eq!(fault("1234\n341\n2143"), "Row 2 has 3 numbers, but needs 4.");
    assert_eq!(fault("1234\n....\n2143"), "Row 2 is empty, but a row below it is not.");
    assert_eq!(fault("1234\n34121"), "Row 2 has 5 numbers, but needs 4.");
    assert_eq!(fault("1234\n3452"), "r2c3 holds \"5\", which is not a number from 1 to 4.");
    assert_eq!(fault("1234\n1234\n1234\n1234\n1"), "There are more than 4 rows.");
    assert_eq!(Typed::read("123456789\n45", NINE).unwrap().unfinished, [4, 5]);
}
