//! The wording of every message, in `catalogue/LANGUAGE/AREA.ftl`.
//!
//! A code starts with its area, so a command parses only the few files that it speaks from.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::language::Language;
use crate::particle::particle;

#[derive(rust_embed::Embed)]
#[folder = "catalogue"]
struct Files;

type Bundle = FluentBundle<FluentResource>;

/// The Fluent source of one area.
pub fn source(language: Language, area: &str) -> Option<String> {
    String::from_utf8(Files::get(&format!("{language}/{area}.ftl"))?.data.into_owned()).ok()
}

/// Whether there is a message with this code.
pub fn has(code: &str) -> bool {
    bundle(Language::English, code).is_some_and(|bundle| bundle.has_message(code))
}

pub(crate) fn word(language: Language, code: &str, args: &FluentArgs) -> Option<String> {
    let bundle = bundle(language, code)?;
    Some(bundle.format_pattern(bundle.get_message(code)?.value()?, Some(args), &mut Vec::new()).into_owned())
}

fn bundle(language: Language, code: &str) -> Option<Arc<Bundle>> {
    static PARSED: Mutex<BTreeMap<(Language, String), Arc<Bundle>>> = Mutex::new(BTreeMap::new());
    let key = (language, code.split('-').next()?.to_string());
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(bundle) = parsed.get(&key) {
        return Some(bundle.clone());
    }
    let bundle = Arc::new(parse(language, &key.1)?);
    parsed.insert(key, bundle.clone());
    Some(bundle)
}

fn parse(language: Language, area: &str) -> Option<Bundle> {
    let mut bundle = Bundle::new_concurrent(vec![language.word().parse().ok()?]);
    // The isolating marks would end up in files, in JSON and in what people copy.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source(language, area)?).unwrap_or_else(|(read, _)| read));
    let choose = bundle.add_function("PARTICLE", |given, named| match (given, named.get("of")) {
        ([FluentValue::String(word)], Some(FluentValue::String(pair))) => particle(word, pair).into(),
        ([FluentValue::Number(number)], Some(FluentValue::String(pair))) => particle(&number.as_string(), pair).into(),
        _ => FluentValue::Error,
    });
    choose.ok().map(|()| bundle)
}
