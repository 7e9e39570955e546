//! `magic transform`.

use std::io::Write;

use recrea::magic::{BuildError, Construction, Operation, PermutationError, Property};
use recrea_document::{Block, Document, Text};

use super::findings::Findings;
use super::subject::{MOST_DRAWN, Subject, on_square};
use crate::magic::input::{self, Source};
use crate::magic::output;
use crate::magic::value::Pen;
use crate::{
    Answer, Answered, Arg, Audience, Call, Command, Format, Lang, Message, Object, Output,
    ParamSpec, Problem, Verdict,
};

const STEPS: &[ParamSpec] = &[
    ParamSpec::option("rows", "help-magic-transform-rows").repeated(),
    ParamSpec::option("columns", "help-magic-transform-columns").repeated(),
    ParamSpec::option("rotate", "help-magic-transform-rotate").repeated(),
    ParamSpec::option("flip", "help-magic-transform-flip").repeated(),
    ParamSpec::flag("transpose", "help-magic-transform-transpose").repeated(),
    ParamSpec::flag("complement", "help-magic-transform-complement").repeated(),
    ParamSpec::flag("border", "help-magic-transform-border").repeated(),
    ParamSpec::option("product", "help-magic-transform-product").repeated().verbatim(),
    ParamSpec::flag("standard", "help-magic-transform-standard").repeated(),
];

pub(super) const COMMAND: Command = Command {
    path: "magic transform",
    audience: Audience::Everyone,
    params: &[input::PARAMS, STEPS, input::OPERATION],
    formats: output::FORMATS,
    examples: &[
        "\"8 1 6; 3 5 7; 4 9 2\" --border --rotate 90",
        "square.csv --rows 2,1,4,3 --columns 2,1,4,3",
        "square.csv --standard -o square.tex",
    ],
    run,
};

struct Transform {
    subject: Subject,
    source: Source,
    operation: Operation,
    steps: Vec<Message>,
    findings: Findings,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let is_step = |(name, _): &(&str, &str)| STEPS.iter().any(|step| step.name == *name);
    let asked: Vec<_> = call.args().filter(is_step).collect();
    if asked.is_empty() {
        let options = call.lang().one_of(STEPS.iter().map(|step| call.label(step.name)));
        return Err(msg!("magic-transform-nothing", options = options).into());
    }
    let operation = input::operation(call)?;
    let (mut subject, source) = Subject::read(call, call.text("file"), operation)?;
    let mut steps = Vec::new();
    for (name, typed) in asked {
        call.watch().check()?;
        afford(call, subject.order())?;
        let (next, told) = step(call, &subject, operation, name, typed)?;
        subject = next;
        steps.push(told);
    }
    let findings = Findings::of(&subject, operation, call)?;
    Ok(Box::new(Transform { subject, source, operation, steps, findings }))
}

/// A step holds a square and its image at once.
fn afford(call: &Call, order: usize) -> Result<(), Problem> {
    let (needed, allowed) = (16 * (order as u128).pow(2), call.watch().memory());
    if needed > allowed.into() { Err(Problem::memory(needed, allowed)) } else { Ok(()) }
}

/// The square after one step, and that step in words.
fn step(
    call: &Call,
    subject: &Subject,
    operation: Operation,
    name: &str,
    typed: &str,
) -> Result<(Subject, Message), Problem> {
    let blame = |reason| call.blame(name, reason);
    Ok(match name {
        "rows" | "columns" => permute(subject, name == "rows", typed).map_err(blame)?,
        "rotate" => {
            let degrees = typed.trim().trim_end_matches('°').replace('−', "-").parse::<i32>().ok();
            let degrees = degrees.filter(|degrees| degrees % 90 == 0);
            let degrees = degrees
                .ok_or_else(|| blame(msg!("magic-transform-angle", typed = Arg::excerpt(typed))))?;
            let told = msg!("magic-transform-rotate", degrees = degrees.rem_euclid(360));
            (on_square!(subject, square => square.rotated(degrees / 90).into()), told)
        }
        "flip" => {
            let horizontal =
                call.pick(name, typed, &[("horizontal", true), ("vertical", false)])?;
            let flipped = match horizontal {
                true => on_square!(subject, square => square.flipped_horizontally().into()),
                false => on_square!(subject, square => square.flipped_vertically().into()),
            };
            (flipped, msg!("magic-transform-flip", horizontal = horizontal))
        }
        "transpose" => (
            on_square!(subject, square => square.transposed().into()),
            msg!("magic-transform-transpose"),
        ),
        "complement" => {
            let complement = match subject.integers().filter(|_| operation == Operation::Add) {
                Some(square) => Some(square.complement().into()),
                None => subject.exact().complement_exact(operation).map(Subject::Exact),
            };
            let complement =
                complement.ok_or_else(|| blame(msg!("magic-transform-no-complement")))?;
            (complement, msg!("magic-transform-complement"))
        }
        "border" => {
            let core = subject.integers().ok_or(BuildError::NotNormalMagic);
            let wider =
                core.and_then(|core| core.bordered()).map_err(|e| blame(refusal(&e, false)))?;
            (wider.into(), msg!("magic-transform-border"))
        }
        "product" => multiply(call, subject, typed)?,
        _ => (
            on_square!(subject, square => square.standard_form().into()),
            msg!("magic-transform-standard"),
        ),
    })
}

