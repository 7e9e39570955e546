//! `magic complete`.

use std::ops::ControlFlow;

use recrea::magic::{Completion, Deduction, Outcome, Value};
use recrea_document::Tone;

use super::json::CompletionJson;
use super::listing;
use super::report::{CompletionWords, blanks_remarks};
use super::statement::{self, TypedPuzzle};
use crate::shared::grid_input;
use crate::shared::{GRID_FORMATS, GridOutput};
use crate::{Call, Command, Format, Message, Output, Param, Result};

const HINT: Param = Param::flag("hint", "help-magic-complete-hint");
const COUNT: Param = Param::flag("count", "help-magic-complete-count");
const ALL: Param = Param::flag("all", "help-magic-complete-all");
const LIMIT: Param<u64> =
    Param::option("limit", "help-magic-complete-limit", |it| it.integer(1..=u64::MAX));

pub(super) const COMMAND: Command = Command::new("magic complete", run)
    .taking(&[
        grid_input::PARAMS,
        statement::PARAMS,
        &[HINT.spec, COUNT.spec, ALL.spec, LIMIT.spec],
    ])
    .writing(GRID_FORMATS)
    .examples(&[
        "\"8 1 6; ? 5 ?; ? ? ?\"",
        "\"1/2 ? ?; ? ? 1/4; ? ? ?\" --sum 5/4 --hint",
        "\"2^3 ? ?; ? 2^4 ?; 2^7 ? ?\" --operation multiply",
        "\"16 ? ? 13; ? ? ? ?; ? ? ? ?; ? 15 14 ?\" --values normal --count",
        "\"? ? ?; ? ? ?; ? ? ?\" --values primes --sum 177 --all",
        "\"1 8 ? ?; ? ? ? ?; ? ? ? ?; ? ? ? ?\" --values normal --require pandiagonal",
    ]);

fn run(call: &Call, out: &mut Output) -> Result {
    HINT.excludes(&COUNT, call)?;
    HINT.excludes(&ALL, call)?;
    statement::needs(&ALL, &statement::VALUES, call)?;
    statement::needs(&LIMIT, &ALL, call)?;
    let (hint, counted, all) = (HINT.is_given(call), COUNT.is_given(call), ALL.is_given(call));
    if all && !matches!(out.format, Format::Text | Format::Json | Format::Plain | Format::Csv) {
        return Err(ALL.blame(call, msg!("complete-error-all-format")));
    }
    let (limit, lang) = (LIMIT.given(call)?, call.lang());
    let (grid, source) = grid_input::read_exact(call)?;
    let statement = TypedPuzzle::read(call, grid, source.style.clone())?;
    let puzzle = statement.puzzle.clone().counting_to(if counted && !all { u64::MAX } else { 1 });
    // A first completion shows, before anything is written, that there is a list to write.
    let mut completion =
        if all { puzzle.solve_each(|_| ControlFlow::Break(())) } else { puzzle.solve() }?;
    out.verdict = completion.square.is_some();
    if all && out.verdict {
        return listing::write(&statement, &source, &completion, limit, out);
    }
    if hint {
        completion.steps.append(&mut completion.choices);
        completion.steps.truncate(1);
    }
    // Many puzzles write 0 in their empty cells.
    let has_zeros = !out.verdict && puzzle.grid().cells().contains(&Some(Value::ZERO));
    let zeros = has_zeros.then(|| msg!("complete-zero-blanks"));
    let remarks = blanks_remarks(&completion).chain(how_many(&completion, counted, hint));
    out.caveat = source.caveat(remarks.chain(zeros.clone()));
    let style = &statement.style;
    match (out.format, &completion.square) {
        (Format::Json, _) => {
            let suggestion = has_zeros.then_some("--blank 0");
            let mut json = CompletionJson::new(&completion, style, source.ignored(), suggestion);
            json.squares = all.then_some([]);
            out.json(&json)
        }
        (Format::Text, _) => {
            let report = CompletionWords::new(&statement, &completion, lang);
            out.show(source.notes(lang))?;
            out.show(if hint { report.hint() } else { report.worked() })?;
            if counted && completion.count.is_none() {
                out.show(say!(lang, "complete-count-needs-values"))?;
            }
            out.notes(Tone::Accent, zeros)
        }
        (_, None) => Ok(()),
        _ if hint => GridOutput::values(&Deduction::apply(&completion.steps, puzzle.grid()), style)
            .write(out),
        (_, Some(square)) => {
            GridOutput::values(&square.map(|it| Some(it.clone())), style).write(out)
        }
    }
}

/// What one bare square does not tell.
fn how_many(completion: &Completion, counted: bool, hint: bool) -> Option<Message> {
    match (completion.outcome, &completion.count) {
        (Outcome::None, _) => Some(msg!("complete-caveat-none")),
        _ if completion.is_unique() => counted.then(|| msg!("complete-unique")),
        (_, Some(count)) if counted => Some(msg!("complete-count", count)),
        (Outcome::Many, _) if counted => Some(msg!("complete-caveat-infinite")),
        (Outcome::Many, _) if !hint => Some(msg!("complete-caveat-many")),
        _ => None,
    }
}
