//! The files that a call reads.

use std::io::{self, Read};

use recrea::Watch;

use crate::{Arg, Call, Problem};

/// A host's way to its files.
pub trait Files {
    /// Opens a file, or standard input for `None`, and gives its size when that is known.
    fn open(&self, path: Option<&str>) -> io::Result<(Box<dyn Read + Send>, Option<u64>)>;
}

/// The raw bytes of a user's file. Reading reports progress, and fails once the work must stop.
pub struct Input<'a> {
    /// What to call it in a message.
    pub name: Arg,
    /// Its path, if it has one.
    pub path: Option<&'a str>,
    /// Its length in bytes, when that is known.
    pub size: Option<u64>,
    source: Box<dyn Read + Send + 'a>,
    done: u64,
    watch: &'a Watch,
}

impl Call<'_> {
    /// Opens the file that a value names; left out, or `-`, it is standard input.
    pub fn open<'a>(&'a self, value: Option<&'a str>) -> Result<Input<'a>, Problem> {
        let input = |name, path, source, size| Input {
            name,
            path,
            size,
            source,
            done: 0,
            watch: self.watch(),
        };
        let Some(files) = self.host.files else {
            let content = value.unwrap_or_default().as_bytes();
            let size = Some(content.len() as u64);
            return Ok(input(msg!("typed-text").into(), None, Box::new(content), size));
        };
        let path = value.filter(|path| *path != "-");
        let name = path.map_or_else(|| msg!("standard-input").into(), Arg::from);
        match files.open(path) {
            Ok((source, size)) => Ok(input(name, path, source, size)),
            Err(error) => Err(Problem::reading(name, &error)),
        }
    }
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.watch.report(self.done, self.size.unwrap_or(0)).map_err(Problem::from)?;
        let count = self.source.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => error,
            _ => Problem::reading(self.name.clone(), &error).into(),
        })?;
        self.done += count as u64;
        Ok(count)
    }
}
