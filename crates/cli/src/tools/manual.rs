//! Shell completions and manual pages, made from the grammar.

use std::io::Write;
use std::path::Path;

use clap_complete::Shell;
use recrea_document::Document;
use recrea_present::{
    Answer, Answered, Arg, Audience, Call, Command, Format, Lang, Output, Param, Problem, msg, say,
};
use serde::Serialize;

use crate::args::grammar;
use crate::destination::Destination;

const SHELL: Param<Shell> =
    Param::required("shell", "help-completions-shell", |it| it.choice(&SHELLS));
const PAGE: Param<String> =
    Param::optional("command", "help-man-command", |it| it.string()).repeated();
const FOLDER: Param<String> = Param::option("dir", "help-man-dir", |it| it.string()).verbatim();

pub const COMPLETIONS: Command = Command {
    path: "completions",
    audience: Audience::Terminal,
    params: &[&[SHELL.spec]],
    formats: &[],
    examples: &["bash -o recrea.bash"],
    run: completions,
};

pub const MAN: Command = Command {
    path: "man",
    audience: Audience::Terminal,
    params: &[&[PAGE.spec, FOLDER.spec]],
    formats: &[],
    examples: &["magic build", "--dir man1"],
    run: man,
};

const SHELLS: [(&str, Shell); 5] = [
    ("bash", Shell::Bash),
    ("zsh", Shell::Zsh),
    ("fish", Shell::Fish),
    ("powershell", Shell::PowerShell),
    ("elvish", Shell::Elvish),
];

/// Text for another program, written exactly as it is.
#[derive(Serialize)]
struct Source {
    text: String,
}

impl Answer for Source {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        out.json(self)
    }

    fn document(&self, _: Lang) -> Result<Document, Problem> {
        Ok(Document::default())
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Json => out.standard(self),
            _ => Ok(out.write_all(self.text.as_bytes())?),
        }
    }
}

fn completions<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let shell = SHELL.get(call)?;
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar::build(call.lang(), None), "recrea", &mut script);
    Ok(Box::new(Source { text: String::from_utf8_lossy(&script).into_owned() }))
}

fn man<'a>(call: &'a Call<'a>) -> Answered<'a> {
    PAGE.excludes(&FOLDER, call)?;
    let mut root = grammar::build(call.lang(), None);
    root.build();
    if let Some(folder) = FOLDER.text(call) {
        std::fs::create_dir_all(folder).map_err(|error| Problem::writing(folder, &error))?;
        return Ok(Box::new(Source { text: write_all(&root, Path::new(folder), call.lang())? }));
    }
    let command = PAGE.all(call)?.iter().try_fold(&root, |parent, name| {
        parent
            .find_subcommand(name)
            .ok_or_else(|| msg!("error-command", typed = Arg::excerpt(name)))
    })?;
    Ok(Box::new(Source { text: page(command, call.lang())? }))
}

/// Writes the page of a command and of all those under it, and lists the files.
fn write_all(command: &clap::Command, folder: &Path, lang: Lang) -> Result<String, Problem> {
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

fn page(command: &clap::Command, lang: Lang) -> Result<String, Problem> {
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
