//! The tasks that a setter can give the machine on a board of their own.

use super::cut::{cut, cut_afresh};
use super::design::CageDesign;
use super::steer::Aim;
use super::working::WorkingBoard;
use crate::engine::{
    Board, Budget, Cage, Change, EditOptions, Error, ErrorKind, Event, Fact, GIVEN, Grid, Ops,
    Options, Partial, Puzzle, Rng, Signs, Target, Task, Work,
};
use crate::setter::further::{Answer, Density};
use crate::setter::layouts;
use crate::setter::loops::{Design, Goal};

/// The most work that one search may take while a task repairs a board.
const THOROUGH_PROOF: u64 = 4 * Budget::BRIEF;

pub fn run(board: &Board, task: Task, options: &Options, work: &mut Work) -> Result<Board, Error> {
    let asked = options;
    let mut options = options.fitted_to(&board.rules);
    if board.kind.holds(GIVEN) {
        options.max_givens = Some(most_one_cell_cages(board, task, options.max_givens)?);
    }
    if task == Task::Fill {
        board.rules.check_ops(options.ops)?;
    }
    let options = &options;
    let theme = theme_of(board, task, options)?;
    // A theme changes the square as it goes, so it keeps the further clues that are there.
    let is_redrawn = task.makes_whole_board() && theme.is_none();
    let mixture = board.wanted_mixture(options);
    let board = &if is_redrawn { board.cleared_for(&mixture)? } else { board.clone() };
    // Only the shapes that will stay can constrain the square.
    let locked_cages = board.clues.cages.iter().filter(|cage| cage.is_locked()).cloned().collect();
    let loose = board.with_cages(locked_cages);
    let shaped = if task.starts_afresh() { &loose } else { board };
    if let Some(targets) = theme {
        return themed(board, &loose, task, &Options { targets, ..options.clone() }, work);
    }
    let (typed, locked) = (&board.draft.digits, &board.draft.locked_digits());
    let square = match task {
        Task::RandomiseAnswer | Task::RandomiseBoth | Task::Fill | Task::Make | Task::Theme => {
            random_square(shaped, locked, work)?
        }
        Task::RandomiseClues => random_square(shaped, typed, work)?,
        Task::CompleteAnswer => match random_answer(board, typed, work)? {
            Some(answer) => answer,
            None => random_square(board, typed, work)?,
        },
        Task::Repair => square_to_repair(board, &loose, work)?,
        Task::Tighten | Task::FewestSigns | Task::FewestClues => {
            Puzzle::from(board.clone()).only_answer(work.budget)?
        }
    };
    if matches!(task, Task::RandomiseAnswer | Task::CompleteAnswer) {
        return Ok(reclued(board, &square, |cage| {
            !cage.clue_locked && !is_meant_bare(board, cage)
        }));
    }
    let mut board = board.clone();
    if is_redrawn && !mixture.is_empty() {
        board = board.answered(&square);
        board.scatter(&mixture, Density::Light, options.symmetry, Answer::Kept, work)?;
    }
    let mut design = CageDesign::new(working_board(&board, square, task, options, work.rng));
    design.carry_out(task, &board, asked, work)?;
    let mut done = design.board.finished().answered(design.board.square());
    if matches!(task, Task::Tighten | Task::FewestClues) {
        done.remove_further_clues(options, work)?;
    }
    Ok(done)
}

/// A Killer's printed cells count as givens, and no task adds or removes one. Unless a limit is asked
/// for, it gets no new cage of one cell.
fn most_one_cell_cages(
    board: &Board,
    task: Task,
    most_givens: Option<usize>,
) -> Result<usize, Error> {
    let printed = board.clues.givens.known().count();
    match most_givens {
        Some(most) => most.checked_sub(printed).ok_or(ErrorKind::TooManyGivens { most }.into()),
        None if task.starts_afresh() => Ok(0),
        None => Ok(board.given_count() - printed),
    }
}

