//! Reading a call's grid: the one way in for every command that takes one.

use recrea::magic::{Operation, Square, Value};
use recrea_document::{Block, Document, Text, Tone};
use recrea_formats::cell::{self, CellError, Notation, Style};
use recrea_formats::grid_reader::{
    self, CellFault, Cells, Comma, Grid, GridError, Ignored, Remark,
};
use recrea_formats::integer;

use crate::{Arg, Call, Choice, Lang, Message, Param, ParamSpec, Problem, Typed};

pub(crate) const FILE: Param<String> =
    Param::optional("file", "help-magic-input-file", |it| it.string()).verbatim();
const COMMA: Param<Comma> = Param::option("comma", "help-magic-input-comma", |it| {
    it.choice(&[
        ("decimal", Comma::Decimal),
        ("separator", Comma::Separator),
        ("thousands", Comma::Thousands),
    ])
});
/// What every command that reads a grid takes.
pub(crate) const PARAMS: &[ParamSpec] = &[FILE.spec, COMMA.spec];

pub(crate) const OPERATION: Param<Operation> =
    Param::option("operation", "help-magic-input-operation", |it| {
        it.choice(&[("add", Operation::Add), ("multiply", Operation::Multiply)])
    })
    .or("add");

/// How a grid was written, and what the reader left out.
pub(crate) struct GridSource {
    /// What to call its file in a message.
    pub name: Arg,
    pub style: Style,
    pub remarks: Vec<Remark>,
}

impl GridSource {
    /// What the reader left out, in sentences.
    pub(crate) fn remarks(&self, lang: Lang) -> impl Iterator<Item = Text> {
        self.remarks.iter().map(move |remark| {
            let kind = match remark {
                Remark::Labels => "labels",
                Remark::Totals => "totals",
                Remark::LastGrid => "last",
            };
            say!(lang, "magic-input-remark", kind = Choice(kind))
        })
    }

    /// The JSON `ignored`.
    #[allow(dead_code)]
    pub(crate) fn ignored(&self) -> &[Ignored] {
        &self.remarks
    }

    /// What was left out and then `other`, for `Answer::caveat`.
    #[allow(dead_code)]
    pub(crate) fn caveat(&self, other: Option<Message>) -> Option<Message> {
        other
    }

    /// One note for each remark, to show with the answer.
    pub(crate) fn notes(&self, lang: Lang) -> Document {
        Document { blocks: self.remarks(lang).map(|text| Block::Note(Tone::Muted, text)).collect() }
    }

    /// Says what is wrong with the grid, after the name of its file.
    pub(crate) fn blame(&self, reason: Message) -> Problem {
        blame(&self.name, reason)
    }
}

/// The grid of `FILE`, with `None` for a blank.
pub(crate) fn read_exact(call: &Call) -> Result<(Square<Option<Value>>, GridSource), Problem> {
    let (cells, source) = read(call, FILE.text(call))?;
    Ok((cells.into_exact().map_err(|error| problem(call, &source.name, error))?, source))
}

/// The grid of a file, or of standard input for `None`, as machine integers where it can be.
pub(crate) fn read(call: &Call, file: Option<&str>) -> Result<(Cells, GridSource), Problem> {
    let (comma, watch) = (COMMA.given(call)?, call.watch());
    let (name, grid) = match (call.open(file), file) {
        (Ok(input), _) => (input.name.clone(), grid_reader::read(input, comma, watch)),
        (Err(_), Some(typed)) if is_a_grid_itself(typed) => {
            (msg!("typed-text").into(), grid_reader::read(typed.as_bytes(), comma, watch))
        }
        (Err(problem), _) => return Err(problem),
    };
    let Grid { cells, style, remarks } = grid.map_err(|error| problem(call, &name, error))?;
    Ok((cells, GridSource { name, style, remarks }))
}

/// Whether an argument that names no file has the look of `8 1 6; 3 5 7; 4 9 2`.
fn is_a_grid_itself(typed: &str) -> bool {
    let mut words = typed.split(|sign: char| !sign.is_alphabetic());
    typed.matches([' ', ',', ';', '\n']).count() > 2 && words.all(|word| word.chars().count() < 3)
}

