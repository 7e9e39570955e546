//! One copy on a screen: corrected before the class, or done by a pupil.

use recrea::exercise::{Entry, Expected, Finding, Handout, Mark};
use recrea_document::render::html::{fragment, text, unbroken};
use serde::Serialize;
use ts_rs::TS;

use super::one_copy;
use crate::worksheet::form::{Form, response};
use crate::worksheet::task::Voice;
use crate::{Call, Param, Problem, View};

pub(super) const EXERCISE: Param<usize> =
    Param::option("exercise", "help-worksheet-count", |it| it.integer(1..=u32::MAX.into())).or("1");
/// For each exercise in turn, a line for each gap.
pub(super) const ANSWERS: Param<String> =
    Param::option("answers", "help-worksheet-count", |it| it.string()).repeated().verbatim();

/// The exercise that is asked for, or the last, and its number.
fn entry<'a>(call: &Call, handout: &'a Handout) -> Result<(&'a Entry, usize), Problem> {
    let number = EXERCISE.get(call)?.min(handout.entries.len());
    let entry = handout.entries.get(number.wrapping_sub(1));
    Ok((entry.ok_or(msg!("worksheet-error-picks"))?, number))
}

/// A correction, one reason at a time.
#[derive(Serialize, TS)]
pub(super) struct CorrectionView {
    exercise: usize,
    exercises: usize,
    frames: Vec<CorrectionFrame>,
}

#[derive(Serialize, TS)]
struct CorrectionFrame {
    board: String,
    reason: String,
}

impl View for CorrectionView {
    fn of(call: &Call) -> Result<Self, Problem> {
        let (job, handout) = one_copy(call)?;
        let (entry, exercise) = entry(call, &handout)?;
        let task = job.task(entry, job.voice);
        let frame = |(done, reason)| CorrectionFrame {
            board: fragment(&task.board(done, true)),
            reason: unbroken(&text(&reason)),
        };
        let frames = [task.opening()].into_iter().chain(task.reasons()).enumerate().map(frame);
        Ok(Self { exercise, exercises: handout.entries.len(), frames: frames.collect() })
    }
}

/// Every statement of a copy. No answer is sent.
#[derive(Serialize, TS)]
pub(super) struct PracticeView {
    title: String,
    exercises: Vec<Statement>,
}

#[derive(Serialize, TS)]
struct Statement {
    html: String,
    /// By their keys.
    gaps: Vec<Gap>,
    /// How to type what this exercise needs, and nothing that the class has not met.
    typing: Option<String>,
}

#[derive(Serialize, TS)]
struct Gap {
    name: String,
    /// Whether digits alone can fill it, and its neighbours.
    digits: bool,
}

impl View for PracticeView {
    fn of(call: &Call) -> Result<Self, Problem> {
        let ((job, handout), lang) = (one_copy(call)?, call.lang());
        let statement = |entry: &Entry| {
            let task = [(entry, job.task(entry, Voice { ruled: false, ..job.voice }))];
            let (mut form, mut statement) = (Form::default(), job.instruction(&task));
            let own =
                job.instructions.lines().map(|it| recrea_document::Block::Paragraph(it.into()));
            statement.blocks.splice(..0, own);
            statement.append(task[0].1.statement(&mut form).1);
            let typing = task[0].1.typing().map(|it| text(&it));
            let gap = |name| Gap { name: lang.say(name).to_string(), digits: typing.is_none() };
            Statement {
                html: unbroken(&fragment(&statement)),
                gaps: form.names.iter().map(gap).collect(),
                typing,
            }
        };
        Ok(Self {
            title: job.booklet.title.clone(),
            exercises: handout.entries.iter().map(statement).collect(),
        })
    }
}

/// The marks of each exercise for which answers were sent.
#[derive(Serialize, TS)]
pub(super) struct MarkView(Vec<Marked>);

#[derive(Serialize, TS)]
struct Marked {
    #[ts(type = r#"("right" | "wrong" | "missing" | "unused")[]"#)]
    marks: Vec<&'static str>,
    solved: bool,
    verdict: String,
    hint: Option<String>,
}

impl View for MarkView {
    fn of(call: &Call) -> Result<Self, Problem> {
        let ((job, handout), lang) = (one_copy(call)?, call.lang());
        let mark = |(entry, answers): (&Entry, String)| {
            let (task, mut form) = (job.task(entry, job.voice), Form::default());
            task.statement(&mut form);
            let (expected, style) = (entry.exercise.expected(), task.style());
            let read = |(typed, expected): (&str, &Expected)| {
                response(typed.trim(), expected, &style, lang)
            };
            let responses = Vec::from_iter(answers.split('\n').zip(&expected).map(read));
            let marking = entry.exercise.mark(&responses);
            let hint = match marking.finding {
                Finding::Unreadable(_) => task.typing(),
                Finding::Calculation(_) => None,
                _ => marking.marks.contains(&Mark::Wrong).then(|| task.hint(&marking.marks)),
            };
            Marked {
                marks: marking.marks.iter().map(|&mark| mark.into()).collect(),
                solved: marking.finding == Finding::Solved,
                verdict: text(&lang.say(&form.verdict(marking.finding, &responses))),
                hint: hint.map(|it| text(&it)),
            }
        };
        Ok(Self(handout.entries.iter().zip(ANSWERS.all(call)?).map(mark).collect()))
    }
}
