//! Generation, and the tasks that the machine carries out on a setter's board.

use super::setter::{answer_of, orbit};
use super::{Finding, Givens, Setter, cells_of};
use crate::genre::advice::conflict;
use crate::genre::{Action, Draft, Frame, Options, Refusal, Spot, Tape, Task};
use crate::grid::{Cell, Digit, Grid, Partial, Symmetry, name_cells};
use crate::rng::Rng;
use crate::solve::{Budget, Grade, Stop, Verdict};
use crate::words;

pub fn generate<G: Givens>(
    options: &Options,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(G, Grade), Refusal> {
    Setter::new(options, rng, budget, &mut Tape::off()).design(&G::blank(options.size))
}

pub fn run<G: Givens>(
    board: &G,
    task: Task,
    options: &Options,
    rng: &mut Rng,
    budget: &mut Budget,
    tape: &mut Tape<G>,
) -> Result<G, Refusal> {
    let name = G::ABOUT.name;
    if board.size() > G::LARGEST_SOLVED {
        return Err(Refusal::new(format!(
            "A {name} larger than {0}x{0} cannot be worked on.",
            G::LARGEST_SOLVED
        )));
    }
    let mut setter = Setter::new(options, rng, budget, tape);
    setter.show(board, Action::Start, "The board as it was.");
    match task {
        Task::RandomiseAnswer => setter.randomise_answer(board),
        Task::RandomiseClues => {
            setter.keeps_answer = true;
            let answered = setter.answered(board)?;
            Ok(setter.design(&answered)?.0)
        }
        Task::RandomiseBoth => Ok(setter.design(board)?.0),
        Task::CompleteAnswer => setter.complete_answer(board),
        Task::Repair => setter.repair(board),
        Task::Tighten => setter.tighten(board),
        Task::Fill => setter.fill(board),
        Task::FewestSigns => Err(Refusal::new(format!("A {name} has no signs to hide."))),
    }
}

/// A random answer that also has the `fixed` digits; `None` when it is proved that there is none.
pub fn complete<G: Givens>(
    board: &G,
    fixed: &Partial,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grid>, Stop> {
    let mut board = board.clone();
    for (cell, digit) in fixed.known() {
        if board.sheet_mut().givens[cell].replace(digit).is_some_and(|given| given != digit) {
            return Ok(None);
        }
    }
    let houses = board.houses();
    // A search that starts badly can take for ever, so it starts again with twice the work.
    let mut work = 1000 * houses.size.pow(2) as u64;
    loop {
        let lowest = usize::from(houses.blocks == 0);
        let mut symbol =
            || (lowest + rng.below(usize::from(houses.highest_digit()) + 1 - lowest)) as Digit;
        board.sheet_mut().draft = Draft::of(&Grid::from_fn(houses.size, |_| symbol()));
        let mut answers = budget.capped(work, |budget| board.answers(1, budget));
        if answers.exhaustive || !answers.found.is_empty() {
            return Ok(answers.found.pop());
        }
        budget.spend(work as usize / 8)?;
        work = work.saturating_mul(2);
    }
}

/// Whether the answer keeps the board's locked digits and locked clues.
pub(super) fn keeps_locks<G: Givens>(board: &G, answer: &Grid) -> bool {
    let Draft { digits, locked } = board.draft();
    let keeps = |&spot: &Spot| {
        board.clue(spot).is_none_or(|clue| G::read(&answer.to_partial(), spot) == Some(clue))
    };
    locked.iter().all(|&cell| digits[cell] == Some(answer[cell]))
        && board.sheet().locked.iter().all(keeps)
}

/// The board with only its locked clues.
fn bare<G: Givens>(board: &G) -> G {
    let mut loose = board.printed();
    loose.retain(|&spot| !board.is_locked(spot));
    board.without(&loose)
}

fn locks_clash<G: Givens>(board: &G) -> Refusal {
    let locked: Vec<Spot> = bare(board).printed();
    let cells =
        [cells_of(&locked, board.size()), board.draft().locked.iter().copied().collect()].concat();
    Refusal::at("Locks are in the way: no answer has all the locked digits and clues.", cells)
}

impl<G: Givens> Setter<'_, '_, G> {
    /// A random answer that keeps the locks, or `None` if there is none.
    fn draw_answer(&mut self, board: &G) -> Result<Option<Grid>, Stop> {
        if board.draft().locked.is_empty()
            && board.sheet().locked.iter().all(|&spot| board.clue(spot).is_none())
        {
            return G::random_answer(board.houses(), self.rng, self.budget).map(Some);
        }
        complete(&bare(board), &board.draft().pinned(), self.rng, self.budget)
    }

    /// A board that meets the options, with the locks of `board`.
    fn design(&mut self, board: &G) -> Result<(G, Grade), Refusal> {
        if let Some(refusal) = board.hopeless(self.options) {
            return Err(refusal);
        }
        let mut bare = bare(board);
        let enough = self.budget.left().saturating_sub(board.patience());
        for _ in 0..board.tries() {
            if !self.keeps_answer {
                let answer = self.draw_answer(&bare)?.ok_or_else(|| locks_clash(board))?;
                bare.sheet_mut().draft.digits = answer.to_partial();
            }
            // Only the try that succeeds is played to the watcher.
            let mut replay = self.rng.clone();
            let laid = self.unwatched(u64::MAX, |setter| bare.clone().lay_clues(setter))?;
            if let Some(laid) = laid.flatten()
                && let Some(grade) = self.accept(&laid)?
            {
                if self.tape.is_on() {
                    bare.lay_clues(&mut Setter::new(
                        self.options,
                        &mut replay,
                        self.budget,
                        self.tape,
                    ))?;
                }
                return Ok((laid, grade));
            }
            if self.budget.left() < enough {
                break;
            }
        }
        match self.unwatched(board.patience(), |setter| bare.persist(setter))? {
            Some(found) => {
                self.show(
                    &found,
                    Action::Start,
                    "Fresh tries missed the request; a longer search found this board.",
                );
                let grade = found.grade(self.budget)?;
                Ok((found, grade))
            }
            None => Err(self.shortfall(board)),
        }
    }

    fn shortfall(&self, board: &G) -> Refusal {
        let Options { difficulty, symmetry, max_givens, ceiling, .. } = *self.options;
        let grade = difficulty.map_or(String::new(), |grade| format!("{grade} "));
        let mut limits = Vec::new();
        limits.extend(
            max_givens.map(|most| format!("at most {}", words::count(most, "printed cell"))),
        );
        limits.extend((symmetry != Symmetry::None).then(|| format!("{} symmetry", symmetry.key())));
        limits.extend(
            (difficulty.is_none() && ceiling < Grade::Expert)
                .then(|| format!("no step beyond {ceiling}")),
        );
        limits.extend(self.keeps_answer.then(|| "this answer".to_owned()));
        limits.extend(
            (!board.locks().is_empty() || !board.draft().locked.is_empty())
                .then(|| "these locks".to_owned()),
        );
        let with =
            if limits.is_empty() { String::new() } else { format!(" with {}", words::and(limits)) };
        let cause = match (self.fewest, max_givens) {
            (Some(fewest), Some(most)) if fewest > most => {
                format!("the fewest printed cells reached were {fewest}")
            }
            (Some(_), _) => "the unique boards met were all of other grades".to_owned(),
            (None, _) => "no try gave a unique board of that kind".to_owned(),
        };
        let (size, name) = (board.size(), G::ABOUT.name);
        Refusal::new(format!("No {grade}{size}x{size} {name}{with} was found: {cause}."))
    }

    fn randomise_answer(&mut self, board: &G) -> Result<G, Refusal> {
        let answer = self.draw_answer(board)?.ok_or_else(|| locks_clash(board))?;
        let board = self.with_line_clues(board.following(&answer));
        self.show(&board, Action::Start, "A new answer, under the same pattern of clues.");
        Ok(board)
    }

    /// A board with no line clue at all is a fresh one, and gets them all.
    fn with_line_clues(&self, mut board: G) -> G {
        let lines = board.line_spots();
        if lines.iter().all(|&line| board.clue(line).is_none()) {
            self.reveal_free(&mut board, &lines);
        }
        board
    }

    fn complete_answer(&mut self, board: &G) -> Result<G, Refusal> {
        let typed = &board.draft().digits;
        let Some(answer) = complete(board, typed, self.rng, self.budget)? else {
            let clashes = board.houses().clashes(typed);
            return Err(match clashes.is_empty() {
                true => Refusal::new("No answer has both these digits and these clues."),
                false => {
                    Refusal::at(format!("The digits in {} clash.", name_cells(&clashes)), clashes)
                }
            });
        };
        let mut whole = board.with_draft(board.draft().with_answer(&answer));
        let mut newly_known = board.line_spots();
        newly_known.retain(|&line| G::read(typed, line).is_none() && !board.is_locked(line));
        // Line clues that were typed ahead of the digits are the setter's pattern.
        if newly_known.iter().all(|&line| board.clue(line).is_none()) {
            whole.reveal(&newly_known);
        }
        self.show(&whole, Action::Start, "The rest of the answer, drawn at random.");
        Ok(whole)
    }

    /// The board over an answer: the draft if that obeys the houses, or else one that the clues
    /// allow, once those that contradict each other are gone.
    fn answered(&mut self, board: &G) -> Result<G, Refusal> {
        let draft = board.draft();
        if let Some(answer) = draft
            .digits
            .complete()
            .filter(|grid| board.houses().admit(grid) && keeps_locks(board, grid))
        {
            let wrong: Vec<Spot> =
                board.broken(&draft.digits).iter().map(|clue| clue.spot).collect();
            let mended = board.following(&answer);
            if !wrong.is_empty() {
                let reason = format!(
                    "The answer breaks {}, so the clues follow the answer.",
                    board.name_clues(&wrong)
                );
                self.note(&mended, Action::Start, reason, &wrong, Vec::new());
            }
            return Ok(mended);
        }
        let mut looser = board.clone();
        loop {
            for fixed in [&draft.digits, &draft.pinned()] {
                if let Some(answer) = complete(&looser, fixed, self.rng, self.budget)? {
                    return Ok(self.restore(board, &looser, &answer));
                }
            }
            self.drop_conflict(&mut looser)?;
        }
    }

    /// Takes away one unlocked clue of a set that has no answer with the locked digits.
    fn drop_conflict(&mut self, board: &mut G) -> Result<(), Refusal> {
        let mut pinned = board.clone();
        pinned.reveal(&board.draft().locked.iter().copied().map(Spot::Cell).collect::<Vec<_>>());
        let mut suspects: Vec<Spot> =
            board.broken(&board.draft().pinned()).iter().map(|clue| clue.spot).collect();
        if suspects.is_empty() {
            suspects.extend(conflict(&pinned, self.budget).clues.iter().map(|clue| clue.spot));
        }
        let evidence = cells_of(&suspects, board.size());
        let is_pinned = |spot| matches!(spot, Spot::Cell(cell) if board.draft().pinned()[cell] == board.sheet().givens[cell]);
        suspects.retain(|&spot| {
            board.clue(spot).is_some() && !board.is_locked(spot) && !is_pinned(spot)
        });
        let budget = &mut *self.budget;
        let mut mends = |spot: &&Spot| {
            !budget
                .capped(Budget::GLANCE, |budget| pinned.without(&[**spot]).answers(1, budget))
                .found
                .is_empty()
        };
        let &spot = suspects
            .iter()
            .find(&mut mends)
            .or(suspects.first())
            .ok_or_else(|| locks_clash(board))?;
        let reason = format!(
            "These clues have no answer together, so take away {}.",
            board.name_clues(&[spot])
        );
        board.conceal(&[spot]);
        self.note(board, Action::Remove, reason, &[spot], evidence);
        Ok(())
    }

    /// The pattern of `board` again, over an answer of what was left of it.
    fn restore(&mut self, board: &G, looser: &G, answer: &Grid) -> G {
        let whole = board.following(answer);
        let mut taken = board.printed();
        taken.retain(|&spot| looser.clue(spot).is_none());
        if !taken.is_empty() {
            let reason = format!("The other clues allow {}.", whole.name_clues(&taken));
            self.note(&whole, Action::Add, reason, &taken, Vec::new());
        }
        whole
    }

    fn note(
        &mut self,
        board: &G,
        action: Action,
        reason: String,
        spots: &[Spot],
        evidence: Vec<Cell>,
    ) {
        let changed = cells_of(spots, board.size());
        self.tape.record(|| Frame { board: board.clone(), action, reason, changed, evidence });
    }

    fn repair(&mut self, board: &G) -> Result<G, Refusal> {
        let mut start = self.answered(board)?;
        if matches!(self.examine(&start, &answer_of(&start), &[], Grade::Guess)?, Finding::Nothing)
        {
            return Ok(start);
        }
        let summed = self.with_line_clues(start.clone());
        if summed != start {
            self.show(&summed, Action::Add, "Print the sum of every row and column.");
            start = summed;
        }
        let ceiling = self.options.hardest();
        let pinned = self.pin_down(start.clone(), ceiling)??;
        let mut added = pinned.printed();
        added.retain(|&spot| start.clue(spot).is_none());
        let repaired = self.thin(pinned, &added, ceiling)?.board;
        let count = repaired.sheet().count();
        match self.options.max_givens.filter(|&most| count > most.max(start.sheet().count())) {
            Some(most) => Err(Refusal::new(format!(
                "This answer took {} to pin, and at most {most} are allowed. Allow more, or keep the pattern and find another answer.",
                words::count(count, "printed cell")
            ))),
            None => Ok(repaired),
        }
    }

    fn tighten(&mut self, board: &G) -> Result<G, Refusal> {
        let answer = match board.verdict(self.budget) {
            Verdict::Unique(answer) => answer,
            Verdict::Undecided => {
                return Err(self.budget.check().err().unwrap_or(Stop::Exhausted).into());
            }
            other => {
                return Err(Refusal::new(format!(
                    "This board has {}. Repair it first.",
                    other.outcome().phrase()
                )));
            }
        };
        if !keeps_locks(board, &answer) {
            return Err(locks_clash(board));
        }
        let solved = board.with_draft(board.draft().with_answer(&answer));
        self.take_spare(solved, self.options.hardest()).map_err(Refusal::from)
    }

    /// Takes away cells and then, if the options say so, line clues.
    pub fn take_spare(&mut self, mut board: G, ceiling: Grade) -> Result<G, Stop> {
        let (cells, lines) = (board.cell_spots(), board.line_spots());
        board = self.thin(board, &cells, ceiling)?.board;
        if self.options.drop_sums {
            board = self.thin(board, &lines, ceiling)?.board;
        }
        Ok(board)
    }

    fn fill(&mut self, board: &G) -> Result<G, Refusal> {
        let answer = self.draw_answer(board)?.ok_or_else(|| locks_clash(board))?;
        let mut nearest = self.with_line_clues(board.following(&answer));
        let pattern = Options { max_givens: Some(nearest.sheet().count()), ..self.options.clone() };
        if let Some(refusal) = board.hopeless(&pattern) {
            return Err(refusal);
        }
        let (options, rng, tape) = (self.options, &mut *self.rng, &mut *self.tape);
        let climbed = self.budget.capped(2 * board.patience(), |budget| {
            Setter::new(options, rng, budget, tape).climb(&mut nearest)
        });
        if let Ok(filled) = climbed {
            self.show(&filled, Action::Start, "This answer is the only one that its clues allow.");
            return Ok(filled);
        }
        let left = nearest.stall(Grade::Hard, self.budget)?;
        let loose: Vec<Cell> =
            left.iter().filter(|(_, digits)| digits.is_open()).map(|(cell, _)| cell).collect();
        let grade = options.difficulty.map_or(String::new(), |grade| format!(" and {grade}"));
        let hint = if loose.is_empty() {
            String::new()
        } else {
            format!(" The nearest left {} open.", name_cells(&loose))
        };
        Err(Refusal::at(
            format!("No answer was found that makes this pattern unique{grade}.{hint}"),
            loose,
        ))
    }

    /// Prints a cell at random, with its images. It may be one that is printed already.
    pub fn print_any(&mut self, board: &mut G) {
        let size = board.size();
        let spots = orbit(
            Spot::Cell(Cell::at(self.rng.below(size * size), size)),
            self.options.symmetry,
            size,
        );
        self.reveal_free(board, &spots);
    }
}
