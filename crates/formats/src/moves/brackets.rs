//! Moves in brackets, as JSON and Python print them, on one line or on many.

use super::line::Event;
use super::phrase::{Disc, Written, whole_move};
use super::table::{Field, Record, bare_row};
use super::token::{Bracket, Token};

/// No move list nests deeper, and no move has more tokens.
const MOST: usize = 32;

/// The brackets that are open, and the item being gathered in the innermost.
#[derive(Default)]
pub(super) struct Brackets {
    open: Vec<Bracket>,
    /// The depth inside a group that holds no moves, such as a position.
    ignored: usize,
    item: Vec<Token>,
    record: Record,
    /// Whether the outermost bracket holds a list, rather than being one move.
    is_list: bool,
    /// Whether that list holds an unreadable move, so that the rest of it is ignored.
    is_spoilt: bool,
}

impl Brackets {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Whether a line that starts thus has left an unclosed list.
    pub fn is_left_by(&self, tokens: &[Token]) -> bool {
        let is_prose = tokens.iter().take(4).any(|&token| token == Token::Word)
            && !matches!(tokens[0], Token::Comment | Token::Open(_) | Token::Close);
        is_prose && !self.open.contains(&Bracket::Curly)
    }

    /// Ends a list that was never closed; a move cut short is unreadable.
    pub fn abandon(&mut self, events: &mut Vec<Event>) {
        if self.is_open()
            && (self.item.iter().any(|token| token.is_value()) || !self.record.is_blank())
        {
            events.push(Event::Unreadable);
        }
        *self = Self::default();
    }

    /// Reads tokens from an opening bracket, or from where the last line stopped.
    pub fn feed(&mut self, tokens: &[Token], events: &mut Vec<Event>) {
        for (index, &token) in tokens.iter().enumerate() {
            let is_sound = match token {
                Token::Comment => return,
                Token::Open(_) if self.ignored > 0 => self.ignore(1),
                Token::Close if self.ignored > 0 => self.ignore(-1),
                _ if self.ignored > 0 => true,
                Token::Open(bracket) if self.is_open() || index == 0 || reopens(tokens, index) => {
                    self.enter(bracket)
                }
                // What lies between two outermost brackets is a remark.
                _ if !self.is_open() => true,
                Token::Close => self.leave(events),
                Token::Comma | Token::Semicolon => self.separate(events),
                _ => self.gather(token),
            };
            if !is_sound {
                self.fail(token, events);
                if !self.is_open() {
                    return;
                }
            }
        }
    }

    /// Decides whether the item that `token` could not end was prose or a bad move.
    fn fail(&mut self, token: Token, events: &mut Vec<Event>) {
        let is_prose = !self.item.iter().any(|token| token.is_value())
            || self
                .item
                .iter()
                .any(|token| matches!(token, Token::Word | Token::Discs | Token::List));
        let is_nested = self.open.len() > 1;
        let starts_as_move = is_nested && self.item.first().is_some_and(|token| token.is_value());
        if is_prose && !starts_as_move && !self.is_list && self.record.is_blank() {
            events.push(Event::Prose);
        } else {
            if is_nested {
                self.begin_list(events);
            }
            events.push(Event::Unreadable);
        }
        // The rest of a spoilt list must not pass for a later list.
        let unclosed = self.open.len() - usize::from(token == Token::Close);
        *self = match self.is_list && unclosed > 0 {
            true => Self {
                open: vec![Bracket::Square],
                ignored: unclosed,
                is_spoilt: true,
                ..Self::default()
            },
            false => Self::default(),
        };
    }

    fn ignore(&mut self, change: isize) -> bool {
        self.ignored = self.ignored.saturating_add_signed(change);
        if self.is_spoilt && self.ignored == 0 {
            *self = Self::default();
        }
        true
    }

    fn gather(&mut self, token: Token) -> bool {
        // A long text in an object is not a move, and needs no keeping.
        let has_room = self.item.len() < MOST;
        self.item.extend(has_room.then_some(token));
        has_room || self.open.last() == Some(&Bracket::Curly)
    }

