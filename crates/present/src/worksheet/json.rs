//! The exercises as JSON, the same in every language but for the names in a program.

use std::io;

use recrea::exercise::{Candidate, CountTable, Dealt, Exercise, InquiryTopic, Numbers};
use recrea::magic::{Reason, Square, Value};
use recrea_formats::cell::{Notation, Style};
use serde::Serialize;

use super::job::PrintJob;
use super::task::program;
use super::task::square::SquareWriter;
use crate::hanoi::MoveJson;
use crate::shared::{JsonCell, lines::FaultJson};
use crate::{Decimal, Output, Result, Streamed};

type Name = &'static str;
type Moves = Decimal<u64>;

#[derive(Serialize)]
struct WorksheetJson {
    seed: Decimal<u64>,
    level: u8,
    class: Option<Name>,
    copies: usize,
    exercises: Streamed,
}

#[derive(Serialize)]
struct ExerciseJson<'a> {
    kind: Name,
    copy: usize,
    number: usize,
    level: u8,
    #[serde(flatten)]
    square: Option<SquareJson>,
    #[serde(flatten)]
    statement: Given<'a>,
    #[serde(flatten)]
    answer: Option<Solved<'a>>,
}

/// What the statements of the squares to complete, to fill and to check share.
#[derive(Serialize)]
struct SquareJson {
    order: usize,
    numbers: Name,
    base: Option<u8>,
    operation: Name,
    grid: Vec<Vec<Option<JsonCell>>>,
    sum: Option<JsonCell>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Given<'a> {
    Complete { unique: bool },
    Place { values: Vec<JsonCell> },
    Check { question: Name },
    Build { order: usize, method: Name, first: i64, grid: &'a Square<Option<i64>> },
    Steps { start: String },
    Numbers { candidates: Vec<u64> },
    Journey { start: Vec<Vec<u32>>, goal: Vec<Vec<u32>> },
    Count { first_discs: u32, table: MovesRow, asked_discs: u32, given_moves: Moves, proof: bool },
    Inquiry { topic: Decimal<InquiryTopic> },
    Program { topic: Decimal<InquiryTopic>, code: String },
}

type MovesRow = Vec<Option<Moves>>;

#[derive(Serialize)]
#[serde(untagged)]
enum Solved<'a> {
    Complete { solution: Square<JsonCell>, constant: JsonCell, reasons: Vec<Reason> },
    Place { solution: Square<JsonCell> },
    Check { magic: bool, faults: Vec<FaultJson>, correction: Option<CorrectionJson> },
    Build { solution: &'a Square, constant: i64 },
    Steps { subtractions: Vec<SubtractionJson>, cycle: Vec<String> },
    Numbers { solution: Vec<SplitJson> },
    Journey { minimum: Decimal<usize>, moves: Vec<MoveJson> },
    Count { solution: Vec<Moves>, asked_moves: Moves, given_discs: u32 },
    Inquiry { solution: &'a [u64] },
    Program { solution: &'a [u64], solution_code: String },
}

#[derive(Serialize)]
struct CorrectionJson {
    row: usize,
    column: usize,
    value: JsonCell,
}

#[derive(Serialize)]
struct SubtractionJson {
    number: String,
    descending: String,
    ascending: String,
    difference: String,
}

#[derive(Serialize)]
struct SplitJson {
    square: u64,
    left: u64,
    right: u64,
    kaprekar: bool,
}

impl PrintJob<'_> {
    /// One list for all the copies, which is never held in memory.
    pub fn write_json(&self, out: &mut Output) -> Result {
        let (seed, level) =
            (Decimal(self.worksheet.parts[0].seed), self.worksheet.level().number());
        let class = self.worksheet.class.map(|class| class.name());
        let json = WorksheetJson { seed, level, class, copies: self.total, exercises: Streamed };
        out.json_streaming(&json, |out| {
            let mut before = "[";
            for copy in self.copies(0, 1)? {
                let (copy, handout) = copy?;
                for (number, entry) in (1..).zip(&handout.entries) {
                    out.write_all(std::mem::replace(&mut before, ",").as_bytes())?;
                    let json = self.json(entry, copy, number);
                    serde_json::to_writer(&mut *out, &json).map_err(io::Error::from)?;
                }
            }
            Ok(out.write_all(b"]")?)
        })
    }

    fn json<'e>(&self, entry: &'e Dealt, copy: usize, number: usize) -> ExerciseJson<'e> {
        use Exercise::*;
        let typed = self.typed_style(entry);
        let writer = entry.exercise.arithmetic().map(|it| SquareWriter::new(it, self.voice, typed));
        // Powers are written out, so that a reader of JSON needs only integers and fractions.
        let plain = writer.as_ref().filter(|it| it.arithmetic.numbers != Numbers::Powers);
        let style = plain.map_or(Style::from(Notation::Fraction), |it| it.style.clone());
        let (cell, mut square) = (|value: &Value| JsonCell::new(value, &style), None);
        let mut give = |grid: &Square<Option<Value>>, sum: Option<&Value>| {
            square = writer.as_ref().map(|writer| SquareJson {
                order: grid.order(),
                numbers: writer.arithmetic.numbers.name(),
                base: writer.arithmetic.base,
                operation: writer.variant().0,
                grid: JsonCell::rows(grid, &style),
                sum: sum.map(cell),
            });
        };
        let (statement, answer) = match &entry.exercise {
            MagicComplete(it) => {
                give(&it.grid, it.stated.then_some(&it.constant));
                let (solution, constant) = (it.solution.map(cell), cell(&it.constant));
                let reasons = it.steps.iter().map(|step| step.reason).collect();
                let answer = Solved::Complete { solution, constant, reasons };
                (Given::Complete { unique: it.unique }, answer)
            }
            MagicPlace(it) | MagicKit(it) => {
                give(&it.grid, Some(&it.constant));
                let (values, solution) =
                    (it.values.iter().map(cell).collect(), it.solution.map(cell));
                (Given::Place { values }, Solved::Place { solution })
            }
            MagicCheck(it) => {
                give(&it.square.map(|cell| Some(cell.clone())), None);
                let fault = |line| FaultJson::new(line, cell(&it.total(line)));
                let faults = it.faults().into_iter().map(fault).collect();
                let correction = it.wrong_cell().map(|((row, column), right)| CorrectionJson {
                    row: row + 1,
                    column: column + 1,
                    value: cell(right),
                });
                let statement =
                    Given::Check { question: if it.to_mend { "mend" } else { "decide" } };
                (statement, Solved::Check { magic: it.flaw.is_none(), faults, correction })
            }
            MagicBuild(it) => {
                let (order, method) = (it.grid.order(), it.method.name());
                let statement = Given::Build { order, method, first: it.first, grid: &it.grid };
                (statement, Solved::Build { solution: &it.solution, constant: it.constant })
            }
            KaprekarSteps(it) => {
                let rows = it.rows().take(it.subtractions.len()).map(|row| {
                    let [number, descending, ascending, difference] = row.map(|it| it.to_string());
                    SubtractionJson { number, descending, ascending, difference }
                });
                let cycle = it.cycle.iter().map(ToString::to_string).collect();
                let statement = Given::Steps { start: it.start.to_string() };
                (statement, Solved::Steps { subtractions: rows.collect(), cycle })
            }
            KaprekarNumbers(all) => {
                let split = |it: &Candidate| {
                    let [square, left, right, _] = it.working();
                    (it.number, SplitJson { square, left, right, kaprekar: it.is_kaprekar() })
                };
                let (candidates, solution) = all.iter().map(split).unzip();
                (Given::Numbers { candidates }, Solved::Numbers { solution })
            }
            HanoiMoves(it) | HanoiKit(it) => {
                let ends = [it.puzzle.start(), it.puzzle.goal()];
                let [start, goal] = ends.map(|it| it.stacks(3));
                let (minimum, moves) =
                    (Decimal(it.moves.len()), it.moves.iter().map(|&it| it.into()));
                (
                    Given::Journey { start, goal },
                    Solved::Journey { minimum, moves: moves.collect() },
                )
            }
            HanoiCount(CountTable { first, counts, shown, asked, hidden, proof, .. }) => {
                let solution = counts.iter().copied().map(Decimal);
                let table = (0..).zip(solution.clone()).map(|(at, it)| (at < *shown).then_some(it));
                let (table, first_discs, proof) = (table.collect(), *first, *proof);
                let (asked_discs, asked_moves) = (asked.0, Decimal(asked.1));
                let (given_discs, given_moves) = (hidden.0, Decimal(hidden.1));
                let answer =
                    Solved::Count { solution: solution.collect(), asked_moves, given_discs };
                (Given::Count { first_discs, table, asked_discs, given_moves, proof }, answer)
            }
            HanoiDiscover(it) | KaprekarDiscover(it) | MagicDiscover(it) => (
                Given::Inquiry { topic: Decimal(it.topic) },
                Solved::Inquiry { solution: &it.found },
            ),
            HanoiPython(it) => {
                let code = |whole| program::code(it, self.voice.lang, whole).unwrap_or_default();
                let statement = Given::Program { topic: Decimal(it.topic), code: code(false) };
                (statement, Solved::Program { solution: &it.found, solution_code: code(true) })
            }
        };
        let (kind, level) = (entry.exercise.kind().name(), entry.level.number());
        let answer = (!self.recipe.no_key).then_some(answer);
        ExerciseJson { kind, copy, number, level, square, statement, answer }
    }
}
