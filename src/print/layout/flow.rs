//! Stacks blocks of text and pictures into pages.

use super::frame::rule;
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

/// The gap above the footnotes of a page.
const FOOTNOTE_GAP: f32 = 14.0;

/// A line of text or a picture, and the lines of the footnotes that must be on its page.
pub struct Line {
    pub scene: Scene,
    pub footnotes: Vec<Scene>,
}

impl From<Scene> for Line {
    fn from(scene: Scene) -> Self {
        Self { scene, footnotes: Vec::new() }
    }
}

impl Line {
    fn height(&self) -> f32 {
        let footnotes: f32 = self.footnotes.iter().map(|line| line.bounds.height()).sum();
        self.scene.bounds.height() + footnotes + if footnotes > 0.0 { FOOTNOTE_GAP } else { 0.0 }
    }
}

/// The gap above some lines that cannot be parted, and those lines as one.
type Block = (f32, Line);

pub struct Flow {
    /// The height of a page. It is infinite where all is to be one block.
    height: f32,
    blocks: Vec<Block>,
    /// The last block is a heading, which waits for what it heads.
    is_waiting: bool,
}

impl Flow {
    pub fn new(height: f32) -> Self {
        Self { height, blocks: Vec::new(), is_waiting: false }
    }

    /// Adds lines after a gap. They are never broken after the first or before the last, unless
    /// no page could hold two.
    pub fn add(&mut self, gap: f32, lines: Vec<impl Into<Line>>) {
        let (count, mut overflow) = (lines.len(), Vec::new());
        for (index, mut line) in lines.into_iter().map(Into::<Line>::into).enumerate() {
            if !line.footnotes.is_empty() && line.height() > self.height / 2.0 {
                overflow.append(&mut line.footnotes);
            }
            let is_bound =
                index > 0 && (count <= MOST_LINES_UNBROKEN || index == 1 || index + 1 == count);
            let is_bound = std::mem::take(&mut self.is_waiting) || is_bound;
            self.push(if index == 0 { gap } else { 0.0 }, line, is_bound);
        }
        // Footnotes that would fill the page follow their paragraph instead.
        if !overflow.is_empty() {
            self.add(FOOTNOTE_GAP / 2.0, overflow);
        }
    }

    /// `is_bound` keeps it on the page of the block before.
    fn push(&mut self, gap: f32, line: Line, is_bound: bool) {
        let fits =
            |(_, last): &mut Block| is_bound && last.height() + gap + line.height() <= self.height;
        let block = match self.blocks.pop_if(fits) {
            Some((above, last)) => {
                let scene = stack([last.scene, space(gap), line.scene]);
                (above, Line { scene, footnotes: [last.footnotes, line.footnotes].concat() })
            }
            None => (gap, line),
        };
        self.blocks.push(block);
    }

    /// A heading stays on the page of what comes next.
    pub fn add_heading(&mut self, gap: f32, lines: Vec<impl Into<Line>>) {
        self.add(gap, lines);
        self.is_waiting = true;
    }

    pub fn pages(self) -> impl Iterator<Item = Scene> {
        let (mut pages, mut used): (Vec<Vec<Block>>, f32) = (Vec::new(), 0.0);
        for (gap, block) in self.blocks {
            used += gap + block.height();
            match pages.last_mut() {
                Some(page) if used <= self.height => page.push((gap, block)),
                _ => {
                    used = block.height();
                    pages.push(vec![(gap, block)]);
                }
            }
        }
        if let [.., before, last] = &mut pages[..] {
            fill_out(last, used, before, self.height);
        }
        pages.into_iter().map(move |blocks| page(blocks, self.height))
    }
}

/// Moves blocks from the page before to a last page that would be nearly empty.
fn fill_out(last: &mut Vec<Block>, mut used: f32, before: &mut Vec<Block>, height: f32) {
    while used < LEAST_FILL * height && before.len() > 1 {
        let (gap, _) = last[0];
        let fits = |(_, line): &mut Block| line.height() + gap + used <= height;
        let Some(block) = before.pop_if(fits) else { return };
        used += block.1.height() + gap;
        last.insert(0, block);
    }
}

/// One page, with its footnotes at the foot, under a short rule.
fn page(blocks: Vec<Block>, height: f32) -> Scene {
    let (mut scenes, mut footnotes) = (Vec::new(), Vec::new());
    for (gap, line) in blocks {
        scenes.extend([space(gap), line.scene]);
        footnotes.extend(line.footnotes);
    }
    let text = stack(scenes.into_iter().skip(1));
    if footnotes.is_empty() {
        return text;
    }
    let mut divider = space(FOOTNOTE_GAP);
    rule(&mut divider, 0.0, text.bounds.width() / 4.0, FOOTNOTE_GAP * 0.7);
    let foot = stack([divider].into_iter().chain(footnotes));
    let spare = height - text.bounds.height() - foot.bounds.height();
    stack([text, space(if spare.is_finite() { spare } else { 0.0 }), foot])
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
