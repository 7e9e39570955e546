//! A parameter, defined once: its name, help, limits and default.

use recrea_document::Text;

use crate::{Call, Input, Message, Problem, Typed};

/// A parameter whose value is a `T`.
///
/// ```
/// # use recrea_present::Param;
/// const BASE: Param<u32> = Param::option("base", "help-base", |it| it.integer(2..=36)).or("10");
/// ```
pub struct Param<T = ()> {
    /// What a command lists.
    pub spec: ParamSpec,
    read: Reader<T>,
    default: Option<&'static str>,
}

type Reader<T> = fn(Typed) -> Result<T, Problem>;

impl Param {
    /// `--name`.
    pub const fn flag(name: &'static str, help: &'static str) -> Self {
        Self::new(name, help, ParamKind::Flag, |_| Ok(()))
    }
}

impl<T> Param<T> {
    const fn new(name: &'static str, help: &'static str, kind: ParamKind, read: Reader<T>) -> Self {
        let spec = ParamSpec { name, help, kind, repeats: false, verbatim: false };
        Self { spec, read, default: None }
    }

    /// A value that must be given, by its place.
    pub const fn required(name: &'static str, help: &'static str, read: Reader<T>) -> Self {
        Self::new(name, help, ParamKind::Required, read)
    }

    /// A value that may be given, by its place.
    pub const fn optional(name: &'static str, help: &'static str, read: Reader<T>) -> Self {
        Self::new(name, help, ParamKind::Optional, read)
    }

    /// `--name VALUE`.
    pub const fn option(name: &'static str, help: &'static str, read: Reader<T>) -> Self {
        Self::new(name, help, ParamKind::Option, read)
    }

    /// The same with a default, written as a user would type it.
    pub const fn or(self, default: &'static str) -> Self {
        Self { default: Some(default), ..self }
    }

    /// The same, allowed several times.
    pub const fn repeated(self) -> Self {
        Self { spec: ParamSpec { repeats: true, ..self.spec }, ..self }
    }

    /// The same, for a file's name or free text, which may start with `@`.
    pub const fn verbatim(self) -> Self {
        Self { spec: ParamSpec { verbatim: true, ..self.spec }, ..self }
    }

    /// Its value or its default. With neither, it is reported missing.
    pub fn get(&self, call: &Call) -> Result<T, Problem> {
        let missing = || msg!("error-missing", name = self.label(call));
        self.parse(call, self.text(call).or(self.default).ok_or_else(missing)?)
    }

    /// Its value, if the user gave one.
    pub fn given(&self, call: &Call) -> Result<Option<T>, Problem> {
        self.text(call).map(|text| self.parse(call, text)).transpose()
    }

    /// Each of its values, in the order typed.
    pub fn all(&self, call: &Call) -> Result<Vec<T>, Problem> {
        self.texts(call).map(|text| self.parse(call, text)).collect()
    }

    /// Reads a text from elsewhere as a value of this parameter.
    pub fn parse(&self, call: &Call, text: &str) -> Result<T, Problem> {
        (self.read)(Typed { call, spec: self.spec, text })
    }

    /// Whether the user gave it: the value of a flag.
    pub fn is_given(&self, call: &Call) -> bool {
        self.text(call).is_some()
    }

    /// What the user typed for it.
    pub fn text<'a>(&self, call: &'a Call) -> Option<&'a str> {
        self.texts(call).last()
    }

    fn texts<'a>(&self, call: &'a Call) -> impl Iterator<Item = &'a str> + use<'a, T> {
        let name = self.spec.name;
        let given = call.request.args.iter().filter(move |(spec, _)| spec.name == name);
        given.map(|(_, text)| text.as_str())
    }

    /// Opens the file that it names; left out, or `-`, it is standard input.
    pub fn open<'a>(&self, call: &'a Call) -> Result<Input<'a>, Problem> {
        call.open(self.text(call))
    }

    /// Refuses a call that gives both.
    pub fn excludes<U>(&self, other: &Param<U>, call: &Call) -> Result<(), Problem> {
        if self.is_given(call) && other.is_given(call) {
            let (first, second) = (self.label(call), other.label(call));
            return Err(msg!("error-conflict", first, second).into());
        }
        Ok(())
    }

    /// See [`ParamSpec::label`].
    pub fn label(&self, call: &Call) -> Text {
        self.spec.label(call)
    }

    /// See [`ParamSpec::blame`].
    pub fn blame(&self, call: &Call, reason: Message) -> Problem {
        self.spec.blame(call, reason)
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

/// What the command line's grammar and its help know of a [`Param`].
#[derive(Clone, Copy, Debug)]
pub struct ParamSpec {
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

impl ParamSpec {
    /// Its name in a message: `--pegs` or `ORDER`, as in the help. In a page's view it is the name
    /// of the page's control, which is the `.label` of its help.
    pub fn label(&self, call: &Call) -> Text {
        let lang = call.lang();
        match call.format {
            None => lang.attribute(self.help, "label").unwrap_or_else(|| say!(lang, "setting")),
            Some(_) if self.is_positional() => {
                lang.attribute(self.help, "value").unwrap_or_else(|| self.name.into())
            }
            Some(_) => Text::code(format!("--{}", self.name)),
        }
    }

    /// Says what is wrong with it, after its name.
    pub fn blame(&self, call: &Call, reason: Message) -> Problem {
        msg!("error-in", name = self.label(call), reason).into()
    }

    /// Whether it is typed by its place.
    pub fn is_positional(&self) -> bool {
        matches!(self.kind, ParamKind::Required | ParamKind::Optional)
    }
}
