//! The bank being worked on, and undo. A step holds only what it changed.

use std::mem;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};

use crate::engine::Puzzle;
use crate::files::{Bank, Entry, Notes, Publication};

/// Edits that share a group, such as the keystrokes of one clue, are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UndoGroup(u64);

impl UndoGroup {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// The entry on the board, and those that the bank's commands act on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub current: usize,
    /// In ascending order, and `current` is one of them. Empty only when the bank is.
    pub rows: Arc<[usize]>,
}

impl Selection {
    pub fn only(current: usize) -> Self {
        Self::of(current, [])
    }

    pub fn of(current: usize, others: impl IntoIterator<Item = usize>) -> Self {
        let mut rows: Vec<usize> = others.into_iter().chain([current]).collect();
        rows.sort_unstable();
        rows.dedup();
        Self { current, rows: rows.into() }
    }

    pub fn contains(&self, row: usize) -> bool {
        self.rows.binary_search(&row).is_ok()
    }
}

/// A change to a bank. Making it gives the change that takes it back.
#[derive(Clone)]
enum Patch {
    Set(usize, Arc<Entry>),
    /// Each entry with the place that it is to have, rising.
    Insert(Vec<(usize, Arc<Entry>)>),
    /// In ascending order.
    Remove(Vec<usize>),
    Title(String),
    Recipe(Vec<String>),
    Publication(Box<Publication>),
}

impl Patch {
    fn make(self, bank: &mut Bank) -> Self {
        match self {
            Self::Set(row, entry) => Self::Set(row, mem::replace(&mut bank.entries[row], entry)),
            Self::Insert(added) => {
                let rows = added.iter().map(|&(row, _)| row).collect();
                let mut old = mem::take(&mut bank.entries).into_iter();
                for (row, entry) in added {
                    let gap = row - bank.entries.len();
                    bank.entries.extend(old.by_ref().take(gap).chain([entry]));
                }
                bank.entries.extend(old);
                Self::Remove(rows)
            }
            Self::Remove(rows) => {
                let (mut doomed, mut places) = (rows.iter().copied().peekable(), 0..);
                let is_doomed = |_: &mut _| {
                    let place = places.next();
                    doomed.next_if(|&row| Some(row) == place).is_some()
                };
                let gone = bank.entries.extract_if(.., is_doomed);
                Self::Insert(rows.iter().copied().zip(gone).collect())
            }
            Self::Title(title) => Self::Title(mem::replace(&mut bank.title, title)),
            Self::Publication(new) => {
                Self::Publication(Box::new(mem::replace(&mut bank.publication, *new)))
            }
            Self::Recipe(lines) => Self::Recipe(mem::replace(&mut bank.recipe, lines)),
        }
    }
}

/// The way to a neighbouring state of the document.
struct Step {
    label: String,
    patches: Vec<Patch>,
    /// The selection there, and at this end of the step.
    selections: [Selection; 2],
    /// That state's bank, for as long as somebody else holds it. Going back to the very same one
    /// is how the saved state is recognised.
    bank: Weak<Bank>,
    group: Option<UndoGroup>,
}

#[derive(Default)]
pub struct Document {
    bank: Arc<Bank>,
    selection: Selection,
    undo: Vec<Step>,
    redo: Vec<Step>,
}

impl Document {
    pub fn new(bank: Arc<Bank>) -> Self {
        let mut document = Self { bank, ..Self::default() };
        document.select(Selection::only(0));
        document
    }

    /// A different `Arc` after every change, for whoever holds the one before.
    pub fn bank(&self) -> &Arc<Bank> {
        &self.bank
    }

