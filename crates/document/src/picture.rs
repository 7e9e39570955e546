//! A drawing, as shapes. Lengths are CSS pixels at natural size, and y grows downwards.

use crate::{Colour, Text, Tone};

/// x, then y.
pub type Point = (f64, f64);

/// What fills a shape or draws its outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// A tone as letters and lines show it.
    Strong(Tone),
    /// A tone as a background.
    Soft(Tone),
    /// One colour in every theme, for a scale of values.
    Fixed(Colour),
}

impl Paint {
    /// Ordinary ink.
    pub const INK: Self = Self::Strong(Tone::Plain);
    /// The background.
    pub const PAPER: Self = Self::Soft(Tone::Plain);

    /// The colour on white paper.
    pub fn colour(self) -> Colour {
        match self {
            Self::Strong(tone) => tone.strong(),
            Self::Soft(tone) => tone.soft(),
            Self::Fixed(colour) => colour,
        }
    }

    /// The same, but for ink, which a printer would otherwise make of dots.
    pub(crate) fn printed(self) -> Colour {
        if self == Self::INK { [0; 3] } else { self.colour() }
    }
}

/// How a shape is filled and outlined.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// The inside.
    pub fill: Option<Paint>,
    /// The outline and its width.
    pub stroke: Option<(Paint, f64)>,
    /// Whether the outline is dashed.
    pub dashed: bool,
}

impl Style {
    /// An inside alone.
    pub fn fill(paint: Paint) -> Self {
        Self { fill: Some(paint), ..Self::default() }
    }

    /// An outline alone.
    pub fn stroke(paint: Paint, width: f64) -> Self {
        Self::default().outlined(paint, width)
    }

    /// The same, with an outline.
    pub fn outlined(self, paint: Paint, width: f64) -> Self {
        Self { stroke: Some((paint, width)), ..self }
    }

    /// The same, dashed.
    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

/// Which part of a label lies on its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// One element of a picture.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Shape {
    /// `corner` is the top left; `radius` rounds the corners.
    Rectangle {
        corner: Point,
        size: Point,
        radius: f64,
        style: Style,
    },
    Circle {
        centre: Point,
        radius: f64,
        style: Style,
    },
    /// Straight segments, closed when the style has a fill.
    Path {
        points: Vec<Point>,
        style: Style,
    },
    /// A quadratic Bézier curve.
    Curve {
        from: Point,
        control: Point,
        to: Point,
        style: Style,
    },
    /// `at` is half-way up the digits.
    Label {
        at: Point,
        text: Text,
        size: f64,
        anchor: Anchor,
        paint: Paint,
    },
    Group(Group),
}

/// Shapes that are moved or named together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    /// The members, back to front.
    pub shapes: Vec<Shape>,
    /// Where their origin lies.
    pub offset: Point,
    /// The name by which a page finds the group, as `data-key`.
    pub key: Option<String>,
    /// In SVG, takes the place of `offset`.
    pub motion: Option<Motion>,
}

/// A group's offset over time, repeated for ever.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    /// Seconds, rising from 0 to the length of the loop, and the offset then.
    pub frames: Vec<(f64, Point)>,
}

impl Shape {
    /// A rectangle with square corners.
    pub fn rectangle(corner: Point, size: Point, style: Style) -> Self {
        Self::rounded(corner, size, 0.0, style)
    }

    /// A rectangle whose corners have that radius.
    pub fn rounded(corner: Point, size: Point, radius: f64, style: Style) -> Self {
        Self::Rectangle { corner, size, radius, style }
    }

    /// A circle.
    pub fn circle(centre: Point, radius: f64, style: Style) -> Self {
        Self::Circle { centre, radius, style }
    }

    /// Shapes whose origin lies at `offset`.
    pub fn moved(offset: Point, shapes: Vec<Self>) -> Self {
        Self::Group(Group { shapes, offset, ..Group::default() })
    }

    /// A segment.
    pub fn line(from: Point, to: Point, style: Style) -> Self {
        Self::Path { points: vec![from, to], style }
    }

    /// Ink text, centred on a point.
    pub fn label(at: Point, text: impl Into<Text>, size: f64) -> Self {
        Self::Label { at, text: text.into(), size, anchor: Anchor::Middle, paint: Paint::INK }
    }

    /// A group that a page can find by its key.
    pub fn keyed(key: impl Into<String>, shapes: Vec<Self>) -> Self {
        Self::Group(Group { shapes, key: Some(key.into()), ..Group::default() })
    }

    /// Outlines keep their width, and a motion its course.
    fn scale(&mut self, factor: f64) {
        let (points, length) = match self {
            Self::Rectangle { corner, size, radius, .. } => (vec![corner, size], Some(radius)),
            Self::Circle { centre, radius, .. } => (vec![centre], Some(radius)),
            Self::Path { points, .. } => (points.iter_mut().collect(), None),
            Self::Curve { from, control, to, .. } => (vec![from, control, to], None),
            Self::Label { at, size, .. } => (vec![at], Some(size)),
            Self::Group(Group { shapes, offset, .. }) => {
                shapes.iter_mut().for_each(|shape| shape.scale(factor));
                (vec![offset], None)
            }
        };
        let lengths = points.into_iter().flat_map(|(x, y)| [x, y]).chain(length);
        lengths.for_each(|length| *length *= factor);
    }

    /// An arrow whose middle swerves to its left by `bend` times its length; 0 is straight.
    pub fn arrow(from: Point, to: Point, bend: f64, style: Style) -> Self {
        let (paint, width) = style.stroke.unwrap_or((Paint::INK, 1.5));
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let control = (from.0 + dx / 2.0 + 2.0 * bend * dy, from.1 + dy / 2.0 - 2.0 * bend * dx);
        let (x, y) = (to.0 - control.0, to.1 - control.1);
        let scale = (4.0 + 2.5 * width) / (x * x + y * y).sqrt().max(f64::EPSILON);
        let (x, y) = (x * scale, y * scale);
        let neck = (to.0 - x, to.1 - y);
        let barb = |side: f64| (neck.0 + side * y, neck.1 - side * x);
        let shaft = Self::Curve { from, control, to: neck, style: style.outlined(paint, width) };
        let points = vec![to, barb(0.45), barb(-0.45)];
        Self::moved((0.0, 0.0), vec![shaft, Self::Path { points, style: Style::fill(paint) }])
    }
}

/// A drawing of a given size.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Width and height.
    pub size: Point,
    /// What it shows, for those who cannot see it.
    pub description: String,
    /// Back to front.
    pub shapes: Vec<Shape>,
}

impl Picture {
    /// An empty picture.
    pub fn new(size: Point, description: impl ToString) -> Self {
        Self { size, description: description.to_string(), shapes: Vec::new() }
    }

    /// The same, shrunk if it is wider than `width`.
    pub fn fitted(mut self, width: f64) -> Self {
        let factor = (width / self.size.0).min(1.0);
        self.size = (self.size.0 * factor, self.size.1 * factor);
        self.shapes.iter_mut().for_each(|shape| shape.scale(factor));
        self
    }

    /// Draws a shape in front of the others.
    pub fn push(&mut self, shape: Shape) -> &mut Self {
        self.shapes.push(shape);
        self
    }
}
