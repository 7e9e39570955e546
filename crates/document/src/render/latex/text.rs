//! Text for pdflatex: every character prints as itself, or else as its code point.

use crate::{Paint, Span, Text};

/// Six hexadecimal digits.
pub(super) fn colour(paint: Paint) -> String {
    paint.printed().map(|level| format!("{level:02X}")).concat()
}

pub(super) fn text(run: &Text) -> String {
    let span = |span: &Span| match span {
        Span::Plain(words) => escape(words),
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

fn escape(words: &str) -> String {
    let mut safe = String::new();
    let mut signs = words.chars().peekable();
    while let Some(sign) = signs.next() {
        // Some systems store é as e and an accent.
        let mark = signs.peek().copied().and_then(accent).filter(|_| sign.is_ascii_alphabetic());
        if let Some(mark) = mark {
            safe += &format!(r"\{mark}{{{sign}}}");
            signs.next();
        } else if let Some(command) = command(sign) {
            safe += command;
        } else if "&%$#_{}".contains(sign) {
            safe.extend(['\\', sign]);
        } else if is_in_font(sign) {
            safe.push(sign);
            // Two of these would be joined into a dash or a quotation mark.
            safe += if "-,".contains(sign) && signs.peek() == Some(&sign) { "{}" } else { "" };
        } else {
            safe += &format!("{{[U+{:04X}]}}", u32::from(sign));
        }
    }
    safe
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
        'π' => r"$\pi$",
        'ᵉ' => r"\textsuperscript{e}",
        _ => return None,
    })
}
