//! Shell completions and manual pages, made from the grammar.

use std::io::Write;
use std::path::Path;

use clap_complete::Shell;
use recrea_present::{Arg, Call, Command, Format, Lang, Output, Param, Problem, Result, msg, say};
use serde::Serialize;

use crate::args::grammar;
use crate::destination::Destination;

const SHELL: Param<Shell> =
    Param::required("shell", "help-completions-shell", |it| it.choice(&SHELLS));
const PAGE: Param<String> =
    Param::optional("command", "help-man-command", |it| it.string()).repeated();
const FOLDER: Param<String> = Param::option("dir", "help-man-dir", |it| it.string()).verbatim();

pub const COMPLETIONS: Command = Command::new("completions", completions)
    .taking(&[&[SHELL.spec]])
    .examples(&["bash -o recrea.bash"])
    .not_in_page();

pub const MAN: Command = Command::new("man", man)
    .taking(&[&[PAGE.spec, FOLDER.spec]])
    .examples(&["magic build", "--dir man1"])
    .not_in_page();

const SHELLS: [(&str, Shell); 5] = [
    ("bash", Shell::Bash),
    ("zsh", Shell::Zsh),
    ("fish", Shell::Fish),
    ("powershell", Shell::PowerShell),
    ("elvish", Shell::Elvish),
];

#[derive(Serialize)]
struct SourceJson<'a> {
    text: &'a str,
}

/// Writes text for another program, exactly as it is.
fn write_source(text: &str, out: &mut Output) -> Result {
    match out.format {
        Format::Json => out.json(&SourceJson { text }),
        _ => Ok(out.write_all(text.as_bytes())?),
    }
}

fn completions(call: &Call, out: &mut Output) -> Result {
    let shell = SHELL.get(call)?;
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar::build(call.lang(), None), "recrea", &mut script);
    write_source(&String::from_utf8_lossy(&script), out)
}

fn man(call: &Call, out: &mut Output) -> Result {
    PAGE.excludes(&FOLDER, call)?;
    let mut root = grammar::build(call.lang(), None);
    root.build();
    if let Some(folder) = FOLDER.text(call) {
        std::fs::create_dir_all(folder).map_err(|error| Problem::writing(folder, &error))?;
        return write_source(&write_all(&root, Path::new(folder), call.lang())?, out);
    }
    let command = PAGE.all(call)?.iter().try_fold(&root, |parent, name| {
        parent
            .find_subcommand(name)
            .ok_or_else(|| msg!("error-command", typed = Arg::excerpt(name)))
    })?;
    write_source(&page(command, call.lang())?, out)
}

/// Writes the page of a command and of all those under it, and lists the files.
fn write_all(command: &clap::Command, folder: &Path, lang: Lang) -> Result<String> {
    let name = command.get_display_name().unwrap_or(command.get_name());
    let path = folder.join(format!("{name}.1"));
    let mut file = Destination::open(Some(&path), Format::Text)?;
    file.write_all(page(command, lang)?.as_bytes())?;
    file.commit()?;
    let list = format!("{}\n", path.display());
    command
        .get_subcommands()
        .try_fold(list, |list, inner| Ok(list + &write_all(inner, folder, lang)?))
}

fn page(command: &clap::Command, lang: Lang) -> Result<String> {
    let mut roff = Vec::new();
    clap_mangen::Man::new(command.clone()).render(&mut roff)?;
    let headings = [
        ("NAME", say!(lang, "man-name")),
        ("SYNOPSIS", say!(lang, "man-synopsis")),
        ("SUBCOMMANDS", say!(lang, "man-subcommands")),
        ("EXTRA", say!(lang, "man-extra")),
    ];
    let page = String::from_utf8_lossy(&roff).into_owned();
    Ok(headings.iter().fold(page, |page, (english, heading)| {
        page.replace(&format!(".SH {english}\n"), &format!(".SH {heading}\n"))
    }))
}
