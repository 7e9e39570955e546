//! `magic complete`.

use recrea_document::Document;

use super::exercise::{self, Exercise, Solution};
use super::{json, report};
use crate::magic::input::{self, Source};
use crate::magic::output::{self, Grid};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Message, Object, Output, ParamSpec,
    Problem, Verdict,
};

pub(super) const COMMAND: Command = Command {
    path: "magic complete",
    audience: Audience::Everyone,
    params: &[
        input::PARAMS,
        exercise::PARAMS,
        input::OPERATION,
        &[
            ParamSpec::flag("hint", "help-magic-complete-hint"),
            ParamSpec::flag("count", "help-magic-complete-count"),
        ],
    ],
    formats: output::FORMATS,
    examples: &[
        "\"8 1 6; ? 5 ?; ? ? ?\"",
        "\"1/2 ? ?; ? ? 1/4; ? ? ?\" --sum 5/4 --hint",
        "\"2^3 ? ?; ? 2^4 ?; 2^7 ? ?\" --operation multiply",
        "\"16 ? ? 13; ? ? ? ?; ? ? ? ?; ? 15 14 ?\" --values normal --count",
    ],
    run,
};

struct Completed {
    exercise: Exercise,
    solution: Solution,
    source: Source,
    hint: bool,
    counted: bool,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    call.not_both("hint", "count")?;
    let (grid, source) = input::read_exact(call)?;
    let exercise = Exercise::read(call, grid, source.style.clone())?;
    let (hint, counted) = (call.has("hint"), call.has("count"));
    let mut solution = exercise.solve(if counted { u64::MAX } else { 1 }, call.watch())?;
    if hint {
        solution.steps.append(&mut solution.choices);
        solution.steps.truncate(1);
    }
    Ok(Box::new(Completed { exercise, solution, source, hint, counted }))
}

impl Answer for Completed {
    fn verdict(&self) -> Verdict {
        self.solution.result.is_ok().into()
    }

    fn caveat(&self) -> Option<Message> {
        let Solution { result, freedom, .. } = &self.solution;
        let is_one_of_many = freedom.is_some() && !self.solution.is_unique() && !self.hint;
        match result {
            Ok(_) => is_one_of_many.then(|| msg!("complete-caveat-many")),
            Err(_) => Some(msg!("complete-caveat-none")),
        }
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        let grid = match (out.format, &self.solution.result) {
            (Format::Text | Format::Json, _) => return out.standard(self),
            (_, Err(_)) => return Ok(()),
            _ if self.hint => Solution::after(&self.exercise.grid, &self.solution.steps),
            (_, Ok((square, _))) => square.map(|cell| Some(cell.clone())),
        };
        Grid::values(&grid, &self.exercise.style).write(out)
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(json::solution(&self.exercise, &self.solution))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let report = report::Report::new(&self.exercise, &self.solution, lang);
        let mut document = self.source.notes(lang);
        document.append(if self.hint { report.hint() } else { report.worked(self.counted) });
        Ok(document)
    }
}
