//! `magic methods`: the methods, and why each does or does not fit an order.

use recrea::magic::{Construction, Method, Misfit};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::{refusal, title};
use crate::{Answer, Answered, Audience, Call, Command, Lang, Message, Output, Param, Problem};

const ORDER: Param<usize> = Param::optional("order", "help-magic-methods-order", |it| {
    it.integer(1..=Construction::MAX_ORDER as u64)
});

pub(super) const COMMAND: Command = Command {
    path: "magic methods",
    audience: Audience::Everyone,
    params: &[&[ORDER.spec]],
    formats: &[],
    examples: &["6"],
    run,
};

#[derive(Serialize)]
struct Methods {
    order: Option<usize>,
    default: Option<Method>,
    methods: Vec<MethodFit>,
}

#[derive(Serialize)]
struct MethodFit {
    name: Method,
    applies: Option<bool>,
    reason: Option<Misfit>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let order = ORDER.given(call)?;
    let methods = Method::ALL.iter().map(|&name| {
        let fit = order.map(|order| name.fits(order));
        MethodFit { name, applies: fit.map(|it| it.is_ok()), reason: fit.and_then(Result::err) }
    });
    let default = order.and_then(Method::default_for);
    Ok(Box::new(Methods { order, default, methods: methods.collect() }))
}

/// The orders that the method fits, or what stops it at this one.
pub(super) fn reason(method: Method, order: Option<usize>) -> Message {
    match order.map(|order| (order, method.fits(order))) {
        Some((order, Err(reason))) => refusal::misfit(method, order, reason),
        _ => msg!(format!("magic-method-{method}-orders")),
    }
}

impl Answer for Methods {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        out.json(self)
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let facts = |applies: Option<bool>| {
            let fact = |&MethodFit { name, .. }| {
                let (title, why) = (lang.say(&title(name.name())), reason(name, self.order));
                let entry = say!(lang, "magic-methods-entry", title = title.strong(), reason = why);
                (Text::code(name.name()), entry)
            };
            Block::Facts(self.methods.iter().filter(|it| it.applies == applies).map(fact).collect())
        };
        let Some(order) = self.order else {
            let mut document = Document::titled(say!(lang, "magic-methods-title"));
            document.push(facts(None)).paragraph(say!(lang, "magic-methods-defaults"));
            return Ok(document);
        };
        let mut document = Document::titled(say!(lang, "magic-methods-title-order", order));
        match self.default {
            None => document.note(Tone::Bad, say!(lang, "magic-order-two")),
            Some(usual) => document
                .note(Tone::Good, say!(lang, "magic-methods-fit", usual = usual.name()))
                .push(facts(Some(true)))
                .note(Tone::Bad, say!(lang, "magic-methods-misfit"))
                .push(facts(Some(false))),
        };
        Ok(document)
    }
}
