//! The page that checks a pasted list.

use recrea::hanoi::{Move, ProposedMove};
use recrea_document::render::html;
use serde::Serialize;
use ts_rs::TS;

use crate::hanoi::check::Check;
use crate::{Call, Result, View};

/// The verdicts, and the moves up to the first fault.
#[derive(Serialize, TS)]
pub(super) struct CheckView {
    html: String,
    stacks: Vec<Vec<u32>>,
    #[ts(type = "Array<{ disc: number, from: number, to: number }>")]
    moves: Vec<Move>,
    fault: Option<FaultView>,
}

#[derive(Serialize, TS)]
struct FaultView {
    from: u8,
    to: u8,
    line: u64,
    reason: String,
}

impl View for CheckView {
    fn of(call: &Call) -> Result<Self> {
        // The size of a request bounds the number of its moves.
        let (check, lang) = (Check::new(call, usize::MAX)?, call.lang());
        let fault = check.judgement.illegal.zip(check.list.fault_line).map(|(illegal, line)| {
            let ProposedMove { from, to, .. } = illegal.proposed;
            FaultView { from, to, line, reason: check.reason(lang, illegal).to_string() }
        });
        Ok(Self {
            html: html::fragment(check.verdicts(lang).append(check.assumptions(lang, true))),
            stacks: check.puzzle.start().stacks(check.puzzle.board().pegs()),
            moves: check.list.moves,
            fault,
        })
    }
}
