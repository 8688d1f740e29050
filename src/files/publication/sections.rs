//! The sections of a book, and which puzzles each takes.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Numbers, PerPage, PrintedRules, Topic};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Section {
    /// If empty, it is named after what it holds.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Markdown for its opening page.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub words: String,
    /// It takes the puzzles of these topics that no section picks by number.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub topics: Vec<Topic>,
    /// Places in the bank.
    #[serde(skip_serializing_if = "Numbers::is_empty")]
    pub puzzles: Numbers,
    /// With none, as the book has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per_page: Option<PerPage>,
    /// The rules above its puzzles. With none, those that the book has not taught.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<PrintedRules>,
    /// By rising difficulty, and not as the bank has them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sorted: bool,
}

impl Section {
    pub fn of(topics: impl IntoIterator<Item = Topic>) -> Self {
        Self { topics: topics.into_iter().collect(), ..Self::default() }
    }

    pub fn has_own_words(&self) -> bool {
        !(self.name.is_empty() && self.words.is_empty())
    }

    fn has_topic(&self, topic: &Topic) -> bool {
        self.topics.iter().any(|own| own.includes(topic))
    }
}

/// Shares out puzzles, each given as its place in the bank and its topic. Gives the `settled`
/// sections and then one for each topic that is left, each with the indices of its puzzles.
pub fn divide(settled: &[Section], puzzles: &[(usize, Topic)]) -> Vec<(Section, Vec<usize>)> {
    let mut sections = Vec::from_iter(settled.iter().map(|it| (it.clone(), Vec::new())));
    let mut owners: HashMap<&Topic, usize> = HashMap::new();
    for (index, (place, topic)) in puzzles.iter().enumerate() {
        let by_number = settled.iter().position(|section| section.puzzles.contains(*place));
        let owner = match by_number {
            Some(owner) => owner,
            None => {
                *owners.entry(topic).or_insert_with(|| section_for(topic, settled, &mut sections))
            }
        };
        sections[owner].1.push(index);
    }
    put_in_order(&mut sections[settled.len()..]);
    sections
}

/// The index of the settled section that takes the topic, or else of a new one.
fn section_for(topic: &Topic, settled: &[Section], all: &mut Vec<(Section, Vec<usize>)>) -> usize {
    if let Some(index) = settled.iter().position(|section| section.has_topic(topic)) {
        return index;
    }
    all.push((Section::of([topic.clone()]), Vec::new()));
    all.len() - 1
}

/// Topics that come one after another keep their order. If they are shuffled, each variant rises
/// by grade and then by size. Each section has one topic, and some puzzles.
fn put_in_order(sections: &mut [(Section, Vec<usize>)]) {
    if sections.is_sorted_by(|(_, earlier), (_, later)| earlier.last() < later.first()) {
        return;
    }
    let variants = Vec::from_iter(sections.iter().map(|(it, _)| it.topics[0].variant.clone()));
    sections.sort_by_cached_key(|(section, _)| {
        let Topic { variant, size, grade } = &section.topics[0];
        (variants.iter().position(|first| first == variant), grade.is_none(), *grade, *size)
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn topic(text: &str) -> Topic {
        text.to_owned().try_into().unwrap()
    }

    fn divided(settled: &[Section], topics: &[&str]) -> Vec<Vec<usize>> {
        let puzzles = Vec::from_iter((1..).zip(topics.iter().map(|text| topic(text))));
        divide(settled, &puzzles).into_iter().map(|(_, indices)| indices).collect()
    }

    #[test]
    fn runs_keep_their_order_and_a_shuffle_rises() {
        let [easy, hard, killer] = ["easy 6x6 calcudoku", "hard 6x6 calcudoku", "easy 9x9 killer"];
        assert_eq!(divided(&[], &[hard, killer, killer, easy]), [vec![0], vec![1, 2], vec![3]]);
        assert_eq!(divided(&[], &[hard, killer, easy, hard]), [vec![2], vec![0, 3], vec![1]]);
    }

    #[test]
    fn a_number_comes_before_a_topic_and_no_puzzle_is_lost() {
        let any_grade = Section::of([topic("6x6 calcudoku")]);
        let picked = Section { puzzles: "2, 70-80".parse().unwrap(), ..Section::default() };
        let topics =
            ["easy 6x6 calcudoku", "hard 6x6 calcudoku", "easy 6x6 jigsaw", "6x6 calcudoku"];
        assert_eq!(divided(&[any_grade, picked], &topics), [vec![0, 3], vec![1], vec![2]]);
    }

    #[test]
    fn topics_and_numbers_read_back_as_they_are_written() {
        for text in ["easy 9x9 killer+jigsaw+diagonals+thermo", "5x5 kropki", "guess 9x9 windoku"] {
            assert_eq!(topic(text).to_string(), text);
        }
        assert_eq!("7, 1–3,2-4; 6".parse::<Numbers>().unwrap().to_string(), "1-4, 6-7");
        for bad in ["0", "3-1", "a", "1-99999999"] {
            assert!(bad.parse::<Numbers>().is_err(), "{bad}");
        }
    }
}
