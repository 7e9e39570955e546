//! The distances to one goal, kept so that many starts can share one search.

use super::wave::{Moves, Wave};
use super::{Board, Error, Position};
use crate::Watch;

/// A position is a number in base `pegs`, the smallest disc being the lowest digit.
pub(super) struct Distances {
    pegs: usize,
    discs: usize,
    forwards: Moves,
    /// For each position, its distance plus one; 0 for those that lie farther than all of these.
    table: Vec<u16>,
}

impl Distances {
    /// The bytes that the table keeps.
    pub fn bytes(board: Board, discs: u32) -> u64 {
        u64::from(board.pegs()).saturating_pow(discs).saturating_mul(2)
    }

    /// Searches backwards from the goal, until it has met one position in `share` of the board.
    pub fn to(goal: &Position, board: Board, share: u64, watch: &Watch) -> Result<Self, Error> {
        let (pegs, discs) = (usize::from(board.pegs()), goal.pegs().len());
        let needed = Self::bytes(board, goal.discs()).saturating_add(Wave::bytes(board, discs));
        Error::unless_fits(needed, watch)?;
        let [forwards, backwards] = [false, true].map(|back| Moves::new(board, discs, back));
        let mut table = vec![0; pegs.pow(goal.discs())];
        let (mut wave, mut seen) = (Wave::new(&backwards, goal.pegs()), 1);
        loop {
            let mark = wave.depth as u16 + 1;
            numbers(&wave, pegs, &backwards).for_each(|number| table[number] = mark);
            if seen >= table.len() as u64 / share || mark == u16::MAX {
                return Ok(Self { pegs, discs, forwards, table });
            }
            watch.check()?;
            seen += wave.advance(watch)?;
        }
    }

    /// The fewest moves from a start: a search goes from it to the nearest position of the table.
    pub fn from(&self, start: &Position, watch: &Watch) -> Result<u64, Error> {
        let mut wave = Wave::new(&self.forwards, start.pegs());
        loop {
            let known = numbers(&wave, self.pegs, &self.forwards).find(|&it| self.table[it] > 0);
            if let Some(number) = known {
                return Ok(wave.depth + u64::from(self.table[number]) - 1);
            }
            watch.check()?;
            wave.advance(watch)?;
        }
    }

    /// The positions of the table that lie exactly so many moves from the goal.
    pub fn at(&self, distance: u64) -> impl Iterator<Item = Position> {
        let is_there = move |&number: &usize| u64::from(self.table[number]) == distance + 1;
        (0..self.table.len()).filter(is_there).map(|it| position(it, self.pegs, self.discs))
    }
}

/// The positions of a wave's last level.
fn numbers(wave: &Wave, pegs: usize, moves: &Moves) -> impl Iterator<Item = usize> {
    let per_word = pegs.pow(moves.small_discs() as u32);
    wave.level().flat_map(move |(index, bits)| {
        let rests =
            std::iter::successors(Some(bits), |bits| Some(bits & (bits - 1)).filter(|&it| it != 0));
        rests.map(move |bits| index as usize * per_word + bits.trailing_zeros() as usize)
    })
}

/// The position that has this number.
pub(super) fn position(number: usize, pegs: usize, discs: usize) -> Position {
    Position((0..discs as u32).map(|place| (number / pegs.pow(place) % pegs) as u8).collect())
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::hanoi::{Puzzle, Rule};

    #[test]
    fn the_table_agrees_with_a_search_from_each_position() {
        for &rule in Rule::VARIANTS {
            let (board, goal) = (Board::new(4, rule).unwrap(), "BDAB".parse::<Position>().unwrap());
            let [whole, part] =
                [1, 8].map(|it| Distances::to(&goal, board, it, &Watch::default()).unwrap());
            for start in (0..256).step_by(5).map(|number| position(number, 4, 4)) {
                let found = part.from(&start, &Watch::default()).unwrap();
                assert!(whole.at(found).any(|it| it == start));
                let puzzle = Puzzle::new(board, start, goal.clone()).unwrap();
                assert_eq!(puzzle.prove(&Watch::default()).unwrap().count, found);
            }
        }
    }
}
