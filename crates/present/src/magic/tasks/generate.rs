//! `magic generate`: squares to complete, one JSON object a line.

use std::cell::RefCell;

use recrea::magic::{GenerateError, Generator, Square, Task};
use recrea_document::Document;
use serde::Serialize;

use crate::{Answer, Answered, Audience, Call, Command, Lang, Output, Param, Problem};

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

pub(super) const COMMAND: Command = Command {
    path: "magic generate",
    audience: Audience::Terminal,
    params: &[&[ORDER.spec, BLANKS.spec, VALUES.spec, COUNT.spec, SEED.spec]],
    formats: &[],
    examples: &[
        "--order 4 --blanks 7 --count 100 --seed 1",
        "--order 5 --blanks 14 --values normal",
    ],
    run,
};

struct Tasks {
    generator: RefCell<Generator>,
    count: usize,
    seed: u64,
}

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

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let seed = SEED.given(call)?.unwrap_or(call.host.entropy % 1_000_000_000);
    // Progress is not that of each search.
    let watch = call.watch().clone().on_progress(|_, _| {});
    let (order, is_normal) = (ORDER.get(call)?, VALUES.given(call)?.is_some());
    let generator = Generator::new(order, BLANKS.given(call)?, is_normal, seed, &watch)?;
    Ok(Box::new(Tasks { generator: RefCell::new(generator), count: COUNT.get(call)?, seed }))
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

impl Answer for Tasks {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        for (id, task) in (1..=self.count).zip(&mut *self.generator.borrow_mut()) {
            let task = task?;
            out.json(&TaskJson {
                id,
                seed: self.seed,
                grid: &task.grid,
                sum: task.sum,
                values: task.is_normal.then_some("normal"),
                prompt: prompt(out.lang, &task),
                answer: lines(&task.solution.map(|&cell| Some(cell))),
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
