//! The files component as a setter uses it, in a host that does little else.

use std::fs;

use egui_kittest::Harness;
use tempfile::TempDir;

use super::*;
use crate::files;
use crate::studio::harness::{self, Drive};

const KEEN: &str = "3:_baa_3a,a5m6s1s1";

struct Host {
    files: Files,
    bank: Arc<Bank>,
    notices: Vec<String>,
}

type Studio = Harness<'static, Host>;

/// A studio whose state is in the folder.
fn start(folder: &TempDir, file: Option<&Path>) -> Studio {
    let bank = Arc::default();
    let settings = Settings::load(Some(folder.path().join("state")));
    let host = Host {
        files: Files::new(settings, &bank, file.map(Path::to_owned)),
        bank,
        notices: vec![],
    };
    harness::show(host, |ui, host: &mut Host| {
        for event in host.files.show(ui.ctx(), &host.bank) {
            match event {
                Event::Opened(bank) => host.bank = bank,
                Event::Imported(entries) => Arc::make_mut(&mut host.bank).entries.extend(entries),
                Event::Notice(_, text) => host.notices.push(text),
            }
        }
    })
}

fn ask(studio: &mut Studio, request: Request) {
    studio.state_mut().files.request(request);
    studio.step();
}

fn retitle(studio: &mut Studio, title: &str) {
    Arc::make_mut(&mut studio.state_mut().bank).title = title.into();
    studio.step();
}

fn wait_for_title(studio: &mut Studio, title: &str) {
    studio.wait_until(title, |it| it.state().bank.title == title);
}

fn is_unsaved(studio: &Studio) -> bool {
    studio.state().files.is_unsaved(&studio.state().bank)
}

fn write_titled(folder: &TempDir, name: &str, title: &str) -> PathBuf {
    let path = folder.path().join(name);
    let bank = Bank { title: title.into(), ..Bank::default() };
    files::save(&bank, Syntax::of_path(&path).unwrap(), &path).unwrap();
    path
}

fn title_in(path: &Path) -> String {
    files::open(path).unwrap().bank.title
}

/// A studio on a file titled "old", with that title changed to "mine".
fn editing(folder: &TempDir) -> (Studio, PathBuf) {
    let path = write_titled(folder, "bank.json", "old");
    let mut studio = start(folder, Some(&path));
    wait_for_title(&mut studio, "old");
    retitle(&mut studio, "mine");
    (studio, path)
}

fn autosaves(folder: &TempDir) -> usize {
    let slots = fs::read_dir(folder.path().join("state/recovery")).into_iter().flatten().flatten();
    slots.filter(|slot| slot.path().join("bank.json").exists()).count()
}

#[test]
fn a_bank_is_saved_by_a_typed_path_and_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut studio = start(&folder, None);
    retitle(&mut studio, "Volume 1");
    studio.state_mut().files.set_setting("theme", &"dark");
    ask(&mut studio, Request::Save);
    type_path(&mut studio, &folder.path().join("no/such"));
    studio.wait_for("there is no such file or folder");
    type_path(&mut studio, &folder.path().join("vol. 1"));
    studio.wait_until("the save", |it| !is_unsaved(it));
    drop(studio);
    assert_eq!(autosaves(&folder), 0);

    let (mut studio, path) = (start(&folder, None), folder.path().join("vol. 1.ron"));
    assert_eq!(studio.state().files.recent(), std::slice::from_ref(&path));
    assert_eq!(studio.state().files.setting::<String>("theme").as_deref(), Some("dark"));
    let window = studio.state().files.settings.viewport(Default::default());
    assert_eq!(window.inner_size, Some(egui::vec2(1024.0, 700.0)));
    ask(&mut studio, Request::Open);
    type_path(&mut studio, &path);
    wait_for_title(&mut studio, "Volume 1");
    assert_eq!(studio.state().files.name(), "vol. 1.ron");
}

#[test]
fn another_file_is_replaced_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let (mut studio, _) = editing(&folder);
    let other = write_titled(&folder, "other.ron", "other");
    ask(&mut studio, Request::SaveAs);
    type_path(&mut studio, &other);
    studio.wait_for("other.ron exists already");
    assert_eq!(title_in(&other), "other");
    studio.press("Replace");
    studio.wait_until("the save", |it| !is_unsaved(it));
    assert_eq!(title_in(&other), "mine");
}

