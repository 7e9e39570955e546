//! The number of ways to make a total from parts of given sizes, in a time that does not grow.

/// A common multiple of the widths of all the blocks.
pub(super) const PERIOD: u32 = 126;

/// The series 1 / ∏(1 - q^size) for k sizes, kept as a polynomial over (1 - q^PERIOD)^k.
pub(super) struct Sums {
    numerator: Vec<u128>,
    sizes: u64,
}

impl Sums {
    /// Each size divides [`PERIOD`].
    pub fn new(sizes: impl Iterator<Item = u32>) -> Self {
        let (period, mut sums) = (PERIOD as usize, Self { numerator: vec![1], sizes: 0 });
        for size in sizes.map(|size| size as usize) {
            let terms = &mut sums.numerator;
            terms.resize(terms.len() + period - size, 0);
            // Divides by 1 - q^size, then multiplies by 1 - q^PERIOD.
            (size..terms.len()).for_each(|degree| terms[degree] += terms[degree - size]);
            (period..terms.len()).rev().for_each(|degree| terms[degree] -= terms[degree - period]);
            sums.sizes += 1;
        }
        sums
    }

    /// The coefficient of q^total.
    pub fn ways(&self, total: u32) -> u128 {
        // The coefficient of x^n in 1 / (1 - x)^k.
        let binomial = |n: u64| match self.sizes {
            0 => u64::from(n == 0),
            k => (1..k).fold(1, |product, i| product * (n + i) / i),
        };
        let terms = self.numerator.iter().skip((total % PERIOD) as usize).step_by(PERIOD as usize);
        let periods = (0..=u64::from(total / PERIOD)).rev();
        terms.zip(periods).map(|(term, n)| term * u128::from(binomial(n))).sum()
    }
}

#[test]
fn the_formula_agrees_with_counting_one_total_after_another() {
    for sizes in [&[][..], &[3], &[9, 14], &[7, 9, 14], &[2, 2, 2, 2, 6, 9]] {
        let mut ways = vec![0; 2000];
        ways[0] = 1;
        for &size in sizes {
            (size..ways.len()).for_each(|total| ways[total] += ways[total - size]);
        }
        let sums = Sums::new(sizes.iter().map(|&size| size as u32));
        assert_eq!(Vec::from_iter((0..2000).map(|total| sums.ways(total))), ways, "{sizes:?}");
    }
}
