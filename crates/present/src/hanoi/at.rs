//! `hanoi at`: one move of a solution, without the earlier ones.

use recrea::Natural;
use recrea::hanoi::{Minimum, Move, Position, Puzzle};
use recrea_document::render::html;
use recrea_document::{Document, Text};
use serde_json::{Value, json};

use super::wording::{self, letter, refusal, stacks};
use super::{count, drawing, setting};
use crate::{Answer, Answered, Arg, Audience, Call, Command, Lang, Object, ParamSpec, Problem};

pub(super) const COMMAND: Command = Command {
    path: "hanoi at",
    audience: Audience::Everyone,
    params: &[
        setting::START,
        &[ParamSpec::required("move", "help-hanoi-move-number")],
        setting::GOAL,
        setting::BOARD,
    ],
    formats: &[],
    examples: &["3 5", "64 10^18", "1000 10^9 --pegs 4"],
    run,
};

struct At {
    puzzle: Puzzle,
    minimum: Minimum,
    number: Natural,
    found: Move,
    after: Position,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let puzzle = setting::puzzle(call)?;
    let number = call.need("move", call.natural("move")?)?;
    let solution = puzzle.solve(call.watch()).map_err(refusal)?;
    let minimum = solution.minimum().clone();
    let Some((found, after)) = (number <= minimum.count).then(|| solution.at(&number)).flatten()
    else {
        let reason = match minimum.count == 0 {
            true => msg!("hanoi-error-no-move"),
            false => msg!("hanoi-error-move-number", count = abridged(&minimum.count)),
        };
        return Err(call.blame("move", reason));
    };
    Ok(Box::new(At { puzzle, minimum, number, found, after }))
}

/// A number, or the ends of a very long one.
pub(super) fn abridged(number: &Natural) -> Arg {
    let digits = number.to_string();
    match digits.len() {
        ..=45 => Arg::Number(digits),
        length => msg!(
            "hanoi-abridged",
            head = &digits[..10],
            tail = &digits[length - 10..],
            digits = length
        )
        .into(),
    }
}

impl At {
    fn sentence(&self, lang: Lang) -> Text {
        let Move { disc, from, to } = self.found;
        let (number, count) = (abridged(&self.number), abridged(&self.minimum.count));
        say!(
            lang,
            "hanoi-at",
            number = number,
            count = count,
            disc = disc,
            from = letter(from),
            to = letter(to)
        )
    }
}

impl Answer for At {
    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(wording::minimum_json(&self.minimum)
            .with("move", wording::move_json(self.found))
            .with("position", stacks(&self.after, self.puzzle.board().pegs())))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = wording::heading(lang, &self.puzzle);
        document.paragraph(self.sentence(lang) + " " + say!(lang, "hanoi-at-after"));
        document.append(drawing::figure(lang, &self.after, self.puzzle.board().pegs()));
        document.blocks.extend(wording::conjecture(lang, &self.minimum));
        Ok(document)
    }

    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        let left = self.minimum.count.checked_sub(&self.number).unwrap_or_default();
        let time = say!(
            lang,
            "hanoi-at-years",
            past = abridged(&count::years(&self.number)),
            left = abridged(&count::years(&left))
        );
        Ok(json!({
            "number": self.number.to_string(),
            "count": self.minimum.count.to_string(),
            "move": wording::move_view(self.found),
            "stacks": stacks(&self.after, self.puzzle.board().pegs()),
            "sentence": html::text(&self.sentence(lang)),
            "time": html::text(&time),
        }))
    }
}
