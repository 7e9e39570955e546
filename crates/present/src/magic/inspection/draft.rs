//! The page's editor: a grid as it is being typed, with its totals and its properties.

use std::cmp::Reverse;

use recrea::magic::{Operation, Property, Square, Value};
use recrea_document::render::html;
use recrea_document::{Document, Text, Tone};
use recrea_formats::cell::{self, Style};
use serde_json::{Value as Json, json};

use super::findings::Findings;
use super::subject::Subject;
use super::{property, sums};
use crate::magic::output::Grid;
use crate::magic::value::Pen;
use crate::magic::{input, line};
use crate::{
    Answer, Answered, Arg, Audience, Call, Command, Format, Lang, Message, Object, Output,
    ParamSpec, Problem,
};

/// The greatest order that the editor shows.
const MOST_ORDER: usize = 16;

pub(super) const COMMAND: Command = Command {
    path: "magic draft",
    audience: Audience::Page,
    // `cells` has the texts in reading order, apart by semicolons, and `before` has them as they
    // were before a swap. A paste comes as `file`, in place of `cells`.
    params: &[
        input::PARAMS,
        input::OPERATION,
        &[
            ParamSpec::option("cells", "").verbatim(),
            ParamSpec::option("before", "").verbatim(),
            ParamSpec::option("property", ""),
        ],
    ],
    formats: &[Format::Csv, Format::Latex, Format::Svg],
    examples: &[],
    run,
};

struct Draft<'a> {
    call: &'a Call<'a>,
    grid: Square<Option<Value>>,
    style: Style,
    /// The cells that cannot be read, in reading order, and why.
    mistakes: Vec<(usize, Message)>,
    operation: Operation,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    match call.text("cells") {
        Some(cells) => Ok(Box::new(Draft::read(call, cells)?)),
        None => pasted(call),
    }
}

fn too_large() -> Problem {
    msg!("magic-draft-too-large", most = MOST_ORDER).into()
}

/// The texts to put in the cells for a paste.
fn pasted<'a>(call: &Call) -> Answered<'a> {
    let (grid, source) = input::read_exact(call)?;
    if grid.order() > MOST_ORDER {
        return Err(too_large());
    }
    let point = if source.style.comma || call.lang() == Lang::Fr { "," } else { "." };
    let text = |value: &Value| source.style.write(value).replace('.', point).replace('*', "×");
    let texts = grid.map(|cell| cell.as_ref().map(text).unwrap_or_default());
    let notes = Text::join(source.remarks(call.lang()), " ").to_string();
    Ok(Box::new(json!({ "cells": texts.cells(), "notes": notes })))
}

impl<'a> Draft<'a> {
    fn read(call: &'a Call<'a>, cells: &str) -> Result<Self, Problem> {
        let texts = cells.split(';').take(MOST_ORDER * MOST_ORDER + 1).collect();
        let texts: Square<&str> = Square::from_cells(texts).ok_or_else(too_large)?;
        let (mut style, mut mistakes, mut at) = (Style::default(), Vec::new(), 0);
        let operation = input::operation(call)?;
        let grid = texts.map(|text| {
            let (value, written) = cell::read(text).unwrap_or_else(|error| {
                let place = line::place((at / texts.order(), at % texts.order()));
                let (text, fault) = (Arg::excerpt(text), input::cell_error(error));
                let told = msg!("magic-draft-mistake", place = place, text = text, fault = fault);
                mistakes.push((at, told));
                (None, Style::default())
            });
            let value = match value {
                Some(value) if operation == Operation::Multiply && !value.is_number() => {
                    mistakes.push((at, msg!("magic-check-letters")));
                    None
                }
                value => value,
            };
            style.merge(&written);
            at += 1;
            value
        });
        Ok(Self { call, grid, style, mistakes, operation })
    }

    /// The square and its check, once every cell is filled.
    fn checked(&self) -> Result<Option<(Subject, Findings)>, Problem> {
        let cells = self.grid.cells().iter().cloned().collect::<Option<Vec<Value>>>();
        let Some(subject) = cells.and_then(Square::from_cells).map(Subject::Exact) else {
            return Ok(None);
        };
        let findings = Findings::of(&subject, self.operation, self.call)?;
        Ok(Some((subject, findings)))
    }

    /// What a swap kept, lost and gained.
    fn survivors(&self, now: &Findings, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::default();
        let before = self.call.text("before").map(|cells| Self::read(self.call, cells));
        let Some((_, was)) = before.transpose()?.map(|it| it.checked()).transpose()?.flatten()
        else {
            return Ok(document);
        };
        let changes = [
            ("magic-draft-kept", Tone::Good, (true, true)),
            ("magic-draft-lost", Tone::Bad, (true, false)),
            ("magic-draft-gained", Tone::Accent, (false, true)),
        ];
        for (key, tone, change) in changes {
            let changed = Property::ALL.iter().filter(|&&it| (was.has(it), now.has(it)) == change);
            let names: Vec<_> = changed.map(|&it| lang.say(&property::quality(it))).collect();
            if !names.is_empty() {
                document.note(tone, say!(lang, key, properties = lang.all_of(names)));
            }
        }
        Ok(document)
    }
}

