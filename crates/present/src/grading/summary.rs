//! `grade --summary`: attempts counted by verdict, in groups.

use std::collections::{BTreeMap, HashMap};

use recrea_document::{Align, Block, Document, Table, Text};
use recrea_formats::attempts::{self, Attempt};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::{Fields, Grade, Scheme, label};
use crate::{Format, Lang, Output, Result};

#[derive(Default)]
struct Counts {
    attempts: u64,
    unreadable: u64,
    marks: HashMap<&'static str, u64>,
    score: f64,
    faults: BTreeMap<&'static str, u64>,
}

impl Counts {
    fn add(&mut self, scheme: &Scheme, grade: Option<&Grade>) {
        self.attempts += 1;
        let Some(Grade { verdict, score, fault }) = grade else { return self.unreadable += 1 };
        for &mark in scheme.marks.iter().filter(|&&mark| verdict.get(mark) == Some(&true.into())) {
            *self.marks.entry(mark).or_default() += 1;
        }
        self.score += score;
        if let Some(fault) = fault {
            *self.faults.entry(fault).or_default() += 1;
        }
    }

    fn mark(&self, mark: &str) -> u64 {
        self.marks.get(mark).copied().unwrap_or(0)
    }

    fn mean_score(&self) -> f64 {
        self.score / self.attempts as f64
    }
}

pub(super) struct Summary {
    scheme: &'static Scheme,
    keys: Vec<String>,
    is_scored: bool,
    /// By the JSON of each key's value, if the attempt has the key.
    groups: HashMap<Vec<Option<String>>, Counts>,
    total: Counts,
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
    pub fn new(scheme: &'static Scheme, keys: Vec<String>, is_scored: bool) -> Self {
        Self { scheme, keys, is_scored, groups: HashMap::new(), total: Counts::default() }
    }

    /// Counts an attempt; it has no grade if it could not be read.
    pub fn add(&mut self, attempt: &Attempt, grade: Option<&Grade>) {
        self.total.add(self.scheme, grade);
        // A text may be escaped in several ways.
        let canonical = |json: &str| match serde_json::from_str(json) {
            Ok(Value::Null) => None,
            Ok(text @ Value::String(_)) => Some(text.to_string()),
            _ => Some(json.to_owned()),
        };
        if !self.keys.is_empty() {
            let group = self.keys.iter().map(|key| canonical(attempt.get(key)?.get()));
            self.groups.entry(group.collect()).or_default().add(self.scheme, grade);
        }
    }

    /// A key to group by that no attempt has.
    pub fn absent_key(&self) -> Option<&str> {
        let is_absent = |&index: &usize| self.groups.keys().all(|group| group[index].is_none());
        (0..self.keys.len()).find(is_absent).map(|index| self.keys[index].as_str())
    }

    /// Whole numbers by value, then texts, then the attempts that lack the key.
    fn sorted(&self) -> Vec<(Vec<&str>, &Counts)> {
        let mut groups = Vec::from_iter(self.groups.iter().map(|(group, counts)| {
            (Vec::from_iter(group.iter().map(|json| json.as_deref().unwrap_or("null"))), counts)
        }));
        groups.sort_by_cached_key(|(group, _)| {
            let rank = |&json| (json == "null", str::parse::<i128>(json).map_err(drop), json);
            Vec::from_iter(group.iter().map(rank))
        });
        groups
    }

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
        let titles =
            self.keys.iter().cloned().chain(self.figures(&self.total).into_iter().map(|it| it.0));
        attempts::write_csv_row(&Vec::from_iter(titles), out)?;
        let whole = self.keys.is_empty().then_some((Vec::new(), &self.total));
        for (group, counts) in self.sorted().into_iter().chain(whole) {
            let figures = self.figures(counts).into_iter().map(|it| it.1.to_string());
            let cells = Vec::from_iter(group.into_iter().map(label).chain(figures));
            attempts::write_csv_row(&cells, out)?;
        }
        Ok(())
    }

    fn write_json(&self, out: &mut Output) -> Result {
        let groups = self.sorted().into_iter().map(|(group, counts)| {
            let values =
                group.into_iter().map(|json| serde_json::from_str(json).unwrap_or(RawValue::NULL));
            let by = Some(Fields(self.keys.iter().map(String::as_str).zip(values).collect()));
            CountsJson { by, figures: self.figures(counts), faults: &counts.faults, groups: None }
        });
        let (figures, faults) = (self.figures(&self.total), &self.total.faults);
        out.json(&CountsJson { by: None, figures, faults, groups: Some(groups.collect()) })
    }

    fn document(&self, lang: Lang) -> Document {
        let Scheme { title, marks, mark_name, fault_name, .. } = self.scheme;
        let keys = self.keys.iter().map(|key| (Text::from(key.as_str()), Align::Left));
        let titles = [msg!("grade-attempts"), msg!("grade-unreadable")].into_iter();
        let titles = titles
            .chain(marks.iter().copied().map(mark_name))
            .chain(self.is_scored.then(|| msg!("grade-score")));
        let mut table =
            Table::new(keys.chain(titles.map(|title| (lang.say(&title), Align::Right))));
        for (group, counts) in self.sorted() {
            let shown = |json| Text::from(if json == "null" { "—".into() } else { label(json) });
            table.row(group.into_iter().map(shown).chain(self.cells(lang, counts)));
        }
        let total = (0..self.keys.len())
            .map(|index| if index == 0 { say!(lang, "grade-total") } else { Text::default() });
        table.row(total.chain(self.cells(lang, &self.total)).map(Text::strong));
        let mut document = Document::titled(lang.say(&title()));
        document.push(Block::Table(table)).paragraph(say!(lang, "grade-note"));
        if !self.total.faults.is_empty() {
            let fault = |(&kind, count)| (lang.say(&fault_name(kind)), lang.number(count).into());
            document.heading(say!(lang, "grade-faults"));
            document.push(Block::Facts(self.total.faults.iter().map(fault).collect()));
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
