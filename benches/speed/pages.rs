//! Making banks in bulk, and printing them: whole runs of the program, files included.

use std::path::Path;

use super::{Benchmark, Run, run, run_ours};

pub const ALL: &[Benchmark] = &[("bulk", bulk), ("pdf", pdf), ("png", png), ("play", play)];

/// Runs our program on a file in the folder.
fn ours(args: &str, folder: &Path, input: Option<&str>, output: &str) -> Option<Run> {
    let path = |name| folder.join(name).to_string_lossy().into_owned();
    let (input, output) = (input.map(path), path(output));
    let files = input.as_deref().into_iter().chain(["--force", "-o", &output]);
    run_ours(&args.split(' ').chain(files).collect::<Vec<_>>())
}

fn show(what: &str, Run { cpu_millis, wall_millis, peak_megabytes, .. }: &Run) {
    println!("{what}: {wall_millis:.0} ms, {cpu_millis:.0} ms of CPU, {peak_megabytes:.0} MB");
}

fn in_a_folder(work: fn(&Path) -> Option<()>) {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    work(folder.path());
}

/// Targets: 1.8x on two threads with the same bytes; linear time; under 500 MB.
fn bulk() {
    in_a_folder(|folder| {
        let generate = |count: usize, threads: usize| {
            let args = format!(
                "generate --size 7 --difficulty medium --seed 1 --count {count} --threads {threads}"
            );
            ours(&args, folder, None, &format!("{threads}.json")).inspect(|run| show(&args, run))
        };
        let (tenth, one, two) =
            (generate(10_000, 1)?, generate(100_000, 1)?, generate(100_000, 2)?);
        let bytes = |name| std::fs::read(folder.join(name)).ok();
        println!(
            "two threads: {:.2}x, {} bytes; ten times the boards: {:.1}x the CPU time",
            one.wall_millis / two.wall_millis,
            if bytes("1.json")? == bytes("2.json")? { "the same" } else { "DIFFERENT" },
            one.cpu_millis / tenth.cpu_millis,
        );

        Some(())
    });
}

/// Target: 1,000 puzzles, proved and graded afresh, in 2 s. Keen prints without proving.
fn pdf() {
    in_a_folder(|folder| {
        for size in [6, 9] {
            ours(&format!("generate --size {size} --count 1000 --seed 1"), folder, None, "b.json")?;
            for args in ["export", "export --book --paper 6x9 --hints 2", "export --qr"] {
                let run = ours(args, folder, Some("b.json"), "b.pdf")?;
                show(&format!("1,000 {size}x{size}, {args}"), &run);
            }
            ours("export --to keen", folder, Some("b.json"), "ids.txt")?;
            let print = "sgt-keen --print 2x2 --with-solutions < \"$0\"";
            let keen = run("sh", &["-c", print, folder.join("ids.txt").to_str()?])?;
            show("the same from Keen, as PostScript", &keen);
        }
        Some(())
    });
}

/// Target: memory that does not grow with the pages.
fn png() {
    in_a_folder(|folder| {
        for (pages, dpi) in [(10, 300), (500, 300), (10, 1200)] {
            ours(&format!("generate --size 6 --count {pages} --seed 1"), folder, None, "b.json")?;
            let args = format!("export --per-page 1 --answers none --dpi {dpi}");
            show(
                &format!("{pages} A4 pages at {dpi} DPI"),
                &ours(&args, folder, Some("b.json"), "p.png")?,
            );
        }
        Some(())
    });
}

/// Target: memory that grows with the bank, not with the far larger page and its hints.
fn play() {
    in_a_folder(|folder| {
        for count in [1_000, 10_000] {
            ours(&format!("generate --size 6 --count {count} --seed 1"), folder, None, "b.json")?;
            let run = ours("export", folder, Some("b.json"), "play.html")?;
            show(&format!("a page to play of {count} 6x6"), &run);
        }
        Some(())
    });
}
