//! The teacher's form: its recipe, its preview, and what goes to the printer.

use std::io;

use recrea_document::render::terminal::Screen;
use recrea_document::render::{office::Office, pdf, printable};
use serde::Serialize;
use ts_rs::TS;

use super::one_copy;
use crate::worksheet::flags;
use crate::worksheet::job::PrintJob;
use crate::worksheet::recipe::Recipe;
use crate::{Call, Format, Result, View};

/// The recipe that some flags write or that a file holds.
#[derive(Serialize, TS)]
pub(super) struct RecipeView(Recipe);

impl View for RecipeView {
    fn of(call: &Call) -> Result<Self> {
        Ok(Self(flags::recipe(call)?))
    }
}

/// One copy and its key.
#[derive(Serialize, TS)]
pub(super) struct PreviewView {
    title: String,
    pages: String,
    style: String,
    /// The rule that sets the size of the paper.
    paper: String,
    parts: Vec<PartPreview>,
    remark: Option<String>,
}

#[derive(Serialize, TS)]
struct PartPreview {
    steps: Vec<usize>,
    shown: Vec<usize>,
    exercises: Vec<Clipping>,
}

/// An exercise for the clipboard. It comes in advance, since Safari copies only during a click.
#[derive(Serialize, TS)]
struct Clipping {
    /// On the sheet.
    number: usize,
    html: String,
    text: String,
}

fn pages(job: &PrintJob) -> Result<Vec<String>> {
    Ok(printable::pages(job.booklet.paper, &mut job.sheets(true)?).collect::<io::Result<_>>()?)
}

impl View for PreviewView {
    fn of(call: &Call) -> Result<Self> {
        let (job, handout) = one_copy(call)?;
        let picks =
            job.worksheet.parts.iter().map(|part| job.worksheet.picks(part).unwrap_or_default());
        let parts =
            picks.map(|it| PartPreview { steps: it.steps, shown: it.shown, exercises: Vec::new() });
        let mut parts = Vec::from_iter(parts);
        for (number, entry) in (1..).zip(&handout.entries) {
            let exercise = job.alone(&job.assignment(entry, job.voice));
            let html = Office::default().fragment(&exercise);
            let text = Screen::default().document(&exercise);
            parts[entry.part].exercises.push(Clipping { number, html, text });
        }
        Ok(Self {
            title: job.booklet.title.clone(),
            pages: pages(&job)?.concat(),
            style: printable::style(),
            paper: printable::paper_rule(job.booklet.paper),
            parts,
            remark: job.ambiguity().map(|it| call.lang().say(&it).to_string()),
        })
    }
}

/// Every page that is printed, and how many of them are the pupils' and the key's. The empty backs
/// are not counted.
#[derive(Serialize, TS)]
pub(super) struct PagesView {
    pages: String,
    pupils: usize,
    key: usize,
}

impl View for PagesView {
    fn of(call: &Call) -> Result<Self> {
        let pages = pages(&PrintJob::read(call)?.fit_page()?)?;
        let having = |words: &str| pages.iter().filter(|page| page.contains(words)).count();
        let key = having(r#"<div class="compact">"#);
        Ok(Self { pupils: having("<footer>") - key, key, pages: pages.concat() })
    }
}

/// A PDF file, one character for each byte.
#[derive(Serialize, TS)]
pub(super) struct PdfView(String);

impl View for PdfView {
    fn of(call: &Call) -> Result<Self> {
        let (job, mut bytes) = (PrintJob::read(call)?.fit_page()?, Vec::new());
        job.check_characters(Some(Format::Pdf))?;
        pdf::write(&mut bytes, &job.booklet, &mut job.sheets(true)?)?;
        Ok(Self(bytes.into_iter().map(char::from).collect()))
    }
}
