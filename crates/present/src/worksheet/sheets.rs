//! Copies as sheets: every pupil's first, then every key, so that the two piles part easily.

use recrea::exercise::Exercise;
use recrea::magic::Operation;
use recrea_document::{Block, Document, Sheet, Span, Spread, Text};

use super::form::Form;
use super::job::Job;
use super::task::{Voice, task};
use crate::{Lang, Problem};

impl Job<'_> {
    /// The copies are made a second time for the keys, rather than kept.
    pub fn sheets(
        &self,
        lang: Lang,
    ) -> Result<impl Iterator<Item = Result<Sheet, Problem>>, Problem> {
        let (voice, passes) = (self.voice(lang), 1 + usize::from(self.key));
        let statements = self.copies(0, passes)?.flat_map(move |copy| {
            match copy.and_then(|copy| self.statement(copy, voice)) {
                Ok(sheets) => sheets.into_iter().map(Ok).collect(),
                Err(problem) => vec![Err(problem)],
            }
        });
        let keys = self.key.then(|| self.copies(1, passes)).transpose()?.into_iter().flatten();
        Ok(statements.chain(keys.map(move |copy| self.key(copy?, voice))))
    }

    pub fn voice(&self, lang: Lang) -> Voice {
        Voice { lang, brackets: self.brackets, mixed: false }
    }

    /// The pupil's sheet; then any material, on a leaf that can be cut without losing an exercise.
    fn statement(
        &self,
        (copy, exercises): (usize, Vec<Exercise>),
        voice: Voice,
    ) -> Result<Vec<Sheet>, Problem> {
        let uses = |wanted| exercises.iter().any(|exercise| operation(exercise) == Some(wanted));
        let mixed = uses(Operation::Add) && uses(Operation::Multiply);
        let (lang, voice) = (voice.lang, Voice { mixed, ..voice });
        let gap = |width| Text::from(Span::Blank { key: 0, width });
        let mut sheet = Sheet {
            mark: say!(lang, "worksheet-copy", copy = copy),
            subtitle: say!(lang, "worksheet-name", name = gap(38), date = gap(18)),
            recto: self.duplex,
            ..self.empty(copy, lang)
        };
        let mut material = Sheet {
            mark: say!(lang, "worksheet-material", copy = copy),
            recto: self.duplex,
            ..self.empty(copy, lang)
        };
        let mut told = Document::default();
        for (number, exercise) in (1..).zip(&exercises) {
            let task = task(exercise, voice)?;
            let instruction = task.instruction();
            if instruction != told {
                sheet.push(Spread::Lead, instruction.clone());
                material.panels.extend(task.material());
                told = instruction;
            }
            let (spread, statement) = task.statement(&mut Form::default());
            sheet.push(spread, numbered(3, number, statement, lang));
        }
        Ok([sheet, material].into_iter().filter(|sheet| !sheet.panels.is_empty()).collect())
    }

    fn key(
        &self,
        (copy, exercises): (usize, Vec<Exercise>),
        voice: Voice,
    ) -> Result<Sheet, Problem> {
        let mut sheet = Sheet {
            mark: say!(voice.lang, "worksheet-key", copy = copy),
            // Never on the back of a pupil's sheet.
            recto: self.duplex && copy == 1,
            compact: true,
            ..self.empty(copy, voice.lang)
        };
        for (number, exercise) in (1..).zip(&exercises) {
            let mut panels = task(exercise, voice)?.key();
            if let Some(first) = panels.first_mut() {
                first.content = numbered(2, number, std::mem::take(&mut first.content), voice.lang);
            }
            sheet.panels.extend(panels);
        }
        Ok(sheet)
    }

    fn empty(&self, copy: usize, lang: Lang) -> Sheet {
        let level = match self.class {
            Some(class) => class.name().into(),
            None => say!(lang, "worksheet-level", level = self.worksheet.level().number()),
        };
        let footer = say!(
            lang,
            "worksheet-footer",
            level = level,
            seed = self.seed.to_string(),
            copy = copy
        );
        Sheet { title: self.title.clone(), footer, ..Sheet::default() }
    }
}

fn operation(exercise: &Exercise) -> Option<Operation> {
    match exercise {
        Exercise::MagicComplete(it) => Some(it.arithmetic.operation),
        Exercise::MagicPlace(it) => Some(it.arithmetic.operation),
        Exercise::MagicCheck(it) => Some(it.arithmetic.operation),
        _ => None,
    }
}

fn numbered(depth: u8, number: usize, mut content: Document, lang: Lang) -> Document {
    content
        .blocks
        .insert(0, Block::Heading(depth, say!(lang, "worksheet-exercise", number = number)));
    content
}
