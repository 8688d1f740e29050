//! Asks where, and writes there.

use std::path::{Path, PathBuf};

use egui::{Context, Ui};

use super::pipeline::{Same, watched};
use crate::engine::Cancel;
use crate::files::{self, Bank, Syntax, disk};
use crate::print::{self, Document, Format};
use crate::studio::dialogs::picked;
use crate::studio::files::{Picked, Picker};
use crate::studio::job::{Job, Worker, take_finished};
use crate::studio::model::Tone;
use crate::studio::widgets::{button_row, dialog, notice, primary, progress_bar};
use crate::text::words;

/// What is to be written.
#[derive(Clone)]
pub enum Output {
    Pages {
        document: Same<Document>,
        format: Format,
        /// New puzzles, to be saved beside the pages.
        own_bank: Option<Box<Bank>>,
    },
    Bank(Box<Bank>, Syntax),
    /// The entries at these indices.
    Csv(Box<Bank>, Vec<usize>),
}

/// What to tell of a save, and the file of the bank if it wrote one.
pub struct Written {
    pub news: String,
    pub bank: Option<PathBuf>,
}

enum Outcome {
    Written(Written),
    /// The picker has asked about the name typed, but not about the files named after it.
    WouldReplace(PathBuf, usize),
    Failed(String),
}

pub struct SaveFlow {
    output: Output,
    /// The open bank's own file, which an export must leave alone.
    bank_path: Option<PathBuf>,
    picker: Option<Picker>,
    job: Option<Job<Outcome>>,
    question: Option<(PathBuf, usize)>,
}

/// How a save has ended.
pub enum Ending {
    Written(Written),
    Failed(String),
    Cancelled,
}

impl SaveFlow {
    /// `stem` is the suggested path without its ending.
    pub fn new(output: Output, stem: PathBuf, bank_path: Option<PathBuf>) -> Self {
        let endings: &[&str] = match output {
            Output::Pages { format: Format::Pdf, .. } => &["pdf"],
            Output::Pages { format: Format::Png { .. }, .. } => &["png"],
            Output::Pages { format: Format::Svg, .. } => &["svg"],
            Output::Pages { format: Format::Html, .. } => &["html"],
            Output::Bank(_, Syntax::Json) => &["json"],
            Output::Bank(_, Syntax::Ron) => &["ron"],
            Output::Csv(..) => &["csv"],
        };
        let picker = Picker::to_save("Export to", stem.with_added_extension(endings[0]), endings);
        Self { output, bank_path, picker: Some(picker), job: None, question: None }
    }

    /// What stops the writing, while that goes on.
    pub fn writing(&self) -> Option<Cancel> {
        self.job.as_ref().map(Job::cancel_flag)
    }

