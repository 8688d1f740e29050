//! Small sound inputs, one for each dialect, from which fuzzing starts.

use std::sync::Arc;

use cagewright::internals::*;

type Seeds = Vec<Vec<u8>>;

fn texts(texts: &[&str]) -> Seeds {
    texts.iter().map(|&text| text.into()).collect()
}

/// Entries with every field of the format, and each genre's smallest sizes.
fn entries() -> Vec<Arc<Entry>> {
    let fixture = include_bytes!("../../fixtures/version-1.json");
    let mut entries = read(fixture.into()).expect("the fixture is sound").bank.entries;
    for kind in GENRES {
        for &size in &kind.sizes[..3] {
            let made = kind.generate(&Options::new(size), 1, &mut Budget::thorough());
            entries.push(Arc::new(Entry::new(made.expect("the default can be met").0)));
        }
    }
    entries
}

fn as_text(entry: &Entry, form: TextFormat) -> Option<String> {
    let (puzzle, notes) = entry.understood().ok()?;
    write(puzzle, notes, form).ok()
}

fn written(form: TextFormat, genre: &str) -> Seeds {
    let is_meant = |entry: &Arc<Entry>| entry.puzzle().is_some_and(|it| it.kind.key == genre);
    entries()
        .into_iter()
        .filter(is_meant)
        .flat_map(|it| as_text(&it, form))
        .map(Vec::from)
        .collect()
}

pub fn banks(syntax: Syntax) -> Seeds {
    let entries = entries();
    let saved = |entries: &[Arc<Entry>]| {
        let bank = Bank {
            title: "T".into(),
            recipe: vec!["1".into()],
            publication: Publication {
                book: PageSettings::read([("theme".into(), "classic".into())].into()),
                sections: serde_json::from_str(
                    r#"[{"topics":["easy 4x4 killer+jigsaw"],"puzzles":"1-2,5","per_page":2}]"#,
                )
                .expect("it is a section"),
                pupils: serde_json::from_str(r#"[{"name":"A","group":"b"}]"#)
                    .expect("it is a pupil"),
                earlier: Arc::new([7].into()),
                previous: entries.first().cloned(),
                ..Publication::default()
            },
            entries: entries.into(),
        };
        let mut bytes = Vec::new();
        write_bank(&bank, syntax, &mut bytes).expect("memory takes any bytes");
        bytes
    };
    let by_hand = texts(match syntax {
        Syntax::Ron => &[
            "Bank(version: 1.0, /* a */ puzzles: [(kind: r#\"kakuro\"#, x: 'c'), // b\n])",
            "(kind: \"unread\", text: \"{\\\"kind\\\":1}\")\n(kind: \"sudoku\", size: 4, givens: [])",
        ],
        Syntax::Json => &[
            "```json\n[{\"kind\":\"sudoku\",\"size\":\"4\",\"givens\":[[0,0,1.0],],\"id\":7},]\n```",
            r#"{"kind":"sudoku","size":4,"clues":[{"type":"greater","cells":[[0,0],[0,1]]}]}"#,
            "{\"$schema\":\"s\",\"puzzles\":[{\"kind\":\"unread\",\"text\":\"(kind:1\"},{\"kind\":",
        ],
    });
    entries.chunks(1).chain(entries.chunks(2)).map(saved).chain(by_hand).collect()
}

pub fn encoded() -> Seeds {
    let samples = [
        "# Café\r\na=5+ b=6× c=1– d=1–\r\nabb\r\naac\r\nddc\u{1a}",
        "\u{feff}{\"kind\":\u{a0}\"sudoku\",\"size\":4,\"givens\":[],\"title\":\"é題\"}\r",
        "> Monday\n>\n> > 3:\\_baa_3a,a5m6s1s1",
        "```\n３：_baa_3a,a5m6s1s1\u{2028}1.....2..3.....4\n```",
    ];
    let encode = |text: &str| {
        let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let narrow = encoding_rs::WINDOWS_1252.encode(text).0.into();
        [text.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes), narrow]
    };
    let entries = entries();
    let of_mixed_genres = [TextFormat::Text, TextFormat::Link].map(|form| {
        let written = entries.iter().step_by(3).flat_map(|entry| as_text(entry, form));
        Vec::from(String::from_iter(written.map(|text| text + "\n")))
    });
    samples.into_iter().flat_map(encode).chain(of_mixed_genres).collect()
}