fn permute(subject: &Subject, rows: bool, typed: &str) -> Result<(Subject, Message), Message> {
    let order = subject.order();
    let words = typed.split([',', ' ', ';', '\n', '\r']).filter(|word| !word.is_empty());
    let lines: Option<Vec<usize>> =
        words.map(|word| word.parse::<usize>().ok()?.checked_sub(1)).collect();
    let lines = lines
        .ok_or_else(|| msg!("magic-transform-list", typed = Arg::excerpt(typed), order = order))?;
    let list = Vec::from_iter(lines.iter().map(|line| (line + 1).to_string())).join(", ");
    let (permuted, told) = match rows {
        true => (
            on_square!(subject, square => square.with_rows(&lines).map(Subject::from)),
            msg!("magic-transform-rows", list = Arg::excerpt(&list)),
        ),
        false => (
            on_square!(subject, square => square.with_columns(&lines).map(Subject::from)),
            msg!("magic-transform-columns", list = Arg::excerpt(&list)),
        ),
    };
    let permuted = permuted.map_err(|error| match error {
        PermutationError::Outside(at) => {
            msg!("magic-transform-outside", index = at + 1, order = order)
        }
        PermutationError::Repeated(at) => {
            msg!("magic-transform-twice", index = at + 1, order = order)
        }
        _ => msg!("magic-transform-length", found = lines.len(), order = order),
    })?;
    Ok((permuted, told))
}

fn multiply(call: &Call, outer: &Subject, file: &str) -> Result<(Subject, Message), Problem> {
    let (inner, _) = Subject::read(call, Some(file), Operation::Add)?;
    let blame = |error, second| call.blame("product", refusal(&error, second));
    let outer = outer.integers().ok_or_else(|| blame(BuildError::NotNormalMagic, false))?;
    let inner = inner.integers().ok_or_else(|| blame(BuildError::NotNormalMagic, true))?;
    afford(call, (outer.order() * inner.order()).min(Construction::MAX_SQUARE_ORDER))?;
    let product = outer.product(&inner).map_err(|error| {
        let report = outer.check();
        blame(error, report.is_magic() && report.has(Property::Normal))
    })?;
    Ok((product.into(), msg!("magic-transform-product", order = inner.order())))
}

fn refusal(error: &BuildError, second: bool) -> Message {
    match error {
        BuildError::TooLarge { limit } => msg!("magic-transform-too-large", most = *limit),
        _ => msg!("magic-transform-not-normal", second = second),
    }
}

impl Transform {
    fn pen(&self, lang: Lang) -> Pen<'_> {
        Pen { style: &self.source.style, operation: self.operation, lang }
    }

    fn head(&self, lang: Lang) -> Document {
        let title = say!(lang, "magic-transform-title", order = self.subject.order());
        let steps: Vec<Text> = self.steps.iter().map(|step| lang.say(step)).collect();
        let mut document = Document::titled(title);
        document.append(self.source.notes(lang));
        match &steps[..] {
            [only] => document.paragraph(only.clone()),
            _ => document.push(Block::Steps(steps)),
        };
        document
    }
}

impl Answer for Transform {
    fn verdict(&self) -> Verdict {
        self.findings.is_magic().into()
    }

    fn caveat(&self) -> Option<Message> {
        self.findings.caveat(&self.source.style)
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        let style = &self.source.style;
        let object = self.findings.json(Object::new().with("order", self.subject.order()), style);
        Ok(object.streamed("rows", |out| self.subject.json(style, out)))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = self.head(lang);
        if self.subject.order() <= MOST_DRAWN {
            document.push(self.subject.drawn(self.pen(lang), &self.findings.faulty_lines()));
        }
        document.append(self.findings.document(&self.subject, self.pen(lang)));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Text if self.subject.order() > MOST_DRAWN => {
                out.document(&self.head(out.lang))?;
                writeln!(out)?;
                self.subject.write(&self.source.style, out)?;
                writeln!(out)?;
                out.document(&self.findings.document(&self.subject, self.pen(out.lang)))
            }
            Format::Text | Format::Json => out.standard(self),
            _ => self.subject.write(&self.source.style, out),
        }
    }
}
