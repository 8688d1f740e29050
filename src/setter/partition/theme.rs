//! Themes: boards whose targets all come from the setter's list.
//!
//! A local search over squares and covers together. Each step changes the square along a short
//! cycle, and covers the cells around it afresh with cages that hit a target. It first closes the
//! gaps in the cover, and then works where a second answer gets in.

use super::cover::{BitSet, Cover, Piece};
use super::design::CageDesign;
use super::steer::Aim;
use super::working::WorkingBoard;
use crate::engine::{
    Budget, Cage, Cell, Cells, Error, ErrorKind, Grid, Obstacle, Partial, Rng, Stop, ThemeMiss,
    Work,
};
use crate::setter::loops::Design;
use crate::setter::shapes;

/// There are too many shapes of larger cages to list.
const LARGEST_CAGE: usize = 6;
/// A whole cover that has been broken for so many steps is taken up again.
const DETOUR: usize = 60;
/// After so many whole covers, the search leaves them and closes the gaps anew.
const COVERS_PER_RUN: usize = 150;
/// The shortest of so many cycles is the one that changes the square.
const CYCLES_TRIED: usize = 3;

#[derive(Clone)]
struct State {
    square: Grid,
    cover: Vec<usize>,
    gaps: BitSet,
}

struct Search {
    pieces: Vec<Piece>,
    /// For each cell, the pieces whose first cell it is.
    starting_at: Vec<Vec<usize>>,
    locked_digits: Partial,
    most_givens: usize,
    state: State,
}

impl CageDesign {
    /// Redraws all but the locked cages, and changes all but the `locked` digits.
    pub fn theme(&mut self, aim: Aim, locked: &Partial, work: &mut Work) -> Result<(), Error> {
        if self.board.size().pow(2) > BitSet::CAPACITY {
            return Err(ErrorKind::Size(self.board.kind, self.board.size()).into());
        }
        let mut search = Search::new(&self.board, locked.clone());
        let mut nearest = (search.state.clone(), ThemeMiss::Gaps);
        let most = self.scaled(Budget::BRIEF).min(3 * Budget::BRIEF);
        match work.capped(most, |work| search.run(self, aim, &mut nearest, work)) {
            Err(error) if *error.kind == ErrorKind::Stopped(Stop::Exhausted) => {
                let (state, miss) = nearest;
                search.state = state;
                let cages = search.cages(&self.board, work.rng);
                let board = self.board.finished();
                let nearest = board.with_cages(cages).answered(&search.state.square);
                let cells = match &miss {
                    ThemeMiss::Obstacle(Obstacle { cells, .. }) => cells.clone(),
                    _ => nearest.uncaged(),
                };
                let targets = self.board.options.targets.clone();
                Err(ErrorKind::ThemeNotFound { targets, nearest: nearest.into(), miss }.at(cells))
            }
            result => result,
        }
    }
}

impl Search {
    fn new(board: &WorkingBoard, locked_digits: Partial) -> Self {
        let (size, options) = (board.size(), &board.options);
        let locked = Vec::from_iter(
            board.cages().filter(|cage| cage.is_locked()).map(|it| it.cells.clone()),
        );
        let mut fixed = locked.clone();
        // A locked cage fixes the shape of its images too.
        for image in locked.iter().flat_map(|cells| shapes::images(cells, options.symmetry, size)) {
            if !fixed.iter().flatten().any(|cell| image.contains(cell)) {
                fixed.extend(shapes::united([image]));
            }
        }
        let fixed = Vec::from_iter(
            fixed.into_iter().map(|it| Piece::new([it].into_iter().collect(), size)),
        );
        let taken = fixed.iter().fold(BitSet::NONE, |all, piece| all | piece.cells);
        let mut pieces = Piece::all(size, options.max_cage.min(LARGEST_CAGE), options.symmetry);
        pieces.retain(|piece| (piece.cells & taken).is_empty());
        let fixed_givens: usize = fixed.iter().map(|piece| piece.givens).sum();
        pieces.extend(fixed);
        let mut starting_at = vec![Vec::new(); size * size];
        for (index, piece) in pieces.iter().enumerate() {
            piece.cells.take(1).for_each(|first| starting_at[first].push(index));
        }
        // Givens would be the easy way to close every gap.
        let most_givens = options.max_givens.unwrap_or(size - 2).max(fixed_givens);
        let state = State {
            square: board.square().clone(),
            cover: Vec::new(),
            gaps: (0..size * size).collect(),
        };
        Self { pieces, starting_at, locked_digits, most_givens, state }
    }