    pub fn len(&self) -> usize {
        self.bank.entries.len()
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn entry(&self) -> Option<&Arc<Entry>> {
        self.bank.entries.get(self.selection.current)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.entry()?.puzzle()
    }

    pub fn notes(&self) -> Option<&Notes> {
        match &**self.entry()? {
            Entry::Puzzle(_, notes) => Some(notes),
            Entry::Unparsed(_) => None,
        }
    }

    pub fn undo_label(&self) -> Option<&str> {
        self.undo.last().map(|step| step.label.as_str())
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.redo.last().map(|step| step.label.as_str())
    }

    pub fn select(&mut self, selection: Selection) {
        self.selection = match self.len().checked_sub(1) {
            None => Selection::default(),
            Some(last) if selection.rows.last().is_some_and(|&row| row <= last) => selection,
            Some(last) => Selection::only(selection.current.min(last)),
        };
    }

    pub fn set_puzzle(&mut self, label: &str, puzzle: Puzzle, group: Option<UndoGroup>) {
        if let Some(notes) = self.notes().filter(|_| self.puzzle() != Some(&puzzle)) {
            // The grade and the seed were those of the old board.
            let notes = Notes { grade: None, seed: None, ..notes.clone() };
            self.set_entry(label, self.selection.current, Entry::Puzzle(puzzle, notes), group);
        }
    }

    pub fn set_notes(&mut self, notes: Notes, group: UndoGroup) {
        if let Some(puzzle) = self.puzzle() {
            let entry = Entry::Puzzle(puzzle.clone(), notes);
            self.set_entry("Edit notes", self.selection.current, entry, Some(group));
        }
    }

    pub fn set_entry(
        &mut self,
        label: &str,
        row: usize,
        entry: impl Into<Arc<Entry>>,
        group: Option<UndoGroup>,
    ) {
        self.change(label, vec![Patch::Set(row, entry.into())], Selection::only(row), group);
    }

    /// Gives each selected puzzle those of the tags that it lacks.
    pub fn add_tags(&mut self, tags: &[String]) {
        let mut patches = Vec::new();
        for &row in self.selection.rows.iter() {
            let Entry::Puzzle(puzzle, old) = &*self.bank.entries[row] else { continue };
            let mut notes = old.clone();
            notes.tags.extend(tags.iter().filter(|tag| !old.tags.contains(tag)).cloned());
            if notes != *old {
                patches.push(Patch::Set(row, Arc::new(Entry::Puzzle(puzzle.clone(), notes))));
            }
        }
        if !patches.is_empty() {
            self.change("Add tags", patches, self.selection.clone(), None);
        }
    }

    pub fn set_title(&mut self, title: String, group: UndoGroup) {
        self.change(
            "Rename the bank",
            vec![Patch::Title(title)],
            self.selection.clone(),
            Some(group),
        );
    }

    pub fn set_publication(&mut self, publication: Box<Publication>, group: UndoGroup) {
        if *publication != self.bank.publication {
            let patches = vec![Patch::Publication(publication)];
            self.change("Edit the publication", patches, self.selection.clone(), Some(group));
        }
    }

    /// Adds entries at the end, with the lines of the recipe that made them, and opens the first.
    pub fn append(&mut self, label: &str, entries: Vec<Arc<Entry>>, recipe: &[String]) {
        if !entries.is_empty() {
            let patches = vec![
                Patch::Insert((self.len()..).zip(entries).collect()),
                Patch::Recipe([&self.bank.recipe, recipe].concat()),
            ];
            self.change(label, patches, Selection::only(self.len()), None);
        }
    }

    /// Puts another bank's contents in the place of this one's.
    pub fn start_over(&mut self, label: &str, Bank { title, recipe, publication, entries }: Bank) {
        let patches = vec![
            Patch::Remove((0..self.len()).collect()),
            Patch::Insert((0..).zip(entries).collect()),
            Patch::Recipe(recipe),
            Patch::Title(title),
            Patch::Publication(Box::new(publication)),
        ];
        self.change(label, patches, Selection::only(0), None);
    }

    /// What the open puzzle was before each edit that can be undone, the latest first. The list
    /// ends where the bank was last rearranged.
    pub fn earlier_puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        let patches = self.undo.iter().rev().flat_map(|step| &step.patches);
        let in_place =
            patches.take_while(|patch| !matches!(patch, Patch::Insert(_) | Patch::Remove(_)));
        in_place.filter_map(|patch| match patch {
            Patch::Set(row, entry) if *row == self.selection.current => entry.puzzle(),
            _ => None,
        })
    }

    /// Puts copies of the selected entries after the last of them.
    pub fn duplicate(&mut self) {
        let Some(at) = self.selection.rows.last().map(|last| last + 1) else { return };
        let copy = |entry: Arc<Entry>| match &*entry {
            Entry::Puzzle(puzzle, notes) => {
                Arc::new(Entry::Puzzle(puzzle.clone(), Notes { id: None, ..notes.clone() }))
            }
            Entry::Unparsed(_) => entry,
        };
        let copies = Patch::Insert((at..).zip(self.selected().map(copy)).collect());
        let selection = Selection::of(at, at..at + self.selection.rows.len());
        self.change("Duplicate", vec![copies], selection, None);
    }

    pub fn delete(&mut self) {
        if let Some(&first) = self.selection.rows.first() {
            let patch = Patch::Remove(self.selection.rows.to_vec());
            self.change("Delete", vec![patch], Selection::only(first), None);
        }
    }

    /// Moves the selected entries to the gap above the entry now at `before`.
    pub fn move_before(&mut self, before: usize) {
        let Selection { current, rows } = self.selection.clone();
        let rank = |row: usize| rows.partition_point(|&selected| selected < row);
        let at = before.min(self.len()) - rank(before);
        let selection = Selection::of(at + rank(current), at..at + rows.len());
        if !rows.is_empty() && selection != self.selection {
            let moved = Patch::Insert((at..).zip(self.selected()).collect());
            self.change("Move", vec![Patch::Remove(rows.to_vec()), moved], selection, None);
        }
    }

