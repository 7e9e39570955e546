//! What every command is made of: parameters, calls, answers, problems and words.
//! It imports no topic.

#[macro_use]
mod words;

mod answer;
mod call;
mod command;
mod format;
mod json;
mod output;
mod problem;
mod request;

pub use answer::{Answer, Answered, Verdict};
pub use call::{Call, Files, Host, Input};
pub use command::{Audience, Command, Param, ParamKind};
pub use format::Format;
pub use json::Object;
pub use output::Output;
pub use problem::{Problem, ProblemKind};
pub use request::Request;
pub use words::{Arg, Choice, Lang, Message};
