//! Graded attempts, counted as a whole and in groups.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Map, Value};

use super::Attempt;

/// What an attempt is worth.
pub struct Grade {
    /// Its verdicts, by name.
    pub verdict: Map<String, Value>,
    /// From 0 to 1.
    pub score: f64,
    /// The kind of its first fault.
    pub fault: Option<&'static str>,
}

/// What some attempts add up to.
#[derive(Default)]
pub struct Counts {
    /// All of them.
    pub attempts: u64,
    /// Those that have no grade.
    pub unreadable: u64,
    /// Those of each kind of first fault.
    pub faults: BTreeMap<&'static str, u64>,
    met: HashMap<&'static str, u64>,
    score: f64,
}

impl Counts {
    fn add(&mut self, marks: &[&'static str], grade: Option<&Grade>) {
        self.attempts += 1;
        let Some(Grade { verdict, score, fault }) = grade else { return self.unreadable += 1 };
        for &mark in marks.iter().filter(|&&mark| verdict.get(mark) == Some(&true.into())) {
            *self.met.entry(mark).or_default() += 1;
        }
        self.score += score;
        if let Some(fault) = fault {
            *self.faults.entry(fault).or_default() += 1;
        }
    }

    /// Those where this verdict is `true`.
    pub fn mark(&self, mark: &str) -> u64 {
        self.met.get(mark).copied().unwrap_or(0)
    }

    /// An attempt with no grade scores 0.
    pub fn mean_score(&self) -> f64 {
        self.score / self.attempts as f64
    }
}

/// The counts of a file of attempts.
pub struct Tally {
    /// The keys whose values make a group.
    pub keys: Vec<String>,
    /// The whole file.
    pub total: Counts,
    marks: &'static [&'static str],
    /// By the JSON of each key's value, if the attempt has the key.
    groups: HashMap<Vec<Option<String>>, Counts>,
}

impl Tally {
    /// It counts the verdicts named in `marks`.
    pub fn new(keys: Vec<String>, marks: &'static [&'static str]) -> Self {
        Self { keys, marks, groups: HashMap::new(), total: Counts::default() }
    }

    /// Counts an attempt; it has no grade if it could not be read.
    pub fn add(&mut self, attempt: &Attempt, grade: Option<&Grade>) {
        self.total.add(self.marks, grade);
        // A text may be escaped in several ways.
        let canonical = |json: &str| match serde_json::from_str(json) {
            Ok(Value::Null) => None,
            Ok(text @ Value::String(_)) => Some(text.to_string()),
            _ => Some(json.to_owned()),
        };
        if !self.keys.is_empty() {
            let group = self.keys.iter().map(|key| canonical(attempt.get(key)?.get()));
            self.groups.entry(group.collect()).or_default().add(self.marks, grade);
        }
    }

    /// A key to group by that no attempt has.
    pub fn absent_key(&self) -> Option<&str> {
        let is_absent = |&index: &usize| self.groups.keys().all(|group| group[index].is_none());
        (0..self.keys.len()).find(is_absent).map(|index| self.keys[index].as_str())
    }

    /// Each group's values as JSON: whole numbers by value, then texts, then `null` for no value.
    pub fn groups(&self) -> Vec<(Vec<&str>, &Counts)> {
        let mut groups = Vec::from_iter(self.groups.iter().map(|(group, counts)| {
            (Vec::from_iter(group.iter().map(|json| json.as_deref().unwrap_or("null"))), counts)
        }));
        groups.sort_by_cached_key(|(group, _)| {
            let rank = |&json| (json == "null", str::parse::<i128>(json).map_err(drop), json);
            Vec::from_iter(group.iter().map(rank))
        });
        groups
    }
}
