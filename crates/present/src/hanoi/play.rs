//! `hanoi play` with moves from a pipe. At a keyboard, the command line drives the [`Session`].

use std::cell::RefCell;
use std::io::Write;
use std::ops::ControlFlow;

use recrea_document::{Document, Tone};
use recrea_formats::encoding::Utf8Reader;
use recrea_formats::moves::{Dictated, dictate};

use super::session::{Key, Session};
use super::wording::{self, stacks};
use super::{judgement, setting};
use crate::{
    Answer, Answered, Arg, Audience, Call, Command, Format, Lang, Object, Output, Problem, Verdict,
};

pub(super) const COMMAND: Command = Command {
    path: "hanoi play",
    audience: Audience::Terminal,
    params: &[setting::START, setting::GOAL, setting::BOARD, &[setting::FIRST_PEG.spec]],
    formats: &[],
    examples: &["3", "6 --pegs 4", "3 --rule cyclic"],
    run,
};

const WORDS: [(&str, Key); 4] =
    [("undo", Key::Undo), ("hint", Key::Hint), ("restart", Key::Restart), ("quit", Key::Quit)];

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
                session.play(disc, from, to);
                return tell(&session.said).map(|()| true);
            }
            Dictated::Unreadable(text) | Dictated::Prose(text) => text,
        };
        // A line may also be a word, or the keys that one would press.
        let word = self.call.pick("key", text, &WORDS).ok().map(|key| vec![key]);
        let keys = word.or_else(|| {
            text.chars().filter(|c| !c.is_whitespace()).map(|c| session.key(c)).collect()
        });
        if keys.is_none() && matches!(dictated, Dictated::Unreadable(_)) {
            let reason = say!(
                self.call.lang(),
                "hanoi-play-unreadable",
                line = line,
                text = Arg::excerpt(text)
            );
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

    fn json(&self) -> Result<Object<'_>, Problem> {
        self.play(&mut |_| Ok(()))?;
        let session = self.session.borrow();
        Ok(Object::new()
            .with("won", session.is_won())
            .with("solved", session.is_solved())
            .decimal("count", session.count())
            .decimal("minimum", &session.minimum.count)
            .with("status", wording::status_name(session.minimum.status))
            .with("refused", session.refused)
            .with("position", stacks(&session.game.position(), session.puzzle.board().pegs())))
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
