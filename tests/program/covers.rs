//! A cover, and what each printer asks of a book.

use std::fs::File;

use image::codecs::png::PngEncoder;
use image::{ImageEncoder, Rgb, RgbImage};

use crate::Desk;
use crate::usable_pages::raw_pages;

/// With a bank for a book of 6x9 and some 110 pages, and that book's flags.
fn desk_with_book() -> (Desk, &'static str) {
    let desk = Desk::new();
    desk.ends(0, "generate --size 4 --difficulty easy --count 100 --seed 1 -o a.json");
    (desk, "export a.json --book --paper 6x9 --per-page 1 --answers none --cover c.pdf -o a.pdf")
}

/// Left, bottom, right and top, in inches.
fn page_box(desk: &Desk, pdf: &str, name: &str) -> Vec<f32> {
    let info = desk.tool("pdfinfo", &format!("-box {pdf}"));
    let line = info.lines().find(|line| line.starts_with(name)).unwrap();
    line.split_whitespace().skip(1).map(|points| points.parse::<f32>().unwrap() / 72.0).collect()
}

/// At ten pixels to the inch.
fn picture_of_cover(desk: &Desk) -> RgbImage {
    desk.tool("pdftoppm", "-r 10 -png -singlefile c.pdf c");
    image::open(desk.path("c.png")).unwrap().into_rgb8()
}

#[test]
fn a_cover_has_bleed_a_spine_as_thick_as_the_book_and_a_clear_place_for_the_barcode() {
    const DPI: f32 = 40.0;
    let desk = Desk::new();
    RgbImage::from_pixel(300, 300, Rgb([0, 255, 0])).save(desk.path("green.jpg")).unwrap();
    let book = "generate --size 4 --count 100 --per-page 1 --seed 1 --book --paper 6x9 --title Cages -o b.pdf --cover c.pdf";
    for (stock, thickness) in [("white", 0.002252), ("cream", 0.0025)] {
        let said = desk.ends(
            1,
            &format!("{book} --stock {stock} --blurb Take~a~pencil. --cover-picture green.jpg"),
        );
        assert!(said.contains("printers ask for 300"), "{said}");
        let info = desk.tool("pdfinfo", "c.pdf");
        let size = Vec::from_iter(info.split("Page size:").nth(1).unwrap().split_whitespace());
        let [width, height] = [size[0], size[2]].map(|side| side.parse::<f32>().unwrap() / 72.0);
        assert!(
            (width - 12.25 - desk.texts("b.pdf").len() as f32 * thickness).abs() < 0.001
                && height == 9.25
        );
    }
    let text = desk.texts("c.pdf").concat();
    assert!(text.contains("Take a pencil.") && text.matches("Cages").count() == 3, "{text}");

    desk.tool("pdftoppm", &format!("-r {DPI} -png -singlefile c.pdf c"));
    let cover = image::open(desk.path("c.png")).unwrap().into_rgb8();
    let at = |x: f32, y: f32| cover.get_pixel((x * DPI) as u32, (y * DPI) as u32).0;
    assert!((39..=58).all(|x| (78..=88).all(|y| at(x as f32 / 10.0, y as f32 / 10.0) == [255; 3])));
    assert!(at(0.0, 0.0) != [255; 3] && at(12.45, 5.0)[1] > 240 && at(12.45, 5.0)[0] < 15);
    desk.run(&format!("{book} --cover-picture b.pdf")).refuses("b.pdf: ");
}

#[test]
fn each_printer_has_its_own_spine_and_the_trim_box_leaves_out_the_bleed() {
    let (desk, book) = desk_with_book();
    for (flags, each, more) in [
        ("--printer kdp", 0.002252, 0.0),
        ("--printer lulu --stock cream", 1.0 / 444.0, 0.06),
        ("--spine 0.51in", 0.0, 0.51),
        ("--spine 12,7mm --printer lulu", 0.0, 0.5),
    ] {
        desk.ends(0, &format!("{book} {flags}"));
        let width = 12.0 + more + each * desk.texts("a.pdf").len() as f32;
        for (name, meant) in [
            ("TrimBox", [0.125, 0.125, width + 0.125, 9.125]),
            ("BleedBox", [0.0, 0.0, width + 0.25, 9.25]),
        ] {
            let found = page_box(&desk, "c.pdf", name);
            assert!(
                found.iter().zip(meant).all(|(a, b)| (a - b).abs() < 0.001),
                "{flags}: {found:?}"
            );
        }
    }
    assert_eq!(page_box(&desk, "a.pdf", "TrimBox"), [0.0, 0.0, 6.0, 9.0]);
    assert!(desk.ends(1, &format!("{book} --printer other")).contains("width is a guess"));
}

