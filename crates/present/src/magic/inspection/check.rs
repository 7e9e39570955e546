//! `magic check`.

use recrea::magic::{Operation, Property, Value};
use recrea_document::{Block, Document, Text, Tone};

use super::findings::Findings;
use super::property;
use super::subject::{MOST_DRAWN, Subject};
use crate::magic::input::{self, Source};
use crate::magic::value::{self, Pen};
use crate::{Answer, Answered, Audience, Call, Command, Lang, Object, ParamSpec, Problem, Verdict};

pub(super) const COMMAND: Command = Command {
    path: "magic check",
    audience: Audience::Everyone,
    params: &[
        input::PARAMS,
        &[
            ParamSpec::option("require", "help-magic-check-require").repeated(),
            ParamSpec::option("sum", "help-magic-check-sum"),
        ],
        input::OPERATION,
    ],
    formats: &[],
    examples: &[
        "\"8 1 6; 3 5 7; 4 9 2\"",
        "square.xlsx --require normal,pandiagonal",
        "\"2 9 12; 36 6 1; 3 4 18\" --operation multiply",
    ],
    run,
};

struct Check {
    subject: Subject,
    source: Source,
    operation: Operation,
    findings: Findings,
    /// The required properties that it lacks.
    missing: Vec<Property>,
    /// The `--sum` asked for, when the square is magic with another.
    missed_sum: Option<Value>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let required = call.choices("require", &property::choices())?;
    let operation = input::operation(call)?;
    let (subject, mut source) = Subject::read(call, call.text("file"), operation)?;
    let sum = input::number(call, "sum", &mut source.style)?;
    let findings = Findings::of(&subject, operation, call)?;
    let is_missing = |property: &Property| required.contains(property) && !findings.has(*property);
    let missing = Property::ALL.iter().copied().filter(is_missing).collect();
    let missed_sum = sum.filter(|sum| findings.is_magic() && *sum != findings.common());
    Ok(Box::new(Check { subject, source, operation, findings, missing, missed_sum }))
}

impl Answer for Check {
    fn verdict(&self) -> Verdict {
        (self.findings.is_magic() && self.missing.is_empty() && self.missed_sum.is_none()).into()
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        let style = &self.source.style;
        let object = self.findings.json(Object::new().with("order", self.subject.order()), style);
        Ok(object
            .list("repeated", self.findings.repeated().map(|cell| value::json(&cell, style)))
            .list("missing", self.missing.iter().map(|property| property.name())))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let Self { subject, findings, .. } = self;
        let pen = Pen { style: &self.source.style, operation: self.operation, lang };
        let order = subject.order();
        let mut document = Document::titled(say!(lang, "magic-check-title", order = order));
        if order <= MOST_DRAWN {
            document.push(subject.drawn(pen, &findings.faulty_lines()));
        }
        document.append(self.source.notes(lang)).append(findings.document(subject, pen));
        document.blocks.extend(findings.repeats(pen));
        for &missing in self.missing.iter().filter(|&&missing| missing != Property::Magic) {
            let reason = property::reason(missing, subject, findings, pen);
            let quality = property::quality(missing);
            let note = say!(lang, "magic-check-required", property = quality, reason = reason);
            document.note(Tone::Bad, note);
        }
        if let Some(sum) = &self.missed_sum {
            let (found, asked) = (pen.value(&findings.common()), pen.value(sum));
            document
                .note(Tone::Bad, say!(lang, "magic-check-other-sum", found = found, asked = asked));
        }
        if !findings.properties().is_empty() {
            document.append(self.properties(lang));
        }
        Ok(document)
    }
}

impl Check {
    fn properties(&self, lang: Lang) -> Document {
        let (findings, order) = (&self.findings, self.subject.order());
        let fact = |&held: &Property| {
            let label = Text::from("✓ ") + lang.say(&property::name(held));
            (label.toned(Tone::Good), lang.say(&property::meaning(held, order)))
        };
        let mut document = Document::default();
        document.heading(say!(lang, "magic-check-properties"));
        document.push(Block::Facts(findings.properties().iter().map(fact).collect()));

        // What fails for want of something simpler goes without saying.
        let is_near = |property: &&Property| {
            property.fits(order)
                && **property != Property::Prime
                && !findings.has(**property)
                && property.requires().iter().all(|&needed| findings.has(needed))
        };
        let lacking = Property::ALL.iter().filter(is_near);
        let lacking: Vec<Text> = lacking.map(|&it| lang.say(&property::quality(it))).collect();
        if !lacking.is_empty() {
            let between = say!(lang, "magic-check-nor").to_string() + " ";
            let (count, last) = (lacking.len(), lacking[lacking.len() - 1].clone());
            let others = Text::join(lacking[..count - 1].iter().cloned(), &between);
            let lacks =
                say!(lang, "magic-check-lacks", count = count, others = others, last = last);
            document.paragraph(lacks);
        }
        document
    }
}
