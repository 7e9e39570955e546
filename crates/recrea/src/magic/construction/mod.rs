//! Building squares by named methods.
//!
//! Each method is written twice. Its *steps* do what a person does with a pencil; its *rows* come
//! from a formula, one at a time, in memory proportional to the order. Tests hold the two together.

mod bachet;
mod border;
mod bordered;
mod error;
mod franklin;
mod lozenge;
mod lux;
mod method;
mod plan;
mod product;
mod raised;
mod recipe;
mod step;
mod strachey;
mod symmetric;
mod walk;

pub use error::{BuildError, Misfit};
pub use method::Method;
pub use plan::{Construction, build};
pub use step::{BuildAction, BuildStep, LuxLetter, Offset, Stride};
