//! Cuts a line into items, and says what each is: a move, a remark, or a move that cannot be read.

use super::brackets::{self, Brackets};
use super::item::{self, Form, Peg, WrittenMove};
use super::table::{self, Table};
use super::token::{Bracket, Cue, Marker, Token, Tokenizer};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Damage {
    /// The beginning of a move.
    Cut,
    Garbled,
    /// Numbers alone, which may also draw the pegs.
    Figures,
}

/// What comes before an item in its sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lead {
    Nothing,
    /// Words and a colon.
    Title,
    Prose,
}

/// Reads lines in order, remembering open brackets, fences and the last header.
pub(super) struct LineParser<'a> {
    tokenizer: Tokenizer<'a>,
    tokens: Vec<Token>,
    brackets: Brackets,
    table: Table,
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
            table: Table::default(),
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
            && self.tokens.first() != Some(&Token::Comment)
            && !self.tokens.contains(&Token::Code)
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
        for part in tokens.split_inclusive(|token| matches!(token, Token::Marker(_))) {
            if let [part @ .., Token::Marker(marker)] = part {
                self.part(part, events);
                self.brackets.abandon(events);
                self.in_fence &= *marker != Marker::ThoughtEnds;
                events.push(Event::Marker(*marker));
            } else {
                self.part(part, events);
            }
        }
        let holds = |test: fn(&Event) -> bool| events.iter().any(test);
        let is_skipped = holds(|event| matches!(event, Event::Remark(_) | Event::Skipped))
            && !holds(|event| {
                matches!(event, Event::Move(_) | Event::Mention(_) | Event::Unreadable(_))
            });
        events.retain(|&event| event != Event::Skipped);
        events.extend(is_skipped.then_some(Event::Skipped));
        if let Some(Event::Unreadable(damage @ Damage::Garbled)) = events.last_mut()
            && !is_ended
            && !matches!(tokens.last(), Some(Token::Close(_)))
        {
            *damage = Damage::Cut;
        }
        self.tokens = tokens;
    }

    /// Reads a line, or what lies between two of its markers.
    fn part(&mut self, tokens: &[Token], events: &mut Vec<Event>) {
        use Token::{Code, Colon, Comment, Dash, Number, Open};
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
        let has_list = || {
            tokens.windows(5).any(|it| matches!(it, [Open(_), Open(_), Number(_), _, Number(_)]))
        };
        if self.in_fence && tokens.contains(&Code) && !has_list() {
            return events.push(Event::Remark(Cue::None));
        }
        if is_drawing(tokens) {
            return events.push(Event::Skipped);
        }
        let start = events.len();
        self.clauses(tokens, events);
        let is_plan = tokens.iter().any(|token| matches!(token, Token::Discs | Token::Not));
        let is_comment = self.in_fence && tokens[0] == Comment;
        let mentions = events[start..].iter().filter(|it| matches!(it, Event::Mention(_))).count();
        for event in &mut events[start..] {
            *event = match *event {
                Event::Mention(_) if is_plan && mentions == 1 => Event::Remark(Cue::None),
                Event::Move(written) if is_comment => Event::Mention(written),
                other => other,
            };
        }
        let has_route = || tokens.iter().any(|token| matches!(token, Token::To | Token::Arrow));
        let has_move =
            events[start..].iter().any(|it| matches!(it, Event::Move(_) | Event::Mention(_)));
        events.extend((is_plan && !has_move && has_route()).then_some(Event::Plan));
    }

    fn clauses(&mut self, tokens: &[Token], events: &mut Vec<Event>) {
        let (mut rest, mut lead, mut cue) = (tokens, Lead::Nothing, Cue::None);
        let (mut last, mut title): (Option<WrittenMove>, &[Token]) = (None, &[]);
        let is_figures = is_figures(tokens);
        loop {
            let item = skip_gap(rest);
            if rest[..rest.len() - item.len()].contains(&Token::Dot) {
                (lead, title) = (Lead::Nothing, &[]);
            }
            let is_wanted = |&(written, tail): &(WrittenMove, &[Token])| {
                let may_be_bare =
                    lead != Lead::Prose && last.is_none_or(|it| it.form == Form::Bare);
                written.form != Form::Bare || (may_be_bare && may_follow_bare(written, tail))
            };
            rest = match item {
                [] => return,
                [Token::Ellipsis, rest @ ..] if lead != Lead::Prose || last.is_some() => {
                    events.push(Event::Ellipsis);
                    rest
                }
                [Token::Open(_), Token::Ellipsis | Token::Cue(Cue::Abridged), ..]
                    if lead == Lead::Nothing =>
                {
                    events.push(Event::Ellipsis);
                    brackets::skip_group(item)
                }
                [Token::Open(_), ..] if let Some(rest) = brackets::skip_position(item) => {
                    events.push(Event::Skipped);
                    rest
                }
                [Token::Open(Bracket::Square | Bracket::Curly), ..] if shows_state(title) => {
                    events.push(Event::Skipped);
                    self.brackets.ignore(item, events)
                }
                _ if let Some((written, tail)) = item::leading(item).filter(is_wanted) => {
                    if self.has_equals
                        && matches!(
                            item,
                            [Token::Verb, Token::Colon, Token::Open(Bracket::Square), ..]
                        )
                    {
                        let is_first = !std::mem::replace(&mut self.is_assigning, true);
                        events.extend(
                            (is_first && cue != Cue::Comment).then_some(Event::Remark(Cue::Answer)),
                        );
                        lead = Lead::Nothing;
                    }
                    let goes_on = item::leading(skip_gap(tail)).is_some();
                    let is_set_apart = goes_on
                        || written.form == Form::Bare
                        || tail.first().is_none_or(|it| !it.is_prose() && *it != Token::To);
                    let is_titled = written.form == Form::Sentence && cue != Cue::Comment;
                    if lead == Lead::Title && (goes_on || is_titled || announces(title)) {
                        lead = Lead::Nothing;
                    }
                    if let [
                        Token::Arrow | Token::To,
                        Token::Letter(_) | Token::Number(_),
                        after @ ..,
                    ] = tail
                        && after.first() != Some(&Token::Colon)
                    {
                        // `A -> B -> C` is a path.
                        let is_item = lead == Lead::Nothing && item.iter().all(|it| !it.is_prose());
                        return events.push(if is_item {
                            Event::Unreadable(Damage::Garbled)
                        } else {
                            Event::Remark(cue)
                        });
                    }
                    let is_sure = lead == Lead::Nothing
                        && written.form != Form::Loose
                        && written.from != Peg::OfDisc
                        && (is_set_apart || written.form == Form::Sentence);
                    events.push(if is_sure {
                        Event::Move(written)
                    } else {
                        Event::Mention(written)
                    });
                    last = Some(written);
                    skip_gloss(tail, matches!(item[0], Token::Open(_)))
                }
                [Token::Open(Bracket::Square | Bracket::Curly), ..]
                | [Token::Open(_), Token::Open(_), ..] => {
                    // A list inside a sentence may only quote a part of the answer.
                    if item.len() < tokens.len()
                        && cue < Cue::Revision
                        && !announces(title)
                        && matches!(item, [_, Token::Open(_), ..])
                    {
                        events.push(Event::Remark(Cue::Comment));
                    }
                    self.brackets.open(item, announces(title), events)
                }
                [Token::Open(_) | Token::Comment, rest @ ..] => rest,
                _ => {
                    let (clause, after) = split_clause(item);
                    let has_colon = after.first() == Some(&Token::Colon);
                    let is_number = |it: &Token| matches!(it, Token::Number(_));
                    let is_ordinal =
                        |it: &Token| matches!(it, Token::Verb | Token::Step | Token::Number(_));
                    let is_bare = last.is_none_or(|it| it.form == Form::Bare);
                    if clause.iter().all(is_number) && !has_colon {
                        let is_damage = is_bare && lead == Lead::Nothing && is_figures;
                        events.push(if is_damage {
                            Event::Unreadable(Damage::Figures)
                        } else {
                            Event::Skipped
                        });
                    } else if clause.iter().all(is_ordinal) && clause != [Token::Verb]
                        || has_colon && clause == [Token::Verb]
                    {
                        events.push(Event::Skipped);
                    } else if (lead == Lead::Nothing || announces(title))
                        && !has_colon
                        && (is_bare || clause.len() > 1 || after.is_empty())
                        && item::resembles_move(clause)
                    {
                        events.push(Event::Unreadable(damage(clause)));
                    } else {
                        // An answer that goes on in words, or is a count, announces no list.
                        let is_count = matches!(clause, [Token::Number(_), Token::List]);
                        cue = match cue.max(cue_of(clause, after)) {
                            Cue::Answer if cue == Cue::Answer && !has_colon => Cue::Comment,
                            _ if is_count && !has_colon => Cue::Comment,
                            cue => cue,
                        };
                        events.push(Event::Remark(cue));
                        self.is_assigning = false;
                        let is_title = has_colon || cue == Cue::Answer;
                        (lead, title) = (
                            if is_title { Lead::Title } else { Lead::Prose },
                            &clause[clause.len().saturating_sub(16)..],
                        );
                    }
                    after
                }
            };
        }
    }
}

