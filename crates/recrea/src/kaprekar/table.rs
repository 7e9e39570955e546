//! Every string of a small width, one by one: the plain twin of the census.

use super::error::{Error, Limit};
use super::orbit::Subtraction;
use super::routine::Routine;

/// The first difference, depth and end of every string of a width. Each list is indexed by the
/// string's value.
///
/// ```
/// use recrea::kaprekar::Routine;
///
/// let table = Routine::new(10, 4)?.table()?;
/// assert_eq!((table.next[7641], table.depths[7641], table.ends[7641]), (6174, 1, 6174));
/// assert_eq!(table.depths.iter().max(), Some(&7));
/// # Ok::<(), recrea::kaprekar::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Table {
    /// What one subtraction gives.
    pub next: Vec<u32>,
    /// How many subtractions come before the value first lies on its cycle.
    pub depths: Vec<u32>,
    /// The least member of that cycle.
    pub ends: Vec<u32>,
}

impl Routine {
    /// Follows every string.
    pub fn table(self) -> Result<Table, Error> {
        const UNKNOWN: u32 = u32::MAX;
        const ON_PATH: u32 = UNKNOWN - 1;
        let cells = Limit::Cells.admit(u64::from(self.base).saturating_pow(self.width))? as u32;
        let next: Vec<u32> = (0..cells).map(|value| self.subtract(value)).collect();
        let (mut depths, mut ends) = (vec![UNKNOWN; next.len()], vec![0; next.len()]);
        let mut path = Vec::new();
        for mut value in 0..next.len() {
            while depths[value] == UNKNOWN {
                depths[value] = ON_PATH;
                path.push(value);
                value = next[value] as usize;
            }
            if let Some(entry) = path.iter().position(|&earlier| earlier == value) {
                let least = path[entry..].iter().fold(value, |least, &member| least.min(member));
                for member in path.drain(entry..) {
                    (depths[member], ends[member]) = (0, least as u32);
                }
            }
            while let Some(earlier) = path.pop() {
                let later = next[earlier] as usize;
                (depths[earlier], ends[earlier]) = (depths[later] + 1, ends[later]);
            }
        }
        Ok(Table { next, depths, ends })
    }

    /// An entry of the classic table: a string of a [`table`](Self::table) minus its reverse.
    ///
    /// ```
    /// assert_eq!(recrea::kaprekar::Routine::new(10, 2)?.minus_reverse(13), 13 - 31);
    /// # Ok::<(), recrea::kaprekar::Error>(())
    /// ```
    pub fn minus_reverse(self, value: u32) -> i64 {
        let append = |reverse: i64, &digit: &u32| {
            reverse.saturating_mul(self.base.into()).saturating_add(digit.into())
        };
        i64::from(value) - self.string(value).digits.iter().rev().fold(0, append)
    }

    fn subtract(self, value: u32) -> u32 {
        let difference = Subtraction::of(&self.string(value)).difference;
        difference.digits.iter().fold(0, |value, digit| value * self.base + digit)
    }
}
