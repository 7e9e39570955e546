//! A list of numbers as people type it: `2,3,5`, `0,5; 1`, `-11..13`, `1 à 9`, `1, 3, ..., 17`.

use recrea::magic::{Value, Values};

use super::{CellError, DecimalMark, Style, read_with};

/// What stands between the ends of a range.
const RANGE_SIGNS: [&str; 7] = ["...", "…", " à ", " a ", " to ", " through ", " jusqu'à "];
/// Words that may open a list, or join its last item.
const FILLERS: [&str; 4] = ["de ", "from ", "et ", "and "];

/// Why a text is not a list of numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    /// This item is no number and no range of whole numbers.
    Unreadable(String),
    /// This item is a faulty number.
    Cell(String, CellError),
    /// A range ends before it starts.
    EmptyRange,
    /// It has more than [`Values::MAX`] numbers.
    TooMany,
}

/// Reads numbers and ranges, and the style that they were written in.
pub fn read_list(text: &str, mark: DecimalMark) -> Result<(Vec<Value>, Style), ListError> {
    let items = items(text);
    let mark = DecimalMark::shown_by(items.iter().flat_map(|it| it.split(".."))).unwrap_or(mark);
    let mut style = Style::default();
    let mut number = |item: &str| match read_with(item, mark) {
        Ok((Some(value), written)) if value.is_rational() => {
            style.merge(&written);
            Ok(value)
        }
        Err(error) if item.contains(|sign: char| sign.is_ascii_digit()) => {
            Err(ListError::Cell(item.to_owned(), error))
        }
        _ => Err(ListError::Unreadable(item.to_owned())),
    };
    let (mut values, mut goes_on) = (Vec::new(), false);
    for item in &items {
        let unreadable = || ListError::Unreadable(item.clone());
        match ends(item) {
            Some(("", "")) => goes_on = true,
            Some(("", _) | (_, "")) => return Err(unreadable()),
            Some((low, high)) => {
                let (low, high) = (number(low)?, number(high)?);
                if !low.is_integer() || !high.is_integer() {
                    return Err(unreadable());
                }
                extend(&mut values, low, &Value::ONE, &high)?;
            }
            // The two numbers before the dots give the step.
            None if std::mem::take(&mut goes_on) => {
                let (from, last) = (values.pop().ok_or_else(unreadable)?, number(item)?);
                let step = values.last().map_or(Value::ONE, |before| &from - before);
                extend(&mut values, from, &step, &last)?;
                if values.last() != Some(&last) {
                    return Err(ListError::Unreadable(text.to_owned()));
                }
            }
            None => values.push(number(item)?),
        }
        if values.len() > Values::MAX {
            return Err(ListError::TooMany);
        }
    }
    if values.is_empty() || goes_on {
        return Err(ListError::Unreadable(text.to_owned()));
    }
    Ok((values, style))
}

fn extend(
    values: &mut Vec<Value>,
    low: Value,
    step: &Value,
    high: &Value,
) -> Result<(), ListError> {
    if low > *high || *step <= Value::ZERO {
        return Err(ListError::EmptyRange);
    }
    let range = std::iter::successors(Some(low), |value| Some(value + step));
    values.extend(range.take_while(|value| value <= high).take(Values::MAX + 1));
    Ok(())
}

/// The ends of `1..9`, or of `1-9`, which nobody means as a subtraction.
fn ends(item: &str) -> Option<(&str, &str)> {
    let is_digits = |end: &str| end.parse::<u64>().is_ok();
    let dashed =
        item.split_once(['-', '–']).filter(|(low, high)| is_digits(low) && is_digits(high));
    item.split_once("..").or(dashed)
}

/// Commas part the items, unless semicolons or spaces already do: `0,5 1 1,5`.
fn items(text: &str) -> Vec<String> {
    let list = text.trim_matches(|sign: char| sign.is_whitespace() || "[]{}".contains(sign));
    let list = FILLERS.iter().fold(list.to_lowercase(), |list, word| list.replace(word, ""));
    let list = RANGE_SIGNS.iter().fold(list, |list, sign| list.replace(sign, ".."));
    let is_number = |word: &str| word.matches(',').count() < 2 && word.trim_matches(',') == word;
    let mut words = list.split_whitespace();
    let keeps_commas = list.contains(';')
        || words.clone().nth(1).is_some() && words.all(is_number)
        || is_range_to_thousands(&list);
    let separator = if keeps_commas { ';' } else { ',' };
    let mut items = Vec::new();
    for part in list.split(separator).map(str::trim) {
        // Between separators, `1 1/2` is one number and `1 .. 9` one range.
        let is_one = |text: &str| read_with(text, DecimalMark::Comma).is_ok();
        match part.split_once("..") {
            Some((low, high)) if is_one(low) && is_one(high) => {
                items.push(format!("{}..{}", low.trim(), high.trim()));
            }
            None if list.contains(separator) && is_one(part) && !part.contains(" -") => {
                items.push(part.to_owned());
            }
            _ => items.extend(part.split_whitespace().map(str::to_owned)),
        }
    }
    items.retain(|item| !item.is_empty());
    items
}

/// `1..1,000` and `5..2,500` make no sense as a range and then a number, as `1..9,100` does.
fn is_range_to_thousands(list: &str) -> bool {
    let parts = list.split_once("..").and_then(|(low, high)| Some((low, high.split_once(',')?)));
    parts.is_some_and(|(low, (thousands, units))| {
        let is_empty = low.parse::<i64>().ok() >= thousands.parse().ok();
        units.len() == 3 && units.parse::<u16>().is_ok() && (is_empty || units.starts_with('0'))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(text: &str) -> Result<String, ListError> {
        let (values, _) = read_list(text, DecimalMark::Point)?;
        Ok(Vec::from_iter(values.iter().map(Value::to_string)).join(" "))
    }

    #[test]
    fn ranges_and_lists_are_read_as_people_type_them() {
        let ranges =
            ["1..4", "1 à 4", "De 1 à 4", "from 1 to 4", "1-4", "1 … 4", "1 .. 4", "1...4"];
        let lists =
            ["1,2,3,4", "{1; 2; 3; 4}", "1, 2, 3 et 4", "1 2 3 4", "1,2,...,4", "1..2 3..4"];
        for text in ranges.into_iter().chain(lists) {
            assert_eq!(list(text).as_deref(), Ok("1 2 3 4"), "{text}");
        }
        for (text, expected) in [
            ("-1 à 1", "-1 0 1"),
            ("0,5 1 1,5", "1/2 1 3/2"),
            ("1/2; 1 1/2", "1/2 3/2"),
            ("1, 3, …, 9", "1 3 5 7 9"),
            ("1,200; 1,300", "1200 1300"),
            ("999..1,001", "999 1000 1001"),
            ("1..2,100", "1 2 100"),
        ] {
            assert_eq!(list(text).as_deref(), Ok(expected), "{text}");
        }
    }

    #[test]
    fn a_faulty_list_says_why() {
        for text in ["", "odd", "1..", "0.5..3", "1, 3, ..., 8", "1, 2, ...", "x"] {
            assert!(matches!(list(text), Err(ListError::Unreadable(_))), "{text}");
        }
        assert_eq!(list("9..1"), Err(ListError::EmptyRange));
        assert_eq!(list("1..10^30"), Err(ListError::TooMany));
        assert_eq!(list("1,1/0"), Err(ListError::Cell("1/0".into(), CellError::DivisionByZero)));
    }
}
