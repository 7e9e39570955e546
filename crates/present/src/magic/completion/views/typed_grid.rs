//! The cells of the homework page, as they were typed and as they are shown.

use recrea::magic::{Place, Square, Value};
use recrea_document::Text;
use recrea_document::render::html;
use recrea_formats::cell::{self, CellError, DecimalMark, Style};
use serde::Serialize;
use ts_rs::TS;

use crate::shared::NumberStyle;
use crate::{Call, Lang, Param, Problem};

/// A value in a cell: `text` is shown in a field, and `typed` is read back as the same value.
#[derive(Serialize, TS)]
pub(super) struct WrittenValue {
    html: String,
    text: String,
    typed: String,
}

impl WrittenValue {
    pub fn new(numbers: NumberStyle, value: &Value) -> Self {
        let typed = numbers.style.write(value);
        let has_comma = numbers.style.comma || numbers.lang == Lang::Fr;
        Self::showing(
            &numbers.value(value),
            if has_comma { typed.replace('.', ",") } else { typed },
        )
    }

    fn showing(shown: &Text, typed: String) -> Self {
        Self { html: html::text(shown), text: shown.to_string(), typed }
    }
}

type Reading = Result<(Option<Value>, Style), CellError>;

/// The text of each cell, and what it reads as.
pub(super) struct TypedGrid {
    pub texts: Square<String>,
    readings: Square<Reading>,
    pub mark: DecimalMark,
}

impl TypedGrid {
    /// `mark` settles `1,200` unless the cells do.
    pub fn read(cells: &Param<String>, call: &Call, mark: DecimalMark) -> Result<Self, Problem> {
        let texts = Square::from_cells(cells.all(call)?).ok_or_else(|| msg!("error-request"))?;
        let mark = DecimalMark::shown_by(texts.cells().iter().map(String::as_str)).unwrap_or(mark);
        Ok(Self { readings: texts.map(|text| cell::read_with(text, mark)), texts, mark })
    }

    /// An unreadable cell is a blank here.
    pub fn values(&self) -> Square<Option<Value>> {
        self.readings.map(|reading| reading.as_ref().ok()?.0.clone())
    }

    pub fn error(&self, place: Place) -> Option<CellError> {
        self.readings[place].as_ref().err().copied()
    }

    pub fn style(&self) -> Style {
        let mut style = Style::default();
        self.readings.cells().iter().flatten().for_each(|(_, own)| style.merge(own));
        style
    }

    /// `√8 = 2√2`, for a cell that the steps will write otherwise than it was typed.
    pub fn reduction(&self, place: Place, numbers: NumberStyle) -> Option<Text> {
        let (value, _) = self.readings[place].as_ref().ok()?;
        let reduced = numbers.value(value.as_ref().filter(|value| !value.is_rational())?);
        let typed = self.as_typed(place, numbers)?.text;
        let bare = |text: &str| text.replace(char::is_whitespace, "");
        (bare(&typed) != bare(&reduced.to_string())).then(|| Text::from(typed) + " = " + reduced)
    }

    /// A cell in its own style, and left as it was typed where typesetting would change it.
    pub fn as_typed(&self, place: Place, numbers: NumberStyle) -> Option<WrittenValue> {
        let Ok((Some(value), style)) = &self.readings[place] else { return None };
        let typed = self.texts[place].trim();
        let plain = typed.replace(' ', "").replace(',', ".").replace('×', "*");
        let shown = match plain == style.write(value) {
            true => NumberStyle { style, ..numbers }.value(value),
            false => typed.replace('-', "−").into(),
        };
        Some(WrittenValue::showing(&shown, typed.to_owned()))
    }
}
