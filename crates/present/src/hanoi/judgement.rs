//! What `check` and `grade` share: how to read a list, and its verdicts as JSON.

use recrea::Natural;
use recrea::hanoi::{Judgement, Mismatch, Puzzle};
use recrea_formats::moves::{Extract, MoveList, ReadError, ReadOptions};
use serde::Serialize;

use super::setting::FIRST_PEG;
use super::wording::letter;
use crate::{Arg, Call, Decimal, Lang, Message, Param, ParamSpec, Problem, Typed};

const EXTRACT: Param<Extract> =
    Param::option("extract", "help-hanoi-extract", |it| it.variant()).or("last");
const PEG_NAMES: Param<Vec<String>> = Param::option("peg-names", "help-hanoi-peg-names", |it| {
    it.list(|it: Typed| Ok(it.text.trim().to_owned()))
});
pub(super) const READING: &[ParamSpec] = &[FIRST_PEG.spec, PEG_NAMES.spec, EXTRACT.spec];

pub(super) fn read_options(call: &Call) -> Result<ReadOptions, Problem> {
    Ok(ReadOptions {
        first_peg: FIRST_PEG.given(call)?,
        peg_names: PEG_NAMES.given(call)?.unwrap_or_default(),
        extract: EXTRACT.get(call)?,
        keep: 0,
    })
}

/// Why the text called `name` has no verdict.
pub(super) fn unread(error: ReadError, name: Arg) -> Problem {
    match error {
        ReadError::Unreadable { line, text } => {
            msg!("hanoi-error-unreadable", name, line, text).into()
        }
        ReadError::NoMoves => msg!("hanoi-error-no-moves", name).into(),
        ReadError::OnlyThought => msg!("hanoi-error-only-thought", name).into(),
        ReadError::Io(error) => error.into(),
        ReadError::Stopped(stopped) => stopped.into(),
    }
}

/// How a list and its puzzle disagree.
pub(super) fn mismatch(mismatch: Mismatch, puzzle: &Puzzle) -> Message {
    let (discs, pegs) = (puzzle.start().discs(), puzzle.board().pegs());
    let [start, goal] =
        [puzzle.start(), puzzle.goal()].map(|it| letter(it.tower_peg().unwrap_or(0)));
    match mismatch {
        Mismatch::MoreDiscs(disc) => msg!("hanoi-mismatch-more-discs", disc, discs),
        Mismatch::FewerDiscs(moved) => {
            msg!("hanoi-mismatch-fewer-discs", moved, discs)
        }
        Mismatch::MorePegs(peg) => msg!("hanoi-mismatch-more-pegs", peg = letter(peg), pegs),
        Mismatch::OtherStart(peg) => msg!("hanoi-mismatch-start", peg = letter(peg), start),
        Mismatch::OtherGoal(peg) => msg!("hanoi-mismatch-goal", peg = letter(peg), goal),
    }
}

#[derive(Serialize)]
pub(super) struct VerdictsJson<'a> {
    legal: bool,
    solved: bool,
    optimal: Option<bool>,
    count: Decimal<u64>,
    minimum: Option<&'a Natural>,
    remaining: Option<&'a Natural>,
    error: Option<FaultJson>,
    incomplete: bool,
    mismatch: Option<MismatchJson>,
    status: Option<&'static str>,
    first_peg: Option<u8>,
    skipped: u64,
    drafts: u64,
}

#[derive(Serialize)]
struct FaultJson {
    r#move: u64,
    line: Option<u64>,
    kind: &'static str,
}

#[derive(Serialize)]
struct MismatchJson {
    kind: &'static str,
    message: String,
}

impl<'a> VerdictsJson<'a> {
    pub const KEYS: &'static [&'static str] = &[
        "legal",
        "solved",
        "optimal",
        "count",
        "minimum",
        "remaining",
        "error",
        "incomplete",
        "mismatch",
        "status",
        "first_peg",
        "skipped",
        "drafts",
    ];

    pub fn new(puzzle: &Puzzle, list: &MoveList, judgement: &'a Judgement) -> Self {
        let Judgement { count, illegal, minimum, remaining, .. } = judgement;
        let worded = |it| MismatchJson {
            kind: Mismatch::into(it),
            message: Lang::En.say(&mismatch(it, puzzle)).to_string(),
        };
        Self {
            legal: illegal.is_none(),
            solved: judgement.solved,
            optimal: judgement.optimal,
            count: Decimal(*count),
            minimum: minimum.as_ref().map(|it| &it.count),
            remaining: remaining.as_ref().map(|it| &it.count),
            error: illegal.map(|it| FaultJson {
                r#move: count + 1,
                line: list.fault_line,
                kind: it.fault.into(),
            }),
            incomplete: list.is_incomplete,
            mismatch: judgement.mismatch.map(worded),
            status: minimum.as_ref().map(|it| it.status.into()),
            first_peg: list.first_peg,
            skipped: list.skipped,
            drafts: list.drafts,
        }
    }
}
