//! Text for pdflatex.

use crate::{Paint, Span, Text};

/// Six hexadecimal digits.
pub(super) fn colour(paint: Paint) -> String {
    paint.printed().map(|level| format!("{level:02X}")).concat()
}

pub(super) fn text(run: &Text) -> String {
    let span = |span: &Span| match span {
        Span::Plain(words) => escape(words).replace("= ", "=~"),
        Span::Italic(inner) => format!(r"\variable{{{}}}", text(inner)),
        Span::Code(code) => format!(r"\texttt{{{}}}", escape(code)),
        Span::Strong(inner) => format!(r"\textbf{{{}}}", text(inner)),
        Span::Toned(tone, inner) => {
            format!(r"\textcolor[HTML]{{{}}}{{{}}}", colour(Paint::Strong(*tone)), text(inner))
        }
        Span::Raised(inner) => format!(r"\textsuperscript{{{}}}", text(inner)),
        Span::Fraction(above, below) => format!(r"\stacked{{{}}}{{{}}}", text(above), text(below)),
        Span::Blank { width, .. } => format!(r"\blank{{{:.1}}}", 0.58 * f64::from(*width)),
        Span::Tick(_) => r"$\square$".into(),
    };
    run.spans().iter().map(span).collect()
}

/// The first character of `words` that pdflatex cannot print.
pub fn unprintable(words: &str) -> Option<char> {
    spell(words).1
}

fn escape(words: &str) -> String {
    spell(words).0
}

/// The source that prints `words`, and the first character that is printed as its code instead.
fn spell(words: &str) -> (String, Option<char>) {
    let (mut safe, mut lacking) = (String::new(), None);
    let mut signs = words.chars().peekable();
    while let Some(sign) = signs.next() {
        // Some systems store é as e and an accent.
        let mark = signs.peek().copied().and_then(accent).filter(|_| sign.is_ascii_alphabetic());
        if let Some(mark) = mark {
            safe += &format!(r"\{mark}{{{sign}}}");
            signs.next();
        } else if let Some(command) = command(sign) {
            safe += command;
        } else if let Some(letter) = greek(sign) {
            safe += &format!("${letter}$");
        } else if "&%$#_{}".contains(sign) {
            safe.extend(['\\', sign]);
        } else if is_in_font(sign) {
            safe.push(sign);
            // Two of these would be joined into a dash or a quotation mark.
            safe += if "-,".contains(sign) && signs.peek() == Some(&sign) { "{}" } else { "" };
        } else {
            safe += &format!("{{[U+{:04X}]}}", u32::from(sign));
            lacking.get_or_insert(sign);
        }
    }
    (safe, lacking)
}

/// A Greek letter, in mathematics. Those that look Latin have no command.
fn greek(sign: char) -> Option<String> {
    const LETTERS: &str = "αβγδεζηθικλμνξοπρςστυφχψωϵϑϕΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ\u{2126}\u{2206}";
    const NAMES: &str = "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu \
        xi o pi rho varsigma sigma tau upsilon varphi chi psi omega epsilon vartheta phi \
        A B Gamma Delta E Z H Theta I K Lambda M N Xi O Pi P Sigma T Upsilon Phi X Psi Omega \
        Omega Delta";
    if let Some(index) = "άέήίόύώ".chars().position(|it| it == sign) {
        return Some(format!(r"\acute{{{}}}", greek("αεηιουω".chars().nth(index)?)?));
    }
    let name = NAMES.split(' ').nth(LETTERS.chars().position(|it| it == sign)?)?;
    Some(if name.len() == 1 { format!(r"\mathrm{{{name}}}") } else { format!(r"\{name}") })
}

fn is_in_font(sign: char) -> bool {
    matches!(sign, ' '..='~' | '¡'..='ž') && !"ĦħĸĿŀŉŦŧ".contains(sign)
        || "‘’“”–—…•€".contains(sign)
}

fn accent(mark: char) -> Option<char> {
    let index = "\u{300}\u{301}\u{302}\u{303}\u{308}\u{327}".chars().position(|it| it == mark)?;
    "`'^~\"c".chars().nth(index)
}

fn command(sign: char) -> Option<&'static str> {
    Some(match sign {
        '\\' => r"\textbackslash{}",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '"' => r"\textquotedbl{}",
        '\'' => r"\textquotesingle{}",
        '`' => r"\textasciigrave{}",
        // After `\\` or `\item`, these would be read as options.
        '[' => "{[}",
        '*' => "{*}",
        '\n' | '\t' => " ",
        '\u{a0}' => "~",
        '\u{202f}' => r"\,",
        '\u{2003}' => r"\quad{}",
        '−' => "$-$",
        '×' => r"$\times$",
        '÷' => r"$\div$",
        '≠' => r"$\neq$",
        '≤' => r"$\leq$",
        '≥' => r"$\geq$",
        '→' => r"$\rightarrow$",
        '↔' => r"$\leftrightarrow$",
        '↘' => r"$\searrow$",
        '↗' => r"$\nearrow$",
        '✓' => r"$\checkmark$",
        '✗' => r"$\times$",
        '√' => r"$\surd$",
        '≈' => r"$\approx$",
        '∞' => r"$\infty$",
        'ᵉ' => r"\textsuperscript{e}",
        _ => return None,
    })
}
