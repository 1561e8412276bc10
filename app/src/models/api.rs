//! The shapes of each provider's requests and replies.

use canon_minutes::Reply;
use canon_text::{Message, msg};
use serde_json::{Value, json};

use super::call::Prompt;

/// The most tokens of a reply, under the name that the server knows.
pub struct Cap {
    pub field: &'static str,
    pub tokens: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Api {
    Openai,
    Ollama,
    Anthropic,
}

impl Api {
    /// The provider's own server, and the variable that holds the key for it.
    pub fn home(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Openai => ("https://api.openai.com", Some("OPENAI_API_KEY")),
            Self::Ollama => ("http://127.0.0.1:11434", None),
            Self::Anthropic => ("https://api.anthropic.com", Some("ANTHROPIC_API_KEY")),
        }
    }

    /// Completes a URL, which people give as the server alone, with its version, or in full.
    pub fn endpoint(self, url: &str) -> String {
        let url = url.trim_end_matches('/');
        let (prefix, action) = match self {
            Self::Openai => ("/v1", "/chat/completions"),
            Self::Ollama => ("/api", "/chat"),
            Self::Anthropic => ("/v1", "/messages"),
        };
        // Compatible servers keep the API under paths of their own.
        let is_based = url.ends_with(prefix) || (self == Self::Openai && url.matches('/').count() > 2);
        match (url.ends_with(action), is_based) {
            (true, _) => url.into(),
            (false, true) => format!("{url}{action}"),
            (false, false) => format!("{url}{prefix}{action}"),
        }
    }

    pub fn headers(self, key: Option<&str>) -> Vec<(&'static str, String)> {
        let mut headers = vec![("content-type", "application/json".into())];
        if self == Self::Anthropic {
            headers.push(("anthropic-version", "2023-06-01".into()));
            headers.extend(key.map(|key| ("x-api-key", key.into())));
        } else {
            headers.extend(key.map(|key| ("authorization", format!("Bearer {key}"))));
        }
        headers
    }

    pub fn request(self, model: &str, prompt: &Prompt, schema: &Value, context: usize, cap: Option<Cap>) -> Value {
        let Prompt { name, system, user, .. } = prompt;
        let messages = |system: &str| json!([{"role": "system", "content": system}, {"role": "user", "content": user}]);
        let mut request = match self {
            Self::Openai => json!({
                "model": model, "messages": messages(system),
                "response_format": {
                    "type": "json_schema", "json_schema": {"name": name, "strict": true, "schema": schema},
                },
            }),
            // The temperature is left to the model: at 0 some repeat themselves without end.
            Self::Ollama => json!({
                "model": model, "messages": messages(&format!("{system}\nThe reply's schema: {schema}")),
                "format": schema, "stream": false, "truncate": false, "shift": false, "think": false,
                "options": {"num_ctx": context},
            }),
            Self::Anthropic => json!({
                "model": model, "system": system, "messages": [{"role": "user", "content": user}],
                "output_config": {"format": {"type": "json_schema", "schema": schema}},
            }),
        };
        if let Some(Cap { field, tokens }) = cap {
            let place = if self == Self::Ollama { &mut request["options"] } else { &mut request };
            place[field] = tokens.into();
        }
        request
    }

    /// Reads a successful response. `quoted` makes the server's own words fit to be shown.
    pub fn reply(self, body: &Value, name: &Message, quoted: impl Fn(&str) -> String) -> Result<Reply, Message> {
        let choice = &body["choices"][0];
        let (stop, content) = match self {
            Self::Openai => (&choice["finish_reason"], &choice["message"]["content"]),
            Self::Ollama => (&body["done_reason"], &body["message"]["content"]),
            Self::Anthropic => (&body["stop_reason"], &body["content"]),
        };
        if let Some(refusal) = choice["message"]["refusal"].as_str().filter(|refusal| !refusal.is_empty()) {
            return Err(msg!("model-refused-with", name, words = quoted(refusal)));
        }
        match (stop.as_str(), text_of(content)) {
            (Some("length" | "max_tokens" | "model_length" | "model_context_window_exceeded"), _) => Ok(Reply::TooLong),
            (Some("refusal" | "content_filter"), _) => Err(msg!("model-refused", name)),
            (Some("stop" | "end_turn") | None, Some(text)) => Ok(Reply::Text(text)),
            // Compatible servers have words of their own for a normal end, such as `eos`. Whole JSON was not cut off.
            (Some(other), Some(text)) if self == Self::Openai && other != "error" && is_whole(&text) => {
                Ok(Reply::Text(text))
            }
            (Some("stop" | "end_turn") | None, None) => Err(match complaint(body) {
                Some(words) => msg!("model-no-answer", name, words = quoted(words)),
                None => msg!("model-other-shape", name),
            }),
            (Some(other), _) => Err(msg!("model-stopped-early", name, words = quoted(other))),
        }
    }
}

/// A string, or the text among a list of blocks, where others hold the reasoning.
fn text_of(content: &Value) -> Option<String> {
    let Some(blocks) = content.as_array() else { return content.as_str().map(String::from) };
    let texts = blocks.iter().filter(|block| block["type"] == "text").filter_map(|block| block["text"].as_str());
    Some(texts.collect::<String>()).filter(|text| !text.is_empty())
}

fn is_whole(text: &str) -> bool {
    let first_value = |start| serde_json::Deserializer::from_str(&text[start..]).into_iter::<Value>().next();
    text.find('{').and_then(first_value).is_some_and(|value| value.is_ok())
}

/// The message in an error's body.
pub fn complaint(body: &Value) -> Option<&str> {
    [&body["error"]["message"], &body["error"], &body["message"]].into_iter().find_map(Value::as_str)
}

/// Whether an error's body says that the prompt does not fit. The providers share no code for it.
pub fn is_overflow(body: &str) -> bool {
    let body = body.to_lowercase().replace('_', " ");
    ["context length", "context size", "context window", "prompt is too long"].iter().any(|sign| body.contains(sign))
}

/// Whether an error's body blames the cap on the reply, by its name or its size.
pub fn blames_cap(body: &str) -> bool {
    ["max_tokens", "max_completion_tokens", "in the completion", "output tokens"].iter().any(|sign| body.contains(sign))
}
