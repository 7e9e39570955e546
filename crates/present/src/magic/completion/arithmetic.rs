//! An equation, and its solving, written out.

use recrea::Natural;
use recrea::magic::{Equation, Operation, Value};
use recrea_document::Text;
use recrea_formats::cell::Notation;

use crate::magic::value::{Pen, bracketed};

/// A side with more terms than the longest line is shown by its total alone.
const MOST_TERMS: usize = 32;
/// More fractions than this are not added by hand.
const MOST_FRACTIONS: usize = 6;

/// `3 × 5` in a sum, `5³` in a product.
fn repeated(pen: Pen, times: &Natural, operand: Text) -> Text {
    match pen.operation {
        _ if *times == 1 => operand,
        Operation::Add => Text::from(pen.lang.number(times)) + " × " + operand,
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
fn side(pen: Pen, terms: &[(Natural, Value)], total: &Value) -> Text {
    if terms.is_empty() || terms.len() > MOST_TERMS {
        return pen.value(total);
    }
    if let [(times, value)] = terms
        && *times == 1
    {
        return pen.value(value);
    }
    let mut terms = Vec::from_iter(terms);
    terms.sort_by_key(|(times, _)| times);
    let groups = terms.chunk_by(|a, b| a.0 == b.0).map(|group| {
        let (times, text) = (&group[0].0, pen.total(group.iter().map(|(_, value)| value)));
        repeated(pen, times, if group.len() > 1 && *times != 1 { bracketed(text) } else { text })
    });
    Text::join(groups, pen.sign())
}

/// `a = b = c`, without what would be written twice in a row.
pub(super) fn chain(members: impl IntoIterator<Item = Text>) -> Text {
    let mut members = Vec::from_iter(members);
    members.dedup_by_key(|member| member.to_string());
    Text::join(members, " = ")
}

/// `8 + 1 + 6`: the known terms beside the unknown.
pub(super) fn left(pen: Pen, equation: &Equation) -> Text {
    side(pen, &equation.left, &equation.left_total)
}

/// The other side.
pub(super) fn right(pen: Pen, equation: &Equation) -> Text {
    side(pen, &equation.right, &equation.right_total)
}

/// The way from some terms to their total, which is left out: `2/3 + 1/2 = 4/6 + 3/6`.
pub(super) fn added(pen: Pen, terms: &[(Natural, Value)], total: &Value) -> Text {
    let once = terms.iter().map(|(times, value)| (*times == 1).then_some(value));
    let aligned = once.collect::<Option<Vec<_>>>().and_then(|all| aligned(pen, &all, " + ", total));
    chain([side(pen, terms, total)].into_iter().chain(aligned.into_iter().flatten()))
}

/// The same, for taking the known terms from the other side.
pub(super) fn taken(pen: Pen, equation: &Equation) -> Text {
    let (right, left) = (&equation.right_total, &equation.left_total);
    let aligned = aligned(pen, &[right, left], " − ", &(right - left));
    let aligned = aligned.filter(|_| !equation.left.is_empty());
    chain([remainder(pen, equation)].into_iter().chain(aligned.into_iter().flatten()))
}

/// Fractions brought to a common denominator, and their result before it is reduced.
fn aligned(pen: Pen, terms: &[&Value], sign: &str, total: &Value) -> Option<Vec<Text>> {
    let by_hand = pen.operation == Operation::Add
        && pen.style.notation == Notation::Fraction
        && (2..=MOST_FRACTIONS).contains(&terms.len())
        && terms.iter().all(|term| term.is_number());
    let common = common_denominator(terms.iter().copied().filter(|_| by_hand))?;
    let over = |value: &Value| {
        let above = value.checked_mul(&common).unwrap_or_default().numerator();
        let fraction = Text::fraction(pen.lang.number(above), pen.lang.number(&common));
        if value.is_negative() { Text::from("−") + fraction } else { fraction }
    };
    let operand =
        |term: &&Value| if term.is_negative() { bracketed(over(term)) } else { over(term) };
    let is_aligned = terms.iter().all(|term| term.denominator() == common.numerator());
    let working = (!is_aligned).then(|| Text::join(terms.iter().map(operand), sign));
    let unreduced = (total.denominator() != common.numerator()).then(|| over(total));
    (common != Value::ONE).then(|| working.into_iter().chain(unreduced).collect())
}

/// The least number that makes all these numbers whole, unless it has thousands of digits.
pub(super) fn common_denominator<'a>(
    numbers: impl IntoIterator<Item = &'a Value>,
) -> Option<Value> {
    numbers.into_iter().try_fold(Value::ONE, |common, number| {
        let grown = common.checked_mul(&number.checked_mul(&common)?.denominator().into())?;
        (grown.numerator().bits() < 10_000).then_some(grown)
    })
}

/// `8 + 1 + 6 = 15`, for each side.
pub(super) fn totals(pen: Pen, equation: &Equation) -> [Text; 2] {
    [
        chain([added(pen, &equation.left, &equation.left_total), pen.value(&equation.left_total)]),
        chain([
            added(pen, &equation.right, &equation.right_total),
            pen.value(&equation.right_total),
        ]),
    ]
}

/// `2 × ? + 7 = 8 + 1`.
pub(super) fn statement(pen: Pen, equation: &Equation, unknown: &str) -> Text {
    let known = match &equation.left[..] {
        [] => None,
        [(times, value)] if *times == 1 => Some(pen.operand(value)),
        _ => Some(left(pen, equation)),
    };
    let unknown = repeated(pen, &equation.times, unknown.into());
    Text::join([unknown].into_iter().chain(known), pen.sign()) + " = " + right(pen, equation)
}

/// `9 − 7`: what is left for the unknown.
fn remainder(pen: Pen, equation: &Equation) -> Text {
    if equation.left.is_empty() {
        return pen.value(&equation.right_total);
    }
    let sign = if pen.operation == Operation::Add { " − " } else { " ÷ " };
    pen.operand(&equation.right_total) + sign + pen.operand(&equation.left_total)
}

/// `? = (9 − 7) ÷ 2 = 1`. A root is not written: the statement has shown the power.
pub(super) fn solution(pen: Pen, equation: &Equation, unknown: &str, value: &Value) -> Text {
    let working = match pen.operation {
        _ if equation.times == 1 => Some(taken(pen, equation)),
        Operation::Add if equation.left.is_empty() => Some(pen.operand(&equation.right_total)),
        Operation::Add => Some(bracketed(remainder(pen, equation))),
        Operation::Multiply => None,
    };
    let shared = |working| match equation.times.to_u64() {
        Some(1) => working,
        _ => working + " ÷ " + pen.lang.number(&equation.times),
    };
    chain([unknown.into()].into_iter().chain(working.map(shared)).chain([result(pen, value)]))
}

/// What a step finds, standing out.
pub(super) fn result(pen: Pen, value: &Value) -> Text {
    pen.value(value).strong()
}
