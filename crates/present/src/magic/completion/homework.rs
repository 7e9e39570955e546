//! The homework page's view: the steps to reveal one by one, and the marking of the entries.

use recrea::magic::{Line, Place, Square, Value};
use recrea_document::render::html;
use recrea_document::{Document, Text, Tone};
use recrea_formats::cell::{self, Style};
use serde_json::{Value as Json, json};

use super::arithmetic::chain;
use super::exercise::{self, Exercise, Grid, Solution, Step, places};
use super::marking::{entered, first_wrong, is_open, with_entries};
use super::report::Report;
use super::step::Wording;
use crate::magic::value::Pen;
use crate::magic::{input, line};
use crate::{Answered, Arg, Audience, Call, Command, Lang, ParamSpec, Problem};

/// Up to this order, it is quick to tell whether a completion with listed values is the only one.
const MOST_COUNTED_ORDER: usize = 5;

pub(super) const COMMAND: Command = Command {
    path: "magic homework",
    audience: Audience::Page,
    params: &[
        &[ParamSpec::option("givens", "").repeated(), ParamSpec::option("entries", "").repeated()],
        exercise::PARAMS,
        input::OPERATION,
    ],
    formats: &[],
    examples: &[],
    run,
};

pub(super) const PASTE: Command =
    Command { path: "magic homework-paste", params: &[input::PARAMS], run: paste, ..COMMAND };

/// `givens` and `entries` hold the text of each cell, in reading order.
fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (lang, watch) = (call.lang(), call.watch());
    let mut style = Style::default();
    let givens = match read_cells(call, "givens", &mut style)? {
        Ok(givens) => givens,
        Err(unreadable) => return Ok(Box::new(json!({ "unreadable": unreadable }))),
    };
    let exercise = Exercise::read(call, givens, style)?;
    let order = exercise.grid.order();
    let solution = exercise.solve(if order <= MOST_COUNTED_ORDER { 2 } else { 1 }, watch)?;
    let (entries, mark) = match read_cells(call, "entries", &mut Style::default())? {
        Ok(entries) if entries.order() != order => return Err(msg!("error-request").into()),
        Ok(entries) => (entries, None),
        Err(unreadable) => (exercise.grid.map(|_| None), Some(unreadable)),
    };
    let entries = entered(&exercise, &solution, &entries);
    let wrong = first_wrong(&exercise, &solution, &entries, watch)?;
    let report = Report::new(&exercise, &solution, lang);
    let mark = mark.unwrap_or_else(|| marked(&exercise, &solution, &entries, wrong, lang));

    // Among many completions, the hints go on from the pupil's own choices.
    let sound = &entries[..wrong.unwrap_or(entries.len())];
    let own = with_entries(&exercise, &solution, sound).filter(|own| own.grid != exercise.grid);
    let own = own.filter(|_| !solution.is_unique());
    let own = own.map(|own| own.solve(1, watch)).transpose()?;
    let path = own.as_ref().unwrap_or(&solution);
    let steps = path.steps.iter().chain(&path.choices);
    let steps = steps.map(|step| step_view(&exercise, &report, step, &entries, lang));
    let pen = exercise.pen(lang);
    let cell = |value| value_view(pen, value);
    let square = path.result.iter().flat_map(|(square, _)| square.cells());
    Ok(Box::new(json!({
        "givens": Vec::from_iter(exercise.grid.cells().iter().map(|it| it.as_ref().map(cell))),
        "open": Vec::from_iter(places(order).map(|place| is_open(&exercise, &solution, place))),
        "preamble": html::fragment(&report.preamble()),
        "steps": Vec::from_iter(steps),
        "square": Vec::from_iter(square.map(cell)),
        "verdict": html::fragment(&report.verdict(false)),
        "faulty": indices(report.faulty(), order),
        "mark": mark,
    })))
}

/// `text` is shown in a field, and `typed` is read back as the same value.
fn value_view(pen: Pen, value: &Value) -> Json {
    let (written, typed) = (pen.value(value), pen.style.write(value));
    let typed =
        if pen.style.comma || pen.lang == Lang::Fr { typed.replace('.', ",") } else { typed };
    json!({ "html": html::text(&written), "text": written.to_string(), "typed": typed })
}

/// The cells of a grid pasted from elsewhere.
fn paste<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (grid, source) = input::read_exact(call)?;
    let exercise = Exercise::read(call, grid, source.style)?;
    let cell = |value| value_view(exercise.pen(call.lang()), value);
    Ok(Box::new(Json::from_iter(exercise.grid.cells().iter().map(|it| it.as_ref().map(cell)))))
}

