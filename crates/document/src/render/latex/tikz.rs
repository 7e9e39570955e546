//! Pictures as TikZ.

use super::points;
use super::text::text;
use crate::layout::{Imprint, Segment, outline};
use crate::{Paint, Picture, Point, Shape, Style};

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

fn path(segments: &[Segment], style: Style) -> String {
    let mut options = Vec::from_iter(style.fill.map(|paint| format!("fill={}", colour(paint))));
    if let Some((paint, width)) = style.stroke {
        options.push(format!("draw={},line width={}", colour(paint), points(width)));
        options.extend(style.dashed.then(|| "dashed".into()));
    }
    let course = segments.iter().map(|segment| match *segment {
        Segment::Move(to) => point(to),
        Segment::Line(to) => format!("--{}", point(to)),
        Segment::Cubic([a, b, to]) => {
            format!("..controls{}and{}..{}", point(a), point(b), point(to))
        }
        Segment::Close => "--cycle".into(),
    });
    format!("\\path[{}] {};\n", options.join(","), String::from_iter(course))
}

fn shape(drawn: &Shape) -> String {
    match *drawn {
        Shape::Label { at: (x, y), text: ref words, size, anchor, paint } => {
            let anchor = ["base west", "base", "base east"][anchor as usize];
            let font = format!("text={},font=\\typesize{{{}}}", colour(paint), points(size));
            let at = point((x, y + 0.34 * size));
            format!("\\node[anchor={anchor},{font}] at {at} {{{}}};\n", text(words))
        }
        Shape::Group(ref group) => {
            let shapes: String = group.shapes.iter().map(shape).collect();
            format!("\\begin{{scope}}[shift={{{}}}]\n{shapes}\\end{{scope}}\n", point(group.offset))
        }
        _ => match outline(drawn) {
            Imprint::Outline(segments, style) => path(&segments, style),
            _ => String::new(),
        },
    }
}
