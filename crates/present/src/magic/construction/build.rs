//! `magic build`.

use std::io::Write;

use recrea::magic::{BuildError, Construction, NumberedSquare, Operation, SumObstacle, Value};
use recrea_document::{Block, Document, Text, Tone};
use recrea_formats::cell::Style;
use recrea_formats::grid_writer::write_npy;
use serde::Serialize;

use super::impossible::{self, NoSquare};
use super::lesson::{Lesson, StepJson};
use super::params::{self, FIRST, METHOD, ORDER, REQUIRE, SEED, STEP, SUM};
use super::primes::{self, PRIMES};
use super::{refusal, rule, title};
use crate::shared::{GRID_FORMATS, GridOutput, JsonCell, NumberStyle};
use crate::{
    Answer, Answered, Audience, Call, Command, Decimal, Format, Lang, Message, Output, Param,
    Problem, Streamed, Verdict,
};

pub(super) const STEPS: Param = Param::flag("steps", "help-magic-build-steps");

pub(super) const COMMAND: Command = Command {
    path: "magic build",
    audience: Audience::Everyone,
    params: &[
        &[ORDER.spec, METHOD.spec, STEPS.spec, SEED.spec, SUM.spec, FIRST.spec, STEP.spec],
        &[REQUIRE.spec, PRIMES.spec],
    ],
    formats: GRID_FORMATS,
    examples: &[
        "5 --steps",
        "10 --method strachey --seed 7",
        "4 --sum 100",
        "9 --require bimagic",
        "12 --primes",
        "3 --first 0.5 --step 0.25 --format latex",
    ],
    run,
};

/// In text, a larger square streams as bare columns.
pub(super) const LARGEST_BOXED: usize = 13;

struct Built {
    square: NumberedSquare,
    style: Style,
    lang: Lang,
    seed: Option<u64>,
    lesson: Option<Lesson>,
}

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

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    if PRIMES.is_given(call) {
        return primes::run(call);
    }
    let (order, options, style) = params::read(call)?;
    let square = match options.build(order) {
        Ok(square) => square,
        Err(BuildError::Impossible(why)) => {
            let reason = impossible::sentence(order, &options.require, why, call.lang());
            let (require, obstacle) = (options.require, why.into());
            return Ok(Box::new(NoSquare { order, require, obstacle, rows: (), reason }));
        }
        Err(error) => return Err(refusal::problem(error, order, &options, &style, call)),
    };
    let data = call.format.filter(|format| !matches!(format, Format::Text | Format::Json));
    let lesson = match (STEPS.is_given(call), data) {
        (false, _) => None,
        (true, None) => Some(Lesson::new(&square.construction)?),
        (true, Some(data)) => return Err(msg!("magic-steps-format", format = data.name()).into()),
    };
    Ok(Box::new(Built { square, style, lang: call.lang(), seed: options.seed, lesson }))
}

impl Built {
    fn construction(&self) -> &Construction {
        &self.square.construction
    }

    fn text(&self, number: &Value) -> Text {
        NumberStyle { style: &self.style, operation: Operation::Add, lang: self.lang }.value(number)
    }

    fn title(&self) -> Text {
        let built = self.construction();
        let (order, magic, method) = (built.order(), built.is_magic(), title(built.name()));
        say!(self.lang, "magic-build-title", order, magic, method)
    }

    fn sums(&self) -> (Tone, Message) {
        let sum = self.text(&self.square.constant());
        if self.construction().is_magic() {
            return (Tone::Good, msg!("magic-build-magic", sum));
        }
        let [falling, rising] = self.square.diagonals().map(|sum| self.text(&sum));
        let words = msg!("magic-build-semi-magic", sum, falling, rising);
        (Tone::Accent, words)
    }

    fn obstacle(&self) -> Option<Message> {
        let (order, sum) = (self.construction().order() as u64, self.text(&self.square.constant()));
        let (cells, least) = (order * order, order * (order * order + 1) / 2);
        Some(match self.square.obstacle? {
            SumObstacle::NotWhole => msg!("magic-sum-not-whole", sum),
            SumObstacle::NotMultipleOfThree => msg!("magic-sum-not-thirds", sum),
            SumObstacle::TooSmall => {
                msg!("magic-sum-too-small", sum, cells, least)
            }
        })
    }

