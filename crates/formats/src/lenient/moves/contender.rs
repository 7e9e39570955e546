//! A list of moves that may be the answer, replayed as it is read.

use std::mem::discriminant;

use recrea::hanoi::{Game, Move, Puzzle, Replay};

use super::ReadOptions;
use super::item::{Disc, Peg, WrittenMove};
use super::label::{Label, LabelStyle};
use super::naming::Naming;

/// How many moves tell that two lists begin alike.
const OPENING: u64 = 16;
/// A longer numbered list cannot be corrected in place.
const MOST_NUMBERED: usize = 256;

/// How a list is set apart from the text round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    #[default]
    Plain,
    Fenced,
    /// In brackets, or called the answer.
    Closed,
    /// Inside an answer tag or a box.
    Tagged,
}

/// What the text round a list says of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub rank: Rank,
    /// Brought in as an example, a legend or a check.
    pub is_comment: bool,
    /// It follows words on their line.
    pub is_inline: bool,
    /// Brought in as a correction.
    pub is_revision: bool,
    /// All its moves are mentions.
    pub is_mention: bool,
}

/// Why the moves after some point are not replayed.
#[derive(Clone)]
pub(super) enum Break {
    Ellipsis,
    /// A move cannot be read. If it is cut short and nothing follows it, the list is incomplete.
    Unreadable {
        line: u64,
        text: String,
        is_cut: bool,
    },
}

/// A replay under one numbering of the pegs.
#[derive(Clone)]
pub(super) struct Numbered {
    pub naming: Naming,
    pub replay: Replay,
    /// The line of the illegal move.
    pub fault_line: u64,
}

impl Numbered {
    #[inline(always)]
    fn play(&mut self, written: WrittenMove, line: u64) -> Option<Move> {
        if self.replay.illegal().is_none() {
            self.fault_line = line;
        }
        self.replay.play(self.naming.propose(written, Some(self.replay.game())))
    }
}

#[derive(Clone)]
pub(super) struct Contender {
    pub standing: Standing,
    pub first_line: u64,
    /// How many moves it holds, legal or not.
    pub length: u64,
    pub broken: Option<Break>,
    /// Whether the remark after its last move says that more would follow.
    pub trails_off: bool,
    pub main: Numbered,
    /// The other numbering, until a move shows which is meant.
    other: Option<Box<Numbered>>,

    /// Whether every move so far has borne its rank, so that such a number is not a disc.
    is_ranked: bool,
    pub last: Option<(WrittenMove, LabelStyle)>,
    pub last_label: Label,
    /// The pegs of its first legal moves, a byte for each move.
    opening: u128,
    /// Its first moves that bear a number, with their labels and lines.
    numbered: Vec<(WrittenMove, Label, u64)>,
    /// Its first moves, up to `keep` of them, where they are to be shown.
    pub kept: Vec<WrittenMove>,
    keep: usize,
}

impl Contender {
    pub fn new(puzzle: &Puzzle, options: &ReadOptions, standing: Standing, line: u64) -> Self {
        let naming = Naming::new(puzzle, options.first_peg);
        Self {
            standing,
            first_line: line,
            length: 0,
            broken: None,
            trails_off: false,
            main: Numbered { naming, replay: Replay::new(puzzle), fault_line: 0 },
            other: None,
            keep: options.keep,
            is_ranked: true,
            last: None,
            last_label: Label::default(),
            opening: 0,
            numbered: Vec::new(),
            kept: Vec::new(),
        }
    }

    /// How many of its moves are legal, under the numbering that suits them best.
    pub fn legal_count(&self) -> u64 {
        self.main.replay.count().max(self.other.as_ref().map_or(0, |other| other.replay.count()))
    }

    /// Whether it is readable and legal so far.
    pub fn is_sound(&self) -> bool {
        self.broken.is_none() && self.legal_count() == self.length
    }

    /// Whether it only illustrates a longer list, if there is one.
    pub fn is_aside(&self) -> bool {
        let Standing { rank, is_comment, is_revision, is_mention, .. } = self.standing;
        let is_firm = rank >= Rank::Closed || is_revision;
        is_comment || is_mention || (self.length == 1 && !is_firm)
    }

    /// Whether it only says again how a list of twice its length begins.
    pub fn recalls(&self, other: &Self) -> bool {
        let same_bits = (self.opening ^ other.opening).trailing_zeros();
        2 * self.length <= other.length && u64::from(same_bits) >= 8 * self.length.min(OPENING)
    }

    pub fn is_tagged(&self) -> bool {
        self.standing.rank == Rank::Tagged
    }

    pub fn is_cut(&self) -> bool {
        matches!(self.broken, Some(Break::Unreadable { is_cut: true, .. }))
    }

    pub fn is_abridged(&self) -> bool {
        self.trails_off || matches!(self.broken, Some(Break::Ellipsis))
    }

    /// Whether this label carries on its numbering.
    pub fn is_followed_by(&self, label: Label) -> bool {
        let last = self.last_label;
        label.style == last.style
            && label.rank.is_some()
            && label.rank == last.rank.map(|it| it + 1)
    }