    /// Its progress, for the foot of the dialog.
    pub fn ui(&self, ui: &mut Ui) {
        if let Some(job) = &self.job {
            if ui.button("Stop").clicked() {
                job.cancel();
            }
            progress_bar(ui, "Writing", job.progress());
        } else {
            ui.weak("Waiting for a place to write to…");
        }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Ending> {
        match picked(&mut self.picker, ctx) {
            Some(Picked::Path(path)) => self.start(ctx, path, false),
            Some(Picked::Cancelled) => return Some(Ending::Cancelled),
            None => {}
        }
        if self.ask(ctx) {
            return Some(Ending::Cancelled);
        }
        match take_finished(&mut self.job)? {
            Ok(Outcome::Written(written)) => return Some(Ending::Written(written)),
            Ok(Outcome::WouldReplace(path, count)) => self.question = Some((path, count)),
            Ok(Outcome::Failed(fault)) => return Some(Ending::Failed(fault)),
            Err(crash) => return Some(Ending::Failed(crash.to_string())),
        }
        None
    }

    /// True when the setter will not have the files replaced.
    fn ask(&mut self, ctx: &Context) -> bool {
        let Some((path, count)) = self.question.clone() else { return false };
        dialog(ctx, "Replace the pages?", 420.0, |ui| {
            let files = words::count(count, "file");
            notice(ui, Tone::Warning, &format!("The export would replace {files} in that folder."));
            button_row(ui, |ui| {
                if ui.add(primary(ui, "Replace")).clicked() {
                    self.question = None;
                    self.start(ctx, path, true);
                }
                if ui.button("Cancel").clicked() {
                    ui.close();
                }
            });
        })
    }

    fn start(&mut self, ctx: &Context, path: PathBuf, may_replace: bool) {
        let (output, bank_path) = (self.output.clone(), self.bank_path.clone());
        self.job = Some(Job::spawn(ctx, move |worker| {
            if bank_path.is_some_and(|own| disk::same_file(&own, &path)) {
                return Outcome::Failed(
                    "That is the open bank's own file. Choose another name.".into(),
                );
            }
            write(&output, &path, may_replace, worker).unwrap_or_else(|error| {
                Outcome::Failed(if worker.cancel().is_cancelled() {
                    "Stopped. Nothing was written.".into()
                } else {
                    format!("{}.", words::capitalised(&error.to_string()))
                })
            })
        }));
    }
}

fn write(
    output: &Output,
    path: &Path,
    may_replace: bool,
    worker: &Worker,
) -> Result<Outcome, disk::Error> {
    let written = match output {
        Output::Bank(bank, syntax) => {
            files::save_unless(worker.cancel(), bank, *syntax, path)?;
            let puzzles = words::count(bank.entries.len(), "puzzle");
            Written {
                news: format!("Wrote {puzzles} to {}.", path.display()),
                bank: Some(path.into()),
            }
        }
        Output::Csv(bank, chosen) => {
            watched(worker, chosen.len(), |print::Progress { cancel, tick }| {
                disk::replace(path, |out| files::write_csv(bank, chosen, out, cancel, tick))
            })?;
            let puzzles = words::count(chosen.len(), "puzzle");
            Written { news: format!("Wrote {puzzles} to {}.", path.display()), bank: None }
        }
        Output::Pages { document, format, own_bank } => {
            return write_pages(document, *format, own_bank.as_deref(), path, may_replace, worker);
        }
    };
    Ok(Outcome::Written(written))
}

fn write_pages(
    document: &Document,
    format: Format,
    own_bank: Option<&Bank>,
    path: &Path,
    may_replace: bool,
    worker: &Worker,
) -> Result<Outcome, disk::Error> {
    let (mut files, cover) = (document.files(path, format), Document::cover_file(path));
    files.extend(document.has_cover().then(|| cover.clone()));
    let companions = Vec::from_iter(document.companions(path).into_iter().map(|it| it.0));
    let others = files.iter().chain(&companions).filter(|file| *file != path);
    let in_the_way = others.filter(|file| file.exists()).count();
    if in_the_way > 0 && !may_replace {
        return Ok(Outcome::WouldReplace(path.into(), in_the_way));
    }
    let set_aside =
        watched(worker, document.pages(), |watch| document.write(path, format, &cover, watch))?;
    let (pages, files) = (document.amount(format), print::name_files(&files));
    let mut news = vec![format!("Wrote {pages} to {files}.")];
    if !companions.is_empty() {
        let names = companions.iter().map(|it| it.file_name().unwrap_or_default().display());
        news.push(format!("Also wrote {}.", words::and(names)));
    }
    let bank_path = own_bank.map(|_| disk::free_name(&path.with_extension("ron")));
    if let Some((bank, path)) = own_bank.zip(bank_path.as_ref()) {
        if let Err(why) = files::save(bank, Syntax::Ron, path) {
            let fault = format!("The pages were written, but not their puzzles: {why}.");
            return Ok(Outcome::Failed(fault));
        }
        let name = path.file_name().unwrap_or_default().display();
        news.push(format!("The puzzles are in {name}, beside that."));
    }
    news.extend(set_aside);
    Ok(Outcome::Written(Written { news: news.join(" "), bank: bank_path }))
}
