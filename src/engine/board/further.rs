//! The further clues of a board.

use super::{Board, Error, ErrorKind};
use crate::engine::clue::{FURTHER, Further, FurtherType, MAX_CAGED_SIZE, Site, Surroundings};
use crate::engine::grid::{Cell, Partial, Regions};

impl Board {
    pub const MOST_FURTHER_CLUES: usize = 2000;
    /// Each is as much work as hundreds of other clues.
    pub const MOST_WHOLE_RULES: usize = 16;

    pub fn around(&self) -> Surroundings<'_> {
        self.clues.around(&self.rules)
    }

    pub fn takes_further_clues(&self) -> bool {
        self.kind.holds(FURTHER) && self.size() <= MAX_CAGED_SIZE
    }

    /// Refuses a type that means nothing on this board.
    pub fn check_type(&self, clue_type: &'static FurtherType) -> Result<(), Error> {
        if !self.kind.holds(FURTHER) {
            Err(self.kind.refusal())
        } else if !self.takes_further_clues() {
            Err(ErrorKind::TooWideForClues.into())
        } else if clue_type.needs_regions
            && self.houses().geometry.layout().regions == Regions::None
        {
            Err(ErrorKind::NeedsRegions(clue_type).into())
        } else {
            Ok(())
        }
    }

    /// Adds a clue whose cells are on the board, unless it is there already.
    pub fn add_further(&mut self, clue: Further) -> Result<(), Error> {
        let (clue_type, size) = (clue.clue_type, self.size());
        self.check_type(clue_type)?;
        let further = &mut self.clues.further;
        let whole_rules = || further.iter().filter(|it| it.clue_type.site == Site::Whole).count();
        if !clue_type.site.fits(&clue.cells, size) {
            return Err(ErrorKind::WrongSite(clue_type, Site::of(&clue.cells, size)).at(clue.cells));
        } else if !clue_type.takes.allows(clue.values) {
            return Err(ErrorKind::WrongValues(clue_type).at(clue.cells));
        } else if further.len() >= Self::MOST_FURTHER_CLUES
            || clue_type.site == Site::Whole && whole_rules() >= Self::MOST_WHOLE_RULES
        {
            return Err(ErrorKind::TooManyClues.into());
        }
        match further.iter_mut().find(|other| other.says_the_same(&clue)) {
            Some(same) => same.is_locked |= clue.is_locked,
            None => further.push(clue),
        }
        Ok(())
    }

    /// The further clues that stand at a place.
    pub fn further_at(&self, site: Site, cells: &[Cell]) -> impl Iterator<Item = &Further> {
        self.clues.further.iter().filter(move |clue| clue.is_at(site, cells))
    }

    /// Whether a rule says that all the marks of this type are given.
    pub fn marks_all(&self, mark: &FurtherType) -> bool {
        self.clues.further.iter().any(|rule| rule.clue_type.marks == Some(mark))
    }

    /// The cells that these digits fill, and with which they break a further clue.
    pub fn cells_breaking_further(&self, digits: &Partial) -> Vec<Cell> {
        let broken = |clue| self.around().of(clue).broken_groups(digits).flatten();
        self.clues.further.iter().flat_map(broken).collect()
    }

    /// Whether each further clue holds with these digits, or is free to take a value that does.
    pub fn further_can_follow(&self, digits: &Partial) -> bool {
        self.clues.further.iter().all(|clue| {
            let placed = self.around().of(clue);
            !placed.is_broken(digits) || !clue.is_locked && placed.read_off(digits).is_some()
        })
    }

    /// Each chosen clue that the draft breaks, unless it is locked, becomes the one that the draft
    /// gives its place. Where all marks are given, such a mark goes instead.
    pub fn follow_with_further(&mut self, is_chosen: impl Fn(&Further) -> bool) {
        let (digits, mut followed) = (&self.draft.digits, Vec::new());
        for clue in &self.clues.further {
            let placed = self.around().of(clue);
            if clue.is_locked || !is_chosen(clue) || !placed.is_broken(digits) {
                followed.push(clue.clone());
            } else if !self.marks_all(clue.clue_type) {
                followed.push(placed.read_off(digits).unwrap_or_else(|| clue.clone()));
            }
        }
        self.clues.further = followed;
    }

    /// Where all marks are given, adds those of the chosen ones that the draft calls for.
    pub fn add_missing_marks(&mut self, is_chosen: impl Fn(&Further) -> bool) {
        for index in 0..self.clues.further.len() {
            let rule = &self.clues.further[index];
            let Some(mark) = rule.clue_type.marks else { continue };
            let pairs = self.around().of(rule).broken_groups(&self.draft.digits);
            let marks = pairs.map(|pair| Further::new(mark, pair.into_vec(), rule.values));
            let marks = Vec::from_iter(marks.filter(&is_chosen));
            self.clues.further.extend(marks);
        }
    }

    /// Makes the further clues true of the draft. An unlocked one that cannot be made so goes.
    pub(super) fn fit_further_to_draft(&mut self) {
        self.follow_with_further(|_| true);
        self.add_missing_marks(|_| true);
        let holds = |clue: &&Further| {
            clue.is_locked || !self.around().of(clue).is_broken(&self.draft.digits)
        };
        self.clues.further = self.clues.further.iter().filter(holds).cloned().collect();
    }
}
