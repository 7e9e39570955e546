//! `magic build --primes`.

use recrea::Status;
use recrea::magic::{BuildError, PrimeSquare};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::build::{BuiltJson, LARGEST_BOXED, STEPS, stream_text};
use super::params::{FIRST, METHOD, ORDER, REQUIRE, SEED, STEP, SUM};
use crate::shared::{GridOutput, JsonCell};
use crate::{Answer, Answered, Call, Decimal, Format, Lang, Output, Param, Problem, Streamed};

pub(super) const PRIMES: Param = Param::flag("primes", "help-magic-build-primes");

struct Primes {
    best: PrimeSquare,
    seed: Option<u64>,
}

#[derive(Serialize)]
struct PrimesJson<'a> {
    status: Status,
    lower_bound: i64,
    #[serde(flatten)]
    square: BuiltJson<'a>,
}

pub(super) fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    PRIMES.excludes(&METHOD, call)?;
    PRIMES.excludes(&REQUIRE, call)?;
    PRIMES.excludes(&STEPS, call)?;
    [SUM, FIRST, STEP].iter().try_for_each(|other| PRIMES.excludes(other, call))?;
    let seed = SEED.given(call)?;
    match PrimeSquare::least(ORDER.get(call)?, seed.unwrap_or(0), call.watch()) {
        Ok(best) => Ok(Box::new(Primes { best, seed })),
        Err(BuildError::Stopped(stopped)) => Err(stopped.into()),
        Err(BuildError::TooLarge { limit }) => Err(msg!("magic-primes-limit", limit).into()),
        Err(_) => Err(msg!("magic-order-two").into()),
    }
}

impl Primes {
    fn title(&self, lang: Lang) -> Text {
        let (order, method) = (self.best.square.order(), msg!("magic-method-primes"));
        say!(lang, "magic-build-title", order, magic = true, method)
    }

    fn notes(&self, lang: Lang) -> impl Iterator<Item = (Tone, Text)> {
        let PrimeSquare { ref square, constant, lower_bound, .. } = self.best;
        let proof = match square.order() {
            1 => msg!("magic-primes-one"),
            _ if constant == lower_bound => {
                msg!("magic-primes-bound", cells = square.cells().len())
            }
            _ => msg!("magic-primes-searched", cells = square.cells().len(), bound = lower_bound),
        };
        let is_idle = self.seed.is_some() && square.order() < 5;
        let idle_seed = is_idle.then(|| (Tone::Muted, msg!("magic-build-no-choice")));
        let notes = [msg!("magic-build-magic", sum = constant), proof].map(|it| (Tone::Good, it));
        notes.into_iter().chain(idle_seed).map(move |(tone, note)| (tone, lang.say(&note)))
    }

    fn grid(&self) -> GridOutput<'_> {
        GridOutput::integers(&self.best.square)
    }
}

impl Answer for Primes {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        let sum = || JsonCell::new(&self.best.constant.into(), &Default::default());
        let square = BuiltJson {
            order: self.best.square.order(),
            method: "primes",
            seed: self.seed.map(Decimal),
            constant: sum(),
            magic: true,
            diagonals: [sum(), sum()],
            obstacle: None,
            rows: Streamed,
            steps: Vec::new(),
        };
        let json =
            PrimesJson { status: self.best.status, lower_bound: self.best.lower_bound, square };
        out.json_streaming(&json, |out| self.grid().json(out))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::titled(self.title(lang));
        document.push(Block::Grid(self.grid().cells(lang)));
        for (tone, note) in self.notes(lang) {
            document.note(tone, note);
        }
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Text if self.best.square.order() > LARGEST_BOXED => {
                stream_text(self.title(out.lang), self.grid(), self.notes(out.lang), out)
            }
            Format::Text | Format::Json => out.standard(self),
            _ => self.grid().write(out),
        }
    }
}
