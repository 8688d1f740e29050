//! A board while the machine works on it: a square, and a cage for every cell.

use smallvec::SmallVec;

use crate::engine::latin::{self, Intercalate};
use crate::engine::{
    Board, Cage, Cell, Cells, Clues, Draft, Grid, Kind, Number, Op, Options, Rng, Rules, Signs,
    Square, Target,
};
use crate::setter::shapes::{self, Groups};
use crate::solver::cages::kernel::count_fillings;

pub type Cages = SmallVec<[Cage; 4]>;

/// How often an operation is chosen where it fits. Divide seldom fits.
const fn weight(op: Op) -> usize {
    match op {
        Op::Add | Op::Multiply | Op::DistinctSum | Op::Modulo | Op::Or => 4,
        Op::Subtract | Op::Power => 5,
        Op::Divide => 12,
    }
}

/// Nobody knows larger powers by heart.
const LARGEST_POWER: Target = 1024;

pub struct WorkingBoard {
    pub kind: Kind,
    pub rules: Rules,
    /// The givens and the further clues, which every square must keep.
    pub kept_clues: Clues,
    pub options: Options,
    square: Grid,
    /// The square again, with the setter's locks.
    draft: Draft,
    intercalates: Vec<Intercalate>,
    /// Each cell's cage, by its anchor.
    anchors: Square<Cell>,
    /// The cage anchored at each cell. Those of cells that are no anchor are left over.
    cages: Square<Cage>,
    /// The cells of a sparse board that were in no cage. Each is held as a cage with no clue.
    pub uncaged: Vec<Cell>,
    /// The limits of `taste` hold, beyond those of the options.
    pub keeps_taste: bool,
    /// How many cages have each operation.
    pub(super) signs: [usize; Op::ALL.len()],
}

