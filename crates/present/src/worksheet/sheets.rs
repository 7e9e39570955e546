//! Copies as sheets: every pupil's first, then every key, so that the two piles part easily.

use std::io;

use recrea::exercise::{Dealt, Handout};
use recrea::magic::Operation;
use recrea_document::{Block, Document, Panel, Print, Sheet, Span, Spread, Text, pages_needed};

use super::job::PrintJob;
use super::task::{Assignment, Voice};
use crate::Result;

/// So many copies are measured, to give all the same number of pages.
const MEASURED: usize = 60;
/// A test is marked out of this, if it has no more exercises.
const FULL_MARKS: usize = 20;

impl PrintJob<'_> {
    /// The copies are made again for the keys, rather than kept. Only a `paged` format needs them
    /// measured first.
    pub fn sheets(&self, paged: bool) -> Result<impl Iterator<Item = io::Result<Sheet>>> {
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
    ) -> Result<impl Iterator<Item = Result<Sheet>>> {
        let mut pages = 1;
        for copy in self.copies(0, passes)?.take(if paged { MEASURED } else { 0 }) {
            let [sheet, _] = self.statement(&copy?);
            pages = pages.max(pages_needed(sheet, self.booklet.paper));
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
        let squares = handout.entries.iter().filter_map(|it| it.exercise.arithmetic());
        let uses = |wanted| squares.clone().any(|it| it.operation == wanted);
        Voice { mixed: uses(Operation::Add) && uses(Operation::Multiply), ..self.voice }
    }

    /// What the pupil is given of an exercise, in the teacher's words if she has her own.
    pub fn assignment(&self, entry: &Dealt, voice: Voice) -> Assignment {
        let (mut given, own) = (self.task(entry, voice).assignment(), &self.parts[entry.part].0);
        if !own.is_empty() {
            given.instruction.blocks.pop_if(|last| matches!(last, Block::Paragraph(_)));
            given.instruction.append(paragraphs(own));
        }
        Assignment { body: if voice.ruled { given.body } else { given.body.unruled() }, ..given }
    }

    /// What to do in some exercises that share an instruction, with the rules that they need.
    fn instruction(&self, all: &[&Assignment]) -> Document {
        let mut blocks = all[0].instruction.blocks.clone();
        for rule in all.iter().filter_map(|it| it.rule.clone()).map(Block::from) {
            blocks.extend((!blocks.contains(&rule)).then_some(rule));
        }
        let lines = |block| match block {
            Block::Paragraph(text) if self.voice.print == Print::Large => {
                text.sentences().into_iter().map(Block::Paragraph).collect()
            }
            block => vec![block],
        };
        blocks.into_iter().flat_map(lines).collect()
    }

    /// An exercise on its own, under all that is said of it.
    pub fn alone(&self, given: &Assignment) -> Document {
        let parts =
            [paragraphs(&self.instructions), self.instruction(&[given]), given.body.clone()];
        parts.into_iter().flat_map(|it| it.blocks).collect()
    }

    /// The pupil's sheet; then any material, on a leaf that can be cut without losing an exercise.
    fn statement(&self, (copy, handout): &(usize, Handout)) -> [Sheet; 2] {
        let (voice, lang, test) = (self.voice_of(handout), self.voice.lang, self.recipe.test);
        let (copy, count) = (&self.copy_name(*copy), handout.entries.len());
        let mark = say!(lang, "worksheet-copy", copy, test);
        let empty = Sheet {
            title: self.booklet.title.as_str().into(),
            footer: say!(lang, "worksheet-footer", details = mark.clone()),
            recto: !self.recipe.one_sided,
            print: voice.print,
            ..Sheet::default()
        };
        let mut material = Sheet { mark: say!(lang, "worksheet-material", copy), ..empty.clone() };
        let lead = paragraphs(&self.instructions).blocks.into_iter();
        let mut panels = Vec::from_iter(lead.map(|line| Panel::new(Spread::Lead, line)));
        let all = handout.entries.iter().map(|entry| (entry.part, self.assignment(entry, voice)));
        let (mut all, mut example, mut number) = (Vec::from_iter(all), handout.example.as_ref(), 0);
        for run in all.chunk_by_mut(|one, next| one.1.instruction == next.1.instruction) {
            let instruction = self.instruction(&Vec::from_iter(run.iter().map(|it| &it.1)));
            panels.push(Panel::new(Spread::Lead, instruction));
            let pieces = std::mem::take(&mut run[0].1.material);
            if !pieces.iter().all(|piece| material.panels.contains(piece)) {
                material.panels.extend(pieces);
            }
            if let Some(example) = example.take_if(|it| run.iter().any(|one| one.0 == it.part)) {
                let mut worked = self.task(example, voice).example();
                worked.blocks.insert(0, Block::Heading(3, say!(lang, "worksheet-example")));
                panels.push(Panel::new(Spread::Full, worked));
            }
            for (_, Assignment { spread, body, .. }) in run {
                number += 1;
                let mut exercise = say!(lang, "worksheet-exercise", number);
                if test {
                    // What does not share evenly goes to the last exercises, which are the hardest.
                    let points = (FULL_MARKS.max(count) + number - 1) / count;
                    exercise = say!(lang, "worksheet-points", exercise, points);
                }
                body.blocks.insert(0, Block::Heading(3, exercise));
                panels.push(Panel::new(*spread, std::mem::take(body)));
            }
        }
        let (subtitle, half) = (self.name_line(FULL_MARKS.max(count)), self.worksheet.half_side);
        [Sheet { mark, subtitle, half, panels, ..empty }, material]
    }

    fn name_line(&self, full: usize) -> Text {
        let lang = self.voice.lang;
        let shorter = if self.voice.print == Print::Large { 2 } else { 1 };
        let gap = |width: u8| Text::from(Span::Blank { key: 0, width: width / shorter });
        if !self.recipe.test {
            return say!(lang, "worksheet-name", name = gap(38), date = gap(18));
        }
        let [name, first, class, marks] = [18, 16, 6, 6].map(gap);
        say!(lang, "worksheet-name-test", name, first, class, marks, full)
    }
}

fn paragraphs(typed: &str) -> Document {
    typed.lines().map(Text::from).collect()
}
