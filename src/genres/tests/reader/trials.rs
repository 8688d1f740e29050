//! How the reader follows a trial to its contradiction.

use super::Reader;
use crate::engine::*;

impl Reader<'_> {
    /// Follows a trial link by link. The reader may meet a contradiction before its end.
    pub(super) fn refutes(
        mut self,
        cell: Cell,
        digit: Digit,
        chain: &[Link],
        ending: &Contradiction,
    ) -> bool {
        self.marks[cell] = Digits::only(digit);
        for &Link { cell, claim, via } in chain {
            if !self.settles() {
                return true;
            }
            let mut gone = self.marks[cell] & claim.ruled_out();
            let scopes = match via {
                Via::Peer => Vec::new(),
                Via::OnlyPlace(house) => {
                    let places = self.places(&[house], (Digits::ANY - claim.ruled_out()).lowest());
                    gone = if places.iter().all(|&it| it == cell) { Digits::NONE } else { gone };
                    Vec::new()
                }
                Via::Line(house) => vec![self.cells(&[house])],
                Via::Clue => self.scopes_near(cell),
            };
            for scope in scopes {
                let rules_out =
                    self.in_none(if gone.is_empty() { Vec::new() } else { self.ways(&scope) });
                gone = gone.into_iter().filter(|&digit| !rules_out(cell, digit)).collect();
            }
            if !gone.is_empty() {
                return false;
            }
            self.marks[cell] -= claim.ruled_out();
        }
        !self.settles()
            || match ending {
                Contradiction::EmptyCell(_) | Contradiction::Repeated(..) => false,
                Contradiction::NoPlace(house, digit) => self.places(&[*house], *digit).is_empty(),
                Contradiction::Broken(clue) if clue.cells.is_empty() => {
                    Cell::all(self.marks.size())
                        .flat_map(|it| self.scopes_near(it))
                        .any(|it| it.len() == 2 && self.ways(&it).is_empty())
                }
                Contradiction::NoFilling(clue) | Contradiction::Broken(clue) => {
                    self.ways(&clue.cells).is_empty()
                }
                Contradiction::SumMissed(house, _) | Contradiction::LineUnfillable(house) => {
                    self.ways(&self.cells(&[*house])).is_empty()
                }
            }
    }

    /// The cells of each clue that may bear on the cell, those that have it first.
    fn scopes_near(&self, cell: Cell) -> Vec<Vec<Cell>> {
        let mut scopes = Vec::new();
        for clue in &self.puzzle.clues.further {
            let pairs = self.puzzle.around().of(clue).groups().into_iter().map(|it| it.to_vec());
            scopes.extend(if clue.cells.is_empty() {
                pairs.collect()
            } else {
                vec![clue.cells.clone()]
            });
        }
        scopes.retain(|scope| scope.contains(&cell));
        scopes.extend(
            self.puzzle
                .pattern()
                .into_iter()
                .filter(|cage| cage.iter().any(|&it| it == cell || self.sees(it, cell))),
        );
        scopes.sort_by_key(|scope| !scope.contains(&cell));
        scopes
    }

    /// Strikes out by every settled cell. Says whether all is still well.
    fn settles(&mut self) -> bool {
        let settled = self.marks.map(|digits| digits.single());
        self.strike(&settled);
        let clashes = |(a, digit): (Cell, Digit)| {
            digit != BLOCK && settled.known().any(|it| it.1 == digit && self.sees(a, it.0))
        };
        !self.marks.values().contains(&Digits::NONE)
            && !settled.known().any(clashes)
            && self.puzzle.houses().repeats(&settled).is_empty()
    }
}
