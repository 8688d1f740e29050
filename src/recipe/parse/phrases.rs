//! What the words of a recipe mean.

use super::words::Word;
use crate::engine::{FurtherType, Grade, Kind, Mixture, Op, Ops, Setting};
use crate::genres;
use crate::recipe::options::{Domain, OPTIONS, OptionSpec, Value};
use crate::text::words::and;

/// One thing that a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clause {
    Count(u64),
    Size(u64),
    Kind(Kind),
    /// Products of two numbers.
    TimesTables,
    /// Those two operations, on cages of any length.
    LongMinusAndDivide,
    Option(Setting, Value),
}

impl Clause {
    /// The option that a genre must read to apply it.
    pub fn setting(&self) -> Option<Setting> {
        match *self {
            Self::Count(_) | Self::Size(_) | Self::Kind(_) => None,
            Self::TimesTables => Some(Setting::Ops),
            Self::LongMinusAndDivide => Some(Setting::LongMinusDivide),
            Self::Option(setting, _) => Some(setting),
        }
    }

    /// What it is a choice of.
    pub fn topic(&self) -> &'static str {
        match (self, self.setting()) {
            (_, Some(setting)) => OptionSpec::of(setting).topic,
            (Self::Count(_), _) => "count",
            (Self::Size(_), _) => "size",
            (Self::Kind(kind), _) if kind.variety.is_some() => "variety",
            _ => "genre",
        }
    }
}

/// The phrases that are no option's, and the clause for the number that stands at `#`.
const OTHERS: [(&str, FromNumber); 4] = [
    ("size #|order #", Clause::Size),
    ("count #|#", Clause::Count),
    ("times tables|times table", |_| Clause::TimesTables),
    (
        "long minus and divide|long minus and division|long minus / divide|\
         long divide and minus|long divide and subtraction",
        |_| Clause::LongMinusAndDivide,
    ),
];

type FromNumber = fn(u64) -> Clause;

const FILLERS: &str = "puzzle|puzzles|board|boards|grid|grids|sheet|sheets|cells|with|of|only|\
                       ops|operations|symmetry|difficulty|grade|kind|clues|lines";

/// The clause that the words start with, if they make one, and how many words that took.
pub fn read(words: &[Word]) -> Result<(Option<Clause>, usize), String> {
    if let [Word::Plain(first), Word::Plain(second), ..] = words
        && [first, second] == ["killer", "sudoku"]
    {
        return Ok((Some(Clause::Kind(genres::KILLER)), 2));
    }
    if let [Word::Plain(name), Word::List(typed), ..] = words
        && let Some(spec) = OPTIONS
            .iter()
            .find(|spec| spec.flag.starts_with(name) && matches!(spec.domain, Domain::Numbers(_)))
    {
        return Ok((Some(Clause::Option(spec.setting, spec.domain.read_numbers(typed)?)), 2));
    }
    let options = OPTIONS.iter().flat_map(|spec| {
        spec.phrases.iter().filter_map(|(phrases, given)| {
            let (typed, length) = starts_with(words, phrases, spec.domain)?;
            Some((Clause::Option(spec.setting, given.clone().unwrap_or(typed)), length))
        })
    });
    let others = OTHERS.iter().filter_map(|&(phrases, clause)| {
        let (typed, length) = starts_with(words, phrases, Domain::Cells)?;
        Some((clause(typed.number().unwrap_or_default()), length))
    });
    // Of two that are as long, the later is meant: "sums" is addition.
    let clauses = clue_types(words).chain(options).chain(others);
    if let Some((clause, length)) = clauses.max_by_key(|&(_, length)| length) {
        return Ok((Some(clause), length));
    }
    let clause = match &words[0] {
        Word::Sides(height, width) if height == width => Some(Clause::Size(*height)),
        sides @ Word::Sides(..) => return Err(format!("a board is square, and {sides} is not")),
        Word::Plain(word) if ["kenken", "mathdoku"].contains(&word.trim_end_matches('s')) => {
            Some(Clause::Kind(genres::CALCUDOKU))
        }
        Word::Plain(word) if starts_with(words, FILLERS, Domain::Switch).is_none() => {
            let kind = genres::by_key(word).or_else(|| genres::by_key(word.strip_suffix('s')?));
            Some(Clause::Kind(kind.ok_or_else(|| unknown(word))?))
        }
        _ => None,
    };
    Ok((clause, 1))
}

/// Each type of further clue that the words start with, by its key or its name, and the length of that.
fn clue_types(words: &[Word]) -> impl Iterator<Item = (Clause, usize)> {
    let is_genre = matches!(&words[0], Word::Plain(word) if genres::by_key(word).is_some());
    Mixture::all_keys().filter(move |_| !is_genre).filter_map(move |key| {
        let named = FurtherType::by_key(key).filter(|clue_type| clue_type.marks.is_none());
        let (typed, name) = (key.replace('_', " "), named.map_or(key, |it| it.name).to_lowercase());
        let phrases = format!("{typed}|{typed}s|{name}|{name}s");
        let (_, length) = starts_with(words, &phrases, Domain::Switch)?;
        Some((Clause::Option(Setting::Clues, Value::Clues(Mixture::of(&[key]))), length))
    })
}

/// For the longest phrase that matches: the value at its `#`, and its length.
fn starts_with(words: &[Word], phrases: &str, domain: Domain) -> Option<(Value, usize)> {
    let value = |word: &Word| match (word, domain) {
        (Word::Number(number), Domain::Cells | Domain::Limit { .. }) => {
            Some(Value::Number(*number))
        }
        (Word::Number(number), Domain::Numbers(_)) => domain.read_numbers(&number.to_string()).ok(),
        (Word::Signs(ops), Domain::Ops) => Some(Value::Ops(*ops)),
        (Word::Plain(word), Domain::Keys(keys)) => {
            keys().into_iter().find(|key| key == word).map(Value::Key)
        }
        _ => None,
    };
    let matched = |phrase: &str| {
        let (mut typed, mut length) = (Value::Unset, 0);
        for wanted in phrase.split([' ', '-']) {
            let word = words.get(length)?;
            if wanted == "#" {
                typed = value(word)?;
            } else if !spells(word, wanted) {
                return None;
            }
            length += 1;
        }
        Some((typed, length))
    };
    phrases.split('|').filter_map(matched).max_by_key(|&(_, length)| length)
}

fn spells(word: &Word, wanted: &str) -> bool {
    match word {
        Word::Plain(word) => word == wanted,
        Word::Pause => wanted == "and",
        Word::Signs(ops) => wanted == "/" && *ops == Ops::only(Op::Divide),
        _ => false,
    }
}

fn unknown(word: &str) -> String {
    let phrases = OPTIONS.iter().flat_map(|spec| spec.phrases).map(|(phrases, _)| *phrases);
    let mut phrases =
        phrases.chain(OTHERS.map(|(phrases, _)| phrases)).flat_map(|it| it.split('|'));
    match phrases.find(|phrase| phrase.split([' ', '-']).next() == Some(word)) {
        Some(phrase) => {
            format!("\"{word}\" starts a phrase such as \"{}\"", phrase.replace('#', "N"))
        }
        None => format!(
            "\"{word}\" is not a recipe word. A line reads like \"20 easy 5x5 addition\"; the \
             grades are {}",
            and(Grade::FAIR)
        ),
    }
}
