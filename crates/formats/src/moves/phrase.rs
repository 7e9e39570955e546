//! The grammar of one move, and of several on a line.

use super::token::{Bracket, Role, Token};

/// A peg as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Peg {
    Letter(u8),
    Number(u32),
    Name(Role),
}

/// What a move says of its disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Disc {
    Unnamed,
    Named(u32),
    /// In `[1, 0, 2]`, whose pegs count from 0.
    InTriple(u32),
    /// In `2 A B`, where the number may be the disc or the rank of the move.
    OrRank(u32),
}

/// A move as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Written {
    pub disc: Disc,
    pub from: Peg,
    pub to: Peg,
}

/// How sure it is that a phrase is a move, which decides what may follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Firmness {
    /// `A C`
    Bare,
    /// `A -> C`
    Joined,
    /// `Move disc 1 from A to C`
    Sentence,
}

/// `D1:` names a disc.
const LETTER_D: Token = Token::Letter(3);

struct Cursor<'a>(&'a [Token]);

impl Cursor<'_> {
    fn eat(&mut self, token: Token) -> bool {
        self.eat_if(|next| next == token)
    }

    fn eat_if(&mut self, accept: impl Fn(Token) -> bool) -> bool {
        let eaten = self.0.first().is_some_and(|&next| accept(next));
        self.0 = &self.0[usize::from(eaten)..];
        eaten
    }

    fn skip_fillers(&mut self) {
        while self.eat(Token::Filler) {
            self.eat(Token::Comma);
        }
    }

    fn number(&mut self) -> Option<u32> {
        let [Token::Number(number), rest @ ..] = self.0 else { return None };
        self.0 = rest;
        Some(*number)
    }

    /// `A`, `peg 1`, `the left rod`, `la tige de départ`, `source peg A`, `A (source)`.
    fn peg(&mut self) -> Option<Peg> {
        use Token::{Close, From, Letter, Name, Number, Open};
        self.skip_fillers();
        if let [Name(_), Token::Peg, Letter(_) | Number(_), ..]
        | [Name(_), Letter(_) | Number(_), ..] = self.0
        {
            self.0 = &self.0[1..];
        }
        if self.eat(Token::Peg) {
            // "La tige de départ" is a peg; "the tower from A" is not.
            if let [From, Name(_), ..] = self.0 {
                self.eat(From);
            }
            self.skip_fillers();
        }
        let peg = peg_of(*self.0.first()?)?;
        self.0 = match &self.0[1..] {
            [Token::Peg, rest @ ..] if matches!(peg, Peg::Name(_)) => rest,
            [Open(Bracket::Round), Name(_), Close, rest @ ..] | rest => rest,
        };
        Some(peg)
    }

    /// The two pegs, and whether a word or a sign joins them.
    fn route(&mut self, commas: bool) -> Option<(Peg, Peg, bool)> {
        if let [Token::Pair(from, to), rest @ ..] = self.0 {
            self.0 = rest;
            return Some((Peg::Letter(*from), Peg::Letter(*to), false));
        }
        if self.eat(Token::To) {
            let to = self.peg()?;
            return Some((self.eat(Token::From).then(|| self.peg())??, to, true));
        }
        let has_from = self.eat(Token::From);
        self.eat_if(|token| has_from && token == Token::Colon);
        let from = self.peg()?;
        if let [Token::Comma, Token::To, ..] = self.0 {
            self.eat(Token::Comma);
        }
        let is_preposition = matches!(self.0, [Token::SmallA, next, ..] if next.is_value() || matches!(next, Token::Filler | Token::Peg));
        let joined = self.eat_if(|token| matches!(token, Token::Arrow | Token::To | Token::Dash))
            || (is_preposition && (has_from || self.0.len() == 2) && self.eat(Token::SmallA));
        self.eat_if(
            |token| if joined { token == Token::Colon } else { commas && token == Token::Comma },
        );
        let to = self.peg()?;
        (matches!(from, Peg::Number(_)) == matches!(to, Peg::Number(_)))
            .then_some((from, to, joined))
    }

    fn phrase(&mut self, commas: bool) -> Option<(Written, Firmness)> {
        use Token::{Close, Colon, Comma, Dash, From, List, Number, Open, SmallA, Verb};
        self.skip_fillers();
        let has_verb = self.eat(Verb);
        self.eat_if(|token| has_verb && matches!(token, Colon));
        self.skip_fillers();
        if let [SmallA | Number(1) | From | Token::Name(Role::Middle), Token::Disc, ..] = self.0 {
            self.0 = &self.0[usize::from(has_verb)..];
        }
        let mut disc = None;
        if self.eat(Token::Disc) {
            self.skip_fillers();
            self.eat(Colon);
            disc = self.number();
            if let [Open(Bracket::Round), Token::Filler, Close, rest @ ..] = self.0 {
                self.0 = rest;
            }
            self.eat_if(|token| matches!(token, Colon | Comma | Dash | Verb | List));
            self.skip_fillers();
            if disc.is_none() && !has_verb {
                return None;
            }
        } else if let [Number(_), From, ..] = self.0 {
            disc = self.number();
        } else if let [LETTER_D, Number(named), Colon, rest @ ..] = self.0 {
            (disc, self.0) = (Some(*named), rest);
        }
        let (from, to, joined) = self.route(commas)?;
        if let [Open(Bracket::Round), Token::Disc, Number(named), Close, rest @ ..] = self.0 {
            (disc, self.0) = (disc.or(Some(*named)), rest);
        }
        let firmness = match (joined, has_verb || disc.is_some()) {
            (true, true) => Firmness::Sentence,
            (false, false) => Firmness::Bare,
            _ => Firmness::Joined,
        };
        Some((Written { disc: disc.map_or(Disc::Unnamed, Disc::Named), from, to }, firmness))
    }

    /// Passes what stands between two moves of a line, their numbers included.
    fn skip_gap(&mut self) {
        use Token::{Close, Colon, Dot, Number, Step, Verb};
        while self.eat_if(|token| token.is_separator() || token == Dot) {}
        if let [Step | Verb, Number(_), Colon | Dot, rest @ ..]
        | [Number(_), Dot | Close | Colon, rest @ ..] = self.0
        {
            self.0 = if rest.is_empty() { self.0 } else { rest };
        }
    }
}

