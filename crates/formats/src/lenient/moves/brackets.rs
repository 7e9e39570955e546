//! Lists and objects in brackets, as JSON and Python print them, on one line or on many.

use super::item::{self, WrittenMove};
use super::line::{Damage, Event};
use super::table::{Column, Record};
use super::token::{Bracket, Bracket::*, Cue, Token, Token::*, has_any};

/// No move list nests deeper, and no move has more tokens.
const MOST: usize = 32;
/// After this many lines of prose, a list is taken never to have been closed.
const MOST_REMARKS: usize = 3;

/// An open bracket.
struct Group {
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
    groups: Vec<Group>,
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
        !self.groups.is_empty() || self.ignored > 0
    }

    fn in_object(&self) -> bool {
        self.groups.last().is_some_and(|group| group.bracket == Curly)
    }

    /// Whether a line is to be read on. A remark inside a list is not; other prose ends the list.
    pub fn passes_remark(&mut self, tokens: &[Token], events: &mut Vec<Event>) -> bool {
        let is_prose = tokens.iter().take(4).any(|it| it.is_prose() || *it == List)
            && !matches!(tokens[0], Comment | Open(_) | Close(_) | Ellipsis)
            && !((self.in_object() || self.ignored > 0) && tokens.contains(&Colon))
            && item::leading(tokens).is_none();
        if !is_prose {
            self.remarks *= usize::from(tokens.is_empty());
            return true;
        }
        self.remarks += 1;
        let begins_anew = has_any(tokens, &[Open(Square), Cue(Cue::Answer), Cue(Cue::Revision)]);
        if self.list_depth.is_some() && self.remarks <= MOST_REMARKS && !begins_anew {
            events.push(Event::Skipped);
            return false;
        }
        self.abandon(events);
        true
    }

    /// Ends a list that was never closed.
    pub fn abandon(&mut self, events: &mut Vec<Event>) {
        if !self.is_open() {
            return;
        }
        let is_nested = self.groups.len() > 1 || self.list_depth.is_some();
        let is_begun = self.item.first().is_some_and(|it| it.is_value() || *it == Verb)
            || self.groups.iter().any(|group| group.record.has_peg());
        if is_begun && is_nested {
            self.begin_list(self.groups.len() - 1, events);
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
                Open(Round) | Close(Round) if self.ignored > 0 || self.in_object() => {}
                Open(_) if self.ignored > 0 => self.ignored += 1,
                Close(_) if self.ignored > 0 => self.ignored -= 1,
                _ if self.ignored > 0 => {}
                Comment if !self.in_object() => {
                    let is_gap = matches!(rest, [Ellipsis, ..] | [Open(_), Ellipsis, ..]);
                    let trails_off = has_any(rest, &[Ellipsis, Cue(Cue::Abridged)]);
                    let event = if is_gap { Event::Ellipsis } else { Event::Remark(Cue::Abridged) };
                    events.extend((trails_off && self.list_depth.is_some()).then_some(event));
                    return &[];
                }
                Ellipsis if self.item.is_empty() && !self.in_object() => {
                    if self.is_announced && self.groups.len() == 1 {
                        self.begin_list(1, events);
                    }
                    events.extend(self.list_depth.map(|_| Event::Ellipsis))
                }
                // A remark after a move.
                Open(Round)
                    if self.item.iter().any(|it| !matches!(it, Verb | DiscWord))
                        || rest.first().is_some_and(|it| it.is_prose()) =>
                {
                    tokens = skip_group(tokens);
                    continue;
                }
                Open(bracket) => self.enter(bracket, tokens),
                Close(_) => self.leave(events),
                Comma | Semicolon => self.separate(events),
                Pipe => {}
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
        let holds_moves = match (self.groups.last(), self.item.split_last()) {
            _ if self.groups.len() >= MOST => false,
            (Some(Group { bracket: Curly, .. }), Some((Colon, key))) => {
                let names_peg = |it: &Token| matches!(it, State | PegWord | Name(_) | Letter(_));
                let is_state = key.iter().any(names_peg);
                let is_nested = bracket == Curly || matches!(tokens, [_] | [_, Open(_), ..]);
                (names_moves(key) || is_nested && !is_state) && skip_position(tokens).is_none()
            }
            (Some(Group { bracket: Curly, has_moves, .. }), item) => *has_moves && item.is_none(),
            _ => true,
        };
        self.item.clear();
        if holds_moves {
            let is_empty = matches!(tokens, [_, Close(_), ..]);
            let record = Record::default();
            self.groups.push(Group { bracket, record, spelt: None, has_moves: false, is_empty });
        } else {
            self.ignored = 1;
        }
    }

    fn separate(&mut self, events: &mut Vec<Event>) {
        if self.item.is_empty() {
            return;
        }
        let depth = self.groups.len();
        let is_tuple = self.item.contains(&Comma) || matches!(self.item[..], [Number(_)]);
        if self.in_object() {
            self.member(false, events);
        } else if !is_tuple && let Some(written) = item::whole(&self.item) {
            self.emit(Event::Move(written), depth, events);
        } else if self.list_depth == Some(depth) && item::resembles_move(&self.item) {
            self.emit(Event::Unreadable(Damage::Garbled), depth, events);
        } else if self.list_depth == Some(depth) {
            self.item.clear();
        } else if (1..MOST).contains(&self.item.len()) {
            self.item.push(Comma);
        }
    }

    fn leave(&mut self, events: &mut Vec<Event>) {
        let depth = self.groups.len();
        if self.in_object() {
            self.member(true, events);
        } else if self.list_depth == Some(depth) {
            self.separate(events);
        }
        let Some(Group { bracket, record, spelt, has_moves, is_empty }) = self.groups.pop() else {
            return;
        };
        let is_listed = self.list_depth.map_or(record.has_disc() && !has_moves, |it| it < depth);
        let is_item =
            (depth > 1 || self.item.len() > 2) && !self.item.iter().any(|it| it.is_prose());
        let garbled = Some(Event::Unreadable(Damage::Garbled));
        let event = match (bracket, &self.item[..]) {
            (Curly, _) if let Some(it) = record.written().or(spelt) => Some(Event::Move(it)),
            (Curly, _) => garbled.filter(|_| record.has_peg() && is_listed),
            // An empty stack shows that the list is a position written on several lines.
            (_, []) if is_empty && self.list_depth == Some(depth - 1) => {
                events.push(Event::ListWithdrawn);
                self.groups.pop();
                (self.list_depth, self.ignored) = (None, 1);
                return;
            }
            (_, []) => None,
            (_, item) if let Some(it) = item::tuple(bracket, item) => Some(Event::Move(it)),
            (_, [Number(_), ..]) if is_item && depth == 1 => {
                Some(Event::Unreadable(Damage::Figures))
            }
            (_, [Number(_), ..]) if is_item => garbled,
            (_, [_, Comma, ..]) if self.list_depth.is_some() => garbled,
            _ => None,
        };
        match event {
            Some(event) => self.emit(event, depth - 1, events),
            None => self.item.clear(),
        }
        if depth == 1 && self.is_announced && bracket == Square {
            self.begin_list(1, events);
        }
        if self.list_depth >= Some(depth) {
            self.list_depth = None;
            events.push(Event::ListEnds);
        }
    }

    /// Takes in `key: value`, or one more move of a text that commas have cut.
    fn member(&mut self, is_last: bool, events: &mut Vec<Event>) {
        let (depth, mut item) = (self.groups.len(), std::mem::take(&mut self.item));
        let Some(group) = self.groups.last_mut() else { return };
        let colon = item.iter().position(|&token| token == Colon);
        let (key, value) = colon.map_or((&[][..], &item[..]), |at| (&item[..at], &item[at + 1..]));
        let written = item::whole(value);
        if colon.is_some() {
            group.has_moves = names_moves(key) && (written.is_some() || !is_last);
            group.record.set(Column::named(key), value);
        }
        match written.filter(|_| group.has_moves) {
            Some(written) if key == [Verb] => group.spelt = Some(written),
            Some(written) => self.emit(Event::Move(written), depth, events),
            None => {}
        }
        item.clear();
        self.item = item;
    }

    /// Begins the list round an item that lies inside this many brackets, if it has not begun.
    fn begin_list(&mut self, depth: usize, events: &mut Vec<Event>) {
        if self.list_depth.is_none() {
            let is_object = |group: &Group| group.bracket == Curly;
            let round = &self.groups[..depth.min(self.groups.len())];
            // The outermost of the nearest run of lists; with no list, the innermost object.
            let first = round.iter().rposition(|group| !is_object(group)).map(|last| {
                round[..last].iter().rposition(is_object).map_or(1, |object| object + 2)
            });
            self.list_depth = Some(first.unwrap_or(depth).max(1));
            events.push(Event::ListBegins);
        }
    }

    /// Gives out an item that lies inside this many brackets.
    fn emit(&mut self, event: Event, depth: usize, events: &mut Vec<Event>) {
        let is_listed = self.groups[..depth].iter().any(|it| it.bracket != Curly || it.has_moves);
        if is_listed {
            self.begin_list(depth, events);
        }
        self.item.clear();
        events.push(event);
    }
}

