//! The table of commands, as a grammar for clap in one language.

use clap::builder::{StyledStr, Styles};
use clap::{Arg, ArgAction, value_parser};
use recrea_present::{Command, Format, Lang, ParamKind, ParamSpec, say};

/// The general options that take a value.
const VALUED: [&str; 5] = ["lang", "format", "output", "threads", "time-limit"];

/// Every command that can be typed.
pub fn commands() -> impl Iterator<Item = &'static Command> {
    recrea_present::commands().chain(crate::tools::COMMANDS)
}

/// Whether the next word belongs to this option.
pub fn takes_value(command: Option<&Command>, option: &str) -> bool {
    let name = option.strip_prefix("--").unwrap_or_default();
    let own =
        command.and_then(|it| it.param(name)).is_some_and(|param| param.kind == ParamKind::Option);
    own || option == "-o" || VALUED.contains(&name)
}

/// The whole grammar or, to start faster when the command is known, `only` its branch.
pub fn build(lang: Lang, only: Option<&Command>) -> clap::Command {
    let version = Arg::new("version").long("version").short('V').action(ArgAction::Version);
    let mut root = node("recrea", "recrea", lang)
        .no_binary_name(true)
        .bin_name("recrea")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .after_help(word(lang, "help-exit-codes"))
        .args(general(lang, only))
        .arg(
            version
                .display_order(200)
                .help(word(lang, "help-version"))
                .help_heading(word(lang, "help-general")),
        );
    for command in commands().filter(|command| only.is_none_or(|only| only.path == command.path)) {
        root = match command.path.split_once(' ') {
            None => root.subcommand(leaf(command.path, command, lang)),
            Some((group, name)) => {
                if root.find_subcommand(group).is_none() {
                    root = root.subcommand(node(group, group, lang));
                }
                // Not `mut_subcommand`, which would change the order.
                if let Some(group) = root.find_subcommand_mut(group) {
                    *group = std::mem::take(group).subcommand(leaf(name, command, lang));
                }
                root
            }
        };
    }
    root
}

/// A help page with its styles. clap puts a colon right after each heading; French wants a space.
pub fn typeset(help: &StyledStr, lang: Lang) -> String {
    let headings = ["help-commands", "help-arguments", "help-options", "help-general"];
    headings.iter().fold(help.ansi().to_string(), |help, key| {
        let heading = word(lang, key);
        let typeset = say!(lang, "help-heading", heading = &heading).to_string();
        help.replace(&format!("{heading}:"), &typeset)
    })
}

fn word(lang: Lang, key: &str) -> String {
    say!(lang, key.to_owned()).to_string()
}

fn value_name(lang: Lang, key: &str) -> String {
    lang.attribute(key, "value").unwrap_or_default().to_string()
}

fn heading(text: &str) -> String {
    let style = *Styles::default().get_header();
    format!("{style}{text}{style:#}")
}

fn node(name: &'static str, path: &str, lang: Lang) -> clap::Command {
    let usage = heading(&word(lang, "help-usage"));
    clap::Command::new(name)
        .about(word(lang, &format!("help-{}", path.replace(' ', "-"))))
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(word(lang, "help-commands"))
        .subcommand_value_name(value_name(lang, "help-commands"))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .max_term_width(100)
}

fn leaf(name: &'static str, command: &Command, lang: Lang) -> clap::Command {
    let examples = command.examples.iter();
    let examples = examples.map(|rest| format!("\n  recrea {} {rest}", command.path));
    node(name, command.path, lang)
        .args(command.params().enumerate().map(|(rank, it)| argument(it, lang).display_order(rank)))
        .after_help(heading(&word(lang, "help-examples")) + &examples.collect::<String>())
}

fn argument(param: &ParamSpec, lang: Lang) -> Arg {
    let heading = if param.is_positional() { "help-arguments" } else { "help-options" };
    let argument = Arg::new(param.name)
        .help(word(lang, param.help))
        .help_heading(word(lang, heading))
        .action(if param.repeats { ArgAction::Append } else { ArgAction::Set });
    let named = |argument: Arg| argument.value_name(value_name(lang, param.help));
    match param.kind {
        ParamKind::Required => named(argument).required(true).allow_negative_numbers(true),
        ParamKind::Optional => named(argument).allow_negative_numbers(true),
        ParamKind::Option => named(argument).long(param.name).allow_hyphen_values(true),
        // An empty value, unlike clap's own flags, keeps each use and its place.
        ParamKind::Flag => argument.long(param.name).num_args(0).default_missing_value(""),
    }
}

fn general(lang: Lang, command: Option<&Command>) -> impl Iterator<Item = Arg> {
    let formats: Vec<_> = match command {
        Some(command) => command.formats().map(Format::name).collect(),
        None => vec!["text", "json", "…"],
    };
    let formats = formats.join(", ");
    VALUED.into_iter().chain(["quiet", "help"]).zip(100..).map(move |(name, rank)| {
        let key = format!("help-{name}");
        let option = Arg::new(name)
            .long(name)
            .global(true)
            .display_order(rank)
            .help(say!(lang, key.clone(), formats = &formats).to_string())
            .help_heading(word(lang, "help-general"));
        match name {
            "quiet" => option.short('q').action(ArgAction::SetTrue),
            "help" => option.short('h').action(ArgAction::Help),
            "output" => option
                .short('o')
                .value_name(value_name(lang, &key))
                .value_parser(value_parser!(std::path::PathBuf)),
            _ => option.value_name(value_name(lang, &key)).allow_negative_numbers(true),
        }
    })
}
