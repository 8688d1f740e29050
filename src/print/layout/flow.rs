//! Stacks blocks of text and pictures into pages.

use crate::engine::{Area, Scene, point};

/// Blocks, one under the other, as one block.
pub fn stack(blocks: impl IntoIterator<Item = Scene>) -> Scene {
    let mut stacked = Scene::default();
    for block in blocks {
        let (top, size) = (stacked.bounds.max.y, block.bounds);
        stacked.place(block, point(0.0, top), 1.0);
        stacked.bounds.max = point(stacked.bounds.max.x.max(size.width()), top + size.height());
    }
    stacked
}

/// Two blocks side by side, with their tops level.
pub fn beside(mut left: Scene, gap: f32, right: Scene) -> Scene {
    let (start, size) = (left.bounds.max.x + gap, right.bounds);
    left.place(right, point(start, 0.0), 1.0);
    left.bounds.max = point(start + size.width(), left.bounds.max.y.max(size.height()));
    left
}

pub fn space(height: f32) -> Scene {
    Scene::new(Area::new(0.0, 0.0, 0.0, height))
}

/// A paragraph of more lines may run on to the next page.
const MOST_LINES_UNBROKEN: usize = 5;
/// A last page that is emptier than this takes more from the one before.
const LEAST_FILL: f32 = 0.2;

pub struct Flow {
    height: f32,
    /// What cannot be broken, each with the gap above it.
    blocks: Vec<(f32, Scene)>,
    /// The last block is a heading, which waits for what it heads.
    is_waiting: bool,
}

impl Flow {
    pub fn new(height: f32) -> Self {
        Self { height, blocks: Vec::new(), is_waiting: false }
    }

    /// Adds lines after a gap. They are never broken after the first or before the last, unless
    /// no page could hold two.
    pub fn add(&mut self, gap: f32, lines: Vec<Scene>) {
        let count = lines.len();
        for (index, line) in lines.into_iter().enumerate() {
            let is_bound =
                index > 0 && (count <= MOST_LINES_UNBROKEN || index == 1 || index + 1 == count);
            let (gap, is_bound) = (
                if index == 0 { gap } else { 0.0 },
                std::mem::take(&mut self.is_waiting) || is_bound,
            );
            let fits = |last: &mut (f32, Scene)| {
                is_bound && last.1.bounds.height() + gap + line.bounds.height() <= self.height
            };
            let block = match self.blocks.pop_if(fits) {
                Some((above, last)) => (above, stack([last, space(gap), line])),
                None => (gap, line),
            };
            self.blocks.push(block);
        }
    }

    /// It stays on the page of what comes next.
    pub fn add_heading(&mut self, gap: f32, lines: Vec<Scene>) {
        self.add(gap, lines);
        self.is_waiting = true;
    }

    pub fn pages(self) -> impl Iterator<Item = Scene> {
        let used = |page: &[(f32, Scene)]| {
            page.iter().map(|(gap, block)| gap + block.bounds.height()).sum::<f32>() - page[0].0
        };
        let mut pages: Vec<Vec<(f32, Scene)>> = Vec::new();
        for (gap, block) in self.blocks {
            match pages.last_mut() {
                Some(page) if used(page) + gap + block.bounds.height() <= self.height => {
                    page.push((gap, block))
                }
                _ => pages.push(vec![(gap, block)]),
            }
        }
        if let [.., before, last] = &mut pages[..] {
            while used(last) < LEAST_FILL * self.height
                && before.len() > 1
                && let Some(block) =
                    before.pop_if(|it| it.1.bounds.height() + last[0].0 + used(last) <= self.height)
            {
                last.insert(0, block);
            }
        }
        pages.into_iter().map(|page| {
            stack(page.into_iter().flat_map(|(gap, block)| [space(gap), block]).skip(1))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_stands_alone_on_a_page_and_none_is_lost() {
        for count in 2..70 {
            let mut flow = Flow::new(200.0);
            flow.add(0.0, vec![space(10.0); count]);
            flow.add(0.0, vec![space(10.0)]);
            let heights = Vec::from_iter(flow.pages().map(|page| page.bounds.height()));
            assert!(heights.iter().all(|height| (30.0..=200.0).contains(height)), "{heights:?}");
            assert_eq!(heights.iter().sum::<f32>(), 10.0 * (count + 1) as f32);
        }
    }
}
