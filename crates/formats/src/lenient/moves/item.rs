//! One move: an item that names two pegs and perhaps a disc, in whatever language.

use super::token::{Bracket, Bracket::*, Role, Size, Token, Token::*};

/// No move has more tokens than this, nor more unknown words than that.
const MOST_TOKENS: usize = 32;
const MOST_UNKNOWN: usize = 6;

/// A peg as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Peg {
    Letter(u8),
    Number(u32),
    Name(Role),
    /// Wherever the named disc is: `Move disc 2 to C`.
    OfDisc,
}

impl Peg {
    pub fn of(token: Token) -> Option<Self> {
        match token {
            Letter(index) => Some(Self::Letter(index)),
            SmallA => Some(Self::Letter(0)),
            Number(number) => Some(Self::Number(number)),
            Name(role) => Some(Self::Name(role)),
            _ => None,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }
}

/// What a move says of its disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Disc {
    Unnamed,
    Named(u32),
    /// In `[1, 0, 2]`, whose pegs count from 0 unless they show otherwise.
    InTriple(u32),
    /// In `2 A B`, where the number may be the disc or the rank of the move.
    OrRank(u32),
    Sized(Size),
}

impl Disc {
    /// The disc, where the number can be nothing else.
    pub fn named(self) -> Option<u32> {
        match self {
            Self::Named(disc) | Self::InTriple(disc) => Some(disc),
            Self::Unnamed | Self::OrRank(_) | Self::Sized(_) => None,
        }
    }
}

/// How plainly an item is a move, which decides what may stand round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// Two pegs among unknown words.
    Loose,
    /// `A C`, `A-C`
    Bare,
    /// `A -> C`, `(A, C)`
    Joined,
    /// `Move disc 1 from A to C`
    Sentence,
}

/// A move as it is written, before its pegs are matched with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub(super) disc: Disc,
    pub(super) from: Peg,
    pub(super) to: Peg,
    pub(super) form: Form,
}

impl WrittenMove {
    /// Whether it is only numbers, as a drawing of the pegs is too.
    pub(super) fn is_figures(self) -> bool {
        self.form == Form::Bare && self.from.is_number()
    }
}

/// The move that these tokens start with, and the tokens after it.
pub(super) fn leading(tokens: &[Token]) -> Option<(WrittenMove, &[Token])> {
    let call = tokens.iter().take(4).take_while(|it| matches!(it, Verb | DiscWord | Colon)).count();
    if let [Open(bracket), inner @ ..] = &tokens[call..]
        && let Some(end) = inner.iter().take(MOST_TOKENS).position(|&it| it == Close(*bracket))
        && let Some(written) = tuple(*bracket, &inner[..end])
    {
        return Some((written, &inner[end + 1..]));
    }
    let (written, rest) = Slots::default().fill(tokens)?;
    Some(match (written.disc.named(), rest) {
        (None, &[Open(_), DiscWord, Number(disc), Close(_), ref rest @ ..]) => {
            (WrittenMove { disc: Disc::Named(disc), ..written }, rest)
        }
        _ => (written, rest),
    })
}

/// The move that these tokens spell, and nothing else.
pub(super) fn whole(tokens: &[Token]) -> Option<WrittenMove> {
    let (written, rest) = leading(tokens)?;
    matches!(rest, [] | [Dot]).then_some(written)
}

/// The move between two brackets: `(1, 3)`, `[1, 0, 2]`, `("A", "C", 1)`.
pub(super) fn tuple(bracket: Bracket, inner: &[Token]) -> Option<WrittenMove> {
    let inner = inner.strip_suffix(&[Comma]).unwrap_or(inner);
    let (disc, from, to) = match *inner {
        _ if bracket == Curly => return None,
        [Number(disc), Comma, Number(from), Comma, Number(to)] if bracket == Square => {
            (Disc::InTriple(disc), Peg::Number(from), Peg::Number(to))
        }
        [Letter(from), Comma, Letter(to), Comma, Number(disc)] => {
            (Disc::Named(disc), Peg::Letter(from), Peg::Letter(to))
        }
        _ => match Slots::default().fill(inner)? {
            (WrittenMove { form: Form::Loose, .. }, _) | (_, [_, ..]) => return None,
            (WrittenMove { disc: Disc::OrRank(disc), from, to, .. }, _) => {
                (Disc::Named(disc), from, to)
            }
            // Four numbers are rather the discs of a peg.
            (written, _) if written.is_figures() && written.disc != Disc::Unnamed => return None,
            (written, _) => (written.disc, written.from, written.to),
        },
    };
    Some(WrittenMove { disc, from, to, form: Form::Joined })
}

