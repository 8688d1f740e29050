//! What editors, mail and chats wrap around a text.

/// The text itself, with `\n` at the end of its lines. Lines keep their numbers.
pub fn unwrapped(mut text: String) -> String {
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    unquote(&mut text);
    unfence(&mut text);
    text
}

/// Takes away the `>` that a reply puts before every line.
fn unquote(text: &mut String) {
    let is_quoted = |line: &str| line.starts_with('>') || line.trim().is_empty();
    // A Killer in arrows may start with one too.
    let is_killer = text.trim().len() == 81 && text.contains('^');
    if !is_killer && text.trim_start().starts_with('>') && text.lines().all(is_quoted) {
        let lines = text.split_inclusive('\n');
        *text = lines.map(|line| line.trim_start_matches(['>', ' '])).collect();
    }
}

/// Takes away the Markdown fence that a chat or a forum puts around code.
fn unfence(text: &mut String) {
    const FENCE: &str = "```";
    if let Some(inside) = text.trim().strip_prefix(FENCE).and_then(|rest| rest.strip_suffix(FENCE))
        && let Some(language) = inside.find('\n')
    {
        let start = text.len() - text.trim_start().len();
        text.truncate(start + FENCE.len() + inside.len());
        text.drain(start..start + FENCE.len() + language);
    }
}
