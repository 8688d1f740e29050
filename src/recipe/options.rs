//! Every option, declared once. Its flag, its recipe words and its control follow from this table.

use std::fmt;

use super::numbers;
use crate::engine::{
    Grade, Kind, Mixture, Number, Op, Ops, Options, Setter, Setting, Signs, Symmetry, Technique,
};
use crate::text::words;

/// The value of any option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Off, unlimited or not chosen.
    Unset,
    On,
    Number(u64),
    /// One at least.
    Numbers(Vec<i128>),
    Key(&'static str),
    Ops(Ops),
    /// One type at least.
    Clues(Mixture),
}

/// The values that an option takes.
#[derive(Clone, Copy)]
pub enum Domain {
    Switch,
    Keys(fn() -> Vec<&'static str>),
    Cells,
    /// A list of numbers, or none. The function reads a typed one.
    Numbers(fn(&str) -> Result<Vec<i128>, String>),
    /// A number from `least`, or none. `start` is where a control starts, for a genre and size.
    Limit {
        least: u64,
        start: fn(Kind, usize) -> u64,
        /// What its checkbox says when it is off, and when it is on.
        checkbox: [&'static str; 2],
    },
    Ops,
    /// Some types of further clue, or none.
    Clues,
}

const SET_A_LIMIT: [&str; 2] = ["Set a limit", "Limit to"];

pub struct OptionSpec {
    pub setting: Setting,
    pub flag: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    /// What it is a choice of. A recipe line makes each such choice once.
    pub topic: &'static str,
    pub domain: Domain,
    /// Ways to say it in a recipe, parted by `|`. Each gives a value, or else has one in place of
    /// `#`. A recipe is written with the first way that fits.
    pub phrases: &'static [(&'static str, Option<Value>)],
    pub get: fn(&Options) -> Value,
    /// Takes only values of the domain.
    pub set: fn(&mut Options, Value),
}

