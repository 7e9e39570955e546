//! What the Hanoi pages ask for, and the lists and limits of their controls.

mod at;
mod check;
mod game;
mod watch;

use recrea::hanoi::{Move, Puzzle, Rule};
use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use super::setting::{BOARD, GOAL, START};
use super::wording;
use crate::{Constant, Lang, ViewRoute};

const MOST_DISCS: u32 = 20;
/// As many as stay wide enough to tap on a phone.
const MOST_PEGS: u8 = 7;

pub(super) const ROUTES: &[ViewRoute] = &[
    ViewRoute::to::<game::GameView>("hanoi game", game::PARAMS),
    ViewRoute::to::<watch::WatchView>("hanoi watch", &[START, GOAL, BOARD]),
    ViewRoute::of::<at::AtView>(super::at::COMMAND),
    ViewRoute::of::<check::CheckView>(super::check::COMMAND),
    ViewRoute::html(super::explain::COMMAND),
];

pub(super) fn constants() -> Vec<Constant> {
    vec![
        Constant::new("RULES", Rule::VARIANTS),
        Constant::new("MOST_DISCS", MOST_DISCS),
        Constant::new("MOST_PEGS", MOST_PEGS),
    ]
}

/// A move, whose pegs are indices.
#[derive(Serialize, TS)]
struct MoveView {
    disc: u32,
    from: u8,
    to: u8,
}

impl From<Move> for MoveView {
    fn from(Move { disc, from, to }: Move) -> Self {
        Self { disc, from, to }
    }
}

fn roles(lang: Lang, puzzle: &Puzzle) -> Vec<String> {
    wording::roles(lang, puzzle).iter().map(ToString::to_string).collect()
}
