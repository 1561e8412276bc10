//! Asks a server what it is. Nothing of a meeting is sent, and no answer is no failure.

use std::time::Duration;

use serde_json::{Value, json};
use ureq::http::Request;

use crate::workspace::host::Host;
use crate::workspace::network;

const PATIENCE: Duration = Duration::from_secs(3);

pub struct Probe<'a> {
    pub host: &'a Host,
    /// The server's address, without the path of any API.
    pub root: &'a str,
    pub key: Option<&'a str>,
}

impl Probe<'_> {
    /// The tokens that one request may use, if this is llama.cpp.
    pub fn llama_context(&self) -> Option<usize> {
        tokens(&self.get("/props")?["default_generation_settings"]["n_ctx"])
    }

    /// The most tokens that the model can take, if this is Ollama and has it.
    pub fn ollama_context(&self, model: &str) -> Option<usize> {
        let shown = self.show(model)?;
        let facts = &shown["model_info"];
        tokens(&facts[format!("{}.context_length", facts["general.architecture"].as_str()?)])
    }

    /// As vLLM gives it in its list of models.
    pub fn listed_context(&self, model: &str) -> Option<usize> {
        tokens(&self.get("/v1/models")?["data"].as_array()?.iter().find(|it| it["id"] == model)?["max_model_len"])
    }

    /// What Ollama knows of a model.
    pub fn show(&self, model: &str) -> Option<Value> {
        self.send("POST", "/api/show", json!({"model": model}).to_string())
    }

    pub fn get(&self, path: &str) -> Option<Value> {
        self.send("GET", path, ())
    }

    fn send(&self, method: &str, path: &str, body: impl ureq::AsSendBody) -> Option<Value> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.root));
        if let Some(key) = self.key {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        let request = request.header("content-type", "application/json").body(body).ok()?;
        let client =
            network::client_for(self.host, request.uri()).ok()?.max_redirects(0).timeout_global(Some(PATIENCE));
        serde_json::from_slice(&client.build().new_agent().run(request).ok()?.body_mut().read_to_vec().ok()?).ok()
    }
}

fn tokens(number: &Value) -> Option<usize> {
    number.as_u64()?.try_into().ok().filter(|&tokens| tokens > 0)
}
