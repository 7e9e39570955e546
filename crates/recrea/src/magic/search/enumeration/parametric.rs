//! Lists a kind of square from its equations: a few cells are free, and force all the others.
//!
//! A value v is written 2v - (n² + 1), its *offset*, so that every line of the kind adds up to 0.

use crate::magic::{Place, Property, Square, implies};

/// A coefficient for each cell.
type Equation = Vec<i64>;

/// The offset of `cell` is the sum of the `terms` (cell, coefficient), over the `divisor`.
struct Forced {
    cell: usize,
    terms: Vec<(usize, i64)>,
    divisor: i64,
}

/// A free cell, and what follows once it is chosen.
struct FreeCell {
    cell: usize,
    forced_cells: Vec<Forced>,
    /// Pairs of cells, both known from here on, that standard form wants in increasing order.
    increasing: Vec<(usize, usize)>,
}

pub struct Parametric {
    order: usize,
    /// The cells that the equations alone force.
    fixed: Vec<Forced>,
    levels: Vec<FreeCell>,
}

impl Parametric {
    pub fn new(order: usize, property: Property) -> Self {
        let cells = order * order;
        let equation = |places: Vec<Place>| {
            let mut equation = vec![0; cells];
            places.iter().for_each(|(row, column)| equation[row * order + column] += 1);
            equation
        };
        let implied = Property::ALL.iter().filter(|&&other| implies(&[property], other));
        let groups = implied.flat_map(|property| property.families(order)).flatten();
        let equations = Vec::from_iter(groups.map(equation));

        let mut known = vec![false; cells];
        let fixed = forced(equations.clone(), &mut known);
        let mut levels = Vec::new();
        // Standard form: the least corner is first, and its lesser neighbour is on its right.
        let mut unchecked = vec![(0, order - 1), (0, cells - order), (0, cells - 1), (1, order)];
        // Greedily, the free cell that forces the most.
        while let Some((cell, forced_cells, after)) = (0..cells)
            .rev()
            .filter(|&cell| !known[cell])
            .map(|cell| {
                let mut known = known.clone();
                known[cell] = true;
                (cell, forced(equations.clone(), &mut known), known)
            })
            .max_by_key(|(_, forced_cells, _)| forced_cells.len())
        {
            known = after;
            let increasing = unchecked.extract_if(.., |&mut (a, b)| known[a] && known[b]).collect();
            levels.push(FreeCell { cell, forced_cells, increasing });
        }
        Self { order, fixed, levels }
    }

    /// A branch fixes the values of the first two free cells.
    pub fn branches(&self) -> u64 {
        (self.order as u64).pow(2 * self.levels.len().min(2) as u32)
    }

    /// Visits the squares of one branch that are in standard form.
    pub fn visit(&self, branch: u64, visit: &mut dyn FnMut(Square)) {
        let cells = self.order * self.order;
        let choices = [1 << (branch % cells as u64), 1 << (branch / cells as u64)];
        let mut offsets = vec![0; cells];
        if let Some(unused) = apply(&self.fixed, &mut offsets, (1 << cells) - 1) {
            self.descend(0, choices, &mut offsets, unused, visit);
        }
    }

    /// Bit v - 1 of `unused` stands for the value v.
    fn descend(
        &self,
        level: usize,
        choices: [u32; 2],
        offsets: &mut [i64],
        unused: u32,
        visit: &mut dyn FnMut(Square),
    ) {
        let top = offsets.len() as i64 - 1;
        let Some(FreeCell { cell, forced_cells, increasing }) = self.levels.get(level) else {
            let value = |(row, column)| (offsets[row * self.order + column] + top) / 2 + 1;
            return visit(Square::from_fn(self.order, value));
        };
        let mut untried = unused & choices.get(level).unwrap_or(&u32::MAX);
        while untried != 0 {
            let bit = untried.trailing_zeros();
            untried &= untried - 1;
            offsets[*cell] = 2 * i64::from(bit) - top;
            if let Some(unused) = apply(forced_cells, offsets, unused ^ 1 << bit)
                && increasing.iter().all(|&(a, b)| offsets[a] < offsets[b])
            {
                self.descend(level + 1, choices, offsets, unused, visit);
            }
        }
    }
}

/// Fills the forced cells and returns the values left, unless one needs a value that is not.
fn apply(forced_cells: &[Forced], offsets: &mut [i64], mut unused: u32) -> Option<u32> {
    for Forced { cell, terms, divisor } in forced_cells {
        let mut offset: i64 = terms.iter().map(|&(cell, factor)| factor * offsets[cell]).sum();
        if *divisor != 1 {
            offset = (offset % divisor == 0).then(|| offset / divisor)?;
        }
        let twice = offset + offsets.len() as i64 - 1;
        if !(0..64).contains(&twice) || twice % 2 == 1 || unused >> (twice / 2) & 1 == 0 {
            return None;
        }
        unused ^= 1 << (twice / 2);
        offsets[*cell] = offset;
    }
    Some(unused)
}

/// By Gauss-Jordan elimination, the cells that the known ones force. They become known.
fn forced(mut equations: Vec<Equation>, known: &mut [bool]) -> Vec<Forced> {
    let unknown = Vec::from_iter((0..known.len()).filter(|&cell| !known[cell]));
    let mut pivots = Vec::new();
    for &cell in &unknown {
        let rank = pivots.len();
        let Some(row) = (rank..equations.len()).find(|&row| equations[row][cell] != 0) else {
            continue;
        };
        equations.swap(rank, row);
        let pivot = equations[rank].clone();
        for (row, equation) in equations.iter_mut().enumerate() {
            if row != rank && equation[cell] != 0 {
                eliminate(equation, &pivot, cell);
            }
        }
        pivots.push(cell);
    }
    let mut forced_cells = Vec::new();
    for (cell, equation) in pivots.into_iter().zip(equations) {
        if unknown.iter().all(|&other| other == cell || equation[other] == 0) {
            let others = (0..known.len()).filter(|&other| other != cell && equation[other] != 0);
            let terms = others.map(|other| (other, -equation[cell].signum() * equation[other]));
            forced_cells.push(Forced {
                cell,
                terms: terms.collect(),
                divisor: equation[cell].abs(),
            });
            known[cell] = true;
        }
    }
    forced_cells
}

/// Removes a cell from an equation, and keeps its coefficients small.
fn eliminate(equation: &mut Equation, pivot: &Equation, cell: usize) {
    let factor = equation[cell];
    equation
        .iter_mut()
        .zip(pivot)
        .for_each(|(own, other)| *own = *own * pivot[cell] - other * factor);
    let sizes = equation.iter().filter(|&&own| own != 0).map(|own| own.unsigned_abs());
    let common = sizes.reduce(dashu_base::Gcd::gcd).unwrap_or(1);
    if common > 1 {
        equation.iter_mut().for_each(|own| *own /= common as i64);
    }
}
