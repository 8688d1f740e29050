use egui_kittest::Harness;

use super::*;
use crate::engine::{Budget, Grade, Mixture, Technique};
use crate::files::{self, Syntax};
use crate::genres::CALCUDOKU;
use crate::recipe::printed_hashes;
use crate::studio::files::type_path;
use crate::studio::harness::{self, Drive};

type Window = Harness<'static, (Generator, Arc<Bank>)>;

fn window() -> Window {
    let mut generator = Generator::default();
    generator.open(&Bank::default(), CALCUDOKU, 5);
    harness::show(
        (generator, Arc::default()),
        |ui, (generator, bank): &mut (Generator, Arc<Bank>)| {
            for command in generator.show(ui.ctx(), bank) {
                if let Command::Append { entries, recipe, .. } = command {
                    let bank = Arc::make_mut(bank);
                    bank.entries.extend(entries);
                    bank.recipe.extend(recipe);
                }
            }
        },
    )
}

fn generate(window: &mut Window) -> Arc<Bank> {
    window.press("Generate");
    window.wait_until("puzzles", |window| !window.state().1.entries.is_empty());
    window.state().1.clone()
}

#[test]
fn the_form_rewrites_the_recipe_which_is_saved_with_the_bank() {
    let mut window = window();
    window.press("Addition only");
    window.press("×");
    let bank = generate(&mut window);
    assert_eq!(bank.recipe.len(), 1);
    assert!(bank.recipe[0].starts_with("30 easy 4x4") && bank.recipe[0].contains("ops +*"));
    assert_eq!(printed_hashes(&bank.entries).len(), 30);
    assert!(!window.state().0.is_open);
}

#[test]
fn the_form_orders_types_of_clue_and_a_technique() {
    let mut window = window();
    window.type_in("Recipe", "2 medium 6x6 latin");
    window.press_each(&["Choose types…", "Greater than", "Needs", "A pair or group"]);
    for entry in &generate(&mut window).entries {
        let (puzzle, budget) = (entry.puzzle().unwrap(), &mut Budget::thorough());
        assert_eq!(puzzle.mixture(), Mixture::of(&["greater"]));
        assert_eq!(puzzle.needs(Technique::Subset, Grade::Medium, budget), Ok(true));
    }
}

#[test]
fn the_form_orders_one_times_table() {
    let mut window = window();
    window.type_in("Recipe", "2 easy 7x7");
    window.press("Choose a table");
    window.wait_for("The table of");
    assert!(generate(&mut window).recipe[0].contains("table of 7"));
}

#[test]
fn the_recipe_of_a_class_or_a_daily_is_not_offered() {
    for kept in ["red: easy 4x4 calcudoku", "mon tue: easy 4x4 calcudoku"] {
        let mut window = window();
        let bank = Bank { recipe: vec![kept.into()], ..Bank::default() };
        window.state_mut().0.open(&bank, CALCUDOKU, 4);
        assert_eq!(generate(&mut window).entries.len(), 20);
    }
}

#[test]
fn a_mistake_is_named_and_nothing_can_be_generated() {
    let mut window = window();
    window.type_in("Recipe", "20 esay 5x5");
    window.wait_for("\"esay\" is not a recipe word");
    assert!(window.state().0.editor.as_ref().unwrap().request().is_none());
}

#[test]
fn stopping_keeps_the_finished_boards() {
    let mut window = window();
    window.type_in("Recipe", "200000 hard 7x7");
    window.press("Generate");
    window
        .wait_until("a board", |w| w.state().0.job.as_ref().is_some_and(|j| j.progress().done > 0));
    window.press("Stop");
    window.wait_for("fell short");
    assert!((1..200_000).contains(&window.state().1.entries.len()));
}

#[test]
fn an_earlier_volume_is_avoided_and_scarcity_is_said() {
    // There are just three such boards.
    let mut first = window();
    first.type_in("Recipe", "2 3x3 cages up to 1");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("one.ron");
    files::save(&generate(&mut first), Syntax::Ron, &path).unwrap();

    let mut second = window();
    second.type_in("Recipe", "2 3x3 cages up to 1");
    second.press("Avoid an earlier volume…");
    type_path(&mut second, &path);
    second.wait_for("Avoiding 2 puzzles of one.ron");
    assert_eq!(generate(&mut second).entries.len(), 1);
    second.wait_for("Too few distinct boards");
}

#[test]
fn an_easy_sudoku_is_gentle_unless_the_setter_says_otherwise() {
    let mut window = window();
    window.type_in("Recipe", "2 9x9 sudoku");
    window.press_each(&["Grade", "Easy"]);
    let bank = generate(&mut window);
    assert!(bank.entries.iter().all(|entry| entry.puzzle().unwrap().given_count() == 38));
}
