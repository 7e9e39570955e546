//! `magic build --primes`.

use recrea::Status;
use recrea::magic::{BuildError, PrimeSquare};
use recrea_document::{Document, Tone};
use serde::Serialize;

use super::build::{BuiltJson, STEPS, idle_seed, write_text};
use super::params::{FIRST, METHOD, ORDER, REQUIRE, SEED, STEP, SUM};
use crate::shared::{GridOutput, JsonCell};
use crate::{Call, Decimal, Format, Output, Param, Problem, Result, Streamed};

pub(super) const PRIMES: Param = Param::flag("primes", "help-magic-build-primes");

#[derive(Serialize)]
struct PrimesJson<'a> {
    status: Status,
    lower_bound: i64,
    #[serde(flatten)]
    square: BuiltJson<'a>,
}

pub(super) fn run(call: &Call, out: &mut Output) -> Result {
    PRIMES.excludes(&METHOD, call)?;
    PRIMES.excludes(&REQUIRE, call)?;
    PRIMES.excludes(&STEPS, call)?;
    [SUM, FIRST, STEP].iter().try_for_each(|other| PRIMES.excludes(other, call))?;
    let (seed, order) = (SEED.given(call)?, ORDER.get(call)?);
    let best = PrimeSquare::least(order, seed.unwrap_or(0), call.watch());
    let PrimeSquare { square, constant, lower_bound, status, .. } =
        best.map_err(|error| match error {
            BuildError::Stopped(stopped) => Problem::from(stopped),
            BuildError::TooLarge { limit } => msg!("magic-primes-limit", limit).into(),
            _ => msg!("magic-order-two").into(),
        })?;
    let (grid, cells) = (|| GridOutput::integers(&square), order * order);
    if out.format.is_bare() {
        return grid().write(out);
    }
    if out.format == Format::Json {
        let sum = || JsonCell::Integer(constant);
        let square = BuiltJson {
            order,
            method: "primes",
            seed: seed.map(Decimal),
            constant: sum(),
            magic: true,
            diagonals: [sum(), sum()],
            obstacle: None,
            rows: Streamed,
            steps: Vec::new(),
        };
        return out
            .json_streaming(&PrimesJson { status, lower_bound, square }, |it| grid().json(it));
    }
    let proof = match order {
        1 => msg!("magic-primes-one"),
        _ if constant == lower_bound => msg!("magic-primes-bound", cells),
        _ => msg!("magic-primes-searched", cells, bound = lower_bound),
    };
    let mut notes =
        vec![(Tone::Good, msg!("magic-build-magic", sum = constant)), (Tone::Good, proof)];
    notes.extend(seed.filter(|_| order < 5).map(|_| idle_seed()));
    let method = msg!("magic-method-primes");
    let title = say!(out.lang, "magic-build-title", order, magic = true, method);
    write_text(title, Document::default(), grid(), notes, out)
}
