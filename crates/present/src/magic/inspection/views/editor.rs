//! The page's editor: a grid as it is being typed, with its totals and its properties.

use std::io::Write;

use recrea::magic::{AnySquare, Inspection, Place, Property, Square, Value};
use recrea_document::render::html;
use recrea_document::{Block, Document, Text, Tone};
use recrea_formats::cell::{self, DecimalMark, Style};
use serde::Serialize;
use ts_rs::TS;

use super::line_totals::LineTotalView;
use crate::magic::inspection::findings::{Findings, inspect};
use crate::shared::grid_input::{self, GridSource, OPERATION};
use crate::shared::{GridOutput, lines, property};
use crate::{Arg, Call, Format, Lang, Message, Output, Param, Problem, Result, Typed, View};

/// The greatest order that the editor shows.
pub(super) const MOST_ORDER: usize = 16;

/// The texts in reading order, apart by semicolons.
pub(super) const CELLS: Param<EditorGrid> = Param::option("cells", "", EditorGrid::read).verbatim();
/// The same, as they were before a swap.
pub(super) const BEFORE: Param<EditorGrid> =
    Param::option("before", "", EditorGrid::read).verbatim();
pub(super) const PROPERTY: Param<Property> = Param::option("property", "", |it| it.variant());
pub(super) const FILE_FORMAT: Param<Format> = Param::option("as", "", |it| {
    it.among(&[Format::Csv, Format::Latex, Format::Svg], Format::name)
});

pub(super) struct EditorGrid {
    values: Square<Option<Value>>,
    source: GridSource,
    /// The cells that cannot be read, in reading order, and why.
    mistakes: Vec<(usize, Message)>,
}

fn too_large() -> Problem {
    msg!("magic-draft-too-large", most = MOST_ORDER).into()
}

impl EditorGrid {
    fn read(typed: Typed) -> Result<Self> {
        let texts = typed.text.split(';').take(MOST_ORDER * MOST_ORDER + 1).collect();
        let texts: Square<&str> = Square::from_cells(texts).ok_or_else(too_large)?;
        let mark = DecimalMark::shown_by(texts.cells().iter().copied());
        let mark = mark.unwrap_or(grid_input::decimal_mark(typed.call.lang()));
        let (mut source, mut mistakes) = (GridSource::default(), Vec::new());
        let values = texts.map(|text| {
            let at = source.notations.len();
            let read = cell::read_with(text, mark).map_err(|error| {
                let place = lines::place((at / texts.order(), at % texts.order()));
                let (text, fault) = (Arg::excerpt(text), grid_input::cell_error(error));
                msg!("magic-draft-mistake", place, text, fault)
            });
            let (value, style) = read.unwrap_or_else(|mistake| {
                mistakes.push((at, mistake));
                (None, Style::default())
            });
            source.style.merge(&style);
            source.notations.push(style.notation);
            value
        });
        Ok(Self { values, source, mistakes })
    }

    /// Its check, once every cell is filled.
    fn inspection(&self, call: &Call) -> Result<Option<Inspection>> {
        self.values.filled().map(|square| inspect(AnySquare::from(square), call)).transpose()
    }
}

#[derive(Default, Serialize, TS)]
pub(super) struct EditorView {
    lines: Vec<LineTotalView>,
    mistakes: Vec<usize>,
    verdict: String,
    details: String,
    survivors: String,
    properties: Vec<PropertyView>,
    groups: Vec<GroupView>,
}

#[derive(Serialize, TS)]
struct PropertyView {
    name: &'static str,
    label: String,
    meaning: String,
    /// Why the square lacks it, if it does.
    reason: Option<String>,
}

#[derive(Serialize, TS)]
struct GroupView {
    cells: Vec<usize>,
    html: String,
    agrees: bool,
}