/// The targets, if the task is to draw cages on a theme.
fn theme_of(board: &Board, task: Task, options: &Options) -> Result<Option<Vec<Target>>, Error> {
    let asked = Some(options.targets.clone()).filter(|targets| !targets.is_empty());
    match task {
        Task::Theme => {
            let own = Some(board.targets()).filter(|targets| !targets.is_empty());
            Ok(Some(asked.or(own).ok_or(ErrorKind::NoTheme)?))
        }
        Task::Make | Task::RandomiseBoth | Task::RandomiseClues => Ok(asked),
        _ => Ok(None),
    }
}

fn themed(
    board: &Board,
    loose: &Board,
    task: Task,
    options: &Options,
    work: &mut Work,
) -> Result<Board, Error> {
    let mut kept = board.draft.locked_digits();
    if task == Task::RandomiseClues {
        kept = random_square(loose, &board.draft.digits, work)?.to_partial();
    }
    let square = random_square(loose, &kept, work)?;
    let mut design = CageDesign::new(working_board(board, square, Task::Theme, options, work.rng));
    let aim = Aim::of(options);
    design.with_signs(aim, work, |design, work| design.theme(aim, &kept, work))?;
    Ok(design.board.finished().answered(design.board.square()))
}

fn is_meant_bare(board: &Board, cage: &Cage) -> bool {
    board.rules.is_sparse && cage.target.is_none()
}

impl CageDesign {
    /// Adds further clues and, to a sparse board, cages and givens. Where they are not enough, the
    /// cages are left to be changed.
    fn add_own_clues(&mut self, goal: Goal, asked: &Options, work: &mut Work) -> Result<(), Error> {
        let mut board = self.board.finished();
        let has_own = board.rules.is_sparse || !board.wanted_mixture(asked).is_empty();
        if !has_own || self.obstacle(goal, None, work.budget)?.is_none() {
            return Ok(());
        }
        let most_givens = asked.max_givens.unwrap_or(usize::MAX).max(board.given_count());
        let _ = board.add_own_clues(&asked.fitted_to(&board.rules), work);
        work.budget.check()?;
        if board.given_count() <= most_givens {
            let (square, options) = (self.board.square().clone(), &self.board.options);
            *self = Self::new(working_board(&board, square, Task::Repair, options, work.rng));
        }
        Ok(())
    }

    fn carry_out(
        &mut self,
        task: Task,
        original: &Board,
        asked: &Options,
        work: &mut Work,
    ) -> Result<(), Error> {
        if matches!(task, Task::RandomiseClues | Task::RandomiseBoth) {
            return self.cut_at_random(work.rng);
        }
        let answered = original.answered(self.board.square());
        if task == Task::Make {
            return self.make(&answered, asked, work);
        }
        work.record(|| (answered.clone().into(), Event::Started(task)));
        match task {
            Task::Repair => self.repair_own(&answered, asked, work),
            Task::Tighten | Task::FewestClues => self.tighten_own(task, work),
            Task::FewestSigns => self.hide_signs(Budget::BRIEF, work).map(drop),
            _ => self.fill_own(original, work),
        }
    }

    fn cut_at_random(&mut self, rng: &mut Rng) -> Result<(), Error> {
        if cut_afresh(&mut self.board, rng) {
            Ok(())
        } else {
            Err(ErrorKind::NoCut { size: self.board.size() }.into())
        }
    }

    /// The goal that the options set, with this limit on the work of one search.
    fn goal_within(&self, work_limit: u64) -> Goal {
        Goal { ceiling: self.board.options.hardest(), work_limit }
    }

    fn make(&mut self, answered: &Board, asked: &Options, work: &mut Work) -> Result<(), Error> {
        let locked = self.board.locked_cages().cloned().collect();
        work.record(|| (answered.with_cages(locked).into(), Event::NewAnswer));
        self.cut_at_random(work.rng)?;
        work.record(|| (self.puzzle(), Event::Cut));
        let thorough = self.goal_within(THOROUGH_PROOF);
        self.add_own_clues(thorough, asked, work)?;
        self.repair(thorough, work)?;
        self.merge_cages(self.goal(thorough.ceiling), work)
    }

