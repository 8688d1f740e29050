//! A newspaper's puzzles: their dates, their blocks, and the answer of the day before.

use std::collections::HashSet;
use std::fs;

use crate::Desk;
use crate::usable_pages::{digits_of, raw_pages};

const MARCH: &str = "generate --from-date 2027-03-01 --to-date 2027-03-31 --seed 1 \
                     --recipe mon~tue:~easy~5x5;~wed-fri:~easy~6x6~killer;~sat:~hard~7x7";

#[test]
fn each_day_that_the_recipe_names_gets_a_dated_puzzle() {
    let desk = Desk::new();
    desk.ends(0, &format!("{MARCH} -o a.json"));
    let puzzles = desk.puzzles("a.json");
    // The first of that month is a Monday.
    let days = Vec::from_iter((1..=31).filter(|day| day % 7 != 0));
    assert_eq!(puzzles.len(), days.len());
    for (puzzle, day) in puzzles.iter().zip(days) {
        assert_eq!(puzzle["date"], format!("2027-03-{day:02}"));
        assert_eq!(puzzle["size"], [0, 5, 5, 6, 6, 6, 7][day % 7]);
    }
    for (flags, cause) in [
        ("--from-date 2027-03-02 --to-date 2027-03-01 --size 4", "comes before"),
        ("--from-date 01/03/2027 --to-date 2027-03-01 --size 4", "not a date such as"),
        ("--from-date 2027-03-01 --to-date 2027-03-02 --recipe sun:~4x4", "No day from"),
        ("--from-date 1027-03-01 --to-date 9027-03-02 --size 4", "at most"),
        ("--to-date 2027-03-02 --size 4", "needs --from-date"),
        ("--recipe-from a.json", "names weekdays"),
    ] {
        desk.run(&format!("generate {flags} -o b.json")).refuses(cause);
    }
    let mistyped = desk.read("a.json").replace("2027-03-02", "2027-02-30");
    assert!(desk.feed("check -", mistyped).err.contains("date: \"2027-02-30\" is not a date"));
}

#[test]
fn every_block_has_one_size_and_a_file_named_by_its_date() {
    let desk = Desk::new();
    desk.ends(
        0,
        &format!("{MARCH} --newspaper 85x130mm --name-by-puzzle --save-bank a.ron -o day.pdf"),
    );
    let names =
        fs::read_dir(&desk.0).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let days = Vec::from_iter(names.filter(|name| name.starts_with("day-2027-03-")));
    assert_eq!(days.len(), 27);
    let size = |name: &String| {
        desk.tool("pdfinfo", name)
            .lines()
            .find(|it| it.starts_with("Page size"))
            .unwrap()
            .to_owned()
    };
    let sizes = Vec::from_iter(HashSet::<String>::from_iter(days.iter().map(size)));
    assert!(sizes.len() == 1 && sizes[0].contains("240.945 x 368.504"), "{sizes:?}");

    // A correction is the same block, whatever order the bank has meanwhile been put in.
    desk.ends(0, "export a.ron --puzzle 8-27,1-7 -o b.ron");
    desk.ends(0, "export b.ron --newspaper --puzzle 27 -o again.pdf");
    assert_eq!(raw_pages(&desk, "again-2027-03-08.pdf"), raw_pages(&desk, "day-2027-03-08.pdf"));
    assert!(
        desk.ends(1, "export a.ron --newspaper 85x60mm --puzzle 2 -o a.pdf")
            .contains("not deep enough")
    );
}

#[test]
fn the_answer_before_is_named_by_its_day_and_number_and_carries_into_the_next_batch() {
    let desk = Desk::new();
    desk.ends(
        0,
        &format!(
            "{MARCH} --newspaper --first-number 101 --caption Daily --save-bank a.json -o a.pdf"
        ),
    );
    let (march, blocks) = (desk.puzzles("a.json"), raw_pages(&desk, "a.pdf"));
    assert!(blocks[1].starts_with("Calcudoku102EasyTuesday2March2027"), "{}", blocks[1]);
    assert!(blocks[1].ends_with(&format!("Yesterday'sanswer(no.101){}", digits_of(&march[0]))));
    assert!(blocks[6].ends_with(&format!("Saturday'sanswer(no.106){}", digits_of(&march[5]))));

    desk.ends(0, "generate --after a.json --to-date 2027-04-30 --seed 1 -o b.json");
    fs::remove_file(desk.path("a.json")).unwrap();
    desk.ends(0, "export b.json --newspaper --puzzle 1 -o b.pdf");
    let first = &raw_pages(&desk, "b.pdf")[0];
    assert!(
        first.starts_with("Killer128EasyThursday1April2027") && first.contains("Daily"),
        "{first}"
    );
    assert!(first.ends_with(&format!("Yesterday'sanswer(no.127){}", digits_of(&march[26]))));
    assert!(
        desk.puzzles("b.json")
            .iter()
            .all(|new| march.iter().all(|old| old["cages"] != new["cages"]))
    );
}

#[test]
fn a_narrow_column_keeps_its_date_whole_and_its_rules_as_wide_as_itself() {
    let desk = Desk::new();
    desk.ends(
        0,
        "generate --from-date 2027-09-21 --to-date 2027-09-22 --size 5 --seed 1 -o a.json",
    );
    desk.ends(0, "export a.json --newspaper 45mm --puzzle 2 -o a.pdf");
    let block = desk.tool("pdftotext", "-raw -l 1 a.pdf -");
    let rules = block
        .lines()
        .skip_while(|it| !it.starts_with("Fill"))
        .take_while(|it| !it.starts_with("Yesterday"));
    assert!(block.contains("Wednesday 22 September 2027") && rules.count() <= 12, "{block}");
}

#[test]
fn a_papers_own_rules_replace_the_usual_ones_but_not_the_unusual() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 5 --signs hidden --newspaper --short-rules Use~1~to~{n}. --seed 1 -o a.pdf");
    let block = &desk.texts("a.pdf")[0];
    assert!(
        block.contains("Use 1 to 5. Where a cage") && !block.contains("Fill the grid"),
        "{block}"
    );
}
