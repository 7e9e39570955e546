//! One copy on a screen: corrected before the class, or done by a pupil.

use recrea::exercise::{Dealt, Finding, GapMark, Handout};
use recrea_document::render::html::{fragment, text, unbroken};
use serde::Serialize;
use ts_rs::TS;

use super::one_copy;
use crate::worksheet::marks::{response, verdict};
use crate::worksheet::task::Voice;
use crate::{Call, Param, Result, View};

pub(super) const EXERCISE: Param<usize> =
    Param::option("exercise", "help-worksheet-count", |it| it.integer(1..=u32::MAX.into())).or("1");
/// For each exercise in turn, a line for each gap.
pub(super) const ANSWERS: Param<String> =
    Param::option("answers", "help-worksheet-count", |it| it.string()).repeated().verbatim();

/// The exercise that is asked for, or the last, and its number.
fn entry<'a>(call: &Call, handout: &'a Handout) -> Result<(&'a Dealt, usize)> {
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
    fn of(call: &Call) -> Result<Self> {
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
    exercises: Vec<ScreenExercise>,
}

#[derive(Serialize, TS)]
struct ScreenExercise {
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
    fn of(call: &Call) -> Result<Self> {
        let ((job, handout), lang) = (one_copy(call)?, call.lang());
        let statement = |entry: &Dealt| {
            let given = job.assignment(entry, Voice { ruled: false, ..job.voice });
            let (html, typing) =
                (unbroken(&fragment(&job.alone(&given))), given.typing.as_ref().map(text));
            let gap = |name| Gap { name: lang.say(name).to_string(), digits: typing.is_none() };
            ScreenExercise { html, gaps: given.gaps.iter().map(gap).collect(), typing }
        };
        let exercises = handout.entries.iter().map(statement).collect();
        Ok(Self { title: job.booklet.title.clone(), exercises })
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
    fn of(call: &Call) -> Result<Self> {
        let ((job, handout), lang) = (one_copy(call)?, call.lang());
        let mark = |(entry, answers): (&Dealt, String)| {
            let (task, expected) = (job.task(entry, job.voice), entry.exercise.expected());
            let given = task.assignment();
            let read = |(typed, it): (&str, _)| response(typed.trim(), it, &given.style, lang);
            let responses = Vec::from_iter(answers.split('\n').zip(&expected).map(read));
            let marking = entry.exercise.mark(&responses);
            let hint = match marking.finding {
                Finding::Unreadable(_) => given.typing,
                Finding::Calculation(_) => None,
                _ => marking.marks.contains(&GapMark::Wrong).then(|| task.hint(&marking.marks)),
            };
            Marked {
                marks: marking.marks.iter().map(|&mark| mark.into()).collect(),
                solved: marking.finding == Finding::Solved,
                verdict: text(&lang.say(&verdict(&given.gaps, marking.finding, &responses))),
                hint: hint.map(|it| text(&it)),
            }
        };
        Ok(Self(handout.entries.iter().zip(ANSWERS.all(call)?).map(mark).collect()))
    }
}
