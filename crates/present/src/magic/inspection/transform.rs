//! `magic transform`.

use std::io::Write;

use recrea::magic::{Inspection, PermutationError, Transform, TransformError};
use recrea_document::{Block, Document, Text};
use recrea_formats::grid_reader::Ignored;
use serde::Serialize;

use super::findings::{self, Findings, FindingsJson};
use crate::shared::grid_input::{self, FILE, GridSource, OPERATION};
use crate::shared::{GRID_FORMATS, GridOutput};
use crate::{
    Arg, Call, Command, Format, Message, Output, Param, ParamKind, ParamSpec, Problem, Result,
    Streamed, Typed,
};

type Reader = fn(Typed) -> Result<Transform>;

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

pub(super) const COMMAND: Command = Command::new("magic transform", run)
    .taking(&[grid_input::PARAMS, &STEP_SPECS, &[OPERATION.spec]])
    .writing(GRID_FORMATS)
    .examples(&[
        "\"8 1 6; 3 5 7; 4 9 2\" --border --rotate 90",
        "square.csv --rows 2,1,4,3 --columns 2,1,4,3",
        "square.csv --standard -o square.tex",
    ]);

#[derive(Serialize)]
struct TransformedJson<'a> {
    #[serde(flatten)]
    findings: FindingsJson<'a>,
    ignored: &'a [Ignored],
    rows: Streamed,
}

fn new_order(typed: Typed) -> Result<Vec<usize>> {
    let words = typed.text.split([',', ' ', ';', '\n', '\r']).filter(|word| !word.is_empty());
    let lines: Option<_> =
        words.map(|word| Some(word.parse::<usize>().ok()?.wrapping_sub(1))).collect();
    lines.ok_or_else(|| typed.blame(msg!("magic-transform-list", typed = Arg::excerpt(typed.text))))
}

fn run(call: &Call, out: &mut Output) -> Result {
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
        steps.push(call.lang().say(&told(&step)));
    }
    write(&findings::inspect(square, call)?, &source, steps, out)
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

fn write(
    inspection: &Inspection,
    source: &GridSource,
    steps: Vec<Text>,
    out: &mut Output,
) -> Result {
    let (lang, square, style) = (out.lang, inspection.square(), &source.style);
    out.verdict = inspection.is_magic();
    out.caveat = source.caveat(findings::caveat(inspection, style));
    let grid = || GridOutput::square(square, style);
    if out.format.is_bare() {
        return grid().write(out);
    }
    if out.format == Format::Json {
        let findings = FindingsJson::new(inspection, style);
        let json = TransformedJson { findings, ignored: source.ignored(), rows: Streamed };
        return out.json_streaming(&json, |out| grid().json(out));
    }
    out.show(Document::titled(say!(lang, "magic-transform-title", order = square.order())))?;
    out.show(source.notes(lang))?;
    out.show(if let [only] = &steps[..] { only.clone().into() } else { Block::Steps(steps) })?;
    let findings = Findings { inspection, source, lang };
    if let Some(drawn) = findings.drawn() {
        out.show(drawn)?;
    } else {
        writeln!(out)?;
        grid().write(out)?;
    }
    out.show(findings.verdict())?;
    out.show(findings.faults(true))
}
