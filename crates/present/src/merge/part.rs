//! The answer of a command that is run with `--shard`.

use std::io::{self, Write};

use recrea::Shard;
use recrea_document::Document;
use recrea_formats::shard::Part;

use crate::{Answer, Answered, Call, Format, Lang, Object, Output, Param, Problem};

pub(crate) const SHARD: Param = Param::option("shard", "help-merge-shard");

/// `--shard`, which goes with no format but JSON.
pub(crate) fn shard(call: &Call) -> Result<Option<Shard>, Problem> {
    match (call.shard()?, call.format) {
        (Some(_), Some(format)) if !matches!(format, Format::Text | Format::Json) => {
            Err(msg!("merge-error-part-format", format = format.name()).into())
        }
        (shard, _) => Ok(shard),
    }
}

/// A part is for `merge` to read, so it is JSON even where text is the default.
pub(crate) fn answer<'a>(part: Part) -> Answered<'a> {
    Ok(Box::new(part))
}

impl Answer for Part {
    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(Object::new().with("part", self))
    }

    fn document(&self, _: Lang) -> Result<Document, Problem> {
        Ok(Document::default())
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        serde_json::to_writer(&mut *out, self).map_err(io::Error::from)?;
        Ok(writeln!(out)?)
    }
}
