//! `magic birthday`: a square whose first row is a date.

use recrea::magic::{Birthday, BirthdayFlaw, CellPattern, Date, DateError, Place, Square};
use recrea_document::{Block, Cell, Document, Picture, Shape, Text, Tone};
use serde::Serialize;

use crate::shared::{GRID_FORMATS, GridOutput, square_picture};
use crate::{Arg, Call, Choice, Command, Decimal, Format, Lang, Message, Output, Param, Result};

pub(super) const DATE: Param<Date> = Param::required("date", "help-birthday-date", |it| {
    it.text.parse().map_err(|error| it.blame(refusal(error, it.text)))
});

const NAME: Param<String> = Param::option("name", "help-birthday-name", |it| {
    let name = Vec::from_iter(it.text.split_whitespace()).join(" ");
    let fits = name.chars().count() <= LONGEST_NAME && !name.contains(char::is_control);
    fits.then_some(name).ok_or_else(|| it.blame(msg!("birthday-error-name", most = LONGEST_NAME)))
})
.verbatim();

const LONGEST_NAME: usize = 40;

pub(super) const COMMAND: Command = Command::new("magic birthday", run)
    .taking(&[&[DATE.spec, NAME.spec]])
    .writing(GRID_FORMATS)
    .examples(&["1887-12-22", "14/03/2015 --name Camille -o birthday.svg"]);

pub(super) struct Card {
    pub birthday: Birthday,
    name: Option<String>,
}

#[derive(Serialize)]
struct BirthdayJson<'a> {
    date: Decimal<Date>,
    constant: i64,
    method: &'static str,
    flaw: Option<&'static str>,
    rows: &'a Square,
}

fn refusal(error: DateError, typed: &str) -> Message {
    match error {
        DateError::Day { year, month, days } => {
            let (month, year) = (month_name(month), year.to_string());
            msg!("birthday-error-day", month, year, days)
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
    pub fn read(call: &Call) -> Result<Self> {
        let name = NAME.given(call)?.filter(|name| !name.is_empty());
        Ok(Self { birthday: DATE.get(call)?.into(), name })
    }

    fn dedication(&self, lang: Lang) -> Option<Text> {
        self.name.as_ref().map(|name| say!(lang, "page-birthday-for", name))
    }

    /// The square under its dedication and its title, for a file.
    fn titled_picture(&self, lang: Lang) -> Picture {
        const WIDTH: f64 = 480.0;
        const LINE: f64 = 36.0;
        let square = self.picture(lang);
        let lines = Vec::from_iter(self.dedication(lang).into_iter().chain([self.title(lang)]));
        let top = LINE * (lines.len() as f64 + 0.6);
        let description = format!("{}. {}", Text::join(lines.clone(), ". "), square.description);
        let mut card = Picture::new((WIDTH, top + square.size.1 + LINE / 2.0), description);
        for (line, rank) in lines.into_iter().zip(1..) {
            let size = (1.3 * WIDTH / line.to_string().chars().count() as f64).min(24.0);
            let at = (WIDTH / 2.0, LINE * f64::from(rank) - 6.0);
            card.push(Shape::label(at, line.strong(), size));
        }
        card.push(Shape::moved(((WIDTH - square.size.0) / 2.0, top), square.shapes));
        card
    }

    pub fn title(&self, lang: Lang) -> Text {
        let Date { year, month, day, .. } = self.birthday.date;
        let (month, year) = (month_name(month), year.to_string());
        let date = msg!("birthday-date", day, month, year);
        say!(lang, "birthday-title", date)
    }

    pub fn cells(&self, tone: impl Fn(Place) -> Tone) -> Square<Cell> {
        let mut tones = self.birthday.square.places().map(tone);
        self.birthday.square.map(|it| Cell::toned(it.to_string(), tones.next().unwrap_or_default()))
    }

    fn dated_cells(&self) -> Square<Cell> {
        self.cells(|(row, _)| if row == 0 { Tone::Accent } else { Tone::Plain })
    }

    pub fn picture(&self, lang: Lang) -> Picture {
        let rows =
            self.birthday.square.rows().map(|row| Text::join(row.iter().map(i64::to_string), ", "));
        let description = say!(lang, "birthday-picture", rows = Text::join(rows, " / "));
        square_picture(&self.dated_cells(), description)
    }

    /// A pattern's name, and the addition of its first group.
    pub fn addition(&self, pattern: CellPattern, lang: Lang) -> (Text, Text) {
        let terms = pattern.numbers(&self.birthday.square, 0).map(|number| number.to_string());
        let addition = Text::join(terms, " + ") + format!(" = {}", self.birthday.constant);
        (say!(lang, "birthday-pattern", pattern = Choice(pattern.into())), addition)
    }

    pub fn origin(&self) -> Message {
        self.flaw().unwrap_or(msg!("birthday-origin", template = self.birthday.from_template))
    }

    fn flaw(&self) -> Option<Message> {
        let flaw = self.birthday.flaw?;
        let number = match flaw {
            BirthdayFlaw::Repeat(number) | BirthdayFlaw::NoPair(number) => number,
            _ => self.birthday.constant,
        };
        Some(msg!("birthday-flaw", flaw = Choice(flaw.into()), number))
    }
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (card, lang) = (Card::read(call)?, call.lang());
    let Birthday { date, constant, from_template, flaw, ref square, .. } = card.birthday;
    (out.verdict, out.caveat) = (flaw.is_none(), card.flaw());
    match out.format {
        Format::Text => {
            out.show(Document::titled(card.title(lang)))?;
            card.dedication(lang).map_or(Ok(()), |dedication| out.show(dedication))?;
            out.show(Block::Grid(card.dated_cells().rows().map(<[_]>::to_vec).collect()))?;
            out.notes(if flaw.is_none() { Tone::Good } else { Tone::Bad }, [card.origin()])?;
            out.show(say!(lang, "birthday-sum", sum = constant))?;
            out.show(Block::Facts(
                card.birthday.patterns().map(|it| card.addition(it, lang)).collect(),
            ))
        }
        Format::Json => {
            let method = if from_template { "ramanujan" } else { "search" };
            let (date, flaw) = (Decimal(date), flaw.map(Into::into));
            out.json(&BirthdayJson { date, constant, method, flaw, rows: square })
        }
        Format::Svg => out.svg(&card.titled_picture(lang)),
        _ => GridOutput::integers(square).write(out),
    }
}