#[test]
fn unsaved_work_is_not_dropped_without_asking() {
    let folder = tempfile::tempdir().unwrap();
    let (mut studio, path) = editing(&folder);
    let other = write_titled(&folder, "other.ron", "other");
    ask(&mut studio, Request::New(Arc::default()));
    studio.press("Cancel");
    assert_eq!(studio.state().bank.title, "mine");

    // Agreeing to lose the work does not outlast the request that it was for.
    ask(&mut studio, Request::Open);
    studio.press("Don't save");
    studio.press("Cancel");
    ask(&mut studio, Request::OpenPath(other.clone()));
    studio.press("Save");
    wait_for_title(&mut studio, "other");
    assert_eq!(title_in(&path), "mine");

    retitle(&mut studio, "a whim");
    ask(&mut studio, Request::New(Arc::default()));
    studio.press("Don't save");
    wait_for_title(&mut studio, "");
    assert_eq!(title_in(&other), "other");
}

#[test]
fn closing_the_window_asks_and_discarding_leaves_nothing_to_recover() {
    let folder = tempfile::tempdir().unwrap();
    let (mut studio, path) = editing(&folder);
    studio.wait_until("the autosave", |_| autosaves(&folder) == 1);
    let window = studio.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    window.events.push(egui::ViewportEvent::Close);
    studio.step();
    let commands = &studio.output().viewport_output[&egui::ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::CancelClose));
    studio.press("Don't save");
    assert!(studio.state().files.is_quitting);
    drop(studio);
    assert_eq!((autosaves(&folder), title_in(&path).as_str()), (0, "old"));
}

#[test]
fn closing_the_window_in_mid_export_asks_and_waits_for_the_export_to_end() {
    let folder = tempfile::tempdir().unwrap();
    let (mut studio, export) = (start(&folder, None), Cancel::default());
    studio.state_mut().files.export = Some(export.clone());
    for (answer, stops) in [("Don't quit", false), ("Stop it and quit", true)] {
        let window = studio.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
        window.events.push(egui::ViewportEvent::Close);
        studio.press(answer);
        assert!(export.is_cancelled() == stops && !studio.state().files.is_quitting);
    }
    studio.state_mut().files.export = None;
    studio.wait_until("the end", |studio| studio.state().files.is_quitting);
}

#[test]
fn a_file_changed_on_disk_is_not_overwritten_without_asking() {
    let folder = tempfile::tempdir().unwrap();
    let (mut studio, path) = editing(&folder);
    write_titled(&folder, "bank.json", "new");
    ask(&mut studio, Request::Save);
    studio.wait_for("The file has changed on disk");
    studio.press("Cancel");
    assert!(is_unsaved(&studio) && title_in(&path) == "new");
    ask(&mut studio, Request::Save);
    studio.press("Replace it");
    studio.wait_until("the save", |it| !is_unsaved(it));
    retitle(&mut studio, "again");
    ask(&mut studio, Request::Save);
    studio.wait_until("a save with no question", |it| !is_unsaved(it));
    assert_eq!(title_in(&path), "again");
}

#[test]
fn a_save_that_fails_keeps_the_work_open_and_stops_the_quit() {
    let folder = tempfile::tempdir().unwrap();
    let (mut studio, path) = editing(&folder);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    ask(&mut studio, Request::Quit);
    studio.press("Save");
    studio.wait_for("it is read-only");
    assert!(is_unsaved(&studio) && !studio.state().files.is_quitting);
    studio.press("Save as…");
    type_path(&mut studio, &folder.path().join("copy.json"));
    studio.wait_until("the quit", |it| it.state().files.is_quitting);
    assert_eq!([title_in(&path), title_in(&folder.path().join("copy.json"))], ["old", "mine"]);
}

#[test]
fn the_settings_and_autosave_of_format_1_open_whole() {
    recover_saved_state("version-1.json", "state-1");
    recover_saved_state("every-rule-1/volume.json", "every-rule-1/state");
}

/// The state is that of a studio that had the bank open, and had added one puzzle to it.
fn recover_saved_state(bank: &str, state: &str) {
    let folder = tempfile::tempdir().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let (path, slot) = (folder.path().join("volume.json"), "state/recovery/work-1");
    fs::copy(fixtures.join(bank), &path).unwrap();
    fs::create_dir_all(folder.path().join(slot)).unwrap();
    for (name, place) in [("settings.json", "state"), ("origin.json", slot), ("bank.json", slot)] {
        let text = fs::read_to_string(fixtures.join(state).join(name)).unwrap();
        let text = text.replace("\"volume.json\"", &serde_json::to_string(&path).unwrap());
        fs::write(folder.path().join(place).join(name), text).unwrap();
    }
    let settings = Settings::load(Some(folder.path().join("state")));
    let saved = fs::read(fixtures.join(state).join("settings.json")).unwrap();
    let saved: serde_json::Value = serde_json::from_slice(&saved).unwrap();
    let size = settings.viewport(Default::default()).inner_size.unwrap();
    assert_eq!(serde_json::json!([size.x, size.y]), saved["window"]["size"]);
    let mut studio = start(&folder, None);
    assert_eq!(studio.state().files.recent(), std::slice::from_ref(&path));
    studio.press("Recover");
    let entries = files::open(&path).unwrap().bank.entries.len() + 1;
    studio.wait_until("the recovered bank", |it| it.state().bank.entries.len() == entries);
    // It knows its file, and that the file has not changed since, so saving asks nothing.
    ask(&mut studio, Request::Save);
    studio.wait_until("the save", |it| !is_unsaved(it));
    let autosave = fs::read_to_string(fixtures.join(state).join("bank.json")).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), autosave.replace("/books/cover", "cover"));
}

