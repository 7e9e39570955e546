//! Moves, puzzles, faults and errors, in words and in JSON.

use recrea::Natural;
use recrea::hanoi::{Board, Error, Fault, Minimum, Move, Position, Puzzle, Rule, Status};
use recrea_document::{Document, Text, Tone};
use serde::Serialize;

use crate::{Arg, Choice, Lang, Message, Problem};

pub(super) fn letter(peg: u8) -> char {
    Board::letter(peg)
}

/// Each disc has one colour, in every picture and line.
pub(super) fn disc_tone(disc: u32) -> Tone {
    Tone::Hue(((disc - 1) % u32::from(Tone::HUES)) as u8)
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self::refused(match error {
            Error::Stopped(stopped) => return stopped.into(),
            Error::TooLarge { needed: u64::MAX, allowed } => {
                msg!("hanoi-error-vast-search", allowed = Arg::bytes(allowed.into()))
            }
            Error::TooLarge { needed, allowed } => {
                msg!("hanoi-error-search", reason = Self::memory(needed.into(), allowed).message)
            }
            Error::TooManyDiscs { limit } => msg!("hanoi-error-discs-here", most = limit),
            Error::DifferentDiscs { start, goal } => msg!("hanoi-error-different", start, goal),
            _ => msg!("hanoi-error-pegs", most = Board::MAX_PEGS),
        })
    }
}

/// A number, or the ends of a very long one.
pub(super) fn abridged(number: &Natural) -> Arg {
    let text = number.to_string();
    match text.len() {
        ..=45 => Arg::Number(text),
        digits => {
            msg!("hanoi-abridged", head = &text[..10], tail = &text[digits - 10..], digits).into()
        }
    }
}

/// The title, and the puzzle in a sentence or two.
pub(super) fn heading(lang: Lang, puzzle: &Puzzle) -> Document {
    let mut document = Document::titled(say!(lang, "hanoi-title"));
    document.paragraph(task(lang, puzzle));
    document
}

pub(super) fn task(lang: Lang, puzzle: &Puzzle) -> Text {
    let (start, goal, discs) = (puzzle.start(), puzzle.goal(), puzzle.start().discs());
    let task = match start.tower_peg().zip(goal.tower_peg()) {
        _ if discs == 0 => say!(lang, "hanoi-task-nothing"),
        Some((from, to)) => {
            say!(lang, "hanoi-task-tower", discs, from = letter(from), to = letter(to))
        }
        None => {
            let [start, goal] = [start, goal].map(lettered);
            say!(lang, "hanoi-task-positions", discs, start, goal)
        }
    };
    on_board(lang, task, puzzle.board())
}

/// Adds a sentence on the board, unless it is the classic one.
pub(super) fn on_board(lang: Lang, text: Text, board: Board) -> Text {
    if board == Board::CLASSIC {
        return text;
    }
    text + " " + say!(lang, "hanoi-board", pegs = board.pegs(), rule = Choice(board.rule().into()))
}

pub(super) fn lettered(position: &Position) -> Arg {
    Arg::excerpt(&position.to_string())
}

pub(super) fn minimum(lang: Lang, minimum: &Minimum) -> Text {
    say!(lang, "hanoi-minimum", count = &minimum.count, proved = minimum.status == Status::Proved)
}

/// `Disc 1: A → C`.
pub(super) fn one_move(lang: Lang, Move { disc, from, to }: Move) -> Text {
    let disc = Text::from(disc.to_string()).strong().toned(disc_tone(disc));
    say!(lang, "hanoi-move", disc, from = letter(from), to = letter(to))
}

/// Why the move from one peg to another is illegal.
pub fn fault(fault: Fault, board: Board, from: u8, to: u8) -> Message {
    let (from, to) = (letter(from), letter(to));
    match fault {
        Fault::SamePeg => msg!("hanoi-fault-same-peg", peg = from),
        Fault::EmptyPeg => msg!("hanoi-fault-empty-peg", peg = from),
        Fault::WrongDisc { named, top } => {
            msg!("hanoi-fault-wrong-disc", peg = from, named, top)
        }
        Fault::LargerOnSmaller { disc, under } => {
            msg!("hanoi-fault-larger", disc, under, peg = to)
        }
        Fault::ForbiddenByRule => {
            msg!("hanoi-fault-rule", from, to, rule = Choice(board.rule().into()))
        }
        _ => msg!("hanoi-fault-no-such-peg", last = letter(board.pegs() - 1)),
    }
}

/// A move in JSON, where pegs are letters.
#[derive(Serialize)]
pub(crate) struct MoveJson {
    disc: u32,
    from: char,
    to: char,
}

impl From<Move> for MoveJson {
    fn from(Move { disc, from, to }: Move) -> Self {
        Self { disc, from: letter(from), to: letter(to) }
    }
}

/// What each peg is for, when a tower goes from one to another.
pub(super) fn roles(lang: Lang, puzzle: &Puzzle) -> Vec<Text> {
    let ends =
        puzzle.start().tower_peg().zip(puzzle.goal().tower_peg()).filter(|(from, to)| from != to);
    let role = |peg| match ends {
        None => Text::default(),
        Some((from, _)) if peg == from => say!(lang, "hanoi-role-start"),
        Some((_, to)) if peg == to => say!(lang, "hanoi-role-goal"),
        Some(_) if peg == 0 && puzzle.board().rule() == Rule::Star => {
            say!(lang, "hanoi-role-centre")
        }
        Some(_) => say!(lang, "hanoi-role-bridge"),
    };
    (0..puzzle.board().pegs()).map(role).collect()
}

/// A warning, for an answer that rests on a conjectured minimum.
pub(super) fn conjecture(minimum: &Minimum) -> Option<Message> {
    (minimum.status == Status::Conjectured).then(|| msg!("hanoi-conjectured"))
}
