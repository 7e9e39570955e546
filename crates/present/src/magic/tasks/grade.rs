//! `magic grade`: judges a file of completed squares, one JSON object a line.

use recrea_document::Text;
use recrea_formats::square_attempts::{self, GradeError};

use crate::grading::{self, Scheme};
use crate::shared::grid_errors;
use crate::{Call, Choice, Command, Format, Output, Param, Problem, Result};

const FILE: Param = Param::optional("file", "help-magic-grade-file", |_| Ok(())).verbatim();

pub(super) const COMMAND: Command = Command::new("magic grade", run)
    .taking(&[&[FILE.spec], grading::PARAMS])
    .writing(&[Format::Csv])
    .examples(&["attempts.jsonl --score", "attempts.jsonl --summary --by model"])
    .not_in_page();

const SCHEME: Scheme = Scheme {
    puzzle_key: "grid",
    reply_key: "answer",
    verdict_keys: &["magic", "givens_kept", "solved", "fault"],
    marks: &["magic", "givens_kept", "solved"],
    title: || msg!("magic-grade-title"),
    mark_name: |name| msg!("magic-grade-mark", name = Choice(name)),
    fault_name: |kind| msg!("magic-grade-fault", kind = Choice(kind)),
};

fn run(call: &Call, out: &mut Output) -> Result {
    let watch = call.quiet_watch();
    grading::run(call, FILE.open(call)?, &SCHEME, out, |attempt| {
        let verdict =
            square_attempts::grade(attempt, &watch).or_else(|error| Err(problem(error, call)?))?;
        Ok(grading::grade(&verdict, verdict.score(), verdict.fault.map(Into::into)))
    })
}

fn problem(error: GradeError, call: &Call) -> Result<Problem> {
    let (key, reason) = match error {
        GradeError::Missing(key) => (key, msg!("magic-grade-missing")),
        GradeError::Unreadable(key) => (key, msg!("magic-grade-unreadable", key = Choice(key))),
        GradeError::Grid(key, error) => (key, grid_errors::reason(error, false, call)?),
        GradeError::Puzzle(error) => return Ok(error.into()),
    };
    Ok(msg!("error-in", name = Text::code(key), reason).into())
}
