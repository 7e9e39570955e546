//! Why a file is no grid, in words.

use recrea_formats::cell::{self, CellError};
use recrea_formats::grid_reader::{self, CellFault, GridError};

use super::lines;
use crate::{Arg, Call, Message, Problem};

pub(super) fn blame(name: &Arg, reason: Message) -> Problem {
    msg!("magic-input-in", name = name.clone(), reason).into()
}

pub(super) fn problem(call: &Call, name: &Arg, error: GridError) -> Problem {
    // The page has no options to offer.
    reason(error, call.host.files.is_some(), call)
        .map_or_else(|problem| problem, |it| blame(name, it))
}

/// What is wrong with the grid, unless the fault is not the grid's.
pub(crate) fn reason(error: GridError, options: bool, call: &Call) -> Result<Message, Problem> {
    Ok(match error {
        GridError::Io(error) => return Err(error.into()),
        GridError::Stopped => return Err(recrea::Stopped.into()),
        GridError::Memory(bytes) => {
            return Err(Problem::memory(bytes.into(), call.watch().memory()));
        }
        GridError::InSheet(sheet, error) => {
            msg!(
                "magic-input-in-sheet",
                sheet = Arg::excerpt(&sheet),
                reason = reason(*error, options, call)?
            )
        }
        GridError::Several { count, lines: [first, second] } => {
            msg!("magic-input-several", count, first, second, options)
        }
        GridError::Merged(place) => msg!("magic-input-merged", place = lines::place(place)),
        GridError::Empty => msg!("magic-input-empty"),
        GridError::NoGrid => msg!("magic-input-no-grid"),
        GridError::Binary => msg!("magic-input-binary"),
        GridError::Cell { line, text, fault } => {
            msg!("magic-input-cell", line, text, fault = cell_fault(&fault, options))
        }
        GridError::Ragged { row, line, found, expected } => {
            msg!("magic-input-ragged", row, line, found, expected)
        }
        GridError::NotSquare { rows, columns } => {
            msg!("magic-input-not-square", rows, columns)
        }
        GridError::AmbiguousComma { decimal, separator } => {
            msg!("magic-input-comma", decimal, separator, options)
        }
        GridError::AmbiguousMargins { inner, outer } => {
            msg!("magic-input-margins", inner, outer)
        }
        GridError::Abridged { line } => msg!("magic-input-abridged", line),
        GridError::Entry { line } => msg!("magic-input-entry", line),
        GridError::Sheets(first, second) => {
            msg!("magic-input-sheets", first = Arg::excerpt(&first), second = Arg::excerpt(&second))
        }
        GridError::Workbook(detail) => msg!("magic-input-workbook", detail = Arg::excerpt(&detail)),
        GridError::BrokenNpy => msg!("magic-input-npy-broken"),
        GridError::UnsupportedNpy(kind) => msg!("magic-input-npy-kind", kind),
        GridError::OrderLimit(most) => {
            msg!("magic-input-order", most, integers = most == grid_reader::MOST_ORDER)
        }
        GridError::SizeLimit(bytes) => msg!("magic-input-size", most = Arg::bytes(bytes as u128)),
    })
}

fn cell_fault(fault: &CellFault, options: bool) -> Message {
    match fault {
        CellFault::Syntax(error) => cell_error(*error),
        CellFault::Date => msg!("magic-input-cell-date"),
        CellFault::SpreadsheetError => msg!("magic-input-cell-error"),
        CellFault::Formula => msg!("magic-input-cell-formula"),
        CellFault::Thousands => msg!("magic-input-cell-thousands", options),
        CellFault::Brackets => msg!("magic-input-cell-brackets"),
        CellFault::NotInteger => {
            msg!("magic-input-cell-not-integer", most = grid_reader::MOST_EXACT_ORDER)
        }
    }
}

/// What follows a quoted text that is not a cell: "divides by zero."
pub(crate) fn cell_error(error: CellError) -> Message {
    match error {
        CellError::Unreadable => msg!("magic-input-cell-unreadable"),
        CellError::DivisionByZero => msg!("magic-input-cell-zero"),
        CellError::NotPolynomial => msg!("magic-input-cell-not-polynomial"),
        CellError::Root => msg!("magic-input-cell-root"),
        CellError::Exponent => msg!("magic-input-cell-exponent"),
        CellError::TooLarge => msg!("magic-input-cell-too-large", most = cell::MAX_DIGITS),
    }
}
