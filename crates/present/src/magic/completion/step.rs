//! Deductions and clashes, in words.

use recrea::Natural;
use recrea::magic::{Clash, Deduction, Equation, Line, Operation, Reason, Unknown};
use recrea_document::Text;

use super::arithmetic::{self, chain, result};
use crate::magic::line;
use crate::magic::value::Pen;

/// A step in one paragraph.
pub(crate) fn word_step(pen: Pen, step: &Deduction) -> Text {
    let Wording { reason, calculation, conclusion } = Wording::of(pen, step);
    Text::join([reason, calculation, conclusion].into_iter().filter(|part| !part.is_empty()), " ")
}

/// A step in three parts, of which the last two may be empty.
#[derive(Default)]
pub(super) struct Wording {
    /// The lines that it uses.
    pub reason: Text,
    pub calculation: Text,
    /// Where the result goes.
    pub conclusion: Text,
}

impl From<Text> for Wording {
    fn from(reason: Text) -> Self {
        Self { reason, ..Self::default() }
    }
}

impl Wording {
    pub fn of(pen: Pen, step: &Deduction) -> Self {
        let (lang, operation) = (pen.lang, pen.variant());
        let (name, value) = (symbol(pen, step.unknown), result(pen, &step.value));
        let line = line::phrase(step.lines.first().copied().unwrap_or(Line::Diagonal));
        let working = match (step.reason, step.unknown) {
            (Reason::Choice, Unknown::Constant) => {
                say!(lang, "complete-choose-constant", operation = operation, value = value).into()
            }
            (Reason::Choice, Unknown::Cell(place)) => {
                say!(lang, "complete-choose-cell", place = line::place(place), value = value).into()
            }
            (Reason::Choice, Unknown::Letter(letter)) => {
                say!(lang, "complete-choose-letter", letter = format!("{letter:#}"), value = value)
                    .into()
            }
            (Reason::Zero, Unknown::Constant) => {
                say!(lang, "complete-zero-product", line = line).into()
            }
            (Reason::Zero, _) => Self::worked(
                pen,
                say!(lang, "complete-zero-cell", line = line),
                chain([name.into(), value]),
            ),
            _ => {
                let reason = reason(pen, step.reason, &step.lines, &step.equation, step.unknown);
                Self::worked(pen, reason, calculation(pen, step))
            }
        };
        let value = pen.value(&step.value);
        let conclusion = match (step.reason, step.unknown) {
            (Reason::Equation, Unknown::Letter(letter)) if !step.cells.is_empty() => {
                say!(lang, "complete-replace", letter = format!("{letter:#}"), value = value)
            }
            (reason, Unknown::Cell(place)) if reason != Reason::Choice => {
                say!(lang, "complete-write", place = line::place(place), value = value)
            }
            _ => Text::default(),
        };
        Self { conclusion, ..working }
    }

    /// A reason that leads to a calculation.
    pub fn worked(pen: Pen, reason: Text, calculation: Text) -> Self {
        let reason = say!(pen.lang, "complete-reason", reason = reason);
        Self { reason, calculation: calculation + ".", ..Self::default() }
    }
}

/// Why there is no completion.
pub(super) fn word_clash(pen: Pen, clash: &Clash) -> Text {
    let (lang, operation, equation) = (pen.lang, pen.variant(), &clash.equation);
    let [left, right] = arithmetic::totals(pen, equation);
    match (clash.reason, &clash.lines[..]) {
        (Reason::Zero, &[zero]) => {
            say!(lang, "complete-clash-zero", line = line::phrase(zero), constant = right)
        }
        (Reason::FullLine, &[full]) => {
            let line = line::phrase(full);
            say!(
                lang,
                "complete-clash-constant",
                operation = operation,
                line = line,
                total = left,
                constant = right
            )
        }
        (Reason::FullLine, &[full, other]) => {
            let (line, other) = (line::phrase(full), line::phrase(other));
            say!(
                lang,
                "complete-clash-lines",
                line = line,
                total = left,
                other = other,
                constant = right
            )
        }
        (Reason::Centre, _) if equation.times == 0 => {
            let rule = say!(lang, "complete-centre", operation = operation);
            say!(lang, "complete-clash-centre", rule = rule, total = left, constant = right)
        }
        _ if equation.times == 0 => {
            let lines = combination(pen, equation);
            say!(lang, "complete-clash-combination", lines = lines, left = left, right = right)
        }
        (kind, lines) => {
            let reason = match kind {
                Reason::Elimination => {
                    say!(lang, "complete-clash-power", lines = combination(pen, equation))
                }
                _ => reason(pen, kind, lines, equation, Unknown::Cell((1, 1))),
            };
            let statement = arithmetic::statement(pen, equation, "?");
            say!(lang, "complete-clash-root", reason = reason, equation = statement)
        }
    }
}

