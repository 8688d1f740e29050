//! The flags of the generator's options, built from their declarations.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::engine::{Mixture, Ops, Options, Setting};
use crate::recipe::options::{Domain, OPTIONS, OptionSpec, Value};
use crate::text::words::or;

/// The options that were given. A command names those that it takes with `#[command(args(..))]`.
pub struct OptionFlags(pub Vec<(&'static OptionSpec, Value)>);

impl OptionFlags {
    pub fn has(&self, setting: Setting) -> bool {
        self.0.iter().any(|(spec, _)| spec.setting == setting)
    }

    /// The usual options, but for those given.
    pub fn options(&self, size: usize) -> Options {
        let mut options = Options::new(size);
        for (spec, value) in &self.0 {
            (spec.set)(&mut options, value.clone());
        }
        options
    }
}

pub fn flag(spec: &OptionSpec) -> Arg {
    let help = match spec.usual() {
        Value::Unset => spec.help.to_owned(),
        usual => format!("{} [default: {usual}]", spec.help),
    };
    let arg = Arg::new(spec.flag).long(spec.flag).help(help);
    let number = |least| value_parser!(u64).range(least..).map(Value::Number);
    match spec.domain {
        Domain::Switch => arg
            .action(ArgAction::Set)
            .num_args(0)
            .default_missing_value("")
            .value_parser(|_: &str| Ok::<_, String>(Value::On)),
        Domain::Keys(keys) => arg
            .value_name("WHICH")
            .ignore_case(true)
            .value_parser(keyed(keys(), |key| key).map(Value::Key)),
        Domain::Cells => arg.value_name("N").value_parser(number(0)),
        Domain::Limit { least, .. } => arg.value_name("N").value_parser(number(least)),
        domain @ Domain::Numbers(_) => arg
            .value_name("LIST")
            .allow_hyphen_values(true)
            .value_parser(move |typed: &str| match domain.read_numbers(typed)? {
                Value::Unset => Err("give one number at least".to_owned()),
                list => Ok(list),
            }),
        Domain::Ops => arg.value_name("OPS").allow_hyphen_values(true).value_parser(operations),
        Domain::Clues => arg.value_name("LIST").value_parser(clue_types),
    }
}

fn clue_types(text: &str) -> Result<Value, String> {
    let text = text.to_lowercase().replace('-', "_");
    let keys = Vec::from_iter(text.split([',', ' ']).filter(|key| !key.is_empty()));
    let refusal = |key: &str| format!("{key:?} is not one of {}", or(Mixture::all_keys()));
    if keys.is_empty() {
        return Err(refusal(""));
    }
    match keys.iter().find(|&&key| Mixture::all_keys().all(|known| known != key)) {
        Some(unknown) => Err(refusal(unknown)),
        None => Ok(Value::Clues(Mixture::of(&keys))),
    }
}

fn operations(text: &str) -> Result<Value, String> {
    match Ops::parse(text).map_err(|c| format!("{c:?} is not one of + - * / % ^ |"))? {
        Ops::NONE => Err("give at least one of + - * /".into()),
        ops => Ok(Value::Ops(ops)),
    }
}

/// One of some values, by its key. The argument must be marked `ignore_case`.
pub fn keyed<T: Copy + Send + Sync + 'static>(
    all: impl Into<Vec<T>>,
    key: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let all = all.into();
    PossibleValuesParser::new(all.iter().copied().map(key)).try_map(move |typed| {
        all.iter().copied().find(|&value| key(value).eq_ignore_ascii_case(&typed)).ok_or("unknown")
    })
}

impl FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |spec: &'static OptionSpec| {
            Some((spec, Value::clone(matches.try_get_one(spec.flag).ok()??)))
        };
        Ok(Self(OPTIONS.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl Args for OptionFlags {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
