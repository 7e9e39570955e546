//! `recrea kaprekar graph`: the flow into the cycles.
//!
//! The nodes are the values that a subtraction can give: 55 with four digits, not 10,000.

mod drawing;

use std::io::Write;

use recrea::kaprekar::{Flow, FlowNode, Routine};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::args::{self, BASE, WIDTH};
use super::writing::size;
use crate::{Call, Command, Format, Lang, List, Output, Result};

pub(super) const COMMAND: Command = Command::new("kaprekar graph", run)
    .taking(&[&[WIDTH.spec, BASE.spec]])
    .writing(&[Format::Svg, Format::Dot])
    .examples(&["3", "4 -o flow.svg", "5 --format dot"]);

struct Graph {
    routine: Routine,
    flow: Flow,
}

#[derive(Serialize)]
struct GraphJson<'a> {
    #[serde(flatten)]
    routine: Routine,
    nodes: List<'a, NodeJson>,
    edges: List<'a, [String; 2]>,
}

#[derive(Serialize)]
struct NodeJson {
    value: String,
    depth: u32,
    sources: u32,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (routine, lang) = (args::routine(call)?, call.lang());
    let graph = Graph { routine, flow: routine.flow()? };
    let nodes = graph.flow.nodes.iter().map(|(&value, &FlowNode { depth, sources, .. })| {
        NodeJson { value: graph.label(value), depth, sources }
    });
    match out.format {
        Format::Svg => out.svg(&drawing::picture(&graph, lang)),
        Format::Dot => graph.write_dot(out),
        Format::Json => out.json(&GraphJson {
            routine,
            nodes: List::new(nodes),
            edges: List::new(graph.edges()),
        }),
        _ => out.show(graph.document(lang)),
    }
}

impl Graph {
    fn title(&self, lang: Lang) -> Text {
        say!(lang, "kaprekar-graph-title", size = size(self.routine))
    }

    fn label(&self, value: u32) -> String {
        self.routine.string(value).to_string()
    }

    fn edges(&self) -> impl Iterator<Item = [String; 2]> {
        self.flow.nodes.iter().map(|(&value, node)| [self.label(value), self.label(node.next)])
    }

    /// A node's line, after `lead`, then what flows into it, after `indent`.
    fn tree(&self, value: u32, lead: &str, indent: &str, lines: &mut Vec<Text>) {
        let (node, label) = (&self.flow.nodes[&value], Text::from(self.label(value)));
        let [lead, sources] = [lead.into(), format!(" ({})", node.sources)]
            .map(|it| Text::from(it).toned(Tone::Muted));
        lines.push(match node.depth {
            0 => lead + label.strong() + sources + format!(" → {}", self.label(node.next)),
            _ => lead + label + sources,
        });
        for (index, &source) in node.upstream.iter().enumerate() {
            let is_last = index + 1 == node.upstream.len();
            let (branch, stem) = if is_last { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            self.tree(source, &format!("{indent}{branch}"), &format!("{indent}{stem}"), lines);
        }
    }

    fn document(&self, lang: Lang) -> Document {
        let mut trees = Document::from(say!(lang, "kaprekar-graph-trees"));
        for cycle in &self.flow.cycles {
            let mut lines = Vec::new();
            cycle.iter().for_each(|&member| self.tree(member, "", "", &mut lines));
            trees.push(Block::Lines(lines));
        }
        let mut document = Document::titled(self.title(lang));
        document.paragraph(say!(lang, "kaprekar-graph-nodes", count = self.flow.nodes.len()));
        document.figure(drawing::picture(self, lang), trees);
        document
    }

    fn write_dot(&self, out: &mut Output) -> Result {
        writeln!(
            out,
            "digraph kaprekar {{\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname=\"monospace\"];"
        )?;
        for (&value, FlowNode { sources, depth, .. }) in &self.flow.nodes {
            let filled = r##", style="rounded,filled,bold", fillcolor="#ffdf9e""##;
            let style = if *depth == 0 { filled } else { "" };
            writeln!(out, r#"  "{}" [tooltip="{sources}"{style}];"#, self.label(value))?;
        }
        for [from, to] in self.edges() {
            writeln!(out, r#"  "{from}" -> "{to}";"#)?;
        }
        Ok(writeln!(out, "}}")?)
    }
}
