//! Checks a recipe, and words why it is refused.

use std::fmt::Display;

use recrea::exercise::{Error, Kind, Picks, SheetPart, SquareToComplete, Worksheet};
use recrea::magic::{Operation, Square};
use recrea_document::{Booklet, Paper, Print};
use recrea_formats::cell::{self, Style};

use super::flags::{self, MAX_COPIES};
use super::job::{MAX_OWN_ORDER, MAX_PARTS, PrintJob};
use super::recipe::RecipePart;
use super::task::Voice;
use crate::shared::{grid_input, lines};
use crate::{Arg, Call, Choice, Lang, Message, Param, Problem, Result};

/// A recipe's value is read as its flag's is.
fn read<T>(call: &Call, flag: &Param<T>, it: Option<impl ToString>) -> Result<Option<T>> {
    it.map(|value| flag.parse(call, &value.to_string())).transpose()
}

fn read_all<T>(call: &Call, flag: &Param<Vec<T>>, all: &[impl Display]) -> Result<Vec<T>> {
    if all.is_empty() { Ok(Vec::new()) } else { flag.parse(call, &flags::list(all)) }
}

impl<'a> PrintJob<'a> {
    pub fn read(call: &'a Call<'a>) -> Result<Self> {
        let (recipe, lang) = (flags::recipe(call)?, call.lang());
        if !(1..=MAX_PARTS).contains(&recipe.parts.len()) {
            return Err(msg!("worksheet-error-parts", most = MAX_PARTS).into());
        }
        let (mut worksheet, mut parts) = (Worksheet::default(), Vec::new());
        for (number, written) in (1..).zip(&recipe.parts) {
            let (part, style) = part(call, written, number)?;
            worksheet.parts.push(part);
            parts.push((flags::INSTRUCTIONS.parse(call, &written.instructions)?, style));
        }
        worksheet.class = read(call, &flags::CLASS, recipe.class.as_ref())?;
        worksheet.levels = read_all(call, &flags::LEVEL, &recipe.levels)?;
        worksheet.sizes = read_all(call, &flags::COPIES, &recipe.copies)?;
        (worksheet.rising, worksheet.test, worksheet.example) =
            (recipe.rising, recipe.test, recipe.example);
        worksheet.half_side = read(call, &flags::PER_PAGE, recipe.per_page)? == Some(2);
        worksheet.first_edition = read(call, &flags::EDITION, recipe.edition)? == Some(1);
        let brackets = read(call, &flags::SIGNS, recipe.signs.as_ref())? == Some("brackets");
        let large = read(call, &flags::PRINT, recipe.print.as_ref())? == Some("large");
        let print = if large { Print::Large } else { Print::Usual };
        let (class, ruled) = (worksheet.class, !worksheet.half_side);
        let voice = Voice { lang, class, brackets, print, ruled, ..Voice::default() };
        let paper: Paper = read(call, &flags::PAPER, recipe.paper.as_ref())?.unwrap_or_default();
        let title = Some(flags::TITLE.parse(call, &recipe.title)?).filter(|it| !it.is_empty());
        let title = title.unwrap_or_else(|| usual_title(&worksheet, lang));
        let total = total(call, &worksheet)?;
        if recipe.no_key && recipe.key_only {
            return Err(msg!("worksheet-error-nothing").into());
        }
        // Before a byte is written. Any version of a test may be one too many.
        let all = worksheet.handouts().map_err(|it| problem(call, it))?;
        for copy in all.take(if recipe.test { total } else { 1 }) {
            call.watch().check()?;
            copy.map_err(|it| problem(call, it))?;
        }
        Ok(Self {
            booklet: Booklet { title, language: lang.code(), paper },
            instructions: flags::INSTRUCTIONS.parse(call, &recipe.instructions)?,
            answers_only: read(call, &flags::KEY, recipe.key.as_ref())? == Some("answers"),
            wanted: 1..=total,
            watch: call.watch(),
            recipe,
            worksheet,
            parts,
            voice,
            total,
        })
    }
}

/// By default each group has one copy, or two versions of a test.
fn total(call: &Call, worksheet: &Worksheet) -> Result<usize> {
    let (groups, sizes) = (worksheet.levels.len().max(1), worksheet.sizes.len());
    let total = match worksheet.sizes.iter().sum() {
        0 => groups * (1 + usize::from(worksheet.test)),
        total => total,
    };
    let reason = if sizes > 1 && sizes != groups {
        msg!("worksheet-error-groups", sizes, groups)
    } else if total > MAX_COPIES as usize {
        msg!("worksheet-error-copies", total, most = MAX_COPIES)
    } else {
        return Ok(total);
    };
    Err(flags::COPIES.blame(call, reason))
}

