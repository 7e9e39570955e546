//! Magic squares. Rows and columns count from 0, rows downwards.

mod completion;
mod construction;
mod inspection;
mod line;
mod search;
mod square;

pub use completion::{
    Clash, Completion, Deduction, Equation, Letter, Letters, Mark, Marking, Operation, Outcome,
    ParseValueError, Puzzle, PuzzleError, Reason, Unknown, Value, Values,
};

pub use construction::{
    BuildAction, BuildError, BuildStep, Construction, LuxLetter, Method, Misfit, Offset, Stride,
    build,
};

pub use inspection::{CheckError, PermutationError, Property, Report, Variants};
pub use line::{Line, Place};
pub use square::Square;

pub use search::{
    Birthday, BirthdayFlaw, Completions, DateError, Enumeration, EnumerationError, Obstacle,
    SquareKind, ValuePuzzle, ValuesError,
};