    /// Ends when the design is within the aim, or the budget is spent.
    fn run(
        &mut self,
        design: &mut CageDesign,
        aim: Aim,
        nearest: &mut (State, ThemeMiss),
        work: &mut Work,
    ) -> Result<(), Error> {
        let size = design.board.size();
        // The last whole cover, where its trouble is, and the steps since.
        let mut last: Option<(State, Vec<Cell>, usize)> = None;
        for covers in 1.. {
            while !self.state.gaps.is_empty()
                || last.as_ref().is_some_and(|(.., steps)| *steps == 0)
            {
                let gap = self.state.gaps.nth_of(work.rng.below(self.state.gaps.len().max(1)));
                let trouble =
                    last.as_ref().filter(|_| gap.is_none()).and_then(|it| work.rng.pick(&it.1));
                let cell = trouble.unwrap_or(Cell::at(gap.unwrap_or_default(), size));
                let has_moved = self.step(&design.board, cell, work)?;
                if self.state.gaps.len() < nearest.0.gaps.len() {
                    nearest.0.clone_from(&self.state);
                }
                match &mut last {
                    Some((whole, _, steps)) if *steps == DETOUR => {
                        (self.state, *steps) = (whole.clone(), 0)
                    }
                    Some((.., steps)) if has_moved || *steps > 0 => *steps += 1,
                    _ => {}
                }
            }
            let cages = self.cages(&design.board, work.rng);
            design.board.set_square(self.state.square.clone());
            design.board.put(cages);
            let goal = design.goal(aim.hardest);
            let (trouble, miss) =
                match design.checker.assess(&design.board, aim.floor(), goal, work.budget)? {
                    Ok(grade) if grade >= aim.easiest => break,
                    Ok(_) => (Cell::all(size).collect(), ThemeMiss::TooEasy(aim.easiest)),
                    Err(obstacle) => (obstacle.cells.clone(), ThemeMiss::Obstacle(obstacle)),
                };
            if miss.rank() < nearest.1.rank() {
                *nearest = (self.state.clone(), miss);
            }
            last = Some((self.state.clone(), trouble, 0));
            if covers % COVERS_PER_RUN == 0 {
                (last, self.state.cover, self.state.gaps) =
                    (None, Vec::new(), (0..size * size).collect());
            }
        }
        work.record(|| (design.puzzle(), crate::engine::Event::Found));
        Ok(())
    }