pub fn keen() -> Seeds {
    let typed = texts(&[
        " 3DEM : _baa_3a , a5 m6 s1 s1 ",
        "Monday\n\"3:_baa_3a\";\"a5m6s1s1\";easy\n6:ye_30,a21a21a21a21a21a21",
        "<https://example.org/js/keen.html#3%3A_baa_3a%2Ca5m6s1s1>",
        "[\"3:_baa_3a,a5m6s1s1\", \"3:f_6,a6a6a6\"]",
        "SAVEFILE:1:S\nGAME    :4:Keen\nCPARAMS :3:3de\nDESC    :16:_baa_3a,a5m6s1s1\n",
    ]);
    [typed, written(TextFormat::Keen, "calcudoku")].concat()
}

pub fn cage_lists() -> Seeds {
    texts(&[
        "5+ A1 B1 B2\n6x A2 A3\n1- B3 C3\n1- C1 C2\n\nAgain\n18+ A1 A2 A3 B1 B2 B3 C1 C2 C3",
        "3\n+\t5\tA1 A2 B2\n*\t6\tB1 C1\n-\t1\tC2 C3 # a cage\n! 2 A3\n! 3 B3",
        "Calcudoku 2x2, long minus and divide\n1÷ r1c1 r1c2 r2c1; 1 r2c2",
        "1. 1,296x A1 B1 B2\nCage 2: 6✕ A2 A3\n- 1- B3 C3\n• 1- C1 C2",
        "size = 3\n5+ 1,4,5\n6? 2,3\n1− 6,9\n1– 7,8",
        "+ 5 1,1 2,1 2,2\n× 6 1,2 1,3\n- 1 2,3 3,3\n- 1 3,1 3,2",
        "[(0,0),(1,0),(1,1)] 'add' 5\n[(0,1)] 'const' 2",
    ])
}

pub fn label_maps() -> Seeds {
    let typed = texts(&[
        ".KK \"Monday\"\n1BB\nAAC\nDDC\n\na 4+\nb 6x\nc 1-\nd 1-",
        "3 4\n0, 1, 1\n0, 0, 2\n3, 3, 2\n0 + 5\n1 * 6\n2 - 1\n3 - 1",
        "a + 5\nb mult 6\nA = 1 -\nd 1?\nSTART\na\tb\tb\na\ta\tA\nd\td\tA",
        "abb\naac\nddc\n- a: 1,296x\nb) 6x\nc. 1-\n* d 1-",
        "abb\naac\nddc\n\n# Again\naab\nccb\nddd",
    ]);
    [typed, written(TextFormat::Text, "calcudoku")].concat()
}

pub fn json_cages() -> Seeds {
    texts(&[
        r#"[{"cells":[1,2,3,4],"target":6}]"#,
        r#"[{"id":1,"cells":[{"r":0,"c":0},{"x":1,"y":0},{"r":1,"c":0},{"r":1,"c":1}],"value":6}]"#,
        r#"[{"cells":[[1,1],[1,2]],"operation":"+","value":3},{"cells":["B1","B2"],"total":2}]"#,
        r#"[{"n":2,"name":7,"cages":[{"cells":[[0,0],[0,1],[1,0],[1,1]],"sign":"x","result":4}]}]"#,
        r#"{"size":2,"long_minus_divide":true,"cages":[{"cells":[[0,0]],"op":"=","target":1}]}"#,
    ])
}

pub fn pad_pages() -> Seeds {
    let hidden = |entry: &Arc<Entry>| Some(Entry::new(entry.puzzle()?.with_signs_hidden(true)));
    let entries = Vec::from_iter(entries().iter().filter_map(hidden));
    let ours = entries.iter().flat_map(|entry| as_text(entry, TextFormat::Link));
    let with_page = |link: String| {
        let (_, data) = links::packed(&link).next()?;
        Some([links::unpack(&data)?, link])
    };
    let others = texts(&[
        "{\"id\":\"a\",\"cells\":[[{},{},{},{\"value\":1}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],\
 \"cages\":[{\"value\":\"rules: Normal rules\"},{\"cells\":[[0,0],[0,1]],\"value\":5}]}",
        "{id:'a',ce:[[{v:1},,,],[,,,],[,,,],[,,,]],ca:[{v:'title: A',hidden:t}],md:{author:'B'}}",
        "{\"size\":2,\"grid\":[[{\"value\":1,\"given\":true},{\"region\":1}],[{\"region\":0},{}]],\
 \"killercage\":[{\"cells\":[\"R1C1\"],\"value\":\"1\"}],\"ruleset\":\"a\",\"solution\":[1,2,2,1]}",
    ]);
    ours.filter_map(with_page).flatten().map(Vec::from).chain(others).collect()
}

