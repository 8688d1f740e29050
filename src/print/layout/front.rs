//! The pages that make a book of puzzles: title page, imprint and chapter openings.

use super::Typesetter;
use super::board::fitted;
use super::flow::{space, stack};
use super::text::{TextStyle, clean};
use crate::engine::{Area, Grade, Item, Look, Outcome, Scene};
use crate::print::proof::Proof;
use crate::text::say;
use crate::text::words::sides;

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

    /// The largest type in which the title takes at most three lines, with no word broken.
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

    /// The title and the volume, on one line.
    pub(super) fn full_title(&self) -> String {
        let (title, volume) = (&self.style.title, self.volume());
        if volume.is_empty() {
            return title.clone();
        }
        say!(self.style.language, "title-and-volume", title = title, volume = volume)
    }

    pub(super) fn subtitle(&self) -> String {
        if self.style.subtitle.is_empty() { self.summary() } else { self.style.subtitle.clone() }
    }

    /// "200 puzzles from easy to expert, 5×5 to 8×8".
    pub(super) fn summary(&self) -> String {
        let language = &self.style.language;
        let printed = self.proofs.iter().filter_map(|proof| self.printed_grade(proof));
        let name = |grade| self.style.grade_name(grade).to_lowercase();
        let (grades, easiest, hardest) = match printed.clone().min().zip(printed.max()) {
            None => ("none", String::new(), String::new()),
            Some((easiest, hardest)) if easiest == hardest => ("one", name(easiest), name(hardest)),
            Some((easiest, hardest)) => ("many", name(easiest), name(hardest)),
        };
        let puzzles = say!(language, "count", count = self.proofs.len());
        say!(
            language,
            "summary",
            puzzles = puzzles,
            grades = grades,
            easiest = easiest,
            hardest = hardest,
            sizes = self.range_of_sizes()
        )
    }

    /// "5×5 to 8×8", or the only size.
    fn range_of_sizes(&self) -> String {
        let sizes = self.proofs.iter().map(|proof| proof.puzzle.size());
        let [smallest, largest] =
            [sizes.clone().min(), sizes.max()].map(|size| sides(size.unwrap_or_default()));
        if smallest == largest {
            return smallest;
        }
        say!(self.style.language, "sizes", smallest = smallest, largest = largest)
    }

    /// What the book says of its answers and of guessing. It claims only what was proved.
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
}
