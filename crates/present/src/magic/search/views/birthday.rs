//! A birthday square as a card.

use recrea::magic::CellPattern;
use recrea_document::Tone;
use recrea_document::render::{html, svg};
use serde::Serialize;
use ts_rs::TS;

use crate::magic::search::birthday::{COMMAND, Card};
use crate::shared::square_picture;
use crate::{Call, Result, View, ViewRoute};

pub(crate) const ROUTE: ViewRoute = ViewRoute::of::<BirthdayView>(COMMAND);

#[derive(Serialize, TS)]
struct BirthdayView {
    date: String,
    title: String,
    svg: String,
    sum: String,
    patterns: Vec<CellPatternView>,
    origin: String,
    flawed: bool,
}

#[derive(Serialize, TS)]
struct CellPatternView {
    name: String,
    svg: String,
    addition: String,
}

impl View for BirthdayView {
    fn of(call: &Call) -> Result<Self> {
        let (card, lang) = (Card::read(call)?, call.lang());
        let pattern = |pattern: CellPattern| {
            let (name, addition) = card.addition(pattern, lang);
            let cells = card.cells(|place| pattern.group(place).map_or(Tone::Plain, Tone::Hue));
            let svg = svg::element(&square_picture(&cells, &name));
            CellPatternView { name: name.to_string(), svg, addition: addition.to_string() }
        };
        Ok(Self {
            date: card.birthday.date.to_string(),
            title: card.title(lang).to_string(),
            svg: svg::element(&card.picture(lang)),
            sum: html::text(&say!(lang, "birthday-sum", sum = card.birthday.constant)),
            patterns: card.birthday.patterns().map(pattern).collect(),
            origin: html::text(&lang.say(&card.origin())),
            flawed: card.birthday.flaw.is_some(),
        })
    }
}
