//! `magic generate`: squares to complete, one JSON object a line.

use recrea::magic::{GenerateError, Generator, Square, Task};
use serde::Serialize;

use crate::{Call, Command, Lang, Output, Param, Problem, Result};

const ORDER: Param<usize> = Param::option("order", "help-magic-generate-order", |it| {
    it.integer(*Generator::ORDERS.start() as u64..=*Generator::ORDERS.end() as u64)
})
.or("4");
const BLANKS: Param<usize> =
    Param::option("blanks", "help-magic-generate-blanks", |it| it.integer(1..=1_000_000));
const VALUES: Param =
    Param::option("values", "help-magic-generate-values", |it| it.choice(&[("normal", ())]));
const COUNT: Param<usize> =
    Param::option("count", "help-magic-generate-count", |it| it.integer(1..=1_000_000)).or("10");
const SEED: Param<u64> =
    Param::option("seed", "help-magic-generate-seed", |it| it.integer(0..=u64::MAX));

pub(super) const COMMAND: Command = Command::new("magic generate", run)
    .taking(&[&[ORDER.spec, BLANKS.spec, VALUES.spec, COUNT.spec, SEED.spec]])
    .examples(&[
        "--order 4 --blanks 7 --count 100 --seed 1",
        "--order 5 --blanks 14 --values normal",
    ])
    .not_in_page();

#[derive(Serialize)]
struct TaskJson<'a> {
    id: usize,
    seed: u64,
    grid: &'a Square<Option<i64>>,
    sum: i64,
    values: Option<&'static str>,
    prompt: String,
    answer: String,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (order, seed) = (ORDER.get(call)?, SEED.given(call)?.unwrap_or(call.fresh_seed()));
    let (blanks, values) = (BLANKS.given(call)?, VALUES.given(call)?.map(|()| "normal"));
    let generator = Generator::new(order, blanks, values.is_some(), seed, &call.quiet_watch())?;
    for (id, task) in (1..=COUNT.get(call)?).zip(generator) {
        let task = task?;
        let (prompt, answer) = (prompt(out.lang, &task), lines(&task.solution.map(|&it| Some(it))));
        out.json(&TaskJson { id, seed, grid: &task.grid, sum: task.sum, values, prompt, answer })?;
    }
    Ok(())
}

impl From<GenerateError> for Problem {
    fn from(error: GenerateError) -> Self {
        let (least, most) = Generator::ORDERS.into_inner();
        match error {
            GenerateError::Order => msg!("magic-generate-order", least, most).into(),
            GenerateError::Blanks(most) => msg!("magic-generate-blanks", most).into(),
            GenerateError::Stopped(stopped) => stopped.into(),
        }
    }
}

fn lines(grid: &Square<Option<i64>>) -> String {
    let texts = grid.map(|cell| cell.map_or("?".into(), |number| number.to_string()));
    Vec::from_iter(texts.rows().map(|row| row.join(" "))).join("\n")
}

/// The words that pose a square to a model.
pub fn prompt(lang: Lang, task: &Task) -> String {
    // Digits alone, as the answer is to have them.
    let (order, sum) = (task.grid.order(), task.sum.to_string());
    let statement =
        say!(lang, "magic-prompt-task", order, sum, normal = task.is_normal, last = order * order);
    format!("{statement}\n\n{}\n\n{}", lines(&task.grid), say!(lang, "magic-prompt-answer", order))
}
