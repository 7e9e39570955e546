//! NumPy's `.npy` files: a header in Python's syntax, then the cells as they lie in memory.

use std::io::{ErrorKind, Read};

use recrea::Watch;

use crate::grid_reader::{
    CellFault, Cells, Grid, GridError, Integers, MOST_EXACT_ORDER, Reader, Result, check_memory,
    read_stored,
};

const MOST_HEADER: u32 = 1 << 16;

struct Header {
    order: usize,
    /// `i`, `u` or `f`.
    kind: u8,
    size: usize,
    big_endian: bool,
    by_columns: bool,
}

pub fn read(source: &mut dyn Read, reader: &Reader) -> Result<Grid> {
    let header = Header::read(source)?;
    let mut grid = match header.kind {
        b'f' | b'u' if header.order <= MOST_EXACT_ORDER => read_exact(source, &header, reader)?,
        _ => read_integers(source, &header, reader.watch)?,
    };
    if header.by_columns {
        match &mut grid.cells {
            Cells::Full(square) => *square = square.transposed(),
            Cells::Partial(square) => *square = square.transposed(),
        }
    }
    Ok(grid)
}

fn fill(source: &mut dyn Read, buffer: &mut [u8]) -> Result<()> {
    source.read_exact(buffer).map_err(|error| match error.kind() {
        ErrorKind::UnexpectedEof => GridError::BrokenNpy,
        _ => error.into(),
    })
}

impl Header {
    fn read(source: &mut dyn Read) -> Result<Self> {
        let (mut start, mut length) = ([0; 8], [0; 4]);
        fill(source, &mut start)?;
        fill(source, &mut length[..if start[6] == 1 { 2 } else { 4 }])?;
        let length = u32::from_le_bytes(length);
        let mut text = vec![0; length.min(MOST_HEADER) as usize];
        fill(source, &mut text)?;
        let text = String::from_utf8_lossy(&text).replace('"', "'").replace(' ', "");
        let between = |key: &str, end: char| Some(text.split_once(key)?.1.split_once(end)?.0);
        let shape = between("'shape':(", ')').filter(|_| length <= MOST_HEADER);
        let shape = shape.ok_or(GridError::BrokenNpy)?;
        let kind = between("'descr':'", '\'').unwrap_or("record");
        let unsupported = || GridError::UnsupportedNpy(format!("{kind:.20} ({shape:.40})"));

        let sides = shape.split_terminator(',').map(|side| side.trim_end_matches('L').parse());
        let order = match sides.collect::<Result<Vec<usize>, _>>().map_err(|_| unsupported())?[..] {
            [rows, columns] if rows != columns => Err(GridError::NotSquare { rows, columns }),
            [order @ (1..), _] => Ok(order),
            [count @ (1..)] if count.isqrt().pow(2) == count => Ok(count.isqrt()),
            _ => Err(unsupported()),
        }?;
        match *kind.as_bytes() {
            [endian, kind @ (b'i' | b'u'), size @ (b'1' | b'2' | b'4' | b'8')]
            | [endian, kind @ b'f', size @ (b'4' | b'8')] => Ok(Self {
                order,
                kind,
                size: usize::from(size - b'0'),
                big_endian: endian == b'>',
                by_columns: text.contains("'fortran_order':True"),
            }),
            _ => Err(unsupported()),
        }
    }

    /// A cell's bits, at the top of a word.
    fn bits(&self, cell: &[u8]) -> u64 {
        let mut word = [0; 8];
        word[..self.size].copy_from_slice(cell);
        match self.big_endian {
            true => u64::from_be_bytes(word),
            false => u64::from_le_bytes(word) << self.padding(),
        }
    }

    fn padding(&self) -> usize {
        64 - 8 * self.size
    }

    fn integer(&self, cell: &[u8]) -> Option<i64> {
        let bits = self.bits(cell);
        let float = match (self.kind, self.size) {
            (b'i', _) => return Some(bits as i64 >> self.padding()),
            (b'u', _) => return i64::try_from(bits >> self.padding()).ok(),
            (_, 4) => f32::from_bits((bits >> 32) as u32).into(),
            _ => f64::from_bits(bits),
        };
        Some(float as i64).filter(|&whole| whole as f64 == float && whole != i64::MAX)
    }

    fn text(&self, cell: &[u8]) -> String {
        let bits = self.bits(cell);
        match (self.integer(cell), self.kind, self.size) {
            (Some(integer), ..) => integer.to_string(),
            (_, b'f', 4) => f64::from(f32::from_bits((bits >> 32) as u32)).to_string(),
            (_, b'f', _) => f64::from_bits(bits).to_string(),
            _ => bits.to_string(),
        }
    }
}

fn read_integers(source: &mut dyn Read, header: &Header, watch: &Watch) -> Result<Grid> {
    let mut cells = Integers::new(header.order, watch)?;
    let (mut bytes, mut row) = (vec![0; header.order * header.size], Vec::new());
    for line in 1..=header.order {
        fill(source, &mut bytes)?;
        row.clear();
        let fours = bytes.as_chunks().0.iter().copied();
        let eights = bytes.as_chunks().0.iter().copied();
        match (header.kind, header.size, header.big_endian) {
            (b'i', 4, false) => cells.extend_narrow(fours.map(i32::from_le_bytes)),
            (b'u', 4, false) => row.extend(fours.map(u32::from_le_bytes).map(i64::from)),
            (b'i', 8, false) => row.extend(eights.map(i64::from_le_bytes)),
            _ => {
                for cell in bytes.chunks_exact(header.size) {
                    let fault = || GridError::cell(line, &header.text(cell), CellFault::NotInteger);
                    row.push(header.integer(cell).ok_or_else(fault)?);
                }
            }
        }
        cells.extend(&row, watch)?;
        watch.report(line as u64, header.order as u64)?;
    }
    cells.into_grid()
}

fn read_exact(source: &mut dyn Read, header: &Header, reader: &Reader) -> Result<Grid> {
    check_memory(160 * (header.order * header.order) as u64, reader.watch)?;
    let (mut bytes, mut rows) = (vec![0; header.order * header.size], Vec::new());
    for _ in 0..header.order {
        fill(source, &mut bytes)?;
        rows.push(bytes.chunks_exact(header.size).map(|cell| header.text(cell)).collect());
    }
    read_stored(rows, reader)
}
