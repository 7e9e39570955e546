//! Choosing how to read a text: whichever separators give a square.

use recrea::Watch;

use super::dialect::{self, Lines};
use super::fields::{self, Row, Separator};
use super::layout::{self, Edges};
use super::{Comma, Grid, GridError, afford, entries, spelling};

pub(super) fn read(text: &str, comma: Option<Comma>, watch: &Watch) -> Result<Grid, GridError> {
    if text.trim().is_empty() {
        return Err(GridError::Empty);
    }
    let breaks = text.bytes().filter(|byte| matches!(byte, b'\n' | b'\r' | b';')).count();
    afford(32 * text.len() as u64 + 200 * breaks as u64, watch)?;
    let lines = dialect::unwrap(text)?;
    if let Some(rows) = entries::read(&lines.lines, watch) {
        return spelling::grid(&rows?, comma, Separator::Spaces, watch);
    }

    // The first square with commas inside cells, and the first with commas between them.
    let mut squares: [Option<Grid>; 2] = [None, None];
    let mut failure: Option<(usize, GridError)> = None;
    let edges = if lines.framed { Edges::Blanks } else { Edges::Unknown };
    for (row_end, between) in cuttings(&lines, comma) {
        let square = &mut squares[usize::from(between.takes_commas())];
        if square.is_some() {
            continue;
        }
        watch.check()?;
        let rows = fields::cut(&lines.lines, row_end, between);
        let understood = understood(&rows);
        match layout::locate(rows, edges) {
            Ok(found) => {
                let mut grid = spelling::grid(&found.rows, comma, between, watch)?;
                grid.remarks = lines.remark.into_iter().chain(found.remarks).collect();
                *square = Some(grid);
            }
            // A less likely cutting has the last word only if it does clearly better.
            Err(error) if failure.as_ref().is_none_or(|best| 2 * understood > 3 * best.0) => {
                failure = Some((understood, error));
            }
            Err(_) => {}
        }
    }
    match squares {
        [Some(one), Some(other)] if one.cells != other.cells => Err(GridError::AmbiguousComma {
            decimal: one.cells.order(),
            separator: other.cells.order(),
        }),
        [Some(grid), _] | [_, Some(grid)] => Ok(grid),
        [None, None] => Err(failure.map_or(GridError::NoGrid, |(_, error)| error)),
    }
}

/// The ends of rows and the separators that are worth trying, the likeliest first.
fn cuttings(lines: &Lines, comma: Option<Comma>) -> Vec<(Option<char>, Separator)> {
    if lines.tabbed {
        return vec![(None, Separator::Sign('\t'))];
    }
    let texts = || lines.lines.iter().map(|line| &line.text);
    let count = |sign: char| texts().filter(|text| text.contains(sign)).count();
    let slashes = texts().any(|text| fields::split_at_slashes(text).len() > 1);
    let row_ends = match count(';') {
        0 => vec![None],
        1 => vec![Some(';'), None],
        _ => vec![None, Some(';')],
    };
    let row_ends = slashes.then_some(Some('/')).into_iter().chain(row_ends);

    let signs = ['\t', ';', ','].into_iter().filter(|&sign| count(sign) > 0).map(Separator::Sign);
    let mixed = (count(',') > 0).then_some(Separator::SpacesAndCommas);
    let mut separators: Vec<_> = signs.chain([Separator::Spaces]).chain(mixed).collect();
    separators.retain(|&between| match comma {
        Some(Comma::Separator) => {
            between.takes_commas() || between == Separator::Sign('\t') || mixed.is_none()
        }
        // Quotes keep the commas of a cell apart from those of a CSV file.
        Some(_) => !between.takes_commas() || count('"') > 0,
        None => true,
    });
    row_ends.flat_map(|end| separators.iter().map(move |&between| (end, between))).collect()
}

/// How much of the text a cutting makes sense of: its error is then the one to report.
fn understood(rows: &[Row]) -> usize {
    let cells = rows.iter().flat_map(|row| &row.fields).filter(|field| field.kind.is_cell());
    cells.map(|field| field.text.chars().filter(|sign| !matches!(sign, ' ' | ',')).count()).sum()
}
