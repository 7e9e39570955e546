//! Marking a pupil's entries. Any completion is right, not only the one that would be shown.

use recrea::Watch;
use recrea::magic::{Place, Value};

use super::exercise::{Exercise, Grid, Solution, places};
use crate::Problem;

/// Whether the pupil has a cell to fill: a blank, or a letter that stands for a number.
pub(super) fn is_open(exercise: &Exercise, solution: &Solution, place: Place) -> bool {
    let (Some(given), Ok((square, _))) = (&exercise.grid[place], &solution.result) else {
        return exercise.grid[place].is_none();
    };
    *given != square[place]
}

/// The exercise in which some entries have become givens, unless they contradict each other.
pub(super) fn with_entries(
    exercise: &Exercise,
    solution: &Solution,
    entries: &[(Place, &Value)],
) -> Option<Exercise> {
    let mut filled = exercise.clone();
    let is_blank = |cell: &Value| cell.as_letter().is_some_and(|it| solution.blanks.contains(&it));
    filled.grid = exercise.grid.map(|cell| cell.clone().filter(|cell| !is_blank(cell)));
    let givens = filled.grid.clone();
    for &(entered, value) in entries.iter().filter(|(place, _)| !is_forced(solution, *place)) {
        // A letter takes its value wherever it stands.
        let tied = |place: &Place| {
            *place == entered || givens[entered].is_some() && givens[*place] == givens[entered]
        };
        for place in places(givens.order()).filter(tied) {
            if filled.grid[place] != givens[place] && filled.grid[place].as_ref() != Some(value) {
                return None;
            }
            filled.grid[place] = Some(value.clone());
        }
    }
    Some(filled)
}

/// With a list of values, a letter that the lines leave open stays in the forced grid.
fn is_forced(solution: &Solution, place: Place) -> bool {
    let shown = solution.result.as_ref().ok().map(|(square, _)| &square[place]);
    solution.forced[place].is_some() && solution.forced[place].as_ref() == shown
}

/// The entries in open cells, in reading order.
pub(super) fn entered<'a>(
    exercise: &Exercise,
    solution: &Solution,
    entries: &'a Grid,
) -> Vec<(Place, &'a Value)> {
    let open = places(entries.order()).filter(|&place| is_open(exercise, solution, place));
    open.filter_map(|place| Some((place, entries[place].as_ref()?))).collect()
}

/// The index of the first entry that no completion shares with those before it.
pub(super) fn first_wrong(
    exercise: &Exercise,
    solution: &Solution,
    entries: &[(Place, &Value)],
    watch: &Watch,
) -> Result<Option<usize>, Problem> {
    let Ok((square, _)) = &solution.result else { return Ok(None) };
    let has_letters = square.cells().iter().any(|cell| !cell.is_number());
    let plainly_wrong = entries.iter().position(|&(place, value)| {
        let is_settled = solution.is_unique() || is_forced(solution, place);
        *value != square[place] && (is_settled || !has_letters && !value.is_number())
    });
    let fits = |count: usize| match with_entries(exercise, solution, &entries[..count]) {
        Some(filled) => filled.is_possible(watch),
        None => Ok(false),
    };
    let (mut good, mut bad) = (0, plainly_wrong.unwrap_or(entries.len()));
    if bad == 0 || solution.is_unique() || fits(bad)? {
        return Ok(plainly_wrong);
    }
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        *(if fits(middle)? { &mut good } else { &mut bad }) = middle;
    }
    Ok(Some(good))
}
