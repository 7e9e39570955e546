//! The teacher's pile: worked keys or bare answers, and the way to get the sheets back.

use recrea::exercise::{Entry, Exercise, Handout};
use recrea_document::{Block, Document, Panel, Print, Sheet, Spread, Text};

use super::flags::command_line;
use super::job::Job;
use super::recipe::Recipe;
use super::task::Voice;
use crate::Problem;

/// Bare answers run on from page to page, this many exercises at a time.
const ANSWERS_AT_A_TIME: usize = 1000;

impl Job<'_> {
    pub fn keys(
        &self,
        passes: usize,
    ) -> Result<impl Iterator<Item = Result<Sheet, Problem>>, Problem> {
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
                sheet.panels.insert(0, Panel { spread: Spread::Lead, content: self.way_back() });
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
        let is_common = |entry: &Entry| {
            let part = &self.worksheet.parts[entry.part];
            part.own.is_some() || part.kind.is_common()
        };
        let (mut panels, mut answers, mut new) = (Vec::new(), Vec::new(), false);
        for (number, entry) in (1usize..).zip(&handout.entries) {
            let heading = say!(lang, "worksheet-exercise", number = number);
            if let Some((_, holder)) = printed.iter().find(|it| it.0 == entry.exercise) {
                let see = say!(
                    lang,
                    "worksheet-key-see",
                    exercise = heading,
                    copy = self.copy_name(*holder),
                    test = test
                );
                answers.push(Block::Paragraph(see.clone()).into());
                panels.push(Panel { spread: Spread::Full, content: Block::Paragraph(see).into() });
                continue;
            }
            new = true;
            printed.extend(is_common(entry).then(|| (entry.exercise.clone(), copy)));
            let task = self.task(entry, voice);
            if self.answers_only {
                let (words, board) = task.answer();
                let words =
                    Block::Paragraph(Text::from(format!("{number}.")).strong() + " " + words);
                answers.push(Document { blocks: [words].into_iter().chain(board).collect() });
                continue;
            }
            if number == 1 || handout.entries[number - 2].part != entry.part {
                panels.extend(task.teachers_page());
            }
            let mut key = task.key();
            key.iter_mut()
                .take(1)
                .for_each(|it| it.content.blocks.insert(0, Block::Heading(2, heading.clone())));
            panels.extend(key);
        }
        let class = self.worksheet.class.map(|class| Text::from(class.name()));
        let level = say!(lang, "worksheet-level", level = handout.level.number());
        let mut mark = say!(lang, "worksheet-key", copy = &name, test = test);
        if self.total > 1 && handout.entries.iter().all(is_common) {
            mark = say!(lang, "worksheet-key-common");
        }
        let mut details = Vec::from_iter(class.into_iter().chain([level.clone()]));
        if self.answers_only {
            let heading = Block::Heading(2, Text::join([mark, level], " · "));
            let content = Document { blocks: vec![heading, Block::Beside(answers)] };
            (panels, mark) =
                (vec![Panel { spread: Spread::Full, content }], say!(lang, "worksheet-answers"));
            details.pop();
        }
        details.extend(self.seed().map(|seed| say!(lang, "worksheet-seed", seed = seed)));
        details.push(mark.clone());
        let footer = say!(lang, "worksheet-footer", details = Text::join(details, " · "));
        let title = self.booklet.title.as_str().into();
        new.then(|| Sheet {
            title,
            mark,
            footer,
            print: Print::Compact,
            panels,
            ..Sheet::default()
        })
    }

    /// The seed that all the parts share, if they do.
    fn seed(&self) -> Option<String> {
        let seed = self.worksheet.parts[0].seed;
        self.worksheet.parts.iter().all(|part| part.seed == seed).then(|| seed.to_string())
    }

    /// The sheets' code: a command line or, failing that, the recipe itself.
    pub fn code(&self) -> (String, bool) {
        match command_line(&self.recipe) {
            Some(line) => {
                (format!("recrea worksheet {line} --lang {}", self.booklet.language), true)
            }
            None => {
                let recipe = Recipe { no_key: false, key_only: false, ..self.recipe.clone() };
                (recipe.to_json("").replace('\n', " "), false)
            }
        }
    }

    fn way_back(&self) -> Document {
        let (code, is_command) = self.code();
        let how = say!(self.voice.lang, "worksheet-way-back", command = is_command);
        let code = Text::join(code.split(' ').map(Text::code), " ");
        let remark = self.ambiguity().map(|it| Block::Paragraph(self.voice.lang.say(&it).strong()));
        Document { blocks: [Block::Formulas(vec![how, code])].into_iter().chain(remark).collect() }
    }
}