/// In the order of controls, and of the words of a recipe.
pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        setting: Setting::Difficulty,
        flag: "difficulty",
        label: "Grade",
        help: "The exact grade",
        topic: "grade",
        domain: Domain::Keys(|| Grade::FAIR.map(Grade::key).into()),
        phrases: &[("#", None)],
        get: |options| options.difficulty.map_or(Value::Unset, |grade| Value::Key(grade.key())),
        set: |options, value| options.difficulty = value.among(&Grade::FAIR, Grade::key),
    },
    OptionSpec {
        setting: Setting::Ceiling,
        flag: "ceiling",
        label: "No harder than",
        help: "Any grade up to this one; guess asks for uniqueness alone",
        topic: "grade",
        domain: Domain::Keys(|| Grade::ALL.map(Grade::key).into()),
        phrases: &[
            ("uniqueness alone|guessing allowed", Some(Value::Key("guess"))),
            ("up to #|at most #|ceiling #", None),
            ("no guessing|any grade", Some(Value::Key("expert"))),
        ],
        get: |options| Value::Key(options.ceiling.key()),
        set: |options, value| {
            options.ceiling = value.among(&Grade::ALL, Grade::key).unwrap_or(Grade::Expert)
        },
    },
    OptionSpec {
        setting: Setting::Symmetry,
        flag: "symmetry",
        label: "Symmetry",
        help: "The symmetry of the cages or clues",
        topic: "symmetry",
        domain: Domain::Keys(|| Symmetry::ALL.map(Symmetry::key).into()),
        phrases: &[
            ("half-turn|symmetric|symmetrical", Some(Value::Key("half-turn"))),
            ("quarter-turn", Some(Value::Key("quarter-turn"))),
            ("mirror|mirrored", Some(Value::Key("mirror"))),
            ("mirror-top-bottom", Some(Value::Key("mirror-top-bottom"))),
            ("mirror-backslash", Some(Value::Key("mirror-backslash"))),
            ("mirror-slash", Some(Value::Key("mirror-slash"))),
            ("no symmetry|symmetry none", Some(Value::Key("none"))),
        ],
        get: |options| Value::Key(options.symmetry.key()),
        set: |options, value| {
            options.symmetry = value.among(&Symmetry::ALL, Symmetry::key).unwrap_or_default()
        },
    },
    OptionSpec {
        setting: Setting::MaxCage,
        flag: "max-cage",
        label: "Largest cage",
        help: "The most cells in a cage",
        topic: "largest cage",
        domain: Domain::Cells,
        phrases: &[("cages up to #|cage up to #|cages of up to #|max cage #|largest cage #", None)],
        get: |options| Value::Number(options.max_cage as u64),
        set: |options, value| options.max_cage = value.count().unwrap_or(options.max_cage),
    },
    OptionSpec {
        setting: Setting::MaxGivens,
        flag: "max-givens",
        label: "Most givens",
        help: "The most printed cells and one-cell cages",
        topic: "number of givens",
        domain: Domain::Limit {
            least: 0,
            checkbox: SET_A_LIMIT,
            // Where the givens are the only clues, none at all is no place to start.
            start: |kind, size| {
                if kind.setter == Setter::RevealGivens { (size * size / 2) as u64 } else { 0 }
            },
        },
        phrases: &[
            ("no givens", Some(Value::Number(0))),
            ("givens up to #|max givens #|at most # givens|up to # givens", None),
        ],
        get: |options| options.max_givens.map_or(Value::Unset, |most| Value::Number(most as u64)),
        set: |options, value| options.max_givens = value.count(),
    },
    OptionSpec {
        setting: Setting::MinGivens,
        flag: "min-givens",
        label: "Fewest givens",
        help: "Sudoku and Doppelblock: print at least so many cells, for a gentler board",
        topic: "fewest givens",
        domain: Domain::Limit {
            least: 0,
            checkbox: SET_A_LIMIT,
            start: |kind, size| {
                if kind.setter == Setter::RevealGivens {
                    Options::gentle_givens(size) as u64
                } else {
                    2
                }
            },
        },
        phrases: &[("at least # givens|givens from #|min givens #", None)],
        get: |options| options.min_givens.map_or(Value::Unset, |least| Value::Number(least as u64)),
        set: |options, value| options.min_givens = value.count(),
    },
    OptionSpec {
        setting: Setting::Ops,
        flag: "ops",
        label: "Operations",
        help: "The operations that cages may use: + - * /, % for mod, ^ for power, | for or",
        topic: "operations",
        domain: Domain::Ops,
        phrases: &[
            ("ops #|#", None),
            ("all operations|all ops", Some(Value::Ops(Ops::BASIC))),
            ("addition|add|plus|sums", Some(Value::Ops(Ops::only(Op::Add)))),
            ("subtraction|subtract|minus", Some(Value::Ops(Ops::only(Op::Subtract)))),
            ("multiplication|multiply|times|products", Some(Value::Ops(Ops::only(Op::Multiply)))),
            ("division|divide", Some(Value::Ops(Ops::only(Op::Divide)))),
            ("mod|modulo", Some(Value::Ops(Ops::only(Op::Modulo)))),
            ("powers|power", Some(Value::Ops(Ops::only(Op::Power)))),
            ("bitwise or", Some(Value::Ops(Ops::only(Op::Or)))),
        ],
        get: |options| Value::Ops(options.ops),
        set: |options, value| {
            options.ops = if let Value::Ops(ops) = value { ops } else { Ops::BASIC }
        },
    },
    OptionSpec {
        setting: Setting::Signs,
        flag: "signs",
        label: "Signs",
        help: "Which signs are printed; fewest hides as many as uniqueness allows",
        topic: "signs",
        domain: Domain::Keys(|| Signs::ALL.map(Signs::key).into()),
        phrases: &[
            ("# signs|signs #", None),
            ("no signs|hide signs|no ops", Some(Value::Key("hidden"))),
        ],
        get: |options| Value::Key(options.signs.key()),
        set: |options, value| {
            options.signs = value.among(&Signs::ALL, Signs::key).unwrap_or_default()
        },
    },
    OptionSpec {
        setting: Setting::LongMinusDivide,
        flag: "long-minus-divide",
        label: "Minus and divide on long cages",
        help: "On more than two cells: the largest number minus, or divided by, all the rest",
        topic: "long minus",
        domain: Domain::Switch,
        phrases: &[("long minus|long divide|long minus divide", Some(Value::On))],
        get: |options| Value::switch(options.long_minus_divide),
        set: |options, value| options.long_minus_divide = value == Value::On,
    },
    OptionSpec {
        setting: Setting::MaxTarget,
        flag: "max-target",
        label: "Largest target",
        help: "The largest target of a cage",
        topic: "largest target",
        domain: Domain::Limit { least: 1, checkbox: SET_A_LIMIT, start: |_, _| 20 },
        phrases: &[
            ("targets up to #|target up to #|max target #|largest target #", None),
            ("numbers up to #|sums up to #|products up to #", None),
        ],
        get: |options| options.max_target.map_or(Value::Unset, Value::Number),
        set: |options, value| options.max_target = value.number(),
    },
    OptionSpec {
        setting: Setting::Targets,
        flag: "targets",
        label: "Targets",
        help: "A theme: every target is one of these, such as 12 or 3,14,15",
        topic: "targets",
        domain: Domain::Numbers(numbers::targets),
        phrases: &[("targets #|target #|all # s", None)],
        get: |options| Value::numbers(options.targets.clone()),
        set: |options, value| options.targets = value.list(),
    },
    OptionSpec {
        setting: Setting::Digits,
        flag: "digits",
        label: "Digits",
        help: "The numbers of a Calcudoku, such as 0..5 or 2,3,5,7; they give its size",
        topic: "digits",
        domain: Domain::Numbers(numbers::digits),
        phrases: &[("digits #", None)],
        get: |options| Value::numbers(options.digits.iter().map(|&it| it.into())),
        set: |options, value| {
            options.digits = value.list().into_iter().map(|it| it as Number).collect()
        },
    },
    OptionSpec {
        setting: Setting::Table,
        flag: "table",
        label: "One times table",
        help: "Calcudoku: each product is this number times one other; the other cages use the other operations",
        topic: "table",
        domain: Domain::Limit {
            least: 2,
            checkbox: ["Choose a table", "The table of"],
            start: |_, _| 7,
        },
        phrases: &[("table of #|times table of #", None)],
        get: |options| options.table.map_or(Value::Unset, Value::Number),
        set: |options, value| options.table = value.number(),
    },
    OptionSpec {
        setting: Setting::Jigsaw,
        flag: "jigsaw",
        label: "Jigsaw regions",
        help: "Sudoku and Killer: random regions in place of the boxes, at sizes 4 to 9",
        topic: "regions",
        domain: Domain::Switch,
        phrases: &[("jigsaw|irregular", Some(Value::On))],
        get: |options| Value::switch(options.jigsaw),
        set: |options, value| options.jigsaw = value == Value::On,
    },
    OptionSpec {
        setting: Setting::Diagonals,
        flag: "diagonals",
        label: "Diagonals",
        help: "Sudoku and Killer: both long diagonals hold each digit once",
        topic: "diagonals",
        domain: Domain::Switch,
        phrases: &[("diagonals|diagonal", Some(Value::On))],
        get: |options| Value::switch(options.diagonals),
        set: |options, value| options.diagonals = value == Value::On,
    },
    OptionSpec {
        setting: Setting::DropSums,
        flag: "drop-sums",
        label: "Leave out the sums that are not needed",
        help: "Doppelblock: leave out the sums that are not needed",
        topic: "sums to leave out",
        domain: Domain::Switch,
        phrases: &[("fewest sums|drop sums", Some(Value::On))],
        get: |options| Value::switch(options.drop_sums),
        set: |options, value| options.drop_sums = value == Value::On,
    },
    OptionSpec {
        setting: Setting::Clues,
        flag: "clues",
        label: "Types of clue",
        help: "Types of further clue that each board has and needs, such as thermo,arrow",
        topic: "further clues",
        domain: Domain::Clues,
        phrases: &[("#", None)],
        get: |options| Value::clues(options.clues.clone()),
        set: |options, value| options.clues = value.mixture(),
    },
    OptionSpec {
        setting: Setting::AllMarked,
        flag: "all-marked",
        label: "Mark every dot and sum",
        help: "Every dot and sum of the types named is given",
        topic: "marking",
        domain: Domain::Switch,
        phrases: &[("all marked", Some(Value::On))],
        get: |options| Value::switch(options.all_marked),
        set: |options, value| options.all_marked = value == Value::On,
    },
    OptionSpec {
        setting: Setting::Needs,
        flag: "needs",
        label: "Needs",
        help: "A technique without which the steps of the board's grade do not finish it",
        topic: "technique",
        domain: Domain::Keys(|| Technique::ALL.map(Technique::key).into()),
        phrases: &[("needs #|needing #", None)],
        get: |options| options.needs.map_or(Value::Unset, |it| Value::Key(it.key())),
        set: |options, value| options.needs = value.among(&Technique::ALL, Technique::key),
    },
];

