//! The page's gallery: the 880 squares of order 4, a shelf at a time, by property and by pattern.

use recrea::magic::{Enumeration, Property, Square, SquareKind};
use recrea_document::render::{html, svg};
use recrea_document::{Cell, Tone};
use serde_json::{Value, json};

use super::pairing::Pairing;
use crate::magic::output;
use crate::{Answered, Audience, Call, Choice, Command, Lang, ParamSpec};

pub(super) const COMMAND: Command = Command {
    path: "magic gallery",
    audience: Audience::Page,
    params: &[&[
        ParamSpec::option("property", ""),
        ParamSpec::option("pattern", ""),
        ParamSpec::option("square", ""),
    ]],
    formats: &[],
    examples: &[],
    run,
};

const SHELF: usize = 12;

/// A name, and the squares that it keeps.
type Filter = (&'static str, fn(&Square) -> bool);

const FILTERS: [Filter; 4] = [
    ("any", |_| true),
    ("quarters", |square| [0, 1, 4, 5].iter().map(|&cell| square.cells()[cell]).sum::<i64>() == 34),
    ("associative", |square| square.check().has(Property::Associative)),
    ("pandiagonal", |square| square.check().has(Property::Pandiagonal)),
];

struct Exhibit {
    /// Its place in the sorted list, from 1.
    number: usize,
    square: Square,
    class: Pairing,
}

/// A pattern or a square that the other filters leave out gives way to them.
fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let lang = call.lang();
    let squares = Enumeration::new(4, SquareKind::Magic).into_iter().flat_map(Enumeration::squares);
    let exhibit = |(number, square)| Exhibit { number, class: Pairing::class_of(&square), square };
    let all = Vec::from_iter((1..).zip(squares).map(exhibit));
    let mut classes = Vec::from_iter(all.iter().map(|exhibit| exhibit.class));
    classes.sort_unstable();
    classes.dedup();

    let (property, keeps) =
        call.choice("property", &FILTERS.map(|filter| (filter.0, filter)))?.unwrap_or(FILTERS[0]);
    let mut shown = Vec::from_iter(all.iter().filter(|exhibit| keeps(&exhibit.square)));
    let sizes = Vec::from_iter(
        classes.iter().map(|class| shown.iter().filter(|it| it.class == *class).count()),
    );
    let pattern = call
        .integer("pattern", 1..=classes.len() as u64)?
        .filter(|&pattern: &usize| sizes[pattern - 1] > 0);
    shown.retain(|exhibit| pattern.is_none_or(|pattern| exhibit.class == classes[pattern - 1]));
    let wanted = call.integer("square", 1..=all.len() as u64)?;
    let at = shown.iter().position(|exhibit| Some(exhibit.number) == wanted).unwrap_or(0);
    let (start, number_at) = (at - at % SHELF, |index: usize| shown.get(index).map(|it| it.number));
    let shelf = &shown[start..shown.len().min(start + SHELF)];

    let patterns = (1_usize..).zip(&classes).zip(&sizes).map(|((index, class), &count)| {
        let label = say!(lang, "gallery-pattern", index = index, count = count);
        json!({ "count": count, "svg": svg::element(&class.picture(&label)) })
    });
    let thumbnails = shelf.iter().map(|Exhibit { number, square, .. }| {
        let label = say!(lang, "gallery-square", number = *number).to_string();
        json!({ "number": number, "label": label, "cells": square.cells() })
    });
    let range = say!(
        lang,
        "gallery-range",
        first = start + 1,
        last = start + shelf.len(),
        count = shown.len()
    );
    Ok(Box::new(json!({
        "meaning": say!(lang, "gallery-meaning", property = Choice(property)).to_string(),
        "pattern": pattern,
        "patterns": Value::from_iter(patterns),
        "shelf": Value::from_iter(thumbnails),
        "range": range.to_string(),
        "earlier": start.checked_sub(SHELF).and_then(number_at),
        "later": number_at(start + SHELF),
        "previous": at.checked_sub(1).and_then(number_at),
        "next": number_at(at + 1),
        "chosen": portrait(shown[at], lang),
    })))
}

/// One square, large, with each complementary pair in its own colour.
fn portrait(Exhibit { number, square, .. }: &Exhibit, lang: Lang) -> Value {
    let title = say!(lang, "gallery-square", number = *number);
    let cells = square
        .map(|&value| Cell::toned(value.to_string(), Tone::Hue(value.min(17 - value) as u8 - 1)));
    let rows =
        square.rows().map(|row| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" "));
    let rows = rows.collect::<Vec<_>>().join("\n");
    let held = FILTERS.iter().filter(|(_, keeps)| keeps(square));
    let facts =
        held.map(|(name, _)| html::text(&say!(lang, "gallery-fact", property = Choice(name))));
    json!({
        "number": number,
        "title": title.to_string(),
        "svg": svg::element(&output::picture(&cells, rows.replace('\n', ", "))),
        "pairs": svg::element(&Pairing::of(square).picture(say!(lang, "gallery-pairs"))),
        "facts": Value::from_iter(facts),
        "rows": rows,
    })
}
