//! The commands that have a name: what each is called now, and whether it can be given.

mod controls;
mod menus;
mod palette;
mod table;

pub use controls::Controls;
pub use menus::menu_bar;
pub use palette::Palette;
pub use table::MENUS;

use egui::{Context, Event, KeyboardShortcut};
use table::{Row, rows};

use super::model::{Action, AppState, Document, Locked, Pen, Purpose, RegionMap, Screen};
use crate::engine::{Cell, ClueKind, CluePosition, Edit, Further, Lock, Puzzle, Site, Switch};
use crate::files::limits::MAX_VERSIONS;
use crate::text::labels;

/// An action as it stands now.
pub struct Status {
    pub name: String,
    pub hint: &'static str,
    pub is_enabled: bool,
    /// For a switch or a choice.
    pub is_on: Option<bool>,
}

impl Action {
    fn row(self) -> &'static Row {
        rows().find(|row| row.action == self).expect("every action is in the table")
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The one whose key has just gone down.
    pub fn of_event(event: &Event) -> Option<Self> {
        let Event::Key { key, modifiers, pressed: true, .. } = *event else { return None };
        let is_meant = |keys: &KeyboardShortcut| {
            keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
        };
        rows().find(|row| row.keys.iter().any(is_meant)).map(|row| row.action)
    }

    pub fn shortcut(self, ctx: &Context) -> Option<String> {
        self.row().keys.first().map(|keys| ctx.format_shortcut(keys))
    }

    /// The edit that the action makes on the board, if it is one and there is a place for it.
    pub fn edit(self, now: &AppState) -> Option<Edit> {
        let puzzle = now.editable()?;
        Some(match (self, now.cursor) {
            (Self::ClearDigits, _) => Edit::ClearDigits,
            (Self::AllowCages, _) => Edit::AllowCages,
            (Self::Clue(rule), _) if rule.site == Site::Whole => Edit::Place(rule, Vec::new()),
            (Self::Lock(Locked::Clue), _) if let Some((site, cells)) = now.site() => {
                let is_meant = |clue: &Further| {
                    Some(clue.clue_type) == now.type_in_hand() && clue.is_at(site, cells)
                };
                Edit::ToggleLock(Lock::Further(puzzle.clues.further.iter().position(is_meant)?))
            }
            (Self::HideSigns, _) => match hide_signs(puzzle)? {
                (_, true) => Edit::HideOnly(hidden_by_hand(puzzle, now.document)),
                (edit, false) => edit,
            },
            (Self::Hide, Some(position)) => Edit::ToggleHidden(position),
            (Self::Lock(Locked::Clue), Some(position)) => Edit::ToggleLock(Lock::Clue(position)),
            (Self::Lock(Locked::Shape), Some(CluePosition::Cell(cell)))
                if puzzle.kind.has_cages() =>
            {
                Edit::ToggleLock(Lock::Shape(cell))
            }
            (Self::Lock(Locked::Digit), Some(CluePosition::Cell(cell))) => {
                Edit::ToggleLock(Lock::Digit(cell))
            }
            _ => return None,
        })
    }

    /// `None` for a task or a switch that this board's genre does not have.
    pub fn status(self, ctx: &Context, now: &AppState) -> Option<Status> {
        let Row { name, hint, .. } = *self.row();
        let (name, hint) = match self {
            Self::Run(task) => {
                let kind = Some(now.shown()?.kind).filter(|kind| kind.tasks.contains(&task))?;
                let label = labels::task(task, kind);
                (label.name, label.hint)
            }
            Self::Clue(clue_type) if now.shown()?.check_type(clue_type).is_err() => return None,
            Self::Pen(Pen::Regions) if !RegionMap::suits(now.shown()?) => return None,
            Self::AllowCages if now.shown()?.kind_with_cages().is_none() => return None,
            Self::Undo | Self::Redo if now.is_solving() => (name.into(), hint),
            Self::Undo if now.region_draft().is_some() => {
                (naming(name, Some("Draw regions")), hint)
            }
            Self::Undo => (naming(name, now.document.undo_label()), hint),
            Self::Redo => (naming(name, now.document.redo_label()), hint),
            _ => (name.into(), hint),
        };
        let is_on = match self {
            Self::HideSigns => Some(hide_signs(now.shown()?)?.1),
            Self::Pen(pen) => {
                Some(now.shown().map_or(now.view.pen, |it| now.view.pen_on(it)) == pen)
            }
            Self::Clue(rule) if rule.site == Site::Whole => {
                Some(now.shown()?.clues.further.iter().any(|clue| clue.clue_type == rule))
            }
            Self::Clue(clue_type) => Some(now.type_in_hand() == Some(clue_type)),
            Self::Counts => Some(now.view.shows_counts && now.view.shows_candidates),
            Self::Symmetry(symmetry) => Some(now.view.options.symmetry == symmetry),
            Self::Tab(tab) => Some(now.view.tab == tab),
            Self::Candidates => Some(now.view.shows_candidates),
            Self::Logic(grade) => Some(now.view.logic == grade),
            Self::Motion => Some(now.view.has_motion),
            Self::Show(side) => Some(now.view.shows(side)),
            Self::ShowDigits => Some(now.view.shows_digits),
            Self::Theme(theme) => Some(ctx.options(|options| options.theme_preference) == theme),
            _ => None,
        };
        Some(Status { name, hint, is_enabled: self.is_enabled(now), is_on })
    }

