//! A class as a teacher keeps it: made once, and there the next week.

use std::collections::HashSet;
use std::path::Path;

use super::*;
use crate::files::{self, Pupil};
use crate::recipe::printed_hashes;
use crate::studio::harness::text_of;

fn new_class() -> Window {
    let mut window = open_bank(starter::bank());
    window.command("make a class set");
    window
}

fn pupils_of(path: &Path) -> Vec<String> {
    let described = |Pupil { name, group }| format!("{name} {group}");
    files::open(path).unwrap().bank.publication.pupils.into_iter().map(described).collect()
}

#[test]
fn a_class_in_groups_is_there_after_a_restart_and_its_next_week_repeats_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let mut window = start(&path("state"), None);
    window.press("Look around first");
    assert!(!window.shows("Next week…"));
    window.command("make a class set");
    window.type_in("Class", "3b");
    window.press_each(&["Language", "German"]);
    window.type_in("Names", "Ada\nBem\nCleo");
    window.press_each(&["Levels", "Practises", "Several times tables", "Add a group"]);
    window.press_each(&["Practises", "One times table", "Table", "The 8s", "Pupils", "Bem in B"]);
    window.type_in("Names", "Dan\nAda\nBem\nCleo");
    window.type_in("Names", "Dan\nAda\nBen\nCleo");
    window.press_each(&["Extras", "A lesson to project", "A page for tablets"]);
    let sheets = text_of(&export(&mut window, path("one.pdf")));
    assert_eq!(sheets.matches("die Zahlen 2, 3, 4 und 5").count(), 3, "{sheets}");
    assert_eq!(pupils_of(&path("one.ron")), ["Dan A", "Ada A", "Ben B", "Cleo A"]);
    window.wait_for("Next week…");
    drop(window);

    let mut window = start(&path("state"), None);
    window.press("Next week…");
    window.wait_for("4 pupils in their groups");
    let sheets = text_of(&export(&mut window, path("two.pdf")));
    assert!(
        sheets.contains("3b")
            && sheets.contains("Ben")
            && sheets.contains('·')
            && !sheets.contains('×')
    );
    assert!(
        text_of(&path("two-lesson.pdf")).contains("Schritt 1") && path("two-play.html").exists()
    );
    window.wait_until("the new week", |it| it.query_by_label("two.ron").is_some());
    window.press("Next week…");
    window.wait_for("4 pupils in their groups");
    export(&mut window, path("three.pdf"));
    let banks =
        ["one.ron", "two.ron", "three.ron"].map(|name| files::open(&path(name)).unwrap().bank);
    assert_eq!(
        HashSet::<u64>::from_iter(banks.iter().flat_map(|it| printed_hashes(&it.entries))).len(),
        12
    );
    assert!(banks[2].recipe == banks[0].recipe && banks[2].recipe[1].ends_with("table of 8"));
    assert_eq!(banks[2].publication.earlier.len(), 8);

    window.wait_until("the new week", |it| it.query_by_label("three.ron").is_some());
    window.press("Next week…");
    window.wait_for("4 pupils in their groups");
    window.press_each(&["New sheets for", "A new class"]);
    window.wait_until("no pupils", |it| !it.shows("in their groups") && it.shows("Names"));
}

#[test]
fn of_a_register_only_the_chosen_columns_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("4b.csv"), "Child,Allergy,Table\nAda,nuts,red\nBen,pollen,blue\n").unwrap();
    let mut window = new_class();
    window.press("From a register…");
    type_path(&mut window, &path("4b.csv"));
    window.wait_for("Tick the column");
    window.press_each(&[
        "1: Child",
        "The first row is a header",
        "Groups from",
        "3: Table",
        "Take them",
    ]);
    window.wait_for("Ben in blue");
    export(&mut window, path("a.pdf"));
    assert_eq!(pupils_of(&path("a.ron")), ["Ada red", "Ben blue"]);
    assert!(!std::fs::read_to_string(path("a.ron")).unwrap().contains("pollen"));

    // A copy that is exported for others has no names.
    window.wait_until("the class", |it| it.state().document().len() == 2);
    window.command("export");
    window.press("JSON");
    export(&mut window, path("b.json"));
    assert!(pupils_of(&path("b.json")).is_empty());
}

#[test]
fn pasted_columns_are_chosen_among_and_names_are_not_thrown_away_unasked() {
    let mut window = new_class();
    window.type_in("Names", "Name\tBorn\nAda Finch\t1.2.2018\nBen Okoro\t3.4.2018");
    window.press("Take them");
    window.wait_for("2 pupils in their groups");
    assert!(window.query_all_by_value("Ada Finch\nBen Okoro\n").next().is_some());
    window.press("Close");
    window.wait_for("Keep these pupils?");
}
