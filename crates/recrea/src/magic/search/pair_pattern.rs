//! Dudeney's types: the patterns that complementary numbers make in the squares of order 4.

use crate::magic::Square;

/// Where the pairs 1 and 16, 2 and 15... lie in a normal square of order 4.
///
/// ```
/// use recrea::magic::{PairPattern, build};
///
/// let associative = PairPattern::of(&build(4)?).unwrap();
/// assert!(associative.pairs().all(|(first, second)| first + second == 15));
/// # Ok::<(), recrea::magic::BuildError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PairPattern([usize; 16]);

impl PairPattern {
    /// The pattern of a square, if it holds 1 to 16.
    pub fn of(square: &Square) -> Option<Self> {
        let cells = square.cells();
        let mut partners = [0; 16];
        for number in 1..=16 {
            let index = |number| cells.iter().position(|&cell| cell == number);
            *partners.get_mut(index(number)?)? = index(17 - number)?;
        }
        (square.order() == 4).then_some(Self(partners))
    }

    /// The least pattern among a square's rotations and reflections. The 880 squares have twelve.
    pub fn dudeney_type(square: &Square) -> Option<Self> {
        square.symmetries().map(|image| Self::of(&image)).min()?
    }

    /// The eight pairs of cells, each cell counted from 0 in reading order.
    pub fn pairs(self) -> impl Iterator<Item = (usize, usize)> {
        self.0.into_iter().enumerate().filter(|(cell, partner)| cell < partner)
    }
}
