//! Rows of integers in decimal, eight digits at a time.

use super::Layout;

/// The four digits of each number below 10,000, a byte each, the first digit lowest.
static QUADS: [u32; 10_000] = {
    let mut quads = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        quads[n as usize] =
            (n / 1000) | ((n / 100 % 10) << 8) | ((n / 10 % 10) << 16) | ((n % 10) << 24);
        n += 1;
    }
    quads
};
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
const EIGHT_DIGITS: u64 = 100_000_000;
/// Enough for a sign, 19 digits and a separator, with the bytes that whole-word stores spill.
const ROOM: usize = 32;

/// A buffer for the text of one row.
#[derive(Default)]
pub(super) struct Line(Vec<u8>);

impl Line {
    pub fn of(&mut self, cells: &[i64], layout: Layout) -> &[u8] {
        let separator = layout.separator().as_bytes();
        let width = if let Layout::Aligned(width) = layout { width } else { 0 };
        let mut padded = [0; 4];
        padded[..separator.len()].copy_from_slice(separator);
        self.0.resize(cells.len() * (ROOM + width), 0);
        let (line, mut end) = (&mut self.0[..], 0);
        for &cell in cells {
            let length = write(&mut line[end..end + ROOM], cell);
            if length < width {
                line.copy_within(end..end + length, end + width - length);
                line[end..end + width - length].fill(b' ');
            }
            end += length.max(width);
            line[end..end + 4].copy_from_slice(&padded);
            end += separator.len();
        }
        &line[..end.saturating_sub(separator.len())]
    }
}

fn eight_digits(number: u64) -> u64 {
    let number = number as u32;
    u64::from(QUADS[(number / 10_000) as usize])
        | (u64::from(QUADS[(number % 10_000) as usize]) << 32)
}

/// Writes a number below 10^8 without its leading zeros, and returns its length.
fn write_short(room: &mut [u8], number: u64) -> usize {
    let digits = eight_digits(number);
    let zeros = (digits | (1 << 56)).trailing_zeros() / 8;
    room[..8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
    8 - zeros as usize
}

#[inline(always)]
fn write(room: &mut [u8], cell: i64) -> usize {
    // Negative numbers pass for huge ones, and take the general path.
    let number = cell as u64;
    if number < EIGHT_DIGITS {
        write_short(room, number)
    } else if number < EIGHT_DIGITS * EIGHT_DIGITS {
        let length = write_short(room, number / EIGHT_DIGITS);
        let low = eight_digits(number % EIGHT_DIGITS) | ZEROS;
        room[length..length + 8].copy_from_slice(&low.to_le_bytes());
        length + 8
    } else {
        let mut buffer = itoa::Buffer::new();
        let text = buffer.format(cell).as_bytes();
        room[..text.len()].copy_from_slice(text);
        text.len()
    }
}
