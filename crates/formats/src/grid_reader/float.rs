//! The exact number that a binary float stands for.

/// The text of a cell for a stored float: 0.1 + 0.2 gives `0.3`, and 1.0 / 3.0 gives `1/3`.
///
/// As in a spreadsheet, only 15 significant digits count.
pub(super) fn text(float: f64) -> String {
    const EXACT_INTEGERS: f64 = (1_u64 << 53) as f64;
    if !float.is_finite() || (float.fract() == 0.0 && float.abs() <= EXACT_INTEGERS) {
        return float.to_string();
    }
    let rounded: f64 = format!("{float:.14e}").parse().unwrap_or(float);
    let decimal = rounded.to_string();
    let significant = decimal.trim_start_matches(['-', '0', '.']).len();
    // Decimals that fill every digit were not typed, and a simple fraction may explain them.
    let is_near =
        |below: &f64| ((float * below).round() / below - float).abs() <= float.abs() * 4e-16;
    let most = if significant > 13 && float.abs() < 1e6 { 1_000 } else { 0 };
    match (2..=most).map(f64::from).find(is_near) {
        Some(below) => format!("{}/{below}", (float * below).round()),
        None => decimal,
    }
}

#[cfg(test)]
mod tests {
    use super::text;

    #[test]
    fn a_float_is_read_as_the_number_that_was_meant() {
        assert_eq!(text(8.0), "8");
        assert_eq!(text(0.1 + 0.2), "0.3");
        assert_eq!(text(-5.0 / 6.0), "-5/6");
        assert_eq!(text(std::f64::consts::PI), "3.14159265358979");
        assert_eq!(text(f64::NAN), "NaN");
    }
}