    fn is_enabled(self, now: &AppState) -> bool {
        let document = now.document;
        let rows = &document.selection().rows;
        let has_list = now.shows_bank() && !rows.is_empty();
        // On the Solve page Undo takes back moves, so nothing there may change the bank.
        let may_rearrange = has_list && !now.is_solving();
        match self {
            Self::Undo if now.is_solving() => now.has_moves,
            Self::Undo => {
                document.undo_label().is_some()
                    || now.frame.is_some()
                    || now.region_draft().is_some()
            }
            Self::Redo => {
                document.redo_label().is_some() && !now.is_solving() && now.region_draft().is_none()
            }
            Self::Hide | Self::Lock(_) | Self::ClearDigits | Self::HideSigns => {
                self.edit(now).is_some()
            }
            Self::Pen(_)
            | Self::Clue(_)
            | Self::AllowCages
            | Self::Limits
            | Self::SeeWhy
            | Self::Run(_)
            | Self::Turn(_)
            | Self::ShowDigits => now.editable().is_some(),
            Self::Copy(_)
            | Self::CopyPicture
            | Self::Publish(Purpose::Picture | Purpose::Print) => now.open_puzzle().is_some(),
            Self::Replace => now.open_puzzle().is_some() && !now.is_solving(),
            Self::Randomise => now.frame.is_none(),
            Self::Compare => {
                let entries = &document.bank().entries;
                has_list
                    && rows.len() == 2
                    && rows.iter().all(|&row| entries[row].puzzle().is_some())
            }
            Self::Publish(Purpose::Export) => !rows.is_empty(),
            Self::Publish(Purpose::Next) => now.document.bank().publication.form().is_some(),
            Self::Publish(Purpose::NextWeek) => now.view.has_class,
            Self::Previous
            | Self::Next
            | Self::SelectNext
            | Self::SelectDuplicates
            | Self::FindPuzzle => has_list,
            Self::SelectAll | Self::Duplicate | Self::Delete | Self::OrderByDifficulty => {
                may_rearrange
            }
            Self::MoveUp => may_rearrange && rows[rows.len() - 1] >= rows.len(),
            Self::MoveDown => may_rearrange && rows[0] + rows.len() < document.len(),
            Self::KeepVersion => {
                now.puzzle().zip(document.notes()).is_some_and(|(puzzle, notes)| {
                    notes.versions.len() < MAX_VERSIONS
                        && notes.versions.iter().all(|it| it.puzzle != *puzzle)
                })
            }
            Self::Zoom(_) => now.view.screen == Screen::Board && now.shown().is_some(),
            Self::Screen(screen) => screen != now.view.screen,
            _ => true,
        }
    }
}

fn naming(name: &str, step: Option<&str>) -> String {
    step.map_or(name.into(), |step| format!("{name}: {step}"))
}

/// The edit that works the genre's Hide signs switch, and whether that is on.
fn hide_signs(puzzle: &Puzzle) -> Option<(Edit, bool)> {
    let mut offers = puzzle.choices(None).into_iter();
    let offer = offers.find(|offer| matches!(offer.edit, Edit::Switch(Switch::HideSigns, _)))?;
    Some((offer.edit, offer.is_on))
}

/// The cages whose signs were hidden before all were.
fn hidden_by_hand(puzzle: &Puzzle, document: &Document) -> Vec<Cell> {
    let mut earlier = document.earlier_puzzles();
    let before = earlier.find(|it| hide_signs(it).is_some_and(|(_, is_on)| !is_on));
    let (clues, pattern) = (before.map(|it| it.clues()).unwrap_or_default(), puzzle.pattern());
    let signless =
        clues.into_iter().filter(|clue| matches!(clue.kind, ClueKind::Cage { op: None, .. }));
    signless.filter(|clue| pattern.contains(&clue.cells)).map(|clue| clue.cells[0]).collect()
}
