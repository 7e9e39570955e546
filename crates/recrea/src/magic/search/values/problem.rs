//! A puzzle as the searches see it.
//!
//! *Blanks* are numbered in reading order, and lines as in [`Line::all`]. The *pool* holds the
//! values that the givens leave, lightest first; a value is named by its *rank* there. A *filling*
//! gives the rank of each blank.

use std::ops::Range;

use dashu_int::IBig;

use super::{Obstacle, ValuePuzzle, usable, weights};
use crate::magic::{Line, Place, Square};

/// Below this weight, ranks are read from a table rather than found by bisection.
const TABLE_WEIGHTS: i64 = 1 << 16;

pub type Filling = Vec<usize>;

pub struct Blank {
    place: Place,
    /// Its row, its column, and any diagonal through it.
    pub lines: Vec<usize>,
}

pub struct Problem {
    puzzle: ValuePuzzle,
    pub blanks: Vec<Blank>,
    /// The blanks of each line.
    pub lines: Vec<Vec<usize>>,
    /// The weight of each line's givens.
    pub given: Vec<i64>,
    /// The weight of a full line, unless spare values leave it open.
    pub constant: Option<i64>,
    /// The weights of the pool, by rank.
    pub weights: Vec<i64>,
    /// The values of the pool, by rank.
    pub values: Vec<i64>,
    /// For each small weight, how many values are lighter.
    lighter: Vec<u16>,
}

impl Problem {
    pub fn new(puzzle: &ValuePuzzle) -> Result<Self, Obstacle> {
        let puzzle = usable::reduce(puzzle)?;
        let ValuePuzzle { grid, values, .. } = &puzzle;
        let (order, cells) = (grid.order(), grid.cells().len());
        let weigh = if puzzle.multiplicative { weights::of_factors } else { weights::of_terms };
        let weighed = weigh(&puzzle)?;
        let mut pool = Vec::from_iter(weighed.values.iter().copied().zip(values.iter().copied()));
        pool.sort_unstable();

        let mut blanks = Vec::new();
        let mut lines = vec![Vec::new(); 2 * order + 2];
        let mut given = vec![0; lines.len()];
        for place in (0..cells).map(|cell| (cell / order, cell % order)) {
            let through = lines_through(place, order);
            if let Some(value) = grid[place] {
                let rank = pool.iter().position(|&(_, other)| other == value);
                let (weight, _) = pool.remove(rank.ok_or(Obstacle::Unavailable(place))?);
                through.iter().for_each(|&line| given[line] += weight);
            } else {
                through.iter().for_each(|&line| lines[line].push(blanks.len()));
                blanks.push(Blank { place, lines: through });
            }
        }

        let mut constant = weighed.constant;
        if values.len() == cells {
            let total: i128 = weighed.values.iter().copied().map(i128::from).sum();
            let implied = (total / order as i128) as i64;
            if total % order as i128 != 0 || *constant.get_or_insert(implied) != implied {
                return Err(Obstacle::NoConstant);
            }
        }
        let constant = constant.or_else(|| Some(given[lines.iter().position(Vec::is_empty)?]));

        let (weights, values): (Vec<i64>, Vec<i64>) = pool.into_iter().unzip();
        let tabled = weights.last().filter(|&&top| top < TABLE_WEIGHTS).map_or(0, |top| top + 1);
        let lighter = (0..tabled).map(|weight| weights.partition_point(|&w| w < weight) as u16);
        let lighter = lighter.collect();
        let problem = Self { puzzle, blanks, lines, given, constant, weights, values, lighter };
        problem.line_out_of_reach().map_or(Ok(problem), |line| Err(Obstacle::Line(line)))
    }

    fn line_out_of_reach(&self) -> Option<Line> {
        let constant = self.constant?;
        let mut lines = Line::all(self.order()).zip(&self.lines).zip(&self.given);
        let unreachable = lines.find(|((_, blanks), given)| {
            let need = constant - **given;
            let least: i64 = self.weights.iter().take(blanks.len()).sum();
            let most: i64 = self.weights.iter().rev().take(blanks.len()).sum();
            need < least || need > most || blanks.len() == 1 && self.ranks_of(need).is_empty()
        });
        unreachable.map(|((line, _), _)| line)
    }

    pub fn order(&self) -> usize {
        self.puzzle.grid.order()
    }

    /// Whether some values will be left over.
    pub fn has_spares(&self) -> bool {
        self.weights.len() > self.blanks.len()
    }

    /// The first rank that weighs `weight` or more.
    #[inline]
    pub fn rank_from(&self, weight: i64) -> usize {
        if self.lighter.is_empty() {
            return self.weights.partition_point(|&other| other < weight);
        }
        let index = weight.clamp(0, TABLE_WEIGHTS) as usize;
        self.lighter.get(index).map_or(self.weights.len(), |&rank| rank.into())
    }

    /// The ranks that weigh just this.
    #[inline]
    pub fn ranks_of(&self, weight: i64) -> Range<usize> {
        self.rank_from(weight)..self.rank_from(weight + 1)
    }

    /// Whether lines of one weight may still differ: see [`Self::products_agree`].
    pub fn is_multiplicative(&self) -> bool {
        self.puzzle.multiplicative
    }

    /// Whether these full lines have one product, the stated one if any.
    pub fn products_agree(&self, filling: &[usize], full: impl Iterator<Item = usize>) -> bool {
        let mut expected = self.puzzle.constant.map(IBig::from);
        let lines = Vec::from_iter(Line::all(self.order()));
        full.into_iter().all(|line| {
            let givens = self.puzzle.grid.line(lines[line]).flatten();
            let entries = self.lines[line].iter().map(|&blank| &self.values[filling[blank]]);
            let product: IBig = givens.chain(entries).map(|&value| IBig::from(value)).product();
            *expected.get_or_insert_with(|| product.clone()) == product
        })
    }

    /// The grid with its blanks filled.
    pub fn square(&self, filling: &[usize]) -> Square {
        let mut square = self.puzzle.grid.map(|cell| cell.unwrap_or_default());
        for (blank, &rank) in self.blanks.iter().zip(filling) {
            square[blank.place] = self.values[rank];
        }
        square
    }
}

fn lines_through((row, column): Place, order: usize) -> Vec<usize> {
    let mut lines = vec![row, order + column];
    lines.extend((row == column).then_some(2 * order));
    lines.extend((row + column + 1 == order).then_some(2 * order + 1));
    lines
}
