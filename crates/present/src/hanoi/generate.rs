//! `hanoi generate`: puzzles to pose to a model, one JSON object a line.

use std::ops::RangeInclusive;

use recrea::hanoi::{Board, GenerateError, Generator, Minimum, Position, Puzzle, Rule, Task};
use recrea::{Natural, Status};
use serde::Serialize;

use super::setting::{PEGS, RULE};
use super::wording::letter;
use crate::{Call, Choice, Command, Lang, Output, Param, Problem, Result};

const DISCS: Param<RangeInclusive<u32>> =
    Param::option("discs", "help-hanoi-generate-discs", |it| {
        it.range(1..=Generator::MAX_DISCS as u64)
    })
    .or("3..7");
const DISTANCE: Param<u64> =
    Param::option("distance", "help-hanoi-distance", |it| it.integer(1..=Generator::MAX_MOVES));
const COUNT: Param<usize> =
    Param::option("count", "help-hanoi-generate-count", |it| it.integer(1..=10_000_000)).or("10");
const SEED: Param<u64> = Param::option("seed", "help-hanoi-seed", |it| it.integer(0..=u64::MAX));

pub(super) const COMMAND: Command = Command::new("hanoi generate", run)
    .taking(&[&[DISCS.spec, DISTANCE.spec, PEGS.spec, RULE.spec, COUNT.spec, SEED.spec]])
    .examples(&["--discs 6 --distance 20 --count 100 --seed 1", "--discs 3..8 --pegs 4"])
    .not_in_page();

#[derive(Serialize)]
struct TaskJson {
    id: usize,
    seed: u64,
    start: Vec<Vec<u32>>,
    to: Vec<Vec<u32>>,
    pegs: u8,
    rule: Rule,
    minimum: Natural,
    status: Status,
    prompt: String,
    answer: String,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (pegs, rule) = (PEGS.given(call)?.unwrap_or(3), RULE.get(call)?);
    let (board, seed) = (Board::new(pegs, rule)?, SEED.given(call)?.unwrap_or(call.fresh_seed()));
    let (discs, distance) = (DISCS.get(call)?, DISTANCE.given(call)?);
    let generator = Generator::new(board, discs, distance, seed, &call.quiet_watch())?;
    for (id, task) in (1..=COUNT.get(call)?).zip(generator) {
        let Task { puzzle, minimum: Minimum { count: minimum, status, .. }, moves, .. } = task?;
        let [start, to] = [puzzle.start(), puzzle.goal()].map(|it| it.stacks(pegs));
        let lines = moves.iter().map(|it| format!("{} -> {}", letter(it.from), letter(it.to)));
        let (prompt, answer) = (prompt(out.lang, &puzzle), Vec::from_iter(lines).join("\n"));
        out.json(&TaskJson { id, seed, start, to, pegs, rule, minimum, status, prompt, answer })?;
    }
    Ok(())
}

impl From<GenerateError> for Problem {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::TooLong => {
                msg!("hanoi-generate-too-long", most = Generator::MAX_MOVES).into()
            }
            GenerateError::NoPair => msg!("hanoi-generate-no-pair").into(),
            GenerateError::NotFound => Self::gave_up(msg!("hanoi-generate-not-found")),
            GenerateError::Puzzle(error) => error.into(),
        }
    }
}

/// The words that pose a puzzle to a model.
pub fn prompt(lang: Lang, puzzle: &Puzzle) -> String {
    let (board, discs) = (puzzle.board(), puzzle.start().discs());
    let listed = |position: &Position| {
        let stack = |peg| format!("\n{}: {:?}", letter(peg), position.stack(peg));
        String::from_iter((0..board.pegs()).map(stack))
    };
    let (pegs, last) = (board.pegs(), letter(board.pegs() - 1));
    let rule = Choice(board.rule().into());
    let paragraphs = [
        say!(lang, "hanoi-prompt-puzzle", discs, pegs, last).to_string(),
        say!(lang, "hanoi-prompt-rules", rule, last).to_string(),
        say!(lang, "hanoi-prompt-start").to_string() + &listed(puzzle.start()),
        say!(lang, "hanoi-prompt-goal").to_string() + &listed(puzzle.goal()),
        say!(lang, "hanoi-prompt-answer").to_string(),
    ];
    paragraphs.join("\n\n")
}
