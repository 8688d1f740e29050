//! The ladder's steps in words.

use super::facts::addition;
use super::ladder::Technique;
use super::line::{BLOCKED, Line, Pair, Places, each, window_lengths};
use super::probe::{self, Refuted};
use super::solver::{Layout, Solver, State};
use crate::engine::grid::{BLOCK, Cell, Digits, House, name_cells};
use crate::engine::solve::{Step, conclusion};
use crate::genres::givens::{Weighed, symbol_name};
use crate::text::words;

pub fn line_step(
    layout: Layout,
    state: &State,
    weighed: Weighed,
    technique: Technique,
    number: usize,
    after: &Line,
) -> Step {
    let speaker = Speaker {
        layout,
        number,
        house: layout.house(number),
        line: layout.read(state, number),
        after,
    };
    let losses = (0..layout.size)
        .map(|place| (speaker.cell(place), speaker.line.cells[place] - after.cells[place]));
    let removed: Vec<_> = losses.filter(|(_, gone)| !gone.is_empty()).collect();
    let (placed, outcome) = conclusion(state, &removed, symbol_name);
    let all = speaker.line.all();
    let (reason, evidence) = match technique {
        Technique::UsedUp => speaker.used_up(),
        Technique::OnlyPlace => (speaker.only_place(), all),
        Technique::Scope => (speaker.scope(), all),
        Technique::FewWindows | Technique::Bounds => (speaker.bounds(), all),
        Technique::Subset => speaker.subset(),
        Technique::FewWays | Technique::Ways => (speaker.ways(), all),
    };
    weighed.step(format!("{reason}, so {outcome}."), speaker.cells(evidence), removed, placed)
}

/// Words a step on one line.
struct Speaker<'a> {
    layout: Layout<'a>,
    number: usize,
    house: House,
    line: Line,
    after: &'a Line,
}

/// "1, 2 and both blocks".
fn name_symbols(symbols: Digits, blocks: &str) -> String {
    let digits = (symbols - BLOCKED).into_iter().map(|digit| digit.to_string());
    words::and(digits.chain(symbols.meets(BLOCKED).then(|| blocks.to_owned())))
}

