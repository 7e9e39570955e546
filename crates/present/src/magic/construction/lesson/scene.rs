//! The board at one moment of a construction, with the method's own scaffolding.

use recrea::magic::{BuildAction, BuildStep, LuxLetter, Offset, Place, Square, Stride};
use recrea_document::Tone;

/// What the colours of the cells stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Colouring {
    /// Each run of this many consecutive numbers has its hue.
    Runs(i64),
    /// The lozenge: odd inside, even outside.
    Parity,
    /// Marked cells alone.
    Marks,
    /// Each LUX letter has its hue.
    Letters,
    /// Each border has its hue.
    Rings,
}

pub(in crate::magic::construction) struct Scene<'a> {
    pub numbers: Square<Option<i64>>,
    /// The step just taken.
    pub(super) step: Option<&'a BuildStep>,
    /// The cells to draw the eye to.
    pub(super) fresh: Vec<Place>,
    pub(super) marks: Square<bool>,
    /// Bachet's numbers that have yet to slide in.
    pub(super) outside: Vec<(Offset, i64)>,
    pub(super) letters: Option<Square<LuxLetter>>,
    /// A product's outer square.
    pub(super) ranks: Option<&'a Square>,
    pub(super) key: &'a [usize],
    pub(super) colouring: Colouring,
    /// The side of the blocks that thick lines set apart.
    pub(super) block: usize,
    /// Whether the board has Bachet's four points.
    pub(super) is_crenellated: bool,
    /// The rows above and below the square, and the columns on each side, that the method needs.
    pub(super) margins: [usize; 3],
}

impl<'a> Scene<'a> {
    /// The empty board for these steps.
    pub(super) fn new(order: usize, steps: &[BuildStep]) -> Self {
        use BuildAction::*;
        let runs = |length: usize| Colouring::Runs(length as i64);
        let actions = || steps.iter().map(|step| &step.action);
        let (colouring, block, margins) = match (actions().next(), actions().nth(1)) {
            (_, Some(Walk(Stride::Advance { by, .. }))) => {
                (runs(order), order, [-by.0, by.0, by.1.abs()].map(|far| far.max(0) as usize))
            }
            (Some(Slant(_)), _) => (runs(order), order, [order / 2; 3]),
            (Some(OddRun), _) => (Colouring::Parity, order, [0; 3]),
            (Some(Letters(_)), _) => (Colouring::Letters, 2, [1; 3]),
            (Some(Quarter { .. }), _) => (runs(order * order / 4), order / 2, [0; 3]),
            (Some(Factors { inner, .. }), _) => (runs(inner.cells().len()), inner.order(), [0; 3]),
            (Some(Key(_)), _) => (runs(order), order / 2, [1, 0, 1]),
            (_, Some(Run)) => (runs(order), order, [0; 3]),
            (Some(ColumnPair(..)), _) => (runs(order), order / 2, [0; 3]),
            (_, Some(Mark(_))) => (Colouring::Marks, order, [0; 3]),
            _ => (Colouring::Rings, order, [0; 3]),
        };
        let numbers = Square::from_cells(vec![None; order * order]).expect("the order is not 0");
        Self {
            marks: numbers.map(|_| false),
            numbers,
            step: None,
            fresh: Vec::new(),
            outside: Vec::new(),
            letters: None,
            ranks: None,
            key: &[],
            colouring,
            block,
            is_crenellated: matches!(actions().next(), Some(Slant(_))),
            margins,
        }
    }

    pub(super) fn take(&mut self, step: &'a BuildStep) {
        self.step = Some(step);
        self.write(&step.writes);
        match &step.action {
            BuildAction::Slant(numbers) => {
                let is_outside =
                    |(_, number): &&(Offset, i64)| step.writes.iter().all(|it| it.1 != *number);
                self.outside.extend(numbers.iter().filter(is_outside));
            }
            BuildAction::Slide { from } => self.outside.retain(|(at, _)| at != from),
            BuildAction::Mark(cells) => cells.iter().for_each(|&place| self.marks[place] = true),
            BuildAction::Letters(letters) => self.letters = Some(letters.clone()),
            &BuildAction::SwapLetters { middle: (row, column) } => {
                if let Some(letters) = &mut self.letters {
                    letters[(row, column)] = LuxLetter::U;
                    letters[(row + 1, column)] = LuxLetter::L;
                }
            }
            BuildAction::Key(key) => self.key = key,
            BuildAction::Factors { outer, .. } => self.ranks = Some(outer),
            BuildAction::BentDiagonal { cells, .. } => self.fresh.clone_from(cells),
            BuildAction::Diagonals => {
                let last = self.order() - 1;
                self.fresh = (0..=last).flat_map(|row| [(row, row), (row, last - row)]).collect();
            }
            _ => {}
        }
    }

    pub(super) fn write(&mut self, writes: &[(Place, i64)]) {
        writes.iter().for_each(|&(place, number)| self.numbers[place] = Some(number));
        self.fresh = writes.iter().map(|&(place, _)| place).collect();
    }

    pub(super) fn order(&self) -> usize {
        self.numbers.order()
    }

    pub(super) fn action(&self) -> Option<&'a BuildAction> {
        self.step.map(|step| &step.action)
    }

    pub(super) fn letter(&self, (row, column): Place) -> Option<LuxLetter> {
        self.letters.as_ref().map(|letters| letters[(row / 2, column / 2)])
    }

    pub(super) fn is_in_lozenge(&self, (row, column): Place) -> bool {
        let middle = self.order() / 2;
        self.colouring == Colouring::Parity
            && row.abs_diff(middle) + column.abs_diff(middle) <= middle
    }

    /// The colour of a cell's background.
    pub(super) fn tone(&self, place: Place) -> Tone {
        if matches!(self.action(), Some(BuildAction::BentDiagonal { .. } | BuildAction::Diagonals))
        {
            return if self.fresh.contains(&place) { Tone::Accent } else { Tone::Plain };
        }
        match (self.colouring, self.numbers[place]) {
            (Colouring::Marks, _) if self.marks[place] => Tone::Hue(0),
            (Colouring::Letters, _) => {
                self.letter(place).map_or(Tone::Plain, |it| Tone::Hue(it as u8))
            }
            (Colouring::Parity, _) if self.is_in_lozenge(place) => Tone::Hue(0),
            (Colouring::Parity, Some(_)) => Tone::Hue(1),
            (Colouring::Runs(_), Some(number)) => self.tone_of(number),
            (Colouring::Rings, Some(_)) => {
                let last = self.order() - 1;
                let across = [place.0, place.1].map(|index| (2 * index).abs_diff(last));
                let ring = across[0].max(across[1]) / 2;
                // An even core is four cells wide: two rings.
                hue(ring.saturating_sub(last % 2) as i64)
            }
            _ => Tone::Plain,
        }
    }

    /// The colour of a number's run.
    pub(super) fn tone_of(&self, number: i64) -> Tone {
        match self.colouring {
            Colouring::Runs(length) => hue((number - 1) / length),
            _ => Tone::Plain,
        }
    }
}

fn hue(index: i64) -> Tone {
    Tone::Hue((index % i64::from(Tone::HUES)) as u8)
}

pub(super) fn offset((row, column): Place) -> Offset {
    (row as isize, column as isize)
}
