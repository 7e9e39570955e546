//! Games on three pegs, and the table of their lengths.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{
    Class, Draw, Expected, Finding, GapMark, GapMarking, Level, Question, Response, fingerprint,
};
use crate::Watch;
use crate::hanoi::{Board, Game, Move, Position, Puzzle};

/// The most discs whose moves are counted in a question.
const MOST_DISCS: i64 = 50;

/// A game on the classic board, to be won in the fewest moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Journey {
    /// The two positions.
    pub puzzle: Puzzle,
    /// A shortest solution.
    pub moves: Vec<Move>,
    /// The most moves that a game of this level takes: a log that long tells nothing.
    pub most: usize,
}

impl Journey {
    /// A log has a whole number of rows of this many boxes.
    pub const BOXES_A_ROW: usize = 10;

    /// The position after so many of its moves.
    pub fn position_after(&self, done: usize) -> Position {
        let mut game = Game::new(&self.puzzle);
        self.moves.iter().take(done).for_each(|&step| _ = game.play_move(step));
        game.position()
    }
}

impl Question for Journey {
    fn expected(&self) -> Vec<Expected> {
        vec![Expected::Move; self.most.next_multiple_of(Self::BOXES_A_ROW)]
    }

    /// Any shortest solution is right, so the log is replayed. A move is right while the goal
    /// comes nearer; those after the first that is not are played, and not marked.
    fn mark(&self, responses: &[Response]) -> GapMarking {
        let (mut game, mut marks) =
            (Game::new(&self.puzzle), vec![GapMark::Unused; responses.len()]);
        let (mut played, mut detour) = (0, None);
        for (gap, response) in responses.iter().enumerate() {
            let fault = match *response {
                Response::Blank => continue,
                Response::Move(from, to) => {
                    game.play(from, to).err().map(|it| Finding::Illegal(gap, it))
                }
                _ => Some(Finding::Unreadable(gap)),
            };
            if let Some(finding) = fault {
                marks[gap] = GapMark::Wrong;
                return GapMarking { marks, finding };
            }
            played += 1;
            if detour.is_none() {
                let left = game.remaining(&Watch::default()).ok().and_then(|it| it.count.to_u64());
                let nearer = left.is_some_and(|left| left as usize + played == self.moves.len());
                marks[gap] = if nearer { GapMark::Right } else { GapMark::Wrong };
                detour = (!nearer).then_some(gap);
            }
        }
        let finding = match (game.is_solved(), detour) {
            (true, None) => Finding::Solved,
            (true, Some(_)) => Finding::TooLong(played - self.moves.len()),
            (false, Some(gap)) => Finding::Detour(gap),
            (false, None) => Finding::Unfinished,
        };
        GapMarking { marks, finding }
    }

    fn statement(&self) -> u64 {
        fingerprint(&self.puzzle)
    }

    fn work(&self) -> u64 {
        self.moves.len() as u64
    }
}

/// The table of D(n), the fewest moves for a tower of n discs, and two questions beyond it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CountTable {
    /// The discs of the first column. The first table of a part starts from 1 and asks for the
    /// rule; the later ones use it further on.
    pub first: u32,
    /// D(first), D(first + 1) and so on.
    pub counts: Vec<u64>,
    /// How many of them are printed.
    pub shown: usize,
    /// A number of discs, and its count, which is to be found.
    pub asked: (u32, u64),
    /// A number of discs, which is to be found, and its count.
    pub hidden: (u32, u64),
    /// Whether the pupil must also find D(n) from n alone.
    pub formula: bool,
    /// Whether the pupil must prove it.
    pub proof: bool,
}

impl CountTable {
    /// Each number of discs in the table, and its count.
    pub fn columns(&self) -> impl Iterator<Item = (u32, u64)> {
        (self.first..).zip(self.counts.iter().copied())
    }

    /// The counts between the end of the table and that of so many discs.
    pub fn on_the_way_to(&self, discs: u32) -> impl Iterator<Item = u64> {
        (self.first + self.counts.len() as u32..discs).filter_map(count)
    }

    /// Whether the pupil must find the rule, as she must once only.
    pub fn asks_rule(&self) -> bool {
        self.first == 1
    }
}

impl Question for CountTable {
    /// The table, the rule's two numbers, the formula's two, and the two questions.
    fn expected(&self) -> Vec<Expected> {
        let rules = if self.asks_rule() { 1 + usize::from(self.formula) } else { 0 };
        let table = self.counts[self.shown..].iter().copied();
        let all = table.chain([2, 1].repeat(rules)).chain([self.asked.1, self.hidden.0.into()]);
        all.map(Expected::count).collect()
    }

