//! A command as data. The command line, its help and the page's routes are made from these.

use recrea_document::Text;

use crate::{Answered, Arg, Call, Format, Problem};

/// Who may run a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The command line and the page.
    Everyone,
    /// The command line alone.
    Terminal,
    /// The page alone. Such a command is no part of the contract.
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
    pub params: &'static [&'static [Param]],
    /// The formats beyond text and JSON.
    pub formats: &'static [Format],
    /// For its help: what follows the path on a command line.
    pub examples: &'static [&'static str],
    /// Does the work, or prepares it when the answer streams.
    pub run: for<'a> fn(&'a Call<'a>) -> Answered<'a>,
}

impl Command {
    /// Its parameters, in order.
    pub fn params(&self) -> impl Iterator<Item = &'static Param> + use<> {
        self.params.iter().copied().flatten()
    }

    /// The parameter of that name.
    pub fn param(&self, name: &str) -> Option<&'static Param> {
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
            msg!("error-format", command = self.path, typed = typed, formats = formats).into()
        })
    }
}

/// How a parameter is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamKind {
    /// By its place, and needed.
    Required,
    /// By its place, if at all.
    Optional,
    /// `--name VALUE`.
    Option,
    /// `--name`.
    Flag,
}

/// One parameter of a command.
#[derive(Clone, Copy, Debug)]
pub struct Param {
    /// Its name in a request, and after `--`.
    pub name: &'static str,
    /// The key of its help, whose `.value` names the value.
    pub help: &'static str,
    /// How it is typed.
    pub kind: ParamKind,
    /// Whether it may be given several times.
    pub repeats: bool,
    /// Whether a leading `@` is part of the value, and not the name of a file that holds it.
    pub verbatim: bool,
}

impl Param {
    const fn new(name: &'static str, help: &'static str, kind: ParamKind) -> Self {
        Self { name, help, kind, repeats: false, verbatim: false }
    }

    /// A value that must be given, by its place.
    pub const fn required(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, ParamKind::Required)
    }

    /// A value that may be given, by its place.
    pub const fn optional(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, ParamKind::Optional)
    }

    /// `--name VALUE`.
    pub const fn option(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, ParamKind::Option)
    }

    /// `--name`.
    pub const fn flag(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, ParamKind::Flag)
    }

    /// The same, allowed several times.
    pub const fn repeated(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// The same, for a file's name or free text, which may start with `@`.
    pub const fn verbatim(self) -> Self {
        Self { verbatim: true, ..self }
    }

    /// Whether it is typed by its place.
    pub fn is_positional(&self) -> bool {
        matches!(self.kind, ParamKind::Required | ParamKind::Optional)
    }
}
