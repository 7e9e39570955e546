//! `hanoi check`: replays a move list.

use recrea::Natural;
use recrea::hanoi::{Minimum, Puzzle};
use recrea_document::render::html;
use recrea_document::{Document, Text, Tone};
use recrea_formats::encoding::Utf8Reader;
use recrea_formats::moves::{self, Extract, Reading};
use serde_json::{Value, json};

use super::at::abridged;
use super::judgement::{self, Judge, Judgement};
use super::wording::{self, move_view, stacks};
use super::{drawing, setting, watch_view};
use crate::{Answer, Answered, Audience, Call, Command, Lang, Object, ParamSpec, Problem, Verdict};

pub(super) const COMMAND: Command = Command {
    path: "hanoi check",
    audience: Audience::Everyone,
    params: &[
        setting::START,
        &[ParamSpec::optional("file", "help-hanoi-file").verbatim()],
        setting::GOAL,
        setting::BOARD,
        judgement::FIRST_PEG,
        &[ParamSpec::option("extract", "help-hanoi-extract")],
    ],
    formats: &[],
    examples: &["3 moves.txt", "5 answer.txt --extract last --format json"],
    run,
};

struct Check {
    puzzle: Puzzle,
    judgement: Judgement,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let puzzle = setting::puzzle(call)?;
    let keep = if call.format.is_none() { watch_view::MOST_MOVES as usize } else { 0 };
    let reading = Reading { keep, ..judgement::reading(call, Extract::All)? };
    let input = call.input("file")?;
    let name = input.name.clone();
    let replay = moves::replay(Utf8Reader::new(input), &puzzle, reading, call.watch());
    let replay = replay.map_err(|error| judgement::unread(error, name))?;
    let judgement = Judge::new(call.watch().clone()).judge(&puzzle, replay)?;
    Ok(Box::new(Check { puzzle, judgement }))
}

impl Check {
    fn verdicts(&self, lang: Lang) -> Document {
        let Judgement { replay, solved, minimum, remaining } = &self.judgement;
        let (count, mut document) = (replay.game.count(), Document::default());
        match replay.illegal {
            None => document.note(Tone::Good, say!(lang, "hanoi-check-legal", count = count)),
            Some(illegal) => {
                let reason =
                    wording::fault(illegal.fault, self.puzzle.board(), illegal.from, illegal.to);
                document.note(
                    Tone::Bad,
                    say!(
                        lang,
                        "hanoi-check-illegal",
                        number = count + 1,
                        line = illegal.line,
                        reason = reason
                    ),
                )
            }
        };
        match remaining {
            _ if *solved => document.note(Tone::Good, say!(lang, "hanoi-check-solved")),
            Some(left) if left.count == 0 => {
                document.note(Tone::Bad, say!(lang, "hanoi-check-overshot"))
            }
            Some(left) => document
                .note(Tone::Bad, say!(lang, "hanoi-check-unsolved", left = abridged(&left.count))),
            None => document.note(Tone::Bad, say!(lang, "hanoi-check-unsolved-far")),
        };
        let (tone, optimal) = self.optimality(lang, minimum.as_ref());
        document.note(tone, optimal);
        document
    }

    fn optimality(&self, lang: Lang, minimum: Option<&Minimum>) -> (Tone, Text) {
        let Some(minimum) = minimum else {
            return (Tone::Muted, say!(lang, "hanoi-check-unknown"));
        };
        let extra = Natural::from(self.judgement.replay.game.count())
            .checked_sub(&minimum.count)
            .unwrap_or_default();
        let least = abridged(&minimum.count);
        match self.judgement.optimal() {
            Some(true) => (Tone::Good, say!(lang, "hanoi-check-optimal")),
            Some(false) if self.judgement.solved => {
                (Tone::Bad, say!(lang, "hanoi-check-long", extra = extra, minimum = least))
            }
            Some(false) => (Tone::Muted, say!(lang, "hanoi-check-shortest", minimum = least)),
            None => (Tone::Accent, say!(lang, "hanoi-check-conjectured", minimum = least)),
        }
    }

    /// What was assumed in reading the list.
    fn assumptions(&self, lang: Lang) -> Document {
        let (replay, mut document) = (&self.judgement.replay, Document::default());
        let mut note = |text: Text| {
            document.paragraph(text.toned(Tone::Muted));
        };
        if let Some(first) = replay.first_peg {
            note(say!(lang, "hanoi-check-numbering", first = first, other = 1 - first));
        }
        if replay.drafts > 0 {
            note(say!(
                lang,
                "hanoi-check-drafts",
                drafts = replay.drafts,
                line = replay.first_line
            ));
        }
        if replay.skipped > 0 {
            let more = (replay.skipped > replay.skipped_lines.len() as u64).then(|| "…".to_owned());
            let lines =
                Text::join(replay.skipped_lines.iter().map(u64::to_string).chain(more), ", ");
            note(say!(lang, "hanoi-check-skipped", count = replay.skipped, lines = lines));
        }
        document
    }
}

impl Answer for Check {
    fn verdict(&self) -> Verdict {
        self.judgement.solved.into()
    }

    fn json(&self) -> Result<Object<'_>, Problem> {
        let fields = self.judgement.verdicts().into_iter().chain(self.judgement.extras());
        Ok(fields.fold(Object::new(), |json, (key, value)| json.with(key, value)))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = wording::heading(lang, &self.puzzle);
        document.append(self.verdicts(lang));
        if !self.judgement.solved {
            document.paragraph(say!(lang, "hanoi-check-position"));
            document.append(drawing::figure(
                lang,
                &self.judgement.replay.game.position(),
                self.puzzle.board().pegs(),
            ));
        }
        document.append(self.assumptions(lang));
        Ok(document)
    }

    fn view(&self, lang: Lang) -> Result<Value, Problem> {
        let (replay, board) = (&self.judgement.replay, self.puzzle.board());
        let is_whole = replay.moves.len() as u64 == replay.game.count();
        let fault = replay.illegal.filter(|_| is_whole).map(|illegal| {
            let reason = lang.say(&wording::fault(illegal.fault, board, illegal.from, illegal.to));
            json!({ "from": illegal.from, "to": illegal.to, "line": illegal.line, "reason": reason.to_string() })
        });
        Ok(json!({
            "html": html::fragment(self.verdicts(lang).append(self.assumptions(lang))),
            "stacks": stacks(self.puzzle.start(), board.pegs()),
            "moves": Vec::from_iter(replay.moves.iter().copied().map(move_view)),
            "fault": fault,
        }))
    }
}
