//! Files of every released version, and files as other people keep them.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::{Desk, UNIQUE, corpus, in_checkout};

fn fixture(ending: &str) -> String {
    fs::read_to_string(in_checkout(&format!("tests/fixtures/version-1.{ending}"))).unwrap()
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The fixtures are never changed: they stand for the files that people have.
#[test]
fn version_1_opens_whole_in_both_syntaxes() {
    let desk = Desk::new();
    for ending in ["ron", "json"] {
        desk.feed("export - -o a.json --force", fixture(ending)).exits(0);
        assert_eq!(json(&desk.read("a.json")), json(&fixture("json")), "{ending}");
        let lines = desk.feed("check - --json --keep-going", fixture(ending)).exits(1).lines();
        let verdicts =
            Vec::from_iter(lines.iter().map(|line| line["verdict"].as_str().unwrap_or("-")));
        assert_eq!(verdicts, ["unique", "unique", "-", "several", "unique", "several", "several"]);
        assert!(lines[2]["error"].as_str().unwrap().starts_with("No cage holds"));
    }
}

#[test]
fn the_links_and_texts_of_the_first_release_read_back() {
    let text = include_str!("../fixtures/text-1.txt");
    for written in [include_str!("../fixtures/links-1.txt"), text] {
        assert_eq!(Desk::new().feed("export - --to text", written).exits(0).out, text);
    }
}

/// A book with a puzzle of every rule, as the last release of format 1 saved, judged and shared it.
#[test]
fn every_rule_of_version_1_opens_whole_and_is_judged_as_it_was() {
    let saved = |name: &str| {
        fs::read_to_string(in_checkout("tests/fixtures/every-rule-1").join(name)).unwrap()
    };
    let desk = Desk::new();
    // A book now names its files without their folders.
    let whole = json(&saved("volume.json").replace("/books/cover.png", "cover.png"));
    for bank in ["volume.json", "volume.ron"] {
        desk.feed("export - -o a.json --force", saved(bank)).exits(0);
        assert_eq!(json(&desk.read("a.json")), whole, "{bank}");
        let judged = desk.feed("check - --json", saved(bank)).exits(0).lines();
        // Grades and scores are found afresh, and may change from one release to the next.
        let lasting = |mut line: serde_json::Value| {
            (line["grade"], line["score"]) =
                (line["grade"].is_string().into(), line["score"].is_u64().into());
            line
        };
        assert!(
            judged.into_iter().map(lasting).eq(saved("check.jsonl").lines().map(json).map(lasting))
        );
    }
    // Every setting of the book is understood, and so is saved again.
    desk.run("export a.json --book -o b.json").exits(0);
    let again = json(&desk.read("b.json"));
    for (setting, value) in whole["book"].as_object().unwrap() {
        assert_eq!(&again["book"][setting], value, "{setting}");
    }
    for (shared, text) in [("links.txt", "links-as-text.txt"), ("text.txt", "text.txt")] {
        assert_eq!(desk.feed("export - --to text", saved(shared)).exits(0).out, saved(text));
    }
}

/// Every key of every object in the value.
fn keys(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(keys).collect(),
        Value::Object(fields) => {
            let below =
                fields.iter().filter(|(key, _)| *key != "notes").flat_map(|(_, it)| keys(it));
            fields.keys().map(String::as_str).chain(below).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn the_schema_and_the_manual_name_every_field() {
    let [schema, manual] = ["docs/bank.schema.json", "docs/bank-format.md"]
        .map(|it| fs::read_to_string(in_checkout(it)).unwrap());
    let (schema, fixture) = (json(&schema), json(&fixture("json")));
    for key in keys(&fixture) {
        assert!(key == "notes" || keys(&schema).contains(&key), "the schema lacks {key}");
        assert!(manual.contains(&format!("`{key}`")), "the manual lacks {key}");
    }
}

#[test]
#[ignore = "needs ../shared/corpus"]
fn real_files_open_as_the_right_puzzle() {
    // The size, the number of cages, and the clue of the cage that holds r1c2.
    for (name, size, cages, clue) in [
        ("a1_ken.ken", 4, 8, "12*"),
        ("a1_neknek.txt", 9, 32, "13+"),
        ("a1_norvig.txt", 4, 8, "1-"),
        ("cages.json", 4, 8, "1-"),
        ("cellnumbers_4x4_long_minus_divide.txt", 4, 6, "72*"),
        ("cellnumbers_6x6.txt", 6, 15, "2/"),
        ("coords_one_based.txt", 4, 5, "10+"),
        ("coords_tuples.txt", 4, 7, "24*"),
        ("coords_tuples_quoted.txt", 3, 5, "2="),
        ("keen.sav", 5, 11, "5+"),
        ("labelgrid_cancan.txt", 6, 14, "4+"),
        ("labelgrid_kenkengg.txt", 5, 12, "1-"),
        ("labelgrid_numbers.txt", 4, 6, "24*"),
        ("labelgrid_start.txt", 8, 24, "35*"),
    ] {
        let (text, desk) = (corpus(&format!("text/{name}")), Desk::new());
        desk.feed("export - -o a.json", text).exits(0);
        let puzzle = desk.puzzles("a.json").remove(0);
        let found = puzzle["cages"].as_array().unwrap();
        let holds = |cage: &&Value| cage["cells"].as_array().unwrap().contains(&json("[0,1]"));
        let cage = found.iter().find(holds).unwrap();
        let said = format!("{}{}", cage["target"], cage["op"].as_str().unwrap());
        assert_eq!(
            (puzzle["size"].as_u64(), found.len(), &*said),
            (Some(size), cages, clue),
            "{name}"
        );
        assert_ne!(desk.run("check a.json --json").lines()[0]["verdict"], "none", "{name}");
    }
}

#[test]
#[ignore = "needs sgt-keen"]
fn keen_s_own_ids_come_back_byte_for_byte() {
    let (desk, mut ids) = (Desk::new(), String::new());
    for params in ["3de", "4dn", "5de", "6dem", "7de", "9de"] {
        let generate = |program| {
            Command::new(program).args(["--generate", "20", &format!("{params}#1")]).output()
        };
        let made = generate("sgt-keen").or_else(|_| generate("/usr/games/sgt-keen")).unwrap();
        ids += &String::from_utf8(made.stdout).unwrap();
    }
    assert_eq!(ids.lines().count(), 120);
    desk.feed("export - -o a.ron", &*ids).exits(0);
    let text = desk.run("export a.ron --to text").exits(0).out;
    assert_eq!(desk.feed("export - --to keen", text).exits(0).out, ids);
}

#[test]
fn from_names_the_form_of_a_text() {
    let (desk, full) = (Desk::new(), "1234\n3412\n2143\n4321");
    desk.feed("check -", full).refuses("this grid is full");
    desk.feed("check - --from sudoku", full).exits(0);
    desk.feed("check - --from solo", "1.3.\n3412\n....\n4321")
        .refuses("does not start the form solo");
    desk.feed("check - --from killer", UNIQUE).refuses("this is a Calcudoku, not a Killer");
}
