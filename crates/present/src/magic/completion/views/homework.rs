//! The homework page's view: the steps to reveal one by one, and the marking of the entries.

use recrea::magic::{Deduction, Mark, Marking, Place};
use recrea_document::render::html;
use recrea_document::{Block, Text, Tone};
use recrea_formats::cell;
use serde::Serialize;
use ts_rs::TS;

use super::typed_grid::{TypedGrid, WrittenValue};
use crate::magic::completion::failure::{faulty_places, word_wrong_line};
use crate::magic::completion::report::{CompletionWords, preamble};
use crate::magic::completion::statement::{self, TypedPuzzle, faulty_cell};
use crate::magic::completion::step::Wording;
use crate::shared::chain;
use crate::shared::grid_input::decimal_mark;
use crate::shared::{NumberStyle, lines};
use crate::{Arg, Call, Lang, Param, Result, View, ViewRoute};

/// Up to this order, it is quick to tell whether a completion with listed values is the only one.
const MAX_COUNTED_ORDER: usize = 5;

/// The text of each cell, in reading order.
const GIVENS: Param<String> = Param::option("givens", "", |it| it.string()).repeated();
const ENTRIES: Param<String> = Param::option("entries", "", |it| it.string()).repeated();
/// The index of each entry that a hint wrote.
const HINTED: Param<usize> = Param::option("hinted", "", |it| it.integer(0..=999)).repeated();
/// The worked solution has been shown.
const REVEALED: Param = Param::flag("revealed", "");

pub(in crate::magic::completion) const HOMEWORK: ViewRoute = ViewRoute::to::<HomeworkReply>(
    "magic homework",
    &[&[GIVENS.spec, ENTRIES.spec, HINTED.spec, REVEALED.spec], statement::PARAMS],
);

#[derive(Serialize, TS)]
#[serde(untagged)]
enum HomeworkReply {
    Unreadable { unreadable: HomeworkRemark },
    Read(Box<HomeworkView>),
}

#[derive(Serialize, TS)]
struct HomeworkView {
    givens: Vec<Option<WrittenValue>>,
    /// Whether the pupil has each cell to fill.
    open: Vec<bool>,
    marks: Vec<CellMark>,
    preamble: String,
    steps: Vec<HomeworkStep>,
    square: Vec<WrittenValue>,
    verdict: String,
    /// The cells that show why there is no completion.
    faulty: Vec<usize>,
    /// What "check my answer" says.
    mark: HomeworkRemark,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum CellMark {
    Given,
    Empty,
    Right,
    Wrong,
    /// A calculation, where its result is wanted.
    Unworked,
    Unreadable,
}

#[derive(Serialize, TS)]
struct HomeworkRemark {
    html: String,
    /// The cell that it is about.
    cell: Option<usize>,
    won: bool,
}

#[derive(Serialize, TS)]
struct HomeworkStep {
    reason: String,
    calculation: String,
    conclusion: String,
    /// Says which wrong entries the step writes over.
    correction: String,
    /// The cells of the lines that it uses.
    lit: Vec<usize>,
    writes: Vec<WrittenCell>,
    /// Whether the pupil has already found it.
    done: bool,
}

#[derive(Serialize, TS)]
struct WrittenCell {
    cell: usize,
    #[serde(flatten)]
    value: WrittenValue,
}

impl View for HomeworkReply {
    fn of(call: &Call) -> Result<Self> {
        let lang = call.lang();
        let givens = TypedGrid::read(&GIVENS, call, decimal_mark(lang))?;
        let order = givens.texts.order();
        let places = || givens.texts.places();
        if let Some(unreadable) = places().find_map(|place| unreadable(&givens, place, lang)) {
            return Ok(Self::Unreadable { unreadable });
        }
        let statement = TypedPuzzle::read(call, givens.values(), givens.style())?;
        let entries = TypedGrid::read(&ENTRIES, call, givens.mark)?;
        let hinted = HINTED.all(call)?;
        let puzzle = statement.puzzle.clone();
        let puzzle = puzzle.counting_to(if order <= MAX_COUNTED_ORDER { 2 } else { 1 });
        let marking = puzzle.mark(&entries.values())?;
        let mark = |place: Place| match marking.marks[place] {
            Mark::Given => CellMark::Given,
            _ if entries.error(place).is_some() => CellMark::Unreadable,
            Mark::Empty => CellMark::Empty,
            _ if !cell::is_worked_out(&entries.texts[place], &statement.style) => {
                CellMark::Unworked
            }
            Mark::Right => CellMark::Right,
            Mark::Wrong => CellMark::Wrong,
        };
        let marks = Vec::from_iter(places().map(mark));
        let by_herself = |at: usize| marks[at] == CellMark::Right && !hinted.contains(&at);
        let is_own_work = !REVEALED.is_given(call) && (0..marks.len()).any(by_herself);

        let numbers = statement.numbers(lang);
        let report = CompletionWords::new(&statement, &marking.statement, lang);
        let work = Work { entries: &entries, marking: &marking, marks: &marks, numbers };
        let mut preamble = preamble(&marking.statement, lang);
        let reductions = Vec::from_iter(places().filter_map(|at| givens.reduction(at, numbers)));
        preamble.blocks.extend((!reductions.is_empty()).then_some(Block::Formulas(reductions)));
        let path = &marking.completion;
        let steps = path.steps.iter().chain(&path.choices).map(|step| work.step(&report, step));
        let square = path.square.iter().flat_map(|square| square.cells());
        Ok(Self::Read(Box::new(HomeworkView {
            givens: places().map(|place| givens.as_typed(place, numbers)).collect(),
            open: marks.iter().map(|&mark| mark != CellMark::Given).collect(),
            preamble: html::fragment(&preamble),
            steps: steps.collect(),
            square: square.map(|value| WrittenValue::new(numbers, value)).collect(),
            verdict: html::fragment(&report.verdict()),
            faulty: faulty_places(&marking.statement).iter().map(|&at| work.index(at)).collect(),
            mark: work.remark(is_own_work),
            marks,
        })))
    }
}

fn remark(tone: Tone, words: Text, cell: Option<usize>) -> HomeworkRemark {
    HomeworkRemark { html: html::fragment(&Block::Note(tone, words).into()), cell, won: false }
}

fn unreadable(grid: &TypedGrid, at: Place, lang: Lang) -> Option<HomeworkRemark> {
    let reason = faulty_cell(&grid.texts[at], grid.error(at)?);
    let words = say!(lang, "complete-error-in", place = lines::place(at), reason);
    Some(remark(Tone::Bad, words, Some(at.0 * grid.texts.order() + at.1)))
}

/// A pupil's entries, marked.
struct Work<'a> {
    entries: &'a TypedGrid,
    marking: &'a Marking,
    marks: &'a [CellMark],
    numbers: NumberStyle<'a>,
}

