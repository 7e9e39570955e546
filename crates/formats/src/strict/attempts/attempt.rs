//! One attempt: a JSON object with a puzzle and someone's reply.

use std::str::FromStr;

use indexmap::IndexMap;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{AttemptError, MAX_DEPTH, chat};

/// An attempt's keys, in order. Their values stay as they were written, so no number is rounded.
/// Of a repeated key the last value holds, as in Python.
#[derive(Clone, Debug, Default)]
pub struct Attempt(IndexMap<String, Box<RawValue>>);

/// What someone has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Free text, perhaps with drafts and chatter.
    Text(String),
    /// A list, each item as text.
    Items(Vec<String>),
    /// A conversation with a model.
    Chat {
        /// The arguments of each of its tool calls, as a line of JSON.
        calls: String,
        /// Its last message.
        text: String,
    },
}

impl Attempt {
    /// Each key and its value.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &RawValue)> {
        self.0.iter().map(|(key, value)| (key.as_str(), &**value))
    }

    /// The value of a key.
    pub fn get(&self, key: &str) -> Option<&RawValue> {
        self.0.get(key).map(|value| &**value)
    }

    /// A key's value as it would be typed on the command line; `None` if it is absent, null or blank.
    pub fn text(&self, key: &str) -> Option<String> {
        let json = self.get(key)?.get();
        let text = serde_json::from_str::<Option<String>>(json);
        // A data frame with a gap in a column writes its integers as `3.0`.
        let text = text.unwrap_or_else(|_| Some(json.trim_end_matches(".0").to_owned()))?;
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// A key's value as a reply: a text, a list, chat messages or tool calls.
    pub fn reply(&self, key: &str) -> Option<Reply> {
        let spelt = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
        let value: Value = serde_json::from_str(self.get(key)?.get()).ok()?;
        let items = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        chat::read(items).or_else(|| match value {
            Value::String(_) | Value::Object(_) => Some(Reply::Text(spelt(&value))),
            Value::Array(_) => Some(Reply::Items(items.iter().map(spelt).collect())),
            _ => None,
        })
    }
}

impl FromStr for Attempt {
    type Err = AttemptError;

    fn from_str(json: &str) -> Result<Self, AttemptError> {
        let parse = |json: &str| serde_json::from_str(json).map(Self);
        // The column is that of the line as it was written.
        let column = || parse(json).err().map_or(1, |error| error.column().max(1));
        parse(&standard(json)?).map_err(|_| AttemptError::Syntax { column: column() })
    }
}

/// Standard JSON on one line, from what Python's `json.dumps` writes: `NaN` and the infinities
/// become `null`, and half of a surrogate pair becomes U+FFFD. A trailing comma is dropped.
fn standard(json: &str) -> Result<String, AttemptError> {
    let (mut clean, mut rest, mut depth) = (String::with_capacity(json.len()), json, 0usize);
    while let Some(first) = rest.chars().next() {
        let special = ["NaN", "Infinity", "-Infinity"].iter().find_map(|it| rest.strip_prefix(it));
        if let Some(after) = special {
            clean.push_str("null");
            rest = after;
        } else if first == '"' {
            rest = copy_string(rest, &mut clean);
        } else {
            depth += usize::from("[{".contains(first));
            depth = depth.saturating_sub("]}".contains(first).into());
            if depth > MAX_DEPTH {
                return Err(AttemptError::TooDeep);
            }
            rest = &rest[first.len_utf8()..];
            let parts_words = || {
                clean.ends_with(char::is_alphanumeric) && rest.starts_with(char::is_alphanumeric)
            };
            let is_last_comma = first == ',' && rest.trim_ascii_start().starts_with([']', '}']);
            if !is_last_comma && (!first.is_ascii_whitespace() || parts_words()) {
                clean.push(first);
            }
        }
    }
    Ok(clean)
}

/// Copies the string that `json` starts with, and returns what follows it.
fn copy_string<'a>(json: &'a str, clean: &mut String) -> &'a str {
    let unit = |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let next = |from| Some(from + memchr::memchr2(b'"', b'\\', json.as_bytes().get(from..)?)?);
    let (mut copied, mut end) = (0, 1);
    while let Some(at) = next(end) {
        match unit(at) {
            _ if json.as_bytes()[at] == b'"' => {
                clean.push_str(&json[copied..=at]);
                return &json[at + 1..];
            }
            Some(0xd800..0xdc00) if matches!(unit(at + 6), Some(0xdc00..0xe000)) => end = at + 12,
            Some(0xd800..0xe000) => {
                clean.extend([&json[copied..at], "\u{fffd}"]);
                (copied, end) = (at + 6, at + 6);
            }
            _ => end = at + 2,
        }
    }
    clean.push_str(&json[copied..]);
    ""
}
