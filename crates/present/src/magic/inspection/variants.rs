//! `magic variants`.

use std::io::Write;

use recrea::Natural;
use recrea::magic::Operation;
use recrea_document::{Block, Document, Tone};

use super::findings::Findings;
use super::subject::{MOST_DRAWN, Subject, on_square};
use crate::magic::input::{self, Source};
use crate::magic::value::Pen;
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Message, Object, Output, ParamSpec,
    Problem, Verdict,
};

/// The most cells in a list.
const MOST_CELLS: u64 = 10_000_000_000;
/// The greatest order at which the variants are compared one by one: 23,040 of them.
const MOST_COMPARED: usize = 13;
/// How many squares are laid out together.
const PAGE: usize = 60;

pub(super) const COMMAND: Command = Command {
    path: "magic variants",
    audience: Audience::Terminal,
    params: &[
        input::PARAMS,
        &[ParamSpec::option("limit", "help-magic-variants-limit")],
        input::OPERATION,
    ],
    formats: &[Format::Plain, Format::Csv, Format::Markdown, Format::Latex, Format::Matlab],
    examples: &["\"16 3 2 13; 5 10 11 8; 9 6 7 12; 4 15 14 1\"", "square.csv --limit 10"],
    run,
};

struct Variants {
    subject: Subject,
    source: Source,
    operation: Operation,
    magic: bool,
    permutations: Natural,
    count: Natural,
    listed: u64,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let limit: Option<u64> = call.integer("limit", 0..=u64::MAX)?;
    let operation = input::operation(call)?;
    let (subject, source) = Subject::read(call, call.text("file"), operation)?;
    let (permutations, all_different) = on_square!(&subject, square => {
        let variants = square.variants();
        (variants.permutations(), variants.are_all_different())
    });
    let count = match subject.order() {
        _ if all_different => permutations.clone(),
        ..=MOST_COMPARED => {
            let mut all = squares(&subject);
            all.try_fold(0_u64, |count, _| call.watch().check().map(|()| count + 1))?.into()
        }
        _ => return Err(source.blame(msg!("magic-variants-repeats", most = MOST_COMPARED))),
    };
    let listed = count.to_u64().unwrap_or(u64::MAX).min(limit.unwrap_or(u64::MAX));
    let most = MOST_CELLS / (subject.order() as u64).pow(2);
    if listed > most {
        return Err(msg!("magic-variants-too-many", most = MOST_CELLS, squares = most).into());
    }
    let magic = Findings::of(&subject, operation, call)?.is_magic();
    Ok(Box::new(Variants { subject, source, operation, magic, permutations, count, listed }))
}

fn squares(subject: &Subject) -> Box<dyn Iterator<Item = Subject> + '_> {
    on_square!(subject, square => Box::new(square.variants().map(Subject::from)))
}

impl Variants {
    /// The squares to list, each with its rank.
    fn ranked(&self) -> impl Iterator<Item = (u64, Subject)> {
        (1..=self.listed).zip(squares(&self.subject))
    }

    fn write_text(&self, out: &mut Output) -> Result<(), Problem> {
        let lang = out.lang;
        let pen = Pen { style: &self.source.style, operation: self.operation, lang };
        let label = |rank: u64| say!(lang, "magic-variants-rank", rank = rank).strong();
        out.document(&self.document(lang)?)?;
        let mut ranked = self.ranked().peekable();
        while let Some((rank, square)) = ranked.peek() {
            writeln!(out)?;
            if square.order() > MOST_DRAWN {
                out.line(&label(*rank))?;
                square.write(pen.style, out)?;
                ranked.next();
                continue;
            }
            let part = |(rank, square): (u64, Subject)| Document {
                blocks: vec![Block::Lines(vec![label(rank)]), square.drawn(pen, &[])],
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
        (!self.magic).then(|| msg!("magic-variants-not-magic"))
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        let object = Object::new().with("order", self.subject.order()).with("magic", self.magic);
        Ok(object.decimal("count", &self.count).streamed("squares", |out| {
            out.write_all(b"[")?;
            for (rank, square) in self.ranked() {
                out.write_all(if rank == 1 { b"" } else { b"," })?;
                square.json(&self.source.style, out)?;
            }
            Ok(out.write_all(b"]")?)
        }))
    }

    /// What stands above the squares, which are streamed.
    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let (count, order) = (&self.count, self.subject.order());
        let mut document =
            Document::titled(say!(lang, "magic-variants-title", count = count, order = order));
        document.append(self.source.notes(lang)).paragraph(say!(lang, "magic-variants-idea"));
        if *count != self.permutations {
            document.paragraph(say!(
                lang,
                "magic-variants-fewer",
                permutations = &self.permutations
            ));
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
                square.write(&self.source.style, out)
            }),
        }
    }
}
