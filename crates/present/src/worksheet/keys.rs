//! The teacher's pile: worked keys or bare answers, and the way to get the sheets back.

use recrea::exercise::{Exercise, Handout};
use recrea_document::{Block, Document, Panel, Print, Sheet, Spread, Text};

use super::flags::command_line;
use super::job::PrintJob;
use super::recipe::Recipe;
use super::task::Voice;
use crate::Result;

/// Bare answers run on from page to page, this many exercises at a time.
const ANSWERS_AT_A_TIME: usize = 1000;

impl PrintJob<'_> {
    pub fn keys(&self, passes: usize) -> Result<impl Iterator<Item = Result<Sheet>>> {
        let mut copies = self.copies(passes - 1, passes)?;
        let (mut printed, mut first) = (Vec::new(), true);
        Ok(std::iter::from_fn(move || {
            let (mut sheet, mut exercises) = (None::<Sheet>, 0);
            while sheet.is_none() || (self.answers_only && exercises < ANSWERS_AT_A_TIME) {
                let (copy, handout) = match copies.next() {
                    Some(Ok(copy)) => copy,
                    Some(Err(problem)) => return Some(Err(problem)),
                    None => break,
                };
                exercises += handout.entries.len();
                match (&mut sheet, self.key(copy, &handout, &mut printed)) {
                    (Some(sheet), Some(key)) => sheet.panels.extend(key.panels),
                    (None, key) => sheet = key,
                    _ => {}
                }
            }
            let mut sheet = sheet?;
            if std::mem::take(&mut first) {
                // Never on the back of a pupil's sheet.
                sheet.recto = !self.recipe.one_sided;
                sheet.panels.insert(0, Panel::new(Spread::Lead, self.way_back()));
            }
            Some(Ok(sheet))
        }))
    }

    /// `printed` holds the exercises that all copies share, with the copy whose key has them.
    /// A copy that has no other has no key of its own.
    fn key(
        &self,
        copy: usize,
        handout: &Handout,
        printed: &mut Vec<(Exercise, usize)>,
    ) -> Option<Sheet> {
        let (lang, test, name) = (self.voice.lang, self.recipe.test, self.copy_name(copy));
        let voice = Voice { print: Print::Compact, ..self.voice };
        let (mut panels, mut answers, mut new) = (Vec::new(), Vec::new(), false);
        for (number, entry) in (1usize..).zip(&handout.entries) {
            let heading = say!(lang, "worksheet-exercise", number);
            if let Some((_, holder)) = printed.iter().find(|it| it.0 == entry.exercise) {
                let (exercise, copy) = (heading, self.copy_name(*holder));
                let see = Block::from(say!(lang, "worksheet-key-see", exercise, copy, test));
                answers.push(see.clone().into());
                panels.push(Panel::new(Spread::Full, see));
                continue;
            }
            new = true;
            printed.extend(self.is_common(entry).then(|| (entry.exercise.clone(), copy)));
            let task = self.task(entry, voice);
            if self.answers_only {
                let (words, mut board) = task.answer();
                board.blocks.insert(
                    0,
                    (Text::from(format!("{number}.")).strong() + "\u{a0}" + words).into(),
                );
                answers.push(board);
                continue;
            }
            if handout.entries[..number - 1].iter().all(|it| it.part != entry.part) {
                panels.extend(task.teachers_page());
            }
            let mut key = task.key();
            key[0].content.blocks.insert(0, Block::Heading(2, heading));
            panels.extend(key);
        }
        let class = self.worksheet.class.map(|class| Text::from(class.name()));
        let level = say!(lang, "worksheet-level", level = handout.level.number());
        let mut mark = say!(lang, "worksheet-key", copy = &name, test);
        if self.total > 1 && handout.entries.iter().all(|it| self.is_common(it)) {
            mark = say!(lang, "worksheet-key-common");
        }
        let mut details = Vec::from_iter(class.into_iter().chain([level.clone()]));
        if self.answers_only {
            let heading = Block::Heading(2, Text::join([mark, level], " · "));
            panels = vec![Panel::new(Spread::Full, [heading, Block::Beside(answers)])];
            mark = say!(lang, "worksheet-answers");
            details.pop();
        }
        details.extend(self.seed().map(|seed| say!(lang, "worksheet-seed", seed)));
        details.push(mark.clone());
        let footer = say!(lang, "worksheet-footer", details = Text::join(details, " · "));
        let (title, print) = (self.booklet.title.as_str().into(), Print::Compact);
        new.then(|| Sheet { title, mark, footer, print, panels, ..Sheet::default() })
    }

    /// The seed that all the parts share, if they do.
    fn seed(&self) -> Option<String> {
        let seed = self.worksheet.parts[0].seed;
        self.worksheet.parts.iter().all(|part| part.seed == seed).then(|| seed.to_string())
    }

    /// The sheets' code: a command line or, failing that, the recipe itself.
    pub fn code(&self) -> (String, bool) {
        let lang = self.booklet.language;
        let line =
            command_line(&self.recipe).map(|it| format!("recrea worksheet {it} --lang {lang}"));
        let recipe = Recipe { no_key: false, key_only: false, ..self.recipe.clone() };
        line.map_or_else(|| (recipe.to_json("").replace('\n', " "), false), |line| (line, true))
    }

    fn way_back(&self) -> Document {
        let (code, is_command) = self.code();
        let how = say!(self.voice.lang, "worksheet-way-back", command = is_command);
        let remark = self.ambiguity().map(|it| Block::Paragraph(self.voice.lang.say(&it).strong()));
        [Block::Formulas(vec![how, Text::code(code)])].into_iter().chain(remark).collect()
    }
}
