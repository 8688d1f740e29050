//! What the window calls a genre's tasks, edits and techniques.

use crate::engine::{
    Cell, Choice, Clue, ClueKind, FurtherType, Geometry, Kind, Op, Outcome, Puzzle, Setter,
    Setting, Site, Switch, Takes, Task, Technique,
};

/// A short name, and a longer one for a tooltip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    pub hint: &'static str,
}

pub fn task(task: Task, kind: Kind) -> Label {
    use Setter::{Partition, RevealGivens, RevealSums};
    let (name, hint) = match (task, kind.setter) {
        (Task::Repair, Partition) => (
            "Repair",
            "Add clues or split cages until the board has one answer, then take back what it can spare",
        ),
        (Task::Repair, _) => {
            ("Repair", "Add clues where two answers differ, until one answer is left")
        }
        (Task::Tighten, Partition) => {
            ("Tighten", "Merge cages and take away other clues while the board keeps one answer")
        }
        (Task::Tighten, _) => {
            ("Tighten", "Take away the printed cells and other clues that are not needed")
        }
        (Task::Fill, Partition) => {
            ("Keep my pattern", "Find a square and clues that make these shapes unique")
        }
        (Task::Fill, _) => {
            ("Keep my pattern", "Find an answer that is pinned by clues in just these places")
        }
        (Task::Make, Partition) => (
            "Watch a board being made",
            "On a new board: cut a square at random, repair it and tighten it",
        ),
        (Task::Make, _) => (
            "Watch a board being made",
            "On a new board: draw an answer, print clues until it is pinned, and take back the spare ones",
        ),
        (Task::Theme, _) => (
            "Keep my numbers",
            "Hold the locked cages, and move the other walls until every target is from your list",
        ),
        (Task::FewestClues, _) => {
            ("Fewest clues", "Take away whole clues until each one left is needed")
        }
        (Task::FewestSigns, _) => ("Fewest signs", "Hide signs until each one left is needed"),
        (Task::RandomiseAnswer, Partition) => {
            ("Randomise the square", "New numbers under the same cages; the clues follow")
        }
        (Task::RandomiseAnswer, _) => {
            ("New answer", "Draw a new answer; the printed clues follow it")
        }
        (Task::RandomiseClues, Partition) => {
            ("Randomise the cages", "New cages over the same numbers")
        }
        (Task::RandomiseClues, RevealSums) => {
            ("New clues", "Keep the answer, and choose afresh what to print")
        }
        (Task::RandomiseClues, RevealGivens) => {
            ("New givens", "Keep the answer, and choose afresh what to print")
        }
        (Task::RandomiseBoth, Partition) => ("Randomise both", "New numbers and new cages"),
        (Task::RandomiseBoth, _) => {
            ("New puzzle", "Draw a new answer, and print the clues that it needs")
        }
        (Task::CompleteAnswer, Partition) => {
            ("Complete the square", "Keep the digits typed so far and draw the rest")
        }
        (Task::CompleteAnswer, _) => {
            ("Complete the answer", "Keep the digits and clues so far and draw the rest")
        }
    };
    Label { name: name.into(), hint }
}

pub fn choice(choice: Choice) -> Label {
    let (name, hint) = match choice {
        Choice::Switch(Switch::HideSigns, _) => {
            ("Hide signs", "Print the targets alone; the solver finds each sign")
        }
        Choice::Switch(Switch::LongMinusDivide, _) => (
            "Allow − and ÷ on long cages",
            "Allow minus and divide on cages of three or more cells",
        ),
        Choice::Switch(Switch::Sparse, _) => {
            ("Sparse board", "Cells in no cage and cages with no clue are part of the puzzle")
        }
        Choice::Switch(Switch::AllSums, true) => {
            ("Print every sum", "Of all rows and columns. Locked ones stay as they are.")
        }
        Choice::Switch(Switch::AllSums, false) => {
            ("Hide every sum", "Of all rows and columns. Locked ones stay as they are.")
        }
        Choice::Switch(Switch::HideGivens, true) => {
            ("Hide every given", "Print nothing in the grid, but for locked cells.")
        }
        Choice::Switch(Switch::HideGivens, false) => {
            ("Print the whole answer", "Make every cell a given, but for locked ones.")
        }
        Choice::Op(op, clue) => (&*clue.to_string(), operation(op)),
        Choice::LockFurther(clue) => {
            (&*format!("Lock {clue}"), "Keep it as it is, whatever a task does")
        }
        Choice::HideSign => ("Hide this sign", "Print this cage's target alone"),
        Choice::Printed => ("Printed", "Show this to the solver, or keep it for the answer alone."),
        Choice::Block => ("Block", "Make this cell one of its row's two blocks."),
        Choice::Sum(sum) => {
            (&*format!("Change to {sum}"), "Your digits between the blocks add up to this.")
        }
    };
    Label { name: name.into(), hint }
}

pub fn operation(op: Op) -> &'static str {
    match op {
        Op::Add | Op::DistinctSum => "Addition",
        Op::Modulo => "Mod",
        Op::Power => "Power",
        Op::Or => "Bitwise or",
        Op::Subtract => "Subtraction",
        Op::Multiply => "Multiplication",
        Op::Divide => "Division",
    }
}

