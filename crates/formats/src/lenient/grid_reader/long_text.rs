//! Long texts that are rows of integers, read in one pass and never held whole.
//!
//! A *segment* ends at a line break or a closing bracket. One that has many integers, and nothing
//! else but the separators of some dialect, is a row; the others are titles and rules.

use std::io::BufRead;

use recrea::Watch;

use super::integers::Integers;
use super::{
    CellFault, Grid, GridError, Ignored, IgnoredKind, MOST_BYTES, MOST_ORDER, Result, words,
};
use crate::cell;

/// A segment with fewer integers does not open the grid.
const LEAST_ORDER: usize = 64;
/// The most titles and notes that are reported.
const MOST_TITLES: usize = 100;
/// Room for the longest row, each cell in NumPy's scientific notation and in a box.
const MOST_SEGMENT: usize = 64 * MOST_ORDER;

pub(super) fn read(source: &mut dyn BufRead, watch: &Watch) -> Result<Grid> {
    let mut rows = Rows::default();
    let (mut segment, mut line, mut previous, mut skipped) = (Vec::new(), 1, 0, 0);
    loop {
        let end = next_segment(source, &mut segment)?;
        let is_row = rows.take(&segment, line, watch)?;
        skipped = if is_row { 0 } else { skipped + segment.len() + 1 };
        if !is_row && end != Some(b']') && rows.ignored.len() < MOST_TITLES {
            let text = String::from_utf8_lossy(&segment);
            let has_content = words::has_word(&text) || text.contains(char::is_numeric);
            let is_title = has_content && !text.contains(['\\', '}']);
            rows.ignored.extend(is_title.then(|| Ignored::new(IgnoredKind::Title, line, &text)));
        }
        if skipped > MOST_BYTES {
            return Err(rows.suspect.unwrap_or(GridError::SizeLimit(MOST_BYTES)));
        }
        let Some(end) = end else { return rows.finish() };
        let closes_crlf = previous == b'\r' && end == b'\n' && segment.is_empty();
        line += usize::from(end != b']' && !closes_crlf);
        previous = end;
    }
}

/// Reads a segment, and returns the byte that ends it.
fn next_segment(source: &mut dyn BufRead, segment: &mut Vec<u8>) -> Result<Option<u8>> {
    segment.clear();
    loop {
        let bytes = source.fill_buf()?;
        let found = memchr::memchr3(b'\n', b'\r', b']', bytes);
        let (length, end) = (found.unwrap_or(bytes.len()), found.map(|at| bytes[at]));
        if segment.len() + length > MOST_SEGMENT {
            return Err(GridError::SizeLimit(MOST_BYTES));
        }
        segment.extend_from_slice(&bytes[..length]);
        source.consume(length + usize::from(end.is_some()));
        if end.is_some() || length == 0 {
            return Ok(end);
        }
    }
}

#[derive(Default)]
struct Rows {
    cells: Option<Integers>,
    order: usize,
    count: usize,
    row: Vec<i64>,
    /// The first row was 0, 1, 2..., which are labels if as many rows follow.
    head: Option<Vec<i64>>,
    /// Each row starts with its label.
    labelled: bool,
    /// The bad cell of what may have been the first row.
    suspect: Option<GridError>,
    ignored: Vec<Ignored>,
}

impl Rows {
    /// Takes in a segment, and says whether it was a row.
    fn take(&mut self, segment: &[u8], line: usize, watch: &Watch) -> Result<bool> {
        let cells = memchr::memrchr(b'[', segment).map_or(segment, |at| &segment[at + 1..]);
        let is_inside = (1..self.order).contains(&self.count);
        match scan(cells, &mut self.row) {
            Err(_) if !cells.iter().any(u8::is_ascii_digit) => return Ok(false),
            Err(word) => {
                let word = String::from_utf8_lossy(word);
                let error = GridError::cell(line, &word, CellFault::NotInteger);
                if is_inside {
                    return Err(error);
                }
                if cells.len() > 4 * LEAST_ORDER {
                    self.suspect.get_or_insert(error);
                }
                return Ok(false);
            }
            Ok(()) if self.row.is_empty() => return Ok(false),
            Ok(()) if self.row.len() < LEAST_ORDER && !is_inside => return Ok(false),
            Ok(()) => {}
        }
        if self.order == 0 {
            self.order = self.row.len();
            self.cells = Some(Integers::new(self.order, watch)?);
            if self.row.iter().zip(0..).all(|(&cell, label)| cell == label) {
                self.head = Some(self.row.clone());
                return Ok(true);
            }
        }
        self.labelled |= self.count == 0 && self.head.is_some() && self.row.len() > self.order;
        let row = &self.row[usize::from(self.labelled)..];
        self.count += 1;
        if row.len() != self.order {
            let (found, expected) = (row.len(), self.order);
            return Err(GridError::Ragged { row: self.count, line, found, expected });
        }
        if let Some(cells) = self.cells.as_mut().filter(|_| self.count <= self.order) {
            cells.extend(row, watch)?;
        }
        watch.report(self.count.min(self.order) as u64, self.order as u64)?;
        Ok(true)
    }

