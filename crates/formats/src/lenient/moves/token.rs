//! Cuts a line into words and signs.

use super::vocabulary::{self, MARKERS};

/// A peg named by its place or by its part in the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Left,
    Middle,
    Right,
    Source,
    Bridge,
    Target,
    /// By its index: `the second peg`, or a name that the user has given.
    Nth(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
}

/// A disc named by its size, or by its rank from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    Smallest,
    Small,
    Medium,
    Large,
    Largest,
    Nth(u8),
}

/// What a remark says of the moves that follow it. Of two cues in one remark, the greater holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cue {
    None,
    /// Some may have been left out.
    Abridged,
    /// It leads up to them: it ends with a colon, or plans the moves of several discs.
    Introduction,
    /// They take the place of the earlier ones.
    Revision,
    /// They illustrate or check the earlier ones.
    Comment,
    /// They are the answer.
    Answer,
}

/// An edge of a thought, of an answer tag or of a `\boxed{}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    ThoughtBegins,
    ThoughtEnds,
    AnswerBegins,
    AnswerEnds,
    BoxBegins,
    BoxEnds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u32),
    Letter(u8),
    /// A lone `a`: a peg, an English article, or `à` without its accent.
    SmallA,
    /// Two pegs run together: `AC`.
    Pair(u8, u8),
    Name(Role),
    /// `first`: becomes a name where it stands for a peg, else a filler.
    Ordinal(u8),
    /// `top`: becomes a filler, or [`Token::Discs`] in `the top 3`.
    Top,
    /// `on`: becomes [`Token::To`] before a peg, else a filler.
    On,
    /// `final`: becomes a cue before `solution` and its like, else a word.
    Final,
    /// `next`: a filler, after which a size is only relative.
    Next,
    /// It stays only before a disc that has no number.
    Size(Size),
    And,
    Verb,
    Disc,
    /// A clause about several discs is a plan, not a move.
    Discs,
    Peg,
    From,
    To,
    Step,
    /// Announces a list: `moves`.
    List,
    /// Announces a position: `state`.
    State,
    /// Means nothing here, and is left out: `the`, `now`.
    Filler,
    /// Makes a clause a remark, which may still mention a move: `is`, `because`.
    Talk,
    /// Makes a clause a remark that holds no move.
    Not,
    /// Makes a fenced line a line of a program.
    Code,
    Cue(Cue),
    /// Any other word.
    Word,
    Marker(Marker),
    Arrow,
    Dash,
    Comma,
    Semicolon,
    Pipe,
    Colon,
    Dot,
    Ellipsis,
    Open(Bracket),
    Close(Bracket),
    Comment,
    Symbol,
}

impl Token {
    pub fn is_value(self) -> bool {
        matches!(
            self,
            Self::Number(_) | Self::Letter(_) | Self::SmallA | Self::Pair(..) | Self::Name(_)
        )
    }

    pub fn is_separator(self) -> bool {
        matches!(self, Self::Comma | Self::Semicolon | Self::Pipe)
    }

    /// Whether it is a word that no move needs.
    pub fn is_prose(self) -> bool {
        matches!(
            self,
            Self::Word | Self::Talk | Self::Not | Self::Code | Self::Cue(_) | Self::Discs
        )
    }
}

/// What an opening brace began.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Brace {
    Object,
    Box,
    /// A LaTeX group, or a blank in a template.
    Group,
}

/// Braces nested deeper than this are not told apart.
const MOST_BRACES: usize = 64;

pub(super) struct Tokenizer<'a> {
    pegs: u8,
    /// The names that the user has given to the pegs.
    names: &'a [String],
    braces: Vec<Brace>,
    folded: String,
}

impl<'a> Tokenizer<'a> {
    pub fn new(pegs: u8, names: &'a [String]) -> Self {
        Self { pegs, names, braces: Vec::new(), folded: String::new() }
    }

