//! Moves as the rows of a table (CSV, a spreadsheet's paste, Markdown) or the keys of an object.

use super::item::{self, Disc, Form, Peg, WrittenMove};
use super::line::{Damage, Event};
use super::token::{Role, Token, Token::*};

/// What a column, or a key of an object, holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Disc,
    From,
    To,
    Other,
}

impl Column {
    pub fn named(title: &[Token]) -> Self {
        let field = |token: &Token| match token {
            DiscWord => Some(Self::Disc),
            From | Name(Role::Source) => Some(Self::From),
            To | SmallA | Name(Role::Target) => Some(Self::To),
            _ => None,
        };
        let is_title = title.len() <= 3 && !title.contains(&State);
        // The last word decides: "tige d'arrivée" holds a "de".
        title.iter().rev().find_map(field).filter(|_| is_title).unwrap_or(Self::Other)
    }
}

/// The fields of one move, gathered in any order.
#[derive(Default)]
pub(super) struct Record {
    disc: Option<u32>,
    from: Option<Peg>,
    to: Option<Peg>,
    /// Whether a field held something that it cannot.
    is_spoilt: bool,
}

impl Record {
    pub fn set(&mut self, field: Column, value: &[Token]) {
        match (field, value, item::whole_peg(value)) {
            (Column::Other, ..) | (Column::Disc, [], _) => {}
            (Column::Disc, [Number(disc), ..] | [DiscWord, Number(disc), ..], _) => {
                self.disc = Some(*disc)
            }
            (Column::From, _, Some(peg)) => self.from = Some(peg),
            (Column::To, _, Some(peg)) => self.to = Some(peg),
            _ => self.is_spoilt = true,
        }
    }

    pub fn has_disc(&self) -> bool {
        self.disc.is_some()
    }

    pub fn has_peg(&self) -> bool {
        self.from.is_some() || self.to.is_some()
    }

    pub fn written(&self) -> Option<WrittenMove> {
        let (disc, form) = (self.disc.map_or(Disc::Unnamed, Disc::Named), Form::Joined);
        Some(WrittenMove { disc, from: self.from?, to: self.to?, form }).filter(|_| !self.is_spoilt)
    }
}

/// The last header, and whether its rows have been interrupted.
#[derive(Default)]
pub(super) struct MoveTable {
    columns: Vec<Column>,
    is_running: bool,
    /// The move whose keys stand each on a line, once its disc has come.
    record: Option<Record>,
    /// Whether a peg has come before any disc, so that no line tells where a record begins.
    is_unordered: bool,
}

impl MoveTable {
    /// Reads a line if it is a header, or a row under one.
    pub fn read(&mut self, tokens: &[Token]) -> Option<Event> {
        let event = self.row(tokens).or_else(|| {
            self.columns = header(tokens)?;
            Some(Event::Header)
        });
        self.is_running = event.is_some();
        event
    }

    /// Reads `disk: 1`, `from: A` or `to: C`, as in YAML.
    pub fn read_key(&mut self, tokens: &[Token]) -> Option<Event> {
        let (field, value) = keyed(tokens).filter(|_| !self.is_unordered)?;
        if field == Column::Disc {
            self.record = Some(Record::default());
        }
        self.is_unordered = self.record.is_none();
        self.record.as_mut()?.set(field, value);
        let whole = self.record.take_if(|it| it.written().is_some());
        Some(whole.and_then(|it| it.written()).map_or(Event::Skipped, Event::Move))
    }

    fn row(&self, tokens: &[Token]) -> Option<Event> {
        let last = self.columns.last()?;
        let (cells, mut record) = (cells(tokens), Record::default());
        // Empty columns at the end come and go, and a last column of notes may hold commas.
        if *last != Column::Other && cells.iter().skip(self.columns.len()).any(|it| !it.is_empty())
        {
            return None;
        }
        self.columns.iter().zip(&cells).for_each(|(&field, cell)| record.set(field, cell));
        let is_short = cells.len() < self.columns.len()
            && tokens.iter().all(|token| token.is_value() || token.is_separator());
        let is_like_row =
            is_short && tokens.len() > 1 || record.has_peg() && cells.len() == self.columns.len();
        let is_garbled = record.from.is_some() && record.to.is_some()
            || is_like_row && self.is_running && !tokens.contains(&Ellipsis);
        record
            .written()
            .map(Event::Move)
            .or(is_garbled.then_some(Event::Unreadable(Damage::Garbled)))
    }
}

/// The field and the value of a line that holds one of each.
pub(super) fn keyed(tokens: &[Token]) -> Option<(Column, &[Token])> {
    let ([key @ (DiscWord | From | To), Colon, value @ ..]
    | [key @ (From | To), PegWord, Colon, value @ ..]) = tokens
    else {
        return None;
    };
    item::whole_peg(value).map(|_| (Column::named(&[*key]), value))
}

/// The cells of a line. A separator inside brackets is part of its cell.
fn cells(tokens: &[Token]) -> Vec<&[Token]> {
    let separators = [Pipe, Semicolon, Comma];
    let Some(separator) = separators.into_iter().find(|it| tokens.contains(it)) else {
        return tokens.chunks(1).collect();
    };
    let mut depth = 0usize;
    let parts = |&token: &Token| {
        match token {
            Open(_) => depth += 1,
            Close(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        token == separator && depth == 0
    };
    tokens.split(parts).collect()
}

/// The columns that a header names, if the line is one.
fn header(tokens: &[Token]) -> Option<Vec<Column>> {
    let is_cut = tokens.iter().any(|token| token.is_separator());
    let has_title = tokens.iter().any(|token| !token.is_value() && !token.is_separator());
    if tokens.len() > if is_cut { 64 } else { 4 } || !has_title || item::leading(tokens).is_some() {
        return None;
    }
    let titled = |cell: &[Token]| {
        let has_value = cell.iter().any(|it| matches!(it, Number(_) | Letter(_)));
        if has_value { Column::Other } else { Column::named(cell) }
    };
    let columns: Vec<_> = cells(tokens).into_iter().map(titled).collect();
    let is_once = |field| columns.iter().filter(|&&column| column == field).count() == 1;
    (is_once(Column::From) && is_once(Column::To)).then_some(columns)
}
