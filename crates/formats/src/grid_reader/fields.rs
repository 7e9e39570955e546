//! The ways of cutting lines into rows of fields.

use super::dialect::Line;
use super::spelling::Kind;

/// What stands between two separators.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

impl<'a> Field<'a> {
    pub const EMPTY: Self = Self { text: "", kind: Kind::Empty };

    pub fn new(text: &'a str) -> Self {
        let text = text.trim();
        let text = text.strip_prefix('"').and_then(|t| t.strip_suffix('"')).unwrap_or(text).trim();
        Self { text, kind: Kind::of(text) }
    }
}

/// The fields of one line, or of one row of a sheet.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub line: usize,
    pub fields: Vec<Field<'a>>,
}

impl Row<'_> {
    pub fn count(&self, test: impl Fn(Kind) -> bool) -> usize {
        self.fields.iter().filter(|field| test(field.kind)).count()
    }

    pub fn is_empty(&self) -> bool {
        self.fields.iter().all(|field| field.kind == Kind::Empty)
    }
}

/// What stands between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// This character, once: two in a row make an empty field.
    Sign(char),
    /// Any amount of white space.
    Spaces,
    /// Any mixture of white space and commas.
    SpacesAndCommas,
}

impl Separator {
    pub fn takes_commas(self) -> bool {
        matches!(self, Self::Sign(',') | Self::SpacesAndCommas)
    }
}

/// Cuts lines into rows at `row_end`, if there is one, and rows into fields.
pub(super) fn cut<'a>(
    lines: &'a [Line],
    row_end: Option<char>,
    between: Separator,
) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for line in lines {
        let pieces = match row_end {
            Some('/') => split_at_slashes(&line.text),
            Some(sign) => line.text.split(sign).filter(|piece| !piece.trim().is_empty()).collect(),
            None => vec![&*line.text],
        };
        rows.extend(pieces.into_iter().map(|piece| {
            let texts = match between {
                Separator::Sign(sign) => split_outside_quotes(piece, sign),
                Separator::Spaces => split_words(piece, char::is_whitespace),
                Separator::SpacesAndCommas => split_words(piece, |c| c.is_whitespace() || c == ','),
            };
            Row { line: line.number, fields: texts.into_iter().map(Field::new).collect() }
        }));
    }
    rows.retain(|row| !row.fields.is_empty());
    rows
}

/// A slash ends a row only with a space on both sides: any other is a fraction's.
pub(super) fn split_at_slashes(text: &str) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices('/') {
        let space = char::is_whitespace;
        if text[..at].ends_with(space) && text[at + 1..].starts_with(space) {
            pieces.push(&text[start..at]);
            start = at + 1;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

fn split_outside_quotes(text: &str, separator: char) -> Vec<&str> {
    let mut quoted = false;
    let is_separator = |sign| {
        quoted ^= sign == '"';
        sign == separator && !quoted
    };
    text.split(is_separator).collect()
}

/// Splits at gaps, except round a lone operator: `x + 1` and `2 × 5` are one cell each.
fn split_words(text: &str, is_gap: impl Fn(char) -> bool) -> Vec<&str> {
    let mut spans: Vec<(usize, usize)> = Vec::new();
    let (mut end, mut joining) = (0, false);
    while let Some(skipped) = text[end..].find(|sign| !is_gap(sign)) {
        let start = end + skipped;
        end = text[start..].find(&is_gap).map_or(text.len(), |length| start + length);
        let is_operator = matches!(&text[start..end], "+" | "-" | "−" | "–" | "×" | "*" | "·");
        match spans.last_mut() {
            Some(last) if joining || is_operator => last.1 = end,
            _ => spans.push((start, end)),
        }
        joining = is_operator;
    }
    spans.into_iter().map(|(start, end)| &text[start..end]).collect()
}
