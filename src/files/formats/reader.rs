//! What a format is, and how a text is shared out among the formats.

use std::cell::OnceCell;

use super::choices::{Choices, Source};
use super::found::Found;
use super::heading::{Heading, digits_line};
use super::lines::{Line, TextError, after, lines};
use super::sheet::{self, Row};
use super::sketch::Sketch;
use super::wrapped::{self, Codes};
use super::writer::{Enclosed, TextFormat};
use crate::engine::{ClueType, Puzzle};
use crate::files::disk;
use crate::files::limits::MAX_ENTRY_BYTES;
use crate::genres::DOPPELBLOCK;

pub struct Format {
    /// As `--from` takes it. One with no name is tried whatever that says.
    pub name: Option<&'static str>,
    pub read: Read,
    /// The types of clue that it can write. A board with any other never comes to `write`.
    pub holds: &'static [&'static dyn ClueType],
    /// `None` for a puzzle or a destination that is not the format's concern.
    pub write: fn(&Puzzle, Enclosed, TextFormat) -> Option<Result<String, String>>,
}

/// `None` from a reader means that the text is not in its format.
pub enum Read {
    File(fn(&str, &mut Reader) -> Option<Result<(), TextError>>),
    /// IDs or links, anywhere in a line, each with its own fault. Mail may have wrapped them.
    Codes(fn(&str) -> Vec<Result<Sketch, String>>),
    /// Lines that say what they are wherever they stand. It gives how many it took.
    Lines(fn(&Place) -> Option<Result<Boards, String>>),
    /// The lines between those, and under one heading.
    Passage {
        recognises: fn(&Passage) -> bool,
        read: fn(&Passage, &mut Found) -> Result<(), TextError>,
    },
}

pub type Boards = (Vec<Sketch>, usize);

impl Format {
    pub const fn read_only(name: &'static str, read: Read) -> Self {
        Self { name: Some(name), read, holds: &[], write: |_, _, _| None }
    }
}

/// A line that is neither blank nor a comment, among those around it.
pub struct Place<'a> {
    pub heading: &'a Heading,
    /// Those above that no format has taken yet.
    pub above: &'a [Line<'a>],
    /// From the line itself to the end of the text.
    pub rest: &'a [Line<'a>],
}

pub struct Passage<'a> {
    pub heading: &'a Heading,
    pub lines: &'a [Line<'a>],
    rows: OnceCell<Vec<Row<'a>>>,
}

impl<'a> Passage<'a> {
    /// So many lines are enough to tell what a passage is.
    pub const SAMPLE: usize = 1000;

    pub fn new(heading: &'a Heading, lines: &'a [Line<'a>]) -> Self {
        Self { heading, lines, rows: OnceCell::new() }
    }

    /// The first lines that hold something, without their comments.
    pub fn sample(&self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.lines.iter().filter(|it| it.is_content()).map(|it| it.uncommented()).take(Self::SAMPLE)
    }

    /// One for each line.
    pub fn rows(&self) -> &[Row<'a>] {
        self.rows.get_or_init(|| {
            let mut rows = Vec::from_iter(self.lines.iter().copied().map(Row::new));
            // A Doppelblock's sums may happen to count up, as labels do.
            if self.heading.kind != Some(DOPPELBLOCK) {
                sheet::drop_labels(&mut rows);
            }
            rows
        })
    }
}

pub struct Reader {
    pub found: Found,
    formats: &'static [Format],
    /// The only format that lines may be in, if the user named one.
    only: Option<&'static str>,
}

impl Reader {
    pub fn new(formats: &'static [Format], choices: Choices) -> Self {
        let only = if let Source::Format(name) = choices.source { Some(name) } else { None };
        Self { found: Found::new(choices), formats, only }
    }

    fn readers(&self) -> impl Iterator<Item = &'static Read> + use<> {
        let only = self.only;
        let is_meant = move |format: &&Format| format.name.zip(only).is_none_or(|(a, b)| a == b);
        self.formats.iter().filter(is_meant).map(|format| &format.read)
    }

    pub fn read_file(&mut self, text: &str) -> Result<(), TextError> {
        let (readers, only) = (self.readers(), self.only);
        // A file of another program may hold lines of any format.
        self.only = None;
        for read in readers {
            if let Read::File(read) = read
                && let Some(outcome) = read(text, self)
            {
                return outcome;
            }
        }
        self.only = only;
        self.read_lines(text)
    }