    fn enter(&mut self, bracket: Bracket) -> bool {
        match self.item[..] {
            [] | [.., Token::List | Token::Verb, Token::Colon] => {
                self.item.clear();
                self.open.push(bracket);
                self.open.len() <= MOST
            }
            [.., Token::Colon] => {
                self.item.clear();
                self.ignore(1)
            }
            _ => {
                (bracket == Bracket::Round || self.open.last() == Some(&Bracket::Curly))
                    && self.ignore(1)
            }
        }
    }

    fn separate(&mut self, events: &mut Vec<Event>) -> bool {
        if self.open.last() == Some(&Bracket::Curly) {
            self.member(events);
        } else if let Some(written) = whole_move(&self.item) {
            self.begin_list(events);
            self.emit(written, events);
        } else if !self.item.is_empty() {
            return self.gather(Token::Comma);
        }
        true
    }

    fn leave(&mut self, events: &mut Vec<Event>) -> bool {
        let innermost = self.open.last().copied();
        if innermost == Some(Bracket::Curly) {
            self.member(events);
            match self.record.written() {
                Some(written) => self.emit(written, events),
                None if self.record.is_blank() || self.open.len() == 1 && self.is_list => {}
                None => return false,
            }
            self.record = Record::default();
        } else if !self.item.is_empty() {
            let Some(mut written) = whole_move(&self.item).or_else(|| bare_row(&self.item)) else {
                return false;
            };
            written.disc = match written.disc {
                Disc::OrRank(disc) if innermost == Some(Bracket::Square) => Disc::InTriple(disc),
                Disc::OrRank(disc) => Disc::Named(disc),
                Disc::Named(_)
                    if self.item.iter().all(|&token| token.is_value() || token == Token::Comma) =>
                {
                    return false;
                }
                other => other,
            };
            self.emit(written, events);
        }
        self.open.pop();
        if self.open.is_empty() && std::mem::take(&mut self.is_list) {
            events.push(Event::ListEnds);
        }
        true
    }

    /// Takes in `key: value`.
    fn member(&mut self, events: &mut Vec<Event>) {
        if let Some(colon) = self.item.iter().position(|&token| token == Token::Colon) {
            let (key, value) = (&self.item[..colon], &self.item[colon + 1..]);
            match whole_move(value).filter(|_| key == [Token::Verb]) {
                Some(written) => self.emit(written, events),
                None => self.record.set(Field::named(key), value),
            }
        }
        self.item.clear();
    }

    fn begin_list(&mut self, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.is_list, true) {
            events.push(Event::ListBegins);
        }
    }

    fn emit(&mut self, written: Written, events: &mut Vec<Event>) {
        if self.open.len() > 1 {
            self.begin_list(events);
        }
        self.item.clear();
        events.push(Event::Move(written));
    }
}

/// Whether a bracket that follows a closed one on its line holds moves too.
fn reopens(tokens: &[Token], index: usize) -> bool {
    match (tokens[index - 1], &tokens[index..]) {
        (_, list @ [Token::Open(Bracket::Square), Token::Open(_), ..]) => !is_position(list),
        (Token::Close | Token::Comma | Token::Semicolon, [Token::Open(Bracket::Curly), ..]) => true,
        (Token::Close | Token::Comma | Token::Semicolon, [_, first, ..]) => first.is_value(),
        _ => false,
    }
}

/// Whether the brackets that start here draw pegs and their discs: `[[3,2],[],[1]]`.
pub(super) fn is_position(tokens: &[Token]) -> bool {
    let (mut depth, mut discs, mut has_short_stack) = (0, 0, false);
    for token in tokens {
        match token {
            Token::Open(Bracket::Square) => (depth, discs) = (depth + 1, 0),
            Token::Close if depth == 1 => return has_short_stack,
            Token::Close => (depth, has_short_stack) = (depth - 1, has_short_stack || discs < 2),
            // A peg numbered 0 is no disc.
            Token::Number(1..) => discs += 1,
            Token::Comma => {}
            _ => return false,
        }
    }
    false
}
