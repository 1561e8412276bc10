//! Finds the JSON in a reply, among reasoning, code fences and chatter.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// So many openings are tried, which keeps a reply full of braces from taking quadratic time.
const MOST_TRIES: usize = 50;
const LONGEST_PROBLEM: usize = 200;

/// The last object that has `items`, since a chat may show the form before it answers. A bare list will do too.
/// The error says how the reply departs from the form.
pub(super) fn found_in<T: DeserializeOwned>(reply: &str) -> Result<T, String> {
    let answer = reply.split_once("</think>").filter(|_| !reply.trim_start().starts_with('{'));
    let mut rest = answer.map_or(reply, |(_, answer)| answer);
    let (mut best, mut problem) = (None, None);
    for _ in 0..MOST_TRIES {
        let Some(start) = rest.find(['{', '[']) else { break };
        let mut values = serde_json::Deserializer::from_str(&rest[start..]).into_iter::<Value>();
        let (read, opening) = (values.next(), rest[start + 1..].trim_start());
        let is_the_answer = opening.starts_with("\"items\"") && !opening.contains("[...]");
        rest = &rest[start + if matches!(read, Some(Ok(_))) { values.byte_offset() } else { 1 }..];
        match read {
            Some(Ok(value)) if value.get("items").is_some() => (best, problem) = (Some(value), None),
            Some(Ok(value)) if value[0].is_object() && best.is_none() => best = Some(json!({ "items": value })),
            // What stands inside a broken answer is only a part of it.
            Some(Err(cause)) if is_the_answer => return Err(shortened(&cause)),
            Some(Err(cause)) => _ = problem.get_or_insert(shortened(&cause)),
            _ => {}
        }
    }
    let value = best.ok_or_else(|| problem.unwrap_or_else(|| "it holds no JSON object with \"items\"".into()))?;
    serde_json::from_value(value).map_err(|cause| shortened(&cause))
}

fn shortened(cause: &serde_json::Error) -> String {
    cause.to_string().chars().take(LONGEST_PROBLEM).collect()
}
