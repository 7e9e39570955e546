//! What the page needs to play the subtractions.

use recrea::kaprekar::Subtraction;
use recrea_document::render::html;
use serde::Serialize;
use ts_rs::TS;

use crate::kaprekar::steps::column::casting_out;
use crate::kaprekar::steps::{MOST_SHOWN, Steps};
use crate::kaprekar::writing::signs;
use crate::{Call, Lang, Problem, View};

#[derive(Serialize, TS)]
pub(super) struct StepsView {
    steps: Vec<SubtractionView>,
    depth: u64,
    /// Whether the steps go all the way round the cycle.
    closes: bool,
    conclusion: String,
    remarks: String,
}

#[derive(Serialize, TS)]
struct SubtractionView {
    number: String,
    digits: Vec<String>,
    /// Where each digit of the larger number stood before the sort.
    origins: Vec<usize>,
    difference: Vec<String>,
    sorting: String,
    subtracting: String,
    nines: Option<String>,
}

impl View for StepsView {
    fn of(call: &Call) -> Result<Self, Problem> {
        let (steps, lang) = (Steps::of(call, super::MOST_DIGITS)?, call.lang());
        let (orbit, mut conclusion) = (&steps.orbit, steps.conclusion(lang));
        let total = orbit.depth() + orbit.cycle().length();
        let closes = total <= MOST_SHOWN as u64;
        if !closes {
            conclusion.paragraph(say!(lang, "kaprekar-steps-cut", shown = MOST_SHOWN, total));
        }
        Ok(Self {
            steps: orbit.subtractions().take(MOST_SHOWN).map(|it| subtraction(&it, lang)).collect(),
            depth: orbit.depth(),
            closes,
            conclusion: html::fragment(&conclusion),
            remarks: html::fragment(&steps.remarks(lang)),
        })
    }
}

fn subtraction(step: &Subtraction, lang: Lang) -> SubtractionView {
    let mut origins = Vec::from_iter(0..step.number.width());
    origins.sort_by_key(|&place| std::cmp::Reverse(step.number.as_slice()[place]));
    let [number, larger, smaller] =
        [&step.number, &step.descending, &step.ascending].map(ToString::to_string);
    let sorting = say!(
        lang,
        "kaprekar-steps-sorting",
        number = &number,
        larger = &larger,
        smaller = &smaller
    );
    SubtractionView {
        number,
        digits: signs(&step.number),
        origins,
        difference: signs(&step.difference),
        sorting: sorting.to_string(),
        subtracting: format!("{larger} − {smaller} = {}", step.difference),
        nines: casting_out(lang, &step.difference).map(|line| line.to_string()),
    }
}
