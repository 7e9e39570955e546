//! A date of the Gregorian calendar.

use std::fmt;
use std::str::FromStr;

/// Why there is no such date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DateError {
    /// The text is not three numbers.
    #[error("a date is written 1887-12-22 or 22/12/1887")]
    Unreadable,
    /// Neither end has three digits or more.
    #[error("the year is not written in full")]
    ShortYear,
    /// Years run from 1 to 9999.
    #[error("the year is not from 1 to 9999")]
    Year,
    /// Months run from 1 to 12.
    #[error("the month is not from 1 to 12")]
    Month,
    /// The month has no such day.
    #[error("the day is not from 1 to {days}")]
    Day {
        /// The year.
        year: u32,
        /// The month, from 1.
        month: u32,
        /// The length of that month in that year.
        days: u32,
    },
}

/// A date, which is read from `1887-12-22` or `22/12/1887` and written as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Date {
    /// From 1 to 9999.
    pub year: u32,
    /// From 1 to 12.
    pub month: u32,
    /// From 1.
    pub day: u32,
}

impl Date {
    /// The date, if the calendar has it.
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self, DateError> {
        let leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let days = match month {
            _ if !(1..=9999).contains(&year) => return Err(DateError::Year),
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return Err(DateError::Month),
        };
        let date = (1..=days).contains(&day).then_some(Self { year, month, day });
        date.ok_or(DateError::Day { year, month, days })
    }
}

impl FromStr for Date {
    type Err = DateError;

    /// The year is whichever end has three digits or more.
    fn from_str(text: &str) -> Result<Self, DateError> {
        let fields = text.split(|c: char| c.is_whitespace() || "-/.".contains(c));
        let fields = Vec::from_iter(fields.filter(|field| !field.is_empty()).take(4));
        let digits = |field: &&str| field.bytes().all(|byte| byte.is_ascii_digit());
        let fields = match fields[..] {
            _ if !fields.iter().all(digits) => return Err(DateError::Unreadable),
            [year, month, day] | [day, month, year] if year.len() > 2 => [year, month, day],
            [_, _, _] => return Err(DateError::ShortYear),
            _ => return Err(DateError::Unreadable),
        };
        let [year, month, day] = fields.map(|field| field.parse().unwrap_or(u32::MAX));
        Self::new(year, month, day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
