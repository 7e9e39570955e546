//! `--shard`. A part is for `merge` to read, so it is JSON even where text is the default.

use recrea::Shard;

use crate::{Arg, Format, Param};

/// `--shard I/N`, which goes with no format but JSON.
pub const SHARD: Param<Shard> = Param::option("shard", "help-merge-shard", |it| {
    let shard = it.text.parse().map_err(|_| msg!("error-shard", typed = Arg::excerpt(it.text)))?;
    match it.call.format {
        None | Some(Format::Text | Format::Json) => Ok(shard),
        Some(format) => Err(msg!("merge-error-part-format", format = format.name()).into()),
    }
});
