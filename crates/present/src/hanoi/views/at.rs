//! The legend's page: one move of a very long solution.

use recrea_document::render::html;
use serde::Serialize;
use ts_rs::TS;

use super::MoveView;
use crate::hanoi::at::{At, abridged};
use crate::hanoi::count::years;
use crate::hanoi::wording::stacks;
use crate::{Call, Problem, View};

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
    fn of(call: &Call) -> Result<Self, Problem> {
        let (at, lang) = (At::of(call)?, call.lang());
        let left = at.minimum.count.checked_sub(&at.number).unwrap_or_default();
        let [past, left] = [&at.number, &left].map(|moves| abridged(&years(moves)));
        Ok(Self {
            number: at.number.to_string(),
            count: at.minimum.count.to_string(),
            r#move: at.found.into(),
            stacks: stacks(&at.after, at.puzzle.board().pegs()),
            sentence: html::text(&at.sentence(lang)),
            time: html::text(&say!(lang, "hanoi-at-years", past, left)),
        })
    }
}
