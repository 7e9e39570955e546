//! Deductions and clashes, in words.

use recrea::Natural;
use recrea::magic::{Deduction, Equation, Group, Line, Operation, Reason, Unknown};
use recrea_document::Text;

use super::arithmetic::{self, result};
use crate::shared::{NumberStyle, chain, lines};
use crate::{Choice, Message};

/// A step in one paragraph.
pub(crate) fn word_step(numbers: NumberStyle, step: &Deduction) -> Text {
    let Wording { reason, calculation, conclusion } = Wording::of(numbers, step);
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
    pub fn of(numbers: NumberStyle, step: &Deduction) -> Self {
        let (lang, operation) = (numbers.lang, numbers.variant());
        let (name, value) = (symbol(numbers, step.unknown), result(numbers, &step.value));
        // Only a broken diagonal can need a zero without being named.
        let line = step
            .lines
            .first()
            .map_or_else(|| msg!("complete-some-broken"), |&it| lines::phrase(it));
        let working = match (step.reason, step.unknown) {
            (Reason::Choice, Unknown::Constant) => {
                say!(lang, "complete-choose-constant", operation, value).into()
            }
            (Reason::Choice, Unknown::Cell(place)) => {
                say!(lang, "complete-choose-cell", place = lines::place(place), value).into()
            }
            (Reason::Choice, Unknown::Letter(letter)) => {
                say!(lang, "complete-choose-letter", letter = format!("{letter:#}"), value).into()
            }
            (Reason::Search, Unknown::Cell(place)) => {
                say!(lang, "complete-tried", place = lines::place(place), value).into()
            }
            (Reason::Total, _) => {
                let Equation { times: order, right_total: total, .. } = &step.equation;
                let reason = say!(lang, "complete-shared", total = numbers.value(total), order);
                Self::worked(
                    numbers,
                    reason,
                    chain([numbers.operand(total) + format!(" ÷ {order}"), value]),
                )
            }
            (Reason::Zero, Unknown::Constant) => say!(lang, "complete-zero-product", line).into(),
            (Reason::Zero, _) => Self::worked(
                numbers,
                say!(lang, "complete-zero-cell", line),
                chain([name.into(), value]),
            ),
            _ => {
                let reason =
                    reason(numbers, step.reason, &step.lines, &step.equation, step.unknown);
                Self::worked(numbers, reason, calculation(numbers, step))
            }
        };
        let value = numbers.value(&step.value);
        let conclusion = match (step.reason, step.unknown) {
            (Reason::Equation, Unknown::Letter(letter)) if !step.cells.is_empty() => {
                say!(lang, "complete-replace", letter = format!("{letter:#}"), value)
            }
            (reason, Unknown::Cell(place)) if reason < Reason::Choice => {
                say!(lang, "complete-write", place = lines::place(place), value)
            }
            _ => Text::default(),
        };
        Self { conclusion, ..working }
    }

    /// A reason that leads to a calculation.
    fn worked(numbers: NumberStyle, reason: Text, calculation: Text) -> Self {
        let reason = say!(numbers.lang, "complete-reason", reason);
        Self { reason, calculation: calculation + ".", ..Self::default() }
    }
}

/// What stands for an unknown in a calculation.
fn symbol(numbers: NumberStyle, unknown: Unknown) -> String {
    match unknown {
        Unknown::Constant if numbers.operation == Operation::Add => "S".into(),
        Unknown::Constant => "P".into(),
        Unknown::Cell(_) => "?".into(),
        Unknown::Letter(letter) => format!("{letter:#}"),
    }
}

