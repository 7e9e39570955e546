//! `magic grade`: judges a file of completed squares, one JSON object a line.

use recrea_document::Text;
use recrea_formats::square_attempts::{self, GradeError};

use crate::grading::{self, Grade, Scheme};
use crate::magic::completion::refusal;
use crate::shared::grid_errors;
use crate::{Answered, Audience, Call, Choice, Command, Format, Param, Problem};

const FILE: Param = Param::optional("file", "help-magic-grade-file", |_| Ok(())).verbatim();

pub(super) const COMMAND: Command = Command {
    path: "magic grade",
    audience: Audience::Terminal,
    params: &[&[FILE.spec], grading::PARAMS],
    formats: &[Format::Csv],
    examples: &["attempts.jsonl --score", "attempts.jsonl --summary --by model"],
    run,
};

const SCHEME: Scheme = Scheme {
    puzzle_key: "grid",
    reply_key: "answer",
    verdict_keys: &["magic", "givens_kept", "solved", "fault"],
    marks: &["magic", "givens_kept", "solved"],
    title: || msg!("magic-grade-title"),
    mark_name: |name| msg!("magic-grade-mark", name = Choice(name)),
    fault_name: |kind| msg!("magic-grade-fault", kind = Choice(kind)),
};

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    // Progress is that of the file.
    let watch = call.watch().clone().on_progress(|_, _| {});
    grading::run(call, FILE.open(call)?, &SCHEME, move |attempt| {
        let verdict =
            square_attempts::grade(attempt, &watch).or_else(|error| Err(problem(error, call)?))?;
        Ok(Grade::new(&verdict, verdict.score(), verdict.fault.map(Into::into)))
    })
}

fn problem(error: GradeError, call: &Call) -> Result<Problem, Problem> {
    let (key, reason) = match error {
        GradeError::Missing(key) => (key, msg!("magic-grade-missing")),
        GradeError::Unreadable(key) => (key, msg!("magic-grade-unreadable", key = Choice(key))),
        GradeError::Grid(key, error) => (key, grid_errors::reason(error, false, call)?),
        GradeError::Puzzle(error) => return Ok(refusal(error)),
    };
    Ok(msg!("error-in", name = Text::code(key), reason).into())
}
