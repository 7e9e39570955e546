//! Kaprekar's routine and numbers against brute force and published tables.

mod families;
mod limits;
mod numbers;
mod oeis;
mod routine;

use recrea::Watch;
use recrea::kaprekar::Digits;

fn watch() -> Watch {
    Watch::default().with_threads(2)
}

fn decimal(text: &str) -> Digits {
    Digits::parse(text, 10).unwrap()
}

fn value(digits: &Digits) -> u64 {
    digits.value().to_u64().unwrap()
}