    /// Whether a move only says the last one again in another way, as under a heading.
    #[inline]
    pub fn is_echoed_by(
        &self,
        written: WrittenMove,
        style: LabelStyle,
        is_after_mention: bool,
    ) -> bool {
        let Some((last, last_style)) = self.last else { return false };
        let is_triple = |it: WrittenMove| matches!(it.disc, Disc::InTriple(_));
        written.to == last.to
            && (written.from == last.from || last.from == Peg::OfDisc)
            && last.disc.named().zip(written.disc.named()).is_none_or(|(last, next)| last == next)
            && (style != last_style || is_after_mention || is_triple(last) != is_triple(written))
    }

    #[inline]
    pub fn take(&mut self, mut written: WrittenMove, label: Label, line: u64) {
        (self.last, self.trails_off) = (Some((written, label.style)), false);
        if label.rank.is_some() {
            // Where the numbering goes on, nothing was left out.
            if self.is_followed_by(label) && self.legal_count() == self.length {
                self.broken.take_if(|it| matches!(it, Break::Ellipsis));
            }
            self.remember(written, label, line);
        }
        self.length += 1;
        match &mut self.broken {
            Some(Break::Unreadable { is_cut, .. }) => return *is_cut = false,
            Some(Break::Ellipsis) => return,
            None => {}
        }
        self.is_ranked &= written.disc == Disc::OrRank(self.length as u32);
        if let (Disc::OrRank(disc), false) = (written.disc, self.is_ranked) {
            written.disc = Disc::Named(disc);
        }
        if written.to.is_number() && (self.main.naming.first_peg.is_none() || self.other.is_some())
        {
            self.number(written, line);
        }
        let played = self.main.play(written, line);
        if let Some(Move { from, to, .. }) = played.filter(|_| self.length <= OPENING) {
            self.opening |= u128::from(from % 16 * 16 + to % 16) << (8 * (self.length - 1));
        }
        if self.kept.len() < self.keep {
            self.kept.push(written);
        }
    }

    /// Takes a move if it is like the last in every way, as nearly all those of a long list are.
    #[inline]
    pub fn take_alike(&mut self, written: &WrittenMove, label: &Label, line: u64) -> bool {
        let is_steady = self.is_steady();
        let Some((last, style)) = &mut self.last else { return false };
        let is_alike = *style == label.style
            && last.form == written.form
            && !matches!(written.disc, Disc::OrRank(_) | Disc::Sized(_))
            && discriminant(&last.disc) == discriminant(&written.disc)
            && discriminant(&last.to) == discriminant(&written.to)
            && label.rank.is_none_or(|rank| rank > 1);

        if is_alike && is_steady {
            (*last, self.length, self.trails_off) = (*written, self.length + 1, false);
            if label.rank.is_some() {
                self.remember(*written, *label, line);
            }
            self.main.play(*written, line);
        }
        is_alike && is_steady
    }

    /// Whether it is past all that its first moves settle.
    #[inline]
    fn is_steady(&self) -> bool {
        self.length >= OPENING
            && self.broken.is_none()
            && self.other.is_none()
            && self.kept.len() >= self.keep
    }

    #[inline]
    fn remember(&mut self, written: WrittenMove, label: Label, line: u64) {
        self.last_label = label;
        if self.numbered.len() < MOST_NUMBERED {
            self.numbered.push((written, label, line));
        }
    }

    /// The list as it was before its move that bears this label, unless that is its first.
    pub fn before(&self, label: Label, puzzle: &Puzzle, options: &ReadOptions) -> Option<Self> {
        let index = self.numbered.iter().rposition(|it| it.1 == label && label.rank > Some(1))?;
        let mut list = Self::new(puzzle, options, self.standing, self.first_line);
        for &(written, label, line) in &self.numbered[..index] {
            list.take(written, label, line);
        }
        (index > 0 && self.numbered.len() as u64 == self.length).then_some(list)
    }

    /// Settles the numbering if the move shows it, and else follows both.
    #[cold]
    fn number(&mut self, written: WrittenMove, line: u64) {
        let shown = self.main.naming.shown_first_peg(written);
        if self.main.naming.first_peg.or(shown).is_none() {
            let other = self.other.insert(Box::new(self.main.clone()));
            other.naming.first_peg = Some(1 - written.usual_first_peg());
        }
        match self.other.take() {
            Some(other) if shown == other.naming.first_peg => self.main = *other,
            Some(mut other) if shown.is_none() => {
                other.play(written, line);
                self.other = Some(other);
            }
            _ => {}
        }
    }

    /// The replay, when legal moves between lettered pegs may go straight to it.
    #[inline]
    pub fn flowing(&mut self) -> Option<&mut Replay> {
        let (last, style) = self.last?;
        let is_lettered = matches!(last.to, Peg::Letter(_)) && self.main.naming.is_plain();
        (is_lettered && style == LabelStyle::default() && self.is_steady() && self.is_sound())
            .then_some(&mut self.main.replay)
    }

    /// The legal moves among those that were kept.
    pub fn legal_moves(&self, puzzle: &Puzzle) -> Vec<Move> {
        let (mut naming, mut game) = (self.main.naming, Game::without_undo(puzzle));
        self.kept
            .iter()
            .map_while(|&it| game.propose(naming.propose(it, Some(&game))).ok())
            .collect()
    }
}
