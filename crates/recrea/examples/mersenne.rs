//! Prints the seconds that the big-integer library takes to write 2^(10^7) - 1, then its digits.
//!
//! The benchmark holds `recrea hanoi count` against this.

use std::time::Instant;

use dashu_int::UBig;

fn main() {
    let number = (UBig::ONE << 10_000_000) - 1u8;
    let timed = |_| {
        let start = Instant::now();
        let digits = number.to_string();
        (start.elapsed(), digits)
    };
    let (time, digits) = (0..5).map(timed).min().unwrap_or_default();
    println!("{} {digits}", time.as_secs_f64());
}