/// Passes what stands between two items, their numbers included.
fn skip_gap(mut tokens: &[Token]) -> &[Token] {
    use Token::{And, Close, Colon, Comma, Dash, Dot, Number, Pipe, Semicolon, Step, Verb};
    loop {
        tokens = match tokens {
            [Comma | Semicolon | Pipe | Dot | And | Colon | Dash | Close(_), rest @ ..] => rest,
            [Step | Verb, Number(_), Colon | Dot, rest @ ..]
            | [Step, Number(_), rest @ ..]
            | [Number(_), Dot | Close(_) | Colon, rest @ ..]
                if !rest.is_empty() =>
            {
                rest
            }
            _ => return tokens,
        };
    }
}

/// Passes what a move says of itself: `(the largest)`, `: [[3], [2], [1]]`, `# now B is free`.
fn skip_gloss(mut tail: &[Token], is_tuple: bool) -> &[Token] {
    use Token::{Arrow, Colon, Comment, Dash, Dot, Open, Semicolon};
    while matches!(tail, [Open(_), ..]) && !(is_tuple && item::leading(tail).is_some()) {
        tail = brackets::skip_group(tail);
    }
    match tail {
        [Comment, ..] => &[],
        [Token::Ellipsis, rest @ ..] => rest,
        [Arrow, rest @ ..]
            if is_tuple
                && matches!(rest, [Open(_), ..])
                && brackets::skip_position(rest).is_none() =>
        {
            rest
        }
        [Colon | Dash | Arrow | Token::To, ..] => {
            &tail[tail.iter().position(|it| matches!(it, Dot | Semicolon)).unwrap_or(tail.len())..]
        }
        [Token::Pipe, rest @ ..]
            if item::leading(rest)
                .is_none_or(|(next, _)| next.is_figures() || matches!(rest[0], Open(_))) =>
        {
            &[]
        }
        [first, ..] if first.is_prose() || *first == Token::Symbol => split_clause(tail).1,
        _ => tail,
    }
}

