//! What an exercise says besides its grid, read from a call.

use recrea::magic::{Letters, Puzzle, PuzzleError, Square, Value, Values, ValuesError};
use recrea_formats::cell::{self, CellError, DecimalMark, ListError, Style};

use crate::shared::grid_input::{self, OPERATION, TypedNumber};
use crate::shared::{NumberStyle, lines};
use crate::{Arg, Call, Lang, Message, Param, ParamSpec, Problem, Typed};

const SUM: Param<TypedNumber> = Param::option("sum", "help-magic-complete-sum", grid_input::number);
const VALUES: Param<(Values, Style)> =
    Param::option("values", "help-magic-complete-values", values);
const LETTERS: Param<Letters> = Param::option("letters", "help-magic-complete-letters", |it| {
    it.choice(&[("unknowns", Letters::Unknowns), ("parameters", Letters::Parameters)])
});
/// What the command and the page both take.
pub(super) const PARAMS: &[ParamSpec] = &[SUM.spec, VALUES.spec, LETTERS.spec, OPERATION.spec];

/// A puzzle, and how its numbers were written.
pub(super) struct Statement {
    pub puzzle: Puzzle,
    pub style: Style,
}

impl Statement {
    pub fn read(
        call: &Call,
        grid: Square<Option<Value>>,
        mut style: Style,
    ) -> Result<Self, Problem> {
        let sum = SUM.given(call)?.map(|sum| sum.styling(&mut style));
        let (values, listed) = VALUES.given(call)?.unzip();
        style.merge(&listed.unwrap_or_default());
        let puzzle = Puzzle::new(grid)
            .with_constant(sum)
            .with_values(values)
            .with_operation(OPERATION.get(call)?)
            .with_letters(LETTERS.given(call)?.unwrap_or_default())
            .with_watch(call.watch().clone());
        Ok(Self { puzzle, style })
    }

    pub fn numbers(&self, lang: Lang) -> NumberStyle<'_> {
        NumberStyle { style: &self.style, operation: self.puzzle.operation(), lang }
    }
}

pub(super) fn decimal_mark(lang: Lang) -> DecimalMark {
    if lang == Lang::Fr { DecimalMark::Comma } else { DecimalMark::Point }
}

fn values(typed: Typed) -> Result<(Values, Style), Problem> {
    if let Ok(named) = typed.choice(&[("normal", Values::Normal)]) {
        return Ok((named, Style::default()));
    }
    let list = cell::read_list(typed.text, decimal_mark(typed.call.lang()));
    let (values, style) = list.map_err(|error| {
        typed.blame(match error {
            ListError::Unreadable(item) => {
                msg!("complete-error-values", typed = Arg::excerpt(&item))
            }
            ListError::Cell(item, error) => faulty_cell(&item, error),
            ListError::EmptyRange => msg!("error-empty-range"),
            ListError::TooMany => msg!("complete-error-many-values", most = Values::MAX),
        })
    })?;
    Ok((Values::List(values), style))
}

/// "“1/0” divides by zero."
pub(super) fn faulty_cell(typed: &str, error: CellError) -> Message {
    msg!("complete-error-cell", typed = Arg::excerpt(typed), fault = grid_input::cell_error(error))
}

/// Why a puzzle is not solved.
pub(crate) fn refusal(error: PuzzleError) -> Problem {
    Problem::refused(match error {
        PuzzleError::Stopped(stopped) => return stopped.into(),
        PuzzleError::Order(order) => {
            msg!("complete-error-order", order = order, most = Puzzle::MAX_ORDER)
        }
        PuzzleError::Expression(Some(place)) => {
            msg!("complete-error-expression", place = lines::place(place))
        }
        PuzzleError::Expression(None) => msg!("complete-error-expression-product"),
        PuzzleError::Tied(Some(place)) => msg!("complete-error-tied", place = lines::place(place)),
        PuzzleError::Tied(None) => msg!("complete-error-tied-sum"),
        PuzzleError::Values(ValuesError::TooFarApart { limit }) => {
            msg!("complete-error-far-values", most = limit)
        }
        PuzzleError::Values(ValuesError::ProductTooLong) => msg!("complete-error-long-product"),
        PuzzleError::Values(_) => msg!("complete-error-long-values"),
        PuzzleError::EntriesOrder(_) => msg!("error-request"),
        _ => msg!("complete-error-too-large"),
    })
}
