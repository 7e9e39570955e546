//! A picture as marks.

use super::frame::{Imprint, PageFrame, Segment};
use super::line::{AXIS, Lettering};
use crate::{Picture, Point, Print, Shape, Style};

/// How far along its tangents the control points of a quarter circle lie.
const ARC: f64 = 0.5523;

impl Print {
    pub(super) fn picture(self, picture: &Picture) -> PageFrame {
        let (width, height) = picture.size;
        PageFrame { width, height, marks: self.shapes(&picture.shapes) }
    }

    fn shapes(self, shapes: &[Shape]) -> Vec<Imprint> {
        shapes.iter().map(|shape| self.shape(shape)).collect()
    }

    fn shape(self, shape: &Shape) -> Imprint {
        let (at, marks) = match *shape {
            Shape::Label { at: (x, y), ref text, size, anchor, paint } => {
                let line = self.line(text, Lettering { paint, ..Lettering::new(size) });
                ((x - line.width * f64::from(anchor as u8) / 2.0, y + AXIS * size), line.marks)
            }
            Shape::Group(ref group) => (group.offset, self.shapes(&group.shapes)),
            _ => return outline(shape),
        };
        Imprint::Nested { at, scale: 1.0, marks }
    }
}

/// A shape as strokes of a pen. A label or a group has none.
pub(crate) fn outline(shape: &Shape) -> Imprint {
    match *shape {
        Shape::Rectangle { corner, size, radius: 0.0, style } => {
            Imprint::rectangle(corner, size, style)
        }
        Shape::Rectangle { corner, size, radius, style } => rounded(corner, size, radius, style),
        Shape::Circle { centre: (x, y), radius, style } => {
            rounded((x - radius, y - radius), (2.0 * radius, 2.0 * radius), radius, style)
        }
        Shape::Path { ref points, style } => Imprint::polygon(points, style),
        Shape::Curve { from, control, to, style } => {
            Imprint::Outline(vec![Segment::Move(from), bend(from, control, to, 2.0 / 3.0)], style)
        }
        Shape::Label { .. } | Shape::Group(_) => Imprint::polygon(&[], Style::default()),
    }
}

/// A curve whose control points lie that `share` of the way from its ends to `corner`.
fn bend(from: Point, corner: Point, to: Point, share: f64) -> Segment {
    let towards = |(x, y): Point| (x + share * (corner.0 - x), y + share * (corner.1 - y));
    Segment::Cubic([towards(from), towards(to), to])
}

fn rounded((left, top): Point, (width, height): Point, radius: f64, style: Style) -> Imprint {
    let (right, bottom, r) = (left + width, top + height, radius.min(width.min(height) / 2.0));
    let corners = [
        [(right - r, top), (right, top), (right, top + r)],
        [(right, bottom - r), (right, bottom), (right - r, bottom)],
        [(left + r, bottom), (left, bottom), (left, bottom - r)],
        [(left, top + r), (left, top), (left + r, top)],
    ];
    let mut segments = vec![Segment::Move((left + r, top))];
    for [from, corner, to] in corners {
        segments.extend([Segment::Line(from), bend(from, corner, to, ARC)]);
    }
    segments.push(Segment::Close);
    Imprint::Outline(segments, style)
}
