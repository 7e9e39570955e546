//! The b-file of the OEIS: ASCII lines `n a(n)`, n consecutive, each ending in LF.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes some terms of a sequence, the first of which has this index.
pub fn write(
    out: &mut dyn Write,
    first_index: u64,
    terms: impl IntoIterator<Item: Display>,
) -> io::Result<()> {
    terms.into_iter().zip(first_index..).try_for_each(|(term, n)| writeln!(out, "{n} {term}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indices_follow_one_another() {
        let mut text = Vec::new();
        write(&mut text, 3, [45, 55, 99]).unwrap();
        assert_eq!(text, b"3 45\n4 55\n5 99\n");
    }
}
