//! One value of a parameter as it was typed, and the usual ways to read it.

use std::ops::RangeInclusive;

use recrea::Natural;
use recrea_document::Text;
use recrea_formats::integer::{self, IntegerError};
use strum::VariantArray;

use crate::{Arg, Call, Lang, Message, ParamSpec, Problem};

/// What a [`Param`](crate::Param) reads. Each error names the parameter.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    /// For the language, and for the parameters that this one depends on.
    pub call: &'a Call<'a>,
    /// The text to read.
    pub text: &'a str,
    pub(super) spec: ParamSpec,
}

impl Typed<'_> {
    /// Says what is wrong with it, after the parameter's name.
    pub fn blame(self, reason: Message) -> Problem {
        self.spec.blame(self.call, reason)
    }

    /// The text itself.
    pub fn string(self) -> Result<String, Problem> {
        Ok(self.text.to_owned())
    }

    /// The text, trimmed; if it is a number with its thousands set apart as a language prints them,
    /// its digits alone. A lone comma is decimal in French, so it stays.
    pub fn ungrouped(self) -> String {
        let text = self.text.trim();
        let has_commas = self.call.lang() == Lang::En || text.matches(',').count() > 1;
        let groups = text.split(|sign: char| sign.is_whitespace() || (sign == ',' && has_commas));
        let is_group = |(index, group): (usize, &str)| {
            (if index == 0 { 1 } else { 3 }..=3).contains(&group.len())
                && group.bytes().all(|byte| byte.is_ascii_digit())
        };
        if groups.clone().enumerate().all(is_group) { groups.collect() } else { text.to_owned() }
    }

    /// A whole number of any size: `10^6`, `2^64-1`.
    pub fn natural(self) -> Result<Natural, Problem> {
        integer::parse(&self.ungrouped()).map_err(|error| self.not_integer(error))
    }

    /// A whole number within limits.
    pub fn integer<T: TryFrom<u64>>(self, limits: RangeInclusive<u64>) -> Result<T, Problem> {
        self.within(&self.natural()?, &limits)
    }

    /// `A..B`, or one number, within limits.
    pub fn range<T: TryFrom<u64>>(
        self,
        limits: RangeInclusive<u64>,
    ) -> Result<RangeInclusive<T>, Problem> {
        let (low, high) =
            integer::parse_range(self.text).map_err(|error| self.not_integer(error))?;
        if low > high {
            return Err(self.blame(msg!("error-empty-range")));
        }
        Ok(self.within(&low, &limits)?..=self.within(&high, &limits)?)
    }

    /// The value that it names, whatever its case and accents. A catalogue may list other names,
    /// apart by commas: `alias-method-siamese = siamoise`.
    pub fn choice<T: Clone>(self, choices: &[(&str, T)]) -> Result<T, Problem> {
        let (name, wanted) = (self.spec.name, folded(self.text));
        let aliased = |choice: &str| {
            let lists = Lang::ALL.map(|lang| lang.optional(format!("alias-{name}-{choice}")));
            let named = |list: &Text| list.to_string().split(',').any(|it| folded(it) == wanted);
            lists.iter().flatten().any(named)
        };
        let found = choices.iter().find(|(choice, _)| folded(choice) == wanted);
        let found = found.or_else(|| choices.iter().find(|(choice, _)| aliased(choice)));
        found.map(|(_, value)| value.clone()).ok_or_else(|| {
            let names = self.call.lang().one_of(choices.iter().map(|(name, _)| Text::code(*name)));
            self.blame(msg!("error-choice", typed = Arg::excerpt(self.text), choices = names))
        })
    }

    /// One of `values`, by the name that `name` gives it.
    pub fn among<T: Copy>(self, values: &[T], name: fn(T) -> &'static str) -> Result<T, Problem> {
        self.choice(&Vec::from_iter(values.iter().map(|&value| (name(value), value))))
    }

    /// Any variant of an enum.
    pub fn variant<T: VariantArray + Copy + Into<&'static str>>(self) -> Result<T, Problem> {
        self.among(T::VARIANTS, T::into)
    }

    /// Several values, apart by commas.
    pub fn list<T>(self, read: impl Fn(Self) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
        self.text.split(',').map(|text| read(Self { text, ..self })).collect()
    }

    fn not_integer(self, error: IntegerError) -> Problem {
        let (name, typed) = (self.spec.label(self.call), Arg::excerpt(self.text));
        Problem::refused(match error {
            IntegerError::Unreadable => msg!("error-not-integer", name, typed),
            IntegerError::Negative => msg!("error-negative", name, typed),
            IntegerError::TooLarge => {
                msg!("error-too-long", name, typed, most = integer::MAX_DIGITS)
            }
        })
    }

    fn within<T: TryFrom<u64>>(
        self,
        value: &Natural,
        limits: &RangeInclusive<u64>,
    ) -> Result<T, Problem> {
        let value = value.to_u64().filter(|value| limits.contains(value));
        value.and_then(|value| T::try_from(value).ok()).ok_or_else(|| {
            let (typed, least, most) = (Arg::excerpt(self.text), *limits.start(), *limits.end());
            self.blame(msg!("error-limits", typed, least, most))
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
