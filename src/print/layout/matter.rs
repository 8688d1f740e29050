//! The publisher's own pages, from Markdown.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::Typesetter;
use super::flow::{Flow, beside, space, stack};
use super::markdown::events;
use super::text::{Span, clean};
use crate::engine::{Area, Scene};

/// Lists and quotations are indented no deeper.
const DEEPEST: usize = 4;

pub fn has_picture(markdown: &str) -> bool {
    events(markdown).iter().any(|event| matches!(event, Event::Start(Tag::Image { .. })))
}

/// The paragraph that is being gathered, and what it lies within.
#[derive(Default)]
struct Gathering<'a> {
    spans: Vec<Span<'a>>,
    marker: String,
    /// The next number of each list, or none for bullets.
    lists: Vec<Option<u64>>,
    quotes: usize,
    emphases: usize,
    strongs: usize,
    /// A line was broken by hand, so no gap comes before the next.
    runs_on: bool,
    /// Where each open link leads, and the first span of its text.
    links: Vec<(String, usize)>,
    /// The columns of the table that is open, and the cells of its row so far.
    columns: usize,
    cells: Vec<Scene>,
}

impl<'a> Typesetter<'a> {
    /// Each top heading starts a page, and names the pages up to the next.
    pub(super) fn matter(&self, markdown: &str, body: Area) -> Vec<(String, Vec<Scene>)> {
        let (font, width, gap) = (self.styles.body, body.width(), self.styles.body.size * 0.7);
        let (mut parts, mut now) = (Vec::new(), Gathering::default());
        let (mut name, mut flow) = (String::new(), Flow::new(body.height()));
        for event in events(markdown) {
            let slanted = if now.emphases + now.quotes > 0 { font.italic() } else { font };
            let font = if now.strongs > 0 { slanted.bold() } else { slanted };
            match event {
                Event::Text(text)
                | Event::Code(text)
                | Event::Html(text)
                | Event::InlineHtml(text) => {
                    for line in text.split_inclusive('\n') {
                        now.spans.push((font, line.trim_end_matches('\n').into()));
                        if line.ends_with('\n') {
                            now.finish(&mut flow, width, true);
                        }
                    }
                }
                Event::SoftBreak => now.spans.push((font, " ".into())),
                Event::HardBreak => now.finish(&mut flow, width, true),
                Event::Rule => flow.add(gap, vec![self.ornament(self.styles.label, width)]),
                Event::Start(Tag::Emphasis) => now.emphases += 1,
                Event::End(TagEnd::Emphasis) => now.emphases -= 1,
                Event::Start(Tag::Strong) => now.strongs += 1,
                Event::End(TagEnd::Strong) => now.strongs -= 1,
                Event::Start(Tag::Link { dest_url, .. }) => {
                    now.links.push((dest_url.into_string(), now.spans.len()))
                }
                Event::End(TagEnd::Link) => {
                    let (address, first) = now.links.pop().unwrap_or_default();
                    if !now.spans.iter().skip(first).any(|span| span.1 == address) {
                        now.spans.push((font, format!(" ({address})")));
                    }
                }
                Event::End(TagEnd::Heading(level)) => {
                    let words = clean(&String::from_iter(now.spans.drain(..).map(|span| span.1)));
                    if level == HeadingLevel::H1 {
                        let done = std::mem::replace(&mut flow, Flow::new(body.height()));
                        flow.add_heading(0.0, self.opening(&words, width));
                        parts.push((std::mem::replace(&mut name, words), done));
                    } else {
                        let font =
                            if level == HeadingLevel::H2 { self.styles.label } else { font.bold() };
                        flow.add_heading(2.0 * gap, font.paragraph(&words, width));
                    }
                }
                Event::FootnoteReference(name) => now.spans.push((font, format!("[{name}]"))),
                Event::Start(Tag::FootnoteDefinition(name)) => {
                    now.finish(&mut flow, width, false);
                    now.marker = format!("[{name}]");
                    now.lists.push(None);
                }
                Event::Start(Tag::TableHead) => now.strongs += 1,
                Event::End(TagEnd::TableCell) => {
                    let room = width / now.columns as f32 - gap;
                    let lines = super::text::mixed(&std::mem::take(&mut now.spans), 0.0, room);
                    let column = Scene::new(Area::new(0.0, 0.0, room, 0.0));
                    now.cells.push(stack([column].into_iter().chain(lines)));
                }
                Event::End(end @ (TagEnd::TableHead | TagEnd::TableRow)) => {
                    let is_head = end == TagEnd::TableHead;
                    let row = now.cells.drain(..).reduce(|left, right| beside(left, gap, right));
                    flow.add(
                        if is_head { gap } else { 0.0 },
                        vec![stack(row.into_iter().chain([space(gap / 3.0)]))],
                    );
                    now.strongs -= usize::from(is_head);
                }
                Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => {}
                block => {
                    now.finish(&mut flow, width, false);
                    now.follow(block);
                }
            }
        }
        parts.push((name, flow));
        parts.into_iter().map(|(name, flow)| (name, flow.pages().collect())).collect()
    }
}

impl Gathering<'_> {
    fn follow(&mut self, block: Event) {
        match block {
            Event::Start(Tag::BlockQuote(_)) => self.quotes += 1,
            Event::End(TagEnd::BlockQuote(_)) => self.quotes -= 1,
            Event::Start(Tag::List(first)) => self.lists.push(first),
            Event::End(TagEnd::List(_) | TagEnd::FootnoteDefinition) => drop(self.lists.pop()),
            Event::Start(Tag::Table(columns)) => self.columns = columns.len(),
            Event::Start(Tag::Item) => {
                let next = self.lists.last_mut().and_then(Option::as_mut);
                self.marker = next.map_or("•".into(), |next| {
                    format!("{}.", std::mem::replace(next, *next + 1))
                });
            }
            _ => {}
        }
    }

    fn finish(&mut self, flow: &mut Flow, width: f32, runs_on: bool) {
        let ran_on = std::mem::replace(&mut self.runs_on, runs_on);
        let Some(&(font, _)) = self.spans.first() else { return };
        let indent = ((self.lists.len() + self.quotes).min(DEEPEST) as f32 * font.size * 2.0)
            .min(width / 2.0);
        let lines = super::text::mixed(&std::mem::take(&mut self.spans), indent, width);
        let marker = std::mem::take(&mut self.marker);
        flow.add(
            if ran_on { 0.0 } else { font.size * 0.7 },
            font.marked(&marker, (indent - font.size * 2.0).max(0.0), lines),
        );
    }
}
