//! A square that is decided but not yet written out.

use std::sync::{Arc, Mutex, PoisonError};

use super::bordered::Bordered;
use super::builder::{Builder, area, copy, normal_sum};
use super::franklin::{Franklin, FranklinMagic};
use super::lux::Lux;
use super::product::Product;
use super::raised::Raised;
use super::strachey::Strachey;
use super::symmetric::Symmetric;
use super::walk::{Route, Walk};
use super::{BuildAction, BuildError, BuildStep, Formula, Method, Misfit, bachet, lozenge};
use crate::Watch;
use crate::magic::{Line, Square};
use crate::random::Random;

/// A normal magic square of this order, by the usual method.
///
/// ```
/// let square = recrea::magic::build(3)?;
/// assert_eq!(square.cells(), [8, 1, 6, 3, 5, 7, 4, 9, 2]);
/// # Ok::<(), recrea::magic::BuildError>(())
/// ```
pub fn build(order: usize) -> Result<Square, BuildError> {
    Construction::new(usual_method(order)?, order)?.square()
}

/// A square with all its choices made, to be had whole, a row at a time, or step by step.
///
/// It takes memory in proportion to the order, not to the number of cells.
///
/// ```
/// use recrea::magic::{Construction, Method};
///
/// let large = Construction::new(Method::Bordered, 100_000)?;
/// for row in large.rows().take(2) {
///     assert_eq!(row.iter().sum::<i64>(), large.constant());
/// }
///
/// let steps = Construction::new(Method::Siamese, 3)?.steps()?;
/// assert_eq!(steps[0].writes, [((0, 1), 1)]);
/// # Ok::<(), recrea::magic::BuildError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Construction {
    source: Source,
    builder: Arc<dyn Builder>,
    constant: i64,
}

#[derive(Clone, Copy, Debug)]
enum Source {
    Method(Method),
    Formula(Formula),
}

impl Construction {
    /// The greatest order that can be had a row at a time.
    pub const MAX_ORDER: usize = 250_000;
    /// The greatest order that can be had whole.
    pub const MAX_SQUARE_ORDER: usize = 12_000;
    /// The greatest order that can be had step by step.
    pub const MAX_STEPS_ORDER: usize = 100;

    /// The classical square of this method.
    pub fn new(method: Method, order: usize) -> Result<Self, BuildError> {
        Self::choose(method, order, None)
    }

    /// One of the squares that this method can give. A seed gives the same one on every machine.
    pub fn seeded(method: Method, order: usize, seed: u64) -> Result<Self, BuildError> {
        Self::choose(method, order, Some(seed))
    }

    /// A magic square of distinct positive integers with this sum, whenever there is one.
    ///
    /// ```
    /// let square = recrea::magic::Construction::with_sum(4, 35)?.square()?;
    /// assert_eq!(square.rows().next(), Some(&[1, 8, 11, 15][..]));
    /// # Ok::<(), recrea::magic::BuildError>(())
    /// ```
    pub fn with_sum(order: usize, sum: i64) -> Result<Self, BuildError> {
        let usual = Self::new(usual_method(order)?, order)?;
        if sum < usual.constant {
            return Err(BuildError::SumTooSmall { least: usual.constant });
        }
        match (sum - usual.constant) % order as i64 {
            0 => Ok(Self { constant: sum, ..usual }),
            _ if order == 3 => Err(BuildError::SumNotMultipleOfThree),
            excess => {
                let raised =
                    Self::by_formula(Formula::Raised, Arc::new(Raised::new(order, excess)));
                Ok(Self { constant: sum, ..raised })
            }
        }
    }

    pub(super) fn choose(
        method: Method,
        order: usize,
        seed: Option<u64>,
    ) -> Result<Self, BuildError> {
        check_limit(order, Self::MAX_ORDER)?;
        method.fits(order).map_err(|reason| match reason {
            Misfit::NoSquare => BuildError::NoSquare(order),
            reason => BuildError::WrongOrder { method, order, reason },
        })?;
        Ok(Self {
            source: Source::Method(method),
            builder: builder(method, order, seed.map(Random::new).as_mut()),
            constant: normal_sum(order),
        })
    }