/// The cells that make the site, to follow "takes".
pub fn site(site: Site) -> &'static str {
    match site {
        Site::Whole => "no cells",
        Site::Cell => "one cell",
        Site::Edge => "two cells that share an edge",
        Site::Corner => "the four cells around a corner",
        Site::Side => "a whole row or column",
        Site::Diagonal => "a diagonal from one side to another",
        Site::Line => "a line of cells",
        Site::Region => "a group of cells",
    }
}

/// The values of a clue, to follow "takes".
pub fn values(takes: Takes) -> &'static str {
    match takes {
        Takes::Nothing => "no value",
        Takes::Number { .. } => "one whole number",
        Takes::Digits => "one to four of the board's numbers",
    }
}

/// What a setter would call it.
pub fn technique(technique: Technique) -> &'static str {
    match technique {
        Technique::Elimination => "a settled digit",
        Technique::Cage => "a cage's options",
        Technique::Clue => "one clue's options",
        Technique::HiddenSingle => "a hidden single",
        Technique::NakedSingle => "a naked single",
        Technique::Subset => "a pair or group",
        Technique::Must => "a pointing digit",
        Technique::Holds => "a digit that a cage must hold",
        Technique::Totals => "line totals",
        Technique::Innies => "innies and outies",
        Technique::Extremes => "least and greatest sums",
        Technique::Leftovers => "the law of leftovers",
        Technique::Fish => "a fish",
        Technique::Kite => "a kite",
        Technique::Wing => "an XY-wing",
        Technique::Line => "counting a line",
        Technique::Scope => "block spacing",
        Technique::Bounds => "sum bounds",
        Technique::Gac => "a line's options",
        Technique::Parity => "odd and even",
        Technique::TwoCages => "two cages together",
        Technique::Probe => "a trial",
    }
}

/// "one answer", to follow "has".
pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Unique => "one answer",
        Outcome::Several => "several answers",
        Outcome::Undecided => "an undecided number of answers",
        Outcome::None => "no answer",
    }
}

/// The words that go with a way of setting.
pub struct Instructions {
    pub dragging: &'static str,
    pub typing: &'static str,
    /// How to ask for the clues that fit.
    pub fitting: &'static str,
}

pub fn instructions(kind: Kind) -> Instructions {
    match kind.setter {
        Setter::Partition if !kind.reads(Setting::Ops) => Instructions {
            dragging: "Drag across cells to draw a cage. Click the line between two cells to join or part them.",
            typing: "The sum of the cage",
            fitting: "Draw a cage, or click one, to list the sums that leave an answer.",
        },
        Setter::Partition => Instructions {
            dragging: "Drag across cells to draw a cage. Click a wall to join two cages, or a thin \
                       line to split one.",
            typing: "A target and a sign, such as 12x, 7+, 1- or 2/",
            fitting: "Draw a cage, or click one, to list the clues that leave an answer.",
        },
        Setter::RevealSums => Instructions {
            dragging: "Drag across cells to paint blocks, or from a block to rub them out.",
            typing: "Type a sum beside a row or above a column. In a cell, type a digit to print, \
                     or x for a block.",
            fitting: "Click a cell, or the place of a sum, to list the clues that leave an answer.",
        },
        Setter::RevealGivens => Instructions {
            dragging: "Drag across cells to print them, or from a given to hide them.",
            typing: "Type a digit to print it in the cell.",
            fitting: "Click a cell to list the givens that leave an answer.",
        },
    }
}

/// Tells a clue from the others that could stand in its place.
pub fn among_alternatives(clue: &Clue) -> String {
    match (clue.kind, &clue.cells[..]) {
        (ClueKind::Further(it, _), [first, second]) if it.is_directed && it.site == Site::Edge => {
            format!("{first} > {second}")
        }
        (ClueKind::Further(it, _), [first, ..]) if it.is_directed && it.site == Site::Line => {
            format!("{} from {first}", it.name)
        }
        (kind, _) => kind.to_string(),
    }
}

/// Names the place of a further clue.
pub fn place(cells: &[Cell]) -> String {
    match cells {
        [] => "the whole board".into(),
        [only] => only.to_string(),
        [first, .., last] => format!("{first}–{last}"),
    }
}

/// How to put clues of a further type on the board.
pub fn placing(clue_type: &FurtherType) -> String {
    let how = match clue_type.site {
        Site::Whole => "Click to switch it on or off",
        Site::Cell => "Click a cell; click again to remove it",
        Site::Edge => "Click the line between two cells; click again to change it or remove it",
        Site::Corner => "Click a corner",
        Site::Side => "Click beside a row or a column",
        Site::Diagonal => "Click outside the grid, where the diagonal comes in",
        Site::Line if clue_type.is_directed => "Drag a line from its round end",
        Site::Line => "Drag a line",
        Site::Region => "Drag across its cells",
    };
    let typing = match clue_type.takes {
        Takes::Nothing => "",
        _ if clue_type.site == Site::Whole => "",
        Takes::Number { .. } => " Type its number.",
        Takes::Digits => " Type its numbers.",
    };
    format!("{}: {}. {how}.{typing}", clue_type.name, clue_type.meaning)
}

/// Why a board's verdict is undecided.
pub fn why_undecided(puzzle: &Puzzle) -> String {
    match puzzle.size() {
        ..=Geometry::LARGEST_SOLVED => "the work budget ran out".into(),
        _ => format!("a board larger than {0}x{0} cannot be solved", Geometry::LARGEST_SOLVED),
    }
}
