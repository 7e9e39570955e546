//! `hanoi graph`: the positions and the moves between them, a shortest path marked.

use std::collections::HashSet;
use std::io::Write;

use recrea::hanoi::{Graph, Minimum, Position, Puzzle};
use recrea_document::{Paint, Picture, Point, Shape, Style, Text, Tone};
use serde::Serialize;

use super::layout::GraphLayout;
use super::setting;
use super::wording::{self};
use crate::{Call, Command, Format, Lang, List, Output, Param, Result};

const DISCS: Param<String> = Param::required("start", "help-hanoi-graph-discs", |it| it.string());

pub(super) const COMMAND: Command = Command::new("hanoi graph", run)
    .taking(&[&[DISCS.spec], setting::GOAL, setting::BOARD])
    .writing(&[Format::Svg, Format::Dot])
    .examples(&["3", "5 -o triangle.svg", "2 --pegs 4 --format dot"]);

/// Up to this many positions, each is drawn with its name.
const MOST_NAMED: usize = 81;

struct MarkedGraph {
    puzzle: Puzzle,
    graph: Graph,
    path: Vec<Position>,
}

#[derive(Serialize)]
struct GraphJson<'a> {
    #[serde(flatten)]
    minimum: &'a Minimum,
    directed: bool,
    nodes: List<'a, Position>,
    edges: List<'a, [Position; 2]>,
    path: &'a [Position],
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (puzzle, lang) = (setting::puzzle(call)?, call.lang());
    let (most, pegs) = (Graph::MAX_POSITIONS, u32::from(puzzle.board().pegs()));
    let too_large = msg!("hanoi-error-graph", most, discs = most.ilog(pegs), pegs);
    let graph = Graph::new(puzzle.board(), puzzle.start().discs());
    let graph = graph.map_err(|_| DISCS.blame(call, too_large))?;
    let solution = puzzle.solve(call.watch())?;
    let marked = MarkedGraph { puzzle, graph, path: solution.positions().collect() };
    let (minimum, MarkedGraph { puzzle, graph, path }) = (solution.minimum(), &marked);
    match out.format {
        Format::Svg => out.svg(&marked.picture(lang)),
        Format::Dot => marked.write_dot(out),
        Format::Json => {
            let (nodes, edges) = (List::new(graph.positions()), List::new(graph.edges()));
            out.json(&GraphJson { minimum, directed: graph.is_directed(), nodes, edges, path })
        }
        _ => {
            let mut document = wording::heading(lang, puzzle);
            document.paragraph(marked.summary(lang)).paragraph(wording::minimum(lang, minimum));
            if path.len() <= MOST_NAMED {
                document.paragraph(Text::join(path.iter().map(Position::to_string), " → "));
            }
            document.paragraph(say!(lang, "hanoi-graph-draw").toned(Tone::Muted));
            out.show(document)
        }
    }
}

impl MarkedGraph {
    fn summary(&self, lang: Lang) -> Text {
        let (nodes, edges) = (self.graph.positions().len(), self.graph.edges().count());
        say!(lang, "hanoi-graph", nodes, edges)
    }

    fn picture(&self, lang: Lang) -> Picture {
        let (pegs, discs) = (self.puzzle.board().pegs(), self.puzzle.start().discs());
        let is_named = self.graph.positions().len() <= MOST_NAMED;
        let dot = 8.0 + 3.5 * f64::from(discs);
        let unit = GraphLayout::new(pegs, discs, 1.0, 0.0).spacing(discs);
        let layout =
            GraphLayout::new(pegs, discs, if is_named { 3.2 * dot / unit } else { 520.0 }, 32.0);
        let dot = if is_named { dot } else { (layout.spacing(discs) / 6.0).min(5.0) };
        let point = |position: &Position| layout.point(position.pegs());
        let mut picture = Picture::new(layout.size, self.summary(lang));
        let thin = Style::stroke(Paint::Strong(Tone::Muted), (dot / 2.5).min(1.2));
        let marked = Style::stroke(Paint::Strong(Tone::Accent), (dot * 1.4).clamp(1.0, 5.0));
        picture.push(Shape::Path { points: self.path.iter().map(point).collect(), style: marked });
        for [from, to] in self.graph.edges() {
            let (from, to) = (point(&from), point(&to));
            picture.push(match self.graph.is_directed() && is_named {
                true => Shape::arrow(from, short_of(from, to, dot), 0.0, thin),
                false => Shape::line(from, to, thin),
            });
        }
        let on_path: HashSet<_> = self.path.iter().collect();
        for position in self.graph.positions() {
            let (centre, is_marked) = (point(&position), on_path.contains(&position));
            let (inside, edge, width) = match is_marked {
                true => (Tone::Accent, Tone::Accent, 2.5),
                false => (Tone::Plain, Tone::Muted, 1.0),
            };
            if is_named {
                let style = Style::fill(Paint::Soft(inside)).outlined(Paint::Strong(edge), width);
                picture.push(Shape::circle(centre, dot, style));
                picture.push(Shape::label(centre, position.to_string(), 11.0));
            } else if dot > 0.5 {
                picture.push(Shape::circle(centre, dot, Style::fill(Paint::Strong(edge))));
            }
            if let Some(peg) = position.tower_peg().filter(|_| !is_named) {
                let y = centre.1 + if centre.1 < layout.size.1 / 2.0 { -18.0 } else { 18.0 };
                picture.push(Shape::label((centre.0, y), wording::letter(peg).to_string(), 16.0));
            }
        }
        picture
    }

    fn write_dot(&self, out: &mut Output) -> Result {
        let (pegs, discs) = (self.puzzle.board().pegs(), self.puzzle.start().discs());
        let unit = GraphLayout::new(pegs, discs, 1.0, 0.0).spacing(discs);
        let layout = GraphLayout::new(pegs, discs, 1.0 / unit, 0.0);
        let (kind, link) =
            if self.graph.is_directed() { ("digraph", "->") } else { ("graph", "--") };
        writeln!(
            out,
            "{kind} hanoi {{\n  layout=neato;\n  node [shape=box, style=rounded, width=0, height=0];"
        )?;
        for position in self.graph.positions() {
            let (x, y) = layout.point(position.pegs());
            writeln!(out, "  \"{position}\" [pos=\"{x:.2},{:.2}!\"];", layout.size.1 - y)?;
        }
        let marked: HashSet<_> = self.path.windows(2).map(|pair| [&pair[0], &pair[1]]).collect();
        for [from, to] in self.graph.edges() {
            let is_marked = marked.contains(&[&from, &to]) || marked.contains(&[&to, &from]);
            let style = if is_marked { " [color=\"#9a4f00\", penwidth=4]" } else { "" };
            writeln!(out, "  \"{from}\" {link} \"{to}\"{style};")?;
        }
        Ok(writeln!(out, "}}")?)
    }
}

/// The point `gap` before the end of a segment.
fn short_of(from: Point, to: Point, gap: f64) -> Point {
    let share = gap / (to.0 - from.0).hypot(to.1 - from.1);
    (to.0 - share * (to.0 - from.0), to.1 - share * (to.1 - from.1))
}
