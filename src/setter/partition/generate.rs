//! Whole boards made to order.

use super::cut::cut_afresh;
use super::design::CageDesign;
use super::steer::Aim;
use super::working::WorkingBoard;
use super::{mixed, table};
use crate::engine::{
    Board, Budget, Cage, Error, ErrorKind, GIVEN, Grade, Ops, Options, Partial, Rules, Setting,
    Signs, Symmetry, Target, Work,
};
use crate::setter::layouts;
use crate::setter::loops::{self, Goal};

pub fn check_settings(rules: &Rules, options: &Options) -> Result<(), Error> {
    let largest = rules.houses.alphabet.largest();
    match options.fitted_to(rules) {
        Options { max_cage: 0, .. } => Err(ErrorKind::EmptyCages.into()),
        Options { targets, clues, .. } if !targets.is_empty() && !clues.is_empty() => {
            Err(ErrorKind::ThemeWithClues.into())
        }
        Options { ops: Ops::NONE, .. } => Err(ErrorKind::NoOperations.into()),
        Options { max_target: Some(most), .. } if Target::from(most) < largest.into() => {
            Err(ErrorKind::TargetBelowNumbers { most, largest }.into())
        }
        _ => Ok(()),
    }
}

/// A turn maps the centre's cage onto itself, so that cage is one cell or has arms all round.
fn check_centre(
    &Options { size, symmetry, max_givens, max_cage, .. }: &Options,
) -> Result<(), Error> {
    let least = symmetry.transforms().len() + 1;
    let is_turn = matches!(symmetry, Symmetry::HalfTurn | Symmetry::QuarterTurn);
    if is_turn && size % 2 == 1 && max_givens == Some(0) && max_cage < least {
        return Err(ErrorKind::CentreCage { symmetry, least }.into());
    }
    Ok(())
}

pub fn generate(
    blank: &Board,
    options: &Options,
    work: &mut Work,
) -> Result<(Board, Grade), Error> {
    // Where digits can be printed, a cage of one cell is made only if the options ask for givens.
    let usual_givens = blank.kind.holds(GIVEN).then_some(0);
    let options = &Options { max_givens: options.max_givens.or(usual_givens), ..options.clone() };
    check_centre(options)?;
    if !options.clues.is_empty() {
        return mixed::generate(blank, options, work);
    }
    let square = layouts::random_grid(blank.kind, blank.houses(), work)?;
    match options.table.filter(|_| blank.kind.reads(Setting::Table)) {
        Some(number) => table::generate(number, blank, square, options, work),
        None => cage(WorkingBoard::fresh(blank, square, options), &[], work),
    }
}

/// Cuts the square into cages that meet its options, around some that are locked until it is done.
pub(super) fn cage(
    board: WorkingBoard,
    kept: &[Cage],
    work: &mut Work,
) -> Result<(Board, Grade), Error> {
    let (options, mut design) = (&board.options.clone(), CageDesign::new(board));
    let aim = Aim::of(options);
    let make = |design: &mut CageDesign, work: &mut Work| {
        let hides = design.board.options.signs == Signs::Hidden;
        let kept = kept.iter().map(|it| Cage { hidden: hides && it.has_sign(), ..it.clone() });
        design.board.put(kept.clone());
        design.cut_to_order(options, work)?;
        design.board.put(kept.map(|it| Cage { shape_locked: false, clue_locked: false, ..it }));
        Ok(())
    };
    let most = design.scaled(2 * Budget::BRIEF);
    let mut attempt = |keeps_taste: bool| {
        (design.board.keeps_taste, design.checker.limits_trials) = (keeps_taste, keeps_taste);
        work.capped(most, |work| design.with_signs(aim, work, make))
    };
    // Narrow options may leave the square no board in good taste. The square stays all the same.
    let is_free = options.targets.is_empty() && options.max_cage > 1;
    let grade =
        attempt(is_free).or_else(|error| if is_free { attempt(false) } else { Err(error) })?;
    Ok((design.board.finished(), grade))
}

impl CageDesign {
    /// Draws all but the locked cages, by the quickest method that can meet the options.
    fn cut_to_order(&mut self, options: &Options, work: &mut Work) -> Result<(), Error> {
        let (aim, goal) = (Aim::of(options), self.goal(options.hardest()));
        // Merges that are slow to prove hardly change the cages, so they get less work.
        let brisk = Goal { work_limit: goal.work_limit / 6, ..goal };
        if !options.targets.is_empty() {
            return self.theme(aim, &Partial::filled(options.size, None), work);
        } else if options.difficulty.is_some() {
            return self.steer(aim, work);
        }
        if options.max_givens.is_none() {
            cut_afresh(&mut self.board, work.rng);
            loops::repair(self, goal, work)?;
            self.merge_cages(brisk, work)?;
            if self.board.excess_givens() == 0 {
                return Ok(());
            }
        }
        self.steer(aim, work)?;
        self.merge_cages(brisk, work)
    }

    /// Work that suits a board up to 8x8, scaled to this one.
    pub fn scaled(&self, work: u64) -> u64 {
        work * (self.board.size().pow(2) as u64).div_ceil(64)
    }

    /// Makes a board within the aim, with its signs as the options ask, and grades it.
    pub fn with_signs(
        &mut self,
        aim: Aim,
        work: &mut Work,
        make: impl Fn(&mut Self, &mut Work) -> Result<(), Error>,
    ) -> Result<Grade, Error> {
        const TRIES_WITH_SIGNS: usize = 12;
        if self.board.options.signs == Signs::Fewest {
            for _ in 0..TRIES_WITH_SIGNS {
                make(self, work)?;
                if self.hide_signs(self.goal(Grade::Guess).work_limit, work)? {
                    let grade = self.checker.grade(&self.board, work.budget)?;
                    if (aim.easiest..=aim.hardest).contains(&grade) {
                        return Ok(grade);
                    }
                }
            }
            // Hiding keeps overshooting the grade. A board made with no signs has the fewest of all.
            self.board.options.signs = Signs::Hidden;
        }
        make(self, work)?;
        if aim.easiest == aim.hardest {
            return Ok(aim.hardest);
        }
        Ok(self.checker.grade(&self.board, work.budget)?)
    }
}
