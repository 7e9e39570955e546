//! `--shard`, and the answer of a command that is run with it.

use recrea::Shard;
use recrea_document::Document;
use recrea_formats::shard::Part;

use crate::{Answer, Arg, Format, Lang, Output, Param, Problem};

/// `--shard I/N`, which goes with no format but JSON.
pub const SHARD: Param<Shard> = Param::option("shard", "help-merge-shard", |it| {
    let shard = it.text.parse().map_err(|_| msg!("error-shard", typed = Arg::excerpt(it.text)))?;
    match it.call.format {
        None | Some(Format::Text | Format::Json) => Ok(shard),
        Some(format) => Err(msg!("merge-error-part-format", format = format.name()).into()),
    }
});

/// A part is for `merge` to read, so it is JSON even where text is the default.
impl Answer for Part {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        out.json(self)
    }

    fn document(&self, _: Lang) -> Result<Document, Problem> {
        Ok(Document::default())
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        self.write_json(out)
    }
}
