//! Each step in a sentence or two.

use recrea::magic::{BuildAction, BuildStep, Line, Offset, Place, Stride};
use recrea_document::Text;

use super::Scene;
use crate::shared::lines::place;
use crate::{Choice, Lang, Message};

impl Scene<'_> {
    /// What the last step did, and why.
    pub fn sentence(&self, lang: Lang) -> Text {
        let empty = || msg!("magic-step-empty", order = self.order(), cells = self.order().pow(2));
        lang.say(&self.step.map_or_else(empty, |step| self.message(step, lang)))
    }

    fn message(&self, BuildStep { action, writes, .. }: &BuildStep, lang: Lang) -> Message {
        use BuildAction::*;
        let order = self.order();
        let (at, first) = writes.first().copied().unwrap_or_default();
        let (other, last) = writes.last().copied().unwrap_or_default();
        let (place, other) = (place(at), place(other));
        let numbers = || listed(writes.iter().map(|&(_, number)| number), lang);
        let lines = |line: fn(Place) -> usize| listed(writes.iter().map(|it| line(it.0) + 1), lang);
        match action {
            Walk(stride) => {
                msg!("magic-step-walk", stride = self.stride(*stride, at, 1), number = first, place)
            }
            Slant(slant) => {
                let (first, last) = (slant[0].1, slant[slant.len() - 1].1);
                msg!("magic-step-slant", first, last, opens = first == 1, count = slant.len())
            }
            &Slide { from } => {
                let way = way((at.0 as isize - from.0, at.1 as isize - from.1));
                msg!("magic-step-slide", number = first, order, way, place)
            }
            OddRun => {
                msg!("magic-step-odd-run", count = writes.len(), numbers = numbers(), place)
            }
            EvenRun => {
                msg!("magic-step-even-run", count = writes.len(), numbers = numbers(), place)
            }
            Count => msg!("magic-step-count", last),
            Mark(cells) => self.marking(cells.len()),
            Swap => msg!("magic-step-swap", first, second = last, total = first + last),
            Letters(letters) => {
                let half = letters.order() / 2;
                msg!("magic-step-letters", l = half + 1, x = half - 1)
            }
            SwapLetters { .. } => msg!("magic-step-swap-letters"),
            Tile { block, letter, stride } => {
                let (stride, letter) = (self.stride(*stride, *block, 2), letter.to_string());
                msg!("magic-step-tile", stride, letter, first, last)
            }
            &Quarter { quarter: (row, column), added } => {
                let corner = Choice(
                    [["top-left", "top-right"], ["bottom-left", "bottom-right"]][row][column],
                );
                let (half, last) = (order / 2, added + writes.len() as i64);
                msg!("magic-step-quarter", corner, half, added, first = added + 1, last)
            }
            &Exchange { row } => {
                let pair = |pair: &[(Place, i64)]| {
                    format!("{} ↔ {}", lang.number(pair[0].1), lang.number(pair[1].1))
                };
                let (pairs, sum) =
                    (Text::join(writes.chunks(2).map(pair), ", "), self.sum(Line::Row(row)));
                msg!(
                    "magic-step-exchange",
                    upper = row + 1,
                    lower = row + 1 + order / 2,
                    pairs,
                    sum
                )
            }
            ColumnPair(left, right) => {
                let (left, right, rows) = (left + 1, right + 1, lines(|place| place.0));
                msg!("magic-step-columns", first, last, left, right, place, rows)
            }
            Key(key) => msg!(
                "magic-step-key",
                key = listed(key.iter().copied(), lang),
                order,
                most = order - 1
            ),
            RowPair(upper, lower) => {
                let (upper, lower, columns) = (upper + 1, lower + 1, lines(|place| place.1));
                msg!("magic-step-rows", first, last, upper, lower, place, columns)
            }
            BentDiagonal { towards, cells } => {
                let numbers = cells.iter().filter_map(|&place| self.numbers[place]);
                let terms = Text::join(numbers.clone().map(|number| lang.number(number)), " + ");
                msg!("magic-step-bent", way = way(*towards), terms, sum = numbers.sum::<i64>())
            }
            Diagonals => {
                let [row, falling, rising] =
                    [Line::Row(0), Line::Diagonal, Line::Antidiagonal].map(|it| self.sum(it));
                let magic = falling == row && rising == row;
                msg!("magic-step-diagonals", magic, sum = row, falling, rising)
            }
            Core { order } => msg!("magic-step-core", order = *order),
            Raise { by } if self.marks[at] => {
                msg!("magic-step-raise-marked", by = *by, sum = self.sum(Line::Row(0)))
            }
            Raise { by } => {
                let wider = writes.len().isqrt() + 2;
                let (high, top) = (by + writes.len() as i64 + 1, wider * wider);
                msg!("magic-step-raise", by = *by, order = wider, high, top)
            }
            &Facing { order: side } => {
                let depth = (order - side) / 2;
                let corner =
                    [at.0, at.1].iter().all(|&index| index == depth || index == order - 1 - depth);
                let step = msg!(
                    "magic-step-facing",
                    small = first,
                    large = last,
                    total = first + last,
                    corner,
                    place,
                    other
                );
                if first < 2 * side as i64 - 2 {
                    return step;
                }
                msg!(
                    "magic-step-border-closed",
                    step,
                    order = side,
                    sum = self.sum(Line::Row(depth))
                )
            }
            Factors { outer, inner } => {
                msg!("magic-step-factors", order, outer = outer.order(), inner = inner.order())
            }
            &Block { rank, added, .. } => {
                let (area, before) = (writes.len(), rank - 1);
                msg!(
                    "magic-step-block",
                    rank,
                    before,
                    area,
                    added,
                    first = added + 1,
                    last = added + area as i64
                )
            }
            Permutation(key) => {
                msg!("magic-step-permutation", key = listed(key.iter().copied(), lang))
            }
            Run => {
                let (rows, columns) = (lines(|place| place.0), lines(|place| place.1));
                let (count, numbers) = (writes.len(), numbers());
                msg!("magic-step-run", count, numbers, rows, columns)
            }
            &Complement { of, opposite } => {
                let small = self.numbers[of].unwrap_or_default();
                let sum = format!("{} − {}", lang.number(small + first), lang.number(small));
                msg!("magic-step-complement", small, sum, large = first, opposite, place)
            }
            _ => msg!("magic-step-write", numbers = numbers()),
        }
    }

    fn sum(&self, line: Line) -> i64 {
        self.numbers.line(line).flatten().sum()
    }

    fn marking(&self, count: usize) -> Message {
        let order = self.order();
        let in_row = self.marks.line(Line::Row(0)).filter(|&&marked| marked).count();
        let on_diagonal = self.marks.line(Line::Diagonal).filter(|&&marked| marked).count();
        let is_symmetric = self.numbers.cells().is_sorted();
        if self.block < order {
            msg!("magic-step-mark-exchanges", count = in_row)
        } else if is_symmetric {
            let is_usual = |(index, &marked): (usize, &bool)| {
                let (row, column) = (index / order % 4, index % 4);
                marked == (row == column || row + column == 3)
            };
            let usual = self.marks.cells().iter().enumerate().all(is_usual);
            msg!("magic-step-mark-half", usual, count = in_row)
        } else {
            msg!("magic-step-mark-largest", count, each = on_diagonal)
        }
    }

    /// How a walk over cells (`size` 1) or blocks (`size` 2) reached `to`.
    fn stride(&self, stride: Stride, to: Place, size: usize) -> Message {
        let blocks = size > 1;
        match stride {
            Stride::Advance { by, wraps: false, .. } => {
                msg!("magic-stride-advance", by = displacement(by, blocks))
            }
            Stride::Advance { by, .. } => msg!("magic-stride-wrap", by = displacement(by, blocks)),
            Stride::Blocked { taken, by, wraps, .. } => {
                let held = self.numbers[(size * taken.0, size * taken.1)].unwrap_or_default();
                let by = displacement(by, blocks);
                msg!("magic-stride-blocked", blocks, held, by, wraps)
            }
            _ => msg!("magic-stride-start", usual = to == (0, self.order() / size / 2)),
        }
    }
}

fn listed<Number: std::fmt::Display>(numbers: impl Iterator<Item = Number>, lang: Lang) -> Text {
    Text::join(numbers.map(|number| lang.number(number)), ", ")
}

/// The direction of a move along a row or a column.
fn way(by: Offset) -> Message {
    let way = match (by.0.signum(), by.1.signum()) {
        (-1, _) => "up",
        (1, _) => "down",
        (_, -1) => "left",
        _ => "right",
    };
    msg!("magic-way", way = Choice(way))
}

/// "one cell up and one to the right".
pub(super) fn displacement((down, right): Offset, blocks: bool) -> Message {
    let leg = |by: Offset| {
        msg!("magic-move-leg", count = (by.0 + by.1).unsigned_abs(), blocks, way = way(by))
    };
    if down == 0 || right == 0 {
        return leg((down, right));
    }
    msg!(
        "magic-move",
        first = leg((down, 0)),
        count = right.unsigned_abs(),
        blocks,
        way = way((0, right))
    )
}
