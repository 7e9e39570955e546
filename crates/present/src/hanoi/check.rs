//! `hanoi check`: replays a move list.

use recrea::Natural;
use recrea::hanoi::{IllegalMove, Judge, Judgement, Puzzle};
use recrea_document::{Document, Text, Tone};
use recrea_formats::encoding::Utf8Reader;
use recrea_formats::moves::{self, MoveList, ReadOptions};

use super::at::abridged;
use super::judgement::{self, VerdictsJson};
use super::{drawing, setting, wording};
use crate::{Answer, Answered, Audience, Call, Command, Lang, Output, Param, Problem, Verdict};

const FILE: Param = Param::optional("file", "help-hanoi-file", |_| Ok(())).verbatim();

pub(super) const COMMAND: Command = Command {
    path: "hanoi check",
    audience: Audience::Everyone,
    params: &[setting::START, &[FILE.spec], setting::GOAL, setting::BOARD, judgement::READING],
    formats: &[],
    examples: &["3 moves.txt", "5 answer.txt --to B --format json"],
    run,
};

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    Ok(Box::new(Check::new(call, 0)?))
}

pub(super) struct Check {
    pub puzzle: Puzzle,
    pub list: MoveList,
    pub judgement: Judgement,
}

impl Check {
    /// Keeps the first `keep` moves of the list.
    pub fn new(call: &Call, keep: usize) -> Result<Self, Problem> {
        let (puzzle, input) = (setting::puzzle(call)?, FILE.open(call)?);
        let (options, name) =
            (ReadOptions { keep, ..judgement::read_options(call)? }, input.name.clone());
        let list = moves::read(Utf8Reader::new(input), &puzzle, &options, call.watch());
        let list = list.map_err(|error| judgement::unread(error, name))?;
        let judgement = Judge::new(call.watch()).judge(&puzzle, &list.replay)?;
        Ok(Self { puzzle, list, judgement })
    }

    /// Why a move of this puzzle is illegal.
    pub fn reason(&self, lang: Lang, IllegalMove { proposed, fault }: IllegalMove) -> Text {
        lang.say(&wording::fault(fault, self.puzzle.board(), proposed.from, proposed.to))
    }

    pub fn verdicts(&self, lang: Lang) -> Document {
        let Judgement { count, illegal, solved, remaining, mismatch, .. } = &self.judgement;
        let legal = match illegal.zip(self.list.fault_line) {
            None => (Tone::Good, say!(lang, "hanoi-check-legal", count = *count)),
            Some((illegal, line)) => {
                let (number, reason) = (count + 1, self.reason(lang, illegal));
                (Tone::Bad, say!(lang, "hanoi-check-illegal", number, line, reason))
            }
        };
        let solved = match remaining {
            _ if *solved => (Tone::Good, say!(lang, "hanoi-check-solved")),
            Some(left) if left.count == 0 => (Tone::Bad, say!(lang, "hanoi-check-overshot")),
            Some(left) => {
                (Tone::Bad, say!(lang, "hanoi-check-unsolved", left = abridged(&left.count)))
            }
            None => (Tone::Bad, say!(lang, "hanoi-check-unsolved-far")),
        };
        let incomplete = self.list.is_incomplete.then(|| msg!("hanoi-check-incomplete"));
        let causes =
            incomplete.into_iter().chain(mismatch.map(|it| judgement::mismatch(it, &self.puzzle)));
        let causes = causes.map(|cause| (Tone::Accent, lang.say(&cause)));
        let mut document = Document::default();
        for (tone, text) in [legal, solved, self.optimality(lang)].into_iter().chain(causes) {
            document.note(tone, text);
        }
        document
    }

    fn optimality(&self, lang: Lang) -> (Tone, Text) {
        let Judgement { count, solved, optimal, minimum: Some(minimum), .. } = &self.judgement
        else {
            return (Tone::Muted, say!(lang, "hanoi-check-unknown"));
        };
        let extra = Natural::from(*count).checked_sub(&minimum.count).unwrap_or_default();
        let least = abridged(&minimum.count);
        match optimal {
            Some(true) => (Tone::Good, say!(lang, "hanoi-check-optimal")),
            Some(false) if *solved => {
                (Tone::Bad, say!(lang, "hanoi-check-long", extra, minimum = least))
            }
            Some(false) => (Tone::Muted, say!(lang, "hanoi-check-shortest", minimum = least)),
            None => (Tone::Accent, say!(lang, "hanoi-check-conjectured", minimum = least)),
        }
    }

    /// What was assumed in reading the list. A page has a control in the place of the flag.
    pub fn assumptions(&self, lang: Lang, is_page: bool) -> Document {
        let MoveList { first_peg, drafts, first_line, skipped, skipped_lines, .. } = &self.list;
        let more = (*skipped > skipped_lines.len() as u64).then(|| "…".to_owned());
        let lines = Text::join(skipped_lines.iter().map(u64::to_string).chain(more), ", ");
        let notes = [
            first_peg.map(|first| {
                msg!("hanoi-check-numbering", first, other = 1 - first, page = is_page)
            }),
            (*drafts > 0).then(|| msg!("hanoi-check-drafts", drafts = *drafts, line = *first_line)),
            (*skipped > 0).then(|| msg!("hanoi-check-skipped", count = *skipped, lines)),
        ];
        let mut document = Document::default();
        for note in notes.iter().flatten() {
            document.paragraph(lang.say(note).toned(Tone::Muted));
        }
        document
    }
}

impl Answer for Check {
    fn verdict(&self) -> Verdict {
        self.judgement.solved.into()
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        out.json(&VerdictsJson::new(&self.puzzle, &self.list, &self.judgement))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = wording::heading(lang, &self.puzzle);
        document.append(self.verdicts(lang));
        if !self.judgement.solved {
            document.paragraph(say!(lang, "hanoi-check-position"));
            document.append(drawing::figure(
                lang,
                &self.judgement.position,
                self.puzzle.board().pegs(),
            ));
        }
        document.append(self.assumptions(lang, false));
        Ok(document)
    }
}