impl Work<'_> {
    fn index(&self, (row, column): Place) -> usize {
        row * self.entries.texts.order() + column
    }

    fn step(&self, report: &CompletionWords, step: &Deduction) -> HomeworkStep {
        let (lang, order) = (self.numbers.lang, self.entries.texts.order());
        let mark = |place| self.marks[self.index(place)];
        let wrong = step.cells.iter().filter(|(place, _)| mark(*place) == CellMark::Wrong);
        let corrections = wrong.map(|&(place, _)| {
            let typed = Arg::excerpt(self.entries.texts[place].trim());
            say!(lang, "complete-correction", typed, place = lines::place(place))
        });
        // A step that adds many lines would light the whole grid.
        let lit = step.lines.iter().filter(|_| step.lines.len() <= 2);
        let written = |(place, value): &(Place, _)| WrittenCell {
            cell: self.index(*place),
            value: WrittenValue::new(self.numbers, value),
        };
        let Wording { reason, calculation, conclusion } = report.step(step);
        HomeworkStep {
            reason: html::text(&reason),
            calculation: html::text(&calculation),
            conclusion: html::text(&conclusion),
            correction: html::text(&Text::join(corrections, " ")),
            lit: lit.flat_map(|line| line.places(order)).map(|at| self.index(at)).collect(),
            writes: step.cells.iter().map(written).collect(),
            done: !step.cells.is_empty()
                && step.cells.iter().all(|(place, _)| mark(*place) == CellMark::Right),
        }
    }

    /// It points at the first cell to look at again, and does not give its value.
    fn remark(&self, is_own_work: bool) -> HomeworkRemark {
        let (lang, order) = (self.numbers.lang, self.entries.texts.order());
        let faults = [CellMark::Wrong, CellMark::Unworked, CellMark::Unreadable];
        let fault = self.marks.iter().position(|mark| faults.contains(mark));
        if let Some(index) = fault {
            let at = (index / order, index % order);
            let (place, typed) = (lines::place(at), Arg::excerpt(self.entries.texts[at].trim()));
            return unreadable(self.entries, at, lang).unwrap_or_else(|| match self.marks[index] {
                CellMark::Unworked => {
                    remark(Tone::Accent, say!(lang, "complete-mark-unworked", place, typed), fault)
                }
                _ => {
                    let words = [say!(lang, "complete-mark-wrong", place)].into_iter();
                    remark(Tone::Bad, Text::join(words.chain(self.evidence()), " "), fault)
                }
            });
        }
        let (left, right) = (self.marking.count(Mark::Empty), self.marking.count(Mark::Right));
        let (tone, words) = match (left, right) {
            _ if self.marking.statement.square.is_none() => {
                (Tone::Bad, say!(lang, "complete-mark-impossible"))
            }
            (0, 0) => (Tone::Accent, say!(lang, "complete-mark-full")),
            (0, _) if is_own_work => (Tone::Good, say!(lang, "complete-mark-right")),
            (0, _) => (Tone::Accent, say!(lang, "complete-mark-helped")),
            (_, 0) => (Tone::Muted, say!(lang, "complete-mark-empty")),
            _ => (Tone::Good, say!(lang, "complete-mark-so-far", left)),
        };
        HomeworkRemark { won: self.marking.is_solved() && is_own_work, ..remark(tone, words, None) }
    }

    /// The line that shows the first wrong entry up.
    fn evidence(&self) -> Option<Text> {
        let (numbers, (line, cells)) = (self.numbers, self.marking.wrong_line.as_ref()?);
        let total = chain([numbers.total(cells), numbers.value(&numbers.operation.total(cells)?)]);
        let constant = numbers.value(self.marking.statement.constant.as_ref()?);
        Some(word_wrong_line(numbers, *line, total, constant))
    }
}