    fn finish(mut self) -> Result<Grid> {
        let Some(mut cells) = self.cells else {
            return Err(self.suspect.unwrap_or(GridError::SizeLimit(MOST_BYTES)));
        };
        match self.head {
            Some(row) if self.count + 1 == self.order && !self.labelled => cells.put_first(&row),
            _ if self.count != self.order => {
                let error = GridError::NotSquare { rows: self.count, columns: self.order };
                return Err(self.suspect.unwrap_or(error));
            }
            Some(_) => self.ignored.push(Ignored::new(IgnoredKind::Labels, 1, "")),
            None => {}
        }
        Ok(Grid { ignored: self.ignored, ..cells.into_grid()? })
    }
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'&' | b'"' | b'$' | b'\\')
}

/// The integers of a segment, or the first word that is not one.
fn scan<'a>(mut rest: &'a [u8], row: &mut Vec<i64>) -> Result<(), &'a [u8]> {
    row.clear();
    loop {
        if let Some((integer, length)) = short_integer(rest) {
            row.push(integer);
            rest = &rest[length + 1..];
            continue;
        }
        rest = match rest {
            [] => return Ok(()),
            [byte, after @ ..] if is_separator(*byte) => after,
            // A character for drawing boxes, and LaTeX's rule once its backslash is gone.
            [0xe2, 0x94 | 0x95, _, after @ ..] | [b'h', b'l', b'i', b'n', b'e', after @ ..] => {
                after
            }
            _ => {
                let ends =
                    |at: &usize| is_separator(rest[*at]) || rest[*at..].starts_with(&[0xe2, 0x94]);
                let (word, after) = rest.split_at((1..rest.len()).find(ends).unwrap_or(rest.len()));
                row.push(any_integer(word).ok_or(word)?);
                after
            }
        };
    }
}

/// Up to 15 digits before a separator, as a value and a length: eight digits at a time.
fn short_integer(text: &[u8]) -> Option<(i64, usize)> {
    const ONES: u64 = u64::MAX / 255;
    let eight = |at: usize| {
        let digits = u64::from_le_bytes(*text[at..].first_chunk()?) ^ (ONES * u64::from(b'0'));
        // The top bit is set in the first byte that is not 0 to 9.
        let others = (digits.wrapping_add(ONES * 0x76) | digits) & (ONES * 0x80);
        let length = others.trailing_zeros() / 8;
        // Shifting out what follows leaves leading zeros. Then join pairs, fours and eights.
        let digits = digits.unbounded_shl(64 - 8 * length);
        let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
        Some(((fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff, length as usize))
    };
    let (mut value, mut length) = eight(0).filter(|&(_, length)| length > 0)?;
    if length == 8 && text.get(8)?.is_ascii_digit() {
        let (more, count) = eight(8)?;
        (value, length) = (value * 10_u64.pow(count as u32) + more, 8 + count);
    }
    is_separator(*text.get(length)?).then_some((value as i64, length))
}

fn any_integer(word: &[u8]) -> Option<i64> {
    let word = std::str::from_utf8(word).ok()?;
    word.parse().ok().or_else(|| scientific(word)).or_else(|| cell::read(word).ok()?.0?.to_i64())
}

/// `8.0`, or `1.700000000000000000e+01` as `numpy.savetxt` writes 17.
fn scientific(word: &str) -> Option<i64> {
    let (mantissa, exponent) = word.split_once('e').unwrap_or((word, "0"));
    let (whole, decimals) = mantissa.split_once('.')?;
    let (shifted, zeros) = decimals.split_at_checked(exponent.parse().ok()?)?;
    let sign = if whole.starts_with('-') { -1 } else { 1 };
    let append = |value: i64, digit: char| {
        value.checked_mul(10)?.checked_add(sign * i64::from(digit.to_digit(10)?))
    };
    zeros.bytes().all(|digit| digit == b'0').then_some(())?;
    shifted.chars().try_fold(whole.parse().ok()?, append)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_scanner_agrees_with_the_cell_reader(
            words in prop::collection::vec("-?[0-9]{1,19}|-?[0-9]\\.[0-9]{0,3}0{0,9}(e\\+0[0-9])?|[0-9/:]{1,9}", 1..9),
            separator in "[ ,;\t]{1,2}| │ ",
        ) {
            let plain = |word: &String| cell::read(word).ok()?.0?.to_i64();
            let expected: Option<Vec<i64>> = words.iter().map(plain).collect();
            let (text, mut row) = (words.join(&separator), Vec::new());
            prop_assert_eq!(scan(text.as_bytes(), &mut row).ok().map(|()| row), expected);
        }
    }
}
