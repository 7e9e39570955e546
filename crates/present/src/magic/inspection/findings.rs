//! What a check found, in JSON and in words.

use recrea::magic::{
    AnySquare, CheckError, GroupTotal, Inspection, Line, Place, Property, Shortfall, Value,
};
use recrea_document::{Block, Document, Text, Tone};
use recrea_formats::cell::Style;
use serde::Serialize;

use crate::shared::grid_input::{GridSource, OPERATION};
use crate::shared::{GridOutput, JsonCell, NumberStyle, bracketed, lines, property};
use crate::{Call, Choice, Lang, Message, Result};

/// The greatest order that is drawn in boxes.
pub(super) const MOST_DRAWN: usize = 32;
/// How many faults, or repeated values, are put into words.
const MOST_TOLD: usize = 12;
/// The most terms of a sum that is written out.
const MOST_TERMS: usize = 12;

/// Checks a square under the call's operation.
pub(super) fn inspect(square: AnySquare, call: &Call) -> Result<Inspection> {
    square.inspect(OPERATION.get(call)?, call.watch()).map_err(|error| match error {
        CheckError::Stopped(stopped) => stopped.into(),
        CheckError::TooLarge => {
            msg!("magic-check-product-order", most = AnySquare::MAX_EXACT_ORDER).into()
        }
        _ => msg!("magic-check-letters").into(),
    })
}

#[derive(Serialize)]
pub(super) struct FindingsJson<'a> {
    order: usize,
    magic: bool,
    constant: Option<JsonCell>,
    properties: &'a [Property],
    faults: Vec<lines::FaultJson>,
}

impl<'a> FindingsJson<'a> {
    pub fn new(inspection: &'a Inspection, style: &Style) -> Self {
        let fault = |(line, sum)| lines::FaultJson::new(line, JsonCell::new(sum, style));
        Self {
            order: inspection.square().order(),
            magic: inspection.is_magic(),
            constant: inspection.constant().map(|constant| JsonCell::new(constant, style)),
            properties: inspection.properties(),
            faults: inspection.faults().map(fault).collect(),
        }
    }
}

/// The failing lines in one sentence, for a format that has no room for them.
pub(super) fn caveat(inspection: &Inspection, style: &Style) -> Option<Message> {
    let told = inspection.faults().take(MOST_TOLD).map(|(line, sum)| {
        msg!("magic-check-makes", line = lines::phrase(line), total = style.write(sum))
    });
    let lines = told.reduce(|first, next| msg!("magic-check-then", first, next))?;
    let (common, more) =
        (style.write(inspection.common_sum()), inspection.faults().count() > MOST_TOLD);
    Some(msg!("magic-check-caveat", lines, common, more))
}

/// A check, ready to be put into words.
#[derive(Clone, Copy)]
pub(super) struct Findings<'a> {
    pub inspection: &'a Inspection,
    pub source: &'a GridSource,
    pub lang: Lang,
}

