//! Asks for a path: in the system's dialog, with a typed path always on offer.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::text_edit::TextEditState;
use egui::{Button, Context, Id, Key, TextEdit, Ui};
use rfd::{AsyncFileDialog, FileHandle};

use crate::files::disk;
use crate::studio::job::{Job, take_finished};
use crate::studio::model::Tone;
use crate::studio::widgets::{button_row, dialog, focus_by_default, hint, notice, primary};
use crate::text::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    Path(PathBuf),
    Cancelled,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Open,
    Save,
}

type Answer = Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>>;

/// What opens a file dialog. A window has none until one is installed, so tests open none.
#[derive(Clone)]
pub struct Browser {
    open: fn(AsyncFileDialog, Mode) -> Answer,
    /// What each dialog starts as.
    blank: AsyncFileDialog,
    /// A system dialog cannot be closed from here, so it may outlive the picker that opened it.
    is_open: Arc<AtomicBool>,
}

impl Browser {
    /// The system's dialogs, with the window as their parent.
    pub fn system(window: &eframe::CreationContext) -> Self {
        let open = |dialog: AsyncFileDialog, mode| {
            fn path_of(file: impl Future<Output = Option<FileHandle>> + Send + 'static) -> Answer {
                Box::pin(async { file.await.map(PathBuf::from) })
            }
            match mode {
                Mode::Open => path_of(dialog.pick_file()),
                Mode::Save => path_of(dialog.save_file()),
            }
        };
        Self { open, blank: AsyncFileDialog::new().set_parent(window), is_open: Arc::default() }
    }

    fn of(ctx: &Context) -> Option<Self> {
        ctx.data(|data| data.get_temp(Id::NULL))
    }

    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}

pub struct Picker {
    title: String,
    mode: Mode,
    /// The first is added to a saved file that has none of them. Empty for any file.
    endings: &'static [&'static str],
    typed: String,
    is_new: bool,
    browsing: Option<Job<Option<PathBuf>>>,
    checking: Option<Job<Checked>>,
    /// What was found wrong with the typed path, or that it is a file already.
    problem: Option<Checked>,
}

enum Checked {
    Fine(PathBuf),
    Exists(PathBuf),
    Refused(String),
}

