//! A change of further clues or of whole cages, which can be taken back.

use crate::engine::{Board, Cage, Change, Clue, Further, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Further(Further),
    Cage(Cage),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub taken: Vec<Piece>,
    pub put: Vec<Piece>,
}

impl Piece {
    pub fn clue(&self) -> Clue {
        match self {
            Self::Further(clue) => clue.clue(),
            Self::Cage(cage) => cage.clue(),
        }
    }
}

impl Revision {
    pub fn adding(clues: Vec<Further>) -> Self {
        Self { taken: Vec::new(), put: clues.into_iter().map(Piece::Further).collect() }
    }

    pub fn inverse(self) -> Self {
        Self { taken: self.put, put: self.taken }
    }

    /// Whether all that it takes is there.
    pub fn applies_to(&self, board: &Board) -> bool {
        self.taken.iter().all(|piece| match piece {
            Piece::Further(clue) => board.clues.further.contains(clue),
            Piece::Cage(cage) => board.clues.cages.contains(cage),
        })
    }

    pub fn apply(&self, board: &mut Board) {
        let clues = &mut board.clues;
        for piece in &self.taken {
            match piece {
                Piece::Further(clue) => clues.further.retain(|other| other != clue),
                Piece::Cage(cage) => clues.cages.retain(|other| other != cage),
            }
        }
        for piece in &self.put {
            match piece {
                Piece::Further(clue) => clues.further.push(clue.clone()),
                Piece::Cage(cage) => clues.cages.push(cage.clone()),
            }
        }
        clues.cages.sort_unstable_by_key(Cage::anchor);
    }

    pub fn applied_to(&self, board: &Board) -> Board {
        let mut revised = board.clone();
        self.apply(&mut revised);
        revised
    }

    /// Whether the grid breaks something that it puts on the board.
    pub fn rules_out(&self, board: &Board, grid: &Grid) -> bool {
        self.put.iter().any(|piece| match piece {
            Piece::Further(clue) => board.around().of(clue).is_broken(&grid.to_partial()),
            Piece::Cage(cage) => !board.rules.holds(cage, grid),
        })
    }

    pub fn change(&self) -> Change {
        let clues = |pieces: &[Piece]| Vec::from_iter(pieces.iter().map(Piece::clue));
        let only_in = |longer: &Further, other: &Further| {
            longer.cells.iter().copied().find(|cell| !other.cells.contains(cell))
        };
        match (self.taken.first(), self.put.first()) {
            (Some(Piece::Further(old)), Some(Piece::Further(new))) => match only_in(new, old) {
                Some(cell) => Change::Lengthen(old.clue(), cell),
                None => Change::Shorten(old.clue(), only_in(old, new).unwrap_or_default()),
            },
            (_, Some(Piece::Cage(bare))) if bare.target.is_none() => {
                Change::Remove(clues(&self.taken))
            }
            (_, Some(_)) => Change::Print(clues(&self.put)),
            (_, None) => Change::Remove(clues(&self.taken)),
        }
    }
}
