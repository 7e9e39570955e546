//! Cuts a line into items, and says what each is: a move, a remark, or a move that cannot be read.

use super::brackets::{self, Brackets};
use super::item::{self, WrittenMove};
use super::sentence::{Lead, Sentence, skip_gloss, split_clause};
use super::table::{self, MoveTable};
use super::token::{Bracket::*, Cue, Marker, Token, Token::*, has_any};
use super::tokenizer::Tokenizer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Move(WrittenMove),
    /// A move inside a sentence, or among unknown words.
    Mention(WrittenMove),
    Unreadable(Damage),
    /// `...` in the place of some moves.
    Ellipsis,
    Remark(Cue),
    /// The line speaks of a move that is none: of several discs, or not to be made.
    Plan,
    /// The line holds no move. A position shown between two moves is skipped and is no remark.
    Skipped,
    Header,
    Fence,
    Marker(Marker),
    ListBegins,
    ListEnds,
    /// The list that has begun turns out to be a position.
    ListWithdrawn,
}

impl Event {
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Mention(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Damage {
    /// The beginning of a move.
    Cut,
    Garbled,
    /// Numbers alone, which may also draw the pegs.
    Figures,
}

/// Reads lines in order, remembering open brackets, fences and the last header.
pub(super) struct LineParser<'a> {
    tokenizer: Tokenizer<'a>,
    tokens: Vec<Token>,
    brackets: Brackets,
    table: MoveTable,
    in_fence: bool,
    /// Whether the last move was written `move = [...]`, with no remark since.
    is_assigning: bool,
    has_equals: bool,
}

impl<'a> LineParser<'a> {
    pub fn new(pegs: u8, names: &'a [String]) -> Self {
        Self {
            tokenizer: Tokenizer::new(pegs, names),
            tokens: Vec::new(),
            brackets: Brackets::default(),
            table: MoveTable::default(),
            in_fence: false,
            is_assigning: false,
            has_equals: false,
        }
    }

    /// Whether the next line will be read by itself, so that a move is what it was before.
    #[inline]
    pub fn is_at_rest(&self) -> bool {
        !self.brackets.is_open() && !self.is_assigning
    }

    /// Whether the line just read would read the same anywhere: not so code, nor an unmatched brace.
    pub fn is_repeatable(&self, line: &[u8]) -> bool {
        let count = |brace| memchr::memchr_iter(brace, line).count();
        self.is_at_rest()
            && count(b'{') == count(b'}')
            && self.tokens.first() != Some(&Comment)
            && !self.tokens.contains(&Code)
            && table::keyed(&self.tokens).is_none()
    }

    pub fn finish(&mut self, events: &mut Vec<Event>) {
        self.brackets.abandon(events);
    }

    /// Fills `events` with what a line holds. The last line of a text may lack its ending.
    pub fn read(&mut self, line: &str, is_ended: bool, events: &mut Vec<Event>) {
        let trimmed = line.trim();
        // A fence with its code on the same line is only emphasis.
        let fenced = trimmed.strip_prefix("```").or_else(|| trimmed.strip_prefix("~~~"));
        let code = match fenced.filter(|rest| !rest.contains("```")) {
            Some(rest) => {
                self.brackets.abandon(events);
                self.in_fence = !self.in_fence;
                events.push(Event::Fence);
                if rest.contains(['[', '<', '>']) { rest } else { "" }
            }
            None => line,
        };
        let mut tokens = std::mem::take(&mut self.tokens);
        self.has_equals = code.contains('=');
        self.tokenizer.cut(code, &mut tokens);
        for part in tokens.split_inclusive(|token| matches!(token, Marker(_))) {
            if let [part @ .., Marker(marker)] = part {
                self.part(part, events);
                self.brackets.abandon(events);
                self.in_fence &= *marker != Marker::ThoughtEnds;
                events.push(Event::Marker(*marker));
            } else {
                self.part(part, events);
            }
        }
        let is_skipped = events.iter().any(|it| matches!(it, Event::Remark(_) | Event::Skipped))
            && !events.iter().any(|it| it.is_move() || matches!(it, Event::Unreadable(_)));
        events.retain(|&event| event != Event::Skipped);
        events.extend(is_skipped.then_some(Event::Skipped));
        if let Some(Event::Unreadable(damage @ Damage::Garbled)) = events.last_mut()
            && !is_ended
            && !matches!(tokens.last(), Some(Close(_)))
        {
            *damage = Damage::Cut;
        }
        self.tokens = tokens;
    }

