//! `magic variants`.

use std::io::Write;

use recrea::Natural;
use recrea::magic::AnySquare;
use recrea_document::{Block, Document, Tone};
use recrea_formats::grid_reader::Ignored;
use serde::Serialize;

use super::findings::{MOST_DRAWN, inspect};
use crate::shared::GridOutput;
use crate::shared::grid_input::{self, FILE, GridSource, OPERATION};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Message, Output, Param, Problem,
    Streamed, Verdict,
};

const LIMIT: Param<u64> =
    Param::option("limit", "help-magic-variants-limit", |it| it.integer(0..=u64::MAX));

/// The most cells in a list.
const MOST_CELLS: u64 = 10_000_000_000;
/// How many squares are laid out together.
const PAGE: usize = 60;

pub(super) const COMMAND: Command = Command {
    path: "magic variants",
    audience: Audience::Terminal,
    params: &[grid_input::PARAMS, &[LIMIT.spec, OPERATION.spec]],
    formats: &[Format::Plain, Format::Csv, Format::Markdown, Format::Latex, Format::Matlab],
    examples: &["\"16 3 2 13; 5 10 11 8; 9 6 7 12; 4 15 14 1\"", "square.csv --limit 10"],
    run,
};

struct Variants {
    square: AnySquare,
    source: GridSource,
    magic: bool,
    count: Natural,
    listed: u64,
}

#[derive(Serialize)]
struct VariantsJson<'a> {
    order: usize,
    magic: bool,
    count: &'a Natural,
    ignored: &'a [Ignored],
    squares: Streamed,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let limit = LIMIT.given(call)?;
    let (square, source) = grid_input::read_full(call, FILE.text(call))?;
    let repeats =
        || source.blame(msg!("magic-variants-repeats", most = AnySquare::MAX_COMPARED_ORDER));
    let count = square.variant_count(call.watch())?.ok_or_else(repeats)?;
    let listed = count.to_u64().unwrap_or(u64::MAX).min(limit.unwrap_or(u64::MAX));
    let most = MOST_CELLS / (square.order() as u64).pow(2);
    if listed > most {
        return Err(msg!("magic-variants-too-many", most = MOST_CELLS, squares = most).into());
    }
    let magic = inspect(square.clone(), call)?.is_magic();
    Ok(Box::new(Variants { square, source, magic, count, listed }))
}

impl Variants {
    /// The squares to list, each with its rank.
    fn ranked(&self) -> impl Iterator<Item = (u64, AnySquare)> {
        (1..=self.listed).zip(self.square.variants())
    }

    fn grid<'a>(&self, square: &'a AnySquare) -> GridOutput<'a> {
        GridOutput::square(square, &self.source.style)
    }

    fn write_text(&self, out: &mut Output) -> Result<(), Problem> {
        let lang = out.lang;
        let label = |rank: u64| say!(lang, "magic-variants-rank", rank).strong();
        out.document(&self.document(lang)?)?;
        let mut ranked = self.ranked().peekable();
        while let Some((rank, square)) = ranked.peek() {
            writeln!(out)?;
            if square.order() > MOST_DRAWN {
                out.line(&label(*rank))?;
                self.grid(square).write(out)?;
                ranked.next();
                continue;
            }
            let part = |(rank, square): (u64, AnySquare)| Document {
                blocks: vec![
                    Block::Lines(vec![label(rank)]),
                    Block::Grid(self.grid(&square).cells(lang)),
                ],
            };
            out.document(&Block::Beside(ranked.by_ref().take(PAGE).map(part).collect()).into())?;
        }
        Ok(())
    }
}

impl Answer for Variants {
    fn verdict(&self) -> Verdict {
        self.magic.into()
    }

    fn caveat(&self) -> Option<Message> {
        self.source.caveat((!self.magic).then(|| msg!("magic-variants-not-magic")))
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        let (order, ignored) = (self.square.order(), self.source.ignored());
        let json = VariantsJson {
            order,
            magic: self.magic,
            count: &self.count,
            ignored,
            squares: Streamed,
        };
        out.json_streaming(&json, |out| {
            out.write_all(b"[")?;
            for (rank, square) in self.ranked() {
                out.write_all(if rank == 1 { b"" } else { b"," })?;
                self.grid(&square).json(out)?;
            }
            Ok(out.write_all(b"]")?)
        })
    }

    /// What stands above the squares, which are streamed.
    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let (count, order) = (&self.count, self.square.order());
        let mut document = Document::titled(say!(lang, "magic-variants-title", count, order));
        document.append(self.source.notes(lang)).paragraph(say!(lang, "magic-variants-idea"));
        let permutations = self.square.permutations();
        if *count != permutations {
            document.paragraph(say!(lang, "magic-variants-fewer", permutations));
        }
        if !self.magic {
            document.note(Tone::Bad, say!(lang, "magic-variants-not-magic"));
        }
        if *count != self.listed {
            document.note(Tone::Muted, say!(lang, "magic-variants-cut", listed = self.listed));
        }
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Json => out.standard(self),
            Format::Text => self.write_text(out),
            _ => self.ranked().try_for_each(|(rank, square)| {
                out.write_all(if rank == 1 { b"" } else { b"\n" })?;
                self.grid(&square).write(out)
            }),
        }
    }
}
