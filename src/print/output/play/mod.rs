//! One HTML file in which the puzzles can be played with no network.

mod hints;
mod picture;
mod puzzle;
mod script;

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

use quick_xml::escape::escape;
use serde_json::{Map, Value, json};

use super::Renderer;
use super::svg::Glyphs;
use crate::engine::{Look, in_order};
use crate::print::proof::Proof;
use crate::print::rules::PrintedRule;
use crate::print::{Document, PrintedRules, Progress, Style};
use crate::text::{Language, say};

const BODY: &str = include_str!("../../../../assets/play/page.html");
const STYLE: &str = include_str!("../../../../assets/play/page.css");
/// The page has no use for anything from elsewhere, so it may fetch nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/// The ids of its messages, after `play-`.
const WORDS: &str = "choose previous next pencil erase undo check hint restart rules keys keys-block \
    keys-letters touch touch-block right wrong wrong-marks conflict solved nothing-yet no-conflict erase-first \
    cleared onward who leave forgetting";

pub fn write(
    document: &Document,
    renderer: &Renderer,
    out: &mut (dyn Write + Send),
    progress: Progress,
) -> io::Result<()> {
    let (style, sheets) = (document.style(), document.named_sheets());
    write_head(style, out)?;
    let mut owners =
        sheets.iter().enumerate().flat_map(|(pupil, (_, own))| own.clone().map(move |_| pupil));
    let (mut glyphs, mut rules, mut keys) = (Glyphs::default(), Rules::default(), HashSet::new());
    let mut separator = "";
    // Each puzzle is written as soon as it is ready, so that a large bank takes little memory.
    write!(out, "<script id=\"data\" type=\"application/json\">{{\"puzzles\":[")?;
    let described = |(name, proof): (String, _)| {
        (puzzle::describe(&name, proof, style, &mut progress.budget()), proof)
    };
    let finish = |(mut entry, proof): (Value, &Proof)| {
        progress.step().map_err(io::Error::other)?;
        let mut key = proof.puzzle.progress_key();
        if let Some(pupil) = owners.next() {
            entry["pupil"] = pupil.into();
            // Two pupils who have the same puzzle must not share a board.
            if !keys.insert(key.clone()) {
                key = format!("{key}-{pupil}");
            }
        }
        entry["key"] = key.into();
        let own_rules = style.rules_of(&proof.puzzle, PrintedRules::All).into_iter();
        entry["rules"] = own_rules.map(|rule| rules.number(rule)).collect();
        picture::add(&mut entry, &proof.puzzle, style, renderer, &mut glyphs);
        write!(out, "{separator}{}", escaped(&entry))?;
        separator = ",";
        io::Result::Ok(())
    };
    in_order(document.named_puzzles().into_iter(), described, finish)?;
    let shared = json!({
        "title": style.title,
        "words": words(&style.language),
        "pupils": Vec::from_iter(sheets.iter().map(|(name, _)| name)),
        "rules": rules.described(style, renderer, &mut glyphs),
        "glyphs": format!("<svg width=\"0\" height=\"0\" style=\"position:absolute\" aria-hidden=\"true\">{}</svg>", glyphs.definitions()),
    });
    // The object is open already, so this one goes without its opening brace.
    let further_fields = &escaped(&shared)[1..];
    write!(out, "],{further_fields}</script>\n<script>\n{}</script>\n</html>\n", script::joined())
}

/// The script hides the sentence about scripts, so that stands wherever the script does not run.
fn write_head(Style { title, language, .. }: &Style, out: &mut dyn Write) -> io::Result<()> {
    let (tag, title, advice) =
        (escape(language.tag()), escape(title), escape(say!(language, "play-no-scripts")));
    write!(
        out,
        "<!doctype html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <title>{title}</title>\n<style>\n{STYLE}</style>\n<p id=\"no-scripts\">{advice}</p>\n{BODY}"
    )
}

/// With no angle bracket left in it, no text can end the element.
fn escaped(data: &Value) -> String {
    data.to_string().replace('<', "\\u003c")
}

fn words(language: &Language) -> Map<String, Value> {
    let own = WORDS.split(' ').map(|key| (key, say!(language, &format!("play-{key}"))));
    let borrowed = [
        ("stuck", say!(language, "no-hint")),
        ("cell", say!(language, "cell", row = "{row}", column = "{column}")),
        ("row", say!(language, "row-label", number = "{number}")),
        ("column", say!(language, "column-label", number = "{number}")),
    ];
    own.chain(borrowed).map(|(key, text)| (key.into(), text.into())).collect()
}

/// The rules of all the puzzles, each once and with a number.
#[derive(Default)]
struct Rules(HashMap<PrintedRule, usize>);

impl Rules {
    fn number(&mut self, rule: PrintedRule) -> usize {
        let next = self.0.len();
        *self.0.entry(rule).or_insert(next)
    }

    /// The words and the drawing of each, in the order of their numbers.
    fn described(
        self,
        style: &Style,
        renderer: &Renderer,
        glyphs: &mut Glyphs,
    ) -> Vec<[String; 2]> {
        let mut rules = Vec::from_iter(self.0);
        rules.sort_unstable_by_key(|&(_, number)| number);
        let look = Look { notation: style.notation, ..Look::default() };
        let describe = |(rule, _): (PrintedRule, usize)| {
            let sample = rule.sample.filter(|_| !rule.is_addition());
            let drawing = sample.map(|it| picture::svg(it.draw(&look), renderer, glyphs));
            [rule.text, drawing.unwrap_or_default()]
        };
        rules.into_iter().map(describe).collect()
    }
}