    /// Replaces `tokens` with those of a line. Quotes, emphasis and markup leave none.
    pub fn cut(&mut self, line: &str, tokens: &mut Vec<Token>) {
        tokens.clear();
        let (mut rest, mut has_capital, mut strays) = (line, false, Vec::new());
        while let Some(first) = rest.chars().next() {
            if let Some(token) = simple_sign(first) {
                tokens.push(token);
                rest = rest[1..].trim_start_matches(' ');
                continue;
            }
            let before = &line[..line.len() - rest.len()];
            let (token, length) = match first {
                ' ' => (None, 1),
                _ if let Some((index, length)) = self.given_name(before, rest) => {
                    (Some(Token::Name(Role::Nth(index))), length)
                }
                '0'..='9' => number(rest),
                '<' | '[' | '◁' | '-' if let Some((marker, length)) = marker(rest) => {
                    (Some(Token::Marker(marker)), length)
                }
                '\\' => self.backslash(rest),
                '{' | '}' => (self.brace(rest), 1),
                'e' | 'E' if rest[1..].starts_with(".g.") => (Some(Token::Cue(Cue::Comment)), 4),
                _ if first.is_alphabetic() => self.word(before, rest),
                _ => sign(first, rest),
            };
            match token {
                Some(Token::Letter(_)) if first.is_uppercase() => has_capital = true,
                Some(Token::Letter(peg)) if peg >= self.pegs => strays.push(tokens.len()),
                _ => {}
            }
            // A run of unknown ideographs is one word.
            if token != Some(Token::Word) || first.is_ascii() || tokens.last() != token.as_ref() {
                tokens.extend(token);
            }
            rest = &rest[length..];
        }
        // Beside pegs in capitals, a small letter is a word of some language.
        strays.into_iter().filter(|_| has_capital).for_each(|index| tokens[index] = Token::Word);
        settle(tokens, self.pegs);
    }

    #[inline]
    fn given_name(&self, before: &str, rest: &str) -> Option<(u8, usize)> {
        (0..).zip(self.names).find_map(|(index, name)| {
            let (word, after) = rest.split_at_checked(name.len())?;
            let is_whole = !before.ends_with(char::is_alphanumeric)
                && !after.starts_with(char::is_alphanumeric);
            (is_whole && !name.is_empty() && word.eq_ignore_ascii_case(name))
                .then_some((index, name.len()))
        })
    }

    fn backslash(&mut self, rest: &str) -> (Option<Token>, usize) {
        let name = &rest[1..1 + rest[1..].bytes().take_while(u8::is_ascii_alphabetic).count()];
        let after = &rest[1 + name.len()..];
        match (name, after.bytes().next()) {
            ("boxed" | "fbox", Some(b'{')) if self.braces.len() < MOST_BRACES => {
                self.braces.push(Brace::Box);
                (Some(Token::Marker(Marker::BoxBegins)), name.len() + 2)
            }
            ("begin" | "end", Some(b'{')) => {
                let mut body = after;
                for _ in 0..1 + usize::from(name == "begin") {
                    let end = body.bytes().take(40).position(|byte| byte == b'}');
                    body = &body[end.filter(|_| body.starts_with('{')).map_or(0, |end| end + 1)..];
                }
                (None, rest.len() - body.len())
            }
            // A line break, in LaTeX or in a string pasted from a program.
            ("", Some(b'\\')) => (Some(Token::Semicolon), 2),
            _ if name.starts_with('n') && name != "newline" => (Some(Token::Semicolon), 2),
            ("", Some(b'(' | b')' | b'[' | b']' | b',' | b';')) => (None, 2),
            _ => (vocabulary::command(name), 1 + name.len()),
        }
    }

