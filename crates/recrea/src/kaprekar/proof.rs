//! The proof by cases that three digits end on 495, four on 6174, and so on.

use super::digits::Digits;
use super::error::Error;
use super::orbit::{Orbit, Subtraction};
use super::routine::{Routine, Zeros};
use crate::Watch;

/// Past this many cases, a proof is no longer something to read.
const MOST_CASES: u64 = 140;

/// A subtraction depends only on the gaps between the sorted digits, paired from the outside in.
/// So following each choice of gaps settles every string but the repdigits.
///
/// ```
/// use recrea::Watch;
/// use recrea::kaprekar::Routine;
///
/// let proof = Routine::new(10, 4)?.proof(&Watch::default())?;
/// assert_eq!((proof.coefficients, proof.cases.len()), (vec![999, 90], 54));
/// assert!(proof.cases.iter().all(|case| case.path.last().unwrap().value() == 6174));
/// # Ok::<(), recrea::kaprekar::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The difference is the sum of each gap times its coefficient. Empty past five digits.
    pub coefficients: Vec<u128>,
    /// How many choices of gaps there are, but for the repdigits'. It is 0 past five digits.
    pub case_count: u64,
    /// Every choice of gaps. Empty past five digits or 140 cases, which a census settles instead.
    pub cases: Vec<Case>,
}

/// The strings whose sorted digits have the same gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Case {
    /// The gaps, from the outside in.
    pub gaps: Vec<u32>,
    /// Their first difference, and what follows it until it is on a cycle.
    pub path: Vec<Digits>,
}

impl Routine {
    /// Follows each choice of gaps to its cycle.
    pub fn proof(self, watch: &Watch) -> Result<Proof, Error> {
        let Self { base, width } = self;
        if !(2..=5).contains(&width) {
            return Ok(Proof::default());
        }
        let power = |exponent| u128::from(base).pow(exponent);
        let coefficients = (0..self.pairs()).map(|pair| power(width - 1 - pair) - power(pair));
        let digits = u64::from(base);
        let case_count = if self.pairs() == 1 { digits } else { digits * (digits + 1) / 2 } - 1;
        let all_gaps: Vec<Vec<u32>> = match self.pairs() {
            _ if case_count >= MOST_CASES => Vec::new(),
            1 => (1..base).map(|gap| vec![gap]).collect(),
            _ => (1..base).flat_map(|outer| (0..=outer).map(move |it| vec![outer, it])).collect(),
        };
        let case = |gaps: Vec<u32>| {
            let example = Digits::new(gaps.clone(), base)?.widened(self.width());
            let orbit = Orbit::new(&Subtraction::of(&example).difference, Zeros::Keep, watch)?;
            let steps = orbit.subtractions().take(orbit.depth() as usize + 1);
            Ok(Case { gaps, path: steps.map(|step| step.number).collect() })
        };
        let cases = all_gaps.into_iter().map(case).collect::<Result<_, Error>>()?;
        Ok(Proof { coefficients: coefficients.collect(), case_count, cases })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_cases_follow_the_formula_and_cover_every_nonzero_difference() {
        for (base, width) in [(10, 2), (10, 3), (10, 4), (5, 4), (7, 5), (2, 3)] {
            let routine = Routine::new(base, width).unwrap();
            let Proof { coefficients, case_count, cases } =
                routine.proof(&Watch::default()).unwrap();
            assert_eq!(case_count, cases.len() as u64);
            let mut differences = BTreeSet::from([0]);
            for Case { gaps, path } in cases {
                let sum: u32 =
                    gaps.iter().zip(&coefficients).map(|(gap, &by)| gap * by as u32).sum();
                assert_eq!(path[0].value(), u64::from(sum));
                differences.insert(sum);
            }
            assert_eq!(differences, routine.table().unwrap().next.into_iter().collect());
        }
    }
}
