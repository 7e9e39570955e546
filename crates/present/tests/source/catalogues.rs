//! Every message that the source uses exists in every language, and is given its variables.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use proc_macro2::{TokenStream, TokenTree};
use recrea_present::{Lang, ParamKind};

use crate::sources;

type Names = BTreeSet<String>;

/// The variables of a message.
#[derive(Default)]
struct Variables {
    shown: Names,
    /// With those that only pick a variant, which another grammar may not need.
    all: Names,
}

/// Each key, and each `key.attribute`.
fn catalogue(lang: Lang) -> BTreeMap<String, Variables> {
    let mut keys = BTreeMap::new();
    for (path, source) in sources(&format!("locales/{}", lang.code()), "ftl") {
        let resource = parser::parse_runtime(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = &entry else { continue };
            let key = message.id.name;
            for attribute in &message.attributes {
                keys.insert(format!("{key}.{}", attribute.id.name), Variables::default());
            }
            let mut variables = Variables::default();
            for rest in serializer::serialize(&Resource { body: vec![entry] }).split("{ $").skip(1)
            {
                let (name, after) = rest.split_once(' ').unwrap();
                variables.shown.extend(after.starts_with('}').then(|| name.to_owned()));
                variables.all.insert(name.to_owned());
            }
            assert!(keys.insert(key.to_owned(), variables).is_none(), "{key} is repeated");
        }
    }
    keys.retain(|key, _| !key.starts_with("alias-"));
    keys
}

/// Each `msg!` and `say!` whose key is a literal or a `format!`, with the variables that it gives.
fn uses(tokens: TokenStream, found: &mut Vec<(String, Names)>) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        uses(group.stream(), found);
        let name = String::from_iter(tokens[index.saturating_sub(2)..index].iter().map(text));
        let Some(skipped) = ["msg!", "say!"].iter().position(|it| *it == name) else { continue };
        let inside = Vec::from_iter(group.stream());
        let mut parts = inside.split(|it| text(it) == ",").skip(skipped);
        let key = String::from_iter(parts.next().unwrap_or_default().iter().map(text));
        if key.starts_with('"') || key.starts_with("format!") {
            let given = parts.filter_map(|part| part.first().map(text)).collect();
            found.push((key.split('"').nth(1).unwrap().to_owned(), given));
        }
    }
}

fn text(token: &TokenTree) -> String {
    token.to_string()
}

#[test]
fn the_languages_have_the_same_messages() {
    let english = catalogue(Lang::En);
    for other in Lang::ALL.map(catalogue) {
        let keys: BTreeSet<_> = english.keys().chain(other.keys()).collect();
        let differs = |key: &&&String| {
            english.get(**key).map(|it| &it.shown) != other.get(**key).map(|it| &it.shown)
        };
        let unlike: Vec<_> = keys.iter().filter(differs).collect();
        assert!(unlike.is_empty(), "missing, or with other variables: {unlike:?}");
    }
}

#[test]
fn every_message_in_the_source_exists_and_gets_its_variables() {
    let mut used = Vec::new();
    for (_, source) in
        ["src", "../cli/src", "../playground/src"].map(|it| sources(it, "rs")).concat()
    {
        uses(source.parse().unwrap(), &mut used);
    }
    assert!(used.len() > 100, "the scan is broken");
    let mut faults = Vec::new();
    for lang in Lang::ALL {
        let messages = catalogue(lang);
        for (key, given) in &used {
            // A computed key stands for each key with the same start and end; one must fit.
            let (start, end) = (key.split('{').next().unwrap(), key.rsplit('}').next().unwrap());
            let is_meant = |it: &str| match key.contains('{') {
                true => it.starts_with(start) && it.ends_with(end),
                false => it == key,
            };
            if !messages.iter().any(|(it, needs)| is_meant(it) && needs.all.is_subset(given)) {
                faults.push(format!("{key} with {given:?} in {lang:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "no message, or one that needs more: {faults:#?}");
}

#[test]
fn every_label_of_the_page_has_a_message() {
    let (english, mut keys) = (catalogue(Lang::En), Vec::new());
    for (_, source) in sources("../playground/web", "js") {
        let code = String::from_iter(source.split_whitespace());
        let labels = code.split("t(\"page-").skip(1);
        keys.extend(labels.map(|rest| format!("page-{}", rest.split('"').next().unwrap())));
    }
    assert!(keys.len() > 100, "the scan is broken");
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
