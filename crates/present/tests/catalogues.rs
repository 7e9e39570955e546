//! Every message exists in every language, with the same variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use recrea_present::{Lang, ParamKind};

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn leading(text: &str, allowed: impl Fn(char) -> bool) -> &str {
    text.split(|sign| !allowed(sign)).next().unwrap()
}

/// Each key, and each `key.attribute`, with the variables that it uses.
fn catalogue(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut keys = BTreeMap::new();
    for path in files(&Path::new("locales").join(lang.code())) {
        let source = fs::read_to_string(&path).unwrap();
        let resource = parser::parse_runtime(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = &entry else { continue };
            let key = message.id.name;
            for attribute in &message.attributes {
                keys.insert(format!("{key}.{}", attribute.id.name), BTreeSet::new());
            }
            let text = serializer::serialize(&Resource { body: vec![entry] });
            // A variable that only picks a variant may be of no use to another grammar.
            let shown = text.split("{ $").skip(1).filter_map(|rest| {
                let name = leading(rest, |sign| sign.is_alphanumeric() || sign == '_');
                rest[name.len()..].starts_with(" }").then(|| name.to_owned())
            });
            assert!(keys.insert(key.to_owned(), shown.collect()).is_none(), "{key} is repeated");
        }
    }
    keys.retain(|key, _| !key.starts_with("alias-"));
    keys
}

#[test]
fn the_languages_have_the_same_messages() {
    let english = catalogue(Lang::En);
    for other in Lang::ALL.map(catalogue) {
        let keys: BTreeSet<_> = english.keys().chain(other.keys()).collect();
        let unlike: Vec<_> =
            keys.iter().filter(|key| english.get(**key) != other.get(**key)).collect();
        assert!(unlike.is_empty(), "missing, or with other variables: {unlike:?}");
    }
}

#[test]
fn every_key_in_the_source_has_a_message() {
    let english = catalogue(Lang::En);
    let mut keys = BTreeSet::new();
    for folder in ["src", "../cli/src", "../playground/src", "../playground/web"] {
        for path in files(Path::new(folder)) {
            let source = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            let code: String = code.flat_map(str::split_whitespace).collect();
            let key = |rest| leading(rest, |sign| sign != '"').to_owned();
            keys.extend(code.split("msg!(\"").skip(1).map(key));
            let said = code.split("say!(").skip(1).filter_map(|rest| rest.split_once(','));
            keys.extend(said.filter_map(|(_, rest)| rest.strip_prefix('"')).map(key));
            let labels = code.split("t(\"page-").skip(1);
            keys.extend(labels.map(|rest| format!("page-{}", key(rest))));
        }
    }
    assert!(keys.contains("error-stopped") && keys.contains("cli-error"), "the scan is broken");
    keys.retain(|key| !english.contains_key(key));
    assert!(keys.is_empty(), "no message for {keys:?}");
}

#[test]
fn every_command_and_parameter_has_its_help() {
    let english = catalogue(Lang::En);
    let mut keys = Vec::new();
    for command in recrea_present::commands() {
        assert!(!command.examples.is_empty(), "{} has no example", command.path);
        keys.push(format!("help-{}", command.path.replace(' ', "-")));
        for param in command.params() {
            keys.push(param.help.to_owned());
            keys.extend((param.kind != ParamKind::Flag).then(|| format!("{}.value", param.help)));
        }
    }
    keys.retain(|key| !english.contains_key(key));
    assert!(keys.is_empty(), "no help for {keys:?}");
}
