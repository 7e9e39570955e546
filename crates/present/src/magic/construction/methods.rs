//! `magic methods`: the methods, and why each does or does not fit an order.

use recrea::magic::{Method, Misfit};
use recrea_document::render::html;
use recrea_document::{Block, Document, Text, Tone};
use serde_json::{Value, json};

use super::{refusal, title};
use crate::{Answer, Answered, Call, Lang, Message, Object, Problem};

struct Methods {
    order: Option<usize>,
}

pub(super) fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    Ok(Box::new(Methods { order: super::order(call)? }))
}

impl Methods {
    fn applies(&self, method: Method) -> Option<bool> {
        self.order.map(|order| method.fits(order).is_ok())
    }

    /// The orders that the method fits, or what stops it at this one.
    fn reason(&self, method: Method) -> Message {
        match self.order.map(|order| (order, method.fits(order))) {
            Some((order, Err(reason))) => refusal::misfit(method, order, reason),
            _ => msg!(format!("magic-method-{method}-orders")),
        }
    }
}

impl Answer for Methods {
    fn json(&self) -> Result<Object<'_>, Problem> {
        let entry = |&method: &Method| {
            let reason = self.order.and_then(|order| method.fits(order).err()).map(code);
            json!({ "name": method.name(), "applies": self.applies(method), "reason": reason })
        };
        Ok(Object::new()
            .with("order", self.order)
            .with("default", self.order.and_then(Method::default_for).map(Method::name))
            .list("methods", Method::ALL.iter().map(entry)))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let facts = |applies: Option<bool>| {
            let fact = |&method: &Method| {
                let (title, reason) = (lang.say(&title(method)).strong(), self.reason(method));
                let entry = say!(lang, "magic-methods-entry", title = title, reason = reason);
                (Text::code(method.name()), entry)
            };
            let methods = Method::ALL.iter().filter(|&&method| self.applies(method) == applies);
            Block::Facts(methods.map(fact).collect())
        };
        let Some(order) = self.order else {
            let mut document = Document::titled(say!(lang, "magic-methods-title"));
            document.push(facts(None)).paragraph(say!(lang, "magic-methods-defaults"));
            return Ok(document);
        };
        let mut document = Document::titled(say!(lang, "magic-methods-title-order", order = order));
        match Method::default_for(order) {
            None => document.note(Tone::Bad, say!(lang, "magic-order-two")),
            Some(usual) => document
                .note(Tone::Good, say!(lang, "magic-methods-fit", usual = usual.name()))
                .push(facts(Some(true)))
                .note(Tone::Bad, say!(lang, "magic-methods-misfit"))
                .push(facts(Some(false))),
        };
        Ok(document)
    }

    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        let entry = |&method: &Method| {
            json!({
                "name": method.name(),
                "title": lang.say(&title(method)).to_string(),
                "applies": self.applies(method),
                "reason": html::text(&lang.say(&self.reason(method))),
            })
        };
        Ok(json!({
            "methods": Value::from_iter(Method::ALL.iter().map(entry)),
            "usual": self.order.and_then(Method::default_for).map(Method::name),
        }))
    }
}

fn code(reason: Misfit) -> &'static str {
    match reason {
        Misfit::NotOdd => "not-odd",
        Misfit::NotMultipleOfFour => "not-multiple-of-4",
        Misfit::NotTwiceOdd => "not-twice-odd",
        Misfit::NotMultipleOfEight => "not-multiple-of-8",
        Misfit::NoFactors => "no-factors",
        _ => "no-square",
    }
}