fn blame(name: &Arg, reason: Message) -> Problem {
    msg!("magic-input-in", name = name.clone(), reason = reason).into()
}

fn problem(call: &Call, name: &Arg, error: GridError) -> Problem {
    // The page has no options to offer.
    let options = call.host.files.is_some();
    let reason = match error {
        GridError::Io(error) => return error.into(),
        GridError::Stopped => return recrea::Stopped.into(),
        GridError::Memory(bytes) => return Problem::memory(bytes.into(), call.watch().memory()),
        GridError::Empty => msg!("magic-input-empty"),
        GridError::NoGrid => msg!("magic-input-no-grid"),
        GridError::Binary => msg!("magic-input-binary"),
        GridError::Cell { line, text, fault } => {
            msg!("magic-input-cell", line = line, text = text, fault = cell_fault(&fault, options))
        }
        GridError::Ragged { row, line, found, expected } => {
            msg!("magic-input-ragged", row = row, line = line, found = found, expected = expected)
        }
        GridError::NotSquare { rows, columns } => {
            msg!("magic-input-not-square", rows = rows, columns = columns)
        }
        GridError::AmbiguousComma { decimal, separator } => {
            msg!("magic-input-comma", decimal = decimal, separator = separator, options = options)
        }
        GridError::AmbiguousMargins { inner, outer } => {
            msg!("magic-input-margins", inner = inner, outer = outer)
        }
        GridError::Abridged { line } => msg!("magic-input-abridged", line = line),
        GridError::Entry { line } => msg!("magic-input-entry", line = line),
        GridError::Sheets(first, second) => {
            msg!("magic-input-sheets", first = Arg::excerpt(&first), second = Arg::excerpt(&second))
        }
        GridError::Workbook(detail) => msg!("magic-input-workbook", detail = Arg::excerpt(&detail)),
        GridError::BrokenNpy => msg!("magic-input-npy-broken"),
        GridError::UnsupportedNpy(kind) => msg!("magic-input-npy-kind", kind = kind),
        GridError::OrderLimit(most) => {
            msg!("magic-input-order", most = most, integers = most == grid_reader::MOST_ORDER)
        }
        GridError::SizeLimit(bytes) => msg!("magic-input-size", most = Arg::bytes(bytes as u128)),
    };
    blame(name, reason)
}

fn cell_fault(fault: &CellFault, options: bool) -> Message {
    match fault {
        CellFault::Syntax(error) => cell_error(*error),
        CellFault::Date => msg!("magic-input-cell-date"),
        CellFault::Formula => msg!("magic-input-cell-formula"),
        CellFault::Thousands => msg!("magic-input-cell-thousands", options = options),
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
        CellError::NotLinear => msg!("magic-input-cell-not-linear"),
        CellError::Exponent => msg!("magic-input-cell-exponent"),
        CellError::TooLarge => msg!("magic-input-cell-too-large", most = cell::MAX_DIGITS),
    }
}

/// The value of an option that is one cell, such as `--sum`.
pub(crate) struct TypedNumber {
    pub value: Value,
    pub style: Style,
}

impl TypedNumber {
    /// The value, once its style is merged into a grid's.
    pub(crate) fn styling(self, grid: &mut Style) -> Value {
        grid.merge(&self.style);
        self.value
    }
}

/// Reads such an option.
pub(crate) fn number(typed: Typed) -> Result<TypedNumber, Problem> {
    if let Ok((Some(value), written)) = cell::read(typed.text) {
        // `10^6` is a way to type a million, not a wish for powers in every cell.
        let style = match written.notation {
            _ if value.is_integer() => Style::default(),
            Notation::Powers => Notation::Decimal.into(),
            _ => written,
        };
        return Ok(TypedNumber { value, style });
    }
    match integer::parse(typed.text) {
        Ok(whole) if whole.bits() <= 3 * cell::MAX_DIGITS as u64 => {
            Ok(TypedNumber { value: whole.into(), style: Style::default() })
        }
        _ => {
            let (text, most) = (Arg::excerpt(typed.text), cell::MAX_DIGITS);
            Err(typed.blame(msg!("magic-not-number", typed = text, most = most)))
        }
    }
}
