//! `magic birthday`: a square whose first row is a date.

use recrea::magic::{Birthday, BirthdayFlaw, Square};
use recrea_document::render::{html, svg};
use recrea_document::{Block, Cell, Document, Picture, Text, Tone};
use serde_json::{Value, json};

use super::date::Date;
use crate::magic::output::{self, Grid};
use crate::{
    Answer, Answered, Audience, Call, Choice, Command, Format, Lang, Message, Object, Output,
    ParamSpec, Problem, Verdict,
};

pub(super) const COMMAND: Command = Command {
    path: "magic birthday",
    audience: Audience::Everyone,
    params: &[&[ParamSpec::required("date", "help-birthday-date")]],
    formats: output::FORMATS,
    examples: &["1887-12-22", "14/03/2015 -o birthday.svg"],
    run,
};

/// Groups of four cells that may have the sum: a digit for each cell, and a dot for no group.
const PATTERNS: [(&str, &[u8; 16]); 6] = [
    ("rows", b"0000111122223333"),
    ("columns", b"0123012301230123"),
    ("diagonals", b"0..1.01..10.1..0"),
    ("corners", b"0..0.11..11.0..0"),
    ("sides", b".00.1..11..1.00."),
    ("quarters", b"0011001122332233"),
];

struct Card {
    date: Date,
    birthday: Birthday,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let blame = |reason| call.blame("date", reason);
    let date = Date::parse(call.need("date", call.text("date"))?).map_err(blame)?;
    let birthday = Birthday::new(date.year, date.month, date.day);
    Ok(Box::new(Card { date, birthday: birthday.map_err(|error| blame(date.refusal(error)))? }))
}

impl Card {
    /// The flaw's identifier, and the number that it is about.
    fn flaw(&self) -> Option<(&'static str, i64)> {
        Some(match self.birthday.flaw? {
            BirthdayFlaw::Zero => ("zero", 0),
            BirthdayFlaw::Repeat(number) => ("repeat", number),
            BirthdayFlaw::SmallSum => ("small-sum", self.birthday.constant),
            BirthdayFlaw::NoPair(sum) => ("no-pair", sum),
            _ => ("exhausted", 0),
        })
    }

    fn cells(&self, tone: impl Fn(usize) -> Tone) -> Square<Cell> {
        let mut indices = 0..;
        self.birthday.square.map(|number| {
            Cell::toned(number.to_string(), indices.next().map_or(Tone::Plain, &tone))
        })
    }

    fn dated_cells(&self) -> Square<Cell> {
        self.cells(|index| if index < 4 { Tone::Accent } else { Tone::Plain })
    }

    fn picture(&self, lang: Lang) -> Picture {
        let rows =
            self.birthday.square.rows().map(|row| Text::join(row.iter().map(i64::to_string), ", "));
        output::picture(
            &self.dated_cells(),
            say!(lang, "birthday-picture", rows = Text::join(rows, " / ")),
        )
    }

    /// Each pattern that holds: its name, its picture, and the addition of its first group.
    fn patterns(&self, lang: Lang) -> impl Iterator<Item = (Text, Picture, Text)> {
        let Birthday { square, constant, .. } = &self.birthday;
        PATTERNS.into_iter().filter_map(move |(name, groups)| {
            let group = |digit| {
                square
                    .cells()
                    .iter()
                    .zip(groups)
                    .filter(move |&(_, &own)| own == digit)
                    .map(|(number, _)| number)
            };
            let mut digits = groups.iter().filter(|digit| digit.is_ascii_digit());
            digits.all(|&digit| group(digit).sum::<i64>() == *constant).then(|| {
                let name = say!(lang, "birthday-pattern", pattern = Choice(name));
                let tone =
                    |index: usize| groups[index].checked_sub(b'0').map_or(Tone::Plain, Tone::Hue);
                let picture = output::picture(&self.cells(tone), &name);
                let terms = Text::join(group(b'0').map(i64::to_string), " + ");
                (name, picture, terms + format!(" = {constant}"))
            })
        })
    }

    fn origin(&self) -> Message {
        let reason = self.caveat();
        reason.unwrap_or_else(|| msg!("birthday-origin", template = self.birthday.from_template))
    }
}

impl Answer for Card {
    fn verdict(&self) -> Verdict {
        self.birthday.flaw.is_none().into()
    }

    fn caveat(&self) -> Option<Message> {
        let (flaw, number) = self.flaw()?;
        Some(msg!("birthday-flaw", flaw = Choice(flaw), number = number))
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(Object::new()
            .with("date", self.date.iso())
            .with("constant", self.birthday.constant)
            .with("method", if self.birthday.from_template { "ramanujan" } else { "search" })
            .with("flaw", self.flaw().map(|(flaw, _)| flaw))
            .list("rows", self.birthday.square.rows()))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = Document::titled(say!(lang, "birthday-title", date = self.date.words()));
        let tone = if self.birthday.flaw.is_none() { Tone::Good } else { Tone::Bad };
        let grid = self.dated_cells().rows().map(<[_]>::to_vec).collect();
        let sums = self.patterns(lang).map(|(name, _, addition)| (name, addition));
        document
            .figure(self.picture(lang), Block::Grid(grid))
            .note(tone, lang.say(&self.origin()))
            .paragraph(say!(lang, "birthday-sum", sum = self.birthday.constant))
            .push(Block::Facts(sums.collect()));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Text | Format::Json => out.standard(self),
            Format::Svg => out.svg(&self.picture(out.lang)),
            _ => Grid::integers(&self.birthday.square).write(out),
        }
    }

    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        let patterns = self.patterns(lang).map(|(name, picture, addition)| {
            let (name, addition) = (name.to_string(), addition.to_string());
            json!({ "name": name, "svg": svg::element(&picture), "addition": addition })
        });
        Ok(json!({
            "date": self.date.iso(),
            "title": say!(lang, "birthday-title", date = self.date.words()).to_string(),
            "svg": svg::element(&self.picture(lang)),
            "sum": html::text(&say!(lang, "birthday-sum", sum = self.birthday.constant)),
            "patterns": Value::from_iter(patterns),
            "origin": html::text(&lang.say(&self.origin())),
            "flawed": self.birthday.flaw.is_some(),
        }))
    }
}
