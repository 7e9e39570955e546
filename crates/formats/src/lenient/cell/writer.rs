//! A value on one line: to be read back, as code, or in LaTeX.

use std::fmt::Display;

use recrea::magic::{Letter, Monomial, Value};

use super::parser::is_product;
use super::{Magnitude, Notation, Style, Term};

impl Style {
    /// A value for programs, which [`read`](super::read) reads: `1.6`, `2^3*5`, `x^2-2`, `3√2/2`.
    pub fn write(&self, value: &Value) -> String {
        self.join(value, |term| self.plain(term, false))
    }

    /// The same as an expression of MATLAB or Octave: `2*x`, `3*sqrt(2)/2`.
    pub fn write_code(&self, value: &Value) -> String {
        let notation =
            if self.notation == Notation::Percent { Notation::Decimal } else { self.notation };
        let style = Self { notation, spells_roots: true, ..self.clone() };
        style.join(value, |term| style.plain(term, true))
    }

    /// The same for LaTeX's mathematical mode, with a decimal comma or a point.
    pub fn write_latex(&self, value: &Value, comma: bool) -> String {
        let decimal = |digits: String| digits.replace('.', if comma { "{,}" } else { "." });
        self.join(value, |Term { magnitude, monomial, .. }| {
            let mut text = match magnitude {
                Magnitude::Digits(digits) if digits == "1" && monomial.is_some() => String::new(),
                Magnitude::Digits(digits) => decimal(digits),
                Magnitude::Percent(digits) => decimal(digits) + "\\%",
                Magnitude::Fraction(above, below) => format!("\\frac{{{above}}}{{{below}}}"),
                Magnitude::Powers(all) => powers(all, ["^{", "}"]).join(" \\times "),
            };
            let letters = letters(monomial).iter().map(|&(it, times)| (latex_letter(it), times));
            let sign = if reads_as_product(monomial) { "" } else { "\\cdot " };
            text += &powers(letters, ["^{", "}"]).join(sign);
            text.extend(monomial.and_then(Monomial::radicand).map(|it| format!("\\sqrt{{{it}}}")));
            text
        })
    }

    fn join(&self, value: &Value, unsigned: impl Fn(Term) -> String) -> String {
        let mut text = String::new();
        for term in self.terms(value) {
            if term.negative || !text.is_empty() {
                text.push(if term.negative { '-' } else { '+' });
            }
            text += &unsigned(term);
        }
        text
    }

    fn plain(&self, Term { magnitude, monomial, .. }: Term, is_code: bool) -> String {
        let (above, below) = match magnitude {
            Magnitude::Digits(digits) => (digits, String::new()),
            Magnitude::Percent(digits) => (digits + "%", String::new()),
            Magnitude::Fraction(above, below) => (above.to_string(), format!("/{below}")),
            Magnitude::Powers(all) => (powers(all, ["^", ""]).join("*"), String::new()),
        };
        let mut factors = Vec::from_iter((above != "1" || monomial.is_none()).then_some(above));
        factors.extend(powers(letters(monomial).to_vec(), ["^", ""]));
        let radicand = monomial.and_then(Monomial::radicand);
        let root = |it| if self.spells_roots { format!("sqrt({it})") } else { format!("√{it}") };
        factors.extend(radicand.map(root));
        // 2e+1 would be read back as twenty, and 2x3 as six.
        let misleads =
            |(letter, _): &(Letter, _)| "eE".contains(letter.symbol()) || letter.index().is_some();
        let has_stars = is_code
            || !reads_as_product(monomial)
            || letters(monomial).iter().any(misleads)
            || radicand.is_some() && self.spells_roots;
        factors.join(if has_stars { "*" } else { "" }) + &below
    }
}

/// Each base with its exponent between `open` and `close`, unless that is 1.
fn powers(
    all: impl IntoIterator<Item = (impl Display, impl Into<i64>)>,
    [open, close]: [&str; 2],
) -> Vec<String> {
    Vec::from_iter(all.into_iter().map(|(base, exponent)| match exponent.into() {
        1 => base.to_string(),
        exponent => format!("{base}{open}{exponent}{close}"),
    }))
}

fn letters(monomial: Option<&Monomial>) -> &[(Letter, i32)] {
    monomial.map_or(&[], Monomial::letters)
}

fn reads_as_product(monomial: Option<&Monomial>) -> bool {
    is_product(&Vec::from_iter(letters(monomial).iter().map(|&(letter, _)| letter)))
}

fn latex_letter(letter: Letter) -> String {
    const GREEK: &str = "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi \
        o pi rho varsigma sigma tau upsilon varphi chi psi omega";
    let index = letter.index().map(|index| format!("_{{{index}}}")).unwrap_or_default();
    let rank = (letter.symbol() as usize).checked_sub('α' as usize);
    match rank.and_then(|rank| GREEK.split(' ').nth(rank)) {
        Some("o") => format!("o{index}"),
        Some(name) => format!("\\{name} {index}"),
        None => format!("{}{index}", letter.symbol()),
    }
}
