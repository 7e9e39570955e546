//! `hanoi grade`: checks a file of attempts, one JSON object a line.

use std::cell::RefCell;
use std::io::Write;

use recrea::hanoi::{Board, Puzzle};
use recrea_document::{Document, Text};
use recrea_formats::encoding::Utf8Reader;
use recrea_formats::moves::{Attempt, AttemptError, Attempts, Extract, MAX_ATTEMPT, Reading};
use serde_json::{Map, Value};

use super::judgement::{self, Judge, Judgement};
use super::setting::{self, Mistake, Setting};
use super::summary::Summary;
use crate::{
    Answer, Answered, Arg, Audience, Call, Command, Format, Input, Lang, Object, Output, ParamSpec,
    Problem, ProblemKind,
};

pub(super) const COMMAND: Command = Command {
    path: "hanoi grade",
    audience: Audience::Terminal,
    params: &[
        &[
            ParamSpec::optional("file", "help-hanoi-attempts").verbatim(),
            ParamSpec::flag("summary", "help-hanoi-summary"),
            ParamSpec::option("by", "help-hanoi-by").repeated(),
            ParamSpec::option("extract", "help-hanoi-extract-last"),
        ],
        judgement::FIRST_PEG,
        setting::GOAL,
        setting::BOARD,
    ],
    formats: &[Format::Csv],
    examples: &["attempts.jsonl", "attempts.jsonl --summary --by model,start"],
    run,
};

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let keys = call
        .texts("by")
        .flat_map(|keys| keys.split(','))
        .map(str::trim)
        .filter(|key| !key.is_empty());
    let mut summary = Summary::new(keys.map(str::to_owned).collect());
    let is_summed = call.has("summary") || call.has("by");
    if call.format == Some(Format::Csv) && !is_summed {
        return Err(msg!("hanoi-error-grade-csv").into());
    }
    let mut grader = Grader {
        call,
        defaults: Setting::of(call)?,
        reading: judgement::reading(call, Extract::Last)?,
        // Progress is that of the file, not of each search.
        judge: Judge::new(call.watch().clone().on_progress(|_, _| {})),
        attempts: Attempts::new(Utf8Reader::new(call.input("file")?)),
    };
    if !is_summed {
        return Ok(Box::new(Grades(RefCell::new(grader))));
    }
    while let Some(Graded { fields, outcome, .. }) = grader.next()? {
        summary.add(&fields, outcome.as_ref().ok());
    }
    Ok(Box::new(summary))
}

struct Grader<'a> {
    call: &'a Call<'a>,
    defaults: Setting,
    reading: Reading,
    judge: Judge,
    attempts: Attempts<Utf8Reader<Input<'a>>>,
}

struct Graded {
    line: u64,
    fields: Map<String, Value>,
    outcome: Result<Judgement, Problem>,
}

impl Grader<'_> {
    fn next(&mut self) -> Result<Option<Graded>, Problem> {
        let Some((line, attempt)) = self.attempts.read()? else { return Ok(None) };
        let attempt = attempt.map_err(|error| match error {
            AttemptError::Syntax { column } => msg!("hanoi-error-attempt", column = column),
            AttemptError::TooLong => {
                msg!("hanoi-error-attempt-size", most = Arg::bytes(MAX_ATTEMPT as u128))
            }
        });
        let (outcome, fields) = match attempt {
            Ok(attempt) => (self.judge(&attempt), attempt.fields),
            Err(message) => (Err(message.into()), Map::new()),
        };
        match outcome {
            Err(problem) if problem.kind != ProblemKind::Refused => Err(problem),
            outcome => Ok(Some(Graded { line, fields, outcome })),
        }
    }

    fn judge(&mut self, attempt: &Attempt) -> Result<Judgement, Problem> {
        let (puzzle, reading) = self.setting(attempt).map_err(Mistake::keyed)?;
        let moves = attempt
            .moves
            .as_ref()
            .ok_or_else(|| Mistake("moves", msg!("hanoi-error-key-moves")).keyed())?;
        let replay = moves.replay(&puzzle, reading, self.call.watch());
        let replay =
            replay.map_err(|error| judgement::unread(error, Text::code("moves").into()))?;
        self.judge.judge(&puzzle, replay)
    }

    fn setting(&self, attempt: &Attempt) -> Result<(Puzzle, Reading), Mistake> {
        let number = |key: &'static str, least: u8, most: u8| {
            let within = |typed: String| {
                let wrong = || {
                    Mistake(
                        key,
                        msg!(
                            "error-limits",
                            typed = Arg::excerpt(&typed),
                            least = least,
                            most = most
                        ),
                    )
                };
                typed
                    .parse()
                    .ok()
                    .filter(|number| (least..=most).contains(number))
                    .ok_or_else(wrong)
            };
            attempt.text(key).map(within).transpose()
        };
        let first_peg = number("first_peg", 0, 1)?.or(self.reading.first_peg);
        // A peg may go by its number only where the numbering is stated.
        let peg = |key| {
            let typed = attempt.text(key)?;
            let index = first_peg.and_then(|first| typed.parse::<u8>().ok()?.checked_sub(first));
            Some(index.map_or(typed, |index| Board::letter(index).into()))
        };
        let rule = attempt.text("rule").map(|name| Setting::rule(self.call, &name)).transpose()?;
        let setting = Setting {
            start: attempt
                .text("start")
                .ok_or_else(|| Mistake("start", msg!("hanoi-error-key-start")))?,
            from: peg("from").or_else(|| self.defaults.from.clone()),
            to: peg("to").or_else(|| self.defaults.to.clone()),
            pegs: number("pegs", 3, Board::MAX_PEGS)?.or(self.defaults.pegs),
            rule: rule.unwrap_or(self.defaults.rule),
        };
        Ok((setting.puzzle(Puzzle::MAX_DISCS)?, Reading { first_peg, ..self.reading }))
    }
}

/// The attempts, graded as they are written out.
struct Grades<'a>(RefCell<Grader<'a>>);

impl Answer for Grades<'_> {
    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(Object::new())
    }

    fn document(&self, _: Lang) -> Result<Document, Problem> {
        Ok(Document::default())
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        let mut grader = self.0.borrow_mut();
        while let Some(Graded { line, mut fields, outcome }) = grader.next()? {
            match outcome {
                Ok(judgement) => {
                    let (contract, extras) = (judgement.verdicts(), judgement.extras());
                    fields.extend(contract.map(|(key, value)| (key.into(), value)));
                    // An attempt's own `status` or `first_peg` is passed through untouched.
                    for (key, value) in extras {
                        fields.entry(key).or_insert(value);
                    }
                }
                // JSON is the same in every language.
                Err(problem) => {
                    fields.insert("problem".into(), problem.to_string().into());
                    fields.entry("line").or_insert(line.into());
                }
            }
            serde_json::to_writer(&mut *out, &fields).map_err(std::io::Error::from)?;
            writeln!(out)?;
        }
        Ok(())
    }
}
