//! `hanoi-count`.

use recrea::Natural;
use recrea::exercise::CountTable;
use recrea_document::{Align, Block, Cell, Document, Panel, Spread, Table, Text, Tone};
use serde_json::{Value, json};

use super::{Task, document, instruction, panel};
use crate::Lang;
use crate::worksheet::form::Form;

pub(super) struct Count<'a>(pub &'a CountTable, pub Lang);

impl Count<'_> {
    /// `cell` is given each number of discs and its count, but for the printed ones.
    fn table(&self, mut cell: impl FnMut(usize, u64) -> Cell) -> Block {
        let (it, lang) = (self.0, self.1);
        let discs = (1..=it.counts.len()).map(|discs| (discs.to_string().into(), Align::Right));
        let head = (say!(lang, "worksheet-count-discs", formula = it.formula), Align::Left);
        let mut table = Table::new([head].into_iter().chain(discs));
        let counts = (1..).zip(&it.counts).map(|(discs, &count)| {
            if discs <= it.shown { count.to_string().into() } else { cell(discs, count) }
        });
        table.row(
            [say!(lang, "worksheet-count-moves", formula = it.formula).into()]
                .into_iter()
                .chain(counts),
        );
        Block::Table(table)
    }

    /// How the count of so many discs is found: by the formula, or from the one before.
    fn working(&self, (discs, count): (u32, u64)) -> Text {
        let [before, count] = [count / 2, count].map(|it| self.1.number(it));
        match self.0.formula && discs as usize > self.0.counts.len() {
            true => Text::power("2", discs.to_string()) + format!(" − 1 = {count}"),
            false => format!("2 × {before} + 1 = {count}").into(),
        }
    }
}

impl Task for Count<'_> {
    fn instruction(&self) -> Document {
        let what = say!(self.1, "worksheet-count", formula = self.0.formula);
        instruction(say!(self.1, "page-worksheet-hanoi-count"), what)
    }

    fn statement(&self, form: &mut Form) -> (Spread, Document) {
        let (it, lang) = (self.0, self.1);
        let name = |discs: usize| msg!("worksheet-count-gap", discs = discs);
        let table =
            self.table(|discs, count| form.value(name(discs), Natural::from(count), 4).into());
        let times = form.value(msg!("worksheet-count-factor"), 2, 4);
        let plus = form.value(msg!("worksheet-count-term"), 1, 4);
        let mut questions = vec![say!(
            lang,
            "worksheet-count-ask-rule",
            formula = it.formula,
            times = times,
            plus = plus
        )];
        if it.formula {
            let base = form.value(msg!("worksheet-count-base"), 2, 3);
            let minus = form.value(msg!("worksheet-count-less"), 1, 3);
            questions.push(say!(lang, "worksheet-count-ask-formula", base = base, minus = minus));
        }
        let gap = form.value(name(it.asked.0 as usize), Natural::from(it.asked.1), 12);
        questions.push(say!(lang, "worksheet-count-ask-moves", discs = it.asked.0, gap = gap));
        let gap =
            form.value(msg!("worksheet-count-discs", formula = false), i64::from(it.hidden.0), 6);
        questions.push(say!(lang, "worksheet-count-ask-discs", count = it.hidden.1, gap = gap));
        questions.extend(it.proof.then(|| say!(lang, "worksheet-count-ask-proof")));
        (
            Spread::Full,
            document([table, Block::Steps(questions), Block::Room(if it.proof { 9 } else { 3 })]),
        )
    }

    fn opening(&self) -> Text {
        say!(self.1, "worksheet-count-idea")
    }

    fn reasons(&self) -> Vec<Text> {
        let (it, lang) = (self.0, self.1);
        let entry = |entry: (u32, u64)| {
            say!(lang, "worksheet-count-entry", discs = entry.0, working = self.working(entry))
        };
        let mut reasons =
            Vec::from_iter((1..).zip(it.counts.iter().copied()).skip(it.shown).map(entry));
        reasons.push(say!(lang, "worksheet-count-rule", formula = it.formula));
        reasons.extend(it.formula.then(|| say!(lang, "worksheet-count-formula")));
        reasons.push(entry(it.asked));
        reasons.push(say!(
            lang,
            "worksheet-count-hidden",
            discs = it.hidden.0,
            working = self.working(it.hidden)
        ));
        if it.proof {
            reasons.push(say!(lang, "worksheet-count-proof-enough"));
            reasons.push(say!(lang, "worksheet-count-proof-needed"));
            reasons.push(say!(lang, "worksheet-count-proof-induction"));
        }
        reasons
    }

    fn board(&self, done: usize, focus: bool) -> Document {
        let last = self.0.shown + done;
        let cell = |discs: usize, count: u64| match discs <= last {
            true => {
                let tone = if focus && discs == last { Tone::Good } else { Tone::Plain };
                Cell::toned(Text::from(count.to_string()).strong(), tone)
            }
            false => Cell::default(),
        };
        self.table(cell).into()
    }

    fn key(&self) -> Vec<Panel> {
        let reasons = self.reasons();
        let table = self.board(reasons.len(), false).blocks;
        vec![panel(
            Spread::Full,
            table.into_iter().chain([Block::Paragraph(self.opening()), Block::List(reasons)]),
        )]
    }

    fn json(&self) -> [Value; 2] {
        let it = self.0;
        let counts = Vec::from_iter(it.counts.iter().map(u64::to_string));
        let table =
            counts.iter().enumerate().map(|(index, count)| (index < it.shown).then_some(count));
        let statement = json!({
            "table": Vec::from_iter(table),
            "asked_discs": it.asked.0,
            "given_moves": it.hidden.1.to_string(),
            "proof": it.proof,
        });
        [
            statement,
            json!({ "solution": counts, "asked_moves": it.asked.1.to_string(), "given_discs": it.hidden.0 }),
        ]
    }
}
