//! `generate` and `export` as a publisher uses them, judged by other programs: poppler, librsvg
//! and zbar.

use std::collections::HashSet;
use std::fs;

use image::GrayImage;

use crate::Desk;

const UNIQUE: &str = "3:_baa_3a,a5m6s1s1\n";
const SEVERAL: &str = "3:f_6,a6a6a6\n";

impl Desk {
    /// Runs another program, and gives its standard output.
    #[track_caller]
    pub fn tool(&self, program: &str, args: &str) -> String {
        let output = self.command(program, args).output();
        let output = output.unwrap_or_else(|error| panic!("this test needs {program}: {error}"));
        assert!(output.status.success(), "{program} {args}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn image(&self, name: &str) -> GrayImage {
        image::open(self.path(name)).unwrap().into_luma8()
    }

    /// The words on each page of a PDF.
    pub fn texts(&self, pdf: &str) -> Vec<String> {
        let text = self.tool("pdftotext", &format!("-layout {pdf} -"));
        let words = |page: &str| page.split_whitespace().collect::<Vec<_>>().join(" ");
        text.split_terminator('\u{c}').map(words).collect()
    }

    /// The least blank inches at the inner edge of a 6x9 book's pages, and at any other edge.
    fn margins(&self, pdf: &str) -> (f32, f32) {
        const DPI: usize = 48;
        let (width, height) = (6 * DPI, 9 * DPI);
        let pages = self.command("pdftoppm", &format!("-gray -r {DPI} {pdf}")).output().unwrap();
        let header = format!("P5\n{width} {height}\n255\n");
        let (mut inner, mut outer) = (width, width);
        for (index, page) in pages.stdout.chunks(header.len() + width * height).enumerate() {
            let greys = page.strip_prefix(header.as_bytes()).unwrap();
            for at in (0..greys.len()).filter(|&at| greys[at] < 255) {
                let (x, y) = (at % width, at / width);
                let from_spine = if index % 2 == 0 { x } else { width - 1 - x };
                inner = inner.min(from_spine);
                outer = outer.min(width - 1 - from_spine).min(y).min(height - 1 - y);
            }
        }
        (inner as f32 / DPI as f32, outer as f32 / DPI as f32)
    }
}

#[test]
fn one_command_makes_a_book_of_200_with_its_fonts_embedded() {
    let desk = Desk::new();
    let recipe = "--recipe 80~easy~4x4,~80~medium~5x5,~40~hard~6x6~hidden~signs";
    let said =
        desk.ends(0, &format!("generate {recipe} --seed 1 --book --paper 6x9 --hints -o b.pdf"));
    assert_eq!(said, "");
    let fonts = desk.tool("pdffonts", "b.pdf");
    assert!(fonts.lines().count() > 2);
    assert!(fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
    assert!(desk.tool("pdfinfo", "b.pdf").contains("432 x 648 pts"));
    let pages = desk.texts("b.pdf");
    assert!(pages[0].contains("200 puzzles from easy to hard"));
    assert!(pages[4].contains("may repeat in a cage") && pages[5].contains("A worked example"));
    // The contents give the page on which a chapter starts.
    let after = pages[2].split("Puzzles 161–200 ").nth(1).unwrap();
    let page: usize = after.split(' ').next().unwrap().parse().unwrap();
    assert!(pages[page - 1].contains("Chapter 3 Hard 6×6") && pages[page].contains("161"));
    assert!(pages[page].contains("no sign") && !pages[4].contains("no sign"));
    assert!(page % 2 == 1 && pages.len().is_multiple_of(2) && pages[pages.len() - 1].is_empty());
    assert!(!pages[page - 2].contains("Hard 6×6"));
}

#[test]
fn no_ink_is_in_the_margins_on_either_side_of_the_gutter_step() {
    let desk = Desk::new();
    let book = format!("--book --paper 6x9 --per-page 1 --title {}", "Ågjy~fjord~".repeat(12));
    let mut inners = Vec::new();
    for (count, pages, gutter) in [(132, 150, 0.375), (133, 156, 0.5)] {
        let puzzles = format!("--size 5 --difficulty easy --count {count} --seed 1");
        desk.ends(0, &format!("generate {puzzles} {book} -o b.pdf"));
        assert_eq!(desk.texts("b.pdf").len(), pages);
        let (inner, outer) = desk.margins("b.pdf");
        assert!(inner >= gutter && outer >= 0.5 && inner > outer, "{inner} {outer}");
        inners.push(inner);
    }
    assert!((inners[1] - inners[0] - 0.125).abs() < 0.03, "{inners:?}");
}

#[test]
fn qr_codes_decode_to_the_play_links() {
    let desk = Desk::new();
    desk.ends(0, "generate --recipe 6x6,5x5~hidden~signs,9x9~sudoku --seed 1 -o b.json");
    let links = desk.run("export b.json --to link --answers none").out;
    assert_eq!(links.lines().count(), 3);
    for (link, number) in links.lines().zip(1..) {
        for out in ["q.png", "q.pdf"] {
            desk.ends(0, &format!("export b.json --puzzle {number} --qr --answers none -o {out}"));
        }
        desk.tool("pdftoppm", "-r 300 -gray -singlefile q.pdf rendered");
        for picture in ["q.png", "rendered.pgm"] {
            let read = desk.tool("zbarimg", &format!("-q --raw -Sdisable -Sqr.enable {picture}"));
            assert_eq!(read.trim_end(), link);
        }
    }
}

#[test]
fn png_svg_and_pdf_show_the_same_page() {
    let desk = Desk::new();
    for ending in ["png", "svg", "pdf"] {
        let pages = "--paper letter --per-page 4 --answers none --dpi 100 --title <b>&\"é\"";
        desk.ends(0, &format!("generate --size 5 --count 4 --seed 1 {pages} -o p.{ending}"));
    }
    desk.tool("rsvg-convert", "-w 850 -h 1100 p.svg -o svg.png");
    desk.tool("pdftoppm", "-r 100 -png -singlefile p.pdf pdf");
    let ours = desk.image("p.png");
    let has_ink_near = |image: &GrayImage, x: u32, y: u32| {
        (x - 2..=x + 2).any(|x| (y - 2..=y + 2).any(|y| image.get_pixel(x, y)[0] < 200))
    };
    for theirs in [desk.image("svg.png"), desk.image("pdf.png")] {
        assert_eq!(theirs.dimensions(), ours.dimensions());
        for (one, other) in [(&ours, &theirs), (&theirs, &ours)] {
            let dark: Vec<_> = one.enumerate_pixels().filter(|(.., grey)| grey[0] < 100).collect();
            assert!(dark.len() > 10_000 && dark.iter().all(|&(x, y, _)| has_ink_near(other, x, y)));
        }
    }
    assert!(desk.texts("p.pdf")[0].starts_with("<b>&\"é\""));
}

#[test]
fn png_pages_are_numbered_and_carry_their_dpi() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 4 --count 3 --per-page 2 --seed 1 -o p.png");
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 3);
    let reader =
        png::Decoder::new(std::io::Cursor::new(desk.bytes("p-003.png"))).read_info().unwrap();
    assert_eq!(reader.info().size(), (2480, 3508));
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 11811);
    let said = desk.ends(0, "generate --size 4 --seed 1 --dpi 50 -o p.png");
    assert!(said.contains("p-003.png") && !desk.path("p-003.png").exists());
}

