//! `magic complete`.

use recrea::magic::{Completion, Deduction, Outcome, Value};
use recrea_document::{Document, Tone};

use super::json::CompletionJson;
use super::report::Report;
use super::statement::{self, Statement, refusal};
use crate::shared::grid_input::{self, GridSource};
use crate::shared::{GRID_FORMATS, GridOutput};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, Message, Output, Param, Problem,
    Verdict,
};

const HINT: Param = Param::flag("hint", "help-magic-complete-hint");
const COUNT: Param = Param::flag("count", "help-magic-complete-count");

pub(super) const COMMAND: Command = Command {
    path: "magic complete",
    audience: Audience::Everyone,
    params: &[grid_input::PARAMS, statement::PARAMS, &[HINT.spec, COUNT.spec]],
    formats: GRID_FORMATS,
    examples: &[
        "\"8 1 6; ? 5 ?; ? ? ?\"",
        "\"1/2 ? ?; ? ? 1/4; ? ? ?\" --sum 5/4 --hint",
        "\"2^3 ? ?; ? 2^4 ?; 2^7 ? ?\" --operation multiply",
        "\"16 ? ? 13; ? ? ? ?; ? ? ? ?; ? 15 14 ?\" --values normal --count",
    ],
    run,
};

struct Completed {
    statement: Statement,
    completion: Completion,
    source: GridSource,
    hint: bool,
    counted: bool,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    HINT.excludes(&COUNT, call)?;
    let (grid, source) = grid_input::read_exact(call)?;
    let statement = Statement::read(call, grid, source.style.clone())?;
    let (hint, counted) = (HINT.is_given(call), COUNT.is_given(call));
    let puzzle = statement.puzzle.clone().counting_to(if counted { u64::MAX } else { 1 });
    let mut completion = puzzle.solve().map_err(refusal)?;
    if hint {
        completion.steps.append(&mut completion.choices);
        completion.steps.truncate(1);
    }
    Ok(Box::new(Completed { statement, completion, source, hint, counted }))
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
        let Completion { outcome, count, blanks, .. } = &self.completion;
        let completions = match (outcome, count) {
            (Outcome::None, _) => Some(msg!("complete-caveat-none")),
            _ if self.completion.is_unique() => self.counted.then(|| msg!("complete-unique")),
            (_, Some(count)) if self.counted => Some(msg!("complete-count", count = count)),
            (Outcome::Many, _) if self.counted => Some(msg!("complete-caveat-infinite")),
            (Outcome::Many, _) if !self.hint => Some(msg!("complete-caveat-many")),
            _ => None,
        };
        let blanks =
            blanks.iter().map(|letter| msg!("complete-blanks", letter = format!("{letter:#}")));
        let zeros = self.zeros_may_be_blanks().then(|| msg!("complete-zero-blanks"));
        let all = blanks.chain(completions).chain(zeros);
        self.source.caveat(
            all.reduce(|first, second| msg!("complete-both", first = first, second = second)),
        )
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
        out.json(&CompletionJson::new(
            &self.completion,
            &self.statement.style,
            self.source.ignored(),
            suggestion,
        ))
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
