//! Opens the window, or says plainly why it cannot.

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{IconData, ViewportBuilder};

use super::app::Studio;
use super::files::{Browser, Settings, state_folder};
use super::job::Crash;
use super::theme;
use crate::engine::fresh_seed;
use crate::text::words;

const ELSEWHERE: &str = "The commands work without a window, such as `cagewright generate --size 6 -o bank.ron`; \
     `cagewright --help` lists them.";

/// Opens the studio, and returns when it is closed.
pub fn open(file: Option<PathBuf>) -> Result<(), String> {
    let is_up = Arc::new(AtomicBool::new(false));
    quieten_panics_until(Arc::clone(&is_up));
    let settings = Settings::load(state_folder());
    let options = eframe::NativeOptions {
        viewport: settings.viewport(viewport()),
        // The default menu would quit on Cmd+Q without asking about unsaved work.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    let start: eframe::AppCreator = Box::new(|creation| {
        is_up.store(true, Ordering::Relaxed);
        theme::install(&creation.egui_ctx);
        Browser::system(creation).install(&creation.egui_ctx);
        // Quitting is ours to do, after asking about unsaved work.
        creation.egui_ctx.options_mut(|options| options.quit_shortcuts.clear());
        Ok(Box::new(Studio::new(&creation.egui_ctx, settings, file, fresh_seed())))
    });
    let cause = match panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("Cagewright", options, start)
    })) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(panic) => Crash::from_panic(&*panic).cause,
    };
    let message = if is_up.load(Ordering::Relaxed) {
        format!(
            "the studio has stopped: {cause}\nIt will offer any unsaved work at its next start."
        )
    } else {
        format!(
            "the studio could not open. It needs a display, OpenGL and, on Linux, the libraries that \
             scripts/studio installs.\n{ELSEWHERE}\nThe cause: {cause}"
        )
    };
    // Started by a double click, the program has nowhere else to say it.
    if cfg!(any(windows, target_os = "macos")) && !io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_title("Cagewright");
        dialog.set_description(words::capitalised(&message)).show();
    }
    Err(message)
}

/// The window's libraries panic when a system library is missing. That is no bug to report.
fn quieten_panics_until(is_up: Arc<AtomicBool>) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if is_up.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
}

fn viewport() -> ViewportBuilder {
    let viewport = ViewportBuilder::default().with_app_id("cagewright").with_icon(icon());
    viewport.with_inner_size([1260.0, 740.0]).with_min_inner_size([1000.0, 640.0])
}

fn icon() -> IconData {
    let image = image::load_from_memory(include_bytes!("../../assets/cagewright.png"));
    let image = image.expect("the bundled icon is valid").into_rgba8();
    IconData { width: image.width(), height: image.height(), rgba: image.into_raw() }
}
