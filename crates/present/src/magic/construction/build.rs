//! `magic build`.

use std::io::Write;

use recrea::magic::Method;
use recrea_document::{Block, Document, Text, Tone};
use recrea_formats::grid_writer::write_npy;
use serde_json::{Value, json};

use super::lesson::Lesson;
use super::numbers::{Numbered, Obstacle};
use super::{refusal, rule, title};
use crate::magic::value;
use crate::{Answer, Answered, Call, Format, Lang, Message, Object, Output, Problem, Verdict};

/// In text, a larger square streams as bare columns.
const LARGEST_BOXED: usize = 13;

struct Built {
    numbered: Numbered,
    seed: Option<u64>,
    lesson: Option<Lesson>,
    caveat: Option<Message>,
}

pub(super) fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let numbered = Numbered::read(call)?;
    let data = call.format.filter(|format| !matches!(format, Format::Text | Format::Json));
    if let Some(format) = data.filter(|_| call.has("steps")) {
        return Err(msg!("magic-steps-format", format = format.name()).into());
    }
    let lesson = call.has("steps").then(|| Lesson::new(&numbered.construction)).transpose();
    let lesson = lesson.map_err(|error| refusal::problem(&error, call.lang()))?;
    let caveat = numbered.obstacle_message(call.lang()).or(semi_magic(&numbered, call.lang()));
    Ok(Box::new(Built { numbered, seed: call.seed()?, lesson, caveat }))
}

fn semi_magic(numbered: &Numbered, lang: Lang) -> Option<Message> {
    let construction = &numbered.construction;
    let text = |sum| numbered.text(&numbered.line(sum), lang);
    let ([falling, rising], sum) =
        (construction.diagonals().map(text), text(construction.constant()));
    let message = msg!("magic-build-semi-magic", sum = sum, falling = falling, rising = rising);
    (!construction.is_magic()).then_some(message)
}

impl Built {
    fn method(&self) -> Option<Method> {
        self.numbered.construction.method()
    }

    fn order(&self) -> usize {
        self.numbered.construction.order()
    }

    fn title(&self, lang: Lang) -> Text {
        let method = self.method().map_or(msg!("magic-any-sum"), title);
        let magic = self.numbered.construction.is_magic();
        say!(lang, "magic-build-title", order = self.order(), magic = magic, method = method)
    }

    /// What is said under the square.
    fn notes(&self, lang: Lang) -> Vec<(Tone, Text)> {
        let magic = || {
            let sum = self.numbered.text(&self.numbered.constant(), lang);
            (Tone::Good, msg!("magic-build-magic", sum = sum))
        };
        let mut notes =
            vec![semi_magic(&self.numbered, lang).map_or_else(magic, |it| (Tone::Accent, it))];
        notes.extend(self.numbered.obstacle_message(lang).map(|message| (Tone::Bad, message)));
        if self.seed.is_some() && !self.method().is_some_and(Method::has_choices) {
            notes.push((Tone::Muted, msg!("magic-build-no-choice")));
        }
        notes.into_iter().map(|(tone, message)| (tone, lang.say(&message))).collect()
    }

    fn renumbering(&self, lang: Lang) -> Text {
        if self.numbered.step == 1.into() {
            return say!(
                lang,
                "magic-step-shift",
                by = self.numbered.text(&self.numbered.cell(0), lang)
            );
        }
        let [first, second, step] =
            [self.numbered.cell(1), self.numbered.cell(2), self.numbered.step.clone()]
                .map(|number| self.numbered.text(&number, lang));
        say!(lang, "magic-step-renumber", first = first, second = second, step = step)
    }

    fn steps_json(&self) -> Option<Vec<Value>> {
        let (lesson, numbered) = (self.lesson.as_ref()?, &self.numbered);
        let json = |number: &recrea::magic::Value| value::json(number, &numbered.style);
        let mut steps = lesson.json();
        if numbered.is_renumbered() {
            let mut writes = Vec::new();
            for (numbers, row) in numbered.construction.rows().zip(1..) {
                writes.extend(numbers.into_iter().zip(1..).map(|(number, column)| {
                    json!({ "row": row, "column": column, "value": json(&numbered.cell(number)) })
                }));
            }
            let (first, step) = (json(&numbered.first), json(&numbered.step));
            steps.push(
                json!({ "kind": "renumber", "first": first, "step": step, "writes": writes }),
            );
        }
        Some(steps)
    }

    /// A giant has one line of words above and below it, never wrapped, so that it reads back.
    fn stream_text(&self, out: &mut Output) -> Result<(), Problem> {
        out.line(&self.title(out.lang).strong())?;
        writeln!(out)?;
        self.numbered.grid().write(out)?;
        writeln!(out)?;
        self.notes(out.lang).iter().try_for_each(|(_, note)| out.line(note))
    }

    fn is_boxed(&self) -> bool {
        self.lesson.is_some() || self.order() <= LARGEST_BOXED
    }
}

impl Answer for Built {
    fn verdict(&self) -> Verdict {
        self.numbered.obstacle.is_none().into()
    }

    fn caveat(&self) -> Option<Message> {
        self.caveat.clone()
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        let Numbered { construction, style, obstacle, .. } = &self.numbered;
        let line = |sum| value::json(&self.numbered.line(sum), style);
        Ok(Object::new()
            .with("order", self.order())
            .with("method", self.method().map_or("raised", Method::name))
            .with("seed", self.seed.map(|seed| seed.to_string()))
            .with("constant", line(construction.constant()))
            .with("magic", construction.is_magic())
            .with("diagonals", construction.diagonals().map(line))
            .with("obstacle", obstacle.map(Obstacle::code))
            .streamed("rows", |out| self.numbered.grid().json(out))
            .with("steps", self.steps_json().unwrap_or_default()))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::titled(self.title(lang));
        if let Some(lesson) = &self.lesson {
            document.paragraph(lang.say(&rule(self.method())));
            document.append(lesson.document(lang, self.numbered.is_renumbered()));
            if self.numbered.is_renumbered() {
                document.push(Block::List(vec![self.renumbering(lang)]));
            }
        }
        if self.is_boxed() {
            document.push(Block::Grid(self.numbered.grid().cells(lang)));
        }
        for (tone, note) in self.notes(lang) {
            document.note(tone, note);
        }
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Text if !self.is_boxed() => self.stream_text(out),
            Format::Text | Format::Json => out.standard(self),
            Format::Npy
                if !self.numbered.is_renumbered()
                    && let Some(rows) = self.numbered.construction.narrow_rows() =>
            {
                Ok(write_npy(out, self.order(), 1..=self.numbered.construction.largest(), rows)?)
            }
            _ => self.numbered.grid().write(out),
        }
    }
}
