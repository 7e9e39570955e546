//! The state of one draw. Each kind adds its own generator to [`Draw`].

use super::part::Plan;
use super::{Arithmetic, Class, Level};
use crate::random::Random;

/// How many tries a draw makes before it is taken to be impossible.
const PATIENCE: usize = 100_000;

pub(super) struct Draw<'a> {
    pub random: &'a mut Random,
    pub plan: &'a Plan,
    pub level: Level,
    /// How far down its part the exercise stands, from 0.
    pub step: usize,
    /// How many exercises the part has, which only the first edition looks at.
    pub first_edition_count: Option<usize>,
    /// How many repeats were thrown away so far. The more there are, the wider a small pool opens.
    pub reach: i64,
}

impl Draw<'_> {
    /// One of `least..=most`.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        least + self.random.below((most - least + 1) as usize) as i64
    }

    pub fn among<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len())]
    }

    /// The first try that succeeds.
    pub fn until<T>(&mut self, mut attempt: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        (0..PATIENCE).find_map(|_| attempt(self))
    }

    pub fn is_first_edition(&self) -> bool {
        self.first_edition_count.is_some()
    }

    /// Whether the pupils are known to be in an earlier year than `class`.
    pub fn is_before(&self, class: Class) -> bool {
        !self.is_first_edition() && self.plan.class.is_some_and(|own| own < class)
    }

    /// The choice whose turn it is.
    pub fn in_turn<T: Copy>(&self, choices: &[T]) -> Option<T> {
        let turn = match self.first_edition_count {
            Some(count) => self.step * choices.len() / count,
            None => self.step.checked_rem(choices.len())?,
        };
        choices.get(turn).copied()
    }

    /// Whether the exercise stands past so many sixths of a side.
    pub fn is_past(&self, sixths: usize) -> bool {
        match self.first_edition_count {
            Some(count) => 6 * self.step >= sixths * count,
            None => self.step % 6 >= sixths,
        }
    }

    /// The numbers of its square, and the order: the one asked for, else `usual` if the largest
    /// cell allows it.
    pub fn setting(&self, usual: impl Fn(Arithmetic) -> usize) -> Option<(usize, Arithmetic)> {
        let arithmetic = self.in_turn(&self.plan.arithmetics)?;
        let fits = |&order: &usize| {
            self.plan.part.max.is_none_or(|max| arithmetic.least_max(order) <= max)
        };
        let usual = (3..=usual(arithmetic)).rfind(fits).unwrap_or(3);
        Some((self.plan.part.order.unwrap_or(usual), arithmetic))
    }
}
