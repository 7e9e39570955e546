//! `hanoi at`: one move of a solution, without the earlier ones.

use recrea::Natural;
use recrea::hanoi::{Minimum, Move, Position, Puzzle};
use recrea_document::{Text, Tone};
use serde::Serialize;

use super::wording::{self, MoveJson, abridged, letter};
use super::{drawing, setting};
use crate::{Call, Command, Format, Lang, Output, Param, Result};

const MOVE: Param<Natural> = Param::required("move", "help-hanoi-move-number", |it| it.natural());

pub(super) const COMMAND: Command = Command::new("hanoi at", run)
    .taking(&[setting::START, &[MOVE.spec], setting::GOAL, setting::BOARD])
    .examples(&["3 5", "64 1e18", "1000 1e9 --pegs 4"]);

pub(super) struct At {
    pub puzzle: Puzzle,
    pub minimum: Minimum,
    pub number: Natural,
    pub found: Move,
    pub after: Position,
}

impl At {
    pub fn of(call: &Call) -> Result<Self> {
        let (puzzle, number) = (setting::puzzle(call)?, MOVE.get(call)?);
        let solution = puzzle.solve(call.watch())?;
        let minimum = solution.minimum().clone();
        let found = (number <= minimum.count).then(|| solution.at(&number)).flatten();
        let (found, after) = found.ok_or_else(|| match abridged(&minimum.count) {
            _ if minimum.count == 0 => MOVE.blame(call, msg!("hanoi-error-no-move")),
            count => MOVE.blame(call, msg!("hanoi-error-move-number", count)),
        })?;
        Ok(Self { puzzle, minimum, number, found, after })
    }

    pub fn sentence(&self, lang: Lang) -> Text {
        let Move { disc, from, to } = self.found;
        let (number, count) = (abridged(&self.number), abridged(&self.minimum.count));
        say!(lang, "hanoi-at", number, count, disc, from = letter(from), to = letter(to))
    }
}

#[derive(Serialize)]
struct AtJson<'a> {
    #[serde(flatten)]
    minimum: &'a Minimum,
    r#move: MoveJson,
    position: Vec<Vec<u32>>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (at, lang) = (At::of(call)?, call.lang());
    let (minimum, pegs) = (&at.minimum, at.puzzle.board().pegs());
    if out.format == Format::Json {
        let position = at.after.stacks(pegs);
        return out.json(&AtJson { minimum, r#move: at.found.into(), position });
    }
    out.show(wording::heading(lang, &at.puzzle))?;
    out.show(at.sentence(lang) + " " + say!(lang, "hanoi-at-after"))?;
    out.show(drawing::figure(lang, &at.after, pegs))?;
    out.notes(Tone::Accent, wording::conjecture(minimum))
}
