//! The flags that follow from the table of page options.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::print::options::{self, Forms, PageOption, Values};
use crate::print::{DocumentKind, Style};

/// One flag that was given, and the value that it stands for.
#[derive(Clone)]
pub struct Given {
    pub option: &'static PageOption,
    pub flag: String,
    pub value: String,
}

#[derive(Clone, Default)]
pub struct OptionFlags(pub Vec<Given>);

impl OptionFlags {
    pub fn value(&self, option: &PageOption) -> Option<&str> {
        self.0.iter().find(|given| given.option.key == option.key).map(|given| &*given.value)
    }
}

/// The flags of an option. Each is named, so that the matches can be asked for it.
fn flags(option: &'static PageOption) -> Vec<Arg> {
    let flag = |name| in_forms(Arg::new(name).long(name), option.forms).help(option.full_help());
    let own = flag(option.flag);
    // A value is tried out at once, so that a bad one is refused before any work is done.
    let checked = move |text: &str| {
        (option.set)(&mut Style::new(DocumentKind::Sheets), text).map(|()| text.to_owned())
    };
    match option.values {
        Values::Switch { is_usually_on, off_flag } => {
            let saying = |arg: Arg, value| {
                arg.action(ArgAction::Set).num_args(0).default_missing_value(value)
            };
            let on = saying(own, "true");
            let Some(off_flag) = off_flag else { return vec![on] };
            let off = saying(flag(off_flag), "false").conflicts_with(option.flag);
            let off = off.help(format!("Turns off: {}", option.label));
            // The flag that says what is usual can only take back a saved setting.
            let taking_back =
                |arg: Arg| arg.requires("saved").conflicts_with_all(["lesson", "picture"]);
            if is_usually_on { vec![off, taking_back(on)] } else { vec![on, taking_back(off)] }
        }
        Values::Either { off, on } => {
            let words = PossibleValuesParser::new([off, on]);
            let parser = words.map(move |word| word.eq_ignore_ascii_case(on).to_string());
            vec![own.value_name("WHERE").ignore_case(true).value_parser(parser)]
        }
        Values::Number { name, implied: None, .. } => {
            vec![own.value_name(name).value_parser(checked)]
        }
        Values::Number { name, implied: Some(implied), .. } => {
            vec![
                own.value_name(name)
                    .value_parser(checked)
                    .num_args(0..=1)
                    .default_missing_value(implied),
            ]
        }
        Values::Choice(choices) => {
            let keys = PossibleValuesParser::new(choices().into_iter().map(|(key, _)| key));
            vec![own.value_name("WHICH").ignore_case(true).value_parser(keys)]
        }
        // Prose, and a title, may start with a dash.
        Values::Prose => {
            vec![own.value_name("TEXT").value_parser(checked).allow_hyphen_values(true)]
        }
        Values::Text(name) => {
            let is_title = option.key == options::TITLE.key;
            vec![own.value_name(name).value_parser(checked).allow_hyphen_values(is_title)]
        }
    }
}

/// Refuses the flag beside the flag of a form that does not have it.
fn in_forms(flag: Arg, forms: Forms) -> Arg {
    const FORMS: [&str; 5] = ["book", "class_set", "lesson", "picture", "newspaper"];
    let only_in = |flag: Arg, forms: &[&str]| {
        flag.conflicts_with_all(FORMS.into_iter().filter(|form| !forms.contains(form)))
    };
    match forms {
        Forms::All => flag.help_heading("Pages"),
        Forms::WithPages => only_in(flag.help_heading("Pages"), &["book", "class_set"]),
        Forms::Book => only_in(flag.help_heading("Books").requires("bound"), &["book"]),
        Forms::ClassSet => only_in(flag.help_heading("Pages").requires("class"), &["class_set"]),
        Forms::WithoutPages => {
            only_in(flag.help_heading("Pages").requires("artwork"), &["picture", "newspaper"])
        }
        Forms::Newspaper => only_in(flag.help_heading("Pages").requires("daily"), &["newspaper"]),
    }
}

impl Args for OptionFlags {
    fn augment_args(command: Command) -> Command {
        command.args(options::ALL.iter().flat_map(flags))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for option in options::ALL {
            for flag in flags(option).iter().map(|flag| flag.get_id().to_string()) {
                if let Some(value) = matches.get_one::<String>(&flag) {
                    given.push(Given { option, flag, value: value.clone() });
                }
            }
        }
        Ok(Self(given))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
