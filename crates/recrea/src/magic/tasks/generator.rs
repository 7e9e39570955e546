//! Seeded squares with exactly one completion.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use crate::magic::{
    Construction, Enumeration, Line, Method, Place, Puzzle, Square, SquareKind, Value, ValuePuzzle,
    Values,
};
use crate::random::Random;
use crate::{Stopped, Watch};

/// After so many repeats in a row, the different tasks are taken to be used up.
const MAX_REPEATS: usize = 5_000;

/// A square with blanks, whose sum is stated, and its only completion.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Task {
    /// The givens.
    pub grid: Square<Option<i64>>,
    /// The sum of every line.
    pub sum: i64,
    /// Whether the statement says that the square holds 1 to n².
    pub is_normal: bool,
    /// The completion.
    pub solution: Square,
}

impl Task {
    /// Its statement, which [judges](Puzzle::judge) answers.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.grid.map(|cell| cell.map(Value::from)))
            .with_constant(Value::from(self.sum))
            .with_values(self.is_normal.then_some(Values::Normal))
    }
}

/// Why there are no tasks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The order is outside [`Generator::ORDERS`].
    #[error("the order is outside 3 to 20")]
    Order,
    /// There must be from 1 to so many blanks.
    #[error("there must be from 1 to {0} blanks")]
    Blanks(usize),
    /// The watch stopped the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// An endless supply of [`Task`]s. None repeats while different ones are found.
#[derive(Clone, Debug)]
pub struct Generator {
    order: usize,
    blanks: usize,
    is_normal: bool,
    /// Every normal square up to symmetry, where there are few.
    squares: Vec<Square>,
    seen: HashSet<Square<Option<i64>>>,
    random: Random,
    watch: Watch,
}

impl Generator {
    /// The orders that are offered.
    pub const ORDERS: RangeInclusive<usize> = 3..=20;

    /// The most blanks. The 2n + 2 lines give 2n + 1 independent equations, so no more cells follow
    /// from them alone. With the numbers 1 to n², a search proves that a few more do.
    pub fn most_blanks(order: usize, is_normal: bool) -> usize {
        match (order, is_normal) {
            (4.., true) => 3 * order + 1,
            _ => 2 * order + 1,
        }
    }

    /// Tasks of one order. There are 2n − 1 blanks unless `blanks` says otherwise.
    pub fn new(
        order: usize,
        blanks: Option<usize>,
        is_normal: bool,
        seed: u64,
        watch: &Watch,
    ) -> Result<Self, GenerateError> {
        if !Self::ORDERS.contains(&order) {
            return Err(GenerateError::Order);
        }
        let (blanks, most) = (blanks.unwrap_or(2 * order - 1), Self::most_blanks(order, is_normal));
        if !(1..=most).contains(&blanks) {
            return Err(GenerateError::Blanks(most));
        }
        let all = Enumeration::new(order, SquareKind::Magic).into_iter().filter(|_| order <= 4);
        let squares = all.flat_map(Enumeration::squares).collect();
        let (random, watch) = (Random::new(seed), watch.clone());
        Ok(Self { order, blanks, is_normal, squares, seen: HashSet::new(), random, watch })
    }

    fn normal_square(&mut self) -> Square {
        let n = self.order;
        let square = loop {
            if !self.squares.is_empty() {
                break self.squares[self.random.below(self.squares.len())].clone();
            }
            let method = METHODS[self.random.below(METHODS.len())];
            if let Ok(square) =
                Construction::seeded(method, n, self.random.next()).and_then(|it| it.square())
            {
                break square;
            }
        };
        // Reordering and flipping the pairs of lines that face each other keeps it magic.
        let (mut pairs, mut lines) = (Vec::from_iter(0..n / 2), Vec::from_iter(0..n));
        self.random.shuffle(&mut pairs);
        for (depth, pair) in pairs.into_iter().enumerate() {
            let line = [pair, n - 1 - pair][self.random.below(2)];
            (lines[depth], lines[n - 1 - depth]) = (line, n - 1 - line);
        }
        Square::from_fn(n, |(row, column)| square[(lines[row], lines[column])])
            .rotated(self.random.below(4) as i32)
    }

