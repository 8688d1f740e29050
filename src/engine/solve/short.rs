//! The path as a person would tell it: a backward slice from the placements, with the routine
//! steps folded.

use super::ladder::Deduce;
use super::{Claim, Grade, Path, Reason, Removals, Step};
use crate::engine::grid::{BLOCK, Candidates, Cell, Digits, Geometry, House, Square};

/// `solver` is the one that found the path.
pub fn shortened(path: &Path, geometry: &Geometry, solver: &mut dyn Deduce) -> Path {
    let mut slice = Slice::new(path, geometry);
    let mut states = vec![path.start.clone()];
    for step in &path.steps {
        let mut next = states[states.len() - 1].clone();
        step.removed.iter().for_each(|&(cell, gone)| next[cell] -= gone);
        states.push(next);
    }
    // Where the path stalls, the reader is left with all that it found.
    if path.rating.grade == Grade::Guess {
        let (end, left) = (path.steps.len(), states[path.steps.len()].iter());
        left.for_each(|(cell, left)| slice.need(end, cell, path.start[cell] - left));
    }
    for (index, step) in path.steps.iter().enumerate().rev() {
        if slice.is_kept[index] {
            for (cell, gone) in slice.premises(index, &states[index], solver) {
                slice.need(index, cell, gone);
            }
            // Digits that one step places must not be each other's grounds.
            let direct = direct_conclusions(step, geometry);
            for &(cell, digit) in &step.placed {
                let own = direct.iter().filter(|removal| removal.0 == cell);
                let others = own.fold(path.start[cell], |left, removal| left - removal.1);
                slice.need(index, cell, others - Digits::only(digit));
            }
        }
    }
    let mut short = slice.replayed();
    fold_last_singles(&mut short);
    short
}

struct Slice<'p> {
    path: &'p Path,
    geometry: &'p Geometry,
    /// All that each step rules out, though earlier steps may have removed some of it.
    conclusions: Vec<Removals>,
    is_kept: Vec<bool>,
    /// The cells in which a later step relies on each step's conclusions.
    used: Vec<Vec<Cell>>,
    /// For each cell and digit, the first kept step that rules it out.
    first_kept: Square<[usize; 32]>,
    /// The same among all steps.
    first: Square<[usize; 32]>,
}

impl<'p> Slice<'p> {
    /// With the steps that place a digit or strike it from its houses.
    fn new(path: &'p Path, geometry: &'p Geometry) -> Self {
        let (count, never) = (path.steps.len(), Square::filled(geometry.size(), [usize::MAX; 32]));
        let mut slice = Self {
            path,
            geometry,
            conclusions: path.steps.iter().map(|step| conclusions(step, geometry)).collect(),
            is_kept: vec![false; count],
            used: vec![Vec::new(); count],
            first_kept: never.clone(),
            first: never,
        };
        for (index, step) in path.steps.iter().enumerate() {
            note(&mut slice.first, &step.removed, index);
            if !step.placed.is_empty() || step.is_elimination() {
                slice.keep(index);
            }
        }
        slice
    }

    fn keep(&mut self, index: usize) {
        self.is_kept[index] = true;
        note(&mut self.first_kept, &self.conclusions[index], index);
    }

    /// Keeps what it takes for the digits to be gone from the cell before a step.
    fn need(&mut self, index: usize, cell: Cell, gone: Digits) {
        for digit in gone.into_iter().map(usize::from) {
            if self.first_kept[cell][digit] >= index {
                self.keep(self.first[cell][digit]);
            }
            self.used[self.first_kept[cell][digit]].push(cell);
        }
    }

    /// The removals without which the step's reason would not be true. Those that no kept step
    /// makes are tried one by one, and left out if the solver can do without them.
    fn premises(&self, index: usize, before: &Candidates, solver: &mut dyn Deduce) -> Removals {
        let (step, mut wider) = (&self.path.steps[index], before.clone());
        let gone = |(cell, digits): (Cell, Digits), now: &Candidates| {
            (cell, (self.path.start[cell] - now[cell]) & digits)
        };
        let scope = scope(step, self.geometry);
        for (cell, gone) in scope.iter().map(|&part| gone(part, before)) {
            let is_extra = |&digit: &u8| self.first_kept[cell][usize::from(digit)] >= index;
            let extra = Digits::from_iter(gone.into_iter().filter(is_extra));
            let mut restore = |digits: Digits| {
                wider[cell] |= digits;
                let holds = solver.repeats(step, wider.values());
                wider[cell] -= if holds { Digits::NONE } else { digits };
                holds
            };
            if !extra.is_empty() && !restore(extra) && extra.is_open() {
                extra.into_iter().for_each(|digit| _ = restore(Digits::only(digit)));
            }
        }
        scope.into_iter().map(|part| gone(part, &wider)).collect()
    }

