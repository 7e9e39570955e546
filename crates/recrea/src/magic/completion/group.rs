//! The groups of cells that a square's rules bind: its lines, and what a required property adds.

use dashu_base::Gcd;

use crate::magic::{Line, Place, Property};

/// Cells whose mean is that of the whole square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Group {
    /// A row, a column or a diagonal.
    Line(Line),
    /// A diagonal that wraps round the edge.
    BrokenDiagonal {
        /// The column of its cell in the top row.
        column: usize,
        /// Whether it goes down to the right, and not to the left.
        rightwards: bool,
    },
    /// Two cells opposite through the centre, or half a diagonal apart.
    Pair(Place, Place),
    /// The middle cell of an odd order, which is opposite to itself.
    Centre,
    /// The 2 × 2 block with this top left cell. It may wrap round the edge.
    Block(Place),
}

impl From<Line> for Group {
    fn from(line: Line) -> Self {
        Self::Line(line)
    }
}

impl Group {
    /// Its cells in a square of that order.
    pub fn places(self, order: usize) -> impl Iterator<Item = Place> + Clone {
        (0..self.size(order)).map(move |i| match self {
            Self::Line(line) => line.place(order, i),
            Self::BrokenDiagonal { column, rightwards: true } => (i, (column + i) % order),
            Self::BrokenDiagonal { column, .. } => (i, (column + order - i) % order),
            Self::Pair(first, second) => [first, second][i],
            Self::Centre => (order / 2, order / 2),
            Self::Block((row, column)) => ((row + i / 2) % order, (column + i % 2) % order),
        })
    }

    /// The part of the magic sum that it makes, as a numerator and a denominator in lowest terms.
    pub fn share(self, order: usize) -> (usize, usize) {
        let common = self.size(order).gcd(order);
        (self.size(order) / common, order / common)
    }

    /// The line that it is, if it is one.
    pub fn line(self) -> Option<Line> {
        if let Self::Line(line) = self { Some(line) } else { None }
    }

    fn size(self, order: usize) -> usize {
        match self {
            Self::Line(_) | Self::BrokenDiagonal { .. } => order,
            Self::Centre => 1,
            Self::Pair(..) => 2,
            Self::Block(_) => 4,
        }
    }
}

/// What a square must be, beyond rows and columns that agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    /// The two diagonals are free.
    pub semimagic: bool,
    pub pandiagonal: bool,
    pub associative: bool,
    pub most_perfect: bool,
}

impl Rules {
    /// The rules for these properties, or the first that is not a matter of sums.
    pub fn of(properties: &[Property], semimagic: bool) -> Result<Self, Property> {
        let mut rules = Self { semimagic, ..Self::default() };
        for &property in properties {
            match property {
                Property::Semimagic => continue,
                Property::Magic => {}
                Property::Pandiagonal => rules.pandiagonal = true,
                Property::Associative => rules.associative = true,
                Property::Ultramagic => (rules.pandiagonal, rules.associative) = (true, true),
                Property::MostPerfect => rules.most_perfect = true,
                _ => return Err(property),
            }
            rules.semimagic = false;
        }
        Ok(rules)
    }

    /// Whether some groups are shorter than a line.
    pub fn has_pairs(self) -> bool {
        self.associative || self.most_perfect
    }

    pub fn lines(self, order: usize) -> impl Iterator<Item = Line> + Clone {
        Line::all(order).take(2 * order + if self.semimagic { 0 } else { 2 })
    }

    /// The lines, in their usual order, and then the other groups.
    pub fn groups(self, order: usize) -> Vec<Group> {
        let mut groups = Vec::from_iter(self.lines(order).map(Group::Line));
        let (places, half) = (super::places(order), order / 2);
        if self.pandiagonal {
            let broken = |column, rightwards| Group::BrokenDiagonal { column, rightwards };
            groups.extend((1..order).map(|column| broken(column, true)));
            groups.extend((0..order - 1).map(|column| broken(column, false)));
        }
        if self.associative {
            let pair = |(r, c)| Group::Pair((r, c), (order - 1 - r, order - 1 - c));
            groups.extend((order % 2 == 1).then_some(Group::Centre));
            groups.extend(places.clone().take(order * order / 2).map(pair));
        }
        if self.most_perfect {
            let pair = |(r, c)| Group::Pair((r, c), (r + half, (c + half) % order));
            groups.extend(places.clone().take(order * half).map(pair));
            groups.extend(places.map(Group::Block));
        }
        groups
    }
}
