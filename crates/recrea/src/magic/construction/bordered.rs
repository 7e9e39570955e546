//! Frénicle's borders: raise a normal magic square, and lay the numbers left over round it.

use super::border::Border;
use super::builder::{Builder, area, copy, places};
use super::plan::{check_buildable_on, check_limit};
use super::symmetric::Symmetric;
use super::{BuildAction, BuildError, BuildStep, Construction};
use crate::magic::Square;
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Bordered {
    core: Square,
    /// From the inside out.
    borders: Vec<Border>,
}

impl Square {
    /// This normal magic square with a border round it: a normal magic square of order n + 2.
    ///
    /// ```
    /// let wider = recrea::magic::build(3)?.bordered()?;
    /// assert_eq!(wider.rows().next(), Some(&[4, 8, 24, 23, 6][..]));
    /// # Ok::<(), recrea::magic::BuildError>(())
    /// ```
    pub fn bordered(&self) -> Result<Self, BuildError> {
        check_limit(self.order() + 2, Construction::MAX_SQUARE_ORDER)?;
        check_buildable_on(self)?;
        Ok(Bordered { core: self.clone(), borders: vec![Border::standard(self.order() + 2)] }
            .square())
    }
}

impl Bordered {
    pub fn new(order: usize, mut random: Option<&mut Random>) -> Self {
        let core = if order % 2 == 1 {
            Square::from_fn(1, |_| 1)
        } else {
            // With its middle columns exchanged, the usual symmetric square is Dürer's.
            let square = Symmetric::new(4, random.as_deref_mut()).square();
            Square::from_fn(4, |(row, column)| square[(row, [0, 2, 1, 3][column])])
        };
        let border = |order| match &mut random {
            Some(random) => Border::any(order, random),
            None => Border::standard(order),
        };
        Self { borders: (core.order() + 2..=order).step_by(2).map(border).collect(), core }
    }
}

impl Builder for Bordered {
    fn order(&self) -> usize {
        self.core.order() + 2 * self.borders.len()
    }

    fn row(&self, row: usize) -> Vec<i64> {
        let n = self.order();
        let row_depth = row.min(n - 1 - row);
        let cell = |column: usize| {
            let depth = row_depth.min(column).min(n - 1 - column).min(self.borders.len());
            let place = (row - depth, column - depth);
            // Every ring is centred on the mean of the whole square.
            let raised = (area(n) - area(n - 2 * depth)) / 2;
            match self.borders.len() - depth {
                0 => raised + self.core[place],
                ring => raised + self.borders[ring - 1].cell(place),
            }
        };
        (0..n).map(cell).collect()
    }

    fn steps(&self) -> Vec<BuildStep> {
        let depth = self.borders.len();
        let mut written = copy(&self.core, (depth, depth), 0);
        let mut steps =
            vec![BuildAction::Core { order: self.core.order() }.writing(written.clone())];
        for (border, depth) in self.borders.iter().zip((0..depth).rev()) {
            let order = border.order;
            let by = 2 * order as i64 - 2;
            written.iter_mut().for_each(|(_, number)| *number += by);
            steps.push(BuildAction::Raise { by }.writing(written.clone()));
            let mut smalls: Vec<_> = places(order)
                .filter(|&place| border.facing(place) != place && border.cell(place) <= by)
                .collect();
            smalls.sort_by_key(|&place| border.cell(place));
            for small in smalls {
                let pair = [small, border.facing(small)]
                    .map(|place| ((place.0 + depth, place.1 + depth), border.cell(place)));
                written.extend(pair);
                steps.push(BuildAction::Facing { order }.writing(pair));
            }
        }
        steps
    }
}
