//! The loop that prints cells until a board is pinned, and takes away those it does not need.
//!
//! Every board here has its answer as its draft.

use smallvec::SmallVec;

use super::{Givens, cells_of, image};
use crate::engine::genre::{Action, Frame, Options, Refusal, Spot, Tape};
use crate::engine::grid::{BLOCK, Candidates, Cell, Grid, Symmetry, name_cells};
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade, Stop};
use crate::text::words;

/// Spots that a symmetry prints and hides together, in order.
pub type Orbit = SmallVec<[Spot; 4]>;

pub fn orbit(spot: Spot, symmetry: Symmetry, size: usize) -> Orbit {
    let mut spots: Orbit =
        symmetry.transforms().iter().map(|&turn| image(spot, turn, size)).collect();
    spots.sort_unstable();
    spots.dedup();
    spots
}

pub struct Setter<'s, 't, G> {
    pub options: &'s Options,
    pub rng: &'s mut Rng,
    pub budget: &'s mut Budget,
    pub tape: &'s mut Tape<'t, G>,
    /// The answer under the clues must not change.
    pub keeps_answer: bool,
    /// The fewest printed cells of any unique board that was weighed against the options.
    pub(super) fewest: Option<usize>,
}

/// What stands between a board and a grade.
pub enum Finding {
    Nothing,
    Rival(Grid),
    /// The ladder stops with these candidates.
    Stall(Candidates),
    Undecided,
}

/// What is left when no more clues can go.
pub struct Thinned<G> {
    pub board: G,
    /// No search for a rival ran out of budget, so each clue that is left is proved to be needed.
    pub is_proved: bool,
}

impl<'s, 't, G: Givens> Setter<'s, 't, G> {
    pub fn new(
        options: &'s Options,
        rng: &'s mut Rng,
        budget: &'s mut Budget,
        tape: &'s mut Tape<'t, G>,
    ) -> Self {
        Self { options, rng, budget, tape, keeps_answer: false, fewest: None }
    }

    /// Runs a piece of the work with nobody watching and at most `most` of the budget. `None` if
    /// that ran out.
    pub fn unwatched<T>(
        &mut self,
        most: u64,
        piece: impl FnOnce(&mut Setter<G>) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let result = self.budget.capped(most, |budget| {
            let tape = &mut Tape::off();
            let mut setter = Setter {
                options: self.options,
                rng: self.rng,
                budget,
                tape,
                keeps_answer: self.keeps_answer,
                fewest: self.fewest,
            };
            let result = piece(&mut setter);
            self.fewest = setter.fewest;
            result
        });
        self.budget.check().map(|()| result.ok())
    }

    pub fn show(&mut self, board: &G, action: Action, reason: &str) {
        self.tape.record(|| Frame {
            board: board.clone(),
            action,
            reason: reason.into(),
            changed: Vec::new(),
            evidence: Vec::new(),
        });
    }

    /// The grade of a unique board, if the board is what the options ask for.
    pub fn accept(&mut self, board: &G) -> Result<Option<Grade>, Stop> {
        let count = board.sheet().count();
        self.fewest = Some(self.fewest.map_or(count, |fewest| fewest.min(count)));
        if self.options.max_givens.is_some_and(|most| count > most) {
            return Ok(None);
        }
        self.wanted_grade(board)
    }

    pub(super) fn wanted_grade(&mut self, board: &G) -> Result<Option<Grade>, Stop> {
        let hardest = self.options.hardest();
        if hardest < Grade::Expert && !open_cells(&board.stall(hardest, self.budget)?).is_empty() {
            return Ok(None);
        }
        let grade = board.grade(self.budget)?;
        Ok(self
            .options
            .difficulty
            .map_or(grade <= hardest, |wanted| grade == wanted)
            .then_some(grade))
    }

