//! The pages that make a book of puzzles: title page, imprint, contents and chapter openings.

use super::Typesetter;
use super::board::fitted;
use super::flow::{Flow, space, stack};
use super::text::{TextStyle, clean};
use crate::engine::{Align, Area, Grade, Ink, Item, Look, Outcome, Scene, point};
use crate::print::proof::Proof;
use crate::text::say;
use crate::text::words::sides;

/// A line of the contents.
#[derive(Default)]
pub struct Listing {
    pub name: String,
    /// The numbers of its puzzles.
    pub detail: String,
    /// From 0.
    pub page: usize,
}

impl Typesetter<'_> {
    pub(super) fn title_page(&self, body: Area) -> Scene {
        let (width, height, styles) = (body.width(), body.height(), self.styles);
        let title = self.title_font(styles.heading, width, (width / 9.0).min(height / 12.0));
        let quiet = styles.body.sized(styles.label.size);
        let words = stack([
            self.display(title, &self.style.title, width, 4),
            self.display(styles.heading, &self.volume(), width, 1),
            self.ornament(title, width),
            self.display(quiet, &self.subtitle(), width, 3),
        ]);
        let names = stack([
            self.display(quiet.bold(), &self.style.author, width, 2),
            self.display(styles.body, &self.style.publisher, width, 1),
        ]);
        let spare = height - words.bounds.height() - names.bounds.height();
        let emblem = self.emblem((width * 0.6).min(spare * 0.65)).unwrap_or_default();
        let air = (spare - emblem.bounds.height()).max(0.0);
        let [above, between, below] = [0.3, 0.3, 0.34].map(|share| space(air * share));
        stack([above, words, between, self.aligned(emblem, width), below, names])
    }

    /// As large as it can be for the title to take three lines, with no word broken.
    pub(super) fn title_font<'f>(
        &self,
        font: TextStyle<'f>,
        width: f32,
        largest: f32,
    ) -> TextStyle<'f> {
        let title = &self.style.title;
        let mut sizes = (16..=largest as u32).rev().map(|size| font.sized(size as f32));
        let fitting = sizes.find(|font| {
            let is_whole = |word: &str| {
                font.width(word) <= width || unicode_linebreak::linebreaks(word).count() > 1
            };
            font.wrapped(title, width).len() <= 3 && title.split(' ').all(is_whole)
        });
        fitting.unwrap_or(font.sized(16.0))
    }

    /// A small board of the genre that the book opens with, or of another, whose clues can be read
    /// at this size. Sums around an empty grid make a poor picture, so those come last.
    pub(super) fn emblem(&self, side: f32) -> Option<Scene> {
        let (first, least) = (&self.proof(0).variant, self.style.min_text());
        let rank =
            |it: &&Proof| (it.puzzle.kind.has_sums(), it.variant != *first, it.puzzle.size());
        let mut boards = Vec::from_iter((0..self.placed.len()).map(|item| self.proof(item)));
        boards.sort_by_key(rank);
        boards.dedup_by(|a, b| rank(a) == rank(b));
        boards.retain(|it| it.measure.extent * 1.6 * least <= side);
        let is_legible =
            |item: &Item| !matches!(item, Item::Text(text) if text.size < least - 0.005);
        let drawn =
            |it: &Proof| fitted(&it.puzzle, it.measure.extent, side, Look::default(), self.style);
        boards.into_iter().map(drawn).find(|board| board.items.iter().all(is_legible))
    }

    /// "Volume 2", or nothing.
    pub(super) fn volume(&self) -> String {
        match self.style.volume {
            0 => String::new(),
            number => say!(self.style.language, "volume", number = number),
        }
    }

    /// With its volume, on one line.
    pub(super) fn full_title(&self) -> String {
        match self.volume() {
            none if none.is_empty() => self.style.title.clone(),
            volume => say!(
                self.style.language,
                "title-and-volume",
                title = &self.style.title,
                volume = volume
            ),
        }
    }

    pub(super) fn subtitle(&self) -> String {
        if self.style.subtitle.is_empty() { self.summary() } else { self.style.subtitle.clone() }
    }

    /// "200 puzzles from easy to expert, 5×5 to 8×8".
    pub(super) fn summary(&self) -> String {
        let language = &self.style.language;
        let grades =
            self.proofs.iter().filter_map(|proof| proof.grade.filter(|_| self.style.grades));
        let sizes = self.proofs.iter().map(|proof| proof.puzzle.size());
        let (easiest, hardest) = (grades.clone().min(), grades.max());
        let grades = easiest.map_or("none", |_| if easiest == hardest { "one" } else { "many" });
        let [easiest, hardest] = [easiest, hardest]
            .map(|it| it.map(|it| self.style.grade_name(it).to_lowercase()).unwrap_or_default());
        let sizes = match [sizes.clone().min(), sizes.max()].map(|it| sides(it.unwrap_or_default()))
        {
            [smallest, largest] if smallest != largest => {
                say!(language, "sizes", smallest = smallest, largest = largest)
            }
            [only, _] => only,
        };
        let puzzles = say!(language, "count", count = self.proofs.len());
        say!(
            language,
            "summary",
            puzzles = puzzles,
            grades = grades,
            easiest = easiest,
            hardest = hardest,
            sizes = sizes
        )
    }

    /// Only what was proved.
    pub(super) fn promise(&self) -> String {
        let all_unique = self.proofs.iter().all(|proof| proof.outcome == Outcome::Unique);
        let all_fair =
            self.proofs.iter().all(|it| it.grade.is_some_and(|grade| grade < Grade::Guess));
        let id = if all_fair { "promise-fair" } else { "promise" };
        if all_unique { say!(self.style.language, id) } else { String::new() }
    }

    /// The back of the title page.
    pub(super) fn imprint(&self, body: Area) -> Scene {
        let (style, font, width) = (self.style, self.styles.small, body.width());
        let language = &style.language;
        let owner = if style.author.is_empty() { &style.publisher } else { &style.author };
        let has_own_notice = !style.copyright.trim().is_empty();
        let is_owned = !(style.year.is_empty() && owner.is_empty());
        let is_claimed = is_owned && !has_own_notice;
        let facts = [
            is_claimed.then(|| say!(language, "copyright", year = &style.year, author = owner)),
            (!style.publisher.is_empty())
                .then(|| say!(language, "published-by", publisher = &style.publisher)),
            style.isbn.as_ref().map(|isbn| say!(language, "isbn", isbn = isbn.to_string())),
        ];
        let mut blocks = font.bold().paragraph(&self.full_title(), width);
        blocks.extend(facts.iter().flatten().flat_map(|fact| font.paragraph(&clean(fact), width)));
        if has_own_notice {
            blocks.extend([space(font.size), self.prose(&style.copyright, font, body)]);
        }
        let mut page = stack(blocks);
        // On a small page in large print our own sentences give way to the publisher's.
        let rights = if is_claimed { say!(language, "rights") } else { String::new() };
        for sentence in [rights, self.promise()].iter().filter(|it| !it.is_empty()) {
            let lines = stack([space(font.size), stack(font.paragraph(sentence, width))]);
            if page.bounds.height() + lines.bounds.height() <= body.height() {
                page = stack([page, lines]);
            }
        }
        self.lowered(page, 1.0, &style.copyright, body)
    }

    /// The page that opens a part: a line above its name, the name, a line below, and any Markdown.
    pub(super) fn opener(&self, [above, name, below]: [&str; 3], words: &str, body: Area) -> Scene {
        let (styles, width) = (self.styles, body.width());
        let large = styles
            .heading
            .sized((styles.heading.size * 1.5).min(body.height() / 10.0).max(styles.label.size));
        let quiet = styles.small.sized(styles.label.size);
        let all = stack([
            self.display(quiet, above, width, 1),
            space(large.size * 0.2),
            self.display(large, name, width, 3),
            self.ornament(large, width),
            self.display(quiet.italic(), below, width, 1),
            space(large.size * 0.6),
            self.prose(words, styles.body, body),
        ]);
        self.lowered(all, 0.33, words, body)
    }

    /// A block under that share of the page's spare height. If the page cannot hold it, the text
    /// that it has is recorded as cut and the page stays empty.
    fn lowered(&self, block: Scene, share: f32, text: &str, body: Area) -> Scene {
        let spare = body.height() - block.bounds.height();
        if spare < 0.0 && !text.trim().is_empty() {
            self.cuts.add(text);
            return Scene::default();
        }
        stack([space(spare.max(0.0) * share), block])
    }

    pub(super) fn contents<'l>(
        &self,
        listings: impl Iterator<Item = &'l Listing> + Clone,
        body: Area,
    ) -> Vec<Scene> {
        let mut flow = Flow::new(body.height());
        flow.add_heading(0.0, self.opening(&say!(self.style.language, "contents"), body.width()));
        let (font, small) = (self.styles.body, self.styles.small);
        let room = body.width() - font.width("0000") - font.size;
        // All the lines give their puzzles' numbers, or none does.
        let has_details = listings
            .clone()
            .all(|it| font.bold().width(&it.name) + small.width(&it.detail) <= room);
        for listing in listings {
            flow.add(
                self.styles.body.size * 0.9,
                vec![self.listing(listing, has_details, body.width())],
            );
        }
        flow.pages().collect()
    }

    fn listing(
        &self,
        Listing { name, detail, page }: &Listing,
        has_details: bool,
        width: f32,
    ) -> Scene {
        const DOT_PITCH: f32 = 5.0;
        let (font, small) = (self.styles.body, self.styles.small);
        let mut line = Scene::new(Area::new(0.0, 0.0, width, font.leading()));
        let (baseline, end) = (font.size, width - font.width("0000"));
        let start = point(0.0, baseline);
        let mut used =
            font.bold().write_within(&mut line, name, start, Align::Left, end) + font.size;
        if has_details && !detail.is_empty() {
            small.write(&mut line, detail, point(used, baseline), Align::Left);
            used += small.width(detail) + font.size;
        }
        if self.style.page_numbers {
            let dots = (0_u16..).map(|dot| end - f32::from(dot) * DOT_PITCH);
            for x in dots.take_while(|&x| x >= used) {
                line.fill(Area::new(x, baseline - 1.0, 1.0, 1.0), Ink::Soft);
            }
            font.write(&mut line, &(page + 1).to_string(), point(width, baseline), Align::Right);
        }
        line
    }
}
