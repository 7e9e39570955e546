//! What an exercise says besides its grid, read from a call.

use recrea::magic::{Letters, Property, Puzzle, PuzzleError, Square, Value, Values, ValuesError};
use recrea_document::Text;
use recrea_formats::cell::{self, CellError, ListError, Style};

use crate::shared::grid_input::{self, OPERATION, TypedNumber, decimal_mark};
use crate::shared::{NumberStyle, lines};
use crate::{Arg, Call, Lang, Message, Param, ParamSpec, Problem, Result, Typed};

const SUM: Param<TypedNumber> = Param::option("sum", "help-magic-complete-sum", grid_input::number);
pub(super) const VALUES: Param<(Values, Style)> =
    Param::option("values", "help-magic-complete-values", values);
const LETTERS: Param<Letters> = Param::option("letters", "help-magic-complete-letters", |it| {
    it.choice(&[("unknowns", Letters::Unknowns), ("parameters", Letters::Parameters)])
});
const REPEATS: Param = Param::flag("repeats", "help-magic-complete-repeats");
const SEMIMAGIC: Param = Param::flag("semimagic", "help-magic-complete-semimagic");
const REQUIRE: Param<Vec<Property>> =
    Param::option("require", "help-magic-complete-require", |it| it.list(Typed::variant))
        .repeated();
/// What the command and the page both take.
pub(super) const PARAMS: &[ParamSpec] = &[
    SUM.spec,
    VALUES.spec,
    REPEATS.spec,
    REQUIRE.spec,
    SEMIMAGIC.spec,
    LETTERS.spec,
    OPERATION.spec,
];

/// Refuses a parameter that is given without the one that it qualifies.
pub(super) fn needs<A, B>(param: &Param<A>, other: &Param<B>, call: &Call) -> Result {
    if param.is_given(call) && !other.is_given(call) {
        return Err(param.blame(call, msg!("complete-error-needs", other = other.label(call))));
    }
    Ok(())
}

/// A puzzle, and how its numbers were written.
pub(super) struct TypedPuzzle {
    pub puzzle: Puzzle,
    pub style: Style,
}

impl TypedPuzzle {
    pub fn read(call: &Call, grid: Square<Option<Value>>, mut style: Style) -> Result<Self> {
        needs(&REPEATS, &VALUES, call)?;
        SEMIMAGIC.excludes(&REQUIRE, call)?;
        let sum = SUM.given(call)?.map(|sum| sum.styling(&mut style));
        let (values, listed) = VALUES.given(call)?.unzip();
        style.merge(&listed.unwrap_or_default());
        let puzzle = Puzzle::new(grid)
            .with_constant(sum)
            .with_values(values)
            .with_repeats(REPEATS.is_given(call))
            .with_free_diagonals(SEMIMAGIC.is_given(call))
            .requiring(REQUIRE.all(call)?.concat())
            .with_operation(OPERATION.get(call)?)
            .with_letters(LETTERS.given(call)?.unwrap_or_default())
            .with_watch(call.watch().clone());
        Ok(Self { puzzle, style })
    }

    pub fn numbers(&self, lang: Lang) -> NumberStyle<'_> {
        NumberStyle { style: &self.style, operation: self.puzzle.operation(), lang }
    }
}

fn values(typed: Typed) -> Result<(Values, Style)> {
    if let Ok(named) = typed.choice(&[
        ("normal", Values::Normal),
        ("positive", Values::Positive),
        ("primes", Values::Primes),
    ]) {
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

impl From<PuzzleError> for Problem {
    fn from(error: PuzzleError) -> Self {
        Self::refused(match error {
            PuzzleError::Stopped(stopped) => return stopped.into(),
            PuzzleError::Order(order) if order <= Puzzle::MAX_ORDER => {
                msg!("complete-error-order-property", order, most = Puzzle::MAX_ORDER_WITH_PROPERTY)
            }
            PuzzleError::Order(order) => {
                msg!("complete-error-order", order, most = Puzzle::MAX_ORDER)
            }
            PuzzleError::Expression(Some(place)) => {
                msg!("complete-error-expression", place = lines::place(place))
            }
            PuzzleError::Expression(None) => msg!("complete-error-expression-product"),
            PuzzleError::Tied(Some(place)) => {
                msg!("complete-error-tied", place = lines::place(place))
            }
            PuzzleError::Tied(None) => msg!("complete-error-tied-sum"),
            PuzzleError::Values(ValuesError::TooFarApart { limit }) => {
                msg!("complete-error-far-values", most = limit)
            }
            PuzzleError::Values(ValuesError::ProductTooLong) => msg!("complete-error-long-product"),
            PuzzleError::Values(ValuesError::TooMany { limit }) => {
                msg!("complete-error-endless", most = limit)
            }
            PuzzleError::NotLinear => msg!("complete-error-not-linear"),
            PuzzleError::OpenConstant => msg!("complete-error-open-constant"),
            PuzzleError::Property(property) => {
                msg!("complete-error-property", property = Text::code(property.name()))
            }
            PuzzleError::PairsOfFactors => msg!("complete-error-pairs-of-factors"),
            PuzzleError::Values(_) => msg!("complete-error-long-values"),
            PuzzleError::EntriesOrder(_) => msg!("error-request"),
            _ => msg!("complete-error-too-large"),
        })
    }
}
