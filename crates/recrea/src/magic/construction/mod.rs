//! Building squares by named methods.
//!
//! Each method is written twice. Its *steps* do what a person does with a pencil; its *rows* come
//! from a formula, one at a time, in memory proportional to the order. Tests hold the two together.

mod bachet;
mod bimagic;
mod border;
mod bordered;
mod builder;
mod complements;
mod diagonals;
mod error;
mod franklin;
mod keyed;
mod levelling;
mod lozenge;
mod lux;
mod method;
mod numbering;
mod plan;
mod primes;
mod product;
mod questions;
mod raised;
mod required;
mod step;
mod strachey;
mod symmetric;
mod walk;

pub use builder::normal_sum;
pub use error::{BuildError, Misfit};
pub use method::{Formula, Method};
pub use numbering::{BuildOptions, NumberedSquare, SumObstacle};
pub use plan::{Construction, build};
pub use primes::PrimeSquare;
pub use questions::BuildQuestion;
pub use required::Impossibility;
pub(crate) use required::implies;
pub use step::{BuildAction, BuildStep, LuxLetter, Offset, Stride};
