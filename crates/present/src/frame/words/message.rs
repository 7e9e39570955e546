//! A sentence before it has a language.

use std::borrow::Cow;

use recrea::Natural;
use recrea_document::Text;

/// A key of the catalogue and its arguments. Build one with [`msg!`](crate::msg).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(super) key: Cow<'static, str>,
    pub(super) args: Vec<(&'static str, Arg)>,
}

impl Message {
    /// What the macro calls.
    pub fn new(key: impl Into<Cow<'static, str>>, args: Vec<(&'static str, Arg)>) -> Self {
        Self { key: key.into(), args }
    }

    /// Several sentences as one message, if there are any.
    pub fn together(sentences: impl IntoIterator<Item = Self>) -> Option<Self> {
        sentences.into_iter().reduce(|first, next| msg!("sentences", first, next))
    }

    /// Its key in the catalogue.
    pub fn key(&self) -> &str {
        &self.key
    }
}

/// A word that picks one of a message's variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(pub &'static str);

/// What a message's variable stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    /// An integer's digits. It picks a plural, and is grouped in thousands.
    Number(String),
    /// Shown as it is, never read as markup.
    Text(Text),
    /// Picks a variant. A `bool` is `yes` or `no`.
    Choice(Choice),
    /// Another message, in the same language.
    Message(Message),
}

impl Arg {
    /// What the user typed, cut short if it is long.
    pub fn excerpt(typed: &str) -> Self {
        recrea_formats::excerpt(typed).into()
    }
}

macro_rules! arg_from {
    ($($($source:ty),+ => $convert:expr;)+) => {$($(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                let convert: fn($source) -> Self = $convert;
                convert(value)
            }
        }
    )+)+};
}

arg_from! {
    u8, u16, u32, u64, u128, usize, i32, i64, i128, Natural, &Natural
        => |number| Self::Number(number.to_string());
    Text => Self::Text;
    &str, String => |text| Self::Text(text.into());
    &String, char => |text| Self::Text(text.to_string().into());
    bool => |truth| Self::Choice(Choice(if truth { "yes" } else { "no" }));
    Choice => Self::Choice;
    Message => Self::Message;
}