/// The total of most full lines; on a tie, the earliest line's.
fn usual(totals: &[&Value]) -> Option<Value> {
    let count = |total: &&Value| totals.iter().filter(|other| *other == total).count();
    totals.iter().min_by_key(|total| Reverse(count(total))).map(|&total| total.clone())
}

/// The groups of cells that a property is about, each with its calculation and whether it agrees.
fn groups(property: Property, subject: &Subject, pen: Pen) -> Vec<Json> {
    let n = subject.order();
    let mut all = Vec::new();
    for family in property.families(n) {
        let totalled = family.filter_map(|group| {
            let (total, text) = property::total(property, subject, &group, pen)?;
            Some((group, total, text))
        });
        let totalled: Vec<_> = totalled.collect();
        let usual = usual(&Vec::from_iter(totalled.iter().map(|(_, total, _)| total)));
        all.extend(totalled.into_iter().map(|(group, total, text)| {
            let cells = Vec::from_iter(group.iter().map(|(r, c)| r * n + c));
            json!({ "cells": cells, "html": html::text(&text), "agrees": Some(total) == usual })
        }));
    }
    all
}

/// The cells that keep a square from being normal, as one group.
fn strays(subject: &Subject, pen: Pen) -> Vec<Json> {
    let square = subject.exact();
    let cells = square.cells();
    let is_stray = |at: &usize| {
        !cells[*at].to_i64().is_some_and(|number| (1..=cells.len() as i64).contains(&number))
            || cells.iter().filter(|other| **other == cells[*at]).count() > 1
    };
    let strays = Vec::from_iter((0..cells.len()).filter(is_stray));
    let text = say!(pen.lang, "magic-draft-strays", count = strays.len(), cells = cells.len());
    let agrees = strays.is_empty();
    let marked = if agrees { Vec::from_iter(0..cells.len()) } else { strays };
    vec![json!({ "cells": marked, "html": html::text(&text), "agrees": agrees })]
}

impl Answer for Draft<'_> {
    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(Object::new().streamed("rows", |out| Grid::values(&self.grid, &self.style).json(out)))
    }

    /// What is still to be typed or mended.
    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::default();
        let blanks = self.grid.cells().iter().filter(|cell| cell.is_none()).count();
        match self.mistakes.first() {
            Some((_, mistake)) => document.note(Tone::Bad, lang.say(mistake)),
            None => document.note(Tone::Muted, say!(lang, "magic-draft-blanks", count = blanks)),
        };
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match (self.mistakes.first(), out.format) {
            (Some((_, mistake)), _) => Err(mistake.clone().into()),
            (None, Format::Text | Format::Json) => out.standard(self),
            (None, _) => Grid::values(&self.grid, &self.style).write(out),
        }
    }

    fn view(&self, lang: Lang) -> Result<Json, Problem> {
        let (pen, order) =
            (Pen { style: &self.style, operation: self.operation, lang }, self.grid.order());
        let tallies = sums::tallies(&self.grid, pen);
        let full = tallies.iter().filter(|tally| tally.blanks == 0);
        let target = usual(&Vec::from_iter(full.filter_map(|tally| tally.total.as_ref())));
        let mut view = json!({
            "lines": sums::view(&tallies, target.as_ref(), pen),
            "mistakes": Vec::from_iter(self.mistakes.iter().map(|(at, _)| at)),
            "verdict": html::fragment(&self.document(lang)?),
            "details": "",
            "survivors": "",
            "properties": [],
            "groups": [],
        });
        let Some((subject, findings)) = self.checked()? else { return Ok(view) };

        let mut details = findings.document(&subject, pen);
        view["verdict"] = html::fragment(&details.blocks.remove(0).into()).into();
        details.blocks.extend(findings.repeats(pen));
        view["details"] = html::fragment(&details).into();
        view["survivors"] = html::fragment(&self.survivors(&findings, lang)?).into();
        let properties = Property::ALL.iter().filter(|it| it.fits(order)).map(|&it| {
            let reason =
                (!findings.has(it)).then(|| property::reason(it, &subject, &findings, pen));
            json!({
                "name": it.name(),
                "label": lang.say(&property::name(it)).to_string(),
                "meaning": lang.say(&property::meaning(it, order)).to_string(),
                "reason": reason.map(|reason| html::text(&lang.say(&reason))),
            })
        });
        view["properties"] = properties.collect();
        view["groups"] = match self.call.choice("property", &property::choices())? {
            Some(Property::Normal) => strays(&subject, pen).into(),
            Some(chosen) => groups(chosen, &subject, pen).into(),
            None => json!([]),
        };
        Ok(view)
    }
}