    /// Only the braces of a JSON object or of a dictionary are brackets.
    fn brace(&mut self, rest: &str) -> Option<Token> {
        let Some(inner) = rest.strip_prefix('{') else {
            return match self.braces.pop()? {
                Brace::Object => Some(Token::Close(Bracket::Curly)),
                Brace::Box => Some(Token::Marker(Marker::BoxEnds)),
                Brace::Group => None,
            };
        };
        let inner = inner.trim_start();
        let after_key = inner.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_');
        let is_object = inner.is_empty()
            || inner.trim_start_matches('\\').starts_with(['"', '\''])
            || after_key.starts_with(':');
        if self.braces.len() < MOST_BRACES {
            self.braces.push(if is_object { Brace::Object } else { Brace::Group });
        }
        is_object.then_some(Token::Open(Bracket::Curly))
    }

    fn word(&mut self, before: &str, rest: &str) -> (Option<Token>, usize) {
        let (text, after) = rest.split_at(word_length(rest));
        self.folded.clear();
        if text.is_ascii() {
            self.folded.push_str(text);
            self.folded.make_ascii_lowercase();
        } else {
            self.folded.extend(text.chars().flat_map(char::to_lowercase).filter_map(unaccented));
        }
        let is_apostrophe = |c| c == '\'' || c == '’';
        let is_elided =
            after.strip_prefix(is_apostrophe).is_some_and(|it| it.starts_with(char::is_alphabetic));
        let is_contracted =
            before.strip_suffix(is_apostrophe).is_some_and(|it| it.ends_with(char::is_alphabetic));
        let token =
            match (text, self.folded.as_bytes()) {
                ("à" | "À" | "a\u{300}", _) => Token::To,
                ("d" | "D", _) if is_elided => Token::From,
                ("t", _) if is_contracted => Token::Not,
                (_, [_]) if is_elided || is_contracted || after.starts_with('°') => Token::Filler,
                // `D2` is a disc; `T2` and `P2` are pegs.
                (_, [letter]) if after.starts_with(|c: char| c.is_ascii_digit()) => {
                    if *letter == b'd' { Token::Disc } else { Token::Peg }
                }
                ("a", _) => Token::SmallA,
                (_, [letter]) if text.is_ascii() => Token::Letter(letter - b'a'),
                (_, &[from, to]) if text.is_ascii() => {
                    self.pair(text, after, from - b'a', to - b'a')
                }
                _ => vocabulary::word(&self.folded).unwrap_or(Token::Word),
            };
        (Some(token), text.len())
    }

    /// `DE` and `TO` are pegs only where they stand alone, not inside a sentence in capitals.
    fn pair(&self, text: &str, after: &str, from: u8, to: u8) -> Token {
        let is_upper = text.bytes().all(|byte| byte.is_ascii_uppercase());
        let on_board = u8::from(from < self.pegs) + u8::from(to < self.pegs);
        let is_alone = !after.trim_start_matches(' ').starts_with(char::is_alphanumeric);
        match vocabulary::word(&self.folded) {
            Some(token) if !(is_upper && on_board == 2 && is_alone) => token,
            _ if on_board + u8::from(is_upper) >= 2 => Token::Pair(from, to),
            _ => Token::Word,
        }
    }
}

/// A word also ends where its case rises, as in `PegA`. An ideograph is a word by itself.
fn word_length(rest: &str) -> usize {
    let is_ideograph = |c| ('\u{3040}'..='\u{9fff}').contains(&c);
    let is_accent = |c| ('\u{300}'..='\u{36f}').contains(&c);
    let ends = |&((_, last), (_, next)): &((usize, char), (usize, char))| {
        !(next.is_alphabetic() || is_accent(next))
            || (last.is_lowercase() && next.is_uppercase())
            || (last.is_ascii() && next > '\u{36f}')
            || is_ideograph(last)
            || is_ideograph(next)
    };
    let ascii = 1 + rest.bytes().skip(1).take_while(u8::is_ascii_lowercase).count();
    if rest.as_bytes().get(ascii).is_none_or(|next| next.is_ascii() && !next.is_ascii_uppercase()) {
        return ascii;
    }
    let mut pairs = rest.char_indices().zip(rest.char_indices().skip(1));
    pairs.find(ends).map_or(rest.len(), |(_, (end, _))| end)
}

