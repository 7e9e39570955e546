//! Conway's lozenge: the odd numbers fill the central diamond, the even ones the four corners.

use super::recipe::{Recipe, from_digits};
use super::walk::{Route, Walk};
use super::{BuildAction, BuildStep};

#[derive(Debug)]
pub(super) struct Lozenge(Walk);

impl Lozenge {
    pub fn new(order: usize) -> Self {
        Self(Route::lozenge(order).into())
    }
}

impl Recipe for Lozenge {
    fn order(&self) -> usize {
        self.0.order()
    }

    fn row(&self, row: usize) -> Vec<i64> {
        self.0.row(row)
    }

    fn narrow_row(&self, row: usize) -> Vec<i32> {
        self.0.narrow_row(row)
    }

    fn steps(&self) -> Vec<BuildStep> {
        let n = self.order();
        let mut steps = Vec::new();
        for run in 0..n {
            // The run's rising diagonal, from its lowest cell inside the lozenge.
            let (row, column) = (n / 2 + run / 2, run.div_ceil(2));
            let mut cells = (0..n).map(|climb| ((row + n - climb) % n, (column + climb) % n));
            for (action, parity) in [(BuildAction::OddRun, 1), (BuildAction::EvenRun, 0)] {
                let numbers =
                    (0..n).map(|low| from_digits(n, run, low)).filter(|it| it % 2 == parity);
                steps
                    .push(action.writing(numbers.zip(&mut cells).map(|(number, at)| (at, number))));
            }
        }
        steps.retain(|step| !step.writes.is_empty());
        steps
    }
}
