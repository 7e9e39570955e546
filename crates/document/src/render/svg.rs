//! Pictures as SVG.
//!
//! Colours are attributes, so that a file stands alone. Inside a page they are classes too, which
//! its themes restyle. There is no `style` attribute: a strict content security policy drops it.

use super::markup::escape;
use crate::{Group, Motion, Paint, Picture, Point, Shape, Span, Style, Text};

/// A whole file, on white paper.
pub fn file(picture: &Picture) -> String {
    let (svg, description) = (Svg { themed: false }, escape(&picture.description));
    let paper = svg.shape(&Shape::rectangle((0.0, 0.0), picture.size, Style::fill(Paint::PAPER)));
    let font = r#"font-family="'DejaVu Sans',Verdana,sans-serif""#;
    svg.picture(picture, format!("{font}><title>{description}</title>{paper}")) + "\n"
}

/// An element to put in a page.
pub fn element(picture: &Picture) -> String {
    let opening = format!(r#"class="picture" aria-label="{}">"#, escape(&picture.description));
    Svg { themed: true }.picture(picture, opening)
}

struct Svg {
    themed: bool,
}

fn round(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}

fn pair((x, y): Point) -> String {
    format!("{},{}", round(x), round(y))
}

fn place(names: [&str; 2], (x, y): Point) -> String {
    format!(r#" {}="{}" {}="{}""#, names[0], round(x), names[1], round(y))
}

fn animation(Motion { frames }: &Motion) -> Option<String> {
    let &(length, _) = frames.last().filter(|(length, _)| *length > 0.0)?;
    let times = frames.iter().map(|(time, _)| ((time / length * 1e7).round() / 1e7).to_string());
    let offsets = Vec::from_iter(frames.iter().map(|it| pair(it.1))).join(";");
    let (times, length) = (Vec::from_iter(times).join(";"), round(length));
    let timing = format!(r#"dur="{length}s" keyTimes="{times}" values="{offsets}""#);
    let what = r#"attributeName="transform" type="translate" repeatCount="indefinite""#;
    Some(format!("<animateTransform {what} {timing}/>"))
}

impl Svg {
    /// `opening` ends the first tag.
    fn picture(&self, Picture { size, shapes, .. }: &Picture, opening: String) -> String {
        let (width, height, size) =
            (round(size.0), round(size.1), place(["width", "height"], *size));
        let frame =
            format!(r#"xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"{size}"#);
        let style = r#"role="img" stroke-linecap="round" stroke-linejoin="round""#;
        format!("<svg {frame} {style} {opening}{}</svg>", self.shapes(shapes))
    }

    fn shapes(&self, shapes: &[Shape]) -> String {
        shapes.iter().map(|shape| self.shape(shape)).collect()
    }

    fn shape(&self, shape: &Shape) -> String {
        let (element, style) = match *shape {
            Shape::Rectangle { corner, size, radius, style } => {
                let sides = place(["x", "y"], corner) + &place(["width", "height"], size);
                let radius = (radius > 0.0).then(|| format!(r#" rx="{}""#, round(radius)));
                (format!("rect{sides}{}", radius.unwrap_or_default()), style)
            }
            Shape::Circle { centre, radius, style } => {
                (format!(r#"circle{} r="{}""#, place(["cx", "cy"], centre), round(radius)), style)
            }
            Shape::Path { ref points, style } => {
                let name = if style.fill.is_some() { "polygon" } else { "polyline" };
                let points: Vec<_> = points.iter().copied().map(pair).collect();
                (format!(r#"{name} points="{}""#, points.join(" ")), style)
            }
            Shape::Curve { from, control, to, style } => {
                (format!(r#"path d="M{}Q{} {}""#, pair(from), pair(control), pair(to)), style)
            }
            Shape::Label { at: (x, y), ref text, size, anchor, paint } => {
                let anchor =
                    ["", r#" text-anchor="middle""#, r#" text-anchor="end""#][anchor as usize];
                // Not every viewer honours `dominant-baseline`.
                let baseline = place(["x", "y"], (x, y + 0.36 * size));
                let (size, ink, text) =
                    (round(size), self.paints(&Style::fill(paint)), self.text(text));
                return format!(r#"<text{baseline} font-size="{size}"{anchor}{ink}>{text}</text>"#);
            }
            Shape::Group(Group { ref shapes, offset, ref key, ref motion }) => {
                let key = key.as_ref().map(|key| format!(r#" data-key="{}""#, escape(key)));
                let moved = format!(r#" transform="translate({})""#, pair(offset));
                let about = String::from_iter(
                    key.into_iter().chain((offset != (0.0, 0.0)).then_some(moved)),
                );
                let motion = motion.as_ref().and_then(animation).unwrap_or_default();
                return format!("<g{about}>{motion}{}</g>", self.shapes(shapes));
            }
        };
        format!("<{element}{}/>", self.paints(&style))
    }

    fn text(&self, text: &Text) -> String {
        let span = |span: &Span| match span {
            Span::Strong(it) => format!(r#"<tspan font-weight="bold">{}</tspan>"#, self.text(it)),
            Span::Toned(tone, inner) => {
                let ink = self.paints(&Style::fill(Paint::Strong(*tone)));
                format!("<tspan{ink}>{}</tspan>", self.text(inner))
            }
            _ => escape(&span.to_string()),
        };
        text.spans().iter().map(span).collect()
    }

    fn paints(&self, style: &Style) -> String {
        let mut attributes = String::new();
        let mut classes = Vec::new();
        let stroke = style.stroke.map(|(paint, _)| paint);
        for (name, paint) in [("fill", style.fill), ("stroke", stroke)] {
            let Some(paint) = paint else { continue };
            let [red, green, blue] = paint.colour();
            attributes += &format!(r##" {name}="#{red:02x}{green:02x}{blue:02x}""##);
            match paint {
                Paint::Strong(tone) => classes.push(format!("{name}-{}", tone.name())),
                Paint::Soft(tone) => classes.push(format!("{name}-soft-{}", tone.name())),
                Paint::Fixed(_) => {}
            }
        }
        if style.fill.is_none() {
            attributes += r#" fill="none""#;
        }
        if let Some((_, width)) = style.stroke {
            attributes += &format!(r#" stroke-width="{}""#, round(width));
            if style.dashed {
                attributes += &format!(r#" stroke-dasharray="{}""#, round(2.0 + 2.0 * width));
            }
        }
        if self.themed && !classes.is_empty() {
            attributes += &format!(r#" class="{}""#, classes.join(" "));
        }
        attributes
    }
}
