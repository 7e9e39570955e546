//! Rows of integers in decimal, eight digits at a time.

use super::Layout;

/// The four digits of each number below 10,000, as text.
static QUADS: [[u8; 4]; 10_000] = {
    let mut quads = [[b'0'; 4]; 10_000];
    let mut index = 0;
    while index < 40_000 {
        let (number, place) = (index / 4, index % 4);
        quads[number][place] += (number / [1000, 100, 10, 1][place] % 10) as u8;
        index += 1;
    }
    quads
};
/// Enough for a sign, 19 digits and a separator, with the bytes that whole-word stores spill.
const ROOM: usize = 32;

/// A buffer for the text of one row.
#[derive(Default)]
pub(super) struct RowText(Vec<u8>);

impl RowText {
    pub fn of(&mut self, cells: &[i64], layout: Layout) -> &[u8] {
        let separator = layout.separator().as_bytes();
        let width = if let Layout::Aligned(width) = layout { width } else { 0 };
        self.0.resize(cells.len() * (ROOM + width), 0);
        // The commonest case is compiled apart, with its constants known.
        let end = match (separator, width) {
            (&[sign], 0) => fill(&mut self.0, cells, &[sign], 0),
            _ => fill(&mut self.0, cells, separator, width),
        };
        &self.0[..end.saturating_sub(separator.len())]
    }
}

#[inline(always)]
fn fill(line: &mut [u8], cells: &[i64], separator: &[u8], width: usize) -> usize {
    let total = line.len();
    let mut rest = line;
    for &cell in cells {
        let room = &mut rest[..ROOM + width];
        let length = write(room, cell);
        if length < width {
            room.copy_within(..length, width - length);
            room[..width - length].fill(b' ');
        }
        let end = length.max(width);
        room[end..end + separator.len()].copy_from_slice(separator);
        rest = &mut rest[end + separator.len()..];
    }
    total - rest.len()
}

/// Writes a cell and returns its length. Neighbouring cells of a large square mostly have the same
/// length, so the processor guesses these branches.
#[inline(always)]
fn write(room: &mut [u8], cell: i64) -> usize {
    // Negative numbers pass for huge ones.
    let number = cell as u64;
    if (1_000_000..10_000_000).contains(&number) {
        write_digits(room, number, 7)
    } else if (10_000_000..100_000_000).contains(&number) {
        write_digits(room, number, 8)
    } else if (100_000..1_000_000).contains(&number) {
        write_digits(room, number, 6)
    } else {
        write_any(room, cell)
    }
}

#[inline(never)]
fn write_any(room: &mut [u8], cell: i64) -> usize {
    let length = |number: u64| number.checked_ilog10().unwrap_or(0) as usize + 1;
    match cell as u64 {
        number @ ..100_000_000 => write_digits(room, number, length(number)),
        number @ ..10_000_000_000_000_000 => {
            let (high, low) = (number / 100_000_000, number % 100_000_000);
            let start = write_digits(room, high, length(high));
            start + write_digits(&mut room[start..], low, 8)
        }
        _ => {
            let mut buffer = itoa::Buffer::new();
            let text = buffer.format(cell).as_bytes();
            room[..text.len()].copy_from_slice(text);
            text.len()
        }
    }
}

/// Writes the last `length` of the eight digits of a number below 10^8, in one store.
#[inline(always)]
fn write_digits(room: &mut [u8], number: u64, length: usize) -> usize {
    let quad = |digits: u32| u64::from(u32::from_le_bytes(QUADS[digits as usize]));
    let word = quad(number as u32 / 10_000) | (quad(number as u32 % 10_000) << 32);
    room[..8].copy_from_slice(&(word >> (8 * (8 - length))).to_le_bytes());
    length
}
