//! The rotation property of Kaprekar numbers.

use super::definition::{Addition, Definition, check_power, power_of};
use crate::kaprekar::digits::Digits;
use crate::kaprekar::error::Error;

/// What becomes of one rotation of a Kaprekar number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rotation {
    /// The number, padded to its split and rotated left.
    pub rotated: Digits,
    /// The addition of the blocks of its power, then of each sum that is still too wide.
    pub additions: Vec<Addition>,
    /// The last sum, padded to the split: another rotation of the number.
    pub result: Digits,
    /// By how many places the number is rotated left in the result.
    pub result_places: usize,
}

/// The rotations of a Kaprekar number by 0, 1, 2... places, or `None` for any other number.
///
/// A rotation multiplies by the base modulo base^split - 1. So the blocks of the `power` of the
/// rotation by j places add up, in the end, to the rotation by j × `power` places.
///
/// ```
/// use recrea::kaprekar::{Digits, rotations};
///
/// let turns = rotations(&Digits::parse("297", 10)?, 2)?.expect("a Kaprekar number");
/// let results: Vec<String> = turns.map(|turn| turn.result.to_string()).collect();
/// assert_eq!(results, ["297", "729", "972"]);
/// # Ok::<(), recrea::kaprekar::Error>(())
/// ```
pub fn rotations(
    number: &Digits,
    power: u32,
) -> Result<Option<impl ExactSizeIterator<Item = Rotation> + Clone + use<>>, Error> {
    let number = number.trimmed();
    check_power(number.width(), power)?;
    let Some(split) = Definition::AnySplit.split(&number)? else { return Ok(None) };
    check_power(split, power)?;
    let padded = number.widened(split);
    Ok(Some((0..split).map(move |places| {
        let mut rotated = padded.clone();
        rotated.digits.rotate_left(places);
        let (mut additions, mut whole) = (Vec::new(), power_of(&rotated, power));
        while additions.is_empty() || whole.width() > split {
            let addition = Addition::new(whole, split);
            whole = addition.sum.clone();
            additions.push(addition);
        }
        let result_places = places * power as usize % split;
        Rotation { rotated, additions, result: whole.widened(split), result_places }
    })))
}
