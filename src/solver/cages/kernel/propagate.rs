//! Runs the quick techniques to their fixpoint, in whatever order is fastest.

use super::Level;
use super::level::EASY_SETS;
use super::lines::{InUse, Sweep, sweep_for, sweep_house};
use super::model::{CageConstraint, Model, Site, State};
use super::table::Table;
use crate::engine::{
    Budget, Cage, ClueQueue, Clues, Depth, Digits, Halt, Ones, Propagate, Rules, Stop, Technique,
    fade,
};

/// The candidates cannot all be right.
pub struct Wipeout;

type Progress = Result<(), Wipeout>;

// The flags in `Agenda::waiting`.
/// One of the cage's cells has changed.
const CHANGED: u8 = 1;
/// Its candidates are to be narrowed even if no filling goes.
const FORCED: u8 = 2;
/// Its fillings have changed since `musts` last looked at it.
const FOR_MUST: u8 = 4;

/// What is still to be looked at. Empty at a fixpoint.
pub struct Agenda {
    sweep: Sweep,
    swept: Vec<Digits>,
    needs_sweep: bool,
    waiting: Vec<u8>,
    /// The cages whose table is one word, and the others.
    small: Vec<u16>,
    large: Vec<u16>,
    due: Vec<u16>,
    /// How often each cage has ended in a contradiction.
    failures: Vec<u32>,
    /// The work done since the budget was last charged.
    work: usize,
}

impl Agenda {
    pub fn new(size: usize) -> Self {
        let cells = size * size;
        Self {
            sweep: sweep_for(size),
            swept: vec![Digits::NONE; cells],
            needs_sweep: false,
            waiting: Vec::with_capacity(cells),
            small: Vec::with_capacity(cells),
            large: Vec::new(),
            due: vec![0; cells + 1],
            failures: Vec::with_capacity(cells),
            work: 0,
        }
    }

    fn reset(&mut self, cages: &[CageConstraint], sifts_free_cells: bool) {
        self.waiting.clear();
        self.waiting.resize(cages.len(), 0);
        self.failures.clear();
        self.failures.resize(cages.len(), 0);
        self.small.clear();
        self.large.clear();
        for (cage, index) in
            cages.iter().zip(0..).filter(|(cage, _)| sifts_free_cells || cage.clue.is_some())
        {
            match &cage.table {
                Some(table) if table.words == 1 => self.small.push(index),
                _ => self.large.push(index),
            }
        }
    }
}

/// The model with the working memory for propagating it.
pub struct Kernel {
    pub model: Model,
    pub agenda: Agenda,
    pub queue: Option<Box<ClueQueue>>,
    /// What is drawn from each change.
    pub level: Level,
    /// The ladder's totals read the fillings of cells with no clue. A search never does.
    pub sifts_free_cells: bool,
}

impl Kernel {
    /// It keeps the givens and the further clues, whichever cages it is given.
    pub fn new(rules: &Rules, clues: &Clues) -> Self {
        Self {
            model: Model::new(rules, &clues.givens),
            agenda: Agenda::new(rules.size()),
            queue: ClueQueue::new(clues.around(rules)),
            level: Level::QUICK,
            sifts_free_cells: true,
        }
    }

    /// Starts afresh on these cages, and sets the state to know nothing.
    pub fn load<'a>(
        &mut self,
        cages: impl Iterator<Item = &'a Cage>,
        state: &mut State,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.model.load(cages, state, budget)?;
        self.agenda.reset(&self.model.cages, self.sifts_free_cells);
        Ok(())
    }

    pub fn fade_failures(&mut self) {
        fade(&mut self.agenda.failures);
        if let Some(queue) = &mut self.queue {
            queue.fade_failures();
        }
    }

    /// Applies the changes, then everything that follows from them. Unless the changes start with a
    /// review, the state is at a fixpoint.
    pub fn run(
        &mut self,
        state: &mut State,
        budget: &mut Budget,
        changes: impl FnOnce(&mut Pass) -> Progress,
    ) -> Result<(), Halt> {
        self.agenda.work = state.weight();
        if let Some(queue) = &mut self.queue {
            queue.resume(&state.candidates);
        }
        let mut pass = Pass {
            model: &self.model,
            agenda: &mut self.agenda,
            queue: self.queue.as_deref_mut(),
            state,
            level: self.level,
        };
        let result = changes(&mut pass).and_then(|()| pass.drain());
        self.agenda.waiting.fill(0);
        // A state that has met a contradiction must not pass for one that was only stopped.
        let spent = budget.spend(self.agenda.work);
        result.map_err(|Wipeout| Halt::Contradiction)?;
        Ok(spent?)
    }
}

impl Propagate for Kernel {
    type State = State;

    fn size(&self) -> usize {
        self.model.size
    }

    #[inline]
    fn domain(state: &State, cell: usize) -> Digits {
        state.candidates[cell]
    }

    fn narrow(
        &mut self,
        state: &mut State,
        cell: usize,
        allowed: Digits,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let lost = state.candidates[cell] - allowed;
        self.run(state, budget, |pass| pass.remove(cell, lost))
    }

