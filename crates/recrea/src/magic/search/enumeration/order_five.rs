//! All the squares of order 5, a [`Frame`] at a time.
//!
//! For each placement of the diagonals, both rings are filled apart, and the fillings that use
//! complementary values are paired. Each square so found stands for its four variants.

use super::frame::{self, Frame, Placement, Ring, Set};
use super::ring::{MAX_FILLINGS, Rings};
#[cfg(target_arch = "x86_64")]
use super::{ring_avx2::Avx2Rings, ring_avx512::Avx512Rings};
use crate::magic::Square;
use crate::{Shard, Stopped, Watch};

const VARIANTS: u64 = 4;

/// The frames with this centre whose diagonal is the last of `diagonals`.
fn frames(centre: u8, diagonals: &[[u8; 4]]) -> impl Iterator<Item = Frame> {
    diagonals.split_last().into_iter().flat_map(move |(&diagonal, earlier)| {
        earlier.iter().filter_map(move |&antidiagonal| Frame::new(centre, diagonal, antidiagonal))
    })
}

pub fn count(shard: Shard, watch: &Watch) -> Result<u64, Stopped> {
    // Complementing the values pairs centre z with centre 26 - z.
    let diagonals = Vec::from_iter((1..=13).map(frame::diagonals));
    let centres = (1..).zip(&diagonals);
    let tasks =
        centres.flat_map(|(centre, all)| (1..=all.len()).map(move |end| (centre, &all[..end])));
    let tasks = Vec::from_iter((0..).zip(tasks).filter(|&(index, _)| shard.owns(index)));
    let counters = watch.share(
        tasks.len() as u64,
        || (Counter::new(watch), 0),
        |(counter, total), task| {
            let (_, (centre, diagonals)) = tasks[task as usize];
            let squares: u64 = frames(centre, diagonals).map(|frame| counter.count(&frame)).sum();
            *total += if centre < 13 { 2 * squares } else { squares };
            Ok(())
        },
    )?;
    Ok(counters.iter().map(|(_, total)| total).sum())
}

/// The code that fills rings: the widest that may run.
enum Filler {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Box<Avx2Rings>),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512Rings),
}

struct Counter {
    filler: Filler,
    join: Join,
}

impl Counter {
    fn new(watch: &Watch) -> Self {
        let filler = match watch.vectors() {
            #[cfg(target_arch = "x86_64")]
            crate::Vectors::Avx512 if let Some(rings) = Avx512Rings::detect() => {
                Filler::Avx512(rings)
            }
            #[cfg(target_arch = "x86_64")]
            crate::Vectors::Avx512 | crate::Vectors::Avx2
                if let Some(rings) = Avx2Rings::detect() =>
            {
                Filler::Avx2(rings.into())
            }
            _ => Filler::Portable,
        };
        let sets = [vec![0; MAX_FILLINGS], vec![0; MAX_FILLINGS]];
        Self { filler, join: Join { sets, times: Box::new([0; _]) } }
    }

    fn count(&mut self, frame: &Frame) -> u64 {
        match &mut self.filler {
            Filler::Portable => {
                let rings = Rings::new(frame);
                self.join.count(|ring, sets| rings.sets(ring, sets))
            }
            #[cfg(target_arch = "x86_64")]
            Filler::Avx2(rings) => {
                rings.set_frame(frame);
                self.join.count(|ring, sets| rings.sets(ring, sets))
            }
            #[cfg(target_arch = "x86_64")]
            Filler::Avx512(rings) => self.join.count(|ring, sets| rings.sets(frame, ring, sets)),
        }
    }
}

/// Counts the pairs of complementary fillings.
struct Join {
    sets: [Vec<Set>; 2],
    /// How many fillings of ring A use each set of eight values: never more than a few dozen.
    times: Box<[u8; 1 << 16]>,
}

impl Join {
    fn count(&mut self, mut fill: impl FnMut(Ring, &mut [Set]) -> usize) -> u64 {
        let ([a, b], times) = (&mut self.sets, &mut *self.times);
        let mut pairs = 0;
        Placement::all().for_each(|placement| {
            let [ring_a, ring_b] = placement.rings();
            let len_a = fill(ring_a, a);
            let len_b = if len_a == 0 { 0 } else { fill(ring_b, b) };
            a[..len_a].iter().for_each(|&set| times[usize::from(set)] += 1);
            pairs += b[..len_b].iter().map(|&set| u64::from(times[usize::from(!set)])).sum::<u64>();
            a[..len_a].iter().for_each(|&set| times[usize::from(set)] = 0);
        });
        VARIANTS * pairs
    }
}

