//! From the words of a command line to a request.

mod errors;
pub mod grammar;
mod welcome;

use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgMatches;
use clap::error::ErrorKind;
use recrea_document::Text;
use recrea_present::{
    Arg, Command, Files, Format, Lang, ParamKind, ParamSpec, Problem, Request, msg,
};

use crate::inputs::Inputs;

const MAX_THREADS: usize = 1024;
/// The most bytes that `@FILE` may bring in.
const MAX_ARGUMENT: u64 = 16_000_000;
/// Text under such a name would replace a user's work, and open in nothing.
const FOREIGN_EXTENSIONS: &str =
    "xlsx xlsm xls ods docx doc odt rtf pptx ppt odp png jpg jpeg gif webp xml npz mat zip gz";

pub enum Invocation {
    /// Help, the version or the welcome, with its styles.
    Show(String),
    Run(Request, Settings),
}

/// The options that every command takes.
pub struct Settings {
    pub format: Format,
    pub output: Option<PathBuf>,
    pub threads: Option<usize>,
    pub time_limit: Option<Duration>,
    pub quiet: bool,
}

/// Read before anything else, since help and errors need it.
pub fn language(words: &[OsString]) -> Lang {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let typed = words.iter().enumerate().rev().find_map(|(index, word)| match &**word {
        "--lang" => Lang::from_locale(words.get(index + 1)?),
        word => Lang::from_locale(word.strip_prefix("--lang=")?),
    });
    typed.or_else(system_language).unwrap_or_default()
}

/// As for gettext, the list in `LANGUAGE` comes first, unless the locale is the plain `C`.
fn system_language() -> Option<Lang> {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let list = variable("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
    let listed = list.and_then(|list| list.split(':').find_map(Lang::from_locale));
    listed.or_else(|| Lang::from_locale(&locale.or_else(sys_locale::get_locale)?))
}

pub fn parse(mut words: Vec<OsString>, lang: Lang) -> Result<Invocation, Problem> {
    if bring_forward("help", None, &mut words) {
        words.remove(0);
        words.push("--help".into());
    }
    let named = grammar::commands().find(|&it| bring_forward(it.path, Some(it), &mut words));
    shield_grids(named, &mut words);
    let mut grammar = grammar::build(lang, named);
    let matches = match grammar.try_get_matches_from_mut(&words) {
        Ok(matches) => matches,
        Err(error) => match error.kind() {
            ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
                return Ok(Invocation::Show(grammar::typeset(&error.render(), lang)));
            }
            _ => return Err(errors::word(&error, named, lang)),
        },
    };
    let (mut leaf, mut path) = (&matches, Vec::new());
    while let Some((name, inner)) = leaf.subcommand() {
        path.push(name);
        leaf = inner;
    }
    if let Some(typed) = text(leaf, "lang").filter(|typed| Lang::from_locale(typed).is_none()) {
        return Err(msg!("cli-lang", typed = Arg::excerpt(typed)).into());
    }
    let Some(command) = grammar::commands().find(|command| command.path == path.join(" ")) else {
        let group = path.first().and_then(|name| grammar.find_subcommand_mut(name));
        let help = group.map(|group| grammar::typeset(&group.render_help(), lang));
        return Ok(Invocation::Show(help.unwrap_or_else(|| welcome::text(lang))));
    };
    let settings = settings(command, leaf)?;
    let inputs = Inputs { lang, output: settings.output.as_deref() };
    let request = Request { command, args: arguments(command, leaf, &inputs)?, lang };
    Ok(Invocation::Run(request, settings))
}

/// If the words name this path, moves it before the options, which may stand anywhere.
fn bring_forward(path: &str, command: Option<&Command>, words: &mut [OsString]) -> bool {
    let mut places = Vec::new();
    let mut index = 0;
    for name in path.split(' ') {
        while let Some(option) = words.get(index).and_then(|word| word.to_str()) {
            if !option.starts_with('-') {
                break;
            }
            index += 1 + usize::from(grammar::takes_value(command, option));
        }
        if words.get(index).is_none_or(|word| word != name) {
            return false;
        }
        places.push(index);
        index += 1;
    }
    for (front, place) in places.into_iter().enumerate() {
        words[front..=place].rotate_right(1);
    }
    true
}

