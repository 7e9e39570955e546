//! The exact numbers that floats stand for: each is the simplest one within its error.

/// The relative error of a double that was saved with 15 digits, or computed in a few steps.
const DOUBLE: f64 = 6e-15;
/// The same for a float of 32 bits.
const SINGLE: f64 = 2.0 * f32::EPSILON as f64;
/// A simple number explains a float only if one so simple is this unlikely to lie there by chance.
const CHANCE: f64 = 2e-3;

/// A field that is a decimal number.
struct Float<'a> {
    text: &'a mut Box<str>,
    value: f64,
    /// Its significant digits.
    digits: usize,
}

/// Rewrites the floats of a grid: `0.30000000000000004` as `0.3`, `0.333333333333333` as `1/3`.
///
/// Unless they were `stored` in binary, decimals are floats only if they have a float's digits.
pub(super) fn simplify<'a>(texts: impl Iterator<Item = &'a mut Box<str>>, stored: bool) {
    let mut floats = Vec::from_iter(texts.filter_map(Float::new));
    let scale = floats.iter().map(|float| float.value.abs()).fold(0.0, f64::max);
    let fills_single = |it: f64| it.fract() != 0.0 && (it as f32).to_bits().trailing_zeros() < 6;
    let is_single = floats.iter().all(|float| f64::from(float.value as f32) == float.value)
        && floats.iter().any(|float| fills_single(float.value));
    let is_faithful = floats.iter().all(Float::is_a_double);
    floats.retain(|float| float.value.fract() != 0.0 && float.digits > 6);
    let digits = floats.iter().map(|float| float.digits).max().unwrap_or(0);

    let simplest: Option<Vec<String>> = if stored || (digits >= 15 && is_faithful) {
        let error = if is_single { SINGLE } else { DOUBLE };
        floats.retain(|float| is_single || float.digits > 12);
        // A difference of large cells is only as precise as they are.
        let simplest = |it: f64| simplest(it, error * it.abs()).or(simplest(it, error * scale));
        let plain = |value: f64| match is_single {
            true => (value as f32).to_string(),
            false if stored => format!("{value:.14e}").parse().unwrap_or(value).to_string(),
            false => value.to_string(),
        };
        floats.iter().map(|it| simplest(it.value).or_else(|| Some(plain(it.value)))).collect()
    } else if (8..15).contains(&digits) {
        // NumPy prints 8 decimals. They are thirds or sevenths only if all the long ones are.
        let rounded = |&Float { ref text, value, digits }: &Float| {
            let unit = 10_f64.powi(value.abs().log10().floor() as i32 + 1 - digits as i32);
            let prints_a_single = significant(&(value as f32).to_string()) == significant(text);
            let error = if prints_a_single { unit.max(SINGLE * value.abs()) } else { unit };
            simplest(value, error).filter(|text| text.contains('/'))
        };
        floats.iter().map(rounded).collect()
    } else {
        None
    };
    for (float, text) in floats.into_iter().zip(simplest.unwrap_or_default()) {
        *float.text = if float.text.contains(',') { text.replace('.', ",") } else { text }.into();
    }
}

impl<'a> Float<'a> {
    fn new(text: &'a mut Box<str>) -> Option<Self> {
        let value = text.replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())?;
        // `1,200.5` does not parse, and `1,200` is too short to be rewritten.
        let digits = significant(text).len();
        Some(Self { text, value, digits })
    }

    /// Whether a double prints like this. `0.1000000000000000001` was typed, and is exact.
    fn is_a_double(&self) -> bool {
        let printed = format!("{:.*e}", self.digits.clamp(1, 800) - 1, self.value);
        significant(&printed) == significant(self.text)
    }
}

fn significant(number: &str) -> String {
    let mantissa = number.split(['e', 'E']).next().unwrap_or_default();
    mantissa.replace(|sign: char| !sign.is_ascii_digit(), "").trim_matches('0').to_owned()
}

/// The decimal or the fraction within `error` of a value that is least likely to be there by chance.
fn simplest(value: f64, error: f64) -> Option<String> {
    // Within the error lie about 10^k × error decimals of k places, and q² × error fractions.
    let most = CHANCE / error;
    let mut decimals = (0..340).take_while(|&places| 10_f64.powi(places) <= 5.0 * most);
    let decimal = decimals.find_map(|places| {
        let rounded: f64 = format!("{value:.*}", places as usize).parse().ok()?;
        ((rounded - value).abs() <= error).then_some((10_f64.powi(places), rounded + 0.0))
    });
    let most = decimal.map_or(most, |(rivals, _)| rivals.min(most));
    // The convergents of its continued fraction.
    let (mut rest, mut last, mut before) = (value.abs(), (1.0, 0.0), (0.0, 1.0));
    while rest.is_finite() {
        let whole = rest.floor();
        (last, before) = ((whole * last.0 + before.0, whole * last.1 + before.1), last);
        if last.1 * last.1 >= most {
            break;
        }
        if (last.0 / last.1 - value.abs()).abs() <= error {
            return Some(format!("{}/{}", last.0.copysign(value), last.1));
        }
        rest = (rest - whole).recip();
    }
    decimal.map(|(_, decimal)| decimal.to_string())
}

#[cfg(test)]
mod tests {
    fn simplified(texts: &str, stored: bool) -> String {
        let mut texts = Vec::from_iter(texts.split(' ').map(Box::from));
        super::simplify(texts.iter_mut(), stored);
        texts.join(" ")
    }

    #[test]
    fn a_float_is_read_as_the_number_that_was_meant() {
        for (texts, stored, meant) in [
            ("8 0.30000000000000004 -0.8333333333333334", true, "8 0.3 -5/6"),
            ("3.141592653589793 x", true, "3.14159265358979 x"),
            ("2.66666666666667 0,333333333333333", false, "8/3 1/3"),
            ("8.000000000000000444e-01 1.000000000000000056e-01", false, "0.8 0.1"),
            ("0.4 5.551115123125783e-17 0.09999999999999964", true, "0.4 0 0.1"),
            ("0.3333333432674408 0.10000000149011612 2", true, "1/3 0.1 2"),
            ("2.6666667 0.33333334 2.0", false, "8/3 1/3 2.0"),
            ("0.00000095367431640625 1024", true, "1/1048576 1024"),
        ] {
            assert_eq!(simplified(texts, stored), meant);
        }
    }

    #[test]
    fn a_typed_decimal_stays_exact() {
        for typed in [
            "0.333 0.333333",
            "0.1000000000000000001 0.3",
            "0.10000001 0.33333333",
            "1.23456789 1e-20",
            "12345678901234.5 0.25",
        ] {
            assert_eq!(simplified(typed, false), typed);
        }
    }
}
