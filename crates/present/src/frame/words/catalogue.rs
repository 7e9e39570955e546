//! The Fluent files of one language, embedded and parsed on first use.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use recrea_document::Text;

use super::{Arg, Lang, Message, markup};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

pub(super) struct Catalogue {
    lang: Lang,
    bundle: FluentBundle<FluentResource>,
}

fn sources(lang: Lang) -> impl Iterator<Item = &'static str> {
    let files = LOCALES.get_dir(lang.code()).into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.contents_utf8())
}

impl Catalogue {
    pub fn of(lang: Lang) -> &'static Self {
        static ALL: [OnceLock<Catalogue>; Lang::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[lang as usize].get_or_init(|| Self::load(lang))
    }

    /// A test rejects syntax errors and repeated keys, so neither is reported here.
    fn load(lang: Lang) -> Self {
        let mut bundle = FluentBundle::new_concurrent(lang.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(markup::number(number.value)),
            _ => None,
        }));
        for source in sources(lang) {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        Self { lang, bundle }
    }

    /// `None` when the key, the attribute or a variable is missing.
    pub fn say(&self, message: &Message, attribute: Option<&str>) -> Option<Text> {
        let entry = self.bundle.get_message(&message.key)?;
        let pattern = match attribute {
            Some(name) => entry.get_attribute(name)?.value(),
            None => entry.value()?,
        };
        let mut inserts = Vec::new();
        let mut insert = |text: Text| {
            inserts.push(text);
            FluentValue::from(markup::placeholder(inserts.len() - 1))
        };
        let mut args = FluentArgs::new();
        for (name, arg) in &message.args {
            let value = match arg {
                // Fluent counts in f64, which holds fifteen digits exactly.
                Arg::Number(digits) => match digits.parse::<i64>() {
                    Ok(number) if digits.len() <= 15 => number.into(),
                    _ => insert(self.lang.number(digits).into()),
                },
                Arg::Text(text) => insert(text.clone()),
                Arg::Choice(choice) => choice.0.into(),
                Arg::Message(inner) => insert(self.lang.say(inner)),
            };
            args.set(*name, value);
        }
        let mut errors = Vec::new();
        let said = self.bundle.format_pattern(pattern, Some(&args), &mut errors);
        errors.is_empty().then(|| markup::read(&said, &inserts, self.lang))
    }

    pub fn templates(&'static self, prefix: &str) -> impl Iterator<Item = (&'static str, Text)> {
        let lines = sources(self.lang).flat_map(str::lines);
        lines.filter(move |line| line.starts_with(prefix)).filter_map(|line| {
            let key = line.split('=').next()?.trim_end();
            let pattern = self.bundle.get_message(key)?.value()?;
            let said = self.bundle.format_pattern(pattern, None, &mut Vec::new());
            Some((key, markup::read(&said, &[], self.lang)))
        })
    }
}
