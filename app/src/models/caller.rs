//! A prompt in and a reply out, within a cap on calls, with retries and a cache.

use std::time::Duration;

use canon_log::Store;
use canon_minutes::Reply;
use canon_text::{Message, msg};

use super::api::Api;
use super::call::{Attempt, Prompt, unavailable};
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

    fn context_tokens(&self, host: &Host) -> usize {
        match self {
            Self::Server(server) => server.context_tokens(host),
            Self::Program(program) => program.context_tokens(),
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

    /// The tokens of a prompt and its reply together.
    pub fn context_tokens(&self) -> usize {
        self.model.context_tokens(self.host)
    }

    /// Says where the user's text is about to go.
    pub fn announce(&self, calls: usize) {
        if calls > 0 {
            self.host.progress.remark(msg!("model-asking", name = self.model.name(), calls));
        }
    }

    pub fn ask(&mut self, prompt: &Prompt) -> Result<Reply> {
        let _waiting = self.host.progress.begin(msg!("model-waiting"));
        let mut attempts = 0;
        loop {
            if self.calls >= self.cap {
                return Err(Failure::new(msg!("model-cap-reached", cap = self.cap), msg!("model-cap-reached-hint")));
            }
            self.calls += 1;
            let (problem, wait) = match self.model.call(self.host, prompt)? {
                Attempt::Answered(reply) => return Ok(reply),
                Attempt::Adjusted => continue,
                Attempt::Busy { problem, wait } => (problem, wait.unwrap_or(Duration::from_secs(1 << attempts))),
            };
            attempts += 1;
            let seconds = wait.as_secs();
            if wait > LONGEST_WAIT {
                return Err(unavailable(problem, msg!("model-busy-hint", seconds)));
            }
            if attempts > RETRIES || self.calls >= self.cap {
                return Err(unavailable(msg!("model-gave-up", problem, attempts), msg!("model-gave-up-hint")));
            }
            self.host.progress.warn(msg!("model-retrying", problem, seconds));
            std::thread::sleep(wait);
        }
    }

    pub fn recall(&self, prompt: &Prompt) -> Option<Reply> {
        let store = self.store?;
        let text = store.recall(&self.cache_key(prompt)).and_then(|note| String::from_utf8(note).ok());
        let text = text.filter(|text| !text.is_empty()).map(Reply::Text);
        text.or_else(|| store.recall(&self.overflow_key(prompt)).map(|_| Reply::TooLong))
    }

    /// Only whoever asked can tell that a reply is worth keeping.
    pub fn remember(&self, prompt: &Prompt, reply: &Reply) {
        let Some(store) = self.store else { return };
        match reply {
            Reply::Text(text) => store.remember(&self.cache_key(prompt), Some(text.as_bytes())),
            _ => store.remember(&self.overflow_key(prompt), Some(&[])),
        };
    }

    /// What was too long may fit once the context is larger.
    fn overflow_key(&self, prompt: &Prompt) -> String {
        format!("{}-over-{}", self.cache_key(prompt), self.context_tokens())
    }

    fn cache_key(&self, prompt: &Prompt) -> String {
        let parts = serde_json::json!([self.model.name().to_string(), prompt.system, prompt.user, prompt.schema]);
        format!("reply-{}", blake3::hash(parts.to_string().as_bytes()))
    }
}
