//! The pages that make a book of puzzles: title page, imprint, contents and chapter openings.

use super::Typesetter;
use super::board::fitted;
use super::flow::{Flow, space, stack};
use super::order::sides;
use super::text::TextStyle;
use crate::engine::{Align, Area, Grade, Ink, Look, Outcome, Scene, point};
use crate::print::proof::Proof;
use crate::text::say;

/// A line of the contents.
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

    /// The book's smallest board, if there is room for its clues to be read.
    pub(super) fn emblem(&self, side: f32) -> Option<Scene> {
        let Proof { puzzle, measure, .. } =
            self.proofs.iter().min_by_key(|proof| proof.puzzle.size())?;
        let has_room = measure.roomy_cell(self.style) * measure.extent * 0.85 <= side;
        has_room.then(|| fitted(puzzle, measure.extent, side, Look::default(), self.style))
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
        let owner = if style.author.is_empty() { &style.publisher } else { &style.author };
        let facts = [
            ("copyright", style.year.clone() + owner),
            ("published-by", style.publisher.clone()),
            ("isbn", style.isbn.clone()),
        ];
        let facts = facts.into_iter().filter(|(_, known)| !known.is_empty()).flat_map(|(id, _)| {
            let fact = say!(
                style.language,
                id,
                year = &style.year,
                author = owner,
                publisher = &style.publisher,
                isbn = &style.isbn
            );
            font.paragraph(&super::text::clean(&fact), width)
        });
        let title = font.bold().paragraph(&style.title, width);
        let words = stack(
            title
                .into_iter()
                .chain(facts)
                .chain([space(font.size)])
                .chain(font.paragraph(&self.promise(), width)),
        );
        stack([space((body.height() - words.bounds.height()).max(0.0)), words])
    }

    /// `number` counts from 1.
    pub(super) fn chapter_opening(
        &self,
        number: usize,
        name: &str,
        detail: &str,
        body: Area,
    ) -> Scene {
        let (styles, width) = (self.styles, body.width());
        let large = styles
            .heading
            .sized((styles.heading.size * 1.5).min(body.height() / 10.0).max(styles.label.size));
        let quiet = styles.small.sized(styles.label.size);
        let words = stack([
            self.display(quiet, &say!(self.style.language, "chapter", number = number), width, 1),
            space(large.size * 0.2),
            self.display(large, name, width, 3),
            self.ornament(large, width),
            self.display(quiet.italic(), detail, width, 1),
        ]);
        stack([space((body.height() - words.bounds.height()).max(0.0) * 0.33), words])
    }

    pub(super) fn contents(&self, listings: &[Listing], body: Area) -> Vec<Scene> {
        let mut flow = Flow::new(body.height());
        flow.add_heading(0.0, self.opening(&say!(self.style.language, "contents"), body.width()));
        for listing in listings {
            flow.add(self.styles.body.size * 1.2, vec![self.listing(listing, body.width())]);
        }
        flow.pages().collect()
    }

    fn listing(&self, Listing { name, detail, page }: &Listing, width: f32) -> Scene {
        const DOT_PITCH: f32 = 5.0;
        let (font, small) = (self.styles.body, self.styles.small);
        let mut line = Scene::new(Area::new(0.0, 0.0, width, font.leading()));
        let (baseline, end) = (font.size, width - font.width("0000"));
        let start = point(0.0, baseline);
        let mut used =
            font.bold().write_within(&mut line, name, start, Align::Left, end) + font.size;
        if !detail.is_empty() && used + small.width(detail) <= end {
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
