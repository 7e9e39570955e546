//! Stage 1: the tables of a text, and its other lines, free of what frames their rows.

mod arrays;
mod column_blocks;
mod drawn;
mod latex;
mod lines;
mod row_marks;

use std::ops::Range;

use super::{GridError, Ignored, IgnoredKind, Reader, Result};

/// A line of text that may hold a row.
#[derive(Clone, Debug, Default)]
pub(super) struct GridLine {
    /// Its number in the file.
    pub number: usize,
    pub text: String,
    pub marks: Framing,
}

/// What stood round a row.
#[derive(Clone, Debug, Default)]
pub(super) struct Framing {
    /// An empty line or a comment, above it.
    pub gap: bool,
    /// A rule, above it.
    pub rule: bool,
    /// A label, such as `Row 1:`, before it.
    pub label: bool,
    /// A total, such as `= 15`, after it.
    pub total: Option<Box<str>>,
}

/// Lines that follow one another, and are framed alike.
pub(super) struct Region {
    pub lines: Vec<GridLine>,
    pub frame: Frame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Frame {
    /// Anything may stand on a line.
    None,
    /// Each line is one row, so that an empty edge is made of blanks.
    Rows,
    /// The same, and the cells are apart by tabs, whatever else they hold.
    Cells,
}

/// A table, and the lines of the text that it takes up.
type FoundTable = (Range<usize>, Region);

/// The regions of a text, and what is in none. With `in_comments`, comments are read as text.
pub(super) fn regions(
    text: &str,
    in_comments: bool,
    reader: &Reader,
) -> Result<(Vec<Region>, Vec<Ignored>)> {
    let (lines, mut left_out) = lines::split(text, in_comments, reader.blank);
    if let Some(line) = lines.iter().find(|line| arrays::is_abridged(&line.text)) {
        return Err(GridError::Abridged { line: line.number });
    }
    let mut regions = vec![Region { lines, frame: Frame::None }];
    for find in [latex::tables, column_blocks::tables, arrays::tables] {
        regions = set_apart(regions, find);
    }
    for_each_plain(&mut regions, |lines| lines.iter_mut().for_each(row_marks::strip_margins));
    regions = set_apart(regions, drawn::tables);
    for_each_plain(&mut regions, row_marks::strip_rules_and_brackets);
    // `magic build --steps` draws its stages among bullets, and its square last.
    let is_framed = |region: &Region| region.frame != Frame::None;
    if let Some(last) = regions.iter().rposition(is_framed)
        && (regions[..last].iter().any(is_framed) || text.contains("══\n\n"))
        && text.contains("\n  • ")
        && text.contains("\n┌")
    {
        regions.drain(..last);
        left_out.push(Ignored::new(IgnoredKind::Stages, 1, ""));
    }
    Ok((regions, left_out))
}

fn for_each_plain(regions: &mut [Region], change: fn(&mut Vec<GridLine>)) {
    let plain = regions.iter_mut().filter(|region| region.frame == Frame::None);
    plain.for_each(|region| change(&mut region.lines));
}

/// Makes a region of each table that `find` sees among lines that are in none yet.
fn set_apart(regions: Vec<Region>, find: fn(&[GridLine]) -> Vec<FoundTable>) -> Vec<Region> {
    let mut all = Vec::new();
    for mut region in regions {
        let tables = if region.frame == Frame::None { find(&region.lines) } else { Vec::new() };
        let mut backwards = Vec::new();
        for (span, table) in tables.into_iter().rev() {
            let after = region.lines.split_off(span.end.min(region.lines.len()));
            region.lines.truncate(span.start);
            backwards.extend([Region { lines: after, frame: Frame::None }, table]);
        }
        all.push(region);
        all.extend(backwards.into_iter().rev());
    }
    all.retain(|region| !region.lines.is_empty());
    all
}

/// Lines as one text, for the tables whose rows pay no heed to line breaks.
struct Joined<'a> {
    text: String,
    lines: &'a [GridLine],
    /// Where each line ends.
    ends: Vec<usize>,
}

impl<'a> Joined<'a> {
    fn new(lines: &'a [GridLine], kept: fn(&str) -> &str) -> Self {
        let (mut text, mut ends) = (String::new(), Vec::new());
        for line in lines {
            text.extend([kept(&line.text), "\n"]);
            ends.push(text.len());
        }
        Self { text, lines, ends }
    }

    fn index(&self, offset: usize) -> usize {
        self.ends.partition_point(|&end| end <= offset).min(self.lines.len() - 1)
    }

    /// The table between two offsets, given its rows and their own offsets.
    fn table(&self, span: Range<usize>, rows: Vec<(usize, String)>, frame: Frame) -> FoundTable {
        let number = |offset| self.lines[self.index(offset)].number;
        let line = |(at, text)| GridLine { number: number(at), text, marks: Framing::default() };
        let lines = rows.into_iter().map(line).collect();
        (self.index(span.start)..self.index(span.end) + 1, Region { lines, frame })
    }
}
