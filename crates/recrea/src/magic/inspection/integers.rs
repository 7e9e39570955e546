//! The check of a square of machine integers.
//!
//! Every pass reads the cells row by row and stops at the first group that disagrees, so a large
//! square costs a few sweeps of its memory. [`Property::families`] is the plain statement of the same tests.

use std::convert::Infallible;
use std::iter::zip;
use std::marker::PhantomData;
use std::ops::Add;

use dashu_int::{IBig, UBig};

use super::{Property, Report, repeats};
use crate::magic::{Line, Place, Square};
use crate::primes::is_prime;

impl<Cell: Copy + Into<i64>> Square<Cell> {
    /// Adds up every line and tests every [`Property`]. No sum overflows.
    ///
    /// ```
    /// use recrea::magic::{Line, Property, Square};
    ///
    /// let mut square = Square::from_rows([[4, 9, 2], [3, 5, 7], [8, 1, 6]]).unwrap();
    /// assert_eq!(square.check().constant(), Some(&15));
    /// assert!(square.check().has(Property::Associative));
    ///
    /// square[(0, 1)] = 10;
    /// let report = square.check();
    /// assert!(report.faults().eq([(Line::Row(0), &16), (Line::Column(1), &16)]));
    /// ```
    pub fn check(&self) -> Report {
        // Narrow sums are several times faster, and enough for narrow cells.
        if size_of::<Cell>() <= 4 {
            Sweeps::<Cell, i64> { square: self, sum: PhantomData }.report()
        } else {
            Sweeps::<Cell, i128> { square: self, sum: PhantomData }.report()
        }
    }
}

struct Sweeps<'a, Cell, Sum> {
    square: &'a Square<Cell>,
    sum: PhantomData<Sum>,
}

