//! Commas and points: which one marks the decimals, and which one parts the thousands.

use std::borrow::Cow;

/// What a language writes before decimals. It settles `1,200`, which may be 1200 or 1.2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DecimalMark {
    /// As in English: `1,200` is 1200.
    #[default]
    Point,
    /// As in French: `1,200` is 1.2.
    Comma,
}

impl DecimalMark {
    /// The mark that these cells prove to be theirs, as `0,5` and `1.5` do and `1,200` does not.
    pub fn shown_by<'a>(cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut shown = None;
        for numeral in cells.into_iter().flat_map(|cell| cell.split(|sign| !in_numeral(sign))) {
            let numeral = numeral.trim_matches(['.', ',']);
            if is_grouped(numeral, ',', '.') {
                shown = shown.or((numeral.matches([',', '.']).count() > 1).then_some(Self::Point));
            } else if numeral.contains(',') || has_points_for_thousands(numeral) {
                return Some(Self::Comma);
            } else if numeral.contains('.') {
                shown = Some(Self::Point);
            }
        }
        shown
    }

    /// The text without its separators of thousands.
    pub(super) fn ungroup(self, text: &str) -> Cow<'_, str> {
        if !text.contains([',', '.']) {
            return text.into();
        }
        let text = text.replace("{,}", ",");
        let pieces = text.split_inclusive(|sign| !in_numeral(sign)).map(|piece| {
            let numeral = piece.trim_end_matches(|sign| !in_numeral(sign));
            let is_plain = numeral.matches([',', '.']).count() > 1;
            if is_grouped(numeral, ',', '.') && (is_plain || self == Self::Point) {
                piece.replace(',', "")
            } else if has_points_for_thousands(numeral) {
                piece.replace('.', "")
            } else {
                piece.to_owned()
            }
        });
        pieces.collect::<String>().into()
    }
}

fn in_numeral(sign: char) -> bool {
    sign.is_ascii_digit() || sign == '.' || sign == ','
}

/// `1.200,5` or `1.000.000`, but not `1.200`.
fn has_points_for_thousands(numeral: &str) -> bool {
    is_grouped(numeral, '.', ',') && numeral.matches([',', '.']).count() > 1
}

/// Whether a numeral has its thousands apart by `separator`, as `1,234.5` has.
fn is_grouped(numeral: &str, separator: char, point: char) -> bool {
    let (whole, decimals) = numeral.split_once(point).unwrap_or((numeral, ""));
    let Some((first, groups)) = whole.split_once(separator) else { return false };
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && !decimals.contains([',', '.'])
        && groups.split(separator).all(|group| group.len() == 3)
}
