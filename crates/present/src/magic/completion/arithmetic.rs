//! An equation, and its solving, written out.

use recrea::Natural;
use recrea::magic::{Equation, Operation, Value};
use recrea_document::Text;

use crate::shared::{NumberStyle, bracketed, chain};

/// A side with more terms than the longest line is shown by its total alone.
const MOST_TERMS: usize = 32;
/// More fractions than this are not added by hand.
const MOST_FRACTIONS: usize = 6;

/// `3 × 5` in a sum, `5³` in a product.
fn repeated(numbers: NumberStyle, times: &Natural, operand: Text) -> Text {
    match numbers.operation {
        _ if *times == 1 => operand,
        Operation::Add => Text::from(numbers.lang.number(times)) + " × " + operand,
        Operation::Multiply => {
            let signs = operand.to_string();
            let bare = signs.starts_with('(') && signs.matches('(').count() == 1;
            let bare = bare && signs.ends_with(')')
                || signs.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '?');
            Text::power(if bare { operand } else { bracketed(operand) }, times.to_string())
        }
    }
}

/// One side of an equation. Terms that count equally often share their factor.
fn side(numbers: NumberStyle, terms: &[(Natural, Value)], total: &Value) -> Text {
    if terms.is_empty() || terms.len() > MOST_TERMS {
        return numbers.value(total);
    }
    if let [(times, value)] = terms
        && *times == 1
    {
        return numbers.value(value);
    }
    let mut terms = Vec::from_iter(terms);
    terms.sort_by_key(|(times, _)| times);
    let groups = terms.chunk_by(|a, b| a.0 == b.0).map(|group| {
        let (times, text) = (&group[0].0, numbers.total(group.iter().map(|(_, value)| value)));
        repeated(
            numbers,
            times,
            if group.len() > 1 && *times != 1 { bracketed(text) } else { text },
        )
    });
    Text::join(groups, numbers.sign())
}

/// `8 + 1 + 6`: the known terms beside the unknown.
pub(super) fn left(numbers: NumberStyle, equation: &Equation) -> Text {
    side(numbers, &equation.left, &equation.left_total)
}

/// The other side.
pub(super) fn right(numbers: NumberStyle, equation: &Equation) -> Text {
    side(numbers, &equation.right, &equation.right_total)
}

/// The way from some terms to their total, which is left out: `2/3 + 1/2 = 4/6 + 3/6`.
pub(super) fn added(numbers: NumberStyle, terms: &[(Natural, Value)], total: &Value) -> Text {
    let once = terms.iter().map(|(times, value)| (*times == 1).then_some(value));
    let aligned =
        once.collect::<Option<Vec<_>>>().and_then(|all| aligned(numbers, &all, " + ", total));
    chain([side(numbers, terms, total)].into_iter().chain(aligned.into_iter().flatten()))
}

/// The same, for taking the known terms from the other side.
pub(super) fn taken(numbers: NumberStyle, equation: &Equation) -> Text {
    let (right, left) = (&equation.right_total, &equation.left_total);
    let aligned = aligned(numbers, &[right, left], " − ", &(right - left));
    let aligned = aligned.filter(|_| !equation.left.is_empty());
    chain([remainder(numbers, equation)].into_iter().chain(aligned.into_iter().flatten()))
}

/// Fractions brought to a common denominator, and their result before it is reduced.
fn aligned(numbers: NumberStyle, terms: &[&Value], sign: &str, total: &Value) -> Option<Vec<Text>> {
    let common = numbers.common(terms).filter(|_| (2..=MOST_FRACTIONS).contains(&terms.len()))?;
    let over = |value: &Value| numbers.over(value, &common);
    let operand =
        |term: &&Value| if term.is_negative() { bracketed(over(term)) } else { over(term) };
    let is_aligned = terms.iter().all(|term| term.denominator() == common.numerator());
    let working = (!is_aligned).then(|| Text::join(terms.iter().map(operand), sign));
    let unreduced = (total.denominator() != common.numerator()).then(|| over(total));
    Some(working.into_iter().chain(unreduced).collect())
}

/// `8 + 1 + 6 = 15`, for each side.
pub(super) fn totals(numbers: NumberStyle, equation: &Equation) -> [Text; 2] {
    [
        chain([
            added(numbers, &equation.left, &equation.left_total),
            numbers.value(&equation.left_total),
        ]),
        chain([
            added(numbers, &equation.right, &equation.right_total),
            numbers.value(&equation.right_total),
        ]),
    ]
}

/// `2 × ? + 7 = 8 + 1`.
pub(super) fn statement(numbers: NumberStyle, equation: &Equation, unknown: &str) -> Text {
    let known = match &equation.left[..] {
        [] => None,
        [(times, value)] if *times == 1 => Some(numbers.operand(value)),
        _ => Some(left(numbers, equation)),
    };
    let unknown = repeated(numbers, &equation.times, unknown.into());
    Text::join([unknown].into_iter().chain(known), numbers.sign())
        + " = "
        + right(numbers, equation)
}

/// `9 − 7`: what is left for the unknown.
fn remainder(numbers: NumberStyle, equation: &Equation) -> Text {
    if equation.left.is_empty() {
        return numbers.value(&equation.right_total);
    }
    let sign = if numbers.operation == Operation::Add { " − " } else { " ÷ " };
    numbers.operand(&equation.right_total) + sign + numbers.operand(&equation.left_total)
}

/// `? = (9 − 7) ÷ 2 = 1`. A root is not written: the statement has shown the power.
pub(super) fn solution(
    numbers: NumberStyle,
    equation: &Equation,
    unknown: &str,
    value: &Value,
) -> Text {
    let working = match numbers.operation {
        _ if equation.times == 1 => Some(taken(numbers, equation)),
        Operation::Add if equation.left.is_empty() => Some(numbers.operand(&equation.right_total)),
        Operation::Add => Some(bracketed(remainder(numbers, equation))),
        Operation::Multiply => None,
    };
    let shared = |working| match equation.times.to_u64() {
        Some(1) => working,
        _ => working + " ÷ " + numbers.lang.number(&equation.times),
    };
    chain([unknown.into()].into_iter().chain(working.map(shared)).chain([result(numbers, value)]))
}

/// What a step finds, standing out.
pub(super) fn result(numbers: NumberStyle, value: &Value) -> Text {
    numbers.value(value).strong()
}
