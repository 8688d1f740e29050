//! The publisher's own words, from Markdown.

use super::Typesetter;
use super::flow::{Flow, Line, space, stack};
use super::table::table;
use super::text::{Span, TextStyle, clean, listed};
use crate::engine::{Area, Item, Scene};
use crate::print::markdown::{
    self, Block, HeadingLevel, Inline, LineEnds, Paragraph, footnote_mark,
};
use crate::print::{INCH, LEAST_DPI};

/// Lists and quotations are indented no deeper.
const DEEPEST: usize = 4;
/// The most of a page's height that a picture takes.
const PICTURE_SHARE: f32 = 0.6;

impl<'a> Typesetter<'a> {
    /// Each top heading starts a page, and names the pages up to the next.
    pub(super) fn matter(&self, text: &str, body: Area) -> Vec<(String, Vec<Scene>)> {
        let flows = self.flows(text, LineEnds::Spaces, self.styles.body, body, body.height());
        flows.into_iter().map(|(name, flow)| (name, flow.pages().collect())).collect()
    }

    /// A few words as one block, however deep that is, with their lines as they were typed.
    pub(super) fn prose(&self, text: &str, font: TextStyle<'a>, room: Area) -> Scene {
        let flows = self.flows(text, LineEnds::Kept, font, room, f32::INFINITY);
        stack(flows.into_iter().flat_map(|(_, flow)| flow.pages()))
    }

    fn flows(
        &self,
        text: &str,
        line_ends: LineEnds,
        font: TextStyle<'a>,
        room: Area,
        page_height: f32,
    ) -> Vec<(String, Flow)> {
        let markdown = markdown::read(text, line_ends, &self.style.language);
        let (width, gap) = (room.width(), font.size * 0.7);
        let mut flows = vec![(String::new(), Flow::new(page_height))];
        for (block, footnotes) in &markdown.blocks {
            if let Block::Heading(HeadingLevel::H1, words) = block {
                flows.push((clean(words), Flow::new(page_height)));
            }
            let (above, scenes) = match block {
                Block::Heading(HeadingLevel::H1, words) => {
                    (0.0, self.opening(&clean(words), width))
                }
                Block::Heading(HeadingLevel::H2, words) => {
                    (2.0 * gap, font.bold().sized(font.size * 1.22).paragraph(&clean(words), width))
                }
                Block::Heading(_, words) => {
                    (2.0 * gap, font.bold().paragraph(&clean(words), width))
                }
                Block::Paragraph(it) => {
                    (if it.runs_on { 0.0 } else { gap }, paragraph(it, font, width))
                }
                Block::Rule => (gap, vec![self.ornament(self.styles.label, width)]),
                Block::Table(alignments, rows) => (1.5 * gap, table(alignments, rows, font, width)),
                Block::Picture { address, description, caption } => {
                    match self.figure(address, caption, room) {
                        Some(figure) => (1.5 * gap, vec![figure]),
                        None => (gap, font.italic().paragraph(description, width)),
                    }
                }
            };
            let mut lines = Vec::from_iter(scenes.into_iter().map(Line::from));
            for number in footnotes.clone() {
                self.add_footnote(&mut lines, number, &markdown.footnotes[number], width);
            }
            let (_, flow) = flows.last_mut().expect("there is a first");
            match block {
                Block::Heading(..) => flow.add_heading(above, lines),
                _ => flow.add(above, lines),
            }
        }
        flows
    }

    /// Adds a footnote to the line that has its mark.
    fn add_footnote(&self, lines: &mut [Line], number: usize, words: &[Inline], width: f32) {
        let (mark, font) = (footnote_mark(number), self.styles.small);
        let has_mark = |item: &Item| matches!(item, Item::Text(it) if it.text.contains(&mark));
        let marked = lines.iter().position(|line| line.scene.items.iter().any(has_mark));
        if let Some(line) = lines.get_mut(marked.unwrap_or_default()) {
            let indent = font.width(&mark) + font.size * 0.3;
            line.footnotes.extend(listed(
                (font, &mark),
                indent,
                &spans(words, font),
                indent,
                width,
            ));
        }
    }

    /// A picture over its caption, as large as prints sharply and fits. `None` if it has not been read.
    fn figure(&self, address: &str, caption: &str, room: Area) -> Option<Scene> {
        let pixels = self.style.pictures.get(address)?.greys.clone();
        let (wide, high) = (pixels.width() as f32, pixels.height() as f32);
        let scale =
            (INCH / LEAST_DPI).min(room.width() / wide).min(room.height() * PICTURE_SHARE / high);
        let area = Area::new(0.0, 0.0, wide * scale, high * scale);
        let picture = Scene { bounds: area, items: vec![Item::Picture { area, pixels }] };
        let font = self.styles.small.italic();
        let caption = self.display(font, &clean(caption), room.width(), 3);
        Some(stack([self.aligned(picture, room.width()), space(font.size * 0.4), caption]))
    }
}

pub fn spans<'a>(words: &[Inline], font: TextStyle<'a>) -> Vec<Span<'a>> {
    let span = |inline: &Inline| {
        let slanted = if inline.is_italic { font.italic() } else { font };
        let weighted = if inline.is_bold { slanted.bold() } else { slanted };
        (weighted.struck(inline.is_struck), inline.text.clone())
    };
    words.iter().map(span).collect()
}

fn paragraph(
    Paragraph { words, marker, depth, .. }: &Paragraph,
    font: TextStyle,
    width: f32,
) -> Vec<Scene> {
    // Only a line of code starts with spaces.
    let spaces = words[0].text.chars().take_while(|&c| c == ' ').count();
    let hang = font.size * 1.8;
    let indent = DEEPEST.min(*depth) as f32 * hang + spaces as f32 * font.size / 2.0;
    listed((font.bold(), marker), hang, &spans(words, font), indent.min(width / 2.0), width)
}
