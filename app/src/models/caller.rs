//! A prompt in and a reply out, within a cap on calls, with retries and a cache.

use std::time::Duration;

use canon_log::Store;
use canon_minutes::Reply;
use canon_text::{Message, msg};

use super::api::Api;
use super::call::{Attempt, Prompt, failed};
use super::config::{Provider, Settings};
use super::http::Server;
use super::program::Program;
use crate::workspace::failure::{Failure, Result};
use crate::workspace::host::Host;

const RETRIES: u32 = 3;
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// A model that can be called.
pub enum Model {
    Server(Server),
    Program(Program),
}

impl Model {
    /// Checks the settings, and calls nothing. `None` if they name no model.
    pub fn new(settings: &Settings) -> Result<Option<Self>> {
        Ok(Some(match settings.provider {
            Provider::Builtin => return Ok(None),
            Provider::Openai => Self::Server(Server::new(Api::Openai, settings)?),
            Provider::Ollama => Self::Server(Server::new(Api::Ollama, settings)?),
            Provider::Anthropic => Self::Server(Server::new(Api::Anthropic, settings)?),
            Provider::Command | Provider::Claude | Provider::Codex => Self::Program(Program::new(settings)?),
        }))
    }

    /// The model and where it is, or the command.
    pub fn name(&self) -> Message {
        match self {
            Self::Server(server) => server.name(),
            Self::Program(program) => Message::verbatim(program.name()),
        }
    }

    /// What is missing or unwise on this machine.
    pub fn caution(&self, host: &Host) -> Option<Message> {
        match self {
            Self::Server(server) => server.caution(host),
            Self::Program(_) => None,
        }
    }

    fn call(&self, host: &Host, prompt: &Prompt) -> Result<Attempt> {
        match self {
            Self::Server(server) => server.call(host, prompt),
            Self::Program(program) => program.call(host, prompt).map(|text| Attempt::Answered(Reply::Text(text))),
        }
    }
}

/// The calls for one piece of work.
pub struct Caller<'a> {
    model: &'a Model,
    host: &'a Host,
    /// Keeps the replies.
    store: Option<&'a Store>,
    cap: usize,
    calls: usize,
}

impl<'a> Caller<'a> {
    pub fn new(model: &'a Model, host: &'a Host, store: Option<&'a Store>, cap: usize) -> Self {
        Self { model, host, store, cap, calls: 0 }
    }

    pub fn cap(&self) -> usize {
        self.cap
    }

    /// Says where the user's text is about to go.
    pub fn announce(&self, calls: usize) {
        if calls > 0 {
            self.host.progress.remark(msg!("model-asking", name = self.model.name(), calls));
        }
    }

    pub fn ask(&mut self, prompt: &Prompt) -> Result<Reply> {
        if self.calls >= self.cap {
            return Err(Failure::new(msg!("model-cap-reached", cap = self.cap), msg!("model-cap-reached-hint")));
        }
        let _waiting = self.host.progress.begin(msg!("model-waiting"));
        let mut attempts = 0;
        loop {
            self.calls += 1;
            let (problem, wait) = match self.model.call(self.host, prompt)? {
                Attempt::Answered(reply) => return Ok(reply),
                Attempt::Busy { problem, wait } => (problem, wait.unwrap_or(Duration::from_secs(1 << attempts))),
            };
            attempts += 1;
            let seconds = wait.as_secs();
            if wait > LONGEST_WAIT {
                return Err(failed(problem, msg!("model-busy-hint", seconds)));
            }
            if attempts > RETRIES || self.calls >= self.cap {
                return Err(failed(msg!("model-gave-up", problem, attempts), msg!("model-gave-up-hint")));
            }
            self.host.progress.warn(msg!("model-retrying", problem, seconds));
            std::thread::sleep(wait);
        }
    }

    // An empty note stands for a prompt that was too long: no usable reply is empty.
    pub fn recall(&self, prompt: &Prompt) -> Option<Reply> {
        let note = String::from_utf8(self.store?.recall(&self.cache_key(prompt))?).ok()?;
        Some(if note.is_empty() { Reply::TooLong } else { Reply::Text(note) })
    }

    /// Only whoever asked can tell that a reply is worth keeping.
    pub fn remember(&self, prompt: &Prompt, reply: &Reply) {
        let note = if let Reply::Text(text) = reply { text.as_str() } else { "" };
        if let Some(store) = self.store {
            store.remember(&self.cache_key(prompt), Some(note.as_bytes()));
        }
    }

    fn cache_key(&self, prompt: &Prompt) -> String {
        let parts = serde_json::json!([self.model.name().to_string(), prompt.system, prompt.user, prompt.schema]);
        format!("reply-{}", blake3::hash(parts.to_string().as_bytes()))
    }
}