    /// `answered` is the setter's board, over the square that is kept.
    fn repair_own(
        &mut self,
        answered: &Board,
        asked: &Options,
        work: &mut Work,
    ) -> Result<(), Error> {
        let start = self.board.finished();
        if start.uncaged() != answered.uncaged() {
            work.record(|| (self.puzzle(), Event::Cut));
        } else if start != *answered {
            let cages = answered.cages().iter().filter(|cage| !start.cages().contains(cage));
            let mut wrong = Vec::from_iter(cages.map(Cage::clue));
            let broken = answered.violated_clues(&answered.draft.digits);
            wrong.extend(broken.into_iter().filter(|clue| !clue.kind.is_cage()));
            let change = Change::FollowAnswer(wrong);
            work.record(|| (self.puzzle(), Event::Corrected(change, Vec::new())));
        }
        let (thorough, max_cage) = (self.goal_within(THOROUGH_PROOF), self.board.options.max_cage);
        self.add_own_clues(thorough, asked, work)?;
        let held = start.with_cages(self.board.cages().cloned().collect());
        // The setter's own cages show what size is welcome.
        let sizes = start.clues.cages.iter().map(|cage| cage.cells.len());
        self.board.options.max_cage = sizes.fold(max_cage, usize::max);
        self.repair(thorough, work)?;
        self.merge_back(&held, self.goal_within(Budget::GLANCE), work)
    }

    fn tighten_own(&mut self, task: Task, work: &mut Work) -> Result<(), Error> {
        let Goal { ceiling, work_limit } = self.goal(self.board.options.hardest());
        let grade = self.checker.grade(&self.board, work.budget)?;
        if grade > ceiling {
            Err(ErrorKind::AboveCeiling { grade, ceiling }.into())
        } else if task == Task::Tighten {
            self.merge_cages(self.goal_within(4 * work_limit), work)
        } else {
            self.board.rules.is_sparse = true;
            self.remove_clues(self.goal_within(Budget::GLANCE), work)
        }
    }

    fn fill_own(&mut self, original: &Board, work: &mut Work) -> Result<(), Error> {
        if !original.uncaged().is_empty() {
            return Err(Fact::Uncaged.at(original.uncaged()).into());
        }
        let (aim, locked) = (Aim::of(&self.board.options), original.draft.locked_digits());
        let fresh = |work: &mut Work| random_square(original, &locked, work);
        self.with_signs(aim, work, |design, work| {
            let most = design.scaled(3 * Budget::BRIEF);
            work.capped(most, |work| design.fill(aim, &locked, fresh, work))
        })?;
        work.record(|| (self.puzzle(), Event::Found));
        Ok(())
    }
}

/// The board over another square, with its other clues and those of some cages following it.
fn reclued(board: &Board, square: &Grid, follows: impl Fn(&Cage) -> bool) -> Board {
    let answered = board.following(square);
    let follow = |cage: &Cage| {
        if follows(cage) {
            answered.cage_following_draft(cage.clone(), EditOptions::default())
        } else {
            cage.clone()
        }
    };
    answered.with_cages(answered.cages().iter().map(follow).collect())
}

/// The board over a square that meets its locked clues, with options that keep its style. Clues
/// that the square breaks follow it, and cells in no cage are cut.
fn working_board(
    board: &Board,
    square: Grid,
    task: Task,
    asked: &Options,
    rng: &mut Rng,
) -> WorkingBoard {
    let signs = match task {
        Task::Theme => asked.signs,
        Task::Make if asked.signs == Signs::Hidden => Signs::Hidden,
        _ if board.hides_all_signs() => Signs::Hidden,
        Task::Fill => asked.signs,
        _ => Signs::Shown,
    };
    let (ops, in_use) = operations(board, task, asked);
    let stays_sparse = board.rules.is_sparse && !task.starts_afresh() && task != Task::Fill;
    let is_broken = |cage: &Cage| {
        if cage.target.is_none() { !stays_sparse } else { !board.rules.holds(cage, &square) }
    };
    let mut start = reclued(board, &square, is_broken);
    // No sum suits a Killer cage over equal digits, so its cells are cut anew.
    let (cages, unfit): (Vec<Cage>, Vec<Cage>) = start
        .cages()
        .iter()
        .cloned()
        .partition(|cage| !start.rules.forbids_repeats() || start.rules.holds(cage, &square));
    let mut free = Vec::from_iter(unfit.into_iter().flat_map(|cage| cage.cells));
    (start.rules.is_sparse, start.rules.ops) = (stays_sparse, in_use);
    let mut working = WorkingBoard::fresh(&start, square, &Options { signs, ops, ..asked.clone() });
    working.put(cages);
    if stays_sparse {
        working.uncaged = board.uncaged();
        working.put(board.uncaged().into_iter().map(|cell| Cage::new([cell], None, None)));
    } else {
        free.extend(board.uncaged());
    }
    working.put(cut(&working, &free, rng));
    working
}

