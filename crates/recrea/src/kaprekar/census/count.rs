//! The numbers that a census counts with: a few machine words where they are enough.

use std::ops::Add;
use std::sync::OnceLock;

use dashu_int::UBig;

/// A number of strings. The type is chosen to hold base^width, so nothing overflows.
pub(super) trait Count: Clone + Send {
    /// What it is multiplied by. It holds 2^width, and so a sum of two binomial coefficients.
    type Factor: Clone + From<u32> + Add<Output = Self::Factor> + TryFrom<UBig> + Send + Sync;

    const ZERO: Self;
    const ONE: Self;

    fn add(&mut self, other: &Self);
    fn add_product(&mut self, count: &Self, factor: &Self::Factor);
    fn to_big(&self) -> UBig;

    #[inline(always)]
    fn times(&self, factor: &Self::Factor) -> Self {
        let mut product = Self::ZERO;
        product.add_product(self, factor);
        product
    }
}

impl Count for UBig {
    type Factor = UBig;

    const ZERO: Self = UBig::ZERO;
    const ONE: Self = UBig::ONE;

    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn add_product(&mut self, count: &Self, factor: &UBig) {
        *self += count * factor;
    }

    fn to_big(&self) -> UBig {
        self.clone()
    }
}

/// `N` words, least significant first, with factors of type `F`.
#[derive(Clone)]
pub(super) struct Words<const N: usize, F>([u64; N], std::marker::PhantomData<F>);

impl<const N: usize, F> Count for Words<N, F>
where
    F: Copy + From<u32> + Add<Output = F> + TryFrom<UBig> + Into<u128> + Send + Sync,
{
    type Factor = F;

    const ZERO: Self = Self([0; N], std::marker::PhantomData);
    const ONE: Self = {
        let mut one = Self::ZERO;
        one.0[0] = 1;
        one
    };

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        let mut carry = false;
        for index in 0..N {
            (self.0[index], carry) = self.0[index].carrying_add(other.0[index], carry);
        }
    }

    #[inline(always)]
    fn add_product(&mut self, count: &Self, factor: &F) {
        for shift in 0..size_of::<F>() / 8 {
            let (word, mut carry) = (((*factor).into() >> (64 * shift)) as u64, 0);
            for index in shift..N {
                (self.0[index], carry) =
                    count.0[index - shift].carrying_mul_add(word, self.0[index], carry);
            }
        }
    }

    fn to_big(&self) -> UBig {
        self.0.iter().rev().fold(UBig::ZERO, |high, &word| (high << 64) + word)
    }
}

/// Pascal's triangle, each row made when it is first needed: base 2 needs a single one.
pub(super) struct Binomials<F>(Vec<OnceLock<Vec<F>>>);

impl<F: From<u32> + TryFrom<UBig>> Binomials<F> {
    pub fn new(last_row: u32) -> Self {
        Self((0..=last_row).map(|_| OnceLock::new()).collect())
    }

    #[inline(always)]
    pub fn row(&self, total: u32) -> &[F] {
        self.0[total as usize].get_or_init(|| {
            let mut ways = UBig::ONE;
            let entry = |chosen| {
                let next = &ways * (total - chosen) / (chosen + 1);
                // A factor always holds it; if not, the check of the totals would fail.
                F::try_from(std::mem::replace(&mut ways, next)).unwrap_or(F::from(0))
            };
            (0..=total).map(entry).collect()
        })
    }
}
