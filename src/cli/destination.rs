//! The OUT argument: a bank or pages, by its ending.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::pages::{Output, Pages, read_saved_files};
use super::terminal::progress_bar;
use super::{Ending, Failure, interrupt, tell};
use crate::engine::Cancel;
use crate::files::{self, Bank, Syntax, disk};
use crate::print::{self, Document, DocumentKind, Format, Progress, Proofs, Severity, Style};
use crate::text::words;

pub struct Destination {
    path: PathBuf,
    target: Target,
    /// Of the pages, or the design that a bank is to keep.
    pub style: Style,
    /// Where the user wants the cover.
    cover: Option<PathBuf>,
    /// An existing bank may be replaced.
    force: bool,
    /// The file of the bank, beside which are those that its book names.
    pub bank_path: Option<PathBuf>,
    /// Pages may hold puzzles that are not unique.
    pub allows_not_unique: bool,
    /// No other file has these puzzles, so a bank is written to its end in spite of an interruption.
    pub holds_new_work: bool,
}

enum Target {
    Bank(Syntax),
    Csv,
    Pages(Format),
}

impl Target {
    fn of(path: &Path, pages: &Pages) -> Option<Self> {
        let is_csv = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
        let bank = Syntax::of_path(path).map(Self::Bank).or(is_csv.then_some(Self::Csv));
        bank.or_else(|| Format::of(path, pages.dpi()).map(Self::Pages))
    }
}

impl Destination {
    /// Whether the path's ending is that of a bank or of pages.
    pub fn is_named_by(path: &Path) -> bool {
        Target::of(path, &Pages::default()).is_some()
    }

    /// Refuses an unknown ending, a place that cannot be written and, without `force`, a bank that
    /// exists, before any work is done.
    pub fn new(path: &Path, pages: &Pages, force: bool) -> Result<Self, Failure> {
        let target = Target::of(path, pages).ok_or_else(|| {
            format!("{} must end in .ron, .json, .csv, .pdf, .png, .svg or .html", path.display())
        })?;
        if matches!(target, Target::Bank(_)) && path.is_file() && !force {
            return Err(format!("{} exists; give --force to replace it", path.display()).into());
        }
        disk::check_writable(path)?;
        Ok(Self {
            path: path.to_owned(),
            target,
            style: Style::new(DocumentKind::Sheets),
            cover: pages.cover().map(Path::to_owned),
            force,
            bank_path: None,
            allows_not_unique: false,
            holds_new_work: true,
        })
    }

    pub fn is_for_print(&self) -> bool {
        matches!(self.target, Target::Pages(..))
    }