/// The operations that new clues may have, and all that the board is then to have in use.
fn operations(board: &Board, task: Task, asked: &Options) -> (Ops, Ops) {
    let starts_afresh = task.starts_afresh();
    let mut ops = if starts_afresh { asked.ops } else { board.ops_within(asked.ops) };
    // More operations would change what the signs that are hidden already may be.
    let is_new_choice = asked.ops != Ops::BASIC;
    let may_add_ops = starts_afresh
        || (task == Task::Fill && is_new_choice)
        || !board.clues.cages.iter().any(Cage::hides_sign);
    let chosen = if is_new_choice { asked.ops } else { Ops::NONE };
    let added = chosen.union(board.ops()).intersection(board.rules.meaningful_ops());
    let in_use = board.rules.ops.union(if may_add_ops { added } else { Ops::NONE });
    if ops.intersection(in_use) == Ops::NONE {
        ops = in_use;
    }
    (ops, in_use)
}

/// A random answer that keeps these digits, if there is one. It keeps hidden signs too if it can.
fn random_answer(board: &Board, digits: &Partial, work: &mut Work) -> Result<Option<Grid>, Error> {
    let drawn = layouts::random_grid(board.kind, board.houses(), work)?;
    if digits.known().next().is_none() && board.clues.is_empty() && board.is_solution(&drawn) {
        return Ok(Some(drawn));
    }
    let shown = board.hiding(|_| false);
    match shown.completion(digits, &drawn, work.budget)? {
        None if shown != *board => Ok(board.completion(digits, &drawn, work.budget)?),
        answer => Ok(answer),
    }
}

/// A random square with these digits that meets the locked cages and the clues that are no cages,
/// and repeats no digit in a Killer cage.
fn random_square(board: &Board, digits: &Partial, work: &mut Work) -> Result<Grid, Error> {
    let clashes = board.houses().clashes(digits);
    if !clashes.is_empty() {
        return Err(ErrorKind::DigitsClash.at(clashes));
    }
    let kept = |cage: &Cage| {
        if cage.clue_locked { cage.clone() } else { Cage::new(cage.cells.clone(), None, None) }
    };
    let kept = board.with_cages(board.cages().iter().map(kept).collect());
    random_answer(&kept, digits, work)?.ok_or_else(|| Error::no_answer_with(digits, kept.clues()))
}

/// The stored square if it is Latin and the further clues can follow it; else an answer, after
/// as few clues as need be are set aside. `loose` is the board with only its locked cages.
fn square_to_repair(board: &Board, loose: &Board, work: &mut Work) -> Result<Grid, Error> {
    let (typed, locked) = (&board.draft.digits, &board.draft.locked_digits());
    let locks_alone = loose.without_unlocked_clues();
    if typed.complete().is_some_and(|stored| board.houses().admit(&stored))
        && board.further_can_follow(typed)
    {
        return random_square(&locks_alone, typed, work);
    }
    // This is the square for cages that no digits can fill, even with their targets gone.
    let last_resort = match random_square(loose, locked, work) {
        Ok(square) => square,
        Err(_) => random_square(&locks_alone, locked, work)?,
    };
    // The playback starts once there is a square to show.
    let unrecorded = &mut Work::new(work.rng, work.budget);
    Ok(board.answer_after_setting_aside(unrecorded, random_answer)?.unwrap_or(last_resort))
}
