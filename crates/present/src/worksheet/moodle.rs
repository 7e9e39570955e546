//! A bank of self-marking questions in Moodle XML: one "embedded answers" question an exercise.

use std::collections::HashSet;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::Writer;
use quick_xml::events::BytesText;
use recrea::exercise::{Dealt, Exercise, Expected};
use recrea::magic::Value;
use recrea_document::render::{office::Office, svg};
use recrea_document::{Block, Document, Span, Text};
use recrea_formats::cell::Style;

use super::job::PrintJob;
use super::task::{Voice, blocks_of};
use crate::{Lang, Result};

type Xml<'a> = Writer<&'a mut dyn Write>;

impl PrintJob<'_> {
    /// The same exercise of every copy goes in one category, for a quiz to draw from.
    pub fn write_moodle(&self, out: &mut dyn Write) -> Result {
        let (lang, mut written) = (self.voice.lang, HashSet::new());
        writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>")?;
        for copy in self.copies(0, 1)? {
            let (copy, handout) = copy?;
            let voice = Voice { ruled: false, menus: true, ..self.voice_of(&handout) };
            for (number, entry) in (1usize..).zip(&handout.entries) {
                if self.is_common(entry) && !written.insert((number, handout.level)) {
                    continue;
                }
                let exercise = say!(lang, "worksheet-exercise", number);
                let kind = voice.title(entry.exercise.kind());
                let level = say!(lang, "worksheet-level", level = handout.level.number());
                let path =
                    [self.booklet.title.clone(), level.to_string(), format!("{exercise} · {kind}")];
                let path = path.map(|name| name.replace('/', "∕").replace('<', "‹")).join("/");
                let mut xml: Xml = Writer::new_with_indent(&mut *out, ' ', 1);
                let category = xml.create_element("question").with_attribute(("type", "category"));
                category.write_inner_content(|xml| {
                    field(xml, "category", &format!("$course$/top/{path}"))
                })?;
                let name = format!("{kind} {}.{number}", self.copy_name(copy));
                let question = xml.create_element("question").with_attribute(("type", "cloze"));
                question.write_inner_content(|xml| {
                    field(xml, "name", &name)?;
                    let (statement, gaps) = self.cloze(entry, voice);
                    rich_field(xml, "questiontext", &statement, &gaps)?;
                    let key = (!self.recipe.no_key).then(|| self.task(entry, voice).key());
                    rich_field(xml, "generalfeedback", &blocks_of(key.unwrap_or_default()), &[])
                })?;
                writeln!(out)?;
            }
        }
        Ok(writeln!(out, "</quiz>")?)
    }

    /// The statement, and what takes the place of each of its gaps.
    fn cloze(&self, entry: &Dealt, voice: Voice) -> (Document, Vec<String>) {
        let (lang, mut given) = (voice.lang, self.assignment(entry, voice));
        // Any shortest list of moves is right, and Moodle cannot replay one: it asks for the length.
        if let Exercise::HanoiMoves(journey) | Exercise::HanoiKit(journey) = &entry.exercise {
            given.instruction = Document::default();
            given.body.blocks.retain(|block| !matches!(block, Block::Table(_)));
            let gap = Text::from(Span::Blank { key: 0, width: 4 });
            given.body.paragraph(say!(lang, "worksheet-moodle-fewest", gap));
            return (
                self.alone(&given),
                vec![format!("{{1:NUMERICAL:={}:0}}", journey.moves.len())],
            );
        }
        let (mut statement, expected) = (self.alone(&given), entry.exercise.expected());
        let gaps = Vec::from_iter(expected.iter().map(|it| gap(it, &given.style, lang)));
        if expected.iter().any(|it| matches!(it, Expected::Optional(_))) {
            statement.paragraph(say!(lang, "worksheet-moodle-every-row"));
        }
        if gaps.iter().any(|gap| gap.contains("SHORTANSWER")) {
            let typing = given.typing.unwrap_or_default();
            statement.paragraph(say!(lang, "worksheet-moodle-simplest") + " " + typing);
        }
        (statement, gaps)
    }
}

fn gap(expected: &Expected, style: &Style, lang: Lang) -> String {
    match expected {
        Expected::Value(value) | Expected::Optional(value) => value_gap(value, style),
        Expected::Tick(truth) => {
            let choice = |yes| {
                let word = say!(lang, "worksheet-yes-no", yes);
                format!("{}{word}", if yes == *truth { "=" } else { "" })
            };
            format!("{{1:MULTICHOICE:{}~{}}}", choice(true), choice(false))
        }
        Expected::Move => String::new(),
    }
}

/// Moodle evaluates no fraction, power or letter, so these are short answers, in each usual spelling.
fn value_gap(value: &Value, style: &Style) -> String {
    let written = Style { comma: false, ..style.clone() }.write(value);
    if written.bytes().all(|byte| byte.is_ascii_digit() || b"-.".contains(&byte)) {
        return format!("{{1:NUMERICAL:={written}:0}}");
    }
    let (sign, rest) = written.split_at(usize::from(written.starts_with('-')));
    let spaced =
        sign.to_owned() + &rest.replace('+', " + ").replace('-', " - ").replace("^ - ", "^-");
    let mut spellings = vec![written.clone(), spaced];
    // In a short answer, a bare star matches anything.
    spellings =
        spellings.iter().flat_map(|it| ["\\*", "×"].map(|by| it.replace(['*', '×'], by))).collect();
    spellings.extend(spellings.clone().iter().map(|it| it.replace('-', "−")));
    spellings.sort_by_key(|it| (it.contains('−'), it.len()));
    let mut met = HashSet::new();
    spellings.retain(|it| met.insert(it.clone()));
    format!("{{1:SHORTANSWER:={}}}", spellings.join("~="))
}

fn field(xml: &mut Xml, name: &str, text: &str) -> io::Result<()> {
    xml.create_element(name).write_inner_content(|xml| text_element(xml, text)).map(drop)
}

fn text_element(xml: &mut Xml, text: &str) -> io::Result<()> {
    xml.create_element("text").write_text_content(BytesText::new(text)).map(drop)
}

/// A document as HTML, with its pictures as files beside it.
fn rich_field(xml: &mut Xml, name: &str, it: &Document, gaps: &[String]) -> io::Result<()> {
    let mut html = Office { gaps, folder: Some("@@PLUGINFILE@@"), pictures: Vec::new() };
    let element = xml.create_element(name).with_attribute(("format", "html"));
    let written = element.write_inner_content(|xml| {
        text_element(xml, &html.fragment(it))?;
        for (index, picture) in html.pictures.iter().enumerate() {
            let (name, content) =
                (format!("{index}.svg"), BASE64_STANDARD.encode(svg::file(picture)));
            let about = [("name", &*name), ("path", "/"), ("encoding", "base64")];
            let file = xml.create_element("file").with_attributes(about);
            file.write_text_content(BytesText::new(&content))?;
        }
        Ok(())
    });
    written.map(drop)
}
