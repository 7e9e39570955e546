//! What the page needs to play the subtractions.

use recrea::kaprekar::Subtraction;
use recrea_document::render::html;
use serde_json::{Value, json};

use super::column::casting_out;
use super::{MOST_SHOWN, Steps};
use crate::Lang;
use crate::kaprekar::writing::signs;

pub(super) const MOST_DIGITS: usize = 40;

pub(super) fn of(steps: &Steps, lang: Lang) -> Value {
    let orbit = &steps.orbit;
    let total = orbit.depth() + orbit.cycle().length();
    let shown = orbit.subtractions().take(MOST_SHOWN).map(|step| subtraction(&step, lang));
    let mut ending = steps.conclusion(lang);
    if total > MOST_SHOWN as u64 {
        ending.paragraph(say!(lang, "kaprekar-steps-cut", shown = MOST_SHOWN, total = total));
    }
    json!({
        "steps": shown.collect::<Vec<_>>(),
        "depth": orbit.depth(),
        "closes": total <= MOST_SHOWN as u64,
        "conclusion": html::fragment(&ending),
        "remarks": html::fragment(&steps.remarks(lang)),
    })
}

fn subtraction(step: &Subtraction, lang: Lang) -> Value {
    let digits = step.number.as_slice();
    // Where each digit of the larger number stood before the sort.
    let mut origins: Vec<usize> = (0..digits.len()).collect();
    origins.sort_by_key(|&place| std::cmp::Reverse(digits[place]));
    let [number, larger, smaller, difference] =
        [&step.number, &step.descending, &step.ascending, &step.difference]
            .map(ToString::to_string);
    let sorting = say!(
        lang,
        "kaprekar-steps-sorting",
        number = &number,
        larger = &larger,
        smaller = &smaller
    );
    json!({
        "number": number,
        "digits": signs(&step.number),
        "origins": origins,
        "difference": signs(&step.difference),
        "sorting": sorting.to_string(),
        "subtracting": format!("{larger} − {smaller} = {difference}"),
        "nines": casting_out(lang, &step.difference).map(|line| line.to_string()),
    })
}
