//! What the words of a recipe mean.

use super::words::Word;
use crate::engine::genre::{Op, Ops, Setting, Signs};
use crate::engine::grid::Symmetry;
use crate::engine::solve::Grade;
use crate::genres::puzzle::Kind;

/// One thing that a line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Count(u64),
    Size(u64),
    Kind(Kind),
    Grade(Grade),
    Ceiling(Grade),
    Symmetry(Symmetry),
    Ops(Ops),
    /// Products of two numbers.
    TimesTables,
    MaxCage(u64),
    MaxGivens(u64),
    MaxTarget(u64),
    Signs(Signs),
    LongMinusDivide,
    DropSums,
}

impl Wish {
    /// What it is a choice of, and the setting that a genre must read to grant it.
    pub fn topic(self) -> (&'static str, Option<Setting>) {
        match self {
            Self::Count(_) => ("count", None),
            Self::Size(_) => ("size", None),
            Self::Kind(_) => ("genre", None),
            Self::Grade(_) | Self::Ceiling(_) => ("grade", None),
            Self::Symmetry(_) => ("symmetry", None),
            Self::Ops(_) | Self::TimesTables => ("operations", Some(Setting::Ops)),
            Self::MaxCage(_) => ("largest cage", Some(Setting::MaxCage)),
            Self::MaxGivens(_) => ("number of givens", Some(Setting::MaxGivens)),
            Self::MaxTarget(_) => ("largest target", Some(Setting::MaxTarget)),
            Self::Signs(_) => ("signs", Some(Setting::Signs)),
            Self::LongMinusDivide => ("long minus", Some(Setting::LongMinusDivide)),
            Self::DropSums => ("sums to leave out", Some(Setting::DropSums)),
        }
    }
}

/// Ways to say a thing, and the wish for the number that stands at `#`.
type Phrases = (&'static str, fn(u64) -> Wish);

const PHRASES: &[Phrases] = &[
    ("size #|order #", Wish::Size),
    ("count #", Wish::Count),
    ("cages up to #|cage up to #|cages of up to #|max cage #|largest cage #", Wish::MaxCage),
    ("givens up to #|max givens #|at most # givens|up to # givens|no givens", Wish::MaxGivens),
    ("targets up to #|target up to #|max target #|largest target #", Wish::MaxTarget),
    ("numbers up to #|sums up to #|products up to #", Wish::MaxTarget),
    ("hidden signs|signs hidden|no signs|hide signs|no ops", |_| Wish::Signs(Signs::Hidden)),
    ("fewest signs|signs fewest", |_| Wish::Signs(Signs::Fewest)),
    ("shown signs|signs shown", |_| Wish::Signs(Signs::Shown)),
    ("long minus divide|long minus|long divide", |_| Wish::LongMinusDivide),
    ("fewest sums|drop sums", |_| Wish::DropSums),
    ("half turn|symmetric|symmetrical", |_| Wish::Symmetry(Symmetry::HalfTurn)),
    ("quarter turn", |_| Wish::Symmetry(Symmetry::QuarterTurn)),
    ("mirror|mirrored", |_| Wish::Symmetry(Symmetry::Mirror)),
    ("no symmetry|symmetry none", |_| Wish::Symmetry(Symmetry::None)),
    ("uniqueness alone|guessing allowed", |_| Wish::Ceiling(Grade::Guess)),
    ("no guessing|any grade", |_| Wish::Ceiling(Grade::Expert)),
    ("times tables|times table", |_| Wish::TimesTables),
    ("all operations|all ops", |_| Wish::Ops(Ops::ALL)),
    ("addition|add|plus|sums", |_| Wish::Ops(Ops::only(Op::Add))),
    ("subtraction|subtract|minus", |_| Wish::Ops(Ops::only(Op::Subtract))),
    ("multiplication|multiply|times|products", |_| Wish::Ops(Ops::only(Op::Multiply))),
    ("division|divide", |_| Wish::Ops(Ops::only(Op::Divide))),
];

const FILLERS: &str = "puzzle|puzzles|board|boards|grid|grids|sheet|sheets|cells|with|of|only|\
                       ops|operations|symmetry|difficulty|grade|kind";

/// The wish that the words start with, if they make one, and how many words that took.
pub fn read(words: &[Word]) -> Result<(Option<Wish>, usize), String> {
    let phrase = PHRASES.iter().find_map(|&(phrases, wish)| {
        starts_with(words, phrases).map(|(number, length)| (Some(wish(number)), length))
    });
    if let Some(found) = phrase.or_else(|| ceiling(words)) {
        return Ok(found);
    }
    let wish = match &words[0] {
        Word::Pause => None,
        Word::Number(count) => Some(Wish::Count(*count)),
        Word::Sides(height, width) if height == width => Some(Wish::Size(*height)),
        sides @ Word::Sides(..) => return Err(format!("a board is square, and {sides} is not")),
        Word::Signs(ops) => Some(Wish::Ops(*ops)),
        Word::Plain(_) if starts_with(words, FILLERS).is_some() => None,
        Word::Plain(word) => Some(name(word).ok_or_else(|| unknown(word))?),
    };
    Ok((wish, 1))
}

/// The number in the first phrase that matches (0 if it has none), and the phrase's length.
fn starts_with(words: &[Word], phrases: &str) -> Option<(u64, usize)> {
    phrases.split('|').find_map(|phrase| {
        phrase.split(' ').try_fold((0, 0), |(number, length), wanted| match words.get(length)? {
            Word::Number(number) if wanted == "#" => Some((*number, length + 1)),
            Word::Plain(word) if word == wanted => Some((number, length + 1)),
            _ => None,
        })
    })
}

fn ceiling(words: &[Word]) -> Option<(Option<Wish>, usize)> {
    let (_, length) = starts_with(words, "up to|at most|ceiling")?;
    let Word::Plain(grade) = words.get(length)? else { return None };
    Some((Some(Wish::Ceiling(Grade::from_key(grade)?)), length + 1))
}

fn name(word: &str) -> Option<Wish> {
    let grade = Grade::from_key(word).filter(|grade| Grade::FAIR.contains(grade));
    let kind = Kind::from_key(word).or_else(|| Kind::from_key(word.strip_suffix('s')?));
    grade.map(Wish::Grade).or(kind.map(Wish::Kind))
}

fn unknown(word: &str) -> String {
    let begins = |phrase: &&str| phrase.split(' ').next() == Some(word);
    let mut phrases = PHRASES.iter().flat_map(|(phrases, _)| phrases.split('|'));
    match phrases.find(begins) {
        Some(phrase) => {
            format!("\"{word}\" starts a phrase such as \"{}\"", phrase.replace('#', "N"))
        }
        None => format!(
            "\"{word}\" is not a recipe word. A line reads like \"20 easy 5x5 addition\"; the \
             grades are {}",
            crate::text::words::and(Grade::FAIR)
        ),
    }
}
