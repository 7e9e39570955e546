//! `worksheet`: the copies and their key, in every format.

use std::io::{self, Write};

use recrea_document::render::{latex, markdown, printable};
use recrea_document::{Booklet, Document};
use serde_json::{Value, json};

use super::job::{Job, PRINTING, RECIPE};
use super::task::task;
use crate::{Answer, Audience, Command, Format, Lang, Object, Output, Problem};

pub(super) const COMMAND: Command = Command {
    path: "worksheet",
    audience: Audience::Everyone,
    params: &[RECIPE, PRINTING],
    formats: &[Format::Pdf, Format::Latex, Format::Html, Format::Markdown],
    examples: &[
        "magic-complete --numbers fractions --level 3 --count 6 --copies 30 -o sheets.pdf",
        "magic-place magic-check kaprekar-steps --class CM2 --count 2",
        "hanoi-kit --level 1 -o kit.pdf",
    ],
    run: |call| {
        let job = Job::read(call)?;
        printable_in(call.format, &job.title.to_string())?;
        Ok(Box::new(job))
    },
};

/// Refuses words that a format would garble.
fn printable_in(format: Option<Format>, words: &str) -> Result<(), Problem> {
    let (format, lacking) = match format {
        #[cfg(not(target_arch = "wasm32"))]
        Some(Format::Pdf) => ("PDF", recrea_document::render::pdf::unprintable(words)),
        Some(Format::Latex) => ("LaTeX", latex::unprintable(words)),
        _ => return Ok(()),
    };
    let Some(sign) = lacking else { return Ok(()) };
    let code = format!("U+{:04X}", u32::from(sign));
    Err(msg!("worksheet-error-character", sign = sign, code = code, format = format).into())
}

impl Job<'_> {
    /// One list for all the copies, which is never held in memory.
    fn write_exercises(&self, out: &mut dyn Write) -> Result<(), Problem> {
        let (voice, mut before) = (self.voice(Lang::En), "[");
        for copy in self.copies(0, 1)? {
            let (copy, exercises) = copy?;
            for (number, exercise) in (1..).zip(&exercises) {
                let mut all =
                    json!({ "kind": exercise.kind().name(), "copy": copy, "number": number });
                let parts = task(exercise, voice)?.json();
                for part in parts.into_iter().take(1 + usize::from(self.key)) {
                    if let (Value::Object(all), Value::Object(part)) = (&mut all, part) {
                        all.extend(part);
                    }
                }
                write!(out, "{}{all}", std::mem::replace(&mut before, ","))?;
            }
        }
        Ok(out.write_all(b"]")?)
    }
}

impl Answer for Job<'_> {
    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(Object::new()
            .decimal("seed", self.seed)
            .with("level", self.worksheet.level().number())
            .with("class", self.class.map(|class| class.name()))
            .with("copies", self.copies)
            .streamed("exercises", |out| self.write_exercises(out)))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        self.sheets(lang)?.try_fold(Document::default(), |mut document, sheet| {
            document.append(sheet?.into_document());
            Ok(document)
        })
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        let (title, language) = (self.title.to_string(), out.lang.code());
        let booklet = Booklet { title, language, paper: self.paper };
        let sheets = &mut self.sheets(out.lang)?.map(|sheet| sheet.map_err(io::Error::from));
        match out.format {
            Format::Json => out.standard(self)?,
            #[cfg(not(target_arch = "wasm32"))]
            Format::Pdf => recrea_document::render::pdf::write(out, &booklet, sheets)?,
            Format::Latex => latex::write(out, &booklet, sheets)?,
            Format::Html => printable::write(out, &booklet, sheets)?,
            Format::Markdown => markdown::write(out, sheets)?,
            _ => {
                for (index, sheet) in sheets.enumerate() {
                    out.write_all(if index == 0 { b"" } else { b"\n\n" })?;
                    out.document(&sheet?.into_document())?;
                }
            }
        }
        Ok(())
    }

    /// The pages, as the browser shows and prints them.
    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        self.fit_page()?;
        let mut pages = Vec::new();
        let sheets = &mut self.sheets(lang)?.map(|sheet| sheet.map_err(io::Error::from));
        printable::pages(&mut pages, self.paper, sheets)?;
        Ok(json!({
            "seed": self.seed.to_string(),
            "pages": String::from_utf8_lossy(&pages),
            "style": printable::STYLE,
            "paper": printable::paper_rule(self.paper),
        }))
    }
}
