//! One moment of a lesson, for the page: a step to watch, or a question to answer.

use recrea::magic::Method;
use recrea_document::Text;
use recrea_document::render::{html, svg};
use serde_json::{Value, json};

use super::lesson::{Lesson, Scene};
use super::{refusal, rule, title};
use crate::magic::line::place;
use crate::{Answered, Call, Lang, Message};

/// Beyond this, a picture's numbers are too small to read.
const LARGEST_ORDER: u64 = 32;

pub(super) fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    call.integer::<usize>("order", 1..=LARGEST_ORDER)?;
    let (lang, construction) = (call.lang(), super::construction(call)?);
    let lesson = Lesson::new(&construction).map_err(|error| refusal::problem(&error, lang))?;
    let at = call.integer("at", 0..=u64::from(u32::MAX))?.unwrap_or(0);
    let (count, scene, mut view) =
        if call.has("turn") { question(&lesson, at, lang) } else { step(&lesson, at, lang) };
    let method = construction.method();
    view["at"] = at.min(count).into();
    view["count"] = count.into();
    view["method"] = method.map(Method::name).into();
    view["title"] = method.map(|method| lang.say(&title(method)).to_string()).into();
    view["rule"] = words(&rule(method), lang);
    view["choices"] = method.is_some_and(Method::has_choices).into();
    view["picture"] = svg::element(&scene.picture(lang)).into();
    view["board"] = json!(scene.board_in_picture());
    view["rows"] = json!(Vec::from_iter(scene.numbers.rows()));
    if at >= count {
        let ([falling, rising], sum) = (construction.diagonals(), construction.constant());
        let verdict = match construction.is_magic() {
            true => msg!("magic-build-magic", sum = sum),
            false => msg!("magic-lesson-semi-magic", sum = sum, falling = falling, rising = rising),
        };
        view["verdict"] =
            json!({ "magic": construction.is_magic(), "text": words(&verdict, lang) });
    }
    Ok(Box::new(view))
}

fn words(message: &Message, lang: Lang) -> Value {
    html::text(&lang.say(message)).into()
}

/// The board after `at` steps.
fn step(lesson: &Lesson, at: usize, lang: Lang) -> (usize, Scene<'_>, Value) {
    let scene = lesson.scene(at);
    let sentence = html::text(&scene.sentence(lang));
    (lesson.len(), scene, json!({ "sentence": sentence }))
}

/// The board after `at` right answers, and the next question.
fn question(lesson: &Lesson, at: usize, lang: Lang) -> (usize, Scene<'_>, Value) {
    let questions = lesson.questions();
    let Some(question) = questions.get(at) else {
        return (questions.len(), lesson.scene(lesson.len()), json!({ "sentence": "" }));
    };
    let scene = lesson.scene_before(question);
    let recalled = if question.shown == 0 { scene.sentence(lang) } else { Text::default() };
    // The step's own sentence would give away the rest of its numbers.
    let reason = if questions.get(at + 1).is_some_and(|next| next.step == question.step) {
        say!(lang, "magic-turn-placed", number = question.number, place = place(question.place))
    } else {
        lesson.scene(question.step + 1).sentence(lang)
    };
    let view = json!({
        "sentence": html::text(&recalled),
        "question": {
            "prompt": words(&msg!("magic-turn-prompt", number = question.number), lang),
            "answer": question.place,
            "hint": words(&lesson.hint(question), lang),
            "reason": html::text(&reason),
        },
    });
    (questions.len(), scene, view)
}
