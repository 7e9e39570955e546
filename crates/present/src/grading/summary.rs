//! `grade --summary`: attempts counted by verdict, in groups.

use std::collections::BTreeMap;

use recrea_document::{Align, Block, Document, Table, Text};
use recrea_formats::attempts::{self, Counts, Tally};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::{Fields, Scheme, label};
use crate::{Format, Lang, Output, Result};

pub(super) struct Summary {
    pub scheme: &'static Scheme,
    pub tally: Tally,
    pub is_scored: bool,
}

#[derive(Serialize)]
struct CountsJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<Fields<'a>>,
    #[serde(flatten)]
    figures: Map<String, Value>,
    faults: &'a BTreeMap<&'static str, u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    groups: Option<Vec<CountsJson<'a>>>,
}

impl Summary {
    /// The columns of JSON and CSV.
    fn figures(&self, counts: &Counts) -> Map<String, Value> {
        let marks = self.scheme.marks.iter().map(|&mark| (mark, counts.mark(mark)));
        let all = [("attempts", counts.attempts), ("unreadable", counts.unreadable)]
            .into_iter()
            .chain(marks);
        let score = self.is_scored.then(|| ("score".into(), counts.mean_score().into()));
        all.map(|(key, count)| (key.into(), count.into())).chain(score).collect()
    }

    /// Shares are of the attempts that could be read.
    fn cells(&self, lang: Lang, counts: &Counts) -> Vec<Text> {
        let read = counts.attempts - counts.unreadable;
        let share = |count: u64| match (200 * count + read).checked_div(2 * read) {
            Some(percent) => say!(lang, "grade-share", count, percent),
            None => "—".into(),
        };
        let thousandths = (1000.0 * counts.mean_score()).round() as u64;
        let (units, decimals) = (thousandths / 1000, format!("{:03}", thousandths % 1000));
        let score = self.is_scored.then(|| say!(lang, "grade-mean", units, decimals));
        let all = [counts.attempts, counts.unreadable].map(|count| lang.number(count).into());
        let marks = self.scheme.marks.iter().map(|mark| share(counts.mark(mark)));
        all.into_iter().chain(marks).chain(score).collect()
    }

    fn write_csv(&self, out: &mut Output) -> Result {
        let titles = self
            .tally
            .keys
            .iter()
            .cloned()
            .chain(self.figures(&self.tally.total).into_iter().map(|it| it.0));
        attempts::write_csv_row(&Vec::from_iter(titles), out)?;
        let whole = self.tally.keys.is_empty().then_some((Vec::new(), &self.tally.total));
        for (group, counts) in self.tally.groups().into_iter().chain(whole) {
            let figures = self.figures(counts).into_iter().map(|it| it.1.to_string());
            let cells = Vec::from_iter(group.into_iter().map(label).chain(figures));
            attempts::write_csv_row(&cells, out)?;
        }
        Ok(())
    }

    fn write_json(&self, out: &mut Output) -> Result {
        let groups = self.tally.groups().into_iter().map(|(group, counts)| {
            let values =
                group.into_iter().map(|json| serde_json::from_str(json).unwrap_or(RawValue::NULL));
            let by = Some(Fields(self.tally.keys.iter().map(String::as_str).zip(values).collect()));
            CountsJson { by, figures: self.figures(counts), faults: &counts.faults, groups: None }
        });
        let (figures, faults) = (self.figures(&self.tally.total), &self.tally.total.faults);
        out.json(&CountsJson { by: None, figures, faults, groups: Some(groups.collect()) })
    }

    fn document(&self, lang: Lang) -> Document {
        let Scheme { title, marks, mark_name, fault_name, .. } = self.scheme;
        let keys = self.tally.keys.iter().map(|key| (Text::from(key.as_str()), Align::Left));
        let titles = [msg!("grade-attempts"), msg!("grade-unreadable")].into_iter();
        let titles = titles
            .chain(marks.iter().copied().map(mark_name))
            .chain(self.is_scored.then(|| msg!("grade-score")));
        let mut table =
            Table::new(keys.chain(titles.map(|title| (lang.say(&title), Align::Right))));
        for (group, counts) in self.tally.groups() {
            let shown = |json| Text::from(if json == "null" { "—".into() } else { label(json) });
            table.row(group.into_iter().map(shown).chain(self.cells(lang, counts)));
        }
        let total = (0..self.tally.keys.len())
            .map(|index| if index == 0 { say!(lang, "grade-total") } else { Text::default() });
        table.row(total.chain(self.cells(lang, &self.tally.total)).map(Text::strong));
        let mut document = Document::titled(lang.say(&title()));
        document.push(Block::Table(table)).paragraph(say!(lang, "grade-note"));
        if !self.tally.total.faults.is_empty() {
            let fault = |(&kind, count)| (lang.say(&fault_name(kind)), lang.number(count).into());
            document.heading(say!(lang, "grade-faults"));
            document.push(Block::Facts(self.tally.total.faults.iter().map(fault).collect()));
        }
        document
    }

    pub fn write(&self, out: &mut Output) -> Result {
        match out.format {
            Format::Csv => self.write_csv(out),
            Format::Json => self.write_json(out),
            _ => out.show(self.document(out.lang)),
        }
    }
}
