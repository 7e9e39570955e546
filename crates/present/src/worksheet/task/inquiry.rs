//! The three `discover` kinds and `hanoi-python`: a question, and the teacher's page.
//!
//! A question's words are `worksheet-inquiry-TOPIC`, and its answer's end in `-answer`. In both,
//! `$a` to `$d` are its gaps.

use recrea::exercise::{Class, Inquiry, Kind, Topic};
use recrea_document::{Block, Cell, Document, Panel, Spread, Text};
use serde::Serialize;
use serde_json::Value;

use super::{Task, Voice, document, instruction, json, panel, program, tiles};
use crate::worksheet::form::Form;
use crate::{Arg, Decimal, Message};

const GAPS: [&str; 4] = ["a", "b", "c", "d"];
/// The square in three letters. The pupil is given its centre and its top corners.
const GENERAL: [[&str; 3]; 3] = [
    ["c + a", "c − a − b", "c + b"],
    ["c − a + b", "c", "c + a − b"],
    ["c − b", "c + a + b", "c − a"],
];

pub(super) struct InquiryTask<'a> {
    pub inquiry: &'a Inquiry,
    pub kind: Kind,
    pub voice: Voice,
}

#[derive(Serialize)]
struct StatementJson {
    topic: Decimal<Topic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

#[derive(Serialize)]
struct AnswerJson<'a> {
    solution: &'a [u64],
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_code: Option<String>,
}

impl InquiryTask<'_> {
    /// The paragraphs of a message, which are its attributes `.p1`, `.p2`...
    fn say(&self, key: String, args: impl IntoIterator<Item = (&'static str, Text)>) -> Vec<Text> {
        // Letters come as variables, since "a" is also a word.
        let letters = [("A", "a"), ("B", "b"), ("C", "c"), ("S", "s")];
        let letters = letters.map(|(name, it)| (name, Text::from(it).with_italic(it)));
        let args = args.into_iter().chain(letters).map(|(name, text)| (name, Arg::from(text)));
        let args = Vec::from_iter(args.chain([("tu", self.voice.tu().into())]));
        let attributes = (1..).map_while(|line| {
            self.voice
                .lang
                .attribute_of(&Message::new(key.clone(), args.clone()), &format!("p{line}"))
        });
        let is_formula = key.ends_with("formula")
            || matches!(self.inquiry.topic, Topic::Formula | Topic::Induction);
        attributes.map(|line| line.with_italic(if is_formula { "nD" } else { "" })).collect()
    }

    fn separator(&self) -> String {
        say!(self.voice.lang, "worksheet-place-separator").to_string()
    }

    fn evidence(&self) -> Vec<Text> {
        let between = self.separator();
        let (separator, width) = match self.inquiry.topic {
            Topic::Triples => (" + ", 1),
            Topic::Differences | Topic::Multiples => (&*between, 3),
            Topic::ThreeDigits | Topic::Failures | Topic::NineCases => (" → ", 3),
            Topic::OtherWidths => (" → ", 2),
            _ => (" → ", 1),
        };
        let written = |number: &u64| match self.kind {
            Kind::KaprekarDiscover => format!("{number:0width$}"),
            _ => self.voice.lang.number(number),
        };
        let list = |list: &Vec<u64>| Text::join(list.iter().map(written), separator);
        self.inquiry.evidence.iter().map(list).collect()
    }

    fn general(&self, is_whole: bool) -> Block {
        let cell = |text: &&str| {
            let is_shown = is_whole || ["c + a", "c + b", "c"].contains(text);
            Cell::from(Text::from(if is_shown { *text } else { "" }).with_italic("abc"))
        };
        Block::Grid(GENERAL.iter().map(|row| row.iter().map(cell).collect()).collect())
    }

    fn code(&self, is_whole: bool) -> Option<Vec<String>> {
        program::lines(self.inquiry, self.voice.lang, is_whole)
    }

    fn code_block(&self, is_whole: bool) -> Option<Block> {
        Some(Block::Lines(self.code(is_whole)?.into_iter().map(Text::from).collect()))
    }

    fn part(&self, name: &str) -> Vec<Text> {
        self.say(format!("worksheet-{}-{name}", self.kind), [])
    }
}

