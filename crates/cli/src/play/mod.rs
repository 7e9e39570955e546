//! The Towers of Hanoi, played from the keyboard.

use recrea_document::render::terminal::Screen;
use recrea_present::{Call, Problem, Verdict, msg};

/// Plays until the player leaves. Standard input and output are both a terminal.
pub fn run(_call: &Call, _screen: Screen) -> Result<Verdict, Problem> {
    Err(msg!("cli-usage").into())
}
