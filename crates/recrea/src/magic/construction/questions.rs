//! "Your turn": where does the next number go?

use super::{BuildAction, BuildStep};
use crate::magic::Place;

/// A number to place, at a moment when the board and the method's rule settle where it goes.
///
/// ```
/// use recrea::magic::{BuildQuestion, Construction, Method};
///
/// let steps = Construction::new(Method::Siamese, 3)?.steps()?;
/// let first = BuildQuestion::all(&steps)[0];
/// assert_eq!((first.number, first.place, first.guide), (2, (2, 2), 1));
/// # Ok::<(), recrea::magic::BuildError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BuildQuestion {
    /// The index of the step that writes it.
    pub step: usize,
    /// How many of that step's numbers are on the board already.
    pub shown: usize,
    /// The number to place.
    pub number: i64,
    /// The answer.
    pub place: Place,
    /// The number last written; in a Franklin square, the one whose row or column is followed.
    pub guide: i64,
}

impl BuildQuestion {
    /// The questions that these steps ask, in order.
    pub fn all(steps: &[BuildStep]) -> Vec<Self> {
        use BuildAction::*;
        let (mut questions, mut last_written) = (Vec::new(), 1);
        for (step, BuildStep { action, writes }) in steps.iter().enumerate() {
            for (shown, &(place, number)) in writes.iter().enumerate() {
                let is_settled = match *action {
                    Walk(_) | Tile { .. } | OddRun | EvenRun => number > 1,
                    // Two runs show the pattern, and a run's first two numbers its two lines.
                    ColumnPair(..) | RowPair(..) => number > 2 * writes.len() as i64 && shown >= 2,
                    Exchange { .. } | Slide { .. } | Swap | Complement { .. } => shown % 2 == 0,
                    Facing { .. } => shown == 1,
                    Block { added: added @ 1.., .. } => number == added + 1,
                    _ => false,
                };
                let model = |line: fn(Place) -> usize| {
                    let mut earlier = steps[..step].iter().filter_map(|it| it.writes.get(shown));
                    earlier.rfind(|it| line(it.0) == line(place)).map_or(1, |it| it.1)
                };
                if is_settled {
                    let (shown, guide) = match action {
                        ColumnPair(..) => (shown, model(|place| place.0)),
                        RowPair(..) => (shown, model(|place| place.1)),
                        // A block is copied at once.
                        Block { .. } => (0, last_written),
                        _ => (shown, last_written),
                    };
                    questions.push(Self { step, shown, number, place, guide });
                }
                last_written = number;
            }
        }
        questions
    }
}
