//! `recrea kaprekar graph`: the flow into the cycles.
//!
//! The nodes are the values that a subtraction can give: 55 with four digits, not 10,000.

mod drawing;

use std::io::Write;

use recrea::kaprekar::{Digits, Flow, FlowNode, Routine};
use recrea_document::{Block, Document, Text, Tone};
use serde::Serialize;

use super::args::{self, BASE, WIDTH};
use super::writing::size;
use crate::{Answer, Answered, Audience, Call, Command, Format, Lang, List, Output, Problem};

pub(super) const COMMAND: Command = Command {
    path: "kaprekar graph",
    audience: Audience::Everyone,
    params: &[&[WIDTH.spec, BASE.spec]],
    formats: &[Format::Svg, Format::Dot],
    examples: &["3", "4 -o flow.svg", "5 --format dot"],
    run,
};

struct Graph {
    routine: Routine,
    flow: Flow,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let routine = args::routine(call)?;
    Ok(Box::new(Graph { routine, flow: routine.flow()? }))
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
            let (branch, stem) = if index + 1 < node.upstream.len() {
                ("├─ ", "│  ")
            } else {
                ("└─ ", "   ")
            };
            self.tree(source, &format!("{indent}{branch}"), &format!("{indent}{stem}"), lines);
        }
    }

    fn write_dot(&self, out: &mut Output) -> Result<(), Problem> {
        writeln!(
            out,
            "digraph kaprekar {{\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname=\"monospace\"];"
        )?;
        for (&value, FlowNode { sources, depth, .. }) in &self.flow.nodes {
            let style = if *depth == 0 {
                r##", style="rounded,filled,bold", fillcolor="#ffdf9e""##
            } else {
                ""
            };
            writeln!(out, r#"  "{}" [tooltip="{sources}"{style}];"#, self.label(value))?;
        }
        for [from, to] in self.edges() {
            writeln!(out, r#"  "{from}" -> "{to}";"#)?;
        }
        Ok(writeln!(out, "}}")?)
    }
}

impl Answer for Graph {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Node {
            value: Digits,
            depth: u32,
            sources: u32,
        }
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            routine: Routine,
            nodes: List<'a, Node>,
            edges: List<'a, [String; 2]>,
        }
        let routine = self.routine;
        let nodes = self.flow.nodes.iter().map(|(&value, &FlowNode { depth, sources, .. })| Node {
            value: routine.string(value),
            depth,
            sources,
        });
        out.json(&Json { routine, nodes: List::new(nodes), edges: List::new(self.edges()) })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut trees = Document::default();
        trees.paragraph(say!(lang, "kaprekar-graph-trees"));
        for cycle in &self.flow.cycles {
            let mut lines = Vec::new();
            cycle.iter().for_each(|&member| self.tree(member, "", "", &mut lines));
            trees.push(Block::Lines(lines));
        }
        let mut document = Document::titled(self.title(lang));
        document.paragraph(say!(lang, "kaprekar-graph-nodes", count = self.flow.nodes.len()));
        document.figure(drawing::picture(self, lang), trees);
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Svg => out.svg(&drawing::picture(self, out.lang)),
            Format::Dot => self.write_dot(out),
            _ => out.standard(self),
        }
    }
}
