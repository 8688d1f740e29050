//! Making boards: cut, label, repair, tighten, steer. A square, once drawn, is kept.

mod cut;
mod design;
mod fill;
mod judge;
mod repair;
mod steer;
mod tasks;
mod tighten;
pub mod trials;

pub use tasks::run;

use self::design::Design;
use self::judge::Judge;
use self::steer::Aim;
use super::board::Calcudoku;
use crate::engine::genre::{Options, Refusal, Signs, Tape};
use crate::engine::grid::Symmetry;
use crate::engine::latin;
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade};

/// A design, and all that working on it takes.
struct Bench<'a, 't> {
    design: Design,
    judge: Judge,
    rng: &'a mut Rng,
    budget: &'a mut Budget,
    tape: &'a mut Tape<'t, Calcudoku>,
}

impl Aim {
    fn of(options: &Options) -> Self {
        Self { easiest: options.difficulty.unwrap_or(Grade::Easy), hardest: options.hardest() }
    }
}

pub fn vet(options: &Options) -> Result<(), Refusal> {
    let fault: String = match options {
        Options { max_cage: 0, .. } => "A cage has at least one cell.".into(),
        Options { difficulty: Some(Grade::Guess), .. } => {
            "A difficulty is easy, medium, hard or expert.".into()
        }
        Options { max_target: Some(most), size, .. } if *most < *size as u64 => {
            format!("The largest target, {most}, is below the largest number, {size}.")
        }
        _ if options.ops.iter().next().is_none() => "At least one operation is needed.".into(),
        _ => return Ok(()),
    };
    Err(Refusal::new(fault))
}

pub fn generate(
    options: &Options,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(Calcudoku, Grade), Refusal> {
    check_centre(options)?;
    let design = Design::new(latin::sample(options.size, rng), options.clone());
    let mut unwatched = Tape::off();
    let mut bench = Bench::new(design, rng, budget, &mut unwatched);
    let aim = Aim::of(options);
    let grade = bench.capped(Budget::BRIEF * 2, |bench| {
        bench.with_signs(aim, |bench| match (options.difficulty, options.max_givens) {
            (Some(_), _) => bench.steer(aim),
            (None, Some(_)) => bench.steer(aim).and_then(|()| bench.tighten_briskly(aim.hardest)),
            (None, None) => bench.cut_repair_tighten(aim.hardest),
        })
    })?;
    Ok((bench.design.board(None), grade))
}

/// A turn maps the centre's cage onto itself, so that cage is one cell or has arms all round.
fn check_centre(options: &Options) -> Result<(), Refusal> {
    let least = options.symmetry.transforms().len() + 1;
    let is_turn = matches!(options.symmetry, Symmetry::HalfTurn | Symmetry::QuarterTurn);
    if is_turn && options.size % 2 == 1 && options.max_givens == Some(0) && options.max_cage < least
    {
        let turn = options.symmetry.key();
        return Err(Refusal::new(format!(
            "With {turn} symmetry, the centre cell is a given or its cage has at least {least} cells. Allow one or the other."
        )));
    }
    Ok(())
}

impl<'a, 't> Bench<'a, 't> {
    fn new(
        design: Design,
        rng: &'a mut Rng,
        budget: &'a mut Budget,
        tape: &'a mut Tape<'t, Calcudoku>,
    ) -> Self {
        Self { judge: Judge::new(design.size()), design, rng, budget, tape }
    }

    /// Runs a piece of work with at most so much of the budget, for a board of ordinary size.
    fn capped<T>(&mut self, most: u64, piece: impl FnOnce(&mut Self) -> T) -> T {
        let most = most * (self.design.size().pow(2) as u64).div_ceil(64);
        let mut whole = std::mem::replace(self.budget, Budget::new(0));
        let result = whole.capped(most, |part| {
            std::mem::swap(self.budget, part);
            let result = piece(self);
            std::mem::swap(self.budget, part);
            result
        });
        *self.budget = whole;
        result
    }

    fn cut_repair_tighten(&mut self, ceiling: Grade) -> Result<(), Refusal> {
        cut::cut_afresh(&mut self.design, self.rng);
        self.repair(ceiling)?;
        self.tighten_briskly(ceiling)
    }

    /// The merges that are slow to prove cost a third of the time, and hardly change the cages.
    fn tighten_briskly(&mut self, ceiling: Grade) -> Result<(), Refusal> {
        let patience = self.judge.patience;
        self.judge.patience /= 6;
        let result = self.tighten(ceiling);
        self.judge.patience = patience;
        result
    }

    /// Makes a design within the aim, with its signs as the options ask, and grades it.
    fn with_signs(
        &mut self,
        aim: Aim,
        mut make: impl FnMut(&mut Self) -> Result<(), Refusal>,
    ) -> Result<Grade, Refusal> {
        const TRIES_WITH_SIGNS: usize = 12;
        if self.design.options.signs == Signs::Fewest {
            for _ in 0..TRIES_WITH_SIGNS {
                make(self)?;
                if self.hide_spare_signs()? {
                    let grade = self.judge.grade(&self.design, self.budget)?;
                    if (aim.easiest..=aim.hardest).contains(&grade) {
                        return Ok(grade);
                    }
                }
            }
            // Hiding keeps overshooting the grade. A board made with no signs has the fewest of all.
            self.design.options.signs = Signs::Hidden;
        }
        make(self)?;
        if aim.easiest == aim.hardest {
            Ok(aim.hardest)
        } else {
            Ok(self.judge.grade(&self.design, self.budget)?)
        }
    }
}