impl WorkingBoard {
    /// Every cell starts as a cage of its own, whatever cages the board has.
    pub fn fresh(board: &Board, square: Grid, options: &Options) -> Self {
        let (size, rules) = (square.size(), &board.rules);
        let given = |cell| Some(rules.houses.alphabet.value(square[cell]).into());
        let mut working = Self {
            kind: board.kind,
            kept_clues: board.clues.with_cages(Vec::new()),
            options: Options { size, ..options.fitted_to(rules) },
            intercalates: Vec::new(),
            anchors: Square::from_fn(size, |cell| cell),
            cages: Square::from_fn(size, |cell| Cage::new([cell], None, given(cell))),
            rules: rules.clone(),
            draft: board.draft.with_answer(&square),
            square,
            uncaged: Vec::new(),
            keeps_taste: false,
            signs: Default::default(),
        };
        working.find_intercalates();
        working
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn size(&self) -> usize {
        self.options.size
    }

    pub fn square(&self) -> &Grid {
        &self.square
    }

    /// The caller must then give new clues to the cages whose numbers have changed.
    pub fn set_square(&mut self, square: Grid) {
        self.draft = self.draft.with_answer(&square);
        self.square = square;
        self.find_intercalates();
    }

    /// Lists those whose flip only a cage could notice.
    fn find_intercalates(&mut self) {
        let mut all = latin::intercalates(&self.square);
        if self.rules.houses.geometry.has_further_houses() || !self.kept_clues.is_empty() {
            all.retain(|flip| self.admits(&flip.flipped(&self.square)));
        }
        self.intercalates = all;
    }

    /// Whether a Latin square also keeps the further houses, and the clues that are no cages.
    fn admits(&self, square: &Grid) -> bool {
        self.rules.houses.geometry.admits_latin(square)
            && self.kept_clues.givens.agrees_with(square)
            && self.kept_clues.further_clues_hold(square, &self.rules)
    }

    /// As `latin::switched`, if one of a few tries keeps all but the cages.
    pub fn switched(&self, square: &Grid, cell: Cell, rng: &mut Rng) -> Option<Grid> {
        (0..12).map(|_| latin::switched(square, cell, rng)).find(|other| self.admits(other))
    }

    pub fn intercalates(&self) -> &[Intercalate] {
        &self.intercalates
    }

    #[inline]
    pub fn cage_at(&self, cell: Cell) -> &Cage {
        &self.cages[self.anchors[cell]]
    }

    /// In the reading order of their anchors.
    pub fn cages(&self) -> impl Iterator<Item = &Cage> {
        let slots = self.anchors.values().iter().zip(self.cages.values()).enumerate();
        slots
            .filter(|(index, (anchor, _))| anchor.index(self.size()) == *index)
            .map(|(_, (_, cage))| cage)
    }

    pub fn locked_cages(&self) -> impl Iterator<Item = &Cage> {
        self.cages().filter(|cage| cage.is_locked())
    }

    pub fn givens(&self) -> usize {
        self.cages().filter(|cage| cage.gives_digit()).count()
    }

    /// How many there would be with these cages in place of those that they cover.
    pub fn givens_with(&self, new: &Cages) -> usize {
        let covered = new
            .iter()
            .flat_map(|cage| &cage.cells)
            .filter(|&&cell| self.cage_at(cell).gives_digit());
        self.givens() + new.iter().filter(|cage| cage.gives_digit()).count() - covered.count()
    }

    pub fn givens_allowed(&self) -> usize {
        self.options.max_givens.unwrap_or(usize::MAX).min(self.size().pow(2))
    }

    /// How many more one-cell cages there are than the options and taste allow.
    pub fn excess_givens(&self) -> usize {
        self.options.max_givens.map_or(0, |most| self.givens().saturating_sub(most))
            + self.ugly_givens()
    }

    /// Puts in cages that together cover whole old ones, and gives those back.
    pub fn replace(&mut self, new: Cages) -> Cages {
        let cells = new.iter().flat_map(|cage| &cage.cells);
        let old = cells
            .filter(|&&cell| self.anchors[cell] == cell)
            .map(|&anchor| self.cages[anchor].clone())
            .collect();
        self.put(new);
        old
    }

    /// `replace`, when the old cages are not wanted.
    pub fn put(&mut self, new: impl IntoIterator<Item = Cage>) {
        for cage in new {
            let anchor = cage.anchor();
            for &cell in &cage.cells {
                let was_anchor = std::mem::replace(&mut self.anchors[cell], anchor) == cell;
                if let Some(old) = self.cages[cell].op.filter(|_| was_anchor) {
                    self.signs[old as usize] -= 1;
                }
            }
            if let Some(op) = cage.op {
                self.signs[op as usize] += 1;
            }
            self.cages[anchor] = cage;
        }
    }

    /// The clues that the options allow on these cells.
    pub fn clues_for(&self, cells: &[Cell]) -> SmallVec<[(Op, Target); 4]> {
        self.clues_on(&self.square, cells)
    }

    /// The same over another square.
    #[inline]
    pub fn clues_on(&self, square: &Grid, cells: &[Cell]) -> SmallVec<[(Op, Target); 4]> {
        let value = |&cell: &Cell| self.rules.houses.alphabet.value(square[cell]);
        let numbers: SmallVec<[Number; 16]> = cells.iter().map(value).collect();
        let ops = self.rules.ops_for(cells.len()).iter();
        let clues = ops
            .filter(|&op| cells.len() == 1 || self.options.ops.contains(op))
            .filter_map(|op| Some((op, op.evaluate(&numbers)?)))
            .filter(|&(op, target)| op != Op::Power || target <= LARGEST_POWER);
        clues.filter(|&(_, target)| self.options.allows_target(target, cells.len())).collect()
    }

    /// The cell as a cage of its own, whatever the options say.
    pub fn given(&self, cell: Cell) -> Cage {
        Cage::new([cell], None, self.rules.result(Op::Add, &[self.square[cell]]))
    }

    pub fn cage(&self, cells: Cells, (op, target): (Op, Target)) -> Cage {
        let cage = Cage::new(cells, Some(op), Some(target));
        Cage { hidden: self.options.signs == Signs::Hidden && cage.has_sign(), ..cage }
    }

    /// The cells with a random clue, if any is allowed.
    pub fn label(&self, cells: Cells, rng: &mut Rng) -> Option<Cage> {
        self.label_on(&self.square, cells, rng)
    }

    #[inline]
    pub fn label_on(&self, square: &Grid, cells: Cells, rng: &mut Rng) -> Option<Cage> {
        let clues = self.clues_on(square, &cells);
        let weights: SmallVec<[usize; 4]> =
            clues.iter().map(|&(op, _)| if self.has_plenty(op) { 1 } else { weight(op) }).collect();
        Some(self.cage(cells, clues[rng.weighted(&weights)?]))
    }

    /// The groups as labelled cages, unless one has no clue allowed or they would change a locked cage.
    pub fn label_all(&self, groups: Groups, rng: &mut Rng) -> Option<Cages> {
        let label = |cells: Cells| match self.cage_at(cells[0]) {
            same if same.cells == cells => Some(same.clone()),
            _ if cells.iter().any(|&cell| self.cage_at(cell).is_locked()) => None,
            _ => self.label(cells, rng),
        };
        groups.into_iter().map(label).collect()
    }

    /// The cage under each of its other clues.
    pub fn relabellings(&self, cage: &Cage) -> impl Iterator<Item = Cage> {
        let is_free = !cage.clue_locked && !cage.is_given() && !self.is_rare(cage);
        let others = self
            .clues_for(&cage.cells)
            .into_iter()
            .filter(move |&(op, _)| is_free && Some(op) != cage.op && !self.has_plenty(op));
        others.map(|(op, target)| Cage { op: Some(op), target: Some(target), ..cage.clone() })
    }

    /// How vague a cage's clue is.
    pub fn fillings(&self, cage: &Cage) -> usize {
        count_fillings(&self.rules, cage).unwrap_or(usize::MAX)
    }

    /// The cages that taking down a wall would make, unless the options or a lock forbid it.
    pub fn merged(&self, wall: [Cell; 2], rng: &mut Rng) -> Option<Cages> {
        let [a, b] = wall.map(|cell| self.cage_at(cell));
        if a.anchor() == b.anchor()
            || a.target.is_none()
            || b.target.is_none()
            || self.is_rare(a)
            || self.is_rare(b)
            || a.cells.len() + b.cells.len() > self.options.max_cage
        {
            return None;
        }
        let groups = shapes::joined(wall, self.options.symmetry, self.size(), |cell| {
            &self.cage_at(cell).cells
        });
        if self.has_too_large(&groups) { None } else { self.label_all(groups, rng) }
    }

    fn has_too_large(&self, groups: &Groups) -> bool {
        groups.iter().any(|group| group.len() > self.options.max_cage)
    }

    /// The cages that moving the cell into the cage of its neighbour would make.
    pub fn moved(&self, cell: Cell, neighbour: Cell, rng: &mut Rng) -> Option<Cages> {
        let host = Some(self.cage_at(neighbour)).filter(|host| !host.cells.contains(&cell))?;
        let grown = [&host.cells[..], &[cell]].concat();
        let mut groups = shapes::united(shapes::images(&grown, self.options.symmetry, self.size()));
        if self.has_too_large(&groups) {
            return None;
        }
        let touched =
            shapes::united(groups.iter().flatten().map(|&cell| self.cage_at(cell).cells.clone()));
        groups.extend(shapes::remainders(touched.iter(), &groups));
        self.label_all(groups, rng)
    }

    /// The cages that cutting a random piece around the cell out of its cage would make.
    pub fn split(&self, cell: Cell, piece_size: usize, rng: &mut Rng) -> Option<Cages> {
        let cage = self.cage_at(cell);
        let mut piece = Cells::from_slice(&[cell]);
        while piece.len() < piece_size {
            let is_next = |cell: &Cell| {
                !piece.contains(cell) && piece.iter().any(|other| other.touches(*cell))
            };
            piece.push(rng.pick(&cage.cells.iter().copied().filter(is_next).collect::<Cells>())?);
        }
        let groups = shapes::parted(&piece, self.options.symmetry, self.size(), |cell| {
            &self.cage_at(cell).cells
        });
        self.label_all(groups, rng).filter(|_| piece.len() < cage.cells.len())
    }

    pub fn finished(&self) -> Board {
        // An exact capacity matters in a bank of many boards.
        let mut cages = Vec::with_capacity(self.cages().count());
        let is_drawn =
            |cage: &&Cage| cage.target.is_some() || !self.uncaged.contains(&cage.anchor());
        cages.extend(self.cages().filter(is_drawn).cloned());
        Board {
            kind: self.kind,
            rules: self.rules.clone(),
            clues: self.kept_clues.with_cages(cages),
            draft: self.draft.clone(),
        }
    }
}
