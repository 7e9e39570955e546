//! The b-file of the OEIS: ASCII lines `n a(n)`, n consecutive, each ending in LF.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a sequence term by term.
#[derive(Debug)]
pub struct BFile<W> {
    output: W,
    index: u64,
}

impl<W: Write> BFile<W> {
    /// A b-file whose first term has this index.
    pub fn new(output: W, first_index: u64) -> Self {
        Self { output, index: first_index }
    }

    /// Writes the next term.
    pub fn push(&mut self, term: impl Display) -> io::Result<()> {
        writeln!(self.output, "{} {term}", self.index)?;
        self.index += 1;
        Ok(())
    }

    /// Hands over what is written, so that it survives an interruption.
    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indices_follow_one_another() {
        let mut text = Vec::new();
        let mut file = BFile::new(&mut text, 3);
        [45, 55, 99].into_iter().for_each(|term| file.push(term).unwrap());
        assert_eq!(text, b"3 45\n4 55\n5 99\n");
    }
}
