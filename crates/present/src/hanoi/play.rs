//! `hanoi play` with moves from a pipe. At a keyboard, the command line drives the [`Session`].

use std::io::Write;
use std::ops::ControlFlow;

use recrea::hanoi::ProposedMove;
use recrea::{Natural, Status};
use recrea_document::{Block, Document, Tone};
use recrea_formats::encoding::Utf8Reader;
use recrea_formats::moves::{Dictated, dictate};
use serde::Serialize;

use super::session::{Key, Session};
use super::wording::{self};
use super::{judgement, setting};
use crate::{Arg, Call, Command, Decimal, Format, Output, Param, Result};

pub(super) const COMMAND: Command = Command::new("hanoi play", run)
    .taking(&[setting::START, setting::GOAL, setting::BOARD, &[setting::FIRST_PEG.spec]])
    .examples(&["3", "6 --pegs 4", "3 --rule cyclic"])
    .not_in_page();

/// A word of the input. It is no flag, but reads as one does, in either language.
const WORD: Param<Key> = Param::option("key", "", |it| {
    it.choice(&[
        ("undo", Key::Undo),
        ("hint", Key::Hint),
        ("restart", Key::Restart),
        ("quit", Key::Quit),
    ])
});

#[derive(Serialize)]
struct PlayJson<'a> {
    won: bool,
    solved: bool,
    count: Decimal<u64>,
    minimum: &'a Natural,
    status: Status,
    refused: u64,
    position: Vec<Vec<u32>>,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (first_peg, mut session) = (setting::FIRST_PEG.given(call)?, Session::open(call)?);
    let (puzzle, room) = (session.puzzle.clone(), (80, usize::MAX));
    out.verdict = session.is_won();
    if out.format == Format::Text {
        out.show(wording::heading(call.lang(), &puzzle))?;
        out.show(session.towers(room))?;
        writeln!(out)?;
        out.flush()?;
    }
    if !session.is_solved() {
        let (input, mut outcome) = (call.open(None)?, Ok(true));
        let name = input.name.clone();
        let read =
            dictate(Utf8Reader::new(input), &puzzle, first_peg, call.watch(), |line, said| {
                outcome = hear(&mut session, line, said, call, out);
                match outcome {
                    Ok(true) if !session.is_solved() => ControlFlow::Continue(()),
                    _ => ControlFlow::Break(()),
                }
            });
        read.map_err(|error| judgement::unread(error, name))?;
        out.verdict = session.is_won();
        outcome?;
    }
    if out.format == Format::Text {
        return out.document(&[session.towers(room), session.outcome()].into());
    }
    out.json(&PlayJson {
        won: session.is_won(),
        solved: session.is_solved(),
        count: Decimal(session.count()),
        minimum: &session.minimum.count,
        status: session.minimum.status,
        refused: session.refused,
        position: session.game.position().stacks(puzzle.board().pegs()),
    })
}

/// Whoever feeds the pipe may wait for each answer.
fn tell(said: &Document, out: &mut Output) -> Result {
    if out.format == Format::Text {
        out.document(said)?;
        out.flush()?;
    }
    Ok(())
}

/// Answers one move or line, and says whether the game goes on.
fn hear(
    game: &mut Session,
    line: u64,
    said: Dictated,
    call: &Call,
    out: &mut Output,
) -> Result<bool> {
    let text = match said {
        Dictated::Move(disc, from, to) => {
            game.play(ProposedMove { disc, from, to });
            return tell(&game.said, out).map(|()| true);
        }
        Dictated::Unreadable(text) | Dictated::Prose(text) => text,
    };
    // A line may also be a word, or the keys that one would press.
    let pressed = || text.chars().filter(|it| !it.is_whitespace()).map(|it| game.key(it)).collect();
    let keys = WORD.parse(call, text).ok().map(|key| vec![key]).or_else(pressed);
    if keys.is_none() && matches!(said, Dictated::Unreadable(_)) {
        let reason = say!(out.lang, "hanoi-play-unreadable", line, text = Arg::excerpt(text));
        tell(&Block::Note(Tone::Bad, reason).into(), out)?;
    }
    for key in keys.into_iter().flatten() {
        if key == Key::Quit {
            return Ok(false);
        }
        game.press(key)?;
        tell(&game.said, out)?;
    }
    Ok(true)
}
