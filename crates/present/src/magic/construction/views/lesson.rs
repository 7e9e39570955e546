//! One moment of a lesson: a step to watch, or a question to answer.

use recrea::magic::{BuildQuestion, Construction, Place, Property};
use recrea_document::render::{html, svg};
use serde::Serialize;
use ts_rs::TS;

use crate::magic::construction::lesson::Lesson;
use crate::magic::construction::params::{METHOD, REQUIRE, SEED};
use crate::magic::construction::{requested_square, rule, title};
use crate::shared::lines::place;
use crate::{Call, Lang, Param, Problem, View, ViewRoute};

/// Beyond this, a picture's numbers are too small to read.
pub(crate) const LARGEST_ORDER: u64 = 32;
/// The properties that the page offers.
pub(crate) const REQUIRED: [Property; 5] = {
    use Property::*;
    [Pandiagonal, Associative, Ultramagic, MostPerfect, Bimagic]
};

const ORDER: Param<usize> =
    Param::required("order", "help-magic-build-order", |it| it.integer(1..=LARGEST_ORDER));
/// The number of steps taken, or of questions answered.
const AT: Param<usize> = Param::option("at", "", |it| it.integer(0..=u32::MAX as u64)).or("0");
const TURN: Param = Param::flag("turn", "");

pub(crate) const ROUTE: ViewRoute = ViewRoute::to::<LessonView>(
    "magic lesson",
    &[&[ORDER.spec, METHOD.spec, REQUIRE.spec, SEED.spec, AT.spec, TURN.spec]],
);

#[derive(Serialize, TS)]
struct LessonView {
    at: usize,
    count: usize,
    method: &'static str,
    title: String,
    rule: String,
    /// Whether a seed gives another square.
    choices: bool,
    picture: String,
    /// The square's left, top, width and height, as fractions of the picture's.
    board: [f64; 4],
    rows: Vec<Vec<Option<i64>>>,
    sentence: String,
    question: Option<QuestionView>,
    verdict: Option<VerdictView>,
}

#[derive(Serialize, TS)]
struct QuestionView {
    prompt: String,
    answer: Place,
    hint: String,
    /// What to say once it is answered.
    reason: String,
}

#[derive(Serialize, TS)]
struct VerdictView {
    magic: bool,
    text: String,
}

impl View for LessonView {
    fn of(call: &Call) -> Result<Self, Problem> {
        ORDER.get(call)?;
        let (lang, built) = (call.lang(), requested_square(call)?.0.construction);
        let lesson = Lesson::new(&built)?;
        let questions = TURN.is_given(call).then(|| BuildQuestion::all(&lesson.steps));
        let count = questions.as_ref().map_or(lesson.steps.len(), Vec::len);
        let at = AT.get(call)?.min(count);
        let question = questions.as_ref().and_then(|questions| questions.get(at));
        let (scene, is_told) = match (question, &questions) {
            (Some(question), Some(all)) => {
                // Under a question, only a step that sets it up is told: an answer would mislead.
                let follows_answer =
                    all[..at].last().is_some_and(|it| it.step + 1 == question.step);
                (lesson.scene_before(question), question.shown == 0 && !follows_answer)
            }
            (_, Some(_)) => (lesson.scene(lesson.steps.len()), false),
            (_, None) => (lesson.scene(at), true),
        };
        Ok(Self {
            at,
            count,
            method: built.name(),
            title: lang.say(&title(built.name())).to_string(),
            rule: html::text(&lang.say(&rule(built.name()))),
            choices: built.has_choices(),
            picture: svg::element(&scene.picture(lang)),
            board: scene.board_in_picture(),
            rows: scene.numbers.rows().map(<[_]>::to_vec).collect(),
            sentence: if is_told { html::text(&scene.sentence(lang)) } else { String::new() },
            question: question.map(|question| QuestionView::new(&lesson, question, lang)),
            verdict: (at == count).then(|| VerdictView::new(&built, lang)),
        })
    }
}

impl QuestionView {
    fn new(lesson: &Lesson, question: &BuildQuestion, lang: Lang) -> Self {
        let BuildQuestion { step, number, place: answer, .. } = *question;
        // The sentence of a longer step would speak of other numbers than this one.
        let reason = if lesson.steps[step].writes.len() > 1 {
            say!(lang, "magic-turn-placed", number, place = place(answer))
        } else {
            lesson.scene(step + 1).sentence(lang)
        };
        Self {
            prompt: html::text(&say!(lang, "magic-turn-prompt", number)),
            answer,
            hint: html::text(&lang.say(&lesson.hint(question))),
            reason: html::text(&reason),
        }
    }
}

impl VerdictView {
    fn new(built: &Construction, lang: Lang) -> Self {
        let ([falling, rising], sum) = (built.diagonals(), built.constant());
        let text = match built.is_magic() {
            true => msg!("magic-build-magic", sum),
            false => msg!("magic-lesson-semi-magic", sum, falling, rising),
        };
        Self { magic: built.is_magic(), text: html::text(&lang.say(&text)) }
    }
}
