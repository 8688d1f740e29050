//! The lab's figures, as a script reads them, against published counts and shares.

use serde_json::{Value, json};

use crate::Desk;

fn lab(line: &str) -> Value {
    Desk::new().run(&format!("lab {line} --json")).exits(0).lines().remove(0)
}

/// `draws` is 0 for an experiment that draws nothing.
fn report(name: &str, size: usize, draws: usize) -> Value {
    let dimension = if name == "rectangles" { "box" } else { "order" };
    let draws = if draws > 0 { format!(" --draws {draws}") } else { String::new() };
    lab(&format!("{name} --{dimension} {size}{draws}"))
}

/// A column of the table whose title starts so, with NaN for a blank.
fn column(report: &Value, title: &str, name: &str) -> Vec<f64> {
    let mut tables = report["tables"].as_array().unwrap().iter();
    let table = tables.find(|table| table["title"].as_str().unwrap().starts_with(title)).unwrap();
    let column =
        table["columns"].as_array().unwrap().iter().position(|known| known == name).unwrap();
    table["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row[column].as_f64().unwrap_or(f64::NAN))
        .collect()
}

#[track_caller]
fn assert_has(report: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(report[key], *value, "{key}");
    }
}

#[track_caller]
fn assert_near(found: impl Into<Value>, expected: f64, noise: f64) {
    let found = found.into().as_f64().unwrap();
    assert!((found - expected).abs() <= noise, "{found} is not within {noise} of {expected}");
}

#[test]
fn the_census_is_the_published_one() {
    let all = lab("census");
    let reduced = [1.0, 1.0, 1.0, 4.0, 56.0, 9408.0, 16_942_080.0];
    assert_eq!(column(&all, "Latin", "Reduced squares"), reduced);
    assert_eq!(column(&all, "Latin", "All squares")[5..], [812_851_200.0, 61_479_419_904_000.0]);
    assert_eq!(report("census", 4, 0)["intercalates"], json!({"4": 3, "12": 1}));
    assert_eq!(report("census", 5, 0)["intercalates"], json!({"0": 6, "4": 50}));
    assert_eq!(
        report("census", 6, 0)["intercalates"],
        json!({"0": 40, "4": 1080, "5": 3240, "7": 1620, "9": 600, "11": 1080, "15": 1188, "19": 540, "27": 20})
    );
    let seven = all["intercalates"].as_object().unwrap();
    assert_eq!(
        ["0", "1", "2", "30", "42"].map(|n| seven[n].clone()),
        [17760, 14112, 141_120, 8820, 210]
    );
    let weighted =
        seven.iter().map(|(n, times)| n.parse::<u64>().unwrap() * times.as_u64().unwrap());
    assert_eq!(weighted.sum::<u64>(), 178_375_680);
}

#[test]
fn only_the_fixed_time_sampler_is_fair() {
    // A mean of 4,000 draws at order 6 has a standard error of 0.07.
    let found = report("samplers", 6, 4000);
    assert_near(found["fixed-time"]["mean"].clone(), 8.265, 0.25);
    assert_near(found["first-proper"]["mean"].clone(), 7.486, 0.25);
    assert_near(found["first-proper-10x"]["mean"].clone(), 7.486, 0.25);
    assert_near(found["naive"]["mean"].clone(), 7.339, 0.25);
    assert_near(found["noise_floor"].clone(), 0.0105 * 5_f64.sqrt(), 0.004);
    assert_near(report("samplers", 7, 2000)["chains_per_square"].clone(), 6.85, 1.2);
}

#[test]
fn rejection_slants_a_bank_and_repair_does_not() {
    let found = report("cuts", 6, 1500);
    assert_eq!(found["unique_with_a_flip"], 0);
    assert_near(found["others_with_a_flip"].clone(), 0.765, 0.12);
    assert!(column(&found, "Standard errors", "Unique cuts")[0] < -4.0);
    assert_near(column(&found, "Standard errors", "Repaired")[0], 0.0, 3.0);
}

#[test]
fn every_board_is_repaired_and_flips_find_most_repairs() {
    let found = report("repair", 4, 200);
    assert_eq!(column(&found, "The loop", "Unique boards"), [200.0, 200.0]);
    let [repairs, by_flip] =
        ["Repairs", "Found by a flip"].map(|name| column(&found, "The loop", name));
    assert!(by_flip[0] > repairs[0] / 2.0 && by_flip[1] == 0.0);
    assert_eq!(lab("repair --order 4 --draws 9 --times")["timings"].as_array().unwrap().len(), 1);
    assert!(found["timings"].is_null());
}