fn unaccented(letter: char) -> Option<char> {
    Some(match letter {
        'à' | 'â' | 'á' | 'ã' | 'ą' => 'a',
        'é' | 'è' | 'ê' => 'e',
        'ï' | 'î' | 'í' => 'i',
        'ô' | 'ó' | 'ö' => 'o',
        'û' | 'ú' | 'ü' => 'u',
        'ż' => 'z',
        '\u{300}'..='\u{36f}' => return None,
        _ => letter,
    })
}

#[inline]
fn number(rest: &str) -> (Option<Token>, usize) {
    let length = rest.bytes().take_while(u8::is_ascii_digit).count();
    let number = rest[..length].parse().unwrap_or(u32::MAX);
    match rest.as_bytes()[length..] {
        // A data frame writes its integers as `1.0`.
        [b'.', b'0'] | [b'.', b'0', ..b'0' | b':'.., ..] => {
            (Some(Token::Number(number)), length + 2)
        }
        [b's', b't', ..] | [b'n' | b'r', b'd', ..] | [b't', b'h', ..]
            if (1..27).contains(&number) =>
        {
            (Some(Token::Ordinal(number as u8 - 1)), length + 2)
        }
        _ => (Some(Token::Number(number)), length),
    }
}

fn marker(rest: &str) -> Option<(Marker, usize)> {
    if rest
        .as_bytes()
        .get(1)
        .is_none_or(|&next| matches!(next, b'[' | b'>' | b' ') || next.is_ascii_digit())
    {
        return None;
    }
    let opens = |tag: &&&str| rest.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
    MARKERS.iter().find_map(|(marker, tags)| Some((*marker, tags.iter().find(opens)?.len())))
}

/// The signs that fill a long list, and that mean the same whatever stands round them.
#[inline]
fn simple_sign(first: char) -> Option<Token> {
    match first {
        ',' => Some(Token::Comma),
        ';' => Some(Token::Semicolon),
        ']' => Some(Token::Close(Bracket::Square)),
        _ => None,
    }
}

fn sign(first: char, rest: &str) -> (Option<Token>, usize) {
    let after = &rest[first.len_utf8()..];
    let token = match first {
        '-' | '=' | '–' | '—' | '−' | '─' => {
            let after = rest.trim_start_matches(first);
            let length = rest.len() - after.len();
            return match after.starts_with('>') {
                true => (Some(Token::Arrow), length + 1),
                false => (Some(if first == '=' { Token::Colon } else { Token::Dash }), length),
            };
        }
        '~' if let Some((struck, _)) =
            after.strip_prefix('~').and_then(|it| it.split_once("~~")) =>
        {
            return (None, struck.len() + 4);
        }
        // An element whose attributes are a move.
        '<' if after.starts_with("move ") => return (None, 1),
        '/' if after.starts_with('>') => return (Some(Token::Semicolon), 2),
        '<' if after.starts_with(|c: char| matches!(c, '/' | '|' | 'a'..='z'))
            && let Some(end) = rest.bytes().take(80).position(|byte| byte == b'>') =>
        {
            let is_break = matches!(&after[..end - 1], "br" | "br/" | "br /" | "/li" | "/move");
            return (is_break.then_some(Token::Semicolon), end + 1);
        }
        '&' if after.starts_with("gt;") => return (Some(Token::Arrow), 4),
        '.' if after.starts_with('.') => {
            return (Some(Token::Ellipsis), rest.len() - rest.trim_start_matches('.').len());
        }
        '…' | '⋮' | '⋯' => Token::Ellipsis,
        '/' if after.starts_with('*')
            && let Some(end) = after.as_bytes().windows(2).take(200).position(|it| it == b"*/") =>
        {
            return (after[..end].contains("...").then_some(Token::Ellipsis), end + 3);
        }
        '/' if after.starts_with(['/', '*']) => return (Some(Token::Comment), 2),
        '#' if after.starts_with(|c: char| c.is_ascii_digit()) => return (None, 1),
        '#' | '%' => Token::Comment,
        '>' | '→' | '⟶' | '➔' | '➜' | '➝' | '➞' | '➡' | '⇒' | '⟹' | '↦' | '⇨' | '⭢' => {
            Token::Arrow
        }
        '，' | '、' => Token::Comma,
        '；' => Token::Semicolon,
        '|' | '\t' => Token::Pipe,
        ':' | '：' => Token::Colon,
        '.' | '!' | '。' => Token::Dot,
        '(' | '（' => Token::Open(Bracket::Round),
        ')' | '）' => Token::Close(Bracket::Round),
        '[' => Token::Open(Bracket::Square),
        '\'' | '"' | '`' | '*' | '_' | '$' | '&' | '°' | '‘' | '’' | '“' | '”' | '«' | '»'
        | '│' | '\u{1a}' | '\u{200b}' | '\u{fe0f}' | '\u{feff}' => {
            return (None, first.len_utf8());
        }
        _ if first.is_whitespace() => return (None, first.len_utf8()),
        _ => Token::Symbol,
    };
    (Some(token), first.len_utf8())
}

