//! Squares to complete, posed in bulk, and the verdict on an answer.

mod generator;
mod verdict;

pub use generator::{GenerateError, Generator, Task};
pub use verdict::{AnswerFault, Verdict};
