//! Kaprekar's routine and Kaprekar numbers, in any base.
//!
//! **The routine** sorts a number's digits both ways and subtracts the smaller number from the
//! larger, again and again. An [`Orbit`] follows one number. A [`Routine`] studies all the strings
//! of one width: their [`Census`], their [`Cycles`], their [`Table`] and [`Flow`], and the [`Proof`]
//! of where they end.
//!
//! ```
//! use recrea::Watch;
//! use recrea::kaprekar::{Digits, Orbit, Routine, Zeros};
//!
//! let watch = Watch::default();
//! let orbit = Orbit::new(&Digits::parse("3524", 10)?, Zeros::Keep, &watch)?;
//! assert_eq!(orbit.depth(), 3);
//! assert_eq!(orbit.cycle().least().to_string(), "6174");
//!
//! let census = Routine::new(10, 4)?.census(&watch)?;
//! let basins: Vec<String> = census.attractors().map(|(_, basin)| basin.to_string()).collect();
//! assert_eq!(basins, ["10", "9990"]);
//! # Ok::<(), recrea::kaprekar::Error>(())
//! ```
//!
//! **A Kaprekar number** is the sum of the two parts of its square: 297² = 88209 and
//! 88 + 209 = 297. A [`Definition`] tests one, a [`Search`] lists them, [`rotations`] turns one.

mod census;
mod constants;
mod cycles;
mod differences;
mod digits;
mod error;
mod flow;
mod images;
mod numbers;
mod orbit;
mod proof;
mod routine;
mod states;
mod table;
mod tasks;

pub use census::{Census, CensusPart};
pub use constants::constants;
pub use cycles::{Cycle, Cycles, KnownCycles};
pub use digits::Digits;
pub use error::{Error, Limit};
pub use flow::{Flow, FlowNode};
pub use numbers::{Addition, Definition, Numbers, Rotation, Search, rotations};
pub use orbit::{Orbit, Subtraction};
pub use proof::{Case, Proof};
pub use routine::{Routine, Zeros};
pub use table::Table;
