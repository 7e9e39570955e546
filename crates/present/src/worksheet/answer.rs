//! `worksheet`: the copies and their key, in every format.

use std::io::{self, Write};

use recrea_document::render::{latex, markdown, pdf, printable};
use serde::Serialize;
use serde_json::Value;

use super::flags::{DRAWING, PRINTING};
use super::job::Job;
use crate::{Call, Command, Decimal, Format, Message, Output, Result, Streamed};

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
    let job = Job::read(call)?;
    job.check_characters(call.format)?;
    out.caveat = job.caveat();
    job.write(out)
}

#[derive(Serialize)]
struct WorksheetJson {
    seed: Decimal<u64>,
    level: u8,
    class: Option<&'static str>,
    copies: usize,
    exercises: Streamed,
}

#[derive(Serialize)]
struct ExerciseJson {
    kind: &'static str,
    copy: usize,
    number: usize,
    level: u8,
    #[serde(flatten)]
    statement: Value,
    #[serde(flatten)]
    answer: Option<Value>,
}

impl Job<'_> {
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

    /// One list for all the copies, which is never held in memory.
    fn write_exercises(&self, out: &mut dyn Write) -> Result {
        let mut before = "";
        out.write_all(b"[")?;
        for copy in self.copies(0, 1)? {
            let (copy, handout) = copy?;
            for (number, entry) in (1..).zip(&handout.entries) {
                let [statement, answer] = self.task(entry, self.voice).json();
                let (kind, level) = (entry.exercise.kind().name(), entry.level.number());
                let answer = (!self.recipe.no_key).then_some(answer);
                out.write_all(std::mem::replace(&mut before, ",").as_bytes())?;
                let json = ExerciseJson { kind, copy, number, level, statement, answer };
                serde_json::to_writer(&mut *out, &json).map_err(io::Error::from)?;
            }
        }
        Ok(out.write_all(b"]")?)
    }

    /// What only the key would tell, when there is none, and what the teacher must know at once.
    fn caveat(&self) -> Option<Message> {
        let code = self.recipe.no_key.then(|| msg!("worksheet-no-key", code = self.code().0));
        match (self.ambiguity(), code) {
            (Some(first), Some(second)) => {
                Some(msg!("worksheet-both", first = first, second = second))
            }
            (first, second) => first.or(second),
        }
    }

    fn write_json(&self, out: &mut Output) -> Result {
        let json = WorksheetJson {
            seed: Decimal(self.worksheet.parts[0].seed),
            level: self.worksheet.level().number(),
            class: self.worksheet.class.map(|class| class.name()),
            copies: self.total,
            exercises: Streamed,
        };
        out.json_streaming(&json, |out| self.write_exercises(out))
    }

    fn write(&self, out: &mut Output) -> Result {
        match out.format {
            Format::Json => self.write_json(out)?,
            Format::Recipe => writeln!(out, "{}", self.recipe.to_json("  "))?,
            Format::Moodle => self.write_moodle(out)?,
            Format::Pdf => pdf::write(out, &self.booklet, &mut self.sheets(true)?)?,
            Format::Latex => latex::write(out, &self.booklet, &mut self.sheets(true)?)?,
            Format::Html => printable::write(out, &self.booklet, &mut self.sheets(true)?)?,
            Format::Markdown => markdown::write(out, &mut self.sheets(false)?)?,
            _ => {
                for (index, sheet) in self.sheets(false)?.enumerate() {
                    out.write_all(if index == 0 { b"" } else { b"\n\n" })?;
                    out.document(&sheet?.into_document())?;
                }
            }
        }
        Ok(())
    }
}