/// Drops the fillers, and gives the tokens of two meanings the one that their neighbours call for.
fn settle(tokens: &mut Vec<Token>, pegs: u8) {
    use Token::{Arrow, Disc, Filler, From, Letter, Name, Number, Peg, To, Verb, Word};
    const I: Token = Letter(8);
    tokens.retain(|&token| token != Filler);
    let is_roman = pegs < 9 && tokens.iter().any(|token| matches!(token, Number(_)));
    // `the second largest`, `the next smallest`
    let is_relative = tokens.windows(2).any(|it| {
        matches!(
            it,
            [Token::Ordinal(_) | Token::Next, Token::Size(_)] | [Token::Ordinal(_), Token::Dash]
        )
    });
    for index in 0..tokens.len() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        tokens[index] = match (before, tokens[index], after) {
            (_, Token::Ordinal(_) | Token::Size(_), [Disc, Number(_), ..]) => Filler,
            (_, Token::Size(_), _) if is_relative => Filler,
            (_, Token::Size(size), [Disc, ..]) => Token::Size(size),
            (_, Token::Ordinal(nth @ 1..), [Disc, ..]) => Token::Size(Size::Nth(nth)),
            (_, Token::Ordinal(_), [Verb | Disc, ..]) | (_, Token::Next | Token::Size(_), _) => {
                Filler
            }
            (_, Token::Ordinal(nth), [Peg | Arrow, ..])
            | ([.., From | To | Arrow | Peg], Token::Ordinal(nth), _) => Name(Role::Nth(nth)),
            (_, Token::Top, [Number(_), next, ..]) if *next != Disc => Token::Discs,
            (_, Token::On, [Peg | Letter(_) | Number(_) | Name(_), ..]) => To,
            (_, Token::Ordinal(_) | Token::Top | Token::On, _) => Filler,
            (_, Token::Final, [Token::List, ..]) => Token::Cue(Cue::Revision),
            (_, Token::Final, [Verb, ..]) | (_, Token::SmallA, [Disc, ..]) => Filler,
            (_, Token::Final, _) => Word,
            // The pronoun of "I move", and the Roman numeral.
            (_, I, [next, ..]) if next.is_prose() || *next == Verb => Filler,
            (_, I, _) if is_roman => Number(1),
            // The Portuguese article.
            (_, Letter(14), [Disc | Peg, ..]) => Filler,
            (_, token, _) => token,
        };
    }
    tokens.retain(|&token| token != Filler);
}
