//! What the worksheet pages ask for. Each request holds a recipe.

mod paper;
mod screen;

use recrea::exercise::{Class, Handout, Kind, Level, Numbers, Worksheet};
use serde::Serialize;

use super::flags::{DRAWING, MAX_COPIES, MAX_INSTRUCTIONS, MAX_TITLE, PRINTING};
use super::job::{MAX_OWN_ORDER, MAX_PARTS, PrintJob};
use super::recipe::VERSION;
use crate::{Call, Constant, Param, ParamSpec, Result, ViewRoute};

const COPY: Param<usize> =
    Param::option("copy", "help-worksheet-copies", |it| it.integer(1..=MAX_COPIES)).or("1");
const PARAMS: &[&[ParamSpec]] =
    &[DRAWING, PRINTING, &[COPY.spec, screen::EXERCISE.spec, screen::ANSWERS.spec]];

pub(super) const ROUTES: &[ViewRoute] = &[
    ViewRoute::to::<paper::RecipeView>("worksheet recipe", PARAMS),
    ViewRoute::to::<paper::PreviewView>("worksheet preview", PARAMS),
    ViewRoute::to::<paper::PagesView>("worksheet pages", PARAMS),
    ViewRoute::to::<paper::PdfView>("worksheet pdf", PARAMS),
    ViewRoute::to::<screen::CorrectionView>("worksheet correction", PARAMS),
    ViewRoute::to::<screen::PracticeView>("worksheet practice", PARAMS),
    ViewRoute::to::<screen::MarkView>("worksheet mark", PARAMS),
];

#[derive(Serialize)]
struct KindFacts {
    name: &'static str,
    numbers: bool,
}

#[derive(Serialize)]
struct ClassFacts {
    name: &'static str,
    numbers: Vec<&'static str>,
}

pub(super) fn constants() -> Vec<Constant> {
    let names = |numbers: &[Numbers]| Vec::from_iter(numbers.iter().map(|it| it.name()));
    let kinds =
        Kind::ALL.iter().map(|it| KindFacts { name: it.name(), numbers: it.takes_numbers() });
    let classes =
        Class::ALL.iter().map(|it| ClassFacts { name: it.name(), numbers: names(it.numbers()) });
    vec![
        Constant::new("VERSION", VERSION),
        Constant::new("KINDS", Vec::from_iter(kinds)),
        Constant::new("CLASSES", Vec::from_iter(classes)),
        Constant::new("LEVELS", Level::ALL.map(Level::number)),
        Constant::new("NUMBERS", names(Numbers::ALL)),
        Constant::new("ORDERS", Vec::from_iter(Worksheet::ORDERS)),
        Constant::new("METHODS", Vec::from_iter(Worksheet::METHODS.iter().map(|it| it.name()))),
        Constant::new("MAX_COUNT", Worksheet::MAX_COUNT),
        Constant::new("MAX_COPIES", MAX_COPIES),
        Constant::new("MAX_PARTS", MAX_PARTS),
        Constant::new("MAX_OWN_ORDER", MAX_OWN_ORDER),
        Constant::new("MAX_TITLE", MAX_TITLE),
        Constant::new("MAX_INSTRUCTIONS", MAX_INSTRUCTIONS),
    ]
}

/// The job for the one copy that is asked for, and that copy.
fn one_copy<'a>(call: &'a Call<'a>) -> Result<(PrintJob<'a>, Handout)> {
    let copy = COPY.get(call)?;
    let job = PrintJob { wanted: copy..=copy, ..PrintJob::read(call)? }.fit_page()?;
    let handout = job.copies(0, 1)?.next().ok_or(msg!("worksheet-error-picks"))??.1;
    Ok((job, handout))
}
