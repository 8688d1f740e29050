//! Paragraphs in several styles of type.

use std::ops::Range;

use super::{MOST_CHARACTERS, TextStyle, breaks, starts_rtl};
use crate::engine::{Align, Area, Scene, point};

/// Part of a paragraph.
pub type Span<'a> = (TextStyle<'a>, String);

/// As `mixed`, with a marker that starts `hang` before the first line.
pub fn listed(
    (font, marker): (TextStyle, &str),
    hang: f32,
    spans: &[Span],
    indent: f32,
    width: f32,
) -> Vec<Scene> {
    let margin = (indent - hang).max(0.0);
    let (mut lines, x, align) = if starts_rtl(&whole_text(spans)) {
        (mixed(spans, 0.0, width - indent), width - margin, Align::Right)
    } else {
        (mixed(spans, indent, width), margin, Align::Left)
    };
    if let Some(first) = lines.first_mut() {
        let font = TextStyle { is_rtl: Some(align == Align::Right), ..font };
        font.write(first, marker, point(x, font.size), align);
    }
    lines
}

/// The width of the spans on one line.
pub fn width_of(spans: &[Span]) -> f32 {
    spans.iter().map(|(font, text)| font.width(text)).sum()
}

/// A paragraph in several styles of one size, one block for each line.
pub fn mixed(spans: &[Span], indent: f32, width: f32) -> Vec<Scene> {
    let paragraph = StyledText::of(spans);
    let is_rtl = starts_rtl(&paragraph.text);
    let draw = |line: Range<usize>| {
        let mut block = Scene::new(Area::new(0.0, 0.0, width, spans[0].0.leading()));
        let (mut x, align, onwards) =
            if is_rtl { (width, Align::Right, -1.0) } else { (indent, Align::Left, 1.0) };
        for (font, piece) in paragraph.pieces(line.clone()) {
            let (font, words) =
                (TextStyle { is_rtl: Some(is_rtl), ..font }, &paragraph.text[piece.clone()]);
            font.write(&mut block, words, point(x, font.size), align);
            if piece.end < line.end {
                x += onwards * font.width(words);
            }
        }
        block
    };
    let lines = breaks::lines(&paragraph.text, |start| paragraph.fitting(start, width - indent));
    lines.into_iter().map(draw).collect()
}

fn whole_text(spans: &[Span]) -> String {
    spans.iter().map(|(_, text)| text.as_str()).collect()
}

/// The text of some spans, run together, and the bytes of it that each style covers.
struct StyledText<'a> {
    text: String,
    runs: Vec<(TextStyle<'a>, Range<usize>)>,
}

impl<'a> StyledText<'a> {
    fn of(spans: &[Span<'a>]) -> Self {
        let (mut runs, mut start) = (Vec::new(), 0);
        for (font, text) in spans {
            runs.push((*font, start..start + text.len()));
            start += text.len();
        }
        Self { text: whole_text(spans), runs }
    }

    /// The runs within these bytes, cut to them.
    fn pieces(&self, bytes: Range<usize>) -> impl Iterator<Item = (TextStyle<'a>, Range<usize>)> {
        let Range { start, end } = bytes;
        let first = self.runs.partition_point(|(_, run)| run.end <= start);
        let within = self.runs[first..].iter().take(MOST_CHARACTERS);
        let cut = within.map(move |(font, run)| (*font, run.start.max(start)..run.end.min(end)));
        cut.take_while(move |(_, piece)| piece.start < end)
    }

    /// Where a line that starts at this byte must end at the latest.
    fn fitting(&self, start: usize, mut room: f32) -> usize {
        let mut end = start;
        for (font, piece) in self.pieces(start..self.text.len()) {
            let words = &self.text[piece.clone()];
            end = piece.start + font.fitting(words, room);
            if end < piece.end || end == self.text.len() {
                break;
            }
            room -= font.width(words);
        }
        end
    }
}
