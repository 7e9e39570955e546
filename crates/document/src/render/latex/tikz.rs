//! Pictures as TikZ.

use super::points;
use super::text::text;
use crate::{Anchor, Paint, Picture, Point, Shape, Style};

/// The picture at its own size, or shrunk to `width`.
pub(super) fn picture(picture: &Picture, width: f64) -> String {
    let shapes: String = picture.shapes.iter().map(shape).collect();
    let drawing = format!(
        "\\begin{{tikzpicture}}[x=0.75bp,y=-0.75bp,line cap=round,line join=round,inner sep=0pt]\n\
         \\useasboundingbox (0,0) rectangle {};\n{shapes}\\end{{tikzpicture}}",
        point(picture.size),
    );
    if picture.size.0 <= width {
        return drawing;
    }
    format!(r"\resizebox{{{}}}{{!}}{{{drawing}}}", points(width))
}

fn point((x, y): Point) -> String {
    format!("({x:.1},{y:.1})")
}

fn colour(paint: Paint) -> String {
    let [red, green, blue] = paint.printed();
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}

fn path(style: Style, mut options: Vec<String>, course: &str) -> String {
    options.extend(style.fill.map(|paint| format!("fill={}", colour(paint))));
    if let Some((paint, width)) = style.stroke {
        options.push(format!("draw={},line width={}", colour(paint), points(width)));
        options.extend(style.dashed.then(|| "dashed".into()));
    }
    format!("\\path[{}] {course};\n", options.join(","))
}

fn shape(drawn: &Shape) -> String {
    match *drawn {
        Shape::Rectangle { corner, size, radius, style } => {
            let radius = radius.min(size.0.min(size.1) / 2.0);
            let rounded = (radius > 0.0).then(|| format!("rounded corners={}", points(radius)));
            let course = format!("{} rectangle +{}", point(corner), point(size));
            path(style, Vec::from_iter(rounded), &course)
        }
        Shape::Circle { centre, radius, style } => {
            path(style, vec![], &format!("{} circle[radius={}]", point(centre), points(radius)))
        }
        Shape::Path { points: ref corners, style } => {
            let close = corners.first().and(style.fill).map(|_| "cycle".to_owned());
            let corners = Vec::from_iter(corners.iter().copied().map(point).chain(close));
            path(style, vec![], &corners.join(" -- "))
        }
        Shape::Curve { from, control: (x, y), to, style } => {
            let [first, second] =
                [from, to].map(|end| ((end.0 + 2.0 * x) / 3.0, (end.1 + 2.0 * y) / 3.0));
            let [from, first, second, to] = [from, first, second, to].map(point);
            path(style, vec![], &format!("{from} .. controls {first} and {second} .. {to}"))
        }
        Shape::Label { at: (x, y), text: ref words, size, anchor, paint } => {
            let anchor = match anchor {
                Anchor::Start => "base west",
                Anchor::Middle => "base",
                Anchor::End => "base east",
            };
            format!(
                "\\node[anchor={anchor},text={},font=\\typesize{{{}}}] at {} {{{}}};\n",
                colour(paint),
                points(size),
                point((x, y + 0.34 * size)),
                text(words),
            )
        }
        Shape::Group(ref group) => {
            let shapes: String = group.shapes.iter().map(shape).collect();
            format!("\\begin{{scope}}[shift={{{}}}]\n{shapes}\\end{{scope}}\n", point(group.offset))
        }
    }
}
