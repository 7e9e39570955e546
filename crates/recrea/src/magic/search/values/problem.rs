//! A puzzle as the searches see it.
//!
//! *Blanks* are numbered in reading order, and *lines* are all the groups of the rules. The *pool* holds the
//! values that the givens leave, lightest first; a value is named by its *rank* there. A *filling*
//! gives the rank of each blank.

use std::ops::Range;

use dashu_int::IBig;

use super::{Obstacle, ValuePuzzle, usable, weights};
use crate::magic::completion::Rules;
use crate::magic::{Group, Place, Square};

/// Below this weight, ranks are read from a table rather than found by bisection.
const TABLE_WEIGHTS: i64 = 1 << 16;

pub type Filling = Vec<usize>;

pub struct Blank {
    place: Place,
    /// Its row, its column, and any other line through it.
    pub lines: Vec<usize>,
}

pub struct WeightedPuzzle {
    pub puzzle: ValuePuzzle,
    pub groups: Vec<Group>,
    /// The part of the constant that each line makes, as a fraction.
    shares: Vec<(i64, i64)>,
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

impl WeightedPuzzle {
    pub fn new(puzzle: &ValuePuzzle) -> Result<Self, Obstacle> {
        let puzzle = usable::reduce(puzzle)?;
        let ValuePuzzle { grid, values, .. } = &puzzle;
        let (order, cells) = (grid.order(), grid.cells().len());
        let weigh = if puzzle.multiplicative { weights::of_factors } else { weights::of_terms };
        let weighed = weigh(&puzzle)?;
        let mut pool = Vec::from_iter(weighed.values.iter().copied().zip(values.iter().copied()));
        pool.sort_unstable();

        // The lines of order 3 imply its opposite pairs, which prune far sooner than they do.
        let associative = puzzle.rules.associative || order == 3 && !puzzle.rules.semimagic;
        let groups = Rules { associative, ..puzzle.rules }.groups(order);
        let mut through = grid.map(|_| Vec::new());
        for (line, group) in groups.iter().enumerate() {
            group.places(order).for_each(|place| through[place].push(line));
        }
        let mut blanks = Vec::new();
        let mut lines = vec![Vec::new(); groups.len()];
        let mut given = vec![0; lines.len()];
        for place in (0..cells).map(|cell| (cell / order, cell % order)) {
            let through = std::mem::take(&mut through[place]);
            if let Some(value) = grid[place] {
                let rank = pool.iter().position(|&(_, other)| other == value);
                let rank = rank.ok_or(Obstacle::Unavailable(place))?;
                let (weight, _) = if puzzle.repeats { pool[rank] } else { pool.remove(rank) };
                through.iter().for_each(|&line| given[line] += weight);
            } else {
                through.iter().for_each(|&line| lines[line].push(blanks.len()));
                blanks.push(Blank { place, lines: through });
            }
        }

        let mut constant = weighed.constant;
        if values.len() == cells && !puzzle.repeats {
            let total: i128 = weighed.values.iter().copied().map(i128::from).sum();
            let implied = (total / order as i128) as i64;
            if total % order as i128 != 0 || *constant.get_or_insert(implied) != implied {
                return Err(Obstacle::NoConstant);
            }
        }
        let (weights, values): (Vec<i64>, Vec<i64>) = pool.into_iter().unzip();
        let tabled = weights.last().filter(|&&top| top < TABLE_WEIGHTS).map_or(0, |top| top + 1);
        let lighter = (0..tabled).map(|weight| weights.partition_point(|&w| w < weight) as u16);
        let lighter = lighter.collect();
        let shares = groups.iter().map(|group| group.share(order));
        let shares = shares.map(|(above, below)| (above as i64, below as i64)).collect();
        let mut problem = Self {
            puzzle,
            groups,
            shares,
            blanks,
            lines,
            given,
            constant,
            weights,
            values,
            lighter,
        };
        if let Some(full) = problem.lines.iter().position(Vec::is_empty) {
            problem.constant.get_or_insert(problem.constant_from(full, problem.given[full]));
        }
        problem.obstacle().map_or(Ok(problem), Err)
    }

    fn obstacle(&self) -> Option<Obstacle> {
        let (constant, rules) = (self.constant?, self.puzzle.rules);
        if (rules.pandiagonal || rules.associative) && self.order() % 4 == 2 && constant % 2 != 0 {
            return Some(Obstacle::Quarter);
        }
        let mut lines = self.puzzle.lines().zip(&self.lines).zip(&self.given);
        let unreachable = lines.find(|((_, blanks), given)| {
            let (need, ranks) = (constant - **given, 0..blanks.len());
            let ranks = ranks.map(|rank| if self.puzzle.repeats { 0 } else { rank });
            let least: i64 = ranks.clone().map(|rank| self.weights[rank]).sum();
            let most: i64 = ranks.map(|rank| self.weights[self.weights.len() - 1 - rank]).sum();
            need < least || need > most || blanks.len() == 1 && self.ranks_of(need).is_empty()
        });
        unreachable.map(|((line, _), _)| Obstacle::Line(line))
    }

    /// What a line must weigh under this constant; -1, which none can, if that is not whole.
    #[inline]
    pub fn target(&self, line: usize, constant: i64) -> i64 {
        match self.shares[line] {
            (1, 1) => constant,
            (above, below) if constant % below == 0 => (constant / below).saturating_mul(above),
            _ => -1,
        }
    }

    /// The only constant under which a full line may weigh this.
    pub fn constant_from(&self, line: usize, weight: i64) -> i64 {
        let (above, below) = self.shares[line];
        weight / above * below
    }

    pub fn order(&self) -> usize {
        self.puzzle.grid.order()
    }

    /// Whether some values will be left over.
    pub fn has_spares(&self) -> bool {
        self.puzzle.repeats || self.weights.len() > self.blanks.len()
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
        let is_long = |&line: &usize| self.shares[line] == (1, 1);
        full.filter(is_long).all(|line| {
            let givens =
                self.groups[line].places(self.order()).flat_map(|at| &self.puzzle.grid[at]);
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