    pub fn output(&self) -> Output {
        match self.target {
            Target::Bank(_) => Output::Bank,
            Target::Csv => Output::Csv,
            Target::Pages(format) => Output::Pages(format),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Saves the puzzles under a free name beside this one, and says where.
    pub fn save_beside(&self, bank: &Bank) -> Result<Ending, Failure> {
        let syntax = Syntax::of_path(&self.path).unwrap_or(Syntax::Json);
        let ending = if syntax == Syntax::Ron { "ron" } else { "json" };
        let path = disk::free_name(&disk::with_part(&self.path, "new").with_extension(ending));
        files::save(bank, syntax, &path)?;
        let puzzles = words::count(bank.entries.len(), "puzzle");
        let (meant, path) = (self.path.display(), path.display());
        tell(format_args!("Nothing was written to {meant}. Saved {puzzles} to {path}."));
        Ok(Ending::FellShort)
    }

    /// Whether writing here now would replace a file, with no leave to.
    pub fn is_taken(&self) -> bool {
        let first_page = disk::with_part(&self.path, "001");
        !self.force && (self.path.is_file() || self.is_for_print() && first_page.is_file())
    }

    /// Pages are checked first, and are not written if a puzzle is not unique.
    pub fn write(&self, bank: &Bank) -> Result<Ending, Failure> {
        self.write_some(bank, &Vec::from_iter(0..bank.entries.len()))
    }

    pub fn write_some(&self, bank: &Bank, chosen: &[usize]) -> Result<Ending, Failure> {
        match self.target {
            // Another program has made the file while this one worked.
            Target::Bank(_) if self.is_taken() => self.save_beside(&bank.part(chosen)),
            Target::Bank(syntax) => {
                let designed =
                    |bank: Bank| Bank { publication: self.style.saved_in(&bank), ..bank };
                // A section's places are those of the whole bank, so they are set before it is reordered.
                let part = if bank.is_whole(chosen) {
                    designed(bank.clone()).part(chosen)
                } else {
                    designed(bank.part(chosen))
                };
                self.unless_interrupted(|cancel| self.save(&part, syntax, cancel))
            }
            Target::Csv => self.unless_interrupted(|cancel| self.tabulate(bank, chosen, cancel)),
            Target::Pages(format) => {
                let mut style = self.style.clone().for_format(format);
                read_saved_files(&mut style, self.bank_path.as_deref())?;
                self.unless_interrupted(|cancel| self.print(bank, chosen, &style, format, cancel))
            }
        }
    }

    /// Read all files before this. Within it a signal only raises a flag, which a blocked read
    /// would never see.
    fn unless_interrupted(
        &self,
        write: impl FnOnce(&Cancel) -> Result<Ending, Failure>,
    ) -> Result<Ending, Failure> {
        let cancel = interrupt::watch();
        let written = write(&cancel);
        if written.is_err() && cancel.is_cancelled() {
            tell(format_args!("Cancelled. Nothing was written to {}.", self.path.display()));
            return Ok(Ending::FellShort);
        }
        written
    }

    fn save(&self, bank: &Bank, syntax: Syntax, cancel: &Cancel) -> Result<Ending, Failure> {
        if !self.holds_new_work {
            files::save_unless(cancel, bank, syntax, &self.path)?;
        } else if let parts @ [_, _, ..] = &files::save_in_parts(bank, syntax, &self.path)?[..] {
            let parts = words::and(parts.iter().map(|part| part.display()));
            tell(format_args!("The bank is too large for one file, so it is in {parts}."));
            return Ok(Ending::FellShort);
        }
        self.report(&words::count(bank.entries.len(), "puzzle"), std::slice::from_ref(&self.path));
        Ok(Ending::AllWell)
    }

    fn tabulate(&self, bank: &Bank, chosen: &[usize], cancel: &Cancel) -> Result<Ending, Failure> {
        watched("Writing", chosen.len(), cancel, |Progress { cancel, tick }| {
            disk::replace(&self.path, |out| files::write_csv(bank, chosen, out, cancel, tick))
        })?;
        self.report(&words::count(chosen.len(), "puzzle"), std::slice::from_ref(&self.path));
        Ok(Ending::AllWell)
    }

    fn print(
        &self,
        bank: &Bank,
        chosen: &[usize],
        style: &Style,
        format: Format,
        cancel: &Cancel,
    ) -> Result<Ending, Failure> {
        let proofs = prove(bank, chosen, cancel)?;
        if proofs.blocks() && !self.allows_not_unique {
            return Ok(refuse(&proofs));
        }
        let document = Document::lay_out(Arc::new(proofs), style, Progress::silent(cancel))?;
        let issues = watched("Checking", document.pages(), cancel, |w| document.preflight(w))?;
        for issue in &issues {
            tell(&issue.text);
        }
        let cover = &self.cover.clone().unwrap_or_else(|| Document::cover_file(&self.path));
        let set_aside = watched("Writing", document.pages(), cancel, |w| {
            document.write(&self.path, format, cover, w)
        })?;
        if let Some(note) = set_aside {
            tell(note);
        }
        self.report(&document.amount(format), &document.files(&self.path, format));
        for (file, format, companion) in document.companions(&self.path) {
            self.report(&companion.amount(format), &[file]);
        }
        let is_spoilt = issues.iter().any(|issue| issue.severity == Severity::Spoils);
        Ok(if is_spoilt { Ending::FellShort } else { Ending::AllWell })
    }

    fn report(&self, what: &str, files: &[PathBuf]) {
        if io::stderr().is_terminal() {
            tell(format_args!("wrote {what} to {}", print::name_files(files)));
        }
    }
}

pub fn prove(bank: &Bank, chosen: &[usize], cancel: &Cancel) -> Result<Proofs, print::Error> {
    watched("Proving", chosen.len(), cancel, |watch| print::prove(bank, chosen, watch))
}

/// Says why the puzzles are not published.
pub fn refuse(proofs: &Proofs) -> Ending {
    for issue in &proofs.issues {
        tell(&issue.text);
    }
    tell("Nothing was written. `export --allow-not-unique` takes them as they are.");
    Ending::FellShort
}

fn watched<T>(
    doing: &'static str,
    total: usize,
    cancel: &Cancel,
    work: impl FnOnce(Progress) -> T,
) -> T {
    let bar = progress_bar(doing, total);
    work(Progress { cancel, tick: &|| bar.inc(1) })
}
