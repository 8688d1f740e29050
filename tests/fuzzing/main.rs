//! The fuzz targets on seeded damage, which needs no fuzzer.

mod targets;

use cagewright::internals::Rng;

use targets::{Outcome, TARGETS, Target};

fn damaged(seed: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..=rng.below(3) {
        let at = rng.below(bytes.len());
        match rng.below(4) {
            0 => bytes[at] = rng.bits() as u8,
            1 => bytes[at] = bytes[rng.below(bytes.len())],
            2 => bytes.insert(at, bytes[rng.below(bytes.len())]),
            _ => {
                bytes.remove(at);
            }
        }
    }
    bytes
}

#[test]
fn damaged_inputs_are_refused_or_read_back_the_same() {
    let (rng, mut survivors) = (&mut Rng::new(5), 0);
    for Target { name, seeds, run } in TARGETS {
        let seeds = seeds();
        for seed in &seeds {
            assert_ne!(run(seed), Outcome::Astray, "{name}: {}", seed.escape_ascii());
        }
        let outcomes = seeds.iter().cycle().take(600).map(|seed| run(&damaged(seed, rng)));
        let read = outcomes.filter(|&outcome| outcome == Outcome::Read).count();
        assert!((1..600).contains(&read), "{name} read {read}");
        survivors += read;
    }
    // What is refused is never saved, so too few survivors would test little.
    assert!(survivors > 100 * TARGETS.len(), "{survivors}");
}
