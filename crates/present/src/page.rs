//! The page's side of the road: JSON in and JSON out, the same from the server and WebAssembly.

use std::io::{self, Write};

use recrea::Watch;
use serde_json::{Map, Value, json};

use crate::{
    Answered, Arg, Audience, Call, Command, Host, Lang, Output, Problem, ProblemKind, Request,
    Verdict,
};

/// The longest request, in bytes.
pub const MAX_REQUEST: usize = 2_000_000;
/// The longest file that the page may ask for, in bytes.
pub const MAX_RESULT: usize = 32_000_000;
/// The memory that a page's work may plan for, in bytes.
pub const MEMORY: u64 = 256_000_000;

pub(crate) const COMMANDS: &[Command] = &[Command {
    path: "words",
    audience: Audience::Page,
    params: &[],
    formats: &[],
    examples: &[],
    run: words,
}];

/// The page's own labels.
fn words<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let words = call.lang().templates("page-");
    let words: Map<_, _> = words.map(|(key, text)| (key.into(), text.to_string().into())).collect();
    Ok(Box::new(Value::Object(words)))
}

/// Answers `{command, args, lang, format}` with one line: `{verdict, result}`, or
/// `{problem: {kind, message}}`. The result is the view or, given a format, that file's text.
pub fn reply(request: &[u8], watch: Watch, entropy: u64) -> String {
    let host = Host { watch: watch.with_memory(MEMORY), entropy, files: None };
    let lang = language(request);
    answer(request, lang, host).map_or_else(|problem| refusal(&problem, lang), |it| it.to_string())
}

/// The language that a request asks for, else English.
pub fn language(request: &[u8]) -> Lang {
    #[derive(serde::Deserialize)]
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
    json!({ "problem": { "kind": kind, "message": message } }).to_string()
}

/// The problem with a request longer than [`MAX_REQUEST`].
pub fn request_too_long() -> Problem {
    msg!("error-request-too-long", most = Arg::bytes(MAX_REQUEST as u128)).into()
}

fn answer(request: &[u8], lang: Lang, host: Host) -> Result<Value, Problem> {
    if request.len() > MAX_REQUEST {
        return Err(request_too_long());
    }
    let json: Value = serde_json::from_slice(request).map_err(|_| msg!("error-request"))?;
    let request = Request::from_json(&json, lang)?;
    let format = json["format"].as_str().map(|name| request.command.format(name)).transpose()?;
    if let Some(binary) = format.filter(|format| format.is_binary()) {
        return Err(msg!("error-binary-in-page", format = binary.name()).into());
    }
    let call = Call { request, format, host };
    let answer = (call.request.command.run)(&call)?;
    let result = match format {
        None => answer.view(lang)?,
        Some(format) => {
            let mut file = Bounded(Vec::new());
            let mut out = Output::new(&mut file, format, lang, call.watch());
            answer.write(&mut out)?;
            out.flush()?;
            String::from_utf8_lossy(&file.0).into()
        }
    };
    let mut reply = json!({ "verdict": answer.verdict() == Verdict::Yes });
    reply["result"] = result;
    Ok(reply)
}

/// Holds at most [`MAX_RESULT`] bytes.
struct Bounded(Vec<u8>);

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_RESULT {
            let most = Arg::bytes(MAX_RESULT as u128);
            return Err(Problem::refused(msg!("error-result-too-long", most = most)).into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
