//! Properties in words: their names, their meanings, and why a square lacks one.

use std::collections::BTreeSet;

use recrea::magic::{Operation, Place, Property, Value};
use recrea_document::Text;

use super::findings::{self, Findings};
use super::subject::{MOST_DRAWN, Subject};
use crate::magic::value::Pen;
use crate::{Choice, Message};

/// Every property, by the name that is typed.
pub(super) fn choices() -> Vec<(&'static str, Property)> {
    Property::ALL.iter().map(|&property| (property.name(), property)).collect()
}

/// As a label: "semi-magic", « de Franklin ».
pub(super) fn name(property: Property) -> Message {
    msg!("magic-property-name", property = Choice(property.name()))
}

/// After "it is": "semi-magic", "a Franklin square".
pub(super) fn quality(property: Property) -> Message {
    msg!("magic-property-quality", property = Choice(property.name()), name = name(property))
}

pub(super) fn meaning(property: Property, order: usize) -> Message {
    msg!("magic-property-meaning", property = Choice(property.name()), cells = order * order)
}

/// The total that a property asks of a group of cells, and its calculation.
pub(super) fn total(
    property: Property,
    subject: &Subject,
    group: &[Place],
    pen: Pen,
) -> Option<(Value, Text)> {
    let values: Vec<Value> = group.iter().map(|&place| subject.value(place)).collect();
    if property != Property::Bimagic {
        let total = pen.operation.total(&values)?;
        return Some((total.clone(), findings::calculation(subject, group, &total, pen)));
    }
    let squares: Vec<Value> = values.iter().map(|v| v.checked_mul(v)).collect::<Option<_>>()?;
    let total = squares.iter().sum();
    let squared = |value: &Value| match value.is_integer() && !value.is_negative() {
        true => Text::power(pen.lang.number(value), "2"),
        false => Text::power(crate::shared::bracketed(pen.value(value)), "2"),
    };
    let text = Text::join(values.iter().map(squared), " + ") + " = " + pen.value(&total).strong();
    Some((total, text))
}

/// Why the square lacks a property: the simplest reason that can be shown.
pub(super) fn reason(
    property: Property,
    subject: &Subject,
    findings: &Findings,
    pen: Pen,
) -> Message {
    let order = subject.order();
    let unmet = property.requires().iter().find(|&&needed| !findings.has(needed));
    let witness = match (property, unmet) {
        _ if !property.fits(order) => {
            Some(msg!("magic-property-order", property = Choice(property.name())))
        }
        (Property::Bimagic, _) if pen.operation == Operation::Multiply => {
            Some(msg!("magic-property-no-squares"))
        }
        (_, Some(&needed)) if property != Property::Magic => {
            Some(msg!("magic-property-needs", needed = quality(needed)))
        }
        _ if order > MOST_DRAWN => None,
        (Property::Normal, _) => absent(subject),
        _ => clash(property, subject, pen),
    };
    witness.unwrap_or_else(|| meaning(property, order))
}

fn absent(subject: &Subject) -> Option<Message> {
    let held: BTreeSet<i64> = subject.exact().cells().iter().filter_map(Value::to_i64).collect();
    let number = (1..).find(|number| !held.contains(number))?;
    Some(msg!("magic-property-absent", number = number))
}

fn clash(property: Property, subject: &Subject, pen: Pen) -> Option<Message> {
    property.families(subject.order()).into_iter().find_map(|family| {
        let mut totals = family.filter_map(|group| total(property, subject, &group, pen));
        let (first, one) = totals.next()?;
        let (_, other) = totals.find(|(total, _)| *total != first)?;
        Some(msg!("magic-property-clash", one = one, other = other))
    })
}
