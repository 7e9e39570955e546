//! Reading a call's grid: the one way in for every command that takes one.

use std::io::Read;

use recrea::magic::{AnySquare, Operation, Square, Value};
use recrea_document::{Block, Document, Tone};
use recrea_formats::cell::{self, DecimalMark, Notation, Style};
use recrea_formats::grid_reader::{Cells, Comma, Grid, Ignored, IgnoredKind, Reader};
use recrea_formats::integer;

pub(crate) use super::grid_errors::cell_error;
use super::grid_errors::{blame, problem};
use super::{NumberStyle, lines};
use crate::{Arg, Call, Choice, Lang, Message, Param, ParamSpec, Problem, Result, Typed};

pub(crate) const FILE: Param<String> =
    Param::optional("file", "help-magic-input-file", |it| it.string()).verbatim();
const COMMA: Param<Comma> = Param::option("comma", "help-magic-input-comma", |it| {
    it.choice(&[
        ("decimal", Comma::Decimal),
        ("separator", Comma::Separator),
        ("thousands", Comma::Thousands),
    ])
});
const BLANK: Param<String> =
    Param::option("blank", "help-magic-input-blank", |it| it.string()).verbatim();
/// What every command that reads a grid takes.
pub(crate) const PARAMS: &[ParamSpec] = &[FILE.spec, COMMA.spec, BLANK.spec];

pub(crate) const OPERATION: Param<Operation> =
    Param::option("operation", "help-magic-input-operation", |it| it.variant()).or("add");

/// How many titles and notes, or sheets, are quoted in a sentence.
const MOST_QUOTED: usize = 3;

pub(crate) fn decimal_mark(lang: Lang) -> DecimalMark {
    if lang == Lang::Fr { DecimalMark::Comma } else { DecimalMark::Point }
}

/// Where a grid was, how it was written, and what the reader left out.
#[derive(Default)]
pub(crate) struct GridSource {
    /// What to call its file in a message.
    name: Option<Arg>,
    pub sheet: Option<String>,
    pub line: usize,
    pub style: Style,
    /// How each cell was written, in reading order, unless all are integers.
    pub notations: Vec<Notation>,
    ignored: Vec<Ignored>,
}

impl GridSource {
    pub(crate) fn numbers(&self, operation: Operation, lang: Lang) -> NumberStyle<'_> {
        NumberStyle { style: &self.style, operation, lang }
    }

    /// The style of one cell: a decimal stays one among fractions.
    pub(crate) fn style_of(&self, index: usize) -> Style {
        let own = self.notations.get(index).copied().filter(|&own| own == Notation::Decimal);
        Style { notation: own.unwrap_or(self.style.notation), ..self.style.clone() }
    }

    /// The JSON `ignored`.
    pub(crate) fn ignored(&self) -> &[Ignored] {
        &self.ignored
    }

    /// What the reader left out, in one sentence for each kind.
    fn remarks(&self) -> Vec<Message> {
        let mut ignored = Vec::from_iter(&self.ignored);
        ignored.sort_by_key(|it| it.kind);
        let remark = |same: &[&Ignored]| {
            let quoted =
                same.iter().take(MOST_QUOTED).map(|it| msg!("magic-input-quoted", text = &it.text));
            let quoted = quoted.reduce(|first, next| msg!("magic-check-then", first, next))?;
            let (kind, more) = (Choice(IgnoredKind::into(same[0].kind)), same.len() > MOST_QUOTED);
            Some(msg!("magic-input-remark", kind, quoted, count = same.len(), more))
        };
        ignored.chunk_by(|one, other| one.kind == other.kind).filter_map(remark).collect()
    }

    /// What was left out, and then `other`.
    pub(crate) fn caveat(&self, other: impl IntoIterator<Item = Message>) -> Option<Message> {
        Message::together(self.remarks().into_iter().chain(other))
    }

    /// One note for each kind of thing left out, to show with the answer.
    pub(crate) fn notes(&self, lang: Lang) -> Document {
        self.remarks().iter().map(|it| Block::Note(Tone::Muted, lang.say(it))).collect()
    }

    /// Where the grid is in its file: "line 7".
    pub(crate) fn place(&self) -> Message {
        let sheet = Arg::excerpt(self.sheet.as_deref().unwrap_or_default());
        msg!("magic-input-place", line = self.line, sheet, has_sheet = self.sheet.is_some())
    }

    /// Says what is wrong with the grid, after the name of its file.
    pub(crate) fn blame(&self, reason: Message) -> Problem {
        blame(&self.name.clone().unwrap_or_else(|| msg!("typed-text").into()), reason)
    }

    /// Refuses a grid with a blank. If it is one of `several`, the message says which.
    pub(crate) fn full(&self, cells: Cells, several: bool) -> Result<AnySquare> {
        let grid = match cells {
            Cells::Full(square) => return Ok(square),
            Cells::Partial(grid) => grid,
        };
        let at = grid.cells().iter().position(Option::is_none).unwrap_or_default();
        let place = lines::place((at / grid.order(), at % grid.order()));
        Err(self.blame(msg!("magic-check-blank", place, several, square = self.place())))
    }
}

