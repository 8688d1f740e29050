//! A book's outline: the list of its parts, from which each is opened to be edited.

mod sections;

use egui::{Atom, Button, RichText, ScrollArea, Ui};

use self::sections::{Row, TypedContents};
use super::pipeline::Same;
use super::preview::{Leaf, Preview};
use crate::print::{Document, Origin};
use crate::studio::widgets::section;

/// What the controls of the dialog are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Puzzles,
    Design,
    /// These two are a class's.
    Pupils,
    Companions,
    Cover,
    Part(Origin),
}

const BEFORE_SECTIONS: [(Origin, &str); 6] = [
    (Origin::TitlePage, "Title page"),
    (Origin::Imprint, "Copyright page"),
    (Origin::Contents, "Contents"),
    (Origin::FrontMatter, "Pages before"),
    (Origin::Rules, "How to play"),
    (Origin::Techniques, "Techniques"),
];
const AFTER_SECTIONS: [(Origin, &str); 3] = [
    (Origin::Hints, "Hints"),
    (Origin::Answers, "Pages of answers"),
    (Origin::BackMatter, "Pages after"),
];

pub struct Outline {
    pub place: Place,
    /// The last that was laid out. It stays while the next is, so that the list does not flicker.
    document: Option<Same<Document>>,
    /// Its sections, and any edits to them since.
    rows: Vec<Row>,
    typed: Option<TypedContents>,
}

impl Outline {
    pub fn new(place: Place) -> Self {
        Self { place, document: None, rows: Vec::new(), typed: None }
    }

    /// Takes the pages as they are now, and keeps the part that is being edited in the preview.
    pub fn follow(&mut self, document: &Same<Document>, preview: &mut Preview) {
        if self.document.replace(document.clone()).as_ref() == Some(document) {
            return;
        }
        self.rows = document.sections().map(Row::from).collect();
        match self.place {
            _ if !document.is_bound() => {}
            Place::Part(Origin::Section(index)) if index >= self.rows.len() => {
                self.place = Place::Part(Origin::Contents);
            }
            place if self.place_of(preview.leaf()) != Some(place) => self.turn(preview),
            _ => {}
        }
    }

    /// Opens what made a page.
    pub fn open_at(&mut self, leaf: Leaf) {
        self.open(self.place_of(leaf).unwrap_or(self.place));
    }

    fn open(&mut self, place: Place) {
        (self.place, self.typed) = (place, None);
    }

    fn place_of(&self, leaf: Leaf) -> Option<Place> {
        let Leaf::Page(page) = leaf else { return Some(Place::Cover) };
        let part =
            self.document.as_ref()?.outline().iter().find(|part| part.pages.contains(&page))?;
        Some(Place::Part(part.origin))
    }

    /// `None` for a part that the book does not have.
    fn first_leaf(&self, place: Place) -> Option<Leaf> {
        let document = self.document.as_ref()?;
        match place {
            Place::Puzzles | Place::Design | Place::Pupils | Place::Companions => None,
            Place::Cover => document.has_cover().then_some(Leaf::Cover),
            Place::Part(origin) => {
                let part = document.outline().iter().find(|part| part.origin == origin)?;
                Some(Leaf::Page(part.pages.start))
            }
        }
    }

    fn turn(&self, preview: &mut Preview) {
        if let Some(leaf) = self.first_leaf(self.place) {
            preview.turn_to(leaf);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, preview: &mut Preview) {
        let part = |(origin, name): (Origin, &str)| (Place::Part(origin), name.to_owned());
        let sections =
            self.listed().map(|index| part((Origin::Section(index), &self.rows[index].name)));
        let groups = [
            (
                "",
                vec![
                    (Place::Puzzles, "Which puzzles".into()),
                    (Place::Design, "Page design".into()),
                ],
            ),
            (
                "Front",
                [(Place::Cover, "Cover".into())]
                    .into_iter()
                    .chain(BEFORE_SECTIONS.map(part))
                    .collect(),
            ),
            ("Sections", sections.collect()),
            ("Back", AFTER_SECTIONS.map(part).into()),
        ];
        ScrollArea::vertical().id_salt("outline").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.y = 2.0;
            ui.spacing_mut().interact_size.y = 22.0;
            for (heading, lines) in groups {
                if !heading.is_empty() {
                    section(ui, heading);
                }
                // The scope keeps the ids of the lines below the same when the sections come.
                ui.scope(|ui| {
                    for (place, name) in lines {
                        if self.line(ui, place, &name) {
                            self.open(place);
                            self.turn(preview);
                        }
                    }
                });
            }
        });
    }

    /// With the page on which the part starts. True when it is clicked.
    fn line(&self, ui: &mut Ui, place: Place, name: &str) -> bool {
        let page = match (self.first_leaf(place), place) {
            (Some(Leaf::Page(page)), _) => (page + 1).to_string(),
            (None, Place::Cover | Place::Part(_)) => "none".into(),
            _ => String::new(),
        };
        let atoms = (name, Atom::grow(), RichText::new(page).weak().small());
        let button = Button::selectable(self.place == place, atoms).truncate();
        ui.add(button.min_size([ui.available_width(), 0.0].into())).accessible_name(name).clicked()
    }
}
