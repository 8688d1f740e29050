//! A seed gives one result on every machine. It may give another in the next release, so the
//! fixture is made anew whenever the generator is meant to change.

use crate::Desk;

#[test]
fn a_seed_gives_the_same_puzzles_on_every_machine() {
    let desk = Desk::new();
    desk.write("recipe.txt", include_str!("../fixtures/seeded.recipe"));
    desk.ends(0, "generate --recipe-from recipe.txt --seed 1 -o a.json");
    let text = desk.run("export a.json --to text").exits(0).out;
    assert_eq!(text, include_str!("../fixtures/seeded.txt"));
}
