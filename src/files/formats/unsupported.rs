//! Formats that we know but do not read, so that a refusal can name them.

use super::choices::Source;
use super::lines::{Line, TextError, content, lines};
use super::reader::{Format, Read, Reader};
use super::sheet::{is_bar, is_rule, is_signed_clue};
use crate::text::words::excerpt;

pub const FORMAT: Format =
    Format { name: None, read: Read::File(refuse), holds: &[], write: |_, _, _| None };

fn refuse(text: &str, _: &mut Reader) -> Option<Result<(), TextError>> {
    // Walls that are drawn with # look like comments.
    let lines =
        || lines(text).filter(|it| it.is_content() || it.text.len() > 1 && it.text.ends_with('#'));
    let mut pairs = lines().zip(lines().skip(1).map(|it| it.text).chain([""]));
    let alone = |line: &str| link(line).filter(|_| !line.contains(' '));
    let named = pairs.find_map(|(line, next)| {
        Some(line.fault(form(line.text, next).map(String::from).or_else(|| alone(line.text))?))
    });
    named.map(Err)
}

/// The cause of refusing a text in which no puzzle was found.
pub fn why_unread(text: &str, source: Source) -> TextError {
    if let Some(named) = content(text).find_map(|it| Some(it.fault(link(it.text)?))) {
        return named;
    }
    let Some(first) = content(text).next() else {
        return Line::new(1, "").fault("every line starts with # or //, and so is a comment");
    };
    let start = excerpt(first.text);
    first.fault(match source {
        Source::Format(name) => format!("{start} does not start the form {name}"),
        _ => format!(
            "{start} starts no form that we read: a RON or JSON bank, a game ID, a link, a list or \
             map of cages, or a grid"
        ),
    })
}

/// Why a line that starts such a form is refused.
fn form(line: &str, next: &str) -> Option<&'static str> {
    let starts_with_digit = line.starts_with(|c: char| c.is_ascii_digit());
    let has_clue = |cell: &str| is_signed_clue(cell.trim());
    let is_wall = |c: char| is_bar(c) || c == '#';
    let is_top_wall = line.starts_with(['+', '┌', '┏', '╔']) && is_rule(line)
        || line.len() > 8 && line.bytes().all(|it| it == b'#');
    let is_pair = |text: &str| {
        text.split_once(',').is_some_and(|(a, b)| [a, b].iter().all(|it| it.parse::<u8>().is_ok()))
    };
    Some(match line {
        _ if line.starts_with(['{', '[', '(', '“'])
            && (line.contains("”:") || next.contains("”:")) =>
        {
            "a word processor has put curly quotes (“ ”) in this; make them straight ones (\")"
        }
        _ if line.starts_with("\\begin{") || line.starts_with("\\documentclass") => {
            "this is LaTeX, which we do not read; paste the rows alone, with a dot in each empty cell"
        }
        _ if starts_with_digit
            && line.split_once(';').is_some_and(|(sum, cells)| {
                sum.parse::<u8>().is_ok() && cells.split(';').all(is_pair)
            }) =>
        {
            "this is a list of sum;row,column;row,column, which we do not read; write each cage as 5+ (0,0) (1,0)"
        }
        _ if is_top_wall
            && next.starts_with(is_wall)
            && next.split(is_wall).any(has_clue)
            && !next.contains(['r', ',']) =>
        {
            "these cages are drawn with lines, which we do not read; type a map of letters and a \
             clue for each, as in a=12x"
        }
        _ if starts_with_digit
            && matches!(Vec::from_iter(line.splitn(4, '#'))[..], [_, cells, sign] if sign.len() == 1 && !cells.contains(' ')) =>
        {
            "this is a list of target#cells#sign, which we do not read; write each cage as 10+ 0,1,2"
        }
        _ if starts_with_digit
            && line.ends_with('|')
            && line.contains(['+', '*'])
            && line.matches('|').count() > 2
            && line.split(' ').nth(1).is_some_and(has_clue) =>
        {
            "this is a size and then cages ended by bars, which we do not read; put each cage on \
             a line of its own"
        }
        _ => return None,
    })
}

/// Why a link in the line is refused.
fn link(line: &str) -> Option<String> {
    let (_, address) = line.split_once("://")?;
    let has = |part| address.contains(part);
    let is_pad = has("sudokupad.app/") || has("crackingthecryptic.com/");
    Some(match () {
        () if has("penpa") => "this is a Penpa+ link, which holds a drawing and does not say its rules",
        () if has("f-puzzles.com/?id=") => {
            "this short f-puzzles link is only a name on that site; the long link, with ?load=, is needed"
        }
        () if is_pad && super::links::packed(line).next().is_none() => {
            "this short SudokuPad link is only a name on that site; the long link, which holds \
             the puzzle, is needed"
        }
        () if has("sudokuwiki.org") && address.rsplit('=').next()?.len() > 160 => {
            "this is SudokuWiki's packed form; the form of 81 characters is needed"
        }
        () => return None,
    }.into())
}
