//! From an attempt to its verdicts.

use recrea::hanoi::{Board, Judge, Judgement, Puzzle, Rule};
use recrea::{Stopped, Watch};

use super::reader::KnownLines;
use super::{
    Extract, MoveList, ReadError, ReadOptions, Setting, SettingError, SettingFault, SettingKey,
};
use crate::attempts::{Attempt, Reply};

/// An attempt has no verdict.
#[derive(Debug)]
pub enum GradeError {
    /// Its keys give no puzzle.
    Setting(SettingError),
    /// Its `moves` is neither a text nor a list.
    NoReply,
    /// Its moves cannot be read, or the work was stopped.
    Read(ReadError),
}

/// An attempt and what it is worth.
#[derive(Clone, Debug)]
pub struct Graded {
    /// What was asked.
    pub puzzle: Puzzle,
    /// The answer that was found.
    pub list: MoveList,
    /// Its verdicts.
    pub judgement: Judgement,
    /// See [`Judge::score`].
    pub score: f64,
}

/// Grades attempts one after another, and remembers the lines and the minima that it has met.
pub struct Grader {
    defaults: Setting,
    options: ReadOptions,
    judge: Judge,
    known: KnownLines,
}

impl Grader {
    /// `defaults` and `options` stand for the keys that an attempt leaves out.
    pub fn new(defaults: Setting, options: ReadOptions, watch: &Watch) -> Self {
        Self { defaults, options, judge: Judge::new(watch), known: KnownLines::default() }
    }

    /// Grades `{start, from, to, pegs, rule, first_peg, peg_names, moves}`, where `goal` may stand
    /// for `to`. `other_rule` is asked for the names of rules that are not the English ones.
    pub fn grade(
        &mut self,
        attempt: &Attempt,
        other_rule: impl Fn(&str) -> Option<Rule>,
    ) -> Result<Graded, GradeError> {
        let setting = self.setting(attempt, other_rule).map_err(GradeError::Setting)?;
        let puzzle = setting.puzzle(Puzzle::MAX_DISCS).map_err(GradeError::Setting)?;
        let mut options = ReadOptions { first_peg: setting.first_peg, ..self.options.clone() };
        match attempt.reply("peg_names") {
            Some(Reply::Items(names)) => options.peg_names = names,
            Some(Reply::Text(names)) => {
                options.peg_names = names.split(',').map(|it| it.trim().into()).collect()
            }
            _ => {}
        }
        let mut read = |text: &str| self.known.select(text, &puzzle, &options).finish(false);
        let list = match &attempt.reply("moves").ok_or(GradeError::NoReply)? {
            Reply::Text(text) => read(text),
            Reply::Items(items) => read_items(items, &puzzle, options),
            Reply::Chat { calls, text } => match read(calls) {
                Err(ReadError::NoMoves) => read(text),
                called => called,
            },
        };
        let (list, stopped) =
            (list.map_err(GradeError::Read)?, |it: Stopped| GradeError::Read(it.into()));
        let judgement = self.judge.judge(&puzzle, &list.replay).map_err(stopped)?;
        let score = self.judge.score(&puzzle, &list.replay).map_err(stopped)?;
        Ok(Graded { puzzle, list, judgement, score })
    }

    /// The score alone of a reply, which is 0 if it cannot be read.
    pub fn score(&mut self, puzzle: &Puzzle, reply: &str) -> Result<f64, Stopped> {
        let list = self.known.select(reply, puzzle, &self.options).finish(false);
        list.map_or(Ok(0.0), |list| self.judge.score(puzzle, &list.replay))
    }

    fn setting(
        &self,
        attempt: &Attempt,
        other_rule: impl Fn(&str) -> Option<Rule>,
    ) -> Result<Setting, SettingError> {
        use SettingKey::*;
        let text = |key: SettingKey| attempt.text(key.into());
        let number = |key, least, most| {
            let within = |typed: String| {
                let number = typed.parse().ok().filter(|number| (least..=most).contains(number));
                number.ok_or(SettingError(key, SettingFault::OutOfRange { typed, least, most }))
            };
            text(key).map(within).transpose()
        };
        let rule = |name: String| {
            let rule = name.parse().ok().or_else(|| other_rule(&name));
            rule.ok_or(SettingError(Rule, SettingFault::NotARule(name)))
        };
        let defaults = &self.defaults;
        Ok(Setting {
            start: text(Start).ok_or(SettingError(Start, SettingFault::Missing))?,
            from: text(From).or_else(|| defaults.from.clone()),
            to: text(To).or_else(|| attempt.text("goal")).or_else(|| defaults.to.clone()),
            pegs: number(Pegs, 3, Board::MAX_PEGS)?.or(defaults.pegs),
            rule: text(Rule).map(rule).transpose()?.unwrap_or(defaults.rule),
            first_peg: number(FirstPeg, 0, 1)?.or(self.options.first_peg),
        })
    }
}

/// Reads a list, each item of which must be a move. An item's rank stands for its line.
fn read_items(
    items: &[String],
    puzzle: &Puzzle,
    options: ReadOptions,
) -> Result<MoveList, ReadError> {
    let text = String::from_iter(items.iter().map(|item| item.replace(['\n', '\r'], ";") + "\n"));
    let options = ReadOptions { extract: Extract::All, ..options };
    let list = KnownLines::default().select(&text, puzzle, &options).finish(true)?;
    let Some(&line) = list.skipped_lines.iter().min() else { return Ok(list) };
    Err(ReadError::Unreadable { line, text: crate::excerpt(&items[line as usize - 1]) })
}
