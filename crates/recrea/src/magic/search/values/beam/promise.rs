//! The *promise* of a partial filling: the logarithm of its expected number of completions, if the
//! values left were a random point with their sum and their sum of squares.
//!
//! It grows with the [room](super::fit), and as those values lie closer together. So the beam
//! spends the extreme values first, and reaches the last blanks with sums that are easy to hit.

use std::hint::select_unpredictable;

use super::fit::Forecast;
use crate::magic::search::values::logarithm::log2;

/// Close values count for more than that model says: found by trial.
const CLUSTERING: f32 = 1.6;
/// A completion has no room left, and may have no spread. This keeps their logarithms finite.
pub const MARGIN: f64 = 0.5;

/// The weights that a partial filling has left.
#[derive(Clone, Copy)]
pub struct Stock {
    pub sum: f64,
    pub squares: f64,
    pub room: f64,
}

impl Stock {
    /// Leaves the room as it is.
    #[inline(always)]
    fn without(mut self, weights: &[i64]) -> Self {
        for weight in weights.iter().map(|&weight| weight as f64) {
            self.sum -= weight;
            self.squares -= weight * weight;
        }
        self
    }
}

/// Rates the children of one step.
pub struct Judge {
    forecast: Forecast,
    room_power: f32,
    spread_power: f32,
    /// 1 / (values left after the step).
    share: f64,
    /// What each blank of the step gains when the free one gains 1, and the total of that.
    slopes: Vec<f64>,
    slope: f64,
    /// The spread is thus a parabola in the free weight, with this coefficient of its square.
    bend: f64,
}

impl Judge {
    /// After the step there are `values` left, and `freedom` of them can be chosen.
    pub fn new(forecast: Forecast, slopes: &[i64], values: usize, freedom: usize) -> Self {
        let constraints = values.saturating_sub(freedom + 1) as f32;
        let room_power = (freedom as f32 - 2.0).max(2.0);
        let share = 1.0 / values.max(1) as f64;
        let slopes = Vec::from_iter(slopes.iter().map(|&slope| slope as f64));
        let slope: f64 = slopes.iter().sum();
        let bend = -slopes.iter().map(|slope| slope * slope).sum::<f64>() - slope * slope * share;
        let spread_power = room_power + CLUSTERING * constraints;
        Self { forecast, room_power, spread_power, share, slopes, slope, bend }
    }

    /// What is left once the blanks of the step take these weights, the free one's first.
    #[inline(always)]
    pub fn after(&self, stock: Stock, needs: &[i32], weights: &[i64]) -> Stock {
        let distance = weights[0] as f64 - self.forecast.weight(needs, stock.sum);
        let room = stock.room - self.forecast.cost * distance * distance;
        Stock { room, ..stock.without(weights) }
    }

    /// One parent's promise for each weight of the free blank; minus infinity where it is hopeless.
    /// `origin` is what the blanks of the step would weigh if the free one weighed 0.
    #[inline(always)]
    pub fn promise(
        &self,
        stock: Stock,
        needs: &[i32],
        origin: &[i64],
    ) -> impl Fn(f64) -> f32 + use<> {
        let Self { room_power, spread_power, share, slope, bend, .. } = *self;
        let (fitted, cost) = (self.forecast.weight(needs, stock.sum), self.forecast.cost);
        let Stock { sum, squares, .. } = stock.without(origin);
        let cross: f64 = self.slopes.iter().zip(origin).map(|(x, &y)| x * y as f64).sum();
        let height = squares - sum * sum * share + MARGIN;
        let tilt = 2.0 * (sum * slope * share - cross);
        move |free| {
            let room = (stock.room - cost * (free - fitted) * (free - fitted)) as f32;
            let spread = (height + free * (tilt + free * bend)) as f32;
            let promise = room_power * log2(room) - spread_power * log2(spread);
            select_unpredictable(room.min(spread) > 0.0, promise, f32::NEG_INFINITY)
        }
    }
}
