//! A large grid's cells as they come in, kept in 32 bits until one needs 64.

use recrea::Watch;
use recrea::magic::{AnySquare, Square};

use super::{Cells, Grid, GridError, MOST_ORDER, Result, check_memory};

pub(crate) struct Integers {
    count: usize,
    narrow: Vec<i32>,
    wide: Vec<i64>,
}

impl Integers {
    /// Sets room aside for a square of that order; the system gives it only as it fills.
    pub fn new(order: usize, watch: &Watch) -> Result<Self> {
        if order > MOST_ORDER {
            return Err(GridError::OrderLimit(MOST_ORDER));
        }
        let count = order * order;
        Ok(Self { count, narrow: room(count, watch)?, wide: Vec::new() })
    }

    pub fn extend_narrow(&mut self, cells: impl Iterator<Item = i32>) {
        if self.wide.is_empty() {
            self.narrow.extend(cells);
        } else {
            self.wide.extend(cells.map(i64::from));
        }
    }

    pub fn extend(&mut self, cells: &[i64], watch: &Watch) -> Result<()> {
        if cells.iter().fold(true, |all, &cell| all & i32::try_from(cell).is_ok()) {
            self.extend_narrow(cells.iter().map(|&cell| cell as i32));
            return Ok(());
        }
        if self.wide.is_empty() {
            self.wide = room(self.count, watch)?;
            self.wide.extend(std::mem::take(&mut self.narrow).into_iter().map(i64::from));
        }
        self.wide.extend_from_slice(cells);
        Ok(())
    }

    /// Puts a row of small numbers above the others.
    pub fn put_first(&mut self, row: &[i64]) {
        self.extend_narrow(row.iter().map(|&cell| cell as i32));
        match self.wide.is_empty() {
            true => self.narrow.rotate_right(row.len()),
            false => self.wide.rotate_right(row.len()),
        }
    }

    pub fn into_grid(self) -> Result<Grid> {
        let cells = match self.wide.is_empty() {
            true => Square::from_cells(self.narrow).map(AnySquare::from),
            false => Square::from_cells(self.wide).map(AnySquare::from),
        };
        cells.map(|square| Cells::Full(square).into()).ok_or(GridError::NoGrid)
    }
}

fn room<Cell>(count: usize, watch: &Watch) -> Result<Vec<Cell>> {
    let bytes = count as u64 * size_of::<Cell>() as u64;
    check_memory(bytes, watch)?;
    let mut cells = Vec::new();
    cells.try_reserve_exact(count).map_err(|_| GridError::Memory(bytes))?;
    Ok(cells)
}