#[test]
fn a_class_set_has_a_sheet_for_each_pupil_and_a_key_that_matches() {
    let desk = Desk::new();
    let recipe = "--recipe 3~4x4~addition,~3~5x5~addition --seed 1 --save-bank c.json";
    desk.ends(0, &format!("generate {recipe} --class-set --per-page 2 --genre-name Sums -o c.pdf"));
    let pages = desk.texts("c.pdf");
    assert_eq!(pages.len(), 4);
    for (page, sheet) in pages[..3].iter().zip(1..) {
        assert!(page.starts_with(&format!("Sums Sheet {sheet} Name Date")), "{page}");
        assert!(page.contains(&format!("{sheet}b")));
    }
    // Puzzles are dealt round the class, so the fifth is the second pupil's second.
    let key: String = desk.tool("pdftotext", "-raw -f 4 c.pdf -").split_whitespace().collect();
    let mut answer = desk.puzzles("c.json")[4]["solution"].to_string();
    answer.retain(|c| c.is_ascii_digit());
    assert!(key.contains(&format!("Sheet2b{answer}")), "{key}");
}

#[test]
fn the_check_names_what_would_spoil_the_pages() {
    let desk = Desk::new();
    fs::write(desk.path("b.txt"), [UNIQUE, SEVERAL, UNIQUE].concat()).unwrap();
    let said = desk.ends(1, "export b.txt -o b.pdf");
    assert!(
        said.contains("Puzzle 2 is not unique") && said.contains("3 is a duplicate of puzzle 1")
    );
    assert!(!desk.path("b.pdf").exists());
    desk.ends(0, "export b.txt -o b.pdf --allow-not-unique");
    assert!(desk.ends(1, "export b.txt -o b.pdf --allow-not-unique --book").contains("bind 24"));
    assert!(!desk.texts("b.pdf").concat().contains("exactly one answer"));

    let said = desk.ends(1, "generate --size 9 --seed 1 --per-page 9 --paper 6x9 -o s.pdf");
    assert!(said.contains("under 7 pt"), "{said}");

    let half = r#"{"version":1,"puzzles":[{"kind":"calcudoku","size":3,"cages":[
        {"cells":[[0,0],[0,1],[0,2],[1,0],[1,1],[1,2],[2,0],[2,1]],"op":"+","target":16}]}]}"#;
    fs::write(desk.path("half.json"), half).unwrap();
    assert!(desk.ends(2, "export half.json -o half.pdf").contains("r3c3"));
}

