//! The page's requests: JSON in and JSON out, the same from the server and WebAssembly.

use std::collections::BTreeMap;
use std::io::{self, Write};

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use recrea::Watch;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use ts_rs::TS;

use crate::{
    Arg, Audience, Call, Command, Constant, Format, Host, Lang, Output, Param, ParamKind,
    ParamSpec, Problem, ProblemKind, Request, Result, TOPICS, Topic, View, ViewRoute,
};

/// The longest request, in bytes.
pub const MAX_REQUEST: usize = 2_000_000;
/// The longest file that the page may ask for, in bytes.
pub const MAX_RESULT: usize = 32_000_000;
/// The memory that a page's work may plan for, in bytes.
pub const MEMORY: u64 = 256_000_000;

pub(crate) const TOPIC: Topic = Topic {
    folder: "shell",
    commands: &[],
    views: &[
        ViewRoute::to::<Words>("words", &[]),
        ViewRoute::to::<QrCodeView>("qr", &[&[LINK.spec]]),
    ],
    constants: || {
        let names = Lang::ALL.map(|lang| (lang.code(), say!(lang, "language-name").to_string()));
        vec![Constant::new("LANGUAGES", BTreeMap::from(names))]
    },
};

/// The page's own labels.
#[derive(Serialize, TS)]
struct Words(#[ts(type = "Record<string, string>")] BTreeMap<&'static str, String>);

impl View for Words {
    fn of(call: &Call) -> Result<Self> {
        Ok(Self(
            call.lang().templates("page-").map(|(key, text)| (key, text.to_string())).collect(),
        ))
    }
}

const LINK: Param<String> = Param::option("link", "", |it| it.string()).verbatim();

/// A link's QR code as SVG: black on white in any theme, with the margin that readers need.
#[derive(Serialize, TS)]
struct QrCodeView(String);

impl View for QrCodeView {
    fn of(call: &Call) -> Result<Self> {
        // The least correction gives the largest modules, which read from the back of a room.
        let code = QrCode::with_error_correction_level(LINK.get(call)?, EcLevel::L)
            .map_err(|_| msg!("page-share-too-long"))?;
        Ok(Self(code.render::<svg::Color>().module_dimensions(1, 1).build()))
    }
}

/// A request, as the page sends it.
#[derive(Deserialize)]
pub struct PageRequest {
    #[serde(default)]
    command: String,
    /// An object or, where the order matters, a list of objects.
    #[serde(default)]
    args: Value,
    format: Option<String>,
}

impl PageRequest {
    /// Reads its JSON.
    pub fn read(request: &[u8]) -> Result<Self> {
        if request.len() > MAX_REQUEST {
            return Err(request_too_long());
        }
        Ok(serde_json::from_slice(request).map_err(|_| msg!("error-request"))?)
    }

    /// What it names. Of a view and a command with one path, it is the view unless it has a format.
    pub fn command(&self) -> Result<&'static Command> {
        let views = TOPICS.iter().flat_map(|topic| topic.views).map(|route| &route.command);
        let mut all = views.filter(|_| self.format.is_none()).chain(crate::commands());
        let found = all.find(|it| it.path == self.command && it.audience != Audience::Terminal);
        Ok(found.ok_or_else(|| msg!("error-command", typed = Arg::excerpt(&self.command)))?)
    }

    /// Whether the same request always has the same answer, as it has unless it draws a seed.
    pub fn is_repeatable(&self) -> bool {
        self.command().is_ok_and(|it| it.param("seed").is_none() || !self.args["seed"].is_null())
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Done { verdict: bool, result: Box<RawValue> },
    Failed { problem: Failure },
}

#[derive(Serialize)]
struct Failure {
    kind: &'static str,
    message: String,
}

impl Reply {
    fn line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// Answers `{command, args, lang, format}` with one line: `{verdict, result}`, or
/// `{problem: {kind, message}}`. The result is the view or, given a format, that file's text.
pub fn reply(request: &[u8], watch: Watch, entropy: u64) -> String {
    let host = Host { watch: watch.with_memory(MEMORY), entropy, files: None };
    let lang = language(request);
    answer(request, lang, host).map_or_else(|problem| refusal(&problem, lang), |it| it.line())
}

/// The language that a request asks for, else English.
pub fn language(request: &[u8]) -> Lang {
    #[derive(Deserialize)]
    struct Spoken {
        lang: String,
    }
    let spoken = serde_json::from_slice::<Spoken>(request).ok();
    spoken.and_then(|spoken| Lang::from_locale(&spoken.lang)).unwrap_or_default()
}

/// The reply that reports a problem.
pub fn refusal(problem: &Problem, lang: Lang) -> String {
    let kind = if problem.kind == ProblemKind::GaveUp { "gave-up" } else { "refused" };
    let message = lang.say(&problem.message).to_string();
    Reply::Failed { problem: Failure { kind, message } }.line()
}

/// The problem with a request longer than [`MAX_REQUEST`].
pub fn request_too_long() -> Problem {
    msg!("error-request-too-long", most = Arg::bytes(MAX_REQUEST as u128)).into()
}

fn answer(request: &[u8], lang: Lang, host: Host) -> Result<Reply> {
    let asked = PageRequest::read(request)?;
    let command = asked.command()?;
    let request = Request { command, args: arguments(command, &asked.args)?, lang };
    let format = asked.format.map(|name| command.format(&name)).transpose()?;
    if let Some(binary) = format.filter(|format| format.is_binary()) {
        return Err(msg!("error-binary-in-page", format = binary.name()).into());
    }
    // A command that has no view gives its text.
    let format = format.or((command.audience != Audience::Page).then_some(Format::Text));
    let (call, mut file) = (Call { request, format, host }, Bounded(Vec::new()));
    let mut out = Output::new(&mut file, &call);
    (command.run)(&call, &mut out)?;
    out.flush()?;
    let (verdict, text) = (out.verdict, String::from_utf8_lossy(&file.0));
    let result = if format.is_some() { to_raw_value(&text) } else { serde_json::from_str(&text) };
    Ok(Reply::Done { verdict, result: result.map_err(io::Error::from)? })
}

/// What the arguments would be on a command line; `null` and `false` leave a parameter out.
fn arguments(command: &Command, json: &Value) -> Result<Vec<(&'static ParamSpec, String)>> {
    let groups = match json {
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
                args.push((
                    param,
                    match (param.kind, value) {
                        (_, Value::Null) | (ParamKind::Flag, Value::Bool(false)) => continue,
                        (ParamKind::Flag, Value::Bool(true)) => String::new(),
                        (ParamKind::Flag, _) => {
                            return Err(msg!("error-flag-value", name).into());
                        }
                        (_, Value::String(text)) => text.clone(),
                        (_, value) => value.to_string(),
                    },
                ));
            }
        }
    }
    Ok(args)
}

/// Holds at most [`MAX_RESULT`] bytes.
struct Bounded(Vec<u8>);

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_RESULT {
            let most = Arg::bytes(MAX_RESULT as u128);
            return Err(Problem::refused(msg!("error-result-too-long", most)).into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
