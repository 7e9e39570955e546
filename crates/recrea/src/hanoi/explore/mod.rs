//! Every position of a board, counted by its distance from a start.

mod block;
mod four_pegs;
mod kernel;

use super::wave::{Moves, Wave};
use super::{Board, Error, Position, Rule};
use crate::Watch;

/// Visits every position, breadth first, and returns how many lie at each distance from `start`.
///
/// The last index is the eccentricity of the start.
///
/// ```
/// use recrea::Watch;
/// use recrea::hanoi::{Board, Position, Rule, explore};
///
/// let levels = explore(Board::new(4, Rule::Any)?, &Position::tower(3, 0)?, &Watch::default())?;
/// assert_eq!(levels, [1, 3, 6, 12, 30, 12]);
/// # Ok::<(), recrea::hanoi::Error>(())
/// ```
pub fn explore(board: Board, start: &Position, watch: &Watch) -> Result<Vec<u64>, Error> {
    board.admit(start)?;
    let is_reve = board.pegs() == 4 && board.rule() == Rule::Any;
    if is_reve && start.tower_peg().is_some() && start.discs() >= block::DISCS {
        return four_pegs::levels(start.discs(), watch);
    }
    let discs = start.pegs().len();
    let positions = u64::from(board.pegs()).saturating_pow(start.discs());
    // On three pegs there are so many levels that their list counts too.
    let most_levels = match board.pegs() {
        3 if board.is_complete() => 2u64.saturating_pow(start.discs()),
        3 => positions,
        _ => 0,
    };
    Error::unless_fits(
        Wave::bytes(board, discs).saturating_add(most_levels.saturating_mul(16)),
        watch,
    )?;
    let moves = Moves::new(board, discs, false);
    let mut wave = Wave::new(&moves, start.pegs());
    let (mut levels, mut seen) = (vec![1], 1);
    while seen < positions {
        let level = wave.advance(watch)?;
        levels.push(level);
        seen += level;
        if level > 1000 || levels.len() % 256 == 0 {
            watch.report(seen, positions)?;
        }
    }
    Ok(levels)
}
