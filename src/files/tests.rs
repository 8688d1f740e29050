//! Banks through bytes and back, whole, re-saved and damaged.

use std::sync::Arc;

use super::bank::{Entry, Notes};
use super::formats::{TextFormat, render};
use super::*;
use crate::engine::{BreakIn, Budget, Grade, Kind, Options, Rng};
use crate::genres;

const SMALL: &str = r#"{"kind": "calcudoku", "size": 2, "cages": [
  {"cells": [[0,0]], "op": "=", "target": 1},
  {"cells": [[0,1],[1,0],[1,1]], "op": "×", "target": 4}]}"#;

fn any_text(rng: &mut Rng) -> String {
    let pieces =
        ["a", " ", "\"", "\\", "\n", "\r", "é題🙂", "//", "/*", "#", ")]}", "'", "\0", "r#\""];
    (0..=rng.below(6)).map(|_| rng.pick(&pieces).unwrap()).collect()
}

/// Puzzles of every genre in turn, with notes that are awkward to write.
fn bank(count: usize, seed: u64) -> Bank {
    let rng = &mut Rng::new(seed);
    let mut entry = |kind: &Kind| {
        let options = Options::new(kind.sizes[rng.below(2)]);
        let (puzzle, _) = kind.generate(&options, rng.bits(), &mut Budget::thorough()).unwrap();
        let [id, title, author, source] = [(); 4].map(|()| rng.chance(1, 2).then(|| any_text(rng)));
        let other = (0..rng.below(3)).map(|_| (any_text(rng), any_text(rng))).collect();
        let (seed, grade) = (Some(rng.bits()), rng.pick(&Grade::ALL));
        let version =
            |name: &str| Version { name: name.into(), puzzle: puzzle.with_signs_hidden(true) };
        let versions = title.iter().flat_map(|name| [version(name), version("")]).collect();
        let steps = puzzle.short_path(None, &mut Budget::thorough()).unwrap().steps;
        let break_in = steps.iter().find_map(BreakIn::of);
        Arc::new(Entry::Puzzle(
            puzzle,
            Notes {
                id,
                title,
                author,
                source,
                seed,
                date: read_date("2028-02-29").ok(),
                group: Some(any_text(&mut Rng::new(1))),
                tags: vec![any_text(&mut Rng::new(2)), "march".into()],
                note: Some(any_text(&mut Rng::new(3))),
                own_grade: grade,
                test_solves: vec![TestSolve { seconds: 431, hints: 2, board: u64::MAX - 1 }],
                grade,
                break_in,
                other,
                versions,
            },
        ))
    };
    let entries: Vec<_> = genres::ALL.iter().cycle().take(count).map(&mut entry).collect();
    let section = Section {
        name: any_text(rng),
        words: any_text(rng),
        topics: vec![String::from("easy 9x9 killer+jigsaw").try_into().unwrap()],
        puzzles: "1-3, 7".parse().unwrap(),
        per_page: Some(PerPage::Two),
        rules: Some(PrintedRules::All),
        sorted: true,
    };
    let publication = Publication {
        book: PageSettings::read([("blurb".into(), any_text(rng))].into()),
        sections: vec![section, Section::default()],
        column: PageSettings::read([("caption".into(), any_text(rng))].into()),
        class: PageSettings::read([("language".into(), any_text(rng))].into()),
        pupils: vec![Pupil { name: any_text(rng), group: any_text(rng) }, Pupil::named("Ada")],
        earlier: Arc::new([0, rng.bits(), u64::MAX].into()),
        previous: entries.last().cloned(),
    };
    Bank { title: any_text(rng), recipe: vec![any_text(rng)], publication, entries }
}

