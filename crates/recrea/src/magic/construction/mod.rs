//! Building squares by named methods.
//!
//! Each method is written twice. Its *steps* do what a person does with a pencil; its *rows* come
//! from a formula, one at a time, in memory proportional to the order. Tests hold the two together.

mod bachet;
mod border;
mod bordered;
mod builder;
mod error;
mod franklin;
mod lozenge;
mod lux;
mod method;
mod numbering;
mod plan;
mod product;
mod questions;
mod raised;
mod step;
mod strachey;
mod symmetric;
mod walk;

pub use error::{BuildError, Misfit};
pub use method::Method;
pub use numbering::{BuildOptions, NumberedSquare, SumObstacle};
pub use plan::{Construction, build};
pub use questions::BuildQuestion;
pub use step::{BuildAction, BuildStep, LuxLetter, Offset, Stride};
