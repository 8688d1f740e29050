//! The folders of `src` are layers: each imports only from those before it.

use std::fs;
use std::path::Path;

/// Each list is in order, the lowest first.
const LAYERS: &[(&str, &[&str])] = &[
    (
        "",
        &[
            "engine", "genres", "solver", "setter", "text", "files", "recipe", "print", "lab",
            "studio", "cli",
        ],
    ),
    (
        "engine",
        &["bits", "rng", "parallel", "grid", "op", "latin", "scene", "clue", "solve", "board"],
    ),
    (
        "studio",
        &[
            "job", "model", "theme", "paint", "widgets", "files", "actions", "panels", "dialogs",
            "app",
        ],
    ),
];

/// The code of a module and all below it, without its tests, with `super::` spelled out.
fn code(module: &[&str]) -> Vec<(String, String)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
    let file = if path.is_dir() { path.join("mod.rs") } else { path.with_extension("rs") };
    let text = fs::read_to_string(&file).unwrap();
    let parent = ["crate"].iter().chain(&module[..module.len() - 1]).map(|it| format!("{it}::"));
    let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut all = vec![(module.join("::"), text.replace("super::", &String::from_iter(parent)))];
    for entry in fs::read_dir(&path).into_iter().flatten() {
        let name = entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        if !["mod", "tests"].contains(&&*name) {
            all.extend(code(&[module, &[&name]].concat()));
        }
    }
    all
}

#[test]
fn no_layer_imports_from_a_later_one() {
    for &(parent, layers) in LAYERS {
        let path = |layer| Vec::from_iter([parent, layer].into_iter().filter(|it| !it.is_empty()));
        for (index, &layer) in layers.iter().enumerate() {
            for (module, code) in code(&path(layer)) {
                for &later in &layers[index + 1..] {
                    for end in ["::", ";"] {
                        let import = format!("crate::{}{end}", path(later).join("::"));
                        assert!(!code.contains(&import), "{module} uses {import}");
                    }
                }
            }
        }
    }
}
