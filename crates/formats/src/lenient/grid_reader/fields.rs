//! Stage 2: the ways of cutting lines into rows of fields.

use super::frame::{Framing, GridLine};
use super::{Reader, words};
use crate::cell::{self, CellError, DecimalMark};

/// What a field looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing: a blank, or a margin.
    #[default]
    Empty,
    /// A sign for a blank, such as `?`.
    Blank,
    /// A number, or what stands for one and is refused later: `1/0`, `#DIV/0!`.
    Number,
    /// A letter or an expression.
    Algebra,
    /// Not a cell.
    Word,
}

impl Kind {
    fn of(text: &str) -> Self {
        if text.is_empty() {
            return Self::Empty;
        }
        // Most fields are plain decimals, which need no exact reading yet.
        let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, "0"));
        if whole.parse::<i64>().is_ok() && decimals.bytes().all(|byte| byte.is_ascii_digit()) {
            return Self::Number;
        }
        // `8,100,600` is a row of a CSV file, rather than a large number.
        if words::is_date(text) || (text.matches(',').count() > 1 && !text.contains('.')) {
            return Self::Word;
        }
        match cell::read_with(text, DecimalMark::Comma) {
            Ok((None, _)) => Self::Blank,
            Ok((Some(value), _)) if !value.is_number() => Self::Algebra,
            Ok(_) | Err(CellError::TooLarge | CellError::DivisionByZero) => Self::Number,
            _ if text.chars().all(|sign| "-–—−*·•".contains(sign)) => Self::Blank,
            _ if words::is_spreadsheet_error(text) || words::is_formula(text) => Self::Number,
            Err(_) => Self::Word,
        }
    }

    pub fn is_cell(self) -> bool {
        !matches!(self, Self::Empty | Self::Word)
    }
}

/// What stands between two separators.
#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    pub text: Box<str>,
    pub kind: Kind,
}

impl Field {
    pub fn new(text: &str, reader: &Reader) -> Self {
        // Quotes, a spreadsheet's `="8"` and `'8`, and Markdown's bold.
        let wrappings = [("\"", "\""), ("=\"", "\""), ("'", "'"), ("'", ""), ("**", "**")];
        let unwrap = |(open, close)| text.trim().strip_prefix(open)?.strip_suffix(close);
        let text = wrappings.into_iter().find_map(unwrap).unwrap_or(text).trim();
        let kind = match Kind::of(text) {
            Kind::Algebra | Kind::Word if reader.blank == Some(text) => Kind::Blank,
            kind => kind,
        };
        Self { text: text.into(), kind }
    }

    /// A field that its quotes, or its sheet, keep whole: there `1,000,000` is a number.
    pub fn whole(text: &str, reader: &Reader) -> Self {
        let Self { text, kind } = Self::new(text, reader);
        let is_grouped = kind == Kind::Word
            && DecimalMark::shown_by([&*text]) == Some(DecimalMark::Point)
            && cell::read_with(&text, DecimalMark::Point).is_ok();
        Self { text, kind: if is_grouped { Kind::Number } else { kind } }
    }
}

/// The fields of one line, or of one row of a sheet.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: usize,
    pub fields: Vec<Field>,
    pub marks: Framing,
}

impl Row {
    pub fn new(line: usize, fields: impl IntoIterator<Item = Field>) -> Self {
        Self { line, fields: fields.into_iter().collect(), marks: Framing::default() }
    }

    pub fn cells(&self) -> usize {
        self.fields.iter().filter(|field| field.kind.is_cell()).count()
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.fields.iter().filter(|field| field.kind == kind).count()
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().filter(|field| field.kind == Kind::Word).map(|field| &*field.text)
    }

    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &Field)> + Clone {
        self.fields.iter().enumerate().filter(|(_, field)| field.kind != Kind::Empty)
    }

    pub fn is_empty(&self) -> bool {
        self.filled().next().is_none()
    }

    /// Its fields, apart by spaces.
    pub fn text(&self) -> String {
        Vec::from_iter(self.filled().take(40).map(|(_, field)| &*field.text)).join(" ")
    }
}

/// The rows that are not empty.
pub(super) fn filled(rows: &[Row]) -> Vec<&Row> {
    rows.iter().filter(|row| !row.is_empty()).collect()
}

/// The most fields that a row has.
pub(super) fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.fields.len()).max().unwrap_or(0)
}