    /// Whether the board is unique and no harder than `ceiling`. `taken` is as for `rival`.
    pub fn examine(
        &mut self,
        board: &G,
        answer: &Grid,
        taken: &[Spot],
        ceiling: Grade,
    ) -> Result<Finding, Stop> {
        // A ladder that finishes is a proof of uniqueness, but probing is slow to fail.
        if ceiling >= Grade::Expert {
            match self.seek_rival(board, answer, taken)? {
                Finding::Nothing if ceiling == Grade::Expert => {}
                finding => return Ok(finding),
            }
        }
        self.climb_ladder(board, ceiling)
    }

    fn seek_rival(&mut self, board: &G, answer: &Grid, taken: &[Spot]) -> Result<Finding, Stop> {
        match self.budget.capped(board.proof_work(), |budget| board.rival(answer, taken, budget)) {
            Ok(rival) => Ok(rival.map_or(Finding::Nothing, Finding::Rival)),
            Err(_) => self.budget.check().map(|()| Finding::Undecided),
        }
    }

    fn climb_ladder(&mut self, board: &G, ceiling: Grade) -> Result<Finding, Stop> {
        let left = board.stall(ceiling, self.budget)?;
        let is_open = left.values().iter().any(|digits| digits.is_open());
        Ok(if is_open { Finding::Stall(left) } else { Finding::Nothing })
    }

    /// Prints cells until the board is unique and no harder than `ceiling`. The inner error names
    /// the locks that are in the way.
    pub fn pin_down(&mut self, mut board: G, ceiling: Grade) -> Result<Result<G, Refusal>, Stop> {
        let answer = answer_of(&board);
        loop {
            let finding = match self.seek_rival(&board, &answer, &[])? {
                Finding::Nothing if ceiling < Grade::Guess => self.climb_ladder(&board, ceiling)?,
                Finding::Undecided => self.climb_ladder(&board, ceiling.min(Grade::Hard))?,
                finding => finding,
            };
            let loose = finding.cells(&answer);
            if loose.is_empty() {
                return Ok(Ok(board));
            }
            let Some(spots) = self.choose(&board, &answer, &loose, &finding) else {
                let text =
                    format!("A lock is in the way: one of {} must be printed.", name_cells(&loose));
                return Ok(Err(Refusal::at(text, loose)));
            };
            board.reveal(&spots);
            self.tape.record(|| Frame {
                reason: words::capitalised(&format!(
                    "{}, so print {}.",
                    finding.words(&answer),
                    board.name_clues(&spots)
                )),
                board: board.clone(),
                action: Action::Add,
                changed: cells_of(&spots, board.size()),
                evidence: loose,
            });
        }
    }

    /// What to print next: loose digits before loose blocks, and a hidden line clue if all the
    /// loose cells are locked.
    fn choose(
        &mut self,
        board: &G,
        answer: &Grid,
        loose: &[Cell],
        finding: &Finding,
    ) -> Option<Orbit> {
        let free_orbit = |spot| {
            let mut spots = orbit(spot, self.options.symmetry, board.size());
            spots.retain(|spot| board.clue(*spot).is_none());
            (!spots.is_empty() && !spots.iter().any(|&spot| board.is_locked(spot))).then_some(spots)
        };
        let mut choices: Vec<Orbit> =
            loose.iter().copied().map(Spot::Cell).filter_map(free_orbit).collect();
        if choices.is_empty() {
            let tells = |&line: &Spot| match finding {
                Finding::Rival(other) => {
                    G::read(&other.to_partial(), line) != G::read(&board.draft().digits, line)
                }
                _ => true,
            };
            choices.extend(board.line_spots().into_iter().filter(tells).filter_map(free_orbit));
        }
        self.rng.shuffle(&mut choices);
        let is_block = |spot: &&Spot| matches!(**spot, Spot::Cell(cell) if answer[cell] == BLOCK);
        choices.into_iter().min_by_key(|spots| spots.iter().filter(is_block).count())
    }

