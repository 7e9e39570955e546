//! What belongs in the gaps of an exercise, and the marks of what a pupil puts there.

use crate::hanoi::Fault;
use crate::magic::{Line, Place, Square, Value};

/// What belongs in a gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    /// This value, in any notation: 0.5 is 1/2.
    Value(Value),
    /// The same, or nothing.
    Optional(Value),
    /// A tick, or none. Boxes come in pairs: yes, then no.
    Tick(bool),
    /// One move of a log, which only a replay can judge.
    Move,
}

impl Expected {
    pub(super) fn value(value: impl Into<Value>) -> Self {
        Self::Value(value.into())
    }

    pub(super) fn count(count: u64) -> Self {
        Self::value(crate::Natural::from(count))
    }

    pub(super) fn yes_or_no(truth: bool) -> [Self; 2] {
        [Self::Tick(truth), Self::Tick(!truth)]
    }

    /// One for each blank of a grid.
    pub(super) fn blanks<Cell: Clone + Into<Value>>(
        grid: &Square<Option<Cell>>,
        solution: &Square<Cell>,
    ) -> Vec<Self> {
        let cells = grid.cells().iter().zip(solution.cells());
        cells.filter(|(given, _)| given.is_none()).map(|(_, it)| Self::value(it.clone())).collect()
    }
}

/// What a pupil put in a gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    /// Nothing.
    Blank,
    /// A number or an expression, worked out.
    Value(Value),
    /// A calculation that is still to be done, such as 45².
    Calculation,
    /// Something that does not suit the gap.
    Unreadable,
    /// A tick.
    Tick,
    /// From one peg to another.
    Move(u8, u8),
}

/// The mark of one gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GapMark {
    /// It holds what it should.
    Right,
    /// It holds something else.
    Wrong,
    /// It is still to be filled.
    Missing,
    /// It may stay empty, or comes after a fault and is not judged.
    Unused,
}

/// The first thing to tell the pupil. Gaps count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// All is right.
    Solved,
    /// All is right so far, and so many gaps are left.
    Missing(usize),
    /// So many gaps are wrong.
    Wrong(usize),
    /// This gap holds a calculation, and not its result.
    Calculation(usize),
    /// This gap cannot be read.
    Unreadable(usize),
    /// The move in this gap breaks a rule.
    Illegal(usize, Fault),
    /// The move in this gap is the first that brings the goal no nearer.
    Detour(usize),
    /// The goal is reached, with so many moves too many.
    TooLong(usize),
    /// Every move is a best one, and the goal is not reached yet.
    Unfinished,
}

/// A pupil's responses, marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GapMarking {
    /// One for each gap.
    pub marks: Vec<GapMark>,
    /// The short of them.
    pub finding: Finding,
}

/// Marks each gap on its own.
pub(super) fn compare(expected: &[Expected], responses: &[Response]) -> GapMarking {
    use Expected::{Optional, Tick, Value};
    let mark = |pair| match pair {
        (&Value(_) | &Tick(true), &Response::Blank) => GapMark::Missing,
        (_, Response::Blank) => GapMark::Unused,
        (Tick(true), Response::Tick) => GapMark::Right,
        (Value(right) | Optional(right), Response::Value(it)) if it == right => GapMark::Right,
        _ => GapMark::Wrong,
    };
    let mut marks = Vec::from_iter(expected.iter().zip(responses).map(mark));
    // With yes and no both ticked, neither is an answer; with one, none is missing.
    let boxes = (0..marks.len()).filter(|&gap| matches!(expected[gap], Expected::Tick(_)));
    for pair in Vec::from_iter(boxes).chunks_exact(2) {
        if pair.iter().any(|&gap| marks[gap] == GapMark::Wrong) {
            for &gap in pair {
                marks[gap] =
                    if responses[gap] == Response::Tick { GapMark::Wrong } else { GapMark::Unused };
            }
        }
    }
    conclude(marks, responses)
}

pub(super) fn conclude(marks: Vec<GapMark>, responses: &[Response]) -> GapMarking {
    let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
    let odd = responses.iter().enumerate().find_map(|(gap, response)| match response {
        Response::Calculation => Some(Finding::Calculation(gap)),
        Response::Unreadable => Some(Finding::Unreadable(gap)),
        _ => None,
    });
    let finding = odd.unwrap_or(match (count(GapMark::Wrong), count(GapMark::Missing)) {
        (0, 0) => Finding::Solved,
        (0, missing) => Finding::Missing(missing),
        (wrong, _) => Finding::Wrong(wrong),
    });
    GapMarking { marks, finding }
}

/// The blanks that are not filled rightly, with their marks, which come first and in reading order.
pub(super) fn unsolved<T>(givens: &Square<Option<T>>, marks: &[GapMark]) -> Vec<(Place, GapMark)> {
    let blanks =
        givens.places().filter(|&place| givens[place].is_none()).zip(marks.iter().copied());
    blanks.filter(|it| it.1 != GapMark::Right).collect()
}

/// A line through a wrong cell, if all its other cells are known.
pub(super) fn line_at_fault<T>(givens: &Square<Option<T>>, marks: &[GapMark]) -> Option<Line> {
    let (order, open) = (givens.order(), unsolved(givens, marks));
    Line::all(order).find(|line| {
        let on_line = open.iter().filter(|it| line.places(order).any(|place| place == it.0));
        on_line.map(|it| it.1).eq([GapMark::Wrong])
    })
}
