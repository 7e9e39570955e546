//! What the Hanoi pages ask for, and the lists and limits of their controls.

mod at;
mod check;
mod game;
mod watch;

use recrea::hanoi::{Move, Puzzle, Rule};
use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use super::{setting, wording};
use crate::{Constant, Lang, ViewRoute};

const MOST_DISCS: u32 = 20;
/// As many as stay wide enough to tap on a phone.
const MOST_PEGS: u8 = 7;

pub(super) const AT: ViewRoute = ViewRoute::to::<at::AtView>("hanoi at", super::at::COMMAND.params);
pub(super) const CHECK: ViewRoute =
    ViewRoute::to::<check::CheckView>("hanoi check", super::check::COMMAND.params);
pub(super) const GAME: ViewRoute = ViewRoute::to::<game::GameView>("hanoi game", game::PARAMS);
pub(super) const WATCH: ViewRoute = ViewRoute::to::<watch::WatchView>(
    "hanoi watch",
    &[setting::START, setting::GOAL, setting::BOARD],
);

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