    /// What is said under the square.
    fn notes(&self) -> impl Iterator<Item = (Tone, Text)> {
        let obstacle = self.obstacle().map(|message| (Tone::Bad, message));
        let is_idle = self.seed.is_some() && !self.construction().has_choices();
        let idle_seed = is_idle.then(|| (Tone::Muted, msg!("magic-build-no-choice")));
        let notes = [Some(self.sums()), obstacle, idle_seed].into_iter().flatten();
        notes.map(|(tone, message)| (tone, self.lang.say(&message)))
    }

    fn renumbering(&self) -> Message {
        let [by, first, second] = [0, 1, 2].map(|number| self.text(&self.square.cell(number)));
        if self.square.step == Value::ONE {
            return msg!("magic-step-shift", by);
        }
        let step = self.text(&self.square.step);
        msg!("magic-step-renumber", first, second, step)
    }

    fn grid(&self) -> GridOutput<'_> {
        let (order, largest) = (self.construction().order(), self.construction().largest());
        let ends = [1, largest].map(|number| self.square.cell(number).to_i64());
        if let (Some(rows), [Some(first), Some(last)]) = (self.square.integer_rows(), ends) {
            return GridOutput::streamed_integers(order, first.min(last)..=first.max(last), rows);
        }
        let ends = (1..=100.min(largest)).flat_map(|rank| [rank, largest + 1 - rank]);
        let width = ends.map(|k| self.style.write(&self.square.cell(k)).chars().count()).max();
        let rows = self.square.rows().map(|row| row.into_iter().map(Some).collect());
        GridOutput::streamed_values(order, width.unwrap_or(1), rows, &self.style)
    }

    fn is_boxed(&self) -> bool {
        self.lesson.is_some() || self.construction().order() <= LARGEST_BOXED
    }
}

/// A large square as text. The words above and below it are never wrapped, so that it reads back.
pub(super) fn stream_text(
    title: Text,
    grid: GridOutput,
    mut notes: impl Iterator<Item = (Tone, Text)>,
    out: &mut Output,
) -> Result<(), Problem> {
    out.line(&title.strong())?;
    writeln!(out)?;
    grid.write(out)?;
    writeln!(out)?;
    notes.try_for_each(|(_, note)| out.line(&note))
}

impl Answer for Built {
    fn verdict(&self) -> Verdict {
        self.square.obstacle.is_none().into()
    }

    fn caveat(&self) -> Option<Message> {
        self.obstacle().or((!self.construction().is_magic()).then(|| self.sums().1))
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        let cell = |value| JsonCell::new(&value, &self.style);
        let steps = self.lesson.as_ref().map(|lesson| lesson.json(&self.square, &self.style));
        let json = BuiltJson {
            order: self.construction().order(),
            method: self.construction().name(),
            seed: self.seed.map(Decimal),
            constant: cell(self.square.constant()),
            magic: self.construction().is_magic(),
            diagonals: self.square.diagonals().map(cell),
            obstacle: self.square.obstacle,
            rows: Streamed,
            steps: steps.unwrap_or_default(),
        };
        out.json_streaming(&json, |out| self.grid().json(out))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::titled(self.title());
        if let Some(lesson) = &self.lesson {
            document.paragraph(lang.say(&rule(self.construction().name())));
            document.append(lesson.document(lang, self.square.is_renumbered()));
            if self.square.is_renumbered() {
                document.push(Block::List(vec![lang.say(&self.renumbering())]));
            }
        }
        if self.is_boxed() {
            document.push(Block::Grid(self.grid().cells(lang)));
        }
        for (tone, note) in self.notes() {
            document.note(tone, note);
        }
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        let built = self.construction();
        match out.format {
            Format::Text if !self.is_boxed() => {
                stream_text(self.title(), self.grid(), self.notes(), out)
            }
            Format::Text | Format::Json => out.standard(self),
            Format::Npy
                if !self.square.is_renumbered()
                    && let Some(rows) = built.narrow_rows() =>
            {
                Ok(write_npy(out, built.order(), 1..=built.largest(), rows)?)
            }
            _ => self.grid().write(out),
        }
    }
}