    /// The kept steps, each saying only what is used, and with the eliminations that follow it.
    fn replayed(&self) -> Path {
        let mut short = Path { steps: Vec::new(), start: self.path.start.clone(), ..*self.path };
        let mut now = short.start.clone();
        for index in (0..self.path.steps.len()).filter(|&index| self.is_kept[index]) {
            let step = self.trimmed(index, &now);
            for &(cell, gone) in &step.removed {
                now[cell] -= gone;
            }
            short.push(step);
        }
        short
    }

    /// The step, taken from these candidates, with only the conclusions that a later step uses.
    fn trimmed(&self, index: usize, now: &Candidates) -> Step {
        let step = &self.path.steps[index];
        let (mut removed, mut narrowed) = (Removals::new(), Vec::new());
        for &(cell, ruled_out) in &self.conclusions[index] {
            let (gone, struck) = (ruled_out & now[cell], ruled_out & self.struck_by(step, cell));
            let is_placed = step.placed.iter().any(|&(placed, _)| placed == cell);
            if step.is_elimination() || is_placed {
                removed.push((cell, gone));
            } else if self.used[index].contains(&cell) && !(gone - struck).is_empty() {
                removed.push((cell, gone));
                // The elimination that settles a cell is told after the step, and not twice.
                let told = if (now[cell] - gone).is_open() { gone } else { gone - struck };
                narrowed.push((cell, Claim::shortest(now[cell] - told, gone - struck)));
            } else {
                removed.push((cell, gone & struck));
            }
        }
        removed.retain(|(_, gone)| !gone.is_empty());
        Step { removed, narrowed, ..step.clone() }
    }

    /// The digits that the step places in the cell's peers.
    fn struck_by(&self, step: &Step, cell: Cell) -> Digits {
        let (size, mut struck) = (self.geometry.size(), Digits::NONE);
        for &(other, digit) in &step.placed {
            if digit != BLOCK && self.geometry.are_peers(cell.index(size), other.index(size)) {
                struck |= Digits::only(digit);
            }
        }
        struck
    }
}

impl Path {
    /// Folds an elimination into the step that led to it, and the givens into one step.
    fn push(&mut self, mut step: Step) {
        if step.is_given() {
            step.reason = Reason::Givens;
        }
        match self.steps.last_mut() {
            Some(last) if step.is_elimination() => {
                last.by_elimination += step.placed.len();
                last.placed.extend(step.placed);
                last.removed.extend(step.removed);
            }
            Some(last) if last.reason == Reason::Givens && step.reason == Reason::Givens => {
                last.placed.insert(last.placed.len() - last.by_elimination, step.placed[0]);
                last.evidence.extend(step.evidence);
                last.removed.extend(step.removed);
            }
            None if step.is_elimination() && step.placed.is_empty() => {
                step.removed.iter().for_each(|&(cell, gone)| self.start[cell] -= gone);
            }
            _ => self.steps.push(step),
        }
    }
}

fn note(first: &mut Square<[usize; 32]>, removals: &Removals, index: usize) {
    for &(cell, digits) in removals {
        for digit in digits.into_iter().map(usize::from) {
            first[cell][digit] = first[cell][digit].min(index);
        }
    }
}

fn cells_of(house: House, geometry: &Geometry) -> Vec<Cell> {
    geometry.index_of(house).map(|index| geometry.cells_of(index)).unwrap_or_default()
}

const ANY: Digits = Digits::between(0, 31);

