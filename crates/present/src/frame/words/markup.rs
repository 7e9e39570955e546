//! The little markup of the catalogues: `**bold**`, `` `code` ``, `2^n` and `2^(n + 1)`.
//!
//! Arguments cross Fluent as private-use characters and are put back afterwards, so that what a
//! user typed is never read as markup.

use recrea_document::{Span, Text};

use super::Lang;

const NUMBER: char = '\u{e000}';
const FIRST_INSERT: u32 = 0xe001;

/// Stands for the insert with this index.
pub(super) fn placeholder(index: usize) -> String {
    char::from_u32(FIRST_INSERT + index as u32).into_iter().collect()
}

/// Marks a number, to be grouped once the language is known.
pub(super) fn number(value: f64) -> String {
    format!("{NUMBER}{value}{NUMBER}")
}

pub(super) fn read(said: &str, inserts: &[Text], lang: Lang) -> Text {
    MarkupParser { inserts, lang }.prose(&said.replace('\n', " "))
}

struct MarkupParser<'a> {
    inserts: &'a [Text],
    lang: Lang,
}

impl MarkupParser<'_> {
    fn prose(&self, mut rest: &str) -> Text {
        let mut text = Text::default();
        while let Some(at) = rest.find(['*', '`', '^']) {
            let (before, marked) = rest.split_at(at);
            let (span, after) = self.span(marked).unwrap_or((marked[..1].into(), &marked[1..]));
            text = text + self.fill(&self.lang.typeset(before), true) + span;
            rest = after;
        }
        text + self.fill(&self.lang.typeset(rest), true)
    }

    /// The span that opens `marked`, and what follows it.
    fn span<'a>(&self, marked: &'a str) -> Option<(Text, &'a str)> {
        if let Some(rest) = marked.strip_prefix("**") {
            let (inner, after) = rest.split_once("**")?;
            return Some((self.prose(inner).strong(), after));
        }
        if let Some(rest) = marked.strip_prefix('`') {
            let (code, after) = rest.split_once('`')?;
            return Some((Text::code(self.fill(code, false).to_string()), after));
        }
        let rest = marked.strip_prefix('^')?;
        let (exponent, after) = match rest.strip_prefix('(') {
            Some(rest) => rest.split_once(')')?,
            None => {
                let inside = |sign: char| sign.is_ascii_alphanumeric() || sign >= NUMBER;
                rest.split_at(rest.find(|sign| !inside(sign)).unwrap_or(rest.len()))
            }
        };
        (!exponent.is_empty()).then(|| (Span::Raised(self.fill(exponent, false)).into(), after))
    }

    /// Puts the arguments back. Numbers are not `grouped` in code or in an exponent.
    fn fill(&self, signs: &str, grouped: bool) -> Text {
        let mut text = Text::default();
        for (index, mut piece) in signs.split(NUMBER).enumerate() {
            if index % 2 == 1 && grouped {
                text = text + self.lang.number(piece);
                continue;
            }
            while let Some((at, sign, insert)) =
                piece.char_indices().find_map(|(at, sign)| Some((at, sign, self.insert(sign)?)))
            {
                text = text + &piece[..at] + insert.clone();
                piece = &piece[at + sign.len_utf8()..];
            }
            text = text + piece;
        }
        text
    }

    fn insert(&self, sign: char) -> Option<&Text> {
        self.inserts.get(u32::from(sign).checked_sub(FIRST_INSERT)? as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_becomes_spans() {
        let said = format!("**2^{0}** `--n {0}` {0} b^(n + 1) * {1}", number(1e5), placeholder(0));
        let expected = Text::power("2", "100000").strong()
            + " "
            + Text::code("--n 100000")
            + Text::power(" 100,000 b", "n + 1")
            + " * `x`";
        assert_eq!(read(&said, &["`x`".into()], Lang::En), expected);
    }
}