pub fn doppelblocks() -> Seeds {
    let typed = texts(&[
        "doppelblock 4×4\n\\ | ? 3 0 1\n--+--------\n2 |\n0 | _ ■ _ _\n? | _ _ _ 1\n3 |",
        "4\n  - 3 0 1\n2 ....\n0 .#..\n- ...1\n3 ....",
        "Monday\nRows: 2, 0, -, 3\nColumns = [null, 3, 0, 1]\n....\n.x..\n...1\n....",
        "Try <https://puzz.link/p?doppelblock_edit/5/5/g-1fh+100h1h1gl2x>.",
    ]);
    [typed, written(TextFormat::Text, "doppelblock"), written(TextFormat::Link, "doppelblock")]
        .concat()
}

pub fn sudokus() -> Seeds {
    let typed = texts(&[
        "Grid 01\n1 . | . 2\n. . | . .\n----+----\n. 3 | . .\n. . | . 4",
        "1,,,2\n,,,\n,3,,\n,,,4\n\n# Second\n1002\n0000\n0300\n0004",
        "quiz,rating\n1.....2..3.....4,7.2",
        "123456789\n456789123",
        &"1A.G............".repeat(16),
    ]);
    [typed, written(TextFormat::Text, "sudoku")].concat()
}

pub fn rows() -> Seeds {
    texts(&[
        "1234\n3412\n21",
        "# Two rows\n1 2 3 | 4 5 6\n4 5 6 | 1 2 3\n------+------\n. . . | . . .",
        "123456789\n456789123\n789123456\n214365897",
        "[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16]",
    ])
}

pub fn recipes() -> Seeds {
    let typed = texts(&[
        "20 Easy 5 × 5 puzzles and 1,000 HARD 7 by 7 Calcudokus. # the rest",
        "- 20 x 5x5, addition and ×, no givens, half-turn, up to medium; --count=3 --size 7",
        "2 6x6 times tables, targets up to 30, cages up to 5, long minus, fewest signs",
        "3 doppelblock fewest sums uniqueness alone\n4 sudoku mirror givens up to 30",
    ]);
    typed.into_iter().chain(PRESETS.iter().map(|preset| preset.recipe.into())).collect()
}

pub fn boards() -> Seeds {
    let mut seeds = [banks(Syntax::Json), keen(), label_maps(), doppelblocks(), sudokus()].concat();
    let has_board = |bank: Bank| bank.entries.iter().any(|entry| entry.puzzle().is_some());
    seeds.retain(|seed| read(seed.clone()).is_ok_and(|opened| has_board(opened.bank)));
    seeds
}

/// Small boards, among them hidden signs that are stored wrongly, and locks.
pub fn tasks() -> Seeds {
    let typed = texts(&[
        r#"{"kind":"calcudoku","size":2,"solution":[[1,2],[2,1]],"cages":[
            {"cells":[[0,0],[0,1]],"op":"+","target":2,"hidden":true,"shape_locked":true},
            {"cells":[[1,0],[1,1]],"op":"+","target":3,"shape_locked":true}]}"#,
        r#"{"kind":"calcudoku","size":3,"cages":[
            {"cells":[[0,0],[0,1]],"op":"+","target":3,"hidden":true},
            {"cells":[[1,0],[1,1]],"op":"-","target":2,"hidden":true}]}"#,
    ]);
    [typed, boards()].concat()
}

