//! `hanoi play` with moves from a pipe. At a keyboard, the command line drives the [`Session`].

use std::cell::RefCell;
use std::io::Write;
use std::ops::ControlFlow;

use recrea::hanoi::ProposedMove;
use recrea::{Natural, Status};
use recrea_document::{Document, Tone};
use recrea_formats::encoding::Utf8Reader;
use recrea_formats::moves::{Dictated, dictate};
use serde::Serialize;

use super::session::{Key, Session};
use super::wording::{self, stacks};
use super::{judgement, setting};
use crate::{
    Answer, Answered, Arg, Audience, Call, Command, Decimal, Format, Lang, Output, Param, Problem,
    Verdict,
};

pub(super) const COMMAND: Command = Command {
    path: "hanoi play",
    audience: Audience::Terminal,
    params: &[setting::START, setting::GOAL, setting::BOARD, &[setting::FIRST_PEG.spec]],
    formats: &[],
    examples: &["3", "6 --pegs 4", "3 --rule cyclic"],
    run,
};

/// A word of the input. It is no flag, but reads as one does, in either language.
const WORD: Param<Key> = Param::option("key", "", |it| {
    it.choice(&[
        ("undo", Key::Undo),
        ("hint", Key::Hint),
        ("restart", Key::Restart),
        ("quit", Key::Quit),
    ])
});

struct Play<'a> {
    call: &'a Call<'a>,
    first_peg: Option<u8>,
    session: RefCell<Session>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let first_peg = setting::FIRST_PEG.given(call)?;
    Ok(Box::new(Play { call, first_peg, session: RefCell::new(Session::open(call)?) }))
}

impl Play<'_> {
    /// Plays the input to its end or to the goal, and tells each answer.
    fn play(&self, tell: &mut dyn FnMut(&Document) -> Result<(), Problem>) -> Result<(), Problem> {
        let session = &mut *self.session.borrow_mut();
        if session.is_solved() {
            return Ok(());
        }
        let (input, puzzle) = (self.call.open(None)?, session.puzzle.clone());
        let (name, mut outcome) = (input.name.clone(), Ok(true));
        let read = dictate(
            Utf8Reader::new(input),
            &puzzle,
            self.first_peg,
            self.call.watch(),
            |line, dictated| {
                outcome = self.hear(session, line, dictated, tell);
                if outcome == Ok(true) && !session.is_solved() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        read.map_err(|error| judgement::unread(error, name))?;
        outcome.map(drop)
    }

    /// Answers one move or line, and says whether the game goes on.
    fn hear(
        &self,
        session: &mut Session,
        line: u64,
        dictated: Dictated,
        tell: &mut dyn FnMut(&Document) -> Result<(), Problem>,
    ) -> Result<bool, Problem> {
        let text = match dictated {
            Dictated::Move(disc, from, to) => {
                session.play(ProposedMove { disc, from, to });
                return tell(&session.said).map(|()| true);
            }
            Dictated::Unreadable(text) | Dictated::Prose(text) => text,
        };
        // A line may also be a word, or the keys that one would press.
        let word = WORD.parse(self.call, text).ok().map(|key| vec![key]);
        let keys = word.or_else(|| {
            text.chars().filter(|c| !c.is_whitespace()).map(|c| session.key(c)).collect()
        });
        if keys.is_none() && matches!(dictated, Dictated::Unreadable(_)) {
            let reason =
                say!(self.call.lang(), "hanoi-play-unreadable", line, text = Arg::excerpt(text));
            tell(Document::default().note(Tone::Bad, reason))?;
        }
        for key in keys.into_iter().flatten() {
            if key == Key::Quit {
                return Ok(false);
            }
            session.press(key)?;
            tell(&session.said)?;
        }
        Ok(true)
    }
}

impl Answer for Play<'_> {
    fn verdict(&self) -> Verdict {
        self.session.borrow().is_won().into()
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Json<'a> {
            won: bool,
            solved: bool,
            count: Decimal<u64>,
            minimum: &'a Natural,
            status: Status,
            refused: u64,
            position: Vec<Vec<u32>>,
        }
        self.play(&mut |_| Ok(()))?;
        let session = self.session.borrow();
        out.json(&Json {
            won: session.is_won(),
            solved: session.is_solved(),
            count: Decimal(session.count()),
            minimum: &session.minimum.count,
            status: session.minimum.status,
            refused: session.refused,
            position: stacks(&session.game.position(), session.puzzle.board().pegs()),
        })
    }

    /// What comes before the moves.
    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let session = self.session.borrow();
        let mut document = wording::heading(lang, &session.puzzle);
        document.push(session.towers((80, usize::MAX)));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        out.standard(self)?;
        if out.format == Format::Json {
            return Ok(());
        }
        writeln!(out)?;
        out.flush()?;
        // Whoever feeds the pipe may wait for each answer.
        self.play(&mut |said| out.document(said).and_then(|()| Ok(out.flush()?)))?;
        let session = self.session.borrow();
        out.document(&Document {
            blocks: vec![session.towers((80, usize::MAX)), session.outcome()],
        })
    }
}
