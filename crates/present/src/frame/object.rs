//! A JSON object whose long lists are written as they are produced.

use std::io::{self, Write};

use serde::Serialize;

use crate::Problem;

type Writer<'a> = Box<dyn FnOnce(&mut dyn Write) -> Result<(), Problem> + 'a>;

/// Keys in the order added, each with a value that is not computed until it is written.
#[derive(Default)]
pub struct Object<'a>(Vec<(&'static str, Writer<'a>)>);

fn value(out: &mut dyn Write, value: &impl Serialize) -> Result<(), Problem> {
    Ok(serde_json::to_writer(out, value).map_err(io::Error::from)?)
}

impl<'a> Object<'a> {
    /// An object with no key yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a value.
    pub fn with(self, key: &'static str, content: impl Serialize + 'a) -> Self {
        self.streamed(key, move |out| value(out, &content))
    }

    /// Adds a number as a decimal string, which no reader rounds.
    pub fn decimal(self, key: &'static str, number: impl ToString) -> Self {
        self.with(key, number.to_string())
    }

    /// Adds a list that is never held in memory.
    pub fn list<T: Serialize>(
        self,
        key: &'static str,
        items: impl IntoIterator<Item = T> + 'a,
    ) -> Self {
        self.streamed(key, move |out| {
            out.write_all(b"[")?;
            for (index, item) in items.into_iter().enumerate() {
                out.write_all(if index == 0 { b"" } else { b"," })?;
                value(out, &item)?;
            }
            Ok(out.write_all(b"]")?)
        })
    }

    /// Adds one JSON value that `write` writes itself. If it fails, the object stays unclosed,
    /// so that no reader takes it for complete.
    pub fn streamed(
        mut self,
        key: &'static str,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Problem> + 'a,
    ) -> Self {
        self.0.push((key, Box::new(write)));
        self
    }

    /// Writes it on one line, with its line ending.
    pub fn write(self, out: &mut dyn Write) -> Result<(), Problem> {
        out.write_all(b"{")?;
        for (index, (key, write)) in self.0.into_iter().enumerate() {
            write!(out, "{}\"{key}\":", if index == 0 { "" } else { "," })?;
            write(out)?;
        }
        Ok(out.write_all(b"}\n")?)
    }
}
