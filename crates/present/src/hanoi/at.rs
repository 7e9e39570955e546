//! `hanoi at`: one move of a solution, without the earlier ones.

use recrea::Natural;
use recrea::hanoi::{Minimum, Move, Position, Puzzle};
use recrea_document::{Document, Text};
use serde::Serialize;

use super::wording::{self, MoveJson, letter, refusal, stacks};
use super::{drawing, setting};
use crate::{Answer, Arg, Audience, Call, Command, Lang, Output, Param, Problem};

const MOVE: Param<Natural> = Param::required("move", "help-hanoi-move-number", |it| it.natural());

pub(super) const COMMAND: Command = Command {
    path: "hanoi at",
    audience: Audience::Everyone,
    params: &[setting::START, &[MOVE.spec], setting::GOAL, setting::BOARD],
    formats: &[],
    examples: &["3 5", "64 1e18", "1000 1e9 --pegs 4"],
    run: |call| Ok(Box::new(At::of(call)?)),
};

pub(super) struct At {
    pub puzzle: Puzzle,
    pub minimum: Minimum,
    pub number: Natural,
    pub found: Move,
    pub after: Position,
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
    pub fn of(call: &Call) -> Result<Self, Problem> {
        let (puzzle, number) = (setting::puzzle(call)?, MOVE.get(call)?);
        let solution = puzzle.solve(call.watch()).map_err(refusal)?;
        let minimum = solution.minimum().clone();
        match (number <= minimum.count).then(|| solution.at(&number)).flatten() {
            Some((found, after)) => Ok(Self { puzzle, minimum, number, found, after }),
            None if minimum.count == 0 => Err(MOVE.blame(call, msg!("hanoi-error-no-move"))),
            None => {
                Err(MOVE
                    .blame(call, msg!("hanoi-error-move-number", count = abridged(&minimum.count))))
            }
        }
    }

    pub fn sentence(&self, lang: Lang) -> Text {
        let Move { disc, from, to } = self.found;
        let (number, count) = (abridged(&self.number), abridged(&self.minimum.count));
        say!(lang, "hanoi-at", number, count, disc, from = letter(from), to = letter(to))
    }
}

impl Answer for At {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            minimum: &'a Minimum,
            r#move: MoveJson,
            position: Vec<Vec<u32>>,
        }
        let position = stacks(&self.after, self.puzzle.board().pegs());
        out.json(&Json { minimum: &self.minimum, r#move: self.found.into(), position })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = wording::heading(lang, &self.puzzle);
        document.paragraph(self.sentence(lang) + " " + say!(lang, "hanoi-at-after"));
        document.append(drawing::figure(lang, &self.after, self.puzzle.board().pegs()));
        document.blocks.extend(wording::conjecture(lang, &self.minimum));
        Ok(document)
    }
}
