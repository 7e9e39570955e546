//! `hanoi check`: replays a move list.

use recrea::hanoi::{IllegalMove, Judge, Judgement, Puzzle};
use recrea_document::{Document, Text, Tone};
use recrea_formats::encoding::Utf8Reader;
use recrea_formats::moves::{self, MoveList, ReadOptions};

use super::judgement::{self, VerdictsJson};
use super::wording::{self, abridged};
use super::{drawing, setting};
use crate::{Call, Command, Format, Lang, Output, Param, Result};

const FILE: Param = Param::optional("file", "help-hanoi-file", |_| Ok(())).verbatim();

pub(super) const COMMAND: Command = Command::new("hanoi check", run)
    .taking(&[setting::START, &[FILE.spec], setting::GOAL, setting::BOARD, judgement::READING])
    .examples(&["3 moves.txt", "5 answer.txt --to B --format json"]);

fn run(call: &Call, out: &mut Output) -> Result {
    let (check, lang) = (Check::new(call, 0)?, call.lang());
    let Check { puzzle, list, judgement } = &check;
    out.verdict = judgement.solved;
    if out.format == Format::Json {
        return out.json(&VerdictsJson::new(puzzle, list, judgement));
    }
    out.show(wording::heading(lang, puzzle))?;
    out.show(check.verdicts(lang))?;
    if !judgement.solved {
        out.show(say!(lang, "hanoi-check-position"))?;
        out.show(drawing::figure(lang, &judgement.position, puzzle.board().pegs()))?;
    }
    out.show(check.assumptions(lang, false))
}

pub(super) struct Check {
    pub puzzle: Puzzle,
    pub list: MoveList,
    pub judgement: Judgement,
}

impl Check {
    /// Keeps the first `keep` moves of the list.
    pub fn new(call: &Call, keep: usize) -> Result<Self> {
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
        let (extra, minimum) = (minimum.excess(*count), abridged(&minimum.count));
        match optimal {
            Some(true) => (Tone::Good, say!(lang, "hanoi-check-optimal")),
            Some(false) if *solved => (Tone::Bad, say!(lang, "hanoi-check-long", extra, minimum)),
            Some(false) => (Tone::Muted, say!(lang, "hanoi-check-shortest", minimum)),
            None => (Tone::Accent, say!(lang, "hanoi-check-conjectured", minimum)),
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
