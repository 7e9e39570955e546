//! `magic transform`.

use std::io::Write;

use recrea::magic::{Inspection, PermutationError, Transform, TransformError};
use recrea_document::{Block, Document, Text};
use recrea_formats::grid_reader::Ignored;
use serde::Serialize;

use super::findings::{self, Findings, FindingsJson, MOST_DRAWN};
use crate::shared::grid_input::{self, FILE, GridSource, OPERATION};
use crate::shared::{GRID_FORMATS, GridOutput};
use crate::{
    Answer, Answered, Arg, Audience, Call, Command, Format, Lang, Message, Output, Param,
    ParamKind, ParamSpec, Problem, Streamed, Typed, Verdict,
};

type Reader = fn(Typed) -> Result<Transform, Problem>;

const fn option(name: &'static str, help: &'static str, read: Reader) -> Param<Transform> {
    Param::option(name, help, read).repeated()
}

const fn flag(name: &'static str, help: &'static str, read: Reader) -> Param<Transform> {
    let mut step = option(name, help, read);
    step.spec.kind = ParamKind::Flag;
    step
}

const STEPS: [Param<Transform>; 9] = [
    option("rows", "help-magic-transform-rows", |it| new_order(it).map(Transform::Rows)),
    option("columns", "help-magic-transform-columns", |it| new_order(it).map(Transform::Columns)),
    option("rotate", "help-magic-transform-rotate", |it| {
        match it.text.trim().trim_end_matches('°').replace('−', "-").parse::<i32>() {
            Ok(degrees) if degrees % 90 == 0 => Ok(Transform::Rotate(degrees / 90)),
            _ => Err(it.blame(msg!("magic-transform-angle", typed = Arg::excerpt(it.text)))),
        }
    }),
    option("flip", "help-magic-transform-flip", |it| {
        it.choice(&[
            ("horizontal", Transform::FlipHorizontal),
            ("vertical", Transform::FlipVertical),
        ])
    }),
    flag("transpose", "help-magic-transform-transpose", |_| Ok(Transform::Transpose)),
    flag("complement", "help-magic-transform-complement", |_| Ok(Transform::Complement)),
    flag("border", "help-magic-transform-border", |_| Ok(Transform::Border)),
    option("product", "help-magic-transform-product", |it| {
        Ok(Transform::Product(grid_input::read_full(it.call, Some(it.text))?.0))
    })
    .verbatim(),
    flag("standard", "help-magic-transform-standard", |_| Ok(Transform::Standard)),
];

const STEP_SPECS: [ParamSpec; 9] = {
    let [a, b, c, d, e, f, g, h, i] = STEPS;
    [a.spec, b.spec, c.spec, d.spec, e.spec, f.spec, g.spec, h.spec, i.spec]
};

pub(super) const COMMAND: Command = Command {
    path: "magic transform",
    audience: Audience::Everyone,
    params: &[grid_input::PARAMS, &STEP_SPECS, &[OPERATION.spec]],
    formats: GRID_FORMATS,
    examples: &[
        "\"8 1 6; 3 5 7; 4 9 2\" --border --rotate 90",
        "square.csv --rows 2,1,4,3 --columns 2,1,4,3",
        "square.csv --standard -o square.tex",
    ],
    run,
};

struct Transformed {
    inspection: Inspection,
    source: GridSource,
    steps: Vec<Message>,
}

#[derive(Serialize)]
struct TransformedJson<'a> {
    #[serde(flatten)]
    findings: FindingsJson<'a>,
    ignored: &'a [Ignored],
    rows: Streamed,
}

fn new_order(typed: Typed) -> Result<Vec<usize>, Problem> {
    let words = typed.text.split([',', ' ', ';', '\n', '\r']).filter(|word| !word.is_empty());
    let lines: Option<_> =
        words.map(|word| Some(word.parse::<usize>().ok()?.wrapping_sub(1))).collect();
    lines.ok_or_else(|| typed.blame(msg!("magic-transform-list", typed = Arg::excerpt(typed.text))))
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let asked = Vec::from_iter(call.request.args.iter().filter_map(|(given, typed)| {
        Some((STEPS.into_iter().find(|step| step.spec.name == given.name)?, typed))
    }));
    if asked.is_empty() {
        let options = call.lang().one_of(STEPS.map(|step| step.label(call)));
        return Err(msg!("magic-transform-nothing", options).into());
    }
    let operation = OPERATION.get(call)?;
    let (mut square, mut source) = grid_input::read_full(call, FILE.text(call))?;
    // The cells move, so that all are written in the grid's style.
    source.notations.clear();
    let mut steps = Vec::new();
    for (param, typed) in asked {
        let step = param.parse(call, typed)?;
        let refused = |error| refusal(error, square.order(), param.spec, call);
        square = square.transformed(&step, operation, call.watch()).map_err(refused)?;
        steps.push(told(&step));
    }
    Ok(Box::new(Transformed { inspection: findings::inspect(square, call)?, source, steps }))
}

