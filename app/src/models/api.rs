//! The shapes of each provider's requests and replies.

use canon_minutes::Reply;
use canon_text::{Message, msg};
use serde_json::{Value, json};

use super::call::Prompt;

/// Reasoning counts against this too.
const REPLY_TOKENS: u32 = 8192;
/// Ollama's own default is too small for a prompt, which would silently lose its front.
const OLLAMA_CONTEXT_TOKENS: u32 = 16_384;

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

    pub fn request(self, model: &str, Prompt { name, system, user, schema }: &Prompt) -> Value {
        let messages = |system: &str| json!([{"role": "system", "content": system}, {"role": "user", "content": user}]);
        match self {
            Self::Openai => json!({
                "model": model, "messages": messages(system), "max_completion_tokens": REPLY_TOKENS,
                "response_format": {
                    "type": "json_schema", "json_schema": {"name": name, "strict": true, "schema": schema},
                },
            }),
            Self::Ollama => json!({
                "model": model, "messages": messages(&format!("{system}\nThe reply's schema: {schema}")),
                "format": schema, "stream": false, "truncate": false, "shift": false,
                "options": {"num_ctx": OLLAMA_CONTEXT_TOKENS, "num_predict": REPLY_TOKENS, "temperature": 0},
            }),
            Self::Anthropic => json!({
                "model": model, "system": system, "messages": [{"role": "user", "content": user}],
                "max_tokens": REPLY_TOKENS, "output_config": {"format": {"type": "json_schema", "schema": schema}},
            }),
        }
    }

    /// Reads a successful response. `quoted` makes the server's own words fit to be shown.
    pub fn reply(self, body: &Value, name: &Message, quoted: impl Fn(&str) -> String) -> Result<Reply, Message> {
        let choice = &body["choices"][0];
        let (stop, text) = match self {
            Self::Openai => (&choice["finish_reason"], choice["message"]["content"].as_str()),
            Self::Ollama => (&body["done_reason"], body["message"]["content"].as_str()),
            Self::Anthropic => {
                let mut blocks = body["content"].as_array().into_iter().flatten();
                (
                    &body["stop_reason"],
                    blocks.find(|block| block["type"] == "text").and_then(|block| block["text"].as_str()),
                )
            }
        };
        if let Some(refusal) = choice["message"]["refusal"].as_str().filter(|refusal| !refusal.is_empty()) {
            return Err(msg!("model-refused-with", name, words = quoted(refusal)));
        }
        match (stop.as_str(), text) {
            (Some("length" | "max_tokens" | "model_context_window_exceeded"), _) => Ok(Reply::TooLong),
            (Some("refusal" | "content_filter"), _) => Err(msg!("model-refused", name)),
            (Some("stop" | "end_turn") | None, Some(text)) => Ok(Reply::Text(text.into())),
            (Some("stop" | "end_turn") | None, None) => Err(match complaint(body) {
                Some(words) => msg!("model-no-answer", name, words = quoted(words)),
                None => msg!("model-other-shape", name),
            }),
            (Some(other), _) => Err(msg!("model-stopped-early", name, words = quoted(other))),
        }
    }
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
