//! What a check found, as exact values, in JSON and in words.

use recrea::Natural;
use recrea::magic::{CheckError, Line, Operation, Place, Property, Report, Value};
use recrea_document::{Block, Document, Text, Tone};
use recrea_formats::cell::Style;
use serde_json::json;

use super::subject::Subject;
use crate::magic::line;
use crate::magic::value::{self, Pen};
use crate::{Call, Message, Object, Problem};

/// How many faults, or repeated values, are put into words.
const MOST_TOLD: usize = 12;
/// The most terms of a sum that is written out.
const MOST_TERMS: usize = 10;

pub(super) enum Findings {
    Integers(Report),
    Exact(Report<Value>),
}

fn exact(integer: &i128) -> Value {
    let size = Value::from(Natural::from(integer.unsigned_abs()));
    if *integer < 0 { -&size } else { size }
}

impl Findings {
    pub fn of(subject: &Subject, operation: Operation, call: &Call) -> Result<Self, Problem> {
        match (subject, operation) {
            (Subject::Narrow(square), Operation::Add) => Ok(Self::Integers(square.check())),
            (Subject::Integers(square), Operation::Add) => Ok(Self::Integers(square.check())),
            _ => match subject.exact().check_exact(operation, call.watch()) {
                Ok(report) => Ok(Self::Exact(report)),
                Err(CheckError::Stopped(stopped)) => Err(stopped.into()),
                Err(_) => Err(msg!("magic-check-letters").into()),
            },
        }
    }

    pub fn properties(&self) -> &[Property] {
        match self {
            Self::Integers(report) => report.properties(),
            Self::Exact(report) => report.properties(),
        }
    }

    pub fn has(&self, property: Property) -> bool {
        self.properties().contains(&property)
    }

    pub fn is_magic(&self) -> bool {
        self.has(Property::Magic)
    }

    pub fn common(&self) -> Value {
        match self {
            Self::Integers(report) => exact(report.common_sum()),
            Self::Exact(report) => report.common_sum().clone(),
        }
    }

    pub fn faults(&self) -> Vec<(Line, Value)> {
        match self {
            Self::Integers(report) => report.faults().map(|(l, sum)| (l, exact(sum))).collect(),
            Self::Exact(report) => report.faults().map(|(l, sum)| (l, sum.clone())).collect(),
        }
    }

    pub fn faulty_lines(&self) -> Vec<Line> {
        self.faults().into_iter().map(|(line, _)| line).collect()
    }

