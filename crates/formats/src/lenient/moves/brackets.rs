//! Lists and objects in brackets, as JSON and Python print them, on one line or on many.

use super::item::{self, WrittenMove};
use super::line::{Damage, Event};
use super::table::{Field, Record};
use super::token::{Bracket, Cue, Token};

/// No move list nests deeper, and no move has more tokens.
const MOST: usize = 32;
/// After this many lines of prose, a list is taken never to have been closed.
const MOST_REMARKS: usize = 3;

/// An open bracket.
struct Level {
    bracket: Bracket,
    /// In an object: its move by fields, its move in one value, and whether the last key names moves.
    record: Record,
    spelt: Option<WrittenMove>,
    has_moves: bool,
    is_empty: bool,
}

/// The brackets that are open, and the item being gathered in the innermost.
#[derive(Default)]
pub(super) struct Brackets {
    levels: Vec<Level>,
    item: Vec<Token>,
    /// The depth inside a group that holds no moves, such as a position.
    ignored: usize,
    /// How many brackets are open inside the list of moves, its own included, once it has begun.
    list_depth: Option<usize>,
    /// Whether the words before the outermost bracket said that it holds moves.
    is_announced: bool,
    remarks: usize,
}

impl Brackets {
    #[inline]
    pub fn is_open(&self) -> bool {
        !self.levels.is_empty() || self.ignored > 0
    }

    fn in_object(&self) -> bool {
        self.levels.last().is_some_and(|level| level.bracket == Bracket::Curly)
    }

    /// Whether a line is to be read on. A remark inside a list is not; other prose ends the list.
    pub fn passes_remark(&mut self, tokens: &[Token], events: &mut Vec<Event>) -> bool {
        let is_prose = tokens.iter().take(4).any(|it| it.is_prose() || *it == Token::List)
            && !matches!(
                tokens[0],
                Token::Comment | Token::Open(_) | Token::Close(_) | Token::Ellipsis
            )
            && !((self.in_object() || self.ignored > 0) && tokens.contains(&Token::Colon))
            && item::leading(tokens).is_none();
        self.remarks =
            if is_prose { self.remarks + 1 } else { self.remarks * usize::from(tokens.is_empty()) };
        let begins_anew = || {
            tokens.iter().any(|it| {
                matches!(it, Token::Open(Bracket::Square) | Token::Cue(Cue::Answer | Cue::Revision))
            })
        };
        if is_prose && self.list_depth.is_some() && self.remarks <= MOST_REMARKS && !begins_anew() {
            events.push(Event::Skipped);
            return false;
        }
        if is_prose {
            self.abandon(events);
        }
        true
    }

    /// Ends a list that was never closed.
    pub fn abandon(&mut self, events: &mut Vec<Event>) {
        if !self.is_open() {
            return;
        }
        let is_nested = self.levels.len() > 1 || self.list_depth.is_some();
        let is_begun = self.item.first().is_some_and(|it| it.is_value() || *it == Token::Verb)
            || self.levels.iter().any(|level| level.record.has_peg());
        if is_begun && is_nested {
            self.begin_list(self.levels.len() - 1, events);
        }
        if is_begun && (is_nested || self.item.len() > 1) {
            events.push(Event::Unreadable(Damage::Cut));
        }
        if self.list_depth.is_some() {
            events.extend([Event::Remark(Cue::Abridged), Event::ListEnds]);
        }
        *self = Self::default();
    }

