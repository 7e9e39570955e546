//! Which theorem or search solves a puzzle.

use super::position::common_peg;
use super::{Puzzle, Rule};

/// How a puzzle is solved, once the largest discs that are already in place are set aside.
///
/// ```
/// use recrea::hanoi::{Method, Puzzle};
///
/// assert_eq!(Puzzle::classic(5)?.method(), Method::Doubling);
/// assert_eq!(Method::FrameStewart.to_string(), "frame-stewart");
/// # Ok::<(), recrea::hanoi::Error>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Method {
    /// The start is the goal.
    None,
    /// A tower on three pegs that are all joined: D(n + 1) = 2 D(n) + 1.
    Doubling,
    /// A tower on three pegs in a row: L(n + 1) = 3 L(n) + 2.
    Linear,
    /// A tower on three pegs, one way round: two coupled recurrences.
    Cyclic,
    /// A tower on more pegs, all joined: some discs wait on one peg while the others cross.
    FrameStewart,
    /// The same between two leaves of the star of four pegs.
    Stockmeyer,
    /// Any other positions on three pegs: the largest misplaced disc moves once or twice.
    Positions,
    /// A breadth-first search from both ends.
    Search,
}

impl Puzzle {
    /// The method that [`minimum`](Self::minimum) and [`solve`](Self::solve) follow.
    pub fn method(&self) -> Method {
        let (start, goal) = self.misplaced();
        match (common_peg(start).zip(common_peg(goal)), self.board.pegs(), self.board.rule()) {
            _ if start.is_empty() => Method::None,
            (None, 3, _) => Method::Positions,
            (_, 3, Rule::Any | Rule::Ring) => Method::Doubling,
            (_, 3, Rule::Cyclic) => Method::Cyclic,
            (_, 3, Rule::Linear | Rule::Star) => Method::Linear,
            (Some(_), _, Rule::Any) => Method::FrameStewart,
            (Some((1.., 1..)), 4, Rule::Star) => Method::Stockmeyer,
            _ => Method::Search,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::Board;

    #[test]
    fn each_method_has_its_puzzles() {
        for (pegs, rule, start, goal, name) in [
            (3, Rule::Any, "AB", "AB", "none"),
            (3, Rule::Ring, "BAA", "BCC", "doubling"),
            (3, Rule::Star, "BB", "CC", "linear"),
            (3, Rule::Cyclic, "AA", "CC", "cyclic"),
            (3, Rule::Any, "ABB", "BAA", "positions"),
            (5, Rule::Any, "AA", "CC", "frame-stewart"),
            (4, Rule::Star, "BB", "CC", "stockmeyer"),
            (4, Rule::Star, "AA", "CC", "search"),
            (4, Rule::Any, "AB", "CC", "search"),
        ] {
            let board = Board::new(pegs, rule).unwrap();
            let puzzle = Puzzle::new(board, start.parse().unwrap(), goal.parse().unwrap()).unwrap();
            assert_eq!(Ok(puzzle.method()), name.parse(), "{puzzle:?}");
        }
    }
}
