//! A text as lines, without its comments, its invisible characters and the prefix of a quotation.

use super::{Framing, GridLine};
use crate::encoding::clean;
use crate::grid_reader::{Ignored, IgnoredKind, words};

/// They open a comment, which holds the grid only if nothing else does.
const COMMENTS: [&str; 9] = ["#", "//", "%", "/*", "*/", ";;", "<!--", "-->", "!"];
/// They open each line of a quotation or of a list.
const PREFIXES: [&str; 9] = [">", "* ", "- ", "+ ", "• ", "· ", "-- ", "... ", "' "];
/// They open a line that says nothing.
const FENCES: [&str; 4] = ["```", "~~~", "sep=", "\"sep="];

/// The lines that are not empty, and the comments.
pub(super) fn split(
    text: &str,
    in_comments: bool,
    blank: Option<&str>,
) -> (Vec<GridLine>, Vec<Ignored>) {
    let raw = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let (mut lines, mut comments, mut gap) = (Vec::new(), Vec::new(), false);
    for (line, number) in raw.zip(1..) {
        let mut text = clean(line);
        // A keyboard without a bar draws its tables with `!`.
        if text.trim().starts_with('!') && text.trim().ends_with('!') {
            text = text.replace('!', "|");
        }
        if let Some(comment) = comment(&text, blank) {
            if !in_comments && !comment.trim().is_empty() {
                comments.push(Ignored::new(IgnoredKind::Title, number, comment));
            }
            text = if in_comments { comment.to_owned() } else { String::new() };
        }
        let is_fence = FENCES.iter().any(|fence| text.trim_start().starts_with(fence));
        if is_fence || (text.trim().is_empty() && !text.contains('\t')) {
            gap = true;
        } else {
            let marks = Framing { gap: std::mem::take(&mut gap), ..Framing::default() };
            lines.push(GridLine { number, text, marks });
        }
    }
    let prefix = |line: &GridLine| {
        let opens = |prefix: &&str| line.text.trim_start().starts_with(prefix);
        PREFIXES.into_iter().find(opens).filter(|prefix| Some(prefix.trim()) != blank)
    };
    for run in lines.chunk_by_mut(|above, below| prefix(above) == prefix(below)) {
        // `- 1 6` and `... 1 6` are more likely a row with a blank, unless they make it too wide.
        let Some(prefix) = prefix(&run[0]).filter(|&it| it == ">" || is_list(run)) else {
            continue;
        };
        for line in run {
            line.text = line.text.trim_start().trim_start_matches(prefix).to_owned();
        }
    }
    (lines, comments)
}

fn is_list(run: &[GridLine]) -> bool {
    let words = run[0].text.split_whitespace().count();
    run.len() > 2 && (words != run.len() || run[0].text.contains([',', ';', '|', ':']))
}

/// What follows the mark of a comment.
fn comment<'a>(line: &'a str, blank: Option<&str>) -> Option<&'a str> {
    let line = line.trim_start();
    let mark = COMMENTS.into_iter().find(|mark| line.starts_with(mark))?;
    let first = line.split([' ', ',', ';', '\t']).next().unwrap_or_default();
    let rest = line.trim_start_matches(mark);
    let is_cell = Some(first) == blank
        || (words::is_spreadsheet_error(first) && rest.starts_with(|sign| sign != ' '))
        || (mark == ";;" && !rest.starts_with(' '));
    (!is_cell).then(|| rest.trim_end_matches("*/").trim_end_matches("-->"))
}
