//! Choosing how to read a text: whichever separators give a square.

use super::fields::{self, Row, Separator};
use super::frame::{self, Frame, Region};
use super::layout::Edges;
use super::parts::{self, FilePart, TableReader};
use super::{Comma, GridError, IgnoredKind, Reader, Result, cells, check_memory, entries};

/// The parts of a text, in order.
pub(super) fn read(text: &str, reader: &Reader) -> Result<Vec<FilePart>> {
    if text.trim().is_empty() {
        return Err(GridError::Empty);
    }
    let breaks = text.bytes().filter(|byte| matches!(byte, b'\n' | b'\r' | b';')).count();
    check_memory(96 * text.len() as u64 + 400 * breaks as u64, reader.watch)?;
    let parts_of = |in_comments| -> Result<_> {
        let (regions, left_out) = frame::regions(text, in_comments, reader)?;
        let mut parts = vec![FilePart::left_out(left_out)];
        for region in &regions {
            parts.extend(read_region(region, reader)?);
        }
        Ok(parts)
    };
    let has_table = |parts: &Vec<FilePart>| parts.iter().any(|part| part.is_table);
    let parts = parts_of(false)?;
    let has_comments = parts[0].ignored.iter().any(|it| it.kind == IgnoredKind::Title);
    let commented = (has_comments && !has_table(&parts)).then(|| parts_of(true)).transpose()?;
    Ok(commented.filter(has_table).unwrap_or(parts))
}

fn read_region(region: &Region, reader: &Reader) -> Result<Vec<FilePart>> {
    if let Some(rows) = entries::read(&region.lines, reader) {
        let grid = rows.and_then(|rows| cells::read(rows, Separator::Spaces, false, reader));
        return Ok(vec![FilePart::table(grid)]);
    }
    let edges = if region.frame == Frame::None { Edges::Unknown } else { Edges::Blanks };
    // The first square with commas inside cells, and the first with commas between them.
    let mut squares: [Option<FilePart>; 2] = [None, None];
    // Failing that, the cutting that finds the most, or else that makes sense of the most.
    let mut best: Option<(usize, usize, Vec<FilePart>)> = None;
    for (row_end, between) in cuttings(region, reader.comma) {
        let square = &mut squares[usize::from(between.takes_commas())];
        if square.is_some() {
            continue;
        }
        reader.watch.check()?;
        let rows = fields::cut(&region.lines, row_end, between, reader);
        let understood = understood(&rows);
        let mut parts = TableReader { edges, between, stored: false, reader }.parts(rows)?;
        let found = parts::cells_found(&parts);
        if parts.len() == 1 && found > 1 {
            *square = parts.pop();
        } else if best.as_ref().is_none_or(|best| {
            // A less likely cutting has the last word only if it does clearly better.
            found > best.0 || (found == best.0 && 2 * understood > 3 * best.1)
        }) {
            best = Some((found, understood, parts));
        }
    }
    // Only a comma between two digits can be a decimal mark.
    let is_mark = |it: &[u8]| matches!(it, [b'0'..=b'9', b',', b'0'..=b'9']);
    let has_mark = region.lines.iter().any(|line| line.text.as_bytes().windows(3).any(is_mark));
    let square = match squares {
        [Some(inside), Some(between)] if !has_mark && inside.area < between.area => Some(between),
        [Some(FilePart { grid: Ok(one), .. }), Some(FilePart { grid: Ok(other), .. })]
            if one.cells != other.cells =>
        {
            let (decimal, separator) = (one.cells.order(), other.cells.order());
            return Ok(vec![FilePart::table(Err(GridError::AmbiguousComma {
                decimal,
                separator,
            }))]);
        }
        [inside, between] => inside.or(between),
    };
    let (found, _, parts) = best.unwrap_or_default();
    Ok(square.filter(|square| square.area >= found).map_or(parts, |square| vec![square]))
}

/// The ends of rows and the separators that are worth trying, the likeliest first.
fn cuttings(region: &Region, comma: Option<Comma>) -> Vec<(Option<&'static str>, Separator)> {
    let texts = || region.lines.iter().map(|line| &line.text);
    let count = |sign: &str| texts().filter(|text| text.contains(sign)).count();
    if region.frame == Frame::Cells {
        return vec![(None, Separator::TAB)];
    }
    let ends = match count(";") {
        0 => vec![None],
        1 => vec![Some(";"), None],
        _ => vec![None, Some(";")],
    };
    let ends = [" / ", "|", "\\n"].into_iter().filter(|end| count(end) > 0).map(Some).chain(ends);

    // `8/1/6` and `8-1-6` are rows only where every line is like them, and none is a date.
    let parts_all = |sign: char| {
        let is_short = |cell: &str| (1..4).contains(&cell.len());
        let is_row =
            |it: &String| it.matches(sign).count() > 1 && it.trim().split(sign).all(is_short);
        region.lines.len() > 2 && texts().all(is_row)
    };
    let separators = [
        (Separator::TAB, count("\t") > 0),
        (Separator::Sign(b';'), count(";") > 0),
        (Separator::Sign(b','), count(",") > 0),
        (Separator::Spaces, true),
        (Separator::SpacesAndCommas, count(",") > 0),
        (Separator::WideSpaces, count("  ") > 1),
        (Separator::Text(" / "), count(" / ") > 1),
        (Separator::Sign(b'&'), count("&") > 1),
        (Separator::AllSpaces, count("-") + count("*") + count("·") + count("–") > 0),
        (Separator::Text(" - "), count(" - ") > 1),
        (Separator::Text("/"), parts_all('/')),
        (Separator::Text("-"), parts_all('-')),
    ];
    let is_allowed = |it: Separator| match comma {
        Some(Comma::Separator) => it.takes_commas() || it == Separator::TAB || count(",") == 0,
        // Quotes keep the commas of a cell apart from those of a CSV file.
        Some(_) => !it.takes_commas() || count("\"") > 0,
        None => true,
    };
    let separators = separators.iter().filter(|&&(it, is_seen)| is_seen && is_allowed(it));
    ends.flat_map(|end| separators.clone().map(move |&(between, _)| (end, between))).collect()
}

/// How much of the text a cutting makes sense of: its error is then the one to report.
fn understood(rows: &[Row]) -> usize {
    let cells = rows.iter().flat_map(|row| &row.fields).filter(|field| field.kind.is_cell());
    cells.map(|field| field.text.chars().filter(|sign| !matches!(sign, ' ' | ',')).count()).sum()
}
