//! clap's errors, in the user's language.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use recrea_document::Text;
use recrea_present::{Arg, Command, Lang, Problem, msg, say};

pub fn word(error: &clap::Error, command: Option<&Command>, lang: Lang) -> Problem {
    let context = |kind| match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    };
    let culprit = context(ContextKind::InvalidArg).concat();
    // clap writes an option with its value: `--pegs <P>`.
    let name = culprit.split(' ').next().unwrap_or_default();
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let typed = context(ContextKind::InvalidSubcommand).concat();
            msg!("error-command", typed = Arg::excerpt(&typed))
        }
        ErrorKind::UnknownArgument => msg!("error-option", typed = Arg::excerpt(&culprit)),
        ErrorKind::MissingRequiredArgument => {
            let missing = context(ContextKind::InvalidArg).into_iter();
            let missing = missing.map(|name| name.replace(['<', '>', '.'], ""));
            msg!("error-missing", name = lang.all_of(missing))
        }
        ErrorKind::InvalidValue => msg!("cli-needs-value", name),
        ErrorKind::TooManyValues => msg!("error-flag-value", name),
        ErrorKind::ArgumentConflict => msg!("cli-repeated", name),
        ErrorKind::InvalidUtf8 => msg!("cli-not-unicode"),
        _ => msg!("cli-usage"),
    };
    let near = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(context).concat();
    let typed = command.map_or("recrea".to_owned(), |command| format!("recrea {}", command.path));
    let advice: Text = match near.last() {
        Some(name) => say!(lang, "cli-did-you-mean", name),
        None => say!(lang, "cli-see-help", command = typed),
    };
    msg!("cli-advised", cause, advice).into()
}