fn names_moves(key: &[Token]) -> bool {
    matches!(key, [.., List | Verb | Cue(Cue::Answer)] | [Verb, ..] | [.., Number(_)] if !key.contains(&PegWord))
}

/// The tokens after the group that starts here, or none if it is not closed.
pub(super) fn skip_group(tokens: &[Token]) -> &[Token] {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += i64::from(matches!(token, Open(_))) - i64::from(matches!(token, Close(_)));
        depth <= 0
    };
    tokens.iter().position(closes).map_or(&[], |end| &tokens[end + 1..])
}

/// The tokens after the position that starts here, if one does: `[[3,2],[],[1]]`, `[3,2] [] [1]`.
///
/// Unlike moves, stacks never repeat a number nor hold a 0, and there are three or more; or else
/// one of them has no disc or only one.
pub(super) fn skip_position(tokens: &[Token]) -> Option<&[Token]> {
    let is_wrapped = matches!(tokens, [Open(_), Open(_), ..]);
    let mut rest = &tokens[usize::from(is_wrapped)..];
    let (mut stacks, mut shortest, mut discs) = (0, usize::MAX, Vec::new());
    while let [Open(_), inner @ ..] = rest {
        let in_stack =
            |it: &Token| matches!(it, Number(1..) | Comma | Ellipsis | Letter(13) | Dash);
        let end = inner.iter().position(|it| !in_stack(it))?;
        let [Close(_), after @ ..] = &inner[end..] else { return None };
        let stack = &inner[..end];
        discs.extend(
            stack.iter().filter_map(|&it| if let Number(disc) = it { Some(disc) } else { None }),
        );
        (stacks, shortest) = (stacks + 1, stack.len().min(shortest));
        rest = if let [Comma | Pipe, after @ ..] = after { after } else { after };
        if stacks > 26 {
            return None;
        }
    }
    discs.sort_unstable();
    let is_distinct = discs.windows(2).all(|pair| pair[0] != pair[1]);
    let is_position = stacks > 1 && (shortest == 0 || is_distinct && (shortest == 1 || stacks > 2));
    is_position.then_some(rest)
}
