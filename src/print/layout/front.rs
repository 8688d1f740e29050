//! The front of a book: title page, imprint and contents.

use super::Typesetter;
use super::board::fitted;
use super::flow::{Flow, space, stack};
use super::frame::rule;
use super::order::{grade_name, sides};
use crate::engine::{Align, Area, Grade, Ink, Look, Outcome, Scene, point};
use crate::print::proof::Proof;
use crate::text::words;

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
        let subtitle = match self.style.subtitle.as_str() {
            "" => self.summary(),
            own => own.into(),
        };
        let subtitle_font = styles.body.sized(styles.label.size);
        let mut bar = Scene::new(Area::new(0.0, 0.0, width, styles.heading.size * 1.7));
        let middle = bar.bounds.centre();
        bar.fill(Area::new(middle.x - 24.0, middle.y - 1.0, 48.0, 2.5), Ink::Strong);
        let words =
            stack([self.title_block(body), bar, subtitle_font.centred(&subtitle, width, 3)]);
        let author = subtitle_font.bold().centred(&self.style.author, width, 2);
        let spare = height - words.bounds.height() - author.bounds.height();
        let side = (width * 0.56).min(spare * 0.62);
        let emblem = self.emblem(side, width);
        let air = (spare - emblem.bounds.height()).max(0.0);
        let [above, between, below] = [0.3, 0.3, 0.34].map(|share| space(air * share));
        stack([above, words, between, emblem, below, author])
    }

    /// The title as large as it can be on three lines, with no word broken.
    fn title_block(&self, body: Area) -> Scene {
        let (title, width) = (&self.style.title, body.width());
        let largest = (width / 10.0).min(body.height() / 12.0) as u32;
        let mut styles = (16..=largest).rev().map(|size| self.styles.heading.sized(size as f32));
        let fitting = styles.find(|font| {
            let is_whole = |word: &str| font.width(word) <= width || !word.is_ascii();
            font.wrapped(title, width).len() <= 3 && title.split(' ').all(is_whole)
        });
        fitting.unwrap_or(self.styles.heading.sized(16.0)).centred(title, width, 4)
    }

    /// The book's smallest board, with its clues if there is room for them to be read.
    fn emblem(&self, side: f32, width: f32) -> Scene {
        let smallest = self.proofs.iter().min_by_key(|proof| proof.puzzle.size());
        let mut scene = Scene::default();
        let has_room = |proof: &&Proof| side >= self.least_answer(proof.puzzle.size());
        if let Some(Proof { puzzle, measure, .. }) = smallest.filter(has_room) {
            let clues = measure.roomy_cell(self.style) * measure.extent * 0.85 <= side;
            let board =
                fitted(puzzle, *measure, side, Look { clues, ..Look::default() }, self.style);
            scene.place(board, point((width - side) / 2.0, 0.0), 1.0);
            scene.bounds = Area::new(0.0, 0.0, width, side);
        }
        scene
    }

    /// "200 puzzles from easy to expert, 5×5 to 8×8".
    fn summary(&self) -> String {
        fn span<T: Ord + Copy>(all: impl Iterator<Item = T> + Clone) -> Option<(T, T)> {
            all.clone().min().zip(all.max())
        }
        let grades =
            self.proofs.iter().filter_map(|proof| proof.grade.filter(|_| self.style.grades));
        let name = |grade| grade_name(grade).to_lowercase();
        let count = self.proofs.len();
        let puzzles = match span(grades) {
            None => words::count(count, "puzzle"),
            Some((only, last)) if only == last => {
                words::count(count, &format!("{} puzzle", name(only)))
            }
            Some((first, last)) => {
                format!("{count} puzzles from {} to {}", name(first), name(last))
            }
        };
        match span(self.proofs.iter().map(|proof| proof.puzzle.size())) {
            Some((first, last)) if first < last => {
                format!("{puzzles}, {} to {}", sides(first), sides(last))
            }
            Some((only, _)) => format!("{puzzles}, {}", sides(only)),
            None => puzzles,
        }
    }

    /// The back of the title page. It promises only what was proved.
    pub(super) fn imprint(&self, body: Area) -> Scene {
        let all_unique = self.proofs.iter().all(|proof| proof.outcome == Outcome::Unique);
        let all_fair =
            self.proofs.iter().all(|p| p.grade.is_some_and(|grade| grade < Grade::Guess));
        let promise = match (all_unique, all_fair) {
            (true, true) => {
                "Every puzzle has exactly one answer, which can be reached without guessing."
            }
            (true, false) => "Every puzzle has exactly one answer.",
            (false, _) => "",
        };
        let (font, width) = (self.styles.small, body.width());
        let line = |text: &str| font.shortened(text, width * 1.8);
        let author = Some(&self.style.author).filter(|author| !author.is_empty());
        let credit = author.map(|author| format!("© {author}")).unwrap_or_default();
        let lines = [
            font.bold().paragraph(&line(&self.style.title), width),
            font.paragraph(&line(&credit), width),
            vec![space(font.size)],
            font.paragraph(promise, width),
        ];
        let words = stack(lines.concat());
        stack([space((body.height() - words.bounds.height()).max(0.0)), words])
    }

    /// A heading that opens a page of front matter.
    pub(super) fn opening(&self, words: &str, width: f32) -> Vec<Scene> {
        let mut line = Scene::new(Area::new(0.0, 0.0, width, self.styles.heading.size * 0.45));
        rule(&mut line, 0.0, width, self.styles.heading.size * 0.35);
        let words = self.styles.heading.shortened(words, width * 1.7);
        [self.styles.heading.paragraph(&words, width), vec![line]].concat()
    }

    pub(super) fn contents(&self, listings: &[Listing], body: Area) -> Vec<Scene> {
        let mut flow = Flow::new(body.height());
        flow.add(0.0, self.opening("Contents", body.width()));
        for listing in listings {
            flow.add(self.styles.body.size * 1.4, vec![self.listing(listing, body.width())]);
        }
        flow.pages().collect()
    }

    fn listing(&self, Listing { name, detail, page }: &Listing, width: f32) -> Scene {
        const DOT_PITCH: f32 = 5.0;
        let (font, small) = (self.styles.body, self.styles.small);
        let mut line = Scene::new(Area::new(0.0, 0.0, width, font.leading()));
        let (baseline, end) = (font.size, width - font.width("0000"));
        let name = font.bold().shortened(name, end);
        font.bold().write(&mut line, &name, point(0.0, baseline), Align::Left);
        let mut used = font.bold().width(&name) + font.size;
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