impl View for EditorView {
    fn of(call: &Call) -> Result<Self> {
        let (grid, operation, lang) = (CELLS.get(call)?, OPERATION.get(call)?, call.lang());
        let numbers = grid.source.numbers(operation, lang);
        let totals = grid.values.line_totals(operation, None);
        let lines = totals.iter().map(|line| LineTotalView::new(line, numbers)).collect();
        let Some(inspection) = &grid.inspection(call)? else {
            let blanks = grid.values.cells().iter().filter(|cell| cell.is_none()).count();
            let verdict = match grid.mistakes.first() {
                Some((_, mistake)) => Block::Note(Tone::Bad, lang.say(mistake)),
                None => Block::Note(Tone::Muted, say!(lang, "magic-draft-blanks", count = blanks)),
            };
            let verdict = html::fragment(&verdict.into());
            let mistakes = grid.mistakes.iter().map(|&(at, _)| at).collect();
            return Ok(Self { lines, mistakes, verdict, ..Self::default() });
        };
        let (findings, order) =
            (Findings { inspection, source: &grid.source, lang }, grid.values.order());
        let mut details = findings.faults(false);
        details.blocks.extend(findings.repeats());
        let before =
            BEFORE.given(call)?.map(|before| before.inspection(call)).transpose()?.flatten();
        let property = |&it: &Property| PropertyView {
            name: it.name(),
            label: lang.say(&property::name(it)).to_string(),
            meaning: lang.say(&property::meaning(it, order)).to_string(),
            reason: findings.shortfall(it).map(|reason| html::text(&lang.say(&reason))),
        };
        Ok(Self {
            lines,
            mistakes: Vec::new(),
            verdict: html::fragment(&findings.verdict().into()),
            details: html::fragment(&details),
            survivors: before
                .map(|before| survivors(&before, inspection, lang))
                .unwrap_or_default(),
            properties: Property::ALL.iter().filter(|it| it.fits(order)).map(property).collect(),
            groups: PROPERTY.given(call)?.map(|it| groups(it, findings)).unwrap_or_default(),
        })
    }
}

/// What a swap kept, lost and gained.
fn survivors(was: &Inspection, now: &Inspection, lang: Lang) -> String {
    let mut document = Document::default();
    for (key, tone, change) in [
        ("magic-draft-kept", Tone::Good, (true, true)),
        ("magic-draft-lost", Tone::Bad, (true, false)),
        ("magic-draft-gained", Tone::Accent, (false, true)),
    ] {
        let changed = Property::ALL.iter().filter(|&&it| (was.has(it), now.has(it)) == change);
        let names: Vec<_> = changed.map(|&it| lang.say(&property::quality(it))).collect();
        if !names.is_empty() {
            document.note(tone, say!(lang, key, properties = lang.all_of(names)));
        }
    }
    html::fragment(&document)
}

/// The groups of cells that a property is about; or, as one group, the cells that keep it from holding.
fn groups(property: Property, findings: Findings) -> Vec<GroupView> {
    let (inspection, n) = (findings.inspection, findings.inspection.square().order());
    let view = |places: &[Place], text: Text, agrees| GroupView {
        cells: places.iter().map(|(row, column)| row * n + column).collect(),
        html: html::text(&text),
        agrees,
    };
    if !matches!(property, Property::Normal | Property::Prime) {
        let groups = inspection.groups(property).into_iter();
        return groups
            .map(|(it, agrees)| {
                view(&it.places, findings.calculation(&it, property.power()), agrees)
            })
            .collect();
    }
    let strays = inspection.strays(property);
    let text = match property {
        Property::Prime => say!(findings.lang, "magic-draft-not-primes", count = strays.len()),
        _ => say!(findings.lang, "magic-draft-strays", count = strays.len(), cells = n * n),
    };
    let all = Vec::from_iter((0..n * n).map(|at| (at / n, at % n)));
    vec![view(if strays.is_empty() { &all } else { &strays }, text, strays.is_empty())]
}

/// The texts to put in the cells for a paste, and what was left out.
#[derive(Serialize, TS)]
pub(super) struct EditorPaste {
    cells: Vec<String>,
    notes: String,
}

impl View for EditorPaste {
    fn of(call: &Call) -> Result<Self> {
        let (grid, source) = grid_input::read_exact(call)?;
        if grid.order() > MOST_ORDER {
            return Err(too_large());
        }
        let point = if source.style.comma || call.lang() == Lang::Fr { "," } else { "." };
        let text = |(at, cell): (usize, &Option<Value>)| {
            let text =
                cell.as_ref().map(|value| source.style_of(at).write(value)).unwrap_or_default();
            text.replace('.', point).replace('*', "×")
        };
        let notes = source.caveat(None).map(|notes| call.lang().say(&notes).to_string());
        Ok(Self {
            cells: grid.cells().iter().enumerate().map(text).collect(),
            notes: notes.unwrap_or_default(),
        })
    }
}

/// The grid as a file to download.
#[derive(Serialize, TS)]
pub(super) struct EditorFile(String);

impl View for EditorFile {
    fn of(call: &Call) -> Result<Self> {
        let (grid, mut file) = (CELLS.get(call)?, Vec::new());
        if let Some((_, mistake)) = grid.mistakes.first() {
            return Err(mistake.clone().into());
        }
        let mut out = Output::new(&mut file, call);
        out.format = FILE_FORMAT.get(call)?;
        GridOutput::values(&grid.values, &grid.source.style).write(&mut out)?;
        out.flush()?;
        Ok(Self(String::from_utf8_lossy(&file).into()))
    }
}