fn indices(places: impl IntoIterator<Item = Place>, order: usize) -> Vec<usize> {
    places.into_iter().map(|(row, column)| row * order + column).collect()
}

/// A remark, and the cell that it is about.
fn remark(tone: Tone, words: Text, cell: Option<usize>) -> Json {
    json!({ "html": html::fragment(Document::default().note(tone, words)), "cell": cell })
}

/// The grid, or the remark on its first unreadable cell.
fn read_cells(call: &Call, name: &str, style: &mut Style) -> Result<Result<Grid, Json>, Problem> {
    let texts =
        Square::from_cells(call.texts(name).collect()).ok_or_else(|| msg!("error-request"))?;
    let mut grid = texts.map(|_| None);
    for (index, place) in places(texts.order()).enumerate() {
        match cell::read(texts[place]) {
            Ok((value, typed)) => {
                grid[place] = value;
                style.merge(&typed);
            }
            Err(error) => {
                let (typed, fault) = (Arg::excerpt(texts[place]), input::cell_error(error));
                let reason = msg!("complete-error-cell", typed = typed, fault = fault);
                let place = line::place(place);
                let words = say!(call.lang(), "complete-error-in", place = place, reason = reason);
                return Ok(Err(remark(Tone::Bad, words, Some(index))));
            }
        }
    }
    Ok(Ok(grid))
}

fn step_view(
    exercise: &Exercise,
    report: &Report,
    step: &Step,
    entries: &[(Place, &Value)],
    lang: Lang,
) -> Json {
    let (order, cells) = (exercise.grid.order(), step.cells());
    // A step that adds many lines would light the whole grid.
    let lines = match step {
        Step::Deduced(deduction) if deduction.lines.len() <= 2 => &deduction.lines[..],
        _ => &[],
    };
    let written = cells.iter().map(|((row, column), value)| {
        let mut written = value_view(exercise.pen(lang), value);
        written["cell"] = (row * order + column).into();
        written
    });
    let Wording { reason, calculation, conclusion } = report.step(step);
    json!({
        "reason": html::text(&reason),
        "calculation": html::text(&calculation),
        "conclusion": html::text(&conclusion),
        "lit": indices(lines.iter().flat_map(|line| line.places(order)), order),
        "writes": Vec::from_iter(written),
        "done": !cells.is_empty() && cells.iter().all(|cell| entries.contains(cell)),
    })
}

/// What "check my answer" says. It points at the first wrong cell, and does not give its value.
fn marked(
    exercise: &Exercise,
    solution: &Solution,
    entries: &[(Place, &Value)],
    wrong: Option<usize>,
    lang: Lang,
) -> Json {
    let order = exercise.grid.order();
    let open = places(order).filter(|&place| is_open(exercise, solution, place)).count();
    let left = open - entries.len();
    let Some((place, _)) = wrong.map(|index| entries[index]) else {
        let (tone, words) = match left {
            _ if solution.result.is_err() => (Tone::Bad, say!(lang, "complete-mark-impossible")),
            0 => (Tone::Good, say!(lang, "complete-mark-right")),
            _ if entries.is_empty() => (Tone::Muted, say!(lang, "complete-mark-empty")),
            _ => (Tone::Good, say!(lang, "complete-mark-so-far", left = left)),
        };
        let mut remark = remark(tone, words, None);
        remark["won"] = (left == 0 && tone == Tone::Good).into();
        return remark;
    };
    let words = say!(lang, "complete-mark-wrong", place = line::place(place));
    let mut grid = exercise.grid.clone();
    entries.iter().for_each(|&(place, value)| grid[place] = Some(value.clone()));
    let pen = exercise.pen(lang);
    let is_settled = solution.is_unique() || exercise.sum.is_some();
    let constant = solution.result.as_ref().ok().filter(|_| is_settled);
    let evidence = Line::all(order).find_map(|named| {
        let cells = grid.line(named).map(Option::as_ref).collect::<Option<Vec<_>>>()?;
        let total = pen.operation.total(cells.iter().copied())?;
        let (_, constant) = constant?;
        let is_off = total != *constant && total.is_number() == constant.is_number();
        (is_off && named.places(order).any(|on| on == place)).then(|| {
            let total = chain([pen.total(cells), pen.value(&total)]);
            let (line, constant) = (line::phrase(named), pen.value(constant));
            say!(
                lang,
                "complete-clash-constant",
                operation = pen.variant(),
                line = line,
                total = total,
                constant = constant
            )
        })
    });
    let words = Text::join([words].into_iter().chain(evidence), " ");
    remark(Tone::Bad, words, indices([place], order).pop())
}
