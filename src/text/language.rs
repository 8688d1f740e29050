//! The printed words of one language, from Fluent files.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

use super::{Sentence, Worded};

/// A message with its named values: `say!(language, "is", cell = name, digit = "3")`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut values = fluent_bundle::FluentArgs::new();
        $(values.set(stringify!($name), $value);)*
        $language.message($id, &values)
    }};
}
pub(crate) use say;

/// As `say!`, but the values keep their spans. As in a struct, `cell` is short for `cell = cell`.
macro_rules! tell {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($language:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $language.sentence($id, [$((stringify!($name), tell!(@value $name $($value)?).into())),*])
    };
}
pub(super) use tell;

/// A value for `tell!`. A message chooses its plural by a number.
pub enum Argument {
    Number(i64),
    Words(Sentence),
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl<T: Into<Sentence>> From<T> for Argument {
    fn from(words: T) -> Self {
        Self::Words(words.into())
    }
}

/// Fluent writes plain text, so a value with spans goes through it as one of the characters that
/// Unicode keeps for a program's own use.
const STAND_INS: RangeInclusive<char> = '\u{fdd0}'..='\u{fdef}';

/// Messages that nothing prints any more, but that the wording of a saved book may have.
const RETIRED: [&str; 1] = ["example-begun"];

/// A language that comes with the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Translation {
    pub key: &'static str,
    pub name: &'static str,
    source: &'static str,
}

impl Translation {
    pub const ALL: [Self; 5] = [
        Self { key: "en", name: "English", source: include_str!("../../assets/languages/en.ftl") },
        Self { key: "de", name: "German", source: include_str!("../../assets/languages/de.ftl") },
        Self { key: "es", name: "Spanish", source: include_str!("../../assets/languages/es.ftl") },
        Self { key: "fr", name: "French", source: include_str!("../../assets/languages/fr.ftl") },
        Self { key: "ja", name: "Japanese", source: include_str!("../../assets/languages/ja.ftl") },
    ];
}

/// A translation, with any messages of the setter's own in the place of its own.
#[derive(Clone)]
pub struct Language(Arc<Messages>);

struct Messages {
    base: Translation,
    own: String,
    own_ids: BTreeSet<String>,
    tag: String,
    bundle: FluentBundle<Arc<FluentResource>>,
    faults: Mutex<BTreeSet<String>>,
}

fn ids(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource.entries().filter_map(|entry| {
        if let Entry::Message(entry) = entry { Some(entry.id.name) } else { None }
    })
}

/// The error names the line at fault.
fn parse(source: &str) -> Result<Arc<FluentResource>, String> {
    FluentResource::try_new(source.into()).map(Arc::new).map_err(|(_, errors)| {
        let before = source.bytes().take(errors[0].pos.start);
        format!("line {}: {}", before.filter(|&byte| byte == b'\n').count() + 1, errors[0])
    })
}

