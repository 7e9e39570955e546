//! The legend's page: one move of a very long solution.

use recrea::hanoi::years;
use recrea_document::render::html;
use serde::Serialize;
use ts_rs::TS;

use super::MoveView;
use crate::hanoi::at::At;
use crate::hanoi::wording::abridged;
use crate::{Call, Result, View};

#[derive(Serialize, TS)]
pub(super) struct AtView {
    number: String,
    count: String,
    r#move: MoveView,
    stacks: Vec<Vec<u32>>,
    sentence: String,
    time: String,
}

impl View for AtView {
    fn of(call: &Call) -> Result<Self> {
        let (at, lang) = (At::of(call)?, call.lang());
        let left = at.minimum.count.checked_sub(&at.number).unwrap_or_default();
        let [past, left] = [&at.number, &left].map(|moves| abridged(&years(moves)));
        Ok(Self {
            number: at.number.to_string(),
            count: at.minimum.count.to_string(),
            r#move: at.found.into(),
            stacks: at.after.stacks(at.puzzle.board().pegs()),
            sentence: html::text(&at.sentence(lang)),
            time: html::text(&say!(lang, "hanoi-at-years", past, left)),
        })
    }
}
