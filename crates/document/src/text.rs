//! A run of words and formulas. Whatever goes in as a string stays text in every format.

use std::fmt;
use std::ops::Add;

use crate::Tone;

/// One piece of a [`Text`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// Words, as they are.
    Plain(String),
    /// Something to type.
    Code(String),
    /// In bold.
    Strong(Text),
    /// A letter that stands for a number.
    Italic(Text),
    /// In colour.
    Toned(Tone, Text),
    /// An exponent.
    Raised(Text),
    /// A numerator over a denominator.
    Fraction(Text, Text),
    /// A gap to write in.
    Blank {
        /// The number by which a page finds it, as `data-blank`.
        key: usize,
        /// How many digits it has room for.
        width: u8,
    },
    /// A box to tick, with a key like a blank's.
    Tick(usize),
}

/// A run of spans, on one line unless the renderer wraps it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Vec<Span>);

impl Text {
    /// Something to type.
    pub fn code(code: impl Into<String>) -> Self {
        Span::Code(code.into()).into()
    }

    /// `base` to the power `exponent`.
    pub fn power(base: impl Into<Self>, exponent: impl Into<Self>) -> Self {
        base.into() + Span::Raised(exponent.into())
    }

    /// A fraction, stacked where the medium can.
    pub fn fraction(numerator: impl Into<Self>, denominator: impl Into<Self>) -> Self {
        Span::Fraction(numerator.into(), denominator.into()).into()
    }

    /// The parts, with `separator` between them.
    pub fn join<T: Into<Self>>(parts: impl IntoIterator<Item = T>, separator: &str) -> Self {
        let mut joined = Self::default();
        for (index, part) in parts.into_iter().enumerate() {
            joined = joined + if index == 0 { "" } else { separator } + part;
        }
        joined
    }

    /// The same, in bold.
    pub fn strong(self) -> Self {
        Span::Strong(self).into()
    }

    /// The same, in colour.
    pub fn toned(self, tone: Tone) -> Self {
        Span::Toned(tone, self).into()
    }

    /// The same, with these `letters` in italics wherever one stands apart from any word.
    pub fn with_italic(&self, letters: &str) -> Self {
        let span = |span: &Span| match span {
            Span::Plain(words) if words.contains(|sign| letters.contains(sign)) => {
                let signs = Vec::from_iter(words.chars());
                let in_word =
                    |at: usize| signs.get(at).is_some_and(|it| it.is_alphabetic() || *it == '’');
                signs.iter().enumerate().fold(Self::default(), |text, (at, &sign)| {
                    let lone =
                        letters.contains(sign) && !in_word(at.wrapping_sub(1)) && !in_word(at + 1);
                    let sign = Self::from(sign.to_string());
                    text + if lone { Span::Italic(sign).into() } else { sign }
                })
            }
            Span::Strong(inner) => inner.with_italic(letters).strong(),
            Span::Raised(inner) => Span::Raised(inner.with_italic(letters)).into(),
            Span::Fraction(above, below) => {
                Self::fraction(above.with_italic(letters), below.clone())
            }
            other => other.clone().into(),
        };
        self.0.iter().map(span).fold(Self::default(), Add::add)
    }

    /// The same, cut after each full stop that a space follows.
    pub fn sentences(&self) -> Vec<Self> {
        self.split(&|signs| signs.replace(". ", ".\n"))
    }

    /// Its pieces, once `cut` has put a line feed wherever a string is to be cut. There is at least
    /// one, which may be empty.
    pub(crate) fn split(&self, cut: &dyn Fn(&str) -> String) -> Vec<Self> {
        let mut all = vec![Self::default()];
        for span in &self.0 {
            let pieces: Vec<Self> = match span {
                Span::Plain(signs) => cut(signs).split('\n').map(Self::from).collect(),
                Span::Code(signs) => cut(signs).split('\n').map(Self::code).collect(),
                Span::Strong(inner) => inner.split(cut).into_iter().map(Self::strong).collect(),
                Span::Toned(tone, it) => {
                    it.split(cut).into_iter().map(|it| it.toned(*tone)).collect()
                }
                whole => vec![whole.clone().into()],
            };
            let mut pieces = pieces.into_iter();
            let joined = all.pop().unwrap_or_default() + pieces.next().unwrap_or_default();
            all.extend([joined].into_iter().chain(pieces));
        }
        all
    }

    /// Its pieces.
    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// Whether it is one blank and nothing else. In a cell, the box itself is then the gap.
    pub(crate) fn is_blank(&self) -> bool {
        matches!(self.0[..], [Span::Blank { .. }])
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T: Into<Text>> Add<T> for Text {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        for span in more.into().0 {
            match (self.0.last_mut(), span) {
                (Some(Span::Plain(words)), Span::Plain(more)) => words.push_str(&more),
                (_, span) => self.0.push(span),
            }
        }
        self
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        if words.is_empty() { Self::default() } else { Span::Plain(words).into() }
    }
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

/// The bare characters: `2⁶⁴ − 1`, `2^(n+1)`, `5/6`.
impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| span.fmt(formatter))
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(words) | Self::Code(words) => formatter.write_str(words),
            Self::Strong(text) | Self::Italic(text) | Self::Toned(_, text) => text.fmt(formatter),
            Self::Raised(exponent) => {
                let signs = exponent.to_string().replace(' ', "");
                match signs.chars().map(raised).collect::<Option<String>>() {
                    Some(raised) => formatter.write_str(&raised),
                    None => write!(formatter, "^{}", bracketed(exponent)),
                }
            }
            Self::Fraction(above, below) => {
                write!(formatter, "{}/{}", bracketed(above), bracketed(below))
            }
            Self::Blank { width, .. } => formatter.write_str(&"_".repeat(usize::from(*width))),
            Self::Tick(_) => formatter.write_str("☐"),
        }
    }
}

fn raised(sign: char) -> Option<char> {
    let index = "0123456789+-−n".chars().position(|plain| plain == sign)?;
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ".chars().nth(index)
}

/// On one line, a sum needs the brackets that its place gave it.
fn bracketed(text: &Text) -> String {
    let signs = text.to_string();
    let compound = signs.chars().skip(1).any(|sign| "+-−×/ ".contains(sign));
    if compound { format!("({signs})") } else { signs }
}
