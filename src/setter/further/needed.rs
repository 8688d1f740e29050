//! Which types a board is set in, and whether it needs them.

use crate::engine::{Board, Budget, Mixture, Options, Site, Stop};

impl Board {
    /// The types that the options name or, with none, those of the board. Its shaded areas are rules
    /// that the setter chose, and no task adds to them.
    pub fn wanted_mixture(&self, options: &Options) -> Mixture {
        match options.mixture() {
            _ if !self.takes_further_clues() => Mixture::default(),
            none if none.is_empty() => self.mixture().keeping(|it| it.site != Site::Region),
            named => named,
        }
    }

    /// With the clues of these types set aside.
    pub fn without_mixture(&self, mixture: &Mixture) -> Self {
        let mut looser = self.clone();
        for clue in self.clues.further.iter().filter(|it| mixture.includes(it, self.size())) {
            looser.set_aside(&clue.clue());
        }
        looser
    }

    /// An ingredient that a unique board lacks, or without which it is not shown to have several
    /// answers.
    pub fn needless_in(
        &self,
        mixture: &Mixture,
        budget: &mut Budget,
    ) -> Result<Option<Mixture>, Stop> {
        let own = self.mixture();
        for ingredient in mixture.ingredients() {
            let is_needed = own.has_all_of(&ingredient) && {
                let looser = self.without_mixture(&ingredient);
                budget.capped(Budget::GLANCE, |budget| looser.answers(2, budget)).found.len() == 2
            };
            budget.check()?;
            if !is_needed {
                return Ok(Some(ingredient));
            }
        }
        Ok(None)
    }
}
