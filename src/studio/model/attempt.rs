//! A test-solve: what a solver has written on a board. Only its finish goes into the bank.

use crate::engine::{Alphabet, Candidates, Cell, Digit, Digits, Partial, Puzzle, Square};

/// What a number key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Digit,
    /// Marks for what a cell may hold.
    Centre,
    /// Marks for where a digit may go.
    Corner,
    Colour,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Digit, Self::Centre, Self::Corner, Self::Colour];
    /// Colours are numbered as the keys are.
    pub const COLOURS: Digits = Digits::up_to(9);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// A key, which may be the second of a number, and the tool that a held key picks for it.
    Type(char, Option<Tool>),
    Put(Digit),
    Erase,
    /// Only what this tool has written.
    EraseOnly(Tool),
    StartAgain,
    NextTool,
    Undo,
}

#[derive(Clone, PartialEq)]
pub struct Sheet {
    /// What each tool has written in each cell. The givens count as digits.
    cells: Square<[Digits; 4]>,
}

impl Sheet {
    pub fn get(&self, cell: Cell, tool: Tool) -> Digits {
        self.cells[cell][tool as usize]
    }

    pub fn digits(&self) -> Partial {
        self.cells.map(|written| written[Tool::Digit as usize].single())
    }

    pub fn centre_marks(&self) -> Candidates {
        self.cells.map(|written| written[Tool::Centre as usize])
    }
}

/// A number that the next key may lengthen, as 2 does 1 on a large board.
struct BegunNumber {
    cells: Vec<Cell>,
    tool: Tool,
    /// How many moves had been made before its first key.
    moves: usize,
    text: String,
}

pub struct Attempt {
    pub sheet: Sheet,
    earlier: Vec<Sheet>,
    pub tool: Tool,
    begun: Option<BegunNumber>,
    /// How many stages of the hint have been asked for.
    pub hints: usize,
    /// For how many digits some hint was asked.
    pub hints_taken: u32,
    /// The last move wrote something, so a solved sheet is a finish and not a step back to one.
    pub has_just_written: bool,
    /// Its finish is in the bank.
    pub is_kept: bool,
    pub clock: Clock,
}

impl Attempt {
    pub fn of(puzzle: &Puzzle) -> Self {
        let given = |digit: &Option<Digit>| {
            [Digits::from_iter(*digit), Digits::NONE, Digits::NONE, Digits::NONE]
        };
        Self {
            sheet: Sheet { cells: puzzle.clues.givens.map(given) },
            earlier: Vec::new(),
            tool: Tool::default(),
            begun: None,
            hints: 0,
            hints_taken: 0,
            has_just_written: false,
            is_kept: false,
            clock: Clock::default(),
        }
    }

