//! Choosing how to read a text: whichever separators give a square.

use super::fields::{self, Row, Separator};
use super::frame::{self, Frame, Region};
use super::layout::Edges;
use super::parts::{self, Part, Table};
use super::{Comma, GridError, Ignored, IgnoredKind, Reader, cells, check_memory, entries};

/// The parts of a text, in order.
pub(super) fn read(text: &str, reader: &Reader) -> Result<Vec<Part>, GridError> {
    if text.trim().is_empty() {
        return Err(GridError::Empty);
    }
    let breaks = text.bytes().filter(|byte| matches!(byte, b'\n' | b'\r' | b';')).count();
    check_memory(96 * text.len() as u64 + 400 * breaks as u64, reader.watch)?;
    let (parts, has_comments) = parts_of(text, false, reader)?;
    if has_comments && !parts.iter().any(|part| part.is_table) {
        let (commented, _) = parts_of(text, true, reader)?;
        if commented.iter().any(|part| part.is_table) {
            return Ok(commented);
        }
    }
    Ok(parts)
}

fn parts_of(
    text: &str,
    in_comments: bool,
    reader: &Reader,
) -> Result<(Vec<Part>, bool), GridError> {
    let (mut regions, mut left_out) = frame::regions(text, in_comments, reader)?;
    let has_comments = !left_out.is_empty();
    // `magic build --steps` draws its stages among bullets, and its square last.
    let drawn = |region: &Region| region.frame != Frame::None;
    if let Some(last) = regions.iter().rposition(drawn)
        && (regions[..last].iter().any(drawn) || text.contains("══\n\n"))
        && text.contains("\n  • ")
        && text.contains("\n┌")
    {
        regions.drain(..last);
        left_out.push(Ignored::new(IgnoredKind::Stages, 1, ""));
    }
    let mut parts = vec![Part::left_out(left_out)];
    for region in &regions {
        parts.extend(read_region(region, reader)?);
    }
    Ok((parts, has_comments))
}

fn read_region(region: &Region, reader: &Reader) -> Result<Vec<Part>, GridError> {
    if let Some(rows) = entries::read(&region.lines, reader) {
        return Ok(vec![Part::table(
            rows.and_then(|rows| cells::read(rows, Separator::Spaces, false, reader)),
        )]);
    }
    let edges = if region.frame == Frame::None { Edges::Unknown } else { Edges::Blanks };
    // The first square with commas inside cells, and the first with commas between them.
    let mut squares: [Option<Part>; 2] = [None, None];
    // Failing that, the cutting that finds the most, or else that makes sense of the most.
    let mut best: Option<(usize, usize, Vec<Part>)> = None;
    for (row_end, between) in cuttings(region, reader.comma) {
        let square = &mut squares[usize::from(between.takes_commas())];
        if square.is_some() {
            continue;
        }
        reader.watch.check()?;
        let rows = fields::cut(&region.lines, row_end, between, reader);
        let understood = understood(&rows);
        let mut parts = Table { edges, between, stored: false, reader }.parts(rows)?;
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
    let is_mark = |it: &[u8]| it[1] == b',' && it[0].is_ascii_digit() && it[2].is_ascii_digit();
    let has_mark = region.lines.iter().any(|line| line.text.as_bytes().windows(3).any(is_mark));
    if let [Some(inside), Some(between)] = &squares
        && !has_mark
        && inside.area < between.area
    {
        squares[0] = None;
    }
    Ok(match squares {
        [Some(Part { grid: Ok(one), .. }), Some(Part { grid: Ok(other), .. })]
            if one.cells != other.cells =>
        {
            let (decimal, separator) = (one.cells.order(), other.cells.order());
            vec![Part::table(Err(GridError::AmbiguousComma { decimal, separator }))]
        }
        [Some(part), _] | [_, Some(part)]
            if best.as_ref().is_none_or(|best| best.0 <= part.area) =>
        {
            vec![part]
        }
        _ => best.map(|(.., parts)| parts).unwrap_or_default(),
    })
}

/// The ends of rows and the separators that are worth trying, the likeliest first.
fn cuttings(region: &Region, comma: Option<Comma>) -> Vec<(Option<&'static str>, Separator)> {
    let texts = || region.lines.iter().map(|line| &line.text);
    let count = |sign: &str| texts().filter(|text| text.contains(sign)).count();
    if region.frame == Frame::Cells {
        return vec![(None, Separator::TAB)];
    }
    let mut row_ends =
        Vec::from_iter([" / ", "|", "\\n"].into_iter().filter(|end| count(end) > 0).map(Some));
    row_ends.extend(match count(";") {
        0 => vec![None],
        1 => vec![Some(";"), None],
        _ => vec![None, Some(";")],
    });

    // `8/1/6` and `8-1-6` are rows only where every line is like them, and none is a date.
    let parts_all = |sign: char| {
        let is_row = |text: &String| {
            text.matches(sign).count() > 1
                && text.trim().split(sign).all(|it| (1..4).contains(&it.len()))
        };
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
    let is_allowed = |between: Separator| match comma {
        Some(Comma::Separator) => {
            between.takes_commas() || between == Separator::TAB || count(",") == 0
        }
        // Quotes keep the commas of a cell apart from those of a CSV file.
        Some(_) => !between.takes_commas() || count("\"") > 0,
        None => true,
    };
    let separators =
        separators.into_iter().filter(|&(between, is_seen)| is_seen && is_allowed(between));
    let separators = Vec::from_iter(separators.map(|(between, _)| between));
    row_ends
        .into_iter()
        .flat_map(|end| separators.iter().map(move |&between| (end, between)))
        .collect()
}

/// How much of the text a cutting makes sense of: its error is then the one to report.
fn understood(rows: &[Row]) -> usize {
    let cells = rows.iter().flat_map(|row| &row.fields).filter(|field| field.kind.is_cell());
    cells.map(|field| field.text.chars().filter(|sign| !matches!(sign, ' ' | ',')).count()).sum()
}
