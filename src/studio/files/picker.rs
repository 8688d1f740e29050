//! Asks for a path: in the system's dialog, with a typed path always on offer.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Button, Context, Key, TextEdit, Ui};
use rfd::AsyncFileDialog;

use crate::files::disk;
use crate::studio::job::{Job, take_finished};
use crate::studio::widgets::{Tone, button_row, dialog, hint, notice, primary};
use crate::text::words;

/// A system with no dialog answers as Cancel does, but sooner than a person can.
const QUICKEST_CANCEL: Duration = Duration::from_millis(1200);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    Path(PathBuf),
    Cancelled,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Open,
    Save,
}

pub struct Picker {
    title: String,
    mode: Mode,
    /// The first is added to a saved file that has none of them. Empty for any file.
    endings: &'static [&'static str],
    typed: String,
    is_edited: bool,
    is_new: bool,
    /// The system's dialog gives `Err` if it seems that it never opened.
    browsing: Option<Job<Result<Picked, NoDialog>>>,
    checking: Option<Job<Checked>>,
    /// What was found wrong with the typed path, or that it is a file already.
    doubt: Option<Checked>,
    lacks_dialog: bool,
}

struct NoDialog;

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
            is_edited: false,
            is_new: true,
            browsing: None,
            checking: None,
            doubt: None,
            lacks_dialog: false,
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
        match take_finished(&mut self.browsing) {
            Some(Ok(Ok(Picked::Path(path)))) => {
                self.typed = path.to_string_lossy().into_owned();
                // The system has asked about replacing this name, but not about a longer one.
                let full = self.with_ending(&path);
                self.check(ctx, full.clone(), full == path);
            }
            Some(Ok(Ok(Picked::Cancelled))) if !self.is_edited => return Some(Picked::Cancelled),
            Some(Ok(Err(NoDialog)) | Err(_)) => self.lacks_dialog = true,
            _ => {}
        }
        match take_finished(&mut self.checking)? {
            Ok(Checked::Fine(path)) => return Some(Picked::Path(path)),
            Ok(doubt) => self.doubt = Some(doubt),
            Err(crash) => self.doubt = Some(Checked::Refused(crash.to_string())),
        }
        None
    }

    fn form(&mut self, ui: &mut Ui) -> Option<Picked> {
        let is_entered = self.path_field(ui);
        let verb = match (&self.doubt, self.mode) {
            (Some(Checked::Exists(_)), _) => "Replace",
            (_, Mode::Open) => "Open",
            (_, Mode::Save) => "Save",
        };
        match &self.doubt {
            Some(Checked::Refused(why)) => notice(ui, Tone::Bad, why),
            Some(Checked::Exists(path)) => {
                notice(ui, Tone::Warning, &format!("{} exists already.", file_name(path)))
            }
            _ if self.browsing.is_some() => hint(ui, "Choose in the file dialog, or type a path."),
            _ if self.lacks_dialog => hint(ui, "No file dialog could be opened, so type a path."),
            _ => hint(ui, "Type a path, or browse."),
        };
        let is_confirmed = button_row(ui, |ui| {
            let is_clicked = ui.add(primary(ui, verb)).clicked();
            if ui.button("Cancel").clicked() {
                ui.close();
            }
            // A quick Cancel looks like a missing dialog, so it can still be tried.
            let browse = if self.lacks_dialog { "Try the dialog again" } else { "Browse…" };
            if ui.add_enabled(self.browsing.is_none(), Button::new(browse)).clicked() {
                self.browse(ui.ctx());
            }
            is_clicked
        });
        match &self.doubt {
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
            (self.is_edited, self.doubt, self.checking) = (true, None, None);
        }
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if is_entered || ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if self.mode == Mode::Save && self.endings.len() > 1 {
            let endings = words::or(self.endings.iter().map(|ending| format!(".{ending}")));
            hint(ui, format!("The ending picks the form: {endings}."));
        }
        is_entered
    }

    fn browse(&mut self, ctx: &Context) {
        // A test must not open a dialog on its developer's desktop.
        if cfg!(test) {
            return;
        }
        let start = typed_path(&self.typed);
        let mut dialog = AsyncFileDialog::new().set_title(&self.title);
        let is_folder = self.typed.ends_with(std::path::is_separator);
        if let Some(folder) = if is_folder { Some(&*start) } else { start.parent() } {
            dialog = dialog.set_directory(folder);
        }
        if !self.endings.is_empty() {
            let name = words::or(self.endings.iter().map(|ending| ending.to_uppercase()));
            dialog = dialog.add_filter(name, self.endings);
        }
        self.lacks_dialog = false;
        // Some systems want the dialog made on the window's thread; it is awaited on another.
        self.browsing = Some(match self.mode {
            Mode::Open => await_dialog(ctx, dialog.pick_file()),
            Mode::Save if is_folder => await_dialog(ctx, dialog.save_file()),
            Mode::Save => await_dialog(ctx, dialog.set_file_name(file_name(&start)).save_file()),
        });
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

fn await_dialog(
    ctx: &Context,
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
) -> Job<Result<Picked, NoDialog>> {
    let start = Instant::now();
    Job::spawn(ctx, move |_| match pollster::block_on(dialog) {
        Some(file) => Ok(Picked::Path(file.path().to_owned())),
        None if start.elapsed() < QUICKEST_CANCEL => Err(NoDialog),
        None => Ok(Picked::Cancelled),
    })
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
    use egui_kittest::kittest::Queryable;

    use crate::studio::harness::Drive;

    let role = egui::Role::TextInput;
    harness.wait_until("a path", |it| it.query_by_role_and_label(role, "Path").is_some());
    harness.run_steps(2);
    harness.get_by_role_and_label(role, "Path").focus();
    harness.run_steps(2);
    harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
    harness.get_by_role_and_label(role, "Path").type_text(&path.to_string_lossy());
    harness.key_press(Key::Enter);
    harness.run_steps(2);
}