/// Fluent's parser recurses once for each open brace or bracket, so too many would overflow the stack.
fn check_nesting(source: &str) -> Result<(), String> {
    const MOST_NESTED: usize = 40;
    let mut depth = 0_usize;
    for byte in source.bytes() {
        match byte {
            b'{' | b'(' => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MOST_NESTED {
            return Err(format!("it has over {MOST_NESTED} brackets within brackets"));
        }
    }
    Ok(())
}

impl Language {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::of(Translation::ALL[0]));
        &ENGLISH
    }

    pub fn of(base: Translation) -> Self {
        Self::new(base, "").expect("the bundled messages are valid")
    }

    /// `own` is the text of a Fluent file. The error names the line or the message at fault.
    pub fn new(base: Translation, own: &str) -> Result<Self, String> {
        check_nesting(own)?;
        let resources = [parse(base.source)?, parse(own)?];
        let known = BTreeSet::from_iter(ids(&resources[0]).chain(RETIRED));
        if let Some(unknown) = ids(&resources[1]).find(|id| !known.contains(id)) {
            return Err(format!("there is no message \"{unknown}\""));
        }
        let in_locale = |tag: LanguageIdentifier| {
            let (mut bundle, name) =
                (FluentBundle::new_concurrent(vec![tag.clone()]), tag.to_string());
            bundle.set_use_isolating(false);
            bundle.add_builtins().expect("a new bundle has no functions");
            for resource in &resources {
                bundle.add_resource_overriding(resource.clone());
            }
            Self(Arc::new(Messages {
                base,
                own: own.into(),
                own_ids: ids(&resources[1]).map(str::to_owned).collect(),
                tag: name,
                bundle,
                faults: Mutex::default(),
            }))
        };
        let tag = say!(in_locale(LanguageIdentifier::default()), "language-tag");
        tag.parse()
            .map(in_locale)
            .map_err(|_| format!("language-tag: \"{tag}\" is not a tag such as nl or pt-BR"))
    }

    pub fn base(&self) -> Translation {
        self.0.base
    }

    pub fn own(&self) -> &str {
        &self.0.own
    }

    /// Whether the user's own wording has this message.
    pub fn rewords(&self, id: &str) -> bool {
        self.0.own_ids.contains(id)
    }

    /// As in BCP 47.
    pub fn tag(&self) -> &str {
        &self.0.tag
    }

    pub fn message(&self, id: &str, values: &FluentArgs) -> String {
        let (bundle, mut errors) = (&self.0.bundle, Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern
            .map(|pattern| bundle.format_pattern(pattern, Some(values), &mut errors).into_owned());
        if text.is_none() || !errors.is_empty() {
            let fault = errors.first().map_or("it has no text".into(), ToString::to_string);
            debug_assert!(!self.own().is_empty(), "{} {id}: {fault}", self.tag());
            self.0
                .faults
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(format!("{id}: {fault}"));
        }
        text.unwrap_or_default()
    }

    pub fn sentence(
        &self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'static str, Argument)>,
    ) -> Sentence {
        let (mut values, mut stood_for) = (FluentArgs::new(), Vec::new());
        for ((name, argument), stand_in) in arguments.into_iter().zip(STAND_INS) {
            match argument {
                Argument::Number(number) => values.set(name, number),
                Argument::Words(words)
                    if words.spans().iter().all(|span| span.subject.is_none()) =>
                {
                    values.set(name, words.to_string());
                }
                Argument::Words(words) => {
                    values.set(name, stand_in.to_string());
                    stood_for.push((stand_in, words));
                }
            }
        }
        let (mut sentence, mut text) = (Sentence::default(), String::new());
        for character in self.message(id, &values).chars() {
            match stood_for.iter().find(|(stand_in, _)| *stand_in == character) {
                Some((_, words)) => {
                    sentence.push(std::mem::take(&mut text));
                    sentence.push(words.clone());
                }
                None => text.push(character),
            }
        }
        sentence.push(text);
        sentence
    }

    /// The messages that could not be filled in so far, each with the cause.
    pub fn faults(&self) -> BTreeSet<String> {
        self.0.faults.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// "1, 2 and 3".
    pub fn and(&self, items: impl IntoIterator<Item: Worded>) -> Sentence {
        self.list(items, ["comma", "and"])
    }

    pub fn or(&self, items: impl IntoIterator<Item: Worded>) -> Sentence {
        self.list(items, ["comma", "or"])
    }

    pub fn sentences(&self, items: impl IntoIterator<Item: Worded>) -> Sentence {
        self.joined(items, "between-sentences")
    }

    /// With that message between each two.
    pub fn joined(&self, items: impl IntoIterator<Item: Worded>, id: &str) -> Sentence {
        Sentence::joined(items, &say!(self, id))
    }

    /// With the first message between the items, and the second before the last.
    pub fn list(
        &self,
        items: impl IntoIterator<Item: Worded>,
        [comma, conjunction]: [&str; 2],
    ) -> Sentence {
        let mut items = Vec::from_iter(items.into_iter().map(|item| item.worded()));
        match items.pop() {
            Some(last) if !items.is_empty() => {
                self.joined([self.joined(items, comma), last], conjunction)
            }
            only => only.unwrap_or_default(),
        }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        (self.base().key, self.own()) == (other.base().key, other.own())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// Each message, and the names of the values that it uses.
    fn messages(translation: Translation) -> BTreeMap<String, BTreeSet<String>> {
        let resource = FluentResource::try_new(translation.source.into()).unwrap();
        let values = |id: &str| {
            let text = translation.source.split(&format!("\n{id} =")).nth(1).unwrap_or_default();
            let mut lines = text.lines();
            let own = lines
                .next()
                .into_iter()
                .chain(lines.take_while(|line| line.starts_with([' ', '}'])));
            own.flat_map(|line| line.split('$').skip(1))
                .map(|rest| rest.split(' ').next().unwrap().into())
                .collect()
        };
        ids(&resource).map(|id| (id.into(), values(id))).collect()
    }

    #[test]
    fn every_language_has_every_message_and_leaves_out_no_value() {
        let english = messages(Translation::ALL[0]);
        for translation in Translation::ALL {
            let other = messages(translation);
            assert!(other.keys().eq(english.keys()), "{}", translation.key);
            for (id, values) in other.iter().filter(|message| message.0 != "regions") {
                assert!(
                    values
                        .symmetric_difference(&english[id])
                        .all(|name| ["count", "choices"].contains(&&**name)),
                    "{} {id}",
                    translation.key
                );
            }
            assert_eq!(Language::of(translation).tag(), translation.key);
        }
    }

    #[test]
    fn the_setters_messages_replace_ours_and_their_mistakes_are_named() {
        let own = |text: &str| Language::new(Translation::ALL[1], text);
        let dutch =
            own("language-tag = nl\r\ncontents = Inhoud\r\nsheet = Blad { $nummer }").unwrap();
        assert_eq!(
            [dutch.tag(), &say!(dutch, "contents"), &say!(dutch, "date")],
            ["nl", "Inhoud", "Datum"]
        );
        assert_eq!(say!(own("count = { NUMBER($count) } x").unwrap(), "count", count = 3), "3 x");
        say!(dutch, "sheet", number = 1);
        assert!(dutch.faults().iter().any(|fault| fault.contains("$nummer")));
        assert!(own("hints = Tips\ncontents Inhoud").unwrap_err().starts_with("line 2: "));
        assert!(own("contnets = Inhoud").unwrap_err().contains("contnets"));
        assert!(own(&format!("hints = {}", "{".repeat(100_000))).unwrap_err().contains("brackets"));
    }
}