#[test]
fn abandoned_work_is_recovered_but_a_running_studio_s_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, path) = editing(&folder);
    first.wait_until("the autosave", |_| autosaves(&folder) == 1);
    let mut second = start(&folder, None);
    second.wait_until("the search", |it| it.state().files.search.is_none());
    assert!(second.state().files.abandoned.is_empty());
    retitle(&mut second, "theirs");
    second.wait_until("both autosaves", |_| autosaves(&folder) == 2);
    retitle(&mut first, "my last word");
    drop(first);

    let mut third = start(&folder, None);
    third.wait_for("Recover unsaved work?");
    third.run_steps(3);
    third.key_press(egui::Key::Enter);
    wait_for_title(&mut third, "my last word");
    assert!(is_unsaved(&third));
    ask(&mut third, Request::Save);
    third.wait_until("the save", |it| !is_unsaved(it));
    drop((second, third));
    assert_eq!((title_in(&path).as_str(), autosaves(&folder)), ("my last word", 1));

    let mut fourth = start(&folder, None);
    fourth.press("Discard");
    fourth.wait_until("the removal", |_| autosaves(&folder) == 0);
}

#[test]
fn a_failing_autosave_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("state"), "not a folder").unwrap();
    let (mut studio, _) = editing(&folder);
    studio.wait_until("a warning", |it| {
        it.state().notices.iter().any(|notice| notice.starts_with("Autosave is failing"))
    });
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|why| why.to_string())
    }
}

#[test]
fn pasted_text_and_dropped_puzzles_are_added_and_a_dropped_bank_is_opened() {
    let folder = tempfile::tempdir().unwrap();
    let mut studio = start(&folder, None);
    studio.event(egui::Event::Paste("5+ A1 B1 B2; 6x A2 A3; 1- B3 C3; 1- C1 C2".into()));
    studio.wait_for("B3 was read as row B");
    studio.press("Add it");
    studio.event(egui::Event::Paste("3:_baa_3a,a5".into()));
    studio.wait_for("the cage at r1c2 has no clue");
    studio.press("OK");
    // The reason for refusing a link stays until it is dismissed.
    let page = serde_json::json!({ "size": 4, "grid": vec![vec![serde_json::json!({}); 4]; 4], "clone": [{}] });
    let link = format!(
        "https://www.f-puzzles.com/?load={}",
        lz_str::compress_to_base64(&page.to_string())
    );
    studio.event(egui::Event::Paste(link));
    studio.wait_for("\"clone\"");
    studio.run_steps(100);
    studio.wait_for("\"clone\"");
    studio.press("OK");
    let text = folder.path().join("keen.txt");
    fs::write(&text, KEEN).unwrap();
    studio.input_mut().dropped_files.push(Arc::new(Dropped(text)));
    studio.wait_until("two puzzles", |it| it.state().bank.entries.len() == 2);
    let bank = write_titled(&folder, "bank.ron", "dropped");
    studio.input_mut().dropped_files.push(Arc::new(Dropped(bank)));
    studio.press("Don't save");
    wait_for_title(&mut studio, "dropped");
}

#[test]
fn an_imported_file_is_never_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("keen.txt");
    fs::write(&path, KEEN).unwrap();
    let mut studio = start(&folder, Some(&path));
    studio.wait_until("the puzzle", |it| it.state().bank.entries.len() == 1);
    ask(&mut studio, Request::Save);
    studio.press("Save");
    studio.wait_until("the save", |it| it.state().files.name() == "keen.ron");
    assert_eq!(fs::read_to_string(&path).unwrap(), KEEN);
}

#[test]
fn a_damaged_entry_is_named_and_saved_again_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (path, entry) = (folder.path().join("bank.ron"), "(kind: \"kakuro\", sums: [3,  4])");
    fs::write(&path, format!("(version: 1, puzzles: [{entry}])")).unwrap();
    let mut studio = start(&folder, Some(&path));
    studio.wait_for("unknown kind \"kakuro\"");
    studio.press("OK");
    retitle(&mut studio, "edited");
    ask(&mut studio, Request::Save);
    studio.wait_until("the save", |it| !is_unsaved(it));
    assert!(title_in(&path) == "edited" && fs::read_to_string(&path).unwrap().contains(entry));
}
