//! A command as data. The command line, its help and the page's routes are made from these.

use recrea_document::Text;

use crate::{Answered, Arg, Call, Format, ParamSpec, Problem};

/// Who may run a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The command line, Python and the page.
    Everyone,
    /// The command line alone.
    Terminal,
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
    /// Does the work, or prepares it when the answer streams.
    pub run: for<'a> fn(&'a Call<'a>) -> Answered<'a>,
}

impl Command {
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
    pub fn format(&self, name: &str) -> Result<Format, Problem> {
        self.formats().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let formats = Text::join(self.formats().map(|format| Text::code(format.name())), ", ");
            let typed = Arg::excerpt(name);
            msg!("error-format", command = self.path, typed, formats).into()
        })
    }
}