    /// A giant may repeat millions of values, which become exact only as they are written.
    pub fn repeated(&self) -> Box<dyn ExactSizeIterator<Item = Value> + '_> {
        match self {
            Self::Integers(report) => Box::new(report.repeated().iter().map(exact)),
            Self::Exact(report) => Box::new(report.repeated().iter().cloned()),
        }
    }

    /// Adds `magic`, `constant`, `properties` and `faults`.
    pub fn json<'a>(&'a self, object: Object<'a>, style: &'a Style) -> Object<'a> {
        let fault = |(line, sum): (Line, Value)| {
            let (line, index) = line::json(line);
            json!({ "line": line, "index": index, "sum": value::json(&sum, style) })
        };
        object
            .with("magic", self.is_magic())
            .with("constant", self.is_magic().then(|| value::json(&self.common(), style)))
            .list("properties", self.properties().iter().map(|property| property.name()))
            .list("faults", self.faults().into_iter().map(fault))
    }

    /// The failing lines in one sentence, for a format that has no room for them.
    pub fn caveat(&self, style: &Style) -> Option<Message> {
        let faults = self.faults();
        let told = faults.iter().take(MOST_TOLD).map(|(line, sum)| {
            msg!("magic-check-makes", line = line::phrase(*line), total = style.write(sum))
        });
        let lines =
            told.reduce(|first, next| msg!("magic-check-then", first = first, next = next))?;
        let (common, more) = (style.write(&self.common()), faults.len() > MOST_TOLD);
        Some(msg!("magic-check-caveat", lines = lines, common = common, more = more))
    }

    /// Magic or not, in one sentence.
    pub fn verdict(&self, pen: Pen) -> Block {
        let (common, faults) = (pen.value(&self.common()), self.faults().len());
        let operation = pen.variant();
        let (tone, message) = if self.is_magic() {
            (Tone::Good, msg!("magic-check-magic", operation = operation, constant = common))
        } else if self.has(Property::Semimagic) {
            (Tone::Bad, msg!("magic-check-semimagic", common = common, faults = faults))
        } else {
            let message = msg!(
                "magic-check-not-magic",
                operation = operation,
                common = common,
                faults = faults
            );
            (Tone::Bad, message)
        };
        Block::Note(tone, pen.lang.say(&message))
    }

    /// The verdict, the failing lines, and the cell to change if one is enough.
    pub fn document(&self, subject: &Subject, pen: Pen) -> Document {
        let (lang, n) = (pen.lang, subject.order());
        let (common, faults) = (self.common(), self.faults());
        let mut document = Document::from(self.verdict(pen));
        let fact = |(line, sum): &(Line, Value)| {
            let total = calculation(subject, &Vec::from_iter(line.places(n)), sum, pen);
            let fault = say!(lang, "magic-check-fault", total = total, common = pen.value(&common));
            (lang.say(&line::label(*line)), fault)
        };
        if !faults.is_empty() {
            document.push(Block::Facts(faults.iter().take(MOST_TOLD).map(fact).collect()));
        }
        if faults.len() > MOST_TOLD {
            document.paragraph(say!(
                lang,
                "magic-check-more-faults",
                count = faults.len() - MOST_TOLD
            ));
        }
        if let Some((place, right)) = repair(subject, &faults, &common, pen.operation) {
            let (right, wrong) = (pen.value(&right).strong(), pen.value(&subject.value(place)));
            let place = line::place(place);
            let repair =
                say!(lang, "magic-check-repair", place = place, right = right, wrong = wrong);
            document.note(Tone::Accent, repair);
        }
        document
    }

    /// The values that are used more than once, if there are any.
    pub fn repeats(&self, pen: Pen) -> Option<Block> {
        let count = self.repeated().len();
        let values = self.repeated().take(MOST_TOLD).map(|value| pen.value(&value));
        let values = match count {
            0 => return None,
            1..=MOST_TOLD => pen.lang.all_of(values),
            _ => Text::join(values.chain(["…".into()]), ", "),
        };
        let text = say!(pen.lang, "magic-check-repeated", count = count, values = values);
        Some(Block::Note(Tone::Muted, text))
    }
}

/// `8 + 1 + 6 = 15`, or the total alone where the terms are many.
pub(super) fn calculation(subject: &Subject, places: &[Place], total: &Value, pen: Pen) -> Text {
    if !(2..=MOST_TERMS).contains(&places.len()) {
        return pen.value(total).strong();
    }
    let values: Vec<Value> = places.iter().map(|&place| subject.value(place)).collect();
    pen.total(&values) + " = " + pen.value(total).strong()
}

/// The one cell, and its new value, that would make the square magic.
fn repair(
    subject: &Subject,
    faults: &[(Line, Value)],
    common: &Value,
    operation: Operation,
) -> Option<(Place, Value)> {
    let [(Line::Row(row), sum), (Line::Column(column), _), ..] = faults else { return None };
    let (n, place) = (subject.order(), (*row, *column));
    let through = Line::all(n).filter(|line| match *line {
        Line::Row(r) => r == *row,
        Line::Column(c) => c == *column,
        _ => line.places(n).any(|other| other == place),
    });
    if n < 3 || !faults.iter().cloned().eq(through.map(|line| (line, sum.clone()))) {
        return None;
    }
    let wrong = subject.value(place);
    let right = match operation {
        Operation::Add => &wrong + &(common - sum),
        Operation::Multiply => wrong.checked_mul(&common.checked_div(sum)?)?,
    };
    Some((place, right))
}
