//! The recipe: one versioned JSON value that determines the sheets.

use std::io::Read;

use recrea_formats::encoding::Utf8Reader;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::ser::{PrettyFormatter, Serializer};
use ts_rs::TS;

use crate::{Call, Message, Result};

pub(super) const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1_000_000;

/// Each field is the flag of the same name, and is left out when it has its default.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Recipe {
    pub version: u32,
    /// 1 draws the exercises as the first release did.
    pub edition: Option<u8>,
    pub parts: Vec<RecipePart>,
    pub class: Option<String>,
    /// One for each group.
    pub levels: Vec<u8>,
    /// One number in all, or one for each group.
    pub copies: Vec<usize>,
    pub rising: Option<bool>,
    pub test: bool,
    pub title: String,
    /// Printed above all the exercises.
    pub instructions: String,
    pub example: bool,
    pub signs: Option<String>,
    pub paper: Option<String>,
    pub print: Option<String>,
    pub per_page: Option<u8>,
    pub one_sided: bool,
    pub key: Option<String>,
    pub no_key: bool,
    pub key_only: bool,
}

/// Exercises of one kind, or the teacher's own square.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub(super) struct RecipePart {
    pub kind: String,
    /// In decimal: a reader of JSON may round a number of 64 bits.
    pub seed: String,
    pub count: Option<usize>,
    /// With `shown`, the [`Picks`](recrea::exercise::Picks) that take the place of `count`.
    pub steps: Vec<usize>,
    pub shown: Vec<usize>,
    /// The rank of each exercise on the sheet, once one is moved.
    pub places: Vec<usize>,
    pub level: Option<u8>,
    pub order: Option<usize>,
    pub numbers: Vec<String>,
    pub unsigned: bool,
    pub operation: Option<String>,
    pub max: Option<u32>,
    pub values: Option<String>,
    pub method: Option<String>,
    /// Takes the place of the usual instruction.
    pub instructions: String,
    /// Rows of cells as typed, empty for a blank.
    pub grid: Vec<Vec<String>>,
    pub sum: String,
    /// What the reader left out of the grid's file, to tell the teacher.
    #[serde(skip)]
    pub left_out: Option<Message>,
}

impl Recipe {
    /// From a file, or from the text itself.
    pub fn read(call: &Call, source: &str) -> Result<Self> {
        let mut text = source.to_owned();
        if !source.trim_start().starts_with('{') {
            text.clear();
            let file = Utf8Reader::new(call.open(Some(source))?);
            file.take(MAX_BYTES).read_to_string(&mut text)?;
        }
        let broken =
            |error: serde_json::Error| msg!("worksheet-error-recipe", detail = error.to_string());
        let value: Value = serde_json::from_str(&text).map_err(broken)?;
        // A later version may have fields that this one would only call unknown.
        match value["version"].as_u64() {
            Some(version) if version != u64::from(VERSION) => {
                Err(msg!("worksheet-error-version", version).into())
            }
            _ if value["version"].is_null() => Err(msg!("worksheet-error-no-recipe").into()),
            _ => Ok(serde_json::from_str(&text).map_err(broken)?),
        }
    }

    /// Its JSON, with a line for each value.
    pub fn to_json(&self, indent: &str) -> String {
        let (mut value, mut bytes) = (serde_json::to_value(self).unwrap_or_default(), Vec::new());
        let keeps = |key: &String, it: &mut Value| match it {
            Value::Bool(on) => *on || key == "rising",
            Value::String(text) => !text.is_empty(),
            Value::Array(items) => !items.is_empty(),
            other => !other.is_null(),
        };
        let parts = value["parts"].as_array_mut().into_iter().flatten();
        parts.filter_map(Value::as_object_mut).for_each(|part| part.retain(keeps));
        value.as_object_mut().into_iter().for_each(|recipe| recipe.retain(keeps));
        let formatter = PrettyFormatter::with_indent(indent.as_bytes());
        _ = value.serialize(&mut Serializer::with_formatter(&mut bytes, formatter));
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