    /// Reads from an outermost bracket, and gives what follows its end on this line.
    pub fn open<'a>(
        &mut self,
        tokens: &'a [Token],
        is_announced: bool,
        events: &mut Vec<Event>,
    ) -> &'a [Token] {
        let start = events.len();
        self.is_announced = is_announced;
        let rest = self.feed(tokens, events);
        events.extend((!self.is_open() && events.len() == start).then_some(Event::Skipped));
        rest
    }

    /// The same for a group that holds no moves.
    pub fn ignore<'a>(&mut self, tokens: &'a [Token], events: &mut Vec<Event>) -> &'a [Token] {
        self.ignored = 1;
        self.feed(&tokens[1..], events)
    }

    /// Reads on from where the last line stopped.
    pub fn feed<'a>(&mut self, mut tokens: &'a [Token], events: &mut Vec<Event>) -> &'a [Token] {
        while let [token, rest @ ..] = tokens {
            match *token {
                Token::Open(Bracket::Round) | Token::Close(Bracket::Round)
                    if self.ignored > 0 || self.in_object() => {}
                Token::Open(_) if self.ignored > 0 => self.ignored += 1,
                Token::Close(_) if self.ignored > 0 => self.ignored -= 1,
                _ if self.ignored > 0 => {}
                Token::Comment if !self.in_object() => {
                    let is_gap = matches!(
                        rest,
                        [Token::Ellipsis, ..] | [Token::Open(_), Token::Ellipsis, ..]
                    );
                    let trails_off = rest
                        .iter()
                        .any(|it| matches!(it, Token::Ellipsis | Token::Cue(Cue::Abridged)));
                    let event = if is_gap { Event::Ellipsis } else { Event::Remark(Cue::Abridged) };
                    events.extend((trails_off && self.list_depth.is_some()).then_some(event));
                    return &[];
                }
                Token::Ellipsis if self.item.is_empty() && !self.in_object() => {
                    if self.is_announced && self.levels.len() == 1 {
                        self.begin_list(1, events);
                    }
                    events.extend(self.list_depth.map(|_| Event::Ellipsis))
                }
                // A remark after a move.
                Token::Open(Bracket::Round)
                    if self.item.iter().any(|it| !matches!(it, Token::Verb | Token::Disc))
                        || rest.first().is_some_and(|it| it.is_prose()) =>
                {
                    tokens = skip_group(tokens);
                    continue;
                }
                Token::Open(bracket) => self.enter(bracket, tokens),
                Token::Close(_) => self.leave(events),
                Token::Comma | Token::Semicolon => self.separate(events),
                Token::Pipe => {}
                // A long text is no move, and needs no keeping.
                token => self.item.extend((self.item.len() < MOST).then_some(token)),
            }
            tokens = rest;
            if !self.is_open() {
                break;
            }
        }
        tokens
    }

    fn enter(&mut self, bracket: Bracket, tokens: &[Token]) {
        let holds_moves = match (self.levels.last(), self.item.split_last()) {
            _ if self.levels.len() >= MOST => false,
            (Some(Level { bracket: Bracket::Curly, .. }), Some((Token::Colon, key))) => {
                let is_state = key.iter().any(|it| {
                    matches!(it, Token::State | Token::Peg | Token::Name(_) | Token::Letter(_))
                });
                let is_nested =
                    bracket == Bracket::Curly || matches!(tokens, [_] | [_, Token::Open(_), ..]);
                (names_moves(key) || is_nested && !is_state) && skip_position(tokens).is_none()
            }
            (Some(Level { bracket: Bracket::Curly, has_moves, .. }), item) => {
                *has_moves && item.is_none()
            }
            _ => true,
        };
        self.item.clear();
        if holds_moves {
            let is_empty = matches!(tokens, [_, Token::Close(_), ..]);
            let record = Record::default();
            self.levels.push(Level { bracket, record, spelt: None, has_moves: false, is_empty });
        } else {
            self.ignored = 1;
        }
    }

    fn separate(&mut self, events: &mut Vec<Event>) {
        if self.item.is_empty() {
            return;
        }
        let depth = self.levels.len();
        let is_tuple =
            self.item.contains(&Token::Comma) || matches!(self.item[..], [Token::Number(_)]);
        if self.in_object() {
            self.member(false, events);
        } else if !is_tuple && let Some(written) = item::whole(&self.item) {
            self.emit(Event::Move(written), depth, events);
        } else if self.list_depth == Some(depth) && item::resembles_move(&self.item) {
            self.emit(Event::Unreadable(Damage::Garbled), depth, events);
        } else if self.list_depth == Some(depth) {
            self.item.clear();
        } else if (1..MOST).contains(&self.item.len()) {
            self.item.push(Token::Comma);
        }
    }

    fn leave(&mut self, events: &mut Vec<Event>) {
        let depth = self.levels.len();
        if self.in_object() {
            self.member(true, events);
        } else if self.list_depth == Some(depth) {
            self.separate(events);
        }
        let Some(Level { bracket, record, spelt, has_moves, is_empty }) = self.levels.pop() else {
            return;
        };
        let is_listed = self.list_depth.map_or(record.has_disc() && !has_moves, |it| it < depth);
        let is_item = depth > 1 || self.item.len() > 2;
        let event = match (bracket, &self.item[..]) {
            (Bracket::Curly, _) => record.written().or(spelt).map(Event::Move).or_else(|| {
                (record.has_peg() && is_listed).then_some(Event::Unreadable(Damage::Garbled))
            }),
            // An empty stack shows that the list is a position written on several lines.
            (_, []) if is_empty && self.list_depth == Some(depth - 1) => {
                events.push(Event::ListWithdrawn);
                self.levels.pop();
                (self.list_depth, self.ignored) = (None, 1);
                return;
            }
            (_, []) => None,
            (_, item) if let Some(written) = item::tuple(bracket, item) => {
                Some(Event::Move(written))
            }
            (_, [Token::Number(_), ..]) if is_item && !self.item.iter().any(|it| it.is_prose()) => {
                Some(Event::Unreadable(if depth > 1 { Damage::Garbled } else { Damage::Figures }))
            }
            (_, [_, Token::Comma, ..]) if self.list_depth.is_some() => {
                Some(Event::Unreadable(Damage::Garbled))
            }
            _ => None,
        };
        match event {
            Some(event) => self.emit(event, depth - 1, events),
            None => self.item.clear(),
        }
        if depth == 1 && self.is_announced && bracket == Bracket::Square {
            self.begin_list(1, events);
        }
        if self.list_depth >= Some(depth) {
            self.list_depth = None;
            events.push(Event::ListEnds);
        }
    }

    /// Takes in `key: value`, or one more move of a text that commas have cut.
    fn member(&mut self, is_last: bool, events: &mut Vec<Event>) {
        let (depth, mut item) = (self.levels.len(), std::mem::take(&mut self.item));
        let Some(level) = self.levels.last_mut() else { return };
        let colon = item.iter().position(|&token| token == Token::Colon);
        let (key, value) = colon.map_or((&[][..], &item[..]), |at| (&item[..at], &item[at + 1..]));
        let written = item::whole(value);
        if colon.is_some() {
            level.has_moves = names_moves(key) && (written.is_some() || !is_last);
            level.record.set(Field::named(key), value);
        }
        match written.filter(|_| level.has_moves) {
            Some(written) if key == [Token::Verb] => level.spelt = Some(written),
            Some(written) => self.emit(Event::Move(written), depth, events),
            None => {}
        }
        item.clear();
        self.item = item;
    }

    /// Begins the list round an item that lies inside this many brackets, if it has not begun.
    fn begin_list(&mut self, depth: usize, events: &mut Vec<Event>) {
        if self.list_depth.is_none() {
            let is_object = |level: &Level| level.bracket == Bracket::Curly;
            let round = &self.levels[..depth.min(self.levels.len())];
            // The outermost of the nearest run of lists; with no list, the innermost object.
            let first = round.iter().rposition(|level| !is_object(level)).map(|last| {
                round[..last].iter().rposition(is_object).map_or(1, |object| object + 2)
            });
            self.list_depth = Some(first.unwrap_or(depth).max(1));
            events.push(Event::ListBegins);
        }
    }

    /// Gives out an item that lies inside this many brackets.
    fn emit(&mut self, event: Event, depth: usize, events: &mut Vec<Event>) {
        let is_listed =
            self.levels[..depth].iter().any(|it| it.bracket != Bracket::Curly || it.has_moves);
        if is_listed {
            self.begin_list(depth, events);
        }
        self.item.clear();
        events.push(event);
    }
}