/// Two pegs with nothing to join them are a move only where no prose goes on from them.
fn may_follow_bare(written: WrittenMove, tail: &[Token]) -> bool {
    let next = skip_gap(tail);
    match (tail, next) {
        ([Token::Colon, ..], _) => false,
        (
            [Token::Symbol | Token::Word]
            | [Token::Symbol, Token::Symbol]
            | [Token::Word, Token::Dot],
            _,
        ) => !written.is_figures(),
        ([Token::Pipe, ..], _)
        | (_, [] | [Token::Open(_) | Token::Comment | Token::Ellipsis, ..]) => true,
        _ => {
            item::leading(next).is_some()
                || next.iter().all(|it| it.is_value() || it.is_separator())
        }
    }
}

/// A clause ends at a sign, or where it mentions a move.
fn split_clause(tokens: &[Token]) -> (&[Token], &[Token]) {
    use Token::{And, Colon, Comment, Disc, Dot, From, Letter, Number, Open, Pair, Verb};
    let ends = |&index: &usize| match tokens[index] {
        And | Colon | Comment | Dot | Open(_) => true,
        Verb | Disc | From | Letter(_) | Number(_) | Pair(..) => {
            let before = &tokens[index.saturating_sub(8)..index];
            let is_answer = before.contains(&Token::Cue(Cue::Answer));
            (is_answer
                || before.iter().any(|it| matches!(it, Token::Talk | Token::Word | Token::Cue(_))))
                && !before.iter().any(|it| matches!(it, Token::Discs | Token::Not | Token::Peg))
                && item::leading(&tokens[index..])
                    .is_some_and(|(written, _)| is_answer || written.form >= Form::Joined)
        }
        token => token.is_separator(),
    };
    tokens.split_at((1..tokens.len()).find(ends).unwrap_or(tokens.len()))
}