/// A typed grid may open with a minus sign. A space before it keeps it from being an option.
fn shield_grids(command: Option<&Command>, words: &mut [OsString]) {
    let mut is_value = false;
    for word in words {
        let typed = word.to_str().unwrap_or_default().to_owned();
        let is_dashed =
            typed.starts_with('-') && !typed.starts_with("--") && !typed.starts_with("-o");
        if is_dashed && !is_value && typed.contains([' ', ';', ',', '\n']) {
            *word = format!(" {typed}").into();
        }
        is_value = !is_value && grammar::takes_value(command, &typed);
    }
}

fn text<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    matches.get_one::<String>(name).map(String::as_str)
}

fn arguments(
    command: &Command,
    matches: &ArgMatches,
    inputs: &Inputs,
) -> Result<Vec<(&'static ParamSpec, String)>, Problem> {
    let mut given = Vec::new();
    for param in command.params() {
        let places = matches.indices_of(param.name).into_iter().flatten();
        let values = matches.get_many::<String>(param.name).into_iter().flatten();
        for (place, value) in places.zip(values) {
            let values = match value.strip_prefix('@') {
                _ if param.repeats && param.name == "file" => expand_wildcards(value),
                Some(path) if !param.verbatim && param.kind != ParamKind::Flag => {
                    vec![read(path, inputs)?]
                }
                _ => vec![value.clone()],
            };
            given.extend(values.into_iter().map(|value| (place, param, value)));
        }
    }
    given.sort_by_key(|(place, ..)| *place);
    Ok(given.into_iter().map(|(_, param, value)| (param, value)).collect())
}

/// The shells of Windows leave this to the program. Only a list of files is expanded, since `?` and
/// `*` also stand in grids and numbers.
fn expand_wildcards(pattern: &str) -> Vec<String> {
    let matches = glob::glob(pattern).into_iter().flatten().flatten();
    let names: Vec<_> = matches.map(|path| path.display().to_string()).collect();
    if names.is_empty() || Path::new(pattern).exists() { vec![pattern.to_owned()] } else { names }
}

/// The argument that `@FILE` stands for.
fn read(path: &str, inputs: &Inputs) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    let opened = inputs.open(Some(path).filter(|&path| path != "-"));
    let length = opened.and_then(|(file, _)| file.take(MAX_ARGUMENT + 1).read_to_end(&mut bytes));
    if length.map_err(|error| Problem::reading(path, &error))? as u64 > MAX_ARGUMENT {
        let most = Arg::bytes(MAX_ARGUMENT.into());
        return Err(msg!("cli-argument-too-long", name = path, most).into());
    }
    Ok(recrea_formats::encoding::decode(&bytes).trim().to_owned())
}

fn settings(command: &Command, matches: &ArgMatches) -> Result<Settings, Problem> {
    let output =
        matches.get_one::<PathBuf>("output").filter(|path| path.as_os_str() != "-").cloned();
    let extension = output.as_deref().and_then(|path| path.extension()).and_then(OsStr::to_str);
    let format = match text(matches, "format") {
        Some(name) => command.format(name)?,
        None => implied_format(command, extension.unwrap_or_default())?,
    };
    let threads = text(matches, "threads").map(|typed| {
        let threads = typed.parse().ok().filter(|count| (1..=MAX_THREADS).contains(count));
        threads.ok_or_else(|| msg!("cli-threads", typed = Arg::excerpt(typed), most = MAX_THREADS))
    });
    let time_limit = text(matches, "time-limit").map(|typed| {
        let seconds = typed.replace(',', ".").parse().ok().filter(|&seconds| seconds > 0.0);
        let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        limit.ok_or_else(|| msg!("cli-time-limit", typed = Arg::excerpt(typed)))
    });
    Ok(Settings {
        format,
        output,
        threads: threads.transpose()?,
        time_limit: time_limit.transpose()?,
        quiet: matches.get_flag("quiet"),
    })
}

fn implied_format(command: &Command, extension: &str) -> Result<Format, Problem> {
    let format = Format::from_extension(extension);
    let is_foreign = FOREIGN_EXTENSIONS.split(' ').any(|it| it.eq_ignore_ascii_case(extension));
    if is_foreign && (format == Format::Text || command.formats().all(|it| it != format)) {
        let formats = Text::join(command.formats().map(|format| Text::code(format.name())), ", ");
        let path = command.path;
        return Err(msg!("cli-foreign-extension", extension, command = path, formats).into());
    }
    command.format(format.name())
}