impl Task for InquiryTask<'_> {
    fn instruction(&self) -> Document {
        let title = say!(self.voice.lang, format!("page-worksheet-{}", self.kind));
        instruction(title, Text::join(self.part("rules"), " "))
    }

    fn material(&self) -> Vec<Panel> {
        match self.kind {
            Kind::HanoiDiscover => super::kit::material(self.voice),
            Kind::MagicDiscover => tiles::material(3, self.voice),
            _ => Vec::new(),
        }
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let Inquiry { topic, found, .. } = self.inquiry;
        let gap =
            |(number, _): (usize, _)| form.blank(msg!("worksheet-inquiry-gap", number = number), 7);
        let gaps = GAPS.into_iter().zip((1..).zip(found).map(gap));
        let mut words =
            self.say(format!("worksheet-inquiry-{topic}"), gaps).into_iter().map(Block::Paragraph);
        let (shown, lines) = match topic {
            Topic::PlaceNine => {
                let trial = Block::Grid(vec![vec![Cell::default(); 3]; 3]);
                (Some(Block::Beside(vec![trial.into(); 3])), 0)
            }
            Topic::General => (Some(self.general(false)), 2),
            Topic::Induction | Topic::ThreeDigits | Topic::FourDigits | Topic::NineCases => {
                (None, 8)
            }
            _ => (self.code_block(false), 3),
        };
        let first = words.next();
        let room = (lines > 0 && self.kind != Kind::HanoiPython).then_some(Block::Room(lines));
        (Spread::Full, document(first.into_iter().chain(shown).chain(words).chain(room)))
    }

    fn opening(&self) -> Text {
        say!(
            self.voice.lang,
            format!("worksheet-inquiry-{}-hint", self.inquiry.topic),
            tu = self.voice.tu()
        )
    }

    fn reasons(&self) -> Vec<Text> {
        let Inquiry { topic, found, .. } = self.inquiry;
        let found = found.iter().map(|it| Text::from(self.voice.lang.number(it)).strong());
        let lists = self.evidence();
        let [first, second] = [0, 1].map(|index| lists.get(index).cloned().unwrap_or_default());
        let shown =
            [("first", first), ("second", second), ("all", Text::join(lists, &self.separator()))];
        let key = format!("worksheet-inquiry-{topic}-answer");
        let mut reasons = self.say(key, GAPS.into_iter().zip(found).chain(shown));
        if *topic == Topic::Induction {
            let steps = ["enough", "needed", "base", "step", "end"];
            let step = |name| {
                say!(self.voice.lang, format!("worksheet-count-proof-{name}")).with_italic("nD")
            };
            reasons.extend(steps.map(step));
        }
        reasons
    }

    fn board(&self, done: usize, _: bool) -> Document {
        let row = |row: &Vec<u64>| row.iter().map(|it| it.to_string().into()).collect();
        match self.inquiry.topic {
            _ if done == 0 => {
                let blocks = self.statement(&mut Form::default()).1.blocks.into_iter();
                document(blocks.filter(|block| !matches!(block, Block::Room(_))))
            }
            Topic::PlaceNine => Block::Grid(self.inquiry.evidence.iter().map(row).collect()).into(),
            Topic::General => self.general(true).into(),
            _ => document(self.code_block(true)),
        }
    }

    fn key(&self) -> Vec<Panel> {
        let hint = say!(self.voice.lang, "worksheet-teacher-hint", hint = self.opening());
        let words = self.reasons().into_iter().chain([hint]).map(Block::Paragraph);
        vec![panel(Spread::Full, self.board(1, false).blocks.into_iter().chain(words))]
    }

    fn answer(&self) -> (Text, Vec<Block>) {
        let found = self.inquiry.found.iter().map(|it| self.voice.lang.number(it));
        (Text::join(found, &self.separator()), Vec::from_iter(self.code_block(true)))
    }

    fn teachers_page(&self) -> Vec<Panel> {
        let lang = self.voice.lang;
        let heading = |name| say!(lang, format!("worksheet-teacher-{name}"));
        let facts =
            ["aim", "time", "material"].map(|it| (heading(it), Text::join(self.part(it), " ")));
        let mut summary = self.part("summary");
        if !self.voice.is_before(Class::Quatrieme) {
            summary.extend(self.part("formula"));
        }
        let blocks = [
            Block::Heading(2, heading("page")),
            Block::Facts(facts.into()),
            Block::Heading(3, heading("errors")),
            Block::List(self.part("errors")),
            Block::Heading(3, heading("summary")),
            Block::List(summary),
        ];
        vec![panel(Spread::Full, blocks)]
    }

    fn json(&self) -> [Value; 2] {
        let [code, solution_code] = [false, true].map(|it| Some(self.code(it)?.join("\n") + "\n"));
        let statement = StatementJson { topic: Decimal(self.inquiry.topic), code };
        json(statement, AnswerJson { solution: &self.inquiry.found, solution_code })
    }
}
