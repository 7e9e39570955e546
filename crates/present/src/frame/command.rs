//! A command as data. The command line, its help and the page's routes are made from these.

use recrea_document::Text;

use crate::{Arg, Call, Format, Output, ParamSpec, Result};

/// Who may run a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The command line, Python and the page.
    Everyone,
    /// The command line and Python.
    Terminal,
    /// The page alone: it gives a view.
    Page,
}

/// One thing that Récréa does.
#[derive(Clone, Copy, Debug)]
pub struct Command {
    /// As typed: `hanoi solve`. Its help is the message `help-hanoi-solve`.
    pub path: &'static str,
    /// Who may run it.
    pub audience: Audience,
    /// Lists of parameters, so that commands can share some.
    pub params: &'static [&'static [ParamSpec]],
    /// The formats beyond text and JSON.
    pub formats: &'static [Format],
    /// For its help: what follows the path on a command line.
    pub examples: &'static [&'static str],
    /// Does the work and writes the answer. It checks its arguments before it writes anything.
    pub run: fn(&Call, &mut Output) -> Result,
}

impl Command {
    /// A command for everyone, in text and JSON.
    pub const fn new(path: &'static str, run: fn(&Call, &mut Output) -> Result) -> Self {
        Self { path, audience: Audience::Everyone, params: &[], formats: &[], examples: &[], run }
    }

    /// The same with these parameters.
    pub const fn taking(self, params: &'static [&'static [ParamSpec]]) -> Self {
        Self { params, ..self }
    }

    /// The same in these other formats too.
    pub const fn writing(self, formats: &'static [Format]) -> Self {
        Self { formats, ..self }
    }

    /// The same with these examples.
    pub const fn examples(self, examples: &'static [&'static str]) -> Self {
        Self { examples, ..self }
    }

    /// The same, refused to the page.
    pub const fn not_in_page(self) -> Self {
        Self { audience: Audience::Terminal, ..self }
    }

    /// Its parameters, in order.
    pub fn params(&self) -> impl Iterator<Item = &'static ParamSpec> + use<> {
        self.params.iter().copied().flatten()
    }

    /// The parameter of that name.
    pub fn param(&self, name: &str) -> Option<&'static ParamSpec> {
        self.params().find(|param| param.name == name)
    }

    /// Every format that it writes.
    pub fn formats(&self) -> impl Iterator<Item = Format> + use<> {
        [Format::Text, Format::Json].into_iter().chain(self.formats.iter().copied())
    }

    /// The format of that name, if this command writes it.
    pub fn format(&self, name: &str) -> Result<Format> {
        self.formats().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let formats = Text::join(self.formats().map(|format| Text::code(format.name())), ", ");
            let typed = Arg::excerpt(name);
            msg!("error-format", command = self.path, typed, formats).into()
        })
    }
}
