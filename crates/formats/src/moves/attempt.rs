//! One line of a file of attempts: a JSON object with a puzzle and someone's moves.

use recrea::Watch;
use recrea::hanoi::Puzzle;
use serde_json::{Map, Value};

use super::{Extract, ReadError, Reading, Replay, replay};

/// An attempt, its puzzle still as text.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Every key but `moves`, in order.
    pub fields: Map<String, Value>,
    /// The value of `moves`, if it is text or a list.
    pub moves: Option<MoveList>,
}

/// The moves of an attempt.
#[derive(Clone, Debug)]
pub enum MoveList {
    /// Free text, perhaps with drafts and chatter.
    Text(String),
    /// One move an item; an item's rank stands for its line.
    Items(Vec<Value>),
}

impl Attempt {
    pub(super) fn parse(json: &[u8]) -> serde_json::Result<Self> {
        let mut fields: Map<String, Value> = serde_json::from_slice(json)?;
        let moves = match fields.shift_remove("moves") {
            Some(Value::String(text)) => Some(MoveList::Text(text)),
            Some(Value::Array(items)) => Some(MoveList::Items(items)),
            _ => None,
        };
        Ok(Self { fields, moves })
    }

    /// A key's value as it would be typed on the command line; `None` if it is absent, null or blank.
    pub fn text(&self, key: &str) -> Option<String> {
        match self.fields.get(key)? {
            Value::Null => None,
            Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
            // A data frame with a gap in a column writes its integers as `3.0`.
            Value::Number(number) => Some(number.to_string().trim_end_matches(".0").to_owned()),
            other => Some(other.to_string()),
        }
    }
}

impl MoveList {
    /// Replays these moves. In a list every item must be a move, and there may be none.
    pub fn replay(
        &self,
        puzzle: &Puzzle,
        reading: Reading,
        watch: &Watch,
    ) -> Result<Replay, ReadError> {
        let items = match self {
            Self::Text(text) => return replay(text.as_bytes(), puzzle, reading, watch),
            Self::Items(items) if items.is_empty() => return Ok(Replay::new(puzzle)),
            Self::Items(items) => items,
        };
        let spelt = |item: &Value| {
            item.as_str().map_or_else(|| item.to_string(), |text| text.replace(['\n', '\r'], ";"))
        };
        let text: String = items.iter().map(|item| spelt(item) + "\n").collect();
        let replay =
            replay(text.as_bytes(), puzzle, Reading { extract: Extract::All, ..reading }, watch)?;
        match replay.skipped_lines.first() {
            Some(&line) => Err(ReadError::Unreadable {
                line,
                text: spelt(&items[line as usize - 1]).chars().take(60).collect(),
            }),
            None => Ok(replay),
        }
    }
}