impl<Cell, Sum> Sweeps<'_, Cell, Sum>
where
    Cell: Copy + Into<i64>,
    Sum: Copy + Eq + Add<Output = Sum> + From<i64> + Into<i128>,
{
    fn report(&self) -> Report {
        let sums = self.line_sums();
        let constant = sums[0];
        let (repeated, normal) = repeats::survey(self.square.cells());
        let distinct = repeated.is_empty();
        let is_prime = |&cell: &Cell| UBig::try_from(cell.into()).is_ok_and(|it| is_prime(&it));
        let holds = |property| {
            Ok::<_, Infallible>(match property {
                Property::Normal => normal,
                Property::Pandiagonal => self.slanted_lines_make(constant, |r| r),
                Property::Associative => self.is_associative(),
                Property::Compact => self.is_compact(),
                Property::MostPerfect => self.is_complete(),
                Property::Franklin => self.is_franklin(constant),
                Property::Bimagic => self.is_bimagic(),
                Property::Concentric => self.is_concentric(),
                Property::Trimagic => self.is_trimagic(),
                Property::Prime => distinct && self.square.cells().iter().all(is_prime),
                Property::Semimagic | Property::Magic | Property::Ultramagic => true,
            })
        };
        let Ok(report) = Report::new(sums.into_iter().map(Sum::into).collect(), repeated, holds);
        report
    }

    fn wide(cell: &Cell) -> Sum {
        Sum::from((*cell).into())
    }

    fn total<'c>(cells: impl IntoIterator<Item = &'c Cell>) -> Sum
    where
        Cell: 'c,
    {
        cells.into_iter().fold(Sum::from(0), |sum, cell| sum + Self::wide(cell))
    }

    /// Adds each cell to the sum that stands in the same position.
    fn accumulate(sums: &mut [Sum], cells: &[Cell]) {
        zip(sums, cells).for_each(|(sum, cell)| *sum = *sum + Self::wide(cell));
    }

    /// Whether the cells of two runs make that sum, two by two.
    fn pairs_make<'c>(sum: Sum, one: &[Cell], other: impl Iterator<Item = &'c Cell>) -> bool
    where
        Cell: 'c,
    {
        // No early exit within a run, so that the loop becomes vector code.
        zip(one, other).fold(true, |all, (a, b)| all & (Self::wide(a) + Self::wide(b) == sum))
    }

    fn zeros(&self) -> Vec<Sum> {
        vec![Sum::from(0); self.square.order()]
    }

    fn row(&self, r: usize) -> &[Cell] {
        let n = self.square.order();
        &self.square.cells()[r * n..][..n]
    }

    fn pair(&self, one: Place, other: Place) -> Sum {
        Self::wide(&self.square[one]) + Self::wide(&self.square[other])
    }

    fn line_sums(&self) -> Vec<Sum> {
        let (mut sums, mut columns) = (Vec::new(), self.zeros());
        for row in self.square.rows() {
            sums.push(Self::total(row));
            Self::accumulate(&mut columns, row);
        }
        let diagonals = [Line::Diagonal, Line::Antidiagonal];
        sums.extend(columns);
        sums.extend(diagonals.map(|line| Self::total(self.square.line(line))));
        sums
    }

    /// Whether the 2n wrapped lines {(r, t ± slant(r))} all make that sum.
    fn slanted_lines_make(&self, sum: Sum, slant: impl Fn(usize) -> usize) -> bool {
        let n = self.square.order();
        // One line of each kind spares most squares the sweep.
        let one_right = (0..n).map(|r| &self.row(r)[(1 + slant(r)) % n]);
        let one_left = (0..n).map(|r| &self.row(r)[(n - slant(r)) % n]);
        if Self::total(one_right) != sum || Self::total(one_left) != sum {
            return false;
        }
        let (mut right, mut left) = (self.zeros(), self.zeros());
        for (r, row) in self.square.rows().enumerate() {
            for (sums, shift) in [(&mut right, slant(r)), (&mut left, n - slant(r))] {
                Self::accumulate(sums, &row[shift..]);
                Self::accumulate(&mut sums[n - shift..], row);
            }
        }
        right.iter().chain(&left).all(|&total| total == sum)
    }

    fn is_associative(&self) -> bool {
        let n = self.square.order();
        let sum = self.pair((0, 0), (n - 1, n - 1));
        (0..n.div_ceil(2))
            .all(|r| Self::pairs_make(sum, self.row(r), self.row(n - 1 - r).iter().rev()))
    }

    fn is_compact(&self) -> bool {
        let n = self.square.order();
        let sum = self.pair((0, 0), (0, 1 % n)) + self.pair((1 % n, 0), (1 % n, 1 % n));
        (0..n).all(|r| {
            let mut dominoes = self.zeros();
            Self::accumulate(&mut dominoes, self.row(r));
            Self::accumulate(&mut dominoes, self.row((r + 1) % n));
            dominoes.push(dominoes[0]);
            dominoes.windows(2).all(|block| block[0] + block[1] == sum)
        })
    }

    /// Whether cells half a diagonal apart have one sum.
    fn is_complete(&self) -> bool {
        let half = self.square.order() / 2;
        let sum = self.pair((0, 0), (half, half));
        (0..half).all(|r| {
            let (above, below) = (self.row(r), self.row(r + half));
            Self::pairs_make(sum, above, below[half..].iter())
                && Self::pairs_make(sum, &above[half..], below.iter())
        })
    }

    fn is_franklin(&self, sum: Sum) -> bool {
        let n = self.square.order();
        let is_half = |half: Sum| half + half == sum;
        let bend = |i: usize| i.min(n - 1 - i);
        let half_columns = || {
            let mut tops = self.zeros();
            self.square.rows().take(n / 2).for_each(|row| Self::accumulate(&mut tops, row));
            tops.into_iter().all(is_half)
        };
        // The bent diagonals that point up or down: a row gives two cells to each that it meets.
        let upright = || {
            let (mut down, mut up) = (self.zeros(), self.zeros());
            for r in 0..n {
                for c in 0..n / 2 {
                    let pair = self.pair((r, c), (r, n - 1 - c));
                    let below = if r >= c { r - c } else { r + n - c };
                    let above = if r + c < n { r + c } else { r + c - n };
                    (down[below], up[above]) = (down[below] + pair, up[above] + pair);
                }
            }
            down.iter().chain(&up).all(|&total| total == sum)
        };
        self.square.rows().all(|row| is_half(Self::total(&row[..n / 2])))
            && half_columns()
            && self.slanted_lines_make(sum, bend)
            && upright()
    }

    fn is_bimagic(&self) -> bool {
        // A square takes up to 126 bits, so their sum is kept with its carries.
        let squares = |line| {
            self.square.line(line).fold((0_u128, 0_usize), |(low, carries), &cell| {
                let (low, carry) =
                    low.overflowing_add(u128::from(cell.into().unsigned_abs()).pow(2));
                (low, carries + usize::from(carry))
            })
        };
        let first = squares(Line::Row(0));
        Line::all(self.square.order()).all(|line| squares(line) == first)
    }

    fn is_trimagic(&self) -> bool {
        let cube = |&cell: &Cell| IBig::from(cell.into()).cubic();
        let cubes = |line| self.square.line(line).map(cube).sum::<IBig>();
        let first = cubes(Line::Row(0));
        // A square of one value is the only large one that could get far, and it needs no cubes.
        self.square.cells().is_sorted_by(|&a, &b| a.into() == b.into())
            || Line::all(self.square.order()).all(|line| cubes(line) == first)
    }

    /// Peeling a ring off a magic square leaves it magic when the ring's facing cells have one sum.
    fn is_concentric(&self) -> bool {
        let n = self.square.order();
        (0..(n - 3) / 2).all(|near| {
            let far = n - 1 - near;
            let sum = self.pair((near, near), (far, far));
            let (top, bottom) = (&self.row(near)[near + 1..far], &self.row(far)[near + 1..far]);
            self.pair((near, far), (far, near)) == sum
                && Self::pairs_make(sum, top, bottom.iter())
                && (near + 1..far).all(|r| self.pair((r, near), (r, far)) == sum)
        })
    }
}
