//! A solution in JSON.

use recrea::Natural;
use recrea::magic::{Equation, Line, Obstacle, Place, Reason, Unknown, Value};
use recrea_formats::cell::Style;
use serde_json::{Map, Value as Json, json};

use super::exercise::{Exercise, Failure, Solution, Step};
use crate::Object;
use crate::magic::{line, value};

pub(super) fn solution<'a>(exercise: &'a Exercise, solution: &'a Solution) -> Object<'a> {
    let (style, found) = (&exercise.style, solution.result.as_ref().ok());
    let outcome = match found {
        None => "none",
        Some(_) if exercise.values.is_some() => "found",
        Some(_) if solution.is_unique() => "unique",
        Some(_) => "many",
    };
    let rows = found.map(|(square, _)| square.map(|cell| Some(cell.clone())));
    let unknowns = solution.unknowns.iter();
    let unknowns = unknowns.map(|(letter, value)| (letter.to_string(), value::json(value, style)));
    Object::new()
        .with("outcome", outcome)
        .with("order", exercise.grid.order())
        .with("rows", rows.map(|rows| value::json_rows(&rows, style)))
        .with("constant", found.map(|(_, constant)| value::json(constant, style)))
        .with("forced", found.map(|_| value::json_rows(&solution.forced, style)))
        .with("freedom", solution.freedom)
        .with("unknowns", Map::from_iter(unknowns))
        .with("blanks", Vec::from_iter(solution.blanks.iter().map(ToString::to_string)))
        .with("count", solution.count.as_ref().map(Natural::to_string))
        .list("steps", solution.steps.iter().map(|it| step(it, style)))
        .list("choices", solution.choices.iter().map(|it| step(it, style)))
        .with("clash", solution.result.as_ref().err().map(|it| failure(it, style)))
}

fn step(step: &Step, style: &Style) -> Json {
    let (reason, named, unknown, value, arithmetic) = match step {
        Step::Shared { constant, .. } => ("total", &[][..], Unknown::Constant, constant, None),
        Step::Tried(place, value) => ("search", &[][..], Unknown::Cell(*place), value, None),
        Step::Deduced(step) => {
            let arithmetic = Some(&step.equation)
                .filter(|equation| !equation.added.is_empty() || !equation.subtracted.is_empty());
            (name(step.reason), &step.lines[..], step.unknown, &step.value, arithmetic)
        }
    };
    let (finds, letter) = match unknown {
        Unknown::Constant => ("constant", None),
        Unknown::Cell(_) => ("cell", None),
        Unknown::Letter(letter) => ("letter", Some(letter.to_string())),
    };
    json!({
        "reason": reason,
        "lines": lines(named),
        "finds": finds,
        "letter": letter,
        "value": value::json(value, style),
        "cells": Vec::from_iter(step.cells().iter().map(|(at, _)| place(*at))),
        "equation": arithmetic.map(|it| equation(it, style)),
    })
}

fn failure(failure: &Failure, style: &Style) -> Json {
    let plain = |reason: &str, named: &[Line]| json!({ "reason": reason, "lines": lines(named) });
    match failure {
        Failure::Clash(clash) => json!({
            "reason": name(clash.reason),
            "lines": lines(&clash.lines),
            "equation": equation(&clash.equation, style),
        }),
        Failure::Obstacle(Obstacle::Unavailable(at)) => {
            json!({ "reason": "values", "lines": [], "cell": place(*at) })
        }
        Failure::Obstacle(Obstacle::Line(line)) => plain("values", &[*line]),
        Failure::Obstacle(_) => plain("values", &[]),
        Failure::Exhausted => plain("search", &[]),
    }
}

fn name(reason: Reason) -> &'static str {
    match reason {
        Reason::FullLine => "full-line",
        Reason::OneBlank => "one-blank",
        Reason::TwoLines => "two-lines",
        Reason::Centre => "centre",
        Reason::Zero => "zero",
        Reason::Equation => "equation",
        Reason::Choice => "choice",
        _ => "elimination",
    }
}

fn place((row, column): Place) -> Json {
    json!({ "row": row + 1, "column": column + 1 })
}

fn lines(lines: &[Line]) -> Json {
    let lines = lines.iter().map(|&named| line::json(named));
    lines.map(|(line, index)| json!({ "line": line, "index": index })).collect()
}

fn equation(equation: &Equation, style: &Style) -> Json {
    let count = |times: &Natural| value::json(&times.clone().into(), &Style::default());
    let side = |terms: &[(Natural, Value)]| -> Json {
        let term = |(times, term): &_| json!([count(times), value::json(term, style)]);
        terms.iter().map(term).collect()
    };
    json!({
        "times": count(&equation.times),
        "left": side(&equation.left),
        "right": side(&equation.right),
    })
}
