//! Steps in JSON. Rows and columns count from 1, and go below it outside the square.

use recrea::magic::{
    BuildAction, BuildStep, LuxLetter, NumberedSquare, Offset, Place, Stride, Value,
};
use recrea_formats::cell::Style;
use serde::Serialize;

use super::Lesson;
use super::scene::offset;
use crate::shared::JsonCell;

#[derive(Serialize)]
pub(crate) struct StepJson<'a> {
    #[serde(flatten)]
    action: ActionJson<'a>,
    writes: Vec<CellJson>,
}

#[derive(Serialize)]
struct CellJson {
    row: isize,
    column: isize,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<JsonCell>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum ActionJson<'a> {
    Start,
    Move { from: CellJson, by: Offset },
    Wrap { from: CellJson, by: Offset },
    Blocked { from: CellJson, taken: CellJson, by: Offset },
    Slant { diamond: Vec<CellJson> },
    Slide { from: CellJson },
    OddRun,
    EvenRun,
    Count,
    Mark { cells: Vec<CellJson> },
    Swap,
    Letters { letters: Vec<&'a [LuxLetter]> },
    SwapLetters { block: CellJson },
    Tile { block: CellJson, letter: LuxLetter, walk: Box<Self> },
    Quarter { block: CellJson, added: i64 },
    Exchange { row: usize },
    Columns { columns: [usize; 2] },
    Key { key: &'a [usize] },
    Rows { rows: [usize; 2] },
    BentDiagonal { cells: Vec<CellJson> },
    Diagonals,
    Core { order: usize },
    Raise { added: i64 },
    Border { order: usize },
    Factors { outer: Vec<&'a [i64]>, inner: Vec<&'a [i64]> },
    Block { block: CellJson, added: i64 },
    Permutation { key: &'a [usize] },
    Run,
    Complement { of: CellJson },
    Renumber { first: JsonCell, step: JsonCell },
    Write,
}

impl Lesson {
    /// The method's steps, then the change to the square's own numbers.
    pub fn json<'a>(&'a self, square: &NumberedSquare, style: &Style) -> Vec<StepJson<'a>> {
        let step = |BuildStep { action, writes, .. }: &'a BuildStep| StepJson {
            action: action.into(),
            writes: writes.iter().map(|&(place, number)| plain(offset(place), number)).collect(),
        };
        let renumbering = square.is_renumbered().then(|| {
            let cells = square.rows().zip(0..).flat_map(|(values, row)| {
                values.into_iter().zip(0..).map(move |(it, column)| cell((row, column), &it, style))
            });
            let [first, step] = [&square.first, &square.step].map(|it| JsonCell::new(it, style));
            StepJson { action: ActionJson::Renumber { first, step }, writes: cells.collect() }
        });
        self.steps.iter().map(step).chain(renumbering).collect()
    }
}

impl<'a> From<&'a BuildAction> for ActionJson<'a> {
    fn from(action: &'a BuildAction) -> Self {
        use BuildAction::*;
        let places = |cells: &[Place]| cells.iter().copied().map(place).collect();
        match *action {
            Walk(stride) => walk(stride),
            Slant(ref all) => {
                Self::Slant { diamond: all.iter().map(|it| plain(it.0, it.1)).collect() }
            }
            Slide { from } => Self::Slide { from: at(from) },
            OddRun => Self::OddRun,
            EvenRun => Self::EvenRun,
            Count => Self::Count,
            Mark(ref cells) => Self::Mark { cells: places(cells) },
            Swap => Self::Swap,
            Letters(ref letters) => Self::Letters { letters: letters.rows().collect() },
            SwapLetters { middle } => Self::SwapLetters { block: place(middle) },
            Tile { block, letter, stride } => {
                Self::Tile { block: place(block), letter, walk: walk(stride).into() }
            }
            Quarter { quarter, added } => Self::Quarter { block: place(quarter), added },
            Exchange { row } => Self::Exchange { row: row + 1 },
            ColumnPair(left, right) => Self::Columns { columns: [left + 1, right + 1] },
            Key(ref key) => Self::Key { key },
            RowPair(upper, lower) => Self::Rows { rows: [upper + 1, lower + 1] },
            BentDiagonal { ref cells, .. } => Self::BentDiagonal { cells: places(cells) },
            Diagonals => Self::Diagonals,
            Core { order } => Self::Core { order },
            Raise { by } => Self::Raise { added: by },
            Facing { order } => Self::Border { order },
            Factors { ref outer, ref inner } => {
                Self::Factors { outer: outer.rows().collect(), inner: inner.rows().collect() }
            }
            Block { block, added, .. } => Self::Block { block: place(block), added },
            Permutation(ref key) => Self::Permutation { key },
            Run => Self::Run,
            Complement { of, .. } => Self::Complement { of: place(of) },
            _ => Self::Write,
        }
    }
}

fn walk(stride: Stride) -> ActionJson<'static> {
    match stride {
        Stride::Advance { from, by, wraps: true } => ActionJson::Wrap { from: place(from), by },
        Stride::Advance { from, by, .. } => ActionJson::Move { from: place(from), by },
        Stride::Blocked { from, taken, by, .. } => {
            ActionJson::Blocked { from: place(from), taken: place(taken), by }
        }
        _ => ActionJson::Start,
    }
}

fn at((row, column): Offset) -> CellJson {
    CellJson { row: row + 1, column: column + 1, value: None }
}

fn place(place: Place) -> CellJson {
    at(offset(place))
}

fn cell(offset: Offset, value: &Value, style: &Style) -> CellJson {
    CellJson { value: Some(JsonCell::new(value, style)), ..at(offset) }
}

fn plain(offset: Offset, number: i64) -> CellJson {
    cell(offset, &number.into(), &Style::default())
}
