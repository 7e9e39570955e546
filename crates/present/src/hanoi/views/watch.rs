//! The page's replay of a solution, with the recursion that goes with each move.

use recrea::hanoi::{Call as TraceLine, Move, Rule};
use serde::Serialize;
use ts_rs::TS;

use super::{MOST_DISCS, roles};
use crate::hanoi::setting;
use crate::hanoi::solve::call_name;
use crate::hanoi::wording::{self, letter};
use crate::{Call, Lang, Result, View};

/// The most moves that the page replays.
const MOST_MOVES: u64 = 20_000;

#[derive(Serialize, TS)]
pub(super) struct WatchView {
    task: String,
    roles: Vec<String>,
    stacks: Vec<Vec<u32>>,
    /// The lines of a Python program, on the classic board.
    program: Option<Vec<String>>,
    moves: Vec<TracedMove>,
    calls: Vec<TracedCall>,
}

/// A move, with the call and the line of the program that play it.
#[derive(Serialize, TS)]
struct TracedMove {
    disc: u32,
    from: u8,
    to: u8,
    call: Option<usize>,
    line: Option<usize>,
}

#[derive(Serialize, TS)]
struct TracedCall {
    name: String,
    caller: Option<usize>,
    line: Option<usize>,
    /// The smallest and the largest.
    discs: (u32, u32),
    from: u8,
    to: u8,
}

/// The lines of [`program`] that do something, from 0.
const LONE_MOVE: usize = 2;
const FIRST_CALL: usize = 4;
const LARGEST_MOVE: usize = 5;
const SECOND_CALL: usize = 6;

fn program(lang: Lang) -> [String; 7] {
    let names = say!(lang, "hanoi-program-names").to_string();
    let mut names = names.split(' ');
    let [start, bridge, goal] = std::array::from_fn(|_| names.next().unwrap_or_default());
    [
        format!("def hanoi(n, {start}, {bridge}, {goal}):"),
        "    if n == 1:".into(),
        format!("        print({start}, {goal})"),
        "    else:".into(),
        format!("        hanoi(n - 1, {start}, {goal}, {bridge})"),
        format!("        print({start}, {goal})"),
        format!("        hanoi(n - 1, {bridge}, {start}, {goal})"),
    ]
}

impl View for WatchView {
    fn of(call: &Call) -> Result<Self> {
        let (puzzle, lang) = (setting::puzzle_within(call, MOST_DISCS)?, call.lang());
        let (board, solution) = (puzzle.board(), puzzle.solve(call.watch())?);
        let count = &solution.minimum().count;
        if *count > MOST_MOVES.into() {
            return Err(msg!("hanoi-error-watch", count, most = MOST_MOVES).into());
        }
        let is_classic = board.pegs() == 3 && matches!(board.rule(), Rule::Any | Rule::Ring);
        let (mut calls, mut moves) = (Vec::new(), Vec::new());
        // Each call under way, and the line of its next call.
        let mut stack: Vec<(usize, usize)> = Vec::new();
        for (depth, traced) in solution.trace() {
            stack.truncate(depth);
            let (caller, line) = stack.last().copied().unzip();
            match traced {
                TraceLine::Tower { discs, from, to } => {
                    let discs @ (smallest, largest) = discs.into_inner();
                    let name = if is_classic {
                        let [start, bridge, goal] = [from, 3 - from - to, to].map(letter);
                        format!(r#"hanoi({largest}, "{start}", "{bridge}", "{goal}")"#)
                    } else {
                        call_name(smallest, largest, from, to)
                    };
                    stack.push((calls.len(), FIRST_CALL));
                    calls.push(TracedCall { name, caller, line, discs, from, to });
                }
                TraceLine::Move(Move { disc, from, to }) => {
                    let line = caller.map(|_| if disc == 1 { LONE_MOVE } else { LARGEST_MOVE });
                    moves.push(TracedMove { disc, from, to, call: caller, line });
                    stack.last_mut().into_iter().for_each(|(_, next)| *next = SECOND_CALL);
                }
            }
        }
        Ok(Self {
            task: wording::task(lang, &puzzle).to_string(),
            roles: roles(lang, &puzzle),
            stacks: puzzle.start().stacks(board.pegs()),
            program: is_classic.then(|| program(lang).into()),
            moves,
            calls,
        })
    }
}
