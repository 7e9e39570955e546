//! The user's files and standard input, none of which may be the output too.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use recrea_document::Tone;
use recrea_present::{Arg, Files, Lang, Problem, msg, say};
use same_file::Handle;

use crate::report;

pub struct Inputs<'a> {
    pub lang: Lang,
    /// The file of `-o`; without it, standard output.
    pub output: Option<&'a Path>,
}

impl Files for Inputs<'_> {
    fn open(&self, path: Option<&str>) -> io::Result<(Box<dyn Read + Send>, Option<u64>)> {
        let Some(path) = path else {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                report::aside(&say!(self.lang, "cli-type-input", keys).toned(Tone::Muted));
            }
            self.refuse_output(Handle::stdin(), msg!("standard-input").into())?;
            return Ok((Box::new(io::stdin()), None));
        };
        let file = File::open(path)?;
        self.refuse_output(file.try_clone().and_then(Handle::from_file), path.into())?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok((Box::new(file), size))
    }
}

impl Inputs<'_> {
    /// Only a regular file can be lost: a terminal or a socket may well be both ends.
    fn refuse_output(&self, input: io::Result<Handle>, name: Arg) -> Result<(), Problem> {
        let is_regular = |about: io::Result<fs::Metadata>| about.is_ok_and(|it| it.is_file());
        let output = match self.output {
            None => Handle::stdout(),
            Some(path) if is_regular(fs::metadata(path)) => Handle::from_path(path),
            Some(_) => return Ok(()),
        };
        match (input, output) {
            (Ok(input), Ok(output))
                if input == output && is_regular(input.as_file().metadata()) =>
            {
                Err(msg!("cli-input-is-output", name).into())
            }
            _ => Ok(()),
        }
    }
}
