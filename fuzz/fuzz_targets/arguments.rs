//! Any values, as a link may hold them, for every command, format and language.

#![no_main]

use serde_json::{Map, Value, json};

use recrea_present::ParamKind;

// Two bytes pick the command, its format and the language; then one value a parameter, apart by `|`.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [command, manner, values @ ..] = bytes else { return };
    let views = recrea_present::TOPICS.iter().flat_map(|topic| topic.views).map(|it| &it.command);
    let commands: Vec<_> = recrea_present::commands().chain(views).collect();
    let command = commands[usize::from(*command) % commands.len()];
    let values = String::from_utf8_lossy(values);
    let given = command.params().zip(values.split('|')).filter(|(_, value)| !value.is_empty());
    let args: Map<_, _> = given
        .map(|(param, value)| match param.kind {
            ParamKind::Flag => (param.name.to_owned(), Value::Bool(true)),
            _ => (param.name.to_owned(), value.into()),
        })
        .collect();
    let format = command.formats().nth(usize::from(manner / 2 % 12)).map(|format| format.name());
    let lang = ["en", "fr"][usize::from(manner % 2)];
    let request = json!({ "command": command.path, "args": args, "format": format, "lang": lang });
    recrea_fuzz::ask(request.to_string().as_bytes());
});
