//! The three `discover` kinds and `hanoi-python`: a question, and the teacher's page.
//!
//! A question's words are `worksheet-inquiry-TOPIC`, and its answer's end in `-answer`. In both,
//! `$a` to `$d` are its gaps.

use recrea::exercise::{Class, Inquiry, InquiryTopic as Topic, Kind};
use recrea_document::{Block, Cell, Document, Panel, Spread, Text};

use super::{ALL_DONE, Assignment, ExerciseWords, Voice, count, material, program};
use crate::{Arg, Message};

const GAPS: [&str; 4] = ["a", "b", "c", "d"];
/// The square in three letters. The pupil is given its centre and its top corners.
const GENERAL: [[&str; 3]; 3] = [
    ["c + a", "c − a − b", "c + b"],
    ["c − a + b", "c", "c + a − b"],
    ["c − b", "c + a + b", "c − a"],
];

pub(super) struct InquiryWords<'a>(pub &'a Inquiry, pub Voice, pub Kind);

impl InquiryWords<'_> {
    /// The paragraphs of a message, which are its attributes `.p1`, `.p2`...
    fn say(&self, key: String, args: impl IntoIterator<Item = (&'static str, Text)>) -> Vec<Text> {
        let is_formula =
            key.ends_with("formula") || matches!(self.0.topic, Topic::Formula | Topic::Induction);
        // Letters come as variables, since "a" is also a word.
        let letters = [("A", "a"), ("B", "b"), ("C", "c"), ("S", "s")];
        let letters = letters.map(|(name, it)| (name, Text::from(it).with_italic(it)));
        let args = args.into_iter().chain(letters).map(|(name, text)| (name, Arg::from(text)));
        let message = Message::new(key, args.chain([("tu", self.1.tu().into())]).collect());
        let lines = (1..).map_while(|line| self.1.lang.attribute_of(&message, &format!("p{line}")));
        lines.map(|line| line.with_italic(if is_formula { "nD" } else { "" })).collect()
    }

    fn evidence(&self, numbers: &[u64]) -> Text {
        let written = |width| {
            numbers.iter().map(move |number| match self.2 {
                Kind::KaprekarDiscover => format!("{number:0width$}"),
                _ => self.1.lang.number(number),
            })
        };
        match self.0.topic {
            Topic::Triples => Text::join(written(1), " + "),
            Topic::Differences | Topic::Multiples => self.1.list(written(3)),
            Topic::OtherWidths => Text::join(written(2), " → "),
            _ => Text::join(written(3), " → "),
        }
    }

    /// The square or the program that the question is about, whole or to be completed.
    fn shown(&self, is_whole: bool) -> Option<Block> {
        let letters = |text: &str| {
            let is_shown = is_whole || ["c + a", "c + b", "c"].contains(&text);
            Cell::from(Text::from(if is_shown { text } else { "" }).with_italic("abc"))
        };
        let row = |row: &Vec<u64>| row.iter().map(|it| it.to_string().into()).collect();
        Some(match self.0.topic {
            Topic::General => Block::Grid(GENERAL.map(|row| row.map(letters).into()).into()),
            Topic::PlaceNine if is_whole => Block::Grid(self.0.evidence.iter().map(row).collect()),
            Topic::PlaceNine => {
                Block::Beside(vec![Block::Grid(vec![vec![Cell::default(); 3]; 3]).into(); 3])
            }
            _ => {
                let code = program::code(self.0, self.1.lang, is_whole)?;
                Block::Lines(code.lines().map(Text::from).collect())
            }
        })
    }

    /// A section of what is said of the whole investigation.
    fn section(&self, name: &str) -> Vec<Text> {
        self.say(format!("worksheet-{}-{name}", self.2), [])
    }
}

impl ExerciseWords for InquiryWords<'_> {
    fn assignment(&self) -> Assignment {
        let &Self(Inquiry { topic, found, .. }, voice, kind) = self;
        let rules = Text::join(self.section("rules"), " ");
        let mut given = Assignment::new(Spread::Full, voice.title(kind), rules);
        let gaps = (1..=found.len()).map(|number| msg!("worksheet-inquiry-gap", number));
        let gaps = GAPS.into_iter().zip(gaps.map(|name| given.blank(name, 7)));
        given.body = self.say(format!("worksheet-inquiry-{topic}"), gaps).into_iter().collect();
        match self.shown(false) {
            Some(square @ Block::Grid(_)) => {
                given.body = Block::Beside(vec![square.into(), given.body]).into()
            }
            shown => drop(given.body.blocks.splice(1..1, shown)),
        }
        given.body.blocks.extend(match topic {
            _ if kind == Kind::HanoiPython => None,
            Topic::PlaceNine => None,
            Topic::General => Some(Block::Room(2)),
            Topic::Induction | Topic::ThreeDigits | Topic::FourDigits | Topic::NineCases => {
                Some(Block::Room(7))
            }
            _ => Some(Block::Room(3)),
        });
        let has_lines = voice.ruled && kind != Kind::HanoiPython;
        given.rule = has_lines.then(|| say!(voice, "worksheet-inquiry-room", tu = voice.tu()));
        match kind {
            Kind::HanoiDiscover => Assignment { material: material::discs(voice), ..given },
            Kind::MagicDiscover => Assignment { material: material::tiles(3, voice), ..given },
            _ => given,
        }
    }

    fn opening(&self) -> Text {
        say!(self.1, format!("worksheet-inquiry-{}-hint", self.0.topic), tu = self.1.tu())
    }

    fn reasons(&self) -> Vec<Text> {
        let Inquiry { topic, found, evidence, .. } = self.0;
        let found = found.iter().map(|it| Text::from(self.1.lang.number(it)).strong());
        let lists = evidence.iter().map(|it| self.evidence(it));
        let all = [("all", self.1.list(lists.clone()))];
        let args = GAPS.into_iter().zip(found).chain(["first", "second"].into_iter().zip(lists));
        let mut reasons = self.say(format!("worksheet-inquiry-{topic}-answer"), args.chain(all));
        if *topic == Topic::Induction {
            reasons.extend(count::proof(self.1).concat());
        }
        reasons
    }

    fn board(&self, done: usize, _: bool) -> Document {
        if done == 0 {
            self.assignment().body.unruled()
        } else {
            self.shown(true).into_iter().collect()
        }
    }

    fn key(&self) -> Vec<Panel> {
        let hint = say!(self.1, "worksheet-teacher-hint", hint = self.opening());
        let mut key = self.board(ALL_DONE, false);
        key.append(self.reasons().into_iter().collect()).paragraph(hint);
        vec![Panel::new(Spread::Full, key)]
    }

    fn answer(&self) -> (Text, Document) {
        let found = self.1.list(self.0.found.iter().map(|it| self.1.lang.number(it)));
        (found, self.shown(true).filter(|_| self.2 == Kind::HanoiPython).into_iter().collect())
    }

    fn teachers_page(&self) -> Option<Panel> {
        let heading = |name| say!(self.1, format!("worksheet-teacher-{name}"));
        let fact = |name| (heading(name), Text::join(self.section(name), " "));
        let mut summary = self.section("summary");
        if !self.1.is_before(Class::Quatrieme) {
            summary.extend(self.section("formula"));
        }
        let blocks = [
            Block::Heading(2, heading("page")),
            Block::Facts(["aim", "time", "material"].map(fact).into()),
            Block::Heading(3, heading("errors")),
            Block::List(self.section("errors")),
            Block::Heading(3, heading("summary")),
            Block::List(summary),
        ];
        Some(Panel::new(Spread::Full, blocks))
    }
}
