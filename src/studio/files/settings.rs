//! What the studio remembers between runs: settings, recent files and the window.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Context, Vec2, ViewportBuilder};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::files::disk;

const FILE: &str = "settings.json";
const WINDOW: &str = "window";

pub(super) type StoredValues = Map<String, Value>;

/// Where settings and autosaves are kept: `CAGEWRIGHT_STATE`, or the system's place for them.
pub fn state_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("CAGEWRIGHT_STATE").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| {
        let folders = directories::ProjectDirs::from("", "", "cagewright")?;
        Some(folders.state_dir().unwrap_or(folders.data_local_dir()).to_owned())
    })
}

pub struct Settings {
    pub(super) folder: Option<PathBuf>,
    settings: StoredValues,
    /// Those that are yet to be written.
    changed: StoredValues,
}

#[derive(Serialize, Deserialize)]
struct Window {
    size: [f32; 2],
    maximised: bool,
}

impl Settings {
    /// With no folder, nothing is remembered and nothing is autosaved.
    pub fn load(folder: Option<PathBuf>) -> Self {
        let settings = folder.as_deref().map(read).unwrap_or_default();
        Self { folder, settings, changed: StoredValues::new() }
    }

    /// The window as it was left. The system places it, as the screens may have changed.
    pub fn viewport(&self, usual: ViewportBuilder) -> ViewportBuilder {
        let Some(Window { size, maximised }) = self.get(WINDOW) else { return usual };
        let least = usual.min_inner_size.unwrap_or(Vec2::splat(320.0));
        let size = Vec2::from(size).min(Vec2::splat(8192.0)).max(least);
        usual.with_inner_size(size).with_maximized(maximised)
    }

    pub(super) fn watch_window(&mut self, ctx: &Context) {
        let maximised = ctx.input(|input| input.viewport().maximized == Some(true));
        // A maximised window goes back to the size that it had before.
        let before = self.get::<Window>(WINDOW).filter(|_| maximised).map(|window| window.size);
        let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        self.set(WINDOW, &Window { size: before.unwrap_or(size.into()), maximised });
    }

    pub(super) fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        T::deserialize(self.settings.get(key)?).ok()
    }

    pub(super) fn set(&mut self, key: &str, value: &impl Serialize) {
        if let Ok(value) = serde_json::to_value(value)
            && self.settings.get(key) != Some(&value)
        {
            self.settings.insert(key.into(), value.clone());
            self.changed.insert(key.into(), value);
        }
    }

    pub(super) fn take_changes(&mut self) -> StoredValues {
        std::mem::take(&mut self.changed)
    }
}

/// Settings that cannot be read are not worth a complaint: the studio starts as new.
fn read(folder: &Path) -> StoredValues {
    let bytes = disk::read(&folder.join(FILE), 1_000_000).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

/// Writes only what has changed, so that another studio's changes stand.
pub(super) fn write(folder: &Path, changes: StoredValues) {
    let mut settings = read(folder);
    settings.extend(changes);
    let _ = fs::create_dir_all(folder);
    let _ =
        disk::replace(&folder.join(FILE), |out| Ok(serde_json::to_writer_pretty(out, &settings)?));
}
