//! The languages, and how each writes numbers and punctuation.

use std::fmt::Display;

use recrea_document::Text;

use super::catalogue::Catalogue;
use super::{Arg, Message};

/// A language with a catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// French.
    Fr,
}

/// 6174 is left whole; so is a number too long to be read aloud, which is there to be copied.
const GROUPED_DIGITS: std::ops::RangeInclusive<usize> = 5..=45;

impl Lang {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::En, Self::Fr];

    /// Its ISO 639-1 code, which names its folder of `locales/`.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Fr => "fr",
        }
    }

    /// The language of a locale such as `fr`, `fr-CA` or `fr_FR.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['_', '-', '.', '@']).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// Puts a message into words.
    pub fn say(self, message: &Message) -> Text {
        let said = Catalogue::of(self).say(message, None);
        debug_assert!(said.is_some(), "cannot say {message:?} in {self:?}");
        said.unwrap_or_else(|| message.key().into())
    }

    /// An attribute of a message, such as the `.value` of an option's help.
    pub fn attribute(self, key: &str, attribute: &str) -> Option<Text> {
        self.attribute_of(&Message::new(key.to_owned(), Vec::new()), attribute)
    }

    /// The same, for one that has variables.
    pub fn attribute_of(self, message: &Message, attribute: &str) -> Option<Text> {
        Catalogue::of(self).say(message, Some(attribute))
    }

    /// The messages whose keys start so, with each variable left as `{$name}`.
    pub fn templates(self, prefix: &str) -> impl Iterator<Item = (&'static str, Text)> {
        Catalogue::of(self).templates(prefix)
    }

    /// A message that not every language needs, such as the other names of a method.
    pub(crate) fn optional(self, key: String) -> Option<Text> {
        Catalogue::of(self).say(&Message::new(key, Vec::new()), None)
    }

    /// A number as this language writes it: `-12345.6` is `−12,345.6` or `−12 345,6`.
    pub fn number(self, number: impl Display) -> String {
        let (thousands, point) = match self {
            Self::En => (',', '.'),
            Self::Fr => ('\u{202f}', ','),
        };
        let plain = number.to_string();
        let digits = plain.trim_start_matches('-');
        let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let mut written = String::from(if plain.starts_with('-') { "−" } else { "" });
        for (index, digit) in whole.char_indices() {
            if index > 0 && (whole.len() - index) % 3 == 0 && GROUPED_DIGITS.contains(&whole.len())
            {
                written.push(thousands);
            }
            written.push(digit);
        }
        written.extend((!decimals.is_empty()).then_some(point));
        written + decimals
    }

    /// "a, b and c".
    pub fn all_of<T: Into<Text>>(self, items: impl IntoIterator<Item = T>) -> Text {
        self.list(items, "list-and")
    }

    /// "a, b or c".
    pub fn one_of<T: Into<Text>>(self, items: impl IntoIterator<Item = T>) -> Text {
        self.list(items, "list-or")
    }

    fn list<T: Into<Text>>(self, items: impl IntoIterator<Item = T>, key: &'static str) -> Text {
        let mut items: Vec<Text> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                say!(self, key, first = Text::join(items, ", "), last)
            }
            only => only.unwrap_or_default(),
        }
    }

    /// Catalogues are typed with plain spaces and apostrophes; this sets them properly.
    pub(super) fn typeset(self, prose: &str) -> String {
        let prose = prose.replace('\'', "’");
        match self {
            Self::En => prose,
            Self::Fr => [
                (" :", "\u{a0}:"),
                (" ;", "\u{202f};"),
                (" !", "\u{202f}!"),
                (" ?", "\u{202f}?"),
                (" %", "\u{a0}%"),
                ("« ", "«\u{a0}"),
                (" »", "\u{a0}»"),
            ]
            .iter()
            .fold(prose, |prose, (typed, set)| prose.replace(typed, set)),
        }
    }
}

impl Arg {
    /// An amount of memory, rounded up to a handy unit.
    pub fn bytes(bytes: u128) -> Self {
        let (unit, size) = [("tera", 12), ("giga", 9)]
            .into_iter()
            .find(|(_, zeros)| bytes >= 10u128.pow(zeros + 1))
            .unwrap_or(("mega", 6));
        msg!("bytes", unit = super::Choice(unit), count = bytes.div_ceil(10u128.pow(size))).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_language() {
        assert_eq!(Lang::En.number("-1234567.25"), "−1,234,567.25");
        assert_eq!(Lang::Fr.number("12345.6"), "12\u{202f}345,6");
        assert_eq!(Lang::Fr.number(6174), "6174");
    }

    #[test]
    fn french_is_typeset_and_users_text_is_left_alone() {
        let said = say!(Lang::Fr, "error-not-integer", name = "--x", typed = "**a** ? l'^2");
        assert!(said.to_string().starts_with("--x\u{a0}: «\u{a0}**a** ? l'^2\u{a0}» n’est pas"));
        assert_eq!(Lang::Fr.one_of(["a", "b", "c"]).to_string(), "a, b ou c");
    }
}
