//! Tables drawn with bars and rules: Markdown, ASCII art, and box characters.

use super::{FoundTable, Frame, Framing, GridLine, Region};

pub(super) const BARS: [char; 7] = ['|', '│', '┃', '║', '┆', '┊', '¦'];
const TOP_CORNERS: [char; 5] = ['┌', '╔', '┏', '╭', '╒'];

/// A line of strokes. `- - -` and `_ _ _` are rows of blanks.
pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke = |sign| "-=─━═╌—–_¯‾~".contains(sign);
    let is_joint = |sign| matches!(sign, '\u{2500}'..='\u{257f}') || "|+: \t.'".contains(sign);
    let strokes = line.split(|sign| !is_stroke(sign)).filter(|run| !run.is_empty());
    let is_long = |run: &str| run.chars().nth(if run.starts_with('_') { 3 } else { 1 }).is_some();
    let is_drawn =
        line.contains(['+', '=', '─', ':']) || (line.contains(BARS) && !line.contains(' '));
    line.chars().all(|sign| is_stroke(sign) || is_joint(sign))
        && strokes.clone().next().is_some()
        && (is_drawn || strokes.clone().all(is_long))
}

/// Between rows that have bars, `- - -` is a rule too.
fn is_table_rule(line: &str) -> bool {
    is_rule(line) || (line.contains("- -") && line.chars().all(|sign| "- ".contains(sign)))
}

pub(super) fn tables(lines: &[GridLine]) -> Vec<FoundTable> {
    let is_drawn = |line: &GridLine| is_table_rule(&line.text) || line.text.contains(BARS);
    let (mut tables, mut start, mut rows) = (Vec::new(), 0, 0);
    for end in 0..=lines.len() {
        let line = lines.get(end).filter(|line| is_drawn(line));
        let is_rule = line.is_some_and(|line| is_table_rule(&line.text));
        let opens_another = |line: &GridLine| {
            let doubles_rule =
                || is_rule && line.text.contains('+') && is_table_rule(&lines[end - 1].text);
            line.text.trim_start().starts_with(TOP_CORNERS)
                || rows > 1 && (line.marks.gap || doubles_rule())
        };
        if line.is_none_or(opens_another) {
            tables.extend(table(&lines[start..end]).map(|table| (start..end, table)));
            (start, rows) = (end + usize::from(line.is_none()), 0);
        }
        rows += usize::from(line.is_some() && !is_rule);
    }
    tables
}

/// A line of a drawing.
#[derive(Clone)]
struct Drawn<'a> {
    number: usize,
    marks: Framing,
    cells: Vec<&'a str>,
    is_rule: bool,
}

impl Drawn<'_> {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }
}

fn table(lines: &[GridLine]) -> Option<Region> {
    let texts =
        Vec::from_iter(lines.iter().map(|it| it.text.trim()).filter(|it| !is_table_rule(it)));
    let opened = texts.iter().filter(|text| text.starts_with(BARS)).count();
    let bars = texts.iter().map(|text| text.matches(BARS).count()).min()?;
    if texts.len() == 1 && (opened == 0 || lines.len() == 1) {
        return None;
    }
    // Before the frame stands a label, and after it a total.
    let ended = texts.iter().filter(|text| text.ends_with(BARS)).count();
    let has_left = opened == texts.len() || (opened > 0 && ended == texts.len() && bars > 2);
    let has_right = has_left && bars > 1 && (ended > 0 || bars != texts.len());
    let mut rule = false;
    let drawn = lines.iter().map(|line| {
        let mut cells = Vec::from_iter(line.text.split(BARS).map(bare));
        let is_rule = is_table_rule(&line.text);
        let mut marks = Framing {
            gap: false,
            rule: std::mem::replace(&mut rule, is_rule),
            ..line.marks.clone()
        };
        if has_right && !is_rule {
            marks.total = cells.pop().filter(|it| !it.is_empty()).map(Into::into).or(marks.total);
        }
        if has_left && !cells.is_empty() {
            marks.label |= !cells.remove(0).is_empty();
        }
        Drawn { number: line.number, marks, cells, is_rule }
    });
    let mut drawn = Vec::from_iter(drawn);
    let has_cells_apart = strip_lone_margin(&mut drawn);
    let rows = square_rows(drawn);
    let frame = if has_cells_apart || rows.len() == 1 { Frame::Cells } else { Frame::Rows };
    let line =
        |row: Drawn| GridLine { number: row.number, text: row.cells.join("\t"), marks: row.marks };
    Some(Region { lines: rows.into_iter().map(line).collect(), frame })
}

/// A cell without its emphasis, nor the underscores that draw its floor.
fn bare(cell: &str) -> &str {
    cell.trim().trim_matches(['*', '`', '_']).trim()
}

/// In `1 | 8 1 6 | 15`, the bars only set off a label and a total. Says whether they part cells.
fn strip_lone_margin(drawn: &mut [Drawn]) -> bool {
    let mut rows = Vec::from_iter(drawn.iter_mut().filter(|line| !line.is_rule));
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let holds_rows = |column: &usize| {
        let numbers =
            |cell: &&str| cell.split_whitespace().filter(|it| !"+-−×".contains(it)).count();
        rows.iter().all(|row| row.cells.get(*column).map_or(0, numbers) > 2)
    };
    let has_margins = width < rows.len().min(4) || width == 3 && holds_rows(&1) && !holds_rows(&0);
    let columns = Vec::from_iter((0..width).filter(|_| has_margins).filter(holds_rows));
    if let [column] = columns[..] {
        for row in &mut rows {
            row.marks.label = column > 0;
            if column + 1 < width {
                row.marks.total.get_or_insert(row.cells[column + 1..].join(" ").into());
            }
            row.cells = vec![row.cells[column]];
        }
    }
    columns.is_empty() && width > 1
}

/// Empty lines are blanks or padding, and so are some rules: whichever makes a square.
fn square_rows(drawn: Vec<Drawn>) -> Vec<Drawn> {
    let kept = |keep: &dyn Fn(usize, &Drawn) -> bool| {
        let kept = drawn.iter().enumerate().filter(|(index, line)| keep(*index, line));
        Vec::from_iter(kept.map(|(_, line)| line.clone()))
    };
    let rows = kept(&|_, line| !line.is_rule);
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if rows.len() == width {
        return rows;
    }
    // A tall cell has its number on one of its lines.
    let bands = drawn.split(|line| line.is_rule).filter_map(|band| {
        let filled = Vec::from_iter(band.iter().filter(|line| !line.is_empty()).cloned());
        if filled.is_empty() { band.first().map(|line| vec![line.clone()]) } else { Some(filled) }
    });
    let mut floors = kept(&|_, it| !it.is_rule || (it.is_empty() && it.cells.len() >= width));
    floors.iter_mut().for_each(|line| line.cells.truncate(width));
    // Markdown demands a head, even an empty one.
    let headless = kept(&|index, line| !line.is_rule && (index > 0 || !line.is_empty()));
    let filled = kept(&|_, line| !line.is_rule && !line.is_empty());
    let readings = [bands.flatten().collect(), headless, floors, filled];
    readings.into_iter().find(|rows: &Vec<Drawn>| rows.len() == width).unwrap_or(rows)
}
