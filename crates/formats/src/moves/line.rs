//! What a line is: moves, prose, a table's header, or a move that cannot be read.

use super::brackets::{Brackets, is_position};
use super::phrase::{Written, resembles_move, sequence, starts_firmly, whole_peg};
use super::table::{self, Field};
use super::token::{Bracket, Token, tokenize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Move(Written),
    Unreadable,
    /// Skipped, and it may part a draft from what follows.
    Prose,
    /// Skipped, but part of its list: a position shown between two moves.
    Aside,
    Header,
    Fence,
    ListBegins,
    ListEnds,
}

/// The number in front of a line: `3.`, `(3)`, `Step 3:`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Label {
    pub number: u64,
    /// False for `3:`, which may as well be a disc.
    pub is_rank: bool,
}

/// Parts a line's bullet and number from the rest.
#[inline]
pub(super) fn split_label(line: &[u8]) -> (Option<Label>, &[u8]) {
    fn skip(bytes: &[u8], skipped: impl Fn(u8) -> bool) -> &[u8] {
        &bytes[bytes.iter().take_while(|&&byte| skipped(byte)).count()..]
    }
    const WORDS: [&str; 9] = [
        "step",
        "move",
        "etape",
        "étape",
        "Étape",
        "coup",
        "deplacement",
        "déplacement",
        "mouvement",
    ];
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let mut line = skip(line, |byte| matches!(byte, b' ' | b'\t' | b'*'));
    if let [b'-' | b'+' | b'>', b' ' | b'\t', rest @ ..]
    | [0xe2, 0x80, 0xa2 | 0x93 | 0x94, rest @ ..] = line
    {
        line = skip(rest, |byte| matches!(byte, b' ' | b'\t' | b'*'));
    }
    let word = WORDS.iter().find(|word| {
        line.get(..word.len()).is_some_and(|head| head.eq_ignore_ascii_case(word.as_bytes()))
    });
    let digits = skip(&line[word.map_or(0, |word| word.len())..], |byte| {
        matches!(byte, b' ' | b'#' | b'(' | b'[')
    });
    let after = skip(digits, |byte| byte.is_ascii_digit());
    let digits = &digits[..digits.len() - after.len()];
    let (is_rank, rest) = match skip(after, |byte| matches!(byte, b' ' | b'*' | 0xc2 | 0xa0)) {
        _ if digits.is_empty() || digits.len() > 19 => return (None, line),
        [b'.', b'0'..=b'9', ..] if !after[1..].contains(&b' ') => return (None, line),
        [b'.' | b')' | b']', rest @ ..] if !rest.is_empty() => (true, rest),
        [b':', rest @ ..] => (word.is_some(), rest),
        [b'-', b' ', rest @ ..] | [0xe2, 0x80, 0x93 | 0x94, rest @ ..]
            if word.is_some() && rest.len() > 2 =>
        {
            (true, rest)
        }
        _ => return (None, line),
    };
    let number = digits.iter().fold(0, |number, digit| number * 10 + u64::from(digit - b'0'));
    (Some(Label { number, is_rank }), rest)
}

/// Reads lines in order, remembering open brackets and the last header.
#[derive(Default)]
pub(super) struct Lines {
    pegs: u8,
    tokens: Vec<Token>,
    moves: Vec<Written>,
    columns: Option<Vec<Field>>,
    pub brackets: Brackets,
}

impl Lines {
    pub fn new(pegs: u8) -> Self {
        Self { pegs, ..Self::default() }
    }

    /// Appends what a line holds to `events`.
    pub fn read(&mut self, line: &str, events: &mut Vec<Event>) {
        let mut tokens = std::mem::take(&mut self.tokens);
        let trimmed = line.trim();
        // A fence with its code on the same line is only emphasis.
        if (trimmed.starts_with("```") || trimmed.starts_with("~~~"))
            && !trimmed[3..].contains("```")
        {
            self.brackets.abandon(events);
            events.push(Event::Fence);
        } else {
            tokenize(line, self.pegs, &mut tokens);
            if self.brackets.is_left_by(&tokens) {
                self.brackets.abandon(events);
            }
            if self.brackets.is_open() {
                self.brackets.feed(&tokens, events);
            } else if tokens.is_empty() && trimmed.starts_with('<') {
                events.push(Event::Prose);
            } else {
                self.classify(&tokens, events);
            }
        }
        self.tokens = tokens;
    }

