//! What a user asks: a command, and its arguments as typed.

use serde_json::Value;

use crate::{Arg, Audience, Command, Lang, Param, ParamKind, Problem};

/// A command and its arguments, in the order typed. Nothing is parsed yet.
#[derive(Clone, Debug)]
pub struct Request {
    /// What to do.
    pub command: &'static Command,
    /// Each parameter given, and its value; a flag's is empty.
    pub args: Vec<(&'static Param, String)>,
    /// The language of the words.
    pub lang: Lang,
}

impl Request {
    /// Reads a page's `command` and `args`. The arguments are an object or, where their order
    /// matters, a list of objects.
    pub fn from_json(json: &Value, lang: Lang) -> Result<Self, Problem> {
        let path = json["command"].as_str().unwrap_or_default();
        let command = crate::commands()
            .find(|command| command.path == path && command.audience != Audience::Terminal)
            .ok_or_else(|| msg!("error-command", typed = Arg::excerpt(path)))?;
        let groups = match &json["args"] {
            Value::Null => &[],
            Value::Array(groups) => groups.as_slice(),
            group => std::slice::from_ref(group),
        };
        let mut args = Vec::new();
        for group in groups {
            for (name, value) in group.as_object().ok_or_else(|| msg!("error-request"))? {
                let unknown = || msg!("error-option", typed = Arg::excerpt(name));
                let param = command.param(name).ok_or_else(unknown)?;
                let values = match value {
                    Value::Array(values) if param.repeats => values.as_slice(),
                    value => std::slice::from_ref(value),
                };
                for value in values {
                    args.extend(typed(param, value)?.map(|value| (param, value)));
                }
            }
        }
        Ok(Self { command, args, lang })
    }
}

/// What the value would be on a command line; `null` and `false` leave the parameter out.
fn typed(param: &Param, value: &Value) -> Result<Option<String>, Problem> {
    Ok(match (param.kind, value) {
        (_, Value::Null) | (ParamKind::Flag, Value::Bool(false)) => None,
        (ParamKind::Flag, Value::Bool(true)) => Some(String::new()),
        (ParamKind::Flag, _) => return Err(msg!("error-flag-value", name = param.name).into()),
        (_, Value::String(text)) => Some(text.clone()),
        (_, value) => Some(value.to_string()),
    })
}
