//! What each tool takes. Every session pays for the schemas, so they hold names and types alone.

use std::sync::Arc;

use rmcp::model::JsonObject;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde::Deserialize;
use serde_json::Value;

/// The schema of `T`, with no references and no choices of type, which some clients cannot pass to their models.
pub fn listed<T: JsonSchema>() -> Arc<JsonObject> {
    let trim = |schema: &mut Schema| {
        let Some(schema) = schema.as_object_mut() else { return };
        schema.retain(|key, _| ["type", "properties", "required", "items", "enum"].contains(&key.as_str()));
        if let Some(Value::Array(choices)) = schema.get_mut("enum") {
            choices.retain(|choice| !choice.is_null());
        }
        if let Some(kind) = schema.get("type").and_then(|kinds| kinds.get(0)).cloned() {
            schema.insert("type".into(), kind);
        }
    };
    let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    let schema = settings.with_transform(RecursiveTransform(trim)).into_generator().into_root_schema_for::<T>();
    Arc::new(schema.as_object().cloned().unwrap_or_default())
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Query {
    pub question: String,
    pub as_of: Option<String>,
    pub limit: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Show {
    pub id: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Context {
    #[serde(rename = "for")]
    pub about: Option<String>,
    pub since: Option<String>,
    pub budget: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tasks {
    pub owner: Option<String>,
    pub overdue: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lint {
    pub text: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReadTranscript {
    pub file: Option<String>,
    pub from: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SubmitMinutes {
    pub file: String,
    // Optional to serde, so that the tool can say why it is needed.
    #[schemars(required)]
    pub hesitation: Option<String>,
    #[schemars(with = "Vec<Item>")]
    pub items: Value,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub kind: String,
    pub to: Vec<String>,
    pub body: String,
    #[schemars(required)]
    pub grounds: Option<String>,
    #[schemars(required)]
    pub hesitation: Option<String>,
    pub undo: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Handoff {
    pub progress: Option<String>,
    pub blockers: Option<String>,
    pub next: Option<String>,
}

#[derive(JsonSchema)]
#[expect(dead_code, reason = "only listed: an item is read as a model's reply is")]
struct Item {
    kind: String,
    text: String,
    line: usize,
    quote: String,
    topic: Option<String>,
    why: Option<String>,
    why_line: Option<usize>,
    why_quote: Option<String>,
    rejected: Option<Vec<String>>,
    owner: Option<String>,
    due: Option<String>,
    definition: Option<String>,
    supersedes: Option<String>,
    done: Option<bool>,
    certain: Option<bool>,
}

#[derive(JsonSchema)]
#[expect(dead_code, reason = "only listed: the tool takes all that `canon propose` does")]
pub struct Propose {
    text: String,
    grounds: String,
    hesitation: String,
    topic: Option<String>,
    why: Option<String>,
    rejected: Option<Vec<String>>,
    supersedes: Option<Vec<String>>,
    paths: Option<Vec<String>>,
    pinned: Option<bool>,
    owner: Option<String>,
    due: Option<String>,
    status: Option<String>,
    definition: Option<String>,
    #[schemars(extend("enum" = ["decision", "task", "term", "person"]))]
    kind: Option<String>,
}