/// What stands for an unknown in a calculation.
fn symbol(pen: Pen, unknown: Unknown) -> String {
    match unknown {
        Unknown::Constant if pen.operation == Operation::Add => "S".into(),
        Unknown::Constant => "P".into(),
        Unknown::Cell(_) => "?".into(),
        Unknown::Letter(letter) => format!("{letter:#}"),
    }
}

/// The words before the calculation.
fn reason(pen: Pen, reason: Reason, lines: &[Line], equation: &Equation, finds: Unknown) -> Text {
    let (lang, operation) = (pen.lang, pen.variant());
    let phrases = Vec::from_iter(lines.iter().map(|&named| lang.say(&line::phrase(named))));
    let is_one_line = equation.added.len() == 1 && equation.subtracted.is_empty();
    let is_centre_rule = lines.len() == 5
        && matches!((&equation.left[..], &equation.right[..]), ([(three, _)], [(one, _)]) if *three == 3 && *one == 1);
    match (reason, &phrases[..]) {
        (Reason::FullLine, [line]) => {
            say!(lang, "complete-full-line", operation = operation, line = line.clone())
        }
        (Reason::OneBlank, [line]) => match finds {
            Unknown::Letter(letter) => {
                say!(
                    lang,
                    "complete-one-letter",
                    line = line.clone(),
                    letter = format!("{letter:#}")
                )
            }
            _ => say!(lang, "complete-one-blank", line = line.clone()),
        },
        (Reason::TwoLines, [line, other]) => {
            let (line, other) = (line.clone(), other.clone());
            say!(lang, "complete-two-lines", operation = operation, line = line, other = other)
        }
        (Reason::Centre, [line]) => {
            say!(lang, "complete-midpoint", operation = operation, line = line.clone())
        }
        (Reason::Centre, _) => say!(lang, "complete-centre", operation = operation),
        (Reason::Equation, _) if is_centre_rule => {
            say!(lang, "complete-centre", operation = operation)
        }
        (Reason::Equation, [line, ..]) if is_one_line => {
            say!(lang, "complete-equation", line = line.clone())
        }
        _ => {
            let (lines, constant) = (combination(pen, equation), finds == Unknown::Constant);
            say!(
                lang,
                "complete-elimination",
                operation = operation,
                lines = lines,
                constant = constant
            )
        }
    }
}

/// "Add row 1 and twice row 4, then take away column 2."
fn combination(pen: Pen, equation: &Equation) -> Text {
    let (lang, operation) = (pen.lang, pen.variant());
    let list = |lines: &[(Natural, Line)]| {
        lang.all_of(lines.iter().map(|(times, named)| {
            say!(lang, "complete-times", times = times, line = line::phrase(*named))
        }))
    };
    let (added, subtracted) = (list(&equation.added), list(&equation.subtracted));
    if added.is_empty() || subtracted.is_empty() {
        return say!(lang, "complete-add-lines", operation = operation, added = added + subtracted);
    }
    say!(
        lang,
        "complete-combine-lines",
        operation = operation,
        added = added,
        subtracted = subtracted
    )
}

fn calculation(pen: Pen, step: &Deduction) -> Text {
    let (lang, equation) = (pen.lang, &step.equation);
    let (name, value) = (symbol(pen, step.unknown), result(pen, &step.value));
    let so = |first: Text, second: Text| say!(lang, "complete-so", first = first, second = second);
    if step.reason == Reason::Equation {
        let typed = chain([arithmetic::left(pen, equation), arithmetic::right(pen, equation)]);
        let reduced = chain([pen.value(&equation.left_total), pen.value(&equation.right_total)]);
        let solved = chain([name.into(), value]);
        return if typed == reduced {
            so(typed, solved)
        } else {
            so(say!(lang, "complete-that-is", first = typed, second = reduced), solved)
        };
    }
    if equation.times == 1 && equation.left.is_empty() {
        let named = (step.reason > Reason::FullLine && step.reason != Reason::Centre)
            || matches!(step.unknown, Unknown::Letter(_));
        let name = named.then(|| name.into());
        let working = arithmetic::added(pen, &equation.right, &equation.right_total);
        return chain(name.into_iter().chain([working, value]));
    }
    if step.reason == Reason::OneBlank && equation.times == 1 {
        let name = matches!(step.unknown, Unknown::Letter(_)).then(|| name.into());
        let rest = chain(name.into_iter().chain([arithmetic::taken(pen, equation), value]));
        let [known, _] = arithmetic::totals(pen, equation);
        return match equation.left.len() {
            1 => rest,
            _ => say!(lang, "complete-then", first = known, second = rest),
        };
    }
    let statement = arithmetic::statement(pen, equation, &name);
    so(statement, arithmetic::solution(pen, equation, &name, &step.value))
}