impl Picker {
    pub fn to_open(title: &str, folder: Option<&Path>, endings: &'static [&'static str]) -> Self {
        let start = folder.map(|folder| folder.join("")).unwrap_or_default();
        Self::new(title, Mode::Open, &start, endings)
    }

    pub fn to_save(title: &str, suggested: PathBuf, endings: &'static [&'static str]) -> Self {
        Self::new(title, Mode::Save, &suggested, endings)
    }

    fn new(title: &str, mode: Mode, start: &Path, endings: &'static [&'static str]) -> Self {
        Self {
            title: title.into(),
            mode,
            endings,
            typed: absolute(start).to_string_lossy().into_owned(),
            is_new: true,
            browsing: None,
            checking: None,
            problem: None,
        }
    }

    /// The choice, once it is made. A file to be saved over has been agreed to.
    pub fn show(&mut self, ctx: &Context) -> Option<Picked> {
        if self.is_new {
            self.browse(ctx);
        }
        let mut picked = self.poll(ctx);
        let title = self.title.clone();
        let is_dismissed =
            dialog(ctx, &title, 520.0, |ui| picked = self.form(ui).or(picked.take()));
        self.is_new = false;
        picked.or(is_dismissed.then_some(Picked::Cancelled))
    }

    fn poll(&mut self, ctx: &Context) -> Option<Picked> {
        // Cancel and a missing dialog both give no path, so the form stays open for a typed one.
        if let Some(Ok(Some(path))) = take_finished(&mut self.browsing) {
            self.typed = path.to_string_lossy().into_owned();
            // The system has asked about replacing this name, but not about a longer one.
            let full = self.with_ending(&path);
            self.check(ctx, full.clone(), full == path);
        }

        match take_finished(&mut self.checking)? {
            Ok(Checked::Fine(path)) => return Some(Picked::Path(path)),
            Ok(problem) => self.problem = Some(problem),
            Err(crash) => self.problem = Some(Checked::Refused(crash.to_string())),
        }
        None
    }

    fn form(&mut self, ui: &mut Ui) -> Option<Picked> {
        let is_entered = self.path_field(ui);
        let is_dialog_open =
            Browser::of(ui.ctx()).is_some_and(|it| it.is_open.load(Ordering::Relaxed));
        let verb = match (&self.problem, self.mode) {
            (Some(Checked::Exists(_)), _) => "Replace",
            (_, Mode::Open) => "Open",
            (_, Mode::Save) => "Save",
        };
        match &self.problem {
            Some(Checked::Refused(why)) => notice(ui, Tone::Bad, why),
            Some(Checked::Exists(path)) => {
                notice(ui, Tone::Warning, &format!("{} exists already.", file_name(path)))
            }
            _ if self.checking.is_some() => hint(ui, "Checking the path…"),
            _ if self.browsing.is_some() => hint(ui, "Choose in the file dialog, or type a path."),
            _ if is_dialog_open => {
                hint(ui, "Type a path, or close the earlier file dialog to browse.")
            }
            _ => hint(ui, "Type a path, or browse."),
        };
        let is_confirmed = button_row(ui, |ui| {
            let is_clicked = ui.add(primary(ui, verb)).clicked();
            if ui.button("Cancel").clicked() {
                ui.close();
            }

            if ui.add_enabled(!is_dialog_open, Button::new("Browse…")).clicked() {
                self.browse(ui.ctx());
            }
            is_clicked
        });
        match &self.problem {
            // Not by Enter, which a second press too many would give.
            Some(Checked::Exists(path)) => return is_confirmed.then(|| Picked::Path(path.clone())),
            _ if is_confirmed || is_entered => {
                self.check(ui.ctx(), self.with_ending(&typed_path(&self.typed)), false);
            }
            _ => {}
        }
        None
    }

    /// True when Enter is pressed in it.
    fn path_field(&mut self, ui: &mut Ui) -> bool {
        let label = ui.label("Path");
        let field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY);
        let field = ui.add(field).labelled_by(label.id);
        if field.changed() {
            (self.problem, self.checking) = (None, None);
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if is_entered {
            field.request_focus();
        }
        focus_by_default(&field);
        if self.is_new {
            // The caret starts at the end, not where it stood in an earlier picker's path.
            TextEditState::default().store(ui.ctx(), field.id);
        }
        if self.mode == Mode::Save && self.endings.len() > 1 {
            let endings = words::or(self.endings.iter().map(|ending| format!(".{ending}")));
            hint(ui, format!("The ending picks the form: {endings}."));
        }
        is_entered
    }

    fn browse(&mut self, ctx: &Context) {
        let Some(Browser { open, blank, is_open }) = Browser::of(ctx) else { return };
        if is_open.swap(true, Ordering::Relaxed) {
            return;
        }
        let start = typed_path(&self.typed);
        let mut dialog = blank.set_title(&self.title);
        let is_folder = self.typed.ends_with(std::path::is_separator);
        if let Some(folder) = if is_folder { Some(&*start) } else { start.parent() } {
            dialog = dialog.set_directory(folder);
        }
        if !self.endings.is_empty() {
            let name = words::or(self.endings.iter().map(|ending| ending.to_uppercase()));
            dialog = dialog.add_filter(name, self.endings);
        }
        if self.mode == Mode::Save && !is_folder {
            dialog = dialog.set_file_name(file_name(&start));
        }
        // Some systems want the dialog made on the window's thread; it is awaited on another.
        let answer = open(dialog, self.mode);
        self.browsing = Some(Job::spawn(ctx, move |worker| {
            let path = pollster::block_on(answer);
            is_open.store(false, Ordering::Relaxed);
            // Whichever picker is showing by now can browse again.
            worker.report(1, 1);
            path
        }));
    }

    fn with_ending(&self, path: &Path) -> PathBuf {
        let has = |ending| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
        let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let mut full = OsString::from(path);
        if let (Mode::Save, Some(usual)) = (self.mode, self.endings.first())
            && !(is_folder || self.endings.iter().any(has))
        {
            full.push(format!(".{usual}"));
        }
        full.into()
    }

    fn check(&mut self, ctx: &Context, path: PathBuf, may_replace: bool) {
        let mode = self.mode;
        self.checking = Some(Job::spawn(ctx, move |_| {
            let refusal = match (mode, path.metadata()) {
                (_, Ok(found)) if found.is_dir() => Some("That is a folder; add a name.".into()),
                (Mode::Open, Err(error)) if error.kind() == io::ErrorKind::NotFound => {
                    Some(format!("There is no file {}.", path.display()))
                }
                (Mode::Open, _) => None,
                (Mode::Save, _) => disk::check_writable(&path).err().map(sentence),
            };
            match refusal {
                Some(why) => Checked::Refused(why),
                None if mode == Mode::Save && !may_replace && path.exists() => {
                    Checked::Exists(path)
                }
                None => Checked::Fine(path),
            }
        }));
    }
}