#[test]
fn a_quotient_is_the_sign_that_tells_most() {
    // Some 1,000 of the cuts are unique, so the share that is lost has a standard error of 0.009.
    let found = report("signs", 6, 4000);
    assert_near(found["unique_cuts_lost"].clone(), 0.08, 0.025);
    assert_near(found["cages_unchanged"].clone(), 0.506, 0.1);

    let (bits, quotient) = (column(&found, "Cages", "Bits"), 3);
    assert!(bits.iter().all(|&other| other <= bits[quotient]));
    assert_eq!(column(&found, "Cages", "Unchanged")[quotient], 0.0);
}

#[test]
fn the_ladder_only_gains_and_probe_matters_most() {
    let found = report("ladder", 6, 60);
    let climbing = column(&found, "Climbing", "Cells settled");
    let leaving = column(&found, "Leaving", "Cells settled");
    let ([.., but_probe, all], [others @ .., no_probe]) = (&climbing[..], &leaving[..]) else {
        panic!("{found}")
    };
    assert!(climbing.is_sorted() && climbing[0] < *all);
    assert_eq!([leaving[0], leaving[1], *no_probe], [*all, *all, *but_probe]);
    assert!(others.iter().all(|other| other > no_probe));
    let nodes = column(&found, "Leaving", "Search nodes for a board");
    assert!(nodes[7] > 1.5 * nodes[0], "the search leans on must");
}

#[test]
fn the_doppelblock_census_is_exact() {
    let found = lab("doppelblock-census");
    assert_has(&found, json!({"grids": 66240, "weighted": 161_280, "pinned": 35184}));
    assert_eq!(column(&found, "The identity", "Grids"), [216.0, 66240.0]);
    assert_eq!(column(&found, "The identity", "Sum of 2^cycles"), [576.0, 161_280.0]);
    assert_eq!(column(&found, "The identity", "Latin squares"), [576.0, 161_280.0]);
    assert_eq!(column(&found, "Grids pinned", "Of all grids"), [0.611, 0.531]);
    assert_eq!(column(&found, "Grids pinned", "Of painted squares"), [0.528, 0.546]);
}

#[test]
fn only_the_weighted_doppelblock_sampler_is_uniform() {
    // A share of 10,000 draws has a standard error of 0.005.
    let found = report("doppelblock-samplers", 4, 10_000);
    assert_near(found["uniform"]["pinned"].clone(), 0.611, 0.017);
    assert_near(found["painted"]["pinned"].clone(), 0.528, 0.017);
    assert!(column(&found, "Intercalates", "Standard errors apart")[0].abs() > 5.0);
}

#[test]
fn window_lengths_are_the_published_ones() {
    let table = &report("doppelblock-windows", 8, 0)["tables"][0];
    let lengths = [0, 1, 6, 15, 20, 21].map(|sum| table["rows"][sum][1].clone());
    assert_eq!(lengths, ["0", "1", "1, 2 or 3", "3, 4 or 5", "5", "6"]);
}

#[test]
fn doppelblock_rungs_pin_what_was_published() {
    let found = report("doppelblock-rungs", 6, 300);
    let pinned = ["line", "scope", "bounds", "gac", "probe"]
        .map(|technique| column(&found, "Cells", technique)[0]);
    assert!(pinned[0] == 0.0 && pinned.is_sorted());
    assert_near(pinned[1], 0.203, 0.05);
    assert_near(pinned[4], 0.738, 0.08);

    let moved = column(&report("doppelblock-leave-one-out", 6, 60), "Order", "Fixpoints moved");
    assert_eq!(moved[..4], [0.0; 4]);
    assert!(moved[5] > 0.25);

    let found = report("doppelblock-savings", 6, 60);
    assert!(
        column(&found, "Lines", "Saved")[0] > 0.0
            && column(&found, "Assumptions", "Saved")[0] > 0.0
    );
}

#[test]
fn vague_sums_make_better_doppelblock_and_cycles_do_not_matter() {
    let unique = column(&report("doppelblock-sharpness", 6, 450), "Order", "One answer");
    assert!(unique[2] > unique[0] + 0.15);
    assert!(report("doppelblock-cycles", 6, 300)["meaning"].to_string().contains("That is noise"));
    let clean =
        |order| column(&report("doppelblock-clean", order, 400), "With nothing", "One answer")[0];
    assert_near(clean(5), 0.531, 0.075);
    assert_near(clean(6), 0.295, 0.1);
}

