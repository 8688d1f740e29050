//! A board as a solver has it: digits written in, and pencil marks in the other cells. Also its
//! singles, the steps that write a digit at one look.

use super::{Difficulty, Grade, Peers, Reason, Removals, Step, Technique};
use crate::engine::grid::{
    BLOCK, Candidates, Cell, Digit, Digits, Geometry, House, Houses, Partial,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// A written cell keeps its digit here.
    pub marks: Candidates,
    pub written: Partial,
}

impl Position {
    /// `marks` are the solver's own. The written digits are struck from them.
    pub fn new(written: &Partial, marks: Candidates, houses: &Houses, peers: &Peers) -> Self {
        let mut position = Self { marks, written: written.map(|_| None) };
        for (cell, digit) in written.known() {
            position.write(cell, digit, houses, peers);
        }
        position
    }

    /// Gives all that the digit rules out elsewhere, whether or not that was gone already.
    pub fn write(&mut self, cell: Cell, digit: Digit, houses: &Houses, peers: &Peers) -> Removals {
        let (geometry, only) = (&houses.geometry, Digits::only(digit));
        (self.marks[cell], self.written[cell]) = (only, Some(digit));
        let (index, written) = (cell.index(geometry.size()), self.written.values());
        let barred = if digit == BLOCK {
            let is_block = |&&other: &&usize| written[other] == Some(BLOCK);
            let lines = geometry.houses_of(index).map(|house| geometry.members(house));
            let full = lines.filter(|line| {
                line.iter().filter(is_block).count() == houses.alphabet.quota(BLOCK)
            });
            geometry.cells(full.flatten().filter(|other| !is_block(other)).copied())
        } else {
            geometry.cells(peers.of_all([index]))
        };
        for &other in &barred {
            self.marks[other] -= only;
        }
        barred.into_iter().map(|other| (other, only)).collect()
    }

    /// The easiest single. It removes nothing yet. `last_digit` is the grade of a cell's last
    /// candidate, if that may be used.
    pub fn easiest_single(
        &self,
        houses: &Houses,
        peers: &Peers,
        last_digit: Option<Grade>,
    ) -> Option<Step> {
        let (geometry, written) = (&*houses.geometry, self.written.values());
        let hidden = self.easiest_hidden_single(houses);
        if let Some((grade, (cell, digit))) = last_digit.zip(self.naked_single()) {
            let effort = if grade == Grade::Easy { 1 } else { geometry.size() };
            let difficulty = Difficulty::new(Technique::NakedSingle, grade, effort);
            if hidden.is_none_or(|(other, ..)| difficulty < other) {
                let reason =
                    last_digit_reason(geometry, peers, written, cell.index(geometry.size()));
                return Some(Step::writing(difficulty, reason, vec![(cell, digit)]));
            }
        }
        let (difficulty, house, digit) = hidden?;
        let is_place =
            |&cell: &usize| written[cell].is_none() && self.marks.values()[cell].contains(digit);
        let places = Vec::from_iter(geometry.members(house).iter().copied().filter(is_place));
        let reason = if houses.alphabet.has_blocks() {
            (Reason::OnlyPlace(geometry.houses()[house], digit), geometry.cells_of(house))
        } else {
            last_place_reason(geometry, peers, written, (places[0], digit), house)
        };
        let placed = places.into_iter().map(|cell| (geometry.cell(cell), digit)).collect();
        Some(Step::writing(difficulty, reason, placed))
    }

    /// The first empty cell with one mark left, and that mark.
    fn naked_single(&self) -> Option<(Cell, Digit)> {
        let mut empty = self.marks.iter().filter(|&(cell, _)| self.written[cell].is_none());
        empty.find_map(|(cell, marks)| Some((cell, marks.single()?)))
    }

    /// Gives its difficulty, the index of its house, and its digit.
    fn easiest_hidden_single(&self, houses: &Houses) -> Option<(Difficulty, usize, Digit)> {
        let (geometry, written) = (&*houses.geometry, self.written.values());
        let technique =
            if houses.alphabet.has_blocks() { Technique::Line } else { Technique::HiddenSingle };
        let rated = |(house, digit): (usize, Digit)| {
            let empty = geometry.members(house).iter().filter(|&&it| written[it].is_none()).count();
            let effort = 1 + scanning_effort(geometry.houses()[house], empty);
            (Difficulty::new(technique, Grade::Easy, effort), house, digit)
        };
        self.hidden_singles(self.marks.values(), houses).map(rated).min()
    }

    /// Each house, by its index, and digit for which these marks leave just the places that it still
    /// needs.
    pub fn hidden_singles(
        &self,
        marks: &[Digits],
        houses: &Houses,
    ) -> impl Iterator<Item = (usize, Digit)> {
        (0..houses.geometry.houses().len()).flat_map(move |house| {
            let [mut once, mut twice, mut thrice, mut unwritten] = [Digits::NONE; 4];
            for &cell in houses.geometry.members(house) {
                thrice |= twice & marks[cell];
                twice |= once & marks[cell];
                once |= marks[cell];
                unwritten |=
                    if self.written.values()[cell].is_none() { marks[cell] } else { Digits::NONE };
            }
            let block = Digits::only(BLOCK);
            let exact = (once - twice - block) | ((twice - thrice) & block);
            (exact & unwritten).into_iter().map(move |digit| (house, digit))
        })
    }
}

/// A digit's last place is found by scanning one house, most readily a box or a house that is nearly
/// full.
pub fn scanning_effort(house: House, empty: usize) -> usize {
    if matches!(house, House::Box(_) | House::Region(_)) { empty.div_ceil(2) } else { empty }
}

/// Names, greedily, the fewest written digits that shut the digit out of the house's other cells.
pub fn last_place_reason(
    geometry: &Geometry,
    peers: &Peers,
    written: &[Option<Digit>],
    (cell, digit): (usize, Digit),
    house: usize,
) -> (Reason, Vec<Cell>) {
    let (name, members) = (geometry.houses()[house], geometry.members(house).iter().copied());
    let mut others =
        Vec::from_iter(members.clone().filter(|&it| it != cell && written[it].is_none()));
    if others.is_empty() {
        return (Reason::LastCell(name, digit), geometry.cells(members));
    }
    let alike = (0..written.len()).filter(|&other| written[other] == Some(digit));
    let barred =
        |by: usize, others: &[usize]| others.iter().filter(|&&it| peers.sees(by, it)).count();
    let mut blockers = Vec::new();
    while let Some(by) =
        alike.clone().filter(|&by| barred(by, &others) > 0).max_by_key(|&by| barred(by, &others))
    {
        others.retain(|&other| !peers.sees(by, other));
        blockers.push(by);
    }
    blockers.sort_unstable();
    let reason = if others.is_empty() {
        Reason::BlockedBy(geometry.cells(blockers.iter().copied()), name, digit)
    } else {
        Reason::OnlyPlace(name, digit)
    };
    (reason, geometry.cells(members.chain(blockers)))
}

pub fn last_digit_reason(
    geometry: &Geometry,
    peers: &Peers,
    written: &[Option<Digit>],
    cell: usize,
) -> (Reason, Vec<Cell>) {
    let holder = |digit| peers.of_all([cell]).find(|&peer| written[peer] == Some(digit));
    let holders = geometry.cells(Digits::up_to(geometry.size()).into_iter().filter_map(holder));
    let cell = geometry.cell(cell);
    if holders.len() + 1 == geometry.size() {
        (Reason::LastDigit(cell), holders)
    } else {
        (Reason::LastCandidate(cell), vec![cell])
    }
}