impl<'a> Findings<'a> {
    pub fn numbers(self) -> NumberStyle<'a> {
        self.source.numbers(self.inspection.operation(), self.lang)
    }

    /// The square in boxes, with its failing lines in red.
    pub fn drawn(self) -> Option<Block> {
        let (square, faults) = (self.inspection.square(), self.inspection.faults());
        let n = Some(square.order()).filter(|&order| order <= MOST_DRAWN)?;
        let mut rows = GridOutput::square(square, &self.source.style).cells(self.lang);
        // A square that is red all over would point at nothing.
        if faults.clone().count() <= 4 {
            faults
                .flat_map(|(line, _)| line.places(n))
                .for_each(|(r, c)| rows[r][c].tone = Tone::Bad);
        }
        Some(Block::Grid(rows))
    }

    /// Magic or not, in one sentence.
    pub fn verdict(self) -> Block {
        let (found, lang, operation) = (self.inspection, self.lang, self.numbers().variant());
        let (common, faults) = (self.numbers().value(found.common_sum()), found.faults().count());
        let text = if found.is_magic() {
            say!(lang, "magic-check-magic", operation, constant = common)
        } else if found.has(Property::Semimagic) {
            say!(lang, "magic-check-semimagic", common, faults)
        } else {
            say!(lang, "magic-check-not-magic", operation, common, faults)
        };
        Block::Note(if found.is_magic() { Tone::Good } else { Tone::Bad }, text)
    }

    /// The failing lines, and the cell to change if one is enough. A page has no `flags` to offer.
    pub fn faults(self, flags: bool) -> Document {
        let (found, lang, numbers) = (self.inspection, self.lang, self.numbers());
        let fact = |(line, total): (Line, &Value)| {
            let places = line.places(found.square().order()).collect();
            let total = self.calculation(&GroupTotal { places, total: total.clone() }, 1);
            let common = numbers.value(found.common_sum());
            (lang.say(&lines::label(line)), say!(lang, "magic-check-fault", total, common))
        };
        let (mut document, count) = (Document::default(), found.faults().count());
        if count > 0 {
            document.push(Block::Facts(found.faults().take(MOST_TOLD).map(fact).collect()));
        }
        if count > MOST_TOLD {
            document.paragraph(say!(
                lang,
                "magic-check-more-faults",
                count = count - MOST_TOLD,
                flags
            ));
        }
        if let Some((place, right)) = found.cell_to_blame() {
            let (right, wrong) =
                (numbers.value(&right).strong(), self.cell(place, |it, value| it.value(value)));
            let place = lines::place(place);
            document.note(Tone::Accent, say!(lang, "magic-check-repair", place, right, wrong));
        }
        document
    }

    /// The values that are used more than once, if there are any.
    pub fn repeats(self) -> Option<Block> {
        let count = self.inspection.repeated().len();
        let values = self.inspection.repeated().take(MOST_TOLD).map(|it| self.numbers().value(&it));
        let values = match count {
            0 => return None,
            1..=MOST_TOLD => self.lang.all_of(values),
            _ => Text::join(values.chain(["…".into()]), ", "),
        };
        Some(Block::Note(Tone::Muted, say!(self.lang, "magic-check-repeated", count, values)))
    }

    /// Why the square lacks a property, if it does.
    pub fn shortfall(self, property: Property) -> Option<Message> {
        Some(match self.inspection.shortfall(property)? {
            Shortfall::Order => msg!("magic-property-order", property = Choice(property.name())),
            Shortfall::NotOfProducts => msg!("magic-property-no-squares"),
            Shortfall::Needs(needed) => {
                msg!("magic-property-needs", needed = property::quality(needed))
            }
            Shortfall::Absent(number) => msg!("magic-property-absent", number),
            Shortfall::Clash(one, other) => {
                let [one, other] =
                    [one, other].map(|group| self.calculation(&group, property.power()));
                msg!("magic-property-clash", one, other)
            }
            Shortfall::Definition => property::meaning(property, self.inspection.square().order()),
        })
    }

    /// `8 + 1 + 6 = 15` or `8² + 1² + 6² = 101`, or the total alone where the terms are many.
    pub fn calculation(self, group: &GroupTotal, power: u32) -> Text {
        let total = self.numbers().value(&group.total).strong();
        if !(2..=MOST_TERMS).contains(&group.places.len()) {
            return total;
        }
        let term = |numbers: NumberStyle, value: &Value| match power {
            1 => numbers.operand(value),
            _ if value.is_integer() && !value.is_negative() => {
                Text::power(self.lang.number(value), power.to_string())
            }
            _ => Text::power(bracketed(numbers.value(value)), power.to_string()),
        };
        Text::join(group.places.iter().map(|&place| self.cell(place, term)), self.numbers().sign())
            + " = "
            + total
    }

    /// Writes a cell in the notation in which it was typed.
    fn cell(self, place: Place, write: impl Fn(NumberStyle, &Value) -> Text) -> Text {
        let square = self.inspection.square();
        let style = &self.source.style_of(place.0 * square.order() + place.1);
        write(NumberStyle { style, ..self.numbers() }, &square.value(place))
    }
}
