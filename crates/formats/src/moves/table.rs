//! Moves as the rows of a table: CSV, a spreadsheet's paste, or Markdown.

use std::mem::discriminant;

use super::phrase::{Disc, Peg, Written, peg_of, whole_peg};
use super::token::{Role, Token};

/// What a column, or a key of a JSON object, holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Disc,
    From,
    To,
    Other,
}

impl Field {
    pub fn named(title: &[Token]) -> Self {
        let field = |token: &Token| match token {
            Token::Disc => Some(Self::Disc),
            Token::From | Token::Name(Role::Source) => Some(Self::From),
            Token::To | Token::SmallA | Token::Name(Role::Target) => Some(Self::To),
            _ => None,
        };
        // The last word decides: "tige d'arrivée" holds a "de".
        title.iter().rev().find_map(field).filter(|_| title.len() <= 3).unwrap_or(Self::Other)
    }
}

/// The fields of one move, gathered in any order.
#[derive(Default)]
pub(super) struct Record {
    disc: Option<u32>,
    from: Option<Peg>,
    to: Option<Peg>,
    /// Whether a field held something that it cannot.
    spoilt: bool,
}

impl Record {
    pub fn set(&mut self, field: Field, value: &[Token]) {
        match (field, value, whole_peg(value)) {
            (Field::Other, ..) => {}
            (Field::Disc, [Token::Number(disc)] | [Token::Disc, Token::Number(disc)], _) => {
                self.disc = Some(*disc)
            }
            (Field::From, _, Some(peg)) => self.from = Some(peg),
            (Field::To, _, Some(peg)) => self.to = Some(peg),
            _ => self.spoilt = true,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.disc.is_none() && self.from.is_none() && self.to.is_none()
    }

    pub fn written(&self) -> Option<Written> {
        let disc = self.disc.map_or(Disc::Unnamed, Disc::Named);
        Some(Written { disc, from: self.from?, to: self.to? }).filter(|_| !self.spoilt)
    }
}

fn cells(tokens: &[Token]) -> Vec<&[Token]> {
    match [Token::Pipe, Token::Semicolon, Token::Comma]
        .into_iter()
        .find(|separator| tokens.contains(separator))
    {
        Some(separator) => tokens.split(|&token| token == separator).collect(),
        None => tokens.chunks(1).collect(),
    }
}

/// The columns that a header names, if the line is one.
pub(super) fn header(tokens: &[Token]) -> Option<Vec<Field>> {
    if tokens.len() > 64
        || tokens.iter().any(|token| matches!(token, Token::Number(_) | Token::Arrow))
    {
        return None;
    }
    let columns: Vec<_> = cells(tokens).into_iter().map(Field::named).collect();
    let is_once = |field| columns.iter().filter(|&&column| column == field).count() == 1;
    let is_cut = tokens.iter().any(|token| token.is_separator()) || columns.len() <= 4;
    (is_cut && is_once(Field::From) && is_once(Field::To)).then_some(columns)
}

/// A row read by its header, if it has its two pegs.
pub(super) fn row(columns: &[Field], tokens: &[Token]) -> Option<Record> {
    let (cells, mut record) = (cells(tokens), Record::default());
    // Empty columns at the end come and go.
    if cells.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
        return None;
    }
    columns.iter().zip(cells).for_each(|(&field, cell)| record.set(field, cell));
    (record.from.is_some() && record.to.is_some()).then_some(record)
}

/// A row with no header: two pegs, perhaps after the disc, perhaps after the move's rank.
pub(super) fn bare_row(tokens: &[Token]) -> Option<Written> {
    let start = tokens.iter().position(|token| !token.is_separator())?;
    let end = tokens.iter().rposition(|&token| !token.is_separator() && token != Token::Dot)?;
    let (mut values, mut count, mut gap) = ([Peg::Number(0); 4], 0, None);
    let mut last_join = None;
    for &token in tokens.get(start..=end)? {
        if let Some(value) = peg_of(token) {
            *values.get_mut(count)? = value;
            (count, gap) = (count + 1, None);
        } else if gap.replace(token).is_some() || count == 0 {
            return None;
        } else if matches!(token, Token::Arrow | Token::To | Token::Dash) {
            last_join = Some(last_join.map_or(count, |_| 0));
        } else if !token.is_separator() && token != Token::Colon {
            return None;
        }
    }
    let (disc, from, to) = match values[..count] {
        [from, to] => (Disc::Unnamed, from, to),
        [Peg::Number(number), from, to] => (Disc::OrRank(number), from, to),
        [Peg::Number(_), Peg::Number(disc), from, to] => (Disc::Named(disc), from, to),
        _ => return None,
    };
    let numbered = |peg| matches!(peg, Peg::Number(_));
    let is_joined_well = !numbered(from) || last_join.is_none_or(|after| after == count - 1);
    (gap.is_none() && discriminant(&from) == discriminant(&to) && is_joined_well)
        .then_some(Written { disc, from, to })
}
