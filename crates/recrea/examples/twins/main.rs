//! Times each fast path against its plain twin, checks that they agree, and prints the ratio.

mod construction;
mod hanoi;
mod kaprekar;
mod search;

use std::fmt::Debug;
use std::time::Instant;

fn main() {
    hanoi::run();
    kaprekar::run();
    construction::run();
    search::run();
}

/// Prints one row of the benchmark's table.
fn compare<T: PartialEq + Debug>(work: &str, fast: impl Fn() -> T, plain: impl FnOnce() -> T) {
    // A first run pays for the allocator's tidying after the last plain twin.
    fast();
    let start = Instant::now();
    let ours = fast();
    let fast = start.elapsed().as_secs_f64();
    let twins = plain();
    let plain = start.elapsed().as_secs_f64() - fast;
    assert!(ours == twins, "{work}: {ours:.200?} is not {twins:.200?}");
    println!("| {work} | {fast:.4} s; its plain twin {plain:.3} s: {:.0}× | |", plain / fast);
}
