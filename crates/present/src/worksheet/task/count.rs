//! `hanoi-count`.

use recrea::exercise::{Class, CountTable, Kind};
use recrea_document::{Align, Block, Cell, Document, Panel, Spread, Table, Text, Tone};

use super::{ALL_DONE, Assignment, ExerciseWords, Voice};
use crate::Message;

pub(super) struct CountWords<'a>(pub &'a CountTable, pub Voice);

impl CountWords<'_> {
    /// Whether the counts are written D(n), as a sequence.
    fn is_sequence(&self) -> bool {
        self.0.proof || (self.0.formula && !self.1.is_before(Class::Premiere))
    }

    fn say(&self, message: &Message) -> Text {
        self.1.say(message).with_italic("nD")
    }

    /// `cell` is given each column's index, discs and count, but for the printed ones.
    fn table(&self, mut cell: impl FnMut(usize, u32, u64) -> Cell) -> Block {
        let (it, sequence) = (self.0, self.is_sequence());
        let discs = it.columns().map(|(discs, _)| (discs.to_string().into(), Align::Right));
        let head = (say!(self, "worksheet-count-discs", sequence), Align::Left);
        let mut table = Table::new([head].into_iter().chain(discs));
        let counts = it.columns().enumerate().map(|(at, (discs, count))| {
            if at < it.shown { self.1.lang.number(count).into() } else { cell(at, discs, count) }
        });
        table.row([say!(self, "worksheet-count-moves", sequence).into()].into_iter().chain(counts));
        Block::Table(table)
    }

    fn doubled(&self, count: u64) -> String {
        let [before, count] = [count / 2, count].map(|it| self.1.lang.number(it));
        format!("2 × {before} + 1 = {count}")
    }

    /// How a count beyond the table is found: by the formula, or by going on from the table.
    fn beyond(&self, (discs, count): (u32, u64)) -> Text {
        let lang = self.1.lang;
        if self.0.formula {
            return Text::power("2", discs.to_string()) + format!(" − 1 = {}", lang.number(count));
        }
        let way = self.0.on_the_way_to(discs).map(|it| lang.number(it) + " → ");
        (String::from_iter(way) + &self.doubled(count)).into()
    }

    /// The lines of the answer to each numbered question.
    fn answers(&self) -> Vec<Vec<Text>> {
        let (it, mut all) = (self.0, Vec::new());
        if it.asks_rule() {
            all.push(vec![say!(self, "worksheet-count-rule", sequence = self.is_sequence())]);
            all.extend(it.formula.then(|| vec![say!(self, "worksheet-count-formula")]));
        }
        for (name, tower) in [("entry", it.asked), ("hidden", it.hidden)] {
            let (discs, working) = (tower.0, self.beyond(tower));
            all.push(vec![say!(self, format!("worksheet-count-{name}"), discs, working)]);
        }
        all.extend(it.proof.then(|| proof(self.1)).into_iter().flatten());
        all
    }
}

/// Why the recurrence holds, then the induction.
pub(super) fn proof(voice: Voice) -> [Vec<Text>; 2] {
    let step = |name| say!(voice, format!("worksheet-count-proof-{name}")).with_italic("nD");
    [["enough", "needed"].map(step).into(), ["base", "step", "end"].map(step).into()]
}

impl ExerciseWords for CountWords<'_> {
    fn assignment(&self) -> Assignment {
        let (it, sequence, tu) = (self.0, self.is_sequence(), self.1.tu());
        let what = say!(self, "worksheet-count", sequence, tu);
        let mut given = Assignment::new(Spread::Full, self.1.title(Kind::HanoiCount), what);
        let name = |discs: u32| msg!("worksheet-count-gap", discs);
        let width = |count: u64| count.ilog10().max(3) as u8 + 1;
        let table = self.table(|_, discs, count| given.blank(name(discs), width(count)).into());
        let mut questions = Vec::new();
        if it.asks_rule() {
            let times = given.blank(msg!("worksheet-count-factor"), 4);
            let plus = given.blank(msg!("worksheet-count-term"), 4);
            questions.push(say!(self, "worksheet-count-ask-rule", sequence, tu, times, plus));
        }
        if it.asks_rule() && it.formula {
            let base = given.blank(msg!("worksheet-count-base"), 3);
            let minus = given.blank(msg!("worksheet-count-less"), 3);
            questions.push(say!(self, "worksheet-count-ask-formula", sequence, base, minus));
        }
        let gap = given.blank(name(it.asked.0), 12);
        questions.push(say!(self, "worksheet-count-ask-moves", discs = it.asked.0, gap));
        let gap = given.blank(msg!("worksheet-count-discs", sequence = false), 6);
        questions.push(say!(self, "worksheet-count-ask-discs", count = it.hidden.1, gap));
        if it.proof {
            questions.push(say!(self, "worksheet-count-ask-why"));
            questions.push(say!(self, "worksheet-count-ask-proof"));
        }
        let room = Block::Room(if it.proof { 12 } else { 4 });
        Assignment { body: [table, Block::Steps(questions), room].into(), ..given }
    }

    fn opening(&self) -> Text {
        say!(self.1, "worksheet-count-idea")
    }

    fn reasons(&self) -> Vec<Text> {
        let entry = |(discs, count): (u32, u64)| {
            say!(self.1, "worksheet-count-entry", discs, working = self.doubled(count))
        };
        let numbered = (1..).zip(self.answers()).flat_map(|(number, mut lines): (u8, _)| {
            lines[0] = Text::from(format!("{number}.")).strong() + " " + lines[0].clone();
            lines
        });
        self.0.columns().skip(self.0.shown).map(entry).chain(numbered).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let known = self.0.shown + done;
        let cell = |index: usize, _, count: u64| {
            let tone = if projected && index + 1 == known { Tone::Good } else { Tone::Plain };
            let text = if index < known { self.1.lang.number(count) } else { "\u{a0}".into() };
            Cell::toned(Text::from(text).strong(), tone)
        };
        self.table(cell).into()
    }

    fn key(&self) -> Vec<Panel> {
        let mut key = self.board(ALL_DONE, false);
        key.paragraph(self.opening()).append(self.reasons().into_iter().collect());
        vec![Panel::new(Spread::Full, key)]
    }

    fn answer(&self) -> (Text, Document) {
        let (it, lang) = (self.0, self.1.lang);
        let table = Text::join(it.counts[it.shown..].iter().map(|it| lang.number(it)), " → ");
        let (moves, discs) = (it.asked.1, it.hidden.0);
        (say!(lang, "worksheet-count-answer", table, moves, discs), Document::default())
    }
}
