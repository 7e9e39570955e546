//! Pictures as SVG.
//!
//! Colours are attributes, so that a file stands alone. Inside a page they are classes too, which
//! its themes restyle. There is no `style` attribute: a strict content security policy drops it.

use super::markup::escape;
use crate::{Anchor, Group, Motion, Paint, Picture, Point, Shape, Span, Style, Text, Tone};

/// A whole file, on white paper.
pub fn file(picture: &Picture) -> String {
    let mut svg = Svg { out: String::new(), themed: false };
    svg.picture(picture);
    svg.out + "\n"
}

/// An element to put in a page.
pub fn element(picture: &Picture) -> String {
    let mut svg = Svg { out: String::new(), themed: true };
    svg.picture(picture);
    svg.out
}

struct Svg {
    out: String,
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

impl Svg {
    fn picture(&mut self, picture: &Picture) {
        let description = escape(&picture.description);
        self.out += &format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}"{} role="img" "#,
            round(picture.size.0),
            round(picture.size.1),
            place(["width", "height"], picture.size),
        );
        self.out += r#"stroke-linecap="round" stroke-linejoin="round" "#;
        if self.themed {
            self.out += &format!(r#"class="picture" aria-label="{description}">"#);
        } else {
            self.out += r#"font-family="'DejaVu Sans',Verdana,sans-serif">"#;
            self.out += &format!("<title>{description}</title>");
            self.shape(&Shape::rectangle((0.0, 0.0), picture.size, Style::fill(Paint::PAPER)));
        }
        picture.shapes.iter().for_each(|shape| self.shape(shape));
        self.out += "</svg>";
    }

    fn shape(&mut self, shape: &Shape) {
        let (element, style) = match shape {
            Shape::Rectangle { corner, size, radius, style } => {
                let mut element = format!("rect{}", place(["x", "y"], *corner));
                element += &place(["width", "height"], *size);
                if *radius > 0.0 {
                    element += &format!(r#" rx="{}""#, round(*radius));
                }
                (element, style)
            }
            Shape::Circle { centre, radius, style } => {
                (format!(r#"circle{} r="{}""#, place(["cx", "cy"], *centre), round(*radius)), style)
            }
            Shape::Path { points, style } => {
                let name = if style.fill.is_some() { "polygon" } else { "polyline" };
                let points: Vec<_> = points.iter().copied().map(pair).collect();
                (format!(r#"{name} points="{}""#, points.join(" ")), style)
            }
            Shape::Curve { from, control, to, style } => {
                (format!(r#"path d="M{}Q{} {}""#, pair(*from), pair(*control), pair(*to)), style)
            }
            Shape::Label { at, text, size, anchor, paint } => {
                return self.label(*at, text, *size, *anchor, *paint);
            }
            Shape::Group(group) => return self.group(group),
        };
        self.out += &format!("<{element}{}/>", self.paints(style));
    }

    fn group(&mut self, group: &Group) {
        self.out += "<g";
        if let Some(key) = &group.key {
            self.out += &format!(r#" data-key="{}""#, escape(key));
        }
        if group.offset != (0.0, 0.0) {
            self.out += &format!(r#" transform="translate({})""#, pair(group.offset));
        }
        self.out += ">";
        if let Some(motion) = &group.motion {
            self.motion(motion);
        }
        group.shapes.iter().for_each(|shape| self.shape(shape));
        self.out += "</g>";
    }

    fn motion(&mut self, Motion { frames }: &Motion) {
        let Some(&(length, _)) = frames.last().filter(|(length, _)| *length > 0.0) else { return };
        let (times, offsets): (Vec<_>, Vec<_>) = frames
            .iter()
            .map(|&(time, offset)| {
                (((time / length * 1e7).round() / 1e7).to_string(), pair(offset))
            })
            .unzip();
        self.out += r#"<animateTransform attributeName="transform" type="translate" "#;
        self.out += &format!(
            r#"repeatCount="indefinite" dur="{}s" keyTimes="{}" values="{}"/>"#,
            round(length),
            times.join(";"),
            offsets.join(";"),
        );
    }

    fn label(&mut self, (x, y): Point, text: &Text, size: f64, anchor: Anchor, paint: Paint) {
        let anchor = match anchor {
            Anchor::Start => "",
            Anchor::Middle => r#" text-anchor="middle""#,
            Anchor::End => r#" text-anchor="end""#,
        };
        // Not every viewer honours `dominant-baseline`.
        let baseline = place(["x", "y"], (x, y + 0.36 * size));
        let paints = self.paints(&Style::fill(paint));
        self.out += &format!(r#"<text{baseline} font-size="{}"{anchor}{paints}>"#, round(size));
        self.text(text);
        self.out += "</text>";
    }

    fn text(&mut self, text: &Text) {
        for span in text.spans() {
            let (attributes, inner) = match span {
                Span::Strong(inner) => (r#" font-weight="bold""#.to_owned(), inner),
                Span::Toned(tone, inner) => (self.ink(*tone), inner),
                _ => {
                    self.out += &escape(&span.to_string());
                    continue;
                }
            };
            self.out += &format!("<tspan{attributes}>");
            self.text(inner);
            self.out += "</tspan>";
        }
    }

    fn ink(&self, tone: Tone) -> String {
        self.paints(&Style::fill(Paint::Strong(tone)))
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