    fn classify(&mut self, tokens: &[Token], events: &mut Vec<Event>) {
        let is_rule = |token: &Token| {
            token.is_separator() || matches!(token, Token::Dash | Token::Colon | Token::Close)
        };
        if tokens.iter().all(is_rule) {
            return;
        }
        if let Some(row) = self.columns.as_ref().and_then(|columns| table::row(columns, tokens)) {
            return events.push(row.written().map_or(Event::Unreadable, Event::Move));
        }
        let body = &tokens[tokens.iter().take_while(|token| token.is_separator()).count()..];
        if let [Token::Open(_), ..] = body {
            self.bracketed(body, events);
        } else if sequence(unranked(body), false, &mut self.moves) {
            self.emit(events);
        } else if let Some(columns) = table::header(tokens)
            .filter(|_| tokens.iter().any(|token| !token.is_value() && !token.is_separator()))
        {
            self.columns = Some(columns);
            events.push(Event::Header);
        } else if let Some(written) = table::bare_row(body) {
            events.push(Event::Move(written));
        } else if sequence(body, true, &mut self.moves) {
            self.emit(events);
        } else if resembles_move(body) {
            events.push(Event::Unreadable);
        } else {
            self.introduced(body, events);
        }
    }

    /// A line that starts with prose may still hold a list: `moves = [...]`, `Answer: A C, A B`.
    fn introduced(&mut self, tokens: &[Token], events: &mut Vec<Event>) {
        let colon = tokens.iter().position(|&token| token == Token::Colon);
        let (lead, rest) =
            colon.map_or((&[][..], tokens), |colon| (&tokens[..colon], &tokens[colon + 1..]));
        let announces_list = lead.contains(&Token::List) && !lead.contains(&Token::Discs);
        if whole_peg(lead).is_some()
            || is_ordinal(tokens) && tokens.contains(&Token::Step)
            || (lead.contains(&Token::State) && !announces_list && rest.iter().any(is_open))
        {
            return events.push(Event::Aside);
        }
        let nested = tokens
            .windows(2)
            .position(|pair| pair[0] == Token::Open(Bracket::Square) && is_open(&pair[1]));
        let is_listed = rest.first().is_some_and(is_open)
            && (announces_list || matches!(rest, [_] | [Token::Open(Bracket::Curly), ..]));
        if let Some(list) = is_listed.then_some(rest).or(nested.map(|start| &tokens[start..])) {
            return self.bracketed(list, events);
        }
        if colon.is_some() && sequence(rest, false, &mut self.moves) {
            if announces_list || self.moves.len() > 1 {
                return self.emit_list(events);
            } else if is_ordinal(lead) {
                return self.emit(events);
            }
        }
        let first = (0..tokens.len().min(200)).find(|&start| starts_firmly(&tokens[start..]));
        let is_run = first.is_some_and(|start| {
            !tokens[..start].contains(&Token::Discs)
                && sequence(&tokens[start..], false, &mut self.moves)
        });
        if is_run && self.moves.len() > 1 {
            self.emit_list(events);
        } else if announces_list && rest.contains(&Token::Arrow) && resembles_move(rest) {
            events.extend([Event::ListBegins, Event::Unreadable, Event::ListEnds]);
        } else {
            events.push(Event::Prose);
        }
    }

    fn bracketed(&mut self, tokens: &[Token], events: &mut Vec<Event>) {
        if is_position(tokens) {
            events.push(Event::Aside)
        } else {
            self.brackets.feed(tokens, events)
        }
    }

    fn emit(&self, events: &mut Vec<Event>) {
        events.extend(self.moves.iter().copied().map(Event::Move));
    }

    /// Moves that words introduce start a list, which later lines may go on with.
    fn emit_list(&self, events: &mut Vec<Event>) {
        events.push(Event::ListEnds);
        self.emit(events);
    }
}

/// A line without a rank that no full stop or colon set apart: `3 | A -> C`, `Step 3 A -> C`.
fn unranked(tokens: &[Token]) -> &[Token] {
    use Token::{Disc, From, Number, Step, To, Verb};
    let rest = match tokens {
        [Verb, Number(_), From | To, ..] => return tokens,
        [Number(_), separator, rest @ ..] if separator.is_separator() => rest,
        [Number(_), Verb | Disc, ..] => &tokens[1..],
        [Step | Verb, Number(_), rest @ ..] => rest,
        _ => return tokens,
    };
    if starts_firmly(rest) { rest } else { tokens }
}

/// Whether these words only say which move comes: `First move`, `### Step 2`.
fn is_ordinal(tokens: &[Token]) -> bool {
    use Token::{Comment, Filler, Number, Step, Verb};
    tokens.iter().all(|token| matches!(token, Comment | Filler | Number(_) | Step | Verb))
        && tokens.iter().any(|token| matches!(token, Filler | Step | Verb))
}

fn is_open(token: &Token) -> bool {
    matches!(token, Token::Open(_))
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
