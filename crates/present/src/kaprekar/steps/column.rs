//! A subtraction set in columns, with the casting out of nines beside it.

use recrea::kaprekar::{Digits, Subtraction};
use recrea_document::{Block, Text, Tone};

use crate::Lang;
use crate::kaprekar::writing::{brief, signs};

pub(super) fn block(lang: Lang, index: u64, step: &Subtraction) -> Block {
    let difference = aligned(&step.difference);
    let rule = "─".repeat(difference.len() + 2);
    let mut result = Text::from("    ") + Text::from(difference).strong();
    if let Some(nines) = casting_out(lang, &step.difference) {
        result = result + "    " + nines.toned(Tone::Muted);
    }
    Block::Lines(vec![
        say!(lang, "kaprekar-steps-step", index, number = brief(&step.number)).toned(Tone::Accent),
        format!("    {}", aligned(&step.descending)).into(),
        format!("  − {}", aligned(&step.ascending)).into(),
        Text::from(format!("  {rule}")).toned(Tone::Muted),
        result,
    ])
}

/// Above base 36 the digits have several signs, and need padding to stay in their columns.
fn aligned(number: &Digits) -> String {
    if number.base() <= 36 {
        return number.to_string();
    }
    let width = (number.base() - 1).to_string().len();
    signs(number).iter().map(|sign| format!("{sign:>width$}")).collect::<Vec<_>>().join(":")
}

/// `4 + 9 + 5 = 18 → 9 → 0`, or in another base `3 + 0 + 3 + 2 = 8 = 2 × 4`.
pub(in crate::kaprekar) fn casting_out(lang: Lang, difference: &Digits) -> Option<Text> {
    let (sums, nine) = (difference.digit_sums(), u64::from(difference.base() - 1));
    let terms = match difference.as_slice() {
        _ if sums[0] == 0 || nine == 1 => return None,
        digits if digits.len() <= 10 => Text::join(digits.iter().map(u32::to_string), " + "),
        _ => say!(lang, "kaprekar-steps-digit-sum"),
    };
    Some(match nine {
        9 => terms + " = " + Text::join(sums.iter().chain(&[0]).map(u64::to_string), " → "),
        _ => terms + format!(" = {} = {} × {nine}", sums[0], sums[0] / nine),
    })
}
