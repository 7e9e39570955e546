use recrea::magic::{BuildError, PrimeSquare};
use recrea::{Stopped, Watch};

use super::{is_magic, sorted};

/// The least sum, once its square is checked by trial division.
fn least(order: usize, seed: u64) -> i64 {
    let best = PrimeSquare::least(order, seed, &Watch::default()).unwrap();
    let cells = sorted(&best.square);
    let is_prime = |&n: &i64| n > 1 && (2..=n.isqrt()).all(|factor| n % factor != 0);
    assert!(cells.is_sorted_by(|a, b| a < b) && cells.iter().all(is_prime), "order {order}");
    assert!(is_magic(&best.square, best.constant), "order {order}");
    best.constant
}

#[test]
fn the_least_sums_are_the_published_ones() {
    // OEIS A164843, whole.
    let published = [
        177, 120, 233, 432, 733, 1154, 1731, 2470, 3417, 4584, 6013, 7712, 9731, 12088, 14807,
        17940, 21501, 25530, 30021, 35086, 40675, 46840, 53631, 61092, 69251, 78100, 87697, 98084,
        109309, 121380, 134377, 148258, 163043,
    ];
    assert_eq!(Vec::from_iter((3..=35).map(|order| least(order, 0))), published);
}

#[test]
fn sums_past_the_published_ones() {
    assert_eq!([36, 40, 50, 100].map(|order| least(order, 0)), [178822, 252820, 524670, 4962702]);
    assert_eq!([least(1, 0), least(6, 1), least(6, 2)], [2, 432, 432]);
}

#[test]
fn limits_and_stops_are_reported() {
    let refusal = |order, watch: Watch| PrimeSquare::least(order, 0, &watch).unwrap_err();
    assert_eq!(refusal(2, Watch::default()), BuildError::NoSquare(2));
    assert_eq!(refusal(101, Watch::default()), BuildError::TooLarge { limit: 100 });
    assert_eq!(refusal(9, Watch::default().stop_when(|| true)), BuildError::Stopped(Stopped));
}
