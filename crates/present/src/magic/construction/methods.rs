//! `magic methods`: the methods, and why each does or does not fit an order.

use recrea::magic::{Construction, Method, Misfit};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::{refusal, title};
use crate::{Call, Command, Format, Message, Output, Param, Result};

const ORDER: Param<usize> = Param::optional("order", "help-magic-methods-order", |it| {
    it.integer(1..=Construction::MAX_ORDER as u64)
});

pub(super) const COMMAND: Command =
    Command::new("magic methods", run).taking(&[&[ORDER.spec]]).examples(&["6"]);

#[derive(Serialize)]
struct MethodsJson<'a> {
    order: Option<usize>,
    default: Option<Method>,
    methods: &'a [MethodFit],
}

#[derive(Serialize)]
struct MethodFit {
    name: Method,
    applies: Option<bool>,
    reason: Option<Misfit>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let order = ORDER.given(call)?;
    let methods = Method::ALL.iter().map(|&name| {
        let fit = order.map(|order| name.fits(order));
        MethodFit { name, applies: fit.map(|it| it.is_ok()), reason: fit.and_then(Result::err) }
    });
    let (default, methods) = (order.and_then(Method::default_for), &Vec::from_iter(methods));
    if out.format == Format::Json {
        return out.json(&MethodsJson { order, default, methods });
    }
    let lang = call.lang();
    let facts = |applies: Option<bool>| {
        let fact = |&MethodFit { name, .. }| {
            let (title, reason) = (lang.say(&title(name.name())).strong(), reason(name, order));
            (Text::code(name.name()), say!(lang, "magic-methods-entry", title, reason))
        };
        Block::Facts(methods.iter().filter(|it| it.applies == applies).map(fact).collect())
    };
    let Some(order) = order else {
        let title = Block::Heading(1, say!(lang, "magic-methods-title"));
        return out.show([title, facts(None), say!(lang, "magic-methods-defaults").into()]);
    };
    out.show(Document::titled(say!(lang, "magic-methods-title-order", order)))?;
    let Some(usual) = default else { return out.notes(Tone::Bad, [msg!("magic-order-two")]) };
    out.notes(Tone::Good, [msg!("magic-methods-fit", usual = usual.name())])?;
    out.show(facts(Some(true)))?;
    out.notes(Tone::Bad, [msg!("magic-methods-misfit")])?;
    out.show(facts(Some(false)))
}

/// The orders that the method fits, or what stops it at this one.
pub(super) fn reason(method: Method, order: Option<usize>) -> Message {
    match order.map(|order| (order, method.fits(order))) {
        Some((order, Err(reason))) => refusal::misfit(method, order, reason),
        _ => msg!(format!("magic-method-{method}-orders")),
    }
}