#[test]
fn the_setters_font_stands_in_for_what_ours_lacks() {
    let desk = Desk::new();
    fs::write(desk.path("b.txt"), UNIQUE).unwrap();
    // An italic capital that DejaVu Sans does not have.
    let export = "export b.txt -o b.pdf --title 𝐴";
    assert!(desk.ends(1, &format!("{export}\u{10fffd}")).contains("U+10FFFD"));
    fs::write(desk.path("own.ttf"), dejavu::serif::italic()).unwrap();
    assert_eq!(desk.ends(0, &format!("{export} --font own.ttf")), "");
    assert!(desk.tool("pdffonts", "b.pdf").contains("DejaVuSerif"));
    assert!(desk.ends(2, &format!("{export} --font b.txt")).contains("not a TrueType"));
}

#[test]
fn an_export_converts_and_never_replaces_its_input_unasked() {
    let desk = Desk::new();
    desk.ends(0, "generate --size 4 --count 5 --seed 1 --title Five -o b.json");
    desk.ends(0, "export b.json -o b.ron");
    desk.ends(0, "export b.ron -o again.json");
    assert_eq!(desk.bytes("b.json"), desk.bytes("again.json"));
    assert!(desk.ends(2, "export b.json --puzzle 2 -o ./b.json").contains("--force"));
    assert_eq!(desk.puzzles("b.json").len(), 5);
    desk.ends(0, "export b.json --puzzle 2,4-5 -o b.json --force");
    assert_eq!(desk.puzzles("b.json")[1], desk.puzzles("again.json")[3]);
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let desk = Desk::new();
    for ending in ["json", "ron", "pdf"] {
        for threads in [1, 3] {
            let recipe = "--recipe 60~3x3,~9~hard~6x6 --sort --seed 7 --book";
            desk.ends(0, &format!("generate {recipe} --threads {threads} -o {threads}.{ending}"));
        }
        assert!(desk.bytes(&format!("1.{ending}")) == desk.bytes(&format!("3.{ending}")));
    }
}

#[test]
fn a_second_volume_follows_the_recipe_of_the_first_and_repeats_nothing() {
    let desk = Desk::new();
    desk.ends(0, "generate --recipe 3~hard~5x5,~4~easy~4x4 --ops +* --sort --seed 1 -o 1.json");
    desk.ends(0, "generate --recipe-from 1.json --avoid 1.json --sort --seed 1 -o 2.json");
    let both = [desk.puzzles("1.json"), desk.puzzles("2.json")].concat();
    assert_eq!(both.iter().map(|p| p["cages"].to_string()).collect::<HashSet<_>>().len(), 14);
    let grades: Vec<&str> = both[7..].iter().map(|p| p["grade"].as_str().unwrap()).collect();
    assert_eq!(grades, ["easy", "easy", "easy", "easy", "hard", "hard", "hard"]);
    assert!(both.iter().all(|puzzle| !puzzle.to_string().contains(r#""op":"-""#)));
    desk.ends(2, "generate --recipe-from 1.json -o 1.json");
}

#[test]
fn a_request_that_cannot_be_met_keeps_what_it_made_and_a_mistake_writes_nothing() {
    let desk = Desk::new();
    let said =
        desk.ends(1, "generate --recipe 2~4x4,~2~expert~3x3~cages~up~to~2 --seed 1 -o b.json");
    assert!(said.contains("2 expert 3x3") && said.contains("fell short"), "{said}");
    assert_eq!(desk.puzzles("b.json").len(), 2);
    desk.ends(1, "generate --size 4 --difficulty hard --max-cage 1 -o b.json --force");
    assert_eq!(desk.puzzles("b.json").len(), 2);
    for mistake in ["--size 99", "--size 4 --max-cage 0", "--size 4 --ops &", "--recipe 5~esay"] {
        assert!(!desk.ends(2, &format!("generate {mistake} -o c.json")).is_empty());
    }
    desk.ends(2, "generate --size 4 -o c.doc");
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 1);
}
