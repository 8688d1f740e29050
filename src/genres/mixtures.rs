//! Random boards with further clues, for tests and benchmarks.

use crate::engine::{
    Budget, Cell, CluePosition, Edit, EditOptions, FURTHER_TYPES, FurtherType, GIVEN, Grid, Kind,
    Options, Puzzle, Rng, Site, Switch, Work,
};

/// One board after each edit of a setter who places clues that are true of the draft: of `types`,
/// and now and then a given or a cage. It never ends.
pub fn built_clue_by_clue(
    kind: Kind,
    options: &Options,
    types: Vec<&'static FurtherType>,
    seed: u64,
) -> impl Iterator<Item = Puzzle> + use<> {
    let mut rng = Rng::new(seed);
    let (rules, drawn): (Vec<_>, Vec<_>) = types.into_iter().partition(|it| it.site == Site::Whole);
    let first = start(kind, options, &rules, &mut rng);
    std::iter::successors(Some(first), move |board| {
        let mut tries = (0..1000)
            .map(|_| board.apply(&random_edit(board, &drawn, &mut rng), EditOptions::default()));
        let adds_a_true_clue =
            |next: &Puzzle| next.clues().len() > board.clues().len() && next.solution().is_some();
        Some(tries.find_map(|next| next.ok().filter(adds_a_true_clue)).unwrap_or(board.clone()))
    })
}

/// So many different types, at random.
pub fn some_types(count: usize, rng: &mut Rng) -> Vec<&'static FurtherType> {
    let mut types = FURTHER_TYPES.to_vec();
    rng.shuffle(&mut types);
    types.truncate(count);
    types
}

/// A random answer, with those of the rules that leave one.
fn start(kind: Kind, options: &Options, rules: &[&'static FurtherType], rng: &mut Rng) -> Puzzle {
    let (size, budget) = (options.size, &mut Budget::thorough());
    let blank = kind.start(options, &mut Work::new(rng, budget)).expect("the options are valid");
    let edited = |board: &Puzzle, edit| board.apply(&edit, EditOptions::default());
    let blank = Puzzle::from(blank);
    let mut board = edited(&blank, Edit::Switch(Switch::Sparse, true)).unwrap_or(blank);
    let prefer = Grid::from_fn(size, |_| 1 + rng.below(size) as u8);
    let answered = |board: Puzzle| {
        let budget = &mut Budget::new(Budget::BRIEF);
        let answer = board.completion(&board.draft.locked_digits(), &prefer, budget).ok()??;
        Some(board.with_answer(&answer))
    };
    board = answered(board).expect("a blank board has an answer");
    // A rule that all marks are given brings its marks, so it comes when the answer is final.
    let (marking, others): (Vec<_>, Vec<_>) = rules.iter().partition(|rule| rule.marks.is_some());
    for rule in others {
        board =
            edited(&board, Edit::Place(rule, Vec::new())).ok().and_then(answered).unwrap_or(board);
    }
    for rule in marking {
        board = edited(&board, Edit::Place(rule, Vec::new())).expect("the board takes clues");
    }
    board
}

fn random_edit(board: &Puzzle, types: &[&'static FurtherType], rng: &mut Rng) -> Edit {
    let size = board.size();
    let cell = Cell::at(rng.below(size * size), size);
    // Most lines are not true of the draft and are tried again, so these need a small share.
    match rng.pick(types).filter(|_| !rng.chance(1, 12)) {
        Some(clue_type) => Edit::Place(clue_type, random_place(clue_type.site, size, rng)),
        None if board.kind.holds(GIVEN) && (!board.kind.has_cages() || rng.chance(1, 4)) => {
            Edit::ToggleHidden(CluePosition::Cell(cell))
        }
        None => Edit::Drag(walk(cell, 2 + rng.below(2), &HEADINGS[..4], size, rng)),
    }
}

/// Those along edges first.
const HEADINGS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Cells that fit the site.
pub fn random_place(site: Site, size: usize, rng: &mut Rng) -> Vec<Cell> {
    loop {
        let cell = Cell::at(rng.below(size * size), size);
        let cells = match site {
            Site::Whole => Vec::new(),
            Site::Cell => vec![cell],
            Site::Edge => walk(cell, 2, &HEADINGS[..4], size, rng),
            Site::Corner => {
                let steps = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
                steps.filter_map(|(down, right)| cell.offset(down, right, size)).collect()
            }
            Site::Side | Site::Diagonal => {
                Site::run(cell, HEADINGS[rng.below(8)], size).unwrap_or_default()
            }
            Site::Line | Site::Region => {
                walk(cell, 2 + rng.below(size.min(5)), &HEADINGS, size, rng)
            }
        };
        if site.fits(&cells, size) {
            return cells;
        }
    }
}

/// Up to `length` cells, each once.
fn walk(
    from: Cell,
    length: usize,
    headings: &[(isize, isize)],
    size: usize,
    rng: &mut Rng,
) -> Vec<Cell> {
    let mut cells = vec![from];
    while cells.len() < length {
        let steps =
            headings.iter().filter_map(|&(down, right)| cells.last()?.offset(down, right, size));
        let Some(next) = rng.pick(&Vec::from_iter(steps.filter(|it| !cells.contains(it)))) else {
            break;
        };
        cells.push(next);
    }
    cells
}
