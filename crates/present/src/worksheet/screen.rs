//! One copy on a screen: corrected before the class, or done by a pupil.

use recrea::exercise::Exercise;
use recrea_document::render::html::{fragment, text};
use serde_json::{Value, json};

use super::form::Form;
use super::job::{Job, MAX_COPIES, RECIPE};
use super::task::{Task, task};
use crate::{Answered, Audience, Call, Command, ParamSpec, Problem};

const PARAMS: &[&[ParamSpec]] = &[
    RECIPE,
    &[
        ParamSpec::option("copy", "help-worksheet-copies"),
        ParamSpec::option("exercise", "help-worksheet-count"),
        ParamSpec::option("answers", "help-worksheet-count").verbatim(),
    ],
];

const fn command(path: &'static str, run: for<'a> fn(&'a Call<'a>) -> Answered<'a>) -> Command {
    Command { path, audience: Audience::Page, params: PARAMS, formats: &[], examples: &[], run }
}

/// The frames of a correction, one reason each.
pub(super) const CORRECTION: Command = command("worksheet correction", |call| {
    view(call, |task| {
        let reasons = [task.opening()].into_iter().chain(task.reasons()).enumerate();
        let frame = |(done, reason)| json!({ "board": fragment(&task.board(done, true)), "reason": text(&reason) });
        Ok(json!({ "frames": Vec::from_iter(reasons.map(frame)) }))
    })
});

/// A statement, and the name of each of its gaps. No answer is sent.
pub(super) const PRACTICE: Command = command("worksheet practice", |call| {
    view(call, |task| {
        let (mut form, mut statement) = (Form::default(), task.instruction());
        statement.append(task.statement(&mut form).1);
        let names = form.gaps.iter().map(|(name, _)| call.lang().say(name).to_string());
        Ok(json!({ "statement": fragment(&statement), "names": Vec::from_iter(names) }))
    })
});

/// The marks of `answers`, which holds a line for each gap.
pub(super) const MARK: Command = command("worksheet mark", |call| {
    view(call, |task| {
        let mut form = Form::default();
        task.statement(&mut form);
        let typed = call.text("answers").unwrap_or_default().split('\n').map(str::trim);
        let answers = Vec::from_iter(typed.chain(std::iter::repeat("")).take(form.gaps.len()));
        let mut marks = form.marks(&answers);
        let (solved, verdict) = task.judge(&answers, &mut marks);
        Ok(json!({ "marks": marks, "solved": solved, "verdict": text(&call.lang().say(&verdict)) }))
    })
});

/// What `show` makes of the exercise asked for, with the title and the size of its copy.
fn view<'a>(
    call: &'a Call<'a>,
    show: impl FnOnce(&dyn Task) -> Result<Value, Problem>,
) -> Answered<'a> {
    let copies = call.integer("copy", 1..=MAX_COPIES)?.unwrap_or(1);
    let job = Job { copies, ..Job::read(call)? };
    job.fit_page()?;
    let exercises: Vec<Exercise> =
        job.copies(0, 1)?.try_fold(Vec::new(), |_, copy| copy.map(|it| it.1))?;
    let number: usize = call.integer("exercise", 1..=exercises.len() as u64)?.unwrap_or(1);
    let mut view = show(&*task(&exercises[number - 1], job.voice(call.lang()))?)?;
    view["title"] = job.title.to_string().into();
    view["exercises"] = exercises.len().into();
    Ok(Box::new(view))
}
