//! A date as it is typed: `1887-12-22` or `22/12/1887`.

use recrea::magic::DateError;

use crate::{Arg, Choice, Message};

#[derive(Clone, Copy)]
pub(super) struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    /// The year is whichever end has three digits or more. The calendar is not consulted.
    pub fn parse(typed: &str) -> Result<Self, Message> {
        let unreadable = || msg!("birthday-error-date", typed = Arg::excerpt(typed));
        let fields = typed.split(|c: char| c.is_whitespace() || "-/.".contains(c));
        let fields = Vec::from_iter(fields.filter(|field| !field.is_empty()).take(4));
        let digits = |field: &&str| field.bytes().all(|byte| byte.is_ascii_digit());
        let fields = match fields[..] {
            _ if !fields.iter().all(digits) => return Err(unreadable()),
            [year, month, day] if year.len() > 2 => [year, month, day],
            [day, month, year] if year.len() > 2 => [year, month, day],
            [_, _, _] => return Err(msg!("birthday-error-century")),
            _ => return Err(unreadable()),
        };
        let [year, month, day] = fields.map(|field| field.parse().unwrap_or(u32::MAX));
        Ok(Self { year, month, day })
    }

    pub fn iso(self) -> String {
        format!("{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }

    /// "22 December 1887".
    pub fn words(self) -> Message {
        let year = self.year.to_string();
        msg!("birthday-date", day = self.day, month = self.month_name(), year = year)
    }

    pub fn refusal(self, error: DateError) -> Message {
        match error {
            DateError::Day { days } => {
                let year = self.year.to_string();
                msg!("birthday-error-day", month = self.month_name(), year = year, days = days)
            }
            DateError::Month => msg!("birthday-error-month"),
            _ => msg!("birthday-error-year"),
        }
    }

    fn month_name(self) -> Message {
        const MONTHS: [&str; 12] =
            ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
        msg!("birthday-month", month = Choice(MONTHS[(self.month as usize + 11) % 12]))
    }
}
