//! What the `grade` commands share: a file of attempts, answered line by line or summed up.

mod summary;

use std::io::Write;

use recrea_document::Text;
use recrea_formats::attempts::{
    self, Attempt, AttemptError, Attempts, Grade, MAX_ATTEMPT, MAX_DEPTH, Tally,
};
use recrea_formats::encoding::Utf8Reader;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::{
    Arg, Call, Format, Input, Message, Output, Param, ParamSpec, Problem, ProblemKind, Result,
    Typed,
};
use summary::Summary;

const SUMMARY: Param = Param::flag("summary", "help-grade-summary");
const BY: Param<Vec<String>> =
    Param::option("by", "help-grade-by", |it| it.list(|it: Typed| Ok(it.text.trim().to_owned())))
        .repeated();
const SCORE: Param = Param::flag("score", "help-grade-score");
pub(crate) const PARAMS: &[ParamSpec] = &[SUMMARY.spec, BY.spec, SCORE.spec];

/// What one kind of attempt holds, and what is said of it.
pub(crate) struct Scheme {
    /// The key of the puzzle.
    pub puzzle_key: &'static str,
    /// The key of the reply, which is not written back.
    pub reply_key: &'static str,
    /// Every key of a verdict.
    pub verdict_keys: &'static [&'static str],
    /// Those that a summary counts when they are `true`.
    pub marks: &'static [&'static str],
    /// The summary's title, and its words for a mark and for a kind of fault.
    pub title: fn() -> Message,
    pub mark_name: fn(&'static str) -> Message,
    pub fault_name: fn(&'static str) -> Message,
}

/// The grade of an attempt, from the JSON of its verdicts.
pub(crate) fn grade(verdict: &impl Serialize, score: f64, fault: Option<&'static str>) -> Grade {
    let verdict = serde_json::to_value(verdict).and_then(serde_json::from_value);
    Grade { verdict: verdict.unwrap_or_default(), score, fault }
}

/// Answers a `grade` command. An attempt that `grade` refuses gets a `problem`, and the run goes on.
pub(crate) fn run(
    call: &Call,
    input: Input,
    scheme: &'static Scheme,
    out: &mut Output,
    mut grade: impl FnMut(&Attempt) -> Result<Grade>,
) -> Result {
    let (name, attempts) = (input.name.clone(), Attempts::new(Utf8Reader::new(input)));
    let mut grading = Grading { call, scheme, name, attempts, has_attempt: false };
    let keys = BY.all(call)?.into_iter().flatten().filter(|key| !key.is_empty());
    let is_summary = SUMMARY.is_given(call) || BY.is_given(call);
    let mut tally = is_summary.then(|| Tally::new(keys.collect(), scheme.marks));
    let mut columns = Vec::new();
    while let Some((number, read)) = grading.next()? {
        let outcome = match read.as_ref().map_err(refusal).and_then(&mut grade) {
            Err(problem) if problem.kind != ProblemKind::Refused => return Err(problem),
            outcome => outcome,
        };
        let attempt = read.unwrap_or_default();
        if let Some(tally) = &mut tally {
            tally.add(&attempt, outcome.as_ref().ok());
            continue;
        }
        let row = grading.row(&attempt, outcome, number);
        if out.format == Format::Csv {
            if columns.is_empty() {
                columns = grading.columns(&row);
                attempts::write_csv_row(&columns, out)?;
            }
            attempts::write_csv_row(&row.cells(&columns), out)?;
        } else {
            out.json(&row)?;
        }
        // Whoever feeds the pipe may wait for each answer.
        if !grading.attempts.has_next() {
            out.flush()?;
        }
    }
    let Some(tally) = tally else { return Ok(()) };
    match tally.absent_key() {
        Some(key) => Err(BY.blame(call, msg!("grade-error-by", key = Arg::excerpt(key)))),
        None => Summary { scheme, tally, is_scored: SCORE.is_given(call) }.write(out),
    }
}

struct Grading<'a> {
    call: &'a Call<'a>,
    scheme: &'static Scheme,
    name: Arg,
    attempts: Attempts<Utf8Reader<'a>>,
    /// Whether any line has been an attempt, readable or not.
    has_attempt: bool,
}

