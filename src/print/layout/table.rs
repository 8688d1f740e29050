//! A table from Markdown, with a rule above and below it and under its head.

use super::flow::{space, stack};
use super::frame::rule;
use super::matter::spans;
use super::text::{Span, TextStyle, mixed, width_of};
use crate::engine::{Area, Scene, point};
use crate::print::markdown::{Alignment, Row};

/// One block for each row. The first row is the head.
pub fn table(alignments: &[Alignment], rows: &[Row], font: TextStyle, width: f32) -> Vec<Scene> {
    let styled = |(row, cells): (usize, &Row)| {
        let font = if row == 0 { font.bold() } else { font };
        Vec::from_iter(cells.iter().map(|words| spans(words, font)))
    };
    let rows = Vec::from_iter(rows.iter().enumerate().map(styled));
    let gap = (font.size * 1.5).min(width / alignments.len() as f32 / 4.0);
    let gaps = gap * (alignments.len() as f32 - 1.0);
    let widths = column_widths(&rows, alignments.len(), width - gaps);
    let (whole, padding) = (widths.iter().sum::<f32>() + gaps, font.size * 0.2);
    let mut blocks = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        let (mut block, mut left, mut height) = (Scene::default(), 0.0, font.leading());
        for ((cell, &room), alignment) in cells.iter().zip(&widths).zip(alignments) {
            let spare = (room - width_of(cell)).max(0.0);
            let offset = match alignment {
                Alignment::Right => spare,
                Alignment::Center => spare / 2.0,
                Alignment::Left | Alignment::None => 0.0,
            };
            let words = stack(mixed(cell, 0.0, room));
            height = height.max(words.bounds.height());
            block.place(words, point(left + offset, padding), 1.0);
            left += room + gap;
        }
        block.bounds = Area::new(0.0, 0.0, whole, height + 2.0 * padding);
        let bottom = block.bounds.max.y;
        if row == 0 {
            rule(&mut block, 0.0, whole, 0.0);
        }
        if row == 0 || row + 1 == rows.len() {
            rule(&mut block, 0.0, whole, bottom);
        }
        blocks.push(if row + 1 == rows.len() {
            stack([block, space(font.size * 0.4)])
        } else {
            block
        });
    }
    blocks
}

/// A narrow column gets all that it needs, and the wide ones share the rest equally.
fn column_widths(rows: &[Vec<Vec<Span>>], columns: usize, mut room: f32) -> Vec<f32> {
    let needed = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| width_of(cell) + 0.1).fold(0.0, f32::max)
    };
    let mut widths = Vec::from_iter((0..columns).map(needed));
    let mut narrowest_first = Vec::from_iter(0..columns);
    narrowest_first.sort_by(|&a, &b| widths[a].total_cmp(&widths[b]));
    for (done, column) in narrowest_first.into_iter().enumerate() {
        widths[column] = widths[column].min(room / (columns - done) as f32);
        room -= widths[column];
    }
    widths
}
