//! Magic squares. Rows and columns count from 0, rows downwards.

mod completion;
mod construction;
mod inspection;
mod line;
mod search;
mod square;
mod tasks;

pub use completion::{
    Clash, Completion, Deduction, Equation, Group, Letter, Letters, Mark, Marking, Monomial,
    Operation, Outcome, ParseValueError, Puzzle, PuzzleError, Reason, Unknown, Value, Values,
};

pub use construction::{
    BuildAction, BuildError, BuildOptions, BuildQuestion, BuildStep, Construction, Formula,
    Impossibility, LuxLetter, Method, Misfit, NumberedSquare, Offset, PrimeSquare, Stride,
    SumObstacle, build, normal_sum,
};

pub use inspection::{
    AnySquare, CheckError, GroupTotal, Inspection, LineTotal, PermutationError, Property, Report,
    Shortfall, TileBoard, TileHint, TileReason, Transform, TransformError, Variants,
};
pub use line::{Line, Place};
pub use square::Square;
pub use tasks::{AnswerFault, GenerateError, Generator, Task, Verdict};

pub use search::{
    Birthday, BirthdayFlaw, CellPattern, Completions, Date, DateError, Enumeration,
    EnumerationError, Obstacle, PairPattern, PublishedCount, SquareKind, ValuePuzzle, ValuesError,
};

pub(crate) use construction::implies;
