//! Taking away what a board does not need: walls, and signs.

use super::Bench;
use super::design::Design;
use crate::engine::genre::{Action, Refusal};
use crate::engine::grid::Cell;
use crate::engine::rng::{Rng, mix};
use crate::engine::solve::Grade;
use crate::genres::cages::cage::Cage;
use crate::text::words;

impl Bench<'_, '_> {
    /// Merges neighbouring cages, keeping each merge after which the board is still solved within
    /// the ceiling, until a whole pass is refused.
    pub fn tighten(&mut self, ceiling: Grade) -> Result<(), Refusal> {
        let size = self.design.size();
        let mut walls: Vec<[Cell; 2]> = Cell::all(size)
            .flat_map(|cell| {
                [(0, 1), (1, 0)].map(|(down, right)| Some([cell, cell.offset(down, right, size)?]))
            })
            .flatten()
            .collect();
        self.rng.shuffle(&mut walls);
        let salt = self.rng.bits();
        // The pairs refused since the board last changed. Trying them again would end the same way.
        let mut refused: Vec<[Cell; 2]> = Vec::new();
        let mut quiet_walls = 0;
        for &wall in walls.iter().cycle() {
            if quiet_walls == walls.len() {
                break;
            }
            quiet_walls += 1;
            let mut pair = wall.map(|cell| self.design.cage_at(cell).anchor());
            pair.sort_unstable();
            if pair[0] == pair[1] || refused.contains(&pair) {
                continue;
            }
            // A pair gets the same clue in every pass, so its fillings are listed only once.
            let labels =
                &mut Rng::new(mix(salt ^ pair[0].index(size) as u64) ^ pair[1].index(size) as u64);
            let Some(merged) = self.design.merged(wall, labels) else { continue };
            let old = self.design.replace(merged);
            if let Some(obstacle) = self.judge.obstacle(&self.design, ceiling, self.budget)? {
                self.design.put(old.clone());
                refused.push(pair);
                self.judge.tally.refused_merges += 1;
                self.tape.record(|| {
                    let reason =
                        format!("Kept {} apart: merged, {}.", words::and(&old), obstacle.reason());
                    self.design.frame(Action::Refuse, reason, &old, &obstacle.cells)
                });
            } else {
                (quiet_walls, self.judge.tally.merges) = (0, self.judge.tally.merges + 1);
                refused.clear();
                self.tape.record(|| {
                    self.design.frame(
                        Action::Remove,
                        merge_reason(&self.design, &old, wall[0], ceiling),
                        &old,
                        &[],
                    )
                });
            }
        }
        Ok(())
    }

    /// Hides each sign that uniqueness does not need. Hiding only ever adds answers, so one pass
    /// leaves none that could still go. Says whether every sign left is proved to be needed.
    pub fn hide_spare_signs(&mut self) -> Result<bool, Refusal> {
        let is_spare = |cage: &&Cage| cage.printed_op().is_some() && !cage.clue_locked;
        let mut signed: Vec<Cage> = self.design.cages().filter(is_spare).cloned().collect();
        self.rng.shuffle(&mut signed);
        let mut is_proved = true;
        for cage in signed {
            self.design.put([Cage { hidden: true, ..cage.clone() }]);
            let obstacle = self.judge.obstacle(&self.design, Grade::Guess, self.budget)?;
            let changed = std::slice::from_ref(&cage);
            let Some(obstacle) = obstacle else {
                self.tape.record(|| {
                    self.design.frame(
                        Action::Remove,
                        format!("Hid the sign of {cage}: still one answer."),
                        changed,
                        &[],
                    )
                });
                continue;
            };
            is_proved &= obstacle.second_answer(self.design.square()).is_some();
            self.design.put([cage.clone()]);
            self.tape.record(|| {
                let reason = format!("Kept the sign of {cage}: without it, {}.", obstacle.reason());
                self.design.frame(Action::Refuse, reason, changed, &obstacle.cells)
            });
        }
        Ok(is_proved)
    }
}

fn merge_reason(design: &Design, old: &[Cage], inside: Cell, ceiling: Grade) -> String {
    let within =
        if ceiling == Grade::Guess { String::new() } else { format!(", no harder than {ceiling}") };
    format!(
        "Merged {} into {}: still one answer{within}.",
        words::and(old),
        design.cage_at(inside).text()
    )
}