impl Speaker<'_> {
    fn cell(&self, place: usize) -> Cell {
        Cell::at(self.layout.cell(self.number, place), self.layout.size)
    }

    fn cells(&self, places: Places) -> Vec<Cell> {
        each(places).map(|place| self.cell(place)).collect()
    }

    fn sum(&self) -> u32 {
        self.line.sum.unwrap_or_default()
    }

    /// "r1c2", "r1c2–r1c4".
    fn window(&self, pair: Pair) -> String {
        match pair.second - pair.first {
            1 => {
                format!("nothing between {} and {}", self.cell(pair.first), self.cell(pair.second))
            }
            2 => self.cell(pair.first + 1).to_string(),
            _ => format!("{}–{}", self.cell(pair.first + 1), self.cell(pair.second - 1)),
        }
    }

    fn used_up(&self) -> (String, Places) {
        let gone = (0..self.line.size).fold(Digits::NONE, |gone, place| {
            gone | (self.line.cells[place] - self.after.cells[place])
        });
        let holders = self.line.places(|cell| !cell.is_open() && cell.meets(gone));
        (format!("{} already has {}", self.house, name_symbols(gone, "both its blocks")), holders)
    }

    fn only_place(&self) -> String {
        let changed =
            (0..self.line.size).find(|&place| self.line.cells[place] != self.after.cells[place]);
        match self.after.cells[changed.unwrap_or_default()].lowest() {
            BLOCK => format!("{} has only two places for its blocks", self.house),
            digit => format!("{} has only one place for its {digit}", self.house),
        }
    }

    fn scope(&self) -> String {
        const LISTED: usize = 3;
        let lengths = window_lengths(self.line.size, self.sum());
        let apart = match lengths.as_slice() {
            [0] => "its blocks side by side".to_owned(),
            [1] => "1 cell between its blocks".to_owned(),
            _ => format!("{} cells between its blocks", words::or(&lengths)),
        };
        let places = match self.line.pairs().count() {
            ..=LISTED => {
                format!(", which can stand only at {}", self.block_places(self.line.pairs()))
            }
            _ => String::new(),
        };
        format!("the sum {} of {} needs {apart}{places}", self.sum(), self.house)
    }

    fn bounds(&self) -> String {
        let reaching = |&pair: &Pair| self.line.reaches(pair);
        let windows: Vec<Pair> = self.line.pairs().filter(reaching).collect();
        let listed = words::or(windows.iter().map(|&pair| self.window(pair)));
        let (sum, house) = (self.sum(), self.house);
        match (self.line.pairs().count(), windows.as_slice()) {
            (1, [only]) if only.window().count_ones() == 1 => {
                format!("only {listed} stands between the blocks of {house}, whose sum is {sum}")
            }
            (1, _) => format!("between the blocks of {house}, {listed} must add up to {sum}"),
            _ => format!(
                "going by the least and the most that each cell can hold, the sum {sum} of \
                 {house} can be made only in {listed}, with a block on either side"
            ),
        }
    }

    fn subset(&self) -> (String, Places) {
        let (places, symbols) = self.line.subset().unwrap_or_default();
        let others = self.line.places(Digits::is_open) & !places;
        let blocks = if self.line.places(|cell| cell == BLOCKED) == 0 {
            "both blocks"
        } else {
            "the second block"
        };
        if places.count_ones() <= others.count_ones() {
            let (cells, symbols) = (name_cells(&self.cells(places)), name_symbols(symbols, blocks));
            return (
                format!("in {}, {cells} can hold only {symbols} between them", self.house),
                places,
            );
        }
        let rest = each(others).fold(Digits::NONE, |rest, place| rest | self.after.cells[place]);
        let (cells, symbols) = (name_cells(&self.cells(others)), name_symbols(rest, blocks));
        (format!("in {}, {symbols} fit only in {cells}", self.house), others)
    }

    fn ways(&self) -> String {
        let ways = self.line.ways();
        let mut alike: Vec<(&[Digits], Vec<Pair>)> = Vec::new();
        for (pair, sets) in &ways {
            match alike.iter_mut().find(|(other, _)| other == sets) {
                Some((_, pairs)) => pairs.push(*pair),
                None => alike.push((sets, vec![*pair])),
            }
        }
        let way = |(sets, pairs): (&[Digits], Vec<Pair>)| match self.sum() {
            0 => format!("with blocks at {}", self.block_places(pairs.into_iter())),
            _ => {
                let windows = words::or(pairs.into_iter().map(|pair| self.window(pair)));
                format!("as {} in {windows}", words::or(sets.iter().copied().map(addition)))
            }
        };
        let listed = Vec::from_iter(alike.into_iter().map(way)).join(", or ");
        let (sum, house, misfits) = (self.sum(), self.house, self.misfits(&ways));
        format!(
            "with the candidates that are left, the sum {sum} of {house} can be made only \
             {listed}{misfits}"
        )
    }

    /// Names what goes for a reason that the list of ways does not show: the other digits would
    /// not fit around it.
    fn misfits(&self, ways: &[(Pair, Vec<Digits>)]) -> String {
        let misfit = |place: usize| {
            let allowed = |pair: Pair, set: Digits| match (
                pair.ends() >> place & 1,
                pair.window() >> place & 1,
            ) {
                (1, _) => BLOCKED,
                (_, 1) => set,
                _ => self.line.digits() - set,
            };
            let by_way =
                ways.iter().flat_map(|(pair, sets)| sets.iter().map(|&set| allowed(*pair, set)));
            let gone = by_way.fold(Digits::NONE, |all, digits| all | digits)
                & (self.line.cells[place] - self.after.cells[place]);
            (!gone.is_empty()).then(|| format!("{} in {}", words::or(gone), self.cell(place)))
        };
        match Vec::from_iter((0..self.line.size).filter_map(misfit)).join(" or with ") {
            none if none.is_empty() => none,
            some => format!(", and the other digits would not all fit with {some}"),
        }
    }

    /// "r1c1 and r1c3, or at r1c2 and r1c4".
    fn block_places(&self, pairs: impl Iterator<Item = Pair>) -> String {
        let ends = |pair: Pair| format!("{} and {}", self.cell(pair.first), self.cell(pair.second));
        Vec::from_iter(pairs.map(ends)).join(", or at ")
    }
}

pub fn probe_step(solver: &mut Solver, state: &State, weighed: Weighed, refuted: Refuted) -> Step {
    let layout = solver.layout;
    let (links, failing) = probe::chain(solver, state, refuted);
    let cell = Cell::at(refuted.cell, layout.size);
    let mut supposed = state.clone();
    supposed[refuted.cell] = Digits::only(refuted.symbol);
    let mut evidence = vec![cell];
    let mut clauses = Vec::new();
    for links in links.chunk_by(|a, b| a.line == b.line) {
        let mut effects = Vec::new();
        for link in links {
            let index = layout.cell(link.line, link.place);
            supposed[index] -= link.gone;
            let (cell, left) = (Cell::at(index, layout.size), supposed[index]);
            let listed = |symbols: Digits| words::or(symbols.into_iter().map(symbol_name));
            evidence.push(cell);
            effects.push(match left.len() <= link.gone.len() {
                true => format!("make {cell} {}", listed(left)),
                false => format!("keep {} out of {cell}", name_symbols(link.gone, "a block")),
            });
        }
        clauses.push(format!("{} would {}", layout.house(links[0].line), words::and(effects)));
    }
    let mut last = layout.read(&supposed, failing);
    let failure = match last.sum.take().filter(|_| last.gac().is_some()) {
        Some(sum) => format!("could not make its sum {sum}"),
        None => "could not hold two blocks and each digit once".to_owned(),
    };
    clauses.push(format!("{} {failure}", layout.house(failing)));
    let removed = vec![(cell, Digits::only(refuted.symbol))];
    let (placed, outcome) = conclusion(state, &removed, symbol_name);
    let sentence = format!(
        "if {cell} were {}, {}, so {outcome}.",
        symbol_name(refuted.symbol),
        clauses.join(", then ")
    );
    evidence.sort_unstable();
    evidence.dedup();
    weighed.step(sentence, evidence, removed, placed)
}