#[test]
fn the_4x4_census_is_exact() {
    let found = lab("sudoku4");
    let expected = json!({
        "grids": 288, "up_to_relabelling": 12, "up_to_symmetry": 2, "unique_clue_sets": 13_579_680,
        "minimal_puzzles": {"4": 25728, "5": 58368, "6": 1536},
    });
    assert_has(&found, expected);
    let mut each = column(&found, "The grids", "Minimal puzzles");
    each.sort_by(f64::total_cmp);
    assert_eq!(each, [[284.0; 4], [304.0; 4], [304.0; 4]].concat());
}

#[test]
fn there_is_a_counterexample_for_each_failing_height() {
    let found = report("rectangles", 4, 0);
    let examples = found["counterexamples"].as_object().unwrap();
    let heights = examples.iter().map(|(key, rows)| (key.as_str(), rows.as_array().unwrap().len()));
    assert!(heights.eq([("7", 7), ("9", 9), ("10", 10), ("11", 11)]));
    assert_eq!(report("rectangles", 2, 0)["counterexamples"], json!({}));
}

#[test]
fn the_bounds_hold_the_known_counts_and_close_in() {
    let found = lab("sudoku-bounds");
    let [lower, known, upper] = ["Lower bound", "Known count", "Upper bound"]
        .map(|name| column(&found, "The number", name));
    assert!((0..2).all(|row| lower[row] < known[row] && known[row] < upper[row]));
    // The paper's closed form of the lower bound, n!^2n k!^kn / (k^(n²) n^(n²)), at k = 3.
    let closed = 18.0 * 362_880_f64.log10() + 27.0 * 6_f64.log10() - 81.0 * 27_f64.log10();
    assert_near(lower[1], closed, 0.05);
    for bound in ["Lower bound", "Upper bound"] {
        let ratios = column(&found, "The same", bound);
        assert!(ratios.is_sorted_by(|a, b| a > b));
        assert_near(ratios[ratios.len() - 1], 1.025, 0.025);
    }
}

#[test]
fn one_draw_leads_to_no_conclusion() {
    for name in ["doppelblock-samplers", "doppelblock-sharpness", "doppelblock-cycles"] {
        let meaning = report(name, 5, 1)["meaning"].to_string();
        assert!(meaning.contains("too few"), "{name}: {meaning}");
    }
    assert!(
        report("doppelblock-samplers", 4, 4000)["meaning"]
            .to_string()
            .contains("Peeling is biased")
    );
    assert!(
        report("doppelblock-sharpness", 6, 450)["meaning"].to_string().contains("middling sums")
    );
}

#[test]
fn lab_all_runs_what_lab_lists_and_repeats_from_a_seed() {
    let desk = Desk::new();
    let all = desk.run("lab all --draws 3 --seed 9 --threads 1 --json").exits(0);
    assert_eq!(all.out, desk.run("lab all --draws 3 --seed 9 --threads 3 --json").out);
    let listed = desk.run("lab").out;
    let listed = listed
        .lines()
        .filter(|line| line.starts_with("  "))
        .flat_map(|line| line.split_whitespace().next());
    let ran = all.lines().into_iter().map(|line| line["experiment"].clone());
    assert_eq!(ran.collect::<Vec<_>>(), listed.filter(|&name| name != "bank").collect::<Vec<_>>());
}

#[test]
fn lab_names_what_it_cannot_do() {
    for (line, cause) in [
        ("lab sensus", "there are bank, census"),
        ("lab census --order 8", "from 1 to 7, not 8"),
        ("lab census --draws 5", "takes no --draws"),
        ("lab rectangles --order 9", "takes no --order"),
        ("lab samplers --draws 0", "from 1 to 1000000"),
        ("lab bank", "name the bank"),
    ] {
        Desk::new().run(line).refuses(cause);
    }
}

#[test]
fn the_lab_s_page_shows_what_the_program_prints() {
    let page = include_str!("../../docs/lab.md");
    for name in ["census", "repair", "doppelblock-windows", "doppelblock-cycles", "sudoku-bounds"] {
        let report = Desk::new().run(&format!("lab {name}")).exits(0).out;
        let body = report.splitn(3, '\n').last().unwrap().trim();
        assert!(body.len() > 200 && page.contains(body), "run scripts/lab-results for:\n{report}");
    }
}
