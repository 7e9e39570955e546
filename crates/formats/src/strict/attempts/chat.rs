//! Chat messages and tool calls, as the APIs of models return them.

use serde::Deserialize;
use serde_json::Value;

use super::Reply;

/// A message, a part of one, or a tool call. Each API has its own names for the same things.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Node {
    role: Option<String>,
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(alias = "parts", alias = "message")]
    content: Option<Content>,
    text: Option<String>,
    thought: bool,
    tool_calls: Option<Vec<Node>>,
    #[serde(alias = "function_call", alias = "functionCall")]
    function: Option<Box<Node>>,
    #[serde(alias = "input", alias = "args", alias = "parameters")]
    arguments: Option<Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Content {
    Text(String),
    Parts(Vec<Content>),
    Node(Box<Node>),
    Other(serde::de::IgnoredAny),
}

impl Node {
    fn is_chat(&self) -> bool {
        let is_part = self.kind.is_some() && self.text.is_some();
        let is_call =
            self.tool_calls.is_some() || self.function.is_some() || self.arguments.is_some();
        self.role.is_some() || self.content.is_some() || is_part || is_call
    }

    /// Whether the model has said it, and not only thought it.
    fn is_said(&self) -> bool {
        let others = ["thinking", "reasoning", "result", "call_output", "human", "system"];
        let is_other = |kind: &str| others.iter().any(|other| kind.contains(other));
        self.role.as_deref().is_none_or(|role| ["assistant", "model", "ai"].contains(&role))
            && !self.kind.as_deref().is_some_and(is_other)
            && !self.thought
    }

    fn gather(self, calls: &mut String, text: &mut String) {
        if !self.is_said() {
            return;
        }
        if self.role.is_some() {
            text.clear();
        }
        if let Some(arguments) = self.arguments {
            let parsed = arguments.as_str().and_then(|json| serde_json::from_str(json).ok());
            calls.extend([&parsed.unwrap_or(arguments).to_string(), "\n"]);
        }
        let said = self.content.into_iter().chain(self.text.map(Content::Text));
        said.for_each(|content| content.gather(calls, text));
        let inner = self.tool_calls.into_iter().flatten().chain(self.function.map(|it| *it));
        inner.for_each(|call| call.gather(calls, text));
    }
}

impl Content {
    fn gather(self, calls: &mut String, text: &mut String) {
        match self {
            Self::Text(part) => text.extend([if text.is_empty() { "" } else { "\n" }, &part]),
            Self::Parts(parts) => parts.into_iter().for_each(|part| part.gather(calls, text)),
            Self::Node(node) => node.gather(calls, text),
            Self::Other(_) => {}
        }
    }
}

/// The reply that these items hold, if they are messages or calls.
pub(super) fn read(items: &[Value]) -> Option<Reply> {
    let node = |item: &Value| item.is_object().then(|| Node::deserialize(item).ok())?;
    let nodes: Vec<Node> = items.iter().map(node).collect::<Option<_>>()?;
    nodes.iter().any(Node::is_chat).then(|| {
        let (mut calls, mut text) = (String::new(), String::new());
        nodes.into_iter().for_each(|node| node.gather(&mut calls, &mut text));
        Reply::Chat { calls, text }
    })
}
