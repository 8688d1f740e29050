//! The reasons for the ladder's steps, worked out only when they will be read.

use super::line::{BLOCKED, Line, Pair, Places, window_lengths};
use super::search::Layout;
use super::stage::Stage;
use crate::engine::chain::{Constraint, Losses};
use crate::engine::{
    Cell, Contradiction, Difficulty, Digits, House, Ones, Reason, Step, Via, Window,
};

/// One line of a board.
#[derive(Clone, Copy)]
pub struct OneLine<'b> {
    pub layout: Layout<'b>,
    pub number: usize,
}

impl OneLine<'_> {
    fn house(self) -> House {
        self.layout.geometry.houses()[self.number]
    }

    fn cell(self, place: usize) -> Cell {
        self.layout.geometry.cell(self.layout.cell(self.number, place))
    }

    fn cells(self, places: Places) -> Vec<Cell> {
        Ones(places).map(|place| self.cell(place)).collect()
    }

    fn window(self, pair: Pair) -> Window {
        self.cell(pair.first)..=self.cell(pair.second)
    }

    /// The step by which a stage leaves `after` of this line.
    pub fn step(
        self,
        state: &[Digits],
        stage: Stage,
        difficulty: Difficulty,
        after: &Line,
    ) -> Step {
        let (line, house) = (self.layout.read(state, self.number), self.house());
        let (sum, mut evidence) = (line.sum.unwrap_or_default(), line.all());
        let lost = |place: usize| line.cells[place] - after.cells[place];
        let changed = (0..line.size).filter(|&place| !lost(place).is_empty());
        let reason = match stage {
            Stage::UsedUp => {
                let gone = Digits::union(changed.clone().map(lost));
                evidence = line.places(|cell| !cell.is_open() && cell.meets(gone));
                Reason::UsedUp(house, gone)
            }
            Stage::OnlyPlace => Reason::OnlyPlace(
                house,
                after.cells[changed.clone().next().unwrap_or_default()].lowest(),
            ),
            Stage::Scope => {
                let windows = line.pairs().map(|pair| self.window(pair)).collect();
                Reason::WindowLengths {
                    house,
                    sum,
                    lengths: window_lengths(line.size, sum),
                    windows,
                }
            }
            Stage::FewWindows | Stage::Bounds => {
                let windows =
                    line.pairs().filter(|&pair| line.reaches(pair)).map(|pair| self.window(pair));
                Reason::WindowBounds {
                    house,
                    sum,
                    windows: windows.collect(),
                    open: line.pairs().count(),
                }
            }
            Stage::Subset => {
                let (places, digits) = line.subset().unwrap_or_default();
                let others = line.places(Digits::is_open) & !places;
                let blocks = 2 - line.places(|cell| cell == BLOCKED).count_ones() as usize;
                if places.count_ones() <= others.count_ones() {
                    evidence = places;
                    Reason::NakedSubset { house, cells: self.cells(places), digits, blocks }
                } else {
                    evidence = others;
                    let digits = Digits::union(Ones(others).map(|place| after.cells[place]));
                    Reason::HiddenSubset { house, cells: self.cells(others), digits, blocks }
                }
            }
            Stage::FewWays | Stage::Ways => {
                let ways = line.ways();
                let misfit =
                    |place| (self.cell(place), lost(place) & allowed_by(&line, &ways, place));
                let misfits =
                    changed.clone().map(misfit).filter(|misfit| !misfit.1.is_empty()).collect();
                let ways = ways.into_iter().map(|(pair, sets)| (self.window(pair), sets)).collect();
                Reason::LineFillings { house, sum, ways, misfits }
            }
        };
        let removed = changed.map(|place| (self.cell(place), lost(place))).collect();
        Step::new(difficulty, (reason, self.cells(evidence)), removed, state)
    }
}

/// What a place could hold, going only by which digits each way puts inside its window.
fn allowed_by(line: &Line, ways: &[(Pair, Vec<Digits>)], place: usize) -> Digits {
    let allowed =
        |pair: Pair, set: Digits| match (pair.ends() >> place & 1, pair.window() >> place & 1) {
            (1, _) => BLOCKED,
            (_, 1) => set,
            _ => line.digits() - set,
        };
    let each = ways.iter().flat_map(|(pair, sets)| sets.iter().map(|&set| allowed(*pair, set)));
    Digits::union(each)
}

impl Constraint for OneLine<'_> {
    fn revise(&self, candidates: &[Digits]) -> Option<Losses> {
        let left = self.layout.read(candidates, self.number).gac()?.line.cells;
        let members = self.layout.geometry.members(self.number).iter();
        Some(members.zip(left).map(|(&cell, left)| (cell, candidates[cell] - left)).collect())
    }

    fn via(&self) -> Via {
        Via::Line(self.house())
    }

    fn contradiction(&self, candidates: &[Digits]) -> Contradiction {
        let mut line = self.layout.read(candidates, self.number);
        match line.sum.take().filter(|_| line.gac().is_some()) {
            Some(sum) => Contradiction::SumMissed(self.house(), sum),
            None => Contradiction::LineUnfillable(self.house()),
        }
    }
}