    fn weight(&self, cell: usize) -> u32 {
        let of_further = self.queue.as_ref().map_or(0, |queue| queue.failures(cell));
        of_further
            .saturating_add(1 + self.agenda.failures[usize::from(self.model.sites[cell].cage)])
    }
}

/// One run to the fixpoint.
pub struct Pass<'a> {
    model: &'a Model,
    agenda: &'a mut Agenda,
    queue: Option<&'a mut ClueQueue>,
    state: &'a mut State,
    level: Level,
}

impl Pass<'_> {
    /// Looks at everything afresh, as is needed at the start and when the level rises.
    pub fn review(&mut self) -> Progress {
        self.agenda.needs_sweep = true;
        self.agenda.waiting.fill(CHANGED | FORCED);
        if let Some(queue) = &mut self.queue {
            queue.forget();
        }
        Ok(())
    }

    #[inline]
    pub fn remove(&mut self, cell: usize, digits: Digits) -> Progress {
        let candidates = &mut self.state.candidates[cell];
        let is_change = candidates.meets(digits);
        *candidates -= digits;
        self.agenda.needs_sweep |= is_change;
        self.agenda.waiting[usize::from(self.model.sites[cell].cage)] |= u8::from(is_change);
        if candidates.is_empty() { Err(Wipeout) } else { Ok(()) }
    }

    /// Removes all but these candidates from each cell.
    pub fn keep(&mut self, allowed: &[Digits]) -> Progress {
        for (cell, &allowed) in allowed.iter().enumerate() {
            let lost = self.state.candidates[cell] - allowed;
            if !lost.is_empty() {
                self.remove(cell, lost)?;
            }
        }
        Ok(())
    }

    /// The cheapest technique that has something to do goes first.
    fn drain(&mut self) -> Progress {
        loop {
            self.small_cages()?;
            if self.agenda.needs_sweep {
                self.sweep()?;
                continue;
            }
            if let Some(queue) = self.queue.take() {
                let progress = self.further_clues(queue);
                self.queue = Some(queue);
                progress?;
            }
            self.large_cage()?;
            if !self.agenda.needs_sweep && self.level.has(Technique::Must) {
                self.musts()?;
            }
            if !self.agenda.needs_sweep {
                return Ok(());
            }
        }
    }

    fn sweep(&mut self) -> Progress {
        let Agenda { sweep, swept, waiting, due, .. } = &mut *self.agenda;
        let mask = |technique| if self.level.has(technique) { u32::MAX } else { 0 };
        let in_use =
            InUse { single: mask(Technique::Elimination), hidden: mask(Technique::HiddenSingle) };
        let (before, geometry) = (&self.state.candidates, self.model.geometry());
        let mut further = 2 * self.model.size..geometry.houses().len();
        let holds = sweep(before, swept, in_use)
            && further.all(|house| sweep_house(geometry.members(house), before, swept, in_use));
        if !holds {
            self.blame_lines();
            return Err(Wipeout);
        }
        let mut count = 0;
        for ((site, before), after) in
            self.model.sites.iter().zip(&self.state.candidates).zip(swept.iter())
        {
            due[count] = site.cage;
            count += usize::from(before != after);
        }
        for &cage in &due[..count] {
            waiting[usize::from(cage)] |= CHANGED;
        }
        std::mem::swap(&mut self.state.candidates, swept);
        self.agenda.needs_sweep = count > 0;
        self.agenda.work += 2 + self.model.sites.len() / 4;
        Ok(())
    }

    fn further_clues(&mut self, queue: &mut ClueQueue) -> Progress {
        let depth = if self.level.most_fillings == usize::MAX { Depth::Full } else { Depth::Easy };
        let progress = queue.narrowed(&self.state.candidates, depth).map(|left| self.keep(left));
        self.agenda.work += queue.take_work();
        progress.ok_or(Wipeout)?
    }

    /// Counts a failure against the cages of the cells that a sweep found emptied or repeated.
    fn blame_lines(&mut self) {
        let (mut settled, mut repeated) = ([Digits::NONE; 64], [Digits::NONE; 64]);
        let cells = || {
            self.model.sites.iter().zip(&self.agenda.swept).filter(|(_, digits)| !digits.is_open())
        };
        let lines = |site: &Site| [site.cell.row(), self.model.size + site.cell.col()];
        for (site, &digit) in cells() {
            for line in lines(site) {
                repeated[line] |= settled[line] & digit;
                settled[line] |= digit;
            }
        }
        for (site, &digit) in cells() {
            let is_at_fault =
                digit.is_empty() || lines(site).iter().any(|&line| repeated[line].meets(digit));
            self.agenda.failures[usize::from(site.cage)] += u32::from(is_at_fault);
        }
    }

    fn small_cages(&mut self) -> Progress {
        let Agenda { small, waiting, due, .. } = &mut *self.agenda;
        let mut count = 0;
        for &cage in small.iter() {
            due[count] = cage;
            count += usize::from(waiting[usize::from(cage)] & CHANGED);
        }
        (0..count).try_for_each(|next| self.cage(usize::from(self.agenda.due[next])))
    }

    /// Narrows the large cages until one changes something.
    fn large_cage(&mut self) -> Progress {
        for next in 0..self.agenda.large.len() {
            let cage = usize::from(self.agenda.large[next]);
            if self.agenda.waiting[cage] & CHANGED != 0 && !self.agenda.needs_sweep {
                self.cage(cage)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn cage(&mut self, index: usize) -> Progress {
        let cage = &self.model.cages[index];
        let waiting = self.agenda.waiting[index];
        self.agenda.waiting[index] &= FOR_MUST;
        let result = match &cage.table {
            Some(table) => self.tabled(index, table, waiting & FORCED != 0),
            None => self.untabled(cage),
        };
        self.agenda.failures[index] += u32::from(result.is_err());
        result
    }

    #[inline]
    fn tabled(&mut self, index: usize, table: &Table, is_forced: bool) -> Progress {
        let model = self.model;
        let cage = &model.cages[index];
        self.agenda.work += 3 + table.words;
        if !model.sift(cage, table, self.state) && !is_forced {
            return Ok(());
        }
        self.agenda.waiting[index] = FOR_MUST;
        // A cage with no filling left is noticed at any level.
        if table.count > self.most_fillings()
            && cage.fillings_left(table, self.state) > self.most_fillings()
        {
            self.by_sets(cage, table);
            return self.strike_settled(cage);
        }
        model.support(cage, table, self.state);
        let mut left = Digits::NONE;
        for cell in model.indices(cage) {
            left = self.state.supported[cell];
            self.agenda.needs_sweep |=
                left != std::mem::replace(&mut self.state.candidates[cell], left);
        }
        if left.is_empty() { Err(Wipeout) } else { Ok(()) }
    }

    /// For a cage with too many fillings to weigh one by one: keeps the digits of its number sets.
    fn by_sets(&mut self, cage: &CageConstraint, table: &Table) {
        if self.level.has(Technique::Cage)
            && table.count_sets(cage.live(table, self.state), EASY_SETS + 1) <= EASY_SETS
        {
            self.model.support(cage, table, self.state);
            let used = self.model.used_anywhere(cage, self.state);
            for &cell in self.model.members(cage) {
                let candidates = &mut self.state.candidates[usize::from(cell)];
                self.agenda.needs_sweep |= !(*candidates - used).is_empty();
                *candidates &= used;
            }
        }
    }

    /// A settled digit leaves the rest of its Killer cage as it leaves its row, with nothing to weigh.
    fn strike_settled(&mut self, cage: &CageConstraint) -> Progress {
        let model = self.model;
        if model.rules.forbids_repeats() && self.level.has(Technique::Elimination) {
            for cell in model.indices(cage) {
                let digit = self.state.candidates[cell];
                let mut others =
                    model.indices(cage).filter(|&other| other != cell && !digit.is_open());
                others.try_for_each(|other| self.remove(other, digit))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn most_fillings(&self) -> usize {
        if self.level.has(Technique::Cage) { self.level.most_fillings } else { 0 }
    }

    #[cold]
    fn untabled(&mut self, cage: &CageConstraint) -> Progress {
        let narrowed = self.model.narrow_untabled(cage, &self.state.candidates);
        self.agenda.work += narrowed.work;
        if narrowed.fillings.unwrap_or(usize::MAX) <= self.most_fillings() {
            for (&cell, left) in self.model.members(cage).iter().zip(narrowed.domains) {
                self.remove(usize::from(cell), self.state.candidates[usize::from(cell)] - left)?;
            }
        }
        self.strike_settled(cage)
    }

    fn musts(&mut self) -> Progress {
        let model = self.model;
        for (index, cage) in model.cages.iter().enumerate() {
            let (Some(table), FOR_MUST..) = (&cage.table, self.agenda.waiting[index]) else {
                continue;
            };
            self.agenda.waiting[index] &= !FOR_MUST;
            for &segment in &table.segments {
                self.agenda.work += 2 + table.words / 4;
                if let Some((house, digits)) = model.must(cage, table, self.state, segment) {
                    model.outside(index, house).try_for_each(|cell| self.remove(cell, digits))?;
                }
            }
        }
        if self.level.has(Technique::Elimination) { Ok(()) } else { self.musts_of_settled_cells() }
    }

    /// Elimination does all this and more, so it is needed only when that is left out.
    #[cold]
    fn musts_of_settled_cells(&mut self) -> Progress {
        let model = self.model;
        for (cell, site) in model.sites.iter().enumerate() {
            let digit = self.state.candidates[cell];
            for house in Ones(site.houses).filter(|_| !digit.is_open()) {
                model
                    .outside(usize::from(site.cage), house)
                    .try_for_each(|peer| self.remove(peer, digit))?;
            }
        }
        Ok(())
    }
}
