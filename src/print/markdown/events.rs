//! Markdown's events, as its author means them.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::text::{Language, say};

/// The events without comments and a YAML header, with the stars of `2*3*4` as they were typed, and
/// with the language's own quotation marks.
pub fn events<'a>(markdown: &'a str, language: &Language) -> Vec<Event<'a>> {
    let mut options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_SMART_PUNCTUATION;
    // Further down, two rules with text between them are just that.
    options.set(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS, markdown.starts_with("---"));
    let (mut events, mut in_header, mut in_comment) = (Vec::new(), false, false);
    for (event, bytes) in Parser::new_ext(markdown, options).into_offset_iter() {
        let is_product = || is_product(&markdown[..bytes.start], &markdown[bytes.clone()]);
        match event {
            Event::Start(Tag::MetadataBlock(_)) => in_header = true,
            Event::End(TagEnd::MetadataBlock(_)) => in_header = false,
            _ if in_header => {}
            Event::Html(html) | Event::InlineHtml(html) => {
                events.push(Event::Html(uncommented(&html, &mut in_comment).into()));
            }
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_product() => {
                events.push(Event::Text("*".into()));
            }
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if is_product() => {
                events.push(Event::Text("**".into()));
            }
            Event::Text(mark) if &markdown[bytes.clone()] == "\"" => {
                let id = if &*mark == "“" { "quote-open" } else { "quote-close" };
                events.push(Event::Text(say!(language, id).into()));
            }
            event => events.push(event),
        }
    }
    events
}

/// Whether the star that opens some emphasis follows a number or a bracket, and so multiplies.
fn is_product(before: &str, emphasis: &str) -> bool {
    emphasis.starts_with('*') && before.ends_with(|c: char| c.is_ascii_digit() || c == ')')
}

/// What a piece of HTML holds outside comments, which may run on from one piece to the next.
fn uncommented(mut html: &str, in_comment: &mut bool) -> String {
    let mut kept = String::new();
    loop {
        let mark = if *in_comment { "-->" } else { "<!--" };
        let end = html.find(mark);
        if !*in_comment {
            kept += &html[..end.unwrap_or(html.len())];
        }
        let Some(end) = end else { return kept };
        html = &html[end + mark.len()..];
        *in_comment = !*in_comment;
    }
}
