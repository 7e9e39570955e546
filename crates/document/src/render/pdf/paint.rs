//! A frame as the operators of a page.

use std::fmt::Write;

use super::font::Subset;
use crate::layout::{Imprint, Lettering, PageFrame, Segment};
use crate::{Colour, Paint, Point, Print, Style};

/// A CSS pixel, in points.
pub(super) const POINT: f64 = 0.75;

/// The content of a page of that height.
pub(super) fn paint(frame: &PageFrame, height: f64, fonts: &mut [Subset; 2]) -> String {
    let mut painter = Painter { out: String::new(), fonts, colours: [[0; 3]; 2], dashed: false };
    // From here on the unit is the pixel, and y grows downwards.
    painter.operator(&[POINT, 0.0, 0.0, -POINT, 0.0, height * POINT], "cm 1 J 1 j");
    painter.marks(&frame.marks, Placing { origin: (0.0, 0.0), scale: 1.0 });
    painter.out
}

/// Where a nested frame lies on the page.
#[derive(Clone, Copy)]
struct Placing {
    origin: Point,
    scale: f64,
}

impl Placing {
    fn of(self, (x, y): Point) -> [f64; 2] {
        [self.origin.0 + self.scale * x, self.origin.1 + self.scale * y]
    }
}

struct Painter<'a> {
    out: String,
    fonts: &'a mut [Subset; 2],
    /// The current fill and stroke.
    colours: [Colour; 2],
    dashed: bool,
}

impl Painter<'_> {
    fn marks(&mut self, marks: &[Imprint], view: Placing) {
        for mark in marks {
            match *mark {
                Imprint::Signs { at, ref signs, lettering, print } => {
                    self.colour(lettering.paint, false);
                    let size = lettering.size * view.scale;
                    self.signs(view.of(at), signs, Lettering { size, ..lettering }, print);
                }
                Imprint::Outline(ref segments, style) => self.outline(segments, style, view),
                Imprint::Nested { at, scale, ref marks } => {
                    let (origin, scale) = (view.of(at).into(), view.scale * scale);
                    self.marks(marks, Placing { origin, scale });
                }
            }
        }
    }

    /// DejaVu's condensed and oblique faces are the plain one, narrowed and slanted.
    fn signs(&mut self, [x, y]: [f64; 2], signs: &str, lettering: Lettering, print: Print) {
        let (Lettering { size, bold, italic, .. }, (stretch, spacing, _)) =
            (lettering, print.spacing());
        self.out += if bold { "BT/F1 1 Tf " } else { "BT/F0 1 Tf " };
        let slant = if italic { 0.19 * size } else { 0.0 };
        self.operator(&[spacing], "Tc");
        self.operator(&[stretch * size, 0.0, slant, -size, x, y], "Tm");
        self.out.push('<');
        for sign in signs.chars() {
            _ = write!(self.out, "{:04X}", self.fonts[usize::from(bold)].code(sign));
        }
        self.out += ">Tj ET\n";
    }

    fn outline(&mut self, segments: &[Segment], style: Style, view: Placing) {
        if let Some(paint) = style.fill {
            self.colour(paint, false);
        }
        if let Some((paint, width)) = style.stroke {
            self.colour(paint, true);
            self.operator(&[width * view.scale], "w");
            if std::mem::replace(&mut self.dashed, style.dashed) != style.dashed {
                self.out += if style.dashed { "[4]0 d\n" } else { "[]0 d\n" };
            }
        }
        for segment in segments {
            match *segment {
                Segment::Move(to) => self.operator(&view.of(to), "m"),
                Segment::Line(to) => self.operator(&view.of(to), "l"),
                Segment::Cubic(points) => {
                    self.operator(points.map(|it| view.of(it)).as_flattened(), "c")
                }
                Segment::Close => self.out += "h ",
            }
        }
        self.out += match (style.fill, style.stroke) {
            (Some(_), Some(_)) => "B\n",
            (Some(_), None) => "f\n",
            (None, Some(_)) => "S\n",
            (None, None) => "n\n",
        };
    }

    fn colour(&mut self, paint: Paint, stroke: bool) {
        let colour = paint.printed();
        if std::mem::replace(&mut self.colours[usize::from(stroke)], colour) != colour {
            let shares = colour.map(|level| f64::from(level) / 255.0);
            self.operator(&shares, if stroke { "RG" } else { "rg" });
        }
    }

    fn operator(&mut self, operands: &[f64], name: &str) {
        for operand in operands {
            // Integers are printed several times as fast as floats.
            let hundredths = (operand * 100.0).round() as i64;
            let (whole, rest) = (hundredths.unsigned_abs() / 100, hundredths.unsigned_abs() % 100);
            let sign = if hundredths < 0 { "-" } else { "" };
            _ = match rest {
                0 => write!(self.out, "{sign}{whole} "),
                _ => write!(self.out, "{sign}{whole}.{rest:02} "),
            };
        }
        self.out += name;
        self.out.push('\n');
    }
}
