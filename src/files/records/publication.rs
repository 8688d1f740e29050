//! Reads the fields of a bank that make it a book, a daily or a class set.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::entry;
use super::record::Record;
use super::scan::{Place, SyntaxError};
use crate::files::limits::MAX_SECTIONS;
use crate::files::{Entry, PageSettings, Publication, Section};
use crate::text::words::excerpt;

pub fn read(head: &Record) -> Result<Publication, SyntaxError> {
    let settings = |key| head.parse(key).map(|texts| PageSettings::read(texts.unwrap_or_default()));
    Ok(Publication {
        book: settings("book")?,
        sections: sections(head)?,
        column: settings("column")?,
        class: settings("class")?,
        pupils: head.parse("pupils")?.unwrap_or_default(),
        earlier: Arc::new(earlier(head)?),
        previous: previous(head)?,
    })
}

fn sections(head: &Record) -> Result<Vec<Section>, SyntaxError> {
    let sections: Vec<Section> = head.parse("sections")?.unwrap_or_default();
    if sections.len() > MAX_SECTIONS {
        return Err(head.fault("sections", &format!("a book has at most {MAX_SECTIONS}")));
    }
    Ok(sections)
}

/// The hashes are strings, as many readers of JSON would round so large a number.
fn earlier(head: &Record) -> Result<BTreeSet<u64>, SyntaxError> {
    let hashes: Vec<String> = head.parse("earlier")?.unwrap_or_default();
    let read = |hash: &String| {
        let fault = || head.fault("earlier", &format!("{} is not hexadecimal", excerpt(hash)));
        u64::from_str_radix(hash, 16).map_err(|_| fault())
    };
    hashes.iter().map(read).collect()
}

fn previous(head: &Record) -> Result<Option<Arc<Entry>>, SyntaxError> {
    Ok(head.field("previous")?.map(|field| {
        let place = Place::START.after(&head.raw[..field.value.start]);
        Arc::new(entry::read(&head.raw[field.value.clone()], place))
    }))
}