    fn statement(&self) -> u64 {
        fingerprint((self.first, self.asked, self.hidden))
    }

    fn family(&self) -> u64 {
        fingerprint(("table", self.first))
    }

    fn work(&self) -> u64 {
        fingerprint((self.first, self.asked.0.max(self.hidden.0)))
    }
}

impl Draw<'_> {
    pub fn journey(&mut self) -> Option<Journey> {
        let (discs, least, most) =
            self.level.of([(3, 2, 4), (3, 5, 7), (4, 6, 10), (4, 11, 15), (5, 13, 20)]);
        let discs = discs + usize::from(discs < 5 && self.reach > 40);
        self.until(|draw| journey(draw.scattered(discs)?, draw.scattered(discs)?, least..=most))
    }

    /// Lucas's game comes first, then other pegs, then other positions.
    pub fn whole_game(&mut self) -> Option<Journey> {
        let discs = self.level.of([3, 3, 4, 4, 5]);
        let discs = discs + u32::from(discs < 5 && self.reach > 200);
        let most = (1 << discs) - 1;
        self.until(|draw| {
            let [start, goal] = [(0, 12), (2, 60)].map(|(peg, towers_until)| match draw.reach {
                0 => Position::tower(discs, peg).ok(),
                reach if reach < towers_until => {
                    Position::tower(discs, draw.among(&[0, 1, 2])).ok()
                }
                _ => draw.scattered(discs as usize),
            });
            journey(start?, goal?, most * 2 / 3..=most)
        })
    }

    pub fn count_table(&mut self) -> Option<CountTable> {
        let (mut rows, mut shown) = self.level.of([(5, 3), (6, 3), (7, 2), (8, 1), (8, 1)]);
        let mut most = rows + self.level.of([3, 4, 5, 8, 12]) + self.reach / 4;
        let mut first = 1;
        if !self.is_first_edition() {
            // The counts stay within the numbers that the class knows, while others are left.
            let known = [(Class::Cm1, 13), (Class::Cm2, 19), (Class::Sixieme, 29)];
            let known = known.into_iter().find(|it| self.is_before(it.0) && self.reach < 400);
            let top = known.map_or(MOST_DISCS, |it| it.1);
            if self.step > 0 {
                (rows, shown) = (3, 1);
                first = self
                    .between(most.min(top - 6) - self.reach / 16, (most + 2).min(top - 4))
                    .max(2);
                most = first + 6 + self.reach / 4;
            }
            most = most.min(top);
        }
        let (last, most) = (first + rows - 1, most.min(MOST_DISCS));
        let [asked, hidden] = self.until(|draw| {
            let pair = [(); 2].map(|()| draw.between(last + 1, most) as u32);
            (pair[0] != pair[1]).then_some(pair)
        })?;
        Some(CountTable {
            first: first as u32,
            counts: (first as u32..=last as u32).map(count).collect::<Option<_>>()?,
            shown,
            asked: (asked, count(asked)?),
            hidden: (hidden, count(hidden)?),
            formula: self.level >= Level::Three && !self.is_before(Class::Quatrieme),
            proof: first == 1 && self.level == Level::Five && !self.is_before(Class::Terminale),
        })
    }

    fn scattered(&mut self, discs: usize) -> Option<Position> {
        Position::from_pegs((0..discs).map(|_| self.among(&[0, 1, 2])).collect()).ok()
    }
}

/// The fewest moves for a tower of up to 64 discs. Draws ask for them very often.
pub(super) fn count(discs: u32) -> Option<u64> {
    static COUNTS: LazyLock<Vec<u64>> = LazyLock::new(|| {
        let minimum = |discs| Puzzle::classic(discs).ok()?.minimum(&Watch::default()).ok();
        (0..).map_while(|discs| minimum(discs)?.count.to_u64()).collect()
    });
    COUNTS.get(discs as usize).copied()
}

fn journey(start: Position, goal: Position, lengths: RangeInclusive<usize>) -> Option<Journey> {
    let puzzle = Puzzle::new(Board::CLASSIC, start, goal).ok()?;
    let moves = Vec::from_iter(puzzle.solve(&Watch::default()).ok()?.moves());
    lengths.contains(&moves.len()).then(|| Journey { puzzle, moves, most: *lengths.end() })
}
