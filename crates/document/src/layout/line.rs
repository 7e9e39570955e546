//! Text on a baseline, with stacked fractions and raised exponents, and its wrapping.

use super::Font;
use super::frame::{Imprint, PageFrame};
use crate::{Paint, Print, Span, Style, Text, Tone};

/// The height of a fraction bar and of the middle of the digits, in ems.
pub(super) const AXIS: f64 = 0.34;

#[derive(Clone, Copy)]
pub(crate) struct Lettering {
    pub size: f64,
    pub bold: bool,
    pub italic: bool,
    pub paint: Paint,
}

impl Lettering {
    pub fn new(size: f64) -> Self {
        Self { size, bold: false, italic: false, paint: Paint::INK }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { paint: Paint::Strong(tone), ..self }
    }

    fn scaled(self, by: f64) -> Self {
        Self { size: self.size * by, ..self }
    }
}

/// Marks, measured from the start of the baseline.
#[derive(Default)]
pub(super) struct TextLine {
    pub width: f64,
    pub above: f64,
    pub below: f64,
    pub marks: Vec<Imprint>,
}

impl TextLine {
    fn reach(&mut self, above: f64, below: f64) {
        (self.above, self.below) = (self.above.max(above), self.below.max(below));
    }

    /// Draws `inner` from `x`, with its baseline `rise` higher, and does not advance.
    fn hang(&mut self, x: f64, rise: f64, inner: Self) {
        self.reach(inner.above + rise, inner.below - rise);
        self.marks.push(Imprint::Nested { at: (x, -rise), scale: 1.0, marks: inner.marks });
    }

    pub fn into_frame(self) -> PageFrame {
        let marks = vec![Imprint::Nested { at: (0.0, self.above), scale: 1.0, marks: self.marks }];
        PageFrame { width: self.width, height: self.above + self.below, marks }
    }
}

impl Print {
    pub(super) fn line(self, text: &Text, lettering: Lettering) -> TextLine {
        let below = if self == Self::Large { 0.5 } else { 0.35 } * lettering.size;
        let mut line = TextLine { above: lettering.size, below, ..TextLine::default() };
        self.extend(&mut line, text, lettering);
        line
    }

    fn advance(self, sign: char, lettering: Lettering) -> f64 {
        let (stretch, after_letter, after_word) = self.spacing();
        let after = after_letter + if is_space(sign) { after_word } else { 0.0 };
        (stretch * Font::of(lettering.bold).advance(sign) + after) * lettering.size
    }

    fn extend(self, line: &mut TextLine, text: &Text, lettering: Lettering) {
        for span in text.spans() {
            let (x, em, italic) = (line.width, lettering.size, self != Self::Large);
            match span {
                Span::Plain(signs) | Span::Code(signs) => {
                    // Where words are spaced out, each is placed on its own.
                    let spaced = self.spacing().2 > 0.0;
                    for signs in signs.split_inclusive(|sign| spaced && is_space(sign)) {
                        let (at, signs) = ((line.width, 0.0), signs.to_owned());
                        line.width +=
                            signs.chars().map(|it| self.advance(it, lettering)).sum::<f64>();
                        line.marks.push(Imprint::Signs { at, signs, lettering, print: self });
                    }
                }
                Span::Italic(inner) => self.extend(line, inner, Lettering { italic, ..lettering }),
                Span::Strong(it) => self.extend(line, it, Lettering { bold: true, ..lettering }),
                Span::Toned(tone, inner) => self.extend(line, inner, lettering.toned(*tone)),
                Span::Raised(inner) => {
                    let exponent = self.line(inner, lettering.scaled(0.72));
                    line.width += exponent.width + 0.05 * em;
                    line.hang(x + 0.03 * em, 0.4 * em, exponent);
                }
                Span::Fraction(above, below) => {
                    let [above, below] =
                        [above, below].map(|it| self.line(it, lettering.scaled(0.9)));
                    let width = above.width.max(below.width) + 0.4 * em;
                    let (axis, bar) = (AXIS * em, Style::stroke(lettering.paint, 0.06 * em));
                    let ends = [x + 0.1 * em, x + width - 0.1 * em];
                    line.marks.push(Imprint::rule((ends[0], -axis), (ends[1], -axis), bar));
                    line.hang(x + (width - above.width) / 2.0, axis + 0.2 * em, above);
                    line.hang(x + (width - below.width) / 2.0, axis - 0.86 * em, below);
                    line.width += width;
                }
                Span::Blank { width, .. } => {
                    line.width += 0.58 * em * f64::from(*width);
                    line.reach(1.6 * em, 0.0);
                    line.marks.push(Imprint::rule(
                        (x + 1.0, 1.5),
                        (line.width - 1.0, 1.5),
                        guide(),
                    ));
                }
                Span::Tick(_) => {
                    let (side, style) = (0.85 * em, Style::stroke(lettering.paint, 0.8));
                    line.marks.push(Imprint::rectangle((x, 1.0 - side), (side, side), style));
                    line.width += em;
                }
            }
        }
    }

    /// Lines of at most `width`, broken at ordinary spaces. A word that is wider shrinks.
    pub(super) fn wrap(self, text: &Text, lettering: Lettering, width: f64) -> Vec<TextLine> {
        let whole = self.line(text, lettering);
        if whole.width <= width {
            return vec![whole];
        }
        let space = self.advance(' ', lettering);
        let mut rows: Vec<(f64, Text)> = Vec::new();
        // No line ends with an equals sign.
        for word in text.split(&|signs| signs.replace("= ", "=\u{a0}").replace(' ', "\n")) {
            let length = self.line(&word, lettering).width;
            match rows.last_mut() {
                Some((taken, row)) if *taken + space + length <= width => {
                    *taken += space + length;
                    *row = std::mem::take(row) + " " + word;
                }
                _ => rows.push((length, word)),
            }
        }
        let fitted =
            |(taken, row): &(f64, Text)| self.line(row, lettering.scaled((width / taken).min(1.0)));
        rows.iter().map(fitted).collect()
    }

    pub(super) fn prose(self, text: &Text, lettering: Lettering, width: f64) -> PageFrame {
        PageFrame::stack(
            self.wrap(text, lettering, width).into_iter().map(TextLine::into_frame),
            0.0,
        )
    }
}

/// The faint line that a reader writes on.
pub(super) fn guide() -> Style {
    Style::stroke(Paint::Strong(Tone::Muted), 0.4)
}

fn is_space(sign: char) -> bool {
    sign == ' ' || sign == '\u{a0}'
}
