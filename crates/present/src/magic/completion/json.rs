//! A completion in JSON.

use std::collections::BTreeMap;

use recrea::Natural;
use recrea::magic::{
    Completion, Deduction, Equation, Letter, Line, Obstacle, Outcome, Place, Reason, Unknown, Value,
};
use recrea_formats::cell::Style;
use recrea_formats::grid_reader::Ignored;
use serde::Serialize;

use crate::shared::{JsonCell, lines};

type Rows = Vec<Vec<Option<JsonCell>>>;

#[derive(Serialize)]
pub(super) struct CompletionJson<'a> {
    outcome: Outcome,
    order: usize,
    rows: Option<Rows>,
    constant: Option<JsonCell>,
    forced: Option<Rows>,
    freedom: Option<usize>,
    unknowns: BTreeMap<Letter, JsonCell>,
    blanks: &'a [Letter],
    count: &'a Option<Natural>,
    steps: Vec<StepJson>,
    choices: Vec<StepJson>,
    clash: Option<ClashJson>,
    ignored: &'a [Ignored],
    suggestion: Option<&'a str>,
    /// The empty list that `--all` gives when there is no completion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub squares: Option<[Rows; 0]>,
}

impl<'a> CompletionJson<'a> {
    pub fn new(
        completion: &'a Completion,
        style: &Style,
        ignored: &'a [Ignored],
        suggestion: Option<&'a str>,
    ) -> Self {
        let Completion { outcome, square, forced, blanks, count, .. } = completion;
        let cell = |value| JsonCell::new(value, style);
        let steps = |steps: &[Deduction]| {
            steps.iter().map(|it| StepJson::new(it, forced.order(), style)).collect()
        };
        Self {
            outcome: *outcome,
            order: forced.order(),
            rows: square
                .as_ref()
                .map(|it| JsonCell::rows(&it.map(|cell| Some(cell.clone())), style)),
            constant: completion.constant.as_ref().map(cell),
            forced: square.as_ref().map(|_| JsonCell::rows(forced, style)),
            freedom: matches!(outcome, Outcome::Unique | Outcome::Many)
                .then_some(completion.freedom),
            unknowns: completion.unknowns.iter().map(|(&letter, it)| (letter, cell(it))).collect(),
            blanks,
            count,
            steps: steps(&completion.steps),
            choices: steps(&completion.choices),
            clash: square.is_none().then(|| ClashJson::new(completion, style)),
            ignored,
            suggestion,
            squares: None,
        }
    }
}

#[derive(Serialize)]
struct StepJson {
    reason: Reason,
    lines: Vec<LineJson>,
    /// The cells of the groups that it uses besides lines.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Vec<PlaceJson>>,
    finds: &'static str,
    letter: Option<Letter>,
    value: JsonCell,
    cells: Vec<PlaceJson>,
    equation: Option<EquationJson>,
}

impl StepJson {
    fn new(step: &Deduction, order: usize, style: &Style) -> Self {
        let (finds, letter) = match step.unknown {
            Unknown::Constant => ("constant", None),
            Unknown::Cell(_) => ("cell", None),
            Unknown::Letter(letter) => ("letter", Some(letter)),
        };
        let used = step.equation.added.iter().chain(&step.equation.subtracted).map(|&(_, it)| it);
        let uses_lines = used.clone().next().is_some();
        let groups = used.filter(|group| group.line().is_none());
        Self {
            reason: step.reason,
            lines: step.lines.iter().map(LineJson::new).collect(),
            groups: groups
                .map(|it| it.places(order).map(|at| PlaceJson::new(&at)).collect())
                .collect(),
            finds,
            letter,
            value: JsonCell::new(&step.value, style),
            cells: step.cells.iter().map(|(place, _)| PlaceJson::new(place)).collect(),
            equation: uses_lines.then(|| EquationJson::new(&step.equation, style)),
        }
    }
}

#[derive(Default, Serialize)]
struct ClashJson {
    reason: String,
    lines: Vec<LineJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    equation: Option<EquationJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<PlaceJson>,
}

impl ClashJson {
    fn new(completion: &Completion, style: &Style) -> Self {
        let values = Self { reason: "values".into(), ..Self::default() };
        match (&completion.clash, &completion.obstacle) {
            (Some(clash), _) => Self {
                reason: clash.reason.to_string(),
                lines: clash.lines.iter().map(LineJson::new).collect(),
                equation: Some(EquationJson::new(&clash.equation, style)),
                cell: None,
            },
            (_, Some(Obstacle::Unavailable(at))) => {
                Self { cell: Some(PlaceJson::new(at)), ..values }
            }
            (_, Some(Obstacle::Line(line))) => Self { lines: vec![LineJson::new(line)], ..values },
            (_, Some(_)) => values,
            (_, None) => Self { reason: Reason::Search.to_string(), ..values },
        }
    }
}

#[derive(Serialize)]
struct PlaceJson {
    row: usize,
    column: usize,
}

impl PlaceJson {
    fn new((row, column): &Place) -> Self {
        Self { row: row + 1, column: column + 1 }
    }
}

#[derive(Serialize)]
struct LineJson {
    line: &'static str,
    index: usize,
}

impl LineJson {
    fn new(line: &Line) -> Self {
        let (line, index) = lines::json(*line);
        Self { line, index }
    }
}

#[derive(Serialize)]
struct EquationJson {
    times: JsonCell,
    left: Vec<[JsonCell; 2]>,
    right: Vec<[JsonCell; 2]>,
}

impl EquationJson {
    fn new(equation: &Equation, style: &Style) -> Self {
        let count = |times: &Natural| JsonCell::new(&times.clone().into(), &Style::default());
        let side = |terms: &[(Natural, Value)]| {
            terms.iter().map(|(times, term)| [count(times), JsonCell::new(term, style)]).collect()
        };
        Self {
            times: count(&equation.times),
            left: side(&equation.left),
            right: side(&equation.right),
        }
    }
}