/// A path as people type or paste it: perhaps in quotes, or starting with `~`.
fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => absolute(path),
    }
}

pub(super) fn absolute(path: &Path) -> PathBuf {
    std::env::current_dir().unwrap_or_default().join(path)
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// An error as a dialog shows it.
pub(super) fn sentence(error: impl ToString) -> String {
    format!("{}.", words::capitalised(error.to_string().trim_end_matches('.')))
}

/// Types a path into the picker that is showing, or about to, and presses Enter.
#[cfg(test)]
pub fn type_path<S>(harness: &mut egui_kittest::Harness<'_, S>, path: &Path) {
    use crate::studio::harness::Drive;

    harness.type_in("Path", &path.to_string_lossy());
    harness.key_press(Key::Enter);
    harness.run_steps(2);
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::studio::harness::{self, Drive};

    fn browser(open: fn(AsyncFileDialog, Mode) -> Answer) -> Browser {
        Browser { open, blank: AsyncFileDialog::new(), is_open: Arc::default() }
    }

    #[test]
    fn a_dialog_that_outlives_its_picker_keeps_a_second_from_opening() {
        let endless = browser(|_, _| Box::pin(std::future::pending()));
        let mut window = harness::show(Picker::to_open("Open", None, &[]), move |ui, picker| {
            endless.clone().install(ui.ctx());
            picker.show(ui.ctx());
        });
        window.wait_for("Choose in the file dialog");
        *window.state_mut() = Picker::to_open("Another", None, &[]);
        window.wait_for("close the earlier file dialog");
        assert!(window.state().browsing.is_none());
    }

    #[test]
    fn typing_goes_on_at_the_end_of_the_suggested_folder() {
        let mut window = harness::show(Picker::to_open("Open", None, &[]), |ui, picker| {
            picker.show(ui.ctx());
        });
        window.type_in("Path", "a");
        *window.state_mut() = Picker::to_open("Open", Some(Path::new("banks")), &[]);
        window.run_steps(2);
        window.event(egui::Event::Text("march.ron".into()));
        window.run_steps(2);
        assert_eq!(Path::new(&window.state().typed), absolute(Path::new("banks/march.ron")));
    }

    #[test]
    fn the_dialog_s_answer_is_taken_and_without_one_a_path_can_be_typed() {
        let file = std::env::current_exe().unwrap();
        let answers = browser(|_, _| Box::pin(async { std::env::current_exe().ok() }));
        let fails = browser(|_, _| Box::pin(async { None }));
        for (browser, types) in [(answers, false), (fails, true)] {
            let state = (Picker::to_open("Open", None, &[]), None);
            let mut window = harness::show(state, move |ui, (picker, picked)| {
                browser.clone().install(ui.ctx());
                *picked = picked.take().or_else(|| picker.show(ui.ctx()));
            });
            if types {
                window.wait_until("the form", |it| {
                    it.query_by_label("Type a path, or browse.").is_some()
                });
                type_path(&mut window, &file);
            }
            window.wait_until("a choice", |it| it.state().1.is_some());
            assert_eq!(window.state().1, Some(Picked::Path(file.clone())));
        }
    }
}
