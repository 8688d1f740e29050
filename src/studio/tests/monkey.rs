//! A long run of random use.

use egui::{PointerButton, Role, pos2};

use super::*;
use crate::engine::{Outcome, Rng};
use crate::genres;

/// Whatever would reach the disk or leave the bank, which no undo takes back.
const FORBIDDEN: [&str; 7] =
    ["File", "Export", "Print…", "Generate", "from a file", "Commands", "Help"];

const KEYS: [Key; 19] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Space,
    Key::Delete,
    Key::Backspace,
    Key::Escape,
    Key::PageUp,
    Key::PageDown,
    Key::A,
    Key::C,
    Key::D,
    Key::H,
    Key::L,
    Key::R,
    Key::S,
    Key::Z,
    Key::T,
];

fn use_at_random(window: &mut Window, rng: &mut Rng, forbidden: &[&str]) {
    let anywhere = |rng: &mut Rng| pos2(rng.below(1024) as f32, 50.0 + rng.below(650) as f32);
    let positions: Vec<Pos2> =
        window.query_all_by_role(Role::GridCell).map(|position| position.rect().center()).collect();
    let near_a_spot = |rng: &mut Rng| {
        let jitter = egui::vec2(rng.below(81) as f32 - 40.0, rng.below(81) as f32 - 40.0);
        rng.pick(&positions).map(|position| position + jitter)
    };
    match (rng.below(12), near_a_spot(rng), near_a_spot(rng)) {
        (0, Some(from), Some(to)) => window.sweep(&[from, to]),
        (1, Some(position), _) => window.sweep(&[position]),
        (2, Some(_), _) => window.sweep(&[anywhere(rng), anywhere(rng)][..1 + rng.below(2)]),
        (3, Some(pos), _) => {
            for pressed in [true, false] {
                window.event(Event::PointerButton {
                    pos,
                    button: PointerButton::Secondary,
                    pressed,
                    modifiers: Modifiers::NONE,
                });
            }
        }
        (4, ..) => window.event(Event::Text(
            rng.pick(&["1", "2", "0", "3x", "+", "12", "/", "b", "?"]).unwrap().into(),
        )),
        (5..=7, ..) => {
            let (held, key) = (
                rng.pick(&[Modifiers::NONE, Modifiers::SHIFT, CTRL]).unwrap(),
                rng.pick(&KEYS).unwrap(),
            );
            if (held, key) != (CTRL, Key::S) {
                window.key_press_modifiers(held, key);
            }
        }
        _ => {
            let is_allowed = |label: String| forbidden.iter().all(|word| !label.contains(word));
            let roles = [Role::Button, Role::Switch, Role::Tab];
            let buttons = roles.into_iter().flat_map(|role| window.query_all_by_role(role));
            let buttons: Vec<_> =
                buttons.filter(|it| it.accesskit_node().label().is_some_and(is_allowed)).collect();
            buttons[rng.below(buttons.len())].click_accesskit();
        }
    }
}

/// Any verdict on show must be that of the board on show.
fn check_verdict(window: &mut Window) -> bool {
    // While a step is played, the count changes only as its clues do.
    let shown = |window: &Window| {
        window.state().document().puzzle().cloned().filter(|_| window.state().frame().is_none())
    };
    window.step();
    let before = shown(window);
    window.step();
    let Some(puzzle) = shown(window).filter(|after| before.as_ref() == Some(after)) else {
        return false;
    };
    let headings = [
        ("One answer", Outcome::Unique),
        ("Several answers", Outcome::Several),
        ("Unfinished", Outcome::Several),
        ("No answer", Outcome::None),
    ];
    // The lab's tables have such headings too, but only the verdict is announced.
    let is_announced = |heading: &str| {
        let mut labels = window.query_all_by_role_and_label(Role::Label, heading);
        labels.any(|label| label.accesskit_node().live() == egui::accesskit::Live::Polite)
    };
    let claim = headings.into_iter().find(|(heading, _)| is_announced(heading));
    claim
        .inspect(|&(_, claim)| {
            assert_eq!(claim, puzzle.verdict(&mut Budget::thorough()).outcome(), "{puzzle:?}")
        })
        .is_some()
}

fn turns() -> usize {
    std::env::var("CAGEWRIGHT_TURNS").map_or(1000, |turns| turns.parse().unwrap())
}

#[test]
fn random_use_of_the_file_export_and_generate_dialogs_never_panics() {
    const DIALOGS: [&str; 8] = [
        "Export",
        "Generate",
        "Make a book",
        "Make a daily",
        "Make a class set",
        "Save as",
        "Open",
        "Add from a file",
    ];
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(7));
    let mut window = open_all(genres::BASES.iter().map(|&kind| Entry::new(generated(kind, 4, 1))));
    // What random use saves depends on how fast its jobs run, so one bank is there for certain.
    let banks = ["a.ron", "b.json"].map(|name| folder.path().join(name));
    window.command("Save as");
    type_path(&mut window, &banks[0]);
    window.wait_until("the saved bank", |_| banks[0].exists());
    for dialog in DIALOGS.iter().cycle().take(turns() / 40) {
        window.keys(Modifiers::NONE, &[Key::Escape; 3]);
        window.command(dialog);
        for _ in 0..20 {
            window.run_steps(2);
            // Paths are never typed at random, so that all files stay in the one folder.
            if window.query_by_role_and_label(Role::TextInput, "Path").is_none() {
                use_at_random(&mut window, &mut rng, &[]);
            } else if window.shows("exists already") || window.shows("There is no file") {
                window.key(Key::Escape);
            } else {
                type_path(
                    &mut window,
                    &folder.path().join(rng.pick(&["a.ron", "b.json", "c"]).unwrap()),
                );
                window.wait_until("the path's check", |it| !it.shows("Checking the path"));
            }
        }
    }
    for path in banks.iter().filter(|path| path.exists()) {
        crate::files::open(path).expect("a bank that was saved opens");
    }
}

#[test]
fn random_use_never_panics_or_shows_a_stale_verdict_and_undoes_to_the_start() {
    let turns = turns();
    let puzzles =
        genres::BASES.iter().flat_map(|&kind| [generated(kind, 4, 1), generated(kind, 6, 1)]);
    let mut window = open_all(puzzles.chain([sample(), square()]).map(Entry::new));
    let (start, mut rng) = (Arc::clone(window.state().document().bank()), Rng::new(7));
    let mut checked = 0;
    for _ in 0..turns {
        use_at_random(&mut window, &mut rng, &FORBIDDEN);
        checked += usize::from(check_verdict(&mut window));
    }
    assert!(checked > 0 && window.state().document().undo_label().is_some());
    window.keys(Modifiers::NONE, &[Key::Escape; 3]);
    window.keys(CTRL, &[Key::B]);
    // Undo in a test-solve takes back moves, and there the key for this page writes a mark.
    window.command("Why");
    for _ in 0..turns {
        if window.state().document().undo_label().is_some() {
            window.key_press_modifiers(CTRL, Key::Z);
            window.step();
        }
    }
    assert_eq!(window.state().document().bank(), &start);
}