pub fn game_ids() -> Seeds {
    texts(&[
        "2x2:a2e1b3a4c\n2x2xdb:a1n",
        "2x2k:p,aa____a_aa_baa__,6a6a4_8_9e2a5a",
        "4j:1o,aaaaaaaa",
        "SAVEFILE:1:S\nGAME    :4:Solo\nPARAMS  :3:2x2\nDESC    :9:a2e1b3a4c",
        "3:_baa_3a,a5m\n6s1s\n1",
        "https://puzz.link/p?sudoku/4/4/g1k2h3j4\nhttp://pzv.jp/p.html?factors/3/3/lgb0663-18",
        "pzprv3\ndoppelblock\n4\n4\n. 3 0 1 .\n2 . q1 . .\n0 . . . .\n. . . . .\n3 . . . .",
        "https://puzz.link/p?type=player&pzprv3/sudoku/4/1_._._./._._._./._._._./._._._2",
        &format!("3x3::k:{}", "11521:".repeat(81)),
        &format!("SumoCueV1D=3J0+0J0{}", "=0J1".repeat(79)),
        &format!("{}9^^<`'5>7", "j<<<<<<<<".repeat(8)),
    ])
}

pub fn tables() -> Seeds {
    texts(&[
        "Week 3,,,,\n,,,,\n,1,,,2\n,,,,\n,,3,,\n,,,,4",
        ";A;B;C;D\n1;1;;;2\n2;;;;\n3;;3;;\n4;;;;4",
        "|   |   |   |   |\n|---|---|---|---|\n| 1 |   |   | 2 |\n|   |   |   |   |\n|   | 3 |   |   |\n|   |   |   | 4 |",
        "\t3\t0\t1\t\n2\t\t\t\t\n0\t\t1\t\t\n\t\t\t\t\n3\t\t\t\t",
        "cage,target,op,cells\n1,3,+,\"r1c1,r1c2\"\n2,2,*,r2c1,r2c2",
        "Killer Sudoku 4x4, sparse\nboxes: 2x2\ncage: 7 r1c1 r1c2\ngiven: 1 r2c1",
        "Digits: 0-2\na=3+ b=0x\naaa\nbbb\nbbb\nSolution:\n0 1 2\n1 2 0\n2 0 1",
        "1234341221434321,1...3.12.1..4...\n1..............4 1122112233443344",
        "#DTitle\n#AA. Setter\n[Puzzle]\n1..2\n....\n.3..\n...4\n[State]\n1..2",
        &"12 3 u4 56 7 89 1 2 3\n".repeat(9),
    ])
}

pub fn blocks() -> Seeds {
    texts(&[
        "Jigsaw\n1...\n..2.\n.3..\n...4\n\n0001\n2011\n2231\n2333",
        "Killer Sudoku\naabb\nccdd\neeff\ngghh\na=3 b=7 c=7 d=3 e=3 f=7 g=7 h=3\nGivens\n1 . . .\n. . . .\n. . . .\n. . . .",
        "3 3\n5+ 6x .\n. . 1-\n1- . .\n1 2 2\n1 1 3\n4 4 3",
        "Use the numbers 0 to 2\n3: r1c1 r1c2 r1c3\n3: r2c1 r2c2 r2c3\n3: r3c1 r3c2 r3c3",
        "1,,,,,1,2,3,4,,Easy\n,,1,,,3,4,1,2,,\n,1,,,,2,1,4,3,,\n,,,1,,4,3,2,1,,",
        "1,,,,2\n,,,,\n,,,,\n,3,,,\n,,,,4",
        "A,B,B,,A,5+\nA,A,C,,B,6x\nD,D,C,,C,1-\n,,,,D,1-",
        ",,,4\n,1\n\n3,,2",
        "title,type,puzzle\nMonday,classic,1...3.12.1..4...",
        "Doppelblock\n. . . . | 2\n. X . . | 0\n. . . 1 | .\n. . . . | 3\n. 3 0 1",
    ])
}

pub fn workbooks() -> Seeds {
    let mut seeds = texts(&[
        r#"<row r="1"><c r="A1"><v>1</v></c></row><row r="4"><c r="D4"><v>4</v></c><c r="F4" t="inlineStr"><is><t>Easy</t></is></c></row>"#,
        r#"<table:table-row table:number-rows-repeated="4"><table:table-cell table:number-columns-repeated="3" office:value-type="float" office:value="0"/><table:table-cell office:value-type="string"><text:p>4</text:p></table:table-cell></table:table-row>"#,
    ]);
    seeds.push(include_bytes!("../../fixtures/sheet.xls").into());
    seeds
}

