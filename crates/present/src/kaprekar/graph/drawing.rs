//! The flow as trees that run from left to right into their cycles, a column for each depth.

use recrea::kaprekar::FlowNode;
use recrea_document::{Anchor, Paint, Picture, Point, Shape, Style, Text, Tone};

use super::Graph;
use crate::Lang;
use crate::kaprekar::writing::caption;

const MARGIN: f64 = 24.0;
const TOP: f64 = 122.0;
const ROW: f64 = 28.0;
const HEIGHT: f64 = 22.0;
/// Between columns.
const GAP: f64 = 40.0;

struct Drawing<'a> {
    graph: &'a Graph,
    /// A node's width, and the left side of those on cycles.
    width: f64,
    right: f64,
    /// Where the next leaf goes.
    next_row: f64,
    shapes: Vec<Shape>,
}

pub(super) fn picture(graph: &Graph, lang: Lang) -> Picture {
    let widest = |signs: &dyn Fn(u32, &FlowNode) -> usize| {
        graph.flow.nodes.iter().map(|(&value, node)| signs(value, node)).max().unwrap_or(0) as f64
    };
    let width = 9.2 * widest(&|value, _| graph.label(value).len())
        + 6.5 * widest(&|_, node| node.sources.to_string().len())
        + 24.0;
    let deepest = widest(&|_, node| node.depth as usize);
    let right = MARGIN + deepest * (width + GAP);
    let mut drawing = Drawing { graph, width, right, next_row: TOP, shapes: Vec::new() };
    for (index, cycle) in graph.flow.cycles.iter().enumerate() {
        let hue = (index.saturating_sub(1) % usize::from(Tone::HUES)) as u8;
        drawing.cycle(cycle, if index == 0 { Tone::Earth } else { Tone::Hue(hue) });
    }

    let size = ((right + width + 44.0 + MARGIN).max(600.0), drawing.next_row - ROW + MARGIN);
    let (title, key) = (graph.title(lang), say!(lang, "kaprekar-graph-key"));
    let mut picture = Picture::new(size, &title);
    picture.push(caption((MARGIN, 30.0), title.strong(), 18.0, Anchor::Start, Tone::Plain));
    picture.push(caption((MARGIN, 55.0), key, 12.0, Anchor::Start, Tone::Muted));
    for depth in 0..=deepest as u32 {
        let at = (drawing.left(depth) + width / 2.0, TOP - 32.0);
        let heading = say!(lang, "kaprekar-graph-column", depth);
        picture.push(caption(at, heading, 12.0, Anchor::Middle, Tone::Muted));
    }
    picture.shapes.append(&mut drawing.shapes);
    picture
}

impl Drawing<'_> {
    fn left(&self, depth: u32) -> f64 {
        self.right - f64::from(depth) * (self.width + GAP)
    }

    fn cycle(&mut self, members: &[u32], tone: Tone) {
        let style = Style::stroke(Paint::Strong(tone), 1.6);
        let mut rows = Vec::new();
        for &member in members {
            rows.push(self.tree(member, tone));
            self.next_row += 16.0;
        }
        let (middle, side) = (self.right + self.width / 2.0, self.right + self.width);
        for pair in rows.windows(2) {
            let (from, to) = (pair[0] + HEIGHT / 2.0, pair[1] - HEIGHT / 2.0);
            self.shapes.push(Shape::arrow((middle, from), (middle, to), 0.0, style));
        }
        // The way back, round the right side; a fixed point's is a small loop.
        let spread = if rows.len() == 1 { 6.0 } else { 0.0 };
        let (from, to) = (rows[rows.len() - 1] + spread, rows[0] - spread);
        let points = vec![(side, from), (side + 26.0, from), (side + 26.0, to)];
        self.shapes.extend([
            Shape::Path { points, style },
            Shape::arrow((side + 26.0, to), (side + 1.0, to), 0.0, style),
        ]);
        self.next_row += 12.0;
    }

    /// Draws a node and all that flows into it, and gives the height of its middle.
    fn tree(&mut self, value: u32, tone: Tone) -> f64 {
        let node = &self.graph.flow.nodes[&value];
        let rows: Vec<f64> = node.upstream.iter().map(|&source| self.tree(source, tone)).collect();
        let left = self.left(node.depth);
        let Some((first, last)) = rows.first().zip(rows.last()) else {
            self.next_row += ROW;
            return self.node(value, (left, self.next_row - ROW), tone);
        };
        let (row, style) = ((first + last) / 2.0, Style::stroke(Paint::Strong(tone), 1.0));
        let junction = (left - 10.0, row);
        for &source in &rows {
            // Two arcs make an S.
            let from = (left - GAP, source);
            let middle = ((from.0 + junction.0) / 2.0, (source + row) / 2.0);
            self.shapes.extend([
                Shape::Curve { from, control: (middle.0, source), to: middle, style },
                Shape::Curve { from: middle, control: (middle.0, row), to: junction, style },
            ]);
        }
        self.shapes.push(Shape::arrow(junction, (left - 0.5, row), 0.0, style));
        self.node(value, (left, row), tone)
    }

    fn node(&mut self, value: u32, (left, row): Point, tone: Tone) -> f64 {
        let node = &self.graph.flow.nodes[&value];
        let (mut style, mut label) =
            (Style::fill(Paint::Soft(tone)), Text::from(self.graph.label(value)));
        if node.depth == 0 {
            (style, label) = (style.outlined(Paint::Strong(tone), 2.0), label.strong());
        }
        let (sources, right) = (node.sources.to_string(), left + self.width);
        self.shapes.extend([
            Shape::rounded((left, row - HEIGHT / 2.0), (self.width, HEIGHT), 6.0, style),
            caption((left + 8.0, row), label, 13.0, Anchor::Start, Tone::Plain),
            caption((right - 7.0, row + 1.0), sources, 10.0, Anchor::End, Tone::Plain),
        ]);
        row
    }
}