fn written(bank: &Bank, syntax: Syntax) -> String {
    let mut bytes = Vec::new();
    write_bank(bank, syntax, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[track_caller]
fn opened(text: &str) -> Opened {
    read(text.into()).unwrap_or_else(|why| panic!("{why}\n{text}"))
}

#[track_caller]
fn refusal(text: &str) -> String {
    read(text.into()).expect_err(text).to_string()
}

fn in_bank(entries: &[&str]) -> String {
    format!("{{\"version\": 1, \"puzzles\": [\n{}\n]}}", entries.join(",\n"))
}

#[test]
fn banks_read_back_in_both_syntaxes_and_other_parsers_agree() {
    for seed in 0..20 {
        let bank = bank(seed as usize % 7, seed);
        for syntax in Syntax::ALL {
            let expected = Opened {
                bank: bank.clone(),
                warnings: vec![],
                account: None,
                syntax: Some(syntax),
            };
            assert_eq!(opened(&written(&bank, syntax)), expected);
        }
        serde_json::from_str::<serde_json::Value>(&written(&bank, Syntax::Json)).unwrap();
        ron::from_str::<ron::Value>(&written(&bank, Syntax::Ron)).unwrap();
    }
}

#[test]
fn text_and_links_of_mixed_genres_read_back() {
    let bank = bank(12, 1);
    let clues =
        |bank: &Bank| Vec::from_iter(bank.entries.iter().map(|it| it.puzzle().unwrap().clues()));
    assert_eq!(clues(&opened(&render(&bank, TextFormat::Text).unwrap()).bank), clues(&bank));
    let mut linked = bank;
    linked.entries.retain(|entry| {
        formats::write(entry.puzzle().unwrap(), &Notes::default(), TextFormat::Link).is_ok()
    });
    assert!(linked.entries.len() > 8);
    assert_eq!(clues(&opened(&render(&linked, TextFormat::Link).unwrap()).bank), clues(&linked));
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_bank() {
    let map = "# Café\nCalcudoku 3x3\na=5+ b=6× c=1– d=1–\na b b\na a c\nd d c\n";
    let json = in_bank(&[SMALL]);
    for text in [map, &json, &written(&opened(map).bank, Syntax::Ron)] {
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let saved: [Vec<u8>; 7] = [
            format!("> {}", text.replace('\n', "\n> ")).into(),
            marked.clone().into(),
            text.replace('\n', "\r").into(),
            format!("\n \n{}\u{1a}", text.replace("\n", "\u{a0}\n")).into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            encoding_rs::WINDOWS_1252.encode(text).0.into(),
        ];
        for bytes in saved {
            assert_eq!(read(bytes).unwrap().bank, opened(text).bank, "{text}");
        }
    }
}

#[test]
fn json_is_read_as_editors_and_scripts_leave_it() {
    let expected = opened(&in_bank(&[SMALL])).bank;
    for text in [
        SMALL.to_owned(),
        format!("```json\n{SMALL}\n```\n"),
        in_bank(&[&SMALL.replace('1', "\"1\"")]),
        format!(
            "// no kind\n{}",
            SMALL.replace("\"kind\": \"calcudoku\",", "").replace("4}", "4.0},")
        ),
        format!("[{SMALL},]"),
        format!("// mine\n{{\"puzzles\": [{SMALL}], \"version\": 1.0, \"title\": null,}}"),
        in_bank(&[&SMALL.replace("4}]", "4.0, }, /* last */ ], \"verdict\": \"none\"")]),
        in_bank(&[&SMALL.replace("calcudoku", "Calcudoku").replace(' ', "\u{a0}")]),
    ] {
        assert_eq!(opened(&text).bank, expected, "{text}");
    }
    assert_eq!(opened(&format!("{SMALL}\n{SMALL}\n")).bank.entries.len(), 2);
    assert_eq!(opened(r#"["3:_baa_3a,a5m6s1s1", "3:f_6,a6a6a6"]"#).bank.entries.len(), 2);
}

#[test]
fn a_newer_version_is_refused_whatever_else_has_changed() {
    for text in [r#"{"puzzles": [], "version": 2}"#, "Bank(version: 2, boards: <>)"] {
        assert!(refusal(text).contains("format version 2, from a newer Cagewright"), "{text}");
    }
}

#[test]
fn an_entry_that_is_not_understood_is_kept_through_both_syntaxes() {
    for (from, to, reason) in [
        ("calcudoku", "kakuro", "line 5, column 1: unknown kind \"kakuro\""),
        ("\"size\"", "\"toroidal\": true, \"size\"", "unknown field `toroidal`"),
        ("4}", "4, \"unique\": true}", "line 7, column 65: cages[1].unique: unknown field"),
        ("\"×\"", "\"&\"", "cage 2: unknown op \"&\""),
        ("4}", "-4}", "cage 2: its target is negative"),
        ("[1,1]]", "[1,1]", "expected ] before this }"),
        ("4}]}", "4}]", "expected"),
        ("4}]}", "4}]}, \"long_minus_divide\": true}", "after the puzzle's closing bracket"),
        ("\"=\"", "\"=", "line 7, column 52: this quotation mark is never closed"),
        ("2, ", "2 ", "line 5, column 32: expected a comma"),
    ] {
        let raw = SMALL.replace(from, to);
        let mut bank = opened(&in_bank(&[SMALL, &raw, SMALL])).bank;
        let said = bank.entries[1].understood().unwrap_err();
        assert!(said.contains(reason), "{raw}\ngave {said}");
        for syntax in [Syntax::Json, Syntax::Ron, Syntax::Json] {
            let understood = Vec::from_iter(bank.entries.iter().map(|it| it.puzzle().is_some()));
            assert_eq!(understood, [true, false, true], "{raw}");
            assert!(
                matches!(&*bank.entries[1], Entry::Unparsed(kept) if kept.raw == raw),
                "{bank:?}"
            );
            assert_eq!(render(&bank, TextFormat::Text).unwrap_err().number, 2);
            bank = opened(&written(&bank, syntax)).bank;
        }
    }
}

#[test]
fn a_bank_cut_short_anywhere_keeps_its_whole_entries_and_shows_the_loss() {
    let bank = bank(3, 2);
    for syntax in Syntax::ALL {
        let text = written(&bank, syntax);
        let list = text.rfind("puzzles").unwrap() + 10..text.rfind(']').unwrap();
        for end in list.filter(|&end| text.is_char_boundary(end)) {
            let entries = opened(&text[..end]).bank.entries;
            let (last, whole) = entries.split_last().unwrap();
            assert!(last.puzzle().is_none() && bank.entries.starts_with(whole), "{}", &text[..end]);
        }
    }
}

#[test]
fn one_lost_character_never_costs_another_entry() {
    let mut bank = bank(3, 3);
    let plain = |entry: &Arc<Entry>| Arc::new(Entry::new(entry.puzzle().unwrap().clone()));
    bank.entries = bank.entries.iter().map(plain).collect();
    bank.publication.previous = None;
    for syntax in Syntax::ALL {
        let text = written(&bank, syntax);
        let starts = Vec::from_iter(text.match_indices("kind").map(|(at, _)| at));
        for at in starts[1] + 6..starts[2] - 4 {
            let damaged = format!("{}{}", &text[..at], &text[at + 1..]);
            let entries = opened(&damaged).bank.entries;
            assert_eq!(
                [entries.first(), entries.last()],
                [0, 2].map(|it| bank.entries.get(it)),
                "{damaged}"
            );
        }
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let many = format!("{{\"puzzles\": [{}]}}", "{},".repeat(limits::MAX_PUZZLES + 1));
    assert!(refusal(&many).contains("over the limit of 250000 puzzles"));
    let deep = format!("{{\"version\": 1, \"title\": {}", "[".repeat(100_000));
    assert!(refusal(&deep).contains("brackets nest over 32 deep"));
    assert!(refusal(&"1+ 1,2 ".repeat(600_000)).contains("over the limit of 4 MB for a line"));
    let wide = opened(&in_bank(&[r#"{"kind": "calcudoku", "size": 4000000000, "cages": []}"#]));
    assert!(wide.bank.entries[0].understood().unwrap_err().contains("from 2 to 20"));
    let entries = vec![bank(1, 6).entries.remove(0); limits::MAX_PUZZLES + 1];
    assert!(
        write_bank(&Bank { entries, ..Bank::default() }, Syntax::Json, &mut Vec::new()).is_err()
    );
}

#[test]
fn other_files_are_refused_in_plain_words() {
    assert_eq!(refusal(" \n\n"), "it is empty");
    assert!(refusal("\u{89}PNG\r\n\0\0\0\rIHDR").starts_with("it is not text"));
    assert!(refusal("\nDear all,").starts_with("line 2: \"Dear all,\" starts no form"));
    assert!(refusal("https://sudokupad.app/sclN4Ig").contains("damaged or cut short"));
}

#[test]
fn a_bank_with_too_many_bytes_for_one_file_is_saved_in_parts() {
    let notes = Notes { title: Some("a".repeat(3_000_000)), ..Notes::default() };
    let entry = Arc::new(Entry::Puzzle(crate::genres::CALCUDOKU.blank(3), notes));
    let bank = Bank { entries: vec![entry; limits::MAX_BYTES / 3_000_000 + 2], ..Bank::default() };
    let folder = tempfile::tempdir().unwrap();
    let parts = save_in_parts(&bank, Syntax::Json, &folder.path().join("a.json")).unwrap();
    assert_eq!(parts, ["a.json", "a-2.json"].map(|name| folder.path().join(name)));
    let bytes: u64 = parts.iter().map(|part| part.metadata().unwrap().len()).sum();
    assert_eq!(bytes / 3_000_000, bank.entries.len() as u64);
}