pub(super) fn peg_of(token: Token) -> Option<Peg> {
    match token {
        Token::Letter(index) => Some(Peg::Letter(index)),
        Token::SmallA => Some(Peg::Letter(0)),
        Token::Number(number) => Some(Peg::Number(number)),
        Token::Name(role) => Some(Peg::Name(role)),
        _ => None,
    }
}

/// The peg that these tokens name, and nothing else.
pub(super) fn whole_peg(tokens: &[Token]) -> Option<Peg> {
    let mut cursor = Cursor(tokens);
    cursor.peg().filter(|_| cursor.0.is_empty())
}

/// The move that these tokens spell, and nothing else.
pub(super) fn whole_move(tokens: &[Token]) -> Option<Written> {
    let mut cursor = Cursor(tokens);
    let (written, _) = cursor.phrase(false)?;
    cursor.eat(Token::Dot);
    cursor.0.is_empty().then_some(written)
}

/// Whether a move that could be nothing else starts here.
pub(super) fn starts_firmly(tokens: &[Token]) -> bool {
    Cursor(tokens).phrase(false).is_some_and(|(_, firmness)| firmness > Firmness::Bare)
}

/// Reads a line of moves, perhaps closed by a remark, into `moves`.
///
/// With `commas`, a comma may stand between the two pegs of a move.
pub(super) fn sequence(tokens: &[Token], commas: bool, moves: &mut Vec<Written>) -> bool {
    moves.clear();
    let mut cursor = Cursor(tokens);
    let mut last = None;
    while let Some((written, firmness)) = cursor.phrase(commas) {
        moves.push(written);
        let tail = cursor.0;
        cursor.skip_gap();
        last = Some((firmness, tail, cursor.0));
    }
    let Some((firmness, tail, after_gap)) = last else { return false };
    match tail {
        _ if after_gap.is_empty() => true,
        _ if matches!(after_gap, [Token::Comment, ..]) => true,
        [Token::Open(_), ..] | [Token::Arrow, Token::Open(_), ..] => true,
        _ if firmness == Firmness::Bare => false,
        [Token::Symbol] => true,
        [Token::Arrow | Token::To, ..] => false,
        [
            Token::Colon | Token::Dash | Token::Pipe,
            Token::Word | Token::Filler | Token::State | Token::Open(_),
            ..,
        ] => true,
        _ if resembles_move(after_gap) => false,
        _ => firmness == Firmness::Sentence || tail.len() > after_gap.len(),
    }
}

/// Whether tokens that could not be read were meant as a move, rather than as prose.
pub(super) fn resembles_move(tokens: &[Token]) -> bool {
    use Token::{
        Arrow, Colon, Dash, Discs, Dot, From, List, Number, Open, State, Symbol, To, Verb, Word,
    };
    let mut cursor = Cursor(tokens);
    cursor.skip_fillers();
    let tokens = cursor.0;
    let unknown = tokens.iter().filter(|token| matches!(token, Word | List | State)).count();
    let before_arrow =
        tokens.iter().position(|&token| token == Arrow).map(|arrow| &tokens[..arrow]);
    let is_sign = |token: &Token| token.is_separator() || matches!(token, Dash | Dot | Symbol);
    match tokens {
        _ if tokens.contains(&Discs) => false,
        [Verb, Token::Disc, Number(_), From, ..] => true,
        _ if unknown > 2 => false,
        [Verb, Token::Disc, ..] => tokens.len() > 2,
        [Token::Disc, Number(_), Colon | From, ..] | [Number(_), From, ..] => true,
        [Verb, From | Token::Peg | Token::Letter(_), ..] => true,
        [Word, rest @ ..]
            if whole_move(rest).is_some_and(|written| written.disc != Disc::Unnamed) =>
        {
            true
        }
        _ if before_arrow.is_some_and(|head| {
            !head.iter().any(|token| matches!(token, Colon | List | Open(_)))
        }) =>
        {
            true
        }
        [Token::Letter(_) | Token::SmallA | Number(_), To, ..] => unknown < 2,
        [Token::Letter(_), Token::Letter(_), ..] => true,
        [Number(_) | Token::Name(_)] | [Number(_) | Token::Name(_), Dot] => false,
        _ => {
            tokens.iter().any(|token| token.is_value())
                && tokens.iter().all(|token| token.is_value() || is_sign(token))
        }
    }
}