    /// One change around the cell. It is kept if it leaves no more gaps or, now and then, a few more.
    fn step(&mut self, board: &WorkingBoard, cell: Cell, work: &mut Work) -> Result<bool, Stop> {
        let (size, rng) = (board.size(), &mut *work.rng);
        let State { square: old, cover, gaps } = &self.state;
        let square = self.switched_near(board, cell, rng).unwrap_or_else(|| old.clone());
        let changed =
            BitSet::from_iter(old.differences(&square).into_iter().map(|it| it.index(size)));
        let hits =
            |piece: usize| self.pieces[piece].cages.iter().all(|it| hits(board, &square, it));
        let at_fault =
            cover.iter().copied().find(|&it| self.pieces[it].cells.contains(cell.index(size)));
        let is_broken = |&it: &usize| {
            Some(it) == at_fault || (!(self.pieces[it].cells & changed).is_empty() && !hits(it))
        };
        let (broken, sound): (Vec<usize>, Vec<usize>) = cover.iter().copied().partition(is_broken);
        let core = broken
            .iter()
            .fold(BitSet::from_iter([cell.index(size)]), |all, &it| all | self.pieces[it].cells);
        let beside = BitSet::from_iter(
            core.flat_map(|it| Cell::at(it, size).neighbours(size)).map(|it| it.index(size)),
        );
        let (freed, mut kept): (Vec<usize>, Vec<usize>) =
            sound.into_iter().partition(|&it| !(self.pieces[it].cells & beside).is_empty());
        let region = freed.iter().fold(core | *gaps, |all, &it| all | self.pieces[it].cells);

        let listed = region.flat_map(|first| &self.starting_at[first]).copied();
        let inside =
            Vec::from_iter(listed.filter(|&it| (self.pieces[it].cells - region).is_empty()));
        // With the square as it was, the cage at fault must give way to others.
        let is_barred = |it: usize| Some(it) == at_fault && changed.is_empty();
        let mut offered =
            Vec::from_iter(inside.iter().copied().filter(|&it| !is_barred(it) && hits(it)));
        rng.shuffle(&mut offered);
        offered.sort_by_key(|&it| self.pieces[it].givens > 0);
        let orbit = board.options.symmetry.transforms().len();
        let slack =
            orbit * (rng.bits().trailing_zeros() as usize / 2 + usize::from(gaps.is_empty()));
        let givens: usize = kept.iter().map(|&it| self.pieces[it].givens).sum();
        let (found, searched) = Cover::best(
            &self.pieces,
            &offered,
            region,
            gaps.len() + slack,
            self.most_givens - givens,
        );
        work.budget.spend(100 + 3 * size * size + 5 * inside.len() + searched)?;
        let Some(found) = found else { return Ok(false) };
        let gaps = found.iter().fold(region, |left, &it| left - self.pieces[it].cells);
        kept.extend(found);
        self.state = State { square, cover: kept, gaps };
        Ok(true)
    }

    /// Mostly another square, changed at the cell, a neighbour or an image of one.
    fn switched_near(&self, board: &WorkingBoard, cell: Cell, rng: &mut Rng) -> Option<Grid> {
        let (size, square) = (board.size(), &self.state.square);
        rng.chance(7, 8).then_some(())?;
        let near = Cells::from_iter(cell.neighbours(size).chain([cell, cell]));
        let tries = (0..CYCLES_TRIED).filter_map(|_| {
            let at = rng.pick(board.options.symmetry.transforms())?.apply(rng.pick(&near)?, size);
            board.switched(square, at, rng)
        });
        let keeps_locks = |other: &Grid| self.locked_digits.agrees_with(other);
        let distance = |other: &Grid| {
            square.values().iter().zip(other.values()).filter(|(a, b)| a != b).count()
        };
        tries.filter(keeps_locks).min_by_key(distance)
    }

    /// The cover's cages, each with a clue from the list.
    fn cages(&self, board: &WorkingBoard, rng: &mut Rng) -> Vec<Cage> {
        let all = self.state.cover.iter().flat_map(|&piece| &self.pieces[piece].cages);
        let label = |cells: &Cells| match board.cage_at(cells[0]) {
            locked if locked.clue_locked => Some(locked.clone()),
            Cage { shape_locked, .. } => {
                let cage = board.label_on(&self.state.square, cells.clone(), rng)?;
                Some(Cage { shape_locked: *shape_locked, ..cage })
            }
        };
        all.filter_map(label).collect()
    }
}

fn hits(board: &WorkingBoard, square: &Grid, cells: &[Cell]) -> bool {
    match board.cage_at(cells[0]) {
        locked if locked.clue_locked => board.rules.holds(locked, square),
        _ => !board.clues_on(square, cells).is_empty(),
    }
}
