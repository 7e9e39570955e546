//! `magic build`.

use std::io::Write;

use recrea::magic::{BuildError, NumberedSquare, Operation, SumObstacle, Value, normal_sum};
use recrea_document::{Block, Document, Text, Tone};
use recrea_formats::cell::Style;
use recrea_formats::grid_writer::write_npy;
use serde::Serialize;

use super::lesson::{Lesson, StepJson};
use super::params::{self, FIRST, METHOD, ORDER, REQUIRE, SEED, STEP, SUM};
use super::primes::{self, PRIMES};
use super::{impossible, refusal, rule, title};
use crate::shared::{GRID_FORMATS, GridOutput, JsonCell, NumberStyle};
use crate::{Call, Command, Decimal, Format, Message, Output, Param, Result, Streamed};

pub(super) const STEPS: Param = Param::flag("steps", "help-magic-build-steps");

pub(super) const COMMAND: Command = Command::new("magic build", run)
    .taking(&[
        &[ORDER.spec, METHOD.spec, STEPS.spec, SEED.spec, SUM.spec, FIRST.spec, STEP.spec],
        &[REQUIRE.spec, PRIMES.spec],
    ])
    .writing(GRID_FORMATS)
    .examples(&[
        "5 --steps",
        "10 --method strachey --seed 7",
        "4 --sum 100",
        "9 --require bimagic",
        "12 --primes",
        "3 --first 0.5 --step 0.25 --format latex",
    ]);

/// In text, a larger square streams as bare columns.
const LARGEST_BOXED: usize = 13;

#[derive(Serialize)]
pub(super) struct BuiltJson<'a> {
    pub order: usize,
    pub method: &'static str,
    pub seed: Option<Decimal<u64>>,
    pub constant: JsonCell,
    pub magic: bool,
    pub diagonals: [JsonCell; 2],
    pub obstacle: Option<SumObstacle>,
    pub rows: Streamed,
    pub steps: Vec<StepJson<'a>>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    if PRIMES.is_given(call) {
        return primes::run(call, out);
    }
    let (order, options, style) = params::read(call)?;
    let square = match options.build(order) {
        Ok(square) => square,
        Err(BuildError::Impossible(why)) => {
            return impossible::write(order, &options.require, why, out);
        }
        Err(error) => return Err(refusal::problem(error, order, &options, &style, call)),
    };
    let (lang, built, style, seed) = (call.lang(), &square.construction, &style, options.seed);
    if STEPS.is_given(call) && out.format.is_bare() {
        return Err(msg!("magic-steps-format", format = out.format.name()).into());
    }
    let lesson = STEPS.is_given(call).then(|| Lesson::new(built)).transpose()?;
    let numbers = NumberStyle { style, operation: Operation::Add, lang };
    let (magic, sums, obstacle) =
        (built.is_magic(), sums(&square, numbers), obstacle(&square, numbers));
    out.verdict = obstacle.is_none();
    out.caveat = obstacle.clone().or((!magic).then(|| sums.clone()));
    match out.format {
        Format::Text => {
            let mut head = Document::default();
            if let Some(lesson) = &lesson {
                head.paragraph(lang.say(&rule(built.name())));
                head.append(lesson.document(lang, square.is_renumbered()));
                if square.is_renumbered() {
                    head.push(Block::List(vec![lang.say(&renumbering(&square, numbers))]));
                }
            }
            let mut notes = vec![(if magic { Tone::Good } else { Tone::Accent }, sums)];
            notes.extend(obstacle.map(|it| (Tone::Bad, it)));
            notes.extend(seed.filter(|_| !built.has_choices()).map(|_| idle_seed()));
            let title = say!(lang, "magic-build-title", order, magic, method = title(built.name()));
            write_text(title, head, grid(&square, style), notes, out)
        }
        Format::Json => {
            let cell = |value| JsonCell::new(&value, style);
            let json = BuiltJson {
                order,
                method: built.name(),
                seed: seed.map(Decimal),
                constant: cell(square.constant()),
                magic,
                diagonals: square.diagonals().map(cell),
                obstacle: square.obstacle,
                rows: Streamed,
                steps: lesson.as_ref().map(|it| it.json(&square, style)).unwrap_or_default(),
            };
            out.json_streaming(&json, |out| grid(&square, style).json(out))
        }
        Format::Npy
            if !square.is_renumbered()
                && let Some(rows) = built.narrow_rows() =>
        {
            Ok(write_npy(out, order, 1..=built.largest(), rows)?)
        }
        _ => grid(&square, style).write(out),
    }
}

fn sums(square: &NumberedSquare, numbers: NumberStyle) -> Message {
    let sum = numbers.value(&square.constant());
    if square.construction.is_magic() {
        return msg!("magic-build-magic", sum);
    }
    let [falling, rising] = square.diagonals().map(|sum| numbers.value(&sum));
    msg!("magic-build-semi-magic", sum, falling, rising)
}

fn obstacle(square: &NumberedSquare, numbers: NumberStyle) -> Option<Message> {
    let (order, sum) = (square.construction.order(), numbers.value(&square.constant()));
    let (cells, least) = ((order as u64).pow(2), normal_sum(order));
    Some(match square.obstacle? {
        SumObstacle::NotWhole => msg!("magic-sum-not-whole", sum),
        SumObstacle::NotMultipleOfThree => msg!("magic-sum-not-thirds", sum),
        SumObstacle::TooSmall => msg!("magic-sum-too-small", sum, cells, least),
    })
}

fn renumbering(square: &NumberedSquare, numbers: NumberStyle) -> Message {
    let [by, first, second] = [0, 1, 2].map(|number| numbers.value(&square.cell(number)));
    if square.step == Value::ONE {
        return msg!("magic-step-shift", by);
    }
    msg!("magic-step-renumber", first, second, step = numbers.value(&square.step))
}

pub(super) fn idle_seed() -> (Tone, Message) {
    (Tone::Muted, msg!("magic-build-no-choice"))
}

fn grid<'a>(square: &'a NumberedSquare, style: &Style) -> GridOutput<'a> {
    let (order, largest) = (square.construction.order(), square.construction.largest());
    let ends = [1, largest].map(|number| square.cell(number).to_i64());
    if let (Some(rows), [Some(first), Some(last)]) = (square.integer_rows(), ends) {
        return GridOutput::streamed_integers(order, first.min(last)..=first.max(last), rows);
    }
    let ends = (1..=100.min(largest)).flat_map(|rank| [rank, largest + 1 - rank]);
    let width = ends.map(|k| style.write(&square.cell(k)).chars().count()).max();
    let rows = square.rows().map(|row| row.into_iter().map(Some).collect());
    GridOutput::streamed_values(order, width.unwrap_or(1), rows, style)
}

/// Round a large square with no lesson, the words are never wrapped, so that it reads back.
pub(super) fn write_text(
    title: Text,
    lesson: Document,
    grid: GridOutput,
    notes: Vec<(Tone, Message)>,
    out: &mut Output,
) -> Result {
    let lang = out.lang;
    if grid.order > LARGEST_BOXED && lesson.blocks.is_empty() {
        out.line(&title.strong())?;
        writeln!(out)?;
        grid.write(out)?;
        writeln!(out)?;
        return notes.iter().try_for_each(|(_, note)| out.line(&lang.say(note)));
    }
    out.show(Document::titled(title))?;
    out.show(lesson)?;
    out.show(Block::Grid(grid.cells(lang)))?;
    notes.into_iter().try_for_each(|(tone, note)| out.notes(tone, [note]))
}
