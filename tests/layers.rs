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

/// The modules, among `all`, that the code names: `a::b`, or `a::{b, c}`.
fn imports<'a>(module: &str, code: &str, all: &'a [(String, String)]) -> Vec<&'a str> {
    let names = |path: &str| {
        let (parent, name) = path.rsplit_once("::").unwrap();
        let group = format!("crate::{parent}::{{");
        let grouped = code.split(&group).skip(1);
        let mut listed = grouped.flat_map(|it| it.split('}').next().unwrap().split(','));
        code.contains(&format!("crate::{path}::"))
            || code.contains(&format!("crate::{path};"))
            || listed.any(|it| it.trim() == name)
    };
    let is_used = |path: &&str| match path.strip_prefix(module) {
        Some("") => false,
        // A folder stands for all that is in it.
        Some(child) if child.starts_with("::") => true,
        _ if module.starts_with(&format!("{path}::")) => {
            // A file uses its own folder only if it takes something that is no module from there.
            let is_module = |rest: &str| {
                let mut words =
                    rest.trim_start_matches('{').split(|c: char| !c.is_alphanumeric() && c != '_');
                let inner = format!("{path}::{}", words.next().unwrap());
                all.iter().any(|(other, _)| *other == inner)
            };
            !code.split(&format!("crate::{path}::")).skip(1).all(is_module)
        }
        _ => names(path),
    };
    all.iter().map(|(path, _)| path.as_str()).filter(is_used).collect()
}

#[test]
fn the_formats_have_no_import_cycle() {
    let all = code(&["files", "formats"]);
    let mut left =
        Vec::from_iter(all.iter().map(|(it, code)| (it.as_str(), imports(it, code, &all))));
    assert!(left.iter().filter(|(_, used)| used.len() > 3).count() > 20);
    while let Some(leaf) = left.iter().position(|(_, used)| used.is_empty()) {
        let (done, _) = left.swap_remove(leaf);
        for (_, used) in &mut left {
            used.retain(|it| *it != done);
        }
    }
    assert!(left.is_empty(), "{left:#?}");
}
