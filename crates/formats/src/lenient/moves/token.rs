//! The words and signs of a line, by what they mean.

use Token::*;

/// A peg named by its place or by its part in the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Left,
    Middle,
    Right,
    Source,
    Bridge,
    Target,
    /// By its index: `the second peg`, or a name that the user has given.
    Nth(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Round,
    Square,
    Curly,
}

/// A disc named by its size, or by its rank from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    Smallest,
    Small,
    Medium,
    Large,
    Largest,
    Nth(u8),
}

/// What a remark says of the moves that follow it. Of two cues in one remark, the greater holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cue {
    #[default]
    None,
    /// Some may have been left out.
    Abridged,
    /// It leads up to them: it ends with a colon, or plans the moves of several discs.
    Introduction,
    /// They take the place of the earlier ones.
    Revision,
    /// They illustrate or check the earlier ones.
    Comment,
    /// They are the answer.
    Answer,
}

/// An edge of a thought, of an answer tag or of a `\boxed{}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    ThoughtBegins,
    ThoughtEnds,
    AnswerBegins,
    AnswerEnds,
    BoxBegins,
    BoxEnds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u32),
    Letter(u8),
    /// A lone `a`: a peg, an English article, or `à` without its accent.
    SmallA,
    /// Two pegs run together: `AC`.
    Pair(u8, u8),
    Name(Role),
    /// `first`: becomes a name where it stands for a peg, else a filler.
    Ordinal(u8),
    /// `top`: becomes a filler, or [`Token::Discs`] in `the top 3`.
    Top,
    /// `on`: becomes [`Token::To`] before a peg, else a filler.
    On,
    /// `final`: becomes a cue before `solution` and its like, else a word.
    Final,
    /// `next`: a filler, after which a size is only relative.
    Next,
    /// It stays only before a disc that has no number.
    Size(Size),
    And,
    Verb,
    DiscWord,
    /// A clause about several discs is a plan, not a move.
    Discs,
    PegWord,
    From,
    To,
    Step,
    /// Announces a list: `moves`.
    List,
    /// Announces a position: `state`.
    State,
    /// Means nothing here, and is left out: `the`, `now`.
    Filler,
    /// Makes a clause a remark, which may still mention a move: `is`, `because`.
    Talk,
    /// Makes a clause a remark that holds no move.
    Not,
    /// Makes a fenced line a line of a program.
    Code,
    Cue(Cue),
    /// Any other word.
    Word,
    Marker(Marker),
    Arrow,
    Dash,
    Comma,
    Semicolon,
    Pipe,
    Colon,
    Dot,
    Ellipsis,
    Open(Bracket),
    Close(Bracket),
    Comment,
    Symbol,
}

impl Token {
    pub fn is_value(self) -> bool {
        matches!(self, Number(_) | Letter(_) | SmallA | Pair(..) | Name(_))
    }

    pub fn is_separator(self) -> bool {
        matches!(self, Comma | Semicolon | Pipe)
    }

    /// Whether it is a word that no move needs.
    pub fn is_prose(self) -> bool {
        matches!(self, Word | Talk | Not | Code | Cue(_) | Discs)
    }
}

pub(super) fn has_any(tokens: &[Token], wanted: &[Token]) -> bool {
    tokens.iter().any(|token| wanted.contains(token))
}