/// The candidates on whose absence the step's reason may rest.
fn scope(step: &Step, geometry: &Geometry) -> Removals {
    let of = |cells: &[Cell], digits| Vec::from_iter(cells.iter().map(|&cell| (cell, digits)));
    let within = |houses: &[House], digits| {
        houses.iter().flat_map(|&house| of(&cells_of(house, geometry), digits)).collect()
    };
    match &step.reason {
        Reason::OnlyPlace(house, digit)
        | Reason::BlockedBy(_, house, digit)
        | Reason::LastCell(house, digit)
        | Reason::Confined { digit, house, .. } => within(&[*house], Digits::only(*digit)),
        Reason::HiddenSubset { house, digits, .. } => within(&[*house], *digits),
        Reason::Fish { digit, base, .. } => within(base, Digits::only(*digit)),
        Reason::Kite { digit, houses, .. } => within(houses, Digits::only(*digit)),
        Reason::LastDigit(cell) | Reason::LastCandidate(cell) => of(&[*cell], ANY),
        Reason::Total { .. } | Reason::Parity { .. } | Reason::Probe { .. } => {
            Cell::all(geometry.size()).map(|cell| (cell, ANY)).collect()
        }
        _ => of(&step.evidence, ANY),
    }
}

/// What the step's reason rules out, whatever was removed before it. A cell may come twice.
fn direct_conclusions(step: &Step, geometry: &Geometry) -> Removals {
    let mut all = step.removed.clone();
    match &step.reason {
        Reason::OnlyPlace(..) | Reason::BlockedBy(..) | Reason::LastCell(..) => {
            all.extend(step.placed.iter().map(|&(cell, digit)| (cell, ANY - Digits::only(digit))));
        }
        Reason::HiddenSubset { cells, digits, .. } => {
            all.extend(cells.iter().map(|&cell| (cell, ANY - *digits)));
        }
        Reason::NakedSubset { house, cells, digits, blocks: 0 } => {
            let others =
                cells_of(*house, geometry).into_iter().filter(|cell| !cells.contains(cell));
            all.extend(others.map(|cell| (cell, *digits)));
        }
        Reason::CageSets(fillings) => {
            let used = Digits::from_iter(fillings.sets.iter().flatten().copied());
            all.extend(fillings.cage.cells.iter().map(|&cell| (cell, ANY - used)));
        }
        Reason::CageFillings(fillings) if !fillings.listed.is_empty() => {
            let used = |place: usize| {
                Digits::from_iter(fillings.listed.iter().map(|filling| filling[place]))
            };
            all.extend(
                fillings.cage.cells.iter().zip(0..).map(|(&cell, at)| (cell, ANY - used(at))),
            );
        }
        _ => {}
    }
    all
}

/// The direct conclusions, and each placed digit struck from its houses, by cell.
fn conclusions(step: &Step, geometry: &Geometry) -> Removals {
    let (size, mut all) = (geometry.size(), direct_conclusions(step, geometry));
    for &(cell, digit) in step.placed.iter().filter(|placed| placed.1 != BLOCK) {
        all.extend(
            geometry.peers(cell.index(size)).map(|peer| (geometry.cell(peer), Digits::only(digit))),
        );
    }
    all.sort_unstable_by_key(|removal| removal.0);
    let united = |same: &[(Cell, Digits)]| {
        (same[0].0, same.iter().fold(Digits::NONE, |all, removal| all | removal.1))
    };
    all.chunk_by(|a, b| a.0 == b.0).map(united).collect()
}

/// A board of singles throughout keeps its first half, or nothing would be explained.
fn fold_last_singles(path: &mut Path) {
    let count = path.steps.len();
    let after = |found: Option<usize>| found.map(|index| index + 1);
    let thought = path.steps.iter().rposition(|step| !step.is_single());
    let hardest = path.bottleneck().filter(|_| path.rating.grade > Grade::Easy);
    let start = after(thought).max(after(hardest)).unwrap_or(count / 2);
    if path.rating.grade == Grade::Guess || start + 1 >= count {
        return;
    }
    let singles = path.steps.split_off(start);
    path.steps.extend(singles.into_iter().reduce(|mut run, step| {
        run.difficulty = run.difficulty.max(step.difficulty);
        run.placed.extend(step.placed);
        run.removed.extend(step.removed);
        Step {
            reason: Reason::Singles,
            evidence: Vec::new(),
            narrowed: Vec::new(),
            by_elimination: 0,
            ..run
        }
    }));
}
