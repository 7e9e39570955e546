//! `hanoi grade --summary`: attempts counted by verdict, in groups.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;

use recrea_document::{Align, Block, Document, Table, Text};
use serde_json::{Map, Value, json};

use super::judgement::Judgement;
use super::wording::fault_name;
use crate::{Answer, Choice, Format, Lang, Object, Output, Problem};

const COLUMNS: [&str; 5] = ["attempts", "unreadable", "legal", "solved", "optimal"];

/// The counts of [`COLUMNS`], and of each kind of fault.
#[derive(Default)]
struct Counts {
    columns: [u64; 5],
    faults: BTreeMap<&'static str, u64>,
}

impl Counts {
    fn add(&mut self, judgement: Option<&Judgement>) {
        let is = |test: fn(&Judgement) -> bool| judgement.is_some_and(test);
        let legal = is(|it| it.replay.illegal.is_none());
        let marks = [
            true,
            judgement.is_none(),
            legal,
            is(|it| it.solved),
            is(|it| it.optimal() == Some(true)),
        ];
        self.columns.iter_mut().zip(marks).for_each(|(count, mark)| *count += u64::from(mark));
        if let Some(illegal) = judgement.and_then(|it| it.replay.illegal) {
            *self.faults.entry(fault_name(illegal.fault)).or_default() += 1;
        }
    }

    fn json(&self) -> impl Iterator<Item = (&'static str, Value)> {
        COLUMNS
            .into_iter()
            .zip(self.columns.map(Value::from))
            .chain([("faults", json!(self.faults))])
    }

    /// Shares are of the attempts that could be read.
    fn cells(&self, lang: Lang) -> Vec<Text> {
        let [attempts, unreadable, verdicts @ ..] = self.columns;
        let read = attempts - unreadable;
        let share = |count: u64| match (200 * count + read).checked_div(2 * read) {
            Some(percent) => say!(lang, "hanoi-summary-share", count = count, percent = percent),
            None => "—".into(),
        };
        [attempts, unreadable]
            .map(|count| lang.number(count).into())
            .into_iter()
            .chain(verdicts.map(share))
            .collect()
    }
}

pub(super) struct Summary {
    keys: Vec<String>,
    groups: HashMap<Vec<Value>, Counts>,
    total: Counts,
}

impl Summary {
    pub fn new(keys: Vec<String>) -> Self {
        Self { keys, groups: HashMap::new(), total: Counts::default() }
    }

    /// Counts an attempt; it has no judgement if it could not be read.
    pub fn add(&mut self, fields: &Map<String, Value>, judgement: Option<&Judgement>) {
        self.total.add(judgement);
        if !self.keys.is_empty() {
            let group = self.keys.iter().map(|key| fields.get(key).cloned().unwrap_or_default());
            self.groups.entry(group.collect()).or_default().add(judgement);
        }
    }

    /// Numbers by value, then texts, then the attempts that lack the key.
    fn sorted(&self) -> Vec<(&Vec<Value>, &Counts)> {
        let rank =
            |value: &Value| (value.is_null(), !value.is_i64(), value.as_i64(), value.to_string());
        let mut groups = Vec::from_iter(&self.groups);
        groups.sort_by_cached_key(|(group, _)| Vec::from_iter(group.iter().map(rank)));
        groups
    }

    fn write_csv(&self, out: &mut Output) -> Result<(), Problem> {
        let mut row = |labels: Vec<String>, rest: [String; 5]| {
            writeln!(
                out,
                "{}",
                labels
                    .iter()
                    .map(|label| csv_cell(label))
                    .chain(rest)
                    .collect::<Vec<_>>()
                    .join(",")
            )
        };
        row(self.keys.clone(), COLUMNS.map(String::from))?;
        let whole = Vec::new();
        for (group, counts) in
            if self.keys.is_empty() { vec![(&whole, &self.total)] } else { self.sorted() }
        {
            row(group.iter().map(label).collect(), counts.columns.map(|count| count.to_string()))?;
        }
        Ok(())
    }
}

fn label(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Quoted where needed, and never taken for a formula by a spreadsheet.
fn csv_cell(text: &str) -> String {
    let is_formula =
        text.starts_with(['=', '+', '-', '@', '\t', '\r']) && text.parse::<f64>().is_err();
    let text = if is_formula { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

impl Answer for Summary {
    fn json(&self) -> Result<Object<'_>, Problem> {
        let groups = self.sorted().into_iter().map(|(group, counts)| {
            let by = Map::from_iter(self.keys.iter().cloned().zip(group.iter().cloned()));
            Map::from_iter(
                [("by", by.into())]
                    .into_iter()
                    .chain(counts.json())
                    .map(|(key, value)| (key.into(), value)),
            )
        });
        Ok(self
            .total
            .json()
            .fold(Object::new(), |json, (key, value)| json.with(key, value))
            .list("groups", groups))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let keys = self.keys.iter().map(|key| (Text::from(key.as_str()), Align::Left));
        let title = |name| (say!(lang, "hanoi-summary-column", name = Choice(name)), Align::Right);
        let mut table = Table::new(keys.chain(COLUMNS.map(title)));
        for (group, counts) in self.sorted() {
            let shown = |value: &Value| {
                if value.is_null() { "—".into() } else { Text::from(label(value)) }
            };
            table.row(group.iter().map(shown).chain(counts.cells(lang)));
        }
        let total = (0..self.keys.len()).map(|index| {
            if index == 0 { say!(lang, "hanoi-summary-total") } else { Text::default() }
        });
        table.row(total.chain(self.total.cells(lang)).map(Text::strong));
        let mut document = Document::titled(say!(lang, "hanoi-summary-title"));
        document.push(Block::Table(table)).paragraph(say!(lang, "hanoi-summary-note"));
        if !self.total.faults.is_empty() {
            let fault = |(&kind, count)| {
                (say!(lang, "hanoi-summary-fault", kind = Choice(kind)), lang.number(count).into())
            };
            document.heading(say!(lang, "hanoi-summary-faults"));
            document.push(Block::Facts(self.total.faults.iter().map(fault).collect()));
        }
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        if out.format == Format::Csv { self.write_csv(out) } else { out.standard(self) }
    }
}