    pub(super) fn by_formula(formula: Formula, builder: Arc<dyn Builder>) -> Self {
        Self { source: Source::Formula(formula), constant: normal_sum(builder.order()), builder }
    }

    /// The method, unless the square needed a [`Formula`].
    pub fn method(&self) -> Option<Method> {
        if let Source::Method(method) = self.source { Some(method) } else { None }
    }

    /// The name of its [`Method`] or of its [`Formula`].
    pub fn name(&self) -> &'static str {
        match self.source {
            Source::Method(method) => method.into(),
            Source::Formula(formula) => formula.into(),
        }
    }

    /// Whether a seed chooses anything.
    pub fn has_choices(&self) -> bool {
        match self.source {
            Source::Method(method) => method.has_choices(),
            Source::Formula(formula) => formula != Formula::Raised,
        }
    }

    /// The number of rows.
    pub fn order(&self) -> usize {
        self.builder.order()
    }

    /// The sum of each row and column.
    pub fn constant(&self) -> i64 {
        self.constant
    }

    /// Whether both diagonals have that sum too. Only Franklin's own square fails.
    pub fn is_magic(&self) -> bool {
        self.method() != Some(Method::Franklin)
    }

    /// The sums of the falling and the rising diagonal.
    pub fn diagonals(&self) -> [i64; 2] {
        let gap = if self.is_magic() { 0 } else { area(self.order()) / 2 };
        [self.constant - gap, self.constant + gap]
    }

    /// The largest number in the square.
    pub fn largest(&self) -> i64 {
        self.builder.largest() + self.shift()
    }

    /// The rows from the top, each computed when it is asked for.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<i64>> + DoubleEndedIterator + use<> {
        let this = self.clone();
        (0..self.order()).map(move |row| this.row(row))
    }

    fn row(&self, row: usize) -> Vec<i64> {
        let (mut cells, shift) = (self.builder.row(row), self.shift());
        if shift != 0 {
            cells.iter_mut().for_each(|cell| *cell += shift);
        }
        cells
    }

    /// Whether it holds the numbers 1 to n², and these fit in 32 bits.
    pub fn is_narrow(&self) -> bool {
        self.constant == normal_sum(self.order()) && i32::try_from(self.largest()).is_ok()
    }

    /// The same rows in 32 bits, which is quicker, if it [is narrow](Self::is_narrow).
    pub fn narrow_rows(&self) -> Option<impl ExactSizeIterator<Item = Vec<i32>> + use<>> {
        let builder = Arc::clone(&self.builder);
        self.is_narrow().then(|| (0..self.order()).map(move |row| builder.narrow_row(row)))
    }

    /// Writes the n² cells in reading order, on the watch's threads.
    pub fn fill(&self, cells: &mut [i64], watch: &Watch) -> Result<(), BuildError> {
        self.fill_with(cells, watch, |row| self.row(row))
    }

    /// The same in 32 bits, if it [is narrow](Self::is_narrow).
    pub fn fill_narrow(&self, cells: &mut [i32], watch: &Watch) -> Result<(), BuildError> {
        if !self.is_narrow() {
            return Err(BuildError::WrongBuffer);
        }
        self.fill_with(cells, watch, |row| self.builder.narrow_row(row))
    }

    fn fill_with<Cell: Copy + Send>(
        &self,
        cells: &mut [Cell],
        watch: &Watch,
        row: impl Fn(usize) -> Vec<Cell> + Sync,
    ) -> Result<(), BuildError> {
        let order = self.order();
        if order.checked_mul(order) != Some(cells.len()) {
            return Err(BuildError::WrongBuffer);
        }
        // A band spans several huge pages, so that two threads seldom fault on the same one.
        let height = (1_usize << 20).div_ceil(order);
        let bands = Mutex::new(cells.chunks_mut(height * order).zip((0..).step_by(height)));
        let write_band = |(): &mut (), _| {
            let next = bands.lock().unwrap_or_else(PoisonError::into_inner).next();
            if let Some((band, first)) = next {
                band.chunks_mut(order)
                    .zip(first..)
                    .for_each(|(to, at)| to.copy_from_slice(&row(at)));
            }
            Ok(())
        };
        watch.share(order.div_ceil(height) as u64, || (), write_band)?;
        Ok(())
    }

    /// The whole square, up to [`MAX_SQUARE_ORDER`](Self::MAX_SQUARE_ORDER).
    pub fn square(&self) -> Result<Square, BuildError> {
        check_limit(self.order(), Self::MAX_SQUARE_ORDER)?;
        let square = self.builder.square();
        Ok(if self.shift() == 0 { square } else { square.map(|cell| cell + self.shift()) })
    }

    /// The method itself, step by step, up to [`MAX_STEPS_ORDER`](Self::MAX_STEPS_ORDER).
    pub fn steps(&self) -> Result<Vec<BuildStep>, BuildError> {
        check_limit(self.order(), Self::MAX_STEPS_ORDER)?;
        let (mut steps, by) = (self.builder.steps(), self.shift());
        if by != 0 {
            steps.push(BuildAction::Raise { by }.writing(copy(&self.builder.square(), (0, 0), by)));
        }
        Ok(steps)
    }

    /// What is added to every cell of the builder.
    fn shift(&self) -> i64 {
        (self.constant - normal_sum(self.order())) / self.order() as i64
    }
}

