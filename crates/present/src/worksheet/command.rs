//! `worksheet`: the copies and their key, in every format.

use std::io::Write;

use recrea_document::render::{latex, markdown, pdf, printable};

use super::flags::{DRAWING, PRINTING};
use super::job::PrintJob;
use crate::{Call, Command, Format, Message, Output, Result};

pub(super) const COMMAND: Command = Command::new("worksheet", run)
    .taking(&[DRAWING, PRINTING])
    .writing(&[
        Format::Pdf,
        Format::Latex,
        Format::Html,
        Format::Markdown,
        Format::Recipe,
        Format::Moodle,
    ])
    .examples(&[
        "magic-complete --class 5e --copies 28 --key answers -o sheets.pdf",
        "magic-place kaprekar-steps --class CM2 --level 1,2,4 --copies 6,16,6 -o groups.pdf",
        "--grid '8 1 6; ? 5 ?; ? ? ?' --example",
        "hanoi-kit --class CE2 -o kit.pdf",
    ]);

fn run(call: &Call, out: &mut Output) -> Result {
    let job = PrintJob::read(call)?;
    job.check_characters(call.format)?;
    // What only the key would tell, when there is none, and what the teacher must know at once.
    let (no_key, is_json) = (job.recipe.no_key, out.format == Format::Json);
    let code = (no_key && !is_json).then(|| msg!("worksheet-no-key", code = job.code().0));
    out.is_aside = no_key || is_json;
    out.caveat = Message::together(job.ambiguity().into_iter().chain(code));
    match out.format {
        Format::Json => job.write_json(out)?,
        Format::Recipe => writeln!(out, "{}", job.recipe.to_json("  "))?,
        Format::Moodle => job.write_moodle(out)?,
        Format::Pdf => pdf::write(out, &job.booklet, &mut job.sheets(true)?)?,
        Format::Latex => latex::write(out, &job.booklet, &mut job.sheets(true)?)?,
        Format::Html => printable::write(out, &job.booklet, &mut job.sheets(true)?)?,
        Format::Markdown => markdown::write(out, &mut job.sheets(false)?)?,
        _ => {
            for (index, sheet) in job.sheets(false)?.enumerate() {
                out.write_all(if index == 0 { b"" } else { b"\n\n" })?;
                out.document(&sheet?.into_document())?;
            }
        }
    }
    Ok(())
}

impl PrintJob<'_> {
    /// Refuses a text of the teacher's that the format would garble.
    pub fn check_characters(&self, format: Option<Format>) -> Result {
        let (name, unprintable): (_, fn(&str) -> Option<char>) = match format {
            Some(Format::Pdf) => ("PDF", pdf::unprintable),
            Some(Format::Latex) => ("LaTeX", latex::unprintable),
            _ => return Ok(()),
        };
        let typed =
            self.recipe.parts.iter().flat_map(|part| part.grid.iter().flatten().chain([&part.sum]));
        let texts =
            self.parts.iter().map(|part| &part.0).chain([&self.booklet.title, &self.instructions]);
        let Some(sign) = texts.chain(typed).flat_map(|text| text.lines()).find_map(unprintable)
        else {
            return Ok(());
        };
        let code = format!("U+{:04X}", u32::from(sign));
        Err(msg!("worksheet-error-character", sign = sign, code = code, format = name).into())
    }
}