    /// Puts the same entries in another order.
    pub fn reorder(&mut self, label: &str, entries: Vec<Arc<Entry>>) {
        let patches = vec![
            Patch::Remove((0..self.len()).collect()),
            Patch::Insert((0..).zip(entries).collect()),
        ];
        self.change(label, patches, Selection::only(0), None);
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.undo.pop() {
            let back = self.take(step);
            self.redo.push(back);
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.redo.pop() {
            let back = self.take(step);
            self.undo.push(back);
        }
    }

    fn selected(&self) -> impl Iterator<Item = Arc<Entry>> {
        self.selection.rows.iter().map(|&row| Arc::clone(&self.bank.entries[row]))
    }

    fn change(
        &mut self,
        label: &str,
        mut patches: Vec<Patch>,
        then: Selection,
        group: Option<UndoGroup>,
    ) {
        patches.splice(..0, self.renumbering(&patches));
        let selections = [then, self.selection.clone()];
        let back =
            self.take(Step { label: label.into(), patches, selections, bank: Weak::new(), group });
        self.redo.clear();
        match self.undo.last_mut().filter(|last| group.is_some() && last.group == group) {
            // A group sets one thing over and over, so its first step takes back all.
            Some(first) => first.label = back.label,
            None => self.undo.push(back),
        }
    }

    /// Keeps the sections of a book on the same puzzles, when the patches give those other places.
    fn renumbering(&self, patches: &[Patch]) -> Option<Patch> {
        let moves_entries =
            patches.iter().any(|it| matches!(it, Patch::Insert(_) | Patch::Remove(_)));
        if !moves_entries || !self.bank.publication.picks_puzzles() {
            return None;
        }
        let mut after = Bank::clone(&self.bank);
        for patch in patches {
            patch.clone().make(&mut after);
        }
        let moved = self.bank.publication.following(&self.bank.entries, &after.entries);
        Some(Patch::Publication(Box::new(moved)))
    }

    /// Takes a step, and gives the step back.
    fn take(&mut self, step: Step) -> Step {
        let Step { label, patches, selections: [there, here], bank: known, group } = step;
        let left = Arc::downgrade(&self.bank);
        let bank = Arc::make_mut(&mut self.bank);
        let mut patches: Vec<Patch> = patches.into_iter().map(|patch| patch.make(bank)).collect();
        patches.reverse();
        if let Some(known) = known.upgrade() {
            self.bank = known;
        }
        self.select(there.clone());
        Step { label, patches, selections: [here, there], bank: left, group }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;
    use crate::files::Unparsed;

    fn entry(raw: impl ToString) -> Entry {
        Entry::Unparsed(Unparsed { reason: String::new(), raw: raw.to_string() })
    }

    fn document(letters: &str) -> Document {
        let entries = letters.chars().map(entry).map(Arc::new).collect();
        Document::new(Arc::new(Bank { entries, ..Bank::default() }))
    }

    #[test]
    fn a_section_keeps_its_puzzles_when_others_move_or_go() {
        let mut edited = document("abcde");
        let section =
            crate::files::Section { puzzles: "2, 4-5".parse().unwrap(), ..Default::default() };
        let book = Publication { sections: vec![section], ..Publication::default() };
        edited.set_publication(Box::new(book), UndoGroup::fresh());
        let picked = |it: &Document| it.bank.publication.sections[0].puzzles.to_string();
        edited.delete();
        assert_eq!(picked(&edited), "1, 3-4");
        edited.move_before(2);
        assert_eq!(picked(&edited), "2-4");
        edited.undo();
        edited.undo();
        assert_eq!(picked(&edited), "2, 4-5");
    }

    #[test]
    fn scattered_entries_move_together() {
        let mut moved = document("abcde");
        moved.select(Selection::of(2, [0]));
        moved.move_before(4);
        assert_eq!(moved.bank(), document("bdace").bank());
        assert_eq!(moved.selection(), &Selection::of(3, [2]));
    }

    #[test]
    fn an_edit_leaves_the_list_of_entries_where_it_is() {
        let mut document = document("abcde");
        let list = document.bank().entries.as_ptr();
        document.set_entry("Edit", 1, entry('x'), None);
        assert_eq!(document.bank().entries.as_ptr(), list);
    }

    #[test]
    fn undo_comes_back_to_the_very_bank_that_was_saved() {
        let mut document = document("abc");
        let saved = Arc::clone(document.bank());
        document.delete();
        document.duplicate();
        assert!(!Arc::ptr_eq(&saved, document.bank()));
        document.undo();
        document.undo();
        assert!(Arc::ptr_eq(&saved, document.bank()));
    }

    #[test]
    fn undo_and_redo_retrace_any_series_of_changes() {
        let (mut document, mut rng) = (document("abcdefgh"), Rng::new(1));
        let mut states = vec![Bank::clone(document.bank())];
        for turn in 0..300 {
            let mut row = || rng.below(document.len() + 1);
            let (selection, target) = (Selection::of(row(), [row(), row()]), row());
            document.select(selection);
            match turn % 4 {
                0 => document.append("Add", vec![Arc::new(entry(turn))], &[turn.to_string()]),
                1 => document.duplicate(),
                2 => document.move_before(target),
                _ => document.delete(),
            }
            if document.undo.len() == states.len() {
                states.push(Bank::clone(document.bank()));
            }
        }
        for state in states.iter().rev() {
            assert_eq!(&**document.bank(), state);
            document.undo();
        }
        for state in &states {
            assert_eq!(&**document.bank(), state);
            document.redo();
        }
    }
}
