//! A bank of self-marking questions in Moodle XML: one "embedded answers" question an exercise.

use std::collections::HashSet;
use std::io::{self, Write};

use base64::Engine;
use quick_xml::Writer;
use quick_xml::events::BytesText;
use recrea::exercise::{Entry, Exercise, Expected};
use recrea::magic::Value;
use recrea_document::render::{html, svg};
use recrea_document::{Block, Document, Picture, Span, Text};
use recrea_formats::cell::Style;

use super::form::Form;
use super::job::Job;
use super::task::Voice;
use crate::{Lang, Problem};

/// Moodle has none of our style sheets.
const STYLES: [(&str, &str); 5] = [
    ("<table", r#"<table style="border-collapse:collapse;width:auto;margin:.5em 0""#),
    ("<td", r#"<td style="border:1px solid;padding:.4em .6em;text-align:center""#),
    ("<th>", r#"<th style="padding:.4em .6em">"#),
    (r#"<th class="number">"#, r#"<th style="padding:.4em .6em">"#),
    // A brace in the teacher's text would open a gap.
    ("{", "&#123;"),
];

impl Job<'_> {
    /// The same exercise of every copy goes in one category, for a quiz to draw from.
    pub fn write_moodle(&self, out: &mut dyn Write) -> Result<(), Problem> {
        let (lang, mut written) = (self.voice.lang, HashSet::new());
        writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>")?;
        for copy in self.copies(0, 1)? {
            let (copy, handout) = copy?;
            let voice = Voice { ruled: false, ..self.voice_of(&handout) };
            for (number, entry) in (1usize..).zip(&handout.entries) {
                let part = &self.worksheet.parts[entry.part];
                if (part.own.is_some() || part.kind.is_common())
                    && !written.insert((number, handout.level))
                {
                    continue;
                }
                let exercise = say!(lang, "worksheet-exercise", number = number);
                let kind = say!(lang, format!("page-worksheet-{}", entry.exercise.kind()));
                let level = say!(lang, "worksheet-level", level = handout.level.number());
                let path =
                    [self.booklet.title.clone(), level.to_string(), format!("{exercise} · {kind}")];
                let path = path.map(|name| name.replace('/', "∕").replace('<', "‹")).join("/");
                let mut xml = Writer::new_with_indent(&mut *out, ' ', 1);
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
                    let key =
                        self.task(entry, voice).key().into_iter().filter(|_| !self.recipe.no_key);
                    let key =
                        Document { blocks: key.flat_map(|panel| panel.content.blocks).collect() };
                    rich_field(xml, "generalfeedback", &key, &[])
                })?;
                writeln!(out)?;
            }
        }
        Ok(writeln!(out, "</quiz>")?)
    }

    /// The statement, and what takes the place of each of its gaps.
    fn cloze(&self, entry: &Entry, voice: Voice) -> (Document, Vec<String>) {
        let (lang, tasks) = (voice.lang, [(entry, self.task(entry, voice))]);
        let (task, expected) = (&tasks[0].1, entry.exercise.expected());
        let own = self.instructions.lines().map(|line| Block::Paragraph(line.into()));
        let mut statement = Document { blocks: own.collect() };
        let mut body = task.statement(&mut Form { one_box: true, ..Form::default() }).1;
        // Any shortest list of moves is right, and Moodle cannot replay one: it asks for the length.
        if let Exercise::HanoiMoves(journey) | Exercise::HanoiKit(journey) = &entry.exercise {
            body.blocks.retain(|block| !matches!(block, Block::Table(_)));
            let gap = Text::from(Span::Blank { key: 0, width: 4 });
            statement.append(body).paragraph(say!(lang, "worksheet-moodle-fewest", gap = gap));
            return (statement, vec![format!("{{1:NUMERICAL:={}:0}}", journey.moves.len())]);
        }
        statement.append(self.instruction(&tasks)).append(body);
        let gaps = Vec::from_iter(expected.iter().map(|it| gap(it, &task.style(), lang)));
        if expected.iter().any(|it| matches!(it, Expected::Optional(_))) {
            statement.paragraph(say!(lang, "worksheet-moodle-every-row"));
        }
        if gaps.iter().any(|gap| gap.contains("SHORTANSWER")) {
            let typing = task.typing().unwrap_or_default();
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
                let word = say!(lang, "worksheet-yes-no", yes = yes);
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

fn field<W: Write>(xml: &mut Writer<W>, name: &str, text: &str) -> io::Result<()> {
    xml.create_element(name).write_inner_content(|xml| text_element(xml, text)).map(drop)
}

fn text_element<W: Write>(xml: &mut Writer<W>, text: &str) -> io::Result<()> {
    xml.create_element("text").write_text_content(BytesText::new(text)).map(drop)
}

/// A document as HTML, with its pictures as files beside it.
fn rich_field<W: Write>(
    xml: &mut Writer<W>,
    name: &str,
    document: &Document,
    gaps: &[String],
) -> io::Result<()> {
    let blocks = document.blocks.iter().filter(|block| !matches!(block, Block::Room(_)));
    let document = Document { blocks: blocks.cloned().collect() };
    let (mut markup, pictures) = (html::fragment(&document), pictures(&document));
    for (index, picture) in pictures.iter().enumerate() {
        let alt = quick_xml::escape::escape(&picture.description);
        let image = format!(r#"<img src="@@PLUGINFILE@@/{index}.svg" alt="{alt}">"#);
        markup = markup.replacen(&svg::element(picture), &image, 1);
    }
    markup = STYLES.iter().fold(markup, |markup, (plain, styled)| markup.replace(plain, styled));
    for (key, gap) in gaps.iter().enumerate() {
        let Some(at) = markup.find(&format!(r#"data-blank="{key}""#)) else { continue };
        let (start, end) = (markup[..at].rfind('<'), markup[at..].find("</span>"));
        markup.replace_range(start.unwrap_or(at)..at + end.unwrap_or(0) + "</span>".len(), gap);
    }
    let element = xml.create_element(name).with_attribute(("format", "html"));
    element.write_inner_content(|xml| {
        text_element(xml, &markup)?;
        for (index, picture) in pictures.iter().enumerate() {
            let name = format!("{index}.svg");
            let about = [("name", &*name), ("path", "/"), ("encoding", "base64")];
            let content = base64::engine::general_purpose::STANDARD.encode(svg::file(picture));
            xml.create_element("file")
                .with_attributes(about)
                .write_text_content(BytesText::new(&content))?;
        }
        Ok(())
    })?;
    Ok(())
}

fn pictures(document: &Document) -> Vec<&Picture> {
    let mut found = Vec::new();
    for block in &document.blocks {
        match block {
            Block::Figure(figure) => found.push(&figure.picture),
            Block::Beside(parts) => found.extend(parts.iter().flat_map(pictures)),
            _ => {}
        }
    }
    found
}