/// The grid of `FILE`, with `None` for a blank.
pub(crate) fn read_exact(call: &Call) -> Result<(Square<Option<Value>>, GridSource)> {
    let (cells, source) = read(call, FILE.text(call))?;
    match cells.into_exact() {
        Ok(grid) => Ok((grid, source)),
        Err(error) => Err(source.blame(super::grid_errors::reason(error, true, call)?)),
    }
}

/// The square of a file, or of standard input for `None`. It has no blank.
pub(crate) fn read_full(call: &Call, file: Option<&str>) -> Result<(AnySquare, GridSource)> {
    let (cells, source) = read(call, file)?;
    Ok((source.full(cells, false)?, source))
}

/// The one grid of a file, or of standard input for `None`.
pub(crate) fn read(call: &Call, file: Option<&str>) -> Result<(Cells, GridSource)> {
    Ok(read_all(call, file, false)?.remove(0))
}

/// The grids of a file: exactly one, or with `several` at least one.
pub(crate) fn read_all(
    call: &Call,
    file: Option<&str>,
    several: bool,
) -> Result<Vec<(Cells, GridSource)>> {
    let (comma, blank) = (COMMA.given(call)?, BLANK.text(call).map(str::trim));
    let reader =
        Reader { comma, blank, decimal_mark: decimal_mark(call.lang()), watch: call.watch() };
    let (name, input): (Arg, Box<dyn Read>) = match (call.open(file), file) {
        (Ok(input), _) => (input.name.clone(), Box::new(input)),
        (Err(_), Some(typed)) if is_a_grid_itself(typed) => {
            (msg!("typed-text").into(), Box::new(typed.as_bytes()))
        }
        (Err(problem), _) => return Err(problem),
    };
    let grids =
        if several { reader.read_all(input) } else { reader.read(input).map(|it| vec![it]) };
    let sourced = |Grid { cells, style, notations, line, sheet, ignored }| {
        (cells, GridSource { name: Some(name.clone()), sheet, line, style, notations, ignored })
    };
    Ok(grids.map_err(|error| problem(call, &name, error))?.into_iter().map(sourced).collect())
}

/// Whether an argument that names no file has the look of `8 1 6; 3 5 7; 4 9 2`.
fn is_a_grid_itself(typed: &str) -> bool {
    let mut words = typed.split(|sign: char| !sign.is_alphabetic());
    typed.matches([' ', ',', ';', '\n']).count() > 2
        && (words.all(|word| word.chars().count() < 3) || typed.matches([';', '\n']).count() > 1)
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
pub(crate) fn number(typed: Typed) -> Result<TypedNumber> {
    if let Ok((Some(value), written)) = cell::read_with(typed.text, decimal_mark(typed.call.lang()))
    {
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
            Err(typed.blame(msg!("magic-not-number", typed = text, most)))
        }
    }
}