/// What stands between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// This character, as in a CSV file: two in a row make an empty field.
    Sign(u8),
    /// This text, such as a slash between spaces.
    Text(&'static str),
    /// White space, but for that round a lone operator: `x + 1` is one cell.
    Spaces,
    /// Any white space: `8 - 6` is three cells.
    AllSpaces,
    /// Two spaces or more: `2 1/2` is one cell.
    WideSpaces,
    /// Any mixture of white space and commas.
    SpacesAndCommas,
}

impl Separator {
    pub const TAB: Self = Self::Sign(b'\t');

    pub fn takes_commas(self) -> bool {
        matches!(self, Self::Sign(b',') | Self::SpacesAndCommas)
    }
}

/// Cuts lines into rows at `row_end`, if there is one, and rows into fields.
pub(super) fn cut(
    lines: &[GridLine],
    row_end: Option<&str>,
    between: Separator,
    reader: &Reader,
) -> Vec<Row> {
    let mut pieces: Vec<(&GridLine, &str)> = Vec::new();
    for line in lines {
        let rows = line.text.split(row_end.unwrap_or("\n"));
        let is_row = |row: &&str| !row.trim().is_empty() || (row_end.is_none() && !row.is_empty());
        pieces.extend(rows.filter(is_row).map(|row| (line, row)));
    }
    let field = if between.takes_commas() { Field::whole } else { Field::new };
    let each = |split: &dyn Fn(&str) -> Vec<&str>| {
        let fields = |text| Vec::from_iter(split(text).into_iter().map(|it| field(it, reader)));
        pieces.iter().map(|&(_, text)| fields(text)).enumerate().collect()
    };
    let rows = match between {
        Separator::Sign(sign) => records(&pieces, sign, reader),
        Separator::Text(separator) => each(&|text| text.split(separator).collect()),
        Separator::Spaces => each(&|text| split_words(text, char::is_whitespace)),
        Separator::AllSpaces => each(&|text| text.split_whitespace().collect()),
        Separator::WideSpaces => {
            each(&|text| text.split("  ").filter(|it| !it.trim().is_empty()).collect())
        }
        Separator::SpacesAndCommas => {
            each(&|text| split_words(text, |it| it.is_whitespace() || it == ','))
        }
    };
    let row = |(index, fields): (usize, Vec<Field>)| {
        let line = pieces[index].0;
        let is_first = index == 0 || !std::ptr::eq(pieces[index - 1].0, line);
        let mut marks = line.marks.clone();
        (marks.gap, marks.rule) = (marks.gap && is_first, marks.rule && is_first);
        Row { line: line.number, fields, marks }
    };
    rows.into_iter().filter(|(_, fields)| !fields.is_empty()).map(row).collect()
}

/// Each record's first piece, and its fields. A quoted field may run over several lines.
fn records(pieces: &[(&GridLine, &str)], sign: u8, reader: &Reader) -> Vec<(usize, Vec<Field>)> {
    let text = Vec::from_iter(pieces.iter().map(|&(_, text)| text)).join("\n");
    // JSON sets a space between a comma and a quote, and CSV does not.
    let text = text.replace(", \"", ",\"");
    let mut csv = csv::ReaderBuilder::new();
    csv.has_headers(false).flexible(true).delimiter(sign);
    csv.buffer_capacity(text.len().min(1 << 16) + 1);
    let record = |record: csv::StringRecord| {
        let index = record.position().map_or(0, |position| position.line() as usize - 1);
        let field = if record.len() > 1 { Field::whole } else { Field::new };
        (index.min(pieces.len() - 1), record.iter().map(|text| field(text, reader)).collect())
    };
    csv.from_reader(text.as_bytes()).into_records().flatten().map(record).collect()
}

/// Splits at gaps, except round a lone operator or before a percent sign.
fn split_words(text: &str, is_gap: impl Fn(char) -> bool) -> Vec<&str> {
    let mut spans: Vec<(usize, usize)> = Vec::new();
    let (mut end, mut joining) = (0, false);
    while let Some(skipped) = text[end..].find(|sign| !is_gap(sign)) {
        let start = end + skipped;
        end = text[start..].find(&is_gap).map_or(text.len(), |length| start + length);
        let is_operator = matches!(&text[start..end], "+" | "-" | "−" | "–" | "×" | "*" | "·");
        match spans.last_mut() {
            Some(last) if joining || is_operator || &text[start..end] == "%" => last.1 = end,
            _ => spans.push((start, end)),
        }
        joining = is_operator;
    }
    spans.into_iter().map(|(start, end)| &text[start..end]).collect()
}