    /// Tries, in a random order, to take each of these clues from a board that is unique and no
    /// harder than `ceiling`, keeping it so.
    pub fn thin(
        &mut self,
        mut board: G,
        spots: &[Spot],
        ceiling: Grade,
    ) -> Result<Thinned<G>, Stop> {
        let (answer, size) = (answer_of(&board), board.size());
        let mut orbits = self.printed_orbits(&board, spots);
        self.rng.shuffle(&mut orbits);
        let mut is_proved = true;
        for spots in orbits {
            let name = if self.tape.is_on() { board.name_clues(&spots) } else { String::new() };
            board.conceal(&spots);
            let finding = self.examine(&board, &answer, &spots, ceiling)?;
            let is_spare = matches!(finding, Finding::Nothing);
            is_proved &= !matches!(finding, Finding::Undecided);
            if !is_spare {
                board.reveal(&spots);
            }
            self.tape.record(|| {
                let (action, reason) = match is_spare {
                    true => (
                        Action::Remove,
                        format!("Take away {name}: the board still has one answer."),
                    ),
                    false => (
                        Action::Refuse,
                        format!("Keep {name}: otherwise {}.", finding.words(&answer)),
                    ),
                };
                Frame {
                    board: board.clone(),
                    action,
                    reason,
                    changed: cells_of(&spots, size),
                    evidence: finding.cells(&answer),
                }
            });
        }
        Ok(Thinned { board, is_proved })
    }

    /// How many clues, up to `most`, a unique board is not proved to need.
    pub fn count_spare(&mut self, board: &G, most: usize) -> Result<usize, Stop> {
        let (answer, mut spare) = (answer_of(board), 0);
        for spots in self.printed_orbits(board, &board.printed()) {
            let finding = self.seek_rival(&board.without(&spots), &answer, &spots)?;
            spare += usize::from(!matches!(finding, Finding::Rival(_)));
            if spare == most {
                break;
            }
        }
        Ok(spare)
    }

    /// The printed clues among `spots` that go together under the symmetry, but for locked ones.
    fn printed_orbits(&self, board: &G, spots: &[Spot]) -> Vec<Orbit> {
        let printed_orbit = |&spot: &Spot| {
            let mut images = orbit(spot, self.options.symmetry, board.size());
            images.retain(|image| board.clue(*image).is_some());
            let is_first =
                images.iter().find(|&image| *image == spot || spots.contains(image)) == Some(&spot);
            images.retain(|image| *image == spot || spots.contains(image));
            let is_free = || {
                orbit(spot, self.options.symmetry, board.size())
                    .iter()
                    .all(|&image| !board.is_locked(image))
            };
            (is_first && is_free()).then_some(images)
        };
        spots.iter().filter_map(printed_orbit).collect()
    }

    /// Prints each of the spots that no lock keeps empty, itself or through the symmetry.
    pub fn reveal_free(&self, board: &mut G, spots: &[Spot]) {
        let (symmetry, size) = (self.options.symmetry, board.size());
        for &spot in spots {
            let is_barred = |&image: &Spot| board.is_locked(image) && board.clue(image).is_none();
            if board.sheet().locked.is_empty() || !orbit(spot, symmetry, size).iter().any(is_barred)
            {
                board.reveal(&[spot]);
            }
        }
    }
}

impl Finding {
    /// The cells that the clues leave open.
    fn cells(&self, answer: &Grid) -> Vec<Cell> {
        match self {
            Self::Rival(other) => answer.differences(other),
            Self::Stall(left) => open_cells(left),
            Self::Nothing | Self::Undecided => Vec::new(),
        }
    }

    fn words(&self, answer: &Grid) -> String {
        let cells = self.cells(answer);
        match self {
            Self::Rival(_) if cells.len() <= 6 => {
                format!("a second answer differs at {}", name_cells(&cells))
            }
            Self::Rival(_) => format!("a second answer differs in {} cells", cells.len()),
            Self::Stall(_) => format!(
                "the steps of the wanted grade leave {} open",
                words::count(cells.len(), "cell")
            ),
            Self::Nothing | Self::Undecided => {
                "one answer could not be proved within the budget".into()
            }
        }
    }
}

pub(super) fn answer_of<G: Givens>(board: &G) -> Grid {
    board.draft().digits.complete().expect("the setter works over a whole answer")
}

fn open_cells(candidates: &Candidates) -> Vec<Cell> {
    candidates.iter().filter(|(_, digits)| digits.is_open()).map(|(cell, _)| cell).collect()
}