/// What a remark says of the moves that come after it.
fn cue_of(clause: &[Token], after: &[Token]) -> Cue {
    use Token::{Colon, Disc, Number, Talk, Verb};
    let cue = |(index, token): (usize, &Token)| match (token, &clause[index + 1..]) {
        (Token::Cue(Cue::Answer), [] | [Talk]) if after.first() != Some(&Token::Dot) => Cue::Answer,
        (Token::Cue(Cue::Answer), _) => Cue::None,
        (Token::Cue(cue), _) => *cue,
        (Token::Ellipsis, _) => Cue::Abridged,
        (Token::Discs, _) => Cue::Introduction,
        _ => Cue::None,
    };
    let placed = match (clause, after) {
        (_, [Colon]) => Cue::Introduction,
        // The first words of a move.
        (
            [Verb] | [Verb, Disc] | [Verb, Disc, Number(_)] | [Verb, Disc, Number(_), Token::Word],
            [],
        ) => Cue::Abridged,
        _ => Cue::None,
    };
    clause.iter().enumerate().map(cue).fold(placed, Cue::max)
}

fn damage(clause: &[Token]) -> Damage {
    use Token::{From, Peg, To, Verb};
    match clause {
        [Verb, .., From | To | Peg] | [Verb, .., From, _] | [Verb, .., From, Peg, _] => Damage::Cut,
        _ => Damage::Garbled,
    }
}

/// Whether the words before a colon say that moves follow it.
fn announces(title: &[Token]) -> bool {
    let names_moves =
        |it: &Token| matches!(it, Token::List | Token::Verb | Token::Cue(Cue::Answer));
    title.iter().rev().take(2).any(names_moves) && !title.contains(&Token::Discs)
}

fn shows_state(title: &[Token]) -> bool {
    title.contains(&Token::State)
        && !title.iter().any(|it| matches!(it, Token::List | Token::Cue(Cue::Answer)))
}

fn is_figures(tokens: &[Token]) -> bool {
    tokens.len() > 1
        && tokens.iter().all(|it| it.is_separator() || matches!(it, Token::Number(_) | Token::Dash))
}

/// Whether a line shows the pegs: `A: 3 2`, `Peg 0 = [3, 2]`, `Pegs: A, B, C`, or `A B C`.
fn is_drawing(tokens: &[Token]) -> bool {
    use Token::{Arrow, Colon, Letter, Open, State, To};
    let is_plain = || !tokens.iter().any(|token| matches!(token, Arrow | To));
    let letters = || tokens.iter().filter(|it| !it.is_separator() && **it != Token::Peg);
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

/// A line without the colour codes that a terminal's log leaves in it.
pub(super) fn uncoloured(line: &[u8]) -> Vec<u8> {
    let mut pieces = line.split(|&byte| byte == 0x1b);
    let mut plain = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        let code = piece.iter().position(u8::is_ascii_alphabetic).map_or(0, |end| end + 1);
        plain.extend(&piece[code..]);
    }
    plain
}