    /// Reads a line, or what lies between two of its markers.
    fn part(&mut self, tokens: &[Token], events: &mut Vec<Event>) {
        if self.brackets.is_open() && !self.brackets.passes_remark(tokens, events) {
            return;
        }
        if self.brackets.is_open() {
            let rest = self.brackets.feed(tokens, events);
            return self.clauses(rest, events);
        }
        if tokens.iter().all(|token| token.is_separator() || matches!(token, Dash | Colon)) {
            return;
        }
        if let Some(event) = self.table.read_key(tokens).or_else(|| self.table.read(tokens)) {
            return events.push(event);
        }
        let is_list = |it: &[Token]| matches!(it, [Open(_), Open(_), Number(_), _, Number(_)]);
        if self.in_fence && tokens.contains(&Code) && !tokens.windows(5).any(is_list) {
            return events.push(Event::Remark(Cue::None));
        }
        if is_drawing(tokens) {
            return events.push(Event::Skipped);
        }
        let start = events.len();
        self.clauses(tokens, events);
        let is_plan = has_any(tokens, &[Discs, Not]);
        let is_comment = self.in_fence && tokens[0] == Comment;
        let mentions = events[start..].iter().filter(|it| matches!(it, Event::Mention(_))).count();
        for event in &mut events[start..] {
            *event = match *event {
                Event::Mention(_) if is_plan && mentions == 1 => Event::Remark(Cue::None),
                Event::Move(written) if is_comment => Event::Mention(written),
                other => other,
            };
        }
        let is_plan = is_plan && !events[start..].iter().any(Event::is_move);
        events.extend((is_plan && has_any(tokens, &[To, Arrow])).then_some(Event::Plan));
    }

    fn clauses(&mut self, tokens: &[Token], events: &mut Vec<Event>) {
        let (mut rest, mut said, is_figures) = (tokens, Sentence::default(), is_figures(tokens));
        let mut is_quoted = true;
        loop {
            let item = said.next_item(rest);
            rest = match item {
                [] => return,
                [Ellipsis, rest @ ..] if said.lead != Lead::Prose || said.last.is_some() => {
                    events.push(Event::Ellipsis);
                    rest
                }
                [Open(_), Ellipsis | Cue(Cue::Abridged), ..] if said.lead == Lead::Nothing => {
                    events.push(Event::Ellipsis);
                    brackets::skip_group(item)
                }
                [Open(_), ..] if let Some(rest) = brackets::skip_position(item) => {
                    events.push(Event::Skipped);
                    rest
                }
                [Open(Square | Curly), ..] if said.shows_state() => {
                    events.push(Event::Skipped);
                    self.brackets.ignore(item, events)
                }
                _ if let Some((written, tail)) = said.leading_move(item) => {
                    if self.has_equals && matches!(item, [Verb, Colon, Open(Square), ..]) {
                        let is_first = !self.is_assigning && said.cue != Cue::Comment;
                        events.extend(is_first.then_some(Event::Remark(Cue::Answer)));
                        (self.is_assigning, said.lead) = (true, Lead::Nothing);
                    }
                    let event = said.take_move(written, item, tail);
                    events.push(event);
                    if event.is_move() { skip_gloss(tail, matches!(item[0], Open(_))) } else { &[] }
                }
                [Open(Square | Curly), ..] | [Open(_), Open(_), ..] => {
                    // A list inside a sentence may only quote a part of the answer.
                    let before = &tokens[..tokens.len() - item.len()];
                    let last = before.iter().rfind(|it| !matches!(it, Symbol | Comma | And));
                    is_quoted = match last {
                        // After `+` or `and`, it stands as the list before it, unless words follow.
                        Some(Close(Square)) => {
                            is_quoted || item.iter().take(1024).any(|it| it.is_prose())
                        }
                        _ => !before.is_empty() && !said.announces(),
                    };
                    if is_quoted && said.cue < Cue::Revision && matches!(item, [_, Open(_), ..]) {
                        events.push(Event::Remark(Cue::Comment));
                    }
                    self.brackets.open(item, said.announces(), events)
                }
                [Open(_) | Comment, rest @ ..] => rest,
                _ => {
                    let (clause, after) = split_clause(item);
                    let event = said.take_clause(clause, after, is_figures);
                    self.is_assigning &= !matches!(event, Event::Remark(_));
                    events.push(event);
                    after
                }
            };
        }
    }
}

fn is_figures(tokens: &[Token]) -> bool {
    tokens.len() > 1 && tokens.iter().all(|it| it.is_separator() || matches!(it, Number(_) | Dash))
}

/// Whether a line shows the pegs: `A: 3 2`, `Peg 0 = [3, 2]`, `Pegs: A, B, C`, or `A B C`.
fn is_drawing(tokens: &[Token]) -> bool {
    let is_plain = || !has_any(tokens, &[Arrow, To]);
    let letters = || tokens.iter().filter(|it| !it.is_separator() && **it != PegWord);
    match tokens.iter().position(|token| matches!(token, Colon | Open(_))) {
        Some(end) if item::whole_peg(&tokens[..end]).is_some() => is_plain(),
        Some(end) => {
            tokens[..end] == [State] && !matches!(tokens.last(), Some(Open(_))) && is_plain()
        }
        None => {
            letters().count() > 2 && letters().zip(0..26).all(|(&it, index)| it == Letter(index))
        }
    }
}
