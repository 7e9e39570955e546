//! The page's replay of a solution, with the recursion that goes with each move.

use recrea::hanoi::{Call as Line, Rule};
use serde_json::json;

use super::solve::call_name;
use super::wording::{self, letter, move_view, refusal, stacks};
use super::{game_view, setting};
use crate::{Answered, Audience, Call, Command, Lang};

pub(super) const COMMAND: Command = Command {
    path: "hanoi watch",
    audience: Audience::Page,
    params: &[setting::START, setting::GOAL, setting::BOARD],
    formats: &[],
    examples: &[],
    run,
};

/// The most moves that the page replays.
pub(super) const MOST_MOVES: u64 = 20_000;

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

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (puzzle, lang) = (game_view::puzzle(call)?, call.lang());
    let (board, solution) = (puzzle.board(), puzzle.solve(call.watch()).map_err(refusal)?);
    if solution.minimum().count > MOST_MOVES.into() {
        return Err(msg!(
            "hanoi-error-watch",
            count = &solution.minimum().count,
            most = MOST_MOVES
        )
        .into());
    }
    let is_classic = board.pegs() == 3 && matches!(board.rule(), Rule::Any | Rule::Ring);
    let (mut calls, mut moves) = (Vec::new(), Vec::new());
    // Each call under way, and whether it has moved its own disc yet.
    let mut stack: Vec<(usize, bool)> = Vec::new();
    for (depth, line) in solution.trace() {
        stack.truncate(depth);
        let caller = stack.last().map(|&(index, _)| index);
        match line {
            Line::Tower { discs, from, to } => {
                let name = match is_classic {
                    true => format!(
                        r#"hanoi({}, "{}", "{}", "{}")"#,
                        discs.end(),
                        letter(from),
                        letter(3 - from - to),
                        letter(to)
                    ),
                    false => call_name(*discs.start(), *discs.end(), from, to),
                };
                let line = stack
                    .last()
                    .map(|&(_, has_moved)| if has_moved { SECOND_CALL } else { FIRST_CALL });
                stack.push((calls.len(), false));
                let discs = [discs.start(), discs.end()];
                calls.push(json!({ "name": name, "caller": caller, "line": line, "discs": discs, "from": from, "to": to }));
            }
            Line::Move(next) => {
                let mut view = move_view(next);
                view["call"] = json!(caller);
                view["line"] =
                    json!(caller.map(|_| if next.disc == 1 { LONE_MOVE } else { LARGEST_MOVE }));
                moves.push(view);
                stack.last_mut().into_iter().for_each(|(_, has_moved)| *has_moved = true);
            }
        }
    }
    Ok(Box::new(json!({
        "task": wording::task(lang, &puzzle).to_string(),
        "roles": Vec::from_iter(wording::roles(lang, &puzzle).iter().map(ToString::to_string)),
        "stacks": stacks(puzzle.start(), board.pegs()),
        "program": is_classic.then(|| program(lang)),
        "moves": moves,
        "calls": calls,
    })))
}
