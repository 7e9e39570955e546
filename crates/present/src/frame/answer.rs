//! What a command gives back.

use recrea_document::Document;
use recrea_document::render::html;
use serde_json::Value;

use crate::{Lang, Message, Output, Problem};

/// The short of an answer, which is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Done, or yes: exit 0.
    Yes,
    /// No: exit 1.
    No,
}

impl From<bool> for Verdict {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// What running a command gives.
pub type Answered<'a> = Result<Box<dyn Answer + 'a>, Problem>;

/// A result, as typed values that can be shown in several ways.
pub trait Answer {
    /// Asked once the answer is written.
    fn verdict(&self) -> Verdict {
        Verdict::Yes
    }

    /// What a data format has no room to say, such as why the verdict is no. Text and JSON say it
    /// themselves; for other formats the command line writes it on standard error.
    fn caveat(&self) -> Option<Message> {
        None
    }

    /// The contract's JSON, the same in every language.
    fn write_json(&self, out: &mut Output) -> Result<(), Problem>;

    /// The answer in words, tables and pictures.
    fn document(&self, lang: Lang) -> Result<Document, Problem>;

    /// Writes it in the output's format. Override this for other formats than text and JSON, and
    /// for text too long to be a [`Document`].
    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        out.standard(self)
    }

    /// What the page shows of a command that has no [`View`](crate::View).
    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        Ok(Value::from_iter([("html", html::fragment(&self.document(lang)?))]))
    }
}

/// A [`View`](crate::View), once it is serialised.
impl Answer for Value {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        out.json(self)
    }

    fn document(&self, _: Lang) -> Result<Document, Problem> {
        Ok(Document::default())
    }

    fn view(&self, _: Lang) -> Result<Value, Problem> {
        Ok(self.clone())
    }
}
