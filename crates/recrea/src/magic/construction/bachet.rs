//! Bachet's crenellated board: a diamond of slanted runs, whose four points slide into the square.

use super::builder::from_digits;
use super::walk::Route;
use super::{BuildAction, BuildStep, Offset};

pub(super) fn steps(route: &Route) -> Vec<BuildStep> {
    let order = route.order;
    let (n, half) = (order as isize, order as isize / 2);
    let is_inside = |(row, column): Offset| (0..n).contains(&row) && (0..n).contains(&column);
    let home = |(row, column): Offset| (row.rem_euclid(n) as usize, column.rem_euclid(n) as usize);
    let (mut slants, mut slides) = (Vec::new(), Vec::new());
    for run in 0..n {
        let number = |along: isize| from_digits(order, run as usize, along as usize);
        let slant = (0..n).map(|along| ((run + along - half, half - run + along), number(along)));
        let (inside, outside): (Vec<_>, Vec<_>) = slant.clone().partition(|&(at, _)| is_inside(at));
        let writes = inside.into_iter().map(|(at, number)| (home(at), number));
        slants.push(BuildAction::Slant(slant.collect()).writing(writes));
        slides.extend(outside);
    }
    // One point of the diamond at a time: top, bottom, left, right.
    slides.sort_by_key(|&((row, column), _)| (row >= 0, row < n, column >= 0));
    let slide = |(from, number)| BuildAction::Slide { from }.writing([(home(from), number)]);
    slants.extend(slides.into_iter().map(slide));
    slants
}
