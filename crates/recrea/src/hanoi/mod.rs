//! The Towers of Hanoi, on any board and between any positions.
//!
//! Pegs count from 0 and discs from 1, the smallest. A [`Board`] is a number of pegs and a
//! [`Rule`]; a [`Position`] says where each disc is; a [`Puzzle`] asks to go from one position to
//! another. Its [`Solution`] is a short recipe, so any move can be had without the earlier ones.
//!
//! ```
//! use recrea::hanoi::{Move, Puzzle};
//! use recrea::{Natural, Watch};
//!
//! let solution = Puzzle::classic(64)?.solve(&Watch::default())?;
//! assert_eq!(solution.minimum().count, u64::MAX);
//! assert_eq!(solution.moves().next(), Some(Move { disc: 1, from: 0, to: 1 }));
//!
//! let (halfway, _position) = solution.at(&Natural::from(1u64 << 63)).unwrap();
//! assert_eq!(halfway, Move { disc: 64, from: 0, to: 2 });
//! # Ok::<(), recrea::hanoi::Error>(())
//! ```
//!
//! A [`Game`] replays moves and says why one is illegal; [`explore`] visits every position.

mod board;
mod distances;
mod error;
mod explore;
mod game;
mod generator;
mod graph;
mod judgement;
mod lengths;
mod method;
mod paths;
mod position;
mod puzzle;
mod replay;
mod search;
mod solution;
mod three_pegs;
mod transfer;
mod wave;

pub use crate::Status;
pub use board::{Board, Move, ParseMoveError, Rule};
pub use error::Error;
pub use explore::explore;
pub use game::{Fault, Game, ProposedMove};
pub use generator::{GenerateError, Generator, Task};
pub use graph::Graph;
pub use judgement::{Judge, Judgement, Mismatch};
pub use lengths::years;
pub use method::Method;
pub use paths::ShortestSolutions;
pub use position::{ParsePositionError, Position};
pub use puzzle::{Minimum, Puzzle};
pub use replay::{IllegalMove, Replay, SmallDiscs};
pub use solution::{Call, Part, Solution};