pub fn registers() -> Seeds {
    texts(&[
        "Ada Finch\nOkoro, Ben",
        "Klasse 4b;;\nNr.;Name;Gruppe\n1;Ada Finch;rot\n2;\"Ben\nOkoro\";blau",
        "First name,Last name,Email\nAda,Finch,ada@example.org",
    ])
}

pub fn documents() -> Seeds {
    texts(&[
        r#"{"name":"A","grid":[[1,0,0,2],[0,0,0,0],[0,3,0,0],[null,0,0,4]],"level":"x"}"#,
        r#"[{"puzzle":"1...3.12.1..4...","solution":["1234","3412","2143","4321"]}]"#,
        r#"{"boards":[{"nofields":true,"calcufields":{"fields":["AA","BB"],"rules":{"A":"3+","B":"2x"}}}]}"#,
        r#"{"variant":{"gridSize":{"width":2,"height":2},"options":{"showOperators":false,
            "digitSetting":"FIRST_DIGIT_ZERO"}},"cells":[{"value":0},{"value":1},{"value":1},{"value":0}],
            "cages":[{"action":"ACTION_ADD","result":2,"cellNumbers":[0,1,2,3]}]}"#,
        &format!(
            "<?xml?><opensudoku><name>A&amp;B</name><game data='1{}'/></opensudoku>",
            "0".repeat(80)
        ),
        &format!(
            "<opensudoku><folder name='A'><game data='version: 1&#10;{}'/></folder></opensudoku>",
            "0|-|1|".repeat(81)
        ),
    ])
}

/// Small boards that have every further type between them.
fn mixed_entries() -> Vec<Arc<Entry>> {
    let entry = |seed: u64| {
        let kind = [SUDOKU, KILLER, LATIN, CALCUDOKU][seed as usize % 4];
        let types = mixtures::some_types(6, &mut Rng::new(seed));
        let board = mixtures::built_clue_by_clue(kind, &Options::new(4), types, seed).nth(8)?;
        Some(Arc::new(Entry::new(board)))
    };
    (0..16).filter_map(entry).collect()
}

pub fn mixtures() -> Seeds {
    let mut seeds = Seeds::new();
    for entry in mixed_entries() {
        seeds.extend(as_text(&entry, TextFormat::Text).map(String::into_bytes));
        let (bank, mut bytes) = (Bank { entries: vec![entry], ..Bank::default() }, Vec::new());
        write_bank(&bank, Syntax::Json, &mut bytes).expect("it is small");
        seeds.push(bytes);
    }
    seeds
}

pub fn f_puzzles_pages() -> Seeds {
    let page = |entry: &Arc<Entry>| {
        let (_, data) = links::packed(&as_text(entry, TextFormat::FPuzzles)?).next()?;
        // Without our own text, the site's types are read.
        Some(links::unpack(&data)?.replace("cagewright", "successMessage").into_bytes())
    };
    mixed_entries().iter().filter_map(page).collect()
}

pub fn towers_and_unequal() -> Seeds {
    texts(&[
        "4:2/2/1/3/2/2/3/1/3/1/2/2/2/3/2/1",
        "Monday <https://example.org/js/towers.html#4dh:/3///2///////2/3///,b2m>",
        "4:0D,0,0,0,0,0L,0,0U,0,0,0,2,0R,0,0,0,",
        "3a:0R,0RL,0L,0,0,0,1,0,0,",
        "SAVEFILE:1:S\nGAME    :7:Unequal\nCPARAMS :3:3de\nDESC    :20:0R,0,0,0,0U,0,1,0,0,\n",
    ])
}

pub fn csv_banks() -> Seeds {
    let bank = Bank { entries: entries(), ..Bank::default() };
    let as_csv = |chosen: &[usize]| {
        let mut bytes = Vec::new();
        write_csv(&bank, chosen, &mut bytes, &Cancel::default(), &|| {})
            .expect("memory can be written");
        bytes
    };
    Vec::from_iter(0..bank.entries.len()).chunks(2).map(as_csv).collect()
}
