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

pub fn space(height: f32) -> Scene {
    Scene::new(Area::new(0.0, 0.0, 0.0, height))
}

pub struct Flow {
    height: f32,
    pages: Vec<Vec<Scene>>,
    used: f32,
}

impl Flow {
    pub fn new(height: f32) -> Self {
        Self { height, pages: Vec::new(), used: 0.0 }
    }

    /// Adds blocks after a gap. They stay together unless no page could hold them.
    pub fn add(&mut self, gap: f32, blocks: Vec<Scene>) {
        let whole: f32 = blocks.iter().map(|block| block.bounds.height()).sum();
        if whole <= self.height {
            return self.add_one(gap, stack(blocks));
        }
        for (index, block) in blocks.into_iter().enumerate() {
            self.add_one(if index == 0 { gap } else { 0.0 }, block);
        }
    }

    fn add_one(&mut self, gap: f32, block: Scene) {
        let height = block.bounds.height();
        match self.pages.last_mut() {
            Some(page) if self.used + gap + height <= self.height => {
                page.extend([space(gap), block]);
                self.used += gap + height;
            }
            _ => {
                self.pages.push(vec![block]);
                self.used = height;
            }
        }
    }

    pub fn pages(self) -> impl Iterator<Item = Scene> {
        self.pages.into_iter().map(stack)
    }
}
