//! Reading the numbers to place: `normal`, a range, or a list of numbers and ranges.

use recrea::magic::Value;
use recrea_formats::cell::Style;

use super::exercise::{blame, read_cell};
use crate::{Arg, Call, Problem};

/// As many as the search takes.
pub(super) const MOST_VALUES: usize = 4096;

pub(super) fn read(
    call: &Call,
    order: usize,
    style: &mut Style,
) -> Result<Option<Vec<Value>>, Problem> {
    let Some(typed) = call.text("values") else { return Ok(None) };
    if call.pick("values", typed, &[("normal", ())]).is_ok() {
        return Ok(Some((1..=(order * order) as i64).map(Value::from).collect()));
    }
    let refuse = |reason| blame(call, "values", reason);
    let unreadable = |item| refuse(msg!("complete-error-values", typed = Arg::excerpt(item)));
    let mut number = |item: &str| match read_cell(call, "values", item, style) {
        Err(problem) if item.contains(|sign: char| sign.is_ascii_digit()) => Err(problem),
        value => Ok(value.ok().flatten().filter(Value::is_number)),
    };
    let mut values = Vec::new();
    for item in items(typed) {
        let room = MOST_VALUES + 1 - values.len();
        match item.split_once("..") {
            Some((low, high)) => {
                let ends = number(low)?.zip(number(high)?);
                let ends = ends.filter(|(low, high)| low.is_integer() && high.is_integer());
                let (low, high) = ends.ok_or_else(|| unreadable(item))?;
                if low > high {
                    return Err(refuse(msg!("error-empty-range")));
                }
                let range = std::iter::successors(Some(low), |value| Some(value + &Value::ONE));
                values.extend(range.take_while(|value| *value <= high).take(room));
            }
            None => values.push(number(item)?.ok_or_else(|| unreadable(item))?),
        }
        if values.len() > MOST_VALUES {
            return Err(refuse(msg!("complete-error-many-values", most = MOST_VALUES)));
        }
    }
    if values.is_empty() { Err(unreadable(typed)) } else { Ok(Some(values)) }
}

/// Commas part the items, unless semicolons or spaces already do: `0,5 1 1,5`.
fn items(typed: &str) -> impl Iterator<Item = &str> {
    let list = typed.trim_matches(|sign: char| sign.is_whitespace() || "[]{}".contains(sign));
    let is_number = |word: &str| word.matches(',').count() < 2 && word.trim_matches(',') == word;
    let mut words = list.split_whitespace();
    let decimal = list.contains(';') || words.clone().nth(1).is_some() && words.all(is_number);
    let parts = move |sign: char| sign.is_whitespace() || sign == if decimal { ';' } else { ',' };
    list.split(parts).filter(|item| !item.is_empty())
}