/// The peg that these tokens name, and nothing else: `A`, `peg 1`, `the left rod`.
pub(super) fn whole_peg(tokens: &[Token]) -> Option<Peg> {
    match *tokens {
        [peg] | [PegWord, peg] | [peg @ Name(_), PegWord] => Peg::of(peg),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    From,
    To,
}

/// The parts of a move, gathered in the order in which they come.
#[derive(Default)]
struct Slots {
    disc: Option<u32>,
    size: Option<Size>,
    from: Option<Peg>,
    to: Option<Peg>,
    /// The values that no word has placed.
    values: [Option<Peg>; 4],
    count: usize,
    /// Where the next value goes.
    side: Option<Side>,
    /// What parts the first two values, once there are two: a separator, or nothing.
    separator: Option<Option<Token>>,
    unknown: usize,
    has_verb: bool,
    has_from: bool,
    /// Whether a word or an arrow leads to the second peg.
    is_joined: bool,
}

impl Slots {
    fn fill(mut self, mut tokens: &[Token]) -> Option<(WrittenMove, &[Token])> {
        let least = tokens.len().saturating_sub(MOST_TOKENS);
        while !self.is_full(tokens)
            && tokens.len() > least
            && let Some(rest) = self.take(tokens)
        {
            tokens = rest;
        }
        // `the left peg`
        let is_named = matches!(self.to.or(self.last()), Some(Peg::Name(_)));
        let rest = tokens.strip_prefix(&[PegWord]).filter(|_| is_named).unwrap_or(tokens);
        Some((self.written()?, rest))
    }

    fn last(&self) -> Option<Peg> {
        self.values[self.count.checked_sub(1)?]
    }

    fn pop(&mut self) -> Option<Peg> {
        let last = self.last()?;
        self.count -= 1;
        Some(last)
    }

    fn is_full(&self, next: &[Token]) -> bool {
        match (self.values[..self.count].last_chunk(), next) {
            _ if self.to.is_some() => self.from.is_some(),
            (Some([Some(from), Some(to)]), _) if !from.is_number() && !to.is_number() => true,
            // Four numbers or more with only spaces between them are pairs of pegs.
            (Some(_), [Number(_), Number(_), ..]) => self.separator == Some(None),
            _ => false,
        }
    }

    /// Takes the first part of these tokens, and gives the rest; `None` where the item ends.
    fn take<'a>(&mut self, tokens: &'a [Token]) -> Option<&'a [Token]> {
        let (&first, rest) = tokens.split_first()?;
        let has_peg = self.from.is_some() || self.count > 0;
        let is_begun = has_peg || self.has_verb || self.disc.is_some() || self.side.is_some();
        let peg_follows = rest.first().is_some_and(|&next| next.is_value() || next == PegWord);
        match (first, rest) {
            (Verb, _) => self.has_verb = true,
            (Size(size), _) if !has_peg => self.size = Some(size),
            // `Disc 1 moves from A to C`
            (List, _) if self.disc.is_some() => {}
            (Word | Code, _) if self.unknown < MOST_UNKNOWN => self.unknown += 1,
            // `Move one disc`
            (Number(1), [DiscWord, From, ..]) => {}
            (DiscWord, [Number(_), To | Arrow, Number(_), ..]) => {}
            (
                DiscWord,
                &[Number(disc), ref rest @ ..] | &[Colon | Word, Number(disc), ref rest @ ..],
            )
            | (Number(disc), &[Word, DiscWord, ref rest @ ..])
                if self.disc.is_none() =>
            {
                self.disc = Some(disc);
                return Some(rest);
            }
            (Number(disc), [From, ..]) if self.disc.is_none() && self.side.is_none() => {
                self.disc = Some(disc)
            }
            (DiscWord, _) if self.disc.is_none() => {}
            // `la tige de départ` is a peg; `the tower from A` is not.
            (PegWord, [From, Name(_), ..]) => return Some(&rest[1..]),
            (PegWord, _) if peg_follows || has_peg => {}
            (PegWord, [Colon | Word, ..]) if self.side.is_some() => {}
            (From, _) if self.from.is_none() => {
                (self.side, self.has_from) = (Some(Side::From), true)
            }
            (To | Arrow, _) if self.to.is_none() && self.side != Some(Side::From) => self.lead_to(),
            (SmallA, _) if has_peg && peg_follows && self.side.is_none() && self.is_a_to(rest) => {
                self.lead_to()
            }
            (Pair(from, to), _) if self.from.is_none() && self.side.is_none() => {
                (self.from, self.to) = (Some(Peg::Letter(from)), Some(Peg::Letter(to)))
            }
            // `source peg A`
            (Name(_), [Letter(_) | Number(_), ..] | [PegWord, Letter(_) | Number(_), ..]) => {}
            (Open(Round), _) if is_begun && self.count < 2 => {
                let end = rest.iter().take(6).position(|&token| token == Close(Round))?;
                return Some(&rest[end + 1..]);
            }
            (And, [Verb, ..]) | (Dot | Comma, [Verb, To, ..] | [And, Verb, To, ..])
                if self.from.is_some() => {}
            (Colon, _)
                if is_begun && self.count == 0 && (self.from.is_none() || self.side.is_some()) => {}
            (Comma | Semicolon | Pipe | Dash | Colon, _) if is_begun => {
                let leads_on = matches!(rest.first(), Some(From | To | DiscWord));
                let is_pair = self.count == 1 && self.last().is_some_and(|it| !it.is_number());
                match self.separator {
                    _ if self.to.is_some() || rest.is_empty() || (first == Colon && is_pair) => {
                        return None;
                    }
                    _ if self.count == 0 || (leads_on && self.count == 1) => {}
                    None => self.separator = Some(Some(first)),
                    Some(known) if known == Some(first) && first != Dash => {}
                    // `1 | A-C`
                    Some(_) if self.last().is_some_and(|it| !it.is_number()) => {}
                    Some(_) => return None,
                }
            }
            _ => self.place(Peg::of(first)?)?,
        }
        Some(rest)
    }

    /// Whether a lone `a` before this peg is `à`.
    fn is_a_to(&self, rest: &[Token]) -> bool {
        let is_alike = |last: Peg| last.is_number() == matches!(rest[0], Number(_));
        self.has_from || rest.len() == 1 && self.last().is_some_and(is_alike)
    }

    fn lead_to(&mut self) {
        (self.side, self.is_joined) = (Some(Side::To), true);
    }

    fn place(&mut self, peg: Peg) -> Option<()> {
        match self.side.take() {
            Some(Side::From) => self.from = Some(peg),
            Some(Side::To) => {
                self.to = Some(peg);
                self.from = self.from.or_else(|| self.pop());
            }
            None if self.from.is_some() => self.to = Some(peg),
            None if self.to.is_some() => return None,
            None => {
                *self.values.get_mut(self.count)? = Some(peg);
                self.count += 1;
                if self.count == 2 {
                    self.separator.get_or_insert(None);
                }
            }
        }
        Some(())
    }

    fn written(mut self) -> Option<WrittenMove> {
        let to = self.to.or_else(|| self.pop().filter(|_| self.side.is_none()))?;
        let by_disc = (self.has_verb && self.disc.is_some() && !self.has_from && self.is_joined)
            .then_some(Peg::OfDisc);
        let from = self.from.or_else(|| self.pop()).or(by_disc)?;
        let disc = match (self.disc, self.last()) {
            (Some(disc), _) => Disc::Named(disc),
            (None, None) => self.size.map_or(Disc::Unnamed, Disc::Sized),
            (None, Some(Peg::Number(it))) if self.count == 1 && self.unknown == 0 => {
                Disc::OrRank(it)
            }
            (None, Some(Peg::Number(disc))) => Disc::Named(disc),
            (None, Some(_)) => return None,
        };
        let known_parts = usize::from(self.has_verb) + usize::from(disc != Disc::Unnamed);
        let form = match (self.is_joined, self.has_verb) {
            _ if self.unknown > usize::from(self.is_joined) * (1 + 2 * known_parts) => Form::Loose,
            (true, true) => Form::Sentence,
            (false, false) if self.disc.is_none() => Form::Bare,
            _ => Form::Joined,
        };
        let is_alike = from == Peg::OfDisc || from.is_number() == to.is_number();
        is_alike.then_some(WrittenMove { disc, from, to, form })
    }
}

/// Whether a clause that could not be read was meant as a move, rather than as a remark.
pub(super) fn resembles_move(clause: &[Token]) -> bool {
    let is_remark = |&it: &Token| it != Word && it.is_prose() || matches!(it, List | State);
    let unknown = clause.iter().filter(|&&token| token == Word).count();
    match clause {
        _ if unknown > 2 || clause.iter().any(is_remark) => false,
        [Verb, DiscWord, Number(_), From, ..] | [Verb, From, ..] => true,
        [DiscWord, Number(_), From, ..] | [Number(_), From, ..] => true,
        [Verb, DiscWord, From, ..] | [Letter(_) | SmallA | Number(_), To, ..] => unknown < 2,
        [Arrow, ..] | [Name(_)] => false,
        _ if clause.contains(&Arrow) => true,
        _ => {
            clause.first().is_some_and(|token| token.is_value() && !matches!(token, Number(_)))
                && clause.iter().all(|token| token.is_value() || matches!(token, Dash | Symbol))
        }
    }
}
