//! A request in the hands of a host: its arguments read as values, with errors that name them.

mod input;

use std::ops::RangeInclusive;

use recrea::{Natural, Watch};
use recrea_document::Text;
use recrea_formats::integer::{self, IntegerError};

pub use input::{Files, Input};

use crate::{Arg, Command, Format, Lang, Message, ParamSpec, Problem};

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

/// What a command is run with. Each reader gives `None` for a parameter that was left out.
pub struct Call<'a> {
    /// What was asked.
    pub request: Request,
    /// What the answer will be written as; `None` for the page's view.
    pub format: Option<Format>,
    /// Who asks.
    pub host: Host<'a>,
}

type Read<T> = Result<Option<T>, Problem>;

impl Call<'_> {
    /// The language of the words.
    pub fn lang(&self) -> Lang {
        self.request.lang
    }

    /// The handle for long work.
    pub fn watch(&self) -> &Watch {
        &self.host.watch
    }

    /// Every name and value given, in the order typed.
    pub fn args(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.request.args.iter().map(|(param, value)| (param.name, value.as_str()))
    }

    /// Every value of one parameter.
    pub fn texts(&self, name: &str) -> impl Iterator<Item = &str> {
        self.args().filter(move |(given, _)| *given == name).map(|(_, value)| value)
    }

    /// A parameter, as typed.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.texts(name).last()
    }

    /// Whether a flag, or any parameter, was given.
    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// Turns a reader's `None` into an error: `call.need("order", call.integer("order", 1..=9)?)?`.
    pub fn need<T>(&self, name: &str, value: Option<T>) -> Result<T, Problem> {
        value.ok_or_else(|| msg!("error-missing", name = self.label(name)).into())
    }

    /// Refuses two parameters that exclude each other.
    pub fn not_both(&self, first: &str, second: &str) -> Result<(), Problem> {
        if self.has(first) && self.has(second) {
            let (first, second) = (self.label(first), self.label(second));
            return Err(msg!("error-conflict", first = first, second = second).into());
        }
        Ok(())
    }

    /// A parameter as the help names it: `--pegs`, `ORDER`.
    pub fn label(&self, name: &str) -> Text {
        let param = self.request.command.param(name).filter(|param| param.is_positional());
        let value = param.and_then(|param| self.lang().attribute(param.help, "value"));
        value.unwrap_or_else(|| Text::code(format!("--{name}")))
    }

    /// Says what is wrong with a parameter, after its name.
    pub fn blame(&self, name: &str, reason: Message) -> Problem {
        msg!("error-in", name = self.label(name), reason = reason).into()
    }

    /// A whole number of any size: `10^6`, `2^64-1`.
    pub fn natural(&self, name: &str) -> Read<Natural> {
        self.parsed(name, integer::parse)
    }

    /// A whole number within limits.
    pub fn integer<T: TryFrom<u64>>(&self, name: &str, limits: RangeInclusive<u64>) -> Read<T> {
        self.natural(name)?.map(|value| self.within(name, &value, &limits)).transpose()
    }

    /// `A..B`, or one number, within limits.
    pub fn range<T: TryFrom<u64>>(
        &self,
        name: &str,
        limits: RangeInclusive<u64>,
    ) -> Read<RangeInclusive<T>> {
        let Some((low, high)) = self.parsed(name, integer::parse_range)? else { return Ok(None) };
        if low > high {
            return Err(self.blame(name, msg!("error-empty-range")));
        }
        Ok(Some(self.within(name, &low, &limits)?..=self.within(name, &high, &limits)?))
    }

    /// `--seed`.
    pub fn seed(&self) -> Read<u64> {
        self.integer("seed", 0..=u64::MAX)
    }

    /// One of several named values. See [`Call::pick`].
    pub fn choice<T: Clone>(&self, name: &str, choices: &[(&str, T)]) -> Read<T> {
        self.text(name).map(|typed| self.pick(name, typed, choices)).transpose()
    }

    /// Several named values, apart by commas or repeated.
    pub fn choices<T: Clone>(&self, name: &str, choices: &[(&str, T)]) -> Result<Vec<T>, Problem> {
        let typed = self.texts(name).flat_map(|list| list.split(','));
        typed.map(|typed| self.pick(name, typed, choices)).collect()
    }

    /// The value that `typed` names, whatever its case and accents. A catalogue may list other
    /// names, apart by commas: `alias-method-siamese = siamoise`.
    pub fn pick<T: Clone>(
        &self,
        name: &str,
        typed: &str,
        choices: &[(&str, T)],
    ) -> Result<T, Problem> {
        let wanted = folded(typed);
        let aliased = |choice: &str| {
            let lists = Lang::ALL.map(|lang| lang.optional(format!("alias-{name}-{choice}")));
            let named = |list: &Text| list.to_string().split(',').any(|it| folded(it) == wanted);
            lists.iter().flatten().any(named)
        };
        let found = choices.iter().find(|(choice, _)| folded(choice) == wanted);
        let found = found.or_else(|| choices.iter().find(|(choice, _)| aliased(choice)));
        found.map(|(_, value)| value.clone()).ok_or_else(|| {
            let choices = self.lang().one_of(choices.iter().map(|(choice, _)| Text::code(*choice)));
            self.blame(name, msg!("error-choice", typed = Arg::excerpt(typed), choices = choices))
        })
    }

    fn parsed<T>(&self, name: &str, parse: fn(&str) -> Result<T, IntegerError>) -> Read<T> {
        let Some(typed) = self.text(name) else { return Ok(None) };
        parse(typed).map(Some).map_err(|error| {
            let (name, typed) = (self.label(name), Arg::excerpt(typed));
            Problem::refused(match error {
                IntegerError::Unreadable => msg!("error-not-integer", name = name, typed = typed),
                IntegerError::Negative => msg!("error-negative", name = name, typed = typed),
                IntegerError::TooLarge => {
                    msg!("error-too-long", name = name, typed = typed, most = integer::MAX_DIGITS)
                }
            })
        })
    }

    fn within<T: TryFrom<u64>>(
        &self,
        name: &str,
        value: &Natural,
        limits: &RangeInclusive<u64>,
    ) -> Result<T, Problem> {
        let value = value.to_u64().filter(|value| limits.contains(value));
        value.and_then(|value| T::try_from(value).ok()).ok_or_else(|| {
            let typed = Arg::excerpt(self.text(name).unwrap_or_default());
            let (least, most) = (*limits.start(), *limits.end());
            self.blame(name, msg!("error-limits", typed = typed, least = least, most = most))
        })
    }
}

/// Lower case, with no accent, and a hyphen for a space.
fn folded(name: &str) -> String {
    let fold = |letter| match letter {
        'à' | 'â' => 'a',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' => 'o',
        'ù' | 'û' => 'u',
        'ç' => 'c',
        ' ' | '_' | '\'' | '’' => '-',
        other => other,
    };
    name.trim().to_lowercase().chars().map(fold).collect()
}
