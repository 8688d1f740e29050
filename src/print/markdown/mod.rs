//! Markdown as paragraphs, tables and pictures, ready to be set.

mod events;

use std::collections::HashMap;
use std::ops::Range;

pub use pulldown_cmark::{Alignment, HeadingLevel};
use pulldown_cmark::{Event, Tag, TagEnd};

use self::events::events;
use crate::text::Language;

/// What the end of a line within a paragraph stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineEnds {
    Spaces,
    /// As in a blurb, which is typed as it is to look.
    Kept,
}

/// Some words in one style.
#[derive(Clone, Debug, Default)]
pub struct Inline {
    pub text: String,
    pub is_italic: bool,
    pub is_bold: bool,
    pub is_struck: bool,
}

#[derive(Debug, Default)]
pub struct Paragraph {
    pub words: Vec<Inline>,
    /// A bullet or a number.
    pub marker: String,
    /// How many lists and quotations it lies within.
    pub depth: usize,
    /// It follows a line that was broken by hand, so no gap comes before it.
    pub runs_on: bool,
}

/// The words of each cell.
pub type Row = Vec<Vec<Inline>>;

#[derive(Debug)]
pub enum Block {
    Heading(HeadingLevel, String),
    Paragraph(Paragraph),
    Rule,
    /// The first row is its head.
    Table(Vec<Alignment>, Vec<Row>),
    Picture {
        address: String,
        description: String,
        caption: String,
    },
}

#[derive(Debug, Default)]
pub struct Markdown {
    /// Each with the footnotes that it is the first to refer to.
    pub blocks: Vec<(Block, Range<usize>)>,
    pub footnotes: Vec<Vec<Inline>>,
}

pub fn picture_addresses(markdown: &str) -> Vec<String> {
    let address = |event| match event {
        Event::Start(Tag::Image { dest_url, .. }) => Some(dest_url.into_string()),
        _ => None,
    };
    if !markdown.contains("![") {
        return Vec::new();
    }
    events(markdown, Language::english()).into_iter().filter_map(address).collect()
}

/// The raised number of a footnote. The first is number 0.
pub fn footnote_mark(footnote: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    (footnote + 1).to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect()
}

pub fn read(markdown: &str, line_ends: LineEnds, language: &Language) -> Markdown {
    let (body, mut definitions) = without_footnotes(events(markdown, language));
    let mut reader = Reader::default();
    for event in body {
        match event {
            Event::SoftBreak if line_ends == LineEnds::Kept => reader.end_paragraph(true),
            Event::FootnoteReference(name) => reader.refer(&name, &mut definitions),
            event => reader.take(event),
        }
    }
    reader.markdown
}

/// The events of each footnote, by its name in lower case.
type Definitions<'a> = HashMap<String, Vec<Event<'a>>>;

/// A footnote that nothing refers to stays where it is, as a paragraph.
fn without_footnotes(all: Vec<Event>) -> (Vec<Event>, Definitions) {
    let mut definitions = Definitions::new();
    for event in &all {
        if let Event::FootnoteReference(name) = event {
            definitions.insert(name.to_lowercase(), Vec::new());
        }
    }
    let (mut body, mut open) = (Vec::new(), None);
    for event in all {
        match event {
            Event::Start(Tag::FootnoteDefinition(name)) => open = Some(name.to_lowercase()),
            Event::End(TagEnd::FootnoteDefinition) => open = None,
            event => match open.as_ref().and_then(|name| definitions.get_mut(name)) {
                Some(definition) => definition.push(event),
                None => body.push(event),
            },
        }
    }
    (body, definitions)
}

/// What has been read, the words that are being gathered, and what they lie within.
#[derive(Default)]
struct Reader {
    markdown: Markdown,
    /// The numbers of the footnotes so far, by their names.
    numbers: HashMap<String, usize>,
    words: Vec<Inline>,
    marker: String,
    runs_on: bool,
    /// The next number of each list, or none for bullets.
    lists: Vec<Option<u64>>,
    quotes: usize,
    emphases: usize,
    strongs: usize,
    strikes: usize,
    /// Where each open link leads, and where its words start.
    links: Vec<(String, usize)>,
    /// The address and the caption of the picture that is open.
    picture: (String, String),
    table: Option<(Vec<Alignment>, Vec<Row>)>,
}

