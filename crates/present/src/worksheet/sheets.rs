//! Copies as sheets: every pupil's first, then every key, so that the two piles part easily.

use std::io;

use recrea::exercise::{Entry, Handout};
use recrea::magic::Operation;
use recrea_document::{Block, Document, Print, Sheet, Span, Spread, Text, pages_needed};

use super::form::Form;
use super::job::Job;
use super::task::{Task, Voice};
use crate::Problem;

/// So many copies are measured, to give all the same number of pages.
const MEASURED: usize = 60;
/// An investigation needs room for reasoning, so it is never squeezed closer than this.
const QUESTIONS_A_PAGE: usize = 4;
/// A test is marked out of this, if it has no more exercises.
const FULL_MARKS: usize = 20;

impl Job<'_> {
    /// The copies are made again for the keys, rather than kept. Only a `paged` format needs them
    /// measured first.
    pub fn sheets(&self, paged: bool) -> Result<impl Iterator<Item = io::Result<Sheet>>, Problem> {
        let (pupils, keys) = (!self.recipe.key_only, !self.recipe.no_key);
        let passes = usize::from(pupils) + usize::from(keys);
        let pupils = pupils.then(|| self.pupils_sheets(paged, passes)).transpose()?;
        let keys = keys.then(|| self.keys(passes)).transpose()?;
        let all = pupils.into_iter().flatten().chain(keys.into_iter().flatten());
        Ok(all.map(|sheet| sheet.map_err(io::Error::from)))
    }

    fn pupils_sheets(
        &self,
        paged: bool,
        passes: usize,
    ) -> Result<impl Iterator<Item = Result<Sheet, Problem>>, Problem> {
        let mut pages = 1;
        for copy in self.copies(0, passes)?.take(if paged { MEASURED } else { 0 }) {
            let copy = copy?;
            pages = pages.max(pages_needed(self.statement(&copy)[0].clone(), self.booklet.paper));
            let open = copy.1.entries.iter().filter(|it| it.exercise.kind().is_investigation());
            pages = pages.max(open.count().div_ceil(QUESTIONS_A_PAGE));
        }
        // Two halves of a page are two pupils' sheets, so their material comes after both.
        let mut material = Vec::new();
        Ok(self.copies(0, passes)?.flat_map(move |copy| {
            let Ok(copy) = copy else { return Vec::from_iter(copy.err().map(Err)) };
            let [sheet, kit] = self.statement(&copy);
            material.extend(Some(kit).filter(|kit| !kit.panels.is_empty()));
            let waits = sheet.half
                && (copy.0 - self.wanted.start()).is_multiple_of(2)
                && copy.0 < *self.wanted.end();
            let material = if waits { Vec::new() } else { std::mem::take(&mut material) };
            [Sheet { pages: Some(pages), ..sheet }].into_iter().chain(material).map(Ok).collect()
        }))
    }

    /// How one copy is worded.
    pub fn voice_of(&self, handout: &Handout) -> Voice {
        let uses =
            |wanted| handout.entries.iter().any(|it| it.exercise.operation() == Some(wanted));
        Voice { mixed: uses(Operation::Add) && uses(Operation::Multiply), ..self.voice }
    }

    /// What to do in some exercises that share an instruction, with the rules that they need.
    pub fn instruction(&self, tasks: &[(&Entry, Box<dyn Task + '_>)]) -> Document {
        let (mut instruction, own) = (tasks[0].1.instruction(), &self.parts[tasks[0].0.part].0);
        if !own.is_empty() {
            instruction.blocks.pop_if(|last| matches!(last, Block::Paragraph(_)));
            instruction.blocks.extend(own.lines().map(|line| Block::Paragraph(line.into())));
        }
        for rule in tasks.iter().filter_map(|(_, task)| task.rule()).map(Block::Paragraph) {
            instruction.blocks.extend((!instruction.blocks.contains(&rule)).then_some(rule));
        }
        let lines = |block| match block {
            Block::Paragraph(text) if self.voice.print == Print::Large => {
                text.sentences().into_iter().map(Block::Paragraph).collect()
            }
            block => vec![block],
        };
        Document { blocks: instruction.blocks.into_iter().flat_map(lines).collect() }
    }

    /// The pupil's sheet; then any material, on a leaf that can be cut without losing an exercise.
    fn statement(&self, (copy, handout): &(usize, Handout)) -> [Sheet; 2] {
        let (voice, lang, test) = (self.voice_of(handout), self.voice.lang, self.recipe.test);
        let (name, count) = (self.copy_name(*copy), handout.entries.len());
        let mark = say!(lang, "worksheet-copy", copy = &name, test = test);
        let empty = Sheet {
            title: self.booklet.title.as_str().into(),
            footer: say!(lang, "worksheet-footer", details = mark.clone()),
            recto: !self.recipe.one_sided,
            print: voice.print,
            ..Sheet::default()
        };
        let mut material =
            Sheet { mark: say!(lang, "worksheet-material", copy = name), ..empty.clone() };
        let subtitle = self.name_line(FULL_MARKS.max(count));
        let mut sheet = Sheet { mark, subtitle, half: self.worksheet.half_side, ..empty };
        for line in self.instructions.lines() {
            sheet.push(Spread::Lead, Block::Paragraph(line.into()));
        }
        let tasks = handout.entries.iter().map(|entry| (entry, self.task(entry, voice)));
        let (tasks, mut example, mut number) = (Vec::from_iter(tasks), handout.example.as_ref(), 0);
        let told = |(entry, task): &(&Entry, Box<dyn Task + '_>)| {
            (task.instruction(), &self.parts[entry.part].0)
        };
        for run in tasks.chunk_by(|one, next| told(one) == told(next)) {
            sheet.push(Spread::Lead, self.instruction(run));
            material.panels.extend(run[0].1.material());
            if let Some(example) = example.take_if(|it| it.part == run[0].0.part) {
                let mut worked = Document::from(Block::Heading(3, say!(lang, "worksheet-example")));
                worked.append(self.task(example, voice).example());
                sheet.push(Spread::Full, worked);
            }
            for (_, task) in run {
                number += 1;
                let mut heading = say!(lang, "worksheet-exercise", number = number);
                if test {
                    // What does not share evenly goes to the last exercises, which are the hardest.
                    let points = (FULL_MARKS.max(count) + number - 1) / count;
                    heading = say!(lang, "worksheet-points", exercise = heading, points = points);
                }
                let (spread, mut statement) = task.statement(&mut Form::default());
                statement.blocks.retain(|block| voice.ruled || !matches!(block, Block::Room(_)));
                statement.blocks.insert(0, Block::Heading(3, heading));
                sheet.push(spread, statement);
            }
        }
        [sheet, material]
    }

    fn name_line(&self, full_marks: usize) -> Text {
        let lang = self.voice.lang;
        let shorter = if self.voice.print == Print::Large { 2 } else { 1 };
        let gap = |width: u8| Text::from(Span::Blank { key: 0, width: width / shorter });
        if !self.recipe.test {
            return say!(lang, "worksheet-name", name = gap(38), date = gap(18));
        }
        let [name, first, class, marks] = [18, 16, 6, 6].map(gap);
        say!(
            lang,
            "worksheet-name-test",
            name = name,
            first = first,
            class = class,
            marks = marks,
            full = full_marks
        )
    }
}