/// The words before the calculation.
pub(super) fn reason(
    numbers: NumberStyle,
    reason: Reason,
    lines: &[Line],
    equation: &Equation,
    finds: Unknown,
) -> Text {
    let (lang, operation) = (numbers.lang, numbers.variant());
    let phrases = Vec::from_iter(lines.iter().map(|&named| lang.say(&lines::phrase(named))));
    let is_one_line = equation.added.len() == 1 && equation.subtracted.is_empty();
    let is_centre_rule = lines.len() == 5
        && matches!((&equation.left[..], &equation.right[..]), ([(three, _)], [(one, _)]) if *three == 3 && *one == 1);
    let groups = || equation.added.iter().chain(&equation.subtracted);
    match (reason, &phrases[..]) {
        (Reason::Property, _) => {
            let rules = groups().map(|(_, group)| {
                let share = match group {
                    Group::BrokenDiagonal { .. } => Choice("line"),
                    Group::Pair(..) => Choice("pair"),
                    Group::Block(_) => Choice("block"),
                    _ => Choice("centre"),
                };
                say!(lang, "complete-property", group = phrase(*group), kind = share, operation)
            });
            Text::join(rules, " ")
        }
        _ if groups()
            .any(|(_, it)| matches!(it, Group::Pair(..) | Group::Centre | Group::Block(_))) =>
        {
            say!(lang, "complete-elimination-shares", lines = combination(numbers, equation))
        }
        (Reason::FullLine, [line]) => {
            say!(lang, "complete-full-line", operation, line = line.clone())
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
            say!(lang, "complete-two-lines", operation, line, other)
        }
        (Reason::Centre, [line]) => {
            say!(lang, "complete-midpoint", operation, line = line.clone())
        }
        (Reason::Centre, _) => say!(lang, "complete-centre", operation),
        (Reason::Equation, _) if is_centre_rule => {
            say!(lang, "complete-centre", operation)
        }
        (Reason::Equation, [line, ..]) if is_one_line => {
            say!(lang, "complete-equation", operation, line = line.clone())
        }
        _ => {
            let (lines, constant) = (combination(numbers, equation), finds == Unknown::Constant);
            say!(lang, "complete-elimination", operation, lines, constant)
        }
    }
}

/// Inside a sentence: "row 2", "the 2 × 2 block that starts in row 1, column 2".
fn phrase(group: Group) -> Message {
    match group {
        Group::Line(line) => lines::phrase(line),
        Group::BrokenDiagonal { column, rightwards } => {
            msg!("complete-broken", column = column + 1, rightwards)
        }
        Group::Pair(first, second) => {
            msg!("complete-pair", first = lines::place(first), second = lines::place(second))
        }
        Group::Block(corner) => msg!("complete-block", place = lines::place(corner)),
        _ => msg!("complete-centre-cell"),
    }
}

/// "Add row 1 and twice row 4, then take away column 2."
pub(super) fn combination(numbers: NumberStyle, equation: &Equation) -> Text {
    let (lang, operation) = (numbers.lang, numbers.variant());
    let list = |lines: &[(Natural, Group)]| {
        lang.all_of(
            lines
                .iter()
                .map(|(times, named)| say!(lang, "complete-times", times, line = phrase(*named))),
        )
    };
    let (added, subtracted) = (list(&equation.added), list(&equation.subtracted));
    if added.is_empty() || subtracted.is_empty() {
        return say!(lang, "complete-add-lines", operation, added = added + subtracted);
    }
    say!(lang, "complete-combine-lines", operation, added, subtracted)
}

fn calculation(numbers: NumberStyle, step: &Deduction) -> Text {
    let (lang, equation) = (numbers.lang, &step.equation);
    let (name, value) = (symbol(numbers, step.unknown), result(numbers, &step.value));
    let so = |first: Text, second: Text| say!(lang, "complete-so", first, second);
    if step.reason == Reason::Equation {
        let typed =
            chain([arithmetic::left(numbers, equation), arithmetic::right(numbers, equation)]);
        let reduced =
            chain([numbers.value(&equation.left_total), numbers.value(&equation.right_total)]);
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
        let working = arithmetic::added(numbers, &equation.right, &equation.right_total);
        return chain(name.into_iter().chain([working, value]));
    }
    if step.reason == Reason::OneBlank && equation.times == 1 {
        let name = matches!(step.unknown, Unknown::Letter(_)).then(|| name.into());
        let rest = chain(name.into_iter().chain([arithmetic::taken(numbers, equation), value]));
        let [known, _] = arithmetic::totals(numbers, equation);
        return match equation.left.len() {
            1 => rest,
            _ => say!(lang, "complete-then", first = known, second = rest),
        };
    }
    let statement = arithmetic::statement(numbers, equation, &name);
    so(statement, arithmetic::solution(numbers, equation, &name, &step.value))
}