fn builder(method: Method, order: usize, random: Option<&mut Random>) -> Arc<dyn Builder> {
    let walk = |route: Route, random: Option<&mut Random>| {
        Arc::new(Walk::from(random.map_or(route, |random| route.with_any_start(random))))
    };
    match method {
        Method::Siamese => walk(Route::siamese(order), random),
        Method::Bachet => Arc::new(Walk::from(Route::bachet(order)).taught_by(bachet::steps)),
        Method::Lozenge => Arc::new(Walk::from(Route::lozenge(order)).taught_by(lozenge::steps)),
        Method::Knight => walk(Route::knight(order), random),
        Method::Symmetric => Arc::new(Symmetric::new(order, random)),
        Method::Lux => Arc::new(Lux::new(order, random)),
        Method::Strachey => Arc::new(Strachey::new(order, random)),
        Method::Franklin => Arc::new(Franklin(order)),
        Method::FranklinMagic => Arc::new(FranklinMagic(order)),
        Method::Bordered => Arc::new(Bordered::new(order, random)),
        Method::Product => Arc::new(Product::new(order, random)),
        Method::Matlab => match order % 4 {
            0 => builder(Method::Symmetric, order, None),
            2 => builder(Method::Strachey, order, None),
            _ => builder(Method::Siamese, order, None),
        },
    }
}

fn usual_method(order: usize) -> Result<Method, BuildError> {
    Method::default_for(order).ok_or(BuildError::NoSquare(order))
}

pub(super) fn check_limit(order: usize, limit: usize) -> Result<(), BuildError> {
    if order <= limit { Ok(()) } else { Err(BuildError::TooLarge { limit }) }
}

/// Borders and products start from normal magic squares.
pub(super) fn check_buildable_on(square: &Square) -> Result<(), BuildError> {
    let n = square.order();
    let mut seen = vec![false; n * n];
    let is_new = |&cell: &i64| {
        (1..=area(n)).contains(&cell) && !std::mem::replace(&mut seen[cell as usize - 1], true)
    };
    let is_right = |line| square.line(line).sum::<i64>() == normal_sum(n);
    let fits = square.cells().iter().all(is_new) && Line::all(n).all(is_right);
    if fits { Ok(()) } else { Err(BuildError::NotNormalMagic) }
}
