//! `hanoi-count`.

use recrea::exercise::{Class, CountTable};
use recrea_document::{Align, Block, Cell, Document, Panel, Spread, Table, Text, Tone};
use serde::Serialize;
use serde_json::Value;

use super::{Task, Voice, document, instruction, json, panel};
use crate::worksheet::form::Form;
use crate::{Decimal, Message};

pub(super) struct CountTask<'a>(pub &'a CountTable, pub Voice);

#[derive(Serialize)]
struct StatementJson {
    first_discs: u32,
    table: Vec<Option<Decimal<u64>>>,
    asked_discs: u32,
    given_moves: Decimal<u64>,
    proof: bool,
}

#[derive(Serialize)]
struct AnswerJson {
    solution: Vec<Decimal<u64>>,
    asked_moves: Decimal<u64>,
    given_discs: u32,
}

impl CountTask<'_> {
    /// Whether the counts are written D(n), as a sequence.
    fn is_sequence(&self) -> bool {
        self.0.proof || (self.0.formula && !self.1.is_before(Class::Premiere))
    }

    fn say(&self, message: Message) -> Text {
        self.1.lang.say(&message).with_italic("nD")
    }

    /// `cell` is given each column's index, discs and count, but for the printed ones.
    fn table(&self, mut cell: impl FnMut(usize, u32, u64) -> Cell) -> Block {
        let (it, sequence) = (self.0, self.is_sequence());
        let discs = it.columns().map(|(discs, _)| (discs.to_string().into(), Align::Right));
        let head = (self.say(msg!("worksheet-count-discs", sequence = sequence)), Align::Left);
        let mut table = Table::new([head].into_iter().chain(discs));
        let counts = it.columns().enumerate().map(|(index, (discs, count))| {
            if index < it.shown {
                self.1.lang.number(count).into()
            } else {
                cell(index, discs, count)
            }
        });
        let name = self.say(msg!("worksheet-count-moves", sequence = sequence));
        table.row([name.into()].into_iter().chain(counts));
        Block::Table(table)
    }

    fn doubled(&self, count: u64) -> String {
        let [before, count] = [count / 2, count].map(|it| self.1.lang.number(it));
        format!("2 × {before} + 1 = {count}")
    }

    /// How a count beyond the table is found: by the formula, or by going on from the table.
    fn beyond(&self, (discs, count): (u32, u64)) -> Text {
        let (lang, last) = (self.1.lang, self.0.first + self.0.counts.len() as u32 - 1);
        if self.0.formula {
            return Text::power("2", discs.to_string()) + format!(" − 1 = {}", lang.number(count));
        }
        let way = (1..discs - last).rev().map(|back| lang.number(count >> back) + " → ");
        (String::from_iter(way) + &self.doubled(count)).into()
    }

    /// The lines of the answer to each numbered question.
    fn answers(&self) -> Vec<Vec<Text>> {
        let (it, mut all) = (self.0, Vec::new());
        if it.asks_rule() {
            all.push(vec![msg!("worksheet-count-rule", sequence = self.is_sequence())]);
            all.extend(it.formula.then(|| vec![msg!("worksheet-count-formula")]));
        }
        all.push(vec![msg!(
            "worksheet-count-entry",
            discs = it.asked.0,
            working = self.beyond(it.asked)
        )]);
        all.push(vec![msg!(
            "worksheet-count-hidden",
            discs = it.hidden.0,
            working = self.beyond(it.hidden)
        )]);
        if it.proof {
            all.push(vec![
                msg!("worksheet-count-proof-enough"),
                msg!("worksheet-count-proof-needed"),
            ]);
            let steps = ["base", "step", "end"];
            all.push(steps.map(|step| msg!(format!("worksheet-count-proof-{step}"))).into());
        }
        all.into_iter().map(|lines| lines.into_iter().map(|it| self.say(it)).collect()).collect()
    }
}

impl Task for CountTask<'_> {
    fn instruction(&self) -> Document {
        let what = msg!("worksheet-count", sequence = self.is_sequence(), tu = self.1.tu());
        instruction(say!(self.1.lang, "page-worksheet-hanoi-count"), self.say(what))
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let (it, sequence, tu) = (self.0, self.is_sequence(), self.1.tu());
        let name = |discs: u32| msg!("worksheet-count-gap", discs = discs);
        let table = self.table(|_, discs, count| {
            form.blank(name(discs), count.ilog10().max(3) as u8 + 1).into()
        });
        let mut questions = Vec::new();
        if it.asks_rule() {
            let times = form.blank(msg!("worksheet-count-factor"), 4);
            let plus = form.blank(msg!("worksheet-count-term"), 4);
            questions.push(msg!(
                "worksheet-count-ask-rule",
                sequence = sequence,
                tu = tu,
                times = times,
                plus = plus
            ));
        }
        if it.asks_rule() && it.formula {
            let base = form.blank(msg!("worksheet-count-base"), 3);
            let minus = form.blank(msg!("worksheet-count-less"), 3);
            questions.push(msg!(
                "worksheet-count-ask-formula",
                sequence = sequence,
                base = base,
                minus = minus
            ));
        }
        let gap = form.blank(name(it.asked.0), 12);
        questions.push(msg!("worksheet-count-ask-moves", discs = it.asked.0, gap = gap));
        let gap = form.blank(msg!("worksheet-count-discs", sequence = false), 6);
        questions.push(msg!("worksheet-count-ask-discs", count = it.hidden.1, gap = gap));
        if it.proof {
            questions.extend([msg!("worksheet-count-ask-why"), msg!("worksheet-count-ask-proof")]);
        }
        let questions = Block::Steps(questions.into_iter().map(|it| self.say(it)).collect());
        (Spread::Full, document([table, questions, Block::Room(if it.proof { 12 } else { 4 })]))
    }

    fn opening(&self) -> Text {
        say!(self.1.lang, "worksheet-count-idea")
    }

    fn reasons(&self) -> Vec<Text> {
        let entry = |(discs, count): (u32, u64)| {
            say!(self.1.lang, "worksheet-count-entry", discs = discs, working = self.doubled(count))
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
        let reasons = self.reasons();
        let table = self.board(reasons.len(), false).blocks;
        let words = [self.opening()].into_iter().chain(reasons).map(Block::Paragraph);
        vec![panel(Spread::Full, table.into_iter().chain(words))]
    }

    fn answer(&self) -> (Text, Vec<Block>) {
        let (it, lang) = (self.0, self.1.lang);
        let table = Text::join(it.counts[it.shown..].iter().map(|it| lang.number(it)), " → ");
        (
            say!(
                lang,
                "worksheet-count-answer",
                table = table,
                moves = it.asked.1,
                discs = it.hidden.0
            ),
            Vec::new(),
        )
    }

    fn json(&self) -> [Value; 2] {
        let it = self.0;
        let table = it
            .counts
            .iter()
            .enumerate()
            .map(|(at, &count)| (at < it.shown).then_some(Decimal(count)));
        let statement = StatementJson {
            first_discs: it.first,
            table: table.collect(),
            asked_discs: it.asked.0,
            given_moves: Decimal(it.hidden.1),
            proof: it.proof,
        };
        let solution = it.counts.iter().copied().map(Decimal).collect();
        json(
            statement,
            AnswerJson { solution, asked_moves: Decimal(it.asked.1), given_discs: it.hidden.0 },
        )
    }
}
