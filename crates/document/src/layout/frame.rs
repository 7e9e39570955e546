//! A box, and what is drawn in it.

use super::Lettering;
use crate::{Point, Print, Style};

/// One stroke of a pen.
#[derive(Clone, Copy)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// Two control points, then the end.
    Cubic([Point; 3]),
    Close,
}

pub(crate) enum Imprint {
    /// Characters, from a point of their baseline.
    Signs {
        at: Point,
        signs: String,
        lettering: Lettering,
        print: Print,
    },
    Outline(Vec<Segment>, Style),
    Nested {
        at: Point,
        scale: f64,
        marks: Vec<Imprint>,
    },
}

impl Imprint {
    pub fn rule(from: Point, to: Point, style: Style) -> Self {
        Self::Outline(vec![Segment::Move(from), Segment::Line(to)], style)
    }

    pub fn polygon(points: &[Point], style: Style) -> Self {
        let start = points.first().map(|&point| Segment::Move(point));
        let sides = points.iter().skip(1).map(|&point| Segment::Line(point));
        let close = start.and(style.fill).map(|_| Segment::Close);
        Self::Outline(start.into_iter().chain(sides).chain(close).collect(), style)
    }

    pub fn rectangle((x, y): Point, (width, height): Point, style: Style) -> Self {
        let corners = [(x + width, y), (x + width, y + height), (x, y + height)];
        let sides = corners.map(Segment::Line).into_iter().chain([Segment::Close]);
        Self::Outline([Segment::Move((x, y))].into_iter().chain(sides).collect(), style)
    }
}

/// Marks, measured from the top left corner.
#[derive(Default)]
pub(crate) struct PageFrame {
    pub width: f64,
    pub height: f64,
    pub marks: Vec<Imprint>,
}

impl PageFrame {
    /// Draws another frame there, and grows to hold it.
    pub fn place(&mut self, at: Point, inner: Self) {
        self.width = self.width.max(at.0 + inner.width);
        self.height = self.height.max(at.1 + inner.height);
        self.marks.push(Imprint::Nested { at, scale: 1.0, marks: inner.marks });
    }

    /// The frames one under another, `gap` apart.
    pub fn stack(frames: impl IntoIterator<Item = Self>, gap: f64) -> Self {
        let mut stack = Self::default();
        for frame in frames {
            let top = if stack.marks.is_empty() { 0.0 } else { stack.height + gap };
            stack.place((0.0, top), frame);
        }
        stack
    }

    /// The same, moved to the right.
    pub fn indented(self, by: f64) -> Self {
        let mut frame = Self::default();
        frame.place((by, 0.0), self);
        frame
    }

    /// The same, shrunk if it is wider than `width`.
    pub fn fitted(self, width: f64) -> Self {
        if self.width <= width {
            return self;
        }
        let scale = width / self.width;
        self.scaled(scale)
    }

    pub fn scaled(self, scale: f64) -> Self {
        let marks = vec![Imprint::Nested { at: (0.0, 0.0), scale, marks: self.marks }];
        Self { width: self.width * scale, height: self.height * scale, marks }
    }
}