fn names_moves(key: &[Token]) -> bool {
    matches!(key, [.., Token::List | Token::Verb | Token::Cue(Cue::Answer)] | [Token::Verb, ..] | [.., Token::Number(_)] if !key.contains(&Token::Peg))
}

/// The tokens after the group that starts here, or none if it is not closed.
pub(super) fn skip_group(tokens: &[Token]) -> &[Token] {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += i64::from(matches!(token, Token::Open(_)))
            - i64::from(matches!(token, Token::Close(_)));
        depth <= 0
    };
    tokens.iter().position(closes).map_or(&[], |end| &tokens[end + 1..])
}

/// The tokens after the position that starts here, if one does: `[[3,2],[],[1]]`, `[3,2] [] [1]`.
///
/// Unlike moves, stacks never repeat a number nor hold a 0, and there are three or more; or else
/// one of them has no disc or only one.
pub(super) fn skip_position(tokens: &[Token]) -> Option<&[Token]> {
    use Token::{Close, Comma, Ellipsis, Letter, Number, Open, Pipe};
    let is_wrapped = matches!(tokens, [Open(_), Open(_), ..]);
    let mut rest = &tokens[usize::from(is_wrapped)..];
    let (mut stacks, mut has_short, mut has_empty) = (0, false, false);
    let mut discs = Vec::new();
    while let [Open(_), inner @ ..] = rest {
        let end = inner.iter().position(|it| {
            !matches!(it, Number(1..) | Comma | Ellipsis | Letter(13) | Token::Dash)
        })?;
        let [Close(_), after @ ..] = &inner[end..] else { return None };
        let stack = &inner[..end];
        discs.extend(
            stack.iter().filter_map(|it| if let Number(disc) = it { Some(*disc) } else { None }),
        );
        (stacks, has_short, has_empty) =
            (stacks + 1, has_short || stack.len() < 2, has_empty || stack.is_empty());
        rest = if let [Comma | Pipe, after @ ..] = after { after } else { after };
        if stacks > 26 {
            return None;
        }
    }
    discs.sort_unstable();
    let is_distinct = discs.windows(2).all(|pair| pair[0] != pair[1]);
    let is_position = stacks > 1 && (has_empty || is_distinct && (has_short || stacks > 2));
    is_position.then_some(rest)
}
