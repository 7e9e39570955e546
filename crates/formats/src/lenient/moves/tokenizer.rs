//! Cuts a line into words and signs.

use memchr::memmem;

use super::token::{Bracket::*, Cue, Marker, Role, Token, Token::*};
use super::vocabulary::{self, tags};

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
const APOSTROPHES: [char; 2] = ['\'', '’'];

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
                    (Some(Name(Role::Nth(index))), length)
                }
                '0'..='9' => number(rest),
                '<' | '[' | '◁' | '-' if let Some((marker, length)) = marker(rest) => {
                    (Some(Marker(marker)), length)
                }
                '\\' => self.backslash(rest),
                '{' | '}' => (self.brace(rest), 1),
                'e' | 'E' if rest[1..].starts_with(".g.") => (Some(Cue(Cue::Comment)), 4),
                _ if first.is_alphabetic() => self.word(before, rest),
                _ => sign(first, rest),
            };
            match token {
                Some(Letter(_)) if first.is_uppercase() => has_capital = true,
                Some(Letter(peg)) if peg >= self.pegs => strays.push(tokens.len()),
                _ => {}
            }
            // A run of unknown ideographs is one word.
            if token != Some(Word) || first.is_ascii() || tokens.last() != token.as_ref() {
                tokens.extend(token);
            }
            rest = &rest[length..];
        }
        // Beside pegs in capitals, a small letter is a word of some language.
        strays.into_iter().filter(|_| has_capital).for_each(|index| tokens[index] = Word);
        vocabulary::settle(tokens, self.pegs);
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
                (Some(Marker(Marker::BoxBegins)), name.len() + 2)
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
            ("", Some(b'\\')) => (Some(Semicolon), 2),
            _ if name.starts_with('n') && name != "newline" => (Some(Semicolon), 2),
            ("", Some(b'(' | b')' | b'[' | b']' | b',' | b';')) => (None, 2),
            _ => (vocabulary::command(name), 1 + name.len()),
        }
    }

    /// Only the braces of a JSON object or of a dictionary are brackets.
    fn brace(&mut self, rest: &str) -> Option<Token> {
        let Some(inner) = rest.strip_prefix('{') else {
            return match self.braces.pop()? {
                Brace::Object => Some(Close(Curly)),
                Brace::Box => Some(Marker(Marker::BoxEnds)),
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
        is_object.then_some(Open(Curly))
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
        let is_elided =
            after.strip_prefix(APOSTROPHES).is_some_and(|it| it.starts_with(char::is_alphabetic));
        let is_contracted =
            before.strip_suffix(APOSTROPHES).is_some_and(|it| it.ends_with(char::is_alphabetic));
        let has_index = after.starts_with(|c: char| c.is_ascii_digit());
        let token = match (text, self.folded.as_bytes()) {
            ("à" | "À" | "a\u{300}", _) => To,
            ("d" | "D", _) if is_elided => From,
            ("t", _) if is_contracted => Not,
            (_, [_]) if is_elided || is_contracted || after.starts_with('°') => Filler,
            // `D2` is a disc; `T2` and `P2` are pegs.
            (_, b"d") if has_index => DiscWord,
            (_, [_]) if has_index => PegWord,
            ("a", _) => SmallA,
            (_, [letter]) if text.is_ascii() => Letter(letter - b'a'),
            (_, &[from, to]) if text.is_ascii() => self.pair(text, after, from - b'a', to - b'a'),
            _ => vocabulary::word(&self.folded).unwrap_or(Word),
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
            _ if on_board + u8::from(is_upper) >= 2 => Pair(from, to),
            _ => Word,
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
        [b'.', b'0'] | [b'.', b'0', ..b'0' | b':'.., ..] => (Some(Number(number)), length + 2),
        [b's', b't', ..] | [b'n' | b'r', b'd', ..] | [b't', b'h', ..]
            if (1..27).contains(&number) =>
        {
            (Some(Ordinal(number as u8 - 1)), length + 2)
        }
        _ => (Some(Number(number)), length),
    }
}

fn marker(rest: &str) -> Option<(Marker, usize)> {
    rest.as_bytes().get(1).filter(|next| !matches!(next, b'[' | b'>' | b' ' | b'0'..=b'9'))?;
    let opens = |tag: &str| rest.get(..tag.len()).is_some_and(|it| it.eq_ignore_ascii_case(tag));
    tags().find(|(_, tag)| opens(tag)).map(|(marker, tag)| (marker, tag.len()))
}

/// The signs that fill a long list, and that mean the same whatever stands round them.
#[inline]
fn simple_sign(first: char) -> Option<Token> {
    match first {
        ',' => Some(Comma),
        ';' => Some(Semicolon),
        ']' => Some(Close(Square)),
        _ => None,
    }
}

fn sign(first: char, rest: &str) -> (Option<Token>, usize) {
    let (one, after) = (first.len_utf8(), &rest[first.len_utf8()..]);
    let run = || rest.len() - rest.trim_start_matches(first).len();
    let end = |mark: &str, most| {
        memmem::find(&after.as_bytes()[..after.len().min(most)], mark.as_bytes())
    };
    match first {
        '-' | '=' | '–' | '—' | '−' | '─' if rest[run()..].starts_with('>') => {
            (Some(Arrow), run() + 1)
        }
        '-' | '–' | '—' | '−' | '─' => (Some(Dash), run()),
        '=' => (Some(Colon), run()),
        '~' if let Some(struck) = rest.strip_prefix("~~").and_then(|it| it.find("~~")) => {
            (None, struck + 4)
        }
        // An element whose attributes are a move.
        '<' if after.starts_with("move ") => (None, 1),
        '/' if after.starts_with('>') => (Some(Semicolon), 2),
        '<' if let ([b'/' | b'|' | b'a'..=b'z', ..], Some(end)) =
            (after.as_bytes(), end(">", 79)) =>
        {
            let is_break = matches!(&after[..end], "br" | "br/" | "br /" | "/li" | "/move");
            (is_break.then_some(Semicolon), end + 2)
        }
        '&' if after.starts_with("gt;") => (Some(Arrow), 4),
        '.' if after.starts_with('.') => (Some(Ellipsis), run()),
        '/' if after.starts_with('*')
            && let Some(end) = end("*/", 201) =>
        {
            (after[..end].contains("...").then_some(Ellipsis), end + 3)
        }
        '/' if after.starts_with(['/', '*']) => (Some(Comment), 2),
        '#' if after.starts_with(|c: char| c.is_ascii_digit()) => (None, 1),
        _ => (vocabulary::sign(first), one),
    }
}
