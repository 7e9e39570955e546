//! Fields for answers whose JSON is too long to hold, or too exact for a JSON number.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::{Output, Result};

/// A number as a decimal string, which no reader rounds; or any value as its text.
pub struct Decimal<T>(pub T);

impl<T: Display> Serialize for Decimal<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A list that is written as it is produced.
pub struct List<'a, T>(RefCell<Box<dyn Iterator<Item = T> + 'a>>);

impl<'a, T> List<'a, T> {
    /// It can be written once.
    pub fn new(items: impl IntoIterator<Item = T, IntoIter: 'a>) -> Self {
        Self(RefCell::new(Box::new(items.into_iter())))
    }
}

impl<T: Serialize> Serialize for List<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

/// The field that [`Output::json_streaming`] leaves to a faster writer than serde's.
pub struct Streamed;

/// No answer holds bytes, so they can mark the place.
impl Serialize for Streamed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&[])
    }
}

struct Splice<F>(F);

impl<F: FnMut(&mut dyn Write) -> Result> Formatter for Splice<F> {
    fn write_byte_array<W: Write + ?Sized>(&mut self, mut out: &mut W, _: &[u8]) -> io::Result<()> {
        Ok((self.0)(&mut out)?)
    }
}

impl Output<'_> {
    /// Writes a value as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result {
        self.json_streaming(value, |_| Ok(()))
    }

    /// The same, where `stream` writes the JSON of each [`Streamed`] in turn. If it fails, the object
    /// stays unclosed, so that no reader takes it for complete.
    pub fn json_streaming(
        &mut self,
        value: &impl Serialize,
        stream: impl FnMut(&mut dyn Write) -> Result,
    ) -> Result {
        let mut serializer = serde_json::Serializer::with_formatter(&mut *self, Splice(stream));
        value.serialize(&mut serializer).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }
}