fn told(step: &Transform) -> Message {
    let list = |lines: &[usize]| {
        Arg::excerpt(&Vec::from_iter(lines.iter().map(|line| (line + 1).to_string())).join(", "))
    };
    match step {
        Transform::Rows(rows) => msg!("magic-transform-rows", list = list(rows)),
        Transform::Columns(columns) => msg!("magic-transform-columns", list = list(columns)),
        Transform::Rotate(turns) => {
            msg!("magic-transform-rotate", degrees = 90 * turns.rem_euclid(4))
        }
        Transform::FlipHorizontal => msg!("magic-transform-flip", horizontal = true),
        Transform::FlipVertical => msg!("magic-transform-flip", horizontal = false),
        Transform::Transpose => msg!("magic-transform-transpose"),
        Transform::Complement => msg!("magic-transform-complement"),
        Transform::Border => msg!("magic-transform-border"),
        Transform::Product(inner) => msg!("magic-transform-product", order = inner.order()),
        Transform::Standard => msg!("magic-transform-standard"),
    }
}

fn refusal(error: TransformError, order: usize, step: ParamSpec, call: &Call) -> Problem {
    let reason = match error {
        TransformError::Stopped(stopped) => return stopped.into(),
        TransformError::Memory(bytes) => {
            return Problem::memory(bytes.into(), call.watch().memory());
        }
        TransformError::Permutation(PermutationError::Outside(at)) => {
            msg!("magic-transform-outside", index = at.wrapping_add(1), order)
        }
        TransformError::Permutation(PermutationError::Repeated(at)) => {
            msg!("magic-transform-twice", index = at + 1, order)
        }
        TransformError::Permutation(PermutationError::Length(found)) => {
            msg!("magic-transform-length", found, order)
        }
        TransformError::NoComplement => msg!("magic-transform-no-complement"),
        TransformError::TooLarge(most) => msg!("magic-transform-too-large", most),
        _ => msg!(
            "magic-transform-not-normal",
            second = error == TransformError::SecondNotNormalMagic
        ),
    };
    step.blame(call, reason)
}

impl Transformed {
    fn grid(&self) -> GridOutput<'_> {
        GridOutput::square(self.inspection.square(), &self.source.style)
    }

    /// What stands above the square, and below it.
    fn frame(&self, lang: Lang) -> [Document; 2] {
        let Self { inspection, source, .. } = self;
        let title = say!(lang, "magic-transform-title", order = inspection.square().order());
        let steps: Vec<Text> = self.steps.iter().map(|step| lang.say(step)).collect();
        let mut head = Document::titled(title);
        match &steps[..] {
            [only] => head.append(source.notes(lang)).paragraph(only.clone()),
            _ => head.append(source.notes(lang)).push(Block::Steps(steps)),
        };
        let findings = Findings { inspection, source, lang };
        head.blocks.extend(findings.drawn());
        let mut foot = Document::from(findings.verdict());
        foot.append(findings.faults(true));
        [head, foot]
    }
}

impl Answer for Transformed {
    fn verdict(&self) -> Verdict {
        self.inspection.is_magic().into()
    }

    fn caveat(&self) -> Option<Message> {
        self.source.caveat(findings::caveat(&self.inspection, &self.source.style))
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        let findings = FindingsJson::new(&self.inspection, &self.source.style);
        let json = TransformedJson { findings, ignored: self.source.ignored(), rows: Streamed };
        out.json_streaming(&json, |out| self.grid().json(out))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let [mut head, foot] = self.frame(lang);
        head.append(foot);
        Ok(head)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Text if self.inspection.square().order() > MOST_DRAWN => {
                let [head, foot] = self.frame(out.lang);
                out.document(&head)?;
                writeln!(out)?;
                self.grid().write(out)?;
                writeln!(out)?;
                out.document(&foot)
            }
            Format::Text | Format::Json => out.standard(self),
            _ => self.grid().write(out),
        }
    }
}