impl Grading<'_> {
    /// The next line's number, and its attempt.
    fn next(&mut self) -> Result<Option<(u64, Result<Attempt, AttemptError>)>> {
        let next = self.attempts.read()?;
        // A producer that is interrupted too ends its stream, which is then not the whole file.
        self.call.watch().check()?;
        let keys = [self.scheme.puzzle_key, self.scheme.reply_key];
        self.has_attempt |= match &next {
            Some((_, Ok(attempt))) => keys.iter().any(|key| attempt.get(key).is_some()),
            Some((_, Err(error))) => !matches!(error, AttemptError::Syntax { .. }),
            None if self.has_attempt => true,
            None => {
                let (name, [puzzle, reply]) = (self.name.clone(), keys.map(Text::code));
                return Err(msg!("grade-error-none", name, puzzle, reply).into());
            }
        };
        Ok(next)
    }

    /// The columns of CSV, which the first row settles.
    fn columns(&self, first: &GradedRow) -> Vec<String> {
        let score = SCORE.is_given(self.call).then_some("score");
        let given = self.scheme.verdict_keys.iter().copied().chain(score);
        let kept = first.kept.0.iter().map(|(key, _)| *key).filter(|key| *key != "line");
        kept.chain(given).chain(["problem", "line", "own"]).map(String::from).collect()
    }

    fn row<'a>(&self, attempt: &'a Attempt, outcome: Result<Grade>, number: u64) -> GradedRow<'a> {
        // JSON is the same in every language.
        let unread = |problem: Problem| {
            let keys =
                [("problem".into(), problem.to_string().into()), ("line".into(), number.into())];
            Grade { verdict: Map::from_iter(keys), score: 0.0, fault: None }
        };
        let Grade { mut verdict, score, .. } = outcome.unwrap_or_else(unread);
        verdict.extend(SCORE.is_given(self.call).then(|| ("score".into(), score.into())));
        let is_taken = |key: &str| {
            verdict.contains_key(key)
                || self.scheme.verdict_keys.contains(&key)
                || ["problem", "own"].contains(&key)
        };
        let fields = attempt.fields().filter(|(key, _)| *key != self.scheme.reply_key);
        let (mut own, kept): (Vec<_>, _) = fields.partition(|(key, _)| is_taken(key));
        own.retain(|(key, value)| {
            verdict.get(*key) != serde_json::from_str(value.get()).ok().as_ref()
        });
        GradedRow { kept: Fields(kept), verdict, own: Fields(own) }
    }
}

fn refusal(error: &AttemptError) -> Problem {
    Problem::refused(match *error {
        AttemptError::Syntax { column } => msg!("grade-error-syntax", column),
        AttemptError::TooLong => msg!("grade-error-size", most = Arg::bytes(MAX_ATTEMPT as u128)),
        AttemptError::TooDeep => msg!("grade-error-depth", most = MAX_DEPTH),
    })
}

/// Keys of an attempt, with their values as they were written.
struct Fields<'a>(Vec<(&'a str, &'a RawValue)>);

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

/// One line of the output.
struct GradedRow<'a> {
    kept: Fields<'a>,
    verdict: Map<String, Value>,
    /// The attempt's keys that a verdict has too, where the values differ.
    own: Fields<'a>,
}

impl Serialize for GradedRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.kept.0.iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        self.verdict.iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        if !self.own.0.is_empty() {
            map.serialize_entry("own", &self.own)?;
        }
        map.end()
    }
}

impl GradedRow<'_> {
    /// A key that has no column, since the first attempt lacked it, joins `own`.
    fn cells(mut self, columns: &[String]) -> Vec<String> {
        self.own
            .0
            .extend(self.kept.0.extract_if(.., |(key, _)| !columns.iter().any(|it| it == key)));
        let cell = |column: &String| match self.kept.0.iter().find(|(key, _)| key == column) {
            Some((_, value)) => label(value.get()),
            None if column == "own" && !self.own.0.is_empty() => {
                serde_json::to_string(&self.own).unwrap_or_default()
            }
            None => self.verdict.get(column).map_or_else(String::new, |it| label(&it.to_string())),
        };
        columns.iter().map(cell).collect()
    }
}

/// A JSON value in a cell: a text without its quotes, and nothing for `null`.
fn label(json: &str) -> String {
    serde_json::from_str::<Option<String>>(json)
        .map_or_else(|_| json.into(), Option::unwrap_or_default)
}