#[test]
fn each_printer_has_its_own_limits() {
    let (desk, _) = desk_with_book();
    let thin = "export a.json --puzzle 1-16 --book --per-page 1 --answers none -o a.pdf";
    desk.ends(0, &format!("{thin} --paper 6x9"));
    assert!(
        desk.ends(1, &format!("{thin} --paper 6x9 --printer lulu"))
            .contains("Lulu can bind 32 to 800")
    );
    assert!(
        desk.ends(1, &format!("{thin} --paper 8x10 --printer lulu")).contains("only these trims")
    );
    desk.ends(0, &format!("{thin} --paper 12x12 --printer other"));
}

#[test]
fn the_spine_holds_the_whole_title_or_says_that_it_is_blank() {
    let (desk, book) = desk_with_book();
    let title = "Calcudoku~for~Long~Winter~Evenings~".repeat(6) + "7";
    for flags in ["--spine 0.6in", "--spine 0.6in --large-print --paper 8x10 --author A.~Setter"] {
        let book = book.replace(" --paper 6x9", "");
        desk.run(&format!("{book} {flags} --title {title} --volume 2"));
        let on_spine = raw_pages(&desk, "c.pdf").concat();
        assert!(
            on_spine.trim_end_matches("A.Setter").ends_with(&(title.replace('~', "") + ",Volume2")),
            "{on_spine}"
        );
    }
    assert!(desk.ends(0, &format!("{book} --spine 0.1in")).contains("too thin for words"));
}

#[test]
fn the_cover_has_the_publishers_colour_art_blurb_and_barcode_and_is_printed_again_unasked() {
    let (desk, book) = desk_with_book();
    RgbImage::from_pixel(1838, 2775, Rgb([0, 0, 255])).save(desk.path("tall.png")).unwrap();
    let blurb = "--blurb Sharpen~up!\n-~Four~levels\n-~Hints~for~**every**~one";
    let own = format!(
        "--cover-colour #ffe080 --cover-picture tall.png --isbn 0-306-40615-2 --barcode {blurb}"
    );
    desk.ends(0, &format!("{book} {own}"));
    let cover = picture_of_cover(&desk);
    assert_eq!(cover.get_pixel(2, 2).0, [0xff, 0xe0, 0x80]);
    for (x, y) in [(65, 1), (124, 1), (65, 91), (124, 91), (90, 60)] {
        assert!(matches!(cover.get_pixel(x, y).0, [0, 0, 250..=255]), "{x} {y}");
    }
    let lines = desk.tool("pdftotext", "-raw c.pdf -");
    assert!(lines.contains("Sharpen up!\n") && lines.contains("Hints for every one"), "{lines}");
    desk.tool("pdftoppm", "-r 200 -png -singlefile c.pdf large");
    assert_eq!(desk.tool("zbarimg", "-q --raw large.png").trim(), "9780306406157");

    desk.ends(0, &format!("generate --size 4 --count 100 --seed 1 --paper 6x9 {own} --cover d.pdf --save-bank d.ron -o e.pdf"));
    desk.ends(0, "export d.ron --book -o f.pdf");
    assert!(desk.bytes("d.pdf") == desk.bytes("f-cover.pdf"));
    desk.ends(0, "export d.ron --book --cover-art alone -o f.pdf");
    assert_eq!(desk.texts("f-cover.pdf")[0].matches("100 puzzles").count(), 0);
    desk.ends(0, "export d.ron --book --forget cover -o g.pdf");
    assert!(!desk.path("g-cover.pdf").exists());
}

#[test]
fn a_picture_with_a_colour_profile_keeps_its_colours() {
    let (desk, book) = desk_with_book();
    let mut png = PngEncoder::new(File::create(desk.path("adobe.png")).unwrap());
    png.set_icc_profile(moxcms::ColorProfile::new_adobe_rgb().encode().unwrap()).unwrap();
    RgbImage::from_pixel(20, 30, Rgb([198, 44, 44])).write_with_encoder(png).unwrap();
    desk.ends(1, &format!("{book} --cover-picture adobe.png"));
    let printed = picture_of_cover(&desk).get_pixel(90, 60).0;
    assert!(printed.into_iter().zip([230, 40, 40]).all(|(a, b)| a.abs_diff(b) <= 3), "{printed:?}");
}
