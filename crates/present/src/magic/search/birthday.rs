//! `magic birthday`: a square whose first row is a date.

use recrea::magic::{Birthday, BirthdayFlaw, CellPattern, Date, DateError, Place, Square};
use recrea_document::{Block, Cell, Document, Picture, Text, Tone};
use serde::Serialize;

use crate::shared::{GRID_FORMATS, GridOutput, square_picture};
use crate::{
    Answer, Arg, Audience, Choice, Command, Decimal, Format, Lang, Message, Output, Param, Problem,
    Verdict,
};

pub(super) const DATE: Param<Date> = Param::required("date", "help-birthday-date", |it| {
    it.text.parse().map_err(|error| it.blame(refusal(error, it.text)))
});

pub(super) const COMMAND: Command = Command {
    path: "magic birthday",
    audience: Audience::Everyone,
    params: &[&[DATE.spec]],
    formats: GRID_FORMATS,
    examples: &["1887-12-22", "14/03/2015 -o birthday.svg"],
    run: |call| Ok(Box::new(Card(DATE.get(call)?.into()))),
};

pub(super) struct Card(pub Birthday);

#[derive(Serialize)]
struct BirthdayJson<'a> {
    date: Decimal<Date>,
    constant: i64,
    method: &'static str,
    flaw: Option<&'static str>,
    rows: Vec<&'a [i64]>,
}

fn refusal(error: DateError, typed: &str) -> Message {
    match error {
        DateError::Day { year, month, days } => {
            let (month, year) = (month_name(month), year.to_string());
            msg!("birthday-error-day", month = month, year = year, days = days)
        }
        DateError::Month => msg!("birthday-error-month"),
        DateError::Year => msg!("birthday-error-year"),
        DateError::ShortYear => msg!("birthday-error-century"),
        _ => msg!("birthday-error-date", typed = Arg::excerpt(typed)),
    }
}

fn month_name(month: u32) -> Message {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    msg!("birthday-month", month = Choice(MONTHS[month as usize - 1]))
}

impl Card {
    pub fn title(&self, lang: Lang) -> Text {
        let Date { year, month, day, .. } = self.0.date;
        let (month, year) = (month_name(month), year.to_string());
        let date = msg!("birthday-date", day = day, month = month, year = year);
        say!(lang, "birthday-title", date = date)
    }

    pub fn cells(&self, tone: impl Fn(Place) -> Tone) -> Square<Cell> {
        let mut tones = (0..16).map(|index| tone((index / 4, index % 4)));
        self.0.square.map(|it| Cell::toned(it.to_string(), tones.next().unwrap_or(Tone::Plain)))
    }

    fn dated_cells(&self) -> Square<Cell> {
        self.cells(|(row, _)| if row == 0 { Tone::Accent } else { Tone::Plain })
    }

    pub fn picture(&self, lang: Lang) -> Picture {
        let rows = self.0.square.rows().map(|row| Text::join(row.iter().map(i64::to_string), ", "));
        let description = say!(lang, "birthday-picture", rows = Text::join(rows, " / "));
        square_picture(&self.dated_cells(), description)
    }

    /// A pattern's name, and the addition of its first group.
    pub fn addition(&self, pattern: CellPattern, lang: Lang) -> (Text, Text) {
        let terms = pattern.numbers(&self.0.square, 0).map(|number| number.to_string());
        let addition = Text::join(terms, " + ") + format!(" = {}", self.0.constant);
        (say!(lang, "birthday-pattern", pattern = Choice(pattern.into())), addition)
    }

    pub fn origin(&self) -> Message {
        self.caveat().unwrap_or_else(|| msg!("birthday-origin", template = self.0.from_template))
    }
}

impl Answer for Card {
    fn verdict(&self) -> Verdict {
        self.0.flaw.is_none().into()
    }

    fn caveat(&self) -> Option<Message> {
        let flaw = self.0.flaw?;
        let number = match flaw {
            BirthdayFlaw::Repeat(number) | BirthdayFlaw::NoPair(number) => number,
            _ => self.0.constant,
        };
        Some(msg!("birthday-flaw", flaw = Choice(flaw.into()), number = number))
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        out.json(&BirthdayJson {
            date: Decimal(self.0.date),
            constant: self.0.constant,
            method: if self.0.from_template { "ramanujan" } else { "search" },
            flaw: self.0.flaw.map(Into::into),
            rows: self.0.square.rows().collect(),
        })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::titled(self.title(lang));
        let tone = if self.0.flaw.is_none() { Tone::Good } else { Tone::Bad };
        let grid = self.dated_cells().rows().map(<[_]>::to_vec).collect();
        document
            .figure(self.picture(lang), Block::Grid(grid))
            .note(tone, lang.say(&self.origin()))
            .paragraph(say!(lang, "birthday-sum", sum = self.0.constant))
            .push(Block::Facts(self.0.patterns().map(|it| self.addition(it, lang)).collect()));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Text | Format::Json => out.standard(self),
            Format::Svg => out.svg(&self.picture(out.lang)),
            _ => GridOutput::integers(&self.0.square).write(out),
        }
    }
}
