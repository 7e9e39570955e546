//! `recrea kaprekar graph`: the flow into the cycles.
//!
//! The nodes are the values that a subtraction can give: 55 with four digits, not 10,000.

mod drawing;

use std::collections::BTreeMap;
use std::io::Write;

use recrea::kaprekar::Routine;
use recrea_document::{Block, Document, Text, Tone};
use serde_json::json;

use super::args;
use super::writing::{size, string};
use crate::{Answer, Answered, Audience, Call, Command, Format, Lang, Object, Output, Problem};

pub(super) const COMMAND: Command = Command {
    path: "kaprekar graph",
    audience: Audience::Everyone,
    params: &[&[args::WIDTH, args::BASE]],
    formats: &[Format::Svg, Format::Dot],
    examples: &["3", "4 -o flow.svg", "5 --format dot"],
    run,
};

#[derive(Default)]
struct Node {
    label: String,
    next: u32,
    depth: u32,
    /// How many strings give it in one subtraction.
    sources: u32,
    /// The nodes among them that are not on a cycle.
    upstream: Vec<u32>,
}

struct Flow {
    routine: Routine,
    nodes: BTreeMap<u32, Node>,
    /// Each from its least member.
    cycles: Vec<Vec<u32>>,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let routine = args::routine(call)?;
    let table = routine.table()?;
    let mut nodes = BTreeMap::<u32, Node>::new();
    table.next.iter().for_each(|&value| nodes.entry(value).or_default().sources += 1);
    let mut cycles = Vec::new();
    for value in nodes.keys().copied().collect::<Vec<_>>() {
        let (next, depth) = (table.next[value as usize], table.depths[value as usize]);
        let node = nodes.entry(value).or_default();
        (node.label, node.next, node.depth) = (string(routine, value).to_string(), next, depth);
        if depth > 0 {
            nodes.entry(next).or_default().upstream.push(value);
        } else if table.ends[value as usize] == value {
            let after =
                |&member: &u32| Some(table.next[member as usize]).filter(|&next| next != value);
            cycles.push(std::iter::successors(Some(value), after).collect());
        }
    }
    Ok(Box::new(Flow { routine, nodes, cycles }))
}

impl Flow {
    fn title(&self, lang: Lang) -> Text {
        say!(lang, "kaprekar-graph-title", size = size(self.routine))
    }

    fn edges(&self) -> impl Iterator<Item = [&str; 2]> {
        self.nodes.values().map(|node| [&*node.label, &*self.nodes[&node.next].label])
    }

    /// A node's line, after `lead`, then what flows into it, after `indent`.
    fn tree(&self, value: u32, lead: &str, indent: &str, lines: &mut Vec<Text>) {
        let node = &self.nodes[&value];
        let muted = |text: String| Text::from(text).toned(Tone::Muted);
        let mut line = muted(lead.to_owned());
        line = line
            + if node.depth == 0 {
                Text::from(&*node.label).strong()
            } else {
                node.label.clone().into()
            };
        line = line + muted(format!(" ({})", node.sources));
        lines.push(if node.depth == 0 {
            line + format!(" → {}", self.nodes[&node.next].label)
        } else {
            line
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
        for Node { label, sources, depth, .. } in self.nodes.values() {
            let style = if *depth == 0 {
                r##", style="rounded,filled,bold", fillcolor="#ffdf9e""##
            } else {
                ""
            };
            writeln!(out, r#"  "{label}" [tooltip="{sources}"{style}];"#)?;
        }
        for [from, to] in self.edges() {
            writeln!(out, r#"  "{from}" -> "{to}";"#)?;
        }
        Ok(writeln!(out, "}}")?)
    }
}

impl Answer for Flow {
    fn json(&self) -> Result<Object<'_>, Problem> {
        let node = |node: &Node| json!({ "value": node.label, "depth": node.depth, "sources": node.sources });
        Ok(Object::new()
            .with("base", self.routine.base())
            .with("width", self.routine.width())
            .list("nodes", self.nodes.values().map(node))
            .list("edges", self.edges()))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut trees = Document::default();
        trees.paragraph(say!(lang, "kaprekar-graph-trees"));
        for cycle in &self.cycles {
            let mut lines = Vec::new();
            cycle.iter().for_each(|&member| self.tree(member, "", "", &mut lines));
            trees.push(Block::Lines(lines));
        }
        let mut document = Document::titled(self.title(lang));
        document.paragraph(say!(lang, "kaprekar-graph-nodes", count = self.nodes.len()));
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