    /// Reads a text that a file holds at the line, in whatever format.
    pub fn read_held(&mut self, line: Line, text: &str) -> Result<(), TextError> {
        self.found.within = Some(line.number);
        let read = self.read_lines(text);
        self.found.within = None;
        read.map_err(|error| line.fault(error.message))
    }

    /// Reads lines in whatever formats they are.
    pub fn read_lines(&mut self, text: &str) -> Result<(), TextError> {
        let lines = Vec::from_iter(lines(text));
        let usual = Heading { kind: self.found.choices.genre(), ..Heading::default() };
        let (mut heading, mut start, mut at) = (usual.clone(), 0, 0);
        while let Some(&line) = lines.get(at) {
            if line.text.len() > MAX_ENTRY_BYTES {
                return Err(line.fault(format!("{} for a line", disk::too_large(MAX_ENTRY_BYTES))));
            }
            let place = Place { heading: &heading, above: &lines[start..at], rest: &lines[at..] };
            let Some(mark) = line.is_content().then(|| self.mark(&place)).flatten() else {
                at += 1;
                continue;
            };
            self.read_passage(place.above, &heading)?;
            at += match mark.map_err(|why| line.fault(why))? {
                Mark::Heading(new) => {
                    let is_unused = !place.above.iter().any(|it| it.is_content());
                    heading = Heading {
                        digits: heading.digits.filter(|_| is_unused && heading.size.is_none()),
                        ..new
                    };
                    1
                }
                Mark::Digits(digits) => {
                    heading.digits = Some(digits);
                    1
                }
                Mark::Title(title) => {
                    self.found.see(Line::new(line.number, &format!("# {title}")))?;
                    1
                }
                Mark::Boards((sketches, taken), are_codes) => {
                    self.found.see_beside(line, !are_codes);
                    self.found.has_guessed |=
                        !are_codes && sheet::words(line.text).nth(1).is_some();
                    sketches.into_iter().try_for_each(|sketch| self.found.push(line, sketch))?;
                    let is_alone = !place.above.iter().any(|it| it.is_content());
                    // One heading may say of a whole list of lines that they have diagonals.
                    heading = Heading {
                        has_diagonals: heading.has_diagonals && is_alone,
                        ..usual.clone()
                    };
                    taken
                }
            };
            start = at;
        }
        self.read_passage(&lines[start..], &heading)
    }

    fn mark(&self, place: &Place) -> Option<Result<Mark, String>> {
        let line = place.rest[0].uncommented();
        let words = line.text.contains(char::is_alphabetic).then(|| sheet::unpadded(line));
        let words = words.unwrap_or_default();
        if let Some(heading) = Heading::read(&words) {
            return Some(heading.map(Mark::Heading));
        } else if let Some(digits) = digits_line(&words) {
            return Some(digits.map(Mark::Digits));
        } else if let Some(title) = after(line.text, ".kk") {
            return Some(Ok(Mark::Title(title.trim().trim_matches('"').into())));
        }
        let by_lines = || {
            self.readers()
                .find_map(|it| if let Read::Lines(read) = it { read(place) } else { None })
        };
        let by_lines = || Some(by_lines()?.map(|boards| Mark::Boards(boards, false)));
        match wrapped::read(place.above.last(), place.rest, |text| self.codes(text)) {
            Some(Ok(boards)) => Some(Ok(Mark::Boards(boards, true))),
            Some(Err(why)) => by_lines().filter(Result::is_ok).or(Some(Err(why))),
            None => by_lines(),
        }
    }

    /// All those of a line, each checked.
    fn codes(&self, text: &str) -> Codes {
        let read = |it: &Read| if let Read::Codes(read) = it { read(text) } else { Vec::new() };
        let codes = Vec::from_iter(self.readers().flat_map(read));
        (!codes.is_empty()).then(|| codes.into_iter().collect())
    }

    fn read_passage(&mut self, lines: &[Line], heading: &Heading) -> Result<(), TextError> {
        let passage = Passage::new(heading, lines);
        let is_named = self.only.is_some();
        for read in self.readers().filter(|_| lines.iter().any(|line| line.is_content())) {
            if let Read::Passage { recognises, read } = read
                && (is_named || recognises(&passage))
            {
                let before = self.found.count();
                read(&passage, &mut self.found)?;
                self.found.has_guessed |= self.found.count() > before && heading.size.is_none();
                return Ok(());
            }
        }
        lines.iter().try_for_each(|&line| self.found.see(line))
    }
}

/// A line that ends the passage above it.
enum Mark {
    Heading(Heading),
    Digits(Vec<i64>),
    /// `.KK "title"`.
    Title(String),
    /// With whether they are IDs or links.
    Boards(Boards, bool),
}