impl Domain {
    /// A typed list, if this is a domain of lists and has it.
    pub fn read_numbers(self, typed: &str) -> Result<Value, String> {
        match self {
            Self::Numbers(read) => read(typed).map(Value::numbers),
            _ => Ok(Value::Unset),
        }
    }
}

impl OptionSpec {
    pub fn of(setting: Setting) -> &'static Self {
        OPTIONS.iter().find(|spec| spec.setting == setting).expect("every setting is declared")
    }

    pub fn usual(&self) -> Value {
        (self.get)(&Options::new(0))
    }

    /// The words that ask for the option as it is set, unless that is its usual value.
    pub fn phrase(&self, options: &Options) -> Option<String> {
        let value = Some((self.get)(options)).filter(|value| *value != self.usual())?;
        let (phrases, _) =
            self.phrases.iter().find(|(_, given)| given.as_ref().is_none_or(|it| *it == value))?;
        Some(phrases.split('|').next()?.replace('#', &value.to_string()))
    }
}

impl Value {
    pub fn switch(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Unset }
    }

    pub fn numbers(numbers: impl IntoIterator<Item = i128>) -> Self {
        Some(Vec::from_iter(numbers)).filter(|it| !it.is_empty()).map_or(Self::Unset, Self::Numbers)
    }

    pub fn clues(mixture: Mixture) -> Self {
        if mixture.is_empty() { Self::Unset } else { Self::Clues(mixture) }
    }

    pub fn mixture(self) -> Mixture {
        if let Self::Clues(mixture) = self { mixture } else { Mixture::default() }
    }

    pub fn list(self) -> Vec<i128> {
        if let Self::Numbers(numbers) = self { numbers } else { Vec::new() }
    }

    pub fn number(&self) -> Option<u64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    fn count(self) -> Option<usize> {
        self.number().map(|number| usize::try_from(number).unwrap_or(usize::MAX))
    }

    fn among<T: Copy>(self, all: &[T], key: fn(T) -> &'static str) -> Option<T> {
        all.iter().copied().find(|&one| self == Self::Key(key(one)))
    }
}

/// As it is typed.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unset | Self::On => Ok(()),
            Self::Number(number) => number.fmt(f),
            Self::Numbers(numbers) => words::joined(numbers, ",").fmt(f),
            Self::Key(key) => key.fmt(f),
            Self::Ops(ops) => ops.fmt(f),
            Self::Clues(mixture) => mixture.fmt(f),
        }
    }
}
