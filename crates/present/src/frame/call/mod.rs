//! A request in the hands of a host.

mod input;

use recrea::Watch;

pub use input::{Files, Input};

use crate::{Command, Format, Lang, ParamSpec};

/// A command and its arguments, in the order typed. Nothing is parsed yet.
#[derive(Clone, Debug)]
pub struct Request {
    /// What to do.
    pub command: &'static Command,
    /// Each parameter given, and its value; a flag's is empty.
    pub args: Vec<(&'static ParamSpec, String)>,
    /// The language of the words.
    pub lang: Lang,
}

/// What only the program round the engine can supply.
pub struct Host<'a> {
    /// Bounds and stops the work.
    pub watch: Watch,
    /// Stands for `--seed` when one must be drawn.
    pub entropy: u64,
    /// Without files, as in the page, an argument that would name a file is its content.
    pub files: Option<&'a dyn Files>,
}

/// What a command is run with. A [`Param`](crate::Param) reads its value from it.
pub struct Call<'a> {
    /// What was asked.
    pub request: Request,
    /// What the answer will be written as; `None` for the page's view.
    pub format: Option<Format>,
    /// Who asks.
    pub host: Host<'a>,
}

impl Call<'_> {
    /// The language of the words.
    pub fn lang(&self) -> Lang {
        self.request.lang
    }

    /// The handle for long work.
    pub fn watch(&self) -> &Watch {
        &self.host.watch
    }

    /// The same for many short searches, none of whose progress is that of the whole.
    pub fn quiet_watch(&self) -> Watch {
        self.watch().clone().on_progress(|_, _| {})
    }

    /// A seed short enough to type, for a call that gives none.
    pub fn fresh_seed(&self) -> u64 {
        self.host.entropy % 1_000_000_000
    }
}
