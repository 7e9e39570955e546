//! Words come last: a [`Message`] is a key and its arguments until a [`Lang`] says it.

/// A [`Message`]: `msg!("hanoi-at", disc, from = letter(peg))`. A lone name is `disc = disc`.
#[macro_export]
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($key, vec![$(
            (stringify!($name), $crate::Arg::from($crate::msg!(@value $name $($value)?)))
        ),*])
    };
}

/// A message, said at once: `say!(lang, "hanoi-solved", moves = count)`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $($message:tt)+) => {
        $lang.say(&$crate::msg!($($message)+))
    };
}

mod catalogue;
mod lang;
mod markup;
mod message;

pub use lang::Lang;
pub use message::{Arg, Choice, Message};