    /// Different positive integers: a sum of multiples of two normal squares is magic.
    fn any_square(&mut self) -> Square {
        let (one, other) = (self.normal_square(), self.normal_square().transposed());
        loop {
            let [times, more, start] = [9, 4, 30].map(|bound| self.random.below(bound) as i64);
            let cell =
                |place| (times + 1) * (one[place] - 1) + more * (other[place] - 1) + start + 1;
            let square = Square::from_fn(self.order, cell);
            if BTreeSet::from_iter(square.cells()).len() == square.cells().len() {
                return square;
            }
        }
    }

    /// Rubs out cells in a random order, but for those without which there is a second completion.
    fn attempt(&mut self) -> Result<Option<Task>, Stopped> {
        self.watch.check()?;
        let n = self.order;
        let mut solution = if self.is_normal { self.normal_square() } else { self.any_square() };
        if self.random.below(2) == 0 {
            solution = solution.transposed();
        }
        let sum = solution.line(Line::Diagonal).sum();
        let mut places = Vec::from_iter((0..n * n).map(|at| (at / n, at % n)));
        self.random.shuffle(&mut places);
        let (mut grid, mut left, mut forced) =
            (solution.map(|&cell| Some(cell)), self.blanks, ForcedBlanks::new(n));
        let mut is_linear = true;
        for place in places {
            grid[place] = None;
            let follows = is_linear && forced.add(place);
            if follows || (self.is_normal && self.is_unique(&grid)?) {
                (left, is_linear) = (left - 1, follows);
            } else {
                grid[place] = Some(solution[place]);
            }
            if left == 0 {
                return Ok(Some(Task { grid, sum, is_normal: self.is_normal, solution }));
            }
        }
        Ok(None)
    }

    fn is_unique(&self, grid: &Square<Option<i64>>) -> Result<bool, Stopped> {
        let Ok(puzzle) = ValuePuzzle::additive(grid, 1..=grid.cells().len() as i64) else {
            return Ok(false);
        };
        Ok(puzzle.count(2, &self.watch)?.count == 1)
    }
}

/// They take a seed, and each order has one of them at least.
const METHODS: [Method; 5] =
    [Method::Siamese, Method::Symmetric, Method::Lux, Method::Strachey, Method::Bordered];

impl Iterator for Generator {
    type Item = Result<Task, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut repeats = 0;
        loop {
            match self.attempt() {
                Err(stopped) => return Some(Err(stopped.into())),
                Ok(Some(task)) if self.seen.insert(task.grid.clone()) => return Some(Ok(task)),
                Ok(task) => repeats += usize::from(task.is_some()),
            }
            if repeats > MAX_REPEATS {
                self.seen.clear();
            }
        }
    }
}

/// Blanks that the lines determine: their columns in the lines' equations are independent.
struct ForcedBlanks {
    order: usize,
    /// Those columns in echelon form, each with its first line that is not zero.
    basis: Vec<(usize, Vec<i64>)>,
}

impl ForcedBlanks {
    /// Vectors that are independent modulo a prime are independent.
    const PRIME: i64 = (1 << 31) - 1;

    fn new(order: usize) -> Self {
        Self { order, basis: Vec::new() }
    }

    /// Adds a blank, if the lines still determine them all.
    fn add(&mut self, (row, column): Place) -> bool {
        let n = self.order;
        let mut lines = vec![0; 2 * n + 2];
        (lines[row], lines[n + column]) = (1, 1);
        (lines[2 * n], lines[2 * n + 1]) = ((row == column).into(), (row + column == n - 1).into());
        for (pivot, other) in &self.basis {
            let times = lines[*pivot];
            for (own, theirs) in lines.iter_mut().zip(other) {
                *own = (*own * other[*pivot] - theirs * times).rem_euclid(Self::PRIME);
            }
        }
        let pivot = lines.iter().position(|&times| times != 0);
        self.basis.extend(pivot.map(|pivot| (pivot, lines)));
        pivot.is_some()
    }
}