pub fn squares() -> impl Iterator<Item = Square> + Send {
    let mut lister = Lister::new();
    let frames = (1..=25).flat_map(|centre| {
        let all = frame::diagonals(centre);
        (1..=all.len()).flat_map(move |end| Vec::from_iter(frames(centre, &all[..end])))
    });
    frames.flat_map(move |frame| lister.list(&frame))
}

struct Lister {
    /// For each variant and each of its eight symmetries, the cell that each cell comes from.
    variants: Vec<Vec<Square<usize>>>,
    /// Ring A's fillings, chained by their set: each has 1 + the index of the one before it.
    fillings: Vec<([Set; 4], u16)>,
    latest: Vec<u16>,
}

impl Lister {
    fn new() -> Self {
        let cells = Square::from_fn(5, |(row, column)| 5 * row + column);
        let variants = cells.variants().map(|variant| variant.symmetries().collect()).collect();
        Self { variants, fillings: Vec::new(), latest: vec![0; 1 << 16] }
    }

    fn list(&mut self, frame: &Frame) -> Vec<Square> {
        let set = |[a, b, c, d]: [Set; 4]| a | b | c | d;
        let (rings, mut squares) = (Rings::new(frame), Vec::new());
        for placement in Placement::all() {
            let [ring_a, ring_b] = placement.rings();
            rings.visit(ring_a, |a| {
                let latest = &mut self.latest[usize::from(set(a))];
                self.fillings.push((a, *latest));
                *latest = self.fillings.len() as u16;
            });
            rings.visit(ring_b, |b| {
                let mut link = self.latest[usize::from(!set(b))];
                while let Some(index) = link.checked_sub(1) {
                    let (a, before) = self.fillings[usize::from(index)];
                    squares.extend(self.standard_variants(assemble(frame, placement, a, b)));
                    link = before;
                }
            });
            self.fillings.drain(..).for_each(|(a, _)| self.latest[usize::from(set(a))] = 0);
        }
        squares
    }

    /// The values are distinct, so the first two cells tell which symmetry is the least.
    fn standard_variants(&self, cells: [u8; 25]) -> impl Iterator<Item = Square> {
        self.variants.iter().filter_map(move |symmetries| {
            let opening = |from: &&Square<usize>| (cells[from.cells()[0]], cells[from.cells()[1]]);
            Some(symmetries.iter().min_by_key(opening)?.map(|&from| cells[from].into()))
        })
    }
}

#[rustfmt::skip]
fn assemble(frame: &Frame, placement: Placement, ring_a: [Set; 4], ring_b: [Set; 4]) -> [u8; 25] {
    let ([r0, r4, c1, c3], [r1, r3, c0, c4]) = (ring_a, ring_b);
    let d = placement.diagonal.map(|index| frame.diagonal[index]);
    let a = placement.antidiagonal.map(|index| frame.antidiagonal[index]);
    // What no line of a ring crosses lies in the middle row or column.
    let (r2, c2) = (!(r0 | r1 | r3 | r4), !(c0 | c1 | c3 | c4));
    let v = |set: Set| frame.values[set.trailing_zeros() as usize];
    [
        d[0],       v(r0 & c1), v(r0 & c2),   v(r0 & c3), a[0],
        v(r1 & c0), d[2],       v(r1 & c2),   a[2],       v(r1 & c4),
        v(r2 & c0), v(r2 & c1), frame.centre, v(r2 & c3), v(r2 & c4),
        v(r3 & c0), a[3],       v(r3 & c2),   d[3],       v(r3 & c4),
        a[1],       v(r4 & c1), v(r4 & c2),   v(r4 & c3), d[1],
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::ValuePuzzle;

    #[test]
    fn a_frame_counts_and_lists_what_the_exact_search_counts() {
        let watch = Watch::default();
        for centre in [2, 13, 19] {
            let frame = frames(centre, &frame::diagonals(centre)).nth(7).unwrap();
            let completions = Placement::all().map(|placement| {
                let mut grid = Square::from_fn(5, |_| None);
                grid[(2, 2)] = Some(centre.into());
                for (index, row) in [0, 4, 1, 3].into_iter().enumerate() {
                    grid[(row, row)] = Some(frame.diagonal[placement.diagonal[index]].into());
                    grid[(row, 4 - row)] =
                        Some(frame.antidiagonal[placement.antidiagonal[index]].into());
                }
                ValuePuzzle::additive(&grid, 1..=25).unwrap().count(u64::MAX, &watch).unwrap().count
            });
            let expected = VARIANTS * completions.sum::<u64>();
            assert!(expected > 0);
            assert_eq!(Counter::new(&watch).count(&frame), expected);
            assert_eq!(Lister::new().list(&frame).len() as u64, expected);
        }
    }
}
