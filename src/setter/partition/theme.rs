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
    Budget, Cage, Cell, Cells, Error, ErrorKind, Event, Grid, Obstacle, Partial, Rng, Stop,
    ThemeMiss, Work,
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
struct Tiling {
    square: Grid,
    cover: Vec<usize>,
    gaps: BitSet,
}

/// A walk away from a whole cover that fell short. If it grows long, it starts again from there.
struct Detour {
    from: Tiling,
    /// Where that cover fell short.
    trouble: Vec<Cell>,
    steps: usize,
}

struct ThemeSearch {
    pieces: Vec<Piece>,
    /// For each cell, the pieces whose first cell it is.
    starting_at: Vec<Vec<usize>>,
    locked_digits: Partial,
    most_givens: usize,
    state: Tiling,
}

impl CageDesign {
    /// Redraws all but the locked cages, and changes all but the `locked` digits.
    pub fn theme(&mut self, aim: Aim, locked: &Partial, work: &mut Work) -> Result<(), Error> {
        if self.board.size().pow(2) > BitSet::CAPACITY {
            return Err(ErrorKind::Size(self.board.kind, self.board.size()).into());
        }
        let mut search = ThemeSearch::new(&self.board, locked.clone());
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

impl ThemeSearch {
    fn new(board: &WorkingBoard, locked_digits: Partial) -> Self {
        let (size, options) = (board.size(), &board.options);
        let locked = Vec::from_iter(board.locked_cages().map(|cage| cage.cells.clone()));
        let mut fixed = locked.clone();
        // A locked cage fixes the shape of its images too.
        for image in locked.iter().flat_map(|cells| shapes::images(cells, options.symmetry, size)) {
            if !fixed.iter().flatten().any(|cell| image.contains(cell)) {
                fixed.extend(shapes::united([image]));
            }
        }
        let fixed = Vec::from_iter(
            fixed.into_iter().map(|cells| Piece::new([cells].into_iter().collect(), size)),
        );
        let taken = fixed.iter().fold(BitSet::NONE, |all, piece| all | piece.cells);
        let mut pieces = Piece::all(size, options.max_cage.min(LARGEST_CAGE), options.symmetry);
        pieces.retain(|piece| (piece.cells & taken).is_empty());
        let fixed_givens: usize = fixed.iter().map(|piece| piece.givens).sum();
        pieces.extend(fixed);
        let mut starting_at = vec![Vec::new(); size * size];
        for (index, piece) in pieces.iter().enumerate() {
            if let Some(first) = piece.cells.nth_of(0) {
                starting_at[first].push(index);
            }
        }
        // Givens would be the easy way to close every gap.
        let most_givens = options.max_givens.unwrap_or(size - 2).max(fixed_givens);
        let state = Tiling {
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
        nearest: &mut (Tiling, ThemeMiss),
        work: &mut Work,
    ) -> Result<(), Error> {
        let size = design.board.size();
        let mut detour = None;
        for covers in 1.. {
            self.close_gaps(&design.board, detour.take(), &mut nearest.0, work)?;
            let cages = self.cages(&design.board, work.rng);
            design.board.set_square(self.state.square.clone());
            design.board.put(cages);
            let (trouble, miss) = match design.assess(aim, work.budget)? {
                Ok(grade) if grade >= aim.easiest => break,
                Ok(_) => (Cell::all(size).collect(), ThemeMiss::TooEasy(aim.easiest)),
                Err(obstacle) => (obstacle.cells.clone(), ThemeMiss::Obstacle(obstacle)),
            };
            if miss.rank() < nearest.1.rank() {
                *nearest = (self.state.clone(), miss);
            }
            if covers % COVERS_PER_RUN == 0 {
                (self.state.cover, self.state.gaps) = (Vec::new(), (0..size * size).collect());
            } else {
                detour = Some(Detour { from: self.state.clone(), trouble, steps: 0 });
            }
        }
        work.record(|| (design.puzzle(), Event::Found));
        Ok(())
    }

    /// Steps until every cell is in a cage and, on a detour, something has changed. `fullest` is
    /// kept at the state with the fewest gaps.
    fn close_gaps(
        &mut self,
        board: &WorkingBoard,
        mut detour: Option<Detour>,
        fullest: &mut Tiling,
        work: &mut Work,
    ) -> Result<(), Stop> {
        while !self.state.gaps.is_empty() || detour.as_ref().is_some_and(|detour| detour.steps == 0)
        {
            let gap = self.state.gaps.nth_of(work.rng.below(self.state.gaps.len().max(1)));
            let cell = match (gap, &detour) {
                (Some(gap), _) => Cell::at(gap, board.size()),
                (None, Some(detour)) => work.rng.pick(&detour.trouble).unwrap_or_default(),
                (None, None) => Cell::default(),
            };
            let has_moved = self.step(board, cell, work)?;
            if self.state.gaps.len() < fullest.gaps.len() {
                fullest.clone_from(&self.state);
            }
            let Some(detour) = &mut detour else { continue };
            if detour.steps == DETOUR {
                (self.state, detour.steps) = (detour.from.clone(), 0);
            } else if has_moved || detour.steps > 0 {
                detour.steps += 1;
            }
        }
        Ok(())
    }

    /// One change around the cell. It is kept if it leaves no more gaps or, now and then, a few more.
    fn step(&mut self, board: &WorkingBoard, cell: Cell, work: &mut Work) -> Result<bool, Stop> {
        let (size, rng) = (board.size(), &mut *work.rng);
        let Tiling { square: old, cover, gaps } = &self.state;
        let square = self.switched_near(board, cell, rng).unwrap_or_else(|| old.clone());
        let changed =
            BitSet::from_iter(old.differences(&square).iter().map(|cell| cell.index(size)));
        let fits =
            |piece: usize| self.pieces[piece].cages.iter().all(|cage| hits(board, &square, cage));
        let at_fault = cover
            .iter()
            .copied()
            .find(|&piece| self.pieces[piece].cells.contains(cell.index(size)));
        let is_broken = |piece: usize| {
            let is_changed = !(self.pieces[piece].cells & changed).is_empty();
            Some(piece) == at_fault || (is_changed && !fits(piece))
        };
        let (region, mut kept) = self.clearing(cell, is_broken);

        let inside = self.pieces_inside(region);
        // With the square as it was, the cage at fault must give way to others.
        let barred = at_fault.filter(|_| changed.is_empty());
        let mut offered = inside.clone();
        offered.retain(|&piece| Some(piece) != barred && fits(piece));
        rng.shuffle(&mut offered);
        offered.sort_by_key(|&piece| self.pieces[piece].givens > 0);

        let orbit = board.options.symmetry.transforms().len();
        let slack =
            orbit * (rng.bits().trailing_zeros() as usize / 2 + usize::from(gaps.is_empty()));
        let givens: usize = kept.iter().map(|&piece| self.pieces[piece].givens).sum();
        let (found, searched) = Cover::best(
            &self.pieces,
            &offered,
            region,
            gaps.len() + slack,
            self.most_givens - givens,
        );
        work.budget.spend(100 + 3 * size * size + 5 * inside.len() + searched)?;
        let Some(found) = found else { return Ok(false) };
        let gaps = region - self.cells_of(&found);
        kept.extend(found);
        self.state = Tiling { square, cover: kept, gaps };
        Ok(true)
    }

    /// The cells to cover anew: the gaps, the cell, the broken pieces and the pieces beside those.
    /// Also the pieces that stay.
    fn clearing(&self, cell: Cell, is_broken: impl Fn(usize) -> bool) -> (BitSet, Vec<usize>) {
        let size = self.state.square.size();
        let (broken, sound): (Vec<usize>, Vec<usize>) =
            self.state.cover.iter().partition(|&&piece| is_broken(piece));
        let core = BitSet::from_iter([cell.index(size)]) | self.cells_of(&broken);
        let neighbours = core.flat_map(|index| Cell::at(index, size).neighbours(size));
        let beside = BitSet::from_iter(neighbours.map(|next| next.index(size)));
        let (freed, kept): (Vec<usize>, Vec<usize>) =
            sound.into_iter().partition(|&piece| !(self.pieces[piece].cells & beside).is_empty());
        (core | self.state.gaps | self.cells_of(&freed), kept)
    }

    fn pieces_inside(&self, region: BitSet) -> Vec<usize> {
        let starting = region.flat_map(|first| &self.starting_at[first]).copied();
        starting.filter(|&piece| (self.pieces[piece].cells - region).is_empty()).collect()
    }

    fn cells_of(&self, pieces: &[usize]) -> BitSet {
        pieces.iter().fold(BitSet::NONE, |all, &piece| all | self.pieces[piece].cells)
    }

    /// Mostly another square, changed at the cell, a neighbour or an image of one.
    fn switched_near(&self, board: &WorkingBoard, cell: Cell, rng: &mut Rng) -> Option<Grid> {
        let (size, square) = (board.size(), &self.state.square);
        if !rng.chance(7, 8) {
            return None;
        }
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