impl Reader {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(text) | Event::Code(text) | Event::Html(text) => {
                for line in text.split_inclusive('\n') {
                    self.write(line.trim_end_matches('\n').into());
                    if line.ends_with('\n') {
                        self.end_paragraph(true);
                    }
                }
            }
            Event::SoftBreak => self.write(" ".into()),
            Event::HardBreak => self.end_paragraph(true),
            Event::Rule => self.add(Block::Rule),
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Emphasis => self.emphases += 1,
            Tag::Strong => self.strongs += 1,
            Tag::Strikethrough => self.strikes += 1,
            Tag::Link { dest_url, .. } => {
                self.links.push((dest_url.into_string(), self.words.len()))
            }
            block => {
                self.end_paragraph(false);
                self.open_block(block);
            }
        }
    }

    fn open_block(&mut self, tag: Tag) {
        match tag {
            Tag::BlockQuote(_) => self.quotes += 1,
            Tag::List(first) => self.lists.push(first),
            Tag::Item => match self.lists.last_mut() {
                Some(Some(next)) => {
                    self.marker = format!("{next}.");
                    *next += 1;
                }
                _ => self.marker = "•".into(),
            },
            Tag::Table(alignments) => self.table = Some((alignments, vec![Vec::new()])),
            Tag::TableRow => {
                if let Some((_, rows)) = &mut self.table {
                    rows.push(Vec::new());
                }
            }
            Tag::Image { dest_url, title, .. } => {
                self.picture = (dest_url.into_string(), title.into_string());
            }
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis => self.emphases -= 1,
            TagEnd::Strong => self.strongs -= 1,
            TagEnd::Strikethrough => self.strikes -= 1,
            TagEnd::Link => {
                let (address, first) = self.links.pop().unwrap_or_default();
                if !self.words.iter().skip(first).any(|inline| inline.text == address) {
                    self.write(format!(" ({address})"));
                }
            }
            TagEnd::Heading(level) => {
                let text = self.take_text();
                self.add(Block::Heading(level, text));
            }
            // A cell has no room for a picture, and keeps its description.
            TagEnd::Image if self.table.is_some() => {}
            TagEnd::Image => {
                let ((address, caption), description) =
                    (std::mem::take(&mut self.picture), self.take_text());
                self.add(Block::Picture { address, description, caption });
            }
            TagEnd::TableCell => {
                if let Some(row) = self.table.as_mut().and_then(|(_, rows)| rows.last_mut()) {
                    row.push(std::mem::take(&mut self.words));
                }
            }
            TagEnd::Table => {
                let (alignments, rows) = self.table.take().unwrap_or_default();
                self.add(Block::Table(alignments, rows));
            }
            TagEnd::BlockQuote(_) => {
                self.end_paragraph(false);
                self.quotes -= 1;
            }
            TagEnd::List(_) => {
                self.end_paragraph(false);
                self.lists.pop();
            }
            _ => self.end_paragraph(false),
        }
    }

    fn write(&mut self, text: String) {
        let (is_bold, is_struck) = (self.strongs > 0, self.strikes > 0);
        self.words.push(Inline {
            text,
            is_italic: self.emphases + self.quotes > 0,
            is_bold,
            is_struck,
        });
    }

    fn take_text(&mut self) -> String {
        self.words.drain(..).map(|inline| inline.text).collect()
    }

    fn refer(&mut self, name: &str, definitions: &mut Definitions) {
        let name = name.to_lowercase();
        if let Some(definition) = definitions.remove(&name) {
            self.numbers.insert(name.clone(), self.markdown.footnotes.len());
            self.markdown.footnotes.push(footnote(definition));
        }
        self.write(footnote_mark(self.numbers[&name]));
    }

    fn end_paragraph(&mut self, runs_on: bool) {
        if self.table.is_some() {
            return;
        }
        let ran_on = std::mem::replace(&mut self.runs_on, runs_on);
        if !self.words.is_empty() {
            let (words, marker) =
                (std::mem::take(&mut self.words), std::mem::take(&mut self.marker));
            let depth = self.lists.len() + self.quotes;
            self.add(Block::Paragraph(Paragraph { words, marker, depth, runs_on: ran_on }));
        }
    }

    fn add(&mut self, block: Block) {
        let first = self.markdown.blocks.last().map_or(0, |(_, footnotes)| footnotes.end);
        self.markdown.blocks.push((block, first..self.markdown.footnotes.len()));
    }
}

/// A footnote's paragraphs, run together.
fn footnote(definition: Vec<Event>) -> Vec<Inline> {
    let mut reader = Reader::default();
    for event in definition {
        reader.take(event);
    }
    let mut words = Vec::new();
    for (block, _) in reader.markdown.blocks {
        if let Block::Paragraph(paragraph) = block {
            words.extend(paragraph.words);
            words.push(Inline { text: " ".into(), ..Inline::default() });
        }
    }
    words
}