fn part(call: &Call, written: &RecipePart, number: usize) -> Result<(SheetPart, Option<Style>)> {
    let [kind] = flags::KIND.parse(call, &written.kind)?[..] else {
        return Err(msg!("worksheet-error-picks").into());
    };
    let seed = Some(&written.seed).filter(|seed| !seed.is_empty());
    let mut part = SheetPart::new(kind, read(call, &flags::SEED, seed)?.unwrap_or(0));
    part.count = read(call, &flags::COUNT, written.count)?;
    part.picks = Some(Picks { steps: written.steps.clone(), shown: written.shown.clone() })
        .filter(|picks| *picks != Picks::default());
    part.level = read_all(call, &flags::LEVEL, written.level.as_slice())?.pop();
    part.order = read(call, &flags::ORDER, written.order)?;
    part.numbers = read_all(call, &flags::NUMBERS, &written.numbers)?;
    (part.unsigned, part.places) = (written.unsigned, written.places.clone());
    part.operation = read(call, &flags::OPERATION, written.operation.as_ref())?;
    part.max = read(call, &flags::MAX, written.max)?;
    part.normal = read(call, &flags::VALUES, written.values.as_ref())?.is_some();
    part.method = read(call, &flags::METHOD, written.method.as_ref())?;
    if written.grid.is_empty() {
        return Ok((part, None));
    }
    let blame = |reason: Message| msg!("worksheet-error-grid", number, reason);
    let (own, style) = own_square(call, written, &part).map_err(|it| blame(it.message))?;
    (part.kind, part.own) = (Kind::MagicComplete, Some(own));
    Ok((part, Some(style)))
}

fn own_square(
    call: &Call,
    written: &RecipePart,
    part: &SheetPart,
) -> Result<(SquareToComplete, Style)> {
    let (order, mut style) = (written.grid.len(), Style::default());
    let mut read = |typed: &str, name: Message| {
        let (value, own) =
            cell::read_with(typed, grid_input::decimal_mark(call.lang())).map_err(|error| {
                let (typed, fault) = (Arg::excerpt(typed), grid_input::cell_error(error));
                msg!("worksheet-error-cell", name, typed, fault)
            })?;
        style.merge(&own);
        Ok::<_, Problem>(value)
    };
    let fits =
        (3..=MAX_OWN_ORDER).contains(&order) && written.grid.iter().all(|row| row.len() == order);
    let cells = written.grid.iter().flatten().enumerate().filter(|_| fits);
    let cells = cells.map(|(at, typed)| read(typed, lines::place((at / order, at % order))));
    let grid = Square::from_cells(cells.collect::<Result<_, _>>()?).filter(|_| fits);
    let grid = grid.ok_or_else(|| msg!("worksheet-error-shape", most = MAX_OWN_ORDER))?;
    let sum = read(&written.sum, msg!("worksheet-constant", operation = Choice("add")))?;
    let own = SquareToComplete::new(grid, sum, part.operation.unwrap_or_default(), part.normal);
    Ok((own.map_err(|it| problem(call, it))?, Style { comma: false, ..style }))
}

fn usual_title(worksheet: &Worksheet, lang: Lang) -> String {
    let mut subjects = worksheet.parts.iter().filter_map(|part| part.kind.name().split('-').next());
    let subject = subjects.next().filter(|&first| subjects.all(|other| other == first));
    say!(lang, "worksheet-title", subject = Choice(subject.unwrap_or("other"))).to_string()
}

fn problem(call: &Call, error: Error) -> Problem {
    match error {
        Error::Operation(_, Operation::Add) => {
            flags::OPERATION.blame(call, msg!("worksheet-error-powers"))
        }
        Error::Operation(..) => flags::OPERATION.blame(call, msg!("worksheet-error-expressions")),
        Error::Method(method, order) => {
            let orders = msg!(format!("magic-method-{method}-orders"));
            let method = msg!(format!("magic-method-{method}"));
            msg!("worksheet-error-method", method, order, orders).into()
        }
        Error::Max(least) => flags::MAX.blame(call, msg!("worksheet-error-max", least)),
        Error::MaxOfPowers => flags::MAX.blame(call, msg!("worksheet-error-max-powers")),
        Error::Normal => flags::VALUES.blame(call, msg!("worksheet-error-normal")),
        Error::FirstEdition => flags::EDITION.blame(call, msg!("worksheet-error-edition")),
        Error::NoBlank => msg!("worksheet-error-no-blank").into(),
        Error::NoSolution => msg!("worksheet-error-no-solution").into(),
        Error::Puzzle(_) => msg!("worksheet-error-unsolved").into(),
        other => exhausted(other),
    }
}

pub(super) fn exhausted(error: Error) -> Problem {
    Problem::refused(match error {
        Error::Exhausted(kind) => {
            msg!("worksheet-error-exhausted", kind = msg!(format!("page-worksheet-{kind}")))
        }
        Error::Unequal(most) => msg!("worksheet-error-unequal", most),
        _ => msg!("worksheet-error-picks"),
    })
}