    pub fn has_moves(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Makes the move in all the selected cells.
    pub fn play(&mut self, puzzle: &Puzzle, cells: &[Cell], made: Move) {
        let (known, begun) = ((self.sheet.digits(), self.sheet.centre_marks()), self.begun.take());
        self.has_just_written = matches!(made, Move::Type(..) | Move::Put(_));
        match made {
            Move::NextTool => self.tool = Tool::ALL[(self.tool as usize + 1) % Tool::ALL.len()],
            Move::Undo => self.go_back_to(self.earlier.len().saturating_sub(1)),
            Move::Type(key, tool) => {
                self.type_key(puzzle, cells, key, tool.unwrap_or(self.tool), begun)
            }
            Move::Put(digit) => self.write(puzzle, cells, self.tool, Some(digit)),
            Move::EraseOnly(tool) => self.write(puzzle, cells, tool, None),
            Move::StartAgain => {
                let written = std::mem::replace(&mut self.sheet, Self::of(puzzle).sheet);
                if written != self.sheet {
                    self.earlier.push(written);
                }
                (self.hints, self.hints_taken, self.is_kept) = (0, 0, false);
                self.clock = Clock::default();
            }
            // The tool's own marks go first, and then whatever is on top.
            Move::Erase => {
                let moves = self.earlier.len();
                for tool in [self.tool].into_iter().chain(Tool::ALL) {
                    if self.earlier.len() == moves {
                        self.write(puzzle, cells, tool, None);
                    }
                }
            }
        }
        if (self.sheet.digits(), self.sheet.centre_marks()) != known {
            self.hints = 0;
        }
    }

    fn type_key(
        &mut self,
        puzzle: &Puzzle,
        cells: &[Cell],
        key: char,
        tool: Tool,
        begun: Option<BegunNumber>,
    ) {
        let colours = Alphabet::counting(Tool::COLOURS.len());
        let alphabet = if tool == Tool::Colour { &colours } else { &puzzle.houses().alphabet };
        let (mut moves, mut text) = (self.earlier.len(), String::from(key));
        if let Some(begun) = begun.filter(|begun| begun.cells == cells && begun.tool == tool) {
            let longer = format!("{}{key}", begun.text);
            if alphabet.parse(&longer).is_some() || alphabet.may_continue(&longer) {
                (moves, text) = (begun.moves, longer);
            }
        }
        if let Some(digit) = alphabet.parse(&text) {
            self.go_back_to(moves);
            self.write(puzzle, cells, tool, Some(digit));
        }
        if alphabet.may_continue(&text) {
            self.begun = Some(BegunNumber { cells: cells.into(), tool, moves, text });
        }
    }

    fn go_back_to(&mut self, moves: usize) {
        if let Some(sheet) = self.earlier.drain(moves..).next() {
            self.sheet = sheet;
        }
    }

    /// A mark that all the cells have is taken away. Otherwise they all get it.
    fn write(&mut self, puzzle: &Puzzle, cells: &[Cell], tool: Tool, digit: Option<Digit>) {
        if digit.is_some_and(|digit| !keys(puzzle, tool).contains(digit)) {
            return;
        }
        let (before, givens, mark) =
            (self.sheet.clone(), puzzle.clues.givens.clone(), Digits::from_iter(digit));
        let cells = cells.iter().copied().filter(|&cell| match tool {
            Tool::Digit => givens[cell].is_none(),
            Tool::Centre | Tool::Corner => before.get(cell, Tool::Digit).is_empty(),
            Tool::Colour => true,
        });
        let all_have_it = cells.clone().all(|cell| before.get(cell, tool).meets(mark));
        for cell in cells {
            let written = &mut self.sheet.cells[cell][tool as usize];
            *written = match tool {
                _ if tool == Tool::Digit || mark.is_empty() => mark,
                _ if all_have_it => *written - mark,
                _ => *written | mark,
            };
        }
        if self.sheet != before {
            self.earlier.push(before);
            self.clock.is_running = true;
        }
    }
}

/// The test-solve of each board, so that a look at another loses none.
#[derive(Default)]
pub struct Attempts(Vec<(Puzzle, Attempt)>);

impl Attempts {
    pub fn get(&self, puzzle: &Puzzle) -> Option<&Attempt> {
        self.0.iter().find(|(board, _)| board == puzzle).map(|(_, attempt)| attempt)
    }

    /// Starts one if there is none. Those of other boards that were only looked at are dropped.
    pub fn open(&mut self, puzzle: &Puzzle) -> &mut Attempt {
        self.0.retain(|(board, attempt)| {
            attempt.has_moves() || attempt.clock.seconds > 0.0 || board == puzzle
        });
        let place = self.0.iter().position(|(board, _)| board == puzzle).unwrap_or_else(|| {
            self.0.push((puzzle.clone(), Attempt::of(puzzle)));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }
}

/// The keys that write something with the tool.
pub fn keys(puzzle: &Puzzle, tool: Tool) -> Digits {
    if tool == Tool::Colour { Tool::COLOURS } else { puzzle.houses().alphabet.digits() }
}

/// Runs from the first move, while the page is in sight.
#[derive(Default)]
pub struct Clock {
    pub seconds: f64,
    pub is_running: bool,
    pub last_seen: Option<f64>,
}
