//! `magic complete`.

use std::ops::ControlFlow;

use recrea::magic::{Completion, Deduction, Outcome, Value};
use recrea_document::{Document, Tone};

use super::json::CompletionJson;
use super::listing::Listing;
use super::report::{Report, blanks_remarks};
use super::statement::{self, Statement, refusal};
use crate::shared::grid_input::{self, GridSource};
use crate::shared::{GRID_FORMATS, GridOutput};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Message, Output, Param, Problem,
    Verdict,
};

const HINT: Param = Param::flag("hint", "help-magic-complete-hint");
const COUNT: Param = Param::flag("count", "help-magic-complete-count");
const ALL: Param = Param::flag("all", "help-magic-complete-all");
const LIMIT: Param<u64> =
    Param::option("limit", "help-magic-complete-limit", |it| it.integer(1..=u64::MAX));

pub(super) const COMMAND: Command = Command {
    path: "magic complete",
    audience: Audience::Everyone,
    params: &[
        grid_input::PARAMS,
        statement::PARAMS,
        &[HINT.spec, COUNT.spec, ALL.spec, LIMIT.spec],
    ],
    formats: GRID_FORMATS,
    examples: &[
        "\"8 1 6; ? 5 ?; ? ? ?\"",
        "\"1/2 ? ?; ? ? 1/4; ? ? ?\" --sum 5/4 --hint",
        "\"2^3 ? ?; ? 2^4 ?; 2^7 ? ?\" --operation multiply",
        "\"16 ? ? 13; ? ? ? ?; ? ? ? ?; ? 15 14 ?\" --values normal --count",
        "\"? ? ?; ? ? ?; ? ? ?\" --values primes --sum 177 --all",
        "\"1 8 ? ?; ? ? ? ?; ? ? ? ?; ? ? ? ?\" --values normal --require pandiagonal",
    ],
    run,
};

struct Completed {
    statement: Statement,
    completion: Completion,
    source: GridSource,
    hint: bool,
    counted: bool,
    /// Every completion was asked for, and there is none.
    all: bool,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    HINT.excludes(&COUNT, call)?;
    HINT.excludes(&ALL, call)?;
    statement::needs(&ALL, &statement::VALUES, call)?;
    statement::needs(&LIMIT, &ALL, call)?;
    let (hint, counted, all) = (HINT.is_given(call), COUNT.is_given(call), ALL.is_given(call));
    let is_picture = |it| !matches!(it, Format::Text | Format::Json | Format::Plain | Format::Csv);
    if all && call.format.is_some_and(is_picture) {
        return Err(ALL.blame(call, msg!("complete-error-all-format")));
    }
    let limit = LIMIT.given(call)?;
    let (grid, source) = grid_input::read_exact(call)?;
    let statement = Statement::read(call, grid, source.style.clone())?;
    let puzzle = statement.puzzle.clone().counting_to(if counted && !all { u64::MAX } else { 1 });
    if all {
        // A first completion shows, before anything is written, that there is a list to write.
        let first = puzzle.solve_each(|_| ControlFlow::Break(())).map_err(refusal)?;
        let (listed, truncated) = Default::default();
        return Ok(match first.square {
            Some(_) => Box::new(Listing { statement, source, first, limit, listed, truncated }),
            None => {
                Box::new(Completed { statement, completion: first, source, hint, counted, all })
            }
        });
    }
    let mut completion = puzzle.solve().map_err(refusal)?;
    if hint {
        completion.steps.append(&mut completion.choices);
        completion.steps.truncate(1);
    }
    Ok(Box::new(Completed { statement, completion, source, hint, counted, all }))
}

/// Several remarks as one.
pub(super) fn together(remarks: impl Iterator<Item = Message>) -> Option<Message> {
    remarks.reduce(|first, second| msg!("complete-both", first, second))
}

impl Completed {
    /// Many puzzles write 0 in their empty cells.
    fn zeros_may_be_blanks(&self) -> bool {
        let cells = self.statement.puzzle.grid().cells();
        self.completion.square.is_none() && cells.contains(&Some(Value::ZERO))
    }
}

impl Answer for Completed {
    fn verdict(&self) -> Verdict {
        self.completion.square.is_some().into()
    }

    fn caveat(&self) -> Option<Message> {
        let Completion { outcome, count, .. } = &self.completion;
        let completions = match (outcome, count) {
            (Outcome::None, _) => Some(msg!("complete-caveat-none")),
            _ if self.completion.is_unique() => self.counted.then(|| msg!("complete-unique")),
            (_, Some(count)) if self.counted => Some(msg!("complete-count", count)),
            (Outcome::Many, _) if self.counted => Some(msg!("complete-caveat-infinite")),
            (Outcome::Many, _) if !self.hint => Some(msg!("complete-caveat-many")),
            _ => None,
        };
        let zeros = self.zeros_may_be_blanks().then(|| msg!("complete-zero-blanks"));
        self.source
            .caveat(together(blanks_remarks(&self.completion).chain(completions).chain(zeros)))
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        let grid = match (out.format, &self.completion.square) {
            (Format::Text | Format::Json, _) => return out.standard(self),
            (_, None) => return Ok(()),
            _ if self.hint => {
                Deduction::apply(&self.completion.steps, self.statement.puzzle.grid())
            }
            (_, Some(square)) => square.map(|cell| Some(cell.clone())),
        };
        GridOutput::values(&grid, &self.statement.style).write(out)
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        let suggestion = self.zeros_may_be_blanks().then_some("--blank 0");
        let (style, ignored) = (&self.statement.style, self.source.ignored());
        let mut json = CompletionJson::new(&self.completion, style, ignored, suggestion);
        json.squares = self.all.then_some([]);
        out.json(&json)
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let report = Report::new(&self.statement, &self.completion, lang);
        let mut document = self.source.notes(lang);
        document.append(if self.hint { report.hint() } else { report.worked() });
        if self.counted && self.completion.count.is_none() {
            document.paragraph(say!(lang, "complete-count-needs-values"));
        }
        if self.zeros_may_be_blanks() {
            document.note(Tone::Accent, say!(lang, "complete-zero-blanks"));
        }
        Ok(document)
    }
}
