//! Conway's lozenge: the odd numbers fill the central diamond, the even ones the four corners.

use super::builder::from_digits;
use super::walk::Route;
use super::{BuildAction, BuildStep};

pub(super) fn steps(route: &Route) -> Vec<BuildStep> {
    let n = route.order;
    let mut steps = Vec::new();
    for run in 0..n {
        // The run's rising diagonal, from its lowest cell inside the lozenge.
        let (row, column) = (n / 2 + run / 2, run.div_ceil(2));
        let mut cells = (0..n).map(|climb| ((row + n - climb) % n, (column + climb) % n));
        for (action, parity) in [(BuildAction::OddRun, 1), (BuildAction::EvenRun, 0)] {
            let numbers = (0..n).map(|low| from_digits(n, run, low)).filter(|it| it % 2 == parity);
            steps.push(action.writing(numbers.zip(&mut cells).map(|(number, at)| (at, number))));
        }
    }
    steps.retain(|step| !step.writes.is_empty());
    steps
}
