//! `hanoi generate`: puzzles to pose to a model, one JSON object a line.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use recrea::hanoi::{Board, GenerateError, Generator, Position, Puzzle, Rule, Task};
use recrea::{Natural, Status};
use recrea_document::Document;
use serde::Serialize;

use super::setting::{PEGS, RULE};
use super::wording::{refusal, stacks};
use crate::{Answer, Answered, Audience, Call, Choice, Command, Lang, Output, Param, Problem};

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

pub(super) const COMMAND: Command = Command {
    path: "hanoi generate",
    audience: Audience::Terminal,
    params: &[&[DISCS.spec, DISTANCE.spec, PEGS.spec, RULE.spec, COUNT.spec, SEED.spec]],
    formats: &[],
    examples: &["--discs 6 --distance 20 --count 100 --seed 1", "--discs 3..8 --pegs 4"],
    run,
};

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let board = Board::new(PEGS.given(call)?.unwrap_or(3), RULE.get(call)?).map_err(refusal)?;
    let seed = SEED.given(call)?.unwrap_or(call.host.entropy % 1_000_000_000);
    let watch = call.watch().clone().on_progress(|_, _| {});
    let generator = Generator::new(board, DISCS.get(call)?, DISTANCE.given(call)?, seed, &watch)?;
    Ok(Box::new(Tasks { generator: RefCell::new(generator), count: COUNT.get(call)?, seed }))
}

impl From<GenerateError> for Problem {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::TooLong => {
                msg!("hanoi-generate-too-long", most = Generator::MAX_MOVES).into()
            }
            GenerateError::NoPair => msg!("hanoi-generate-no-pair").into(),
            GenerateError::NotFound => Self::gave_up(msg!("hanoi-generate-not-found")),
            GenerateError::Puzzle(error) => refusal(error),
        }
    }
}

/// The words that pose a puzzle to a model.
pub fn prompt(lang: Lang, puzzle: &Puzzle) -> String {
    let (board, discs) = (puzzle.board(), puzzle.start().discs());
    let listed = |position: &Position| {
        let stack = |peg| format!("\n{}: {:?}", Board::letter(peg), position.stack(peg));
        String::from_iter((0..board.pegs()).map(stack))
    };
    let (pegs, last) = (board.pegs(), Board::letter(board.pegs() - 1));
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

struct Tasks {
    generator: RefCell<Generator>,
    count: usize,
    seed: u64,
}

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

impl Answer for Tasks {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        for (id, task) in (1..=self.count).zip(&mut *self.generator.borrow_mut()) {
            let Task { puzzle, minimum, moves, .. } = task?;
            let (pegs, rule) = (puzzle.board().pegs(), puzzle.board().rule());
            let [start, to] = [puzzle.start(), puzzle.goal()].map(|it| stacks(it, pegs));
            let lines = moves
                .iter()
                .map(|it| format!("{} -> {}", Board::letter(it.from), Board::letter(it.to)));
            let (prompt, answer) = (prompt(out.lang, &puzzle), Vec::from_iter(lines).join("\n"));
            let (seed, status, minimum) = (self.seed, minimum.status, minimum.count);
            out.json(&TaskJson {
                id,
                seed,
                start,
                to,
                pegs,
                rule,
                minimum,
                status,
                prompt,
                answer,
            })?;
        }
        Ok(())
    }

    fn document(&self, _: Lang) -> Result<Document, Problem> {
        Ok(Document::default())
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        self.write_json(out)
    }
}
